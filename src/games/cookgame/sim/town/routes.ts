import { createTable } from '../../../../core/table';
import type { Point, StreetNode } from '../../content/town/shapes';
import { STREETS } from '../../content/town/town';
import { distance } from './places';
import { isClear } from './walls';

export const NODES = createTable(STREETS.nodes);

const neighbours = new Map<string, StreetNode[]>(NODES.all.map(({ id }) => [id, []]));
for (const [first, second] of STREETS.edges) {
  neighbours.get(first)?.push(NODES.get(second));
  neighbours.get(second)?.push(NODES.get(first));
}

/** For each goal, the next node from every other. The streets never change, so these are kept. */
const nextHops = new Map<string, Map<string, StreetNode>>();

function findNextHops(goal: StreetNode): Map<string, StreetNode> {
  const next = new Map([[goal.id, goal]]);
  const metres = new Map([[goal, 0]]);
  const queue = [goal];
  for (const node of queue) {
    for (const neighbour of neighbours.get(node.id) ?? []) {
      const through = (metres.get(node) ?? 0) + distance(node, neighbour);
      if (through < (metres.get(neighbour) ?? Infinity)) {
        metres.set(neighbour, through);
        next.set(neighbour.id, node);
        queue.push(neighbour);
      }
    }
  }
  return next;
}

/** The next node on the shortest way from one node to another. */
export function nextNode(fromId: string, goalId: string): StreetNode {
  let toGoal = nextHops.get(goalId);
  if (!toGoal) {
    toGoal = findNextHops(NODES.get(goalId));
    nextHops.set(goalId, toGoal);
  }
  return toGoal.get(fromId) ?? NODES.get(goalId);
}

/** The nearest node that can be walked to in a straight line. */
export function nearestNode(point: Point): StreetNode {
  const byDistance = NODES.all.toSorted((a, b) => distance(point, a) - distance(point, b));
  return byDistance.find((node) => isClear(point, node)) ?? (byDistance[0] as StreetNode);
}

export function neighboursOf(nodeId: string): readonly StreetNode[] {
  return neighbours.get(nodeId) ?? [];
}

/** Every node on the shortest way from one to another, both included. */
export function nodesBetween(fromId: string, goalId: string): StreetNode[] {
  const route = [NODES.get(fromId)];
  while (route.at(-1)!.id !== goalId) {
    route.push(nextNode(route.at(-1)!.id, goalId));
  }
  return route;
}
