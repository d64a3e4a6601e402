import { readPart } from 'virtual:ladder-portraits';
import { createRandom, pick } from '../../../../core/random';
import { FACE_DRAWINGS, GREY_HAIR, PORTRAIT_STOCK } from '../../content/portraits';
import type { Mood } from '../../content/vocabulary';
import type { Character } from '../../pack/schema';
import { HAT_DRAWINGS, HAT_LINE } from './hats';

export type PortraitSubject = Pick<Character, 'id' | 'portrait' | 'picture' | 'alt'>;

/** The address of an SVG picture of someone in a mood. */
export async function drawPortrait({ id, portrait }: PortraitSubject, mood: Mood): Promise<string> {
  const random = createRandom(id, 'portrait');
  const stock = PORTRAIT_STOCK;
  const {
    hair = pick(random, stock.hair),
    glasses = portrait ? undefined : pick(random, stock.glasses),
    skin = pick(random, stock.skin),
    clothes = pick(random, stock.clothes),
    hairColor = hair.startsWith('gray') ? GREY_HAIR : pick(random, stock.hairColor),
    beard,
    hat,
  } = portrait ?? {};
  const layers = await Promise.all([
    drawPart('body', 0, 0),
    drawPart(`head-${hair}`, 156, 62).then((head) =>
      hat ? `<g clip-path="url(#under-hat)">${head}</g>` : head,
    ),
    drawPart(`face-${FACE_DRAWINGS[mood] ?? mood}`, 315, 248),
    beard && drawPart(`facialHair-${beard}`, 279, 400),
    glasses && drawPart(`accessories-${glasses}`, 203, 303),
    hat && HAT_DRAWINGS[hat],
  ]);
  const drawing = layers
    .join('')
    .replaceAll('$skin', skin)
    .replaceAll('$clothes', clothes)
    .replaceAll('$hair', hairColor);
  const clip = `<clipPath id="under-hat"><path d="M0 ${HAT_LINE}H800V800H0Z"/></clipPath>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="704" height="704" viewBox="30 40 704 704" fill="none">${clip}${drawing}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const parts = new Map<string, Promise<string>>();

async function drawPart(name: string, x: number, y: number): Promise<string> {
  parts.set(name, parts.get(name) ?? readPart(name));
  // A part that fails to arrive leaves a gap in a picture, which is no reason to stop a game.
  const part = await parts.get(name)?.catch(() => void parts.delete(name));
  return `<g transform="translate(${x} ${y})">${part ?? ''}</g>`;
}
