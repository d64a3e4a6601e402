import type { Unsubscribe } from './session';

/** A list of listeners. Both members can be passed around unbound. */
export class Signal<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  readonly subscribe = (listener: (value: Value) => void): Unsubscribe => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  readonly emit = (value: Value): void => {
    for (const listener of this.listeners) {
      listener(value);
    }
  };
}
