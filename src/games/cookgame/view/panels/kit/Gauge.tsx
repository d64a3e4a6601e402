import type { ReactNode } from 'react';
import { Meter } from './Meter';

interface Props {
  label: string;
  /** From 0 to 1. */
  share: number;
  color?: string;
  /** Shown in place of the percentage. */
  reading?: string;
}

export function Gauge({ label, share, color, reading }: Props): ReactNode {
  return (
    <div className="tab-gauge">
      <span>{label}</span>
      <b>{reading ?? `${Math.round(share * 100)}%`}</b>
      <Meter label={label} share={share} color={color} />
    </div>
  );
}
