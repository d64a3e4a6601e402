import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { createFixture, packOf } from '../../../../../tests/ladder/fixture';
import { mutateBytes } from '../../../../../tests/mutations';
import { createRandom, nextInteger, pick } from '../../../../core/random';
import { playtest } from '../../harness/playtest/playtest';
import { formatProblem } from '../problems';
import { readPackFiles } from '../read/read';
import { compilePack } from '../validate/compile-pack';
import { readSheets, writeCsv } from './cells';
import { writeSheet } from './export';
import { writeWorkbook } from './xlsx-write';

const HEAD = {
  id: 't',
  startingStage: 'desk',
  state: { money: { initial: 5 }, joy: { initial: 0 } },
};

const read = (name: string, content, head: object = HEAD) =>
  readPackFiles([
    { name: 'pack.json', content: JSON.stringify(head) },
    { name, content },
  ]);

const ROWS = [
  [
    'event',
    'stage',
    'weight',
    'title',
    'description',
    'requires',
    'option',
    'label',
    'effects',
    'outcome',
    'once',
    'option requires',
  ],
  [
    'lunch',
    'desk',
    '2.5',
    'Noon',
    'One sandwich, "egg".\n\nCafé.',
    '',
    'buy',
    'Buy',
    'money add -4; joy add 0.5',
    'Egg.',
    '',
    'money >= 4',
  ],
  ['', '', '', '', '', '', 'work', 'Work', 'money add 2\njoy add -1', '', '', ''],
  [
    'raise',
    'desk',
    '1200',
    'A word',
    'Dot.',
    'joy > 3; money < 9',
    'ask',
    'Ask',
    '',
    '',
    'TRUE',
    '',
  ],
];

const edit = (change: (rows: string[][]) => unknown) => {
  const rows = structuredClone(ROWS);
  change(rows);
  return rows;
};

const meaningOf = ({ rulebook, problems }) => [
  problems,
  rulebook?.pack.events.map(({ options, ...event }) => ({
    ...event,
    options: options.map((option) => ({ ...option, effects: undefined })),
  })),
  rulebook?.cards.map(({ choices }) =>
    choices.map(({ edits }) => edits.map(({ field, value }) => [field.path, value])),
  ),
];

describe('a sheet', () => {
  const clean = read('events.csv', writeCsv(ROWS));

  it('gives one option for each row', () => {
    expect(clean.problems).toEqual([]);
    expect(clean.rulebook.pack.events).toMatchObject([
      {
        id: 'lunch',
        weight: 2.5,
        description: 'One sandwich, "egg".\n\nCafé.',
        options: [{ id: 'buy', requires: ['money >= 4'] }, { id: 'work' }],
      },
      { id: 'raise', once: true, requires: ['joy > 3', 'money < 9'], options: [{ id: 'ask' }] },
    ]);
    expect(meaningOf(clean)[2][0]).toEqual([
      [
        ['money', -4],
        ['joy', 0.5],
      ],
      [
        ['money', 2],
        ['joy', -1],
      ],
    ]);
  });

  const german = edit(
    (rows) =>
      Object.assign(rows[1], { 2: '2,5', 8: 'money add -4; joy add 0,5' }) &&
      Object.assign(rows[3], { 2: '1.200,00', 10: 'WAHR' }),
  );

  it.each([
    ['semicolons and decimal commas', 'a.csv', `sep=;\n${writeCsv(german, ';')}`],
    ['tabs in UTF-16', 'a.TSV', Buffer.from(`\ufeff${writeCsv(ROWS, '\t')}`, 'utf16le')],
    [
      'a title, and blank rows',
      'a.csv',
      writeCsv([
        ['Our events, draft 3'],
        [],
        ROWS[0],
        [],
        ROWS[1],
        ['', ' '],
        ROWS[2],
        ['# Act 2'],
        ROWS[0],
        ROWS[3],
        [],
      ]),
    ],
    [
      'any letter case',
      'a.csv',
      writeCsv(
        edit(
          (rows) =>
            (rows[0] = rows[0].map((header) => ` ${header.toUpperCase().replace(' ', '_')} `)),
        ),
      ),
    ],
    [
      'a notes column',
      'a.csv',
      writeCsv(ROWS.map((cells, row) => [row === 0 ? 'Notes' : 'ask Dot', ...cells.toReversed()])),
    ],
    [
      'ids filled down',
      'a.csv',
      writeCsv(edit((rows) => rows[2].splice(0, 5, ...rows[1].slice(0, 5)))),
    ],
    [
      'points for thousands',
      'a.tsv',
      writeCsv(
        edit((rows) => ([rows[1][2], rows[3][2]] = ['2,5', '1.200'])),
        '\t',
      ),
    ],
    [
      'a space after each comma',
      'a.csv',
      writeCsv(ROWS.map((cells) => cells.map((cell) => ` ${cell}`))),
    ],
    ['a thousands separator', 'a.csv', writeCsv(edit((rows) => (rows[3][2] = '1,200')))],
    [
      'a workbook',
      'a.xlsx',
      writeWorkbook(
        'Act 1',
        [['Title'], ...ROWS].map((cells) => ROWS[0].map((_, column) => cells[column] ?? '')),
      ),
    ],
  ])('reads the same with %s', (_, name, content) => {
    expect(meaningOf(read(name, content))).toEqual(meaningOf(clean));
  });

  it('reads a workbook as Excel saves one: shared and rich text, readings, percents, booleans and formulas', () => {
    const words = ['event', 'label', 'chance', 'once', 'weight', 'e', 'f'];
    const shared = [
      ...words.map((word) => `<t>${word}</t>`),
      '<r><t>行</t></r><r><t xml:space="preserve">く &amp; &#128512;_x000D_\n</t></r><rPh><t>イク</t></rPh>',
    ];
    const text = (cell, index) => `<c r="${cell}" t="s"><v>${index}</v></c>`;
    const parts = unzipSync(writeWorkbook('S', [['x']]));
    parts['xl/sharedStrings.xml'] = strToU8(
      `<sst>${shared.map((item) => `<si>${item}</si>`).join('')}</sst>`,
    );
    parts['xl/styles.xml'] = strToU8(
      '<styleSheet><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/></cellXfs></styleSheet>',
    );
    parts['xl/worksheets/sheet1.xml'] = strToU8(
      `<worksheet><sheetData><row r="3">${[...'BCDEF'].map((column, index) => text(`${column}3`, index)).join('')}</row>` +
        `<row r="5">${text('B5', 5)}${text('C5', 7)}<c r="D5" s="1"><v>0.55000000000000004</v></c><c r="E5" t="b"><v>0</v></c><c r="F5"><f>1+1</f><v>2</v></c></row></sheetData></worksheet>`,
    );
    expect(read('a.xlsx', zipSync(parts)).rulebook.pack.events).toMatchObject([
      {
        id: 'e',
        stage: '*',
        weight: 2,
        once: false,
        options: [{ id: '行く', label: '行く & 😀\n', chance: { percent: 55 } }],
      },
    ]);
  });

  it.each([
    [(rows) => (rows[2][8] = 'money add 2\nmony add 1'), 'I3: error: "mony" is not declared'],
    [(rows) => (rows[1][11] = 'joy >'), 'L2: error'],
    [(rows) => (rows[3][2] = ''), 'C4: error: "weight" is missing'],
    ...['2026-05-02', '1/2/2027', '02.05.27', '1:30'].map((date) => [
      (rows) => (rows[3][2] = date),
      'C4: error: This takes a number, but the spreadsheet has made a date',
    ]),
    [(rows) => ([rows[1][2], rows[3][2]] = ['2,5', '1.500']), 'C4: error: 1.500 could be 1500'],
    [(rows) => (rows[3][10] = 'maybe'), 'K4: error: This takes TRUE or FALSE'],
    [(rows) => (rows[1][9] = '#NAME?'), 'J2: error: This cell shows #NAME?'],
    [
      (rows) => (rows[2][3] = 'Another'),
      'D3: error: The event "lunch" already has another "title"',
    ],
    [
      (rows) => (rows[2][5] = 'joy > 1'),
      'F3: warning: This "requires" is taken for the whole event',
    ],
    [
      (rows) => (rows[0][9] = 'outcom'),
      'J1: warning: There is no field "outcom", so this column is not read. Did you mean "outcome"?',
    ],
    [(rows) => (rows[0][11] = 'Requires'), 'L1: error: The column "Requires" is given twice'],
  ])('names the sheet and cell of problem %#', (change, line) => {
    expect(
      read('a.xlsx', writeWorkbook('Act 1', edit(change))).problems.map(formatProblem),
    ).toContainEqual(expect.stringContaining(`a.xlsx:Act 1!${line}`));
  });

  it.each([
    ['46144', 14, '', '2026-05-02'],
    ['46144.5', 164, 'dd/\\ mmm', '2026-05-02 12:00'],
    ['0.520833333333333', 20, '', '12:30'],
    ['3', 164, '[Red]0&quot; days&quot;', '3'],
  ])('reads %s in the format %i %s as it shows', (value, id, code, shown) => {
    const parts = unzipSync(writeWorkbook('S', [['x']]));
    parts['xl/styles.xml'] = strToU8(
      `<styleSheet><numFmt numFmtId="164" formatCode="${code}"/><cellXfs><xf numFmtId="${id}"/></cellXfs></styleSheet>`,
    );
    parts['xl/worksheets/sheet1.xml'] = strToU8(
      `<worksheet><row><c s="0"><v>${value}</v></c></row></worksheet>`,
    );
    expect(readSheets({ name: 'a.xlsx', content: zipSync(parts) })[0].rows).toEqual([[shown]]);
  });

  it('takes off an apostrophe that follows a space', () => {
    const { rulebook } = read('a.csv', "event, description, label\ne, '=D, '-so");
    expect(rulebook.pack.events).toMatchObject([
      { description: '=D', options: [{ label: '-so' }] },
    ]);
  });

  it('refuses a number that could be two, and an encoding that it would misread', () => {
    expect(
      read(
        'a.csv',
        writeCsv(
          edit((rows) => ([rows[1][2], rows[3][2]] = ['2', '1.200'])),
          ';',
        ),
      ).problems[0],
    ).toMatchObject({ cell: 'C4', message: expect.stringContaining('1200 or 1.2') });
    expect(read('a.csv', Buffer.from(writeCsv(ROWS), 'latin1')).problems).toMatchObject([
      { severity: 'error', message: expect.stringContaining('CSV UTF-8') },
    ]);
  });

  it.each([
    ['budget.csv', 'month,cost\nMay,3'],
    ['budget.csv', Buffer.from('caf\xe9,3', 'latin1')],
    ['old.xls', new Uint8Array(9)],
    ['cut.xlsx', new Uint8Array(9)],
  ])('opens a pack that has a stray %s, and says that it is left out', (name, content) => {
    expect(read(name, content, createFixture())).toMatchObject({
      ok: true,
      problems: [{ code: 'ignored', file: name }],
    });
  });

  it('gives a pack or a clear problem, however it is damaged', () => {
    const random = createRandom('sheets');
    const shuffleCells = () =>
      edit(
        (rows) =>
          (pick(random, rows)[nextInteger(random, 0, 12)] = pick(random, [
            ...ROWS.flat(),
            'next',
            'bonus',
            'chance',
            'success end',
            '{"a":1}',
            '[[1]]',
            '__proto__',
          ])),
      );
    const damageXml = () => {
      const parts = unzipSync(writeWorkbook('S', ROWS));
      const name = pick(random, Object.keys(parts));
      return zipSync({
        ...parts,
        [name]: Buffer.from(mutateBytes(strFromU8(parts[name]), random)),
      });
    };
    const outcomes = Array.from({ length: 80 }).flatMap(() => [
      read('a.csv', mutateBytes(writeCsv(ROWS), random)),
      read('a.csv', writeCsv(shuffleCells())),
      read('a.xlsx', damageXml()),
    ]);
    for (const { file, message } of outcomes.flatMap(({ problems }) => problems)) {
      expect(`${file} ${message}`).not.toMatch(
        /Cannot read prop|is not a function|is not iterable|undefined|\[object/,
      );
    }
    expect(new Set(outcomes.map(({ ok }) => ok))).toEqual(new Set([true, false]));
  });
});

describe.each(['csv', 'tsv', 'xlsx'])('an export to %s', (format) => {
  const again = (rulebook) =>
    read(`a.${format}`, writeSheet(rulebook, format), { ...rulebook.pack, events: undefined });
  const play = (rulebook) => ({
    ...playtest(rulebook, { runs: 12, turns: 40 }),
    turnsPerSecond: 0,
  });

  it.each(['pack-v1.yaml', 'pack-v2.yaml'])('of %s reads back and plays the same', (name) => {
    const folder = join(import.meta.dirname, '../../../../../tests/frozen/ladder');
    const files = [name, 'pack-v2.svg'].map((each) => ({
      name: each,
      content: readFileSync(join(folder, each)),
    }));
    const { rulebook } = readPackFiles(files);
    const head = {
      name: 'pack.json',
      content: JSON.stringify({ ...rulebook.pack, events: undefined }),
    };
    const copy = readPackFiles([
      head,
      files[1],
      { name: `a.${format}`, content: writeSheet(rulebook, format) },
    ]);
    expect(copy.problems).toEqual([]);
    expect(play(copy.rulebook)).toEqual(play(rulebook));
    expect(writeSheet(copy.rulebook, format)).toEqual(writeSheet(rulebook, format));
  });

  it('keeps every text as it is, and lets none run as a formula', () => {
    const texts = [
      '=1+1',
      '+44 20',
      '-so',
      '@you',
      '\t=A1',
      " =cmd|'/c'!A1",
      "'=already",
      "'Tis",
      '#N/A',
      '"a";b,\tc\n\nd',
      '_x000D_ <&>',
      'TRUE',
      '007',
      "'90",
      '1/2',
    ];
    const odd = [
      { any: ['motto == a; b', { all: [] }] },
      { path: 'motto', op: '!=', value: 'x"\n y' },
    ];
    const events = texts.map((text) => ({
      title: text,
      description: text,
      options: [
        { id: 'a', label: text },
        { id: 'b', label: 'B', requires: odd, effects: ['motto set a; b'] },
      ],
    }));
    const rulebook = compilePack(packOf(events, { state: { motto: { initial: '' } } }));
    const sheet = writeSheet(rulebook, format);
    const copy = again(rulebook).rulebook;
    expect(
      copy.pack.events.map(({ title, description, options }) => [
        title,
        description,
        options[0].label,
      ]),
    ).toEqual(texts.map((text) => [text, text, text]));
    expect(play(copy)).toEqual(play(rulebook));
    const cells = readSheets({ name: `a.${format}`, content: sheet })[0].rows.flat();
    expect(
      format === 'xlsx'
        ? (strFromU8(unzipSync(sheet)['xl/worksheets/sheet1.xml']).match(/<f[ >]/g) ?? [])
        : cells.filter((cell) => /^\s*[=+\-@]|^(007|1\/2|TRUE)$/.test(cell)),
    ).toEqual([]);
  });
});
