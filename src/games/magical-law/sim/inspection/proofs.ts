import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { Proof } from '../../content/research/node';
import { statusOf } from '../machines/behaviours';
import { madeLastMinute } from '../research/orders';
import { isSeen } from '../research/proofs';
import { createProgress, hasLapsed, type ProofProgress, ticksLeft } from '../research/sequence';
import { demanded, nodeIn, orderOf } from '../research/unlocks';
import type { ReadonlyState } from '../state';
import { secondsIn } from '../time/ticks';
import { COULD_SHOW } from './sites';
import { type Stop, stopOf, stopOfOrder } from './stops';

export interface ProofView {
  stop: Stop | null;
  /** Rounds finished, of those wanted. */
  round: number;
  rounds: number;
  stage: number;
  stages: { progress: number; target: number }[];
  /** Of the whole proof, from 0 to 1. */
  share: number;
  secondsLeft: number | null;
  order: {
    goods: { item: string; rate: number; wanted: number }[];
    heldSeconds: number;
    seconds: number;
  } | null;
}

/** A lapse is booked only at the next observation, but a player should see it at once. */
function presentProgress(
  state: ReadonlyState,
  id: string,
  proof: Proof,
): DeepReadonly<ProofProgress> {
  const progress = state.research.open.get(id)?.progress ?? createProgress();
  return hasLapsed(proof, progress, state.tick)
    ? { ...progress, stage: 0, count: 0, setback: 'late' }
    : progress;
}

/** Any kiln works under the sun, but that is no progress until something could go on from it. */
function withoutBystanders(
  state: ReadonlyState,
  { stages }: Proof,
  progress: DeepReadonly<ProofProgress>,
): DeepReadonly<ProofProgress> {
  if (!stages[progress.stage]?.samePlace) {
    return progress;
  }
  const opening = stages.findLastIndex(
    (stage, index) => index < progress.stage && !stage.samePlace,
  );
  const { signal, subject } = stages.find(
    (_stage, index) => index >= progress.stage && !stages[index + 1]?.samePlace,
  )!;
  const couldFinish = [...state.works].some(
    (each) => COULD_SHOW[signal](each, subject, state) && statusOf(state, each).kind !== 'stopped',
  );
  return couldFinish ? progress : { ...progress, stage: opening, count: 0 };
}

export function proofView(state: ReadonlyState, id: string): ProofView {
  const node = nodeIn(state.mode, id);
  const { proof } = node;
  const rounds = demanded(state, proof.rounds);
  const done = state.research.done.has(id);
  const open = state.research.open.get(id);
  const seen = done || (open !== undefined && isSeen(state, open));
  const order = orderOf(state, node);
  const watched = presentProgress(state, id, proof);
  const progress = withoutBystanders(state, proof, watched);
  const stages = proof.stages.map((stage, index) => {
    const met = seen || index < progress.stage;
    const partial = index === progress.stage ? progress.count : 0;
    return {
      progress: met ? stage.count : partial,
      target: stage.count,
    };
  });
  const sum = (key: 'progress' | 'target'): number =>
    stages.reduce((total, stage) => total + stage[key], 0);
  const left = ticksLeft(proof, progress, state.tick);
  const heldSeconds = done ? (order?.seconds ?? 0) : progress.heldSeconds;
  const seenShare = seen ? 1 : (progress.round + sum('progress') / sum('target')) / rounds;
  const isHeld = !order || heldSeconds >= order.seconds;
  return {
    round: done ? rounds : progress.round,
    rounds,
    stage: seen ? stages.length : progress.stage,
    stages,
    share: order ? (seenShare + heldSeconds / order.seconds) / 2 : seenShare,
    secondsLeft: left === null ? null : secondsIn(left),
    order: order
      ? {
          goods: Object.entries(order.perMinute).map(([item, wanted]) => ({
            item,
            rate: madeLastMinute(state, item),
            wanted,
          })),
          heldSeconds,
          seconds: order.seconds,
        }
      : null,
    stop:
      (open && !seen && stopOf(state, node, watched)) ||
      (open && !isHeld && stopOfOrder(state, order)) ||
      null,
  };
}
