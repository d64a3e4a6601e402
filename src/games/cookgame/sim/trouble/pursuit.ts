import { districtAt, findPlace } from '../../content/town/town';
import { OFFICERS } from '../../content/trouble/officers';
import { POLICE, RAIDS, TICKS_PER_SECOND } from '../../content/tuning';
import { addHeat, addTally, sendMessage, spend } from '../career/accounts';
import { perk } from '../career/perks';
import { hasFeature } from '../career/ranks';
import type { Handlers } from '../handlers';
import type { Emit } from '../state/events';
import type { Grounds } from '../state/messages';
import type { Officer, State } from '../state/state';
import { batchesOf, loseShare, takeFrom, unitsIn } from '../stock/batches';
import { isBetweenHours } from '../town/clock';
import { teleport } from '../town/movement';
import { distance, isNear, placeOf } from '../town/places';
import { nearestNode } from '../town/routes';
import { setMode, tipOff } from './patrols';
import { canSee, witnessOf } from './sight';

const TICK_SECONDS = 1 / TICKS_PER_SECOND;
const WANTED = { search: 1, arrest: 2, manhunt: 3 };

export function fineOf(state: State, share: number): number {
  return Math.round(state.cash * share * (1 - perk(state, 'fineRelief')));
}

function unitsOnShow(state: State): number {
  return Math.max(0, unitsIn(state, 'bag') - perk(state, 'hiddenUnits'));
}

/** How fast suspicion grows while an officer is looking. */
function suspicionRate(state: State): number {
  if (state.police.graceSeconds > 0 || unitsOnShow(state) === 0) {
    return 0;
  }
  if (state.heat >= POLICE.recognisedAtHeat) {
    return POLICE.suspicionPerSecond;
  }
  return isBetweenHours(state, ...POLICE.curfewHours) ? POLICE.curfewSuspicionPerSecond : 0;
}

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
  state.heat = Math.min(state.heat, POLICE.heatAfterBust);
  if (hasFeature(state, 'raids')) {
    state.police.caseFile = Math.min(100, state.police.caseFile + RAIDS.casePerBust);
  }
  state.player.riding = false;
  addTally(state, 'busts');
  teleport(state, placeOf(`${districtAt(state.player)}-police`), emit);
  const charge = { officerId: officer.id, fine, units, grounds: state.police.grounds };
  emit({ type: 'busted', ...charge });
  sendMessage(state, { code: 'busted', ...charge }, 'bad', emit);
}

function collar(state: State, officer: Officer, emit: Emit): void {
  if (state.police.wanted === WANTED.search && unitsOnShow(state) === 0) {
    emit({ type: 'searched' });
  } else {
    bust(state, officer, emit);
  }
  state.police.graceSeconds = POLICE.graceSeconds;
  standDown(state);
}

function keepWatch(state: State, seen: boolean, emit: Emit): void {
  const { police } = state;
  const rate = seen ? suspicionRate(state) : 0;
  const change = rate > 0 ? rate : -POLICE.suspicionFadePerSecond;
  police.suspicion = Math.max(0, Math.min(100, police.suspicion + change * TICK_SECONDS));
  for (const officer of police.officers) {
    officer.mode = rate > 0 && officer.seesPlayer ? 'watch' : 'patrol';
  }
  if (police.suspicion === 100) {
    const grounds = state.heat >= POLICE.recognisedAtHeat ? 'heat' : 'curfew';
    raiseAlarm(state, WANTED.search, grounds, emit);
  }
}

function pressOn(state: State, emit: Emit): void {
  const { police, player } = state;
  police.lastSeen = { x: player.x, z: player.z };
  police.unseenSeconds = 0;
  police.chaseSeconds += TICK_SECONDS;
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

  ditchBag: (state) =>
    unitsIn(state, 'bag') > 0 ? () => loseShare(state, 'bag', 1) : { code: 'bagEmpty' },
};
