import { useState, useSyncExternalStore } from 'react';
import type { Session } from './session';
import { snapshot } from './snapshot';

/**
 * What a panel shows of the state. `select` runs on each refresh, must return plain data (no new
 * functions), and the panel renders again only when that data differs.
 */
export function useProjection<State, Value>(
  session: { readonly state: State } & Pick<Session<never, never, never>, 'onRefresh'>,
  select: (state: State) => Value,
): Value {
  const [remember] = useState(createMemory<Value>);
  return useSyncExternalStore(session.onRefresh, () => remember(select(session.state)));
}

function createMemory<Value>(): (live: Value) => Value {
  let previous: Value | undefined;
  return (live) => (previous = snapshot(live, previous));
}
