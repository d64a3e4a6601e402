import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { openBundledPack } from '../../../../../cli/games/ladder/packs';
import { MAX_PACK_BYTES } from '../../../content/limits';
import { DEFAULT_PACK_ID } from '../../../content/packs';
import { STARTER_PACK } from '../../../content/starter';
import { readPackFiles } from '../../../pack/read/read';
import { writeSheet } from '../../../pack/sheets/export';
import { draftSimulation } from './draft';
import { loadBundledFiles, readOpenedFiles, zipDraft } from './sources';
import { draftText } from './text';

const openZip = (content) => readOpenedFiles([{ name: 'tale.zip', content }]).files;

function open() {
  const draft = draftSimulation.create({
    files: [{ name: 'pack.yaml', text: 'title: Old tale' }],
    reviews: [],
  });
  function send(command) {
    const rejection = draftSimulation.apply(draft, command, () => {});
    return rejection && draftText.explain(rejection, draft);
  }
  return { draft, send };
}

describe('a draft', () => {
  it('takes several splices at once, and is known by its title', () => {
    const { draft, send } = open();
    const splices = [
      { from: 7, to: 10, insert: 'A newer' },
      { from: 15, to: 15, insert: 's' },
    ];
    send({ type: 'edit', file: 'pack.yaml', splices });
    expect(draftText.summarize(draft).headline).toBe('A newer tales');
  });

  it.each([
    ['PACK.yaml', /already/],
    ['../up.yaml', /Begin with a letter/],
    ['what?.yaml', /Begin with a letter/],
    ['package.json', /would not be read/],
  ])('refuses a file called %s', (name, reason) => {
    const { draft, send } = open();
    expect(send({ type: 'addFile', name })).toMatch(reason);
    expect(draft).toEqual(open().draft);
  });

  it('never loses its last file', () => {
    expect(open().send({ type: 'removeFile', file: 'pack.yaml' })).toMatch(/at least one/);
  });

  it('merges the feedback files of one career, in whatever order they are opened', () => {
    const note = (turn, text, option = 'go') => ({ turn, event: 'fog', rating: 2, text, option });
    const early = [note(1, 'Dull'), note(2, 'Typo', null)];
    const late = [note(1, 'Dull, then funny'), note(2, 'Typo'), note(9, 'Good')];
    for (const order of [
      [early, late, early],
      [late, early],
    ]) {
      const { draft, send } = open();
      order.forEach((notes) =>
        send({ type: 'addReview', review: { player: 'Maud', seed: '1', notes } }),
      );
      send({ type: 'addReview', review: { player: 'Maud', seed: '2', notes: early } });
      expect(draft.reviews.map(({ notes }) => notes.length)).toEqual([4, 2]);
      expect(draft.reviews[0].notes).toEqual(expect.arrayContaining([early[0], ...late]));
    }
  });
});

describe("a draft's files", () => {
  it('hold a bundled pack word for word', async () => {
    const { rulebook } = readPackFiles(await loadBundledFiles(DEFAULT_PACK_ID));
    expect(rulebook.pack).toEqual(openBundledPack(DEFAULT_PACK_ID).pack);
  });

  it('come back from a zip as they went in', async () => {
    const files = [
      { name: 'pack.yaml', text: 'title: Inés' },
      { name: 'arcs/one.yaml', text: '# empty' },
    ];
    expect(openZip(await zipDraft({ files, media: {} }))).toEqual(files);
  });

  it('hold a workbook as a CSV that means the same, and leave with no formula in it', async () => {
    const { rulebook } = readPackFiles([
      { name: 'pack.yaml', content: STARTER_PACK.replace('Light the lamp', '=1+1, "lit"') },
    ]);
    const { events, ...rest } = rulebook.pack;
    const { files } = readOpenedFiles([
      { name: 'pack.json', content: JSON.stringify(rest) },
      { name: 'events.xlsx', content: writeSheet(rulebook, 'xlsx') },
    ]);
    expect(files.map(({ name }) => name)).toEqual(['pack.json', 'events.csv']);
    const content = await zipDraft({ files, media: {} });
    expect(readPackFiles([{ name: 'tale.zip', content }]).rulebook.pack.events).toEqual(events);
    expect(openZip(content)[1].text).toContain(`"'=1+1`);
  });

  it('lose their outer folder, their litter and their carriage returns', () => {
    const zip = zipSync({
      'tale/pack.yaml': strToU8('\uFEFFid: a\r\ntitle: b\r\n'),
      '__MACOSX/tale/._pack.yaml': strToU8('x'),
    });
    expect(openZip(zip)).toEqual([{ name: 'pack.yaml', text: 'id: a\ntitle: b\n' }]);
  });

  it('are refused by name when damaged, absent or too large', () => {
    expect(() => openZip(strToU8('not a zip, though long enough to be one'))).toThrow(/damaged/);
    expect(() => readOpenedFiles([])).toThrow(/no YAML, JSON/);
    expect(() => readOpenedFiles([{ name: 'photo.png', content: strToU8('x') }])).toThrow(
      /photo.png is not a picture/,
    );
    const huge = zipSync({ 'pack.yaml': new Uint8Array(MAX_PACK_BYTES + 1) }, { level: 0 });
    expect(() => openZip(huge)).toThrow(/20 MiB/);
  });
});
