import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { Emit } from '../../../../core/simulation';
import { PAGES_AT, type Grade } from '../../content/judge';
import { CAMPAIGN, DAYS } from '../../content/menu/days';
import { DISHES } from '../../content/menu/dishes';
import type { Event, Refusal } from '../commands';
import { likenessOf } from '../judge/her-toast';
import { gradeOf, isAtLeast, outOfHundred } from '../judge/verdict';
import { regularOf } from '../service/customers';
import { serviceMark, type Service } from '../service/service';
import { dayAfter, dayRank, isLastTicket, isUsual, recordKey, type Menu } from '../shift/menu';
import { skillsFor, type Ticket, type TicketOrder } from '../shift/ticket';
import type { Shift, State } from '../state';

/** A table is as good as its worst plate, and the daily order is the mean of its courses. */
export function shiftMark({ tickets, queue, service, menu }: DeepReadonly<Shift>): number {
  if (service) {
    return serviceMark(service);
  }
  const marks = tickets.map(({ verdict }) => verdict?.mark ?? 0);
  return menu.mode === 'daily'
    ? marks.reduce((sum, mark) => sum + mark) / (marks.length + queue.length)
    : Math.min(...marks);
}

export function shiftGrade(shift: DeepReadonly<Shift>): Grade {
  return gradeOf(shiftMark(shift));
}

/** The days and services of the campaign that stand at a B or better. */
export function goodPlates({ bestGrades }: DeepReadonly<State>): number {
  return CAMPAIGN.filter(({ id }) => isAtLeast(bestGrades[id] ?? 'F', 'B')).length;
}

export function pagesEarned(state: DeepReadonly<State>): number {
  return PAGES_AT.filter((needed) => goodPlates(state) >= needed).length;
}

/** True if the tickets call for anything that no day which the cook has passed has taught. */
export function bringsSomethingNew(
  tickets: readonly TicketOrder[],
  { bestGrades }: Pick<State, 'bestGrades'>,
): boolean {
  const passed = DAYS.filter(({ id }) => isAtLeast(bestGrades[id] ?? 'F', 'D'));
  const known = new Set(
    passed.flatMap(({ dishes }) => dishes.flatMap((dish) => skillsFor(DISHES[dish]))),
  );
  return tickets.some(({ orders }) => skillsFor(orders).some((skill) => !known.has(skill)));
}

/** Why the cook can't open this yet, if they can't. */
export function lockOn(state: DeepReadonly<State>, menu: DeepReadonly<Menu>): Refusal | undefined {
  if (menu.mode === 'endless' && menu.morning > 1) {
    return { code: 'run-starts-at-one' };
  }
  if (menu.mode !== 'day') {
    return undefined;
  }
  const ahead = isUsual(menu.id)
    ? Number(menu.id) > state.furthestUsual
    : dayRank(menu.id) > dayRank(state.furthestDay);
  const short = isLastTicket(menu) ? PAGES_AT.at(-1)! - goodPlates(state) : 0;
  return ahead ? { code: 'day-locked' } : short > 0 ? { code: 'pages-missing', short } : undefined;
}

/** Opens everything up to the first day at or after this one. */
export function openUpTo(state: State, id: string): void {
  if (isUsual(id)) {
    state.furthestUsual = Math.max(state.furthestUsual, Number(id));
  } else if (dayRank(id) > dayRank(state.furthestDay)) {
    state.furthestDay = CAMPAIGN.slice(dayRank(id)).find(({ service }) => !service)!.id;
  }
}

/** Keeps the shift's mark as it stands, if that is the best so far. */
export function recordMark({ shift, bestGrades, bestMarks }: State): boolean {
  const key = shift.scored ? recordKey(shift.menu) : null;
  const [grade, mark] = [shiftGrade(shift), outOfHundred({ mark: shiftMark(shift) })];
  if (key === null || mark <= (bestMarks[key] ?? -1) || !isAtLeast(grade, bestGrades[key] ?? 'F')) {
    return false;
  }
  bestGrades[key] = grade;
  bestMarks[key] = mark;
  return true;
}

export function recordPlate(state: State, { dish, verdict }: Ticket, tip: number): void {
  const { shift, pleased, heard } = state;
  const regular = shift.service && regularOf(dish);
  state.tips += tip;
  if (regular && !heard.includes(dish)) {
    heard.push(dish);
  }
  if (regular && verdict && isAtLeast(verdict.grade, 'B')) {
    pleased[regular] = (pleased[regular] ?? 0) + 1;
  }
  // A daily order that is given up half way keeps the courses that went out.
  if (shift.queue.length > 0 && shift.menu.mode === 'daily') {
    recordMark(state);
  }
}

function recordRun(state: State, morning: number, { runServed }: Service): boolean {
  const better = runServed > state.bestRun.served;
  if (better) {
    state.bestRun = { morning, served: runServed };
  }
  return better;
}

export function closeShift(state: State, emit: Emit<Event>): void {
  const { shift } = state;
  const { menu, service } = shift;
  shift.phase = 'verdict';
  if (isLastTicket(menu)) {
    state.ended ||= likenessOf(shift.tickets[0]!) === 'hers';
    emit({ type: 'unscored' });
    return;
  }
  shift.queue = [];
  const grade = shiftGrade(shift);
  const newBest =
    menu.mode === 'endless' && service
      ? recordRun(state, menu.morning, service)
      : recordMark(state);
  if (menu.mode === 'day' && grade !== 'F') {
    openUpTo(state, dayAfter(menu.id));
  }
  emit({ type: 'judged', grade, newBest });
}

/** The first open day that has not been passed. */
export function firstDayDue({ bestGrades, furthestDay }: DeepReadonly<State>): string {
  const open = DAYS.filter(({ id }) => dayRank(id) <= dayRank(furthestDay));
  return (open.find(({ id }) => !isAtLeast(bestGrades[id] ?? 'F', 'D')) ?? open.at(-1)!).id;
}
