import type { CSSProperties, ReactNode } from 'react';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { TILT_STEPS } from '../../sim/parts/hand';
import type { TiltZones } from '../../text/jobs/job';
import { controls } from '../controls';

interface Props {
  label: string;
  value: number;
  /** The setting in the control's own terms, if it has no zones to name it. */
  reading?: string;
  zones?: TiltZones;
  /** The hint is about this control. */
  wanted: boolean;
  onChange(value: number): void;
}

export function TiltSlider({ label, value, reading, zones, wanted, onChange }: Props): ReactNode {
  const zone = zones && (value > zones.to ? 2 : value < zones.from ? 0 : 1);
  const word = zone === undefined ? reading : zones?.names[zone];
  const marks = zones && {
    '--from': Math.min(zones.from, zones.to),
    '--needed': Math.min(1, zones.from),
    '--to': zones.to,
    '--limit': zones.limit ?? zones.to,
  };
  return (
    <label className="tilt" data-wanted={wanted || undefined} style={marks as CSSProperties}>
      <span>
        {label}
        {word && <b data-zone={zone}>{word}</b>}
        <small aria-hidden>
          <KeyHint controls={controls} action={['lower', 'raise']} />
        </small>
      </span>
      <span className="tilt-track" data-zoned={Boolean(zones)}>
        <input
          type="range"
          min={0}
          max={TILT_STEPS}
          value={Math.round(value * TILT_STEPS)}
          aria-label={label}
          aria-valuetext={zones ? `${Math.round(value * TILT_STEPS)}, ${word}` : reading}
          onChange={(event) => onChange(event.target.valueAsNumber / TILT_STEPS)}
        />
      </span>
    </label>
  );
}
