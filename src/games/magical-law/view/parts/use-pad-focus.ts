import { useEffect, useRef, type RefObject } from 'react';
import { currentDevice } from '../../../../shell/input/device';
import { focusPanels, leavePanels } from '../../../../shell/input/focus';

/** Gives a gamepad to a panel as it opens over the map, and back to the map when it closes. */
export function usePadFocus(): RefObject<HTMLElement | null> {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (currentDevice() === 'gamepad' && panel.current) {
      // A new filter or hatch asks for its item, so A answers, where it would otherwise close the question.
      focusPanels(panel.current.querySelector<HTMLElement>('[data-asking]') ?? panel.current);
    }
    return leavePanels;
  }, []);
  return panel;
}
