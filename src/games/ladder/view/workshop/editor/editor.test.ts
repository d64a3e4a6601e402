import { describe, expect, it } from 'vitest';
import { STARTER_PACK } from '../../../content/starter';
import { readPackFiles } from '../../../pack/read/read';
import { planAddition } from './additions';
import { findFix } from './fixes';
import { suggest } from './suggestions';

const read = (text) => readPackFiles([{ name: 'pack.yaml', content: text }]);
const { rulebook } = read(STARTER_PACK);
const lineWith = (text, words) => text.slice(0, text.indexOf(words)).split('\n').length;

function add(addition, text, cursorLine = 1) {
  const plan = planAddition(addition, text, cursorLine, {
    stage: 'lodger',
    allText: text,
    rulebook,
  });
  if (typeof plan === 'string') {
    return plan;
  }
  const filled = plan.template.replace(/\$\{(.*?)\}/g, '$1');
  return text.slice(0, plan.offset) + filled + text.slice(plan.offset);
}

describe('adding a ready-made part', () => {
  it.each([
    ['card', (pack) => pack.events],
    ['person', (pack) => pack.characters],
    ['stat', (pack) => Object.keys(pack.state)],
  ])('gives a valid pack with two more of a %s', (addition, list) => {
    const after = read(add(addition, add(addition, STARTER_PACK)));
    expect(after.ok).toBe(true);
    expect(list(after.rulebook.pack)).toHaveLength(list(rulebook.pack).length + 2);
  });

  it.each(['id: fog', 'a cow has swum out'])('puts a choice on the card around "%s"', (words) => {
    const { pack } = read(add('choice', STARTER_PACK, lineWith(STARTER_PACK, words))).rulebook;
    expect(pack.events.map(({ options }) => options.length)).toEqual([2, 2, 3, 2, 2]);
  });

  it('follows a list that sits level with its key', () => {
    const text = 'characters:\n- id: a\n  name: A\nid: x\n';
    expect(add('person', text)).toMatch(/name: A\n- id: new_person\n[^]*\nid: x\n$/);
  });

  it('begins the section in a file that lacks it', () => {
    const files = [STARTER_PACK, add('card', '')].map((content, index) => ({
      name: `${index}.yaml`,
      content,
    }));
    expect(readPackFiles(files).rulebook.cards.at(-1).id).toBe('new_card');
  });

  it('says why when there is no place for it', () => {
    expect(add('choice', STARTER_PACK, 2)).toMatch(/cursor in a card/);
    expect(add('card', 'events: []')).toMatch(/on one line/);
    expect(add('card', '{ "id": "x" }')).toMatch(/JSON/);
  });
});

describe('a suggested fix', () => {
  it.each([
    ['[money >= 15]', '[mony >= 15]'],
    ['cooldown: 4', 'coldown: 4'],
    ['nextStage: keeper', 'nextStage: keepr'],
    ['mood: cheeky', 'mood: cheeki'],
    ['money add -15, skill add 2', 'money add -15, skil add 2'],
    ['[relationships.vi.fondness >= 60]', '[relationships.vii.fondness >= 60]'],
    ['chose.the_note == row', 'chose.the_not == row'],
    ['chose.the_note == row', 'chose.the_note == rwo'],
  ])('restores %s from %s', (right, wrong) => {
    const text = STARTER_PACK.replace(right, wrong);
    const problem = read(text).problems.find(({ severity }) => severity === 'error');
    const line = text.split('\n')[problem.line - 1];
    const { from, to, insert } = findFix(problem, line);
    expect(line.slice(0, from) + insert + line.slice(to)).toBe(line.replace(wrong, right));
  });

  it.each([
    'The ticket: a mystery',
    '"Prove it," you say.',
    "'Tis the season",
    '{{player}} rows',
    'Try room # 5',
  ])('keeps the words of the label %s', (words) => {
    const lines = STARTER_PACK.replace('Light the lamp', words).split('\n');
    const [problem] = read(lines.join('\n')).problems;
    const line = lines[problem.line - 1];
    const { from, to, insert } = findFix(problem, line);
    const mended = read(
      lines.with(problem.line - 1, line.slice(0, from) + insert + line.slice(to)).join('\n'),
    );
    expect(mended.problems).toEqual([]);
    expect(mended.rulebook.pack.events[0].options[0].label).toBe(words);
  });

  it('is not offered once the word has gone from the line', () => {
    const [problem] = read(STARTER_PACK.replace('cooldown: 4', 'coldown: 4')).problems;
    expect(findFix(problem, '    cooldown: 4')).toBeNull();
  });
});

describe('suggestions', () => {
  const labels = (before) => suggest(before, rulebook).map(({ label }) => label);
  const inCard = 'events:\n  - id: a\n    ';
  const inChoice = `${inCard}options:\n      - id: b\n        `;

  it('offer the fields that belong where the cursor is', () => {
    expect(labels(`${inCard}co`)).toContain('cooldown');
    expect(labels(`${inChoice}n`)).toContain('nextStage');
    expect(labels(`${inChoice}n`)).not.toContain('cooldown');
  });

  it('offer the names of this pack', () => {
    expect(labels(`${inCard}character: `)).toEqual(['vi']);
    expect(labels(`${inChoice}nextStage: k`)).toEqual(['lodger', 'keeper']);
    expect(labels(`${inCard}mood: `)).toContain('cheeky');
  });

  it('work inside braces', () => {
    expect(labels('characters:\n  - portrait: { hair: bun, hat: c')).toContain('cowboy');
    expect(labels('state:\n  money: { initial: 0, m')).toContain('max');
  });

  it('go through a rule a word at a time', () => {
    expect(labels(`${inChoice}effects: [money add 1, s`)).toEqual([
      'money',
      'skill',
      'relationships.vi.fondness',
    ]);
    expect(labels(`${inChoice}effects:\n          - money a`)).toEqual([
      'add',
      'set',
      'push',
      'remove',
    ]);
    expect(labels(`${inCard}requires: [chose.fog == m`)).toEqual(['mend', 'moo']);
  });

  it('follow an expression, a scene and a tag in the text', () => {
    expect(labels(`${inCard}requires: [money > 3 a`)).toContain('and');
    expect(labels(`${inCard}requires: ['money > 3 and (stage == k`)).toEqual(['lodger', 'keeper']);
    expect(labels(`${inCard}weight: 10 + max(1, s`)).toEqual(
      expect.arrayContaining(['skill', 'clamp']),
    );
    expect(labels(`${inChoice}effects: [money add 1d6 i`)).toEqual(['if']);
    expect(labels(`${inChoice}next: f`)).toContain('fog');
    expect(labels(`${inChoice}next: [{ event: f`)).toContain('fog');
    expect(labels(`${inChoice}next:\n          - { event: fog, requires: [m`)).toContain('money');
    expect(labels(`${inCard}description: You owe {{`)).toEqual(
      expect.arrayContaining(['if', 'money']),
    );
    expect(labels(`${inCard}description: >-\n      {{if money > 3}}Yes{{else if s`)).toContain(
      'skill',
    );
    expect(labels('language: ')).toContain('pt-BR');
  });

  it('keep out of prose', () => {
    expect(labels(`${inCard}description: The co`)).toEqual([]);
    expect(labels(`${inCard}description: >-\n      co`)).toEqual([]);
  });
});
