import { BUILDINGS } from '../../content/buildings';
import type { Direction, Placement } from '../../sim/commands';
import { ahead, type Point } from '../../sim/map/geometry';
import { landingOf } from '../../sim/map/grid';
import { onwardFrom } from '../../sim/planning/rehearsal';
import { buildingAt, isUnlocked } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { ghostOf, sparingFasterBelts, type Ghost } from './ghost';

const IN_THE_WAY = 'A working belt is in the way, and there is no room to bridge it.';

function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

/** Whether a pasted belt would send the belt that stands there somewhere else. */
function diverts(state: ReadonlyState, placement: Placement): boolean {
  const standing = buildingAt(state, placement.x, placement.y);
  if (!standing?.track || BUILDINGS.get(placement.type).role !== 'belt') {
    return false;
  }
  const landing = ahead(placement, placement.direction, placement.settings?.span ?? 1);
  return onwardFrom(state, standing).length > 0 && keyOf(landing) !== keyOf(landingOf(standing));
}

/** A pasted belt never turns one that it crosses. It bridges it as a drag would, or else is left out. */
export function pasteGhosts(state: ReadonlyState, placements: readonly Placement[]): Ghost[] {
  const byTile = new Map(placements.map((placement) => [keyOf(placement), placement]));
  const crosses = (placement: Placement | undefined, way: Direction): boolean =>
    placement?.direction === way &&
    BUILDINGS.get(placement.type).reach === 1 &&
    buildingAt(state, placement.x, placement.y)?.direction !== way &&
    diverts(state, placement);
  for (const foot of placements) {
    const { crossing, role } = BUILDINGS.get(foot.type);
    if (role !== 'belt' || !crossing || !byTile.has(keyOf(foot)) || crosses(foot, foot.direction)) {
      continue;
    }
    const over: Placement[] = [];
    const next = (): Placement | undefined =>
      byTile.get(keyOf(ahead(foot, foot.direction, over.length + 1)));
    for (let tile = next(); crosses(tile, foot.direction); tile = next()) {
      over.push(tile!);
    }
    const span = over.length + 1;
    if (
      over.length > 0 &&
      span <= BUILDINGS.get(crossing).reach &&
      isUnlocked(state, 'buildings', crossing)
    ) {
      byTile.set(keyOf(foot), { ...foot, type: crossing, settings: { span } });
      over.forEach((tile) => byTile.delete(keyOf(tile)));
    }
  }
  const ghosts = [...byTile.values()].map((placement) =>
    diverts(state, placement) ? { placement, refusal: IN_THE_WAY } : ghostOf(state, placement),
  );
  return sparingFasterBelts(state, ghosts);
}
