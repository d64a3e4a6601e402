import type { Goods } from '../../content/items';
import { CAUSEWAY, GATE_SITE, type LandId } from '../../content/lands';
import { GATE } from '../../content/tuning';
import {
  ANCHOR_LANDS,
  gathered,
  isLit,
  isOpen,
  offeringIn,
  segmentGoods,
  SEGMENTS,
  walkerGoods,
} from '../gate/demands';
import { WALK_TICKS } from '../gate/gate';
import { buildingAt } from '../map/grid';
import { isUnlocked } from '../research/unlocks';
import type { Building, ReadonlyState } from '../state';

interface Need {
  item: string;
  have: number;
  need: number;
}

export interface GateView {
  segments: number;
  /** For the next segment, or for the walker once its cradle can be built. */
  needs: Need[];
  anchors: { land: LandId; offering: string; built: boolean; lit: boolean }[];
  beats: number;
  beatsToOpen: number;
  open: boolean;
  /** The middle of the walker, in tiles, until it has gone through. */
  walker: { x: number; y: number; progress: number } | null;
}

function needsOf(state: ReadonlyState, building: Building | undefined, wanted: Goods): Need[] {
  const held = building ? gathered(state, building) : {};
  return Object.entries(wanted).map(([item, need]) => ({ item, have: held[item] ?? 0, need }));
}

function walkerOf({ gate, tick, victoryTick }: ReadonlyState): GateView['walker'] {
  if (gate.walkerStartTick === null || victoryTick !== null) {
    return null;
  }
  const progress = Math.min(1, (tick - gate.walkerStartTick) / WALK_TICKS);
  return { x: CAUSEWAY.x + 0.5, y: CAUSEWAY.y + CAUSEWAY.height * (1 - progress), progress };
}

export function gateView(state: ReadonlyState): GateView {
  const { segments, beats } = state.gate;
  const sites = [...state.works].filter(
    ({ type }) => type.role === 'anchor' || type.role === 'cradle',
  );
  const cradle = sites.findLast(({ type }) => type.role === 'cradle');
  const isWalkerNext = segments === SEGMENTS && isUnlocked(state, 'buildings', 'cradle');
  return {
    segments,
    needs: isWalkerNext
      ? needsOf(state, cradle, walkerGoods(state))
      : needsOf(state, buildingAt(state, GATE_SITE.x, GATE_SITE.y), segmentGoods(state)),
    anchors: ANCHOR_LANDS.map((land) => ({
      land,
      offering: offeringIn(state, land),
      built: sites.some((each) => each.type.role === 'anchor' && each.land === land),
      lit: isLit(state, land),
    })),
    beats,
    beatsToOpen: GATE.beatsToOpen,
    open: state.victoryTick !== null || isOpen(state),
    walker: walkerOf(state),
  };
}
