import type { ReactNode } from 'react';
import type { StatField } from '../../pack/rulebook';
import { Icon } from './Icon';

/** A stat without an icon gets its initial, so that it can still be told from the others. */
export function StatIcon({ stat }: { stat: StatField }): ReactNode {
  const { icon } = stat.definition;
  return icon ? (
    <Icon name={icon} size={15} />
  ) : (
    <span className="ladder-initial" aria-hidden data-letter={Array.from(stat.label)[0]} />
  );
}
