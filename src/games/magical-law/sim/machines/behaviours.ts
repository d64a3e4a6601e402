import { BUILDINGS, type Role } from '../../content/buildings';
import { type Behaviour, idle, type Status, working } from '../behaviour';
import { belt, buffer, filter, merger, splitter } from '../belts/carriers';
import { anchor, cradle } from '../gate/anchors';
import { gate } from '../gate/gate';
import { lantern } from '../laws/barrows/lantern';
import { waystone } from '../laws/boundary';
import { coolDuct, fluidIn, isDuct, SET } from '../laws/ember/ducts';
import { mixedStop } from '../laws/kingdom/mana';
import { lawOver } from '../laws/laws';
import { portal } from '../portal/portal';
import type { Building, ReadonlyState, State } from '../state';
import { machineAppetite, runMachine } from './machine';
import { machineStatus } from './machine-status';
import { sensor } from './sensor';
import { sink, store } from './stores';
import { extractor, hatch, source } from './suppliers';

const pipe: Behaviour = {
  run: (state, { networks }) => coolDuct(state, networks[0]!),
  status(_state, building): Status {
    const network = building.networks[0]!;
    if (isDuct(network)) {
      const flowing = fluidIn(network) ? working() : idle({ code: 'empty' });
      return network.set ? SET : flowing;
    }
    if (!lawOver(building).carriesMana) {
      return idle({ code: 'dead-mana' });
    }
    if (network.manaPerSecond === 0) {
      return idle({ code: 'empty' });
    }
    return mixedStop([network]) ?? working();
  },
};

const fixture: Behaviour = {
  run(): void {},
  status: (_state, { type, neighbours }) =>
    neighbours.length >= type.serves ? working() : idle({ code: 'unused' }),
};

const BEHAVIOURS: Record<Role, Behaviour> = {
  belt,
  splitter,
  merger,
  filter,
  buffer,
  waystone,
  lantern,
  extractor,
  machine: { run: runMachine, status: machineStatus, appetite: machineAppetite },
  store,
  hatch,
  pipe,
  well: pipe,
  fixture,
  gate,
  anchor,
  cradle,
  portal,
  sensor,
  source,
  sink,
};

const RUNS_BY_TYPE = BUILDINGS.all.map(({ role }) => BEHAVIOURS[role].run);

export function run(state: State, building: Building): void {
  RUNS_BY_TYPE[building.type.index]!(state, building);
}

export function behaviourOf({ type }: Building): Behaviour {
  return BEHAVIOURS[type.role];
}

export function statusOf(state: ReadonlyState, building: Building): Status {
  return behaviourOf(building).status(state, building);
}
