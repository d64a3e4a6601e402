/** A ref for something that a small screen may have scrolled away. */
export function reveal(element: HTMLElement | null): void {
  // Its panel is not yet open when the element is made.
  requestAnimationFrame(() => element?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
}
