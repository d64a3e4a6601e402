import { DEEDS, UPGRADES } from '../../content/career/estate';
import { LUXURIES } from '../../content/career/luxuries';
import { STATIONS, type StationKind } from '../../content/career/stations';
import { findPlace } from '../../content/town/town';
import { WORKSHOP } from '../../content/tuning';
import type { HandlerResult, Handlers } from '../handlers';
import { stationAt } from '../production/stations';
import type { Acquisition, Emit } from '../state/events';
import type { State } from '../state/state';
import { cannotAfford, earn, spend } from './accounts';
import { hasLuxury } from './perks';
import { featureLock, lockedUntil, owns } from './ranks';

interface Purchase {
  id: string;
  price: number;
  rank: number;
}

function checkPurchase(
  state: State,
  kind: Acquisition,
  { id, price, rank }: Purchase,
  take: () => void,
): HandlerResult {
  return (
    lockedUntil(state, rank) ??
    cannotAfford(state, price) ??
    ((emit: Emit) => {
      spend(state, price, kind === 'luxury' ? 'luxuries' : 'property', emit);
      take();
      emit({ type: 'acquired', kind, id });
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
      return { code: 'notForSale' };
    }
    if (owns(state, propertyId)) {
      return { code: 'ownedAlready' };
    }
    return checkPurchase(state, 'property', deed, () =>
      state.properties.push({ id: propertyId, upgrades: [] }),
    );
  },

  buyUpgrade(state, { propertyId, upgradeId }) {
    const property = state.properties.find(({ id }) => id === propertyId);
    const upgrade = UPGRADES.find(upgradeId);
    if (!property) {
      return { code: 'notOwned' };
    }
    if (!upgrade) {
      return { code: 'unknownId', id: upgradeId };
    }
    if (property.upgrades.includes(upgradeId)) {
      return { code: 'fittedAlready' };
    }
    const price = upgradePrice(propertyId, upgradeId);
    return checkPurchase(state, 'upgrade', { ...upgrade, price }, () =>
      property.upgrades.push(upgradeId),
    );
  },

  build(state, { slotId, kind }) {
    const slot = findPlace(slotId);
    if (slot?.kind !== 'slot' || !owns(state, slot.propertyId ?? '')) {
      return { code: 'notYourSlot' };
    }
    if (stationAt(state, slotId)) {
      return { code: 'slotTaken' };
    }
    return (
      featureLock(state, 'building') ??
      checkPurchase(state, 'station', { ...STATIONS[kind], id: kind }, () =>
        state.stations.push({ slotId, kind, load: null }),
      )
    );
  },

  demolish(state, { slotId }) {
    const station = stationAt(state, slotId);
    if (!station) {
      return { code: 'slotEmpty' };
    }
    if (station.load || state.cooking?.slotId === slotId) {
      return { code: 'notEmptyYet' };
    }
    const essential = station.kind === 'mixer' || station.kind === 'packer';
    if (essential && state.stations.filter(({ kind }) => kind === station.kind).length === 1) {
      return { code: 'lastStation', kind: station.kind };
    }
    return (emit) => {
      state.stations = state.stations.filter((other) => other !== station);
      earn(state, demolitionRefund(station.kind), 'refunds', emit);
    };
  },

  buyLuxury(state, { luxuryId }) {
    const luxury = LUXURIES.find(luxuryId);
    if (!luxury) {
      return { code: 'notForSale' };
    }
    if (hasLuxury(state, luxuryId)) {
      return { code: 'ownedAlready' };
    }
    if (luxuryId === 'moon' && !state.sandbox) {
      return { code: 'moonNotForSale' };
    }
    return checkPurchase(state, 'luxury', luxury, () => state.luxuries.push(luxuryId));
  },
};
