import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Career } from '../../sim/career/career';
import type { Entry } from '../../sim/career/records';
import { findGoal, listNextSteps, progressOf, type Goal } from '../../text/goal';
import type { Need, SingleNeed } from '../../text/needs';
import { wordsOf } from '../../text/words';
import { Bar } from '../theme/Bar';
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

function advise({ rulebook, stage }: Career, goal: Goal | null): string {
  if (!goal) {
    return `“${wordsOf(rulebook).retire}” tells your story.`;
  }
  if (goal.stage === stage) {
    return 'On your way.';
  }
  if (goal.isOnDesk) {
    return 'This is your chance.';
  }
  if (!goal.need) {
    return 'Watch for your chance.';
  }
  const steps = listNextSteps(goal.need).map(({ gauge, now, text }) =>
    gauge ? `${gauge.name} ${now}/${gauge.target}` : text,
  );
  return steps.slice(0, MAX_STEPS).join(' · ') || 'Ready. Your chance will come.';
}

function name({ rulebook }: Career, goal: Goal | null): string {
  if (goal) {
    return `Next: ${goal.stage.name}`;
  }
  return rulebook.stages.length > 1 ? 'Nowhere higher' : 'Take your time';
}

/** The way to the next stage, in full. */
export function GoalChecklist({ career, answered }: GoalProps): ReactNode {
  const goal = findShownGoal({ career, answered });
  return (
    <section className="ladder-section ladder-goal">
      <h2 className="ladder-label">{name(career, goal)}</h2>
      {goal?.need && <NeedItem need={goal.need} />}
      {(goal?.need?.met ?? true) && <p className="ladder-aside">{advise(career, goal)}</p>}
    </section>
  );
}

/** The same in one line. */
export function GoalLine({ career, answered }: GoalProps): ReactNode {
  const goal = findShownGoal({ career, answered });
  return (
    <span className="ladder-goal-line">
      <strong>{name(career, goal)}</strong> <span>{advise(career, goal)}</span>
      {goal?.need && <Bar share={progressOf(goal.need)} />}
    </span>
  );
}

interface NeedProps {
  need: Need;
  isFirst?: boolean;
  /** It is one of several ways. */
  isRoute?: boolean;
}

function NeedItem({ need, isFirst = true, isRoute = false }: NeedProps): ReactNode {
  if (need.kind === 'one') {
    return <NeedRow need={need} isDone={need.met} />;
  }
  const isChoice = need.kind === 'any';
  return (
    <div className="ladder-needs" data-kind={need.kind}>
      {isChoice && <p className="ladder-aside">{isFirst ? 'Any one of' : 'and any one of'}</p>}
      <ul>
        {need.parts.map((part, index) => (
          <li key={index}>
            {isRoute && !isChoice && part.kind === 'one' ? (
              <NeedRow need={part} isDone={need.met} isJoined={index > 0} />
            ) : (
              <NeedItem need={part} isFirst={index === 0} isRoute={isChoice} />
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface RowProps {
  need: SingleNeed;
  /** A way that takes several things gets one tick, when all of them are done. */
  isDone: boolean;
  /** It counts only together with the line above. */
  isJoined?: boolean;
}

function NeedRow({ need, isDone, isJoined = false }: RowProps): ReactNode {
  const { gauge, now, text, met } = need;
  const Mark = isDone ? CircleCheck : Circle;
  return (
    <p className="ladder-need" data-done={isDone || undefined}>
      {isJoined ? (
        <em>and </em>
      ) : (
        <Mark size={15} role="img" aria-label={isDone ? 'Done:' : 'To do:'} />
      )}
      <span>{gauge?.name ?? text}</span>{' '}
      {now !== null && (
        <small data-met={(met && !isJoined) || undefined}>
          {gauge ? `${now} / ${gauge.target}` : `now ${now}`}
        </small>
      )}
    </p>
  );
}
