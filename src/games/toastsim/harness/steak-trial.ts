import * as z from 'zod';
import type { Script } from '../../../core/bots';
import { SALTS } from '../content/jobs/salt/salt';
import { DONENESS } from '../content/jobs/steak/steak';
import type { Grade } from '../content/judge';
import { isTorn } from '../sim/jobs/chop/cutting';
import { fetched, piecesBeside } from '../sim/jobs/drawer/drawer';
import { coreOf, projectedPeak } from '../sim/jobs/steak/interior';
import { groupScore } from '../sim/judge/verdict';
import { idsOf } from '../sim/parts/ids';
import { routeOf, workAt } from '../sim/shift/route';
import { donenessWord } from '../text/jobs/steak/steak';
import { wordFor } from '../text/words';
import type { Cook } from './cook/cook';
import { perform, verdictOf, visit, type Kitchen } from './cook/kitchen';
import { cookTicket } from './cook/plan';
import { rummage } from './jobs/drawer/drawer';
import { takeOut } from './jobs/fridge/fridge';
import { heatSchema } from './jobs/fry/frying';
import { sprinkle } from './jobs/salt/salt';
import { sear, slice, warmUp } from './jobs/steak/steak';

const seconds = z.coerce.number().min(0).max(600);

/** Every choice in cooking a rib eye. The defaults cook it perfectly. */
export const recipeSchema = z.object({
  doneness: z.enum(idsOf(DONENESS)).default('medium'),
  start: z.enum(['tempered', 'cold']).default('tempered'),
  salt: z.enum(idsOf(SALTS)).default('table'),
  saltAt: z.enum(['early', 'late', 'pass']).default('early'),
  heat: heatSchema,
  flipAt: seconds.optional(),
  pullAt: z.coerce.number().min(0).max(100).optional(),
  rest: seconds.default(20),
  cutAngle: z.coerce.number().min(-180).max(180).default(90),
  wobble: z.coerce.number().min(0).max(1).default(0),
  mustard: z.enum(['right', 'wrong']).default('right'),
});

export type Recipe = z.infer<typeof recipeSchema>;

interface SteakResult {
  grade: Grade;
  flood: number;
  groups: Record<string, number>;
  doneness: string;
  pulledCelsius: number;
  peakCelsius: number;
  tornCuts: number;
  remark: string;
}

const GROUPS = ['season', 'cook', 'rest', 'cut', 'pairing', 'bench'];

/** A wobble of 1 weaves this far to each side, in units. */
const WIDEST_WEAVE = 0.25;

function* pair(cook: Cook, right: boolean): Script {
  const { shift } = cook.state;
  const drawer = fetched(cook.surroundings, 'mustard');
  const stop = routeOf(shift, shift.place.ticket).find((place) => workAt(shift, place) === drawer);
  if (drawer && stop) {
    const jar = piecesBeside(drawer.wanted).find((id) => (id === drawer.wanted) === right);
    yield* cook.go(stop);
    yield* rummage(cook, { ...drawer, wanted: jar ?? drawer.wanted });
  }
}

/** Cooks the open ticket's rib eye to a recipe, finishes the ticket and serves it. */
export function followRecipe(kitchen: Kitchen, recipe: Recipe): SteakResult {
  const searing = { ...recipe, temper: recipe.start === 'tempered' };
  const saltIf = (moment: Recipe['saltAt'], station: 'season' | 'pass'): void => {
    if (recipe.saltAt === moment) {
      visit(kitchen, 'salt', station);
      perform(kitchen, (cook) => sprinkle(cook, recipe.salt));
    }
  };
  // Throws before anything is done if the ticket has no steak in the fridge.
  visit(kitchen, 'fridge', 'fridge');
  perform(kitchen, (cook) => pair(cook, recipe.mustard === 'right'));
  visit(kitchen, 'fridge', 'fridge');
  perform(kitchen, takeOut);
  saltIf('early', 'season');
  const work = visit(kitchen, 'steak', 'pan');
  perform(kitchen, (cook) => warmUp(cook, work, searing));
  saltIf('late', 'season');
  visit(kitchen, 'steak', 'pan');
  perform(kitchen, (cook) => sear(cook, work, searing));
  const pulledCelsius = coreOf(work.interior.celsius);
  visit(kitchen, 'steak', 'carving');
  perform(kitchen, function* (cook) {
    yield* cook.wait(recipe.rest);
    yield* slice(cook, work, { cutAngle: recipe.cutAngle, wobble: recipe.wobble * WIDEST_WEAVE });
  });
  saltIf('pass', 'pass');
  perform(kitchen, (cook) => cookTicket(cook, kitchen.state.shift.place.ticket));
  const { grade, rows, remark } = verdictOf(kitchen);
  const peakCelsius = projectedPeak(work.interior);
  return {
    grade,
    flood: work.flood,
    groups: Object.fromEntries(GROUPS.map((group) => [group, groupScore(rows, wordFor(group))])),
    doneness: donenessWord(peakCelsius),
    pulledCelsius,
    peakCelsius,
    tornCuts: work.cutting.cuts.filter(isTorn).length,
    remark,
  };
}
