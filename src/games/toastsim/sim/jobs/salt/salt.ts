import type * as z from 'zod';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { hypot } from '../../../../../core/maths';
import { nextBetween, nextInteger, type Random } from '../../../../../core/random';
import {
  CAPER,
  GARNISHES,
  PINCH,
  SALT_DOSE,
  WASABI_PER_SECOND,
} from '../../../content/jobs/salt/salt';
import { isInBand } from '../../parts/band';
import { TICK_SECONDS } from '../../parts/clock';
import { distance, justPressed, justReleased, type Hand, type Point } from '../../parts/hand';
import { idsOf } from '../../parts/ids';
import { chilled } from '../fridge/fridge';
import type { FryWork } from '../fry/fry';
import { isPlated, isStarted, type Pan } from '../fry/pan';
import { worksOf, type Context, type Job, type Step, type Surroundings } from '../job';
import { isCarved } from '../steak/steps';
import type { SteakWork } from '../steak/work';
import { totalLaid } from '../toast/slice';
import type { ToastWork } from '../toast/work';
import { judgeSalt } from './judge';
import {
  garnishOf,
  landedAt,
  massOf,
  potsAt,
  saltOrderSchema,
  saltWorkSchema,
  type SaltWork,
} from './work';

/** The pan of the ticket's main dish, which is the one that gets the salt. */
export function saltedPan(
  surroundings: Pick<Surroundings, 'works'>,
): DeepReadonly<Pan> | undefined {
  const [steak] = worksOf<SteakWork>(surroundings, 'steak');
  return (steak ?? worksOf<FryWork>(surroundings, 'fry')[0])?.pan;
}

function isUsedUp({ pinches }: SaltWork): boolean {
  return pinches.length >= PINCH.most;
}

function isOverDish({ x, y }: Point): boolean {
  const { dish } = PINCH;
  return hypot((x - dish.x) / dish.halfWidth, (y - dish.y) / dish.halfDepth) <= 1;
}

function massLetFall({ chosen, squeezed }: SaltWork, random: Random): number {
  if (chosen === 'capers') {
    return CAPER.mass * nextInteger(random, 1, CAPER.mostAtOnce);
  }
  return chosen === 'wasabi' ? squeezed : nextBetween(random, ...PINCH.mass);
}

/** Pressing on a pot chooses it. Lifting anywhere else lets a pinch fall, so a drag works too. */
function sprinkle(work: SaltWork, hand: Hand, { cue, random, station }: Context): void {
  const when = station === 'pass' ? 'pass' : 'cooking';
  const pot = potsAt(work, when).find((place) => distance(hand, place) < PINCH.potRadius);
  if (pot && justPressed(hand)) {
    work.chosen = pot.id;
    cue({ name: 'salt-chosen' });
  }
  if (work.chosen === 'wasabi' && hand.down && isOverDish(hand)) {
    work.squeezed = Math.min(1, work.squeezed + WASABI_PER_SECOND * TICK_SECONDS);
  }
  if (pot || !work.chosen || !justReleased(hand) || isUsedUp(work)) {
    return;
  }
  const { x, y } = hand;
  const landed = isOverDish(hand);
  work.pinches.push({
    salt: work.chosen,
    when,
    mass: massLetFall(work, random),
    x,
    y,
    landed,
    soakSeconds: 0,
  });
  work.squeezed = 0;
  cue({ name: landed ? `pinch-${work.chosen}` : 'pinch-spilt', x, y });
}

function whyNotSeason(surroundings: Surroundings): string | undefined {
  const pan = saltedPan(surroundings);
  if ((chilled(surroundings, 'steak')?.place ?? 'counter') !== 'counter') {
    return 'steak-in-fridge';
  }
  return pan && isPlated(pan) ? 'already-cooked' : undefined;
}

function whyNotFinish(surroundings: Surroundings): string | undefined {
  const pan = saltedPan(surroundings);
  const ready = pan
    ? isPlated(pan) && worksOf<SteakWork>(surroundings, 'steak').every(isCarved)
    : worksOf<ToastWork>(surroundings, 'toast').every(
        ({ stage, topping, slice }) => stage === 'popped' && (!topping || totalLaid(slice) > 0),
      );
  return ready ? undefined : 'not-finished';
}

function steps(work: SaltWork, surroundings: Surroundings): Step[] {
  const pan = saltedPan(surroundings);
  const seasoned = landedAt(work, 'cooking').length >= PINCH.perDose;
  const season: Step = {
    station: 'season',

    // Food that left the pan unsalted can still go out, and he will notice.
    done: seasoned || (pan !== undefined && isPlated(pan)),
    rough: landedAt(work, 'cooking').length !== PINCH.perDose,
    locked: whyNotSeason(surroundings),
  };
  const finish = work.garnish ? massOf(garnishOf(work)) : massOf(landedAt(work, 'pass'));
  const [low, high] = (work.garnish ? GARNISHES[work.garnish].dose : SALT_DOSE).band;
  const pass: Step = {
    station: 'pass',
    done: work.garnish ? finish > 0 : landedAt(work, 'pass').length >= PINCH.perDose,
    rough: !isInBand({ low, high }, finish),
    optional:
      isUsedUp(work) ||
      (!work.garnish && (!work.flakes || work.pinches.some(({ when }) => when === 'pass'))),
    locked: whyNotFinish(surroundings),
  };
  return work.seasoned ? [season, pass] : [pass];
}

export const saltJob: Job<z.infer<typeof saltOrderSchema>, SaltWork> = {
  orderSchema: saltOrderSchema,
  workSchema: saltWorkSchema,
  begin: (order) => ({ ...order, chosen: null, squeezed: 0, pinches: [] }),
  typicalSeconds: 6,
  rows: ['salt', 'timing', 'flakes', ...idsOf(GARNISHES)],
  skills: ({ garnish }) => (garnish ? [garnish] : []),
  steps,
  tick(work, context) {
    if (context.hand) {
      sprinkle(work, context.hand, context);
    } else {
      work.chosen = null;
      work.squeezed = 0;
    }
    const pan = saltedPan(context);
    if (pan && !isStarted(pan)) {
      for (const pinch of work.pinches) {
        pinch.soakSeconds += TICK_SECONDS;
      }
    }
  },
  judge: (work, surroundings) => judgeSalt(work, saltedPan(surroundings)?.food === 'steak'),
  mess: ({ pinches }) => pinches.filter(({ landed }) => !landed).length * PINCH.spillMess,
};
