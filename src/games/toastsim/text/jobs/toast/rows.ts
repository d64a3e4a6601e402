import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { formatPercent } from '../../../../../core/format';
import { PIECES } from '../../../content/jobs/drawer/drawer';
import { CRITERIA, LEAST_TOASTED } from '../../../content/jobs/toast/criteria';
import { AMOUNTS, SPREADS } from '../../../content/jobs/toast/spreads';
import { fetched } from '../../../sim/jobs/drawer/drawer';
import { meanOver } from '../../../sim/jobs/toast/slice';
import type { ToastWork } from '../../../sim/jobs/toast/work';
import type { Row } from '../../../sim/judge/row';
import { byBand, byHeart, millimetres, valueOf, type RowText } from '../job';
import { TOAST_REMARKS } from './remarks';

function evennessReading(row: Row, { toaster }: DeepReadonly<ToastWork>): string {
  const vacuous = toaster.aroma < LEAST_TOASTED ? 'bread does not count' : 'burnt does not count';
  return row.meter ? `varies by ${formatPercent(valueOf(row))}` : vacuous;
}

/** The ticket said none, so a tick beside a figure needs explaining. */
function charReading(row: Row, { hatesChar }: DeepReadonly<ToastWork>): string {
  const overlooked =
    hatesChar && row.score === 1 && formatPercent(valueOf(row)) !== formatPercent(0);
  return `${formatPercent(valueOf(row))}${overlooked ? ', overlooked' : ' burnt'}`;
}

/** So torn that tearing, and not a careless stroke, is why it is bare. */
function isShredded({ slice }: DeepReadonly<ToastWork>): boolean {
  return meanOver(slice, 'damage') > CRITERIA.damage.band.slack;
}

function tearingAdvice({ topping }: DeepReadonly<ToastWork>): string {
  return topping?.spread === 'fridge-butter'
    ? 'Have the knife out before the pop, love, and keep it in the gold.'
    : 'Keep the knife in the gold, and never hurry peanut butter or a scrape, love.';
}

export const TOAST_ROW_TEXTS: Record<string, RowText<DeepReadonly<ToastWork>>> = {
  darkness: {
    label: 'Darkness',
    advice: 'The smell gets you close, love. Then match the chart by the toaster.',
    reading: (row, { darkness }) =>
      byHeart(row, ['too pale', 'a shade pale', darkness, 'a shade dark', 'too dark']),
    remarks: (row) => byBand(row, [TOAST_REMARKS.pale, TOAST_REMARKS.dark, TOAST_REMARKS.dark]),
  },
  evenness: {
    label: 'Evenness',
    advice: 'Gentle heat is even heat. And scraping always shows, love.',
    reading: evennessReading,
    remarks: () => TOAST_REMARKS.evenness,
  },
  char: {
    label: 'Char',
    advice: 'Turn the dial down, or scrape it past the red line before you spread, love.',
    reading: charReading,
    remarks: () => TOAST_REMARKS.char,
  },
  spread: {
    label: 'Right spread',
    advice: 'One jar, love. The one on the ticket.',
    reading: (row, { topping }) =>
      `${formatPercent(valueOf(row))} ${topping && SPREADS[topping.spread].name}`,
    remarks: () => TOAST_REMARKS.spread,
  },
  amount: {
    label: 'Amount',
    advice: 'One knifeful thin, two regular, three thick. Too much scrapes off, love.',
    reading: (row, { topping }) =>
      byHeart(row, [
        'too little',
        'a little mean',
        AMOUNTS[topping?.amount ?? 'regular'].name,
        'a little lavish',
        'too much',
      ]),
    remarks: (row) =>
      byBand(row, [TOAST_REMARKS.sparse, TOAST_REMARKS.lavish, TOAST_REMARKS.lavish]),
  },
  coverage: {
    label: 'Coverage',
    advice: (work) =>
      isShredded(work)
        ? tearingAdvice(work)
        : 'Corners too. Start and finish each stroke off the edge, love.',
    reading: (row) => `${formatPercent(valueOf(row))} covered`,
    remarks: () => TOAST_REMARKS.coverage,
  },
  damage: {
    label: 'Damage',
    advice: tearingAdvice,
    reading: (row) => `${formatPercent(valueOf(row))} torn`,
    remarks: () => TOAST_REMARKS.damage,
  },
  utensil: {
    label: 'Utensil',
    advice: 'I drew it on the napkin for you, love. Swap it if it doesn’t match.',
    reading: (_, __, ticket) => PIECES[fetched(ticket, 'cutlery')?.taken ?? 'butter-knife'].name,
    remarks: () => TOAST_REMARKS.utensil,
  },
  warmth: {
    label: 'Warmth',
    advice: 'He likes it hot, love. Spread briskly, and do the rest while it toasts.',
    reading: (row) => byBand(row, ['gone cold', row.score < 1 ? 'only warm' : 'hot', 'hot']),
    remarks: () => TOAST_REMARKS.warmth,
  },
  thickness: {
    label: 'Thickness',
    advice: 'Start on the dotted line, love. I drew it specially.',
    reading: (row) => millimetres(valueOf(row)),
    remarks: () => TOAST_REMARKS.thickness,
  },
  wedge: {
    label: 'Wedge',
    advice: 'Straight up and down, and don’t wander, love.',
    reading: (row) => `varies by ${formatPercent(valueOf(row))}`,
    remarks: () => TOAST_REMARKS.wedge,
  },
};
