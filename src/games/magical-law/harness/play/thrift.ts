import { BUILDINGS } from '../../content/buildings';
import { type Goods, ITEMS } from '../../content/items';
import { type Recipe, RECIPES } from '../../content/recipes';
import { addTo } from '../../sim/goods/ledger';
import { isUnlocked } from '../../sim/research/unlocks';
import type { State } from '../../sim/state';
import { LEY_ROW_CIRCLES } from '../layout/great-works';
import { keeps } from '../layout/stations';
import { freeDoors } from './hatches';
import { isKnown } from './origins';
import type { PacedInput } from './paced-input';
import { copiesFor, HATCH_PER_MINUTE, machinesFor, mostOf, SLACK, stepTo } from './sizing';

/** Hatches leave so much of anything that buildings are made of. */
const RESERVE_PER_MINUTE = 30;
/** The Keep has few doors, so a hatch must save this many machines, and leave some for after the warp. */
const MACHINES_PER_HATCH = 6;
const DOORS_KEPT = 2;
/** A recipe that is tried out of curiosity gets a second chance, if its feeds find no room. */
const MOST_TRIES = 2;

/** Other recipes that the bots know how to lay out, by what they make. */
export const ALTERNATIVES: Record<string, string> = {
  brick: 'mortared-brick',
  ingot: 'fluxed-ingot',
  glass: 'lime-glass',
  gear: 'lantern-gear',
  tablet: 'cast-tablet',
  sprout: 'broadcast',
  sapling: 'nursery',
  amber: 'golden-amber',
  'grave-bud': 'dust-sowing',
  'bone-meal': 'pyre',
  candle: 'dipped-candle',
  relic: 'wired-relic',
  anima: 'wake',
  quickmetal: 'amalgam',
  lens: 'ground-lens',
  'mirror-plate': 'backed-plate',
  'true-echo': 'soul-anchoring',
  kaleidoscope: 'stained-kaleidoscope',
};

interface Taste {
  /** It must give just this rate. Otherwise it may give less, or run its last machines at full pace. */
  isExact: boolean;
  /** No other recipe will do, unless it is tempting. */
  isPlain: boolean;
  isTempting(recipe: Recipe): boolean;
}

/** The next line toward a rate: by the plain recipe, unless another gives more for each machine. */
function planLine(
  state: State,
  item: string,
  wanted: number,
  { isExact, isPlain, isTempting }: Taste,
): { recipe: Recipe | undefined; perMinute: number } {
  const { land } = ITEMS.get(item);
  const by = (recipe?: Recipe): { recipe: Recipe | undefined; perMinute: number; gain: number } => {
    const [stand] = stepTo(state, item, land, recipe);
    // There are only two places for ley circles, so each is filled.
    const copies = RECIPES.find(item)?.ley ? LEY_ROW_CIRCLES : copiesFor(wanted, stand.perMinute);
    const full = copies * stand.perMinute;
    const perMinute = Math.min(isExact ? wanted : full, mostOf(state, item, land, { recipe }));
    const machines = machinesFor(state, item, land, perMinute, recipe);
    return { recipe, perMinute, gain: Math.min(perMinute, wanted) / machines };
  };
  const plain = by();
  const recipe = RECIPES.find(ALTERNATIVES[item] ?? '');
  if (!recipe || !isKnown(state, recipe.id)) {
    return plain;
  }
  const other = by(recipe);
  if (isExact && Math.min(plain.perMinute, other.perMinute) < wanted - SLACK) {
    return other.perMinute > plain.perMinute ? other : plain;
  }
  return (!isPlain && other.gain > plain.gain) || isTempting(recipe) ? other : plain;
}

/** Chooses the ways of saving machines: another recipe, or a hatch. */
export class Thrift {
  private readonly input: PacedInput;
  private readonly isCurious: boolean;
  /** What hatches take out of the stock in a minute. */
  private readonly hatched: Goods = {};
  private readonly timesChosen = new Map<Recipe | undefined, number>();

  constructor(input: PacedInput, isCurious: boolean) {
    this.input = input;
    this.isCurious = isCurious;
  }

  private isTempting = (recipe: Recipe): boolean =>
    this.isCurious &&
    (this.timesChosen.get(recipe) ?? 0) < MOST_TRIES &&
    !this.input.hasTried(recipe.id);

  rateOfNextLine(item: string, lacking: number, isPlain: boolean): number {
    const taste = { isExact: false, isPlain, isTempting: this.isTempting };
    return planLine(this.input.state, item, lacking, taste).perMinute;
  }

  otherRecipeFor(item: string, perMinute: number, isPlain: boolean): Recipe | undefined {
    const taste = { isExact: true, isPlain, isTempting: this.isTempting };
    const { recipe } = planLine(this.input.state, item, perMinute, taste);
    this.timesChosen.set(recipe, (this.timesChosen.get(recipe) ?? 0) + 1);
    return recipe;
  }

  /** Whether to take this much through a hatch, of an item that reaches the stock at the rate `stocked`. */
  claimHatch(item: string, perMinute: number, stocked: number): boolean {
    const { state } = this.input;
    const isMaterial = BUILDINGS.all.some(({ cost }) => item in cost);
    const spoken = (this.hatched[item] ?? 0) + (isMaterial ? RESERVE_PER_MINUTE : 0);
    const isWorthIt =
      isUnlocked(state, 'buildings', 'hatch') &&
      perMinute <= Math.min(HATCH_PER_MINUTE, stocked - spoken) &&
      keeps(item) &&
      machinesFor(state, item, ITEMS.get(item).land, perMinute) >= MACHINES_PER_HATCH &&
      freeDoors(state).length > DOORS_KEPT;
    if (isWorthIt) {
      addTo(this.hatched, item, perMinute);
    }
    return isWorthIt;
  }
}
