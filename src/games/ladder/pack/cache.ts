import { InputError } from '../../../core/errors';
import type { Rulebook } from './rulebook';
import { compilePack } from './validate/compile-pack';

/** A save carries its pack, so a reload would compile the same pack again. Rulebooks never change. */

const KEPT_PACKS = 4;

const texts = new WeakMap<Rulebook, string>();
let recent: Rulebook[] = [];

/** A save holds its pack as JSON text, since the order of a pack's keys is the order on screen. */
export function packText(rulebook: Rulebook): string {
  const text = texts.get(rulebook) ?? JSON.stringify(rulebook.pack);
  texts.set(rulebook, text);
  return text;
}

export function openPack(text: string): Rulebook {
  const rulebook = recent.find((known) => packText(known) === text) ?? compilePack(parse(text));
  recent = [rulebook, ...recent.filter((known) => known !== rulebook)].slice(0, KEPT_PACKS);
  return rulebook;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError('The pack is missing or damaged.');
  }
}
