import { join } from 'node:path';
import fc from 'fast-check';
import { harness } from '../../src/cli/games/ladder/careers';
import { readPack } from '../../src/cli/games/ladder/packs';
import { DEFAULT_PLAYER_NAME } from '../../src/games/ladder/content/looks';
import { packText } from '../../src/games/ladder/pack/cache';
import { createFixture } from '../ladder/fixture';
import { describeContract } from './suite';

/** It has scenes, actions and an ending. */
const NIGHT_FERRY = packText(
  (await readPack(join(import.meta.dirname, '../frozen/ladder/pack-v2.yaml'))).rulebook,
);
const { events, state } = createFixture();
const optionIds = [
  ...events,
  ...JSON.parse(harness.defaultOptions('').pack).events.slice(0, 10),
].flatMap(({ options }) => options.map(({ id }) => id));

// Operators, and the parser's kinds of node, only look like prose.
const GRAMMAR = [
  'not in',
  'includes any of',
  'includes all of',
  'Blank',
  'Call',
  'Dice',
  'Fault',
  'Number',
  'Quote',
  'Words',
];

// A save carries its pack. Damage to a small one falls on the career, and not in 700 kB of prose.
const small = { ...harness, defaultOptions: (seed) => ({ seed, pack: NIGHT_FERRY }) };

describeContract(small, {
  steps: 100,
  edits: 40,
  prose: {
    inSaves: true,
    isCode: (literal) => [DEFAULT_PLAYER_NAME, ...GRAMMAR].includes(literal),
  },
  commands: fc.oneof(
    {
      weight: 4,
      arbitrary: fc.record({
        type: fc.constant('choose'),
        option: fc.constantFrom('nothing', '*', 'flush', 'haul', 'fish', ...optionIds),
      }),
    },
    fc.record({
      type: fc.constant('note'),
      turn: fc.integer({ min: -1, max: 30 }),
      rating: fc.option(fc.nat(6)),
      text: fc.string(),
    }),
    fc.record({ type: fc.constant('act'), action: fc.constantFrom('nothing', 'nap') }),
    fc.record({
      type: fc.constant('deal'),
      event: fc.constantFrom(null, 'nothing', ...events.map(({ id }) => id)),
    }),
    fc.record({
      type: fc.constant('set'),
      path: fc.constantFrom('turn', ...Object.keys(state)),
      value: fc.oneof(fc.double(), fc.boolean(), fc.string(), fc.array(fc.string())),
    }),
  ),
  variants: {
    'the default pack': harness.defaultOptions,
    'another pack': (seed) => ({ seed, pack: createFixture() }),
    practice: (seed) => ({ seed, pack: createFixture(), practice: true }),
  },
});
