import { type Goods, ITEMS } from '../../content/items';
import { GATE_SITE } from '../../content/lands';
import { GATE, MACHINES } from '../../content/tuning';
import {
  type Behaviour,
  idle,
  isOff,
  jobProgress,
  offStatus,
  type Status,
  stopped,
  working,
} from '../behaviour';
import { receive, waitingAt } from '../belts/flow';
import { addTo, spend } from '../goods/ledger';
import { isPausing, startPause } from '../machines/suppliers';
import { buildingAt } from '../map/grid';
import { observe } from '../research/proofs';
import { factorFor } from '../research/unlocks';
import type { Building, ReadonlyState, State } from '../state';
import { wake } from '../time/schedule';
import { askedAs, collector, consume, offeringIn, walkerGoods, wantStatus } from './demands';

function wakeGate(state: State): void {
  const gate = buildingAt(state, GATE_SITE.x, GATE_SITE.y);
  if (gate) {
    wake(state.schedule, gate);
  }
}

/** As the gate's, but these have no use for any other belt, and can't do without one. */
function ownWantStatus(state: ReadonlyState, building: Building, wanted: Goods): Status | null {
  const stranger = waitingAt(state, building).find(({ id }) => !(askedAs(state, id) in wanted));
  if (stranger) {
    return stopped({ code: 'wrong-item', item: stranger.id });
  }
  const status = wantStatus(state, building, wanted);
  return status?.code === 'starved' && building.inputs.length === 0
    ? stopped({ code: 'unfed', lacking: status.lacking })
    : status;
}

const offerings = collector((state, { land }) => ({
  [offeringIn(state, land!)]: MACHINES.batchesStored,
}));

export const anchor: Behaviour = {
  appetite: offerings.appetite,
  run(state, building): void {
    receive(state, building, offerings.intake);
    const [offering] = Object.keys(building.stored).sort();
    if (isPausing(state, building) || isOff(building) || !offering) {
      return;
    }
    addTo(building.stored, offering, -1);
    spend(state, ITEMS.get(offering));
    startPause(state, building, GATE.burnSeconds * factorFor(state, 'offering-burn'));
    state.gate.litUntilTick[building.land!] = building.job!.endTick!;
    wakeGate(state);
    state.emit({ type: 'anchor', x: building.x, y: building.y });
    observe(state, 'offered', building.land!, building);
  },
  status(state, building): Status {
    if (isOff(building) && !building.job) {
      return offStatus(building);
    }
    const wanted = { [offeringIn(state, building.land!)]: 1 };
    const want = building.job ? null : ownWantStatus(state, building, wanted);
    return want ?? working(jobProgress(state, building));
  },
};

const parts = collector(walkerGoods);

export const cradle: Behaviour = {
  appetite: parts.appetite,
  run(state, building): void {
    receive(state, building, parts.intake);
    if (consume(state, building, walkerGoods(state))) {
      state.gate.walkerStartTick = state.tick;
      wakeGate(state);
      state.emit({ type: 'walker' });
    }
  },
  status(state, building): Status {
    const want =
      state.gate.walkerStartTick === null && ownWantStatus(state, building, walkerGoods(state));
    return want || idle({ code: 'done' });
  },
};
