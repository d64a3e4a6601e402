import { useEffect, useEffectEvent } from 'react';
import { useLanguage } from '../language/language';
import { useBindingsRevision } from './bindings';
import type { Controls, Handlers } from './controls';
import { useDevice, type Device } from './device';

/** Switches a context on while the component is shown. The handlers may change on every render. */
export function useActions<ContextId extends string, Id extends string>(
  controls: Controls<ContextId, Id>,
  context: NoInfer<ContextId>,
  handlers: Handlers<NoInfer<Id>> = {},
  enabled = true,
): void {
  const handle = useEffectEvent((id: Id, down: boolean) => handlers[id]?.(down));
  const handled = Object.keys(handlers)
    .filter((id) => handlers[id as Id])
    .join();
  useEffect(() => {
    if (!enabled) {
      return undefined;
    }
    const ids = handled.split(',') as Id[];
    const relays = ids.map((id) => [id, (down: boolean) => handle(id, down)]);
    return controls.listen(context, Object.fromEntries(relays));
  }, [controls, context, handled, enabled]);
}

/** Renders again whenever `hint` or `fill` would give other words. Gives the device last used. */
export function useHints(): Device {
  useBindingsRevision();
  useLanguage();
  return useDevice();
}
