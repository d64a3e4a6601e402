import type { Script } from '../../../../core/bots';
import { ITEMS } from '../../content/items';
import { NODES } from '../../content/research/catalogue';
import type { Order, ResearchNode } from '../../content/research/node';
import { ORDER_GLANCE_SECONDS } from '../../content/tuning';
import { madeLastMinute, overdraftOf, shortfallsOf } from '../../sim/research/orders';
import { orderOf } from '../../sim/research/unlocks';
import type { State } from '../../sim/state';
import { ticksIn } from '../../sim/time/ticks';
import type { GoalPlanner } from './goal-planner';
import { isKnown } from './origins';

/** A new line is given this long to fill its belts and show in the rate. */
const SETTLING_TICKS = ticksIn(200);
const MOST_EXTRA_LINES = 5;
/** A line that gave just what is ordered would lapse whenever a batch fell on the wrong side of a minute. */
const MARGIN = 1.05;

interface Scaling {
  item: string;
  /** The largest order for it that has been seen to. */
  ordered: number;
  /** What its own lines should give. */
  perMinute: number;
  /** How many lines were added because the rate still fell short. */
  extra: number;
}

/** Nothing has come through yet, or more did in the last half minute than in the one before. */
function isStillFilling({ charts }: State, item: string): boolean {
  const madeBy = (secondsAgo: number): number =>
    charts[0]!.at(-1 - secondsAgo / ORDER_GLANCE_SECONDS)?.made[ITEMS.get(item).index] ?? 0;
  const [earlier, later] = [madeBy(30) - madeBy(60), madeBy(0) - madeBy(30)];
  return later === 0 || later > MARGIN * earlier + 1;
}

/** Each good that holds an order up, with the rate that it should have. */
function lacksOf(state: State, order: Order): [string, number][] {
  const short = shortfallsOf(state, order);
  const overdraft = short.length === 0 && overdraftOf(state, order);
  // What is only on belts soon runs out, and the rate then shows whether more is needed.
  return overdraft && overdraft.hoard
    ? [[overdraft.item, overdraft.used]]
    : short.map((item) => [item, order.perMinute[item]!]);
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

  /** What is made for other lines counts toward an order too, so only the rest is built. */
  private toppedUp(item: string, ordered: number): number {
    return this.planner.rateOf(item) + MARGIN * ordered - madeLastMinute(this.planner.state, item);
  }

  private scalingFor(item: string, ordered: number): Scaling | undefined {
    const last = this.built.get(item);
    const perMinute = this.toppedUp(item, ordered);
    if (!last || ordered > last.ordered) {
      return { item, ordered, perMinute: Math.min(MARGIN * ordered, perMinute), extra: 0 };
    }
    const { state } = this.planner;
    const waited = state.tick - last.tick;
    const hasSettled = waited > SETTLING_TICKS * (isStillFilling(state, item) ? 2 : 1);
    return hasSettled && last.extra < MOST_EXTRA_LINES
      ? { ...last, perMinute, extra: last.extra + 1 }
      : undefined;
  }

  /** The rate that some item's lines should have, and have not. */
  nextGoal(): Scaling | undefined {
    const { state } = this.planner;
    for (const node of this.proofs) {
      const order = orderOf(state, node);
      const held = state.research.open.get(node.id)?.progress.heldSeconds ?? Infinity;
      for (const [item, wanted] of order && held < order.seconds ? lacksOf(state, order) : []) {
        const scaling = this.scalingFor(item, wanted);
        if (scaling) {
          return scaling;
        }
      }
    }
    return undefined;
  }

  /** The same for an order that is still to come, if its goods can be made already. */
  private goalAhead(coming: readonly ResearchNode[]): Scaling | undefined {
    const { state } = this.planner;
    return coming
      .flatMap((node) => Object.entries(orderOf(state, node)?.perMinute ?? {}))
      .filter(([item, ordered]) => ordered > (this.built.get(item)?.ordered ?? 0))
      .filter(([item, ordered]) => madeLastMinute(state, item) < ordered && isKnown(state, item))
      .map(([item, ordered]) => this.scalingFor(item, ordered))[0];
  }

  /** Lines are turned to other uses only once no order will want them again. */
  private isOver(item: string): boolean {
    const { done } = this.planner.state.research;
    return !NODES.all.some(
      (node) =>
        node.proof.order?.perMinute[item] &&
        !done.has(node.id) &&
        (node.mainline || this.proofs.includes(node)),
    );
  }

  *tendAll(): Script {
    while (this.nextGoal()) {
      yield* this.tend();
    }
  }

  /** Tells whether there was anything to build. With time on its hands, it is given the proofs to come. */
  *tend(coming?: readonly ResearchNode[]): Script<boolean> {
    const goal = coming ? this.goalAhead(coming) : this.nextGoal();
    if (goal) {
      const { item, perMinute } = goal;
      const isOver = (): boolean => this.isOver(item);
      // An extra line is only a guess, so the campaign goes on if there is no room for it.
      yield* this.planner[goal.extra > 0 ? 'achieve' : 'require']({ item, perMinute }, isOver);
      this.built.set(item, { ...goal, tick: this.planner.state.tick });
    }
    return goal !== undefined;
  }
}
