import * as z from 'zod';
import { readKeepsake, writeKeepsake } from '../parts/keepsakes';

const NAME = 'best-score';

export function readBestScore(): number | null {
  return readKeepsake(NAME, z.number());
}

export function noteScore(score: number): void {
  writeKeepsake(NAME, Math.max(score, readBestScore() ?? score));
}
