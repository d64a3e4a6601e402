import { z } from 'zod';
import type { Script } from '../../../../../core/bots';
import { defineExperiment } from '../../../../../core/harness';
import { PINCH, SALT_DOSE, SALTS, type SaltId } from '../../../content/jobs/salt/salt';
import { MUSHROOMS, SEASONED } from '../../../content/menu/orders';
import { idsOf } from '../../../sim/jobs/job';
import { massOf, type SaltWork } from '../../../sim/jobs/salt/work';
import { scoreDose } from '../../../sim/parts/dose';
import { routeOf } from '../../../sim/shift/route';
import { scoreTicket } from '../../../sim/shift/serve';
import type { Cook } from '../../cook/cook';
import { openKitchen, perform, visit, type Kitchen } from '../../cook/kitchen';
import { fry } from '../fry/frying';
import type { JobHarness } from '../job';

const PINCH_SPACING = 0.45;

export function* sprinkle(cook: Cook, salt: SaltId, pinches: number = PINCH.perDose): Script {
  yield* cook.tap(SALTS[salt].pot);
  for (let pinch = 0; pinch < pinches; pinch++) {
    const across = ((pinch % PINCH.perDose) - 1) * PINCH_SPACING;
    yield* cook.tap({ x: PINCH.dish.x + across, y: PINCH.dish.y });
    yield* cook.wait(cook.style.lagSeconds);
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
    const rows = scoreTicket(kitchen.state.shift, 0).filter(({ group }) => group === 'The Season');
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
  routines: { season: (cook) => sprinkle(cook, 'table'), pass: (cook) => sprinkle(cook, 'flake') },
  verbs: (kitchen) => ({
    pinch: (kind: SaltId = 'table') => salt(kitchen, kind, 1),
    salt: (kind: SaltId = 'table', pinches?: number) => salt(kitchen, kind, pinches),
  }),
  experiments: { dose, salt: timing },
};
