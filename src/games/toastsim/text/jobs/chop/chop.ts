import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { formatPercent } from '../../../../../core/format';
import { BOARD, VEGETABLES } from '../../../content/jobs/chop/cutting';
import { isCoarse, wantsCutting, type ChopWork } from '../../../sim/jobs/chop/chop';
import { isTorn, type Cutting } from '../../../sim/jobs/chop/cutting';
import { byBand, valueOf, type Hint, type JobText, type RowText } from '../job';
import { DICE_REMARKS } from './remarks';

function hint(work: DeepReadonly<ChopWork>): Hint {
  const cuts = work.cutting.cuts.length;
  if (!wantsCutting(work)) {
    return { text: 'That is dice. Much more and it is mush.' };
  }
  if (work.sting > BOARD.blinded) {
    return { text: 'Can’t see for tears? Hold the tea towel.', anchor: 'towel' };
  }
  const { halfWidth } = VEGETABLES[work.item].outline;
  const notch = halfWidth * (1 - 2 / (BOARD.cutsEachWay + 1));
  const ends = [halfWidth + BOARD.notchGap, -halfWidth - BOARD.notchGap];
  if (cuts === 0) {
    const text = 'Drag straight down through it, from notch to notch.';
    return { text, stroke: ends.map((y) => ({ x: -notch, y })) };
  }
  if (cuts === BOARD.cutsEachWay) {
    return {
      text: 'Now across, from side to side.',
      stroke: ends.map((x) => ({ x: -x, y: notch })),
    };
  }
  return { text: 'One steady stroke for each pair of notches.' };
}

const NAMES = { onion: 'Onion', tomato: 'Tomato' };

export function wobbleText(
  remarks: readonly string[],
): RowText<{ cutting: DeepReadonly<Cutting> }> {
  return {
    label: 'Wobble',
    advice: 'One straight, sure stroke, love. Don’t steer.',
    reading({ score }, { cutting: { cuts } }) {
      const torn = cuts.filter(isTorn).length;
      return torn > 0 ? `${torn} of ${cuts.length} torn` : score < 1 ? 'shaky' : 'clean';
    },
    remarks: () => remarks,
  };
}

export const chopText: JobText<ChopWork> = {
  describe: ({ item }) => [{ label: NAMES[item], value: 'evenly diced' }],
  tab: ({ item }) => NAMES[item],
  hint,
  reminder: () => ({ text: 'Four straight cuts each way, evenly spaced.' }),
  rows: {
    size: {
      label: 'Size',
      advice: 'Four cuts each way, love. Follow the notches.',
      reading: (row, { item }) => `${item} ${byBand(row, ['minced', 'diced', 'in chunks'])}`,
      remarks: (_, work) => (isCoarse(work) ? DICE_REMARKS.coarse : DICE_REMARKS.minced),
    },
    regularity: {
      label: 'Regularity',
      advice: 'Space the cuts evenly, and go right through, love.',
      reading: (row) => `sizes vary by ${formatPercent(valueOf(row))}`,
      remarks: () => DICE_REMARKS.uneven,
    },
    wobble: wobbleText(DICE_REMARKS.wobble),
  },
  words: {
    'knife-work': 'The Knife Work',
    'not-roasted': 'Roast the tomatoes first, and take them out.',
  },
};
