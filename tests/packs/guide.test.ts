import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { STARTER_PACK } from '../../src/games/ladder/content/starter';
import { playtest } from '../../src/games/ladder/harness/playtest/playtest';
import { readPackFiles } from '../../src/games/ladder/pack/read/read';

const guide = readFileSync(join(import.meta.dirname, '../../docs/ladder-authors.md'), 'utf8');

function listExamples(kind: string) {
  const blocks = [...guide.matchAll(/^```(.+)\n([^]*?)^```$/gm)];
  return blocks.filter((block) => block[1] === kind).map((block) => block[2]);
}

function read(texts: string[]) {
  return readPackFiles(texts.map((content, index) => ({ name: `${index}.yaml`, content })));
}

function expectAllReached(texts: string[]) {
  const { problems, rulebook } = read(texts);
  expect(problems).toEqual([]);
  const report = playtest(rulebook, { runs: 30, turns: 40 });
  expect([...report.unseen, ...report.neverOpen]).toEqual([]);
  expect(report.bots[0].stages.at(-1).reached).toBe(1);
}

describe("the author's guide", () => {
  const steps = listExamples('yaml');

  it('has a playable pack after every step', () => {
    expect(steps.length).toBeGreaterThan(1);
    for (let count = 1; count <= steps.length; count++) {
      const errors = read(steps.slice(0, count)).problems.filter(
        ({ severity }) => severity === 'error',
      );
      expect(errors, `after step ${count}`).toEqual([]);
    }
  });

  it('ends with a pack that has no warning and nothing out of reach', () => {
    expectAllReached(steps);
  });

  it('quotes what its mistake really gets', () => {
    const { problems } = read([...steps, ...listExamples('yaml mistake')]);
    expect(problems.map(({ message }) => `${message}\n`)).toEqual(listExamples('text'));
  });
});

it('gives a new author a pack that has no warning and nothing out of reach', () => {
  expectAllReached([STARTER_PACK]);
});
