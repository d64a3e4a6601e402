import { withReason } from '../../src/core/game-text';
import { simulation } from '../../src/games/ladder/sim/simulation';
import { showEntry } from '../../src/games/ladder/text/card';
import { text } from '../../src/games/ladder/text/text';

/** A small pack that uses every feature. The engine's tests never depend on a real one. */
export function createFixture() {
  return {
    id: 'fixture',
    startingStage: 'low',
    stages: [{ id: 'low' }, { id: 'high', name: 'The Top', description: 'Windy, {{player}}.' }],
    state: {
      money: { initial: 10, format: '$#' },
      'skills.craft': { initial: 0, min: 0, max: 100 },
      'flags.sworn': { initial: false },
      title: { initial: 'nobody' },
      items: { initial: [] },
    },
    relationshipStats: { trust: { initial: 0, min: -50, max: 50, feeling: 'warm' } },
    characters: [{ id: 'ada', name: 'Ada', role_type: 'mentor', description: 'Patient.' }],
    upkeep: [{ label: 'Rent', every: 3, stage: 'low', effects: ['money add -1'] }],
    events: [
      {
        id: 'work',
        stage: '*',
        weight: 10,
        description: 'You have {{money}}.',
        options: [
          { id: 'earn', label: 'Earn', effects: [{ path: 'money', op: 'add', value: 5 }] },
          {
            id: 'learn',
            label: 'Learn',
            effects: ['skills.craft add 10'],
            outcome: 'Craft is {{skills.craft}}.',
          },
          {
            id: 'buy',
            label: 'Buy a key',
            requires: ['money >= 30'],
            effects: ['money add -30', 'items push brass key'],
          },
        ],
      },
      {
        id: 'oath',
        stage: 'low',
        weight: 10,
        once: true,
        character: 'ada',
        description: 'Ada holds out a book.',
        options: [
          {
            id: 'swear',
            label: 'Swear',
            effects: [
              'flags.sworn set true',
              'title set the sworn',
              'relationships.ada.trust add 40',
            ],
            turningPoint: 'You swore.',
          },
          { id: 'refuse', label: 'Refuse', effects: ['relationships.ada.trust add -80'] },
        ],
      },
      {
        id: 'dice',
        stage: ['low', 'high'],
        weight: 10,
        cooldown: 3,
        description: 'A game.',
        options: [
          {
            id: 'roll',
            label: 'Roll',
            chance: {
              percent: 25,
              bonus: { 'skills.craft': 0.5 },
              success: { effects: ['money add 10'], outcome: 'Won.' },
              failure: { effects: ['money add -10'], outcome: 'Lost.' },
            },
          },
          {
            id: 'stake',
            label: 'Stake the key',
            secret: true,
            requires: ['items includes brass key'],
            effects: ['items remove brass key'],
          },
        ],
      },
      {
        id: 'promotion',
        stage: 'low',
        weight: 50,
        requires: [
          {
            any: ['skills.craft >= 60', { all: ['relationships.ada.trust >= 30', 'money >= 100'] }],
          },
        ],
        description: 'A door.',
        options: [{ id: 'enter', label: 'Enter', nextStage: 'high' }],
      },
    ],
    retrospective: {
      bonds: [{ label: 'A believer', requires: ['relationships.@.trust >= 30'] }],
      passages: [{ text: 'You left as {{title}}.', requires: ['flags.sworn == true'] }],
      epitaphs: [{ title: 'Arrived', requires: ['stage == high'] }, { title: 'Still climbing' }],
    },
  };
}

/** A one-stage pack of these events. Each gets what it does not say. */
export function packOf(events: object[], rest = {}) {
  const filled = events.map((event, index) => ({
    id: `e${index}`,
    stage: 'only',
    weight: 1,
    description: 'Something.',
    options: [{ id: 'ok', label: 'OK' }],
    ...event,
  }));
  return { id: 'test', startingStage: 'only', events: filled, ...rest };
}

export function start(pack = createFixture(), options = {}) {
  return simulation.create({ seed: 'test', pack, ...options });
}

export function send(career, command) {
  return withReason(
    text,
    simulation.apply(career, command, () => {}),
    career,
  );
}

/** In a practice career, deals this event and answers it. */
export function answer(career, event: string, option: string) {
  const rejection =
    send(career, { type: 'deal', event }) ?? send(career, { type: 'choose', option });
  if (rejection) {
    throw new Error(rejection.reason);
  }
  const entry = career.diary.at(-1);
  return { ...entry, ...showEntry(career, entry) };
}

export function statsOf(career) {
  return text.summarize(career).stats;
}
