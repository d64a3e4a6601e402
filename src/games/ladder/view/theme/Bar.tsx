import type { CSSProperties, ReactNode } from 'react';

/** A share from 0 to 1. The number that it pictures is always written beside it. */
export function Bar({ share }: { share: number }): ReactNode {
  return <span className="ladder-bar" aria-hidden style={{ '--share': share } as CSSProperties} />;
}
