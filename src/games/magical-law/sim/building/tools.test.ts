import { describe, expect, it } from 'vitest';
import { Runner } from '../../../../core/runner';
import { shifted, sketch } from '../../content/sketch';
import { runTicks } from '../../harness/experiments/test-maps';
import { checkInvariants } from '../../harness/invariants';
import { Workbench } from '../../harness/workbench';
import { describeStatus } from '../../text/status';
import { mirrored, rotated } from '../blueprints/blueprint';
import { curvesOf, ratesOf } from '../goods/charts';
import { sensorView } from '../machines/sensor';
import { buildingAt } from '../map/grid';
import { trialResult } from '../portal/scenario';
import { simulation } from '../simulation';
import { upgradesIn } from './ghosts';

const ORIGIN = { x: 110, y: 110 };
const start = (mode = 'campaign') => new Runner(simulation, { options: { mode, seed: 'tools' } });
const FIRST_LINE = shifted(sketch(['X#>>>>>>']), { x: 150, y: 87 });

describe('ghosts', () => {
  function overspend() {
    const runner = start();
    const rows = shifted(sketch(Array(2).fill('>'.repeat(100))), { x: 100, y: 1 });
    runner.send({ type: 'build', placements: FIRST_LINE });
    runner.send({ type: 'build', placements: rows, wait: true });
    expect(runner.state.ghosts.size).toBe(12);
    return runner;
  }

  it('wait for the stock, through a reload, and then build themselves', () => {
    const runner = overspend();
    runTicks(runner.state, 60 * 12);
    runner.reload();
    expect(runner.state.ghosts.size).toBe(7);
    runTicks(runner.state, 60 * 8);
    expect([runner.state.ghosts.size, runner.state.buildings.size]).toEqual([0, 209]);
    checkInvariants(runner.state);
  });

  it('are undone, redone and removed like buildings', () => {
    const runner = overspend();
    runner.send({ type: 'undo' });
    expect([runner.state.ghosts.size, runner.state.buildings.size]).toEqual([0, 9]);
    runner.send({ type: 'redo' });
    expect(runner.send({ type: 'remove', x: 198, y: 2, width: 2, height: 1 })).toBeNull();
    expect(runner.state.ghosts.size).toBe(10);
    runner.send({ type: 'undo' });
    expect(runner.state.ghosts.size).toBe(12);
  });
});

it('upgrades belts, bridges and wells in place, with what they carry', () => {
  const bench = new Workbench();
  bench.state.research.unlocked.buildings.add('deep-well');
  bench.draw(ORIGIN, ['s>b..>O#.M'], {
    s: ['source', { item: 'stone' }],
    b: ['bridge', { span: 3 }],
  });
  bench.run(10);
  bench.send({
    type: 'build',
    placements: upgradesIn(bench.state, { ...ORIGIN, width: 12, height: 2 }),
  });
  const before = bench.stock('stone');
  bench.run(60);
  expect(bench.stock('stone') - before).toBeGreaterThanOrEqual(238);
  expect(bench.find('deep-well').settings).toEqual({ frequency: 'moon' });
  checkInvariants(bench.state);
});

it('redoes a machine with the recipe that it had learnt', () => {
  const bench = new Workbench();
  bench.draw(ORIGIN, ['o>K'], { o: ['source', { item: 'ore' }], K: ['kiln'] });
  bench.run(3);
  bench.send({ type: 'undo' });
  bench.send({ type: 'redo' });
  expect(bench.find('kiln').recipe.id).toBe('ingot');
});

describe('a sensor', () => {
  it('keeps a buffer at its threshold by switching what fills it, through a reload', () => {
    const runner = start('sandbox');
    const legend = {
      s: ['source', { item: 'stone' }],
      u: ['buffer'],
      Z: ['sensor', { tie: [-2, -1] }, 3],
    };
    runner.send({
      type: 'build',
      placements: shifted(sketch(['s>u', '..Z'], legend), { x: 150, y: 45 }),
    });
    runTicks(runner.state, 60 * 30);
    runner.reload();
    runTicks(runner.state, 60 * 30);
    const at = (x, y) => buildingAt(runner.state, x, y);
    expect(at(152, 45).tray.length).toBeGreaterThanOrEqual(30);
    expect(at(152, 45).tray.length).toBeLessThan(35);
    expect(describeStatus(runner.state, at(150, 45)).reason).toBe('A sensor has switched it off.');
    runner.send({ type: 'remove', x: 152, y: 46, width: 1, height: 1 });
    runTicks(runner.state, 60 * 30);
    expect(at(152, 45).tray).toHaveLength(60);
  });

  it.each([
    ['heat', { x: 240, y: 12 }, { threshold: 75 }, 'overheated'],
    ['soil', { x: 12, y: 12 }, { threshold: 25, when: 'above' }, 'overgrown'],
  ])('rests the machine whose %s it reads', (gauge, site, settings, failure) => {
    const bench = new Workbench();
    bench.draw(site, ['s>K#>O#', '..##.##', '..Z'], {
      s: ['source', { item: 'stone' }],
      K: ['kiln'],
      Z: ['sensor', settings, 3],
    });
    bench.run(400);
    expect(sensorView(bench.state, bench.find('sensor')).reading.gauge).toBe(gauge);
    expect(bench.state.failures[failure]).toBeUndefined();
    expect(bench.stock('brick')).toBeGreaterThan(45);
  });

  it('keeps its tie, and a splitter its sides, in a blueprint that is turned or mirrored', () => {
    const layout = sketch(['Zp'], {
      Z: ['sensor', { tie: [2, 1] }],
      p: ['splitter', { priority: 0, overflow: 1 }],
    });
    expect(rotated(layout).map(({ settings }) => settings)).toEqual([
      { tie: [-1, 2] },
      { priority: 1, overflow: 2 },
    ]);
    expect(mirrored(layout).map(({ settings }) => settings)).toEqual([
      { priority: 2, overflow: 1 },
      { tie: [-2, 1] },
    ]);
  });
});

it('keeps the charts through a reload, at a bounded size', () => {
  const runner = start();
  runner.send({ type: 'build', placements: FIRST_LINE });
  runTicks(runner.state, 60 * 4000);
  const curves = curvesOf(runner.state, 'stone', 3600);
  runner.reload();
  expect(curvesOf(runner.state, 'stone', 3600)).toEqual(curves);
  expect(curves[0]).toHaveLength(60);
  expect(ratesOf(runner.state, 'stone', 600)).toEqual([60, 0, 60]);
  expect(runner.save().length).toBeLessThan(20_000);
});

it('keeps the trial’s result as it stood at the bell', () => {
  const runner = start('portal');
  runner.send({
    type: 'build',
    placements: shifted(sketch([`X#${'>'.repeat(7)}#####${'>'.repeat(11)}`]), { x: 133, y: 88 }),
  });
  runTicks(runner.state, 60 * 600);
  const result = structuredClone(trialResult(runner.state));
  runTicks(runner.state, 60 * 120);
  runner.reload();
  expect(result.massIn).toBeGreaterThan(500);
  expect(trialResult(runner.state)).toEqual(result);
});
