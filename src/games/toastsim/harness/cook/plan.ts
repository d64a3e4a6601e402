import type { Script } from '../../../../core/bots';
import { InputError } from '../../../../core/errors';
import { STATIONS, type StationId } from '../../content/stations';
import { entryTo, routeOf, type Stop } from '../../sim/shift/route';
import { isOpen, type Ticket, type Work } from '../../sim/shift/ticket';
import type { Shift } from '../../sim/state';
import type { Chore, Planner } from '../jobs/job';
import { JOB_HARNESSES } from '../jobs/registry';
import type { Cook } from './cook';

type Errand = Chore & { stop: Stop };

/** At his table a cook gets back with time to spare. In a rush, a little late will do. */
const SPARE_SECONDS = 0.6;
const RUSH_SECONDS = 2;
const COMMITTING_SECONDS = 3.5;
const GLANCE_SECONDS = 0.5;

/** A cook who does one thing at a time finishes the steak before thinking of anything else. */
const SERIAL_ORDER = STATIONS.filter((station) => station !== 'carving').flatMap(
  (station): StationId[] => (station === 'pan' ? [station, 'carving'] : [station]),
);

/** The steps that are left. A flourish is worth its time at his table, but not with a queue waiting. */
function stopsLeft(shift: Shift, ticket: number): Stop[] {
  return routeOf(shift, ticket).filter(
    ({ done, optional }) => !done && !(optional && shift.service),
  );
}

function errandsOf(cook: Cook, ticket: number, rail: readonly Work[]): Errand[] {
  const { shift } = cook.state;
  const { works } = shift.tickets[ticket]!;
  const left = stopsLeft(shift, ticket);
  const inOrder = left.toSorted(
    (a, b) => SERIAL_ORDER.indexOf(a.station) - SERIAL_ORDER.indexOf(b.station),
  );
  return (cook.style.overlaps ? left : inOrder.slice(0, 1)).flatMap((stop) => {
    const work = works[stop.job]!;
    const planner = JOB_HARNESSES[work.kind].chores[stop.station] as Planner<Work>;
    const before = cook.style.overlaps ? left.slice(0, left.indexOf(stop)) : [];
    const chore = stop.locked ? null : planner(cook, work, { before, rail, works });
    return chore ? { ...chore, stop } : [];
  });
}

/** Whatever fits in before the next thing that can't wait, or else that thing. */
function chooseErrand(cook: Cook, errands: Errand[]): Errand | undefined {
  const due = ({ inSeconds = 0 }: Errand): number => inSeconds;
  const [urgent] = errands.filter((errand) => errand.urgent).sort((a, b) => due(a) - due(b));
  const margin = cook.state.shift.service ? -RUSH_SECONDS : SPARE_SECONDS;
  const spare = urgent ? due(urgent) - 2 * cook.walkSeconds - margin : Infinity;
  const fitting = errands.filter(
    (errand) => !errand.urgent && due(errand) + errand.seconds < spare,
  );
  const rank = (errand: Errand): number =>
    due(errand) > 0 ? due(errand) : errand.starts ? -2 : errand.cooling ? -1 : 0;
  return fitting.sort((a, b) => rank(a) - rank(b))[0] ?? urgent;
}

/** Runs a script for as long as its customer stays. */
function* whileOpen(ticket: Ticket, script: Script): Script {
  while (isOpen(ticket) && !script.next().done) {
    yield;
  }
}

/** With long to wait, a cook keeps an eye on the door, and thinks again. */
function* runErrand(cook: Cook, { stop, inSeconds = 0, run }: Errand): Script {
  yield* cook.go(stop);
  yield* inSeconds > COMMITTING_SECONDS ? cook.wait(GLANCE_SECONDS) : run();
}

function* servePlate(cook: Cook, ticket: number): Script {
  const { shift } = cook.state;
  if (shift.place.ticket !== ticket) {
    yield* cook.go(entryTo(shift, ticket)!);
  }
  yield* cook.wait(cook.style.lagSeconds + (cook.style.lateSeconds ?? 0));
  cook.send({ type: 'serve' });
}

/** Does the one thing that these tickets want most. They are listed oldest first. */
function* workOnce(cook: Cook, indexes: number[]): Script {
  const { shift } = cook.state;
  const { tickets } = shift;
  const ready = indexes.find((index) => stopsLeft(shift, index).length === 0);
  const rail = indexes.flatMap((index) => tickets[index]!.works);
  const errand =
    ready === undefined &&
    chooseErrand(
      cook,
      indexes.flatMap((index) => errandsOf(cook, index, rail)),
    );
  if (ready !== undefined) {
    yield* whileOpen(tickets[ready]!, servePlate(cook, ready));
  } else if (errand) {
    yield* whileOpen(tickets[errand.stop.ticket]!, runErrand(cook, errand));
  }
  yield;
}

/** A ticket that a bot can't finish would otherwise hold it for ever. */
const MOST_CHORES = 5000;

function* workWhile(cook: Cook, wanted: () => number[]): Script {
  for (let chores = 0; wanted().length > 0; chores++) {
    if (chores > MOST_CHORES) {
      throw new InputError('The bot can’t finish this order.');
    }
    yield* workOnce(cook, wanted());
  }
}

/** Works every step of a ticket that is not yet done, and serves it. */
export function* cookTicket(cook: Cook, index: number): Script {
  const ticket = cook.state.shift.tickets[index];
  yield* workWhile(cook, () => (isOpen(ticket) ? [index] : []));
}

export function* cookShift(cook: Cook): Script {
  const { tickets } = cook.state.shift;
  yield* workWhile(cook, () => {
    const open = [...tickets.keys()].filter((index) => isOpen(tickets[index]));
    open.sort((a, b) => tickets[b]!.ageSeconds - tickets[a]!.ageSeconds);
    return cook.style.overlaps ? open : open.slice(0, 1);
  });
}
