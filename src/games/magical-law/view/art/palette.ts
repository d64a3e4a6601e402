/** Every picture on the map is mixed from these. */
export const INK = '#2e1d12';
export const VELLUM = '#f8efd6';
export const PARCHMENT = '#ecdcb0';
export const GOLD = '#e3b13a';
export const PALE_GOLD = '#fbe9a4';
export const OLD_GOLD = '#a8741c';
export const VERMILION = '#cb3f28';
export const LAPIS = '#2b52a8';
export const NIGHT = '#18224f';
export const VERDIGRIS = '#3f9a83';
export const MOSS = '#4c8a3a';
export const LEAF = '#86bd4e';
export const TIMBER = '#9b6736';
export const WALNUT = '#54381f';
export const STONE = '#cfc5ae';
export const SLATE = '#6b6672';
export const BONE = '#ece5d3';
export const VIOLET = '#553f78';
export const WISP = '#93f7dc';
export const EMBER = '#f2661f';
export const FLAME = '#ffc83d';
export const BASALT = '#483735';
export const COPPER = '#c9803a';
export const SILVER = '#dfe8f0';
export const WHITE = '#ffffff';

/** A `#rrggbb` colour as the number that sprites are tinted with. */
export function tintOf(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

export function mixTints(from: number, to: number, share: number): number {
  let mixed = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    const low = (from >> shift) & 0xff;
    mixed |= Math.round(low + (((to >> shift) & 0xff) - low) * share) << shift;
  }
  return mixed;
}

function mix(from: string, to: string, share: number): string {
  return `#${mixTints(tintOf(from), tintOf(to), share).toString(16).padStart(6, '0')}`;
}

export function lighter(colour: string, share = 0.3): string {
  return mix(colour, WHITE, share);
}

export function darker(colour: string, share = 0.3): string {
  return mix(colour, INK, share);
}

export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(opacity * 0xff);
  return `${colour}${alpha.toString(16).padStart(2, '0')}`;
}
