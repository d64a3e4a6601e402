import { PERKS } from '../../content/perks';
import { NODES, STARTING_UNLOCKS } from '../../content/research/catalogue';
import type { Order, ResearchNode, Unlocks } from '../../content/research/node';
import { SCENARIO, SHORT_CAMPAIGN } from '../../content/tuning';
import type { Mode } from '../commands';
import type { OpenProof, ReadonlyState, Research } from '../state';
import { createProgress } from './sequence';

export type UnlockKind = keyof Unlocks;
export const UNLOCK_KINDS: readonly UnlockKind[] = [
  'lands',
  'buildings',
  'recipes',
  'frequencies',
  'perks',
];

const GIVEN: Record<Mode, Unlocks> = {
  campaign: {},
  short: {},
  portal: { buildings: SCENARIO.buildings, recipes: SCENARIO.recipes },
  sandbox: { buildings: ['source', 'sink'] },
};

/** A proof with the stages that this mode asks for. */
export function nodeIn(mode: Mode, id: string): ResearchNode {
  const node = NODES.get(id);
  const stages = node.proof.stages.filter(({ wholeOnly }) => !wholeOnly || mode !== 'short');
  return { ...node, proof: { ...node.proof, stages } };
}

export function createResearch(
  mode: Mode,
  done: Map<string, number>,
  opened: readonly string[] = [],
): Research {
  const research: Research = {
    done,
    open: new Map(opened.map((id) => [id, { node: nodeIn(mode, id), progress: createProgress() }])),
    goal: null,
    watching: new Map(),
    unlocked: {
      lands: new Set(),
      buildings: new Set(),
      recipes: new Set(),
      frequencies: new Set(),
      perks: new Set(),
    },
    factors: new Map(),
  };
  settleResearch(research, mode);
  return research;
}

/** Works out all that follows from the finished proofs. */
export function settleResearch(research: Research, mode: Mode): void {
  const finished = NODES.all.filter(({ id }) => research.done.has(id));
  const grants = [STARTING_UNLOCKS, GIVEN[mode], ...finished.map(({ unlocks }) => unlocks)];
  for (const kind of UNLOCK_KINDS) {
    research.unlocked[kind] = new Set(grants.flatMap((unlocks) => unlocks[kind] ?? []));
  }
  research.factors = new Map();
  for (const id of research.unlocked.perks) {
    const { affects, factor } = PERKS.get(id);
    research.factors.set(affects, (research.factors.get(affects) ?? 1) * factor);
  }
  if (mode !== 'portal') {
    openProofs(research, mode);
  }
}

/** A proof that is open stays so, even in a save from before it required more. */
function openProofs(research: Research, mode: Mode): void {
  const { done } = research;
  const watches = NODES.all
    .filter(
      ({ id, requires }) =>
        !done.has(id) && (research.open.has(id) || requires.every((each) => done.has(each))),
    )
    .map(
      ({ id }) => research.open.get(id) ?? { node: nodeIn(mode, id), progress: createProgress() },
    );
  research.open = new Map(watches.map((watch) => [watch.node.id, watch]));
  research.watching = new Map();
  for (const watch of watches) {
    for (const { signal, subject } of watch.node.proof.stages) {
      const subjects = research.watching.get(signal) ?? new Map<string, Set<OpenProof>>();
      subjects.set(subject, (subjects.get(subject) ?? new Set<OpenProof>()).add(watch));
      research.watching.set(signal, subjects);
    }
  }
  if (research.goal === null || done.has(research.goal)) {
    research.goal =
      nextGoal(
        watches.map(({ node }) => node),
        research.goal,
      )?.id ?? null;
  }
}

/** The mainline first, and on along the same branch where it can. */
function nextGoal(open: ResearchNode[], last: string | null): ResearchNode | undefined {
  const mainline = open.filter((node) => node.mainline);
  const branch = last === null ? null : NODES.get(last).branch;
  const choices = mainline.length > 0 ? mainline : open;
  return choices.find((node) => node.branch === branch) ?? choices[0];
}

export function isUnlocked(state: ReadonlyState, kind: UnlockKind, id: string): boolean {
  return state.research.unlocked[kind].has(id);
}

/** The product of every perk, study and contract that bends this rule, or speeds this building or land. */
export function factorFor(state: ReadonlyState, rule: string): number {
  return (state.research.factors.get(rule) ?? 1) * (state.contracts.factors.get(rule) ?? 1);
}

/** A demand as this mode makes it: the short campaign asks for less. */
export function demanded(state: ReadonlyState, count: number): number {
  return state.mode === 'short' ? Math.ceil(count * SHORT_CAMPAIGN.share) : count;
}

/** Whether this mode grants a proof as soon as it opens. */
export function isWaived(state: ReadonlyState, id: string): boolean {
  return (
    state.mode === 'short' &&
    NODES.get(id).branch !== 'paradox' &&
    !SHORT_CAMPAIGN.proofs.includes(id)
  );
}

export function nodeStatus(state: ReadonlyState, id: string): 'locked' | 'open' | 'done' {
  if (state.research.done.has(id)) {
    return 'done';
  }
  return state.research.open.has(id) ? 'open' : 'locked';
}

/** The short campaign has no standing orders. */
export function orderOf({ mode }: ReadonlyState, { proof }: ResearchNode): Order | undefined {
  return mode === 'short' ? undefined : proof.order;
}
