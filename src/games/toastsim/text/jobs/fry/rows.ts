import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { formatPercent } from '../../../../../core/format';
import { PAN_FOODS } from '../../../content/jobs/fry/pan';
import { spoonfulsOf, worstLanding } from '../../../sim/jobs/fry/judge';
import type { Pan } from '../../../sim/jobs/fry/pan';
import type { Row } from '../../../sim/judge/row';
import { byBand, byHeart, valueOf, type RowText } from '../job';
import { PAN_REMARKS } from './remarks';

const LANDING_WORDS = {
  dry: 'into a dry pan',
  cold: 'onto cold butter',
  melting: 'before the foam',
  foaming: 'into the foam',
  noisette: 'into brown butter',
  burnt: 'into burnt butter',
};

type Frying = { pan: DeepReadonly<Pan> };

export const PAN_ROW_TEXTS: Record<string, RowText<Frying>> = {
  sear: {
    label: 'Sear',
    advice: 'Wait for the colour to creep up the edge, love.',
    reading: (row) =>
      byHeart(row, ['pale', 'a shade pale', 'deep brown', 'a shade dark', 'scorched']),
    remarks: (row) => byBand(row, [PAN_REMARKS.pale, PAN_REMARKS.scorched, PAN_REMARKS.scorched]),
  },
  sides: {
    label: 'Both sides',
    advice: 'Flip it half way, love. It has two.',
    reading: (row) => (row.meter ? `${formatPercent(valueOf(row))} apart` : 'equally wrong'),
    remarks: () => PAN_REMARKS.lopsided,
  },
  butter: {
    label: 'Butter',
    advice: 'In with it while the butter foams, love.',
    reading: ({ meter, bonus }, { pan }) =>
      meter ? 'burnt and bitter' : bonus ? 'nutty with noisette' : LANDING_WORDS[worstLanding(pan)],
    remarks: ({ meter }) => (meter ? PAN_REMARKS.bitter : PAN_REMARKS.early),
  },
  basting: {
    label: 'Basting',
    advice: 'Three spoonfuls over the top, once it’s flipped, love.',
    reading: (_, { pan }) => `${spoonfulsOf(pan)} of ${PAN_FOODS[pan.food].bastes} spoonfuls`,
    remarks: () => PAN_REMARKS.unbasted,
  },
};

export function heatReading({ score, meter }: Row): string {
  if (score === 1) {
    return 'still hot';
  }
  return score > 0.4 ? 'cooling' : meter?.value === 0 ? 'never hot' : 'cold';
}
