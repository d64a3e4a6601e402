import { clamp } from '../../../../core/maths';
import { ITEMS } from '../../content/items';
import type { Point } from '../../sim/map/geometry';
import { buildingAt, depositAt, statusOf } from '../../sim/queries';
import type { Hand } from '../building/hand';
import type { Desk } from '../desk';

/** Far enough above the pointer to clear a fingertip and most ghosts. */
const RISE_PIXELS = 52;
const EDGE_PIXELS = 6;

function wordsAbout({ session: { state }, choices }: Desk, { x, y }: Point): string {
  const building = buildingAt(state, x, y);
  const deposit = depositAt(state, x, y);
  if (!building) {
    return deposit ? `${ITEMS.get(deposit).name} deposit` : '';
  }
  const { kind, reason } = statusOf(state, building);
  const plain =
    kind !== 'stopped' && (building.type.role === 'belt' || building.type.role === 'pipe');
  const { inspected } = choices.getState();
  if (plain || (inspected && buildingAt(state, inspected.x, inspected.y) === building)) {
    return '';
  }
  return `${building.type.name}${kind === 'stopped' ? '.' : `, ${kind}:`} ${reason}`;
}

/** The few words beside the pointer: why a ghost is red, how long a line is, or what is under it. */
export function writeHandNote(note: HTMLElement, desk: Desk, hand: Hand): void {
  const { camera } = desk;
  const { pointer, tile } = hand;
  const plan = hand.plan();
  const words = plan?.note ?? (tile && !camera.inMapView ? wordsAbout(desk, tile) : '');
  if (note.textContent !== words) {
    note.textContent = words;
    note.toggleAttribute('data-troubled', plan?.troubled ?? false);
  }
  if (words && pointer) {
    const { offsetWidth, offsetHeight } = note;
    const left = clamp(
      pointer.x - offsetWidth / 2,
      EDGE_PIXELS,
      camera.screenWidth - offsetWidth - EDGE_PIXELS,
    );
    const top = Math.max(EDGE_PIXELS, pointer.y - RISE_PIXELS - offsetHeight);
    note.style.transform = `translate(${Math.round(left)}px, ${Math.round(top)}px)`;
  }
}
