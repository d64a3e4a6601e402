import { type Goods, isStocked, type Item } from '../../content/items';
import type { LandId } from '../../content/lands';
import { GATE, SHORT_CAMPAIGN } from '../../content/tuning';
import { idle, type Status } from '../behaviour';
import { type Intake, sweepLink } from '../belts/flow';
import { addTo, allLacking, refund, spendAll } from '../goods/ledger';
import { passWaste } from '../machines/machine';
import { queueStatus } from '../machines/machine-status';
import { demanded, isUnlocked } from '../research/unlocks';
import type { Appetite, Building, ReadonlyState, State } from '../state';

export const SEGMENTS = GATE.tiers.length * GATE.segmentsPerTier;
export const ANCHOR_LANDS = Object.keys(GATE.offerings) as LandId[];

/** What an item is asked for as. The short campaign asks for plain goods, and takes fine ones too. */
export function askedAs(state: ReadonlyState, id: string): string {
  return (state.mode === 'short' && SHORT_CAMPAIGN.standIns[id]) || id;
}

function asAsked(state: ReadonlyState, goods: Goods): Goods {
  const asked: Goods = {};
  for (const id in goods) {
    addTo(asked, askedAs(state, id), goods[id]!);
  }
  return asked;
}

function scaled(state: ReadonlyState, goods: Goods): Goods {
  return Object.fromEntries(
    Object.entries(asAsked(state, goods)).map(([id, count]) => [id, demanded(state, count)]),
  );
}

/** The tier of the next segment, unless the gate is whole or that tier's proof is still to come. */
export function tierInHand(state: ReadonlyState): (typeof GATE.tiers)[number] | undefined {
  const tier = GATE.tiers[Math.floor(state.gate.segments / GATE.segmentsPerTier)];
  return tier && isUnlocked(state, 'perks', `gate-${tier.id}`) ? tier : undefined;
}

export function segmentGoods(state: ReadonlyState): Goods {
  return scaled(state, tierInHand(state)?.goods ?? {});
}

export function walkerGoods(state: ReadonlyState): Goods {
  return state.gate.walkerStartTick === null ? scaled(state, GATE.walkerGoods) : {};
}

export function offeringIn(state: ReadonlyState, land: LandId): string {
  return askedAs(state, GATE.offerings[land]!);
}

export function gathered(state: ReadonlyState, building: Building): Goods {
  return asAsked(state, building.stored);
}

/** The gate and its anchors are proofs, so they send goods out of a hatch back to the stock. */
export function takesOnlyFresh({ victoryTick }: ReadonlyState, { type }: Building): boolean {
  return victoryTick === null && (type.role === 'gate' || type.role === 'anchor');
}

/** How a building takes in a list of goods, up to the counts wanted. */
export function collector(wantedBy: (state: ReadonlyState, building: Building) => Goods): {
  intake: Intake;
  appetite: (state: ReadonlyState, building: Building, item: Item) => Appetite;
} {
  const appetite = (state: ReadonlyState, building: Building, item: Item): Appetite => {
    if (isStocked(item) && takesOnlyFresh(state, building)) {
      return 'none';
    }
    const id = askedAs(state, item.id);
    const wanted = wantedBy(state, building)[id] ?? 0;
    if ((gathered(state, building)[id] ?? 0) < wanted) {
      return 'hungry';
    }
    return wanted > 0 ? 'full' : 'none';
  };
  const intake: Intake = (state, building, item, _stamp, from) => {
    if (isStocked(item) && takesOnlyFresh(state, building)) {
      refund(state, item);
      return true;
    }
    if (appetite(state, building, item) !== 'hungry') {
      return passWaste(state, building, item) || sweepLink(state, item, from);
    }
    addTo(building.stored, item.id, 1);
    return true;
  };
  return { intake, appetite };
}

/** Uses up all that has been gathered, if that is everything wanted. */
export function consume(state: State, building: Building, wanted: Goods): boolean {
  const isComplete =
    Object.keys(wanted).length > 0 && allLacking(gathered(state, building), wanted).length === 0;
  if (isComplete) {
    spendAll(state, building.stored);
    building.stored = {};
  }
  return isComplete;
}

/** Null if it lacks nothing. */
export function wantStatus(state: ReadonlyState, building: Building, wanted: Goods): Status | null {
  const lacking = allLacking(gathered(state, building), wanted);

  const jam = lacking.map((id) => queueStatus(state, building, id)).find(Boolean);
  return jam ?? (lacking.length > 0 ? idle({ code: 'starved', lacking }) : null);
}

export function isLit(state: ReadonlyState, land: LandId): boolean {
  return (state.gate.litUntilTick[land] ?? -1) >= state.tick;
}

export function darkLand(state: ReadonlyState): LandId | undefined {
  return ANCHOR_LANDS.find((land) => !isLit(state, land));
}

export function isOpen({ gate }: ReadonlyState): boolean {
  return gate.segments === SEGMENTS && gate.beats >= GATE.beatsToOpen;
}
