import { BUILDINGS, type Role } from '../../content/buildings';
import { FREQUENCIES } from '../../content/runes';
import { type Behaviour, idle, type Status, working } from '../behaviour';
import { belt, buffer, filter, merger, splitter } from '../belts/carriers';
import { anchor, cradle } from '../gate/anchors';
import { gate } from '../gate/gate';
import { lantern } from '../laws/barrows/lantern';
import { waystone } from '../laws/boundary';
import { coolDuct, isDuct, SET } from '../laws/ember/ducts';
import { mixedStop } from '../laws/kingdom/mana';
import { lawOver } from '../laws/laws';
import { bitOf } from '../pipes/networks';
import { portal } from '../portal/portal';
import type { Building, State } from '../state';
import { runMachine } from './machine';
import { machineStatus } from './machine-status';
import { sink, store } from './stores';
import { extractor, hatch, source } from './suppliers';

const pipe: Behaviour = {
  run: (state, { networks }) => coolDuct(state, networks[0]!),
  status(_state, building): Status {
    const network = building.networks[0]!;
    if (isDuct(network)) {
      const flowing = network.fluid ? working(`${network.fluid.name}.`) : idle('empty', 'Empty.');
      return network.set ? SET : flowing;
    }
    if (!lawOver(building).carriesMana) {
      return idle('dead-mana', 'Mana does not flow in this land.');
    }
    if (network.manaPerSecond === 0) {
      return idle('empty', 'No well feeds it.');
    }
    const frequency = FREQUENCIES.find((each) => bitOf(each) === network.frequencies);
    return mixedStop([network]) ?? working(`${network.manaPerSecond} ${frequency} mana a second.`);
  },
};

const fixture: Behaviour = {
  run(): void {},
  status(_state, { type, neighbours }): Status {
    const wanted = type.id === 'exchanger' ? 2 : 1;
    if (type.id === 'rune') {
      return working('In place.');
    }
    return neighbours.length >= wanted
      ? working(`It serves ${neighbours.length} machine${neighbours.length > 1 ? 's' : ''}.`)
      : idle('unused', wanted > 1 ? 'It must touch two machines.' : 'No machine is near enough.');
  },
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
  machine: { run: runMachine, status: machineStatus },
  store,
  hatch,
  pipe,
  well: pipe,
  fixture,
  gate,
  anchor,
  cradle,
  portal,
  source,
  sink,
};

const RUNS_BY_TYPE = BUILDINGS.all.map(({ role }) => BEHAVIOURS[role].run);

export function run(state: State, building: Building): void {
  RUNS_BY_TYPE[building.type.index]!(state, building);
}

export function statusOf(state: State, building: Building): Status {
  return BEHAVIOURS[building.type.role].status(state, building);
}
