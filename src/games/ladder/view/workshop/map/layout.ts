import { Graph, layout } from '@dagrejs/dagre';
import type { Card } from '../../../pack/rulebook';
import type { Link, Plot } from './plots';

export const CARD_SIZE = { width: 98, height: 56 };
const MARGIN = 10;
const LABEL_HEIGHT = 16;
const LABEL_WIDTH_PER_LETTER = 6.5;

interface Point {
  x: number;
  y: number;
}

export interface PlotLayout {
  width: number;
  height: number;
  /** By their centres. */
  cards: (Point & { card: Card })[];
  links: { link: Link; points: Point[]; label: Point }[];
}

export function layOut({ cards, links }: Plot): PlotLayout {
  const graph = new Graph().setGraph({
    rankdir: 'LR',
    ranksep: 22,
    nodesep: 14,
    marginx: 6,
    marginy: MARGIN,
  });
  cards.forEach(({ id }) => graph.setNode(id, { ...CARD_SIZE }));
  for (const { from, to, label } of links) {
    const width = label.length * LABEL_WIDTH_PER_LETTER;
    graph.setEdge(from.id, to.id, { width, height: LABEL_HEIGHT, labelpos: 'c' });
  }
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  // dagre's own bounds leave out the arrows that it sends round the cards.
  const bends = graph.edges().flatMap((edge) => graph.edge(edge).points ?? []) as Point[];
  const top = Math.min(0, ...bends.map(({ y }) => y - MARGIN));
  const bottom = Math.max(height, ...bends.map(({ y }) => y + MARGIN));
  const place = ({ x = 0, y = 0 }: Partial<Point>): Point => ({ x, y: y - top });
  return {
    width,
    height: bottom - top,
    cards: cards.map((card) => ({ card, ...place(graph.node(card.id)) })),
    links: links.map((link) => {
      const edge = graph.edge(link.from.id, link.to.id);
      return { link, points: (edge.points ?? []).map(place), label: place(edge) };
    }),
  };
}
