import { preventFling } from '../../../shell/input/fling';

/** A ref for an element on which a thumb slides about, so that the next tap isn't lost. */
export function withoutFling(surface: HTMLElement | null): () => void {
  const listening = new AbortController();
  if (surface) {
    preventFling(surface, listening.signal);
  }
  return () => listening.abort();
}
