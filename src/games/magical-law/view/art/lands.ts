import type { LandId } from '../../content/lands';
import type { Art } from './art';
import type { Materials } from './buildings/body';
import type { IconName } from './icons';
import {
  BASALT,
  BONE,
  COPPER,
  FLAME,
  LAPIS,
  MOSS,
  PALE_GOLD,
  TIMBER,
  VELLUM,
  VIOLET,
  WHITE,
  WISP,
} from './palette';
import { hamlet, haystacks, windmill } from './scenery/countryside';
import {
  barrow,
  boneMountain,
  boulders,
  cottage,
  graves,
  greyMountain,
  hill,
  iceCrystals,
  obsidianSpires,
  ribs,
  sheep,
  volcano,
} from './scenery/landmarks';
import {
  appleTree,
  beech,
  burntTree,
  cypress,
  deadTree,
  fir,
  goldenTree,
  oak,
  reeds,
  silverTree,
  toadstools,
  yew,
} from './scenery/plants';

export interface LandLook {
  ground: string;
  /** Washes that are blotted over the ground. */
  stains: readonly [string, string];
  /** The heraldic colour, dark enough for pale text. */
  banner: string;
  emblem: IconName;
  materials: Materials;
  /** What grows in groves, and what stands alone between them. */
  groves: readonly Art[];
  strays: readonly Art[];
  /** What walls it in along the coast. */
  heights: Art;
  /** The share of it that groves cover. */
  wooded: number;
}

export const LAND_LOOKS: Record<LandId, LandLook> = {
  kingdom: {
    ground: '#ecdcab',
    stains: ['#c3cd7d', '#e6bf72'],
    banner: '#24468f',
    emblem: 'crown',
    materials: { wall: VELLUM, roof: LAPIS, light: FLAME, paving: '#d9c9a0' },
    groves: [appleTree, cypress, beech, oak],
    strays: [hamlet, windmill, sheep, haystacks, cottage, sheep, hill, appleTree],
    heights: greyMountain,
    wooded: 0.44,
  },
  forest: {
    ground: '#a3bd6e',
    stains: ['#5f9448', '#d0d67f'],
    banner: '#2f6526',
    emblem: 'oak-leaf',
    materials: { wall: TIMBER, roof: MOSS, light: PALE_GOLD, paving: '#c4b077' },
    groves: [oak, fir, goldenTree, beech, fir],
    strays: [toadstools, oak, toadstools, goldenTree],
    heights: fir,
    wooded: 0.55,
  },
  barrows: {
    ground: '#85779f',
    stains: ['#54467a', '#a9a2bb'],
    banner: '#4d3672',
    emblem: 'death-skull',
    materials: { wall: BONE, roof: VIOLET, light: WISP, paving: '#a79fb5' },
    groves: [deadTree, graves, yew, graves],
    strays: [barrow, ribs, graves, deadTree],
    heights: boneMountain,
    wooded: 0.4,
  },
  ember: {
    ground: '#a8503a',
    stains: ['#4f2420', '#e88a3c'],
    banner: '#9c2f14',
    emblem: 'flame',
    materials: { wall: BASALT, roof: COPPER, light: FLAME, paving: '#c9a07d' },
    groves: [obsidianSpires, burntTree, obsidianSpires],
    strays: [volcano, burntTree, boulders, obsidianSpires],
    heights: volcano,
    wooded: 0.45,
  },
  mirror: {
    ground: '#c8d8e4',
    stains: ['#93b0d2', '#f4f3fb'],
    banner: '#3d5f80',
    emblem: 'mirror-mirror',
    materials: { wall: '#f3f7fb', roof: '#6d93c0', light: WHITE, paving: '#aebfd2' },
    groves: [silverTree, iceCrystals, silverTree],
    strays: [iceCrystals, reeds, reeds],
    heights: iceCrystals,
    wooded: 0.48,
  },
};
