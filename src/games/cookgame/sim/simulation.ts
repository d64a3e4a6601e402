import { InputError, parseInput } from '../../../core/errors';
import type { Simulation } from '../../../core/simulation';
import { TICKS_PER_SECOND } from '../content/tuning';
import { estateHandlers } from './career/estate';
import { reviewCareer } from './career/promotion';
import { tastingHandlers } from './effects/tasting';
import type { HandlerResult, Handlers } from './handlers';
import { journalHandlers } from './mixing/journal';
import { mixingHandlers } from './mixing/workbench';
import { isClosed } from './new-town/tables';
import { contractHandlers } from './people/contracts';
import { crazeHandlers } from './people/crazes';
import { crowdSaleHandlers } from './people/crowd-sales';
import { dealerHandlers } from './people/dealers';
import { favourHandlers } from './people/favours';
import { orderHandlers } from './people/orders';
import { sellingHandlers } from './people/selling';
import { staffHandlers } from './people/staff';
import { cookingHandlers, stepCooking } from './production/cooking';
import { gardenHandlers } from './production/garden';
import type { Rejection } from './rejections';
import { showdownHandlers } from './showdowns/showdowns';
import { commandSchema, optionsSchema, type Command, type Options } from './state/commands';
import { findInconsistency } from './state/consistency';
import { createState } from './state/create';
import type { Event } from './state/events';
import { MIGRATIONS } from './state/migrations';
import { stateSchema, type ReadonlyState, type State } from './state/state';
import { packingHandlers } from './stock/packing';
import { routineHandlers } from './stock/routines';
import { shopHandlers } from './stock/shops';
import { gnomeHandlers } from './town/gnomes';
import { movementHandlers, refillStride } from './town/movement';
import { moveEveryone, passSecond, sleepHandlers } from './town/time';
import { dilemmaHandlers } from './trouble/dilemmas';
import { inquiryHandlers } from './trouble/inquiries';
import { nightRunHandlers, stepCrate } from './trouble/night-runs';
import { pursuitHandlers, stepPursuit } from './trouble/pursuit';
import { raidHandlers } from './trouble/raids';
import { rivalHandlers } from './trouble/rivals';
import { treatHandlers } from './trouble/treats';

const HANDLERS: Handlers<Command['type']> = {
  ...movementHandlers,
  ...sleepHandlers,
  ...gnomeHandlers,
  ...shopHandlers,
  ...mixingHandlers,
  ...journalHandlers,
  ...packingHandlers,
  ...sellingHandlers,
  ...crowdSaleHandlers,
  ...gardenHandlers,
  ...cookingHandlers,
  ...estateHandlers,
  ...orderHandlers,
  ...contractHandlers,
  ...staffHandlers,
  ...dealerHandlers,
  ...pursuitHandlers,
  ...raidHandlers,
  ...rivalHandlers,
  ...dilemmaHandlers,
  ...routineHandlers,
  ...tastingHandlers,
  ...favourHandlers,
  ...showdownHandlers,
  ...nightRunHandlers,
  ...treatHandlers,
  ...crazeHandlers,
  ...inquiryHandlers,
};

function check(state: State, command: Command): HandlerResult {
  // A panel can send an empty field or a count of 0 as easily as a replay can.
  const [issue] = commandSchema.safeParse(command).error?.issues ?? [];
  if (issue) {
    return { code: 'malformed', field: issue.path.join('.') };
  }
  if (isClosed(state)) {
    return { code: 'townClosed' };
  }
  const handler = HANDLERS[command.type] as (state: State, command: Command) => HandlerResult;
  return handler(state, command);
}

/** The reason for which a command would be refused, or null. Nothing is changed. */
export function rejectionOf(state: ReadonlyState, command: Command): Rejection | null {
  // A handler only reads. It is the deed that writes, and that is never called here.
  const result = check(state as State, command);
  return typeof result === 'function' ? null : result;
}

export const simulation: Simulation<Options, State, Command, Event> = {
  id: 'cookgame',
  rulesVersion: 2,
  ticksPerSecond: TICKS_PER_SECOND,
  migrations: MIGRATIONS,
  optionsSchema,
  commandSchema,
  create: createState,

  apply(state, command, emit) {
    const result = check(state, command);
    if (typeof result !== 'function') {
      return result;
    }
    result(emit);
    if (command.type !== 'move') {
      reviewCareer(state, emit);
    }
    return null;
  },

  step(state, emit) {
    if (isClosed(state)) {
      return;
    }
    state.tick++;
    refillStride(state);
    stepCooking(state, emit);
    moveEveryone(state, 1 / TICKS_PER_SECOND);
    stepPursuit(state, emit);
    stepCrate(state, emit);
    Object.assign(state.player, { movedMetres: 0, turnedRadians: 0 });
    if (state.tick % TICKS_PER_SECOND === 0) {
      passSecond(state, emit);
    }
    if (isClosed(state)) {
      emit({ type: 'townClosed' });
    }
  },

  save: (state) => state,

  load(data) {
    const state = parseInput(stateSchema, data, 'The save');
    const broken = findInconsistency(state);
    if (broken) {
      throw new InputError(`The save is not valid. It breaks the rule that ${broken}.`);
    }
    // Parsing puts keys in the schema's order, and a save should be written back as it came.
    return structuredClone(data) as State;
  },
};
