import { clamp } from '../../../../core/maths';
import { BYLAW_TERMS } from '../../content/town/bylaws';
import { districtAt, findPlace } from '../../content/town/town';
import { OFFICERS } from '../../content/trouble/officers';
import { NIGHT_RUNS, POLICE, RAIDS, TICKS_PER_SECOND } from '../../content/tuning';
import { addHeat, addTally, sendMessage, spend } from '../career/accounts';
import { perk } from '../career/perks';
import { hasFeature } from '../career/ranks';
import { isCarrying, traitsOf } from '../effects/traits';
import type { Handlers } from '../handlers';
import { hasBylaw } from '../new-town/tables';
import type { Emit } from '../state/events';
import type { Grounds } from '../state/messages';
import type { Officer, ReadonlyState, State } from '../state/state';
import { batchesOf, loseShare, takeFrom, unitsIn } from '../stock/batches';
import { isBetweenHours } from '../town/clock';
import { teleport } from '../town/teleport';
import { distance, isNear, placeOf } from '../town/places';
import { nearestNode } from '../town/routes';
import { loseCrate } from './night-runs';
import { setMode, tipOff } from './patrols';
import { canSee, witnessOf } from './sight';

const TICK_SECONDS = 1 / TICKS_PER_SECOND;
export const WANTED = { search: 1, arrest: 2, manhunt: 3 };

export function fineOf(state: State, share: number): number {
  return Math.round(state.cash * share * (1 - perk(state, 'fineRelief')));
}

function unitsOnShow(state: ReadonlyState): number {
  return Math.max(0, unitsIn(state, 'bag') - perk(state, 'hiddenUnits'));
}

/** A search would find nothing. */
export function isClean(state: ReadonlyState): boolean {
  return unitsOnShow(state) === 0 && !isCarrying(state);
}

export function curfewHours(state: ReadonlyState): [from: number, to: number] {
  const [from, to] = POLICE.curfewHours;
  return [hasBylaw(state, 'early-curfew') ? BYLAW_TERMS.earlyCurfewHour : from, to];
}

/** What an officer who is looking would stop the player for. */
function groundsToStop(state: State): Exclude<Grounds, 'deal'> | null {
  if (isCarrying(state)) {
    return 'crate';
  }
  if (state.police.graceSeconds > 0 || isClean(state)) {
    return null;
  }
  if (state.heat >= POLICE.recognisedAtHeat) {
    return 'heat';
  }
  return isBetweenHours(state, ...curfewHours(state)) ? 'curfew' : null;
}

const SUSPICION_PER_SECOND = {
  crate: NIGHT_RUNS.suspicionPerSecond,
  heat: POLICE.suspicionPerSecond,
  curfew: POLICE.curfewSuspicionPerSecond,
};

/** Sends the district's officers, or in a manhunt everyone, to where the player was last seen. */
function callForHelp(state: State): void {
  const { officers, wanted, lastSeen } = state.police;
  const goalId = nearestNode(lastSeen).id;
  for (const officer of officers) {
    const local = OFFICERS.get(officer.id).district === districtAt(lastSeen);
    const called = wanted === WANTED.manhunt || (wanted === WANTED.arrest && local);
    if (called && officer.mode !== 'chase') {
      setMode(officer, 'search', goalId);
    }
  }
}

function raiseAlarm(state: State, level: number, grounds: Grounds | null, emit: Emit): void {
  const { police, player } = state;
  police.grounds = grounds ?? police.grounds;
  Object.assign(police, { wanted: level, suspicion: 100, chaseSeconds: 0, unseenSeconds: 0 });
  police.lastSeen = { x: player.x, z: player.z };
  callForHelp(state);
  emit({ type: 'wanted', level });
}

/** A deal under an officer's nose starts a chase. Out of sight, a hot player's is still reported. */
export function noticeDeal(state: State, emit: Emit): void {
  if (witnessOf(state)) {
    raiseAlarm(state, Math.max(WANTED.arrest, state.police.wanted), 'deal', emit);
  } else if (state.heat >= POLICE.recognisedAtHeat) {
    tipOff(state, emit);
  }
}

function standDown(state: State): void {
  Object.assign(state.police, {
    wanted: 0,
    grounds: null,
    suspicion: 0,
    chaseSeconds: 0,
    unseenSeconds: 0,
  });
  for (const officer of state.police.officers) {
    setMode(officer, 'patrol');
  }
}

function confiscate(state: State): number {
  const units = unitsOnShow(state);
  let left = units;
  for (const batch of batchesOf(state, 'bag')) {
    const taken = Math.min(left, batch.amount);
    takeFrom(state, batch, taken);
    left -= taken;
  }
  return units;
}

function bust(state: State, officer: Officer, emit: Emit): void {
  const units = confiscate(state);
  const owed = fineOf(state, POLICE.fineSharePerLevel * state.police.wanted);
  const fine = spend(state, owed, 'fines', emit);
  // Or being arrested would be the cheap way to call off a raid.
  if (!state.police.raid) {
    state.heat = Math.min(state.heat, POLICE.heatAfterBust);
  }
  if (hasFeature(state, 'raids')) {
    state.police.caseFile = Math.min(100, state.police.caseFile + RAIDS.casePerBust);
  }
  state.player.riding = false;
  loseCrate(state, 'caught', emit);
  addTally(state, 'busts');
  teleport(state, placeOf(`${districtAt(state.player)}-police`), emit);
  const charge = { officerId: officer.id, fine, units, grounds: state.police.grounds };
  emit({ type: 'busted', ...charge });
  sendMessage(state, { code: 'busted', ...charge }, 'bad', emit);
}

function collar(state: State, officer: Officer, emit: Emit): void {
  if (state.police.wanted === WANTED.search && isClean(state)) {
    emit({ type: 'searched' });
  } else {
    bust(state, officer, emit);
  }
  state.police.graceSeconds = POLICE.graceSeconds;
  standDown(state);
}

function keepWatch(state: State, seen: boolean, emit: Emit): void {
  const { police } = state;
  const grounds = seen ? groundsToStop(state) : null;
  const rate = grounds ? SUSPICION_PER_SECOND[grounds] * traitsOf(state).suspicion : 0;
  const change = rate > 0 ? rate : -POLICE.suspicionFadePerSecond;
  police.suspicion = clamp(police.suspicion + change * TICK_SECONDS, 0, 100);
  for (const officer of police.officers) {
    officer.mode = rate > 0 && officer.seesPlayer ? 'watch' : 'patrol';
  }
  if (police.suspicion === 100) {
    raiseAlarm(state, WANTED.search, grounds, emit);
  }
}

function pressOn(state: State, emit: Emit): void {
  const { police, player } = state;
  police.lastSeen = { x: player.x, z: player.z };
  police.unseenSeconds = 0;
  // Somebody with nothing to find has nothing to lose by running.
  police.chaseSeconds += police.wanted === WANTED.search && isClean(state) ? 0 : TICK_SECONDS;
  const captor = police.officers.find(
    (officer) => officer.seesPlayer && distance(officer.walker, player) <= POLICE.catchMetres,
  );
  if (captor) {
    collar(state, captor, emit);
  } else if (police.chaseSeconds >= POLICE.escalateSeconds && police.wanted < WANTED.manhunt) {
    raiseAlarm(state, police.wanted + 1, null, emit);
  }
}

function loseTrail(state: State, emit: Emit): void {
  const { police } = state;
  police.unseenSeconds += TICK_SECONDS * (state.player.hidingPlaceId ? POLICE.hidingPace : 1);
  if (police.unseenSeconds >= POLICE.escapeSeconds * police.wanted) {
    standDown(state);
    addHeat(state, POLICE.heatPerEscape);
    addTally(state, 'escapes');
    emit({ type: 'escaped' });
  }
}

function directChase(state: State): void {
  for (const officer of state.police.officers) {
    if (officer.seesPlayer) {
      setMode(officer, 'chase');
    } else if (officer.mode === 'chase' || officer.mode === 'watch') {
      // Only a line of sight is sure to be a line that can be run.
      setMode(officer, 'search', nearestNode(state.police.lastSeen).id);
    }
  }
}

export function stepPursuit(state: State, emit: Emit): void {
  const { police } = state;
  let seen = false;
  police.graceSeconds = Math.max(0, police.graceSeconds - TICK_SECONDS);
  for (const officer of police.officers) {
    officer.seesPlayer = canSee(state, officer);
    seen ||= officer.seesPlayer;
  }
  if (police.wanted === 0) {
    keepWatch(state, seen, emit);
    return;
  }
  directChase(state);
  if (seen) {
    pressOn(state, emit);
  } else {
    loseTrail(state, emit);
  }
}

export const pursuitHandlers: Handlers<'hide' | 'unhide' | 'ditchBag'> = {
  hide(state, { placeId }) {
    if (findPlace(placeId)?.kind !== 'hide' || !isNear(state, placeId)) {
      return { code: 'noHidingPlace' };
    }
    if (state.nightRun?.carried && state.nightRun.lockedHideIds.includes(placeId)) {
      return { code: 'padlocked' };
    }
    const onTheirHeels = state.police.officers.some(
      (officer) =>
        officer.mode === 'chase' &&
        distance(officer.walker, state.player) < POLICE.tooCloseToHideMetres,
    );
    if (onTheirHeels) {
      return { code: 'tooCloseToHide' };
    }
    return () => {
      state.player.hidingPlaceId = placeId;
      state.player.riding = false;
    };
  },

  unhide({ player }) {
    if (!player.hidingPlaceId) {
      return { code: 'notHiding' };
    }
    return () => {
      player.hidingPlaceId = null;
    };
  },

  ditchBag(state) {
    if (unitsIn(state, 'bag') === 0 && !isCarrying(state)) {
      return { code: 'bagEmpty' };
    }
    return (emit) => {
      loseShare(state, 'bag', 1);
      loseCrate(state, 'ditched', emit);
    };
  },
};
