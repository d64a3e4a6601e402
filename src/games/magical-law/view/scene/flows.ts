import { pipeView } from '../../sim/queries';
import type { Building, ReadonlyState } from '../../sim/state';
import { itemColour } from '../art/items';
import { FREQUENCY_COLOURS } from '../art/mana';
import { tintOf } from '../art/palette';

/** What a pipe looks like just now. */
export interface Flow extends Pick<ReturnType<typeof pipeView>, 'frequency' | 'set'> {
  /** One bit for each side on which it is joined. */
  joins: number;
  /** Null when it is empty. */
  tint: number | null;
}

/** Working out a pipe's joins is too dear to do for every pipe on every frame. */
const FRESH_TICKS = 30;

const known = new WeakMap<Building, { revision: number; tick: number; flow: Flow }>();

function readFlow(state: ReadonlyState, pipe: Building): Flow {
  const { links, frequency, fluid, set } = pipeView(state, pipe);
  const matter = set ? 'slag' : fluid;
  const colour = matter ? itemColour(matter) : frequency && FREQUENCY_COLOURS[frequency];
  const joins = links.reduce((bits, linked, side) => bits | (Number(linked) << side), 0);
  return { frequency, set, joins, tint: colour ? tintOf(colour) : null };
}

export function flowIn(state: ReadonlyState, pipe: Building): Flow {
  const { revision, tick } = state;
  const last = known.get(pipe);
  if (last?.revision === revision && tick - last.tick < FRESH_TICKS) {
    return last.flow;
  }
  const flow = readFlow(state, pipe);
  known.set(pipe, { revision, tick, flow });
  return flow;
}
