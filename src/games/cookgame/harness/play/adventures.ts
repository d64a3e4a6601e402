import type { Script } from '../../../../core/bots';
import { ADDITIVES } from '../../content/products/additives';
import { FETE_SPOT } from '../../content/trouble/showdowns';
import { NIGHT_RUNS } from '../../content/tuning';
import { hasFeature } from '../../sim/career/ranks';
import { isCarrying, suitsCargo } from '../../sim/effects/traits';
import { effectsOf } from '../../sim/new-town/tables';
import { rivalScore, wouldWin } from '../../sim/showdowns/judging';
import { feteIsOpen, rocketIsWaiting } from '../../sim/showdowns/showdowns';
import type { Batch, Officer, Showdown } from '../../sim/state/state';
import { bagRoom, batchesOf, stashRoom } from '../../sim/stock/batches';
import { isOnSale } from '../../sim/stock/shops';
import { distance, nearestTo, placeOf } from '../../sim/town/places';
import { isRunningHour } from '../../sim/trouble/night-runs';
import { pause, PAUSES, sendAndWait, type Actor } from './actor';
import { sneakTo, tossTreat } from './sneaking';
import { nextCurio, type Suits } from './specials';
import { walkTo, walkToPoint } from './walking';

/** Gets a batch that suits into the bag, from the stash if need be. */
function* takeAlong(actor: Actor, suits: Suits): Script<Batch | undefined> {
  const { state } = actor;
  const find = (form: 'bag' | 'stash'): Batch | undefined =>
    batchesOf(state, form).find(({ effects }) => suits(effects));
  if (!find('bag') && find('stash')) {
    const doors = state.properties.map(({ id }) => placeOf(`${id}-stash`));
    yield* walkTo(actor, nearestTo(state.player, doors)!.id);
    const [spare] = batchesOf(state, 'bag');
    if (spare && bagRoom(state) === 0) {
      const type = stashRoom(state) > 0 ? 'transfer' : 'discard';
      yield* sendAndWait(actor, { type, batchId: spare.id, units: 1 }, PAUSES.glance);
    }
    yield* sendAndWait(
      actor,
      { type: 'transfer', batchId: find('stash')?.id ?? 0, units: 1 },
      PAUSES.glance,
    );
  }
  return find('bag');
}

export function* goExploring(actor: Actor): Script {
  const curio = actor.style.adventurous && nextCurio(actor.state);
  const batch = curio && (yield* takeAlong(actor, (effects) => effects.includes(curio.needs)));
  if (curio && batch && (yield* walkToPoint(actor, curio))) {
    yield* sendAndWait(actor, { type: 'taste', batchId: batch.id });
    yield* sendAndWait(actor, { type: 'findCurio', curioId: curio.id }, PAUSES.panel);
  }
}

/** Slips in whatever does the rival's entry most harm, if that is any. */
function* nobble(actor: Actor, showdown: Showdown): Script {
  const { state } = actor;
  const scoreWith = (additiveId: string): number =>
    rivalScore(showdown, effectsOf(state, [additiveId], showdown.entry));
  const [worst] = ADDITIVES.all
    .filter(({ id }) => isOnSale(state, id))
    .sort((a, b) => scoreWith(a.id) - scoreWith(b.id));
  const harms = scoreWith(worst!.id) < rivalScore(showdown, showdown.entry);
  if (harms && hasFeature(state, 'nobbling') && !showdown.nobbled) {
    yield* sendAndWait(actor, { type: 'nobble', additiveId: worst!.id }, PAUSES.thought);
  }
}

export function* attendFete(actor: Actor): Script {
  const { state, style } = actor;
  const { showdown } = state;
  if (style.adventurous && showdown && feteIsOpen(state)) {
    const entry = yield* takeAlong(actor, (effects) => wouldWin(showdown, effects));
    if (entry && (yield* walkToPoint(actor, FETE_SPOT))) {
      yield* nobble(actor, showdown);
      yield* sendAndWait(actor, { type: 'enterShowdown', batchId: entry.id }, 2 * PAUSES.scene);
    }
  }
  if (rocketIsWaiting(state) && (yield* walkToPoint(actor, FETE_SPOT))) {
    yield* sendAndWait(actor, { type: 'launch' });
  }
}

export function* runCrate(actor: Actor): Script {
  const { state, style } = actor;
  const run = state.nightRun;
  if (!style.adventurous || !run || !isRunningHour(state)) {
    return;
  }
  if (!run.carried) {
    const aid = yield* takeAlong(actor, (effects) => suitsCargo(run.cargoId, effects));
    yield* walkTo(actor, run.fromId);
    if (aid) {
      yield* sendAndWait(actor, { type: 'taste', batchId: aid.id });
    }
    yield* pause(PAUSES.thought);
    // It can't judge a back that is turned, so it gives every officer the whole head start.
    const isNear = ({ walker, treat }: Officer): boolean =>
      !treat && distance(walker, state.player) < NIGHT_RUNS.headStartMetres;
    while (state.police.officers.some(isNear) && isRunningHour(state)) {
      tossTreat(actor);
      yield* pause(PAUSES.glance);
    }
    yield* sendAndWait(actor, { type: 'takeCrate', reward: 'cash' }, 0);
  }
  while (
    isCarrying(state) &&
    !(yield* sendAndWait(actor, { type: 'deliverCrate' }, PAUSES.panel))
  ) {
    yield* sneakTo(actor, run.toId);
    yield;
  }
}
