import * as z from 'zod';
import { formatClock, formatCount } from '../../../../core/format';
import { today } from '../../../../shell/records/calendar';
import { GameRecords } from '../../../../shell/records/records';
import { readLocal } from '../../../../shell/storage/local';
import { ACHIEVEMENTS } from '../../content/achievements';
import { scenarioView } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { secondsIn } from '../../sim/time/ticks';
import { formatRate } from '../../text/planning';

const TRIAL = 'portal';
/** Where version 0.1 kept the trial's best score. */
const OLD_BEST_KEY = 'magical-law:best-score';

const records = new GameRecords('magical-law');

export function formatPoints(score: number): string {
  return formatCount(score, 'point');
}

function trialEntry(score: number): { title: string; detail: string; score: number } {
  return { title: 'Portal trial', detail: formatPoints(score), score };
}

export function formatSustained(perMinute: number): string {
  return `${formatRate(perMinute)} wonders a minute`;
}

export function openRecords(): void {
  records.offer(ACHIEVEMENTS.all);
  const old = z.number().safeParse(readLocal(OLD_BEST_KEY));
  if (old.success) {
    records.noteBest(TRIAL, trialEntry(old.data));
  }
}

export function readBestScore(): number | undefined {
  return records.readBest(TRIAL)?.score;
}

export function readDailyScore(): number | undefined {
  return records.readDaily(today())?.score;
}

/** Enters whatever this game has come to. A daily trial's seed is its date. */
export function noteRecords(state: ReadonlyState): void {
  const { mode, seed, victoryTick, achievements } = state;
  if (mode === 'portal' && scenarioView(state).over) {
    const entry = trialEntry(scenarioView(state).score);
    records.noteBest(TRIAL, entry);
    records.noteDaily(seed, entry);
  } else if (victoryTick !== null && mode !== 'sandbox') {
    const seconds = secondsIn(victoryTick);
    const title = mode === 'short' ? 'First warp, short campaign' : 'First warp';
    records.noteBest(mode, { title, detail: formatClock(seconds), score: -seconds });
    const { bestPerMinute: score } = state.contracts;
    if (score > 0) {
      records.noteBest('contracts', {
        title: 'Rate held under contract',
        detail: formatSustained(score),
        score,
      });
    }
    achievements.forEach((id) => records.earn(ACHIEVEMENTS.get(id)));
  }
}
