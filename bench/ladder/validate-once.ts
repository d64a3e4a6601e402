import { readFileSync } from 'node:fs';
import { importFromRelease } from '../first-release';

/** Validates one file in a process of its own, and prints what that cost. */
const [reader, name] = process.argv.slice(2);
const { readPackFiles } = await (reader === 'release'
  ? importFromRelease('games/ladder/sim/files/read.ts')
  : import('../../src/games/ladder/pack/read/read'));
const before = process.cpuUsage();
const { ok } = readPackFiles([{ name, content: readFileSync(name) }]);
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify({ ok, time: user + system, memory: process.resourceUsage().maxRSS }));
