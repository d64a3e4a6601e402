import { formatCount } from '../../../core/format';
import type { GameText, Summary } from '../../../core/game-text';
import { LAST_RESEARCH, NODES } from '../content/research/catalogue';
import { SCENARIO } from '../content/tuning';
import type { Refusal } from '../sim/refusal';
import type { ReadonlyState } from '../sim/state';
import { secondsIn } from '../sim/time/ticks';
import { explain } from './refusals';

export function medalName(score: number): string | null {
  return SCENARIO.medals.findLast((medal) => score >= medal.score)?.name ?? null;
}

function headlineOf(state: ReadonlyState): string {
  const { mode, research, victoryTick } = state;
  if (mode === 'portal') {
    const { score } = state;
    const medal = medalName(score);
    return `Portal trial, ${score} points${medal ? `: ${medal}` : ''}`;
  }
  if (mode === 'sandbox') {
    return `Sandbox, ${state.buildings.size} things built`;
  }
  const proofs = `${research.done.size} of ${NODES.all.length} proofs`;
  if (victoryTick !== null) {
    const { filled } = state.contracts;
    return `Through the gate, ${filled > 0 ? formatCount(filled, 'contract') : proofs}`;
  }
  return research.goal === null || research.done.has(LAST_RESEARCH)
    ? `The walker awaits, ${proofs}`
    : `${NODES.get(research.goal).name}, ${proofs}`;
}

function summarize(state: ReadonlyState): Summary {
  return {
    headline: headlineOf(state),
    mode: state.mode,
    seconds: Math.floor(secondsIn(state.tick)),
    researched: [...state.research.done.keys()],
    buildings: state.buildings.size,
    gateSegments: state.gate.segments,
    victory: state.victoryTick !== null,
    achievements: [...state.achievements],
    ...(state.mode === 'portal' && { score: state.score }),
    ...(state.victoryTick !== null && {
      contracts: state.contracts.filled,
      sustainedPerMinute: state.contracts.bestPerMinute,
    }),
  };
}

export const text: GameText<ReadonlyState, Refusal> = { explain, summarize };
