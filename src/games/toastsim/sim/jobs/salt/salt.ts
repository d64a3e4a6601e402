import type * as z from 'zod';
import { hypot } from '../../../../../core/maths';
import { nextBetween } from '../../../../../core/random';
import { PINCH, SALTS, type SaltId, type SaltTiming } from '../../../content/jobs/salt/salt';
import { chilled } from '../fridge/fridge';
import { distance, justPressed, justReleased, type Hand } from '../../parts/hand';
import {
  idsOf,
  worksOf,
  type Context,
  type Hint,
  type Job,
  type Step,
  type Surroundings,
} from '../job';
import type { FryWork } from '../fry/fry';
import { isPlated, isStarted, type Pan } from '../fry/pan';
import { TICK_SECONDS } from '../../parts/clock';
import { isCarved } from '../steak/steps';
import type { SteakWork } from '../steak/work';
import type { ToastWork } from '../toast/work';
import { judgeSalt } from './judge';
import { landedAt, saltOrderSchema, saltWorkSchema, type SaltWork } from './work';

/** The pan of the ticket's main dish, which is the one that gets the salt. */
export function saltedPan(surroundings: Pick<Surroundings, 'works'>): Pan | undefined {
  const [steak] = worksOf<SteakWork>(surroundings, 'steak');
  return (steak ?? worksOf<FryWork>(surroundings, 'fry')[0])?.pan;
}

function isUsedUp({ pinches }: SaltWork): boolean {
  return pinches.length >= PINCH.most;
}

function potAt(hand: Hand): SaltId | undefined {
  return idsOf(SALTS).find((id) => distance(hand, SALTS[id].pot) < PINCH.potRadius);
}

/** Pressing on a pot chooses it. Lifting anywhere else lets a pinch fall, so a drag works too. */
function sprinkle(work: SaltWork, hand: Hand, { cue, random, station }: Context): void {
  const pot = potAt(hand);
  if (pot && justPressed(hand)) {
    work.chosen = pot;
    cue({ name: 'salt-chosen' });
  }
  if (pot || !work.chosen || !justReleased(hand) || isUsedUp(work)) {
    return;
  }
  const { x, y } = hand;
  const { dish } = PINCH;
  const landed = hypot((x - dish.x) / dish.halfWidth, (y - dish.y) / dish.halfDepth) <= 1;
  const when = station === 'pass' ? 'pass' : 'cooking';
  const mass = nextBetween(random, ...PINCH.mass);
  work.pinches.push({ salt: work.chosen, when, mass, x, y, landed, soakSeconds: 0 });
  cue({ name: landed ? `pinch-${work.chosen}` : 'pinch-spilt', x, y });
}

function hint(work: SaltWork, when: SaltTiming): Hint {
  const left = PINCH.perDose - landedAt(work, when).length;
  const right = when === 'cooking' ? 'table' : 'flake';
  if (left <= 0) {
    return { text: left === 0 ? 'Three. Step away from the salt.' : 'It doesn’t come off.' };
  }
  if (work.chosen === right) {
    return { text: `Tap over the food for a pinch. ${left} more.`, anchor: 'food' };
  }
  const text =
    when === 'cooking'
      ? 'Table salt for cooking: tap the cellar.'
      : 'Flakes to finish: tap the little dish.';
  return { text, anchor: right };
}

function whyNotSeason(surroundings: Surroundings): string | undefined {
  const pan = saltedPan(surroundings);
  if ((chilled(surroundings, 'steak')?.place ?? 'counter') !== 'counter') {
    return 'The rib eye is still in the fridge.';
  }
  return pan && isPlated(pan) ? 'It is cooked. Any more salt goes on at the pass.' : undefined;
}

function whyNotFinish(surroundings: Surroundings): string | undefined {
  const pan = saltedPan(surroundings);
  const ready = pan
    ? isPlated(pan) && worksOf<SteakWork>(surroundings, 'steak').every(isCarved)
    : worksOf<ToastWork>(surroundings, 'toast').every(({ stage }) => stage === 'popped');
  return ready ? undefined : 'The pass is for the finished plate.';
}

function steps(work: SaltWork, surroundings: Surroundings): Step[] {
  const pan = saltedPan(surroundings);
  const seasoned = landedAt(work, 'cooking').length >= PINCH.perDose;
  const season: Step = {
    station: 'season',
    label: 'Season',
    // Food that left the pan unsalted can still go out, and he will notice.
    done: seasoned || (pan !== undefined && isPlated(pan)),
    rough: !seasoned,
    locked: whyNotSeason(surroundings),
    hint: hint(work, 'cooking'),
  };
  const pass: Step = {
    station: 'pass',
    label: 'The pass',
    done: landedAt(work, 'pass').length >= PINCH.perDose,
    optional: !work.flakes || work.pinches.some(({ when }) => when === 'pass') || isUsedUp(work),
    locked: whyNotFinish(surroundings),
    hint: hint(work, 'pass'),
  };
  return work.seasoned ? [season, pass] : [pass];
}

export const saltJob: Job<z.infer<typeof saltOrderSchema>, SaltWork> = {
  orderSchema: saltOrderSchema,
  workSchema: saltWorkSchema,
  begin: (order) => ({ ...order, chosen: null, pinches: [] }),
  describe({ seasoned, flakes }) {
    const finish: [string, string] = ['Flakes', flakes ? 'at the pass' : 'if you like'];
    return seasoned ? [['Salt', 'three pinches'], finish] : [finish];
  },
  steps,
  tick(work, context) {
    if (context.hand) {
      sprinkle(work, context.hand, context);
    } else {
      work.chosen = null;
    }
    const pan = saltedPan(context);
    if (pan && !isStarted(pan)) {
      for (const pinch of work.pinches) {
        pinch.soakSeconds += TICK_SECONDS;
      }
    }
  },
  judge: (works, surroundings) =>
    works.flatMap((work) => judgeSalt(work, saltedPan(surroundings)?.food === 'steak')),
  mess: ({ pinches }) => pinches.filter(({ landed }) => !landed).length * PINCH.spillMess,
};
