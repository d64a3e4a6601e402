import { formatCount, formatList, formatNumber } from '../../../core/format';
import { ITEMS } from '../content/items';
import { CROPS, type Recipe, refluxOf, RECIPES } from '../content/recipes';
import { TEMPLATES } from '../content/runes';
import { HEAT, SOULS } from '../content/tuning';
import type { Bottleneck } from '../sim/planning/bottleneck';
import type { Limit } from '../sim/planning/limits';
import { wholeUp, type PlanStep } from '../sim/planning/production-plan';
import { recipeOf, type Way } from '../sim/planning/ways';
import { buildingName, capitalised, itemName, placeName } from './names';

const RATE = new Intl.NumberFormat('en-GB', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 2,
  roundingPriority: 'lessPrecision',
});

/** "0.67", "7.5", "1,200". */
export function formatRate(value: number): string {
  return value < 100 ? RATE.format(value) : formatNumber(Math.round(value));
}

export function wayName({ kind, id, outputs }: Way): string {
  return kind === 'recipe' ? RECIPES.get(id).name : ITEMS.get(Object.keys(outputs)[0]!).name;
}

/** Where it is done, to follow its name. */
export function wayPlace({ kind, id, building, lands, inputs }: Way): string {
  if (kind !== 'recipe') {
    return kind === 'time'
      ? `from ${itemName(Object.keys(inputs)[0]!)}, with time, in ${placeName(lands[0]!)}`
      : 'extractor, on a deposit';
  }
  const isCircle = TEMPLATES.some(({ recipe }) => recipe === id);
  return isCircle ? 'in its circle' : buildingName(building!);
}

/** What a recipe asks of its land beyond what they all do. */
export function recipeRule(recipe: Recipe): string | null {
  if (recipe.parted) {
    const [north, south] = Object.keys(recipe.inputs).map(itemName);
    return `${capitalised(north!)} to the northern twin, and ${south} to the southern.`;
  }
  if (recipe.crop) {
    return `In turn on one plot: ${CROPS.map(({ id }) => itemName(id)).join(', then ')}.`;
  }
  if (recipe.heat > 0) {
    return `Takes ${recipe.heat} heat from the machines that it touches.`;
  }
  const reflux = refluxOf(recipe);
  if (reflux) {
    return `Its ${itemName(reflux.id)} must go back to the crucible’s duct.`;
  }
  if (recipe.souls > SOULS.perBatch) {
    return `A rite of ${recipe.souls} souls, all from one lantern.`;
  }
  return recipe.ley ? 'Its mana must come from ley springs.' : null;
}

/** What a step of a plan asks of its land's law, a sentence for each thing. */
export function stepNeeds(step: PlanStep): string[] {
  const { way, land, machines, toBuild, plots, compostPerMinute, soulsPerMinute, vents } = step;
  const spread = formatCount(wholeUp(plots), 'plot');
  const recipe = recipeOf(way);
  const hosts = wholeUp(step.warmthPerSecond / (HEAT.perWorkSecond - HEAT.airPerSecond));
  const [mana] = Object.values(step.manaPerSecond);
  const needs = [
    mana !== undefined &&
      `${formatRate(mana)} ${way.frequencies.length > 1 ? 'each of ' : ''}${formatList(way.frequencies)} mana a second${recipe?.ley ? ', from ley springs' : ''}.`,
    way.kind === 'time' &&
      `${way.seconds} seconds on the way, which is as many tiles of plain belt.`,
    plots > 0 &&
      (compostPerMinute > 0
        ? `${formatRate(step.soilPerSecond)} soil a second: ${spread} with a machine on each, or else ${formatRate(compostPerMinute)} compost a minute.`
        : `${formatRate(step.soilPerSecond)} soil a second: ${spread} will bear it.`),
    recipe?.crop === true &&
      `${formatCount(toBuild, 'plot')}, each with a planter of all three crops.`,
    hosts > 0 &&
      `${formatRate(step.warmthPerSecond)} heat a second: all that ${formatCount(hosts, 'busy machine')} with no vents can spare.`,
    recipe?.parted === true && `In pairs. ${recipeRule(recipe)}`,
    soulsPerMinute > 0 && `${formatRate(soulsPerMinute)} souls a minute.`,
    step.heatPerSecond > 0 &&
      `${formatRate(step.heatPerSecond)} heat a second: ${vents > 0 ? `${formatCount(vents, 'vent')} on each` : 'the air will take it'}.`,
    land === 'mirror' &&
      recipe?.parted === false &&
      (toBuild > wholeUp(machines)
        ? 'In pairs: one of them is only a twin.'
        : 'In pairs, with both twins fed.'),
  ];
  return needs.filter((need) => need !== false);
}

// prettier-ignore
export function bottleneckText({ at, item, kind, givers, most }: Bottleneck): string {
  const giver = buildingName(at.type.id);
  const culprit = `The ${giver} behind the ${itemName(item)}`;
  switch (kind) {
    case 'stray': return `A ${giver} on the way is blocked by ${itemName(item)}. Empty it into the stock.`;
    case 'stock': return `The Keep has run out of ${itemName(at.settings.item!)} for its hatch.`;
    case 'soil': return `${culprit} has spent its soil. Belt compost into it, or spread out.`;
    case 'souls': return `${culprit} waits for souls. Lead more bodies past its lanterns.`;
    case 'mana': return `${culprit} needs more wells.`;
    case 'heat': return `${culprit} overheats. Give it another vent.`;
    case 'carriage': return `${culprit} could give more, but its belt is full. Lay a second belt, or a faster one from where it joins another.`;
    case 'pace': return `The line gets its ${itemName(item)} from ${givers > 1 ? `${givers} buildings` : `1 ${giver}`}, which can give ${Math.floor(most)} a minute at most, among all that ${givers > 1 ? 'they feed' : 'it feeds'}. Add more.`;
    case 'enough': return `What gives it ${itemName(item)} can give ${Math.floor(most)} a minute. That is enough once the belts have filled, unless other lines share it.`;
  }
}

export function limitText({ kind, subject, have, want }: Limit): string {
  const share = `${formatRate(have)} of the ${formatRate(want)}`;
  const eachSecond = `${formatRate(have / 60)} of the ${formatRate(want / 60)}`;
  const item = (): string => itemName(subject);
  switch (kind) {
    case 'item':
      return `Too little ${item()} is made here: ${share} a minute that could be used.`;
    case 'belts-in':
      return `The belts can bring only ${share} ${item()} a minute. Add a lane, or upgrade them.`;
    case 'belts-out':
      return `The belts can take away only ${share} ${item()} a minute. Add a lane, or upgrade them.`;
    case 'mana':
      return `The wells give ${eachSecond} ${subject} mana a second. Sink another.`;
    case 'soil':
      return subject
        ? `Rest and ${item()} give a plot only ${eachSecond} soil a second. Make more ${item()}, or spread out.`
        : `A plot gives back ${eachSecond} soil a second. Dig in compost, or spread out.`;
    case 'heat':
      return `A machine sheds ${eachSecond} heat a second. Set more vents against it.`;
    case 'warmth':
      return `An oven’s neighbours spare ${eachSecond} heat a second. Set it against more of them, and take their vents off.`;
    case 'turn':
      return `A plot bears its crops in turn, so planters of ${item()} wait for the others. Give each plot as many of each.`;
    case 'souls':
      return have > 0
        ? `The lanterns can catch only ${share} souls a minute. Lead more remains past them.`
        : 'The lanterns have run out of souls.';
    case 'stopped':
      return 'A machine has stopped, and is counted as making nothing.';
  }
}
