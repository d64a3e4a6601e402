import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/core/errors';
import { readSave, writeSave } from '../../src/core/files/save';
import { createRandom, nextInteger, pick } from '../../src/core/random';
import { STARTER_PACK } from '../../src/games/ladder/content/starter';
import { readPackFiles } from '../../src/games/ladder/pack/read/read';
import { readFeedback } from '../../src/games/ladder/sim/career/feedback';
import { simulation } from '../../src/games/ladder/sim/simulation';
import { showCard } from '../../src/games/ladder/text/card';
import { findGoal } from '../../src/games/ladder/text/goal';
import { printRetrospective } from '../../src/games/ladder/text/retrospective';
import { draftSimulation } from '../../src/games/ladder/view/workshop/draft/draft';
import { draftText } from '../../src/games/ladder/view/workshop/draft/text';
import { groupNotesByCard } from '../../src/games/ladder/view/workshop/feedback/notes-by-card';
import { mutateBytes, mutateSealed, mutateValue } from '../mutations';
import { createFixture, send, start } from './fixture';

const ROUNDS = 150;
const TURNS = 12;
const INTERNAL_ERROR = /Cannot read prop|is not a function|is not iterable|\bundefined\b/;

const readFrozen = (name: string) =>
  readFileSync(join(import.meta.dirname, '../frozen/ladder', name), 'utf8');

function mutateJson(text: string, random) {
  const data = JSON.parse(text);
  mutateValue(data, random);
  return JSON.stringify(data);
}

/** What a hand does to a line: drops it, repeats it, shifts it, or types a stray sign. */
function mistype(text: string, random) {
  const lines = text.split('\n');
  const index = nextInteger(random, 0, lines.length - 1);
  const line = lines[index];
  const column = nextInteger(random, 0, line.length);
  const sign = pick(random, [...'[]{}:,#&*!|>\'"-?%@\t']);
  lines[index] = pick(random, [
    '',
    `${line}\n${line}`,
    ` ${line}`,
    line.slice(1),
    line.slice(0, column) + sign + line.slice(column),
  ]);
  return lines.join('\n');
}

function damageZip(text: string, random) {
  const zip = zipSync({ 'pack.yaml': Buffer.from(text) }, { mtime: '2000-01-01' });
  zip[nextInteger(random, 0, zip.length - 1)] = nextInteger(random, 0, 255);
  return zip;
}

function playAndSave(pack, random) {
  const career = start(pack);
  for (let turn = 0; turn < TURNS; turn++) {
    const open = showCard(career).options.filter(({ lockedReason }) => lockedReason === null);
    expect(send(career, { type: 'choose', option: pick(random, open).id })).toBeNull();
    findGoal(career);
  }
  const loaded = readSave(simulation, writeSave(simulation, career));
  expect(printRetrospective(loaded)).toBe(printRetrospective(career));
}

describe('a damaged pack', () => {
  const json = JSON.stringify(createFixture(), null, 2);

  it.each([
    ['YAML bytes', 'pack.yaml', STARTER_PACK, mutateBytes],
    ['YAML lines', 'pack.yaml', readFrozen('pack-v1.yaml'), mistype],
    [
      'expression lines',
      'pack.yaml',
      readFrozen('pack-v2.yaml').replace(/picture: pack-v2.svg,?/g, ''),
      mistype,
    ],
    ['JSON bytes', 'pack.json', json, mutateBytes],
    ['JSON values', 'pack.json', json, mutateJson],
    ['zip bytes', 'pack.zip', STARTER_PACK, damageZip],
  ])('plays, or is refused with a place and a cause: %s', (seed, name, text, mutate) => {
    const random = createRandom(seed);
    let refusals = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const { rulebook, problems } = readPackFiles([{ name, content: mutate(text, random) }]);
      for (const { file, message } of problems) {
        expect(file, message).toBeDefined();
        expect(message).not.toMatch(INTERNAL_ERROR);
      }
      if (rulebook) {
        playAndSave(rulebook.pack, random);
      } else {
        expect(problems[0].severity).toBe('error');
        refusals++;
      }
    }
    expect(refusals).toBeGreaterThan(0);
    expect(refusals).toBeLessThan(ROUNDS);
  });
});

describe('a damaged file of the workshop', () => {
  const { rulebook } = start();
  const openFeedback = (source) => groupNotesByCard([readFeedback(source)], rulebook);
  const openDraft = (source) => draftText.summarize(readSave(draftSimulation, source));

  it.each([
    ['feedback bytes', 'feedback-v1.json', mutateBytes, openFeedback],
    ['feedback values', 'feedback-v1.json', mutateJson, openFeedback],
    ['draft bytes', 'draft-v1.json', mutateBytes, openDraft],
    ['draft values', 'draft-v1.json', mutateSealed, openDraft],
  ])('opens, or is refused with a cause: %s', (seed, name, mutate, open) => {
    const [text, random] = [readFrozen(name), createRandom(seed)];
    const errors = Array.from({ length: ROUNDS }).flatMap(() => {
      try {
        open(mutate(text, random));
        return [];
      } catch (error) {
        return error;
      }
    });
    expect(errors.length).toBeGreaterThan(0);
    expect(errors.filter((error) => !(error instanceof InputError))).toEqual([]);
  });
});
