import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readSave } from '../../../../core/files/save';
import { ITEMS } from '../../content/items';
import { runTicks } from '../../harness/experiments/test-maps';
import { simulation } from '../simulation';

/** What each save delivered in its next two minutes, under the rules that wrote it. */
// prettier-ignore
const DELIVERED = {
  'v1-contacts': {brick: 60, plank: 120, 'sun-sigil': 60, amber: 58, 'bone-meal': 60, quickmetal: 60, 'mirror-plate': 60, 'true-echo': 60},
  'v1-late': {stone: 548, timber: 19, ore: 7, sand: 15, brick: 120, plank: 270, gear: 160, glass: 161, tablet: 30, lodestone: 120, residue: 47, paradox: 7, fruit: 180, 'heirloom-seed': 100, heartwood: 100, 'grave-bloom': 50, remains: 60, bones: 660, 'bone-meal': 60, pomace: 50, coal: 18, redsteel: 250, quickmetal: 60, silver: 60, echo: 242, shard: 82, 'mirror-plate': 379, 'true-echo': 60, likeness: 120},
};

it.each(Object.entries(DELIVERED))('%s delivers no less than it did', (name, before) => {
  const path = new URL(`../../../../../tests/frozen/magical-law/${name}.json.gz`, import.meta.url);
  const state = readSave(simulation, readFileSync(path));
  const start = state.ledger.delivered.slice();
  runTicks(state, 7200);
  const lost = Object.entries(before).flatMap(([item, count]) => {
    const { index } = ITEMS.get(item);
    const now = state.ledger.delivered[index] - start[index];
    return now < count ? `${item}: ${now} of ${count}` : [];
  });
  expect(lost).toEqual([]);
  expect([...state.works].flatMap(({ links }) => links)).toHaveLength(0);
});
