/** Something that sleeps until a tick. */
export interface Scheduled {
  wakeTick: number;
  /** Its place among those that are due on that tick. */
  wakePlace: number;
}

/** Those that are due on one tick, in the order in which they asked. A cancelled alarm leaves a gap. */
interface Alarms<Entry> {
  /** Those past the count are left over from an earlier tick. */
  entries: (Entry | null)[];
  count: number;
}

/** A timing wheel. Its lists are used again and again, so an alarm allocates nothing. */
export interface Schedule<Entry> {
  /** The first tick that has not finished running. */
  tick: number;
  slots: (Alarms<Entry> | null)[];
  spare: Alarms<Entry>[];
}

/** Later than the clock ever runs. */
const NEVER = 1_000_000_000;
export const ASLEEP = NEVER;
const SLOTS = 4096;
const SLOT_MASK = SLOTS - 1;

export function createSchedule<Entry>(tick: number): Schedule<Entry> {
  return { tick, slots: Array.from({ length: SLOTS }, () => null), spare: [] };
}

/**
 * Wakes an entry at `tick` or sooner. It has one alarm, and the earliest wins, so whatever wakes
 * must set again every alarm that it still needs.
 */
export function wake<Entry extends Scheduled>(
  schedule: Schedule<Entry>,
  entry: Entry,
  tick = schedule.tick,
): void {
  const now = schedule.tick;
  const due = tick < now ? now : tick > now + SLOT_MASK ? now + SLOT_MASK : tick;
  if (entry.wakeTick > due) {
    setAlarm(schedule, entry, due);
  }
}

function setAlarm<Entry extends Scheduled>(
  schedule: Schedule<Entry>,
  entry: Entry,
  due: number,
): void {
  if (entry.wakeTick !== NEVER) {
    cancel(schedule, entry);
  }
  const alarms = schedule.slots[due & SLOT_MASK] ?? openSlot(schedule, due);
  entry.wakeTick = due;
  entry.wakePlace = alarms.count;
  alarms.entries[alarms.count++] = entry;
}

function openSlot<Entry>(schedule: Schedule<Entry>, tick: number): Alarms<Entry> {
  return (schedule.slots[tick & SLOT_MASK] = schedule.spare.pop() ?? { entries: [null], count: 0 });
}

export function cancel<Entry extends Scheduled>(schedule: Schedule<Entry>, entry: Entry): void {
  if (entry.wakeTick !== NEVER) {
    schedule.slots[entry.wakeTick & SLOT_MASK]!.entries[entry.wakePlace] = null;
    entry.wakeTick = NEVER;
  }
}

/** Wakes all that is due on the present tick, and all that they wake in turn. That tick is then over. */
export function wakeDue<Entry extends Scheduled, Context>(
  schedule: Schedule<Entry>,
  context: Context,
  run: (context: Context, entry: Entry) => void,
): void {
  const slot = schedule.tick & SLOT_MASK;
  const alarms = schedule.slots[slot];
  if (alarms) {
    for (let place = 0; place < alarms.count; place++) {
      const entry = alarms.entries[place] ?? null;
      if (entry !== null) {
        entry.wakeTick = NEVER;
        run(context, entry);
      }
    }
    alarms.count = 0;
    schedule.spare.push(alarms);
    schedule.slots[slot] = null;
  }
  schedule.tick++;
}

export function inWakingOrder<Entry>({ tick: first, slots }: Schedule<Entry>): Entry[] {
  const entries: Entry[] = [];
  for (let tick = first; tick < first + SLOTS; tick++) {
    const alarms = slots[tick & SLOT_MASK];
    for (let place = 0; alarms && place < alarms.count; place++) {
      if (alarms.entries[place]) {
        entries.push(alarms.entries[place]!);
      }
    }
  }
  return entries;
}
