import { type Behaviour, working } from '../behaviour';
import { type Intake, receive } from '../belts/flow';
import { addTo, spend } from '../goods/ledger';
import { scoreDelivery } from '../portal/scenario';
import { observeItem } from '../research/proofs';

const deliver: Intake = (state, building, item) => {
  addTo(state.stock, item.id, 1);
  state.ledger.delivered[item.index]!++;
  scoreDelivery(state, item);
  state.emit({ type: 'delivered', item: item.id, x: building.x, y: building.y });
  observeItem(state, 'delivered', item, building);
  return true;
};

export const store: Behaviour = {
  run: (state, building) => receive(state, building, deliver),
  status: () => working(),
};

const swallow: Intake = (state, _building, item) => {
  spend(state, item);
  return true;
};

export const sink: Behaviour = {
  run: (state, building) => receive(state, building, swallow),
  status: () => working(),
};
