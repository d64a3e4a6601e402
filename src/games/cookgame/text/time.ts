import type { ReadonlyState } from '../sim/state/state';
import { hourOf } from '../sim/town/clock';

export function hourText(hour: number): string {
  const minutes = Math.round(hour * 60);
  return [Math.floor(minutes / 60), minutes % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

export function clockText(state: ReadonlyState): string {
  return hourText(hourOf(state));
}
