import { formatClock } from '../../core/format';
import type { RecordedSpan } from '../../core/recorder';
import { currentLanguage, t } from '../language/language';

const SECONDS_PER_MINUTE = 60;
const MINUTES_PER_HOUR = 60;

/** "0:07", "12:30" or "1:02:03" of game time, or the bare count for a game without ticks. */
export function formatPosition(steps: number, ticksPerSecond: number | null): string {
  return ticksPerSecond === null ? String(steps) : formatClock(steps / ticksPerSecond);
}

/** What an exported replay would hold, in a sentence. */
export function describeSpan(
  { steps, commands, trimmed }: RecordedSpan,
  ticksPerSecond: number | null,
): string {
  if (commands === 0 && !trimmed) {
    return t('shell.replay.empty');
  }
  const length =
    ticksPerSecond === null
      ? t(steps === 1 ? 'shell.replay.oneMove' : 'shell.replay.moves', { count: steps })
      : t('shell.replay.time', { time: describeTime(steps / ticksPerSecond) });
  return t(trimmed ? 'shell.replay.trimmed' : 'shell.replay.whole', { length });
}

function describeTime(totalSeconds: number): string {
  const { hours, minutes, seconds } = splitTime(totalSeconds);
  if (hours > 0) {
    return `${formatUnit(hours, 'hour')} ${formatUnit(minutes, 'minute')}`;
  }
  const rest = formatUnit(seconds, 'second');
  return minutes > 0 ? `${formatUnit(minutes, 'minute')} ${rest}` : rest;
}

function formatUnit(count: number, unit: 'hour' | 'minute' | 'second'): string {
  return count.toLocaleString(currentLanguage(), { style: 'unit', unit, unitDisplay: 'long' });
}

function splitTime(totalSeconds: number): Record<'hours' | 'minutes' | 'seconds', number> {
  const minutes = Math.floor(totalSeconds / SECONDS_PER_MINUTE);
  return {
    hours: Math.floor(minutes / MINUTES_PER_HOUR),
    minutes: minutes % MINUTES_PER_HOUR,
    seconds: Math.floor(totalSeconds % SECONDS_PER_MINUTE),
  };
}
