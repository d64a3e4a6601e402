import { InputError, parseInput } from '../../../core/errors';
import { withReason } from '../../../core/game-text';
import { isLastTicket, menuSchema } from '../sim/shift/menu';
import type { Shift } from '../sim/state';
import { wordVerdict, type WordedVerdict } from '../text/judge/scorecard';
import { text } from '../text/text';
import { makeHerToast } from './cook/her-toast';
import { perform, stats, verdictOf, visit, type Kitchen } from './cook/kitchen';
import { cookShift, cookTicket } from './cook/plan';
import { botSchema, EXPERT, STYLES } from './cook/styles';
import { JOB_HARNESSES } from './jobs/registry';
import { followRecipe, recipeSchema } from './steak-trial';

/** Plays a whole day, or whatever is on the rail, from its beginning. */
export function playDay(
  kitchen: Kitchen,
  id?: string | number,
  style = EXPERT,
  help = false,
): WordedVerdict[] {
  const { state } = kitchen;
  const menu = id === undefined ? state.shift.menu : { mode: 'day' as const, id: String(id) };
  const refusal = menuSchema.safeParse(menu).success
    ? withReason(text, kitchen.send({ type: 'open', menu }), state)
    : { reason: 'There is no such day.' };
  if (refusal) {
    throw new InputError(`Day ${id} is not open. ${refusal.reason}`);
  }
  kitchen.send({ type: 'help', on: help });
  kitchen.send({ type: 'begin' });
  perform(kitchen, isLastTicket(menu) ? makeHerToast : cookShift, style);
  return verdictsOf(state.shift);
}

export function verdictsOf({ tickets }: Shift): WordedVerdict[] {
  return tickets.flatMap((ticket) => (ticket.verdict ? wordVerdict(ticket.verdict, ticket) : []));
}

/** Each job's verbs, and those that cook a whole ticket. */
export function verbsOf(kitchen: Kitchen): object {
  return Object.assign(
    {
      bruschetta() {
        kitchen.send({ type: 'help', on: false });
        visit(kitchen, 'roast', 'oven');
        perform(kitchen, (cook) => cookTicket(cook, kitchen.state.shift.place.ticket));
        return verdictOf(kitchen);
      },
      steak(recipe = {}) {
        kitchen.send({ type: 'help', on: false });
        return followRecipe(kitchen, parseInput(recipeSchema, recipe, 'The recipe'));
      },
      /** Cooks whatever is on the rail from where it stands, to the end of the shift. */
      finish(bot?: string) {
        kitchen.send({ type: 'begin' });
        perform(
          kitchen,
          isLastTicket(kitchen.state.shift.menu) ? makeHerToast : cookShift,
          STYLES[parseInput(botSchema, bot, 'The bot')],
        );
        return verdictsOf(kitchen.state.shift);
      },
      day: (id?: string | number, bot?: string) =>
        playDay(kitchen, id, STYLES[parseInput(botSchema, bot, 'The bot')]),
      stats: () => stats(kitchen),
    },
    ...Object.values(JOB_HARNESSES).map((job) => job.verbs?.(kitchen)),
  );
}
