import { formatList, formatMoney } from '../../../../core/format';
import { rumble } from '../../../../shell/input/rumble';
import { caption, clearNotices, notify, type Notice } from '../../../../shell/ui/messages';
import { GOALS } from '../../content/career/goals';
import { ADDITIVES } from '../../content/products/additives';
import { CURIOS } from '../../content/town/curios';
import { GNOMES } from '../../content/town/gnomes';
import { CARGOES } from '../../content/trouble/crates';
import { NIGHT_RUNS } from '../../content/tuning';
import { powersOf } from '../../sim/effects/traits';
import { recipeFor } from '../../sim/mixing/journal';
import { isClosed } from '../../sim/new-town/tables';
import type { Event } from '../../sim/state/events';
import type { ReadonlyState } from '../../sim/state/state';
import { distance, placeOf } from '../../sim/town/places';
import { messageText } from '../../text/messages';
import { acquisitionName, effectName, gradeName, recipeName } from '../../text/names';
import { CRATE_LESSONS } from '../../text/police';
import { Portrait } from '../art/Portrait';
import { favourScene, showdownScene, type Cutscene } from '../cutscenes/scripts';
import { EVENT_SOUNDS } from '../sound/cues';
import { playEffect } from '../sound/effects';
import {
  closePanel,
  isPlayersDoing,
  openPanel,
  useView,
  type GameSession,
  type PanelState,
} from '../store';

const EARSHOT_METRES = 18;

const CAPTIONS: Partial<Record<Event['type'], string>> = {
  orderAsked: 'Your phone rings',
  wanted: 'A police whistle',
  stationDone: 'A station pings',
};

const RUMBLES: readonly Event['type'][] = ['wanted', 'busted', 'crateLost'];

function good(title: string, text: string, topic?: string): Notice {
  return { tone: 'good', title, text, topic };
}

function noticeOf(event: Event, { state, spectating }: GameSession): Notice | false {
  // The shop and the stations show the goal by themselves, but not its pay. The phone shows its messages.
  const { panel } = useView.getState();
  switch (event.type) {
    case 'goalDone': {
      const { text, cash, xp } = GOALS.get(event.goalId);
      const atWork = panel?.kind === 'shop' || panel?.kind === 'slot';
      const gains = [xp > 0 && `+${xp} XP`, cash > 0 && `+${formatMoney(cash)}`].filter(Boolean);
      return (!atWork || cash > 0) && good(`Done! ${gains.join(', ')}`.trim(), text, 'goal');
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
      const told =
        panel?.kind === 'tab'
          ? panel.tab === 'phone'
          : panel?.kind === 'report' && event.message.body.code === 'busted';
      return !told && { tone, title: from, text, picture };
    }
    case 'acquired': {
      const title =
        event.kind === 'employee' || event.kind === 'dealer' ? 'On the payroll' : 'All yours';
      return good(title, acquisitionName(event.kind, event.id), 'purchase');
    }
    case 'cooked':
      return good(
        `${gradeName(event.quality)}: quality ${event.quality}`,
        event.prize ? 'The pot of the day! It will give twice the tubs.' : 'Now let it simmer.',
      );
    case 'tasted': {
      const powers = powersOf(event.effects).map(({ does }) => does);
      return good(
        formatList(event.effects.map(effectName)) || 'Plain',
        powers.join(' ') || 'It is all for show.',
        'taste',
      );
    }
    case 'tasteFaded':
      return { title: 'It has worn off', text: 'You are only yourself again.', topic: 'taste' };
    case 'curioFound': {
      const { name, found } = CURIOS.get(event.curioId);
      return good(`${name}: +${formatMoney(event.reward)}`, found);
    }
    case 'crateDelivered': {
      const { cargoId, pay, additiveId, carried } = event.run;
      const prize =
        carried?.reward === 'cash'
          ? formatMoney(pay)
          : `${NIGHT_RUNS.contrabandJars} of ${ADDITIVES.get(additiveId).name}`;
      return good(`Delivered: +${prize}`, `“${CARGOES.get(cargoId).thanks}”`);
    }
    case 'crateLost':
      // A bust has its own report.
      return (
        event.cause !== 'caught' && {
          tone: 'bad',
          title: `So much for the ${CARGOES.get(event.cargoId).name}`,
          text: CRATE_LESSONS[event.cause],
          seconds: 10,
        }
      );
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

function panelFor(event: Event, state: ReadonlyState): PanelState | null {
  // A cutscene stops the clock, which would stall a script.
  const playing = (scene: Cutscene): PanelState | null =>
    isPlayersDoing() ? { kind: 'cutscene', scene, beat: 0 } : null;
  switch (event.type) {
    case 'busted':
    case 'raided':
      return { kind: 'report', event };
    case 'favourDone':
      return playing(favourScene(event, state));
    case 'judged':
      return playing(showdownScene(event));
    case 'launched':
      return { kind: 'finale' };
    default:
      return event.type === 'acquired' && event.id === 'moon' ? { kind: 'finale' } : null;
  }
}

/** Turns events into sounds, notices, reports and cutscenes. */
export function showNotices(session: GameSession): () => void {
  let raidReport: PanelState | null = null;
  let goalNotice: Notice | null = null;
  const stopWaiting = session.onRefresh(() => {
    const { panel } = useView.getState();
    if (isClosed(session.state) && panel?.kind !== 'daily' && !session.spectating) {
      openPanel({ kind: 'daily' });
    } else if (raidReport && !panel && !session.state.cooking) {
      openPanel(raidReport);
      raidReport = null;
    } else if (goalNotice && !panel) {
      notify(goalNotice);
      goalNotice = null;
    }
  });
  const stop = session.onEvent((event) => {
    const panel = session.spectating ? null : panelFor(event, session.state);
    const notice = noticeOf(event, session);
    sound(event, session.state);
    if (event.type === 'wanted') {
      closePanel();
    } else if (event.type === 'raided') {
      // It happened elsewhere, so it waits until the player has finished what they are doing.
      raidReport = panel;
    } else if (panel) {
      openPanel(panel);
    }
    if (panel?.kind === 'cutscene') {
      clearNotices();
    }
    // What follows from a cutscene's event would give away how the scene ends.
    if (notice && useView.getState().panel?.kind !== 'cutscene') {
      notify(notice);
    } else if (notice && event.type === 'goalDone') {
      goalNotice = notice;
    }
    if (RUMBLES.includes(event.type)) {
      rumble(0.7, 0.3);
    }
  });
  return () => {
    stopWaiting();
    stop();
    clearNotices();
  };
}
