import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withPages } from '../scripts/with-pages';
import type { Figure } from './figure';

// A part whose name ends in "-page" measures the built site in Chromium; the others run in Node.
const PARTS = [
  'toastsim',
  'ladder',
  'cookgame',
  'magical-law',
  'saving',
  'command',
  'site',
  'sound',
  'release',
]
  .flatMap((name) => [name, `${name}-page`])
  .filter((part) => existsSync(join(import.meta.dirname, `${part}.ts`)));

function report(figures: Figure[]): void {
  for (const { name, value, unit, atLeast = -Infinity, atMost = Infinity } of figures) {
    const met = value >= atLeast && value <= atMost;
    const target = [
      ...(atLeast > -Infinity ? [`at least ${atLeast}`] : []),
      ...(atMost < Infinity ? [`at most ${atMost}`] : []),
    ].join(', ');
    const verdict = target && ` (${target}: ${met ? 'met' : 'MISSED'})`;
    console.log(`  ${name}: ${Number(value.toPrecision(3))} ${unit}${verdict}`);
    process.exitCode ||= met ? 0 : 1;
  }
}

async function measurePart(part: string): Promise<void> {
  console.log(part);
  const { measure } = await import(`./${part}.ts`);
  if (part.endsWith('-page')) {
    await withPages([async (page) => report(await measure(page))]);
  } else {
    report(await measure());
  }
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
if (chosen.length === 1) {
  await measurePart(chosen[0]);
} else {
  // A process each, or one part's garbage would count as the next one's memory.
  for (const part of chosen) {
    const words = [...process.execArgv, import.meta.filename, part];
    const { status } = spawnSync(process.execPath, words, { stdio: 'inherit' });
    process.exitCode ||= status === 0 ? 0 : 1;
  }
}
