import { GATE } from '../../content/tuning';
import { type Behaviour, idle, type Status, working } from '../behaviour';
import { receive } from '../belts/flow';
import { portal, portalAppetite } from '../portal/portal';
import { fail, observe } from '../research/proofs';
import type { Building, ReadonlyState, State } from '../state';
import { wake } from '../time/schedule';
import { ticksIn } from '../time/ticks';
import {
  ANCHOR_LANDS,
  collector,
  consume,
  darkLand,
  isLit,
  isOpen,
  segmentGoods,
  SEGMENTS,
  tierInHand,
  wantStatus,
} from './demands';
import { win } from './victory';

const BEAT_TICKS = ticksIn(GATE.beatSeconds);
export const WALK_TICKS = ticksIn(GATE.walkSeconds);

const materials = collector(segmentGoods);

function raiseSegment(state: State, building: Building): void {
  const tier = tierInHand(state);
  if (tier && consume(state, building, segmentGoods(state))) {
    state.gate.segments++;
    wake(state.schedule, building);
    state.emit({ type: 'segment', segments: state.gate.segments });
    observe(state, 'raised', tier.id, building);
  }
}

/** The ritual keeps time only while some anchor burns. */
function keepTime(state: State, building: Building): void {
  const { gate, tick } = state;
  const lit = ANCHOR_LANDS.filter((land) => isLit(state, land)).length;
  if (tick % BEAT_TICKS === 0 && tick > gate.lastBeatTick) {
    gate.lastBeatTick = tick;
    if (lit === ANCHOR_LANDS.length) {
      state.emit({ type: 'beat', beats: ++gate.beats });
      observe(state, 'synchronised', 'anchors', building);
    } else if (gate.beats > 0) {
      gate.beats = 0;
      fail(state, 'out-of-step', building);
    }
  }
  if (lit > 0 || gate.beats > 0) {
    wake(state.schedule, building, tick - (tick % BEAT_TICKS) + BEAT_TICKS);
  }
}

/** The walker waits on the threshold for as long as it must: nothing here is left to chance. */
function admitWalker(state: State, building: Building): void {
  const { walkerStartTick } = state.gate;
  if (walkerStartTick === null) {
    return;
  }
  if (state.tick < walkerStartTick + WALK_TICKS) {
    wake(state.schedule, building, walkerStartTick + WALK_TICKS);
  } else if (isOpen(state)) {
    win(state);
  }
}

function ritualStatus(state: ReadonlyState): Status {
  const dark = darkLand(state);
  if (dark) {
    return idle({ code: 'dark-anchor', land: dark });
  }
  return working(Math.min(1, state.gate.beats / GATE.beatsToOpen));
}

export const gate: Behaviour = {
  appetite: (state, building, item) =>
    state.victoryTick === null
      ? materials.appetite(state, building, item)
      : portalAppetite(building, item),
  run(state, building): void {
    if (state.victoryTick !== null) {
      portal.run(state, building);
      return;
    }
    receive(state, building, materials.intake);
    raiseSegment(state, building);
    keepTime(state, building);
    admitWalker(state, building);
  },
  status(state, building): Status {
    if (state.victoryTick !== null) {
      return portal.status(state, building);
    }
    if (state.gate.segments === SEGMENTS) {
      return ritualStatus(state);
    }
    return wantStatus(state, building, segmentGoods(state)) ?? idle({ code: 'tier-locked' });
  },
};
