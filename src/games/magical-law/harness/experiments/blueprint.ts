import * as z from 'zod';
import { simulation } from '../../sim/simulation';
import { InputError } from '../../../../core/errors';
import { BUILDINGS } from '../../content/buildings';
import { type Goods, ITEMS } from '../../content/items';
import { LAND_IDS, type LandId, LANDS, LEY_SPRINGS } from '../../content/lands';
import { EXTRACTION_SECONDS } from '../../content/recipes';
import { shifted } from '../../content/sketch';
import { isCarrier } from '../../sim/belts/track';
import { boundsOf, type Layout } from '../../sim/blueprints/blueprint';
import { isSameBuilding, whyNotPlace } from '../../sim/building/siting';
import type { Placement } from '../../sim/commands';
import { createBareState } from '../../sim/creation';
import { twinPlacement } from '../../sim/laws/mirror/law';
import type { Point } from '../../sim/map/geometry';
import { areaOf, buildingAt, footprint } from '../../sim/map/grid';
import { createTerrain, type Patch } from '../../sim/map/terrain';
import type { Building, State } from '../../sim/state';
import { ticksIn } from '../../sim/time/ticks';
import { placeName } from '../../text/names';
import { explain } from '../../text/refusals';
import { describeAlerts } from '../../text/status';
import { runTicks } from './test-maps';

export const blueprintParameters = z.object({
  seconds: z.coerce.number().positive().max(36_000).default(60),
  land: z.enum(LAND_IDS).default('kingdom'),
  deposit: z.enum(Object.keys(EXTRACTION_SECONDS)).optional(),
});

export interface BlueprintReport {
  delivered: Goods;
  /** Places are the blueprint's own. What could not be built is listed too. */
  stopped: (Point & { building: string; code: string; reason: string })[];
}

/** The corner of a soil plot, or in the Mirror the row at which its twins are true. */
function cornerFor(layout: Layout, land: LandId): Point {
  const { area } = LANDS.get(land);
  const { width, height } = boundsOf(layout);
  if (width > area.width || height > area.height) {
    throw new InputError(
      `This blueprint is ${width} by ${height} tiles, and ${placeName(land)} is only ${area.width} by ${area.height}.`,
    );
  }
  const machine = layout.find(({ type }) => BUILDINGS.get(type).role === 'machine');
  const twin = layout.findLast(({ type, x }) => type === machine?.type && x === machine.x);
  const isPaired = land === 'mirror' && machine && twin && twin !== machine;
  return { x: area.x, y: isPaired ? Math.floor((twinPlacement(machine).y - twin.y) / 2) : area.y };
}

/** Where a layout was copied from, if its ley taps all stand on springs there. */
function cornerOnSprings(layout: Layout): Point | undefined {
  const taps = layout.filter(({ type }) => BUILDINGS.get(type).effect === 'taps-ley');
  const isOnSpring = ({ x, y }: Point): boolean =>
    LEY_SPRINGS.some((spring) => spring.x === x && spring.y === y);
  const [first] = taps;
  return LEY_SPRINGS.filter(({ frequency }) => first && frequency === first.settings?.frequency)
    .map(({ x, y }) => ({ x: x - first!.x, y: y - first!.y }))
    .find((corner) => shifted(taps, corner).every(isOnSpring));
}

function builtOn(placements: Placement[], patches: Patch[], seed: string): State {
  const state = createBareState({ mode: 'sandbox', seed }, createTerrain(patches));
  simulation.apply(state, { type: 'build', placements }, () => {});
  return state;
}

/** The machines that a building's goods come to first. */
function machinesFedBy(giver: Building): Building[] {
  const reached = new Set([giver]);
  for (const each of reached) {
    for (const { target } of each === giver || isCarrier(each) ? each.outputs : []) {
      reached.add(target ?? giver);
    }
  }
  return [...reached].filter(({ recipe }) => recipe);
}

/** A blueprint does not say what its extractors stood on. Each gets what the machine that it feeds has least of. */
function depositsFor(state: State, land: LandId): Patch[] {
  const { deposits } = LANDS.get(land);
  const brought = new Map<Building | undefined, string[]>();
  return [...state.works]
    .filter(({ type }) => type.role === 'extractor')
    .map((extractor) => {
      const [machine] = machinesFedBy(extractor);
      const others = brought.get(machine) ?? [];
      const countOf = (item: string): number => others.filter((each) => each === item).length;
      const [item = deposits[0]!] = Object.keys(machine?.recipe!.inputs ?? {})
        .filter((id) => deposits.includes(id))
        .sort((first, second) => countOf(first) - countOf(second));
      brought.set(machine, [...others, item]);
      return { item, ...footprint(extractor) };
    });
}

/** Builds a layout on bare ground, with everything known, and counts what it delivers once it has run for as long again. */
export function measureBlueprint(
  layout: Layout,
  { seconds, land, deposit }: z.infer<typeof blueprintParameters>,
  seed = '1',
): BlueprintReport {
  const corner = (land === 'kingdom' && cornerOnSprings(layout)) || cornerFor(layout, land);
  const placements = shifted(layout, corner);
  const patches = placements
    .filter(({ type }) => BUILDINGS.get(type).role === 'extractor')
    .map((each) => ({ item: deposit ?? LANDS.get(land).deposits[0]!, ...areaOf(each) }));
  const first = builtOn(placements, patches, seed);
  const state =
    deposit || patches.length === 0 ? first : builtOn(placements, depositsFor(first, land), seed);
  const unbuilt = placements.flatMap((placement) => {
    const standing = buildingAt(state, placement.x, placement.y);
    const refusal =
      standing && isSameBuilding(standing, placement) ? null : whyNotPlace(state, placement);
    return refusal
      ? { ...placement, code: refusal.code, reason: `Not built. ${explain(refusal)}` }
      : [];
  });

  runTicks(state, ticksIn(seconds));
  const before = state.ledger.delivered.slice();
  runTicks(state, ticksIn(seconds));
  const counts = ITEMS.all.map(
    ({ id, index }) => [id, state.ledger.delivered[index]! - before[index]!] as const,
  );
  const stalled = describeAlerts(state).map((alert) => ({
    ...alert,
    type: alert.building.type.id,
  }));
  return {
    delivered: Object.fromEntries(counts.filter(([, count]) => count > 0)),
    stopped: [...unbuilt, ...stalled].map(({ x, y, type, code, reason }) => ({
      x: x - corner.x,
      y: y - corner.y,
      building: type,
      code,
      reason,
    })),
  };
}
