import type { ReactNode } from 'react';
import { clamp } from '../../../../../core/maths';

interface Props {
  label: string;
  /** From 0 to 1. */
  share: number;
  color?: string;
  /** Shares at which something changes. */
  marks?: readonly number[];
}

export function Meter({ label, share, color, marks = [] }: Props): ReactNode {
  const percent = Math.round(clamp(share, 0, 1) * 100);
  return (
    <span className="meter" role="meter" aria-label={label} aria-valuenow={percent}>
      <span style={{ width: `${percent}%`, background: color }} />
      {marks.map((mark) => (
        <i key={mark} style={{ left: `${mark * 100}%` }} />
      ))}
    </span>
  );
}
