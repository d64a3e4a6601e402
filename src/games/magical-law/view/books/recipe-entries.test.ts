import { describe, expect, it } from 'vitest';
import { NODES } from '../../content/research/catalogue';
import { Workbench } from '../../harness/workbench';
import { isUnlocked } from '../../sim/queries';
import { entriesForGoal } from './recipe-entries';

function aimingAt(node: string) {
  const bench = new Workbench({ proving: node });
  bench.state.research.goal = node;
  return bench.state;
}

describe('what a goal takes', () => {
  it('is listed from the ground up', () => {
    expect(entriesForGoal(aimingAt('F02')).map(({ id }) => id)).toEqual([
      'seed',
      'sprout',
      'forest sprout',
      'amber',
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
