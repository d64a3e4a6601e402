import type { Bot } from '../../../../core/harness';
import { createRandom, nextChance, nextInteger, pick, type Random } from '../../../../core/random';
import { BUILDINGS } from '../../content/buildings';
import { EXAMPLES } from '../../content/examples';
import { ITEMS } from '../../content/items';
import { KEEP_SITE } from '../../content/lands';
import { RECIPES } from '../../content/recipes';
import { NODES } from '../../content/research/catalogue';
import { FREQUENCIES, RUNES } from '../../content/runes';
import { BIASES } from '../../content/tuning';
import type { Command, Placement, Settings } from '../../sim/commands';
import { ahead, DIRECTIONS, type Point } from '../../sim/map/geometry';
import { buildingAt } from '../../sim/map/grid';
import type { State } from '../../sim/state';

const COMMAND_CHANCE = 0.1;

/** It meddles where things run: around the Keep, and in the sandbox around each example. */
function somewhere(state: State, random: Random): Point {
  const home = { x: KEEP_SITE.x - 14, y: KEEP_SITE.y - 1 };
  const { x, y } = pick(
    random,
    state.mode === 'sandbox' ? Object.values(EXAMPLES).map(({ site }) => site) : [home],
  );
  return { x: x + nextInteger(random, -1, 20), y: y + nextInteger(random, -1, 6) };
}

function anySettings(random: Random, type: string): Settings {
  const recipes = RECIPES.all.filter(({ building }) => building === type);
  return {
    ...(recipes.length > 0 && nextChance(random, 0.5) && { recipe: pick(random, recipes).id }),
    item: pick(random, ITEMS.all).id,
    frequency: pick(random, FREQUENCIES),
    rune: pick(random, RUNES),
    span: nextInteger(random, 2, 6),
    bias: pick(random, BIASES),
    off: nextChance(random, 0.2),
    sealed: nextChance(random, 0.1),
    priority: nextChance(random, 0.3) && pick(random, DIRECTIONS),
    overflow: nextChance(random, 0.3) && pick(random, DIRECTIONS),
    threshold: nextInteger(random, 1, 99),
    tie: nextChance(random, 0.5) && [nextInteger(random, -3, 3), nextInteger(random, -3, 3)],
  };
}

function anyPlacements(state: State, random: Random, at: Point): Placement[] {
  const type = pick(random, [...state.research.unlocked.buildings]);
  const direction = pick(random, DIRECTIONS);
  const runs = ['belt', 'pipe'].includes(BUILDINGS.get(type).role);
  return Array.from({ length: runs ? nextInteger(random, 1, 8) : 1 }, (_, along) => ({
    type,
    ...ahead(at, direction, along),
    direction,
    settings: anySettings(random, type),
  }));
}

function anyChange(state: State, random: Random, at: Point): Command {
  const type = buildingAt(state, at.x, at.y)?.type ?? BUILDINGS.get('belt');
  const settings = Object.entries(anySettings(random, type.id)).filter(([key]) =>
    type.settings.some((own) => own === key),
  );
  return { type: 'configure', ...at, settings: Object.fromEntries(settings) };
}

export function randomCommand(state: State, random: Random): Command {
  const at = somewhere(state, random);
  const building = (): Command => ({
    type: 'build',
    placements: anyPlacements(state, random, at),
    wait: nextChance(random, 0.5),
  });
  const choices: (() => Command)[] = [
    building,
    building,
    building,
    () => ({
      type: 'build',
      placements: [{ type: 'belt', ...at, direction: pick(random, DIRECTIONS) }],
    }),
    () => ({
      type: 'remove',
      ...at,
      width: nextInteger(random, 1, 3),
      height: nextInteger(random, 1, 3),
    }),
    () => anyChange(state, random, at),
    () => ({
      type: 'act',
      ...at,
      action: pick(random, ['drain', 'prune', 'remelt', 'empty'] as const),
    }),
    () => ({ type: 'research', node: pick(random, NODES.all).id }),
    () => ({ type: 'undo' }),
    () => ({ type: 'undo' }),
    () => ({ type: 'redo' }),
    () => ({ type: 'contract', signed: nextChance(random, 0.5) }),
  ];
  return pick(random, choices)();
}

export function createRandomBot(seed: string): Bot<State, Command> {
  const random = createRandom(seed, 'random bot');
  return {
    act(state, send): void {
      if (nextChance(random, COMMAND_CHANCE)) {
        send(randomCommand(state, random));
      }
    },
    finished: () => false,
  };
}
