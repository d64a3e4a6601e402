import {
  ClipboardPaste,
  Copy,
  Eraser,
  Pipette,
  Redo2,
  Scissors,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { BUILDINGS } from '../../content/buildings';
import { RECIPES } from '../../content/recipes';
import { takeClipboard, toggleTool } from '../building/edits';
import { openShelf, shelvesOf, showSlot, slotOfTool, toggleSlot } from '../building/shelves';
import { sendCommand, useUi, useGame, useGameState } from '../game-view';
import { Picture } from '../parts/Picture';
import { slotArt } from '../scene/thumbnails';
import { HeldTool } from './HeldTool';
import './toolbar.css';

/** `advised` is the slot that the tutor asks for. */
export function Toolbar({ advised }: { advised: string | null }): ReactNode {
  const game = useGame();
  const shelves = useGameState(shelvesOf);
  const shelf = openShelf(
    shelves,
    useUi((ui) => ui.shelf),
  );
  const held = useUi(({ tool }) => slotOfTool(tool));
  const advisedShelf = shelves.find(({ slots }) => advised && slots.includes(advised))?.id;
  const advisedButton = useRef<HTMLButtonElement>(null);
  const openTab = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    openTab.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [shelf?.id]);
  useEffect(() => {
    if (advised && advisedShelf) {
      showSlot(game, advised, advisedShelf);
    }
  }, [game, advised, advisedShelf]);
  useEffect(() => {
    advisedButton.current?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [advised, shelf?.id]);

  return (
    <section className="toolbar" aria-label="Building tools">
      <HeldTool />
      {shelves.length > 1 && (
        <div className="shelf-tabs" role="group" aria-label="Shelves">
          {shelves.map(({ id, name }) => (
            <Button
              key={id}
              ref={id === shelf?.id ? openTab : null}
              className="shelf-tab"
              aria-pressed={id === shelf?.id}
              onClick={() => game.ui.setState({ shelf: id })}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
      <div className="panel bench">
        <div className="shelf" role="group" aria-label={shelf?.name}>
          {shelf?.slots.map((slot, index) => (
            <Button
              key={slot}
              ref={slot === advised ? advisedButton : null}
              className="slot"
              title={BUILDINGS.find(slot) ? BUILDINGS.get(slot).description : undefined}
              aria-pressed={slot === held}
              data-advised={(slot === advised && slot !== held) || undefined}
              onClick={() => toggleSlot(game, slot)}
            >
              <kbd aria-hidden>{index < 10 && (index + 1) % 10}</kbd>
              <Picture art={slotArt(slot)} size={44} />
              <span>{(BUILDINGS.find(slot) ? BUILDINGS : RECIPES).get(slot).name}</span>
            </Button>
          ))}
        </div>
        <EditTools />
      </div>
    </section>
  );
}

function EditTools(): ReactNode {
  const game = useGame();
  const kind = useUi(({ tool }) => tool?.kind);
  const canPaste = useUi(({ clipboard }) => clipboard.length > 0);
  const { canUndo, canRedo } = useGameState(({ history }) => ({
    canUndo: history.undo.length > 0,
    canRedo: history.redo.length > 0,
  }));
  const tool = (
    name: string,
    icon: LucideIcon,
    keys: string,
    onClick: () => void,
    traits: object,
  ): ReactNode => (
    <Button
      className="edit-tool"
      icon={icon}
      title={`${name} (${keys})`}
      onClick={onClick}
      {...traits}
    >
      {name}
    </Button>
  );
  const toggle = (
    name: string,
    icon: LucideIcon,
    keys: string,
    wanted: Parameters<typeof toggleTool>[1],
  ): ReactNode =>
    tool(name, icon, keys, () => toggleTool(game, wanted), { 'aria-pressed': kind === wanted });

  return (
    <div className="edit-tools" role="group" aria-label="Edit">
      {toggle('Remove', Eraser, 'X, or right drag', 'remove')}
      {toggle('Pipette', Pipette, 'Q', 'pipette')}
      {tool('Undo', Undo2, 'Ctrl Z', () => sendCommand(game, { type: 'undo' }), {
        'data-faint': !canUndo,
      })}
      {tool('Redo', Redo2, 'Ctrl Y', () => sendCommand(game, { type: 'redo' }), {
        'data-faint': !canRedo,
      })}
      {toggle('Copy', Copy, 'C, or Shift drag', 'copy')}
      {toggle('Cut', Scissors, 'Ctrl X', 'cut')}
      {tool('Paste', ClipboardPaste, 'V', () => takeClipboard(game), { 'data-faint': !canPaste })}
    </div>
  );
}
