import type { FryWork } from '../../../sim/jobs/fry/fry';
import type { JobText } from '../job';
import { PAN_FOOD_NAMES, panHint, panReminder } from './hints';
import { PAN_REMARKS } from './remarks';
import { heatReading, PAN_ROW_TEXTS } from './rows';

export const fryText: JobText<FryWork> = {
  describe: ({ pan }) => [{ label: PAN_FOOD_NAMES[pan.food].name, value: 'browned' }],
  tab: ({ pan }) => PAN_FOOD_NAMES[pan.food].name,
  hint: ({ pan }) => panHint(pan),
  reminder: ({ pan }) => panReminder(pan),
  rows: {
    ...PAN_ROW_TEXTS,
    heat: {
      label: 'Heat',
      advice: 'Out of the pan and out of the door, love.',
      reading: heatReading,
      remarks: () => PAN_REMARKS.cold,
    },
  },
  words: {
    mushrooms: 'The Mushrooms',
    pepper: 'The Bell pepper',
    wipe: 'Wipe out the pan',
    'nothing-to-wipe': 'There is nothing here to wipe out.',
    'pan-taken': 'There is one pan, and another order is in it.',
  },
};
