import { FRIDGE } from '../../../content/jobs/fridge/fridge';
import type { FridgeWork } from '../../../sim/jobs/fridge/fridge';
import { gauge, type Hint, type JobText } from '../job';

const ON_THE_PLATE = { x: FRIDGE.shelf.x, y: FRIDGE.shelf.y + 0.4 };
const READY_BAND = { low: 0.75, high: 1 };

const ITEMS = {
  brie: {
    name: 'brie',
    advice: 'Cold brie tears toast. Drag it out onto the napkin now, and let it warm.',
  },
  steak: {
    name: 'rib eye',
    advice: 'A cold steak sears badly. Drag it out onto the counter, and give it a while.',
  },
};

function hint({ item, place }: FridgeWork): Hint {
  return place === 'counter'
    ? { text: `The ${ITEMS[item].name} warms by itself. Get on with something else.` }
    : { text: ITEMS[item].advice, stroke: [ON_THE_PLATE, FRIDGE.counter] };
}

export const fridgeText: JobText<FridgeWork> = {
  describe: () => [],
  tab: () => 'Fridge',
  hint,
  reminder: hint,
  gauges: ({ place, tempered }) =>
    place === 'counter' ? [gauge('Chill off', tempered, READY_BAND)] : [],
};
