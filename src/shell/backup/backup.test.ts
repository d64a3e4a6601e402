import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeEach, expect, it, vi } from 'vitest';
import { stubLocalStorage } from '../../../tests/local-storage';
import { addRecords, readRecords } from '../records/store';
import { SaveStore } from '../saves/store';
import { readLocal, writeLocal } from '../storage/local';
import { restore } from './backup';
import { collectParts } from './collect';
import { readBackup, writeBackup } from './format';
import { isBackupDue, noteBackup } from './reminder';

let store;
let clock = 0;

function openProfile() {
  stubLocalStorage();
  vi.stubGlobal('indexedDB', new IDBFactory());
  store = new SaveStore();
}

async function save(name, text, addedMilliseconds = 1000) {
  const [newest] = (await store.find(name))?.copies ?? [];
  await store.write({
    slot: { id: name, shelf: 'tally', name },
    writer: 'tab',
    basedOn: newest?.id ?? null,
    copy: { id: `copy${++clock}`, savedAt: clock, summary: { headline: text } },
    addedMilliseconds,
    text,
  });
}

async function readSlots() {
  const entries = (await store.list()).map(async ({ name, copies }) => [
    name,
    await Promise.all(copies.map(({ id }) => store.readText(id))),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

const makeBackup = async () => writeBackup(await collectParts(store)).text();
const restoreFrom = (content) => restore(store, new File([content], 'backup'));
const best = (score) => ({ bests: { total: { title: 'Total', detail: '', score } } });

beforeEach(openProfile);

it('adds to another profile, replaces nothing, and adds nothing the second time', async () => {
  await save('Mine', 'one');
  await save('Mine', 'twó\u2028');
  writeLocal('settings', { volume: 0.1, captions: false, keys: { roll: ['A'] } });
  writeLocal('tally:blueprints', ['a', 'b']);
  addRecords('tally', best(9));
  const backup = await makeBackup();

  openProfile();
  await save('Theirs', 'three');
  writeLocal('settings', { volume: 1, keys: { roll: ['B'] } });
  writeLocal('tally:blueprints', ['c', 'a']);
  addRecords('tally', best(4));
  expect(await restoreFrom(backup)).toMatch(/^Added 1 save and your records/);
  expect(await restoreFrom(`\uFEFF${backup.replaceAll('\n', '\r\n')}`)).toMatch('here already');
  expect(await readSlots()).toEqual({ Theirs: ['three'], Mine: ['twó\u2028', 'one'] });
  expect(readLocal('settings')).toEqual({ volume: 1, captions: false, keys: { roll: ['B'] } });
  expect(readLocal('tally:blueprints')).toEqual(['c', 'a', 'b']);
  expect(readRecords('tally').bests.total.score).toBe(9);
});

it('keeps both of a slot that was played on in two places', async () => {
  await save('Mine', 'start');
  const shared = await makeBackup();
  await save('Mine', 'at home');
  const fromHome = await makeBackup();

  openProfile();
  await restoreFrom(shared);
  await save('Mine', 'away');
  await restoreFrom(fromHome);
  await restoreFrom(fromHome);
  expect(await readSlots()).toEqual({
    Mine: ['away', 'start'],
    'Mine (restored)': ['at home', 'start'],
  });
  await store.remove('Mine');
  expect(await readSlots()).toEqual({ 'Mine (restored)': ['at home', 'start'] });
});

it('restores what is sound in a damaged file, and names the rest', async () => {
  await save('Mine', 'older');
  await save('Mine', 'newer');
  await save('Other', 'fine');
  const bytes = Buffer.from(await makeBackup());
  bytes[bytes.lastIndexOf('newer')] = 0xff;

  openProfile();
  expect(await restoreFrom(bytes)).toMatch('has lost the newest save of “Mine” (tally).');
  expect(await readSlots()).toEqual({ Mine: ['older'], Other: ['fine'] });
});

it('never restores a changed part, or loses one in silence', async () => {
  await save('Mine', 'one');
  await save('Other', 'two');
  const backup = await makeBackup();
  const whole = readBackup(backup).parts;
  const place = fc.nat(backup.length - 2);
  fc.assert(
    fc.property(place, fc.string({ maxLength: 3 }), fc.boolean(), (at, noise, cutShort) => {
      fc.pre(!cutShort || at > backup.indexOf('\n'));
      const rest = cutShort ? '' : backup.slice(at + 1);
      const { parts, lost } = readBackup(backup.slice(0, at) + noise + rest);
      expect(whole).toEqual(expect.arrayContaining(parts));
      expect(parts.length + lost.length).toBeGreaterThanOrEqual(whole.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it.each([
  ['', 'not an Odd Jobs backup'],
  ['{"game":"tally","kind":"save"}', "one game's save"],
  ['{"kind":"oddjobs-backup","version":2}', 'newer version'],
])('refuses %j by name', async (text, cause) => {
  await expect(restoreFrom(text)).rejects.toThrow(cause);
});

it('is due after ten minutes of play, and not again straight after', async () => {
  await save('Mine', 'one', 9 * 60_000);
  expect(isBackupDue(await store.list())).toBe(false);
  await save('Other', 'two', 60_000);
  expect(isBackupDue(await store.list())).toBe(true);
  noteBackup();
  expect(isBackupDue(await store.list())).toBe(false);
});
