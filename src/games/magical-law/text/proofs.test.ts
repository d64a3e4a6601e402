import { expect, it } from 'vitest';
import { Runner } from '../../../core/runner';
import { KEEP_SITE } from '../content/lands';
import { Workbench } from '../harness/workbench';
import { addBuilding, editLayout } from '../sim/building/edit';
import { OPENING_LAYOUTS } from '../sim/creation';
import { StallTracer } from '../sim/inspection/causes';
import { buildingAt } from '../sim/queries';
import { simulation } from '../sim/simulation';
import { describeProof, describeWarp } from './proofs';
import { causeText, describeStatus } from './status';

it('says why a belt that begins alongside a machine is given nothing', () => {
  const bench = new Workbench({ proving: 'K02' });
  const legend = { s: ['source', { item: 'stone' }], K: ['kiln', { recipe: 'brick' }] };
  bench.draw({ x: 110, y: 110 }, ['s....', '>>K#>'], legend);
  expect(describeProof(bench.state, 'K02').stopReason).toMatch(
    /It must point straight away from the .+, and not run along it\.$/,
  );
});

it('does not promise that a press will guess linen from flax', () => {
  const bench = new Workbench();
  bench.state.research.unlocked.recipes.add('linen');
  bench.draw({ x: 40, y: 30 }, ['s>P#'], { s: ['source', { item: 'flax' }], P: ['press'] });
  bench.run(5);
  expect(describeStatus(bench.state, buildingAt(bench.state, 42, 30)).reason).toBe(
    'Flax has come, but it won’t guess what for. Choose a recipe, such as linen.',
  );
});

it('asks for a duct, and not a belt, to bring a vapour', () => {
  const bench = new Workbench();
  bench.draw({ x: 240, y: 20 }, ['C#'], { C: ['condenser'] });
  const cause = {
    at: buildingAt(bench.state, 240, 20),
    reason: { code: 'unsupplied', item: 'fume' },
  };
  expect(causeText(bench.state, cause)).toBe('Condenser: No duct is bringing it red fume.');
});

it('names the good whose hoard is running down, with the rate that would keep up', () => {
  const bench = new Workbench({ proving: 'K12' });
  bench.state.stock.ingot = 5000;
  const legend = {
    H: ['hatch', { item: 'ingot' }],
    G: ['workshop', { recipe: 'gear' }],
    l: ['source', { item: 'plank' }],
    i: ['source', { item: 'ingot' }],
  };
  editLayout(bench.state, (edit) =>
    OPENING_LAYOUTS.campaign.forEach((each) => addBuilding(bench.state, edit, each)),
  );
  bench.draw({ x: 163, y: 86 }, ['H>>G##>O', '.l>###'], legend);
  [100, 104].forEach((y) => bench.draw({ x: 110, y }, ['i>G##>O', 'l>###'], legend));
  bench.run(400);
  expect(describeProof(bench.state, 'K12').overdrawn).toEqual({ item: 'ingot', used: 90 });
});

it('says what a waiting building lacks, wherever a goal has stopped', () => {
  const runner = new Runner(simulation, { options: { mode: 'campaign', seed: '1' } });
  const { state } = runner;
  state.research.unlocked.buildings.add('cradle');
  state.stock.plank = 20;
  const cradle = { type: 'cradle', x: 153, y: 88, direction: 0 };
  expect(runner.send({ type: 'build', placements: [cradle], wait: true })).toBeNull();
  const words = 'Walker’s cradle waits to be paid for: it takes 6 keystone, and the Keep has 0.';
  expect(describeWarp(state).stopReason).toContain(words);
  expect(describeProof(state, 'K01').stopReason).toContain(
    `No extractor stands on stone. ${words}`,
  );
});

it('tells a belt that is choked with shards from one that brings nothing', () => {
  const bench = new Workbench();
  bench.draw({ x: 240, y: 100 }, ['s>>A#>', '...##.'], {
    s: ['source', { item: 'shard' }],
    A: ['identity-anchor', { recipe: 'true-echo' }],
  });
  bench.run(30);
  const cause = { at: bench.find('identity-anchor'), reason: { code: 'unsupplied', item: 'echo' } };
  expect(causeText(bench.state, cause)).toContain('Its echo has turned to shard on the way');
});

it('asks for no more belts while a rate that has been mended is climbing', () => {
  const bench = new Workbench({ proving: 'K12' });
  const legend = {
    i: ['source', { item: 'ingot' }],
    p: ['source', { item: 'plank' }],
    W: ['workshop', { recipe: 'gear' }],
    O: ['outpost'],
  };
  const addLine = (y: number) =>
    bench.draw({ x: 110, y }, ['i>W##>O#', 'p>###.##', '..###...'], legend);
  addLine(100);
  bench.run(70);
  expect(describeProof(bench.state, 'K12').stopReason).toContain('it takes more machines');
  [105, 110].forEach(addLine);
  bench.run(25);
  expect(describeProof(bench.state, 'K12').stopReason).toContain('Gear is climbing');
});

it('offers the machine that is missing, and points at one that has stopped on another recipe', () => {
  const bench = new Workbench({ proving: 'K02' });
  expect(describeProof(bench.state, 'K02')).toMatchObject({
    stoppedAt: null,
    unbuilt: { id: 'brick' },
  });
  const later = new Workbench({ proving: 'K04' });
  later.draw({ x: 110, y: 110 }, ['K#', '##'], { K: ['kiln', { recipe: 'brick' }] });
  expect(describeProof(later.state, 'K04').stoppedAt).toEqual({ x: 110, y: 110 });
});

it('blames a hatch that has no item, and not the belt from it', () => {
  const runner = new Runner(simulation, { options: { mode: 'sandbox', seed: '1' } });
  const { x, y } = { x: KEEP_SITE.x + 5, y: KEEP_SITE.y + 1 };
  const placements = [
    { type: 'hatch', x, y, direction: 0 },
    { type: 'belt', x: x + 1, y, direction: 0 },
    { type: 'kiln', x: x + 2, y, direction: 0, settings: { recipe: 'brick' } },
  ];
  runner.send({ type: 'remove', x, y, width: 4, height: 2 });
  expect(runner.send({ type: 'build', placements })).toBeNull();
  const cause = new StallTracer(runner.state).whyUnsupplied(
    buildingAt(runner.state, x + 2, y),
    'stone',
  );
  expect(causeText(runner.state, cause)).toBe('Hatch: Choose the item that it should give.');
});
