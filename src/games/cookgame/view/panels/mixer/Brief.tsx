import { Heart, ThumbsDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CARGOES } from '../../../content/trouble/crates';
import { tablesOf } from '../../../sim/new-town/tables';
import { openRiddles } from '../../../sim/people/favours';
import { playerScore, rivalScore, wouldWin } from '../../../sim/showdowns/judging';
import { customerName, describeLead } from '../../../text/names';
import { riddleText } from '../../../text/selling';
import { EffectChips } from '../../art/EffectChip';
import { useGame } from '../../store';
import { Powers } from '../kit/Powers';
import { RiddleHint, RiddleVerdict } from '../people/RiddleCard';

function JudgesBrief({ effects }: { effects: readonly string[] }): ReactNode {
  const showdown = useGame((state) => state.showdown);
  return (
    showdown && (
      <>
        <span className="chips">
          <Heart aria-label="The judges love" size={16} />{' '}
          <EffectChips ids={showdown.judges.flatMap(({ loves }) => loves)} />
          <ThumbsDown aria-label="They mark down" size={16} />{' '}
          <EffectChips
            ids={[...new Set([...showdown.judges.map(({ hates }) => hates), ...showdown.stale])]}
          />
        </span>
        <b className={wouldWin(showdown, effects) ? 'good' : 'bad'}>
          {playerScore(showdown, effects)} marks to their {rivalScore(showdown, showdown.entry)}
        </b>
      </>
    )
  );
}

/** What the player is mixing for, and how near the bowl has come to it. */
export function Brief({
  effects,
  children,
}: {
  effects: readonly string[];
  children: ReactNode;
}): ReactNode {
  const { riddles, showdown, cargoId, leads } = useGame((state) => ({
    riddles: openRiddles(state),
    showdown: state.showdown !== null,
    cargoId: state.nightRun?.cargoId,
    leads: state.leads.map((id) => describeLead(tablesOf(state).rules.get(id))),
  }));
  const briefs: [id: string, name: string, ReactNode][] = riddles.map((riddle) => [
    riddle.id,
    customerName(riddle.customerId),
    <>
      “{riddleText(riddle)}” <RiddleHint key={riddle.id} riddle={riddle} />{' '}
      <RiddleVerdict riddle={riddle} effects={effects} />
    </>,
  ]);
  if (showdown) {
    briefs.unshift(['showdown', 'The showdown', <JudgesBrief key="showdown" effects={effects} />]);
  }
  if (cargoId) {
    briefs.push([
      'run',
      'Tonight’s run',
      <>
        {CARGOES.get(cargoId).warning} <Powers effects={effects} />
      </>,
    ]);
  }
  if (leads.length > 0) {
    briefs.push(['leads', 'A rumour', leads.join(' ')]);
  }
  const [chosenId, choose] = useState(briefs[0]?.[0]);
  const [id, , brief] = briefs.find(([each]) => each === chosenId) ?? briefs[0] ?? [];
  return (
    id && (
      <section className="riddle brief" aria-label="Brief">
        <select aria-label="Mixing for" value={id} onChange={({ target }) => choose(target.value)}>
          {briefs.map(([each, name]) => (
            <option key={each} value={each}>
              {name}
            </option>
          ))}
        </select>
        {brief} {children}{' '}
      </section>
    )
  );
}
