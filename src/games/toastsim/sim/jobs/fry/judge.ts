import type { DeepReadonly } from '../../../../../core/deep-readonly';
import {
  LANDING_SCORES,
  PAN_FOODS,
  PAN_MARKS,
  type ButterState,
} from '../../../content/jobs/fry/pan';
import { LEAST_TOASTED } from '../../../content/jobs/toast/criteria';
import {
  banded,
  essential,
  forfeitIf,
  marked,
  under,
  type Finding,
  type Row,
} from '../../judge/row';
import { scoreBand } from '../../parts/band';
import { CHAR_THRESHOLD } from '../../parts/browning';
import { statistics } from '../../parts/statistics';
import { searOf, type Food } from './food';
import type { Pan } from './pan';

export const PAN_ROWS = ['sear', 'sides', 'butter', 'basting'];

function searFinding(pan: DeepReadonly<Pan>): Finding {
  const { sear } = PAN_FOODS[pan.food];
  const sears = pan.foods.flatMap((food) => food.sides.map(searOf));
  const scores = sears.map((value) => scoreBand(sear, value));
  const score = statistics(scores).mean;
  const shown = score === 1 ? statistics(sears).mean : sears[scores.indexOf(Math.min(...scores))]!;
  return essential({ meter: banded(shown, sear).meter, score, weight: PAN_MARKS.sear.weight });
}

function sideGap({ sides }: DeepReadonly<Food>): number {
  return Math.abs(searOf(sides[0]) - searOf(sides[1]));
}

/** Two raw sides match, and so do two burnt ones. */
function sidesFinding({ foods }: DeepReadonly<Pan>): Finding {
  const sears = foods.flatMap(({ sides }) => sides.map(searOf));
  const alike = Math.max(...sears) < LEAST_TOASTED || Math.min(...sears) > CHAR_THRESHOLD;
  return forfeitIf(alike, marked(statistics(foods.map(sideGap)).mean, PAN_MARKS.sides));
}

export function bitternessOf({ foods }: DeepReadonly<Pan>): number {
  return statistics(foods.map((food) => statistics(food.bitterness).mean)).mean;
}

export function worstLanding({ foods }: DeepReadonly<Pan>): ButterState | 'dry' {
  return foods
    .map((food) => food.landedIn ?? 'dry')
    .reduce((a, b) => (LANDING_SCORES[b] < LANDING_SCORES[a] ? b : a));
}

/** Bitterness outweighs any timing, so the butter gets one row, which has a meter only if it is bitter. */
function butterFinding(pan: DeepReadonly<Pan>): Finding {
  const { landing, bitterness } = PAN_MARKS;
  const score = statistics(pan.foods.map((food) => LANDING_SCORES[food.landedIn ?? 'dry'])).mean;
  const taste = marked(bitternessOf(pan), bitterness);
  if (taste.score < 1 || worstLanding(pan) === 'burnt') {
    return { ...taste, score: Math.min(score, taste.score) };
  }
  const nutty = score === 1 && pan.foods.some((food) => food.nutty);
  return { score, meter: null, weight: landing.weight, ...(nutty && { bonus: landing.bonus }) };
}

export function spoonfulsOf({ foods }: DeepReadonly<Pan>): number {
  return Math.round(statistics(foods.map((food) => food.spoonfuls)).mean);
}

export function judgePan(pan: DeepReadonly<Pan>, group: string): Row[] {
  const { bastes } = PAN_FOODS[pan.food];
  return under(group, {
    sear: searFinding(pan),
    sides: sidesFinding(pan),
    butter: butterFinding(pan),
    basting: bastes > 0 && {
      score: Math.min(1, spoonfulsOf(pan) / bastes),
      meter: null,
      ...PAN_MARKS.baste,
    },
  });
}
