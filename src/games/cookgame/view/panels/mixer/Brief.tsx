import { Heart, ThumbsDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatCount } from '../../../../../core/format';
import { suitsCargo } from '../../../sim/effects/traits';
import { solves } from '../../../sim/mixing/products';
import { tablesOf } from '../../../sim/new-town/tables';
import { playerScore, rivalScore, wouldWin } from '../../../sim/showdowns/judging';
import { batchesOf } from '../../../sim/stock/batches';
import { purposesOf } from '../../../sim/stock/purposes';
import { riddleText } from '../../../text/favours';
import { nansHints } from '../../../text/guide/hints';
import { batchName, describeLead } from '../../../text/names';
import { crateLabel } from '../../../text/police';
import { EffectChips } from '../../art/EffectChip';
import { useGame, useSession, useView } from '../../store';
import { Powers } from '../kit/Powers';
import { RiddleHint, RiddleVerdict } from '../people/RiddleCard';
import { briefsOf, useBriefId } from './use-brief';

interface Props {
  effects: readonly string[];
}

function AskNan({ suits }: { suits(effects: readonly string[]): boolean }): ReactNode {
  const { state } = useSession();
  const [times, ask] = useState(0);
  const hints = times > 0 ? nansHints(state, suits) : [];
  return (
    <>
      <i role="status">{hints[times - 1]}</i>{' '}
      {(times === 0 || times < hints.length) && (
        <button type="button" className="chip riddle-hint" onClick={() => ask(times + 1)}>
          {times === 0 ? 'Ask Nan' : 'Go on, Nan'}
        </button>
      )}
    </>
  );
}

function JudgesBrief({ effects }: Props): ReactNode {
  const showdown = useGame((state) => state.showdown);
  return (
    showdown && (
      <>
        <b className={wouldWin(showdown, effects) ? 'good' : 'bad'}>
          {playerScore(showdown, effects)} marks to their {rivalScore(showdown, showdown.entry)}
        </b>{' '}
        <span className="chips">
          <Heart aria-label="The judges love" size={16} />
          <EffectChips ids={showdown.judges.flatMap(({ loves }) => loves)} />
          <ThumbsDown aria-label="They mark down" size={16} />
          <EffectChips
            ids={[...new Set([...showdown.judges.map(({ hates }) => hates), ...showdown.stale])]}
          />
        </span>
      </>
    )
  );
}

function RunBrief({ effects }: Props): ReactNode {
  const cargoId = useGame(({ nightRun }) => nightRun?.cargoId);
  return (
    cargoId && (
      <>
        {crateLabel(cargoId)} <Powers effects={effects} />
        {suitsCargo(cargoId, effects) ? (
          <b className="good">That is just the thing!</b>
        ) : (
          <AskNan suits={(tried) => suitsCargo(cargoId, tried)} />
        )}
      </>
    )
  );
}

function InquiryBrief(): ReactNode {
  const effectId = useGame(({ inquiry }) => inquiry?.effectId);
  return (
    effectId && (
      <>
        The evidence must be <EffectChips ids={[effectId]} />
      </>
    )
  );
}

function RiddleBrief({ riddleId, effects }: Props & { riddleId: string }): ReactNode {
  const riddle = tablesOf(useSession().state).riddles.get(riddleId);
  return (
    <>
      “{riddleText(riddle)}”{' '}
      <RiddleHint riddle={riddle}>
        <AskNan suits={(tried) => solves(riddle, tried)} />
      </RiddleHint>{' '}
      {effects.length > 0 && <RiddleVerdict riddle={riddle} effects={effects} />}
    </>
  );
}

function Leads(): ReactNode {
  return useGame((state) =>
    state.leads.map((id) => describeLead(tablesOf(state).rules.get(id))).join(' '),
  );
}

const KEPT_IN = { bag: 'your bag', stash: 'the stash' };

/** Says so, if something that is packed already would do. */
function useInStock(briefId: string | null): string | undefined {
  return useGame((state) => {
    const purpose = purposesOf(state).find(({ id }) => id === briefId);
    return (['bag', 'stash'] as const).flatMap((form) => {
      const batch = batchesOf(state, form).find(({ effects }) => purpose?.suits(effects));
      return batch ? `The ${batchName(state, batch)} in ${KEPT_IN[form]} will do.` : [];
    })[0];
  });
}

/** What the player is mixing for, and how near the bowl has come to it. */
export function Brief({ effects }: Props): ReactNode {
  const briefs = useGame(briefsOf);
  const id = useBriefId();
  const inStock = useInStock(id);
  const others: Record<string, ReactNode> = {
    showdown: <JudgesBrief effects={effects} />,
    run: <RunBrief effects={effects} />,
    inquiry: <InquiryBrief />,
    leads: <Leads />,
  };
  return (
    briefs.length > 0 && (
      <section className="riddle brief" aria-label="Brief">
        <select
          aria-label="Mixing for"
          value={id ?? ''}
          onChange={({ target }) => useView.setState({ briefId: target.value })}
        >
          <option value="">For money</option>
          {briefs.map((each) => (
            <option key={each.id} value={each.id}>
              {each.name}
            </option>
          ))}
        </select>
        {inStock && effects.length === 0 ? (
          <b className="good">{inStock}</b>
        ) : id ? (
          (others[id] ?? <RiddleBrief key={id} riddleId={id} effects={effects} />)
        ) : (
          `Or for ${formatCount(briefs.length, 'other thing')}.`
        )}
      </section>
    )
  );
}
