import { formatCount } from '../../../../core/format';
import { notify } from '../../../../shell/ui/messages';
import { BUILDINGS } from '../../content/buildings';
import type { Area } from '../../content/lands';
import { buildingsTouching, toLayout } from '../../sim/blueprints/blueprint';
import { ghostsIn } from '../../sim/building/ghosts';
import type { Placement } from '../../sim/commands';
import { buildingAt, placementOf } from '../../sim/queries';
import { holdTool, sendCommand, showRefusal, type GameView } from '../game-view';
import { playCue } from '../sound/cues';
import { buildable, type Plan } from './ghost';
import type { Tool } from './tool';

/** A filter or a hatch does nothing until it is told its item, so it asks at once. So does a sensor. */
function needsSetting({ type, settings }: Placement): boolean {
  const { settings: taken, role } = BUILDINGS.get(type);
  return role === 'sensor' || (taken.includes('item') && role !== 'portal' && !settings?.item);
}

/** Does what a plan showed, once the hand lets go. */
export function carryOut(game: GameView, tool: Tool, plan: Plan): void {
  if (
    !plan.selection ||
    tool.kind === 'place' ||
    tool.kind === 'settings' ||
    tool.kind === 'upgrade' ||
    tool.kind === 'tie'
  ) {
    build(game, tool, plan);
  } else if (tool.kind === 'survey') {
    game.ui.setState({ tool: null, surveyed: plan.selection.area });
  } else if (tool.kind !== 'remove') {
    copy(game, plan.selection.area, tool.kind === 'cut');
  } else if (
    plan.selection.buildings.length > 0 ||
    game.ui.getState().tool ||
    ghostsIn(game.session.state, plan.selection.area).length > 0
  ) {
    sendCommand(game, { type: 'remove', ...plan.selection.area });
  }
}

function build(game: GameView, tool: Tool, { ghosts, note, troubled, spoils }: Plan): void {
  // Part of a circle or a mine is no use, and would only be litter.
  const isWhole = tool.kind === 'stamp' ? tool.template : tool.kind === 'place' && tool.mine;
  const isBroken = isWhole && ghosts.some(({ refusal }) => refusal);
  const placements = isBroken ? [] : buildable(ghosts);
  const last = placements.at(-1);
  if (!last) {
    showRefusal(((troubled || ghosts.length === 0) && note) || 'It is already there.');
    return;
  }
  if (!sendCommand(game, { type: 'build', placements, wait: true })) {
    return;
  }
  if (troubled || spoils) {
    showRefusal(note);
  }
  if (tool.kind === 'tie') {
    game.ui.setState({ tool: null, inspected: tool.sensor });
  } else if (tool.kind === 'place' && placements.length > 1) {
    holdTool(game, { ...tool, direction: last.direction });
  } else if (
    tool.kind === 'place' &&
    needsSetting(last) &&
    buildingAt(game.session.state, last.x, last.y)
  ) {
    game.ui.setState({ tool: null, inspected: { x: last.x, y: last.y } });
  }
}

function copy(game: GameView, area: Area, cut: boolean): void {
  const { state } = game.session;
  const waiting = ghostsIn(state, area).filter(({ x, y }) => !buildingAt(state, x, y));
  const layout = toLayout([...buildingsTouching(state, area).map(placementOf), ...waiting]);
  if (layout.length === 0) {
    showRefusal('There is nothing there to copy.');
    return;
  }
  if (cut) {
    sendCommand(game, { type: 'remove', ...area });
  }
  game.ui.setState({ clipboard: layout });
  holdTool(game, { kind: 'stamp', name: 'Paste', layout });
  playCue('quill');
  notify(`${cut ? 'Cut' : 'Copied'} ${formatCount(layout.length, 'thing')}.`);
}
