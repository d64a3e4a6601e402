import { type Emit, finishDraft, type Simulation } from '../../../core/simulation';
import { CONTRACTS } from '../content/contracts';
import { TICKS_PER_SECOND } from '../content/tuning';
import { act } from './building/actions';
import { build, buildGhosts, configure, remove, undoOrRedo } from './building/construction';
import {
  type Command,
  commandSchema,
  type GameEvent,
  type Options,
  optionsSchema,
} from './commands';
import { reviewContract, sign, study } from './contracts/contracts';
import { createState } from './creation';
import { sampleCharts } from './goods/charts';
import { run } from './machines/behaviours';
import { buildingAt } from './map/grid';
import { announceScenario } from './portal/scenario';
import type { Deed, Refusal } from './refusal';
import { glanceAtOrders } from './research/orders';
import { nodeStatus } from './research/unlocks';
import { loadState } from './saving/load';
import { toVersion2 } from './saving/migrations';
import { draftState } from './saving/save';
import type { ReadonlyState, State } from './state';
import { wakeDue } from './time/schedule';
import { LAST_TICK, ticksIn } from './time/ticks';

function chooseGoal(state: ReadonlyState, id: string): Refusal | Deed {
  const status = nodeStatus(state, id);
  if (status !== 'open') {
    return { code: status === 'done' ? 'proved' : 'not-open', node: id };
  }
  return ({ research }) => {
    research.goal = id;
  };
}

function decide(state: ReadonlyState, command: Command): Refusal | Deed {
  switch (command.type) {
    case 'build':
      return build(state, command.placements, command.wait);
    case 'remove':
      return remove(state, command);
    case 'undo':
    case 'redo':
      return undoOrRedo(state, command.type);
    case 'research':
      return chooseGoal(state, command.node);
    case 'contract':
      return sign(state, command.signed);
    case 'study':
      return study(state, command.study);
    default: {
      const building = buildingAt(state, command.x, command.y);
      if (!building) {
        return { code: 'nothing-there' };
      }
      return command.type === 'act'
        ? act(state, building, command.action)
        : configure(state, building, command.settings);
    }
  }
}

function apply(state: State, command: Command, emit: Emit<GameEvent>): Refusal | null {
  const decision = decide(state, command);
  if (typeof decision !== 'function') {
    return decision;
  }
  state.emit = emit;
  decision(state);
  return null;
}

function step(state: State, emit: Emit<GameEvent>): void {
  if (state.tick >= LAST_TICK) {
    return;
  }
  state.emit = emit;
  state.tick++;
  wakeDue(state.schedule, state, run);
  if (state.tick % TICKS_PER_SECOND === 0) {
    if (state.ghosts.size > 0) {
      buildGhosts(state);
    }
    sampleCharts(state);
    if (state.tick % ticksIn(CONTRACTS.sampleSeconds) === 0) {
      reviewContract(state);
    }
    glanceAtOrders(state);
  }
  if (state.mode === 'portal') {
    announceScenario(state);
  }
}

export const simulation: Simulation<Options, State, Command, GameEvent> = {
  id: 'magical-law',
  rulesVersion: 2,
  ticksPerSecond: TICKS_PER_SECOND,
  migrations: [toVersion2],
  optionsSchema,
  commandSchema,
  create: createState,
  apply,
  step,
  draft: draftState,
  save: (state) => finishDraft(draftState(state)),
  load: loadState,
};
