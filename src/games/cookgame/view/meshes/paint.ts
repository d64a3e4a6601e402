import type { Triple } from './primitives';

/** A `#rrggbb` colour. Neon keeps it after dark, and a window turns to lamplight. */
export type Paint = string | { color: string; glow: 'neon' | 'window' };

export function neon(color: string): Paint {
  return { color, glow: 'neon' };
}

export function bytesOf(color: string): Triple {
  const value = Number.parseInt(color.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function blend(from: string, to: string, share: number): string {
  const target = bytesOf(to);
  const channels = bytesOf(from).map((byte, at) => Math.round(byte + (target[at]! - byte) * share));
  return `#${channels.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export const INK = '#33244d';
export const WHITE = '#fffaf0';

export function darker(color: string, share = 0.22): string {
  return blend(color, INK, share);
}

export function lighter(color: string, share = 0.4): string {
  return blend(color, '#ffffff', share);
}

/** A steady number from 0 to 1 for a name, so that the town looks the same on every visit. */
export function hashToUnit(...parts: (string | number)[]): number {
  let hash = 2166136261;
  for (const letter of `${parts.join('/')}.`) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
    hash ^= hash >>> 13;
  }
  return (hash >>> 0) / 2 ** 32;
}

export function pick<Item>(items: readonly Item[], ...parts: (string | number)[]): Item {
  return items[Math.floor(hashToUnit(...parts) * items.length)]!;
}
