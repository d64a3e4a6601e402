import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { HOB, PAN_FOODS, TONGS } from '../../../content/jobs/fry/pan';
import { searOf, underside, type Food } from '../../../sim/jobs/fry/food';
import { readySear } from '../../../sim/jobs/fry/heat';
import { fatIn, isPlated, isStarted, type Pan } from '../../../sim/jobs/fry/pan';
import type { Hint } from '../job';

export const PAN_FOOD_NAMES = {
  mushrooms: { name: 'Mushrooms', piece: 'mushroom' },
  pepper: { name: 'Bell pepper', piece: 'ring' },
  steak: { name: 'Rib eye', piece: 'steak' },
};

function butterHint(pan: DeepReadonly<Pan>): Hint {
  const { count } = PAN_FOODS[pan.food];
  const { piece } = PAN_FOOD_NAMES[pan.food];
  const { x, y } = pan.foods.find(({ place }) => place === 'tray') ?? HOB.tray;
  const stroke = [{ x, y }, HOB.pan];
  const food = count > 1 ? `each ${piece}` : `the ${piece}`;
  switch (fatIn(pan)) {
    case 'dry':
      return { text: 'Drag a pat of butter into the pan.', stroke: [HOB.butter, HOB.pan] };
    case 'cold':
    case 'melting':
      return { text: 'Not yet. Let it melt, and wait for the foam.' };
    case 'foaming':
      return { text: `It’s foaming. Drag ${food} in.`, stroke };
    case 'noisette':
      return { text: `Nut brown, and about to burn. Get ${food} in now.`, stroke };
    case 'burnt':
      return { text: 'Burnt. Wipe out the pan and start the butter again.' };
  }
}

/** What to do with a piece that is in the pan, if it is time to do anything. */
function foodHint(pan: DeepReadonly<Pan>, food: DeepReadonly<Food>): Hint | null {
  if (food.place !== 'pan' || searOf(underside(food)) < readySear(pan)) {
    return null;
  }
  const { x, y } = food;
  return food.down === 0
    ? {
        text: 'Brown at the edge. To flip it, drag it straight up and hold.',
        stroke: [
          { x, y },
          { x, y: y + TONGS.flipRise * 1.5 },
        ],
      }
    : { text: 'Both sides are done. Drag it to the plate.', stroke: [{ x, y }, HOB.plate] };
}

export function panHint(pan: DeepReadonly<Pan>): Hint {
  if (isPlated(pan)) {
    return { text: 'Out of the pan, and the gas is off.' };
  }
  if (pan.knob === 0) {
    const text = `Hold the ${PAN_FOODS[pan.food].heat} on the knob until the gas lights. The pan heats slowly.`;
    return { text, anchor: 'setting' };
  }

  const urgent = pan.foods.map((food) => foodHint(pan, food)).find((hint) => hint !== null);
  if (urgent) {
    return urgent;
  }
  if (isStarted(pan) && fatIn(pan) === 'burnt') {
    return butterHint(pan);
  }
  return pan.foods.some(({ place }) => place === 'tray')
    ? butterHint(pan)
    : { text: 'Leave it be. The colour creeps up from underneath.' };
}

export function panReminder(pan: DeepReadonly<Pan>): Hint {
  if (isPlated(pan) || pan.knob === 0) {
    return panHint(pan);
  }
  return {
    text: isStarted(pan)
      ? 'Flip when the colour has climbed the edge. You know the rest.'
      : 'Butter first, and go in on the foam.',
  };
}
