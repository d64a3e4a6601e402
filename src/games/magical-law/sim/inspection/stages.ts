import { BUILDINGS } from '../../content/buildings';
import { CHANGES, ITEMS } from '../../content/items';
import { LAND_IDS, placeName } from '../../content/lands';
import { RECIPES } from '../../content/recipes';
import type { Signal, Stage } from '../../content/research/node';
import { GATE } from '../../content/tuning';
import { AGEING } from '../goods/ageing';
import { isCooling } from '../laws/ember/law';
import { isTrading } from '../portal/portal';
import type { Building, State } from '../state';

/** How to tell a player about one kind of sighting. */
interface Wording {
  text(subject: string): string;
  /** Whether this building is one at which it could be seen. */
  couldShow(building: Building, subject: string, state: State): boolean;
  /** The subject is an item that must be brought to that building. */
  isBrought?: boolean;
  /** Said when there is no such building, or the item is sent to none. */
  missing(subject: string, state: State): string;
}

function item(id: string): string {
  return ITEMS.get(id).name.toLowerCase();
}

function building(id: string): string {
  return BUILDINGS.get(id).name.toLowerCase();
}

function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

function recipeOrItem(id: string): string {
  return RECIPES.has(id) ? RECIPES.get(id).name.toLowerCase() : item(id);
}

function ripeningOf(id: string): string {
  for (const land of LAND_IDS) {
    const found = Object.entries(CHANGES[land]).find(([, { becomes }]) => becomes === id);
    if (found) {
      return `that comes of ${item(found[0])} after ${found[1].seconds} seconds in ${placeName(land)}`;
    }
  }
  return item(id);
}

export const WORDINGS: Record<Signal, Wording> = {
  made: {
    text: (id) => `${RECIPES.has(id) ? 'Make' : 'Gather'} ${recipeOrItem(id)}`,
    couldShow: ({ recipe, gives }, id) => (recipe ?? gives)?.id === id,
    missing(id) {
      if (!RECIPES.has(id)) {
        return `No extractor stands on ${item(id)}.`;
      }
      const maker = RECIPES.get(id).building;
      return maker === 'focus'
        ? `No ${recipeOrItem(id)} circle has been built.`
        : `No ${building(maker)} is set to make ${recipeOrItem(id)}.`;
    },
  },
  delivered: {
    text: (id) => `Deliver ${item(id)}`,
    couldShow: ({ type }) => type.role === 'store',
    isBrought: true,
    missing: (id) => `No belt is bringing ${item(id)} to the Keep or an outpost.`,
  },
  passed: {
    text: (id) => `Send items through ${withArticle(building(id))}`,
    couldShow: ({ type }, id) => type.id === id,
    missing: (id) => `No ${building(id)} has been built.`,
  },
  sorted: {
    text: (id) => `Pick out ${item(id)} with a filter`,
    couldShow: ({ type, settings }, id) => type.role === 'filter' && settings.item === id,
    isBrought: true,
    missing: (id) => `No belt is bringing ${item(id)} to a filter that is set to it.`,
  },
  crossed: {
    text: (id) => `Carry ${item(id)} through a waystone`,
    couldShow: ({ type }) => type.role === 'waystone',
    isBrought: true,
    missing: (id) => `No belt is bringing ${item(id)} to a waystone.`,
  },
  tuned: {
    text: (frequency) => `Work under ${frequency} mana`,
    couldShow: ({ recipe }, frequency) =>
      recipe?.frequencies.some((each) => each === frequency) ?? false,
    missing: (frequency) => `No circle or machine that draws ${frequency} mana has been built.`,
  },
  became: {
    text: (id) => `Let time make ${item(id)}`,
    couldShow: ({ inputs }, id) =>
      inputs.some(({ land }) => AGEING[land].isResult[ITEMS.get(id).index]),
    isBrought: true,
    missing: (id) =>
      `Nothing on a belt into a building is turning into ${item(id)}: ${ripeningOf(id)}.`,
  },
  composted: {
    text: (id) => `Dig ${item(id)} into the soil`,
    couldShow: ({ type, land }) => type.role === 'machine' && land === 'forest',
    isBrought: true,
    missing: (id) => `No belt is bringing ${item(id)} to a machine in the Forest.`,
  },
  caught: {
    text: (id) => `Catch the soul of ${item(id)}`,
    couldShow: ({ type }) => type.role === 'lantern',
    isBrought: true,
    missing: (id) => `No belt is bringing ${item(id)} to a lantern: ${ripeningOf(id)}.`,
  },
  cooled: {
    text: (id) => `Work with ${withArticle(building(id))} cooling the machine`,
    couldShow: ({ neighbours }, id) =>
      neighbours.some((cooler) => cooler.type.id === id && isCooling(cooler)),
    missing: (id) => `No ${building(id)} touches ${id === 'vent' ? 'a machine' : 'two machines'}.`,
  },
  echoed: {
    text: (side) => `See an echo fall ${side} of the fold`,
    couldShow: ({ land, recipe }) => land === 'mirror' && recipe !== null && !recipe.steady,
    missing: () => 'No machine in the Mirror is making anything that echoes.',
  },
  raised: {
    text: (id) =>
      `Raise a segment of the gate’s ${GATE.tiers.find((tier) => tier.id === id)?.name.toLowerCase()}`,
    couldShow: ({ type }) => type.role === 'gate',
    missing: () => 'There is no gate on this map.',
  },
  offered: {
    text: (land) => `Burn an offering in ${placeName(land)}`,
    couldShow: ({ type, land }, wanted) => type.role === 'anchor' && land === wanted,
    missing: (land) => `No anchor stands in ${placeName(land)}.`,
  },
  synchronised: {
    text: () => 'Have all four anchors alight on the beat',
    couldShow: ({ type }) => type.role === 'gate',
    missing: () => 'There is no gate on this map.',
  },
  exchanged: {
    text: (bias) => `Trade a batch on ${bias}`,
    couldShow: (at, bias, state) =>
      isTrading(state, at) && (at.settings.bias ?? 'balanced') === bias,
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
export function timingAdvice(state: State, { signal, subject }: Stage): string | null {
  if (signal === 'composted') {
    // Fruit on its way to a press would rot in the end, and so passes for compost that is coming.
    return WORDINGS.composted.missing(subject, state);
  }
  if (signal !== 'became' && signal !== 'caught') {
    return null;
  }
  const aim =
    signal === 'caught'
      ? 'Its soul must reach the lantern just after that.'
      : 'Its belt must be that long, and reach a building soon after.';
  return `It is not arriving as ${item(subject)} in time: ${ripeningOf(subject)}. ${aim}`;
}
