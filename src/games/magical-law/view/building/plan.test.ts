import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../../content/examples';
import { FOLD_Y } from '../../content/lands';
import { TEMPLATES } from '../../content/runes';
import { Workbench } from '../../harness/workbench';
import { boundsOf, toLayout } from '../../sim/blueprints/blueprint';
import { lawView, sensorView } from '../../sim/queries';
import { simulation } from '../../sim/simulation';
import { planFor } from './plan';
import { circleTool, mirroredTool, placeTool } from './tool';

const hovering = (x: number, y: number) => ({
  start: null,
  at: { x, y },
  acrossFirst: true,
  touch: false,
});

function click(bench: Workbench, tool, x: number, y: number) {
  const { ghosts } = planFor(bench.state, tool, hovering(x, y));
  bench.send({ type: 'build', placements: ghosts.map(({ placement }) => placement) });
}

describe('what a click would build', () => {
  it('includes a machine’s twin in the Mirror', () => {
    const bench = new Workbench();
    click(bench, placeTool('silverer'), 250, FOLD_Y - 6);
    expect(lawView(bench.state, bench.find('silverer')).twin?.present).toBe(true);
  });

  it('snaps a layout of twins to the fold', () => {
    const bench = new Workbench();
    const layout = toLayout(EXAMPLES.mirror.placements);
    click(
      bench,
      { kind: 'stamp', name: 'Twins', layout },
      250,
      FOLD_Y - 5 + boundsOf(layout).height / 2,
    );
    expect(lawView(bench.state, bench.find('silverer')).twin?.present).toBe(true);
  });

  it.each(TEMPLATES.map((template) => [template.recipe, template]))(
    'snaps the %s circle to a focus that is near',
    (_recipe, template) => {
      const bench = new Workbench();
      click(bench, placeTool('focus'), 110.5, 110.5);
      click(bench, circleTool(template), 111.6, 109.4);
      expect(lawView(bench.state, bench.find('focus')).template).toBe(template);
    },
  );

  it('snaps a rune to the nearest socket', () => {
    const bench = new Workbench();
    click(bench, placeTool('focus'), 110.5, 110.5);
    click(bench, placeTool('rune'), 111.4, 110.9);
    expect(bench.find('rune')).toMatchObject({ x: 111, y: 111 });
  });

  it('sets an outpost down on a belt, which then ends there', () => {
    const bench = new Workbench();
    bench.draw({ x: 110, y: 110 }, ['s>>>>>>'], { s: ['source', { item: 'stone' }] });
    click(bench, placeTool('outpost'), 114, 111);
    bench.run(10);
    expect(bench.deliveriesAt({ x: 113, y: 110 }).length).toBeGreaterThan(10);
  });

  it('turns a merger to the belt that it is dropped on', () => {
    const bench = new Workbench();
    bench.draw({ x: 110, y: 110 }, ['^', '^', '^']);
    click(bench, placeTool('merger'), 110.5, 111.5);
    expect(bench.find('merger').direction).toBe(3);
  });

  it.each(['>', 'v', '<', '^'])(
    'turns a filter along a belt that runs %s, unless it is aimed aside',
    (mark) => {
      const bench = new Workbench();
      bench.draw({ x: 110, y: 110 }, [mark.repeat(3), mark.repeat(3), mark.repeat(3)]);
      const along = '>v<^'.indexOf(mark);
      const facing = (tool) =>
        planFor(bench.state, tool, hovering(111.5, 111.5)).ghosts[0].placement.direction;
      const aimed = (turns) =>
        facing({ ...placeTool('filter'), direction: (along + turns) % 4, aimed: true });
      expect([facing(placeTool('filter')), aimed(1), aimed(2)]).toEqual([
        along,
        (along + 1) % 4,
        along,
      ]);
    },
  );

  it('mirrors a belt in hand as it would a paste of one', () => {
    const mirroredWays = (northToSouth) =>
      [0, 1, 2, 3].map(
        (direction) => mirroredTool({ ...placeTool('belt'), direction }, northToSouth).direction,
      );
    expect([mirroredWays(false), mirroredWays(true)]).toEqual([
      [2, 1, 0, 3],
      [0, 3, 2, 1],
    ]);
  });

  it('gives copied settings to those of the same kind, and runes to a focus', () => {
    const bench = new Workbench();
    bench.draw({ x: 110, y: 110 }, ['K#K#W##...F'], { K: ['kiln'], W: ['workshop'], F: ['focus'] });
    const paint = (tool) => {
      const { ghosts } = planFor(
        bench.state,
        { kind: 'settings', settings: {}, ...tool },
        { ...hovering(125, 112), start: { x: 110, y: 110 } },
      );
      bench.build(ghosts.map(({ placement }) => placement));
    };
    paint({ type: 'kiln', settings: { recipe: 'ingot' } });
    paint({ type: 'focus', template: TEMPLATES[0] });
    expect([...bench.state.works].slice(0, 4).map(({ recipe }) => recipe?.id)).toEqual([
      'ingot',
      'ingot',
      undefined,
      TEMPLATES[0].recipe,
    ]);
  });

  it('warns of a pipe that would mix two frequencies', () => {
    const bench = new Workbench();
    bench.draw({ x: 110, y: 110 }, ['S#==.M#']);
    const noteAt = (x, y) => planFor(bench.state, placeTool('pipe'), hovering(x, y)).note;
    expect(noteAt(114.5, 110.5)).toContain('joins sun and moon');
    expect(noteAt(112.5, 111.5)).toBe('');
  });

  it('shows where a fitting would hand goods over', () => {
    const bench = new Workbench();
    bench.draw({ x: 110, y: 110 }, ['>>>>', 'K#'], { K: ['kiln'] });
    expect(planFor(bench.state, placeTool('splitter'), hovering(111.5, 110.5)).handovers).toEqual([
      { x: 111, y: 110, direction: 1 },
    ]);
  });

  it('runs a row of mergers the way that it is dragged', () => {
    const drag = { ...hovering(110.5, 110.5), start: { x: 113.5, y: 110.5 } };
    const waysOf = (tool) =>
      planFor(new Workbench().state, tool, drag).ghosts.map(({ placement }) => placement.direction);
    expect(waysOf(placeTool('merger'))).toEqual([2, 2, 2, 2]);
    expect(waysOf({ ...placeTool('merger'), direction: 1, aimed: true })).toEqual([1, 1, 1, 1]);
  });

  it('sets a sensor so that the line keeps moving, before and after it is tied', () => {
    const bench = new Workbench();
    bench.draw({ x: 110, y: 110 }, ['s}}u>O'], {
      s: ['source', { item: 'stone' }],
      u: ['buffer'],
      '}': ['swift-belt'],
    });
    const deliveredInAMinute = () => {
      bench.run(60);
      const before = bench.stock('stone');
      bench.run(60);
      return bench.stock('stone') - before;
    };
    click(bench, placeTool('sensor'), 113.5, 111.5);
    expect(deliveredInAMinute()).toBe(120);
    bench.send({ type: 'configure', x: 113, y: 111, settings: { when: 'below' } });
    expect([deliveredInAMinute(), bench.codeOf('sensor')]).toEqual([0, 'latched']);
    bench.send({ type: 'undo' });
    click(bench, { kind: 'tie', sensor: { x: 113, y: 111 } }, 110.5, 110.5);
    expect(deliveredInAMinute()).toBe(120);
    expect(bench.find('buffer').tray.length).toBeLessThan(40);
  });

  it('turns a sensor to what it can read, and ties it only within reach', () => {
    const bench = new Workbench();
    bench.draw({ x: 110, y: 110 }, ['B..K#..........K#'], { B: ['buffer'], K: ['kiln'] });
    click(bench, placeTool('sensor'), 110.5, 111.5);
    const tie = { kind: 'tie', sensor: { x: 110, y: 111 } };
    expect(planFor(bench.state, tie, hovering(125.5, 110.5)).note).toContain('reaches only');
    click(bench, tie, 113.5, 110.5);
    expect(sensorView(bench.state, bench.find('sensor'))).toMatchObject({
      reading: { gauge: 'buffer' },
      tied: { x: 113 },
    });
  });

  it('warns of a line that the stock can’t pay for, and times one that it can', () => {
    const state = simulation.create({ mode: 'campaign', seed: 'plan' });
    const noteFor = (x, y) =>
      planFor(state, placeTool('belt'), { ...hovering(x, y), start: { x: 98.5, y: 0.5 } }).note;
    expect(noteFor(109.5, 0.5)).toBe('12 tiles, 12 seconds');
    expect(noteFor(222.5, 100.5)).toContain('Short of 25 stone');
  });
});

describe('a lone belt in a gap of one tile', () => {
  const wayOf = (tool) => {
    const bench = new Workbench();
    bench.draw({ x: 110, y: 110 }, ['K#.s', '##..'], {
      s: ['source', { item: 'stone' }],
      K: ['kiln'],
    });
    return planFor(bench.state, tool, hovering(112.5, 110.5)).ghosts[0].placement.direction;
  };

  it('runs from what gives to what takes, unless it has been turned', () => {
    expect(wayOf(placeTool('belt'))).toBe(2);
    expect(wayOf({ ...placeTool('belt'), aimed: true })).toBe(0);
  });
});

describe('the note on a line', () => {
  const planOf = (item: string, x: number, y: number, tiles: number) => {
    const bench = new Workbench();
    bench.draw({ x, y }, ['s'], { s: ['source', { item }] });
    return planFor(bench.state, placeTool('belt'), { ...hovering(x, y + tiles), start: { x, y } });
  };

  it('warns of a graft that would wilt, and lets the line be laid', () => {
    expect(planOf('graft', 110, 10, 70).note).toBe('70 tiles, 70 seconds');
    expect(planOf('graft', 110, 10, 90)).toMatchObject({
      note: expect.stringContaining('Green graft will turn to compost on the way'),
      spoils: true,
      troubled: false,
    });
  });

  it('says what a good will ripen into', () => {
    expect(planOf('sprout', 40, 20, 14).note).toBe(
      '14 tiles, 14 seconds. Sprout will arrive as ripe fruit.',
    );
  });
});
