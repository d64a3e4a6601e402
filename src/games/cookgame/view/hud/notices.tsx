import { formatList, formatMoney } from '../../../../core/format';
import { caption, clearNotices, notify, type Notice } from '../../../../shell/ui/messages';
import { GOALS } from '../../content/career/goals';
import { GNOMES } from '../../content/town/gnomes';
import { recipeFor } from '../../sim/mixing/journal';
import type { Event } from '../../sim/state/events';
import type { ReadonlyState } from '../../sim/state/state';
import { distance, placeOf } from '../../sim/town/places';
import { messageText } from '../../text/messages';
import { acquisitionName, effectName, gradeName, recipeName } from '../../text/names';
import { Portrait } from '../art/Portrait';
import { EVENT_SOUNDS } from '../sound/cues';
import { playEffect } from '../sound/effects';
import { closePanel, openPanel, useView, type GameSession } from '../store';

const EARSHOT_METRES = 18;

const CAPTIONS: Partial<Record<Event['type'], string>> = {
  orderAsked: 'Your phone rings',
  wanted: 'A police whistle',
  stationDone: 'A station pings',
};

function good(title: string, text: string, topic?: string): Notice {
  return { tone: 'good', title, text, topic };
}

function noticeOf(event: Event, { state, spectating }: GameSession): Notice | false {
  // The shop and the stations show the goal by themselves, and the phone its messages.
  const { panel } = useView.getState();
  switch (event.type) {
    case 'goalDone': {
      const { text, cash, xp } = GOALS.get(event.goalId);
      const atWork = panel?.kind === 'shop' || panel?.kind === 'slot';
      return (
        !atWork && good(`Done! +${xp} XP${cash > 0 ? `, +${formatMoney(cash)}` : ''}`, text, 'goal')
      );
    }
    case 'gnomeRescued': {
      const { name, excuse } = GNOMES.get(event.gnomeId);
      const count = `${state.gnomes.length} of ${GNOMES.all.length}`;
      return good(`${name}, ${count}: +${formatMoney(event.reward)}`, `“${excuse}”`);
    }
    case 'message': {
      const { from, text, speakerId } = messageText(event.message);
      const { tone } = event.message;
      const picture = speakerId && (
        <Portrait id={speakerId} expression={tone === 'bad' ? 'cross' : 'happy'} size={40} />
      );
      return (
        !(panel?.kind === 'tab' && panel.tab === 'phone') && { tone, title: from, text, picture }
      );
    }
    case 'acquired': {
      const title =
        event.kind === 'employee' || event.kind === 'dealer' ? 'On the payroll' : 'All yours';
      return good(title, acquisitionName(event.kind, event.id), 'purchase');
    }
    case 'cooked':
      return good(`${gradeName(event.quality)}: quality ${event.quality}`, 'Now let it simmer.');
    case 'escaped':
      return good('You got away', 'They have gone to fill in a form about it.');
    case 'searched':
      return good('Searched, and found clean', '“Mind how you go.” They keep your mints.');
    case 'mixed': {
      // Somebody who only watches sees no panels, so the work done in them is told instead.
      const title = `Mixed ${recipeName(recipeFor(state, event.effects)!)}: ${formatMoney(event.value)}`;
      return spectating && good(title, formatList(event.effects.map(effectName)), 'mix');
    }
    default:
      return false;
  }
}

function sound(event: Event, state: ReadonlyState): void {
  const luck = event.type === 'dilemmaSettled' && (event.lucky ? 'phew' : 'trombone');
  const effect = luck || EVENT_SOUNDS[event.type];
  const words = CAPTIONS[event.type];
  const far = 'slotId' in event && distance(placeOf(event.slotId), state.player) > EARSHOT_METRES;
  if (effect && !far) {
    playEffect(effect);
    if (words) {
      caption(words);
    }
  }
}

/** Turns events into sounds, notices and reports. */
export function showNotices(session: GameSession): () => void {
  const stop = session.onEvent((event) => {
    const notice = noticeOf(event, session);
    sound(event, session.state);
    if (notice) {
      notify(notice);
    }
    if (event.type === 'wanted') {
      closePanel();
    } else if ((event.type === 'busted' || event.type === 'raided') && !session.spectating) {
      openPanel({ kind: 'report', event });
    } else if (event.type === 'acquired' && event.id === 'moon') {
      playEffect('fanfare');
      openPanel({ kind: 'finale' });
    }
  });
  return () => {
    stop();
    clearNotices();
  };
}
