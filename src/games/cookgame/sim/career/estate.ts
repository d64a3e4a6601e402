import { DEEDS, UPGRADES } from '../../content/career/estate';
import { LUXURIES } from '../../content/career/luxuries';
import { STATIONS, type StationKind } from '../../content/career/stations';
import { findPlace } from '../../content/town/town';
import { WORKSHOP } from '../../content/tuning';
import { stationAt } from '../production/stations';
import type { Emit } from '../state/events';
import type { State } from '../state/state';
import { placeName } from '../town/places';
import type { Handlers, HandlerResult } from '../handlers';
import { cannotAfford, earn, spend } from './accounts';
import { hasLuxury } from './perks';
import { featureLock, lockedUntil, owns } from './ranks';

interface Purchase {
  name: string;
  price: number;
  rank: number;
}

function checkPurchase(
  state: State,
  { name, price, rank }: Purchase,
  line: 'property' | 'luxuries',
  take: () => void,
): HandlerResult {
  return (
    lockedUntil(state, rank) ??
    cannotAfford(state, price) ??
    ((emit: Emit) => {
      spend(state, price, line, emit);
      take();
      emit({ type: 'acquired', name });
    })
  );
}

export function upgradePrice(propertyId: string, upgradeId: string): number {
  return UPGRADES.get(upgradeId).price * DEEDS.get(propertyId).upgradePriceFactor;
}

export function demolitionRefund(kind: StationKind): number {
  return Math.floor(STATIONS[kind].price * WORKSHOP.demolitionRefund);
}

export const estateHandlers: Handlers<
  'buyProperty' | 'buyUpgrade' | 'build' | 'demolish' | 'buyLuxury'
> = {
  buyProperty(state, { propertyId }) {
    const deed = DEEDS.find(propertyId);
    if (!deed) {
      return 'That is not for sale.';
    }
    if (owns(state, propertyId)) {
      return 'It is yours already.';
    }
    return checkPurchase(state, { ...deed, name: placeName(propertyId) }, 'property', () =>
      state.properties.push({ id: propertyId, upgrades: [] }),
    );
  },

  buyUpgrade(state, { propertyId, upgradeId }) {
    const property = state.properties.find(({ id }) => id === propertyId);
    const upgrade = UPGRADES.find(upgradeId);
    if (!property) {
      return 'You do not own that property.';
    }
    if (!upgrade) {
      return `There is no upgrade "${upgradeId}".`;
    }
    if (property.upgrades.includes(upgradeId)) {
      return 'It is fitted already.';
    }
    const price = upgradePrice(propertyId, upgradeId);
    return checkPurchase(state, { ...upgrade, price }, 'property', () =>
      property.upgrades.push(upgradeId),
    );
  },

  build(state, { slotId, kind }) {
    const slot = findPlace(slotId);
    if (slot?.kind !== 'slot' || !owns(state, slot.propertyId ?? '')) {
      return 'You can build only in a property of your own.';
    }
    if (stationAt(state, slotId)) {
      return 'Something is there already.';
    }
    return (
      featureLock(state, 'building') ??
      checkPurchase(state, STATIONS[kind], 'property', () =>
        state.stations.push({ slotId, kind, load: null }),
      )
    );
  },

  demolish(state, { slotId }) {
    const station = stationAt(state, slotId);
    if (!station) {
      return 'There is nothing there.';
    }
    if (station.load || state.cooking?.slotId === slotId) {
      return 'It is in use. Wait until it is empty.';
    }
    const essential = station.kind === 'mixer' || station.kind === 'packer';
    if (essential && state.stations.filter(({ kind }) => kind === station.kind).length === 1) {
      return `You can't do without your last ${station.kind}.`;
    }
    return (emit) => {
      state.stations = state.stations.filter((other) => other !== station);
      earn(state, demolitionRefund(station.kind), 'refunds', emit);
    };
  },

  buyLuxury(state, { luxuryId }) {
    const luxury = LUXURIES.find(luxuryId);
    if (!luxury) {
      return 'That is not for sale.';
    }
    if (hasLuxury(state, luxuryId)) {
      return 'It is yours already.';
    }
    return checkPurchase(state, luxury, 'luxuries', () => state.luxuries.push(luxuryId));
  },
};
