import { ITEMS } from '../../content/items';
import { RECIPES } from '../../content/recipes';
import type { Proof, ResearchNode, Stage } from '../../content/research/node';
import { statusOf } from '../machines/behaviours';
import type { Point } from '../map/geometry';
import type { ProofProgress, Setback } from '../research/sequence';
import type { State } from '../state';
import { secondsIn, ticksIn } from '../time/ticks';
import { type Cause, causeOfAll, Inquiry } from './causes';
import { timingAdvice, WORDINGS } from './stages';
import { isSupplied, supplyOf } from './supply';

export interface Stop {
  stopReason: string | null;
  /** The building that the reason speaks of, if it speaks of one. */
  stoppedAt: Point | null;
}

export const RUNNING: Stop = { stopReason: null, stoppedAt: null };

/** A stage that may only be pausing is called stuck after this long. */
const PATIENCE_TICKS = ticksIn(50);

/** A rate is not guessed at from less than this. */
const LEAST_PACED_SECONDS = 5;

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

function told(stopReason: string | null): Stop {
  return { stopReason, stoppedAt: null };
}

export function stopFrom({ reason, at }: Cause): Stop {
  return { stopReason: reason, stoppedAt: { x: at.x, y: at.y } };
}

/** The newest building is looked at first, as the one that the player most likely meant for it. */
function causeOfStage(state: State, { signal, subject }: Stage): Cause | 'nowhere' | null {
  const { couldShow, isBrought } = WORDINGS[signal];
  const inquiry = new Inquiry(state);
  const sites = [...state.works].filter((each) => couldShow(each, subject, state)).reverse();
  if (!isBrought) {
    return sites.length > 0 ? causeOfAll(sites, (site) => inquiry.whyIdle(site)) : 'nowhere';
  }
  const supplied = sites
    .map((site) => ({ site, supply: supplyOf(state, site, subject) }))
    .filter(({ supply }) => isSupplied(supply));
  return supplied.length > 0
    ? causeOfAll(supplied, ({ site, supply }) => inquiry.whyUnsupplied(site, subject, supply))
    : 'nowhere';
}

/** A machine of the right kind with no recipe yet is most likely meant for this one. */
function undecidedMaker(state: State, { signal, subject }: Stage): Stop | null {
  if (signal !== 'made' || !RECIPES.has(subject)) {
    return null;
  }
  const { building, inputs, name } = RECIPES.get(subject);
  const machine = [...state.works].findLast(
    ({ type, recipe }) => type.id === building && type.settings.includes('recipe') && !recipe,
  );
  if (!machine) {
    return null;
  }
  const wanted = Object.keys(inputs).map((id) => ITEMS.get(id).name.toLowerCase());
  const { code, reason } = statusOf(state, machine);
  const want = `It needs ${wanted.join(' and ')} to make ${name.toLowerCase()}.`;
  return {
    stopReason: `${machine.type.name}: ${code === 'set' ? reason : want}`,
    stoppedAt: { x: machine.x, y: machine.y },
  };
}

function stopOfStage(state: State, stage: Stage, isOverdue: boolean): Stop | null {
  const cause = causeOfStage(state, stage);
  if (cause === 'nowhere') {
    return (
      undecidedMaker(state, stage) ?? told(WORDINGS[stage.signal].missing(stage.subject, state))
    );
  }
  return cause && (isOverdue || !cause.passing) ? stopFrom(cause) : null;
}

/** Any kiln works under the sun, so a tuning is judged at the building that must go on from it. */
function telling({ stages }: Proof, index: number): Stage {
  return stages.find(
    ({ signal }, later) => later >= index && (signal !== 'tuned' || !stages[later + 1]?.samePlace),
  )!;
}

function setbackText({ stages }: Proof, setback: Setback): string {
  const rate = stages.find(({ count, withinSeconds }) => count > 1 && withinSeconds);
  const why =
    setback === 'late' && rate
      ? `it was too slow for ${rate.count} in ${rate.withinSeconds} seconds`
      : SETBACKS[setback];
  return `This round began again: ${why}.`;
}

/** What the present try at a rate will come to, if it is one and has run long enough to tell. */
function paceOf(
  state: State,
  { count, withinSeconds }: Stage,
  progress: ProofProgress,
): number | null {
  const seconds = secondsIn(state.tick - progress.sinceTick);
  return count > 1 && withinSeconds && seconds >= LEAST_PACED_SECONDS
    ? Math.round((progress.count * withinSeconds) / seconds)
    : null;
}

export function stopOf(
  state: State,
  { proof, requires }: ResearchNode,
  progress: ProofProgress,
): Stop {
  const stage = proof.stages[progress.stage]!;
  const openedTicks = requires.map((id) => state.research.done.get(id) ?? 0);
  const waitedTicks = state.tick - Math.max(progress.sinceTick, ...openedTicks);
  const isOverdue = progress.count === 0 && waitedTicks > PATIENCE_TICKS;
  // A round that lapses is back at its first stage, though a later one is at fault.
  for (const suspect of progress.setback === 'late' ? proof.stages.keys() : [progress.stage]) {
    const stop = stopOfStage(state, telling(proof, suspect), isOverdue);
    if (stop) {
      return stop;
    }
  }
  // A thing that would change at a machine's door can't, while no machine is set to wait for it.
  const next = proof.stages[progress.stage + 1];
  if (stage.signal === 'became' && next?.samePlace && causeOfStage(state, next) === 'nowhere') {
    return stopOfStage(state, next, isOverdue)!;
  }
  const pace = paceOf(state, stage, progress);
  // A setback is old news once the new round is half way home, and quick enough.
  const hasRecovered = pace !== null && pace >= stage.count && 2 * progress.count > stage.count;
  if (progress.setback && !hasRecovered) {
    const measure =
      progress.setback === 'late' && pace !== null ? ` The pace now is about ${pace}.` : '';
    return told(setbackText(proof, progress.setback) + measure);
  }
  return isOverdue ? told(timingAdvice(state, stage)) : RUNNING;
}
