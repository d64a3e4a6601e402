import { type Area, FOLD_Y, KEEP_SITE, LANDS } from '../../src/games/magical-law/content/lands';
import { paste, runTicks } from '../../src/games/magical-law/harness/experiments/test-maps';
import { MOST_PLACEMENTS, type Placement } from '../../src/games/magical-law/sim/commands';
import { createBareState } from '../../src/games/magical-law/sim/creation';
import { grown, square, tilesOf } from '../../src/games/magical-law/sim/map/geometry';
import { buildingsIn } from '../../src/games/magical-law/sim/map/grid';
import { createTerrain, type Terrain } from '../../src/games/magical-law/sim/map/terrain';
import type { State } from '../../src/games/magical-law/sim/state';
import { ticksIn } from '../../src/games/magical-law/sim/time/ticks';
import { importFromRelease } from '../first-release';

const CELL = { width: 16, height: 6, belts: 6 };
const COLUMNS_PER_LAND = 25;
const SETTLING_SECONDS = 40;

function at(type: string, x: number, y: number, settings?: Placement['settings']): Placement {
  return { type, x, y, direction: 0, ...(settings && { settings }) };
}

function belts(x: number, y: number, width: number): Placement[] {
  return tilesOf({ x, y, width, height: 1 }).map((tile) => at('belt', tile.x, tile.y));
}

/** A cornucopia, a machine and an oubliette, with as many belts before the machine as after it. */
function line(machine: string, recipe: string, item: string, tiles = CELL.belts): Placement[] {
  return [
    at('source', 0, 0, { item }),
    ...belts(1, 0, tiles),
    at(machine, tiles + 1, 0, { recipe }),
    ...belts(tiles + 3, 0, tiles),
    at('sink', 2 * tiles + 3, 0),
  ];
}

function shifted(placements: Placement[], x: number, y: number): Placement[] {
  return placements.map((each) => ({ ...each, x: each.x + x, y: each.y + y }));
}

const SOUL_LINE = [
  at('source', 5, 3, { item: 'bones' }),
  at('belt', 6, 3),
  at('lantern', 7, 3),
  at('belt', 8, 3),
  at('sink', 9, 3),
];

/** Each land's machine, with what its law needs: mana, a warden, souls, vents, or only a twin. */
const CELLS = {
  kingdom: () => [...line('kiln', 'glass', 'sand'), at('well', 7, 2)],
  forest: () => [...line('planter', 'sprout', 'seed'), at('warden', 7, 2)],
  barrows: (row: number) => [
    ...line('bone-mill', 'reconstitution', 'dust'),
    ...(row % 3 === 1 ? SOUL_LINE : []),
  ],
  ember: () => [...line('kiln', 'brick', 'stone'), at('vent', 7, 2), at('vent', 8, 2)],
  mirror: () => line('silverer', 'mirror-plate', 'silver'),
};

/** A thousand machines in each land. No real map has the room, so the lands are long strips. */
export function createBusyFactory(): State {
  const [width, height] = [COLUMNS_PER_LAND * CELL.width, 2 * FOLD_Y + CELL.height];
  const zones = LANDS.all.map(({ id }, index) => ({
    id,
    area: { x: index * width, y: 0, width, height },
  }));
  const map = createTerrain([], { x: 0, y: 0, width: zones.length * width, height, zones });
  const state = createBareState({ mode: 'sandbox', seed: 'busy' }, map);
  const middleRow = (FOLD_Y - 1) / CELL.height;
  // The row on the fold would have no twins.
  const rows = [...Array(2 * middleRow + 1).keys()].filter((row) => row !== middleRow);
  for (const row of rows) {
    const cells = zones.flatMap(({ id, area }) =>
      Array.from({ length: COLUMNS_PER_LAND }, (_, column) =>
        shifted(CELLS[id](row), area.x + column * CELL.width, row * CELL.height),
      ),
    );
    paste(state, cells.flat());
    // Rows start out of step, as they are in a real factory.
    runTicks(state, 7);
  }
  runTicks(state, ticksIn(SETTLING_SECONDS));
  return state;
}

/** The first release's save of a sandbox in which every land is covered in loaded belts and kilns. */
export async function saveFullMap(): Promise<string> {
  const [{ simulation }, { writeSave }] = await Promise.all([
    importFromRelease('games/magical-law/sim/simulation.ts'),
    importFromRelease('core/files/save.ts'),
  ]);
  const state = simulation.create({ mode: 'sandbox', seed: 'full' });
  const pair = [
    ...line('kiln', 'brick', 'stone'),
    at('source', 0, 1, { item: 'ore' }),
    ...belts(1, 1, CELL.belts),
    ...belts(CELL.belts + 3, 1, CELL.belts + 1),
  ];
  const placements = (state.map.zones as Terrain['zones']).flatMap(({ area }) =>
    tilesOf({ x: 0, y: 0, width: area.width / CELL.width, height: area.height >> 1 }).flatMap(
      ({ x, y }) => shifted(pair, area.x + x * CELL.width, area.y + 2 * y),
    ),
  );
  while (placements.length > 0) {
    const command = { type: 'build', placements: placements.splice(0, MOST_PLACEMENTS) };
    simulation.apply(state, command, () => {});
  }
  for (let tick = 0; tick < ticksIn(SETTLING_SECONDS); tick++) {
    simulation.step(state, () => {});
  }
  return writeSave(simulation, state);
}

/** The smallest square around the Keep with this many buildings in it. */
export function areaHolding(state: State, buildings: number): Area {
  let area = square(KEEP_SITE, 1);
  while (buildingsIn(state, area).length < buildings) {
    area = grown(area, 1);
  }
  return area;
}
