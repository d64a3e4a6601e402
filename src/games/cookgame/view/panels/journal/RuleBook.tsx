import { ArrowRight, Ear } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { ADDITIVES, type GameAdditive } from '../../../content/products/additives';
import { RULES } from '../../../content/products/rules';
import { rumourPrice } from '../../../sim/mixing/journal';
import { rulesInPlay } from '../../../sim/mixing/planner';
import { tablesOf } from '../../../sim/new-town/tables';
import { describeLead } from '../../../text/names';
import { EffectChip } from '../../art/EffectChip';
import { ItemArt } from '../../art/ItemArt';
import { useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { Gauge } from '../kit/Gauge';

interface EntryProps {
  additive: GameAdditive;
  inPlay: typeof RULES.all;
  known: readonly string[];
}

function Entry({ additive, inPlay, known }: EntryProps): ReactNode {
  const rules = inPlay.filter((rule) => rule.additive === additive.id);
  const met = rules.filter(({ id }) => known.includes(id));
  return (
    <li className="card stack">
      <div className="media">
        <ItemArt id={additive.id} size={44} />
        <div className="grow">
          <h3>{additive.name}</h3>
          <span className="aside">adds</span> <EffectChip id={additive.baseEffect} />
        </div>
      </div>
      {met.map(({ id, from, to }) => (
        <p key={id} className="journal-rule" data-latest={id === known.at(-1) || undefined}>
          <EffectChip id={from} />
          <ArrowRight size={16} aria-label="becomes" />
          <EffectChip id={to} />
        </p>
      ))}
      {met.length < rules.length && (
        <p className="aside">{rules.length - met.length} still to discover</p>
      )}
    </li>
  );
}

export function RuleBook(): ReactNode {
  const { rank, known, price, inPlay, leads } = useGame((state) => ({
    inPlay: rulesInPlay(state),
    leads: state.leads.map((id) => describeLead(tablesOf(state).rules.get(id))),
    rank: state.rank,
    known: state.knownRules,
    price: rumourPrice(state),
  }));

  return (
    <>
      <div className="row">
        <div className="grow">
          <Gauge
            label="Rules discovered"
            share={known.length / inPlay.length}
            reading={`${known.length} of ${inPlay.length}${inPlay.length < RULES.all.length ? ' so far' : ''}`}
            color="var(--lilac)"
          />
        </div>
        <CommandButton icon={Ear} command={{ type: 'buyRumour' }}>
          Buy a rumour, {formatMoney(price)}
        </CommandButton>
      </div>
      {leads.map((lead) => (
        <p key={lead} className="riddle" role="status">
          {lead} Mix it, and the planner will know what.
        </p>
      ))}{' '}
      <ul className="cards">
        {ADDITIVES.all
          .filter((additive) => additive.rank <= rank)
          .map((additive) => (
            <Entry key={additive.id} additive={additive} inPlay={inPlay} known={known} />
          ))}
      </ul>
    </>
  );
}
