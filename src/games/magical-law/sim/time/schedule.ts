/** Something that sleeps until a tick. It is its own list node, so waking it allocates nothing. */
export interface Scheduled<Self> {
  wakeTick: number;
  earlier: Self | null;
  later: Self | null;
}

/** A timing wheel. Sleepers due on the same tick wake in the order in which they asked. */
export interface Schedule<Entry> {
  /** The first tick that has not finished running. */
  tick: number;
  firsts: (Entry | null)[];
  lasts: (Entry | null)[];
}

export const ASLEEP = -1;
const SLOTS = 4096;
const SLOT_MASK = SLOTS - 1;

export function createSchedule<Entry>(tick: number): Schedule<Entry> {
  const emptySlots = (): null[] => new Array<null>(SLOTS).fill(null);
  return { tick, firsts: emptySlots(), lasts: emptySlots() };
}

/**
 * Wakes an entry at `tick` or sooner. It has one alarm, and the earliest wins, so whatever wakes
 * must set again every alarm that it still needs.
 */
export function wake<Entry extends Scheduled<Entry>>(
  schedule: Schedule<Entry>,
  entry: Entry,
  tick = schedule.tick,
): void {
  const due = Math.min(Math.max(tick, schedule.tick), schedule.tick + SLOT_MASK);
  if (entry.wakeTick !== ASLEEP) {
    if (entry.wakeTick <= due) {
      return;
    }
    cancel(schedule, entry);
  }
  const slot = due & SLOT_MASK;
  const last = schedule.lasts[slot] ?? null;
  entry.wakeTick = due;
  entry.earlier = last;
  if (last) {
    last.later = entry;
  } else {
    schedule.firsts[slot] = entry;
  }
  schedule.lasts[slot] = entry;
}

export function cancel<Entry extends Scheduled<Entry>>(
  schedule: Schedule<Entry>,
  entry: Entry,
): void {
  if (entry.wakeTick === ASLEEP) {
    return;
  }
  const slot = entry.wakeTick & SLOT_MASK;
  const { earlier, later } = entry;
  if (earlier) {
    earlier.later = later;
  } else {
    schedule.firsts[slot] = later;
  }
  if (later) {
    later.earlier = earlier;
  } else {
    schedule.lasts[slot] = earlier;
  }
  entry.wakeTick = ASLEEP;
  entry.earlier = null;
  entry.later = null;
}

/** The next entry due on the present tick. When there is none, that tick is over. */
export function takeDue<Entry extends Scheduled<Entry>>(schedule: Schedule<Entry>): Entry | null {
  const entry = schedule.firsts[schedule.tick & SLOT_MASK];
  if (!entry) {
    schedule.tick++;
    return null;
  }
  cancel(schedule, entry);
  return entry;
}

export function inWakingOrder<Entry extends Scheduled<Entry>>(schedule: Schedule<Entry>): Entry[] {
  const entries: Entry[] = [];
  for (let tick = schedule.tick; tick < schedule.tick + SLOTS; tick++) {
    for (let entry = schedule.firsts[tick & SLOT_MASK]; entry; entry = entry.later) {
      entries.push(entry);
    }
  }
  return entries;
}
