import * as z from 'zod';
import { simulation } from '../../sim/simulation';
import { InputError } from '../../../../core/errors';
import { BUILDINGS } from '../../content/buildings';
import { type Goods, ITEMS } from '../../content/items';
import { LAND_IDS, type LandId, LANDS } from '../../content/lands';
import { EXTRACTION_SECONDS } from '../../content/recipes';
import { shifted } from '../../content/sketch';
import { boundsOf, type Layout } from '../../sim/blueprints/blueprint';
import { isSameBuilding, whyNotPlace } from '../../sim/building/siting';
import { createBareState } from '../../sim/creation';
import { twinPlacement } from '../../sim/laws/mirror/law';
import type { Point } from '../../sim/map/geometry';
import { areaOf, buildingAt } from '../../sim/map/grid';
import { createTerrain } from '../../sim/map/terrain';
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

/** Builds a layout on bare ground, with everything known, and counts what it delivers once it has run for as long again. */
export function measureBlueprint(
  layout: Layout,
  { seconds, land, deposit = LANDS.get(land).deposits[0]! }: z.infer<typeof blueprintParameters>,
  seed = '1',
): BlueprintReport {
  const corner = cornerFor(layout, land);
  const placements = shifted(layout, corner);
  const patches = placements
    .filter(({ type }) => BUILDINGS.get(type).role === 'extractor')
    .map((each) => ({ item: deposit, ...areaOf(each) }));
  const state = createBareState({ mode: 'sandbox', seed }, createTerrain(patches));
  simulation.apply(state, { type: 'build', placements }, () => {});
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
