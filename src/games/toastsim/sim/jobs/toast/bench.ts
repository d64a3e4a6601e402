import { PIECES } from '../../../content/jobs/drawer/drawer';
import { CRITERIA } from '../../../content/jobs/toast/criteria';
import { KNIFE } from '../../../content/jobs/toast/knife';
import { AMOUNTS, SPREADS, type SpreadId } from '../../../content/jobs/toast/spreads';
import { DARKNESS } from '../../../content/jobs/toast/toaster';
import { fetched } from '../drawer/drawer';
import { gauge, type Gauge, type Hint, type Step, type Surroundings } from '../job';
import { isInBand } from '../../parts/band';
import { isOnBench } from './knife';
import { angleNeeded, yieldOf } from './pressure';
import { coverageOf, meanOver, measureBrowning, purityOf, totalLaid } from './slice';
import type { ToastWork, Topping } from './work';

/** With less than this on the blade, it is time for the pot. */
const NEARLY_EMPTY = 0.05;
const TO_AND_FRO = [0.5, 0.25, 0, -0.25, -0.5].map((y, leg) => ({ x: leg % 2 ? 0.55 : -0.55, y }));

/** The angle that the spread on the knife needs, or the ticket's spread while the knife is clean. */
export function neededAngle(work: ToastWork, surroundings: Pick<Surroundings, 'works'>): number {
  const spread = work.knife.spread ?? work.topping?.spread;
  return spread ? angleNeeded(yieldOf(spread, work.slice.warmth, surroundings)) : 0;
}

function spoilt(fault: string): Hint {
  return { text: `${fault} Serve it, or start again.`, anchor: 'retry' };
}

function angleHint(
  needed: number,
  angle: number,
  spread: SpreadId,
  { slice }: ToastWork,
): Hint | null {
  if (needed > KNIFE.cliff && spread === 'brie') {
    return { text: 'The brie is still fridge cold. Give it a moment, and watch for the gold.' };
  }
  if (needed > KNIFE.cliff) {
    const fault = 'Too cold: no angle will spread it now.';
    return totalLaid(slice) > 0 ? spoilt(fault) : { text: `${fault} Warm it in the toaster.` };
  }
  if (angle > KNIFE.cliff) {
    return { text: 'Past the red line the knife scrapes. Lower it to spread.', anchor: 'tilt' };
  }
  return angle < needed
    ? { text: 'Too flat: this will tear. Raise the knife into the gold.', anchor: 'tilt' }
    : null;
}

function scrapingHint(fault: string, what: string, angle: number): Hint {
  return angle > KNIFE.cliff
    ? { text: `Scrape off ${what}. Slowly, or it gouges.`, anchor: 'slice' }
    : {
        text: `${fault} Raise the knife past the red line, and scrape off ${what}.`,
        anchor: 'tilt',
      };
}

/** For a slice that has its spread. It is only called lovely if the judge might agree. */
function lastWord(
  { slice, darkness, toaster }: ToastWork,
  spread: SpreadId,
  coverage: number,
): Hint {
  if (purityOf(slice, spread) < CRITERIA.spread.band.low) {
    return spoilt(`That is not all ${SPREADS[spread].name}, and he will know.`);
  }
  if (meanOver(slice, 'damage') > CRITERIA.damage.band.high) {
    return spoilt('Covered, though the tears show.');
  }
  if (slice.warmth < CRITERIA.warmth.band.low) {
    return { text: 'Covered, and going cold. Serve it now.' };
  }
  if (!isInBand(DARKNESS[darkness].band, toaster.aroma)) {
    return { text: 'Covered. Nothing more will help it.' };
  }
  return coverage < CRITERIA.coverage.band.heart.low
    ? { text: 'That will do, though he looks in the corners.' }
    : { text: 'Lovely. Get it to him while it is hot.' };
}

/** The char, while there is too much of it and nothing is in the way of scraping it off. */
function charToScrape({ slice, knife, hatesChar }: ToastWork, laid: number): Gauge | undefined {
  if (laid > 0 || knife.load > 0) {
    return undefined;
  }
  const band = CRITERIA.char[hatesChar ? 'hated' : 'tolerated'];
  const { char } = measureBrowning(slice);
  return char > band.high ? gauge('Burnt bits', char, band, band.high + band.slack) : undefined;
}

function hint(
  work: ToastWork,
  { spread, amount }: Topping,
  { laid, coverage }: { laid: number; coverage: number },
  surroundings: Surroundings,
): Hint {
  const { name } = SPREADS[spread];
  const { band } = AMOUNTS[amount];
  const angle = surroundings.hand?.tilt ?? 0;
  const covered = coverage >= CRITERIA.coverage.band.low;
  if (charToScrape(work, laid)) {
    return scrapingHint('It is burnt.', 'the burnt bits', angle);
  }
  if (!isOnBench(spread, surroundings)) {
    return { text: `The ${name} is still in the fridge.` };
  }
  if (covered && laid >= band.low) {
    return laid > band.high
      ? scrapingHint(
          'Too much.',
          amount === 'scrape' ? 'nearly all of it' : 'a stripe or two',
          angle,
        )
      : lastWord(work, spread, coverage);
  }
  const { spread: loaded, load } = work.knife;
  if (loaded && loaded !== spread && load > 0) {
    return { text: `That is ${SPREADS[loaded].name}. The ticket says ${name}.`, anchor: 'pot' };
  }
  const badAngle = angleHint(neededAngle(work, surroundings), angle, spread, work);
  // Before the first stroke the angle comes first, or a cook learns of it only from the tear.
  if (badAngle && laid === 0) {
    return badAngle;
  }
  // An empty knife still picks up what lies thicker than it clings, and carries it to the crusts.
  const dry =
    load < NEARLY_EMPTY && (laid < band.low || (load === 0 && laid < SPREADS[spread].cling));
  if (dry) {
    const tool = PIECES[fetched(surroundings, 'cutlery')?.taken ?? 'butter-knife'].family;
    const text =
      laid === 0 ? `Press and hold in the ${name} to load the ${tool}.` : `Back for more ${name}.`;
    return { text, anchor: 'pot' };
  }
  if (laid === 0) {
    return { text: 'Now drag it to and fro across the toast.', stroke: TO_AND_FRO };
  }
  const onward: Hint = covered
    ? { text: `Covered, but too thinly. It needs more ${name}.`, anchor: 'pot' }
    : { text: 'Work it right out to the crusts.' };
  return badAngle ?? onward;
}

function lockOf({ stage }: ToastWork, surroundings: Surroundings): string | undefined {
  if (stage !== 'popped') {
    return stage === 'toasting' ? 'It is still in the toaster.' : 'Toast it first.';
  }
  const empty = fetched(surroundings, 'cutlery')?.taken === null;
  return empty ? 'You need something to spread with. Try the drawer.' : undefined;
}

export function benchStep(work: ToastWork, topping: Topping, surroundings: Surroundings): Step {
  const done = totalLaid(work.slice) > 0;
  const laid = done ? meanOver(work.slice, 'spread') : 0;
  const coverage = done ? coverageOf(work.slice) : 0;
  const step: Step = {
    station: 'bench',
    label: 'Spread',
    done,
    rough: coverage < CRITERIA.coverage.band.low || !isInBand(AMOUNTS[topping.amount].band, laid),
    locked: lockOf(work, surroundings),
    hint: { text: '' },
    tilt: { label: 'Knife angle', initial: KNIFE.startingAngle },
  };
  // The rest is only worth working out for a cook who is there to read it.
  if (surroundings.station !== 'bench') {
    return step;
  }
  return {
    ...step,
    hint: hint(work, topping, { laid, coverage }, surroundings),
    tilt: {
      label: 'Knife angle',
      initial: KNIFE.startingAngle,
      zones: {
        from: neededAngle(work, surroundings),
        to: KNIFE.cliff,
        names: ['tears', 'spreads', 'scrapes'],
      },
    },
    gauges: [
      charToScrape(work, laid) ?? gauge('Amount', laid, AMOUNTS[topping.amount].band),
      gauge('Coverage', coverage, CRITERIA.coverage.band),
      gauge('Warmth', work.slice.warmth, CRITERIA.warmth.band),
    ],
  };
}
