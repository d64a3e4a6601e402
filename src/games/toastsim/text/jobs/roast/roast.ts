import { formatPercent } from '../../../../../core/format';
import { cos } from '../../../../../core/maths';
import { OVEN, ROAST, ROAST_MARKS } from '../../../content/jobs/roast/oven';
import {
  dishCentre,
  ROAST_SMELLS,
  roastStatistics,
  type RoastWork,
} from '../../../sim/jobs/roast/roast';
import { CHAR_THRESHOLD } from '../../../sim/parts/browning';
import type { Point } from '../../../sim/parts/hand';
import { byBand, gauge, valueOf, type Hint, type JobText } from '../job';
import { ROAST_REMARKS } from './remarks';

function hint(work: RoastWork): Hint {
  const { mean } = roastStatistics(work);
  const out = work.depth <= (mean < ROAST_SMELLS[1][0] ? OVEN.shutDepth : OVEN.turningDepth);
  const turned = cos(work.turnRadians) < -0.8;
  const dish = dishCentre(work);
  const say = (text: string, to: Point): Hint => ({ text, stroke: [dish, to] });
  const outside = { x: 0, y: OVEN.outY };
  if (mean >= ROAST_SMELLS[1][0]) {
    const scorched = mean > ROAST_MARKS.colour.band.high;
    const outcome = scorched
      ? { text: 'Scorched. Make the best of them.', anchor: 'retry' }
      : { text: 'Slumped and sweet.' };
    return out ? outcome : say('That is the smell. Drag them out.', outside);
  }
  if (mean >= ROAST.turnAt && !turned) {
    const halfTurn = { x: Math.PI / OVEN.radiansPerUnit, y: dish.y };
    return work.depth < OVEN.turningDepth
      ? say('Drag sideways to turn the dish, until the pale ones are at the back.', halfTurn)
      : say('The back ones are blistering first. Drag the dish out to turn it.', outside);
  }
  return out
    ? say('Drag the dish up into the oven.', { x: 0, y: OVEN.inY })
    : { text: 'Watch the skins, and use your nose.' };
}

export const roastText: JobText<RoastWork> = {
  describe: () => [{ label: 'Roast', value: 'until blistered' }],
  tab: () => 'Oven',
  hint,
  reminder: () => ({
    text: 'Turn the dish when the back ones pop. They are done when they smell sweet.',
  }),
  gauges: (work) => [gauge('Roast', roastStatistics(work).mean, ROAST_MARKS.colour.band)],
  rows: {
    roast: {
      label: 'Roast',
      advice: 'Out when it smells sweet, love, and not before.',
      reading: (row) =>
        byBand(row, [
          'still watery',
          'sweet and blistered',
          valueOf(row) > CHAR_THRESHOLD ? 'cinders' : 'scorched',
        ]),
      remarks: (row) => byBand(row, [ROAST_REMARKS.pale, ROAST_REMARKS.burnt, ROAST_REMARKS.burnt]),
    },
    turning: {
      label: 'Turning',
      advice: 'When the back ones blister, pull the dish out and turn it right round, love.',
      reading: (row, work) =>
        row.meter
          ? `varies by ${formatPercent(valueOf(row))}`
          : `${roastStatistics(work).mean > CHAR_THRESHOLD ? 'burnt' : 'raw'} does not count`,
      remarks: () => ROAST_REMARKS.uneven,
    },
  },
  words: { roast: 'The Roast' },
};
