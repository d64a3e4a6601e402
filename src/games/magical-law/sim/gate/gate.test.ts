import { describe, expect, it } from 'vitest';
import { Runner } from '../../../../core/runner';
import { GATE_SITE, LANDS } from '../../content/lands';
import { shifted, sketch } from '../../content/sketch';
import { GATE } from '../../content/tuning';
import { checkInvariants } from '../../harness/invariants';
import { describeWarp } from '../../text/proofs';
import { describeStatus } from '../../text/status';
import { buildingAt, gateView, statusOf } from '../queries';
import { simulation } from '../simulation';

const MATERIALS = [...new Set(GATE.tiers.flatMap(({ goods }) => Object.keys(goods)))];

function run(runner, seconds: number) {
  for (let tick = 0; tick < seconds * 60; tick++) {
    runner.step();
  }
}

function feed(item: string, x: number, y: number) {
  return [
    { type: 'source', x, y: y - 2, direction: 0, settings: { item } },
    { type: 'belt', x, y: y - 1, direction: 1 },
  ];
}

function anchorIn(land: string) {
  const { x, y } = LANDS.get(land).area;
  return [{ type: 'anchor', x, y: y + 2, direction: 0 }, ...feed(GATE.offerings[land], x, y + 2)];
}

/** A whole gate, a walker on its way, and three anchors of the four. */
function allButOneAnchor(seed: string) {
  const runner = new Runner(simulation, { options: { mode: 'sandbox', seed } });
  const cradle = { type: 'cradle', x: 150, y: 45, direction: 0 };
  const placements = [
    ...MATERIALS.flatMap((item, index) => feed(item, GATE_SITE.x + index, GATE_SITE.y)),
    ...['forest', 'barrows', 'ember'].flatMap(anchorIn),
    cradle,
    ...Object.keys(GATE.walkerGoods).flatMap((item, index) =>
      feed(item, cradle.x + index, cradle.y),
    ),
  ];
  runner.send({ type: 'build', placements });
  run(runner, 100);
  return runner;
}

describe('the gate', () => {
  it('keeps the walker waiting on its threshold while an anchor is dark, and says which', () => {
    const { state } = allButOneAnchor('dark');
    expect(gateView(state)).toMatchObject({ segments: 12, open: false, walker: { progress: 1 } });
    expect(state.victoryTick).toBeNull();
    expect(describeStatus(state, buildingAt(state, GATE_SITE.x, GATE_SITE.y)).reason).toBe(
      'No anchor is alight in the Mirror.',
    );
  });

  it('tells each phase of the warp, and traces a stop to the building at fault', () => {
    const runner = new Runner(simulation, { options: { mode: 'sandbox', seed: 'phases' } });
    const cradle = { type: 'cradle', x: 150, y: 45, direction: 0 };
    expect(describeWarp(runner.state)).toMatchObject({ phase: 'unbuilt', stopReason: null });
    runner.send({ type: 'build', placements: [cradle] });
    expect(describeWarp(runner.state)).toMatchObject({
      phase: 'assembling',
      stopReason: expect.stringContaining('no belt leads into it'),
      stoppedAt: { x: cradle.x, y: cradle.y },
    });
    const supplies = Object.keys(GATE.walkerGoods).flatMap((item, index) =>
      feed(item, cradle.x + index, cradle.y),
    );
    runner.send({ type: 'build', placements: supplies });
    run(runner, 2);
    expect(describeWarp(runner.state)).toMatchObject({ phase: 'assembling', stopReason: null });
    run(runner, 8);
    expect(describeWarp(runner.state).phase).toBe('walking');

    const waiting = allButOneAnchor('phases');
    const [anchor] = anchorIn('mirror');
    waiting.send({ type: 'build', placements: [anchor] });
    expect(describeWarp(waiting.state)).toMatchObject({
      phase: 'waiting',
      stoppedAt: { x: anchor.x, y: anchor.y },
    });
  });

  it('starts its count again when an anchor falls out of step', () => {
    const runner = allButOneAnchor('step');
    const [anchor, ...supply] = anchorIn('mirror');
    runner.send({ type: 'build', placements: [anchor, ...supply] });
    run(runner, 12);
    expect(runner.state.gate.beats).toBeGreaterThan(1);
    runner.send({ type: 'configure', x: anchor.x, y: anchor.y, settings: { off: true } });
    run(runner, 30);
    expect(runner.state).toMatchObject({
      gate: { beats: 0 },
      failures: { 'out-of-step': 1 },
      victoryTick: null,
    });
    runner.send({ type: 'configure', x: anchor.x, y: anchor.y, settings: { off: false } });
    run(runner, 40);
    expect(runner.state.victoryTick).not.toBeNull();
    checkInvariants(runner.state);
  });

  it('stands open with every proof done, and nothing is won without the walker', () => {
    const runner = new Runner(simulation, { options: { mode: 'sandbox', seed: 'open' } });
    const materials = MATERIALS.flatMap((item, index) =>
      feed(item, GATE_SITE.x + index, GATE_SITE.y),
    );
    runner.send({
      type: 'build',
      placements: [...materials, ...Object.keys(GATE.offerings).flatMap(anchorIn)],
    });
    run(runner, 300);
    expect(gateView(runner.state)).toMatchObject({
      open: true,
      walker: null,
      needs: [{ item: 'walker-limb' }, { item: 'walker-heart' }],
    });
    expect(runner.state.research.done.has('G09')).toBe(true);
    expect(runner.state.victoryTick).toBeNull();
  });

  it('says so when one of its goods is stuck behind another', () => {
    const runner = new Runner(simulation, { options: { mode: 'sandbox', seed: 'jam' } });
    const { x, y } = GATE_SITE;
    const legend = { k: ['source', { item: 'keystone' }], a: ['source', { item: 'amber' }] };
    runner.send({
      type: 'build',
      placements: shifted(sketch(['k>v<a', '..v..', '..v..'], legend), { x, y: y - 3 }),
    });
    run(runner, 30);
    expect(statusOf(runner.state, buildingAt(runner.state, x, y)).code).toBe('jammed');
  });

  it('lets the walker through on the same tick whatever the seed', () => {
    const ticks = ['a', 'b', 'c', 'd', 'e'].map((seed) => {
      const runner = allButOneAnchor(seed);
      runner.send({ type: 'build', placements: anchorIn('mirror') });
      run(runner, 40);
      checkInvariants(runner.state);
      return runner.state.victoryTick;
    });
    expect(ticks).toEqual(Array(5).fill(132 * 60));
  });
});
