import type { ReactNode } from 'react';
import { clamp } from '../../../../core/maths';

interface Props {
  label: string;
  value: number;
  max: number;
  /** Stands in for "value / max". */
  reading?: string;
  colour?: string;
  /** A value to notch on the track. */
  mark?: number | undefined;
}

export function Meter({ label, value, max, reading, colour, mark }: Props): ReactNode {
  const text = reading ?? `${Math.round(value)} / ${max}`;
  const width = `${100 * clamp(max > 0 ? value / max : 0, 0, 1)}%`;
  return (
    <div
      className="meter"
      role="meter"
      aria-label={label}
      aria-valuenow={clamp(value, 0, max)}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuetext={text}
    >
      <span>{label}</span>
      <b className="shell-number">{text}</b>
      <div className="meter-track">
        <span style={{ width, background: colour }} />
        {mark !== undefined && <i style={{ left: `${(100 * mark) / max}%` }} />}
      </div>
    </div>
  );
}
