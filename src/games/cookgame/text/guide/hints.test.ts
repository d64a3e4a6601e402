import { expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { nansHints } from './hints';

const hintsFor = (effectId) =>
  nansHints(createScene({ rank: 3 }).state, (effects) => effects.includes(effectId));

it('tells the last jar of an answer, then the others out of order, and never a rule', () => {
  expect(hintsFor('toasty')).toEqual([
    '“3 jars in a plain tub, love, and Heirloom Fluff goes in last.”',
    '“Bubble Pips and The Last Word, though I forget in what order, and then Heirloom Fluff.”',
  ]);
  expect(hintsFor('giggly')).toEqual(['“It is only Canned Laughter, love, in a plain tub.”']);
});
