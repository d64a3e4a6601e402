import { EMPLOYEES } from '../../content/people/staff';
import { BASES } from '../../content/products/bases';
import type { Point } from '../../content/town/shapes';
import { SPEEDS, STAFF } from '../../content/tuning';
import { addTally, cannotAfford, sendMessage, spend } from '../career/accounts';
import { hasLuxury, perk } from '../career/perks';
import { lockedUntil, owns } from '../career/ranks';
import type { Handlers } from '../handlers';
import { findRecipe } from '../mixing/journal';
import { makeableBases } from '../production/stations';
import type { Rejection } from '../rejections';
import type { Emit } from '../state/events';
import type { Employee, ReadonlyState, State } from '../state/state';
import { placeOf } from '../town/places';
import { NODES } from '../town/routes';
import { face, stepToward } from '../town/walkers';
import { nextJob, stuck, WORKPLACES, type Idle } from './jobs';

const NOT_EMPLOYED: Rejection = { code: 'notEmployed' };
const NOT_OWNED: Rejection = { code: 'notOwned' };

function findEmployee(state: State, employeeId: string): Employee | undefined {
  return state.employees.find((employee) => employee.id === employeeId);
}

/** The idle stand in a row across the middle of the floor. */
function restingSpot(employeeId: string, propertyId: string): Point {
  const middle = NODES.get(`${propertyId}-inside`);
  const index = EMPLOYEES.all.findIndex(({ id }) => id === employeeId);
  const across = (index - (EMPLOYEES.all.length - 1) / 2) * STAFF.standApartMetres;
  return { x: middle.x + across, z: middle.z };
}

export function moveStaff(state: State, seconds: number): void {
  for (const employee of state.employees) {
    const slot = employee.task && placeOf(employee.task.slotId);
    const goal = slot ?? restingSpot(employee.id, employee.propertyId);
    const wasMoving = employee.moving;
    employee.moving = stepToward(employee, goal, SPEEDS.hurry * seconds) === null;
    if (slot && wasMoving && !employee.moving) {
      face(employee, { x: slot.x + slot.facing.x, z: slot.z + slot.facing.z });
    }
  }
}

export function oweWages(state: State): void {
  for (const employee of state.employees) {
    employee.paid = false;
  }
}

function standIdle(state: State, employee: Employee, idle: Idle, emit: Emit): void {
  if (idle.stuck && !employee.stuck) {
    sendMessage(
      state,
      { code: 'stopped', employeeId: employee.id, idle: idle.reason },
      'bad',
      emit,
    );
  }
  Object.assign(employee, { task: null, idleReason: idle.reason, stuck: idle.stuck });
}

export function secondsPerJob(state: ReadonlyState, employeeId: string): number {
  return Math.round(EMPLOYEES.get(employeeId).secondsPerJob / (1 + perk(state, 'staffPace')));
}

function work(state: State, employee: Employee, emit: Emit): void {
  const job = nextJob(state, employee);
  if ('reason' in job) {
    standIdle(state, employee, job, emit);
  } else if (employee.task) {
    job.perform(emit);
    employee.task = null;
    employee.jobsDone++;
    addTally(state, 'staffJobs');
    work(state, employee, emit);
  } else {
    const secondsLeft = secondsPerJob(state, employee.id);
    employee.task = { slotId: job.station.slotId, secondsLeft };
    employee.idleReason = null;
    employee.stuck = false;
  }
}

export function passStaffSecond(state: State, emit: Emit): void {
  for (const employee of state.employees) {
    const { wage } = EMPLOYEES.get(employee.id);
    if (!employee.paid && state.cash >= wage) {
      spend(state, wage, 'wages', emit);
      employee.paid = true;
    }
    if (!employee.paid) {
      standIdle(state, employee, stuck({ code: 'unpaid', wage }), emit);
    } else if (employee.task && employee.task.secondsLeft > 1) {
      employee.task.secondsLeft--;
    } else {
      work(state, employee, emit);
    }
  }
}

/** The bases that an employee can be told to keep to. */
export function basesFor(state: ReadonlyState, employeeId: string): string[] {
  const { role } = EMPLOYEES.get(employeeId);
  const bases =
    role === 'mixer'
      ? BASES.all.filter((base) => base.rank <= state.rank)
      : makeableBases(state, WORKPLACES[role]);
  return bases.map((base) => base.id);
}

export const staffHandlers: Handlers<'hire' | 'assign' | 'dismiss' | 'setStandingOrder'> = {
  hire(state, { employeeId, propertyId }) {
    const profile = EMPLOYEES.find(employeeId);
    if (!profile || findEmployee(state, employeeId)) {
      return { code: 'notForHire' };
    }
    return (
      lockedUntil(state, profile.rank) ??
      (owns(state, propertyId) ? null : NOT_OWNED) ??
      cannotAfford(state, profile.wage) ??
      ((emit) => {
        spend(state, profile.wage, 'wages', emit);
        state.employees.push({
          id: employeeId,
          propertyId,
          baseId: null,
          recipeIds: [],
          jobsDone: 0,
          paid: true,
          task: null,
          idleReason: { code: 'arriving' },
          stuck: false,
          ...restingSpot(employeeId, propertyId),
          heading: 0,
          moving: false,
        });
        emit({ type: 'acquired', kind: 'employee', id: employeeId });
      })
    );
  },

  assign(state, { employeeId, propertyId, baseId, recipeIds }) {
    const employee = findEmployee(state, employeeId);
    if (!employee) {
      return NOT_EMPLOYED;
    }
    if (!owns(state, propertyId)) {
      return NOT_OWNED;
    }
    if (baseId !== null && !basesFor(state, employeeId).includes(baseId)) {
      return { code: 'unfitBase' };
    }
    if (recipeIds.length > STAFF.mostRecipes) {
      return { code: 'tooManyRecipes' };
    }
    if (!recipeIds.every((id) => findRecipe(state, id))) {
      return { code: 'noSuchRecipe' };
    }
    return () => {
      if (propertyId !== employee.propertyId) {
        Object.assign(employee, { propertyId, task: null }, restingSpot(employeeId, propertyId));
      }
      employee.baseId = baseId;
      employee.recipeIds = [...recipeIds];
    };
  },

  dismiss(state, { employeeId }) {
    if (!findEmployee(state, employeeId)) {
      return NOT_EMPLOYED;
    }
    return () => {
      state.employees = state.employees.filter(({ id }) => id !== employeeId);
    };
  },

  setStandingOrder(state, { on }) {
    if (!hasLuxury(state, 'pigeon')) {
      return { code: 'noPigeon' };
    }
    return () => {
      state.standingOrder = on;
    };
  },
};
