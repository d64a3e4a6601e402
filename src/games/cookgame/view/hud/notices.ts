import { create } from 'zustand';
import { formatList, formatMoney } from '../../../../core/format';
import { caption } from '../../../../shell/ui/messages';
import { GOALS } from '../../content/career/goals';
import { RANKS } from '../../content/career/ranks';
import { EFFECTS } from '../../content/products/effects';
import { GNOMES } from '../../content/town/gnomes';
import { profitOf } from '../../sim/career/accounts';
import { recipeFor } from '../../sim/mixing/journal';
import type { Event } from '../../sim/state/events';
import type { ReadonlyState } from '../../sim/state/state';
import { dayOf } from '../../sim/town/clock';
import { distance, placeOf } from '../../sim/town/places';
import { messageText } from '../../text/messages';
import { acquisitionName, gradeName, recipeName } from '../../text/names';
import { EVENT_SOUNDS } from '../sound/cues';
import { playEffect } from '../sound/effects';
import { closePanel, openPanel, useView, type GameSession } from '../store';

export interface News {
  /** A toast sits at the side; a banner or a dawn takes the middle of the screen. */
  kind: 'good' | 'plain' | 'bad' | 'banner' | 'dawn';
  title: string;
  lines: readonly string[];
  /** Later news on a topic replaces earlier. */
  topic?: string;
  /** Whose portrait goes beside it. */
  speakerId?: string;
}

const MOST_TOASTS = 3;
const EARSHOT_METRES = 18;
/** A promotion waits this long after a deal, or its card would cover the customer. */
const REACTION_SECONDS = 3.5;
const SHOWN_SECONDS: Record<News['kind'], number> = {
  good: 6,
  plain: 7,
  bad: 9,
  banner: 9,
  dawn: 3,
};

export const useNews = create<{ items: (News & { id: number; until: number })[] }>(() => ({
  items: [],
}));

const CAPTIONS: Partial<Record<Event['type'], string>> = {
  orderAsked: 'Your phone rings',
  wanted: 'A police whistle',
  stationDone: 'A station pings',
};

function newsOf(event: Event, state: ReadonlyState): News | null {
  switch (event.type) {
    case 'goalDone': {
      const { text, cash, xp } = GOALS.get(event.goalId);
      return {
        kind: 'good',
        title: `Done! +${xp} XP${cash > 0 ? `, +${formatMoney(cash)}` : ''}`,
        lines: [text],
        topic: 'goal',
      };
    }
    case 'gnomeRescued': {
      const { name, excuse } = GNOMES.get(event.gnomeId);
      const title = `${name}, ${state.gnomes.length} of ${GNOMES.all.length}: +${formatMoney(event.reward)}`;
      return { kind: 'good', title, lines: [`“${excuse}”`] };
    }
    case 'message': {
      const { from, text, speakerId } = messageText(event.message);
      return { kind: event.message.tone, title: from, lines: [text], speakerId };
    }
    case 'rankUp': {
      const { name, unlocks } = RANKS[event.rank]!;
      return { kind: 'banner', title: name, lines: unlocks };
    }
    case 'acquired': {
      const recruit = event.kind === 'employee' || event.kind === 'dealer';
      const title = recruit ? 'On the payroll' : 'All yours';
      return {
        kind: 'good',
        title,
        lines: [acquisitionName(event.kind, event.id)],
        topic: 'purchase',
        speakerId: recruit ? event.id : undefined,
      };
    }
    case 'cooked':
      return {
        kind: 'good',
        title: `${gradeName(event.quality)}: quality ${event.quality}`,
        lines: ['Now let it simmer.'],
      };
    case 'escaped':
      return {
        kind: 'good',
        title: 'You got away',
        lines: ['They have gone to fill in a form about it.'],
      };
    case 'searched':
      return {
        kind: 'good',
        title: 'Searched, and found clean',
        lines: ['“Mind how you go.” They keep your mints.'],
      };
    case 'slept': {
      const yesterday = state.ledger.at(-2);
      const lines = yesterday ? [`Yesterday’s balance: ${formatMoney(profitOf(yesterday))}`] : [];
      return { kind: 'dawn', title: `Day ${dayOf(state)}`, lines };
    }
    default:
      return null;
  }
}

/** Somebody who only watches sees no panels, so the work done in them is told instead. */
function commentaryOn(event: Event, state: ReadonlyState): News | null {
  if (event.type !== 'mixed') {
    return null;
  }
  const effects = formatList(event.effects.map((id) => EFFECTS.get(id).name));
  const title = `Mixed ${recipeName(recipeFor(state, event.effects)!)}: ${formatMoney(event.value)}`;
  return { kind: 'plain', title, lines: [effects], topic: 'mix' };
}

export function dismissNews(id: number): void {
  useNews.setState(({ items }) => ({ items: items.filter((item) => item.id !== id) }));
}

function isToast({ kind }: News): boolean {
  return kind !== 'banner' && kind !== 'dawn';
}

function sound(event: Event, state: ReadonlyState): void {
  const luck = event.type === 'dilemmaSettled' && (event.lucky ? 'phew' : 'trombone');
  const effect = luck || EVENT_SOUNDS[event.type];
  const words = CAPTIONS[event.type];
  if (
    !effect ||
    ('slotId' in event && distance(placeOf(event.slotId), state.player) > EARSHOT_METRES)
  ) {
    return;
  }
  playEffect(effect);
  if (words) {
    caption(words);
  }
}

/** Turns events into sounds, toasts and reports. News ages with play, so it waits out a pause or a panel. */
export function showNotices(session: GameSession): () => void {
  let clock = 0;
  let nextId = 0;
  const post = (news: News): void => {
    const items = [
      // Goals come thick and fast at first, and only the latest is news.
      ...useNews.getState().items.filter(({ topic }) => !topic || topic !== news.topic),
      { ...news, id: nextId++, until: clock + SHOWN_SECONDS[news.kind] },
    ];
    const headline = items.findLast((item) => !isToast(item));
    useNews.setState({
      items: [...items.filter(isToast).slice(-MOST_TOASTS), ...(headline ? [headline] : [])],
    });
  };
  const tell = (event: Event): void => {
    const news =
      newsOf(event, session.state) ?? (session.spectating && commentaryOn(event, session.state));
    sound(event, session.state);
    const { panel } = useView.getState();
    const alreadyRead = event.type === 'message' && panel?.kind === 'tab' && panel.tab === 'phone';
    if (news && !alreadyRead) {
      post(news);
    }
  };
  let reactionEnds = 0;

  const promotions: Event[] = [];
  const stops = [
    session.onEvent((event) => {
      if (event.type === 'sold' || event.type === 'sampled') {
        reactionEnds = clock + REACTION_SECONDS;
      }
      if (event.type === 'rankUp' && clock < reactionEnds) {
        promotions.push(event);
      } else {
        tell(event);
      }
      if (event.type === 'wanted') {
        closePanel();
      } else if ((event.type === 'busted' || event.type === 'raided') && !session.spectating) {
        openPanel({ kind: 'report', event });
      } else if (event.type === 'acquired' && event.id === 'moon') {
        playEffect('fanfare');
        openPanel({ kind: 'finale' });
      }
    }),
    session.onFrame(({ seconds }) => {
      clock += useView.getState().panel ? 0 : seconds;
      if (clock >= reactionEnds) {
        promotions.splice(0).forEach(tell);
      }
      useNews
        .getState()
        .items.filter(({ until }) => until < clock)
        .forEach(({ id }) => dismissNews(id));
    }),
  ];
  return () => {
    stops.forEach((stop) => stop());
    useNews.setState({ items: [] });
  };
}
