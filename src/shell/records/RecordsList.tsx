import { Award, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../language/language';
import { countStreak, today } from './calendar';
import './records.css';
import { readRecords } from './store';

/** One game's bests, streak and achievements, as its menu and the library both show them. */
export function RecordsList({ game }: { game: string }): ReactNode {
  const { bests, dailies, achievements } = readRecords(game);
  const dates = Object.keys(dailies);
  const goals = Object.entries(achievements).toSorted(([, a], [, b]) => b.score - a.score);
  const earned = goals.filter(([, { score }]) => score > 0).length;
  return (
    <div className="shell-records">
      {dates.length + Object.keys(bests).length === 0 ? (
        <p className="shell-aside">{t('shell.records.none')}</p>
      ) : (
        <dl>
          {Object.entries(bests).map(([id, { title, detail }]) => (
            <Score key={id} title={title} detail={detail} />
          ))}
          {dates.length > 0 && (
            <>
              <Score title={t('shell.records.dailies')} detail={String(dates.length)} />
              <Score
                title={t('shell.records.streak')}
                detail={String(countStreak(dates, today()))}
              />
            </>
          )}
        </dl>
      )}
      {goals.length > 0 && (
        <details open={earned > 0}>
          <summary>{t('shell.records.achievements', { earned, all: goals.length })}</summary>
          <ul>
            {goals.map(([id, { title, detail, score }]) => (
              <li key={id} data-earned={score > 0 || undefined}>
                {score > 0 ? (
                  <Award role="img" aria-label={t('shell.records.earned')} size={22} />
                ) : (
                  <Lock role="img" aria-label={t('shell.records.notEarned')} size={18} />
                )}
                <p>
                  <strong>{title}</strong>
                  {detail}
                </p>
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

function Score({ title, detail }: { title: string; detail: string }): ReactNode {
  return (
    <div>
      <dt>{title}</dt>
      <dd>{detail}</dd>
    </div>
  );
}
