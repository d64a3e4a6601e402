import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readMemory } from '../../src/cli/games/ladder/memory';
import { readSave } from '../../src/core/files/save';
import { readPackFiles } from '../../src/games/ladder/pack/read/read';
import { readFeedback } from '../../src/games/ladder/sim/career/feedback';
import { showCard } from '../../src/games/ladder/text/card';
import { findDanger } from '../../src/games/ladder/text/danger';
import { writeRetrospective } from '../../src/games/ladder/text/retrospective';
import { draftSimulation } from '../../src/games/ladder/view/workshop/draft/draft';
import { answer, send, start, statsOf } from './fixture';

const read = (name: string) => readFileSync(join(import.meta.dirname, '../frozen/ladder', name));

describe('files of the first release', () => {
  it('a pack with every field still validates, and means the same', () => {
    const { problems, rulebook } = readPackFiles([
      { name: 'pack.yaml', content: read('pack-v1.yaml') },
    ]);
    expect(problems).toEqual([]);

    const career = start(rulebook.pack, { practice: true });
    expect(showCard(career)).toMatchObject({
      text: 'Crossing #42 is much like the others.',
      options: [{ oddsPercent: null }, { oddsPercent: 40 }],
    });
    expect(findDanger(career)).toBeUndefined();
    expect(answer(career, 'crossing', 'tie').outcome).toBe('That makes 2.');
    answer(career, 'overboard', 'throw');
    answer(career, 'overboard', 'eat');
    answer(career, 'ticket', 'steer');
    expect(statsOf(career)).toEqual({
      purse: 2.5,
      'skills.knots': 2,
      seasick: false,
      nickname: 'the Gull',
      locker: ['wet pie'],
      'relationships.mo.regard': 50,
    });
    expect(findDanger(career)).toBe('Mind your purse, the Gull.');
    expect(writeRetrospective(career)).toMatchObject({
      epitaph: { title: 'Master' },
      passages: ['They called you the Gull.'],
      bonds: [{ label: 'A friend' }],
    });
  });

  it('a feedback file still opens', () => {
    expect(readFeedback(read('feedback-v1.json'))).toMatchObject({
      pack: 'ferry',
      player: 'Inés',
      notes: [
        { turn: 1, event: 'crossing', option: 'tie', rating: 2, state: { locker: ['rope'] } },
        { turn: 2, option: null, rating: null, text: 'More pie, please.' },
      ],
    });
  });

  it('a feedback file of a later release is named as that', () => {
    const later = read('feedback-v1.json').toString().replace('"version": 1', '"version": 2');
    expect(() => readFeedback(later)).toThrow('newer version');
  });

  it('a draft still opens, with its files and its notes', () => {
    const { files, reviews } = readSave(draftSimulation, read('draft-v1.json'));
    expect(files).toEqual([
      { name: 'pack.yaml', text: 'id: ferry\ntitle: The Ferry\n' },
      { name: 'arcs/half done.yaml', text: 'events: [' },
    ]);
    expect(reviews[0].notes).toEqual(readFeedback(read('feedback-v1.json')).notes);
  });
});

it('a draft with a sheet and a picture still opens', () => {
  expect(readSave(draftSimulation, read('draft-media-v1.json'))).toMatchObject({
    files: [{ name: 'pack.yaml' }, { name: 'events.csv', text: 'event;label\ntide;Wait\n' }],
    reviews: [{ notes: [{ rating: 4, text: 'More of Dot.' }] }],
    media: { 'art/sea.svg': '0a1b2c3d4e5f60710000005b' },
  });
});

it('a memory of terminal play still opens', () => {
  const path = join(import.meta.dirname, '../frozen/ladder/memory-v1.json');
  expect(readMemory(path, { pack: { id: 'una-vida' } }, {})).toMatchObject({
    careers: 2,
    stats: { poso: 9 },
  });
});

it('a pack with the fields of the second release validates, and means the same', () => {
  const { problems, rulebook } = readPackFiles(
    ['pack-v2.yaml', 'pack-v2.svg'].map((name) => ({ name, content: read(name) })),
  );
  expect(problems).toEqual([]);

  const career = start(rulebook.pack, { practice: true });
  expect(showCard(career).text).toBe('It is 1931, and some hands have sailed before you.');
  send(career, { type: 'choose', option: 'broke' });
  expect(showCard(career)).toMatchObject({ turn: 0, text: 'The purser advances you 2 coins.' });
  send(career, { type: 'choose', option: 'thanks' });
  send(career, { type: 'act', action: 'nap' });
  expect(showCard(career)).toMatchObject({
    turn: 2,
    subtitle: 'The sea is calm.',
    options: [
      { subtitle: 'It pays 1.' },
      { lockedReason: 'Not without Purse 8 coins (now 1 coin)' },
      { oddsPercent: 30 },
    ],
  });
  expect(answer(career, 'catch', 'keep').achievements).toEqual(['shod']);
  answer(career, 'bridge_built', 'ashore');
  expect([career.ended, writeRetrospective(career).epitaph.title]).toEqual([true, 'The Cobbler']);
});
