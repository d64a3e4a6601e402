/**
 * For a surface that takes drags. Even with `touch-action: none`, Chromium starts an unseen fling
 * after a quick swipe, and spends the player's next tap on stopping it.
 */
export function preventFling(surface: HTMLElement, signal: AbortSignal): void {
  surface.addEventListener('touchmove', (event) => event.preventDefault(), {
    signal,
    passive: false,
  });
}
