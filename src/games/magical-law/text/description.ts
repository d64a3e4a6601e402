import type { Goods } from '../content/items';
import { HEAT, PORTAL, SOIL } from '../content/tuning';
import { forEachItemOnBelt } from '../sim/belts/riders';
import { actionsFor } from '../sim/building/actions';
import type { Action } from '../sim/commands';
import { aged, AGEING } from '../sim/goods/ageing';
import { addTo } from '../sim/goods/ledger';
import { lawView, pipeView } from '../sim/inspection/overlays';
import { lanternStore } from '../sim/laws/barrows/lantern';
import { goodsIn } from '../sim/machines/hopper';
import { portalView } from '../sim/portal/portal';
import type { Building, ReadonlyState } from '../sim/state';
import { type Choice, choicesOf } from './choices';

export interface Description {
  contents: [item: string, count: number][];
  gauges: { label: string; value: number; max: number }[];
  choices: Choice[];
  actions: { id: Action; label: string }[];
}

const ACTION_LABELS: Record<Action, string> = {
  drain: 'Drain the pipe',
  prune: 'Prune',
  remelt: 'Remelt the duct',
  empty: 'Empty into the stock',
};

function contentsOf(state: ReadonlyState, building: Building): Goods {
  const contents = { ...goodsIn(building) };
  const [network] = building.networks;
  const holdsTime = building.type.role === 'buffer';
  for (const parcel of building.tray) {
    const { item } = holdsTime
      ? aged(AGEING[building.land!], parcel.item, parcel.stamp, state.tick)
      : parcel;
    addTo(contents, item.id, 1);
  }
  forEachItemOnBelt(state, building, 0, ({ id }) => addTo(contents, id, 1));
  if (building.type.medium && network?.fluid) {
    addTo(contents, network.set ? 'slag' : network.fluid.id, network.fluidCount);
  }
  return contents;
}

function gaugesOf(state: ReadonlyState, building: Building): Description['gauges'] {
  const { soil, heat, warmth, souls } = lawView(state, building);
  const entropy = portalView(state, building)?.entropy;
  const mana = building.type.medium === 'mana' ? pipeView(state, building).fill : undefined;
  const levels: [string, number | undefined, number][] = [
    ['Soil', soil, SOIL.full],
    ['Heat', heat, HEAT.limit],
    ['Heat at hand', warmth, building.recipe?.heat ?? 0],
    ['Souls', souls, lanternStore(state)],
    ['Mana in reserve', mana, 100],
    [
      'Entropy',
      entropy === undefined ? undefined : entropy / PORTAL.entropyLimit,
      PORTAL.entropyLimit,
    ],
  ];
  return levels.flatMap(([label, share, max]) =>
    share === undefined ? [] : { label, value: Math.round(share * max), max },
  );
}

/** All that a player can read of a building or do to it, so that one panel serves every kind. */
export function describe(state: ReadonlyState, building: Building): Description {
  return {
    contents: Object.entries(contentsOf(state, building)),
    gauges: gaugesOf(state, building),
    choices: choicesOf(state, building),
    actions: actionsFor(state, building).map((id) => ({ id, label: ACTION_LABELS[id] })),
  };
}
