import { CHANGES } from '../content/items';
import { LAND_IDS } from '../content/lands';
import { RECIPES } from '../content/recipes';
import type { Signal, Stage } from '../content/research/node';
import { GATE } from '../content/tuning';
import type { ReadonlyState } from '../sim/state';
import { buildingName, itemName, placeName, recipeName, withArticle } from './names';

/** How to tell a player about one kind of observation. */
interface Wording {
  text(subject: string): string;

  /** Said when there is no such building, or the item is sent to none. */
  missing(subject: string, state: ReadonlyState): string;
}

function recipeOrItem(id: string): string {
  return RECIPES.find(id) ? recipeName(id) : itemName(id);
}

function ripeningOf(id: string): string {
  for (const land of LAND_IDS) {
    const found = Object.entries(CHANGES[land]).find(([, { becomes }]) => becomes === id);
    if (found) {
      return `that comes of ${itemName(found[0])} after ${found[1].seconds} seconds in ${placeName(land)}`;
    }
  }
  return itemName(id);
}

const WORDINGS: Record<Signal, Wording> = {
  made: {
    text: (id) => `${RECIPES.find(id) ? 'Make' : 'Gather'} ${recipeOrItem(id)}`,
    missing(id) {
      if (!RECIPES.find(id)) {
        return `No extractor stands on ${itemName(id)}.`;
      }
      const maker = RECIPES.get(id).building;
      return maker === 'focus'
        ? `No ${recipeOrItem(id)} circle has been built.`
        : `No ${buildingName(maker)} is set to make ${recipeOrItem(id)}.`;
    },
  },
  delivered: {
    text: (id) => `Deliver ${itemName(id)}`,
    missing: (id) => `No belt is bringing ${itemName(id)} to the Keep or an outpost.`,
  },
  passed: {
    text: (id) => `Send items through ${withArticle(buildingName(id))}`,
    missing: (id) => `No ${buildingName(id)} has been built.`,
  },
  sorted: {
    text: (id) => `Pick out ${itemName(id)} with a filter`,
    missing: (id) => `No belt is bringing ${itemName(id)} to a filter that is set to it.`,
  },
  crossed: {
    text: (id) => `Carry ${itemName(id)} through a waystone`,
    missing: (id) => `No belt is bringing ${itemName(id)} to a waystone.`,
  },
  tuned: {
    text: (frequency) => `Work under ${frequency} mana`,
    missing: (frequency) => `No circle or machine that draws ${frequency} mana has been built.`,
  },
  became: {
    text: (id) => `Let time make ${itemName(id)}`,
    missing: (id) =>
      `Nothing on a belt into a building is turning into ${itemName(id)}: ${ripeningOf(id)}.`,
  },
  composted: {
    text: (id) => `Dig ${itemName(id)} into the soil`,
    missing: (id) => `No belt is bringing ${itemName(id)} to a machine in the Forest.`,
  },
  caught: {
    text: (id) => `Catch the soul of ${itemName(id)}`,
    missing: (id) => `No belt is bringing ${itemName(id)} to a lantern: ${ripeningOf(id)}.`,
  },
  cooled: {
    text: (id) => `Work with ${withArticle(buildingName(id))} cooling the machine`,
    missing: (id) =>
      `No ${buildingName(id)} touches ${id === 'vent' ? 'a machine' : 'two machines'}.`,
  },
  echoed: {
    text: (side) => `See an echo fall ${side} of the fold`,
    missing: () => 'No machine in the Mirror is making anything that echoes.',
  },
  raised: {
    text: (id) =>
      `Raise a segment of the gate’s ${GATE.tiers.find((tier) => tier.id === id)?.name.toLowerCase()}`,
    missing: () => 'There is no gate on this map.',
  },
  offered: {
    text: (land) => `Burn an offering in ${placeName(land)}`,
    missing: (land) => `No anchor stands in ${placeName(land)}.`,
  },
  synchronised: {
    text: () => 'Have all four anchors alight on the beat',
    missing: () => 'There is no gate on this map.',
  },
  exchanged: {
    text: (bias) => `Trade a batch on ${bias}`,
    missing: (bias, { victoryTick }) =>
      victoryTick === null
        ? 'No gate is open for trade until the walker has gone through.'
        : `No gate is set to ${bias}: inspect it, and choose its bias.`,
  },
};

/** The time allowed for a building's very next act is too generous to be worth a mention. */
export function stageText(
  { signal, subject, count, samePlace, withinSeconds }: Stage,
  next?: Stage,
): string {
  if (next?.signal === signal && next.subject === subject) {
    return `${WORDINGS[signal].text(subject)}, to start the clock`;
  }
  const place = samePlace ? ' there' : '';
  const isTimed = withinSeconds !== undefined && (count > 1 || !samePlace);
  const time = isTimed ? `, within ${withinSeconds} seconds` : '';
  return `${WORDINGS[signal].text(subject)}${place}${time}`;
}

/** Why time has not yet done its work, though the item is on its way. */
export function timingAdvice(state: ReadonlyState, { signal, subject }: Stage): string {
  if (signal === 'composted') {
    // Fruit on its way to a press would rot in the end, and so passes for compost that is coming.
    return WORDINGS.composted.missing(subject, state);
  }

  const aim =
    signal === 'caught'
      ? 'Its soul must reach the lantern just after that.'
      : 'Its belt must be that long, and reach a building soon after.';
  return `It is not arriving as ${itemName(subject)} in time: ${ripeningOf(subject)}. ${aim}`;
}

export function missingText(state: ReadonlyState, { signal, subject }: Stage): string {
  return WORDINGS[signal].missing(subject, state);
}
