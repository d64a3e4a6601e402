import { runScript, type Script } from '../../../../core/bots';
import { InputError } from '../../../../core/errors';
import { withReason } from '../../../../core/game-text';
import type { Driver } from '../../../../core/harness';
import { Runner } from '../../../../core/runner';
import type { StationId } from '../../content/stations';
import type { Command } from '../../sim/commands';
import { recordKey, type Menu } from '../../sim/shift/menu';
import { placeOf, routeOf, samePlace, workAt } from '../../sim/shift/route';
import { scoreTicket } from '../../sim/shift/serve';
import { isOpen, type JobKind, type Order, type WorkOf } from '../../sim/shift/ticket';
import { simulation } from '../../sim/simulation';
import type { State } from '../../sim/state';
import {
  wordRow,
  wordVerdict,
  type WordedRow,
  type WordedVerdict,
} from '../../text/judge/scorecard';
import { text } from '../../text/text';
import { wordFor } from '../../text/words';
import type { Routine } from '../jobs/job';
import { Cook } from './cook';
import { EXPERT, type Style } from './styles';

/** A game that verbs, experiments and tests drive from outside. */
export type Kitchen = Driver<State, Command>;

export function openMenu(seed: string, menu: Menu, help = false): Kitchen {
  const runner = new Runner(simulation, { options: { seed, menu } });
  runner.send({ type: 'help', on: help });
  runner.send({ type: 'begin' });
  return runner;
}

/** A standard kitchen with one ticket of these orders, in which time passes as on a real day. */
export function openKitchen(seed: string, orders: Order[], help = false): Kitchen {
  return openMenu(seed, { mode: 'practice', tickets: [{ orders }], timed: true }, help);
}

/** Runs a script to its end, stepping the game as it goes. */
export function perform<Result>(
  kitchen: Kitchen,
  play: (cook: Cook) => Script<Result>,
  style: Style = EXPERT,
): Result {
  const { state, send } = kitchen;
  return runScript(
    kitchen,
    play(
      new Cook(
        state,
        send,
        style,
        `${state.seed}/${recordKey(state.shift.menu)}/${state.shift.ticks}`,
      ),
    ),
  );
}

/** Goes to a station and gives the work there. It throws if no open ticket has that step open. */
export function visit<Kind extends JobKind>(
  kitchen: Kitchen,
  kind: Kind,
  station: StationId,
): WorkOf<Kind> {
  const { shift } = kitchen.state;
  if (shift.phase === 'briefing') {
    kitchen.send({ type: 'begin' });
  }
  const stops = shift.tickets
    .flatMap((each, ticket) => (isOpen(each) ? routeOf(shift, ticket) : []))
    .filter((stop) => stop.station === station && workAt(shift, stop)?.kind === kind);
  const here = stops.find((stop) => samePlace(stop, shift.place));
  const stop = here && !here.done ? here : (stops.find(({ done }) => !done) ?? here ?? stops[0]);
  if (!stop || stop.locked) {
    const reason = stop?.locked ? wordFor(stop.locked) : 'No open ticket calls for it.';
    throw new InputError(`The ${station} is not open. ${reason}`);
  }
  if (stop !== here) {
    kitchen.send({ type: 'go', ...placeOf(stop) });
  }
  return workAt(shift, stop) as WorkOf<Kind>;
}

/** Serves the ticket at hand, unless it has gone out already, and gives its verdict. */
export function verdictOf(kitchen: Kitchen): WordedVerdict {
  const { tickets, place } = kitchen.state.shift;
  const ticket = tickets[place.ticket];
  const refusal = ticket?.verdict ? null : kitchen.send({ type: 'serve' });
  if (!ticket?.verdict) {
    throw new InputError(
      withReason(text, refusal, kitchen.state)?.reason ?? 'He does not score it.',
    );
  }
  return wordVerdict(ticket.verdict, ticket);
}

/** The scorecard of the ticket at hand, as it stands. */
export function stats({ state: { shift } }: Kitchen): WordedRow[] {
  const { ticket } = shift.place;
  return scoreTicket(shift, ticket).map((row) => wordRow(row, shift.tickets[ticket]!));
}

/** Goes to a station, runs a routine there, and gives the work as the routine left it. */
export function workAtStation<Kind extends JobKind>(
  kitchen: Kitchen,
  kind: Kind,
  station: StationId,
  routine: Routine<WorkOf<Kind>>,
  style?: Style,
): WorkOf<Kind> {
  const work = visit(kitchen, kind, station);
  perform(kitchen, (cook) => routine(cook, work), style);
  return work;
}
