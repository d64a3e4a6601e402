import { POLICE, RAIDS } from '../content/tuning';
import type { Grounds } from '../sim/state/messages';
import { hourText } from './time';

const [CURFEW_FROM, CURFEW_TO] = POLICE.curfewHours.map(hourText);

/** Why the player was stopped, and how not to be. */
export const CHARGES: Record<Grounds, string> = {
  deal: 'An officer saw you make a deal. Sell outside the blue cones.',
  heat: `At ${POLICE.recognisedAtHeat} heat or more, officers stop you for carrying goods. Cool off, or keep out of the blue cones.`,
  curfew: `You were seen with goods in the curfew, from ${CURFEW_FROM} to ${CURFEW_TO}. At night, leave them in the stash.`,
};

export const RAID_TERMS = `A raid takes ${RAIDS.stashShare * 100}% of the stash and, if it finds any, up to ${RAIDS.fineShare * 100}% of your cash. Get your heat below ${RAIDS.calledOffBelowHeat}, or empty the stash.`;
