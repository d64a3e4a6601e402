import { describe, expect, it } from 'vitest';
import { STARTER_PACK } from '../../../content/starter';
import { readPackFiles } from '../../../pack/read/read';
import { writeSheet } from '../../../pack/sheets/export';
import { countWords } from '../check/word-count';
import { applySplices } from '../draft/draft';
import { planFields } from '../editor/set-fields';
import { planRename } from './rename';
import { findMatches, invertSplices, planReplacement } from './search';

const EXTRA = `- id: audit
  stage: [lodger, keeper]
  weight: 1
  requires:
    - { path: stage, op: in, value: [keeper, lodger] }
    - { path: chose.the_note, op: '==', value: row }
    - any: [stage == keeper, seen.fog > 0]
  description: "Your money, all {{money}} of it, and the keeper's row about fog."
  options:
    - { id: row, label: Pay money, effects: [{ path: money, op: add, value: -1 }] }
`;
const FILES = [
  { name: 'pack.yaml', text: STARTER_PACK },
  { name: 'extra.yaml', text: EXTRA },
];

const rewritten = (files, rewrite) =>
  files.map(({ name, text }) => ({ name, text: applySplices(text, rewrite.get(name) ?? []) }));
const read = (files) => readPackFiles(files.map(({ name, text }) => ({ name, content: text })));
const asJson = [{ name: 'pack.json', text: JSON.stringify(read(FILES).rulebook.pack, null, 2) }];
const { events: _, ...allButEvents } = read(FILES).rulebook.pack;
const asSheet = [
  { name: 'pack.json', text: JSON.stringify(allButEvents) },
  {
    name: 'events.csv',
    text: new TextDecoder().decode(writeSheet(read(FILES).rulebook, 'csv')).replaceAll('\r', ''),
  },
];

describe('renaming', () => {
  it.each([
    [{ kind: 'stat', id: 'money' }, (pack) => pack.state.fresh],
    [{ kind: 'stat', id: 'skill' }, (pack) => pack.state.fresh],
    [{ kind: 'feeling', id: 'fondness' }, (pack) => pack.relationshipStats.fresh],
    [{ kind: 'card', id: 'the_note' }, (pack) => pack.events[0]],
    [{ kind: 'card', id: 'fog' }, (pack) => pack.events[2]],
    [{ kind: 'option', id: 'row', card: 'the_note' }, (pack) => pack.events[0].options[1]],
    [{ kind: 'person', id: 'vi' }, (pack) => pack.characters[0]],
    [{ kind: 'stage', id: 'keeper' }, (pack) => pack.stages[1]],
  ])('changes every use of %o, keeps the story, and records the old id', (name, find) => {
    for (const files of [FILES, asJson, asSheet]) {
      const once = rewritten(files, planRename(files, name, 'interim'));
      const twice = rewritten(once, planRename(once, { ...name, id: 'interim' }, 'fresh'));
      const { problems, rulebook } = read(twice);
      expect(problems).toEqual([]);
      expect(find(rulebook.pack).formerly).toEqual(['interim', name.id]);
      expect(rulebook.pack.events.at(-1)).toMatchObject({
        description: expect.stringMatching(
          /^Your money, all {{\w+}} of it, and the keeper's row about fog.$/,
        ),
        options: [{ id: 'row', label: 'Pay money' }],
      });
    }
  });

  it('reaches expressions, scenes, actions and tags, but not the words in a tag', () => {
    const text = (stat, card, sum) => `derived: { ${sum}: ${stat} * 2 }
opening: [${card}]
actions:
  - { id: nap, label: Nap, cost: { ${stat}: ${sum} }, next: [{ event: ${card}, requires: [${stat} > 1] }] }
passages:
  purse: '{{if ${sum} > ${stat}}}money{{end}} {{plural ${stat} | # money | # money}} {{vary money | worth}}'
`;
    const files = [
      [{ kind: 'stat', id: 'money' }, 'cash'],
      [{ kind: 'card', id: 'fog' }, 'mist'],
      [{ kind: 'definition', id: 'worth' }, 'wealth'],
    ].reduce(
      (before, [name, id]) => rewritten(before, planRename(before, name, id)),
      [FILES[0], { name: 'more.yaml', text: text('money', 'fog', 'worth') }],
    );
    expect(files[1].text).toBe(text('cash', 'mist', 'wealth'));
  });

  it('keeps comments, and is refused where it would break the pack', () => {
    const name = { kind: 'stat', id: 'skill' };
    expect(rewritten(FILES, planRename(FILES, name, 'craft'))[0].text).toContain(
      'bonus: { craft: 5 } # 5% more for each point of skill',
    );
    expect(planRename(FILES, name, 'turn')).toMatch(/turn/);
  });
});

describe('searching', () => {
  const files = [{ name: 'a', text: 'Cat (cats): a big\n    cat.' }];
  const count = (text, options) => findMatches(files, { text, ...options }).length;

  it('takes the words literally, and reads on over a folded line', () => {
    expect([
      count('cat'),
      count('cat', { matchesCase: true }),
      count('cat', { isWholeWord: true }),
    ]).toEqual([3, 2, 2]);
    expect([count('(cats)'), count('.'), count('big cat'), count(' ')]).toEqual([1, 1, 1, 0]);
  });

  it('keeps a comma inside its cell', () => {
    const { rulebook } = read(
      rewritten(asSheet, planReplacement(asSheet, { text: 'the lamp' }, 'it, "now"')),
    );
    expect(rulebook.pack.events[0].options[0]).toMatchObject({
      label: 'Light it, "now"',
      effects: ['skill add 2'],
    });
  });

  it('replaces literally, and can take it back', () => {
    const rewrite = planReplacement(files, { text: 'cat' }, '$& dog');
    const [{ text }] = rewritten(files, rewrite);
    expect(text).toBe('$& dog ($& dogs): a big\n    $& dog.');
    expect(applySplices(text, invertSplices(files[0].text, rewrite.get('a')))).toBe(files[0].text);
  });
});

it.each([FILES, asJson, asSheet].map((files) => [files.at(-1).name, files]))(
  'puts a picture on a card in %s, and then another',
  (_name, files) => {
    const { file, line } = read(files).locate(['events', 5]);
    const edited = ['a.svg', 'b c.svg'].reduce(
      (before, picture) =>
        rewritten(
          before,
          new Map([
            [
              file,
              planFields(
                before.find(({ name }) => name === file),
                line,
                { picture, alt: 'A: "b", c' },
              ),
            ],
          ]),
        ),
      files,
    );
    const { rulebook } = read([...edited, { name: 'b c.svg', text: '<svg></svg>' }]);
    expect(rulebook.pack.events[5]).toMatchObject({ picture: 'b c.svg', alt: 'A: "b", c' });
  },
);

it('counts the words that a player reads, in any script', () => {
  const card = {
    id: 'not counted',
    description: 'It’s {{money}} — well-kept, too.',
    options: [{ label: '我喜欢猫' }],
  };
  expect(countWords(card)).toBe(6);
});
