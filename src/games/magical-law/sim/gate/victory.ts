import { ACHIEVEMENTS, type RunRecord } from '../../content/achievements';
import { wakeAllWorks } from '../research/proofs';
import type { ReadonlyState, State } from '../state';
import { secondsIn } from '../time/ticks';

const SECONDS_PER_HOUR = 3600;

function recordOf(state: ReadonlyState): RunRecord {
  const { done } = state.research;
  return {
    isWhole: state.mode === 'campaign',
    hours: secondsIn(state.tick) / SECONDS_PER_HOUR,
    researched: done.size,
    buildings: state.buildings.size,
    failures: Object.values(state.failures).reduce((sum, count) => sum + count, 0),
    undos: state.history.undos,
    firstLand: (done.get('F10') ?? 0) < (done.get('U10') ?? 0) ? 'forest' : 'barrows',
  };
}

export function win(state: State): void {
  state.victoryTick = state.tick;
  const firstParadox = [...state.research.open.values()].find(
    ({ node }) => node.branch === 'paradox',
  );
  state.research.goal = firstParadox?.node.id ?? state.research.goal;
  wakeAllWorks(state);
  state.emit({ type: 'victory' });
  const record = recordOf(state);
  for (const { id, earned } of state.mode === 'sandbox' ? [] : ACHIEVEMENTS.all) {
    if (earned(record)) {
      state.achievements.push(id);
      state.emit({ type: 'achievement', id });
    }
  }
}
