import { clamp } from '../../../../core/maths';
import type { Area } from '../../content/lands';
import { SOULS } from '../../content/tuning';
import { manaSupplyOf } from '../../sim/laws/kingdom/mana';
import { grown } from '../../sim/map/geometry';
import { footprint } from '../../sim/map/grid';
import { batchOf } from '../../sim/planning/batches';
import { wayCalled } from '../../sim/planning/ways';
import { lawView, soilAt } from '../../sim/queries';
import type { Building, ReadonlyState } from '../../sim/state';
import { cached } from '../art/art';
import { readingArt } from '../art/marks';
import { mixTints, tintOf, WISP } from '../art/palette';
import { centreOf } from '../camera/areas';
import type { Overlay } from '../game-view';
import { forEachPlot } from './laws';
import { fill, outline, type Scene } from './scene';
import { isWorker, Workload } from './workload';

const SHADE = { tint: 0x10142c, opacity: 0.5 };
const [BAD, MIDDLING, GOOD] = [0xe8402a, 0xffc83d, 0x4fd06a];
const LEAST_READING_TILE_PIXELS = 13;
const READING_PIXELS = 30;
const MOST_LOAD = 3;

/** Red for 0, through gold, to green for 1. */
function tintFor(goodness: number): number {
  const share = clamp(goodness, 0, 1);
  return share < 0.5 ? mixTints(BAD, MIDDLING, 2 * share) : mixTints(MIDDLING, GOOD, 2 * share - 1);
}

/** In steps of five, so that the figure holds still and few are ever painted. */
function roundPercent(share: number): string {
  return `${5 * Math.round(20 * share)}%`;
}

/** A colour over an area, and the figure that says the same. */
function mark(
  { batch, tilePixels }: Scene,
  area: Area,
  goodness: number,
  reading: string | null,
  opacity = 0.6,
): void {
  fill(batch, grown(area, -0.04), tintFor(goodness), opacity);
  if (reading !== null && tilePixels >= LEAST_READING_TILE_PIXELS) {
    const { x, y } = centreOf(area);
    batch.add(readingArt(reading), x, y, { scale: Math.max(0.85, READING_PIXELS / tilePixels) });
  }
}

function drawBusy(scene: Scene, workload: Workload): void {
  for (const building of scene.buildings.filter(isWorker)) {
    const share = workload.shareOf(scene.state, building);
    mark(scene, footprint(building), share, roundPercent(share));
  }
}

/** The mana that a network's machines would draw without a pause, as a share of what its wells give. */
function loadOn(state: ReadonlyState, network: Building['networks'][number]): number {
  const draws = network.users.flatMap((machine) => {
    const way = machine.recipe && !machine.settings.off && wayCalled(machine.recipe.id);
    if (!way) {
      return [];
    }
    const { mana, seconds } = batchOf(state, way, machine.land!);
    return way.frequencies
      .filter((each) => manaSupplyOf(machine, each) === network)
      .map(() => mana / seconds);
  });
  return network.manaPerSecond > 0
    ? draws.reduce((sum, each) => sum + each, 0) / network.manaPerSecond
    : Infinity;
}

function drawMana(scene: Scene): void {
  const loadOf = cached((network: Building['networks'][number]) => loadOn(scene.state, network));
  const goodness = (load: number): number => (load > 1 ? 0 : 1 - 0.5 * load ** 3);
  for (const building of scene.buildings) {
    const { type, networks, recipe } = building;
    if (type.medium === 'mana' && networks[0]) {
      const load = loadOf(networks[0]);
      const reading = type.role === 'well' ? roundPercent(Math.min(load, MOST_LOAD)) : null;
      mark(scene, footprint(building), goodness(load), reading);
    } else if (recipe?.frequencies.length) {
      const supplies = recipe.frequencies.map((frequency) => manaSupplyOf(building, frequency));
      const load = Math.max(...supplies.map((network) => (network ? loadOf(network) : Infinity)));
      mark(
        scene,
        footprint(building),
        goodness(load),
        load === Infinity ? 'none' : load > 1 ? 'short' : null,
      );
    }
  }
}

function drawPlots(scene: Scene): void {
  forEachPlot(scene.area, (plot) => {
    const level = soilAt(scene.state, plot.x, plot.y);
    mark(
      scene,
      grown(plot, -0.1),
      level,
      level < 0.975 ? roundPercent(level) : null,
      level < 0.975 ? 0.5 : 0.18,
    );
  });
}

function drawSouls(scene: Scene): void {
  const { state, batch, buildings, tilePixels } = scene;
  const haunted = buildings.filter(
    ({ land, type }) => land === 'barrows' && (type.role === 'lantern' || type.role === 'machine'),
  );
  for (const lantern of haunted.filter(({ type }) => type.role === 'lantern')) {
    const reach = grown(footprint(lantern), SOULS.lanternTiles);
    fill(batch, reach, tintOf(WISP), 0.08);
    outline(batch, reach, tintOf(WISP), 1.5 / tilePixels);
  }
  for (const building of haunted) {
    const { souls = 0 } = lawView(state, building);
    const reading =
      building.type.role === 'lantern' ? roundPercent(souls) : souls > 0 ? null : 'none';
    mark(scene, footprint(building), Math.sqrt(souls), reading);
  }
}

function drawHeat(scene: Scene): void {
  for (const building of scene.buildings.filter(isWorker)) {
    const { heat } = lawView(scene.state, building);
    if (heat !== undefined) {
      mark(scene, footprint(building), 1 - heat, roundPercent(heat));
    }
  }
}

const DRAWERS = {
  busy: drawBusy,
  mana: drawMana,
  soil: drawPlots,
  souls: drawSouls,
  heat: drawHeat,
};

/** Dims the map, and lights up one thing about it. */
export function drawOverlay(scene: Scene, overlay: Overlay, workload: Workload): void {
  fill(scene.batch, grown(scene.area, 1), SHADE.tint, SHADE.opacity);
  DRAWERS[overlay](scene, workload);
}
