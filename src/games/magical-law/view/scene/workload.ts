import { TICKS_PER_SECOND } from '../../content/tuning';
import { batchOf } from '../../sim/planning/batches';
import { wayCalled } from '../../sim/planning/ways';
import type { Building, ReadonlyState } from '../../sim/state';
import { secondsIn } from '../../sim/time/ticks';

/** No recipe's length is a multiple of it, so the samples fall on every part of a batch. */
const SAMPLE_TICKS = 7;
const MEMORY_SECONDS = 20;
const KEPT_SHARE = Math.exp(-SAMPLE_TICKS / TICKS_PER_SECOND / MEMORY_SECONDS);

export function isWorker({ type }: Building): boolean {
  return type.role === 'machine' || type.role === 'extractor';
}

/** How hard a building is working just now. One that is short of mana drags its batch out. */
function effortOf(state: ReadonlyState, building: Building): number {
  const mirrors = building.land === 'mirror' && building.inputs.length === 0;
  const { job, recipe } = (mirrors && building.neighbours[0]) || building;
  if (!job || job.endTick === null) {
    return 0;
  }
  const phases = recipe?.frequencies.length ?? 0;
  if (!recipe || phases === 0) {
    return 1;
  }
  const { seconds } = batchOf(state, wayCalled(recipe.id)!, building.land!);
  return Math.min(1, seconds / phases / secondsIn(job.endTick - job.startTick));
}

/** How much of the last while each machine has spent at work. */
export class Workload {
  private readonly tallies = new WeakMap<Building, { work: number; time: number }>();

  sample(state: ReadonlyState): void {
    if (state.tick % SAMPLE_TICKS !== 0) {
      return;
    }
    for (const building of state.works) {
      if (isWorker(building)) {
        const tally = this.tallies.get(building) ?? { work: 0, time: 0 };
        tally.work = KEPT_SHARE * tally.work + effortOf(state, building);
        tally.time = KEPT_SHARE * tally.time + 1;
        this.tallies.set(building, tally);
      }
    }
  }

  /** From 0 to 1. */
  shareOf(state: ReadonlyState, building: Building): number {
    const tally = this.tallies.get(building);
    return tally ? tally.work / tally.time : effortOf(state, building);
  }
}
