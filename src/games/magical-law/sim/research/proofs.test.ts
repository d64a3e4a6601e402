import { describe, expect, it } from 'vitest';
import { RECIPES } from '../../content/recipes';
import { NODES } from '../../content/research/catalogue';
import { rush, see, thenThere } from '../../content/research/node';
import { shifted } from '../../content/sketch';
import { machineFor } from '../../harness/layout/modules';
import { Workbench } from '../../harness/workbench';
import { describeProof } from '../../text/proofs';
import { describeStatus } from '../../text/status';
import { StallTracer } from '../inspection/causes';
import { nodeStatus } from '../queries';
import { advance, createProgress } from './sequence';

const ORIGIN = { x: 110, y: 110 };

/** Each observation is a subject, the second at which it is seen, and where. */
function watch(stages, observations: [string, number, number?][]) {
  const progress = createProgress();
  for (const [subject, second, cell = 0] of observations) {
    advance({ stages, rounds: 1 }, progress, { signal: 'made', subject, tick: second * 60, cell });
  }
  return progress;
}

describe('a sequence', () => {
  const chord = [see('made', 'a'), thenThere('made', 'b'), thenThere('made', 'c')];

  it('counts observations only in their order', () => {
    const stages = [see('made', 'a'), see('made', 'b', 2)];
    expect(
      watch(stages, [
        ['b', 0],
        ['b', 1],
        ['a', 2],
        ['b', 3],
      ]),
    ).toMatchObject({ round: 0, stage: 1, count: 1 });
    expect(
      watch(stages, [
        ['a', 0],
        ['b', 1],
        ['b', 2],
      ]).round,
    ).toBe(1);
  });

  it('starts again when a stage comes late', () => {
    expect(
      watch(rush('made', 'a', 2, 5), [
        ['a', 0],
        ['a', 3],
        ['a', 5],
      ]).round,
    ).toBe(1);
    expect(
      watch(rush('made', 'a', 2, 5), [
        ['a', 0],
        ['a', 3],
        ['a', 6],
      ]),
    ).toMatchObject({ round: 0, setback: 'late' });
  });

  it('can’t be pieced together from several places', () => {
    expect(
      watch(chord, [
        ['a', 0, 1],
        ['b', 1, 1],
        ['c', 2, 2],
      ]).round,
    ).toBe(0);
  });

  it('is not held up by a bystander that always gets part of the way first', () => {
    expect(
      watch(chord, [
        ['a', 0, 1],
        ['b', 1, 1],
        ['a', 1, 2],
        ['b', 2, 2],
        ['a', 2, 1],
        ['c', 3, 2],
      ]).round,
    ).toBe(1);
  });
});

describe('a stopped proof', () => {
  it.each(NODES.all.map(({ id }) => id))('%s says what is missing at each of its stages', (id) => {
    const { state } = new Workbench({ proving: id });
    state.research.done.delete(id);
    const reasons = NODES.get(id).proof.stages.map((_stage, stage) => {
      state.research.open.get(id).progress.stage = stage;
      return describeProof(state, id).stopReason;
    });
    expect(
      reasons.filter((reason) => !/^(No|Nothing|There is no) .*\.$/.test(reason ?? '')),
    ).toEqual([]);
  });

  it('follows the belts back to the machine at fault, until it runs by itself', () => {
    const bench = new Workbench({ proving: 'K06' });
    const reason = () => describeProof(bench.state, 'K06').stopReason;
    const legend = {
      b: ['source', { item: 'brick' }],
      W: ['workshop', { recipe: 'tablet' }],
      F: ['focus'],
      r: ['rune', { rune: 'sol' }],
    };
    expect(reason()).toBe('No sun sigil circle has been built.');
    bench.draw(ORIGIN, ['.......r.r', '..W##>>>F.', '..###..r.r'], legend);
    expect(reason()).toBe(
      'Focus: It needs sun mana. Set a sun well, or its pipe, against one of its runes.',
    );
    bench.draw({ x: 117, y: 108 }, ['S']);
    expect(reason()).toBe('Workshop: Brick is needed, and no belt leads into it.');
    expect(describeProof(bench.state, 'K06').stoppedAt).toEqual({ x: 112, y: 111 });
    bench.draw({ x: 110, y: 111 }, ['b>'], legend);
    bench.run(30);
    expect(reason()).toBe('No belt is bringing sun sigil to the Keep or an outpost.');
    bench.draw({ x: 119, y: 111 }, ['>>O']);
    bench.run(3);
    expect(reason()).toBeNull();
    bench.run(60);
    expect(nodeStatus(bench.state, 'K06')).toBe('done');
  });

  it('asks for the great circle, though lesser works are in tune', () => {
    const bench = new Workbench({ proving: 'K11' });
    bench.draw(
      ORIGIN,
      ['s>K#>O#', '..##.##', '..S#...', '', '', '', '', '', 'M#', '##r.r..', 'g>>F>>O', '..r.r..'],
      {
        s: ['source', { item: 'sand' }],
        g: ['source', { item: 'glass' }],
        K: ['kiln'],
        F: ['focus'],
        r: ['rune', { rune: 'lun' }],
      },
    );
    bench.run(10);
    expect(describeProof(bench.state, 'K11')).toMatchObject({
      stage: 0,
      secondsLeft: null,
      stopReason: 'No ward circle has been built.',
    });
  });

  it('blames the jam when a machine’s only lantern stands on its own belt', () => {
    const bench = new Workbench({ proving: 'U05' });
    const legend = {
      r: ['source', { item: 'remains' }],
      C: ['bone-mill', { recipe: 'bone-meal' }],
    };
    bench.draw({ x: 60, y: 100 }, ['r>>>>!>C#>O'], legend);
    bench.run(120);
    expect(new StallTracer(bench.state).whyIdle(bench.find('bone-mill'))).toMatchObject({
      at: { type: { id: 'lantern' } },
      reason: { code: 'lantern-jammed' },
    });
  });

  it('names the machine that must wait for an echo to shatter', () => {
    const bench = new Workbench({ proving: 'R04' });
    bench.draw({ x: 250, y: 110 }, ['e>>O'], { e: ['source', { item: 'echo' }] });
    bench.run(5);
    expect(describeProof(bench.state, 'R04').stopReason).toBe(
      'No identity anchor is set to make resilvered shard.',
    );
  });

  it('blames the slag in the duct of a machine that has yet to be fed', () => {
    const bench = new Workbench({ proving: 'E04' });
    bench.draw({ x: 240, y: 40 }, ['c>C#~U#', 'k>##.##'], {
      c: ['source', { item: 'cinnabar' }],
      k: ['source', { item: 'coal' }],
      C: ['crucible'],
      U: ['mould'],
    });
    bench.run(120);
    bench.draw({ x: 244, y: 38 }, ['A'], { A: ['alembic'] });
    expect(describeProof(bench.state, 'E04').stopReason).toMatch(/^Alembic: .* slag/);
  });

  it('points to a machine that has yet to be fed, and names what blocks its door', () => {
    const bench = new Workbench({ proving: 'K02' });
    bench.draw(ORIGIN, ['.>K'], { K: ['kiln'] });
    expect(describeProof(bench.state, 'K02')).toMatchObject({
      stopReason: 'Kiln: It needs stone to make brick.',
      stoppedAt: { x: 112, y: 110 },
    });
    bench.draw(ORIGIN, ['t'], { t: ['source', { item: 'timber' }] });
    bench.run(5);
    expect(describeStatus(bench.state, bench.find('kiln')).reason).toMatch(/^Timber is in the way/);
  });

  it('looks past a machine with no recipe, to the belt that brings it nothing', () => {
    const bench = new Workbench({ proving: 'K04' });
    bench.draw(ORIGIN, ['>>K#>W', '......', '...p>.'], {
      K: ['kiln'],
      W: ['workshop', { recipe: 'gear' }],
      p: ['source', { item: 'plank' }],
    });
    bench.state.research.open.get('K04').progress.stage = 1;
    expect(describeProof(bench.state, 'K04').stopReason).toBe(
      'Belt: Nothing feeds it, so it can’t bring anything to the kiln.',
    );
  });

  it('points to the gap in a belt', () => {
    const bench = new Workbench({ proving: 'K02' });
    const legend = { s: ['source', { item: 'stone' }], K: ['kiln', { recipe: 'brick' }] };
    bench.draw(ORIGIN, ['s>.>>K#>'], legend);
    expect(describeProof(bench.state, 'K02')).toMatchObject({
      stopReason: 'Belt: Nothing feeds it, so it can’t bring stone to the kiln.',
      stoppedAt: { x: 113, y: 110 },
    });
    bench.draw(ORIGIN, ['..>']);
    bench.run(30);
    expect(describeProof(bench.state, 'K02').stopReason).toBe(
      'No belt is bringing brick to the Keep or an outpost.',
    );
  });

  it('tells of a rate that fell short', () => {
    const bench = new Workbench({ proving: 'P09' });
    const circle = (y) => {
      bench.build(
        shifted(machineFor(RECIPES.get('lodestone'), 'kingdom', () => true).placements, {
          x: 120,
          y,
        }),
      );
      bench.draw({ x: 116, y }, ['s>>>.<<<t'], {
        s: ['source', { item: 'sun-sigil' }],
        t: ['source', { item: 'star-sigil' }],
      });
      bench.draw({ x: 120, y: y + 1 }, [...'vvvO']);
    };
    circle(110);
    bench.run(50);
    expect(describeProof(bench.state, 'P09').stopReason).toMatch(
      /^This round began again: it was too slow for 16 in 30 seconds\. The pace now is about (8|9|10)\.$/,
    );
    circle(125);
    bench.run(45);
    expect(describeProof(bench.state, 'P09').stopReason).toBeNull();
  });

  it('tells of the failure that broke it', () => {
    const bench = new Workbench({ proving: 'K07' });
    bench.draw(ORIGIN, ['s>K#>O#', '..##.##', '..S#...'], {
      s: ['source', { item: 'sand' }],
      K: ['kiln'],
    });
    bench.run(5);
    expect(describeProof(bench.state, 'K07').stage).toBe(1);
    bench.draw({ x: 130, y: 110 }, ['S#===M#']);
    expect(describeProof(bench.state, 'K07')).toMatchObject({
      stage: 0,
      stopReason: 'This round began again: two frequencies were mixed.',
    });
  });

  it('tells of a belt that is the wrong length', () => {
    const bench = new Workbench({
      proving: 'F01',
      patches: [{ item: 'seed', x: 12, y: 12, width: 2, height: 2 }],
    });
    bench.draw({ x: 12, y: 12 }, ['X#>P#>>>O'], { P: ['planter'] });
    bench.run(60);
    expect(describeProof(bench.state, 'F01').stopReason).toContain(
      'comes of sprout after 12 seconds in the Forest',
    );
  });
});
