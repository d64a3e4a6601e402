import { Heart, Siren, ThumbsDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { Button } from '../../../../../shell/ui/Button';
import { CUSTOMERS, type CustomerProfile } from '../../../content/people/customers';
import { tallyOf } from '../../../sim/career/accounts';
import { buyersOf, crowdSales, sumOf } from '../../../sim/people/crowd-sales';
import { customersAtHand, findCustomer } from '../../../sim/people/customers';
import { riddleFrom } from '../../../sim/people/favours';
import { budgetOf } from '../../../sim/people/offers';
import { rejectionOf } from '../../../sim/simulation';
import { witnessOf } from '../../../sim/trouble/sight';
import { greetingText } from '../../../text/selling';
import { EffectChip } from '../../art/EffectChip';
import { Portrait, type Expression } from '../../art/Portrait';
import { closePanel, openPanel, useGame, useProfile } from '../../store';
import { BigAction } from '../kit/BigAction';
import { CommandButton } from '../kit/CommandButton';
import { Goods } from '../kit/Goods';
import { Meter } from '../kit/Meter';
import { Panel } from '../kit/Panel';
import { RiddleCard } from '../people/RiddleCard';
import { dealsWith, type Deal } from './deals';
import './selling.css';

const SELL_TO_ALL = { type: 'sellToAll' } as const;

function expressionFor({ likes, hates }: CustomerProfile, deal: Deal | undefined): Expression {
  const effects = deal?.batch.effects ?? [];
  if (effects.includes(hates)) {
    return 'cross';
  }
  return !deal?.possible
    ? 'plain'
    : likes.some((liked) => effects.includes(liked))
      ? 'delighted'
      : 'happy';
}

function Tastes({ customerId }: { customerId: string }): ReactNode {
  const { likes, hates } = useProfile(customerId);
  const customer = useGame((state) => {
    const found = findCustomer(state, customerId)!;
    return { loyalty: found.loyalty, budget: budgetOf(found) };
  });
  return (
    <>
      <div className="chips tastes">
        <Heart aria-label="Loves" size={18} fill="#ff7d9c" />
        {likes.map((id) => (
          <EffectChip key={id} id={id} />
        ))}
        <span className="chips tastes">
          <ThumbsDown aria-label="Hates" size={18} />
          <EffectChip id={hates} />
        </span>
      </div>
      <div className="media aside">
        Loyalty
        <span className="grow">
          <Meter label="Loyalty" share={customer.loyalty / 100} color="#ff7d9c" />
        </span>
        Winces above {formatMoney(customer.budget)} a unit
      </div>
    </>
  );
}

function Receipt({ deal }: { deal: Deal }): ReactNode {
  return (
    <dl className="receipt">
      {deal.lines.map(([label, figure]) => (
        <div
          key={label}
          className={figure.startsWith('+') ? 'good' : figure.startsWith('−') ? 'bad' : ''}
        >
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** People stand in knots, and E can pick only one of them. */
function Bystanders({ customerId }: { customerId: string }): ReactNode {
  const ids = useGame((state) =>
    customersAtHand(state)
      .filter(({ id, standing }) => id !== customerId && standing !== 'stranger')
      .map(({ id }) => id),
  );
  return (
    ids.length > 0 && (
      <div className="row aside bystanders">
        Also here:
        {ids.map((id) => (
          <Button key={id} onClick={() => openPanel({ kind: 'customer', customerId: id })}>
            <Portrait id={id} size={26} /> {CUSTOMERS.get(id).name}
          </Button>
        ))}
      </div>
    )
  );
}

function SellToAll(): ReactNode {
  const crowd = useGame((state) => {
    const sales = crowdSales(state);
    return rejectionOf(state, SELL_TO_ALL)
      ? null
      : {
          ids: buyersOf(sales),
          total: sumOf(sales, 'total'),
          heat: sumOf(sales, 'heat'),
        };
  });
  return (
    crowd && (
      <CommandButton command={SELL_TO_ALL} onDone={closePanel}>
        <span className="crowd-faces" aria-hidden>
          {crowd.ids.map((id) => (
            <Portrait key={id} id={id} size={26} />
          ))}
        </span>
        Sell to {crowd.ids.length === 2 ? 'both' : `all ${crowd.ids.length}`} for{' '}
        {formatMoney(crowd.total)}, +{Math.round(crowd.heat)} heat
      </CommandButton>
    )
  );
}

export function CustomerPanel({ customerId }: { customerId: string }): ReactNode {
  const profile = useProfile(customerId);
  const { name, role } = profile;
  const { riddle, greeting } = useGame((state) => {
    const customer = findCustomer(state, customerId)!;
    return { riddle: riddleFrom(state, customer), greeting: greetingText(state, customer) };
  });
  const deals = useGame((state) => dealsWith(state, customerId));
  const watched = useGame((state) => witnessOf(state) !== undefined);
  const learning = useGame((state) => tallyOf(state, 'sales') === 0 && !state.sandbox);
  const [chosenId, choose] = useState(deals[0]?.batch.id);
  const deal = deals.find(({ batch }) => batch.id === chosenId) ?? deals[0];
  const favour = riddle && <RiddleCard riddle={riddle} effects={deal?.batch.effects} />;
  // What the big button would sell must be in view, so a riddle that nothing answers comes after it.
  const selling = deals[0]?.possible && deals[0].command.type !== 'doFavour';
  return (
    <Panel title={name} size="side">
      <div className="media greeting">
        <Portrait id={customerId} expression={expressionFor(profile, deal)} size={72} />
        <p className={greeting ? 'speech grow' : 'aside grow'}>{greeting ?? role}</p>
      </div>
      {!selling && favour}
      <Tastes customerId={customerId} />
      <Bystanders customerId={customerId} />
      {deals.length === 0 && (
        <p className="empty">Your bag is empty. Mix something, pack it and come back.</p>
      )}
      <div className="stack offers" role="group" aria-label="What to offer">
        {deals.map((each) => (
          <button
            key={each.batch.id}
            type="button"
            className="card media"
            aria-pressed={each === deal}
            onClick={() => choose(each.batch.id)}
          >
            <Goods batch={each.batch} brief={each !== deal} />
            <span className="figure">{each.possible ? each.figure : 'No'}</span>
          </button>
        ))}
      </div>
      {deal?.possible && deal.lines.length > 0 && <Receipt deal={deal} />}
      {selling && favour}
      <div className="stack closing">
        {watched && (
          <p className="media bad" role="alert">
            <Siren aria-hidden /> An officer can see you!
          </p>
        )}
        {deal?.savedFor && (
          <p className="bad">These are your last that would do for: {deal.savedFor}.</p>
        )}
        <SellToAll />
        <div className="media">
          {deal && (
            <BigAction
              command={deal.command}
              beckons={learning}
              onDone={deal.command.type === 'doFavour' ? undefined : closePanel}
            >
              <span>
                {deal.action} {deal.heat !== undefined && <small>+{deal.heat} heat</small>}
              </span>
            </BigAction>
          )}
          <Button onClick={closePanel}>Not now</Button>
        </div>
      </div>
    </Panel>
  );
}
