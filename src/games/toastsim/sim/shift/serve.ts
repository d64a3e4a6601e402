import { reject, type Emit, type Rejection } from '../../../../core/simulation';
import { GRADES, type Grade } from '../../content/judge';
import type { Event } from '../commands';
import type { Deed } from '../jobs/job';
import { messRow, togetherRow } from '../judge/house-rows';
import type { Row } from '../judge/row';
import { isAtLeast, passVerdict } from '../judge/verdict';
import type { Shift, State } from '../state';
import { dayAfter, dayRank, recordKey } from './menu';
import { surroundingsOf, unfinishedStop } from './route';
import { turnToTicket } from './shift';
import { jobFor, type Ticket } from './ticket';

/** The table's other plate, if it has gone out already. */
export function plateAhead({ tickets }: Shift, ticket: number): Ticket | undefined {
  return tickets.find(({ verdict }, index) => verdict && index !== ticket);
}

/** The scorecard that a ticket would get if it were served now. */
export function scoreTicket(shift: Shift, ticket: number): Row[] {
  const works = shift.tickets[ticket]?.works ?? [];
  const surroundings = { ...surroundingsOf(shift, ticket, 0), station: null, hand: null };
  const rows = [...new Set(works.map((work) => work.kind))].flatMap((kind) => {
    const ofKind = works.filter((work) => work.kind === kind);
    return jobFor({ kind }).judge?.(ofKind, surroundings) ?? [];
  });
  const messes = works.flatMap((work) => jobFor(work).mess?.(work) ?? []);
  const earlier = plateAhead(shift, ticket);
  return [
    ...rows,
    ...(earlier ? [togetherRow(earlier.standingSeconds)] : []),
    ...(messes.length > 0 ? [messRow(messes.reduce((sum, mess) => sum + mess))] : []),
  ];
}

/** A shift is as good as its worst plate. */
export function shiftGrade({ tickets }: Shift): Grade {
  return GRADES.findLast((grade) => tickets.some(({ verdict }) => verdict?.grade === grade)) ?? 'F';
}

function closeShift(state: State, emit: Emit<Event>): void {
  const { shift, bestGrades } = state;
  const grade = shiftGrade(shift);
  const key = recordKey(shift.menu);
  const best = key === null ? undefined : bestGrades[key];
  const newBest = key !== null && !(best && isAtLeast(best, grade));
  if (newBest) {
    bestGrades[key] = grade;
  }
  const passed = shift.menu.mode === 'day' && grade !== 'F' ? shift.menu.id : null;
  if (passed && dayRank(passed) >= dayRank(state.furthestDay)) {
    state.furthestDay = dayAfter(passed);
  }
  shift.phase = 'verdict';
  emit({ type: 'judged', grade, newBest });
}

export function serve(state: State, emit: Emit<Event>): Rejection | Deed {
  const { shift } = state;
  const index = shift.place.ticket;
  const ticket = shift.tickets[index];
  const unfinished = unfinishedStop(shift, index);
  if (!ticket || unfinished) {
    return reject(`It can’t go out like that. Still to do: ${unfinished?.label}.`);
  }
  return () => {
    ticket.verdict = passVerdict(scoreTicket(shift, index), state.said, shift.random);
    emit({ type: 'served', ticket: index });
    const waiting = shift.tickets.findIndex(({ verdict }) => !verdict);
    return waiting < 0 ? closeShift(state, emit) : turnToTicket(shift, waiting);
  };
}
