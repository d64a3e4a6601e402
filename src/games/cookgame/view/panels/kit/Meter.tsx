import type { ReactNode } from 'react';

interface Props {
  label: string;
  /** From 0 to 1. */
  share: number;
  color?: string;
  /** Shares at which something changes. */
  marks?: readonly number[];
}

export function Meter({ label, share, color, marks = [] }: Props): ReactNode {
  const percent = Math.round(Math.min(1, Math.max(0, share)) * 100);
  return (
    <span className="meter" role="meter" aria-label={label} aria-valuenow={percent}>
      <span style={{ width: `${percent}%`, background: color }} />
      {marks.map((mark) => (
        <i key={mark} style={{ left: `${mark * 100}%` }} />
      ))}
    </span>
  );
}
