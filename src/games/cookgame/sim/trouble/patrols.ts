import type { District } from '../../content/town/shapes';
import { districtAt, DISTRICTS } from '../../content/town/town';
import { OFFICERS } from '../../content/trouble/officers';
import { POLICE, SPEEDS } from '../../content/tuning';
import { sendMessage } from '../career/accounts';
import type { Emit } from '../state/events';
import type { Officer, State } from '../state/state';
import { nearestNode } from '../town/routes';
import { face, sendTo, stepToward, walk, walkerAt } from '../town/walkers';

const ROUNDS = new Map(
  OFFICERS.all.map(({ id, district }) => [
    id,
    (DISTRICTS.find((each) => each.id === district) as District).patrol,
  ]),
);

function stopOf(officerId: string, stop: number): string {
  const round = ROUNDS.get(officerId) ?? [];
  return round[stop % round.length] ?? '';
}

export function addOfficers(state: State): void {
  const { officers } = state.police;
  for (const { id, rank, firstStop } of OFFICERS.all) {
    if (rank <= state.rank && !officers.some((officer) => officer.id === id)) {
      const walker = walkerAt(stopOf(id, firstStop));
      officers.push({
        id,
        mode: 'patrol',
        seesPlayer: false,
        stop: firstStop,
        waitSeconds: 0,
        walker,
      });
    }
  }
}

/** A chase leaves the streets, so whoever ends one must first find the way back on to them. */
export function setMode(officer: Officer, mode: Officer['mode'], goalId?: string): void {
  const { walker } = officer;
  if (officer.mode === 'chase' && mode !== 'chase') {
    walker.nodeId = nearestNode(walker).id;
    walker.arrived = false;
  }
  officer.mode = mode;
  if (mode === 'patrol' || goalId) {
    sendTo(walker, goalId ?? stopOf(officer.id, officer.stop));
  }
}

function isOffRound({ id, stop, walker }: Officer): boolean {
  return walker.goalId !== stopOf(id, stop);
}

/** The district's officers hurry to where the player is, look about, and go back to their rounds. */
export function tipOff(state: State, emit: Emit): void {
  const { player, police } = state;
  const locals = police.officers.filter(
    ({ id }) => OFFICERS.get(id).district === districtAt(player),
  );
  if (locals.length > 0 && !locals.some(isOffRound)) {
    sendMessage(state, { code: 'tipOff' }, 'bad', emit);
  }
  for (const { walker } of locals) {
    sendTo(walker, nearestNode(player).id);
  }
}

function patrol(officer: Officer, seconds: number): void {
  walk(officer.walker, (isOffRound(officer) ? SPEEDS.hurry : SPEEDS.patrol) * seconds);
  if (!officer.walker.arrived) {
    return;
  }
  officer.waitSeconds += seconds;
  if (officer.waitSeconds >= POLICE.stopSeconds) {
    const stops = ROUNDS.get(officer.id)?.length ?? 1;
    officer.waitSeconds = 0;
    officer.stop = (officer.stop + OFFICERS.get(officer.id).direction + stops) % stops;
    sendTo(officer.walker, stopOf(officer.id, officer.stop));
  }
}

export function movePatrols(state: State, seconds: number): void {
  for (const officer of state.police.officers) {
    const { walker, mode } = officer;
    if (mode === 'patrol') {
      patrol(officer, seconds);
    } else if (mode === 'watch') {
      walker.moving = false;
      face(walker, state.player);
    } else if (mode === 'chase') {
      walker.moving = stepToward(walker, state.police.lastSeen, SPEEDS.chase * seconds) === null;
    } else {
      walk(walker, SPEEDS.chase * seconds);
    }
  }
}
