import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { simulation } from '../../../tests/tally/simulation';
import { InputError } from '../errors';
import { seal } from './envelope';
import { readSave, writeSave } from './save';

const state = { ...simulation.create({ seed: '1' }), total: 42 };
const text = writeSave(simulation, state);
const file = JSON.parse(text);
const edited = (change) => JSON.stringify({ ...file, ...change });
const sealed = (data) =>
  JSON.stringify(seal({ game: 'tally', version: 1, kind: 'save' }, { data }));
const OVER_THE_LIMIT = Buffer.alloc(64 * 1024 * 1024 + 1, ' ');

describe('reading a save', () => {
  it.each([
    ['as it was written', text],
    ['with a byte order mark', `\uFEFF${text}`],
    ['re-indented with CRLF', JSON.stringify(file, null, '\t').replaceAll('\n', '\r\n')],
    [
      'with its keys reordered',
      JSON.stringify(Object.fromEntries(Object.entries(file).toReversed())),
    ],
    ['in UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['packed with gzip', gzipSync(text)],
  ])('opens it %s', (_, source) => {
    expect(readSave(simulation, Buffer.from(source))).toEqual(state);
  });

  it.each([
    ['is empty', ''],
    ['null bytes', Buffer.alloc(300)],
    ['no byte order mark', Buffer.from(text, 'utf16le')],
    ['line 3, column 1: property name expected', '\r\n{ "game": "tally",\r\n}'],
    ['line 2, column 3: comma expected', '{ "game": "tally"\n  "version": 1 }'],
    ['is truncated', text.slice(0, -1)],
    ['is truncated', text.slice(0, -9)],
    ['is doubled', `${text}\n${text}`],
    ['checksum does not match', text.replace('"total":42', '"total":43')],
    ['checksum does not match', text.replace('"total":42', '"total":1e999')],
    ['curly quotes', text.replace('"total"', '“total”')],
    ['another game: "ladder"', edited({ game: 'ladder' })],
    ['newer version', edited({ version: 2, data: 'a shape that we have never seen' })],
    ['"version" is not a whole number', edited({ version: '1' })],
    ['names no "game"', '{"name":"oddjobs"}'],
    ['not an Odd Jobs file', 'Dear diary'],
    ['is a replay, not a save', edited({ kind: 'replay' })],
    ['not UTF-8 or UTF-16', Buffer.from([0x7b, 0xe9, 0x7d])],
    ['nested more than', `{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`],
    ['not valid at total', sealed({ ...state, total: 'many' })],
    ['truncated gzip', gzipSync(text).subarray(0, 40)],
    ['limit is 64 MiB', OVER_THE_LIMIT],
    ['once unpacked, is too large', gzipSync(OVER_THE_LIMIT, { level: 1 })],
  ])('refuses one and says: %s', (cause, source) => {
    const read = () => readSave(simulation, Buffer.from(source));
    expect(read).toThrow(cause);
    expect(read).toThrow(InputError);
  });

  it('is never written larger than it could be read', () => {
    const bloated = { ...state, padding: '€'.repeat(23 * 1024 * 1024) };
    expect(() => writeSave(simulation, bloated)).toThrow('limit is 64 MiB');
  });

  it('runs only the migrations that a save lacks, in order', () => {
    const double = (data) => ({ ...data, total: data.total * 2 });
    const addOne = (data) => ({ ...data, total: data.total + 1 });
    const second = { ...simulation, migrations: [double] };
    const third = { ...simulation, migrations: [double, addOne] };
    expect(readSave(third, text).total).toBe(85);
    expect(readSave(third, writeSave(second, state)).total).toBe(43);
    expect(readSave(third, writeSave(third, state)).total).toBe(42);
  });
});
