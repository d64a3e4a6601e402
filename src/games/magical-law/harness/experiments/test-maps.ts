import { type LandId, LANDS } from '../../content/lands';
import { MOST_PLACEMENTS, type Placement } from '../../sim/commands';
import { createBareState } from '../../sim/creation';
import { tilesOf } from '../../sim/map/geometry';
import { createTerrain } from '../../sim/map/terrain';
import { simulation } from '../../sim/simulation';
import type { State } from '../../sim/state';
import { ticksIn } from '../../sim/time/ticks';

function ignore(): void {}

export function paste(state: State, placements: Placement[]): void {
  for (let start = 0; start < placements.length; start += MOST_PLACEMENTS) {
    simulation.apply(
      state,
      { type: 'build', placements: placements.slice(start, start + MOST_PLACEMENTS) },
      ignore,
    );
  }
}

export function runTicks(state: State, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) {
    simulation.step(state, ignore);
  }
}

/**
 * A sandbox with a map of its own, large enough for any number of straight lines, each from a
 * cornucopia to an oubliette. It is returned once every line is full.
 */
export function createBeltField(lines: number, tiles: number, { blocked = false } = {}): State {
  const area = { x: 0, y: 0, width: tiles + 2, height: lines + 2 };
  const map = createTerrain([], { ...area, zones: [{ id: 'kingdom', area }] });
  const state = createBareState({ mode: 'sandbox', seed: 'belts' }, map);
  const rows = tilesOf({ x: 0, y: 0, width: 1, height: lines });
  paste(
    state,
    tilesOf({ x: 1, y: 0, width: tiles, height: lines }).map((tile) => ({
      type: 'belt',
      ...tile,
      direction: 0,
    })),
  );
  paste(state, [
    ...rows.map((row): Placement => ({ type: 'source', ...row, direction: 0 })),
    ...(blocked ? [] : rows).map(({ y }): Placement => ({
      type: 'sink',
      x: tiles + 1,
      y,
      direction: 0,
    })),
  ]);
  for (const row of rows) {
    // Lines start out of step, as they are in a real factory.
    runTicks(state, Math.floor((row.y * ticksIn(0.5)) / lines) - state.tick);
    simulation.apply(state, { type: 'configure', ...row, settings: { item: 'stone' } }, ignore);
  }
  runTicks(state, ticksIn(tiles + 1));
  return state;
}

const IDLE_LAND_GRID = 4;

/** An empty sandbox but for one land, which is covered in machines that have nothing to do. */
export function createIdleLand(land: LandId): State {
  const state = createBareState({ mode: 'sandbox', seed: 'idle' }, createTerrain([]));
  const placements = tilesOf(LANDS.get(land).area)
    .filter(({ x, y }) => x % IDLE_LAND_GRID === 0 && y % IDLE_LAND_GRID === 0)
    .map((tile): Placement => ({
      type: 'kiln',
      ...tile,
      direction: 0,
      settings: { recipe: 'brick' },
    }));
  paste(state, placements);
  return state;
}
