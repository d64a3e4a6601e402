import { BUILDINGS } from '../../content/buildings';
import { RECIPES } from '../../content/recipes';
import type { Template } from '../../content/runes';
import { flipped, mirrored, rotated, toLayout, type Layout } from '../../sim/blueprints/blueprint';
import type { Direction, Placement, Settings } from '../../sim/commands';
import type { Point } from '../../sim/map/geometry';
import { turned } from './directions';

export interface PlaceTool {
  kind: 'place';
  type: string;
  direction: Direction;
  settings: Settings;
}

/** A paste, a blueprint, an example line or a circle's template. */
export interface StampTool {
  kind: 'stamp';
  name: string;
  layout: Layout;
  template?: Template;
}

/** What the player has in hand. An empty hand inspects and moves the map. */
export type Tool =
  | PlaceTool
  | StampTool
  | { kind: 'remove' }
  | { kind: 'copy' }
  | { kind: 'cut' }
  | { kind: 'pipette' };

const FIRST_SETTINGS: Settings = { frequency: 'sun', rune: 'sol', span: 2 };

export function placeTool(type: string): PlaceTool {
  const taken: readonly string[] = BUILDINGS.get(type).settings;
  const settings = Object.fromEntries(
    Object.entries(FIRST_SETTINGS).filter(([key]) => taken.includes(key)),
  );
  return { kind: 'place', type, direction: 0, settings };
}

export function runesAround(focus: Point, template: Template): Placement[] {
  return template.runes.map(({ x, y, rune }) => ({
    type: 'rune',
    x: focus.x + x,
    y: focus.y + y,
    direction: 0,
    settings: { rune },
  }));
}

export function circleTool(template: Template): StampTool {
  const focus: Placement = { type: 'focus', x: 0, y: 0, direction: 0 };
  const layout = toLayout([focus, ...runesAround(focus, template)]);
  return { kind: 'stamp', name: `${RECIPES.get(template.recipe).name} circle`, layout, template };
}

export function layoutOf(tool: PlaceTool | StampTool): Layout {
  return tool.kind === 'stamp'
    ? tool.layout
    : [{ type: tool.type, x: 0, y: 0, direction: tool.direction, settings: tool.settings }];
}

export function turnedTool(tool: Tool, clockwise: boolean): Tool {
  if (tool.kind === 'place') {
    return { ...tool, direction: turned(tool.direction, clockwise ? 1 : -1) };
  }
  if (tool.kind === 'stamp') {
    const once = rotated(tool.layout);
    return { ...tool, layout: clockwise ? once : rotated(rotated(once)) };
  }
  return tool;
}

export function mirroredTool(tool: Tool, northToSouth: boolean): Tool {
  if (tool.kind === 'stamp') {
    return { ...tool, layout: (northToSouth ? flipped : mirrored)(tool.layout) };
  }
  return tool.kind === 'place' ? { ...tool, direction: turned(tool.direction, 2) } : tool;
}
