import type { DeepReadonly } from '../../../../core/deep-readonly';
import { isStocked, type Item } from '../../content/items';
import type { Failure, Signal } from '../../content/research/node';
import type { Building, OpenProof, ReadonlyState, State } from '../state';
import { wake } from '../time/schedule';
import { advance, restartRound } from './sequence';
import { demanded, isWaived, orderOf, settleResearch } from './unlocks';

/** Shows every open proof something that has just happened at a building. */
export function observe(state: State, signal: Signal, subject: string, at: Building): void {
  const watches = state.research.watching.get(signal)?.get(subject);
  if (!watches) {
    return;
  }
  const observation = { signal, subject, cell: at.cell, tick: state.tick };
  for (const watch of watches) {
    if (!isSeen(state, watch) && advance(watch.node.proof, watch.progress, observation)) {
      passStage(state, watch);
    }
  }
}

export function isSeen(state: ReadonlyState, { node, progress }: DeepReadonly<OpenProof>): boolean {
  return progress.round >= demanded(state, node.proof.rounds);
}

function passStage(state: State, proof: OpenProof): void {
  const { node, progress } = proof;
  if (!finishIfProved(state, proof)) {
    state.emit({ type: 'proofStage', node: node.id, stage: progress.stage, round: progress.round });
  }
}

export function finishIfProved(state: State, proof: OpenProof): boolean {
  const isProved =
    isSeen(state, proof) &&
    proof.progress.heldSeconds >= (orderOf(state, proof.node)?.seconds ?? 0);
  if (isProved) {
    finishProof(state, proof.node.id);
    wakeAllWorks(state);
  }
  return isProved;
}

function finishProof(state: State, id: string): void {
  state.research.done.set(id, state.tick);
  settleResearch(state.research, state.mode);
  state.emit({ type: 'researched', node: id, granted: isWaived(state, id) });
  const waived = [...state.research.open.keys()].find((each) => isWaived(state, each));
  if (waived) {
    finishProof(state, waived);
  }
}

/** For the rare moments at which the rules themselves change. */
export function wakeAllWorks(state: State): void {
  for (const building of state.works) {
    wake(state.schedule, building);
  }
}

/** Records that a law has tripped the factory up, which sets back the proofs that forbid it. */
export function fail(state: State, kind: Failure, at: Building): void {
  state.failures[kind] = (state.failures[kind] ?? 0) + 1;
  for (const { node, progress } of state.research.open.values()) {
    if (node.proof.brokenBy === kind) {
      restartRound(progress, kind);
    }
  }
  state.emit({ type: 'failure', kind, x: at.x, y: at.y });
}

/** As `observe`, for something that happened to an item. Goods out of a hatch prove nothing. */
export function observeItem(
  state: State,
  signal: Signal,
  item: Item,
  at: Building,
  subject = item.id,
): void {
  if (!isStocked(item)) {
    observe(state, signal, subject, at);
  }
}
