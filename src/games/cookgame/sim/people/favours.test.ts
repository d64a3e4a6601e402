import { expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { CUSTOMERS } from '../../content/people/customers';
import { FAVOUR_PARTS, FAVOURS } from '../../content/people/favours';
import { RETELLINGS } from '../../content/people/retellings';
import { CLUES } from '../../content/products/clues';
import { EFFECTS } from '../../content/products/effects';
import { RIDDLES } from '../../content/tuning';
import { greetingText } from '../../text/selling';
import { riddleFrom } from './favours';

const FLOATY = ['bubble-pips', 'heirloom-fluff', 'spare-boing'];

it('takes the answer to a riddle, names what is wrong with anything else, and then asks the next part', () => {
  const scene = createScene({ rank: 1 });
  const offer = (steps) => ({
    type: 'doFavour',
    customerId: 'doris',
    batchId: scene.give('bag', 2, steps).id,
  });
  scene.stand('doris');
  expect(scene.refusal(offer([]))).toBe('It lacks one thing that the riddle asks for.');
  expect(scene.refusal(offer(FLOATY))).toBe('Anything Bouncy would ruin it.');
  const answer = offer(['spare-boing', 'heirloom-fluff']);
  scene.do(answer);
  expect(scene.heard('favourDone')).toMatchObject([{ partId: 'doris-1', reward: 75 }]);
  expect(scene.refusal(answer)).toMatch(/wants for nothing/);
  scene.state.rank = 3;
  expect(riddleFrom(scene.state, scene.customer('doris')).id).toBe('doris-2');
});

it('gives every neighbour a favour in two or three parts, and a new greeting after it', () => {
  expect(FAVOURS.all.map(({ id }) => id)).toEqual(CUSTOMERS.all.map(({ id }) => id));
  expect(new Set(FAVOURS.all.map(({ parts }) => parts.length))).toEqual(new Set([2, 3]));
  expect(Object.keys(CLUES)).toEqual(EFFECTS.all.map(({ id }) => id));
  expect(Object.keys(RETELLINGS)).toEqual(FAVOUR_PARTS.all.map(({ id }) => id));
  const scene = createScene();
  scene.customer('kevin').favoursDone = 2;
  expect(greetingText(scene.state, scene.customer('kevin'))).toMatch(/^Coach!/);
});

it('has a neighbour fall silent rather than say a thing a sixth time', () => {
  const scene = createScene();
  const batchId = scene.give('bag', 200, ['canned-laughter']).id;
  const said = [];
  scene.stand('doris');
  for (let deal = 0; deal < 14; deal++) {
    Object.assign(scene.customer('doris'), { fullness: 0 });
    scene.state.heat = 0;
    said.push(greetingText(scene.state, scene.customer('doris')));
    scene.do({ type: 'sell', customerId: 'doris', batchId });
    said.push(scene.heard('sold').at(-1).remark);
  }
  const counts = said.filter(Boolean).map((line) => said.filter((other) => other === line).length);
  expect(Math.max(...counts)).toBe(RIDDLES.mostRepeats);
});
