import { GRATER } from '../../../content/jobs/cheese/grater';
import { ENOUGH_GRAMS, safeSpeed, type CheeseWork } from '../../../sim/jobs/cheese/cheese';
import { gauge, valueOf, type Hint, type JobText } from '../job';
import { CHEESE_REMARKS } from './remarks';

function hint(work: CheeseWork): Hint {
  if (work.winceSeconds > 0) {
    return { text: 'That was a knuckle. The shorter the stub, the slower the stroke.' };
  }
  if (work.grams >= ENOUGH_GRAMS || work.stub === 0) {
    return { text: 'Enough. Stop while you have fingers.' };
  }
  const text =
    work.speed > safeSpeed(work)
      ? 'The stub is rocking. Slow down!'
      : 'Hold, and drag the cheese down the teeth in long strokes.';
  return { text, stroke: [GRATER.face.top, GRATER.face.bottom].map((y) => ({ x: 0, y })) };
}

const CENTIMETRES_PER_UNIT = 10;

export const cheeseText: JobText<CheeseWork> = {
  describe: () => [{ label: 'Cheddar', value: `${ENOUGH_GRAMS} g, grated` }],
  tab: () => 'Grater',
  hint,
  reminder: () => ({
    text: 'Long strokes, down to a stub as thin as a finger. Slow down when it rocks.',
  }),
  gauges: (work) => [
    gauge('Grated', work.grams, { low: ENOUGH_GRAMS, high: GRATER.blockGrams }, GRATER.blockGrams),
    gauge('Speed', work.speed, { low: 0, high: safeSpeed(work) }, GRATER.safeSpeed.whole + 1),
  ],
  rows: {
    cheddar: {
      label: 'Cheddar',
      advice: 'Right down to the stub, love. Slowly.',
      reading: (row) => `${Math.round(valueOf(row))} g`,
      remarks: () => CHEESE_REMARKS.amount,
    },
    shreds: {
      label: 'Shreds',
      advice: 'Top of the grater to the bottom, every time, love.',
      reading: (row) => `${Math.round(valueOf(row) * CENTIMETRES_PER_UNIT)} cm strokes`,
      remarks: () => CHEESE_REMARKS.shreds,
    },
    knuckles: {
      label: 'Knuckles',
      advice: 'When the stub starts rocking, that’s your warning, love.',
      reading: (_, { knuckles }) => (knuckles === 0 ? 'all present' : `${knuckles} grated`),
      remarks: () => CHEESE_REMARKS.knuckle,
    },
  },
  words: { cheese: 'The Cheese' },
};
