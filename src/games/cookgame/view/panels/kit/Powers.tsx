import type { ReactNode } from 'react';
import { powersOf } from '../../../sim/effects/traits';
import { effectName } from '../../../text/names';

/** What these effects would do to the player, on tasting. */
export function Powers({ effects }: { effects: readonly string[] }): ReactNode {
  return powersOf(effects).map(({ id, does }) => (
    <span key={id} className="aside">
      <b>{effectName(id)}:</b> {does}{' '}
    </span>
  ));
}
