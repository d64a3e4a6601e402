import { t } from '../language/language';

const WIDTH = 1200;
const MARGIN = 48;
const LINE_HEIGHT = 44;
const MAX_LINES = 4;

export type Picture = HTMLCanvasElement | ImageBitmap;

export interface Caption {
  /** What was played, such as "Daily order, 3 March". */
  title: string;
  score: string;
  /** A remark on it. */
  line: string;
  game: string;
}

/** A game's picture above its caption, in the colours and type that the game gave the shell. */
export function drawCard(picture: Picture, { title, score, line, game }: Caption): Promise<Blob> {
  const style = getComputedStyle(document.documentElement);
  const theme = (name: string): string => style.getPropertyValue(`--shell-${name}`);
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d')!;
  const lineFont = `34px ${theme('font')}`;
  pen.font = lineFont;
  const lines = wrapText(pen, line, WIDTH - 2 * MARGIN, MAX_LINES);
  const top = Math.round((picture.height * WIDTH) / picture.width);
  canvas.width = WIDTH;
  canvas.height = top + 196 + lines.length * LINE_HEIGHT;

  pen.fillStyle = theme('surface');
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, WIDTH, top);
  pen.fillStyle = theme('accent');
  pen.fillRect(0, top, WIDTH, 8);

  const rightToLeft = style.direction === 'rtl';
  const [start, end] = rightToLeft ? [WIDTH - MARGIN, MARGIN] : [MARGIN, WIDTH - MARGIN];
  pen.direction = rightToLeft ? 'rtl' : 'ltr';
  pen.font = `72px ${theme('display-font')}`;
  pen.textAlign = 'end';
  const scoreWidth = Math.min(pen.measureText(score).width, WIDTH * 0.42);
  pen.fillText(score, end, top + 94, scoreWidth);

  pen.textAlign = 'start';
  pen.fillStyle = theme('ink');
  pen.font = `48px ${theme('display-font')}`;
  pen.fillText(title, start, top + 88, WIDTH - 3 * MARGIN - scoreWidth);
  pen.font = lineFont;
  lines.forEach((text, index) => pen.fillText(text, start, top + 150 + index * LINE_HEIGHT));
  pen.fillStyle = theme('muted');
  pen.font = `24px ${theme('font')}`;
  pen.fillText(game, start, canvas.height - 32, WIDTH - 2 * MARGIN);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new DOMException(t('shell.share.tooLarge'))),
    ),
  );
}

export function wrapText(
  pen: CanvasRenderingContext2D,
  text: string,
  width: number,
  most: number,
): string[] {
  const lines = [''];
  // Chinese and Japanese have no spaces, and may break after any character.
  for (const [word] of text.matchAll(/[\u3000-\u9fff]|[^\s\u3000-\u9fff]+\s*|\s+/g)) {
    if (lines.at(-1) && pen.measureText(lines.at(-1) + word.trimEnd()).width > width) {
      lines.push('');
    }
    lines[lines.length - 1] += word;
  }
  return lines.length > most
    ? [...lines.slice(0, most - 1), `${lines[most - 1]!.trimEnd()}…`]
    : lines;
}
