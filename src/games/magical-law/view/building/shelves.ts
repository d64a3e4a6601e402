import { BUILDINGS, type BuildingType } from '../../content/buildings';
import { RECIPES } from '../../content/recipes';
import { NODES } from '../../content/research/catalogue';
import { FREQUENCIES, TEMPLATES, type Frequency } from '../../content/runes';
import { isUnlocked, proofView } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { holdTool, type GameView } from '../game-view';
import { circleTool, placeTool, type PlaceTool, type StampTool, type Tool } from './tool';

export interface Shelf {
  id: string;
  name: string;
  /** Building ids; on the shelf of circles, the recipes of their templates. */
  slots: string[];
}

const SHELF_NAMES = {
  roads: 'Roads',
  works: 'Works',
  mana: 'Mana',
  circles: 'Circles',
  forest: 'Forest',
  barrows: 'Barrows',
  ember: 'Ember',
  mirror: 'Mirror',
  gate: 'Gate',
};
const GATE_BUILDINGS = ['anchor', 'cradle', 'recycler', 'rift'];
const WORKS_ROLES = [
  'extractor',
  'machine',
  'store',
  'hatch',
  'buffer',
  'sensor',
  'source',
  'sink',
];
/** One for each digit key. Until there are more kinds than this, they all stand on one shelf. */
const KEYED_SLOTS = 10;
const STAPLES: Record<string, readonly string[]> = {
  circles: ['well', 'pipe'],
  forest: ['extractor', 'outpost', 'splitter'],
  barrows: ['extractor', 'outpost', 'splitter'],
  ember: ['extractor', 'outpost'],
  mirror: ['extractor', 'outpost', 'filter'],
  gate: ['filter', 'outpost', 'sensor'],
};

function shelfOf(type: BuildingType): string {
  if (type.land !== 'kingdom') {
    return type.land;
  }
  if (GATE_BUILDINGS.includes(type.id)) {
    return 'gate';
  }
  if (type.medium === 'mana' || type.circlePart) {
    return 'mana';
  }
  return WORKS_ROLES.includes(type.role) ? 'works' : 'roads';
}

/** What can be built now, sorted for the toolbar. */
export function shelvesOf(state: ReadonlyState): Shelf[] {
  const types = BUILDINGS.all.filter(
    ({ id, fixed }) => !fixed && isUnlocked(state, 'buildings', id),
  );
  if (types.length <= KEYED_SLOTS || state.mode === 'portal') {
    // In the order of their learning, so that each keeps its digit.
    const learnt = [...state.research.unlocked.buildings];
    return [{ id: 'roads', name: 'Buildings', slots: learnt }];
  }
  const circles = TEMPLATES.toSorted((a, b) => a.size - b.size)
    .map(({ recipe }) => recipe)
    .filter((recipe) => isUnlocked(state, 'recipes', recipe));
  return Object.entries(SHELF_NAMES)
    .map(([id, name]) => ({
      id,
      name,
      slots:
        id === 'circles'
          ? circles
          : types.filter((type) => shelfOf(type) === id).map((type) => type.id),
    }))
    .filter(({ slots }) => slots.length > 0)
    .map((shelf) => ({ ...shelf, slots: withStaples(shelf, types) }));
}

/** The belt is first on every shelf, and what its lines are built with comes last, with a digit or without. */
function withStaples({ id, slots }: Shelf, unlocked: readonly BuildingType[]): string[] {
  const staples = (STAPLES[id] ?? []).filter((each) => unlocked.includes(BUILDINGS.get(each)));
  return [...new Set(['belt', ...slots, ...staples])];
}

export function openShelf(shelves: readonly Shelf[], id: string): Shelf | undefined {
  return shelves.find((shelf) => shelf.id === id) ?? shelves[0];
}

/** Turns to the shelf that holds a slot, unless the open one has it, and clears what might cover it. */
export function showSlot({ session, ui }: GameView, slot: string, shelf: string): void {
  const open = openShelf(shelvesOf(session.state), ui.getState().shelf);
  ui.setState({ shelf: open?.slots.includes(slot) ? open.id : shelf, inspected: null });
}

export function toolInSlot(slot: string): PlaceTool | StampTool {
  const template = TEMPLATES.find(({ recipe }) => recipe === slot);
  return template ? circleTool(template) : placeTool(slot);
}

export function slotForRecipe(recipe: string): string {
  const { building } = RECIPES.get(recipe);
  return BUILDINGS.get(building).circlePart ? recipe : building;
}

/** Takes up the circle or the machine that makes a recipe, set to make it. */
export function takeForRecipe(game: GameView, recipe: string): void {
  const slot = slotForRecipe(recipe);
  const tool = toolInSlot(slot);
  const shelf = shelvesOf(game.session.state).find(({ slots }) => slots.includes(slot));
  if (shelf) {
    showSlot(game, slot, shelf.id);
  }
  holdTool(game, tool.kind === 'place' ? { ...tool, settings: { recipe } } : tool);
}

export function slotOfTool(tool: Tool | null): string | undefined {
  return tool?.kind === 'place'
    ? tool.type
    : tool?.kind === 'stamp'
      ? tool.template?.recipe
      : undefined;
}

/** The frequency that the goal has stopped for, or else the only one that it works under. */
function frequencyForGoal(state: ReadonlyState, goal: string): Frequency | undefined {
  const { stop } = proofView(state, goal);
  const reason = stop && 'cause' in stop ? stop.cause?.reason : undefined;
  const [only, another] = FREQUENCIES.filter((each) =>
    reason?.code === 'no-mana'
      ? reason.frequency === each
      : NODES.get(goal).proof.stages.some(
          ({ signal, subject }) => signal === 'tuned' && subject === each,
        ),
  );
  return another ? undefined : only;
}

/** A well comes to hand set to the frequency that the goal needs. */
function suitedToGoal(state: ReadonlyState, tool: Tool): Tool {
  const { goal } = state.research;
  if (tool.kind !== 'place' || !tool.settings.frequency || !goal) {
    return tool;
  }
  const frequency = frequencyForGoal(state, goal) ?? tool.settings.frequency;
  return { ...tool, settings: { ...tool.settings, frequency } };
}

export function toggleSlot(game: GameView, slot: string): void {
  const isHeld = slotOfTool(game.ui.getState().tool) === slot;
  holdTool(game, isHeld ? null : suitedToGoal(game.session.state, toolInSlot(slot)));
}
