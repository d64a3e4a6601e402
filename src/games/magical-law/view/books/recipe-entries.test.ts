import { describe, expect, it } from 'vitest';
import { NODES } from '../../content/research/catalogue';
import { Workbench } from '../../harness/workbench';
import { SEGMENTS } from '../../sim/gate/demands';
import { isUnlocked } from '../../sim/queries';
import { wayName } from '../../text/planning';
import { entriesForGoal, makersOf, stockForGoal } from './recipe-entries';

function aimingAt(node: string) {
  const bench = new Workbench({ proving: node });
  bench.state.research.goal = node;
  return bench.state;
}

describe('the makers of an entry', () => {
  it('are the machines set to it, with those that are fed first', () => {
    const bench = new Workbench();
    bench.draw({ x: 110, y: 110 }, ['>B#.B#.I#'], {
      B: ['kiln', { recipe: 'brick' }],
      I: ['kiln', { recipe: 'ingot' }],
    });
    expect(makersOf(bench.state, 'brick').map(({ x }) => x)).toEqual([111, 114]);
  });
});

describe('what a goal takes', () => {
  it('is listed from the ground up', () => {
    expect(entriesForGoal(aimingAt('F02')).map(({ id }) => id)).toEqual([
      'seed',
      'sprout',
      'forest sprout',
      'amber',
    ]);
  });

  it('reaches back past an echo, to the machine that casts it', () => {
    expect(entriesForGoal(aimingAt('R03')).map(wayName)).toEqual([
      'Silver',
      'Mirror plate',
      'Anchored echo',
    ]);
  });

  it('is never a recipe that is still to be learnt', () => {
    const early = NODES.all.flatMap(({ id: node }) => {
      const state = aimingAt(node);
      return entriesForGoal(state)
        .filter(({ id, way }) => way === 'recipe' && !isUnlocked(state, 'recipes', id))
        .map(({ id }) => `${node}: ${id}`);
    });
    expect(early).toEqual([]);
  });
});

it('offers a hatch only those of the goal’s ingredients that are in stock', () => {
  const { state } = new Workbench({ proving: 'E11' });
  state.research.goal = 'E11';
  Object.assign(state.stock, { redsteel: 40, quickmetal: 0, linen: 9 });
  expect(stockForGoal(state)).toEqual({ redsteel: 40 });
});

it('offers a hatch the walker’s parts, once only the cradle is left to feed', () => {
  const { state } = new Workbench({ proving: 'P01' });
  state.gate.segments = SEGMENTS;
  Object.assign(state.stock, { 'walker-heart': 4 });
  expect(stockForGoal(state)).toEqual({ 'walker-heart': 4 });
});
