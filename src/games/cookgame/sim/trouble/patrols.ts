import { cos } from '../../../../core/maths';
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

function roundOf({ id, beat }: Pick<Officer, 'id' | 'beat'>): readonly string[] {
  return beat ?? ROUNDS.get(id)!;
}

function stopOf(officer: Pick<Officer, 'id' | 'beat' | 'stop'>): string {
  const round = roundOf(officer);
  return round[officer.stop % round.length]!;
}

export function createOfficer(id: string, beat: Officer['beat']): Officer {
  const post = { id, beat, stop: OFFICERS.get(id).firstStop };
  return {
    ...post,
    mode: 'patrol',
    seesPlayer: false,
    treat: null,
    waitSeconds: 0,
    walker: walkerAt(stopOf(post)),
  };
}

export function addOfficers(state: State): void {
  const { officers } = state.police;
  for (const { id, rank, special } of OFFICERS.all) {
    if (!special && rank <= state.rank && !officers.some((officer) => officer.id === id)) {
      officers.push(createOfficer(id, null));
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
    sendTo(walker, goalId ?? stopOf(officer));
  }
}

function isOffRound(officer: Officer): boolean {
  return officer.walker.goalId !== stopOf(officer);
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
    const stops = roundOf(officer).length;
    officer.waitSeconds = 0;
    officer.stop = (officer.stop + OFFICERS.get(officer.id).direction + stops) % stops;
    sendTo(officer.walker, stopOf(officer));
  }
}

const FORESIGHT_STEP_SECONDS = 0.25;

/** Where an officer on patrol will stand and look, if that is soon to be somewhere else entirely. */
export function comingTurn(officer: Readonly<Officer>): Officer['walker'] | null {
  const later = { ...officer, walker: { ...officer.walker } };
  for (let seconds = 0; seconds < POLICE.turnWarningSeconds; seconds += FORESIGHT_STEP_SECONDS) {
    patrol(later, FORESIGHT_STEP_SECONDS);
    if (cos(later.walker.heading - officer.walker.heading) < cos(POLICE.sightHalfAngle)) {
      return later.walker;
    }
  }
  return null;
}

export function movePatrols(state: State, seconds: number): void {
  for (const officer of state.police.officers) {
    const { walker, mode } = officer;
    if (officer.treat) {
      walker.moving = false;
      officer.treat.secondsLeft -= seconds;
      officer.treat = officer.treat.secondsLeft > 0 ? officer.treat : null;
    } else if (mode === 'patrol') {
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
