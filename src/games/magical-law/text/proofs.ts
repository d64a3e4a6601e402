import { NODES } from '../content/research/catalogue';
import { type ProofView, proofView } from '../sim/inspection/proofs';
import type { Stop } from '../sim/inspection/stops';
import { type WarpPhase, warpView } from '../sim/inspection/warp';
import type { Point } from '../sim/map/geometry';
import type { Setback } from '../sim/research/sequence';
import type { ReadonlyState } from '../sim/state';
import { missingText, stageText, timingAdvice } from './stages';
import { causeText } from './status';

const SETBACKS: Record<Setback, string> = {
  late: 'a stage was not met in time',
  mixed: 'two frequencies were mixed',
  overgrown: 'a machine was overgrown',
  rotted: 'something rotted',
  missed: 'a soul had gone before it reached its lantern',
  crumbled: 'something crumbled to dust',
  overheated: 'a machine overheated',
  set: 'a duct set to slag',
  shattered: 'an echo shattered',
  'out-of-step': 'an anchor was dark on the beat',
};

export interface StopNotice {
  stopReason: string | null;
  /** The building that the reason speaks of, if it speaks of one. */
  stoppedAt: Point | null;
}

function stopText(state: ReadonlyState, stop: Stop): string {
  switch (stop.code) {
    case 'building':
      return causeText(state, stop.cause);
    case 'missing':
      return missingText(state, stop.stage);
    case 'mistimed':
      return timingAdvice(state, stop.stage);
    case 'setback': {
      const { setback, rate, pace } = stop;
      if (setback !== 'late' || !rate) {
        return `This round began again: ${SETBACKS[setback]}.`;
      }
      const measure = pace === null ? '' : ` The pace now is about ${pace}.`;
      return `This round began again: it was too slow for ${rate.count} in ${rate.withinSeconds} seconds.${measure}`;
    }
  }
}

function noticeOf(state: ReadonlyState, stop: Stop | null): StopNotice {
  return {
    stopReason: stop && stopText(state, stop),
    stoppedAt: stop?.code === 'building' ? { x: stop.cause.at.x, y: stop.cause.at.y } : null,
  };
}

export interface ProofDescription extends Omit<ProofView, 'stop'>, StopNotice {
  stages: (ProofView['stages'][number] & { text: string })[];
}

export function describeProof(state: ReadonlyState, id: string): ProofDescription {
  const { stop, ...view } = proofView(state, id);
  const { stages } = NODES.get(id).proof;
  return {
    ...view,
    ...noticeOf(state, stop),
    stages: view.stages.map((each, index) => ({
      ...each,
      text: stageText(stages[index]!, stages[index + 1]),
    })),
  };
}

export function describeWarp(state: ReadonlyState): StopNotice & { phase: WarpPhase } {
  const { phase, stop } = warpView(state);
  return { phase, ...noticeOf(state, stop) };
}
