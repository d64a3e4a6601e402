import { formatCount, formatMoney } from '../../../core/format';
import { GameRecords, type Achievement } from '../../../shell/records/records';
import { notify } from '../../../shell/ui/messages';
import { FAVOUR_PARTS } from '../content/people/favours';
import { RULES } from '../content/products/rules';
import { CURIOS } from '../content/town/curios';
import { GNOMES } from '../content/town/gnomes';
import { TICKS_PER_SECOND } from '../content/tuning';
import { tallyOf } from '../sim/career/accounts';
import { hasLuxury } from '../sim/career/perks';
import { MOST_EFFECTS } from '../sim/mixing/engine';
import type { Event } from '../sim/state/events';
import type { ReadonlyState } from '../sim/state/state';
import { dayOf } from '../sim/town/clock';
import type { GameSession } from './store';

const records = new GameRecords('cookgame');

type Feat = Achievement & { earned(state: ReadonlyState): boolean };

// prettier-ignore
const FEATS: readonly Feat[] = [
  { id: 'first-sale', name: 'Open for business', description: 'Sell something to a neighbour.', earned: (state) => tallyOf(state, 'sales') > 0 },
  { id: 'trifle', name: 'The full trifle', description: 'Mix eight effects into one tub.', earned: ({ batches }) => batches.some(({ effects }) => effects.length === MOST_EFFECTS) },
  { id: 'divine', name: 'Just so', description: 'Cook a pot of quality 100.', earned: (state) => state.bestCookQuality === 100 },
  { id: 'escapes', name: 'Bin there', description: 'Get away from the police five times.', earned: (state) => tallyOf(state, 'escapes') >= 5 },
  { id: 'gnomes', name: 'Gnome coming', description: 'Send all of Nan’s gnomes home.', earned: ({ gnomes }) => gnomes.length === GNOMES.all.length },
  { id: 'rules', name: 'By the book', description: 'Know every mixing rule.', earned: ({ knownRules }) => knownRules.length === RULES.all.length },
  { id: 'regulars', name: 'Everybody’s at it', description: 'Make a regular of the whole town.', earned: ({ customers }) => customers.every(({ standing }) => standing === 'regular') },
  { id: 'favours', name: 'Good neighbour', description: 'Do every favour in a town.', earned: (state) => tallyOf(state, 'favours') === FAVOUR_PARTS.all.length },
  { id: 'curios', name: 'Own supply', description: 'Find all twelve hidden things.', earned: ({ curios }) => curios.length === CURIOS.all.length },
  { id: 'showdown', name: 'Best in show', description: 'Win a showdown.', earned: (state) => tallyOf(state, 'showdownsWon') > 0 },
  { id: 'runs', name: 'This way up', description: 'Deliver ten crates.', earned: (state) => tallyOf(state, 'nightRuns') >= 10 },
  { id: 'second-moon', name: 'Another one', description: 'Win the Moon in a new town.', earned: ({ town, moonWon }) => town !== null && moonWon },
  { id: 'moon', name: 'One careful owner', description: 'Own the Moon.', earned: (state) => hasLuxury(state, 'moon') },
];

const LOOK_EVERY_TICKS = TICKS_PER_SECOND;

function review(state: ReadonlyState, unearned: Set<Feat>): void {
  for (const feat of unearned) {
    if (feat.earned(state) && unearned.delete(feat) && records.earn(feat)) {
      notify({ tone: 'good', title: `Achievement: ${feat.name}`, text: feat.description });
    }
  }
}

function noteResult(state: ReadonlyState, type: Event['type']): void {
  if (type === 'townClosed') {
    const score = tallyOf(state, 'earned');
    const entry = { title: 'Daily town', detail: formatMoney(score), score };
    records.noteDaily(state.seed, entry);
    records.noteBest('daily', entry);
  } else if (type === 'launched' && !state.sandbox) {
    records.noteBest('moon', {
      title: 'To the Moon',
      detail: formatCount(dayOf(state), 'day'),
      score: -dayOf(state),
    });
  }
}

/** Fills the library's records from a career, an older save's included. The sandbox earns none. */
export function keepRecords(session: GameSession): () => void {
  const { state } = session;
  const unearned = new Set(FEATS);
  let finest = 0;
  records.offer(FEATS);
  const stops = [
    session.onTick(() => {
      if (state.sandbox || state.town?.daily || state.tick % LOOK_EVERY_TICKS !== 0) {
        return;
      }
      review(state, unearned);
      if (tallyOf(state, 'bestValue') > finest) {
        finest = tallyOf(state, 'bestValue');
        records.noteBest('finest-mix', {
          title: 'Finest mix',
          detail: `${formatMoney(finest)} a unit`,
          score: finest,
        });
      }
    }),
    session.onEvent(({ type }) => noteResult(state, type)),
  ];
  return () => stops.forEach((stop) => stop());
}
