import * as z from 'zod';
import type { Script } from '../../../../../core/bots';
import { defineExperiment } from '../../../../../core/harness';
import { lerp } from '../../../../../core/maths';
import { GARNISHES, PINCH, SALT_DOSE, SALTS, type SaltId } from '../../../content/jobs/salt/salt';
import { MUSHROOMS, SEASONED } from '../../../content/menu/orders';
import { garnishOf, massOf, potsAt, type SaltWork } from '../../../sim/jobs/salt/work';
import { scoreDose } from '../../../sim/parts/dose';
import type { Point } from '../../../sim/parts/hand';
import { idsOf } from '../../../sim/parts/ids';
import { routeOf } from '../../../sim/shift/route';
import { wordFor } from '../../../text/words';
import type { Cook } from '../../cook/cook';
import { openKitchen, perform, stats, visit, type Kitchen } from '../../cook/kitchen';
import { fry } from '../fry/frying';
import { inOneGo, type JobHarness } from '../job';

const PINCH_SPACING = 0.45;

export function* sprinkle(cook: Cook, salt: SaltId, pinches: number = PINCH.perDose): Script {
  yield* cook.tap(SALTS[salt].pot);
  for (let pinch = 0; pinch < pinches; pinch++) {
    yield* cook.tap(spotOnDish(pinch));
    yield* cook.wait(cook.style.lagSeconds);
  }
}

function spotOnDish(pinch: number): Point {
  return { x: PINCH.dish.x + ((pinch % PINCH.perDose) - 1) * PINCH_SPACING, y: PINCH.dish.y };
}

/** Counts capers as they land, and squeezes wasabi until it looks big enough. */
function* finish(cook: Cook, work: SaltWork): Script {
  if (!work.garnish) {
    return yield* sprinkle(cook, 'flake');
  }
  const [low, high] = GARNISHES[work.garnish].dose.band;
  const enough = work.garnish === 'wasabi' ? cook.judge(lerp(low, high, 0.2)) : low;
  const mass = (): number => massOf(garnishOf(work)) + work.squeezed;
  yield* cook.tap(potsAt(work, 'pass')[0]!);
  for (let go = 0; mass() < enough && go < PINCH.most; go++) {
    yield* cook.moveTo(spotOnDish(go + 1));
    yield* cook.press();
    yield* cook.until(() => work.garnish === 'capers' || mass() >= enough);
    yield* cook.release();
  }
}

const dose = defineExperiment({
  description: 'Taps so many pinches of table salt over a dish, and scores them on the dose curve.',
  parameters: z.object({ pinches: z.coerce.number().int().min(0).max(PINCH.most).default(3) }),
  run({ seed, pinches }) {
    const kitchen = openKitchen(seed, [SEASONED, MUSHROOMS]);
    const work = visit(kitchen, 'salt', 'season');
    perform(kitchen, (cook) => sprinkle(cook, 'table', pinches));
    const mass = massOf(work.pinches);
    return { mass, ...scoreDose(SALT_DOSE, mass) };
  },
});

const timing = defineExperiment({
  description: 'Fries mushrooms with three pinches of one salt, while cooking or at the pass.',
  parameters: z.object({
    kind: z.enum(idsOf(SALTS)).default('table'),
    when: z.enum(['cooking', 'pass']).default('cooking'),
  }),
  run({ seed, kind, when }) {
    const kitchen = openKitchen(seed, [SEASONED, MUSHROOMS]);
    if (when === 'pass') {
      const { pan } = visit(kitchen, 'fry', 'pan');
      perform(kitchen, (cook) => fry(cook, pan));
    }
    visit(kitchen, 'salt', when === 'pass' ? 'pass' : 'season');
    perform(kitchen, (cook) => sprinkle(cook, kind));
    const rows = stats(kitchen).filter(({ group }) => group === wordFor('season'));
    return {
      score: Math.min(...rows.map(({ score }) => score)),
      bonus: rows.reduce((sum, { bonus = 0 }) => sum + bonus, 0),
      reading: rows.at(-1)?.reading,
    };
  },
});

/** Salts at the season while that is open, and at the pass after. */
function salt(kitchen: Kitchen, kind: SaltId, pinches?: number): { mass: number } {
  const { shift } = kitchen.state;
  const route = routeOf(shift, shift.place.ticket);
  const early = route.some(({ station, locked }) => station === 'season' && !locked);
  const work = visit(kitchen, 'salt', early ? 'season' : 'pass');
  perform(kitchen, (cook) => sprinkle(cook, kind, pinches));
  return { mass: massOf(work.pinches) };
}

export const saltHarness: JobHarness<SaltWork> = {
  chores: { season: inOneGo((cook) => sprinkle(cook, 'table'), 1.5), pass: inOneGo(finish, 3) },
  verbs: (kitchen) => ({
    pinch: (kind: SaltId = 'table') => salt(kitchen, kind, 1),
    salt: (kind: SaltId = 'table', pinches?: number) => salt(kitchen, kind, pinches),
  }),
  experiments: { dose, salt: timing },
};
