import { Graph, layout } from '@dagrejs/dagre';
import { NODES } from '../../content/research/catalogue';
import type { Branch, ResearchNode } from '../../content/research/node';
import type { Point } from '../../sim/map/geometry';
import { cached } from '../art/art';

const NODE_PIXELS = { width: 88, height: 84 };
/** Boughs meet a node at its medallion, which sits above its name. */
const MEDALLION_RISE_PIXELS = 17;

export interface Tree {
  width: number;
  height: number;
  nodes: (Point & { node: ResearchNode })[];
  boughs: { from: string; path: string }[];
}

export const treeOf = cached((branch: Branch): Tree => {
  const members = NODES.all.filter((node) => node.branch === branch);
  const graph = new Graph().setGraph({
    rankdir: 'LR',
    ranksep: 14,
    nodesep: 4,
    marginx: 6,
    marginy: 8,
  });
  for (const node of members) {
    graph.setNode(node.id, { ...NODE_PIXELS });
  }
  for (const node of members) {
    for (const required of node.requires.filter((id) => graph.hasNode(id))) {
      // Heavy edges are kept straight, so the mainline reads as the trunk.
      graph.setEdge(required, node.id, { weight: node.mainline ? 8 : 1 });
    }
  }
  layout(graph);
  const placeOf = (id: string): Point => ({ x: graph.node(id).x, y: graph.node(id).y });
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    nodes: members.map((node) => ({ node, ...placeOf(node.id) })),
    boughs: graph.edges().map(({ v, w }) => ({ from: v, path: bough(placeOf(v), placeOf(w)) })),
  };
});

function bough(from: Point, to: Point): string {
  const [start, end] = [from.y - MEDALLION_RISE_PIXELS, to.y - MEDALLION_RISE_PIXELS];
  const middle = (from.x + to.x) / 2;
  return `M${from.x} ${start}C${middle + 20} ${start} ${middle - 20} ${end} ${to.x} ${end}`;
}
