import { BUILDINGS, type BuildingType } from '../../content/buildings';
import type { Goods } from '../../content/items';
import { CAUSEWAY, GATE_SITE } from '../../content/lands';
import { GATE, MANA } from '../../content/tuning';
import type { Placement } from '../commands';
import { addAll, firstLacking } from '../goods/ledger';
import { springIn } from '../laws/kingdom/springs';
import { ahead, grown, overlaps, rimOf } from '../map/geometry';
import { areaOf, buildingAt, buildingsIn, placementOf } from '../map/grid';
import { depositUnder, isPoolIn, landAt, onMap } from '../map/terrain';
import type { Refusal } from '../refusal';
import { isUnlocked } from '../research/unlocks';
import type { Building, ReadonlyState } from '../state';
import { sameSettings, settingsFor, whyLocked, whySenseless } from './settings';

const NOTHING: Goods = {};

export function priceOf(state: ReadonlyState, type: BuildingType): Readonly<Goods> {
  return state.free ? NOTHING : type.cost;
}

export function costOf(state: ReadonlyState, placements: readonly Placement[]): Goods {
  const cost: Goods = {};
  placements.forEach(({ type }) => addAll(cost, priceOf(state, BUILDINGS.get(type))));
  return cost;
}

export function whyUnaffordable(state: ReadonlyState, cost: Goods): Refusal | null {
  const lacking = firstLacking(state.stock, cost);
  return lacking
    ? {
        code: 'unaffordable',
        item: lacking,
        cost: cost[lacking]!,
        stock: state.stock[lacking] ?? 0,
      }
    : null;
}

export function isSameBuilding(building: Building, { type, x, y }: Placement): boolean {
  return building.type.id === type && building.x === x && building.y === y;
}

/** What the ground itself forbids. A save is held to this too. */
export function whyNotStand(state: ReadonlyState, placement: Placement): Refusal | null {
  const type = BUILDINGS.get(placement.type);
  // The map and its lands are rectangles, so two corners speak for every tile.
  const corner = { x: placement.x + type.size - 1, y: placement.y + type.size - 1 };
  const land = landAt(state, placement.x, placement.y);
  if (!onMap(state.map, placement) || !onMap(state.map, corner)) {
    return { code: 'off-the-map' };
  }
  if (type.role === 'waystone') {
    return land ? { code: 'off-the-border' } : null;
  }
  if (!land || landAt(state, corner.x, corner.y) !== land) {
    return { code: 'on-a-border' };
  }
  if (isPoolIn(state, areaOf(placement))) {
    return { code: 'in-a-pool', land };
  }
  if (type.native && type.land !== land) {
    return { code: 'wrong-land', building: type.id };
  }
  if (type.role === 'anchor' && !GATE.offerings[land]) {
    return { code: 'not-an-outer-land' };
  }
  if (type.role === 'extractor' && !depositUnder(state, areaOf(placement))) {
    return { code: 'no-deposit' };
  }
  const settings = settingsFor(type, placement.settings);
  if (type.effect === 'taps-ley') {
    const spring = springIn(areaOf(placement));
    if (spring?.x !== placement.x || spring.y !== placement.y) {
      return { code: 'off-the-spring' };
    }
    if (spring.frequency !== settings.frequency) {
      return { code: 'wrong-spring', frequency: spring.frequency };
    }
  }
  const last = ahead(placement, placement.direction, (settings.span ?? 1) - 1);
  return landAt(state, last.x, last.y) === land
    ? whySenseless(type, settings)
    : { code: 'over-a-border' };
}

function whyNotAmong(
  state: ReadonlyState,
  type: BuildingType,
  placement: Placement,
): Refusal | null {
  const area = areaOf(placement);
  const hasGate = buildingAt(state, GATE_SITE.x, GATE_SITE.y)?.type.role === 'gate';
  if (hasGate && overlaps(area, CAUSEWAY)) {
    return { code: 'on-the-causeway' };
  }
  if (hasGate && type.effect !== 'taps-ley' && springIn(area)) {
    return { code: 'on-a-spring' };
  }
  if (type.role === 'well') {
    const near = buildingsIn(state, grown(area, MANA.clearTilesBetweenWells));
    const rival = near.some(
      (each) => each.type.role === 'well' && (each.x !== area.x || each.y !== area.y),
    );
    return rival ? { code: 'wells-too-close' } : null;
  }
  if (
    type.role === 'hatch' &&
    !rimOf(area).some(({ x, y }) => buildingAt(state, x, y)?.type.effect === 'holds-hatches')
  ) {
    return { code: 'away-from-the-keep' };
  }
  return null;
}

function whyUnknown(
  state: ReadonlyState,
  type: BuildingType,
  placement: Placement,
): Refusal | null {
  const land = landAt(state, placement.x, placement.y);
  if (type.fixed) {
    return { code: 'unbuildable', building: type.id };
  }
  if (!isUnlocked(state, 'buildings', type.id)) {
    return state.mode === 'portal'
      ? { code: 'not-in-trial', building: type.id }
      : { code: 'locked', kind: 'buildings', id: type.id };
  }
  return land && !isUnlocked(state, 'lands', land)
    ? { code: 'locked', kind: 'lands', id: land }
    : null;
}

export function mayReplace(type: BuildingType, standing: BuildingType): boolean {
  return standing.role === 'belt' ? type.fitsIntoBelts : type.replaces === standing.id;
}

function whyBlocked(
  state: ReadonlyState,
  type: BuildingType,
  placement: Placement,
): Refusal | null {
  const covered = buildingsIn(state, areaOf(placement));
  const standing = covered[0];
  if (!standing) {
    return whyUnaffordable(state, priceOf(state, type));
  }
  if (isSameBuilding(standing, placement)) {
    const turned = type.rotatable && standing.direction !== placement.direction;
    const changed = !sameSettings(type, standing.settings, settingsFor(type, placement.settings));
    return turned || changed ? null : { code: 'already-there' };
  }
  const obstacle = covered.find((each) => !mayReplace(type, each.type));
  if (obstacle) {
    return { code: 'in-the-way', building: obstacle.type.id };
  }
  const cost = costOf(state, [placement]);
  addAll(cost, costOf(state, covered.map(placementOf)), -1);
  return whyUnaffordable(state, cost);
}

/** Null if it can be built. It may turn its own kind, or take the place of what it fits into. */
export function whyNotPlace(state: ReadonlyState, placement: Placement): Refusal | null {
  const type = BUILDINGS.get(placement.type);
  return (
    whyUnknown(state, type, placement) ??
    whyNotStand(state, placement) ??
    whyLocked(state, type, settingsFor(type, placement.settings)) ??
    whyNotAmong(state, type, placement) ??
    whyBlocked(state, type, placement)
  );
}
