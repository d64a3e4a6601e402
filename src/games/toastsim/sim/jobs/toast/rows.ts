import { PIECES } from '../../../content/jobs/drawer/drawer';
import { TOAST_REMARKS } from '../../../content/remarks/toast';
import { CUTS, SAW, type CutId } from '../../../content/jobs/toast/bakery';
import { CRITERIA, DRYING_ALLOWANCE } from '../../../content/jobs/toast/criteria';
import { AMOUNTS, SPREADS } from '../../../content/jobs/toast/spreads';
import { DARKNESS } from '../../../content/jobs/toast/toaster';
import { fetched } from '../drawer/drawer';
import { banded, percent, type Row } from '../../judge/row';
import type { Surroundings } from '../job';
import type { Band } from '../../parts/band';
import { statistics } from '../../parts/statistics';
import { coverageOf, meanOver, measureBrowning, purityOf } from './slice';
import type { ToastWork, Topping } from './work';

type Criterion = keyof typeof CRITERIA;

const LABELS: Record<Criterion, string> = {
  darkness: 'Darkness',
  evenness: 'Evenness',
  char: 'Char',
  spread: 'Right spread',
  amount: 'Amount',
  coverage: 'Coverage',
  damage: 'Damage',
  utensil: 'Utensil',
  warmth: 'Warmth',
  thickness: 'Thickness',
  wedge: 'Wedge',
};

const MILLIMETRES_PER_UNIT = 100;

function row(
  criterion: Criterion,
  result: Pick<Row, 'score' | 'meter'>,
  reading: string,
  remarks: readonly string[],
): Row {
  const { weight } = CRITERIA[criterion];
  return { label: LABELS[criterion], group: 'The Toast', weight, ...result, reading, remarks };
}

function place(value: number, { low, high }: Omit<Band, 'slack'>, words: string[]): string {
  return words[value < low ? 0 : value > high ? 2 : 1]!;
}

function warmthWord(warmth: number): string {
  const { low, heart } = CRITERIA.warmth.band;
  return warmth < low ? 'gone cold' : warmth < heart.low ? 'only warm' : 'hot';
}

function toastingRows({ slice, darkness, hatesChar }: ToastWork): Row[] {
  const { mean, stdev, char } = measureBrowning(slice);
  const { band } = DARKNESS[darkness];
  const patchiness = stdev / (mean + DRYING_ALLOWANCE);
  const evenness = banded(patchiness, CRITERIA.evenness.band, [0, 0.5]);
  // A cinder is the same all over, and that is no achievement.
  const cinder = char > 0.5;
  // The ticket said none, so a tick beside a figure needs explaining.
  const overlooked = hatesChar && char >= 0.005 && char <= CRITERIA.char.hated.high;
  return [
    row(
      'darkness',
      banded(mean, band, [band.low - band.slack, band.high + band.slack]),
      place(mean, band, [
        'too pale',
        place(mean, band.heart, ['a shade pale', darkness, 'a shade dark']),
        'too dark',
      ]),
      mean < band.low ? TOAST_REMARKS.pale : TOAST_REMARKS.dark,
    ),
    row(
      'evenness',
      cinder ? { score: 0, meter: null } : evenness,
      cinder ? 'burnt does not count' : `varies by ${percent(patchiness)}`,
      TOAST_REMARKS.evenness,
    ),
    row(
      'char',
      banded(char, CRITERIA.char[hatesChar ? 'hated' : 'tolerated']),
      overlooked ? `${percent(char)}, overlooked` : `${percent(char)} burnt`,
      TOAST_REMARKS.char,
    ),
  ];
}

function utensilRow(surroundings: Surroundings): Row {
  const search = fetched(surroundings, 'cutlery');
  const wanted = PIECES[search?.wanted ?? 'butter-knife'];
  const taken = search?.taken ? PIECES[search.taken] : wanted;
  const near = taken.family === wanted.family ? CRITERIA.utensil.sameFamily : 0;
  const score = taken === wanted ? 1 : near;
  return row('utensil', { score, meter: null }, taken.name, TOAST_REMARKS.utensil);
}

function spreadingRows({ slice }: ToastWork, topping: Topping, surroundings: Surroundings): Row[] {
  const purity = purityOf(slice, topping.spread);
  const amount = meanOver(slice, 'spread');
  const { band, name } = AMOUNTS[topping.amount];
  const coverage = coverageOf(slice);
  const damage = meanOver(slice, 'damage');
  return [
    row(
      'spread',
      banded(purity, CRITERIA.spread.band),
      `${percent(purity)} ${SPREADS[topping.spread].name}`,
      TOAST_REMARKS.spread,
    ),
    row(
      'amount',
      banded(amount, band),
      place(amount, band, ['too little', name, 'too much']),
      amount < band.low ? TOAST_REMARKS.sparse : TOAST_REMARKS.lavish,
    ),
    row(
      'coverage',
      banded(coverage, CRITERIA.coverage.band),
      `${percent(coverage)} covered`,
      TOAST_REMARKS.coverage,
    ),
    row(
      'damage',
      banded(damage, CRITERIA.damage.band, [0, 0.25]),
      `${percent(damage)} torn`,
      TOAST_REMARKS.damage,
    ),
    utensilRow(surroundings),
    row(
      'warmth',
      banded(slice.warmth, CRITERIA.warmth.band),
      warmthWord(slice.warmth),
      TOAST_REMARKS.warmth,
    ),
  ];
}

function sawingRows({ slice }: ToastWork, cut: CutId): Row[] {
  const { mean, variation } = statistics(slice.profile);
  return [
    row(
      'thickness',
      banded(mean, CUTS[cut].band, [0, SAW.thickest]),
      `${Math.round(mean * MILLIMETRES_PER_UNIT)} mm`,
      TOAST_REMARKS.thickness,
    ),
    row(
      'wedge',
      banded(variation, CRITERIA.wedge.band, [0, 0.6]),
      `varies by ${percent(variation)}`,
      TOAST_REMARKS.wedge,
    ),
  ].map((sawn) => ({ ...sawn, group: 'The Slice' }));
}

export function toastRows(work: ToastWork, surroundings: Surroundings): Row[] {
  return [
    ...(work.cut ? sawingRows(work, work.cut) : []),
    ...toastingRows(work),
    ...(work.topping ? spreadingRows(work, work.topping, surroundings) : []),
  ];
}
