import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom, nextInteger } from '../../../../core/random';
import { Runner } from '../../../../core/runner';
import { shifted, sketch } from '../../content/sketch';
import { checkInvariants } from '../../harness/invariants';
import { randomCommand } from '../../harness/play/random-bot';
import { Workbench } from '../../harness/workbench';
import { explain, placementProblem } from '../../text/refusals';
import { placementOf } from '../queries';
import { simulation } from '../simulation';

const FIRST_LINE = shifted(sketch(['X#>>>>>>']), { x: 150, y: 87 });

function start(mode = 'campaign', seed = 'building') {
  return new Runner(simulation, { options: { mode, seed } });
}

function run(runner, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) {
    runner.step();
  }
}

function layoutOf({ state }) {
  return [...state.buildings.values()]
    .toSorted((first, second) => first.cell - second.cell)
    .map(placementOf);
}

describe('building', () => {
  it('brings the first stone to the Keep in seconds, and refunds the line whole', () => {
    const runner = start();
    expect(runner.send({ type: 'build', placements: FIRST_LINE })).toBeNull();
    expect(runner.state.stock).toEqual({ stone: 188 });
    run(runner, 60 * 10 + 1);
    expect(runner.state.stock).toEqual({ stone: 192 });
    runner.send({ type: 'remove', x: 140, y: 80, width: 30, height: 20 });
    expect(runner.state.stock).toEqual({ stone: 210 });
    expect(layoutOf(runner).map(({ type }) => type)).toEqual(['gate', 'keep']);
  });

  it.each([
    [{ type: 'belt', x: -49, y: 0 }, 'off the edge'],
    [{ type: 'belt', x: 96, y: 5 }, 'Only a waystone'],
    [{ type: 'belt', x: 5, y: 5 }, 'Forest needs the proof “The Chord”'],
    [{ type: 'belt', x: 159, y: 87 }, 'The Keep is in the way'],
    [{ type: 'belt', x: 160, y: 65 }, 'walker’s road'],
    [{ type: 'bridge', x: 98, y: 5, direction: 2, settings: { span: 4 } }, 'over a border'],
    [{ type: 'bridge', x: 150, y: 70, settings: { span: 9 } }, 'reaches only 5'],
    [{ type: 'extractor', x: 154, y: 80 }, 'needs a deposit'],
    [{ type: 'kiln', x: 154, y: 80 }, 'Kiln needs the proof “First Stones”'],
    [{ type: 'source', x: 154, y: 80 }, 'sandbox'],
    [{ type: 'keep', x: 140, y: 70 }, 'can’t be built'],
  ])('says why it refuses %j', (placement, reason) => {
    expect(placementProblem(start().state, { direction: 0, ...placement })).toContain(reason);
  });

  it('builds as much of a line as the stock pays for, and then says what is short', () => {
    const runner = start();
    const row = (y) => shifted(sketch(['>'.repeat(120)]), { x: 100, y });
    runner.send({ type: 'build', placements: [...row(1), ...row(2)] });
    expect(runner.state.buildings.size).toBe(202);
    expect(explain(runner.send({ type: 'build', placements: row(0) }))).toBe(
      'It takes 1 stone, and the Keep has 0.',
    );
  });

  it('hands goods back out of the stock through a hatch against the Keep', () => {
    const runner = start('sandbox');
    run(runner, 60 * 60);
    const legend = { H: ['hatch', { item: 'amber' }], o: ['sink'] };
    runner.send({ type: 'build', placements: shifted(sketch(['H>o'], legend), { x: 163, y: 88 }) });
    run(runner, 60 * 60);
    expect(runner.state.stock.amber ?? 0).toBeLessThanOrEqual(1);
    expect(
      placementProblem(runner.state, { type: 'hatch', x: 170, y: 88, direction: 0 }),
    ).toContain('against the Keep');
    checkInvariants(runner.state);
  });

  it('has a hatch that is set to another item give back the one that it held', () => {
    const runner = start('sandbox');
    run(runner, 60 * 60);
    const hatch = { type: 'hatch', x: 163, y: 88, direction: 0, settings: { item: 'amber' } };
    runner.send({ type: 'build', placements: [hatch] });
    run(runner, 60);
    const held = runner.state.stock.amber;
    runner.send({ type: 'configure', x: 163, y: 88, settings: { item: 'bone-meal' } });
    expect(runner.state.stock.amber).toBe(held + 1);
    checkInvariants(runner.state);
  });

  it('keeps the save small however much is cut and pasted, and the last change undoable', () => {
    const runner = start('sandbox');
    const field = shifted(sketch(Array(30).fill('>'.repeat(100))), { x: 100, y: 120 });
    for (let round = 0; round < 6; round++) {
      runner.send({ type: 'build', placements: field });
      runner.send({ type: 'remove', x: 100, y: 120, width: 100, height: 30 });
    }
    expect(runner.state.history.undo).toHaveLength(3);
    expect(runner.save().length).toBeLessThan(500_000);
    runner.send({ type: 'undo' });
    expect(runner.state.buildings.size).toBeGreaterThan(field.length);
  });

  it('keeps a machine switched off through a reload', () => {
    const runner = start();
    runner.send({ type: 'build', placements: FIRST_LINE });
    runner.send({ type: 'configure', x: 150, y: 87, settings: { off: true } });
    runner.reload();
    run(runner, 1000);
    expect(runner.state.stock).toEqual({ stone: 188 });
  });

  it.each([
    ['a belt that goes nowhere', ['t>W##>>'], 'dead-end'],
    [
      'two ingredients out of balance on one belt',
      ['i>>>W##>O', '.^^.###..', '.pp.###..'],
      'jammed',
    ],
  ])('has a machine complain of %s', (_name, rows, code) => {
    const workbench = new Workbench();
    const [t, i, p] = ['timber', 'ingot', 'plank'].map((item) => ['source', { item }]);
    workbench.draw({ x: 110, y: 110 }, rows.slice(0, 1), { t, i, W: ['workshop'] });
    workbench.run(5);
    workbench.draw({ x: 110, y: 111 }, rows.slice(1), { p });
    workbench.run(30);
    expect(workbench.codeOf('workshop')).toBe(code);
  });

  it('lets a machine choose its recipe from what it is brought, and be emptied of what it can’t use', () => {
    const workbench = new Workbench();
    workbench.draw({ x: 110, y: 110 }, ['o>K#>O#', 't>##.##'], {
      o: ['source', { item: 'ore' }],
      t: ['source', { item: 'timber' }],
      K: ['kiln'],
    });
    workbench.run(5);
    workbench.send({ type: 'remove', x: 110, y: 110, width: 1, height: 2 });
    workbench.run(30);
    expect(workbench.find('kiln').settings.recipe).toBe('ingot');
    expect(workbench.codeOf('kiln')).toBe('wrong-item');
    workbench.send({ type: 'act', x: 112, y: 110, action: 'empty' });
    expect(workbench.stock('timber')).toBe(2);
    checkInvariants(workbench.state);
  });

  it('sets a machine into a running belt, clears the line in one emptying, and undoes it', () => {
    const workbench = new Workbench();
    workbench.draw({ x: 110, y: 110 }, ['o>>>>>>>>>W##>O'], {
      o: ['source', { item: 'stone' }],
      W: ['workshop', { recipe: 'tablet' }],
    });
    workbench.run(20);
    const before = layoutOf(workbench);
    workbench.draw({ x: 112, y: 110 }, ['K'], { K: ['kiln'] });
    workbench.send({ type: 'act', x: 120, y: 110, action: 'empty' });
    workbench.run(20);
    expect(workbench.stock('tablet')).toBeGreaterThan(0);
    workbench.send({ type: 'undo' });
    expect(layoutOf(workbench)).toEqual(before);
    checkInvariants(workbench.state);
  });
});

describe('random building, removal, undo and reload', () => {
  it.each(['sandbox', 'campaign'])(
    'conserve mass in the %s, and reloading changes nothing that follows',
    (mode) => {
      const property = fc.property(fc.nat(), (seed) => {
        const random = createRandom(seed);
        const [straight, reloading] = [start(mode), start(mode)];
        for (let move = 1; move <= 200; move++) {
          const command = randomCommand(straight.state, random);
          const ticks = nextInteger(random, 0, 70);
          for (const runner of [straight, reloading]) {
            runner.send(structuredClone(command));
            run(runner, ticks);
          }
          if (move % 20 === 0) {
            reloading.reload();
            checkInvariants(straight.state);
          }
        }
        expect(reloading.hash()).toBe(straight.hash());
      });
      fc.assert(property, { seed: 1, numRuns: 5, endOnFailure: true });
    },
  );

  it('can all be undone and redone, step for step', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const runner = start('sandbox');
      const layouts = [layoutOf(runner)];
      while (layouts.length < 40) {
        const command = randomCommand(runner.state, random);
        if (['build', 'remove', 'configure'].includes(command.type) && !runner.send(command)) {
          layouts.push(layoutOf(runner));
        }
      }
      for (const layout of layouts.slice(0, -1).toReversed()) {
        runner.send({ type: 'undo' });
        expect(layoutOf(runner)).toEqual(layout);
      }
      expect(explain(runner.send({ type: 'undo' }))).toBe('There is nothing to undo.');
      layouts.slice(1).forEach(() => runner.send({ type: 'redo' }));
      expect(layoutOf(runner)).toEqual(layouts.at(-1));
    });
    fc.assert(property, { seed: 1, numRuns: 5, endOnFailure: true });
  });
});

it.each([
  ['swift-belt', true],
  ['merger', undefined],
])('leaves a %s that is set on a sealed belt with sealed %s', (type, sealed) => {
  const bench = new Workbench();
  const tile = { x: 110, y: 110, direction: 0 };
  bench.build([
    { type: 'belt', ...tile, settings: { sealed: true } },
    { type, ...tile },
  ]);
  expect(bench.find(type).settings.sealed).toBe(sealed);
});
