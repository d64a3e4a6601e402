import {
  Eye,
  Handshake,
  MessageCircleQuestion,
  PhoneIncoming,
  Siren,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { Button } from '../../../../shell/ui/Button';
import type { PanelTab } from '../../content/career/goals';
import { CUSTOMERS } from '../../content/people/customers';
import { EFFECTS } from '../../content/products/effects';
import { DILEMMAS } from '../../content/trouble/dilemmas';
import { POLICE } from '../../content/tuning';
import type { Order, ReadonlyState } from '../../sim/state/state';
import { placeName } from '../../text/names';
import { countdown } from '../../text/time';
import { controls } from '../controls';
import { Meter } from '../panels/kit/Meter';
import { playEffect } from '../sound/effects';
import { openPanel, useGame } from '../store';

const WANTED_FOR = ['', 'Wanted for a search', 'Wanted for arrest', 'Wanted by the whole force'];

interface Troubles {
  wanted: number;
  seen: boolean;
  advice: string;
  escape: number;
  suspicion: number;
  raid: string | null;
  incident: string | null;
  meeting: string | null;
  call: string | null;
}

function describeMeeting({ customerId, units, effectId, secondsLeft }: Order): string {
  const goods = effectId ? EFFECTS.get(effectId).name : 'bags';
  return `${units} ${goods} for ${CUSTOMERS.get(customerId).name} (${countdown(secondsLeft)})`;
}

function alarmsOf({ police, dilemma, player, orders }: ReadonlyState): Troubles {
  const agreed = orders.find(({ status }) => status === 'agreed');
  const asked = orders.find(({ status }) => status !== 'agreed');
  const seen = police.officers.some((officer) => officer.seesPlayer);
  return {
    wanted: police.wanted,
    seen,
    advice: seen
      ? 'Run! Get out of sight.'
      : player.hidingPlaceId
        ? 'Keep still…'
        : 'Stay out of sight, or hide.',
    escape: police.wanted > 0 ? police.unseenSeconds / (POLICE.escapeSeconds * police.wanted) : 0,
    suspicion: Math.round(police.suspicion),
    raid:
      police.raid &&
      `Raid on ${placeName(police.raid.propertyId)} in ${countdown(police.raid.secondsLeft)}`,
    meeting: agreed ? describeMeeting(agreed) : null,
    call: asked
      ? `${CUSTOMERS.get(asked.customerId).name} is ringing (${countdown(asked.secondsLeft)})`
      : null,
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
  const { wanted, seen, advice, escape, suspicion, raid, incident, meeting, call } =
    useGame(alarmsOf);
  const watched = wanted === 0 && suspicion > 0;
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
            {advice} {seen && <KeyHint controls={controls} action="run" />}
          </p>
          <Meter label="Getting away" share={escape} />
        </section>
      )}
      {watched && (
        <section className="plate gauge suspicion" aria-label="Suspicion">
          <Eye aria-hidden size={20} />
          The police are taking an interest
          <Meter label="Suspicion" share={suspicion / 100} color="#ff8a3d" />
        </section>
      )}
      {wanted === 0 && (
        <div className="row reminders">
          <Reminder text={raid} icon={Siren} tab="trouble" urgent />
          <Reminder text={meeting} icon={Handshake} tab="phone" />
          <Reminder text={call} icon={PhoneIncoming} tab="phone" />
          <Reminder text={incident} icon={MessageCircleQuestion} tab="trouble" />
        </div>
      )}
    </>
  );
}
