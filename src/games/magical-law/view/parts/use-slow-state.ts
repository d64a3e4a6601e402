import { useState } from 'react';
import type { ReadonlyState } from '../../sim/state';
import { useGameState } from '../game-view';
import { perSecond } from './per-second';

/** Like `useGameState`, for a `select` that walks the whole factory. */
export function useSlowState<Value>(select: (state: ReadonlyState) => Value): Value {
  const [read] = useState(() => perSecond(select));
  return useGameState(read);
}
