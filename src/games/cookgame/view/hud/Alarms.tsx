import {
  Eye,
  Fingerprint,
  Handshake,
  MessageCircleQuestion,
  Package,
  PhoneIncoming,
  Siren,
  Trophy,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { Button } from '../../../../shell/ui/Button';
import type { PanelTab } from '../../content/career/goals';
import { CUSTOMERS } from '../../content/people/customers';
import { EFFECTS } from '../../content/products/effects';
import { DILEMMAS } from '../../content/trouble/dilemmas';
import { POLICE, SHOWDOWNS } from '../../content/tuning';
import { feteIsOpen } from '../../sim/showdowns/showdowns';
import type { Order, ReadonlyState } from '../../sim/state/state';
import { isRunningHour } from '../../sim/trouble/night-runs';
import { inquiryReminder } from '../../text/inquiries';
import { placeName } from '../../text/names';
import { ADVICE, bestMove, type Move } from '../../text/police';
import { countdown, hourText } from '../../text/time';
import { controls } from '../controls';
import { Meter } from '../panels/kit/Meter';
import { playEffect } from '../sound/effects';
import { openPanel, useGame } from '../store';

const WANTED_FOR = ['', 'Wanted for a search', 'Wanted for arrest', 'Wanted by the whole force'];

const WOBBLE_WARNING = 0.7;

interface Troubles {
  wanted: number;
  move: Move;
  wobble: number | null;
  fete: string | null;
  crate: string | null;
  escape: number;
  suspicion: number;
  watching: boolean;
  raid: string | null;
  incident: string | null;
  inquiry: string | null;
  meeting: string | null;
  call: string | null;
}

function describeMeeting({ customerId, units, effectId, secondsLeft }: Order): string {
  const goods = effectId ? EFFECTS.get(effectId).name : 'bags';
  return `${units} ${goods} for ${CUSTOMERS.get(customerId).name} (${countdown(secondsLeft)})`;
}

function alarmsOf(state: ReadonlyState): Troubles {
  const { police, dilemma, orders, nightRun } = state;
  const agreed = orders.find(({ status }) => status === 'agreed');
  const asked = orders.find(({ status }) => status !== 'agreed');

  return {
    wanted: police.wanted,
    move: bestMove(state),
    wobble: nightRun?.carried ? Math.round(nightRun.carried.wobble * 50) / 50 : null,
    fete: feteIsOpen(state) ? `Showdown until ${hourText(SHOWDOWNS.hours[1])}` : null,
    crate: nightRun && isRunningHour(state) ? `A crate at ${placeName(nightRun.fromId)}` : null,
    escape: police.wanted > 0 ? police.unseenSeconds / (POLICE.escapeSeconds * police.wanted) : 0,
    suspicion: Math.round(police.suspicion),
    watching: police.officers.some(({ mode }) => mode === 'watch'),
    raid:
      police.raid &&
      `Raid on ${placeName(police.raid.propertyId)} in ${countdown(police.raid.secondsLeft)}`,
    meeting: agreed ? describeMeeting(agreed) : null,
    call: asked
      ? `${CUSTOMERS.get(asked.customerId).name} is ringing (${countdown(asked.secondsLeft)})`
      : null,
    inquiry: inquiryReminder(state),
    incident: dilemma && `${DILEMMAS.get(dilemma.id).title} (${countdown(dilemma.secondsLeft)})`,
  };
}

interface ReminderProps {
  text: string | null;
  icon: LucideIcon;
  tab: PanelTab;
  urgent?: boolean;
}

/** It shows its key, since a captured mouse can't press it. */
function Reminder({ text, icon, tab, urgent }: ReminderProps): ReactNode {
  return (
    text && (
      <Button
        className={`shell-button ${urgent ? 'alarm' : ''}`}
        icon={icon}
        onClick={() => openPanel({ kind: 'tab', tab })}
      >
        {text}
        <KeyHint controls={controls} action={tab} aria-hidden />
      </Button>
    )
  );
}

/** Whatever can't wait. */
export function Alarms(): ReactNode {
  const {
    wanted,
    move,
    wobble,
    fete,
    crate,
    escape,
    suspicion,
    watching,
    raid,
    incident,
    inquiry,
    meeting,
    call,
  } = useGame(alarmsOf);
  const watched = wanted === 0 && suspicion > 0;
  const tipping = (wobble ?? 0) > WOBBLE_WARNING;
  useEffect(() => void (tipping && playEffect('flutter')), [tipping]);
  useEffect(() => {
    if (watched) {
      playEffect('hmm');
    }
  }, [watched]);
  return (
    <>
      {wanted > 0 && (
        <section className="plate stack wanted" aria-label="Wanted">
          <strong className="row" role="alert">
            {Array.from({ length: wanted }, (_, level) => (
              <Siren key={level} aria-hidden />
            ))}
            {WANTED_FOR[wanted]}
          </strong>
          <p>
            {ADVICE[move]}{' '}
            {(move === 'run' || move === 'ditch') && <KeyHint controls={controls} action={move} />}
          </p>
          <Meter label="Getting away" share={escape} />
        </section>
      )}
      <div className="row gauges">
        {watched && (
          <section className="plate gauge suspicion" aria-label="Suspicion">
            <Eye aria-hidden size={20} />
            {watching ? 'Seen! Back away, or take cover' : 'The police are losing interest'}
            <Meter label="Suspicion" share={suspicion / 100} color="#ff8a3d" />
          </section>
        )}
        {wobble !== null && (
          <section className="plate gauge suspicion" aria-label="Crate">
            <Package aria-hidden size={20} />
            {wobble > WOBBLE_WARNING ? 'It is going! Stand still.' : 'Steady…'}
            <Meter
              label="Wobble"
              share={wobble}
              color={wobble > WOBBLE_WARNING ? '#f0384f' : undefined}
            />
          </section>
        )}
      </div>
      {wanted === 0 && wobble === null && (
        <div className="row reminders">
          <Reminder text={fete} icon={Trophy} tab="trouble" />{' '}
          <Reminder text={crate} icon={Package} tab="phone" />
          <Reminder text={raid} icon={Siren} tab="trouble" urgent />
          <Reminder text={meeting} icon={Handshake} tab="phone" />
          <Reminder text={call} icon={PhoneIncoming} tab="phone" />
          <Reminder text={inquiry} icon={Fingerprint} tab="trouble" />
          <Reminder text={incident} icon={MessageCircleQuestion} tab="trouble" />
        </div>
      )}
    </>
  );
}
