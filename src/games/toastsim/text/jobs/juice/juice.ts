import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { formatCount, formatPercent } from '../../../../../core/format';
import { cos, sin, TAU } from '../../../../../core/maths';
import { JUICE_CRITERIA, JUICER } from '../../../content/jobs/juice/juicer';
import { fullness, isFinished, type JuiceWork } from '../../../sim/jobs/juice/juice';
import { gauge, valueOf, type Hint, type JobText, type TiltZones } from '../job';
import { JUICE_REMARKS } from './remarks';

const CIRCLING = Array.from({ length: 23 }, (_, step) => ({
  x: JUICER.halfRadius * cos((step * TAU) / 24),
  y: JUICER.halfRadius * sin((step * TAU) / 24),
}));

function isRunningDry(work: DeepReadonly<JuiceWork>): boolean {
  return fullness(work) < JUICER.stubbornPulp;
}

/** The gold is always where the press should be now. */
function pressZones(work: DeepReadonly<JuiceWork>): TiltZones {
  return isRunningDry(work)
    ? { from: JUICER.fullPress, to: JUICER.pipPress, names: ['too light', 'firm', 'pips'] }
    : { ...JUICER.gentlePress, names: ['too light', 'gentle', 'too hard'] };
}

function hint(work: DeepReadonly<JuiceWork>, press: number): Hint {
  if (isFinished(work)) {
    return { text: 'That is all the orange there is.' };
  }
  if (press > JUICER.pipPress) {
    return { text: 'That hard, the pips jump the strainer. Ease off.', anchor: 'tilt' };
  }
  if (isRunningDry(work) && press < JUICER.fullPress) {
    return { text: 'It is running dry. Press harder, into the gold.', anchor: 'tilt' };
  }
  return {
    text: 'Hold the orange and drag in circles. Gently while it is full.',
    stroke: CIRCLING,
  };
}

export const juiceText: JobText<JuiceWork> = {
  describe: ({ halves }) => [
    { label: 'Juice', value: `${formatCount(halves, 'half', 'halves')}, no pips` },
  ],
  tab: () => 'Juicer',
  hint: (work, { hand }) => hint(work, hand?.tilt ?? 0),
  reminder: (work) => ({
    text: isFinished(work)
      ? 'That is all the orange there is.'
      : 'Circles. Gently while it is plump, and firmly once the peel sinks.',
  }),
  gauges: ({ juice }) => [gauge('Glass', juice, JUICE_CRITERIA.yield.band)],
  slider: (work, _, help) => ({
    label: 'Press',
    zones: help
      ? pressZones(work)
      : {
          from: JUICER.gentlePress.from,
          to: JUICER.pipPress,
          names: ['too light', 'pressing', 'pips'],
        },
  }),
  rows: {
    yield: {
      label: 'Yield',
      advice: 'Lean on it once it runs dry, and go all the way round, love.',
      reading: (row) => `${formatPercent(valueOf(row))} of the fruit`,
      remarks: () => JUICE_REMARKS.yield,
    },
    pips: {
      label: 'Pips',
      advice: 'Stay under the red line and the strainer gets them, love.',
      reading: (_, { juice, pipsInGlass }) =>
        juice === 0 ? 'nothing in the glass' : `${pipsInGlass || 'none'} in the glass`,
      remarks: () => JUICE_REMARKS.pips,
    },
  },
  words: {
    juice: 'The Juice',
    discard: 'Bin this half',
    'nothing-to-bin': 'There is nothing on the reamer to bin.',
  },
};
