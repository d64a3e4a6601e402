import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { hypot, lerp } from '../../../../../core/maths';
import type { Blade } from '../../../content/jobs/drawer/drawer';
import { BREADS } from '../../../content/jobs/toast/breads';
import { BENCH, KNIFE, SCRAPE } from '../../../content/jobs/toast/knife';
import { SPREADS, type SpreadId } from '../../../content/jobs/toast/spreads';
import { TICK_SECONDS } from '../../parts/clock';
import {
  distance,
  dragging,
  handSpeed,
  justPressed,
  type Hand,
  type Point,
} from '../../parts/hand';
import { chilled } from '../fridge/fridge';
import type { Context, Surroundings } from '../job';
import { scrapeStride, spreadStride, tearStride, type Contact } from './blade';
import { bladeOf, pressureAt, yieldOf } from './pressure';
import type { Knife, ToastWork } from './work';

/** The length of stroke over which the blade swings round to a new heading. */
const TURNING_LENGTH = 0.06;
/** Less than this on the blade is only a smear, and can't tear anything. */
const SMEAR = 0.01;
/** Scrapings are summed over cells. Less than this is not worth a crumb. */
const NOTICEABLE = 2;

export function potsOf({ topping }: DeepReadonly<ToastWork>): (Point & { spread: SpreadId })[] {
  const pots = topping?.pots ?? [];
  return pots.map((spread, index) => ({ spread, ...BENCH.pots[pots.length - 1]![index]! }));
}

/** Brie is not on the bench until someone has fetched it. */
export function isOnBench(spread: SpreadId, surroundings: Pick<Surroundings, 'works'>): boolean {
  return spread !== 'brie' || (chilled(surroundings, 'brie')?.place ?? 'counter') === 'counter';
}

function potUnder(work: ToastWork, hand: Hand, context: Context): SpreadId | undefined {
  const [pot] = potsOf(work).sort((a, b) => distance(hand, a) - distance(hand, b));
  const within = pot && distance(hand, pot) < BENCH.potRadius && isOnBench(pot.spread, context);
  return within ? pot.spread : undefined;
}

function scoop(knife: Knife, spread: SpreadId, hand: Hand, context: Context): void {
  const { cue } = context;
  const capacity = KNIFE.capacity * bladeOf(context).load;
  const held = knife.spread === spread ? knife.load : 0;
  const dragged = dragging(hand) ? distance(hand.last, hand) : 0;
  const gained = KNIFE.scoopPerSecond * TICK_SECONDS + KNIFE.scoopPerUnit * dragged;
  knife.spread = spread;
  knife.load = Math.min(capacity, held + gained);
  knife.doing = 'scooping';
  if (held < capacity && knife.load === capacity) {
    cue({ name: 'loaded' });
  }
}

/** The blade is the same both ways, so a stroke that doubles back does not spin it round. */
function steer({ heading }: Knife, hand: Hand, length: number): void {
  const [x, y] = [(hand.x - hand.last.x) / length, (hand.y - hand.last.y) / length];
  const sense = heading.x * x + heading.y * y < 0 ? -1 : 1;
  const share = Math.min(1, length / TURNING_LENGTH);
  const turned = { x: lerp(heading.x * sense, x, share), y: lerp(heading.y * sense, y, share) };
  const size = hypot(turned.x, turned.y) || 1;
  heading.x = turned.x / size;
  heading.y = turned.y / size;
}

function contactsOf(hand: Hand, length: number, { width, bite }: Blade): Contact[] {
  const strides = Math.ceil(length / KNIFE.strideLength);
  return Array.from({ length: strides }, (_, stride) => ({
    x: lerp(hand.last.x, hand.x, (stride + 1) / strides),
    y: lerp(hand.last.y, hand.y, (stride + 1) / strides),
    angle: hand.tilt,
    width,
    bite,
    effort: length / strides / KNIFE.strideLength,
  }));
}

function scrape(
  { slice, knife }: ToastWork,
  contacts: Contact[],
  hand: Hand,
  cue: Context['cue'],
): void {
  const scrapings = { spread: 0, char: 0, crumb: 0 };
  for (const contact of contacts) {
    scrapeStride(slice, knife, contact, handSpeed(hand) > SCRAPE.gougeSpeed, scrapings);
  }
  for (const [what, amount] of Object.entries(scrapings)) {
    if (amount > NOTICEABLE) {
      knife.doing = what === 'crumb' ? 'gouging' : 'scraping';
      cue({ name: `scraped:${what}`, amount, x: hand.x, y: hand.y });
    }
  }
}

/** Above 0, the stroke tears: too little pressure, too much for a soft crumb, or too fast for a sticky spread. */
function strainOf({ knife: { spread }, slice }: ToastWork, hand: Hand, context: Context): number {
  if (!spread) {
    return 0;
  }
  const spare =
    pressureAt(hand.tilt) * bladeOf(context).bite - yieldOf(spread, slice.warmth, context);
  const haste = handSpeed(hand) / (SPREADS[spread].fastest ?? Infinity) - 1;
  return Math.max(
    -spare,
    spare - (BREADS[slice.bread].crushMargin ?? Infinity),
    haste * KNIFE.strainPerHaste,
  );
}

function stroke(work: ToastWork, hand: Hand, context: Context): void {
  const { slice, knife } = work;
  const length = distance(hand.last, hand);
  steer(knife, hand, length);
  const contacts = contactsOf(hand, length, bladeOf(context));
  if (hand.tilt > KNIFE.cliff) {
    scrape(work, contacts, hand, context.cue);
    return;
  }
  const shortfall = strainOf(work, hand, context);
  for (const contact of contacts) {
    if (shortfall <= 0 && spreadStride(slice, knife, contact)) {
      knife.doing = 'spreading';
    } else if (
      shortfall > 0 &&
      knife.load > SMEAR &&
      tearStride(slice, knife, contact, shortfall)
    ) {
      knife.doing = 'tearing';
    }
  }
  if (knife.doing === 'tearing') {
    context.cue({ name: 'tear', amount: shortfall, x: hand.x, y: hand.y });
  }
}

export function tickKnife(work: ToastWork, context: Context): void {
  const { hand, station } = context;
  work.knife.doing = 'nothing';
  if (station !== 'bench' || !hand?.down || work.stage !== 'popped') {
    return;
  }
  if (justPressed(hand)) {
    work.knife.strokes++;
  }
  const pot = potUnder(work, hand, context);
  if (pot) {
    scoop(work.knife, pot, hand, context);
  } else if (dragging(hand) && distance(hand.last, hand) > 0) {
    stroke(work, hand, context);
  }
}
