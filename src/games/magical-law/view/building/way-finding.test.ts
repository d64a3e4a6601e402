import { describe, expect, it } from 'vitest';
import { BUILDINGS } from '../../content/buildings';
import { Workbench } from '../../harness/workbench';
import { buildingAt, pipeView } from '../../sim/queries';
import { routeLine } from './route';

const LEGEND = {
  s: ['source', { item: 'stone' }],
  t: ['source', { item: 'timber' }],
  W: ['workshop'],
  p: ['splitter'],
  m: ['merger'],
  S: ['well', { frequency: 'sun' }],
  M: ['well', { frequency: 'moon' }],
  '=': ['pipe'],
};

/** Lays a line by its two ends alone, and runs the factory. */
function haul(origin, rows, type, start, end) {
  const at = ([x, y]) => ({ x: origin.x + x, y: origin.y + y });
  const bench = new Workbench();
  bench.draw(origin, rows, LEGEND);
  const line = { type: BUILDINGS.get(type), from: at(start), to: at(end), acrossFirst: true };
  const ghosts = routeLine(bench.state, { ...line, unguided: true });
  expect(ghosts.flatMap(({ refusal, caution }) => refusal ?? caution ?? [])).toEqual([]);
  bench.send({ type: 'build', placements: ghosts.map(({ placement }) => placement) });
  bench.run(60);
  return {
    laid: ghosts.map(({ placement }) => placement.type),
    reaching: (tile) => [...new Set(bench.deliveriesAt(at(tile)))],
    frequencyAt: (tile) =>
      pipeView(bench.state, buildingAt(bench.state, at(tile).x, at(tile).y)).frequency,
  };
}

const KINGDOM = { x: 110, y: 110 };

describe('a line that is given only its ends', () => {
  it('keeps off a belt and a splitter that lie along its way', () => {
    const rows = ['.....t', '.....v', 's....>>p>>O.....O'];
    const { reaching } = haul(KINGDOM, rows, 'belt', [0, 2], [16, 2]);
    expect([reaching([16, 2]), reaching([10, 2])]).toEqual([['stone'], ['timber']]);
  });

  it('goes round a workshop that it could have bridged', () => {
    const { laid, reaching } = haul(KINGDOM, ['...W##', 's.......O'], 'belt', [0, 1], [8, 1]);
    expect(laid).not.toContain('bridge');
    expect(reaching([8, 1])).toEqual(['stone']);
  });

  it('leaves the end of a mine the way that it points', () => {
    const { reaching } = haul(KINGDOM, ['...O', '', '', '', 's>m>'], 'belt', [3, 4], [3, 0]);
    expect(reaching([3, 0])).toEqual(['stone']);
  });

  it('takes in nothing from a loose end that points at its way', () => {
    const { reaching } = haul(KINGDOM, ['....t', '....v', 's.......O'], 'belt', [0, 2], [8, 2]);
    expect(reaching([8, 2])).toEqual(['stone']);
  });

  it('says so when the only way is through another line', () => {
    const bench = new Workbench();
    bench.draw(KINGDOM, ['W##W##W##W##W##', '', '', 'W##sp', '', '', 'W##W##W##W##W##'], LEGEND);
    bench.draw(KINGDOM, ['', '', '', '', '...pp'], LEGEND);
    const [from, to] = [
      { x: 113, y: 113 },
      { x: 120, y: 113 },
    ];
    const line = { type: BUILDINGS.get('belt'), from, to, acrossFirst: true, unguided: true };
    expect(routeLine(bench.state, line)[0].caution).toContain('No clear way');
  });

  it('rounds a wall, and crosses a border by a waystone', () => {
    const rows = [
      '',
      '..W##W##',
      '',
      's',
      '..W##W##',
      '',
      '',
      '..W##W##',
      '',
      '',
      '...............O',
    ];
    const { laid, reaching } = haul({ x: 84, y: 20 }, rows, 'belt', [0, 3], [15, 10]);
    expect(laid.filter((type) => type === 'waystone')).toHaveLength(1);
    expect(reaching([15, 10])).toEqual(['stone']);
  });

  it('keeps a pipe from touching another that runs beside its way', () => {
    const rows = ['S#.............=', '##....======', '......M#', '......##'];
    const { frequencyAt } = haul(KINGDOM, rows, 'pipe', [1, 0], [15, 0]);
    expect([frequencyAt([15, 0]), frequencyAt([9, 1])]).toEqual(['sun', 'moon']);
  });
});
