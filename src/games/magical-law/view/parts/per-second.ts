import { TICKS_PER_SECOND } from '../../content/tuning';
import { alerts } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';

/** For a question that walks the whole factory: it is asked again only after an edit, a proof or a second. */
export function perSecond<Value>(
  ask: (state: ReadonlyState) => Value,
): (state: ReadonlyState) => Value {
  const latest = new WeakMap<ReadonlyState, { key: string; value: Value }>();
  return (state) => {
    const key = [
      state.revision,
      state.research.done.size,
      state.contracts.samples === null,
      Math.floor(state.tick / TICKS_PER_SECOND),
    ].join();
    if (latest.get(state)?.key !== key) {
      latest.set(state, { key, value: ask(state) });
    }
    return latest.get(state)!.value;
  };
}

/** The shields on the map and the count on the tab share one search for what has stopped. */
export const currentAlerts = perSecond(alerts);
