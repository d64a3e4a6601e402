import { type Item, MARKS } from '../../../content/items';
import { RECIPES } from '../../../content/recipes';
import { SOULS } from '../../../content/tuning';
import { type Behaviour, type Status, wakeIdle, working } from '../../behaviour';
import { carrierStatus } from '../../belts/carriers';
import { type Intake, receive, send } from '../../belts/flow';
import { fail, observeItem } from '../../research/proofs';
import { factorFor } from '../../research/unlocks';
import type { Building, ReadonlyState } from '../../state';
import { ticksIn } from '../../time/ticks';

export const LINGER_TICKS = ticksIn(SOULS.lingerSeconds);

/** No machine waits on a lantern that has this many souls. */
const DEAREST_RITE = Math.max(...RECIPES.all.map(({ souls }) => souls));

export function soulsIn(state: ReadonlyState, lantern: Building): number {
  return state.laws.barrows.souls.get(lantern.cell) ?? 0;
}

export function lanternStore(state: ReadonlyState): number {
  return SOULS.lanternStore * factorFor(state, 'lantern-store');
}

export function hasSoul({ tags, marks }: Item): boolean {
  return tags.includes('soul') && (marks & MARKS.soulless) === 0;
}

/** A catch ages the item to the end of its soul's lingering, so no soul is ever caught twice. */
const sift: Intake = (state, lantern, item, stamp, from) => {
  const hadSoul = hasSoul(item);
  const inTime = hadSoul && state.tick - stamp < LINGER_TICKS;
  if (!send(state, lantern, item, inTime ? state.tick - LINGER_TICKS : stamp, from)) {
    return false;
  }
  if (inTime) {
    const before = soulsIn(state, lantern);
    const souls = before + factorFor(state, 'souls');
    state.laws.barrows.souls.set(lantern.cell, Math.min(souls, lanternStore(state)));
    if (before < DEAREST_RITE) {
      wakeIdle(state, lantern.neighbours);
    }
    observeItem(state, 'caught', item, lantern);
    state.emit({ type: 'caught', item: item.id, x: lantern.x, y: lantern.y });
  } else if (hadSoul) {
    fail(state, 'missed', lantern);
  }
  return true;
};

export const lantern: Behaviour = {
  run: (state, building) => receive(state, building, sift),
  status(state, building): Status {
    const status = carrierStatus(state, building);
    const souls = soulsIn(state, building);
    return status.kind === 'working' ? working(souls / lanternStore(state)) : status;
  },
};
