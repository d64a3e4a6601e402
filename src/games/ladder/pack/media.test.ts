import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { packOf, start } from '../../../../tests/ladder/fixture';
import { writeSave } from '../../../core/files/save';
import { simulation } from '../sim/simulation';
import { showCard } from '../text/card';
import { embedPack } from './one-file';
import { readPackFiles } from './read/read';

const png = (size = 5000) =>
  Buffer.concat([Buffer.from('\x89PNG', 'latin1'), Buffer.alloc(size, 7)]);
const svg = (inner: string) =>
  Buffer.from(`<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg">${inner}</svg>`);

function read(event: object, files: Record<string, Uint8Array>, rest = {}) {
  const entries = {
    'pack.json': Buffer.from(JSON.stringify(packOf([{ alt: 'A quay.', ...event }], rest))),
    ...files,
  };
  const zip = zipSync(
    Object.fromEntries(Object.entries(entries).map(([name, bytes]) => [`tale/${name}`, bytes])),
    { level: 0 },
  );
  return readPackFiles([{ name: 'tale.zip', content: zip }]);
}

describe('pictures and sounds', () => {
  it('are built into the one-file game once, and never into a save', () => {
    const files = {
      'art/Quay.png': png(),
      'copy.png': png(),
      'sea.ogg': Buffer.from('OggS....'),
      'unused.png': png(3e6),
    };
    const { rulebook, media, problems } = read({ picture: './art/quay.png' }, files, {
      picture: 'copy.png',
      alt: '',
      music: 'sea.ogg',
    });
    expect([problems, [...media.values()].map(({ type }) => type)]).toEqual([
      [],
      ['image/png', 'audio/ogg'],
    ]);
    const career = start(rulebook.pack);
    expect(showCard(career)).toMatchObject({
      picture: { file: './art/quay.png', alt: 'A quay.' },
      music: 'sea.ogg',
    });
    expect(media.get(career.rulebook.pack.media['./art/quay.png']).bytes).toHaveLength(5004);
    expect(writeSave(simulation, career).length).toBeLessThan(2000);
    expect(embedPack('<title></title>', rulebook.pack, media).match(/data:\w+\/\w+/g)).toEqual([
      'data:image/png',
      'data:audio/ogg',
    ]);
  });

  it.each([
    ['https://example.com/a.png', png(), 'bad-value', 'makes no request'],
    ['../a.png', png(), 'bad-value', 'outside the pack'],
    ['b.png', png(), 'missing-file', 'Did you mean "a.png"?'],
    ['a.png', png(2 ** 21), 'too-large', 'limit for a picture is 2 MiB'],
    ['a.png', Buffer.from('<html>'), 'unreadable', 'not a picture'],
    ['a.png', Buffer.from('OggS'), 'wrong-type', 'is a sound'],
    ['a.png', svg('<script>1</script>'), 'bad-value', 'a script or a link'],
    ['a.png', svg('<image href="https://example.com/a.png"/>'), 'bad-value', 'a script or a link'],
    ['a.png', svg('<rect onload="1"/>'), 'bad-value', 'a script or a link'],
  ])('refuses case %#, %s', (picture, bytes, code, words) => {
    expect(read({ picture }, { 'a.png': bytes }).problems).toMatchObject([
      {
        severity: 'error',
        code,
        path: 'events[0].picture',
        message: expect.stringContaining(words),
      },
    ]);
  });

  it('takes a plain SVG, and asks what it shows', () => {
    const drawing = svg('<use href="#a" fill="url(#b)" stroke="url(\'#b\')"/>');
    expect(read({ picture: 'a.svg', alt: undefined }, { 'a.svg': drawing })).toMatchObject({
      ok: true,
      problems: [{ code: 'missing-alt' }],
    });
  });
});
