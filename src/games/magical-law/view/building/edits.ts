import { placementOf } from '../../sim/queries';
import type { Building } from '../../sim/state';
import { order, refuse, take, type Desk } from '../desk';
import { chime } from '../sound/chimes';
import { turned } from './directions';
import { mirroredTool, type Tool } from './tool';

export function turnBuilding(desk: Desk, building: Building, clockwise: boolean): void {
  if (building.type.rotatable) {
    const direction = turned(building.direction, clockwise ? 1 : -1);
    order(desk, { type: 'build', placements: [{ ...placementOf(building), direction }] });
  } else {
    refuse(`${building.type.name} has no front: belts may meet it on any side.`);
  }
}

export function takeCopyOf(desk: Desk, building: Building): void {
  const { type, direction, settings = {} } = placementOf(building);
  take(desk, { kind: 'place', type, direction, settings });
}

export function takeClipboard(desk: Desk): void {
  const layout = desk.choices.getState().clipboard;
  if (layout.length === 0) {
    refuse('Copy something first.');
  } else {
    take(desk, { kind: 'stamp', name: 'Paste', layout });
  }
}

/** Takes up a tool that works on what is already built, or puts it down if it is in hand. */
export function toggleTool(desk: Desk, kind: 'remove' | 'copy' | 'cut' | 'pipette'): void {
  take(desk, desk.choices.getState().tool?.kind === kind ? null : ({ kind } as Tool));
}

export function mirrorHeld(desk: Desk, northToSouth: boolean): void {
  const { tool } = desk.choices.getState();
  if (tool) {
    take(desk, mirroredTool(tool, northToSouth));
    chime('turn');
  }
}
