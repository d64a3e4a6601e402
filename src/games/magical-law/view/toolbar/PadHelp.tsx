import type { ReactNode } from 'react';
import { usePanelFocus } from '../../../../shell/input/focus';
import { Hinted } from '../../../../shell/input/KeyHint';
import { PadLegend } from '../../../../shell/input/PadLegend';
import { useHints } from '../../../../shell/input/use-actions';
import { BUILDINGS, type Role } from '../../content/buildings';
import { isLaidInLines } from '../building/route';
import type { Tool } from '../building/tool';
import { useUi } from '../game-view';
import { controls } from '../input/controls';

const OPTIONS: Partial<Record<Role, string>> = { extractor: 'whole mine', hatch: 'goods' };

function usesOf(tool: Tool | null): string {
  if (!tool) {
    return '{use} inspect · {pipette} pipette · {remove} remove';
  }
  const type = tool.kind === 'place' ? BUILDINGS.get(tool.type) : null;
  const isLine = type !== null && isLaidInLines(type);
  const takesOnePress = type ? !isLine : ['stamp', 'tie', 'pipette'].includes(tool.kind);
  const turns = tool.kind === 'stamp' || type?.rotatable;
  const hasKinds = tool.kind === 'place' && (tool.settings.frequency ?? tool.settings.rune);
  const turning = turns ? ' · {rotate} rotate' : hasKinds ? ' · {rotate} next kind' : '';
  return `{use} ${takesOnePress ? 'place' : 'start, then end'}${turning} · {back} put down`;
}

/** A gamepad has no pointer to find things with, so its buttons are always on show. */
export function PadHelp({ hasShelves }: { hasShelves: boolean }): ReactNode {
  const uses = useUi(({ tool }) => usesOf(tool));
  const isInspecting = useUi(({ inspected, surveyed }) => Boolean(inspected ?? surveyed));
  const option = useUi(({ tool }) =>
    tool?.kind === 'place' ? OPTIONS[BUILDINGS.get(tool.type).role] : undefined,
  );
  const inPanels = usePanelFocus();
  const text = `{previousSlot nextSlot} choose · ${uses} · {undo} undo · {zoomOut zoomIn} zoom · {panels} ${hasShelves ? `${option ?? 'shelves'}, books` : 'books, clock'}`;
  const leaps = `${hasShelves ? '{previousSlot nextSlot} Shelves · ' : ''}{rotate} Books · {pipette} Clock`;
  return (
    useHints() === 'gamepad' && (
      <div className="pad-help">
        {inPanels && <PadLegend brief />}
        {!(inPanels && isInspecting) && (
          <span>
            <Hinted controls={controls} text={inPanels ? leaps : text} />
          </span>
        )}
      </div>
    )
  );
}
