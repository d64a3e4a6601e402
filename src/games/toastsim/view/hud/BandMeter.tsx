import type { CSSProperties, ReactNode } from 'react';
import { clamp } from '../../../../core/maths';
import type { Meter } from '../../sim/judge/row';
import { isInBand } from '../../sim/parts/band';

function standingOf(meter: Meter): string {
  const { value, low, heart } = meter;
  if (!isInBand(meter, value)) {
    return value < low ? 'below the band' : 'above the band';
  }
  return heart && isInBand(heart, value) ? 'in the heart of the band' : 'in the band';
}

/** A needle against the band that it should be in. */
export function BandMeter({ meter, label }: { meter: Meter; label: string }): ReactNode {
  const { value, heart, min, max } = meter;
  const along = (at: number): number => Math.round(100 * clamp((at - min) / (max - min), 0, 1));
  const span = ({ low, high }: Pick<Meter, 'low' | 'high'>): CSSProperties => ({
    left: `${along(low)}%`,
    right: `${100 - along(high)}%`,
  });
  return (
    <span
      className="band"
      role="meter"
      aria-label={label}
      aria-valuenow={along(value)}
      aria-valuetext={standingOf(meter)}
    >
      {heart && <span className="band-margin" style={span(meter)} />}
      <span className="band-target" style={span(heart ?? meter)} />
      <span className="band-needle" style={{ left: `${along(value)}%` }} />
    </span>
  );
}
