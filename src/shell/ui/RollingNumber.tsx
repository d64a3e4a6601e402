import { useEffect, useRef, useState, type ReactNode } from 'react';
import { lerp } from '../../core/maths';
import { currentLanguage } from '../language/language';
import { useSettings } from '../settings/settings';

interface Props {
  value: number;
  /** Where the first roll starts; without it, the first value just appears. */
  from?: number;
  format?(value: number): string;
}

const ROLL_MILLISECONDS = 600;

function formatWhole(value: number): string {
  return Math.round(value).toLocaleString(currentLanguage());
}

/** A counter that rolls to each new value. */
export function RollingNumber({ value, from = value, format = formatWhole }: Props): ReactNode {
  const reducedMotion = useSettings((settings) => settings.reducedMotion);
  const [shown, setShown] = useState(from);
  const reached = useRef(from);

  useEffect(() => {
    const origin = reached.current;
    const startTime = performance.now();
    const roll = (): void => {
      const left = 1 - Math.min(1, (performance.now() - startTime) / ROLL_MILLISECONDS);
      reached.current = lerp(value, origin, left ** 3);
      setShown(reached.current);
      if (reached.current !== value) {
        request = requestAnimationFrame(roll);
      }
    };
    let request = requestAnimationFrame(roll);
    return () => cancelAnimationFrame(request);
  }, [value]);

  return <span className="shell-number">{format(reducedMotion ? value : shown)}</span>;
}
