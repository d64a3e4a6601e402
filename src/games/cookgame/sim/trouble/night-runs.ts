import { clamp } from '../../../../core/maths';
import { nextChance, pick, shuffled } from '../../../../core/random';
import { CONTRABAND } from '../../content/products/additives';
import { BASES } from '../../content/products/bases';
import { BYLAW_TERMS } from '../../content/town/bylaws';
import type { StreetNode } from '../../content/town/shapes';
import { findPlace, GATES, PLACES, propertyAt } from '../../content/town/town';
import { CARGOES } from '../../content/trouble/crates';
import { OFFICERS, type OfficerProfile } from '../../content/trouble/officers';
import { CLOCK, NIGHT_RUNS, POLICE, TICKS_PER_SECOND } from '../../content/tuning';
import { addTally, earn, rewardFeat, sendMessage, tallyOf } from '../career/accounts';
import { districtOpen, hasFeature } from '../career/ranks';
import { isCarrying, suitsCargo, traitsOf } from '../effects/traits';
import type { Handlers } from '../handlers';
import { hasBylaw, mixesInReach } from '../new-town/tables';
import type { Rejection } from '../rejections';
import type { Emit, Event } from '../state/events';
import type { ReadonlyState, State } from '../state/state';
import { addSupply } from '../stock/supplies';
import { isBetweenHours } from '../town/clock';
import { distance, isNear, placeOf } from '../town/places';
import { NODES, nodesBetween } from '../town/routes';
import { createOfficer } from './patrols';
import { metresAhead } from './sight';

const TICK_SECONDS = 1 / TICKS_PER_SECOND;

function specialsOnDuty(state: ReadonlyState): OfficerProfile[] {
  return OFFICERS.all.filter(({ special, rank }) => special && rank <= state.rank);
}

/** Each beat has one end on the shortest way, and keeps clear of the gates and of the other beats. */
function dealBeats(state: State, fromId: string, toId: string): string[][] {
  const ends = [placeOf(fromId), placeOf(toId), ...GATES];
  const isFair = (node: StreetNode): boolean =>
    !findPlace(node.id)?.propertyId &&
    !propertyAt(node) &&
    ends.every((end) => distance(end, node) > NIGHT_RUNS.clearMetres);
  const [shortest, longest] = NIGHT_RUNS.beatMetres;
  const beats: string[][] = [];
  const walked = new Set<StreetNode>();
  for (const post of shuffled(state.random, nodesBetween(fromId, toId))) {
    const room =
      beats.filter(([id]) => NODES.get(id!).district === post.district).length <
      NIGHT_RUNS.mostBeatsInADistrict;
    const turns = NODES.all.filter(
      (node) =>
        room &&
        node.district === post.district &&
        distance(node, post) > shortest &&
        distance(node, post) < longest &&
        nodesBetween(post.id, node.id).every((each) => isFair(each) && !walked.has(each)),
    );
    if (turns.length > 0 && beats.length < specialsOnDuty(state).length) {
      const turn = pick(state.random, turns);
      nodesBetween(post.id, turn.id).forEach((node) => walked.add(node));
      beats.push([turn.id, post.id]);
    }
  }
  return beats;
}

function offerRun(state: State, emit: Emit): void {
  const { random } = state;
  const open = PLACES.filter(({ district }) => districtOpen(state, district));
  const from = pick(
    random,
    open.filter(({ kind }) => kind === 'haunt'),
  );
  const to = pick(
    random,
    open.filter(({ kind, district }) => kind === 'home' && district !== from.district),
  );
  const unitValue = Math.max(tallyOf(state, 'bestValue'), BASES.all[0]!.baseValue);
  // A label that names only what can't be mixed yet would be no help.
  const cargoes = CARGOES.all.filter(({ id }) =>
    mixesInReach(state).some(({ effects }) => suitsCargo(id, effects)),
  );
  state.runsToday++;
  state.nightRun = {
    cargoId: pick(random, cargoes).id,
    fromId: from.id,
    toId: to.id,
    pay: NIGHT_RUNS.payFactor * NIGHT_RUNS.payUnits * unitValue,
    additiveId: pick(random, CONTRABAND).id,
    beats: dealBeats(state, from.id, to.id),
    lockedHideIds: open
      .filter(({ kind }) => kind === 'hide' && nextChance(random, NIGHT_RUNS.lockedHideShare))
      .map(({ id }) => id),
    carried: null,
  };
  sendMessage(
    state,
    { code: 'runOffered', cargoId: state.nightRun.cargoId, placeId: from.id },
    'plain',
    emit,
  );
}

export function isRunningHour(state: ReadonlyState): boolean {
  return isBetweenHours(state, ...NIGHT_RUNS.hours);
}

export function loseCrate(
  state: State,
  cause: Extract<Event, { type: 'crateLost' }>['cause'],
  emit: Emit,
): void {
  if (state.nightRun?.carried) {
    emit({ type: 'crateLost', cause, cargoId: state.nightRun.cargoId });
    state.nightRun = null;
  }
}

/** The offer comes by day, so that there is time to mix something for it. */
export function passNightRunSecond(state: State, emit: Emit): void {
  const { police } = state;
  const runsADay = hasBylaw(state, 'early-curfew') ? BYLAW_TERMS.runsInEarlyCurfew : 1;
  if (!isCarrying(state) && police.wanted === 0) {
    police.officers = police.officers.filter(({ beat }) => !beat);
  }
  if (isBetweenHours(state, NIGHT_RUNS.hours[1], CLOCK.dayStartsAtHour)) {
    loseCrate(state, 'dawn', emit);
    state.nightRun = null;
  } else if (!state.nightRun && state.runsToday < runsADay && hasFeature(state, 'nightRuns')) {
    offerRun(state, emit);
  }
}

export function stepCrate(state: State, emit: Emit): void {
  const crate = state.nightRun?.carried;
  if (!crate) {
    return;
  }
  const { movedMetres, turnedRadians } = state.player;
  const traits = traitsOf(state);
  // Longer legs carry a crate faster without shaking it more.
  const pace = movedMetres / TICK_SECONDS / traits.speed;
  const shaking =
    pace * pace * NIGHT_RUNS.wobblePerSpeedSquared * TICK_SECONDS +
    turnedRadians * NIGHT_RUNS.wobblePerRadian;
  const settling =
    (movedMetres > 0 ? NIGHT_RUNS.settling : NIGHT_RUNS.settlingAtRest) * TICK_SECONDS;
  crate.wobble = clamp(crate.wobble + shaking * traits.wobble - settling, 0, 1);
  if (crate.wobble === 1) {
    loseCrate(state, 'dropped', emit);
  }
}

function whyNotAt(state: State, placeId: string): Rejection | null {
  if (!isNear(state, placeId)) {
    return { code: 'notAtPlace', placeId };
  }
  return state.police.wanted > 0 ? { code: 'losePolice' } : null;
}

/** He is coming this way, or would see the crate if he turned round. */
export function officerIsNear({ police, player }: ReadonlyState): boolean {
  return police.officers.some(({ walker, treat }) => {
    const berth = metresAhead(walker, player) > 0 ? NIGHT_RUNS.headStartMetres : POLICE.sightMetres;
    return !treat && distance(walker, player) < berth;
  });
}

export const nightRunHandlers: Handlers<'takeCrate' | 'deliverCrate'> = {
  takeCrate(state, { reward }) {
    const { nightRun: run, police } = state;
    if (!run || run.carried) {
      return { code: 'noCrate' };
    }
    if (!isRunningHour(state)) {
      return { code: 'notDarkYet' };
    }
    return (
      whyNotAt(state, run.fromId) ??
      (officerIsNear(state) ? { code: 'officerTooNear' } : null) ??
      ((emit) => {
        const specials = specialsOnDuty(state).flatMap(({ id }, index) =>
          run.beats[index] ? createOfficer(id, run.beats[index]) : [],
        );
        police.officers = [...police.officers.filter(({ beat }) => !beat), ...specials];
        run.carried = { reward, wobble: 0 };
        state.player.riding = false;
        emit({ type: 'crateTaken' });
      })
    );
  },

  deliverCrate(state) {
    const run = state.nightRun;
    if (!run?.carried) {
      return { code: 'noCrate' };
    }
    return (
      whyNotAt(state, run.toId) ??
      ((emit) => {
        if (run.carried?.reward === 'cash') {
          earn(state, run.pay, 'feats', emit);
        } else {
          addSupply(state, run.additiveId, NIGHT_RUNS.contrabandJars);
        }
        rewardFeat(state, 'nightRun', state.rank, emit);
        addTally(state, 'nightRuns');
        state.nightRun = null;
        emit({ type: 'crateDelivered', run });
      })
    );
  },
};
