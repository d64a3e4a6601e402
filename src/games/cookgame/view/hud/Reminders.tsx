import {
  Fingerprint,
  Handshake,
  MessageCircleQuestion,
  Package,
  PhoneIncoming,
  Siren,
  Trophy,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCountdown } from '../../../../core/format';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { Button } from '../../../../shell/ui/Button';
import type { PanelTab } from '../../content/career/goals';
import { CUSTOMERS } from '../../content/people/customers';
import { EFFECTS } from '../../content/products/effects';
import { DILEMMAS } from '../../content/trouble/dilemmas';
import { SHOWDOWNS } from '../../content/tuning';
import { feteIsOpen } from '../../sim/showdowns/showdowns';
import type { Order, ReadonlyState } from '../../sim/state/state';
import { isRunningHour } from '../../sim/trouble/night-runs';
import { inquiryReminder } from '../../text/inquiries';
import { placeName } from '../../text/names';
import { hourText } from '../../text/time';
import { controls } from '../controls';
import { openPanel, useGame, type Matter } from '../store';

const MATTERS: Record<Matter, [icon: LucideIcon, tab: PanelTab]> = {
  fete: [Trophy, 'trouble'],
  crate: [Package, 'phone'],
  raid: [Siren, 'trouble'],
  meeting: [Handshake, 'phone'],
  call: [PhoneIncoming, 'phone'],
  incident: [MessageCircleQuestion, 'trouble'],
  inquiry: [Fingerprint, 'trouble'],
};

/** `brief` is for a small screen, where a few whole sentences would hide the town. */
type Reminder = [matter: Matter, text: string, brief: string];

function timed(
  matter: Matter,
  text: string,
  brief: string,
  { secondsLeft }: { secondsLeft: number },
): Reminder {
  return [
    matter,
    `${text} (${formatCountdown(secondsLeft)})`,
    `${brief} ${formatCountdown(secondsLeft)}`,
  ];
}

function describeMeeting({ customerId, units, effectId }: Order): string {
  const goods = effectId ? EFFECTS.get(effectId).name : 'bags';
  return `${units} ${goods} for ${CUSTOMERS.get(customerId).name}`;
}

function remindersOf(state: ReadonlyState): Reminder[] {
  const {
    police: { raid },
    dilemma,
    orders,
    nightRun,
  } = state;
  const agreed = orders.find(({ status }) => status === 'agreed');
  const asked = orders.find(({ status }) => status !== 'agreed');
  const inquiry = inquiryReminder(state);
  const all: (Reminder | false | null | undefined)[] = [
    feteIsOpen(state) && ['fete', `Showdown until ${hourText(SHOWDOWNS.hours[1])}`, 'Fête'],
    nightRun &&
      isRunningHour(state) && ['crate', `A crate at ${placeName(nightRun.fromId)}`, 'Crate'],
    raid && timed('raid', `Raid on ${placeName(raid.propertyId)}`, 'Raid', raid),
    agreed && timed('meeting', describeMeeting(agreed), 'Meet', agreed),
    asked && timed('call', `${CUSTOMERS.get(asked.customerId).name} is ringing`, 'Call', asked),
    dilemma && timed('incident', DILEMMAS.get(dilemma.id).title, 'Decide', dilemma),
    inquiry !== null && ['inquiry', inquiry, 'Inquiry'],
  ];
  return all.filter((each) => Array.isArray(each));
}

/** Each opens its page at its own card. It shows its key, since a captured mouse can't press it. */
export function Reminders(): ReactNode {
  return (
    <div className="row reminders">
      {useGame(remindersOf).map(([matter, text, brief]) => {
        const [icon, tab] = MATTERS[matter];
        return (
          <Button
            key={matter}
            className={`shell-button ${matter === 'raid' ? 'alarm' : ''}`}
            icon={icon}
            aria-label={text}
            onClick={() => openPanel({ kind: 'tab', tab, matter })}
          >
            <span className="reminder-text">{text}</span>
            <span className="reminder-brief">{brief}</span>
            <KeyHint controls={controls} action={tab} aria-hidden />
          </Button>
        );
      })}
    </div>
  );
}
