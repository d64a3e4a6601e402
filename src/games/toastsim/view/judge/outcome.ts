import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { Grade } from '../../content/judge';
import { outOfHundred } from '../../sim/judge/verdict';
import { lockOnNext } from '../../sim/record/modes';
import { pagesEarned, shiftGrade, shiftMark } from '../../sim/record/record';
import { isFailed, type Service } from '../../sim/service/service';
import { dayAfter } from '../../sim/shift/menu';
import type { State } from '../../sim/state';
import { wordVerdict, type WordedVerdict } from '../../text/judge/scorecard';
import { explainServiceMark } from '../../text/judge/service-mark';
import { briefingOf, dayLabel, menuLabel } from '../../text/menu/days';
import { ticketText } from '../../text/menu/tickets';
import { text } from '../../text/text';
import { platesOf } from '../session';

/** What the verdict screen shows of a shift that is over. */
export interface Outcome {
  label: string;
  title: string;
  grade: Grade;
  mark: number;
  plates: { title: string; verdict: WordedVerdict }[];
  service: Pick<Service, 'served' | 'walkouts' | 'tips'> | null;
  /** How a service came by its mark. */
  reckoning: string | null;
  /** How an Endless run stands. */
  run: string | null;
  daily: { date: string; scored: boolean } | null;
  /** The way on, or what is in the way. */
  next: string | null;
  obstacle: string | null;
  canRetry: boolean;
  /** A page of the notebook is waiting. */
  unread: boolean;
}

function describeEndless({
  shift: { menu, service },
  bestRun,
}: DeepReadonly<State>): string | null {
  if (menu.mode !== 'endless' || !service) {
    return null;
  }
  const standing =
    service.runServed >= bestRun.served
      ? ' That is your best.'
      : ` Your best is ${bestRun.served}.`;
  return `${isFailed(service) ? 'The run is over, with' : 'So far,'} ${service.runServed} well served.${bestRun.served > 0 ? standing : ''}`;
}

export function outcomeOf(state: DeepReadonly<State>): Outcome {
  const { shift, bestGrades, bestMarks } = state;
  const { menu, service } = shift;
  const plates = platesOf(shift).flatMap((ticket) =>
    ticket.verdict
      ? { title: ticketText(ticket, state).title, verdict: wordVerdict(ticket.verdict, ticket) }
      : [],
  );
  const key = menu.mode === 'day' ? menu.id : '';
  const best = bestGrades[key] && ` · best ${[bestGrades[key], bestMarks[key]].join(' ').trim()}`;
  const refusal = lockOnNext(state);
  const onward = menu.mode === 'day' ? dayLabel(dayAfter(menu.id)) : 'Next morning';
  return {
    label: menuLabel(menu) + (best ?? ''),
    title: service || plates.length !== 1 ? briefingOf(menu).title : plates[0]!.title,
    grade: shiftGrade(shift),
    mark: outOfHundred({ mark: shiftMark(shift) }),
    plates,
    service: service && { served: service.served, walkouts: service.walkouts, tips: service.tips },
    reckoning: service && explainServiceMark(service),
    run: describeEndless(state),
    daily: menu.mode === 'daily' ? { date: menu.date, scored: shift.scored } : null,
    next: refusal ? null : onward,
    obstacle: refusal && menu.mode === 'day' ? text.explain(refusal, state) : null,
    canRetry: menu.mode !== 'endless' || refusal !== undefined,
    unread: pagesEarned(state) > state.pagesRead,
  };
}
