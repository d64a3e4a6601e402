import { formatCount } from '../../core/format';
import type { RecordedSpan } from '../../core/recorder';

const SECONDS_PER_MINUTE = 60;
const MINUTES_PER_HOUR = 60;

/** "0:07", "12:30" or "1:02:03" of game time, or the bare count for a game without ticks. */
export function formatPosition(steps: number, ticksPerSecond: number | null): string {
  if (ticksPerSecond === null) {
    return String(steps);
  }
  const { hours, minutes, seconds } = splitTime(steps / ticksPerSecond);
  const [first, ...others] = hours > 0 ? [hours, minutes, seconds] : [minutes, seconds];
  return [first, ...others.map((part) => String(part).padStart(2, '0'))].join(':');
}

/** What an exported replay would hold, in a sentence. */
export function describeSpan(
  { steps, commands, trimmed }: RecordedSpan,
  ticksPerSecond: number | null,
): string {
  if (commands === 0 && !trimmed) {
    return 'A replay begins when a game is started, loaded or reloaded, and no move has been made since.';
  }
  const length =
    ticksPerSecond === null
      ? formatCount(steps, 'move')
      : `${describeTime(steps / ticksPerSecond)} of play`;
  return trimmed
    ? `A replay covers the last ${length}. What came before was too long to keep.`
    : `A replay covers the ${length} since this game was last started, loaded or reloaded.`;
}

function describeTime(totalSeconds: number): string {
  const { hours, minutes, seconds } = splitTime(totalSeconds);
  if (hours > 0) {
    return `${formatCount(hours, 'hour')} ${formatCount(minutes, 'minute')}`;
  }
  const rest = formatCount(seconds, 'second');
  return minutes > 0 ? `${formatCount(minutes, 'minute')} ${rest}` : rest;
}

function splitTime(totalSeconds: number): Record<'hours' | 'minutes' | 'seconds', number> {
  const minutes = Math.floor(totalSeconds / SECONDS_PER_MINUTE);
  return {
    hours: Math.floor(minutes / MINUTES_PER_HOUR),
    minutes: minutes % MINUTES_PER_HOUR,
    seconds: Math.floor(totalSeconds % SECONDS_PER_MINUTE),
  };
}
