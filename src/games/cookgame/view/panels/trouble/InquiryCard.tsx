import { Fingerprint } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCountdown, formatList } from '../../../../../core/format';
import { INVESTIGATOR_ID, SUSPECTS } from '../../../content/trouble/suspects';
import { INQUIRIES } from '../../../content/tuning';
import { isNear, placeOf } from '../../../sim/town/places';
import { supportersOf } from '../../../sim/trouble/custody';
import { evidenceOf } from '../../../sim/trouble/inquiries';
import { FRAMING_TERMS, framingStakes } from '../../../text/inquiries';
import { customerName, districtName, effectName, placeName } from '../../../text/names';
import { Portrait } from '../../art/Portrait';
import { closePanel, useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { Panel } from '../kit/Panel';
import { ShowMe } from '../kit/ShowMe';

function SuspectCard({ placeId }: { placeId: string }): ReactNode {
  const { gain, loss, strikerIds, atHand } = useGame((state) => ({
    ...framingStakes(state, placeId),
    strikerIds: supportersOf(state, placeId).map(({ id }) => id),
    atHand: isNear(state, placeId),
  }));
  return (
    <li className="card stack" aria-label={placeName(placeId)}>
      <h3>{placeName(placeId)}</h3>
      <i>{SUSPECTS.get(placeId).grounds}</i>
      <b className="good">{gain}</b>
      <b className="bad">{loss}</b>
      <span className="chips" role="img" aria-label={formatList(strikerIds.map(customerName))}>
        {strikerIds.map((id) => (
          <Portrait key={id} id={id} size={30} expression="cross" />
        ))}
      </span>
      {atHand ? (
        <CommandButton
          primary
          explain
          data-first
          icon={Fingerprint}
          command={{ type: 'frame', placeId }}
          onDone={closePanel}
        >
          Plant the evidence
        </CommandButton>
      ) : (
        <ShowMe placeId={placeId}>Show the way</ShowMe>
      )}
    </li>
  );
}

function Custody(): ReactNode {
  const prisoner = useGame((state) => state.prisoner);
  if (!prisoner) {
    return null;
  }
  const { placeId, strikerIds, secondsLeft } = prisoner;
  return (
    <section className="card stack" aria-label="Custody" data-matter="inquiry">
      <h3>
        Under arrest: {placeName(placeId)} ({formatCountdown(secondsLeft)})
      </h3>
      <p>
        Deals in {districtName(placeOf(placeId).district)} draw no heat, though an officer who sees
        one will still give chase.{' '}
        {strikerIds.length > 0 && `On hunger strike: ${formatList(strikerIds.map(customerName))}.`}
      </p>
    </section>
  );
}

/** The inspector's question and his suspects, and afterwards his prisoner. */
export function InquiryCard(): ReactNode {
  const inquiry = useGame(
    (state) => state.inquiry && { ...state.inquiry, equipped: evidenceOf(state) !== undefined },
  );
  if (!inquiry) {
    return <Custody />;
  }
  const effect = effectName(inquiry.effectId);
  return (
    <section className="stack" aria-label="Inquiry" data-matter="inquiry">
      <div className="media">
        <Portrait id={INVESTIGATOR_ID} size={52} />
        <div className="grow">
          <h3>
            Why is everybody {effect}? ({formatCountdown(inquiry.secondsLeft)})
          </h3>
          <p>
            Plant something {effect} on one of Inspector Hunch’s suspects, or take{' '}
            {INQUIRIES.heatIfUnsolved} heat.{' '}
            {!inquiry.equipped && <b className="bad">Your bag has nothing {effect}.</b>}
          </p>
        </div>
      </div>
      <ul className="cards tab-three-up">
        {inquiry.suspectIds.map((placeId) => (
          <SuspectCard key={placeId} placeId={placeId} />
        ))}
      </ul>
      <p className="aside">{FRAMING_TERMS}</p>
    </section>
  );
}

/** At the suspect itself. */
export function FramingPanel({ placeId }: { placeId: string }): ReactNode {
  const open = useGame(({ inquiry }) => inquiry?.suspectIds.includes(placeId) ?? false);
  return (
    <Panel title="Frame it?" tone="coral" size="narrow">
      {open ? (
        <>
          <ul className="cards trouble-accused">
            <SuspectCard placeId={placeId} />
          </ul>
          <p className="aside">{FRAMING_TERMS}</p>
        </>
      ) : (
        <p className="empty">Too late. It has remembered where it was all week.</p>
      )}
    </Panel>
  );
}
