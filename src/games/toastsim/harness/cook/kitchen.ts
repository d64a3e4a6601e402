import { runScript, type Script } from '../../../../core/bots';
import { InputError } from '../../../../core/errors';
import type { Driver } from '../../../../core/harness';
import { Runner } from '../../../../core/runner';
import type { StationId } from '../../content/stations';
import type { Command } from '../../sim/commands';
import type { Verdict } from '../../sim/judge/verdict';
import type { Menu } from '../../sim/shift/menu';
import { placeOf, routeOf, samePlace, workAt } from '../../sim/shift/route';
import type { JobKind, Order, WorkOf } from '../../sim/shift/ticket';
import { simulation } from '../../sim/simulation';
import type { State } from '../../sim/state';
import { text } from '../../text/text';
import type { Routine } from '../jobs/job';
import { Cook, EXPERT, type Style } from './cook';

/** A game that verbs, experiments and tests drive from outside. */
export type Kitchen = Driver<State, Command>;

export function openMenu(seed: string, menu: Menu): Kitchen {
  const runner = new Runner(simulation, { options: { seed, menu } });
  runner.send({ type: 'begin' });
  return runner;
}

/** A kitchen with one ticket of these orders, in which time passes as on a real day. */
export function openKitchen(seed: string, orders: Order[]): Kitchen {
  const tickets = [{ title: 'A trial', note: 'For science, love.', orders }];
  return openMenu(seed, { mode: 'practice', tickets, timed: true });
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
    play(new Cook(state, send, style, `${state.seed}/${state.shift.ticks}`)),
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
    .flatMap(({ verdict }, ticket) => (verdict ? [] : routeOf(shift, ticket)))
    .filter((stop) => stop.station === station && workAt(shift, stop)?.kind === kind);
  const here = stops.find((stop) => samePlace(stop, shift.place));
  const stop = here && !here.done ? here : (stops.find(({ done }) => !done) ?? here ?? stops[0]);
  if (!stop || stop.locked) {
    const reason = stop?.locked ?? 'No open ticket calls for it.';
    throw new InputError(`The ${station} is not open. ${reason}`);
  }
  if (stop !== here) {
    kitchen.send({ type: 'go', ...placeOf(stop) });
  }
  return workAt(shift, stop) as WorkOf<Kind>;
}

/** Serves the ticket at hand, unless it has gone out already, and gives its verdict. */
export function verdictOf(kitchen: Kitchen): Verdict {
  const { tickets, place } = kitchen.state.shift;
  const ticket = tickets[place.ticket];
  const refusal = ticket?.verdict ? null : kitchen.send({ type: 'serve' });
  if (!ticket?.verdict) {
    throw new InputError(refusal ? text.explain(refusal, kitchen.state) : undefined);
  }
  return ticket.verdict;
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
