import { formatCount } from '../../../../core/format';
import { BUILDINGS } from '../../content/buildings';
import type { Area } from '../../content/lands';
import { HEAT } from '../../content/tuning';
import { buildingsTouching } from '../../sim/blueprints/blueprint';
import { ghostsIn } from '../../sim/building/ghosts';
import type { Placement } from '../../sim/commands';
import { coolingOf, hearthMatesOf, isOven, speedInEmber } from '../../sim/laws/ember/law';
import { rimOf, square, type Point } from '../../sim/map/geometry';
import { cellOf, footprint } from '../../sim/map/grid';
import { buildingAt } from '../../sim/queries';
import { factorFor } from '../../sim/research/unlocks';
import type { Building, ReadonlyState } from '../../sim/state';
import { ghostOf, type Plan } from './ghost';
import { refitPlan } from './refits';

/* A vent or a brazier that is dragged over a works goes wherever one is needed. */

/** An oven lives on the heat of what it touches. */
function keepsItsHeat(machine: Building): boolean {
  return isOven(machine) || hearthMatesOf(machine).length > 0;
}

function buildingsBeside(state: ReadonlyState, tile: Point): Building[] {
  return rimOf(square(tile, 1)).flatMap(({ x, y }) => buildingAt(state, x, y) ?? []);
}

function ventsLacked(state: ReadonlyState, machine: Building): number {
  const excess = HEAT.perWorkSecond * speedInEmber(machine) - coolingOf(state, machine);
  const waiting = rimOf(footprint(machine))
    .flatMap((tile) => ghostsIn(state, square(tile, 1)))
    .filter(({ type }) => type === 'vent');
  return Math.ceil(excess / (HEAT.ventPerSecond * factorFor(state, 'vent'))) - waiting.length;
}

function ventAt({ x, y }: Point): Placement {
  return { type: 'vent', x, y, direction: 0 };
}

function isFreeForVent(state: ReadonlyState, tile: Point): boolean {
  return (
    !ghostOf(state, ventAt(tile)).refusal &&
    !buildingAt(state, tile.x, tile.y) &&
    !state.landings[cellOf(state, tile)]?.length &&
    ghostsIn(state, square(tile, 1)).length === 0 &&
    !buildingsBeside(state, tile).some((each) => each.type.role === 'machine' && keepsItsHeat(each))
  );
}

function ventPlan(state: ReadonlyState, area: Area, machines: readonly Building[]): Plan {
  const lacks = new Map(
    machines.filter((each) => !keepsItsHeat(each)).map((each) => [each, ventsLacked(state, each)]),
  );
  const lacking = (building: Building): boolean => (lacks.get(building) ?? 0) > 0;
  // Best is a tile that serves two machines, and then one too hemmed in to be wanted for a belt.
  const worth = (tile: Point): number =>
    buildingsBeside(state, tile).reduce((sum, each) => sum + (lacking(each) ? 4 : 1), 0);
  const vents = new Map<number, Placement>();
  for (const machine of lacks.keys()) {
    const tiles = rimOf(footprint(machine))
      .filter((tile) => isFreeForVent(state, tile) && !vents.has(cellOf(state, tile)))
      .sort((first, second) => worth(second) - worth(first));
    for (const tile of tiles.slice(0, Math.max(0, lacks.get(machine)!))) {
      vents.set(cellOf(state, tile), ventAt(tile));
      for (const cooled of buildingsBeside(state, tile).filter(lacking)) {
        lacks.set(cooled, lacks.get(cooled)! - 1);
      }
    }
  }
  const cramped = machines.filter(lacking).length;
  const plan = refitPlan(
    state,
    area,
    [...vents.values()],
    lacks.size > 0 ? 'No more vents are needed there.' : 'An oven needs that heat.',
    'Adds',
    'vent',
  );
  const note = `There is no room for enough vents by ${formatCount(cramped, 'machine')}.`;
  return cramped > 0 ? { ...plan, note, troubled: true } : plan;
}

function brazierPlan(state: ReadonlyState, area: Area, ducts: readonly Building[]): Plan {
  const cold = ducts.filter(({ networks }) => !networks[0]!.heated);
  const oneForEach = new Map(cold.map((duct) => [duct.networks[0], duct]));
  return refitPlan(
    state,
    area,
    [...oneForEach.values()].map(({ x, y }) => ({ type: 'brazier', x, y, direction: 0 })),
    'Every duct there has a brazier.',
    'Adds',
    'brazier',
  );
}

/** Null for other buildings, and where there is nothing to fit it to. */
export function heatFittingPlan(state: ReadonlyState, type: string, area: Area): Plan | null {
  const { cooling, serves, effect } = BUILDINGS.get(type);
  const inEmber = (): Building[] =>
    buildingsTouching(state, area).filter(({ land }) => land === 'ember');
  if (cooling > 0 && serves === 1) {
    const machines = inEmber().filter((each) => each.type.role === 'machine');
    return machines.length > 0 ? ventPlan(state, area, machines) : null;
  }
  if (effect === 'heats-duct' && area.width * area.height > 1) {
    const ducts = inEmber().filter((each) => each.type.medium === 'fluid');
    return ducts.length > 0 ? brazierPlan(state, area, ducts) : null;
  }
  return null;
}
