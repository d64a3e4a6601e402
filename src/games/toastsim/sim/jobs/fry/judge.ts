import { LANDING_SCORES, PAN_FOODS, PAN_MARKS } from '../../../content/jobs/fry/pan';
import { PAN_REMARKS } from '../../../content/remarks/pan';
import { banded, marked, percent, type Row } from '../../judge/row';
import { scoreBand } from '../../parts/band';
import { statistics } from '../../parts/statistics';
import { searOf, type Food } from './food';
import type { Pan } from './pan';

type Finding = Omit<Row, 'group'>;

const LANDING_WORDS = {
  dry: 'into a dry pan',
  cold: 'onto cold butter',
  melting: 'before the foam',
  foaming: 'into the foam',
  noisette: 'into brown butter',
  burnt: 'into burnt butter',
};

function searFinding(pan: Pan): Finding {
  const { sear } = PAN_FOODS[pan.food];
  const sears = pan.foods.flatMap((food) => food.sides.map(searOf));
  const scores = sears.map((value) => scoreBand(sear, value));
  const score = statistics(scores).mean;
  const shown = score === 1 ? statistics(sears).mean : sears[scores.indexOf(Math.min(...scores))]!;
  const pale = shown < sear.low;
  return {
    label: 'Sear',
    meter: banded(shown, sear).meter,
    score,
    weight: PAN_MARKS.sear.weight,
    reading: score === 1 ? 'deep brown' : pale ? 'pale' : 'scorched',
    remarks: pale ? PAN_REMARKS.pale : PAN_REMARKS.scorched,
  };
}

function sideGap({ sides }: Food): number {
  return Math.abs(searOf(sides[0]) - searOf(sides[1]));
}

function sidesFinding({ foods }: Pan): Finding {
  const gap = statistics(foods.map(sideGap)).mean;
  return {
    label: 'Both sides',
    ...marked(gap, PAN_MARKS.sides),
    reading: `${percent(gap)} apart`,
    remarks: PAN_REMARKS.lopsided,
  };
}

export function bitternessOf({ foods }: Pan): number {
  return statistics(foods.map((food) => statistics(food.bitterness).mean)).mean;
}

/** Bitterness outweighs any timing, so the butter gets one row, for whichever it was. */
function butterFinding(pan: Pan): Finding {
  const { landing, bitterness } = PAN_MARKS;
  const landings = pan.foods.map((food) => food.landedIn ?? 'dry');
  const worst = landings.reduce((a, b) => (LANDING_SCORES[b] < LANDING_SCORES[a] ? b : a));
  const score = statistics(landings.map((state) => LANDING_SCORES[state])).mean;
  const taste = banded(bitternessOf(pan), bitterness.band);
  if (taste.score < 1 || worst === 'burnt') {
    return {
      label: 'Butter',
      score: Math.min(score, taste.score),
      meter: taste.meter,
      weight: bitterness.weight,
      reading: 'burnt and bitter',
      remarks: PAN_REMARKS.bitter,
    };
  }
  const nutty = score === 1 && pan.foods.some((food) => food.nutty);
  return {
    label: 'Butter',
    score,
    meter: null,
    weight: landing.weight,
    reading: nutty ? 'nutty with noisette' : LANDING_WORDS[worst],
    remarks: PAN_REMARKS.early,
    ...(nutty && { bonus: landing.bonus }),
  };
}

function basteFinding(pan: Pan): Finding {
  const { bastes } = PAN_FOODS[pan.food];
  const spoonfuls = Math.round(statistics(pan.foods.map((food) => food.spoonfuls)).mean);
  return {
    label: 'Basting',
    score: Math.min(1, spoonfuls / bastes),
    meter: null,
    weight: PAN_MARKS.baste.weight,
    reading: `${spoonfuls} of ${bastes} spoonfuls`,
    remarks: PAN_REMARKS.unbasted,
  };
}

export function judgePan(pan: Pan, group: string): Row[] {
  const findings = [searFinding(pan), sidesFinding(pan), butterFinding(pan)];
  if (PAN_FOODS[pan.food].bastes > 0) {
    findings.push(basteFinding(pan));
  }
  return findings.map((finding) => ({ ...finding, group }));
}
