import * as z from 'zod';
import { readLocal, writeLocal } from '../../../../shell/storage/local';

const KEY = 'magical-law:best-score';

export function readBestScore(): number | null {
  return z.number().safeParse(readLocal(KEY)).data ?? null;
}

export function noteScore(score: number): void {
  writeLocal(KEY, Math.max(score, readBestScore() ?? score));
}
