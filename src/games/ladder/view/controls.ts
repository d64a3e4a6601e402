import { createContext } from 'react';
import type { Action, Context } from '../../../shell/input/actions';
import { defineControls, type Controls } from '../../../shell/input/controls';
import type { MessageId } from '../content/messages/catalogue';
import { sayOnPage } from './language';

const ANSWER_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export const ANSWER_ACTIONS = ANSWER_NUMBERS.map((number) => `answer${number}` as const);

function declare(label: MessageId, keys: string[], pad: Action['pad'] = []): Action<'career'> {
  return { label: () => sayOnPage(label), context: 'career', keys, pad };
}

const answers = Object.fromEntries(
  ANSWER_NUMBERS.map((number): [string, Action<'career'>] => [
    `answer${number}`,
    {
      label: () => sayOnPage('play.answer', { number }),
      context: 'career',
      keys: [`Digit${number}`],
    },
  ]),
) as Record<(typeof ANSWER_ACTIONS)[number], Action<'career'>>;

export const CAREER_CONTEXTS = {
  career: { label: () => sayOnPage('title.name'), mode: 'career' },
  retrospective: { label: () => sayOnPage('ending.name'), mode: 'retrospective' },
} satisfies Record<string, Context>;

/** A gamepad answers, continues and changes tabs by moving the focus, as in any panel. */
export const CAREER_ACTIONS = {
  ...answers,
  continue: declare('play.continue', ['Enter', 'Space']),
  actions: declare('word.actions', ['a'], ['X']),
  stats: declare('word.stats', ['f']),
  people: declare('word.people', ['p']),
  diary: declare('word.diary', ['d']),
  note: declare('notes.onCard', ['n'], ['RS']),
  retire: declare('ending.name', ['r'], ['Y']),
  back: { ...declare('ending.back', ['Escape', 'r'], ['Y']), context: 'retrospective' as const },
};

export const controls = defineControls({
  id: 'ladder',
  contexts: CAREER_CONTEXTS,
  actions: CAREER_ACTIONS,
});

/** The workshop has the same actions among its own, and gives its controls to the game that it shows. */
export const ControlsContext = createContext<Controls>(controls);
