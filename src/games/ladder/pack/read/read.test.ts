import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { createFixture } from '../../../../../tests/ladder/fixture';
import { readPackFiles } from './read';

const read = (name: string, content) => readPackFiles([{ name, content }]);

const withText = (lines: string) => `id: t
startingStage: s
events:
  - id: e
    stage: s
    weight: 1
    options: [{ id: o, label: O }]
    ${lines}
`;

describe.each([
  ['pack.json', JSON.stringify(createFixture(), null, 2)],
  ['pack.yaml', stringify(createFixture())],
])('%s', (name, text) => {
  const windows = text.replaceAll('\n', '\r\n');

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['a BOM and CRLF', Buffer.from(`\uFEFF${windows}`)],
    ['a Ctrl-Z at the end', Buffer.from(`${windows}\u001a`)],
    ['UTF-16', Buffer.from(`\uFEFF${windows}`, 'utf16le')],
    ['UTF-16, big-endian', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('reads the same in %s', (_, bytes) => {
    expect(read(name, bytes).rulebook.pack).toEqual(createFixture());
  });

  it('gives the line and column of a problem', () => {
    const broken = windows.replace('skills.craft add 10', 'skills.carft add 10');
    const lines = broken.split('\r\n');
    const index = lines.findIndex((line) => line.includes('carft'));
    expect(read(name, broken).problems[0]).toMatchObject({
      file: name,
      line: index + 1,
      column: lines[index].search(/skills/) + 1,
    });
  });
});

it.each(['id\n  : t', 'id \n\n : t', '"id"\n  : t'])('reads a colon below its key: %j', (line) => {
  const text = withText('description\n      : D').replace('id: t', line);
  expect(read('a.yaml', text).rulebook.pack).toMatchObject({
    id: 't',
    events: [{ description: 'D' }],
  });
});

it('says what to do when a second list of events is pasted under the first, and nothing else', () => {
  expect(read('a.yaml', `${withText('description: D')}events: []`).problems).toMatchObject([
    { line: 9, message: expect.stringContaining('under the first "events:"') },
  ]);
});

describe('a faulty file', () => {
  it.each([
    ['a.json', '{\n"id": "t",\n“title”: "x"\n}', 3, 'curly quote'],
    ['a.json', '{\n"title": "x”,\n"id": "t"\n}', 2, 'curly quote'],
    ['a.json', '{\n"title": "x”, "id": "t"\n}', 2, 'curly quote'],
    ['a.json', '{\n"id": "t",\n}', 2, 'no comma'],
    ['a.json', '{\n"id": "t"\n', 2, 'ends before'],
    ['a.json', '{\n"id": "t",\n"id": "u"}', 3, 'twice'],
    ['a.json', '['.repeat(200_000), 1, 'too deeply'],
    ['a.json', '{"game": "ladder", "checksum": "0"}', 1, 'a save'],
    ['a.json', '{"kind": "ladder-feedback", "notes": []}', 1, 'a feedback file'],
    ['a.html', '<!doctype html><script type="application/json" id="pack">', 1, 'a finished game'],
    ['a.yaml', withText('description: Note: this'), 8, 'needs quotes'],
    ['a.yaml', withText('description: *sighs'), 8, 'begins with *'],
    ['a.yaml', withText('weight: 2'), 8, 'twice'],
    ['a.yaml', withText('requires: [{ path: turn, op: >=, value: 1 }]'), 8, "op: '>='"],
    ['a.yaml', 'id: t\nstate:\n\tx: 1\n', 3, 'tab'],
    ['a.yaml', `id: ${'['.repeat(20_000)}`, 1, 'too deeply'],
    ['a.yaml', withText('description: "Hello," she says.'), 8, 'on its own line'],
    ['a.yaml', withText('description: {{turn}} days in.'), 8, 'on its own line'],
    ['a.yaml', withText('description: D').replace('label: O', 'label: O, go on'), 7, 'a comma'],
    ['a.yaml', withText('description: D').replace('id: t', 'id:\u00a0t'), 1, 'no-break space'],
    ['a.yaml', '```yaml\n' + withText('description: D') + '```', 1, 'Markdown'],
    ['a.yaml', withText('description: [Aside] Hello.'), 8, 'follow the ]'],
    ['a.yaml', withText('description: !Stop it'), 8, 'on its own line'],
    ['a.yaml', withText("description: 'Tis done"), 8, 'on its own line'],
    ['a.yaml', withText('description:D\n    once: true'), 8, 'space after the colon'],
    ['a.yaml', withText('description: One\n    and two'), 9, 'indent it further'],
    ['a.yaml', withText('requires: [turn > 1\n    description: D'), 8, 'has no ]'],
    ['a.yaml', withText('description: D').replace(' weight', 'weight'), 6, 'line up'],
    ['a.yaml', withText('description: D').replace('stage: s\n', 'stage: *\n'), 5, "stage: '*'"],
    ['a.yaml', withText('description: D').replace('- id', '– id'), 4, 'plain hyphen'],
    [
      'a.yaml',
      withText('description: D').replace(
        '[{ id: o, label: O }]',
        '\n      - { id: o, label: Go {{turn}} }',
      ),
      8,
      'holds {{',
    ],
    [
      'a.yaml',
      'id: t\nstate:\n  a: { format: # cups }\n  b: { initial: 1 }',
      3,
      'holds # needs quotes',
    ],
    ['a.yaml', withText('requires: [stage in [s, t]]'), 8, 'a | b'],
    ['a.yaml', withText('requires: [1 < turn < 5]'), 8, 'don’t chain'],
    ['a.yaml', 'Once upon a time', 1, 'map of fields'],
    ['a.yaml', Buffer.from('id: caf\xe9', 'latin1'), 1, 'UTF-8'],
  ])('case %#: %s', (name, content, line, words) => {
    const { ok, problems } = read(name, content);
    expect(ok).toBe(false);
    expect(problems).toContainEqual(
      expect.objectContaining({ line, message: expect.stringContaining(words) }),
    );
  });

  it.each([
    ['lists', (alias) => `[${Array(9).fill(alias).join(', ')}]`],
    ['merges', (alias) => `{ <<: [${Array(9).fill(alias).join(', ')}] }`],
  ])('refuses an alias explosion of %s', (_, multiply) => {
    const levels = Array.from(
      { length: 12 },
      (_, level) => `a${level + 1}: &a${level + 1} ${multiply(`*a${level}`)}`,
    );
    expect(read('a.yaml', ['a0: &a0 { x: 1 }', ...levels].join('\n')).problems).toMatchObject([
      { code: 'too-large' },
    ]);
  });

  it("names a word processor's document", () => {
    expect(read('story.rtf', '{\\rtf1 id: t}').problems).toMatchObject([
      { file: 'story.rtf', message: expect.stringContaining('plain text') },
    ]);
  });

  it('refuses more than 20 MiB unread', () => {
    expect(read('a.yaml', new Uint8Array(21 * 2 ** 20)).problems).toMatchObject([
      { code: 'too-large' },
    ]);
  });
});

describe('a # in YAML', () => {
  it.each([
    ['description: Ticket #42 is open', 'Ticket #42 is open'],
    ['description: #42 is open', '#42 is open'],
    ['description: Ticket #42\n      and #43 are open', 'Ticket #42 and #43 are open'],
    ['description: Ticket #42 # a real comment', 'Ticket #42'],
    ['description: Plain\n    #once: true', 'Plain'],
  ])('%j', (lines, description) => {
    expect(read('a.yaml', withText(lines)).rulebook.pack.events[0].description).toBe(description);
  });

  it.each([
    'description: Room # 5 is free.',
    'description: Press the # key.',
    'description: Room A # B is shut',
    'description: Press # to go on',
  ])('is warned of in %j', (line) => {
    expect(read('a.yaml', withText(line))).toMatchObject({
      ok: true,
      problems: [{ severity: 'warning', code: 'lost-text', line: 8 }],
    });
  });

  it.each([
    'description: It is free. # 5 words at most',
    'description: Room # 2nd draft',
    'description: Room # what the card says',
    'description: Room  # 5',
    "description: 'Room # 5'",
    'description: D\n    cooldown: 0 # 5 was too slow',
  ])('raises no alarm in %j', (lines) => {
    expect(read('a.yaml', withText(lines)).problems).toEqual([]);
  });

  it('is kept inside braces too', () => {
    const text = withText('description: D').replace('label: O', 'label: Take #2');
    expect(read('a.yaml', text).rulebook.pack.events[0].options[0].label).toBe('Take #2');
  });
});

describe("a writer's other signs in YAML", () => {
  it.each(['&c and so on', '&c.', '*sigh* Fine.', '**No.**', 'Bell\u0007'])('keeps %j', (text) => {
    expect(
      read('a.yaml', withText(`description: ${text}`)).rulebook.pack.events[0].description,
    ).toBe(text);
  });

  it('still follows an anchor that is used', () => {
    const text = withText('description: &same Twice\n    title: *same');
    expect(read('a.yaml', text).rulebook.pack.events[0]).toMatchObject({
      description: 'Twice',
      title: 'Twice',
    });
  });

  it('takes no-break spaces for indentation', () => {
    const text = withText('description: D');
    expect(
      read(
        'a.yaml',
        text.replace(/^[ -]+/gm, (indent) => indent.replaceAll(' ', '\u00a0')),
      ).rulebook.pack,
    ).toEqual(read('a.yaml', text).rulebook.pack);
  });

  it('takes a closing bracket under its key, and a tab before one that opens', () => {
    const text = withText(
      'description: D\n    effects:\t[\n      # none yet\n    ]\n    formerly: [\n      old # the first\n    ]',
    );
    expect(read('a.yaml', text).rulebook.pack.events[0]).toMatchObject({
      effects: [],
      formerly: ['old'],
    });
  });

  it('points goto to next', () => {
    expect(
      read(
        'a.yaml',
        withText('description: D').replace('label: O', 'label: O, goto: e }, { id: p, label: P'),
      ).problems.at(-1).message,
    ).toContain('Did you mean "next"?');
  });
});

describe('a folder', () => {
  const { events, state, ...head } = createFixture();
  const { money, ...otherState } = state;
  const files = (last = stringify(events.slice(2))) => [
    { name: 'b.yaml', content: last },
    { name: 'a.json', content: JSON.stringify({ state: otherState, events: events.slice(0, 2) }) },
    { name: 'empty.yaml', content: '# nothing yet' },
    { name: 'pack.yaml', content: stringify({ ...head, state: { money } }) },
  ];

  it('joins lists and merges maps, in the order of the names', () => {
    expect(readPackFiles(files()).rulebook.pack).toEqual(createFixture());
  });

  it('follows an edit to one file, beside files that it has read before', () => {
    const [, ...others] = files();
    readPackFiles([files()[0], ...others]);
    const [edited] = files(stringify(events.slice(2)).replace('weight: 50', 'weight: 7'));
    const { pack } = readPackFiles([edited, ...others]).rulebook;
    expect(pack.events.map(({ weight }) => weight)).toEqual([10, 10, 10, 7]);
  });

  it.each(['tale/', './', '.\\tale\\', 'tale/./'])(
    'reads the same from a zip whose names begin %s',
    (start) => {
      const draft = { name: `_old${start.at(-1)}c.yaml`, content: 'id: other' };
      const entries = [...files(), draft].map(({ name, content }) => [
        start + name,
        Buffer.from(content),
      ]);
      expect(read('tale.zip', zipSync(Object.fromEntries(entries))).rulebook.pack).toEqual(
        createFixture(),
      );
    },
  );

  it('places a problem in the file that it came from', () => {
    const last = stringify(events.slice(2)).replace('weight: 50', 'weight: many');
    const line = last.split('\n').indexOf('  weight: many') + 1;
    expect(readPackFiles(files(last)).problems).toMatchObject([
      { file: 'b.yaml', line, path: 'events[3].weight' },
    ]);
  });

  it('refuses a stat that two files declare', () => {
    const { problems } = readPackFiles([
      ...files(),
      { name: 'c.yaml', content: 'state:\n  money: { min: 0 }' },
    ]);
    expect(problems).toMatchObject([
      { file: 'c.yaml', line: 2, message: '"money" is already given in pack.yaml.' },
    ]);
  });
});
