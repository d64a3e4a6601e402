import { clamp } from '../../../../core/maths';
import { BUILDINGS } from '../../content/buildings';
import { ITEMS } from '../../content/items';
import { LANDS, type Area } from '../../content/lands';
import { ghostsIn } from '../../sim/building/ghosts';
import { springIn } from '../../sim/laws/kingdom/springs';
import { square, type Point } from '../../sim/map/geometry';
import { buildingAt, depositAt, isPoolAt, landAt } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { placementProblem } from '../../text/refusals';
import { describeStatus } from '../../text/status';
import type { Cursor } from '../building/cursor';
import { intersection } from '../camera/areas';
import type { GameView } from '../game-view';

/** Far enough above the pointer to clear a fingertip and most ghosts. */
const RISE_PIXELS = 52;
const EDGE_PIXELS = 6;

function wordsAboutGround(state: ReadonlyState, x: number, y: number): string {
  if (isPoolAt(state, x, y)) {
    return `${LANDS.get(landAt(state, x, y)!).pool}: only a bridge or an arch can cross it`;
  }
  const spring = springIn(square({ x, y }, 1));
  if (spring) {
    return `Ley spring of ${spring.frequency} mana, for a ley tap`;
  }
  const deposit = depositAt(state, x, y);
  return deposit ? `${ITEMS.get(deposit).name} deposit` : '';
}

function wordsAbout({ session: { state }, ui }: GameView, { x, y }: Point): string {
  const building = buildingAt(state, x, y);
  const [ghost] = ghostsIn(state, square({ x, y }, 1));
  if (ghost) {
    return `${BUILDINGS.get(ghost.type).name}, waiting. ${placementProblem(state, ghost) ?? 'It is about to be built.'}`;
  }
  if (!building) {
    return wordsAboutGround(state, x, y);
  }
  const { kind, reason } = describeStatus(state, building);
  const plain =
    kind !== 'stopped' && (building.type.role === 'belt' || building.type.role === 'pipe');
  const { inspected } = ui.getState();
  if (plain || (inspected && buildingAt(state, inspected.x, inspected.y) === building)) {
    return '';
  }
  return `${building.type.name}${kind === 'stopped' ? '.' : `, ${kind}:`} ${reason}`;
}

/** Where the top of the tooltip goes so that the tutor's note does not hide it: above that, or else below. */
export function topClearOf(tutor: Area | undefined, wanted: Area): number {
  if (!tutor || !intersection(tutor, wanted)) {
    return wanted.y;
  }
  const above = tutor.y - EDGE_PIXELS - wanted.height;
  return above >= EDGE_PIXELS ? above : tutor.y + tutor.height + EDGE_PIXELS;
}

/** The few words beside the pointer: why a ghost is red, how long a line is, or what is under it. */
export function writeTooltip(note: HTMLElement, game: GameView, cursor: Cursor): void {
  const { camera } = game;
  const { pointer, tile } = cursor;
  const plan = cursor.plan();
  // A keyed cursor stays where its line ended, and its own strip says how to begin the next.
  const isIdle = cursor.keyed && !cursor.dragging && plan?.ghosts.length === 0 && !plan.selection;
  const words = isIdle
    ? ''
    : (plan?.note ?? (tile && !camera.inMapView ? wordsAbout(game, tile) : ''));
  if (note.textContent !== words) {
    note.textContent = words;
    note.toggleAttribute('data-troubled', Boolean(plan?.troubled || plan?.spoils));
  }
  if (words && pointer) {
    const { offsetWidth, offsetHeight } = note;
    const left = clamp(
      pointer.x - offsetWidth / 2,
      EDGE_PIXELS,
      camera.screenWidth - offsetWidth - EDGE_PIXELS,
    );
    const top = topClearOf(document.querySelector('.tutor')?.getBoundingClientRect(), {
      x: left,
      y: Math.max(EDGE_PIXELS, pointer.y - RISE_PIXELS - offsetHeight),
      width: offsetWidth,
      height: offsetHeight,
    });
    note.style.transform = `translate(${Math.round(left)}px, ${Math.round(top)}px)`;
  }
}
