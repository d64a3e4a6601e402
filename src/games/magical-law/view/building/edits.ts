import type { BuildingType } from '../../content/buildings';
import { actionsFor } from '../../sim/building/actions';
import { lawView, placementOf } from '../../sim/queries';
import type { Building } from '../../sim/state';
import { holdTool, sendCommand, showRefusal, type GameView } from '../game-view';
import { playCue } from '../sound/cues';
import { turned } from './directions';
import { mirroredTool, nextKindOf, type EditKind, type PlaceTool } from './tool';
import { piecesOfLine } from './whole-line';

export function turnBuilding(game: GameView, building: Building, clockwise: boolean): void {
  const placement = placementOf(building);
  const next = nextKindOf(game.session.state, copyOf(building));
  if (next) {
    sendCommand(game, { type: 'build', placements: [{ ...placement, settings: next.settings }] });
  } else if (building.type.rotatable) {
    const direction = turned(building.direction, clockwise ? 1 : -1);
    sendCommand(game, { type: 'build', placements: [{ ...placement, direction }] });
  } else {
    showRefusal(`${building.type.name} has no front: belts may meet it on any side.`);
  }
}

/** The wrong goods get into every branch of a manifold, and each branch would be a click of its own. */
export function emptyWholeLine(game: GameView, belt: Building): void {
  const { state } = game.session;
  for (const piece of piecesOfLine(belt)) {
    if (actionsFor(state, piece).includes('empty')) {
      sendCommand(game, { type: 'act', x: piece.x, y: piece.y, action: 'empty' });
    }
  }
}

function copyOf(building: Building): PlaceTool {
  const { type, direction, settings = {} } = placementOf(building);
  return { kind: 'place', type, direction, settings, aimed: true };
}

export function takeCopyOf(game: GameView, building: Building): void {
  holdTool(game, copyOf(building));
}

/** A span and a seal belong to the place where a thing stands. */
export function hasSettingsToCopy({ settings }: BuildingType): boolean {
  return settings.some((key) => key !== 'span' && key !== 'sealed');
}

export function takeSettingsOf(game: GameView, building: Building | undefined): void {
  if (!building || !hasSettingsToCopy(building.type)) {
    showRefusal(
      building
        ? `${building.type.name} has no settings to copy.`
        : 'Point at a building to copy its settings.',
    );
    return;
  }
  const { template } = lawView(game.session.state, building);
  const { type, settings = {} } = placementOf(building);
  holdTool(game, { kind: 'settings', type, settings, template: template ?? undefined });
  playCue('quill');
}

export function takeClipboard(game: GameView): void {
  const layout = game.ui.getState().clipboard;
  if (layout.length === 0) {
    showRefusal('Copy something first.');
  } else {
    holdTool(game, { kind: 'stamp', name: 'Paste', layout });
  }
}

/** Takes up a tool that works on what is already built, or puts it down if it is in hand. */
export function toggleTool(game: GameView, kind: EditKind): void {
  holdTool(game, game.ui.getState().tool?.kind === kind ? null : { kind });
}

export function mirrorHeld(game: GameView, northToSouth: boolean): void {
  const { tool } = game.ui.getState();
  if (tool) {
    holdTool(game, mirroredTool(tool, northToSouth));
    playCue('turn');
  }
}
