import type { Career } from '../../sim/career/career';
import type { Bond, Retrospective } from '../../text/retrospective';
import { drawPortrait } from '../portraits/draw';

/** A picture of a career to pass round, in the shape that link previews use. */

const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 28;
const TEXT_WIDTH = 1020;
const LINE_HEIGHT = 1.3;
const FACE_COUNT = 5;
const FACE_SIZE = 128;
const FACE_PITCH = 212;
const FACE_TOP = 384;

interface Lettering {
  font: 'display' | 'body';
  pixels: number;
  colour: string;
  x?: number;
  /** The baseline of the middle line. */
  y: number;
  width?: number;
  lines?: number;
}

/** `theme` is the computed style of anything that wears the pack's theme. */
export async function paintResultPicture(
  career: Career,
  story: Retrospective,
  theme: CSSStyleDeclaration,
): Promise<Blob> {
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d')!;
  const look = (name: string): string => theme.getPropertyValue(`--${name}`);

  function write(
    text: string,
    { font, pixels, colour, x = WIDTH / 2, y, width = TEXT_WIDTH, lines = 1 }: Lettering,
  ): void {
    context.font = `${pixels}px ${look(`${font}-font`)}`;
    context.fillStyle = look(colour);
    context.textAlign = 'center';
    const rows = wrap(context, text, width, lines);
    rows.forEach((row, index) =>
      context.fillText(row, x, y + (index - (rows.length - 1) / 2) * pixels * LINE_HEIGHT, width),
    );
  }

  async function paintBond({ character, mood, label }: Bond, x: number): Promise<void> {
    const face = new Image();
    face.src = await drawPortrait(character, mood);
    await face.decode();
    context.save();
    context.beginPath();
    context.arc(x, FACE_TOP + FACE_SIZE / 2, FACE_SIZE / 2, 0, 2 * Math.PI);
    context.fillStyle = look('backdrop');
    context.fill();
    context.clip();
    context.drawImage(face, x - FACE_SIZE / 2, FACE_TOP, FACE_SIZE, FACE_SIZE);
    context.restore();
    const below = FACE_TOP + FACE_SIZE;
    write(character.name, {
      font: 'body',
      pixels: 20,
      colour: 'ink',
      x,
      y: below + 28,
      width: FACE_PITCH - 12,
    });
    write(label, {
      font: 'display',
      pixels: 18,
      colour: 'accent',
      x,
      y: below + 54,
      width: FACE_PITCH - 12,
    });
  }

  context.fillStyle = look('desk');
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.fillStyle = look('paper');
  context.fillRect(MARGIN, MARGIN, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN);
  write(`${career.rulebook.title} · ${career.player}`, {
    font: 'display',
    pixels: 26,
    colour: 'ink',
    y: 86,
  });
  write(story.epitaph.title, { font: 'display', pixels: 68, colour: 'accent', y: 176 });
  write(story.epitaph.text, { font: 'body', pixels: 26, colour: 'ink', y: 258, lines: 3 });
  write(story.summary, { font: 'body', pixels: 21, colour: 'accent', y: 350 });
  const bonds = story.bonds.slice(0, FACE_COUNT);
  await Promise.all(
    bonds.map((bond, index) =>
      paintBond(bond, WIDTH / 2 + (index - (bonds.length - 1) / 2) * FACE_PITCH),
    ),
  );
  return canvas.convertToBlob();
}

/** The last line takes whatever is left, and is squeezed to fit when it is drawn. */
function wrap(
  context: OffscreenCanvasRenderingContext2D,
  text: string,
  width: number,
  most: number,
): string[] {
  const lines = [''];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (lines.length < most && context.measureText(longer).width > width) {
      lines.push(word);
    } else {
      lines[lines.length - 1] = longer;
    }
  }
  return lines;
}
