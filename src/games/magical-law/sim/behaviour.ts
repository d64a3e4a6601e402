import type { LandId } from '../content/lands';
import type { Frequency } from '../content/runes';
import type { Building, ReadonlyState, State, Track } from './state';
import { wake } from './time/schedule';

/** Why a building is not working. `text/status.ts` words each. */
export type Reason =
  | {
      code:
        | 'working'
        | 'slow'
        | 'off'
        | 'stocked'
        | 'held'
        | 'disturbed'
        | 'gridlock'
        | 'crowded-out'
        | 'unreadable'
        | 'untied'
        | 'latched'
        | 'empty'
        | 'blocked'
        | 'dead-end'
        | 'unset'
        | 'unused'
        | 'done'
        | 'no-circle'
        | 'dead-mana'
        | 'resting'
        | 'overgrown'
        | 'no-lantern'
        | 'no-souls'
        | 'lantern-jammed'
        | 'overheated'
        | 'no-fire'
        | 'too-cold'
        | 'fire-out'
        | 'set'
        | 'no-twin'
        | 'twin-blocked'
        | 'twin-unset'
        | 'twin-unready'
        | 'mirroring'
        | 'tier-locked';
    }
  /** With no item named, any would do. */
  | { code: 'no-exit' | 'no-recipe' | 'unsupplied'; item?: string }
  | {
      code:
        | 'no-duct'
        | 'no-return'
        | 'unwanted'
        | 'spoilt'
        | 'dry'
        | 'jammed'
        | 'unready'
        | 'no-stock'
        | 'out-of-turn'
        | 'unsown'
        | 'twin-glutted';
      item: string;
    }
  | { code: 'starved' | 'unfed'; lacking: readonly string[] }
  | { code: 'wrong-item'; item: string; wanted?: string }
  /** A belt that nothing feeds, on the way to a building of that type. */
  | { code: 'loose-end'; item?: string; building: string }
  | { code: 'locked' | 'undecided'; recipe: string }
  | { code: 'no-mana'; frequency: Frequency; present: Frequency[] }
  | { code: 'no-ley'; frequency: Frequency }
  | { code: 'mixed'; drainable: boolean }
  | { code: 'dark-anchor'; land: LandId };

export type Status = Reason & {
  /** Idle mends itself in time; stopped needs the player, and raises an alert. */
  kind: 'working' | 'idle' | 'stopped';
  /** Through the present batch, from 0 to 1. */
  progress: number;
};

/** How one role of building works. */
export interface Behaviour {
  /** Does all that it can now, and sets an alarm for whatever it awaits. Safe to call at any time. */
  run(state: State, building: Building): void;
  status(state: ReadonlyState, building: Building): Status;
  /** Unless it takes anything. */
  appetite?: NonNullable<Track['appetite']>;
}

export function working(progress = 0): Status {
  return { kind: 'working', code: 'working', progress };
}

export function idle(reason: Reason): Status {
  return { ...reason, kind: 'idle', progress: 0 };
}

export function stopped(reason: Reason): Status {
  return { ...reason, kind: 'stopped', progress: 0 };
}

/** By hand, or by a sensor. */
export function isOff({ settings, holds }: Building): boolean {
  return settings.off === true || holds > 0;
}

/** For news that matters only to starting a batch. A machine that is at work will look when it is done. */
export function wakeIdle(state: State, machines: readonly Building[]): void {
  for (const machine of machines) {
    if (machine.job === null) {
      wake(state.schedule, machine);
    }
  }
}

export function offStatus({ settings }: Building): Status {
  return idle({ code: settings.off ? 'off' : 'held' });
}

export function jobProgress(state: ReadonlyState, { job }: Building): number {
  if (!job || job.endTick === null) {
    return 0;
  }
  return Math.min(1, (state.tick - job.startTick) / Math.max(1, job.endTick - job.startTick));
}

/** Why what a building has made is not leaving it. */
export function blockedStatus({ outputs }: Building): Status {
  if (outputs.length === 0) {
    return stopped({ code: 'no-exit' });
  }
  return outputs.every(({ target }) => !target?.type.takesGoods)
    ? stopped({ code: 'dead-end' })
    : idle({ code: 'blocked' });
}
