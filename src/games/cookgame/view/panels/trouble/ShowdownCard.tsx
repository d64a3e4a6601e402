import { Heart, ThumbsDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatList } from '../../../../../core/format';
import { JUDGES } from '../../../content/trouble/showdowns';
import { SHOWDOWNS } from '../../../content/tuning';
import { rivalScore } from '../../../sim/showdowns/judging';
import { effectName } from '../../../text/names';
import { boutOf, feteNotice } from '../../../text/showdowns';
import { EffectChip, EffectChips } from '../../art/EffectChip';
import { Goo } from '../../art/Goo';
import { Portrait } from '../../art/Portrait';
import { useGame } from '../../store';

/** The poster: who judges, what they like, and what there is to beat. */
export function ShowdownCard({ children }: { children?: ReactNode }): ReactNode {
  const view = useGame(
    (state) =>
      state.showdown && {
        showdown: state.showdown,
        notice: feteNotice(state),
        timesBeaten: state.rivals.find(({ id }) => id === state.showdown?.rivalId)!.timesBeaten,
      },
  );
  if (!view) {
    return null;
  }
  const { judges, stale, entry, rivalId, final } = view.showdown;
  return (
    <section className="card stack" aria-label="Showdown" data-matter="fete">
      <h3>{view.notice}</h3>
      <div className="media">
        <Portrait id={rivalId} size={52} />
        <p className="speech grow">{boutOf(view.showdown, view.timesBeaten).challenge}</p>
      </div>
      <ul className="cards">
        {judges.map(({ id, loves, hates }) => (
          <li key={id} className="media">
            <Portrait id={id} size={44} />
            <span className="grow goods">
              <b>{JUDGES.get(id).name}</b>
              <span className="chips">
                <Heart aria-label="Loves" size={16} fill="#ff7d9c" />
                <EffectChips ids={loves} />
              </span>
              <span className="chips">
                <ThumbsDown aria-label="Hates" size={16} />
                <EffectChip id={hates} />
              </span>
            </span>
          </li>
        ))}
      </ul>
      <div className="media">
        <Goo baseId="wobblejelly" effects={entry} size={64} alive />
        <span className="grow goods">
          <b>Their entry scores {rivalScore(view.showdown, entry)}. A tie is theirs.</b>
          <EffectChips ids={entry} />
        </span>
      </div>
      <p className="aside">
        Each judge starts at {SHOWDOWNS.marks}, and adds or takes {SHOWDOWNS.perTaste} for each
        taste.{' '}
        {stale.length > 0 && (
          <b>
            They have put it about that {formatList(stale.map(effectName))}, your best sellers, are
            common: each costs you {SHOWDOWNS.perStale}.{' '}
          </b>
        )}
        {final
          ? 'The prize is the Moon.'
          : 'Win, and you take their turf. Lose or stay away, and they take a regular.'}
      </p>
      {children}
    </section>
  );
}
