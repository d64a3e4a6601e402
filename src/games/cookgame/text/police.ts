import { formatList } from '../../../core/format';
import { CARGOES } from '../content/trouble/crates';
import { NIGHT_RUNS, POLICE, RAIDS } from '../content/tuning';
import type { Grounds } from '../sim/state/messages';
import type { ReadonlyState } from '../sim/state/state';
import { distance, homeAround } from '../sim/town/places';
import { isClean, WANTED } from '../sim/trouble/pursuit';
import { effectName } from './names';
import { hourText } from './time';

/** Why the player was stopped, and how not to be. */
export const CHARGES: Record<Grounds, string> = {
  deal: 'An officer saw you make a deal. Sell outside the blue cones.',
  heat: `At ${POLICE.recognisedAtHeat} heat or more, officers stop you for carrying goods. Cool off, or keep out of the blue cones.`,
  curfew: 'You were seen with goods in the curfew. At night, leave them in the stash.',
  crate:
    'You were seen with the crate. Taste what its label names, and keep out of the blue cones: wait for a back to turn, and follow it at a distance. A white cone is where one is about to look. The map shows the specials’ beats.',
};

export const RAID_TERMS = `A raid takes ${RAIDS.stashShare * 100}% of the stash and, if it finds any, up to ${RAIDS.fineShare * 100}% of your cash. Get your heat below ${RAIDS.calledOffBelowHeat}, or empty the stash.`;

/** An officer this near will catch a player who has not yet got up to speed. */
const LAST_CHANCE_METRES = 3;

export type Move = 'submit' | 'ditch' | 'run' | 'hide' | 'wait';

/** Ditching helps only in a search: an arrest is fined whatever is in the bag. */
export function canDitch(state: ReadonlyState): boolean {
  return state.police.wanted === WANTED.search && !isClean(state);
}

/** The best thing that a wanted player can do at this moment. */
export function bestMove(state: ReadonlyState): Move {
  const { police, player } = state;
  const watchers = police.officers.filter(({ seesPlayer }) => seesPlayer);
  if (police.wanted === WANTED.search && isClean(state)) {
    return 'submit';
  }
  if (watchers.length === 0) {
    return player.hidingPlaceId || homeAround(state) ? 'wait' : 'hide';
  }
  const cornered = watchers.some(({ walker }) => distance(walker, player) < LAST_CHANCE_METRES);
  return cornered && canDitch(state) ? 'ditch' : 'run';
}

export const ADVICE: Record<Move, string> = {
  submit: 'You are clean. Let them search you.',
  ditch: 'Ditch it, now! A search that finds nothing costs nothing.',
  run: 'Run! Get out of sight.',
  hide: 'Stay out of sight, or hide.',
  wait: 'Keep still…',
};

export function crateLabel(cargoId: string): string {
  const { warning, aids, remedy } = CARGOES.get(cargoId);
  return `${warning} Something ${formatList(aids.map(effectName), 'or')} would ${remedy}.`;
}

/** What went wrong on a night run, and what to do next time. */
export const CRATE_LESSONS = {
  dropped: 'Running and sharp turns rock a crate. Stand still for a moment, and it settles.',
  ditched: 'Better the crate than you. There will be another tomorrow.',
  dawn: `It had to be there by ${hourText(NIGHT_RUNS.hours[1])}. Start earlier.`,
};
