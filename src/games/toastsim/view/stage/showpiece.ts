import type { StationId } from '../../content/stations';
import { routeOf } from '../../sim/shift/route';
import type { Place, Shift } from '../../sim/state';

/** The stations that make a good picture before any work is done, the most telling first. */
const SHOWPIECES: readonly StationId[] = [
  'pan',
  'oven',
  'board',
  'grater',
  'juicer',
  'bakery',
  'fridge',
];

/** The station to show behind a briefing, unless the order is only toast. */
export function showpieceOf(shift: Shift): Place | undefined {
  const stops = shift.tickets.flatMap((_, ticket) => routeOf(shift, ticket));
  return SHOWPIECES.flatMap((station) => stops.filter((stop) => stop.station === station))[0];
}
