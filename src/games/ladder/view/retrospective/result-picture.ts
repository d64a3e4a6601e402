import { wrapText } from '../../../../shell/sharing/draw-card';
import type { Rulebook } from '../../pack/rulebook';
import { splitEmphasis } from '../../text/emphasis';
import { directionOf } from '../../text/language';
import type { Bond, Retrospective } from '../../text/retrospective';
import { addressOfMedia } from '../media/library';
import { drawPortrait } from '../portraits/draw';

/** The picture on a career's result card. */

const WIDTH = 1200;
const HEIGHT = 580;
const MARGIN = 28;
const TEXT_WIDTH = 1020;
const LINE_HEIGHT = 1.3;
/** Long words are made smaller by these steps before any are cut. */
const SHRINKS = [1, 0.9, 0.8, 0.7, 0.6];
const FACE_COUNT = 5;
const FACE_SIZE = 128;
const FACE_PITCH = 212;
const FACE_TOP = 334;
/** Without anyone's face, the picture ends here. */
const BARE_HEIGHT = 360;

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
  rulebook: Rulebook,
  story: Retrospective,
  theme: CSSStyleDeclaration,
): Promise<HTMLCanvasElement> {
  const bonds = story.bonds.slice(0, FACE_COUNT);
  const height = bonds.length > 0 ? HEIGHT : BARE_HEIGHT;
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const context = canvas.getContext('2d')!;
  const look = (name: string): string => theme.getPropertyValue(`--${name}`);

  function write(
    text: string,
    { font, pixels, colour, x = WIDTH / 2, y, width = TEXT_WIDTH, lines = 1 }: Lettering,
  ): void {
    const words = stripEmphasis(rulebook, text);
    const wrapAt = (size: number, most: number): string[] => {
      context.font = `${size}px ${look(`${font}-font`)}`;
      return wrapText(context, words, width, most);
    };
    const size =
      SHRINKS.map((share) => share * pixels).find(
        (each) => wrapAt(each, Infinity).length <= lines,
      ) ?? SHRINKS.at(-1)! * pixels;
    context.fillStyle = look(colour);
    context.textAlign = 'center';
    context.direction = directionOf(rulebook);
    const rows = wrapAt(size, lines);
    rows.forEach((row, index) =>
      context.fillText(row, x, y + (index - (rows.length - 1) / 2) * size * LINE_HEIGHT, width),
    );
  }

  async function paintBond({ character, mood, label }: Bond, x: number): Promise<void> {
    const face = new Image();
    const own = await addressOfMedia(rulebook.pack.media?.[character.picture ?? ''] ?? '');
    face.src = own ?? (await drawPortrait(character, mood));
    const isDrawable = await face.decode().then(
      () => true,
      () => false,
    );
    const scale = FACE_SIZE / Math.min(face.width, face.height);
    const [across, down] = [face.width * scale, face.height * scale];
    context.save();
    context.beginPath();
    context.arc(x, FACE_TOP + FACE_SIZE / 2, FACE_SIZE / 2, 0, 2 * Math.PI);
    context.fillStyle = look('backdrop');
    context.fill();
    context.clip();
    if (isDrawable) {
      context.drawImage(face, x - across / 2, FACE_TOP + (FACE_SIZE - down) / 2, across, down);
    }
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
  context.fillRect(0, 0, WIDTH, height);
  context.fillStyle = look('paper');
  context.fillRect(MARGIN, MARGIN, WIDTH - 2 * MARGIN, height - 2 * MARGIN);
  write(rulebook.title, {
    font: 'display',
    pixels: 26,
    colour: 'ink',
    y: 86,
  });
  write(story.epitaph.title, { font: 'display', pixels: 68, colour: 'accent', y: 176 });
  write(story.epitaph.text, { font: 'body', pixels: 26, colour: 'ink', y: 258, lines: 3 });
  await Promise.all(
    bonds.map((bond, index) =>
      paintBond(bond, WIDTH / 2 + (index - (bonds.length - 1) / 2) * FACE_PITCH),
    ),
  );
  return canvas;
}

export function stripEmphasis({ pack }: Rulebook, text: string): string {
  return pack.emphasis
    ? splitEmphasis(text)
        .map((run) => run.text)
        .join('')
    : text;
}
