import { clamp } from '../../../../core/maths';
import { playClick } from '../../../../shell/audio/sounds';
import type { Control } from '../../../../shell/page/definition';
import { mirrorHeld, takeClipboard, toggleTool } from '../building/edits';
import type { Hand } from '../building/hand';
import { openShelf, shelvesOf, toggleSlot } from '../building/shelves';
import { goHome, toggleMapView } from '../camera/travel';
import { openBook, order, take, type BookId, type Desk } from '../desk';

export const SPEEDS = [1, 2, 4, 8];

export const BOOK_KEYS = {
  research: 'T',
  recipes: 'E',
  charts: 'P',
  blueprints: 'B',
  alerts: 'N',
  laws: 'L',
  chronicle: 'J',
} satisfies Partial<Record<BookId, string>>;

export const CONTROLS: readonly Control[] = [
  {
    action: 'Move the map',
    keys: 'W A S D, or drag',
    touch: 'Drag; two fingers with a tool in hand',
  },
  { action: 'Zoom', keys: 'Wheel, or − and +', touch: 'Pinch' },
  {
    action: 'Choose a building',
    keys: '1 to 0; G for the next shelf',
    touch: 'Tap it on the shelf',
  },
  { action: 'Build, or lay a line', keys: 'Click, or drag', touch: 'Tap, or drag' },
  { action: 'Build without a mouse', keys: 'Arrows point; Enter starts and ends a line' },
  { action: 'Put the tool down', keys: 'Escape, or right click', touch: 'Done' },
  { action: 'Inspect', keys: 'Click with an empty hand', touch: 'Tap with an empty hand' },
  { action: 'Rotate, or swap a drag’s corner', keys: 'R; Shift R turns back', touch: 'Rotate' },
  { action: 'Mirror', keys: 'F; Shift F flips north and south', touch: 'Mirror, Flip' },
  { action: 'Pipette', keys: 'Q', touch: 'Pipette' },
  { action: 'Remove', keys: 'Right drag, or X', touch: 'Remove, then drag' },
  { action: 'Copy, cut, paste', keys: 'Shift drag or C; Ctrl X; V', touch: 'Copy, Cut, Paste' },
  { action: 'Undo, redo', keys: 'Ctrl Z, Ctrl Y', touch: 'Undo, Redo' },
  { action: 'Stop time; slower, faster', keys: 'Space; comma, full stop', touch: 'The clock' },
  { action: 'Map view; home', keys: 'M; H', touch: 'Map' },
  { action: 'Hide the panels, for a picture', keys: 'U' },
  { action: 'Proofs, recipes, charts', keys: 'T, E, P' },
  { action: 'Blueprints, alerts, laws, chronicle', keys: 'B, N, L, J' },
];

type Shortcut = (desk: Desk, hand: Hand, shift: boolean) => void;

const undoOrRedo: Shortcut = (desk, _, shift) =>
  void order(desk, { type: shift ? 'redo' : 'undo' });

// Letters with Ctrl are known by what is printed on them, whatever the layout.
const WITH_CONTROL: Record<string, Shortcut> = {
  z: undoOrRedo,
  y: (desk) => void order(desk, { type: 'redo' }),
  c: (desk) => toggleTool(desk, 'copy'),
  x: (desk) => toggleTool(desk, 'cut'),
  v: takeClipboard,
};

const BY_POSITION: Record<string, Shortcut> = {
  KeyR: (_, hand, shift) => hand.turn(!shift),
  KeyF: (desk, _, shift) => mirrorHeld(desk, shift),
  KeyQ: (_, hand) => hand.pipette(),
  KeyX: (desk) => toggleTool(desk, 'remove'),
  Delete: (desk) => toggleTool(desk, 'remove'),
  KeyC: (desk) => toggleTool(desk, 'copy'),
  KeyV: takeClipboard,
  KeyZ: undoOrRedo,
  KeyM: toggleMapView,
  KeyH: goHome,
  KeyU: ({ choices }) => choices.setState(({ bare }) => ({ bare: !bare })),
  KeyG: (desk, _, shift) => nextShelf(desk, shift ? -1 : 1),
  Space: ({ choices }) => choices.setState(({ halted }) => ({ halted: !halted })),
  Comma: (desk) => changeSpeed(desk, -1),
  Period: (desk) => changeSpeed(desk, 1),
};

function nextShelf({ session, choices }: Desk, step: number): void {
  const shelves = shelvesOf(session.state);
  const index = Math.max(
    0,
    shelves.findIndex(({ id }) => id === choices.getState().shelf),
  );
  choices.setState({ shelf: shelves.at((index + step) % shelves.length)?.id ?? 'roads' });
}

function changeSpeed({ choices }: Desk, step: number): void {
  const index = clamp(SPEEDS.indexOf(choices.getState().speed) + step, 0, SPEEDS.length - 1);
  choices.setState({ speed: SPEEDS[index] ?? 1, halted: false });
}

function slotShortcut(code: string): Shortcut | undefined {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit === undefined) {
    return undefined;
  }
  return (desk) => {
    const shelf = openShelf(shelvesOf(desk.session.state), desk.choices.getState().shelf);
    const slot = shelf?.slots[(Number(digit) + 9) % 10];
    if (slot) {
      toggleSlot(desk, slot);
    }
  };
}

/** Escape backs out one step at a time, and only then reaches the pause menu. */
function backOut(desk: Desk, hand: Hand): Shortcut | undefined {
  const { tool, inspected, bare } = desk.choices.getState();
  if (bare) {
    return () => desk.choices.setState({ bare: false });
  }
  if (hand.dragging) {
    return () => hand.cancel();
  }
  if (tool) {
    return () => take(desk, null);
  }
  return inspected ? () => desk.choices.setState({ inspected: null }) : undefined;
}

function shortcutFor(desk: Desk, hand: Hand, event: KeyboardEvent): Shortcut | undefined {
  const { book } = desk.choices.getState();
  const modified = event.ctrlKey || event.metaKey;
  const wanted = Object.entries(BOOK_KEYS).find(([, letter]) => event.code === `Key${letter}`)?.[0];
  if (wanted && !modified) {
    return () => openBook(desk, book === wanted ? null : (wanted as BookId));
  }
  if (book || (event.code === 'Space' && event.target instanceof HTMLButtonElement)) {
    return undefined;
  }
  if (modified) {
    return WITH_CONTROL[event.key.toLowerCase()];
  }
  return event.code === 'Escape'
    ? backOut(desk, hand)
    : (BY_POSITION[event.code] ?? slotShortcut(event.code));
}

export function pressKey(desk: Desk, hand: Hand, event: KeyboardEvent): void {
  const shortcut = event.altKey || desk.session.paused ? undefined : shortcutFor(desk, hand, event);
  if (shortcut) {
    event.preventDefault();
    playClick();
    shortcut(desk, hand, event.shiftKey);
    desk.session.redraw();
  }
}
