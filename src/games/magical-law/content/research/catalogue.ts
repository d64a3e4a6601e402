import { createTable } from '../../../../core/table';
import type { Verb } from '../lands';
import { GATE_NODES, PARADOX_NODES } from './beyond';
import { EMBER_NODES, MIRROR_NODES } from './fire-and-glass';
import { KINGDOM_NODES } from './kingdom';
import { BARROWS_NODES, CYCLE_NODES, FOREST_NODES } from './life-and-death';
import type { AuthoredNode, Branch, ResearchNode, Unlocks } from './node';

export const LAST_RESEARCH = 'G09';

export const STARTING_UNLOCKS: Unlocks = {
  lands: ['kingdom'],
  buildings: ['belt', 'bridge', 'extractor'],
};

const BRANCHES: [Branch, Verb | null, AuthoredNode[]][] = [
  ['kingdom', 'inscribe', KINGDOM_NODES],
  ['forest', 'grow', FOREST_NODES],
  ['barrows', 'decay', BARROWS_NODES],
  ['cycle', null, CYCLE_NODES],
  ['ember', 'transmute', EMBER_NODES],
  ['mirror', 'fold', MIRROR_NODES],
  ['gate', null, GATE_NODES],
  ['paradox', null, PARADOX_NODES],
];

/** A node and everything that it rests on. */
export function ancestry(nodes: readonly AuthoredNode[], id: string): Set<string> {
  const found = new Set([id]);
  for (const member of found) {
    nodes.find((node) => node.id === member)?.requires.forEach((each) => found.add(each));
  }
  return found;
}

const mainline = ancestry(
  BRANCHES.flatMap(([, , nodes]) => nodes),
  LAST_RESEARCH,
);

export const NODES = createTable<ResearchNode>(
  BRANCHES.flatMap(([branch, verb, nodes]) =>
    nodes.map((node) => ({ ...node, branch, verb, mainline: mainline.has(node.id) })),
  ),
);
