import { formatCount } from '../../../../core/format';
import { BUILDINGS } from '../../content/buildings';
import type { Area } from '../../content/lands';
import { SENSOR } from '../../content/tuning';
import type { Placement, Settings } from '../../sim/commands';
import { type Reading, readingOf, safeSideOf } from '../../sim/machines/sensor';
import { ahead, square, type Point } from '../../sim/map/geometry';
import { footprint } from '../../sim/map/grid';
import { buildingAt, placementOf } from '../../sim/queries';
import type { Building, ReadonlyState } from '../../sim/state';
import { buildingName } from '../../text/names';
import { reaches } from '../lessons/landmarks';
import { shortfall } from './cautions';
import { ghostOf, type Plan } from './ghost';
import { runesAround, type SettingsTool } from './tool';

/* Plans that change what already stands. */

export function withSettings(
  { type, settings, template }: SettingsTool,
  building: Building,
): Placement[] {
  const runes = template ? runesAround(building, template) : [];
  return building.type === BUILDINGS.get(type)
    ? [{ ...placementOf(building), settings }, ...runes]
    : [];
}

/** Changes to what stands in an area. `otherwise` is said when there are none to make. */
export function refitPlan(
  state: ReadonlyState,
  area: Area,
  placements: Placement[],
  otherwise: string,
  verb = 'Changes',
  noun = 'thing',
): Plan {
  const ghosts = placements
    .map((placement) => ghostOf(state, placement))
    .filter(({ needless }) => !needless);
  const trouble = ghosts.find(({ refusal }) => refusal)?.refusal ?? undefined;
  const note =
    trouble ??
    shortfall(state, ghosts) ??
    (ghosts.length > 0 ? `${verb} ${formatCount(ghosts.length, noun)}` : otherwise);
  return { ghosts, selection: { area, buildings: [] }, note, troubled: trouble !== undefined };
}

/** What a sensor that faced this tile would read. */
export function readingAt(state: ReadonlyState, { x, y }: Point): Reading | null {
  const building = buildingAt(state, x, y);
  return building ? readingOf(state, building) : null;
}

/** A new sensor switches what it reads, so it starts on the side that can't stop that for good. */
export function sensorSettings(state: ReadonlyState, faced: Point): Settings {
  const reading = readingAt(state, faced);
  return reading ? { when: safeSideOf(reading) } : {};
}

/** What tying a sensor to the building on a tile would do. */
export function tiePlan(state: ReadonlyState, at: Point, tile: Point): Plan {
  const [sensor, target] = [at, tile].map(({ x, y }) => buildingAt(state, x, y));
  const tie = [tile.x - at.x, tile.y - at.y] as const;
  const problem =
    !sensor || !target?.type.settings.includes('off')
      ? 'Choose what it should switch: a machine, an extractor, a buffer or the gate.'
      : Math.max(...tie.map(Math.abs)) > SENSOR.reachTiles
        ? `A sensor’s cord reaches only ${SENSOR.reachTiles} tiles.`
        : null;
  const selection = { area: target ? footprint(target) : square(tile, 1), buildings: [] };
  if (problem !== null) {
    return { ghosts: [], selection, note: problem, troubled: false };
  }
  const front = ahead(at, sensor!.direction);
  const faced = buildingAt(state, front.x, front.y);
  // What fills a buffer would never start if it had to wait for the buffer to fill.
  const fills = faced?.type.role === 'buffer' && target !== faced && reaches(target!, faced);
  const settings: Settings = { ...sensor!.settings, tie, ...(fills && { when: 'below' }) };
  const placement = { ...placementOf(sensor!), settings };
  return {
    ghosts: [{ placement, refusal: null }],
    selection,
    note: `Switch this ${buildingName(target!.type.id)}`,
    troubled: false,
  };
}
