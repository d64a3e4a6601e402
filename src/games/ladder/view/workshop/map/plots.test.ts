import { expect, it } from 'vitest';
import { compilePack } from '../../../pack/validate/compile-pack';
import { findLinks, groupIntoPlots } from './plots';

const card = (id, requires, ...options) => ({
  id,
  stage: 'desk',
  weight: 1,
  description: '',
  ...(requires && { requires }),
  options: [
    { id: 'on', label: 'On' },
    ...options.map((option) => ({ id: 'off', label: 'Off', ...option })),
  ],
});

it('links cards by scenes, answers, flags and items, and never by numbers', () => {
  const rulebook = compilePack({
    id: 'plots',
    startingStage: 'desk',
    state: { money: { initial: 0 }, lied: { initial: false }, bag: { initial: [] } },
    events: [
      card('theft', null, { effects: ['bag push ring', 'money add 5'] }),
      card('police', ['since.theft >= 2', 'chose.theft == off']),
      card('pawnshop', null, { requires: ['bag includes ring'] }),
      card('bank', ['money >= 5']),
      card('fib', null, { effects: ['lied set true'] }),
      card('guilt', [{ any: ['lied == true', 'seen.guilt > 0'] }]),
      card('knock', null, { next: 'bank' }),
    ],
  });
  const plots = groupIntoPlots(findLinks(rulebook)).map(({ links }) =>
    links.map(({ from, to, label, kind }) => [from.id, to.id, label, kind]),
  );
  expect(plots).toEqual([
    [
      ['theft', 'police', 'off', 'memory'],
      ['theft', 'pawnshop', 'ring', 'choice'],
    ],
    [['fib', 'guilt', 'lied', 'memory']],
    [['knock', 'bank', 'off', 'scene']],
  ]);
});
