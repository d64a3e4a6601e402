import { useEffect, useState, type ReactNode } from 'react';
import { formatCountdown, formatMoney } from '../../../../../core/format';
import { DILEMMAS, type Choice, type Outcome } from '../../../content/trouble/dilemmas';
import { stakeOf } from '../../../sim/career/accounts';
import type { Event } from '../../../sim/state/events';
import { choicePrice } from '../../../sim/trouble/dilemmas';
import { describeOutcome, describeSettlement } from '../../../text/incidents';
import { sendCommand, useGame, useSession } from '../../store';

type Settled = Extract<Event, { type: 'dilemmaSettled' }>;

function Option({ choice }: { choice: Choice }): ReactNode {
  const [chance, mishap] = choice.risk ?? [];
  const { price, hoped, feared } = useGame((state) => {
    const summary = (outcome: Outcome): string =>
      describeOutcome(outcome, stakeOf(state)).join(', ') || 'nothing comes of it';
    return {
      price: choicePrice(state, choice),
      hoped: summary(choice.outcome),
      feared: mishap && summary(mishap),
    };
  });
  return (
    <button
      type="button"
      className="card stack"
      onClick={() => sendCommand({ type: 'choose', choiceId: choice.id })}
    >
      <b>
        {choice.label}
        {price > 0 && `, ${formatMoney(price)}`}
      </b>
      <span className="aside trouble-stakes">{hoped}</span>
      {chance !== undefined && (
        <span className="aside bad">
          {Math.round(chance * 100)}% risk: {feared}
        </span>
      )}
    </button>
  );
}

/** The risk event that waits for an answer, and then what came of it. */
export function Incident(): ReactNode {
  const session = useSession();
  const card = useGame(
    ({ dilemma }) => dilemma && { id: dilemma.id, seconds: dilemma.secondsLeft },
  );
  const [settled, setSettled] = useState<Settled | null>(null);
  useEffect(
    () => session.onEvent((event) => event.type === 'dilemmaSettled' && setSettled(event)),
    [session],
  );
  const id = card?.id ?? settled?.dilemmaId;
  if (!id) {
    return null;
  }
  const { title, text, choices } = DILEMMAS.get(id);
  return (
    <section className="trouble-paper stack" aria-label="Incident" data-matter="incident">
      <p className="trouble-masthead">
        <span>The Daily Curtain</span>
        <span>{card ? `Decide within ${formatCountdown(card.seconds)}` : 'Late edition'}</span>
      </p>
      <h3>{title}</h3>
      {card ? (
        <>
          <p>{text}</p>
          <div className="trouble-choices">
            {choices.map((choice) => (
              <Option key={choice.id} choice={choice} />
            ))}
          </div>
        </>
      ) : (
        <p className="tab-status" role="status" data-tone={settled?.lucky ? 'good' : 'bad'}>
          {settled && describeSettlement(settled)}
        </p>
      )}
    </section>
  );
}
