import type { DeepReadonly } from '../../../../core/deep-readonly';
import { HELPED_CEILING, MESS, TOGETHER, WAIT } from '../../content/judge';
import { jobFor, typicalSecondsOf, type Ticket } from '../shift/ticket';
import type { Shift } from '../state';
import { marked, under, type Finding, type Row } from './row';

export const HOUSE_ROWS = ['mess', 'together', 'wait', 'help'];

/** The whole order is timed: against the ticket if it names a time, and otherwise only once it is late. */
function waitFinding(ticket: DeepReadonly<Ticket>): Finding | false {
  const { ageSeconds, dueSeconds } = ticket;
  const due = dueSeconds ?? WAIT.graceSeconds + WAIT.allowance * typicalSecondsOf(ticket);
  const shares = WAIT[dueSeconds === null ? 'unnamed' : 'named'];
  const band = {
    low: 0,
    high: due * (1 + shares.band),
    slack: due * shares.slack,
    heart: { low: 0, high: due },
  };
  return (
    (dueSeconds !== null || ageSeconds > due) &&
    marked(ageSeconds, { band, weight: WAIT.weight }, [0, band.high + band.slack])
  );
}

/** The table's other plate, if the two were ordered together and it has gone out already. */
export function plateAhead(
  { tickets, menu, service }: DeepReadonly<Shift>,
  ticket: number,
): DeepReadonly<Ticket> | undefined {
  const together = !service && menu.mode !== 'daily';
  return tickets.find(({ verdict }, index) => together && verdict && index !== ticket);
}

/** The rows that belong to no one job. */
export function houseRows(shift: DeepReadonly<Shift>, ticket: DeepReadonly<Ticket>): Row[] {
  const messes = ticket.works.flatMap((work) => jobFor(work).mess?.(work) ?? []);
  const earlier = plateAhead(shift, shift.tickets.indexOf(ticket));
  const { high, slack } = TOGETHER.band;
  return [
    ...under('service', {
      together: earlier ? marked(earlier.standingSeconds, TOGETHER, [0, high + slack]) : false,
      // A customer has patience in place of a clock.
      wait: !shift.service && !shift.setup.untimed && waitFinding(ticket),
      help: ticket.helped && { score: 0, weight: 1 - HELPED_CEILING, meter: null },
    }),
    ...under('bench', {
      mess:
        messes.length > 0 &&
        marked(
          messes.reduce((sum, mess) => sum + mess),
          MESS,
        ),
    }),
  ];
}
