import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { formatCount } from '../../../../../core/format';
import {
  CAPER,
  GARNISHES,
  PINCH,
  type GarnishId,
  type SaltTiming,
} from '../../../content/jobs/salt/salt';
import { flakesOf, seasoningOf } from '../../../sim/jobs/salt/judge';
import {
  garnishOf,
  landedAt,
  massOf,
  type Pinch,
  type SaltWork,
} from '../../../sim/jobs/salt/work';
import type { Row } from '../../../sim/judge/row';
import { byBand, gauge, valueOf, type Hint, type JobText, type RowText } from '../job';
import { GARNISH_REMARKS, SALT_REMARKS } from './remarks';

function hint(work: DeepReadonly<SaltWork>, when: SaltTiming): Hint {
  const left = PINCH.perDose - landedAt(work, when).length;
  const right = when === 'cooking' ? 'table' : 'flake';
  if (left <= 0) {
    return { text: left === 0 ? 'Three. Step away from the salt.' : 'It doesn’t come off.' };
  }
  if (work.chosen === right) {
    return { text: `Tap over the food for a pinch. ${left} more.`, anchor: 'food' };
  }
  const text =
    when === 'cooking'
      ? 'Table salt for cooking: tap the cellar.'
      : 'Flakes to finish: tap the little dish.';
  return { text, anchor: right };
}

const GARNISH_TEXT = {
  capers: {
    label: 'Capers',
    wanted: 'seven to nine',
    fetch: 'Capers: tap the jar.',
    how: 'Tap over the food. Each spoonful brings one to three: count to seven.',
  },
  wasabi: {
    label: 'Wasabi',
    wanted: 'the size of a pea',
    fetch: 'Wasabi: tap the tube.',
    how: 'Hold over the food to squeeze, until it is as big as the pea.',
  },
};

function garnishHint(work: DeepReadonly<SaltWork>, garnish: GarnishId): Hint {
  const [low, high] = GARNISHES[garnish].dose.band;
  const mass = massOf(garnishOf(work));
  if (mass >= low) {
    return { text: mass > high ? 'It doesn’t come off.' : 'That is enough.' };
  }
  const { fetch, how } = GARNISH_TEXT[garnish];
  return work.chosen === garnish ? { text: how, anchor: 'food' } : { text: fetch, anchor: garnish };
}

function isRuined({ meter }: Row): boolean {
  return meter !== null && meter.value > meter.max;
}

function doseText(
  label: string,
  advice: string,
  pinchesOf: (work: DeepReadonly<SaltWork>) => Pinch[],
): RowText<DeepReadonly<SaltWork>> {
  return {
    label,
    advice,
    reading(row, work) {
      const { length } = pinchesOf(work);
      return isRuined(row)
        ? 'the Dead Sea Incident'
        : length === 0
          ? 'none'
          : formatCount(length, 'pinch', 'pinches');
    },
    remarks: (row) =>
      byBand(row, [
        SALT_REMARKS.bland,
        SALT_REMARKS.bland,
        isRuined(row) ? SALT_REMARKS.ruined : SALT_REMARKS.salty,
      ]),
  };
}

function drownsFlakes(work: DeepReadonly<SaltWork>): boolean {
  return seasoningOf(work).some(({ salt }) => salt === 'flake');
}

function timingReading({ score }: Row, work: DeepReadonly<SaltWork>): string {
  if (drownsFlakes(work)) {
    return 'the Drowning of the Flakes';
  }
  const late = seasoningOf(work).some(({ when }) => when === 'pass');
  return late ? 'table salt at the pass' : score < 1 ? 'just in time' : 'well judged';
}

export const saltText: JobText<SaltWork> = {
  describe: ({ seasoned, flakes, garnish }) => [
    ...(seasoned ? [{ label: 'Salt', value: 'three pinches' }] : []),
    garnish
      ? { label: GARNISH_TEXT[garnish].label, value: GARNISH_TEXT[garnish].wanted }
      : { label: 'Flakes', value: flakes ? 'at the pass' : 'if you like' },
  ],
  tab: (_, station) => (station === 'pass' ? 'The pass' : 'Season'),
  hint: (work, { station }) =>
    station === 'pass' && work.garnish
      ? garnishHint(work, work.garnish)
      : hint(work, station === 'pass' ? 'pass' : 'cooking'),
  reminder({ garnish }, { station }) {
    const finish = garnish
      ? `${GARNISH_TEXT[garnish].fetch} ${GARNISH_TEXT[garnish].how}`
      : 'Flakes to finish. Three pinches.';
    return { text: station === 'pass' ? finish : 'Table salt for cooking. Three pinches.' };
  },
  gauges(work, { station }) {
    if (station !== 'pass' || !work.garnish) {
      return [];
    }
    const {
      band: [low, high],
      ruin,
    } = GARNISHES[work.garnish].dose;
    return [
      gauge(
        GARNISH_TEXT[work.garnish].label,
        massOf(garnishOf(work)) + work.squeezed,
        { low, high },
        ruin,
      ),
    ];
  },
  rows: {
    salt: doseText('Salt', 'Three pinches. It’s always three, love.', (work) =>
      seasoningOf(work).length > 0 ? seasoningOf(work) : flakesOf(work),
    ),
    flakes: doseText('Flakes', 'Three pinches of flakes, at the very end, love.', flakesOf),
    timing: {
      label: 'Timing',
      advice: 'Table salt early, flakes last, love.',
      reading: timingReading,
      remarks: (_, work) => (drownsFlakes(work) ? SALT_REMARKS.flakesInPan : SALT_REMARKS.late),
    },
    capers: {
      label: 'Capers',
      advice: 'Count them as they land, and stop at seven, love.',
      reading: (row) =>
        isRuined(row)
          ? 'the Great Pickling'
          : formatCount(Math.round(valueOf(row) / CAPER.mass), 'caper'),
      remarks: (row) => GARNISH_REMARKS.capers[byBand(row, ['few', 'few', 'many'] as const)],
    },
    wasabi: {
      label: 'Wasabi',
      advice: 'Short squeezes, love. You can always add a bit.',
      reading: (row) =>
        isRuined(row) ? 'the Green Flash' : byBand(row, ['a lentil', 'a pea', 'a marble']),
      remarks: (row) => GARNISH_REMARKS.wasabi[byBand(row, ['few', 'few', 'many'] as const)],
    },
  },
  words: {
    season: 'The Season',
    'already-cooked': 'It is cooked. Any more salt goes on at the pass.',
    'not-finished': 'The pass is for the finished plate.',
  },
};
