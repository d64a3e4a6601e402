import type { StationKind } from '../../content/career/stations';
import { EMPLOYEES, type Role } from '../../content/people/staff';
import { STAFF, STOCK } from '../../content/tuning';
import { shoppingList, valueOf } from '../mixing/products';
import { mixTubs } from '../mixing/workbench';
import { nextGardenChore, type Chore } from '../production/garden';
import { isBusy, makeableBases, startStation, stationsIn } from '../production/stations';
import type { Emit } from '../state/events';
import type { IdleReason } from '../state/messages';
import type { Batch, Employee, ReadonlyState, State, Station } from '../state/state';
import { amountOf, batchesOf, stashRoom } from '../stock/batches';
import { packTubs } from '../stock/packing';
import { deliveredPrice, isOnSale, purchase } from '../stock/shops';
import { shortfall, type Needs } from '../stock/supplies';
import { nextMix } from './menu';

/* What each role would do next, or why there is nothing. Looking changes nothing. */

export interface Idle {
  reason: IdleReason;
  /** Only the player can end it, whereas waiting ends by itself. */
  stuck: boolean;
}

function waiting(reason: IdleReason): Idle {
  return { reason, stuck: false };
}

export function stuck(reason: IdleReason): Idle {
  return { reason, stuck: true };
}

export const WORKPLACES: Record<Role, StationKind> = {
  grower: 'plot',
  cook: 'cooker',
  mixer: 'mixer',
  packer: 'packer',
};

function cannotSupply(state: State, needs: Needs): Idle | null {
  const missing = shortfall(state, needs);

  const price = missing.reduce((sum, [id, amount]) => sum + deliveredPrice(id, amount), 0);
  const orders = state.standingOrder && missing.every(([id]) => isOnSale(state, id));
  if (missing.length === 0 || (orders && price <= state.cash)) {
    return null;
  }
  return stuck({ code: 'outOf', itemIds: missing.map(([id]) => id), noMoney: orders });
}

function supplied(state: State, station: Station, needs: Needs, work: Chore['perform']): Chore {
  return {
    station,
    perform(emit: Emit): void {
      for (const [id, amount] of shortfall(state, needs)) {
        purchase(state, id, amount, true, emit);
      }
      work(emit);
    },
  };
}

export function tubsWaiting(state: ReadonlyState, mixed: boolean): Batch[] {
  return batchesOf(state, 'tub').filter((tub) => tub.effects.length > 0 === mixed);
}

function mostValuable(batches: Batch[]): Batch | undefined {
  return batches.toSorted((first, second) => valueOf(second) - valueOf(first))[0];
}

/** Starts an empty plot or cooker on the employee's base, or on the best for which there is a starter. */
function startSomething(state: State, employee: Employee, stations: Station[]): Chore | Idle {
  const station = stations.find((each) => !isBusy(state, each));
  if (!station) {
    return waiting({ code: 'watching', kind: stations[0]!.kind });
  }
  const bases = makeableBases(state, station.kind).filter(
    ({ id }) => employee.baseId === null || id === employee.baseId,
  );
  const base = bases.find(({ starter }) => !cannotSupply(state, [[starter.id, 1]]));
  if (!base) {
    return cannotSupply(state, [[bases[0]?.starter.id ?? '', 1]]) as Idle;
  }
  const backlog = [...batchesOf(state, 'fresh'), ...tubsWaiting(state, false)];
  if (amountOf(backlog.filter(({ baseId }) => baseId === base.id)) >= STAFF.backlogTubs) {
    return waiting({ code: 'plainBacklog', baseId: base.id });
  }
  const { skill } = EMPLOYEES.get(employee.id);
  return supplied(state, station, [[base.starter.id, 1]], () =>
    startStation(state, station, base.id, skill),
  );
}

function growerJob(state: State, employee: Employee, plots: Station[]): Chore | Idle {
  const chore = nextGardenChore(state, employee.propertyId, []);
  if (chore) {
    return chore;
  }
  const start = startSomething(state, employee, plots);
  const noRack = stationsIn(state, employee.propertyId, 'rack').length === 0;
  return 'reason' in start && noRack && batchesOf(state, 'fresh').length > 0
    ? stuck({ code: 'noStation', kind: 'rack', propertyId: employee.propertyId })
    : start;
}

function mixerJob(state: State, employee: Employee, [mixer]: Station[]): Chore | Idle {
  const { baseId } = employee;
  const plain = tubsWaiting(state, false).filter((tub) => baseId === null || tub.baseId === baseId);
  const batch = mostValuable(plain);
  if (!batch) {
    return waiting({ code: 'noPlainTubs' });
  }
  if (amountOf(tubsWaiting(state, true)) >= STAFF.backlogTubs) {
    return waiting({ code: 'mixedBacklog' });
  }
  const { recipe, tubs } = nextMix(
    state,
    employee,
    batch,
    ({ steps }, count) => !cannotSupply(state, shoppingList(steps, count)),
  );
  if (!recipe) {
    return stuck({ code: 'noRecipe' });
  }
  const needs = shoppingList(recipe.steps, tubs);
  return (
    cannotSupply(state, needs) ??
    supplied(state, mixer as Station, needs, (emit) => {
      mixTubs(state, batch, [...recipe.steps], tubs, emit);
    })
  );
}

function packerJob(state: State, _employee: Employee, [packer]: Station[]): Chore | Idle {
  const [batch] = tubsWaiting(state, true);
  const room = Math.floor(stashRoom(state) / STOCK.unitsPerTub) - STAFF.spareTubs;
  if (!batch) {
    return waiting({ code: 'noMixedTubs' });
  }
  if (room <= 0) {
    return waiting({ code: 'stashFull' });
  }
  const tubs = Math.min(batch.amount, STAFF.tubsPerJob, room);
  return { station: packer as Station, perform: () => packTubs(state, batch, tubs, 0) };
}

const JOBS = { grower: growerJob, cook: startSomething, mixer: mixerJob, packer: packerJob };

export function nextJob(state: State, employee: Employee): Chore | Idle {
  const { role } = EMPLOYEES.get(employee.id);
  const stations = stationsIn(state, employee.propertyId, WORKPLACES[role]);
  return stations.length > 0
    ? JOBS[role](state, employee, stations)
    : stuck({ code: 'noStation', kind: WORKPLACES[role], propertyId: employee.propertyId });
}
