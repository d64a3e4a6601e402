import { BUILDINGS } from '../../content/buildings';
import { RECIPES } from '../../content/recipes';
import { FREQUENCIES, RUNES, type Template } from '../../content/runes';
import { flipped, mirrored, rotated, toLayout, type Layout } from '../../sim/blueprints/blueprint';
import type { Direction, Placement, Settings } from '../../sim/commands';
import type { Point } from '../../sim/map/geometry';
import { isUnlocked } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { turned } from './directions';
import { minePair } from './mine';

export interface PlaceTool {
  kind: 'place';
  type: string;
  direction: Direction;
  settings: Settings;
  /** The player has chosen its direction, so a belt that it is dropped on does not. */
  aimed?: boolean;
  /** Extractors come in pairs, about a line that collects from them. */
  mine?: boolean;
}

/** A paste, a blueprint, an example line or a circle's template. */
export interface StampTool {
  kind: 'stamp';
  name: string;
  layout: Layout;
  template?: Template;
}

/** A building's settings, to be given to others of its kind. For a focus, its runes. */
export interface SettingsTool {
  kind: 'settings';
  type: string;
  settings: Settings;
  template?: Template | undefined;
}

/** Those that work on what is already built, and carry nothing. */
export type EditKind = 'remove' | 'copy' | 'cut' | 'pipette' | 'survey' | 'upgrade';

/** What the player has in hand. An empty hand inspects and moves the map. */
export type Tool =
  PlaceTool | StampTool | SettingsTool | { kind: 'tie'; sensor: Point } | { kind: EditKind };

const FIRST_SETTINGS: Settings = {
  frequency: 'sun',
  rune: 'sol',
  span: 2,
  threshold: 50,
};

export function placeTool(type: string): PlaceTool {
  // A tap takes its frequency from its spring.
  const { effect, settings: keys } = BUILDINGS.get(type);
  const taken: readonly string[] = effect === 'taps-ley' ? [] : keys;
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
  if (tool.kind === 'stamp') {
    return tool.layout;
  }
  return tool.mine
    ? toLayout(minePair({ x: 0, y: 0 }, tool.direction))
    : [{ type: tool.type, x: 0, y: 0, direction: tool.direction, settings: tool.settings }];
}

export function turnedTool(tool: Tool, clockwise: boolean): Tool {
  if (tool.kind === 'place') {
    return { ...tool, direction: turned(tool.direction, clockwise ? 1 : -1), aimed: true };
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
  const isReversed = tool.kind === 'place' && tool.direction % 2 === Number(northToSouth);
  return isReversed ? { ...tool, direction: turned(tool.direction, 2), aimed: true } : tool;
}

/** What can't be turned may come in kinds: a well in each known frequency, and a stone in each rune. */
export function nextKindOf(state: ReadonlyState, tool: Tool): PlaceTool | null {
  if (
    tool.kind !== 'place' ||
    BUILDINGS.get(tool.type).rotatable ||
    BUILDINGS.get(tool.type).effect === 'taps-ley'
  ) {
    return null;
  }
  const { frequency, rune } = tool.settings;
  const after = <Kind>(kinds: readonly Kind[], kind: Kind): Kind =>
    kinds[(kinds.indexOf(kind) + 1) % kinds.length]!;
  const known = FREQUENCIES.filter((each) => isUnlocked(state, 'frequencies', each));
  const next = frequency
    ? { frequency: after(known, frequency) }
    : rune && { rune: after(RUNES, rune) };
  return next ? { ...tool, settings: { ...tool.settings, ...next } } : null;
}
