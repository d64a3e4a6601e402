import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BUILDINGS } from '../../src/games/magical-law/content/buildings';
import { ITEMS } from '../../src/games/magical-law/content/items';
import { RECIPES } from '../../src/games/magical-law/content/recipes';
import { NODES } from '../../src/games/magical-law/content/research/catalogue';
import { harness } from '../../src/games/magical-law/harness/harness';
import { readShareString } from '../../src/games/magical-law/sim/blueprints/share-string';
import { describeContract } from './suite';

const idOf = (table) => fc.constantFrom(...table.all.map(({ id }) => id));

// Around the Keep, the portal and the sandbox's first example, and now and then far off the map.
const near = (min, max) =>
  fc.oneof(
    { arbitrary: fc.integer({ min, max }), weight: 12 },
    fc.integer({ min: -400, max: 400 }),
  );
const tile = { x: near(142, 166), y: near(76, 91) };

const settings = fc.record(
  {
    recipe: idOf(RECIPES),
    item: idOf(ITEMS),
    frequency: fc.constantFrom('sun', 'moon', 'star'),
    span: fc.integer({ min: 2, max: 10 }),
    bias: fc.constantFrom('stable', 'throughput'),
    off: fc.boolean(),
  },
  { requiredKeys: [] },
);

const placement = fc.record(
  {
    type: fc.oneof(fc.constant('belt'), idOf(BUILDINGS)),
    ...tile,
    direction: fc.constantFrom(0, 1, 2, 3),
    settings,
  },
  { requiredKeys: ['type', 'x', 'y', 'direction'] },
);

const command = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });

describeContract(harness, {
  steps: 14_000,
  edits: 40,
  prose: {},
  commands: fc.oneof(
    command('build', { placements: fc.array(placement, { maxLength: 6 }) }),
    command('remove', {
      ...tile,
      width: fc.integer({ min: 1, max: 6 }),
      height: fc.integer({ min: 1, max: 6 }),
    }),
    command('configure', { ...tile, settings }),
    command('act', { ...tile, action: fc.constantFrom('drain', 'prune', 'remelt', 'empty') }),
    command('research', { node: idOf(NODES) }),
    command('undo'),
    command('redo'),
  ),
  variants: {
    portal: (seed) => ({ mode: 'portal', seed }),
    sandbox: (seed) => ({ mode: 'sandbox', seed }),
  },
});

it('reads the frozen share string, which holds one of everything that version 1 could build', () => {
  const path = new URL('../frozen/magical-law/blueprint-v1.txt', import.meta.url);
  const { name, layout } = readShareString(readFileSync(path, 'utf8'));
  expect(name).toBe('One of everything');
  expect(layout).toHaveLength(98);
  expect(layout).toContainEqual({
    type: 'bridge',
    x: 4,
    y: 0,
    direction: 1,
    settings: { span: 5 },
  });
});

it('reads the frozen share string with the settings and buildings that came later', () => {
  const path = new URL('../frozen/magical-law/blueprint-new-settings.txt', import.meta.url);
  const { layout } = readShareString(readFileSync(path, 'utf8'));
  expect(layout.map(({ type, settings }) => [type, settings])).toEqual([
    ['splitter', { priority: 1, overflow: 0 }],
    ['buffer', { off: true, sealed: true }],
    ['sensor', { when: 'above', threshold: 80, tie: [1, 1] }],
    ['oven', { recipe: 'blued-steel' }],
    ['ley-tap', { frequency: 'moon' }],
  ]);
});
