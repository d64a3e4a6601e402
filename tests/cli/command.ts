import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished } from 'vitest';

export const projectRoot = join(import.meta.dirname, '../..');

/** These tests run the built command, as a user does. `npm test` builds it first. */
export const builtCommand = join(projectRoot, 'dist/node/cli.js');

export function oddjobs(...words: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [builtCommand, ...words], {
    encoding: 'utf8',
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

export function expectRefusal(result, status: number, cause: string) {
  expect(result.stderr).toContain(cause);
  expect(result.stderr).not.toMatch(/^\s+at /m);
  expect(result.status).toBe(status);
}

export function createScratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'oddjobs-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Serves on a free port until the test ends, and gives the address. */
export async function startServer(command: string) {
  const server = spawn(process.execPath, [command, '--port', '0', '--no-open', '--json']);
  onTestFinished(() => void server.kill());
  const [line] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
  return JSON.parse(line.toString()).url;
}
