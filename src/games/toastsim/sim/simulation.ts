import type { Emit, Simulation } from '../../../core/simulation';
import { FIRST_DAY, FIRST_USUAL_DAY } from '../content/menu/days';
import {
  commandSchema,
  optionsSchema,
  type Command,
  type Event,
  type Options,
  type Refusal,
} from './commands';
import type { Deed } from './jobs/job';
import { TICKS_PER_SECOND } from './parts/clock';
import { HAND_STEPS, TILT_STEPS } from './parts/hand';
import { goOn, openShift, resumeMode, retry, startCooking } from './record/modes';
import { openUpTo, pagesEarned } from './record/record';
import { buy, setToolUse } from './record/shop';
import { loadState, pack } from './saves/saves';
import { migrateFromVersion1 } from './saves/version-1';
import { isLastTicket } from './shift/menu';
import { serve, tickService } from './shift/serve';
import { act, createShift, go, tickShift } from './shift/shift';
import type { State } from './state';

function create({ seed, menu = { mode: 'day', id: FIRST_DAY } }: Options): State {
  const record = { seed, shiftsOpened: 0, bestGrades: {}, inUse: [] };
  const state: State = {
    ...record,
    shiftsOpened: 1,
    furthestDay: FIRST_DAY,
    furthestUsual: FIRST_USUAL_DAY,
    bestMarks: {},
    bestRun: { morning: 0, served: 0 },
    pagesRead: 0,
    ended: false,
    said: {},
    tips: 0,
    owned: [],
    pleased: {},
    heard: [],
    sources: [],
    shift: createShift(menu, record),
    parked: {},
  };
  openUpTo(state, menu.mode === 'day' ? menu.id : FIRST_DAY);
  return state;
}

function plan(state: State, command: Command, emit: Emit<Event>): Refusal | Deed {
  const { shift } = state;
  switch (command.type) {
    case 'open':
      return openShift(state, command.menu, emit);
    case 'resume':
      return resumeMode(state, command.mode, emit);
    case 'begin':
      return shift.phase === 'briefing'
        ? () => startCooking(state, emit)
        : { code: 'already-begun' };
    case 'retry':
      return retry(state, emit);
    case 'next':
      return goOn(state, emit);
    case 'read':
      return () => (state.pagesRead = pagesEarned(state));
    case 'buy':
      return buy(state, command.ware, emit);
    case 'use':
      return setToolUse(state, command.tool, command.on);
    case 'help':
      return command.on && isLastTicket(shift.menu)
        ? { code: 'no-help' }
        : () => (shift.help = command.on);
  }
  if (shift.phase !== 'cooking') {
    return { code: shift.phase === 'briefing' ? 'not-begun' : 'shift-over' };
  }
  switch (command.type) {
    case 'hand':
      return () =>
        Object.assign(shift.hand, {
          x: command.x / HAND_STEPS,
          y: command.y / HAND_STEPS,
          down: command.down,
        });
    case 'tilt':
      return () => (shift.hand.tilt = command.steps / TILT_STEPS);
    case 'go':
      return go(shift, command, emit);
    case 'act':
      return act(shift, command.action, emit);
    case 'serve':
      return serve(state, emit);
  }
}

export const simulation: Simulation<Options, State, Command, Event> = {
  id: 'toastsim',
  rulesVersion: 2,
  ticksPerSecond: TICKS_PER_SECOND,
  migrations: [migrateFromVersion1],
  optionsSchema,
  commandSchema,
  create,
  apply(state, command, emit) {
    const outcome = plan(state, command, emit);
    if (typeof outcome !== 'function') {
      return outcome;
    }
    outcome();
    return null;
  },
  step(state, emit) {
    const { shift } = state;
    if (shift.phase === 'cooking') {
      tickShift(shift, emit);
      if (shift.service) {
        tickService(state, shift.service, emit);
      }
    }
  },
  save: pack,
  load: loadState,
};
