import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { formatPercent } from '../../../../../core/format';
import { PIECES } from '../../../content/jobs/drawer/drawer';
import { DONENESS, REST } from '../../../content/jobs/steak/steak';
import { fetched } from '../../../sim/jobs/drawer/drawer';
import { isPlated } from '../../../sim/jobs/fry/pan';
import { coreOf } from '../../../sim/jobs/steak/interior';
import { meatOf, signAt, type SteakWork } from '../../../sim/jobs/steak/work';
import { wobbleText } from '../chop/chop';
import { heatReading, PAN_ROW_TEXTS } from '../fry/rows';
import { millimetres, valueOf, type JobText, type TicketLine } from '../job';
import {
  carvingAdvice,
  cookingHint,
  SIGN_WORDS,
  steakGauges,
  steakReminder,
  wantedSign,
} from './hints';
import { STEAK_REMARKS } from './remarks';

/** What the judge calls a middle that reached at least so many degrees. */
const DONENESS_WORDS: readonly (readonly [celsius: number, word: string])[] = [
  [76, 'ruined'],
  [69, 'well done'],
  [63, 'medium well'],
  [57, 'medium'],
  [52.5, 'medium rare'],
  [47, 'rare'],
  [38, 'blue'],
];

export function donenessWord(celsius: number): string {
  return DONENESS_WORDS.find(([least]) => celsius >= least)?.[1] ?? 'raw';
}

/** The ticket is at its most impatient just when the steak must be left alone. */
function describe(work: DeepReadonly<SteakWork>): TicketLine[] {
  const nagging =
    isPlated(work.pan) && work.juice <= REST.nagAtJuice && work.cutting.cuts.length === 0;
  const wanted = `${DONENESS[work.doneness].name} (${SIGN_WORDS[wantedSign(work)]})`;
  return [{ label: 'Rib eye', value: nagging ? 'HE’S WAITING, love' : wanted }];
}

export const steakText: JobText<SteakWork> = {
  describe,
  tab: (_, station) => (station === 'pan' ? 'Pan' : 'Carve'),
  hint: (work, surroundings) =>
    surroundings.station === 'pan'
      ? cookingHint(work, surroundings)
      : { text: carvingAdvice(work) },
  reminder: steakReminder,
  gauges: steakGauges,
  sense: (work) =>
    meatOf(work).place === 'pan'
      ? {
          subject: 'The steak is',
          now: SIGN_WORDS[signAt(coreOf(work.interior.celsius))],
          scale: [],
          wanted: SIGN_WORDS[wantedSign(work)],
        }
      : undefined,
  rows: {
    ...PAN_ROW_TEXTS,
    doneness: {
      label: 'Doneness',
      advice: 'It goes on cooking out of the pan, and a thick one more so. Watch the juices, love.',
      reading: (row) => `${donenessWord(valueOf(row))}, ${Math.round(valueOf(row))} °C`,
      remarks: (row, { doneness }) =>
        valueOf(row) < DONENESS[doneness].celsius ? STEAK_REMARKS.under : STEAK_REMARKS.over,
    },
    start: {
      label: 'Start',
      advice: 'Let it sit out of the fridge a while first, love.',
      reading: ({ score }) => (score < 1 ? 'fridge cold' : 'chill taken off'),
      remarks: () => STEAK_REMARKS.coldStart,
    },
    juices: {
      label: 'Juices',
      advice: 'Don’t cut till it slumps, whatever I shout, love.',
      reading: (row) => (row.score < 1 ? `${formatPercent(valueOf(row))} on the board` : 'kept in'),
      remarks: () => STEAK_REMARKS.flood,
    },
    heat: {
      label: 'Heat',
      advice: 'Rested, love. Not retired.',
      reading: heatReading,
      remarks: () => STEAK_REMARKS.cooled,
    },
    grain: {
      label: 'Grain',
      advice: 'Look which way the lines run, and cut square across them, love.',
      reading: (row) => `cut at ${Math.round(valueOf(row))}° to it`,
      remarks: () => STEAK_REMARKS.alongGrain,
    },
    slices: {
      label: 'Slices',
      advice: 'Thinner, love. They’re not all his own teeth.',
      reading: (row) => `thickest ${millimetres(valueOf(row))}`,
      remarks: () => STEAK_REMARKS.slabs,
    },
    wobble: wobbleText(STEAK_REMARKS.torn),
    mustard: {
      label: 'Mustard',
      advice: 'The clue’s on the ticket, love.',
      reading(_, __, ticket) {
        const jar = fetched(ticket, 'mustard')?.taken;
        return jar ? PIECES[jar].name : 'none';
      },
      remarks: () => STEAK_REMARKS.mustard,
    },
  },
  words: {
    cook: 'The Cook',
    rest: 'The Rest',
    cut: 'The Cut',
    pairing: 'The Pairing',
    'steak-in-fridge': 'The rib eye is still in the fridge.',
    'already-cut': 'It has been cut. There is no going back.',
    'not-cooked': 'Cook it first, and move it to the plate.',
  },
};
