import { expect, it } from 'vitest';
import { Workbench } from '../../harness/workbench';
import { piecesOfLine } from './whole-line';

it('finds every stretch of a line, through splitters and junctions, and no other line', () => {
  const bench = new Workbench();
  bench.draw({ x: 110, y: 110 }, ['s>>>+>>>', '..^.v...', 's>^.v...', '........', 's>>>....'], {
    s: ['source', { item: 'stone' }],
    '+': ['splitter'],
  });
  bench.run(30);
  const belts = [...bench.state.buildings.values()].filter(({ track }) => track);
  const start = belts.find(({ x, y }) => x === 114 && y === 112);
  const tracks = new Set(piecesOfLine(start).map(({ track }) => track));
  const missed = belts.filter(({ track }) => !tracks.has(track));
  expect(missed.map(({ y }) => y)).toEqual([114, 114, 114]);
});
