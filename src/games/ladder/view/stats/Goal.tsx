import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Rulebook } from '../../pack/rulebook';
import type { Career } from '../../sim/career/career';
import type { Entry } from '../../sim/career/records';
import { canEnd } from '../../text/cover';
import { findGoal, listNextSteps, progressOf, type Goal } from '../../text/goal';
import type { Need, SingleNeed } from '../../text/needs';
import { wordsOf } from '../../text/words';
import { useSay, type Say } from '../language';
import { Bar } from '../theme/Bar';
import { StatIcon } from '../theme/StatIcon';
import './goal.css';

/** As many as fit on a phone's one line. */
const MAX_STEPS = 2;

export interface GoalProps {
  career: Career;
  /** The answer whose outcome is being read. */
  answered: Entry | null;
}

/** The rules have dealt the next card already, and the goal must not give it away. */
function findShownGoal({ career, answered }: GoalProps): Goal | null {
  if (answered?.nextStage) {
    return { stage: career.stage, need: null, isOnDesk: false };
  }
  const goal = findGoal(career);
  return goal && answered ? { ...goal, isOnDesk: false } : goal;
}

function advise(say: Say, { rulebook, stage }: Career, goal: Goal | null): string {
  if (!goal) {
    return say('goal.retire', { retire: wordsOf(rulebook).retire });
  }
  if (goal.stage === stage) {
    return say('goal.arriving');
  }
  if (goal.isOnDesk) {
    return say('goal.now');
  }
  if (!goal.need) {
    return say('goal.watch');
  }
  // Where the line wraps, a figure stays with its name.
  const steps = listNextSteps(goal.need).map(({ gauge, now, text }) =>
    gauge ? `${gauge.name}\u00a0${now}/${gauge.target}` : text,
  );
  return steps.slice(0, MAX_STEPS).join(' · ') || say('goal.ready');
}

function name(say: Say, { rulebook }: Career, goal: Goal | null): string {
  if (goal) {
    return say('goal.next', { stage: goal.stage.name });
  }
  return say(rulebook.stages.length > 1 ? 'goal.top' : 'goal.none');
}

/** A story of one stage that ends by itself has nothing to climb to, and no need of leaving. */
function hasNoGoal({ rulebook }: Career): boolean {
  return rulebook.stages.length === 1 && canEnd(rulebook);
}

/** The way to the next stage, in full. */
export function GoalChecklist({ career, answered }: GoalProps): ReactNode {
  const say = useSay();
  const goal = findShownGoal({ career, answered });
  return hasNoGoal(career) ? null : (
    <section className="ladder-section ladder-goal">
      <h2 className="ladder-label">{name(say, career, goal)}</h2>
      {goal?.need && <NeedItem rulebook={career.rulebook} need={goal.need} />}
      {(goal?.need?.met ?? true) && <p className="ladder-aside">{advise(say, career, goal)}</p>}
    </section>
  );
}

/** The same in one line. */
export function GoalLine({ career, answered }: GoalProps): ReactNode {
  const say = useSay();
  const goal = findShownGoal({ career, answered });
  return hasNoGoal(career) ? null : (
    <span className="ladder-goal-line">
      <strong>{name(say, career, goal)}</strong> <span>{advise(say, career, goal)}</span>
      {goal?.need && <Bar share={progressOf(goal.need)} />}
    </span>
  );
}

interface NeedProps {
  rulebook: Rulebook;
  need: Need;
  isFirst?: boolean;
  /** It is one of several ways. */
  isRoute?: boolean;
}

function NeedItem({ rulebook, need, isFirst = true, isRoute = false }: NeedProps): ReactNode {
  const say = useSay();
  if (need.kind === 'one') {
    return <NeedRow rulebook={rulebook} need={need} isDone={need.met} />;
  }
  const isChoice = need.kind === 'any';
  // After a choice, a plain need would seem to belong to its last line alone.
  const parts =
    isRoute && !isChoice
      ? need.parts.toSorted(
          (first, second) => Number(first.kind !== 'one') - Number(second.kind !== 'one'),
        )
      : need.parts;
  return (
    <div className="ladder-needs" data-kind={need.kind}>
      {isChoice && <p className="ladder-aside">{say(isFirst ? 'goal.anyOf' : 'goal.andAnyOf')}</p>}
      <ul>
        {parts.map((part, index) => (
          <li key={index}>
            {isRoute && !isChoice && part.kind === 'one' ? (
              <NeedRow rulebook={rulebook} need={part} isDone={need.met} isJoined={index > 0} />
            ) : (
              <NeedItem rulebook={rulebook} need={part} isFirst={index === 0} isRoute={isChoice} />
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface RowProps {
  rulebook: Rulebook;
  need: SingleNeed;
  /** A way that takes several things gets one tick, when all of them are done. */
  isDone: boolean;
  /** It counts only together with the line above. */
  isJoined?: boolean;
}

function NeedRow({ rulebook, need, isDone, isJoined = false }: RowProps): ReactNode {
  const say = useSay();
  const { gauge, now, text, met } = need;
  // The answers show signs alone, and here the player learns which of them lead up.
  const stat = rulebook.stats.find(({ path, character }) => path === gauge?.path && !character);
  const Mark = isDone ? CircleCheck : Circle;
  return (
    <p className="ladder-need" data-done={isDone || undefined}>
      {isJoined ? (
        <em>{say('goal.and')} </em>
      ) : (
        <Mark size={15} role="img" aria-label={say(isDone ? 'goal.done' : 'goal.toDo')} />
      )}
      <span>
        {gauge?.name ?? text} {stat && <StatIcon stat={stat} />}
      </span>{' '}
      {now !== null && (
        <small data-met={(met && !isJoined) || undefined}>
          {gauge ? `${now} / ${gauge.target}` : say('goal.value', { now })}
        </small>
      )}
    </p>
  );
}
