import type { ReactNode } from 'react';
import { formatMoney, formatNumber } from '../../../../../core/format';
import { Button } from '../../../../../shell/ui/Button';
import { GOALS } from '../../../content/career/goals';
import { RANKS } from '../../../content/career/ranks';
import { BYLAWS } from '../../../content/town/bylaws';
import { tallyOf } from '../../../sim/career/accounts';
import { openGoals } from '../../../sim/career/goals';
import { viewGoal } from '../../../text/guide/goals';
import { rankProgress } from '../../../text/ranks';
import { openPanel, useGame } from '../../store';
import { Gauge } from '../kit/Gauge';

export function Career(): ReactNode {
  const { progress, rank, goals, done } = useGame((state) => ({
    progress: rankProgress(state),
    rank: state.rank,
    goals: openGoals(state).map((goal) => ({ ...goal, count: viewGoal(state, goal).count })),
    done: state.goalsDone.length,
  }));
  const bylaw = BYLAWS.find(useGame(({ town }) => town?.bylawId ?? ''));
  const ended = useGame((state) => tallyOf(state, 'launches') > 0);
  const { name, nextName, xp, from, to } = progress;
  return (
    <section className="stack tab-section">
      <div className="card stack">
        <p className="aside">
          Rank {rank + 1} of {RANKS.length}
        </p>
        <h3>{name}</h3>
        {to !== null && (
          <Gauge
            label={`Next: ${nextName}`}
            share={(xp - from) / (to - from)}
            reading={`${formatNumber(to - xp)} XP to go`}
            color="var(--butter)"
          />
        )}
        <span className="chips">
          {RANKS[rank + 1]?.unlocks.map((unlock) => (
            <span key={unlock} className="chip">
              {unlock}
            </span>
          ))}
        </span>
      </div>
      {bylaw && (
        <p className="riddle">
          <b>{bylaw.name}:</b> {bylaw.rule}
        </p>
      )}
      {ended && (
        <Button onClick={() => openPanel({ kind: 'finale' })}>The Moon, and a new town</Button>
      )}
      <h3>
        Goals: {done} of {GOALS.all.length} done
      </h3>
      {goals.length === 0 && (
        <p className="empty">
          {to === null ? 'Nothing left to prove.' : 'More will come with your next promotion.'}
        </p>
      )}
      <ul className="ledger-goals">
        {goals.map(({ id, text, count, atLeast, cash }) => (
          <li key={id}>
            <span className="grow">
              {text} {atLeast > 1 && <span className="aside">{`${count} of ${atLeast}`}</span>}
            </span>
            {cash > 0 && <b className="good">+{formatMoney(cash)}</b>}
          </li>
        ))}
      </ul>
    </section>
  );
}
