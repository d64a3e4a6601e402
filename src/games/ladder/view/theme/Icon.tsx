import type { ReactNode } from 'react';
import type { IconName } from '../../content/vocabulary';
import { ICON_DRAWINGS } from './icons';

export function Icon({ name, size = 16 }: { name: IconName; size?: number }): ReactNode {
  const Drawing = ICON_DRAWINGS[name];
  return <Drawing aria-hidden size={size} />;
}
