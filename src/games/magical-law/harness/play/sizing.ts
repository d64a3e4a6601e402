import { BUILDINGS } from '../../content/buildings';
import { CHANGES, type Goods, ITEMS } from '../../content/items';
import type { LandId } from '../../content/lands';
import type { Recipe } from '../../content/recipes';
import { MACHINES, SOIL } from '../../content/tuning';
import { boundsOf } from '../../sim/blueprints/blueprint';
import { addTo } from '../../sim/goods/ledger';
import { restRate } from '../../sim/laws/forest/law';
import { batchOf, beltPerMinute } from '../../sim/planning/batches';
import { wayCalled, yieldOf } from '../../sim/planning/ways';
import { isUnlocked } from '../../sim/research/unlocks';
import type { State } from '../../sim/state';
import { LEY_ROW_CIRCLES } from '../layout/great-works';
import { castingOf, machineFor } from '../layout/modules';
import { keeps } from '../layout/stations';
import { landOfRecipe, landOfSource, plainRecipeOf, ripeningOf } from './origins';

/* How many machines a rate takes, and how much one line can give. All rates are per minute. */

export const PLAIN_BELT = beltPerMinute(BUILDINGS.get('belt').speed);
export const HATCH_PER_MINUTE = 60 / MACHINES.hatchSeconds;
export const SWIFT_BELT = beltPerMinute(BUILDINGS.get('swift-belt').speed);

/** The longest manifold in each land. */
const LONGEST_ROW: Record<LandId, number> = {
  kingdom: 5,
  forest: 4,
  barrows: 3,
  ember: 4,
  mirror: 3,
};
/** A wider row seldom fits between the deposits and the pools. */
const WIDEST_ROW_TILES = 32;
/** As many extractors as fit across a deposit. */
const LONGEST_PIT = 4;
/** What ripens must pass two rows and the belt between them before it rots. */
const ROWS_PER_SHELF_LIFE = 2.5;

/** For rounding errors. */
export const SLACK = 1e-6;

/** One copy of the module that follows a recipe. */
export interface Stand {
  perMinute: number;
  /** What comes by belt, for each one of its product. */
  inputs: Goods;
  /** All that leaves by belt, for each one of its product. */
  bulk: number;
  longestRow: number;
}

export function copiesFor(perMinute: number, each: number): number {
  return Math.max(1, Math.ceil(perMinute / each - SLACK));
}

/** Machines in the Forest stand a whole number of plots apart. */
export function gridIn(land: LandId): number {
  return land === 'forest' ? SOIL.plotTiles : 1;
}

function batchesOf(state: State, id: string, land: LandId): number {
  const { seconds, soil } = batchOf(state, wayCalled(id)!, land);
  return 60 / Math.max(seconds, soil / restRate(state));
}

/** The seconds for which a Forest good is fit for use, once it is ripe. */
function freshSeconds(item: string): number {
  const change = CHANGES.forest[item];
  if (!change) {
    return Infinity;
  }
  return change.becomes === 'compost' ? change.seconds : freshSeconds(change.becomes);
}

/** What a machine makes and takes, with those that pour its fluid. */
function flowOf(state: State, item: string, recipe: Recipe): Pick<Stand, 'perMinute' | 'inputs'> {
  const land = landOfRecipe(recipe);
  const inputs: Goods = {};
  let wanted = { id: item, count: 1 };
  let perMinute = Infinity;
  for (const stage of castingOf(recipe).toReversed()) {
    const batches = wanted.count / yieldOf(wayCalled(stage.id)!, land)[wanted.id]!;
    perMinute = Math.min(perMinute, batchesOf(state, stage.id, land) / batches);
    for (const [id, count] of Object.entries(stage.inputs)) {
      if (ITEMS.get(id).fluid) {
        wanted = { id, count: count * batches };
      } else {
        addTo(inputs, id, count * batches);
      }
    }
  }
  return { perMinute, inputs };
}

export function standOf(state: State, item: string, recipe: Recipe): Stand {
  const land = landOfRecipe(recipe);
  const module = machineFor(recipe, land, () => true);
  const { perMinute, inputs } = module.measured ?? flowOf(state, item, recipe);
  const outputs = yieldOf(wayCalled(castingOf(recipe).at(-1)!.id)!, land);
  const bulk =
    Object.entries(outputs).reduce(
      (sum, [id, count]) => sum + (ITEMS.get(id).fluid ? 0 : count),
      0,
    ) / outputs[item]!;
  const fresh = Math.min(...[item, ...Object.keys(inputs)].map(freshSeconds));
  const inTime = Math.floor(fresh / (ROWS_PER_SHELF_LIFE * SOIL.plotTiles));
  const grid = gridIn(land);
  const pitch = grid * Math.ceil((boundsOf(module.placements).width + 2) / grid);
  const inRoom = recipe.ley ? LEY_ROW_CIRCLES : Math.floor(WIDEST_ROW_TILES / pitch);
  // Loose echoes, and what withers, have no time for a manifold.
  const isHasty =
    item === 'echo' || (land !== 'forest' && !Object.keys(inputs).every((id) => keeps(id)));
  const longestRow = isHasty ? 1 : Math.min(LONGEST_ROW[land], inTime, inRoom);
  return { perMinute, inputs, bulk, longestRow };
}

/** Where a good comes from that no recipe makes: a deposit, or by way of the stock the other side. */
export function pitOf(state: State, item: string, land: LandId): Stand {
  if (!wayCalled(item)) {
    return { perMinute: HATCH_PER_MINUTE, inputs: {}, bulk: 1, longestRow: 1 };
  }
  const longestRow = CHANGES[land][item] ? 1 : LONGEST_PIT;
  return { perMinute: batchesOf(state, item, land), inputs: {}, bulk: 1, longestRow };
}

/** What ages is timed by the plain belt. */
function beltFor(state: State, item: string): number {
  return keeps(item) && isUnlocked(state, 'buildings', 'swift-belt') ? SWIFT_BELT : PLAIN_BELT;
}

interface Sizing {
  /** In place of the plain one, for the last step. */
  recipe?: Recipe | undefined;
  /** Each step has one machine. */
  isSingle?: boolean;
}

export function stepTo(
  state: State,
  item: string,
  wantedIn: LandId,
  chosen?: Recipe,
): [Stand, LandId] {
  const ripening = chosen ? undefined : ripeningOf(item);
  if (ripening) {
    return stepTo(state, ripening.from, ripening.land);
  }
  const recipe = chosen ?? plainRecipeOf(item);
  const land = recipe ? landOfRecipe(recipe) : landOfSource(item, wantedIn);
  return [recipe ? standOf(state, item, recipe) : pitOf(state, item, land), land];
}

/** The most that one line can give, with one belt between each step and the next. */
export function mostOf(state: State, item: string, wantedIn: LandId, sizing: Sizing = {}): number {
  const { recipe, isSingle = false } = sizing;
  const [{ perMinute, inputs, bulk, longestRow }, land] = stepTo(state, item, wantedIn, recipe);
  const fed = Object.entries(inputs).map(
    ([id, count]) => mostOf(state, id, land, { isSingle }) / count,
  );
  return Math.min(perMinute * (isSingle ? 1 : longestRow), beltFor(state, item) / bulk, ...fed);
}

/** All the machines and extractors that a line takes, from the deposits up. */
export function machinesFor(
  state: State,
  item: string,
  wantedIn: LandId,
  perMinute: number,
  recipe?: Recipe,
): number {
  const [stand, land] = stepTo(state, item, wantedIn, recipe);
  return Object.entries(stand.inputs).reduce(
    (sum, [id, count]) => sum + machinesFor(state, id, land, perMinute * count),
    copiesFor(perMinute, stand.perMinute),
  );
}
