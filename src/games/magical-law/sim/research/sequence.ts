import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { Failure, Proof, Signal, Stage } from '../../content/research/node';
import { ticksIn } from '../time/ticks';

export type Setback = Failure | 'late';

/** A place in a proof's sequence. */
interface Position {
  stage: number;
  count: number;
  /** When the stage before this one was met. */
  sinceTick: number;
}

export interface ProofProgress extends Position {
  round: number;
  /** For how long its standing order has been met without a lapse. */
  heldSeconds: number;
  /** While stages must follow in one place, each building keeps its own position, and the best one counts. */
  trails: (Position & { cell: number })[];
  /** Why the present round had to start again. */
  setback: Setback | null;
}

export interface Observation {
  signal: Signal;
  subject: string;
  cell: number;
  tick: number;
}

export function createProgress(): ProofProgress {
  return { round: 0, heldSeconds: 0, stage: 0, count: 0, sinceTick: 0, trails: [], setback: null };
}

export function restartRound(progress: ProofProgress, setback: Setback): void {
  if (progress.stage > 0 || progress.count > 0) {
    Object.assign(progress, { stage: 0, count: 0, trails: [], setback });
  }
}

/** Negative once the stage is overdue, and null if it can wait. */
export function ticksLeft(
  proof: Proof,
  { stage, sinceTick }: Position,
  tick: number,
): number | null {
  const seconds = proof.stages[stage]?.withinSeconds;
  return seconds === undefined ? null : sinceTick + ticksIn(seconds) - tick;
}

export function hasLapsed(
  proof: Proof,
  progress: DeepReadonly<ProofProgress>,
  tick: number,
): boolean {
  const positions = progress.trails.length > 0 ? progress.trails : [progress];
  return positions.every((position) => (ticksLeft(proof, position, tick) ?? 0) < 0);
}

function matches(stage: Stage | undefined, { signal, subject }: Observation): boolean {
  return stage?.signal === signal && stage.subject === subject;
}

function count(proof: Proof, position: Position, observation: Observation): boolean {
  const stage = proof.stages[position.stage];
  if (!stage || !matches(stage, observation)) {
    return false;
  }
  if (++position.count >= stage.count) {
    Object.assign(position, { stage: position.stage + 1, count: 0, sinceTick: observation.tick });
  }
  return true;
}

/** Any building may begin the same-place stages afresh, so that a bystander can't hold a proof up. */
function followTrails(proof: Proof, progress: ProofProgress, observation: Observation): void {
  const { cell, tick } = observation;
  const opening = proof.stages.findLastIndex(
    (stage, index) => index < progress.stage && !stage.samePlace,
  );
  let trails = progress.trails.filter((trail) => (ticksLeft(proof, trail, tick) ?? 0) >= 0);
  const own = trails.find((trail) => trail.cell === cell);
  if (
    !(own && count(proof, own, observation)) &&
    !own?.count &&
    matches(proof.stages[opening], observation)
  ) {
    trails = [
      ...trails.filter((trail) => trail !== own),
      { cell, stage: opening + 1, count: 0, sinceTick: tick },
    ];
  }
  const [best] = trails.toSorted(
    (first, second) => second.stage - first.stage || second.count - first.count,
  );
  if (best) {
    Object.assign(progress, {
      stage: best.stage,
      count: best.count,
      sinceTick: best.sinceTick,
      trails,
    });
  }
}

/** Shows the sequence one thing that happened, and tells whether that met a stage. */
export function advance(proof: Proof, progress: ProofProgress, observation: Observation): boolean {
  if (hasLapsed(proof, progress, observation.tick)) {
    restartRound(progress, 'late');
  }
  const before = progress.stage;
  if (proof.stages[before]!.samePlace) {
    followTrails(proof, progress, observation);
  } else {
    count(proof, progress, observation);
  }
  if (progress.stage <= before) {
    return false;
  }
  if (!proof.stages[progress.stage]?.samePlace) {
    progress.trails = [];
  } else if (progress.trails.length === 0) {
    progress.trails = [
      { cell: observation.cell, stage: progress.stage, count: 0, sinceTick: observation.tick },
    ];
  }
  if (progress.stage === proof.stages.length) {
    Object.assign(progress, { round: progress.round + 1, stage: 0, setback: null });
  }
  return true;
}
