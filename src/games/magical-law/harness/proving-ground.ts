import { runScript } from '../../../core/bots';
import { GATE_SITE, KEEP_SITE } from '../content/lands';
import { ancestry, NODES } from '../content/research/catalogue';
import { GATE } from '../content/tuning';
import { addBuilding, editLayout } from '../sim/building/edit';
import { scatterPatches } from '../sim/map/scatter';
import { settleResearch } from '../sim/research/unlocks';
import { createTally } from './bots';
import { goalsOf } from './play/campaign';
import { GoalPlanner } from './play/goal-planner';
import { PacedInput, PACES } from './play/paced-input';
import type { Goal } from './play/plans';
import { Workbench } from './workbench';

/* For tests that have the bots take on one proof alone. */

/** The last order of each land, and those of the gate. */
export const CAPSTONES = [
  'K13',
  'F10',
  'U10',
  'C04',
  'E11',
  'R11',
  'G01',
  'G02',
  'G03',
  'G04',
  'G05',
  'G08',
];

const PATCHES = scatterPatches('proofs');

/** A real map with nothing built, on which this proof has just opened. */
export function emptyMap(id: string): Workbench {
  const bench = new Workbench({ proving: id, patches: PATCHES });
  const { state } = bench;
  editLayout(state, (edit) => {
    addBuilding(state, edit, { type: 'keep', ...KEEP_SITE, direction: 0 });
    addBuilding(state, edit, { type: 'gate', ...GATE_SITE, direction: 0 });
  });
  const tiersRaised = [...ancestry(NODES.all, id)].filter(
    (each) => each !== id && NODES.get(each).proof.stages[0]!.signal === 'raised',
  );
  state.gate.segments = tiersRaised.length * GATE.segmentsPerTier;
  state.victoryTick = NODES.get(id).branch === 'paradox' ? 0 : null;
  grantPerksBefore(bench, id);
  return bench;
}

/** A workbench leaves out the perks that change speeds, but a player has those of the proofs before. */
export function grantPerksBefore({ state }: Workbench, id: string): void {
  for (const each of ancestry(NODES.all, id)) {
    if (each !== id) {
      state.research.done.set(each, 0);
    }
  }
  settleResearch(state.research, state.mode);
}

export function plannerOn({ state, runner }: Workbench, isCurious = false): GoalPlanner {
  const input = new PacedInput(state, runner.send, PACES.instant, state.seed, createTally());
  return new GoalPlanner(input, { isCurious });
}

/** All that a proof's sequence needs, where nothing stands yet. */
export function goalsFor(id: string): Goal[] {
  return [...(NODES.get(id).branch === 'paradox' ? goalsOf('P01') : []), ...goalsOf(id)];
}

export function buildGoals(
  { runner }: Workbench,
  planner: GoalPlanner,
  goals: readonly Goal[],
): void {
  for (const goal of goals) {
    if (
      !runScript(
        runner,
        planner.achieve(goal, () => false),
      )
    ) {
      throw new Error(`There was no room for ${JSON.stringify(goal)}.`);
    }
  }
}
