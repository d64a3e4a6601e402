import { clamp } from '../../../../core/maths';
import { playClick } from '../../../../shell/audio/sounds';
import type { Control } from '../../../../shell/page/definition';
import { mirrorHeld, takeClipboard, toggleTool } from '../building/edits';
import type { Cursor } from '../building/cursor';
import { openShelf, shelvesOf, toggleSlot } from '../building/shelves';
import { goHome, toggleMapView } from '../camera/travel';
import { openBook, sendCommand, holdTool, type BookId, type GameView } from '../game-view';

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

type Shortcut = (game: GameView, cursor: Cursor, shift: boolean) => void;

const undoOrRedo: Shortcut = (game, _, shift) =>
  void sendCommand(game, { type: shift ? 'redo' : 'undo' });

// Letters with Ctrl are known by what is printed on them, whatever the layout.
const WITH_CONTROL: Record<string, Shortcut> = {
  z: undoOrRedo,
  y: (game) => void sendCommand(game, { type: 'redo' }),
  c: (game) => toggleTool(game, 'copy'),
  x: (game) => toggleTool(game, 'cut'),
  v: takeClipboard,
};

const BY_POSITION: Record<string, Shortcut> = {
  KeyR: (_, cursor, shift) => cursor.turn(!shift),
  KeyF: (game, _, shift) => mirrorHeld(game, shift),
  KeyQ: (_, cursor) => cursor.pipette(),
  KeyX: (game) => toggleTool(game, 'remove'),
  Delete: (game) => toggleTool(game, 'remove'),
  KeyC: (game) => toggleTool(game, 'copy'),
  KeyV: takeClipboard,
  KeyZ: undoOrRedo,
  KeyM: toggleMapView,
  KeyH: goHome,
  KeyU: ({ ui }) => ui.setState(({ panelsHidden }) => ({ panelsHidden: !panelsHidden })),
  KeyG: (game, _, shift) => nextShelf(game, shift ? -1 : 1),
  Space: ({ ui }) => ui.setState(({ timeStopped }) => ({ timeStopped: !timeStopped })),
  Comma: (game) => changeSpeed(game, -1),
  Period: (game) => changeSpeed(game, 1),
};

function nextShelf({ session, ui }: GameView, step: number): void {
  const shelves = shelvesOf(session.state);
  const index = Math.max(
    0,
    shelves.findIndex(({ id }) => id === ui.getState().shelf),
  );
  ui.setState({ shelf: shelves.at((index + step) % shelves.length)?.id ?? 'roads' });
}

function changeSpeed({ ui }: GameView, step: number): void {
  const index = clamp(SPEEDS.indexOf(ui.getState().speed) + step, 0, SPEEDS.length - 1);
  ui.setState({ speed: SPEEDS[index] ?? 1, timeStopped: false });
}

function slotShortcut(code: string): Shortcut | undefined {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit === undefined) {
    return undefined;
  }
  return (game) => {
    const shelf = openShelf(shelvesOf(game.session.state), game.ui.getState().shelf);
    const slot = shelf?.slots[(Number(digit) + 9) % 10];
    if (slot) {
      toggleSlot(game, slot);
    }
  };
}

/** Escape backs out one step at a time, and only then reaches the pause menu. */
function backOut(game: GameView, cursor: Cursor): Shortcut | undefined {
  const { tool, inspected, panelsHidden } = game.ui.getState();
  if (panelsHidden) {
    return () => game.ui.setState({ panelsHidden: false });
  }
  if (cursor.dragging) {
    return () => cursor.cancel();
  }
  if (tool) {
    return () => holdTool(game, null);
  }
  return inspected ? () => game.ui.setState({ inspected: null }) : undefined;
}

function shortcutFor(game: GameView, cursor: Cursor, event: KeyboardEvent): Shortcut | undefined {
  const { book } = game.ui.getState();
  const modified = event.ctrlKey || event.metaKey;
  const wanted = Object.entries(BOOK_KEYS).find(([, letter]) => event.code === `Key${letter}`)?.[0];
  if (wanted && !modified) {
    return () => openBook(game, book === wanted ? null : (wanted as BookId));
  }
  if (book || (event.code === 'Space' && event.target instanceof HTMLButtonElement)) {
    return undefined;
  }
  if (modified) {
    return WITH_CONTROL[event.key.toLowerCase()];
  }
  return event.code === 'Escape'
    ? backOut(game, cursor)
    : (BY_POSITION[event.code] ?? slotShortcut(event.code));
}

export function pressKey(game: GameView, cursor: Cursor, event: KeyboardEvent): void {
  const shortcut =
    event.altKey || game.session.paused ? undefined : shortcutFor(game, cursor, event);
  if (shortcut) {
    event.preventDefault();
    playClick();
    shortcut(game, cursor, event.shiftKey);
    game.session.redraw();
  }
}
