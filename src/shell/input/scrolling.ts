function hasRoom(element: Element, x: number, y: number): boolean {
  const { scrollTop, scrollHeight, clientHeight, scrollWidth, clientWidth } = element;
  const room =
    (y < 0 && scrollTop > 0) ||
    (y > 0 && scrollTop + clientHeight < scrollHeight - 1) ||
    (x !== 0 && scrollWidth > clientWidth + 1);
  if (!room || element === document.scrollingElement) {
    return room;
  }
  return /auto|scroll/.test(getComputedStyle(element)[y === 0 ? 'overflowX' : 'overflowY']);
}

/** The nearest pane around an element that can scroll further this way. */
export function findPaneAround(element: Element | null, x: number, y: number): Element | null {
  for (let pane = element; pane; pane = pane.parentElement) {
    if (hasRoom(pane, x, y)) {
      return pane;
    }
    if (pane.matches('dialog')) {
      break;
    }
  }
  return null;
}

/** Scrolls the pane that has the focus, or else the largest that can move: text has no focus. */
export function scrollWithin(scope: Element, x: number, y: number): void {
  const area = (pane: Element): number => pane.clientWidth * pane.clientHeight;
  const pane =
    findPaneAround(document.activeElement, x, y) ??
    [scope, ...scope.querySelectorAll('div, section, aside, article, main, ul, ol')]
      .filter((element) => hasRoom(element, x, y))
      .sort((first, second) => area(second) - area(first))[0];
  pane?.scrollBy({ left: x, top: y, behavior: 'instant' });
}
