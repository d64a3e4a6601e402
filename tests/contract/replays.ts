import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readReplay } from '../../src/core/files/replay';
import { decodeText } from '../../src/core/files/text';
import { unpack } from '../../src/core/files/unpack';
import type { AnyHarness } from '../../src/core/harness';
import { verifyRecording } from '../../src/core/playback';
import { reorderKeys } from '../mutations';

/** Each frozen file of a game whose name matches, with its bytes. */
export function readFrozen({ simulation }: AnyHarness, pattern: RegExp) {
  const folder = join(import.meta.dirname, '../frozen', simulation.id);
  return readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, bytes: readFileSync(join(folder, name)) }));
}

export function describeFrozenReplays(harness: AnyHarness) {
  const { simulation } = harness;
  const frozen = readFrozen(harness, /^replay-/);
  const freeze = `npm run freeze -- ${simulation.id}`;

  it('has a frozen replay of today’s rules', () => {
    const versions = frozen.map(({ bytes }) => readReplay(simulation, bytes).rulesVersion);
    expect(versions, `Run: ${freeze}`).toContain(simulation.rulesVersion);
  });

  it.each(frozen)(
    'plays $name to its end, and to its hash unless rulesVersion has moved on',
    ({ name, bytes }) => {
      // The first format began from options, whose keys a tool can sort.
      const text = decodeText(unpack(bytes, name), name);
      const recording = readReplay(
        simulation,
        name.startsWith('replay-v1') ? reorderKeys(text, 1) : text,
      );
      const advice =
        `The rules have changed. Raise rulesVersion and run: ${freeze}\n` +
        `While this rulesVersion is unreleased, run only: ${freeze} --again`;
      let result;
      expect(() => (result = verifyRecording(simulation, recording)), advice).not.toThrow();
      expect(result).toMatchObject({
        steps: recording.steps,
        verified: recording.rulesVersion === simulation.rulesVersion,
      });
    },
  );
}
