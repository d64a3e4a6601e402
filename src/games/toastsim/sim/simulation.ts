import { reject, type Emit, type Rejection, type Simulation } from '../../../core/simulation';
import { commandSchema, optionsSchema, type Command, type Event, type Options } from './commands';
import type { Deed } from './jobs/job';
import { TICKS_PER_SECOND } from './parts/clock';
import { HAND_STEPS, TILT_STEPS } from './parts/hand';
import { loadState, pack } from './saves';
import { dayAfter, dayRank, type Menu } from './shift/menu';
import { serve } from './shift/serve';
import { act, createShift, go, tickShift } from './shift/shift';
import type { Shift, State } from './state';

const FIRST_DAY = '1';

function create({ seed, menu = { mode: 'day', id: FIRST_DAY } }: Options): State {
  return {
    seed,
    shiftsOpened: 1,
    furthestDay: menu.mode === 'day' ? menu.id : FIRST_DAY,
    bestGrades: {},
    said: [],
    shift: createShift(menu, seed, 0),
  };
}

function open(
  state: State,
  menu: Menu,
  emit: Emit<Event>,
  phase: Shift['phase'],
): Rejection | Deed {
  if (menu.mode === 'day' && dayRank(menu.id) > dayRank(state.furthestDay)) {
    return reject('Earn a D or better on the day before it first.');
  }
  return () => {
    state.shift = { ...createShift(menu, state.seed, state.shiftsOpened++), phase };
    emit({ type: 'opened' });
  };
}

function plan(state: State, command: Command, emit: Emit<Event>): Rejection | Deed {
  const { shift } = state;
  switch (command.type) {
    case 'open':
      return open(state, command.menu, emit, 'briefing');
    case 'begin':
      return shift.phase === 'briefing'
        ? () => {
            shift.phase = 'cooking';
            emit({ type: 'began' });
          }
        : reject('You have already taken this order.');
    case 'retry':
      return open(state, shift.menu, emit, 'cooking');
    case 'next':
      return shift.menu.mode === 'day'
        ? open(state, { mode: 'day', id: dayAfter(shift.menu.id) }, emit, 'briefing')
        : reject('Only the campaign has a next day.');
  }
  if (shift.phase !== 'cooking') {
    return reject(shift.phase === 'briefing' ? 'Take the order first.' : 'The plate has gone out.');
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
  rulesVersion: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  migrations: [],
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
  step({ shift }, emit) {
    if (shift.phase === 'cooking') {
      tickShift(shift, emit);
    }
  },
  save: pack,
  load: loadState,
};
