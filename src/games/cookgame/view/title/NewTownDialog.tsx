import { useState, type ReactNode } from 'react';
import { useLauncher } from '../../../../shell/page/use-launcher';
import { Dialog } from '../../../../shell/ui/Dialog';
import { LUXURIES } from '../../content/career/luxuries';
import { BYLAWS, type BylawId } from '../../content/town/bylaws';
import type { Options } from '../../sim/state/commands';

interface Props {
  /** What the player owned in their last town. */
  luxuryIds: readonly string[];
  onClose(): void;
}

export function NewTownDialog({ luxuryIds, onClose }: Props): ReactNode {
  const launcher = useLauncher<Options>();
  const luxuries = luxuryIds.filter((id) => id !== 'moon').map(LUXURIES.get);
  const [keptLuxuryId, keep] = useState(luxuries.at(-1)?.id);
  const start = (bylawId: BylawId): void =>
    launcher.start(
      { seed: Date.now().toString(36), town: { bylawId, ...(keptLuxuryId && { keptLuxuryId }) } },
      { name: 'New town' },
    );
  return (
    <Dialog title="A new town" onClose={onClose} keepsKeys className="panel panel-narrow tone-teal">
      <p>
        The same faces, but every mixing rule, taste and riddle is dealt afresh. Your other games
        stay as they are.
      </p>
      {luxuries.length > 0 && (
        <label className="stack">
          <b>Take one luxury with you</b>
          <select value={keptLuxuryId} onChange={({ target }) => keep(target.value)}>
            {luxuries.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <h3>Choose its bylaw, and move in</h3>
      {BYLAWS.all.map(({ id, name, rule }) => (
        <button key={id} type="button" className="card goods" onClick={() => start(id)}>
          <b>{name}</b> <span className="aside">{rule}</span>
        </button>
      ))}
    </Dialog>
  );
}
