import type { Script } from '../../../../core/bots';
import { EXTRACTION_SECONDS, RECIPES } from '../../content/recipes';
import { NODES } from '../../content/research/catalogue';
import type { ResearchNode } from '../../content/research/node';
import { SOIL } from '../../content/tuning';
import { madeLastMinute, shortfallsOf } from '../../sim/research/orders';
import { orderOf } from '../../sim/research/unlocks';
import { ticksIn } from '../../sim/time/ticks';
import { GoalPlanner } from './goal-planner';
import { isKnown, landOfRecipe, ripeningOf } from './origins';

/** A new line is given this long to fill its belts and show in the rate. */
const SETTLING_TICKS = ticksIn(200);
const MOST_EXTRA_LINES = 4;
const RESTED_SHARE = SOIL.restPerSecond / SOIL.drawPerWorkSecond;

/** What one line gives in a minute, where each ingredient has one machine of its own. */
function rateOfLine(item: string): number {
  const recipe = RECIPES.find(item === 'echo' ? 'mirror-plate' : item);
  const ripening = ripeningOf(item);
  if (!recipe) {
    return ripening ? rateOfLine(ripening.from) : 60 / EXTRACTION_SECONDS[item]!;
  }
  const own = (60 / recipe.seconds) * (landOfRecipe(recipe) === 'forest' ? RESTED_SHARE : 1);
  const fed = Object.entries(recipe.inputs).map(([id, count]) => rateOfLine(id) / count);
  return Math.min(own, ...fed) * (recipe.outputs[item] ?? 1);
}

interface Scaling {
  item: string;
  wanted: number;
  lines: number;
  /** How many of those were added because the rate fell short. */
  extra: number;
}

/** Builds the lines that open standing orders need, and adds one wherever the rate still falls short. */
export class OrderKeeper {
  private readonly planner: GoalPlanner;
  private readonly proofs: readonly ResearchNode[];
  private readonly built = new Map<string, Scaling & { tick: number }>();

  /** `proofs` are those that it has built the sequences for, and may grow. */
  constructor(planner: GoalPlanner, proofs: readonly ResearchNode[]) {
    this.planner = planner;
    this.proofs = proofs;
  }

  /** The lines that some item should have, and has not. */
  nextGoal(): Scaling | undefined {
    const { state } = this.planner;
    for (const node of this.proofs) {
      const order = orderOf(state, node);
      const held = state.research.open.get(node.id)?.progress.heldSeconds ?? Infinity;
      for (const item of order && held < order.seconds ? shortfallsOf(state, order) : []) {
        const { lines = 0, extra = 0, tick = 0 } = this.built.get(item) ?? {};
        const wanted = order!.perMinute[item]!;
        if (wanted > (this.built.get(item)?.wanted ?? 0)) {
          const lacking = Math.ceil((wanted - madeLastMinute(state, item)) / rateOfLine(item));
          const needed = Math.min(
            Math.ceil(wanted / rateOfLine(item)),
            this.planner.linesFor(item) + lacking,
          );
          return { item, wanted, lines: needed, extra: 0 };
        }
        if (extra < MOST_EXTRA_LINES && state.tick > tick + SETTLING_TICKS) {
          return {
            item,
            wanted,
            lines: Math.max(lines, this.planner.linesFor(item)) + 1,
            extra: extra + 1,
          };
        }
      }
    }
    return undefined;
  }

  /** One more line for an order that is still to come, if its goods can be made already. */
  private goalAhead(coming: readonly ResearchNode[]): Scaling | undefined {
    const { state } = this.planner;
    for (const node of coming) {
      for (const [item, wanted] of Object.entries(orderOf(state, node)?.perMinute ?? {})) {
        const lines = this.planner.linesFor(item);
        const isShort = Math.max(lines * rateOfLine(item), madeLastMinute(state, item)) < wanted;
        if (isShort && RECIPES.find(item) && isKnown(state, item)) {
          return { item, wanted: this.built.get(item)?.wanted ?? 0, lines: lines + 1, extra: 0 };
        }
      }
    }
    return undefined;
  }

  /** Tells whether there was anything to build. With time on its hands, it is given the proofs to come. */
  *tend(coming?: readonly ResearchNode[]): Script<boolean> {
    const goal = coming ? this.goalAhead(coming) : this.nextGoal();
    if (goal) {
      const { item, lines } = goal;
      const orders = NODES.all.filter(
        ({ mainline, proof }) => proof.order?.perMinute[item] && mainline,
      );
      const { done } = this.planner.state.research;
      // They are turned to other uses only once no order will want them again.
      const isOver = (): boolean =>
        orders.every(({ id }) => done.has(id)) &&
        !this.proofs.some(({ id, proof }) => !done.has(id) && proof.order?.perMinute[item]);
      yield* this.planner.require({ item, lines }, isOver);
      this.built.set(goal.item, { ...goal, tick: this.planner.state.tick });
    }
    return goal !== undefined;
  }
}
