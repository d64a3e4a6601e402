import type { ReactNode } from 'react';
import { ICON_UNITS, iconOutline, type IconName } from '../art/icons';
import { rems } from './rems';

/** An icon in the colour of the text around it. */
export function Icon({ name, size = 24 }: { name: IconName; size?: number }): ReactNode {
  return (
    <svg
      className="picture"
      style={{ width: rems(size), height: rems(size) }}
      viewBox={`0 0 ${ICON_UNITS} ${ICON_UNITS}`}
      aria-hidden
    >
      <path d={iconOutline(name)} fill="currentColor" />
    </svg>
  );
}
