import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { CRITERIA } from '../../../content/jobs/toast/criteria';
import { KNIFE } from '../../../content/jobs/toast/knife';
import { AMOUNTS, SPREADS, type SpreadId } from '../../../content/jobs/toast/spreads';
import type { Surroundings } from '../../../sim/jobs/job';
import { isOnBench } from '../../../sim/jobs/toast/knife';
import { bladeOf, spreadingAngles } from '../../../sim/jobs/toast/pressure';
import { toastRows, warmthBand } from '../../../sim/jobs/toast/rows';
import { coverageOf, meanOver, measureBrowning } from '../../../sim/jobs/toast/slice';
import type { ToastWork, Topping } from '../../../sim/jobs/toast/work';
import { gradeOf, markOf, worstOf } from '../../../sim/judge/verdict';
import { handlingOf, toolOf } from '../drawer/drawer';
import { gauge, type Gauge, type Hint } from '../job';
import { TOAST_ROW_TEXTS } from './rows';

/** With less than this on the blade, it is time for the pot. */
const NEARLY_EMPTY = 0.05;
/** How many times thicker than the spread the blade's film must be, to add much to it. */
const WORTH_A_STROKE = 1.15;

/** An angle within this of the red line stays in the gold for as long as a slice takes to butter. */
const ROOM_UNDER_CLIFF = 0.08;

const TO_AND_FRO = [0.5, 0.25, 0, -0.25, -0.5].map((y, leg) => ({ x: leg % 2 ? 0.55 : -0.55, y }));

const KNACKS: Partial<Record<SpreadId, string>> = {
  peanut: 'It sticks. Slow strokes, or it takes the crumb with it.',
  brie: 'It leaves the blade grudgingly. Go over it, and over it again.',
};

function spoilt(fault: string): Hint {
  return { text: `${fault} Serve it as it is.`, anchor: 'retry' };
}

const TOO_COLD: Hint = {
  text: 'Too cold to spread. Keep below the red line, and serve it torn.',
  anchor: 'retry',
};

/** What the knife's gauge already shows, in words. It is given with the help off too. */
function angleHint(
  work: DeepReadonly<ToastWork>,
  spread: SpreadId,
  surroundings: Surroundings,
): Hint | null {
  const { from, to } = spreadingAngles(work, surroundings);
  const angle = surroundings.hand?.tilt ?? 0;
  const tool = toolOf(surroundings);
  if (from > KNIFE.cliff) {
    return spread === 'brie'
      ? { text: 'The brie is still fridge cold. Give it a moment, and watch for the gold.' }
      : TOO_COLD;
  }
  if (angle > to) {
    const text =
      angle > KNIFE.cliff
        ? `Past the red line the ${tool} scrapes. Lower it to spread.`
        : `This crumb is soft, and that will crush it. Lower the ${tool} into the gold.`;
    return { text, anchor: 'tilt' };
  }
  if (spread === 'fridge-butter' && angle < Math.max(from, KNIFE.cliff - ROOM_UNDER_CLIFF)) {
    return {
      text: `The gold shrinks as the toast cools. Raise the ${tool} almost to the red line.`,
      anchor: 'tilt',
    };
  }
  return angle < from
    ? { text: `Too flat: this will tear. Raise the ${tool} into the gold.`, anchor: 'tilt' }
    : null;
}

function scrapingHint(fault: string, what: string, surroundings: Surroundings): Hint {
  return (surroundings.hand?.tilt ?? 0) > KNIFE.cliff
    ? { text: `Scrape off ${what}. Slowly, or it gouges.`, anchor: 'slice' }
    : {
        text: `${fault} Raise the ${toolOf(surroundings)} past the red line, and scrape off ${what}.`,
        anchor: 'tilt',
      };
}

/** For a slice that has its spread. It goes by the judge's own rows, so it can't disagree with him. */
function lastWord(
  work: DeepReadonly<ToastWork>,
  spread: SpreadId,
  surroundings: Surroundings,
): Hint {
  const worst = worstOf(toastRows(work, surroundings));
  const faults: Record<string, Hint> = {
    spread: spoilt(`That is not all ${SPREADS[spread].name}, and he will know.`),
    damage: spoilt('Covered, though the tears show.'),
    warmth: { text: 'Covered, and going cold. Serve it now.' },
    coverage: { text: 'That will do, though he looks in the corners.' },
    amount: { text: 'That will do, though the amount is not to the gram.' },
  };
  if (!worst || gradeOf(markOf([worst])) === 'S') {
    return { text: 'Lovely. Serve it while it is hot.' };
  }
  const fault = `Covered. He will have something to say about the ${TOAST_ROW_TEXTS[worst.id]?.label.toLowerCase()}.`;
  return faults[worst.id] ?? { text: fault };
}

/** The char, while there is too much of it and nothing is in the way of scraping it off. */
function charToScrape(
  { slice, knife, hatesChar }: DeepReadonly<ToastWork>,
  laid: number,
): Gauge | undefined {
  if (laid > 0 || knife.load > 0) {
    return undefined;
  }
  const band = CRITERIA.char[hatesChar ? 'hated' : 'tolerated'];
  const { char } = measureBrowning(slice);
  return char > band.high ? gauge('Burnt bits', char, band, band.high + band.slack) : undefined;
}

export function benchHint(
  work: DeepReadonly<ToastWork>,
  { spread, amount }: DeepReadonly<Topping>,
  surroundings: Surroundings,
): Hint {
  const [laid, coverage] = [meanOver(work.slice, 'spread'), coverageOf(work.slice)];
  const { name } = SPREADS[spread];
  const { band } = AMOUNTS[amount];
  const covered = coverage >= CRITERIA.coverage.band.low;
  if (charToScrape(work, laid)) {
    return scrapingHint('It is burnt.', 'the burnt bits', surroundings);
  }
  if (!isOnBench(spread, surroundings)) {
    return { text: `The ${name} is still in the fridge.` };
  }
  if (covered && laid >= band.low) {
    return laid > band.high
      ? scrapingHint(
          'Too much.',
          amount === 'scrape' ? 'nearly all of it' : 'a stripe or two',
          surroundings,
        )
      : lastWord(work, spread, surroundings);
  }
  const { spread: loaded, load } = work.knife;
  if (loaded && loaded !== spread && load > 0) {
    return { text: `That is ${SPREADS[loaded].name}. The ticket says ${name}.`, anchor: 'pot' };
  }
  const badAngle = angleHint(work, spread, surroundings);
  // Before the first stroke the angle comes first, or a cook learns of it only from the tear.
  if (badAngle && laid === 0) {
    return badAngle;
  }
  // An empty knife still picks up what lies thicker than it clings, and carries it to the crusts.
  const dry =
    load < NEARLY_EMPTY && (laid < band.low || (load === 0 && laid < SPREADS[spread].cling));
  // What is left on the blade stays there once the film that it makes is no thicker than the spread.
  const spent = laid < band.low && load * KNIFE.filmPerLoad < laid * WORTH_A_STROKE;
  if (dry || spent) {
    const tool = toolOf(surroundings);
    const text =
      laid === 0 ? `Press and hold in the ${name} to load the ${tool}.` : `Back for more ${name}.`;
    return { text, anchor: 'pot' };
  }
  if (laid === 0) {
    return { text: 'Now drag it to and fro across the toast.', stroke: TO_AND_FRO };
  }
  const onward: Hint = covered
    ? { text: 'Covered, but too thinly. Go over it again.', stroke: TO_AND_FRO }
    : { text: KNACKS[spread] ?? 'Work it right out to the crusts.' };
  return badAngle ?? onward;
}

/** It names no spread and no amount, since a riddle may be keeping them. */
export function benchReminder(work: DeepReadonly<ToastWork>, surroundings: Surroundings): Hint {
  const { spread, load } = work.knife;
  const cold = spread && load > 0 && spreadingAngles(work, surroundings).from > KNIFE.cliff;
  const knack =
    (spread && KNACKS[spread]) ?? 'One knifeful for thin, two for regular, three for thick.';
  return (
    (cold && angleHint(work, spread, surroundings)) || {
      text: `${knack} ${handlingOf(toolOf(surroundings), bladeOf(surroundings))}`.trim(),
    }
  );
}

export function benchGauges(
  work: DeepReadonly<ToastWork>,
  { amount }: DeepReadonly<Topping>,
  surroundings: Surroundings,
): Gauge[] {
  const laid = meanOver(work.slice, 'spread');
  return [
    charToScrape(work, laid) ?? gauge('Amount', laid, AMOUNTS[amount].band),
    gauge('Coverage', coverageOf(work.slice), CRITERIA.coverage.band),
    gauge('Warmth', work.slice.warmth, warmthBand(surroundings)),
  ];
}
