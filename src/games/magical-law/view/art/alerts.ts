import type { Art } from './art';
import type { IconName } from './icons';
import { badgeArt } from './marks';
import { LAPIS, SLATE, VERMILION } from './palette';

const SIGNS: Record<string, [IconName, string]> = {
  off: ['power-button', SLATE],
  held: ['semi-closed-eye', SLATE],
  mixed: ['lightning-frequency', VERMILION],
  overgrown: ['thorny-vine', VERMILION],
  overheated: ['flame', VERMILION],
  resting: ['night-sleep', LAPIS],
  'no-souls': ['ghost', LAPIS],
  'no-lantern': ['ghost', VERMILION],
  'no-mana': ['lightning-frequency', VERMILION],
  'no-ley': ['lightning-frequency', VERMILION],
  unsown: ['oak-leaf', VERMILION],
  'no-fire': ['frostfire', VERMILION],
  'too-cold': ['frostfire', LAPIS],
  'fire-out': ['frostfire', VERMILION],
  'twin-unset': ['mirror-mirror', VERMILION],
  'no-circle': ['pentacle', VERMILION],
  'no-twin': ['mirror-mirror', VERMILION],
  jammed: ['cancel', VERMILION],
  'wrong-item': ['cancel', VERMILION],
};

/** The shield for one of the reasons that a building gives for stopping. */
export function alertArt(code: string): Art {
  return badgeArt(...(SIGNS[code] ?? ['hazard-sign', VERMILION]));
}
