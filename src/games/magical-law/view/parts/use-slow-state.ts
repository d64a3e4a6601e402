import { useState } from 'react';
import { TICKS_PER_SECOND } from '../../content/tuning';
import type { ReadonlyState } from '../../sim/state';
import { useGameState } from '../game-view';

/** Like `useWorld`, for a `select` that walks the whole factory: it runs once a second, or after an edit. */
export function useSlowState<Value>(select: (state: ReadonlyState) => Value): Value {
  const [read] = useState(() => {
    let latest: { key: string; value: Value } | undefined;
    return (state: ReadonlyState): Value => {
      const key = `${state.revision} ${Math.floor(state.tick / TICKS_PER_SECOND)}`;
      latest = latest?.key === key ? latest : { key, value: select(state) };
      return latest.value;
    };
  });
  return useGameState(read);
}
