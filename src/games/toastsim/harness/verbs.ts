import { InputError, parseInput } from '../../../core/errors';
import { reject } from '../../../core/simulation';
import type { ScoredRow } from '../sim/judge/row';
import type { Verdict } from '../sim/judge/verdict';
import { menuSchema } from '../sim/shift/menu';
import { scoreTicket } from '../sim/shift/serve';
import { text } from '../text/text';
import { botSchema, EXPERT, STYLES } from './cook/cook';
import { perform, verdictOf, visit, type Kitchen } from './cook/kitchen';
import { cookShift, cookTicket } from './cook/plan';
import { JOB_HARNESSES } from './jobs/registry';
import { followRecipe, recipeSchema } from './steak-trial';

/** Plays a whole day, or whatever is on the rail, from its beginning. */
export function playDay(kitchen: Kitchen, id?: string | number, style = EXPERT): Verdict[] {
  const menu =
    id === undefined ? kitchen.state.shift.menu : { mode: 'day' as const, id: String(id) };
  const refusal = menuSchema.safeParse(menu).success
    ? kitchen.send({ type: 'open', menu })
    : reject('There is no such day.');
  if (refusal) {
    throw new InputError(`Day ${id} is not open. ${text.explain(refusal, kitchen.state)}`);
  }
  kitchen.send({ type: 'begin' });
  perform(kitchen, cookShift, style);
  return kitchen.state.shift.tickets.flatMap(({ verdict }) => verdict ?? []);
}

/** The scorecard of the ticket at hand, as it stands. */
function stats({ state: { shift } }: Kitchen): ScoredRow[] {
  return scoreTicket(shift, shift.place.ticket).map(({ remarks: _remarks, ...row }) => row);
}

/** Each job's verbs, and those that cook a whole ticket. */
export function verbsOf(kitchen: Kitchen): object {
  return Object.assign(
    {
      bruschetta() {
        visit(kitchen, 'roast', 'oven');
        perform(kitchen, (cook) => cookTicket(cook, kitchen.state.shift.place.ticket));
        return verdictOf(kitchen);
      },
      steak: (recipe = {}) => followRecipe(kitchen, parseInput(recipeSchema, recipe, 'The recipe')),
      day: (id?: string | number, bot?: string) =>
        playDay(kitchen, id, STYLES[parseInput(botSchema, bot, 'The bot')]),
      stats: () => stats(kitchen),
    },
    ...Object.values(JOB_HARNESSES).map((job) => job.verbs?.(kitchen)),
  );
}
