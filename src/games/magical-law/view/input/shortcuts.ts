import { clamp } from '../../../../core/maths';
import { playClick } from '../../../../shell/audio/sounds';
import { focusPanels, usePanelFocus } from '../../../../shell/input/focus';
import { Cursor } from '../building/cursor';
import { mirrorHeld, takeClipboard, toggleTool } from '../building/edits';
import { openShelf, shelvesOf, slotOfTool, toggleSlot, type Shelf } from '../building/shelves';
import { goHome, toggleMapView } from '../camera/travel';
import {
  holdTool,
  openBook,
  OVERLAYS,
  sendCommand,
  SPEEDS,
  type BookId,
  type GameView,
} from '../game-view';
import { controls, SLOT_ACTIONS, type ActionId } from './controls';

const BOOKS = [
  'research',
  'contracts',
  'recipes',
  'planner',
  'laws',
  'charts',
  'blueprints',
  'alerts',
  'chronicle',
] as const;

function turnShelf({ session, ui }: GameView, step: number): Shelf | undefined {
  const shelves = shelvesOf(session.state);
  const index = shelves.indexOf(openShelf(shelves, ui.getState().shelf)!);
  const shelf = shelves.at((index + step) % shelves.length);
  ui.setState({ shelf: shelf?.id ?? 'roads' });
  return shelf;
}

function openSlots({ session, ui }: GameView): string[] {
  return openShelf(shelvesOf(session.state), ui.getState().shelf)?.slots ?? [];
}

/** Past the end of one shelf lies the next. */
function stepSlot(game: GameView, step: 1 | -1): void {
  const slots = openSlots(game);
  const held = slots.indexOf(slotOfTool(game.ui.getState().tool) ?? '');
  const end = step > 0 ? 0 : -1;
  const slot =
    held < 0 ? slots.at(end) : (slots[held + step] ?? turnShelf(game, step)?.slots.at(end));
  if (slot) {
    holdTool(game, null);
    toggleSlot(game, slot);
  }
}

function changeSpeed({ ui }: GameView, step: number): void {
  const index = clamp(SPEEDS.indexOf(ui.getState().speed) + step, 0, SPEEDS.length - 1);
  ui.setState({ speed: SPEEDS[index] ?? 1, timeStopped: false });
}

/** Backs out one step at a time. False when there is none left, so that Escape reaches the pause menu. */
function backOut(game: GameView, cursor: Cursor): boolean {
  const { tool, inspected, surveyed, panelsHidden } = game.ui.getState();
  if (panelsHidden) {
    game.ui.setState({ panelsHidden: false });
  } else if (cursor.dragging) {
    cursor.cancel();
  } else if (tool) {
    holdTool(game, null);
  } else if (inspected || surveyed) {
    game.ui.setState({ inspected: null, surveyed: null });
  } else if (game.camera.inMapView) {
    toggleMapView(game);
  } else {
    return false;
  }
  return true;
}

/** Among the buttons, two that are idle there save the D-pad a walk across the screen. */
function leapTo(selector: string): boolean {
  const panel = document.querySelector(selector);
  const isFree = usePanelFocus.getState() && !document.querySelector('[data-holds-gamepad]');
  if (isFree && panel) {
    focusPanels(panel);
  }
  return isFree;
}

/** Switches on every action that takes one press. Returns the ways to switch them off. */
export function listenForShortcuts(game: GameView, cursor: Cursor): (() => void)[] {
  const { ui, session } = game;
  const listen = (
    context: 'map' | 'building' | 'tools' | 'books',
    handlers: Partial<Record<ActionId, () => unknown>>,
  ): (() => void) => {
    const answered = Object.entries(handlers).map(([id, handler]) => [
      id,
      (): boolean => {
        const taken = handler() !== false;
        if (taken) {
          playClick();
          session.redraw();
        }
        return taken;
      },
    ]);
    return controls.listen(context, Object.fromEntries(answered));
  };
  const chooseSlot = (index: number) => (): void => {
    const slot = openSlots(game)[index];
    return slot ? toggleSlot(game, slot) : undefined;
  };
  const toggleBook = (book: BookId) => (): void =>
    openBook(game, ui.getState().book === book ? null : book);
  return [
    listen('map', {
      mapView: () => toggleMapView(game),
      home: () => goHome(game),
      overlay: () =>
        ui.setState(({ overlay }) => ({
          overlay: OVERLAYS[OVERLAYS.indexOf(overlay!) + 1] ?? null,
        })),
      hidePanels: () => ui.setState(({ panelsHidden }) => ({ panelsHidden: !panelsHidden })),
      stopTime: () => ui.setState(({ timeStopped }) => ({ timeStopped: !timeStopped })),
      slower: () => changeSpeed(game, -1),
      faster: () => changeSpeed(game, 1),
    }),
    listen('building', {
      back: () => backOut(game, cursor),
      rotate: () => leapTo('.side-tabs') || cursor.turn(true),
      rotateBack: () => cursor.turn(false),
      mirror: () => mirrorHeld(game, false),
      flip: () => mirrorHeld(game, true),
      undo: () => void sendCommand(game, { type: 'undo' }),
      redo: () => void sendCommand(game, { type: 'redo' }),
    }),
    listen('tools', {
      nextSlot: () => stepSlot(game, 1),
      previousSlot: () => stepSlot(game, -1),
      nextShelf: () => turnShelf(game, 1),
      previousShelf: () => turnShelf(game, -1),
      pipette: () => leapTo('.clock') || cursor.pipette(),
      copySettings: () => cursor.copySettings(),
      remove: () => toggleTool(game, 'remove'),
      copy: () => toggleTool(game, 'copy'),
      cut: () => toggleTool(game, 'cut'),
      upgrade: () => toggleTool(game, 'upgrade'),
      survey: () => toggleTool(game, 'survey'),
      paste: () => takeClipboard(game),
      ...Object.fromEntries(SLOT_ACTIONS.map((id, index) => [id, chooseSlot(index)])),
    }),
    listen('books', Object.fromEntries(BOOKS.map((book) => [book, toggleBook(book)]))),
  ];
}
