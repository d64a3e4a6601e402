import type { Role } from '../content/buildings';
import type { Building, State } from './state';

export interface Status {
  /** Idle mends itself in time; stopped needs the player, and raises an alert. */
  kind: 'working' | 'idle' | 'stopped';
  code: string;
  reason: string;
  /** Through the present batch, from 0 to 1. */
  progress: number;
  /** The items that it is waiting for. */
  lacking?: readonly string[];
}

/** How one role of building works. */
export interface Behaviour {
  /** Does all that it can now, and sets an alarm for whatever it awaits. Safe to call at any time. */
  run(state: State, building: Building): void;
  status(state: State, building: Building): Status;
}

export function working(reason: string, progress = 0): Status {
  return { kind: 'working', code: 'working', reason, progress };
}

export function idle(code: string, reason: string): Status {
  return { kind: 'idle', code, reason, progress: 0 };
}

export function starved(lacking: readonly string[], reason: string): Status {
  return { ...idle('starved', reason), lacking };
}

export function stopped(code: string, reason: string): Status {
  return { kind: 'stopped', code, reason, progress: 0 };
}

export const SWITCHED_OFF = idle('off', 'Switched off.');

export function jobProgress(state: State, { job }: Building): number {
  if (!job || job.endTick === null) {
    return 0;
  }
  return Math.min(1, (state.tick - job.startTick) / Math.max(1, job.endTick - job.startTick));
}

const TAKES_NO_ITEMS: readonly Role[] = ['extractor', 'hatch', 'source', 'pipe', 'well', 'fixture'];

export function takesItems(building: Building | null): building is Building {
  return building !== null && !TAKES_NO_ITEMS.includes(building.type.role);
}

/** Why what a building has made is not leaving it. */
export function blockedStatus({ outputs }: Building): Status {
  if (outputs.length === 0) {
    return stopped('no-exit', 'No belt leads away from it.');
  }
  return outputs.every(({ target }) => !takesItems(target))
    ? stopped('dead-end', 'Its belt is full, and leads to nothing that takes items.')
    : idle('blocked', 'The belt leading away is full.');
}
