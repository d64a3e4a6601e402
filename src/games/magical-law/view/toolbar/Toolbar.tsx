import {
  ChevronsUp,
  ClipboardPaste,
  Copy,
  Eraser,
  Pipette,
  Redo2,
  ScanSearch,
  Scissors,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { useHints } from '../../../../shell/input/use-actions';
import { Button } from '../../../../shell/ui/Button';
import { BUILDINGS } from '../../content/buildings';
import { RECIPES } from '../../content/recipes';
import { isUnlocked } from '../../sim/queries';
import { takeClipboard, toggleTool } from '../building/edits';
import { openShelf, shelvesOf, showSlot, slotOfTool, toggleSlot } from '../building/shelves';
import type { EditKind } from '../building/tool';
import { sendCommand, useGame, useGameState, useUi } from '../game-view';
import { controls, SLOT_ACTIONS, withKey, type ActionId } from '../input/controls';
import { Picture } from '../parts/Picture';
import { slotArt } from '../scene/thumbnails';
import { HeldTool } from './HeldTool';
import { PadHelp } from './PadHelp';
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
  const heldButton = useRef<HTMLButtonElement>(null);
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
    heldButton.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [held, shelf?.id]);
  // The last tool is still in hand when the tutor asks for the next, and must not keep that out of sight.
  useEffect(() => {
    advisedButton.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [advised, shelf?.id]);

  return (
    <section className="toolbar" aria-label="Building tools">
      <HeldTool />
      <PadHelp hasShelves={shelves.length > 1} />
      {shelves.length > 1 && (
        <div className="shelf-tabs" role="tablist" aria-label="Shelves">
          {shelves.map(({ id, name }) => (
            <Button
              key={id}
              ref={id === shelf?.id ? openTab : null}
              className="shelf-tab"
              role="tab"
              aria-selected={id === shelf?.id}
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
              ref={slot === held ? heldButton : slot === advised ? advisedButton : null}
              className="slot"
              title={BUILDINGS.find(slot) ? BUILDINGS.get(slot).description : undefined}
              aria-pressed={slot === held}
              data-first={index === 0 || undefined}
              data-advised={(slot === advised && slot !== held) || undefined}
              onClick={() => toggleSlot(game, slot)}
            >
              {SLOT_ACTIONS[index] && (
                <KeyHint
                  controls={controls}
                  action={SLOT_ACTIONS[index]}
                  className="slot-key"
                  aria-hidden
                />
              )}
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
  useHints();
  const game = useGame();
  const kind = useUi(({ tool }) => tool?.kind);
  const canUpgrade = useGameState((state) =>
    BUILDINGS.all.some(
      ({ upgradesTo }) => upgradesTo && isUnlocked(state, 'buildings', upgradesTo),
    ),
  );
  const canPaste = useUi(({ clipboard }) => clipboard.length > 0);
  const { canUndo, canRedo } = useGameState(({ history }) => ({
    canUndo: history.undo.length > 0,
    canRedo: history.redo.length > 0,
  }));
  const tool = (
    name: string,
    icon: LucideIcon,
    action: ActionId,
    onClick: () => void,
    traits: object,
  ): ReactNode => (
    <Button
      className="edit-tool"
      icon={icon}
      title={withKey(name, action)}
      onClick={onClick}
      {...traits}
    >
      {name}
    </Button>
  );
  const toggle = (name: string, icon: LucideIcon, wanted: EditKind): ReactNode =>
    tool(name, icon, wanted, () => toggleTool(game, wanted), { 'aria-pressed': kind === wanted });

  return (
    <div className="edit-tools" role="group" aria-label="Edit">
      {toggle('Remove', Eraser, 'remove')}
      {toggle('Pipette', Pipette, 'pipette')}
      {tool('Undo', Undo2, 'undo', () => sendCommand(game, { type: 'undo' }), {
        'data-faint': !canUndo,
      })}
      {tool('Redo', Redo2, 'redo', () => sendCommand(game, { type: 'redo' }), {
        'data-faint': !canRedo,
      })}
      {toggle('Copy', Copy, 'copy')}
      {toggle('Cut', Scissors, 'cut')}
      {tool('Paste', ClipboardPaste, 'paste', () => takeClipboard(game), {
        'data-faint': !canPaste,
      })}
      {toggle('Survey', ScanSearch, 'survey')}
      {canUpgrade && toggle('Upgrade', ChevronsUp, 'upgrade')}
    </div>
  );
}
