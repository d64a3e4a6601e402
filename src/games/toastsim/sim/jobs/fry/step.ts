import { reject, type Rejection } from '../../../../../core/simulation';
import { HOB, PAN_FOODS, TONGS } from '../../../content/jobs/fry/pan';
import type { Context, Deed, Hint, Step } from '../job';
import { searOf, underside, type Food } from './food';
import { readySear } from './heat';
import { fatIn, isPlated, isStarted, type Pan } from './pan';

const WIPE = { id: 'wipe', label: 'Wipe out the pan' };
/** The daily order and Endless are open to a cook who has had no lessons. */
const COACH = { id: 'coach', label: 'Show me how' };

function butterHint(pan: Pan): Hint {
  const { piece, count } = PAN_FOODS[pan.food];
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
function foodHint(pan: Pan, food: Food): Hint | null {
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

export function panHint(pan: Pan): Hint {
  if (isPlated(pan)) {
    return { text: 'Out of the pan, and the gas is off.' };
  }
  if (pan.knob === 0) {
    const text = `Hold the ${PAN_FOODS[pan.food].heat} on the knob until the gas lights. The pan heats slowly.`;
    return { text, anchor: 'setting' };
  }
  if (!pan.coached) {
    return isStarted(pan)
      ? { text: 'Flip when the edge is brown. You know the rest.' }
      : { text: 'Butter first, and go in on the foam.' };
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

/** One at a time, since there is room for no more beside the knob. */
function actionsAt(pan: Pan): Step['actions'] {
  if (isPlated(pan)) {
    return [];
  }
  if (fatIn(pan) === 'burnt') {
    return [WIPE];
  }
  return pan.coached ? [] : [COACH];
}

export function panStep(pan: Pan): Step {
  return {
    station: 'pan',
    label: pan.food === 'steak' ? 'Pan' : PAN_FOODS[pan.food].name,
    done: isPlated(pan),
    busy: !isPlated(pan) && (pan.butter !== null || isStarted(pan)),
    hint: panHint(pan),
    actions: actionsAt(pan),
  };
}

export function actOnPan(pan: Pan, action: string, { cue, station }: Context): Rejection | Deed {
  if (action === COACH.id) {
    return () => (pan.coached = true);
  }
  if (action !== WIPE.id || station !== 'pan' || !pan.butter) {
    return reject('There is nothing here to wipe out.');
  }
  return () => {
    pan.butter = null;
    cue({ name: 'pan-wiped' });
  };
}
