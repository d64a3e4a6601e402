import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { PIECES } from '../../../content/jobs/drawer/drawer';
import { CUTS, SAW, type CutId } from '../../../content/jobs/toast/bakery';
import {
  CRITERIA,
  DRYING_ALLOWANCE,
  LEAST_TOASTED,
  SCAR_PER_SCRAPED,
} from '../../../content/jobs/toast/criteria';
import { AMOUNTS } from '../../../content/jobs/toast/spreads';
import { DARKNESS } from '../../../content/jobs/toast/toaster';
import { essential, forfeitIf, marked, under, type Finding, type Row } from '../../judge/row';
import type { Band } from '../../parts/band';
import { statistics } from '../../parts/statistics';
import { fetched } from '../drawer/drawer';
import type { Surroundings } from '../job';
import { coverageOf, meanOver, measureBrowning, purityOf } from './slice';
import { scrapedOff, type ToastWork, type Topping } from './work';

function toastingRows(work: DeepReadonly<ToastWork>): Row[] {
  const { slice, darkness, hatesChar } = work;
  const { mean, stdev, char } = measureBrowning(slice);
  const { band } = DARKNESS[darkness];
  const bread = mean < LEAST_TOASTED;
  const allowance = DRYING_ALLOWANCE * Math.max(1, slice.moisture);
  const patchiness = stdev / (mean + allowance) + SCAR_PER_SCRAPED * scrapedOff(work);
  const shade = marked(mean, { ...CRITERIA.darkness, band }, [
    band.low - band.slack,
    band.high + band.slack,
  ]);
  const burnt = { ...CRITERIA.char, band: CRITERIA.char[hatesChar ? 'hated' : 'tolerated'] };
  return under('toast', {
    darkness: essential({ ...shade, score: bread ? 0 : shade.score }),
    // A cinder is the same all over, and so is bread. Neither is an achievement.
    evenness: forfeitIf(bread || char > 0.5, marked(patchiness, CRITERIA.evenness, [0, 0.5])),
    char: marked(char, burnt),
  });
}

function utensilFinding(surroundings: Surroundings): Finding {
  const search = fetched(surroundings, 'cutlery');
  const wanted = PIECES[search?.wanted ?? 'butter-knife'];
  const taken = search?.taken ? PIECES[search.taken] : wanted;
  const { sameFamily, weight } = CRITERIA.utensil;
  return {
    score: taken === wanted ? 1 : taken.family === wanted.family ? sameFamily : 0,
    weight,
    meter: null,
  };
}

function spreadingRows(
  { slice }: DeepReadonly<ToastWork>,
  topping: DeepReadonly<Topping>,
  surroundings: Surroundings,
): Row[] {
  return under('toast', {
    spread: essential(marked(purityOf(slice, topping.spread), CRITERIA.spread)),
    amount: marked(meanOver(slice, 'spread'), { ...CRITERIA.amount, ...AMOUNTS[topping.amount] }),
    coverage: essential(marked(coverageOf(slice), CRITERIA.coverage)),
    damage: marked(meanOver(slice, 'damage'), CRITERIA.damage, [0, 0.25]),
    utensil: utensilFinding(surroundings),
  });
}

export function warmthBand({ works }: Surroundings): Band {
  const waits = works.some(({ kind }) => ['topping', 'steak', 'fry', 'salt'].includes(kind));
  return waits ? CRITERIA.sideWarmth : CRITERIA.warmth.band;
}

function sawingRows({ slice }: DeepReadonly<ToastWork>, cut: CutId): Row[] {
  const { mean, variation } = statistics(slice.profile);
  return under('slice', {
    thickness: marked(mean, { ...CRITERIA.thickness, ...CUTS[cut] }, [0, SAW.thickest]),
    wedge: marked(variation, CRITERIA.wedge, [0, 0.6]),
  });
}

export function toastRows(work: DeepReadonly<ToastWork>, surroundings: Surroundings): Row[] {
  return [
    ...(work.cut ? sawingRows(work, work.cut) : []),
    ...toastingRows(work),
    ...(work.topping ? spreadingRows(work, work.topping, surroundings) : []),
    ...under('toast', {
      warmth: marked(work.slice.warmth, { ...CRITERIA.warmth, band: warmthBand(surroundings) }),
    }),
  ];
}
