import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packOf, send, start, statsOf } from '../../../../../tests/ladder/fixture';
import { readSave, writeSave } from '../../../../core/files/save';
import { simulation } from '../../sim/simulation';
import { showCard, showEntry } from '../../text/card';
import { readPackFiles } from '../read/read';
import { validatePack } from '../validate/validate';

const REST = {
  state: {
    gold: { initial: 10 },
    debt: { initial: 4, format: '$#' },
    zero: { initial: 0 },
    'late-fee': { initial: 3 },
    'spare cash': { initial: 2 },
    金: { initial: 7 },
    met: { initial: true },
    paid: { initial: false },
    job: { initial: 'head cook' },
    fav: { initial: 'nobody' },
    rival: { initial: 'Tamsin' },
    items: { initial: ['salt and pepper', 'rope'] },
    wants: { initial: ['rope', 'map'] },
  },
  relationshipStats: { trust: { initial: 0 } },
  characters: [
    { id: 'ada', name: 'Ada', initial: { trust: 50 } },
    { id: 'bo', name: 'Bo' },
  ],
  derived: { worth: 'gold - debt', rich: 'worth > 5', friend: 'relationships.@.trust >= 30' },
  tables: {
    words: { '..0': 'none', 1: 'one', '2..9': 'a few', '10+': 'many' },
    toll: { '0..12': 1, '13-19': 5, 30: 9 },
  },
  passages: { hello: '{{if friend}}Dear {{player}}{{else}}You{{end}}' },
};

const packWith = (option = {}, event = {}, rest = {}) =>
  packOf(
    [
      {
        character: 'ada',
        options: [
          { id: 'idle', label: 'Idle' },
          { id: 'go', label: 'Go', ...option },
        ],
        ...event,
      },
    ],
    { ...REST, ...rest },
  );

const problemsOf = (pack) =>
  validatePack(pack).problems.filter(({ code }) => !/unread-stat|impossible/.test(code));
const isOpen = (condition) =>
  showCard(start(packWith({ requires: [condition] }))).options[1].lockedReason === null;
const show = (description, rest = {}, options = {}) =>
  showCard(start(packWith({}, { description }, rest), options)).text;

function statsAfter(effects, seed = 'a') {
  const career = start(packWith({ effects }), { seed });
  send(career, { type: 'choose', option: 'go' });
  return statsOf(career);
}

describe('a condition', () => {
  it.each([
    ['gold > debt and (job == cook or not met)', false],
    ['gold > debt and (job == head cook or not met)', true],
    ['job != head cook or gold > 30', false],
    ['job != head cook OR gold > 3', true],
    ['not gold > 30 and not not met', true],
    ['met && !paid', true],
    ['met == TRUE', true],
    ['gold - debt * 2 == 2', true],
    ['gold-debt == 6', true],
    ['late-fee + spare cash == 5', true],
    ['金 ＞ debt', true],
    ['gold ≥ 10', true],
    ['0.1 + 0.2 == 0.3', true],
    ['gold % 4 == 2 and -gold % 4 == -2', true],
    ['(met ? gold : debt) == 10', true],
    ['clamp(gold, 0, 5) + min(1, 2, 3) + max(1, 2) + abs(-2) == 10', true],
    ['round(2.5) + floor(2.9) + ceil(0.1 * 30) == 8', true],
    ['count(items) == 2', true],
    ['items includes any of map | rope', true],
    ['items includes any of [map, compass]', false],
    ['items includes all of map | rope', false],
    ['items includes any of wants', true],
    ['items includes salt and pepper', true],
    ['items includes rope and paid', false],
    ['rope in items and met', true],
    ['job not in cook | chef', true],
    ['gold in 9 | 10 and met', true],
    ['chose.e0 != go and seen.e0 < 1', true],
    ['since.e0 + 1 > 0', false],
    ['rich and worth == 6', true],
    ['friend and not friend(bo)', true],
    ['toll(12.5) == 1 and toll(13) == 5 and toll(25) == 0 and words(gold) == many', true],
    [{ path: 'worth', op: '>', value: 'debt + 1' }, true],
  ])('%j is %s', (condition, expected) => {
    expect(problemsOf(packWith({ requires: [condition] }))).toEqual([]);
    expect(isOpen(condition)).toBe(expected);
  });

  it.each([
    ['gold > 3 and mett', 'undeclared-path', 14, '"met"'],
    ['gold + met > 3', 'wrong-type', 8, 'needs a number'],
    ['met and gold', 'wrong-type', 9, 'Compare it'],
    ['gold > (3', 'syntax', 10, 'unclosed ('],
    ['gold > 3 debt > 1', 'syntax', 10, 'an operator'],
    ['gold > 3; met', 'syntax', 9, 'Join conditions'],
    ['met and gold = 3', 'unknown-operator', 14, '"=="'],
    ['job is cook', 'unknown-operator', 5, '"=="'],
    ['gold / (2 - 2) > 1', 'division-by-zero', 9, 'by zero'],
    ['1d6 > 3', 'bad-value', 1, 'only in effects'],
    ['flor(gold) > 1', 'undeclared-path', 1, '"floor"'],
    ['clamp(gold, 1) > 1', 'wrong-type', 1, 'takes 3'],
    ['gold > 1,500', 'syntax', 8, '1500 or 1.5'],
    ['met and chose.e0 == ga', 'unknown-option', 21, '"ga"'],
    ['friend(al)', 'unknown-character', 8, '"al"'],
    ['constructor.constructor("x")()', 'syntax', 29, "can't follow"],
    ['('.repeat(70) + 'met' + ')'.repeat(70), 'syntax', 1, '64 levels'],
  ])('%j is a mistake', (condition, code, column, words) => {
    expect(problemsOf(packWith({ requires: [condition] }))[0]).toMatchObject({
      severity: 'error',
      code,
      column,
      message: expect.stringContaining(words),
    });
  });

  it('tells each mistake of a line, at its place in the file', () => {
    const content =
      "id: t\nstartingStage: s\nstate: { gold: { initial: 1 } }\nevents:\n  - id: e\n    stage: s\n    weight: 1\n    description: >-\n      One\n      and {{glod}}.\n    options:\n      - { id: a, label: A }\n      - { id: b, label: B, requires: ['gld > 1 or gold < golf'] }";
    expect(
      readPackFiles([{ name: 'a.yaml', content }]).problems.filter(({ suggestion }) => suggestion),
    ).toMatchObject([
      { line: 13, column: 40, suggestion: { wrong: 'gld', meant: 'gold' } },
      { line: 13, column: 58, suggestion: { wrong: 'golf', meant: 'gold' } },
      { line: 10, column: 13, severity: 'warning' },
    ]);
  });

  it.each([
    ['gold > debt * 5', 'Needs Gold above 20 (now 10)'],
    ['worth >= 9', 'Needs Worth 9 (now 6)'],
    ['gold + zero >= 50', 'Needs Gold + Zero 50 (now 10)'],
    ['not met', 'Needs not “Met”'],
    ['gold * debt < 1', 'Needs Gold at most 0 (now 10)'],
    ['gold - debt * 2 >= 50', 'Needs Gold 58 (now 10)'],
    ['count(items) >= 3', 'Needs Items 3 (now 2)'],
    ['gold * zero > 1', 'Needs Zero 1 (now 0)'],
    ['abs(gold) < 0', 'Needs things to stand otherwise'],
  ])('says why %j is locked', (condition, reason) => {
    expect(showCard(start(packWith({ requires: [condition] }))).options[1].lockedReason).toBe(
      reason,
    );
  });
});

describe('an effect', () => {
  it.each([
    [['gold add debt / 2'], { gold: 12 }],
    [['gold add 5 if met', 'debt add 5 if paid'], { gold: 15, debt: 4 }],
    [['gold set 0', 'debt add 1 if gold == 0'], { debt: 5 }],
    [['job set chef; gold add 3'], { job: 'chef', gold: 13 }],
    [['job set chef，gold add 3'], { job: 'chef', gold: 13 }],
    [
      ['job set sous chef if met, gold add 3 and debt add 1'],
      { job: 'sous chef', gold: 13, debt: 5 },
    ],
    [['job set Tinker, tailor'], { job: 'Tinker, tailor' }],
    [['job set Boss (acting)'], { job: 'Boss (acting)' }],
    [["job set Dot's cook; fav set Dot's cat"], { job: "Dot's cook", fav: "Dot's cat" }],
    [['job set "a; gold add 3"'], { job: 'a; gold add 3', gold: 10 }],
    [['job set met ? chef : cook'], { job: 'chef' }],
    [['fav set (rival)'], { fav: 'Tamsin' }],
    [['fav set "rival"'], { fav: 'rival' }],
    [['paid set gold > debt'], { paid: true }],
    [['spare cash add 0,5'], { 'spare cash': 2.5 }],
    [['gold add since.e0'], { gold: 10 }],
    [['relationships.@.trust add 1'], { 'relationships.ada.trust': 51 }],
    [[{ path: 'gold', op: 'add', value: 'debt * 2' }], { gold: 18 }],
    // What YAML makes of [gold set clamp(gold, 0, 5)] and [gold set met ? 1 : 2].
    [['gold set clamp(gold', 0, '5)'], { gold: 5 }],
    [[{ 'gold set met ? 1': 2 }], { gold: 1 }],
  ])('%j', (effects, stats) => {
    expect(problemsOf(packWith({ effects }))).toEqual([]);
    expect(statsAfter(effects)).toMatchObject(stats);
  });

  it.each([
    ['fav set rival', { fav: 'Tamsin' }, 'value of the stat'],
    ['fav set gold', { fav: 'gold' }, 'stores the word'],
    ['job set chef if mett', { job: 'chef if mett' }, '"met"'],
    ['job set chef; gold ad 3', { job: 'chef; gold ad 3' }, '"add"'],
  ])('%j is in doubt, and is named as that', (effect, stats, words) => {
    expect(problemsOf(packWith({ effects: [effect] }))).toMatchObject([
      { severity: 'warning', code: 'ambiguous', message: expect.stringContaining(words) },
    ]);
    expect(statsAfter([effect])).toMatchObject(stats);
  });

  it('rolls every face of its dice, the same way for the same seed', () => {
    const roll = (seed) => statsAfter(['zero add -2d3', 'fav set pick(ann, bo, cy)'], `${seed}`);
    const rolls = Array.from({ length: 80 }, (_, seed) => roll(seed));
    expect(new Set(rolls.map(({ zero }) => zero))).toEqual(new Set([-2, -3, -4, -5, -6]));
    expect(new Set(rolls.map(({ fav }) => fav))).toEqual(new Set(['ann', 'bo', 'cy']));
    expect(roll(7)).toEqual(rolls[7]);
  });

  it('is warned of a divisor that can be 0, unless a condition looks at it, and then gives 0', () => {
    expect(problemsOf(packWith({ effects: ['gold set debt / zero'] }))).toMatchObject([
      { severity: 'warning', code: 'division-by-zero', column: 17 },
    ]);
    expect(problemsOf(packWith({ effects: ['gold set debt / zero if zero > 0'] }))).toEqual([]);
    expect(statsAfter(['gold set debt / zero', 'debt set 5 % zero'])).toMatchObject({
      gold: 0,
      debt: 0,
    });
  });
});

describe('text', () => {
  it.each([
    ['{{if met}}You again.{{else}}Who?{{end}} You owe {{debt * 2}}.', 'You again. You owe $8.'],
    ['{{if paid}}a{{else if gold > 50}}b{{else if rich}}c{{if met}}d{{end}}{{else}}e{{end}}', 'cd'],
    ['{{#if paid}}a{{else}}b{{/if}} {{gold + 1}} {{debt / debt}}', 'b 11 1'],
    ['{{plural gold | # cup | # cups}}, {{plural gold - 9 | a cup | # cups}}', '10 cups, a cup'],
    ['{{debt * 2 | £#k}}', '£8k'],
    ['{{hello}}, {{words(count(items))}}.', 'Dear Sam, a few.'],
    ["{{met ? 'yes, ' : ''}}{{job}} {{'{'}}{", 'yes, head cook {{'],
  ])('%j', (text, shown) => {
    expect(problemsOf(packWith({}, { description: text }))).toEqual([]);
    expect(show(text)).toBe(shown);
  });

  it.each([
    ['{{gold +}}', '{{gold +}}'],
    ['{{if mett}}a{{else}}b{{end}}', '{{if mett}}a{{else}}b{{end}}'],
    ['{{if gold}}a{{end}}', '{{if gold}}a{{end}}'],
    ['a{{end}}', 'a{{end}}'],
    ['{{if met}}a', 'a'],
    ['{{gold} b', '{{gold} b'],
    ['{{1d6}}', '{{1d6}}'],
  ])('%j still opens, with one warning', (text, shown) => {
    expect(problemsOf(packWith({}, { description: text }))).toMatchObject([
      { severity: 'warning' },
    ]);
    expect(show(text)).toBe(shown);
  });

  it('varies with the seed, and not from one look to the next', () => {
    const text = '{{vary a | b | c}}{{vary}}{{gold}}{{or}}x{{end}}';
    const shown = Array.from({ length: 60 }, (_, seed) => show(text, {}, { seed: `${seed}` }));
    expect(new Set(shown)).toEqual(new Set(['a10', 'b10', 'c10', 'ax', 'bx', 'cx']));
    expect(show(text, {}, { seed: '9' })).toBe(shown[9]);
  });

  it('keeps in the diary the values of its day, and no word of ours', () => {
    const career = start(packWith({ effects: ['debt add 1000'], outcome: '{{debt}}, {{met}}.' }));
    send(career, { type: 'choose', option: 'go' });
    send(career, { type: 'choose', option: 'go' });
    expect(career.diary[0].outcome).toEqual([
      { value: 1004, path: 'debt' },
      ', ',
      { value: true },
      '.',
    ]);
    expect(showEntry(career, career.diary[0]).outcome).toBe('$1,004, yes.');
  });
});

describe('definitions', () => {
  const doubling = (first, next) =>
    Object.fromEntries(
      Array.from({ length: 60 }, (_, index) => [
        `n${index}`,
        index === 0 ? first : next(`n${index - 1}`),
      ]),
    );
  const chain = Object.fromEntries(
    Array.from({ length: 3000 }, (_, index) => [`n${index}`, `n${index + 1} + 1`]),
  );

  it.each([
    ['endless-loop', { derived: { a: 'b + 1', b: 'a' }, passages: {} }],
    ['endless-loop', { passages: { a: '{{b}}', b: '{{a}}' } }],
    ['too-deep', { derived: doubling('gold', (last) => `${last} + ${last}`), passages: {} }],
    ['too-deep', { derived: { ...chain, n3000: 'gold' }, passages: {} }],
    ['too-large', { passages: doubling('ha', (last) => `{{${last}}}{{${last}}}`) }],
    ['duplicate-id', { derived: { gold: '1' }, passages: {} }],
    ['bad-value', { tables: { t: { '1..5': 1, '5..9': 2 } } }],
    ['bad-value', { tables: { t: { young: 1 } } }],
  ])('refuses case %# as %s', (code, rest) => {
    expect(validatePack(packWith({}, {}, rest)).problems[0]).toMatchObject({
      severity: 'error',
      code,
    });
  });
});

describe('compiled expressions', () => {
  // Each is written as text, and worked out here in the plainest way.
  const leaf = (text, value) => ({ text, value, level: 9 });
  const wrap = (part, level) => (part.level < level ? `(${part.text})` : part.text);
  const near = (number) => Math.round(number * 1e6) / 1e6;
  const BINARY = {
    '*': [6, (a, b) => a * b],
    '/': [6, (a, b) => (b === 0 ? 0 : a / b)],
    '%': [6, (a, b) => (b === 0 ? 0 : a % b)],
    '+': [5, (a, b) => a + b],
    '-': [5, (a, b) => a - b],
    '<': [4, (a, b) => near(a) < near(b)],
    '>=': [4, (a, b) => near(a) >= near(b)],
    '==': [4, (a, b) => near(a) === near(b)],
    '!=': [4, (a, b) => near(a) !== near(b)],
    and: [2, (a, b) => a && b],
    or: [1, (a, b) => a || b],
  };
  const CALLS = {
    min: Math.min,
    max: Math.max,
    abs: Math.abs,
    floor: (a) => Math.floor(near(a)),
    round: (a) => Math.round(near(a)),
    clamp: (a, low, high) => Math.min(high, Math.max(low, a)),
  };
  const binary = (operators, left, right) =>
    fc.tuple(fc.constantFrom(...operators), left, right).map(([op, a, b]) => {
      const [level, calculate] = BINARY[op];
      return {
        text: `${wrap(a, level)} ${op} ${wrap(b, level + 1)}`,
        value: calculate(a.value, b.value),
        level,
      };
    });
  const stat = fc.constantFrom(
    leaf('gold', 10),
    leaf('debt', 4),
    leaf('zero', 0),
    leaf('worth', 6),
    leaf('late-fee', 3),
  );
  const { number, truth } = fc.letrec((tie) => ({
    number: fc.oneof(
      { maxDepth: 4, depthIdentifier: 'expression' },
      fc.oneof(
        stat,
        fc.nat(40).map((quarters) => leaf(`${quarters / 4}`, quarters / 4)),
      ),
      binary(['+', '-', '*'], tie('number'), tie('number')),
      binary(['/', '%'], tie('number'), binary(['+', '-'], stat, tie('number'))),
      tie('number').map((a) => ({ text: `-${wrap(a, 9)}`, value: -a.value, level: 7 })),
      fc.tuple(tie('truth'), tie('number'), tie('number')).map(([c, a, b]) => ({
        text: `${wrap(c, 1)} ? ${a.text} : ${b.text}`,
        value: c.value ? a.value : b.value,
        level: 0,
      })),
      fc
        .tuple(
          fc.constantFrom(...Object.keys(CALLS)),
          fc.array(tie('number'), { minLength: 3, maxLength: 3 }),
        )
        .map(([name, all]) => {
          const parts = all.slice(0, CALLS[name].length);
          return leaf(
            `${name}(${parts.map(({ text }) => text).join(', ')})`,
            CALLS[name](...parts.map(({ value }) => value)),
          );
        }),
    ),
    truth: fc.oneof(
      { maxDepth: 4, depthIdentifier: 'expression' },
      fc.constantFrom(leaf('met', true), leaf('paid', false), leaf('rich', true)),
      binary(['<', '>=', '==', '!='], tie('number'), tie('number')),
      binary(['and', 'or'], tie('truth'), tie('truth')),
      tie('truth').map((a) => ({ text: `not ${wrap(a, 3)}`, value: !a.value, level: 3 })),
    ),
  }));

  it('give what a plain evaluator gives, within the range that they claim', () => {
    const property = fc.property(number, truth, (amount, condition) => {
      const effects = [`spare cash set ${amount.text}`, `paid set ${condition.text}`];
      const career = start(packWith({ effects }));
      const { formula, value } = career.card.choices[1].edits[0];
      send(career, { type: 'choose', option: 'go' });
      expect(statsOf(career)['spare cash']).toBeCloseTo(amount.value, 5);
      expect([statsOf(career).paid, isOpen(condition.text)]).toEqual([
        condition.value,
        condition.value,
      ]);
      expect(
        value >= (formula?.low ?? value) - 1e-6 && value <= (formula?.high ?? value) + 1e-6,
      ).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('come of any jumble of their signs, or it gets a clear problem', () => {
    const SIGNS = [
      ...'gold debt zero met job items rival friend worth toll( words( min( pick( count( since.e0 chose.e0 stage true 1d6 0 1.5 1,5 99999999999999999999'.split(
        ' ',
      ),
      ...'+ - * / % ( ) [ ] , ; ? : | == != < >= = ! " \' . @ and or not in includes if add set push cook'.split(
        ' ',
      ),
      'includes any of',
      '{{',
      '}}',
      '{{if',
      '{{else}}',
      '{{end}}',
      '{{vary',
      '{{or}}',
      '{{plural',
      '{{hello}}',
      '\n',
      '，',
    ];
    const jumble = fc
      .array(fc.constantFrom(...SIGNS), { maxLength: 7 })
      .map((signs) => signs.join(' '));
    const place = fc.constantFrom(
      (text) => packWith({ requires: [`met ${text}`] }),
      (text) => packWith({ requires: [`job != ${text}`] }),
      (text) => packWith({ effects: [`gold add 1 ${text}`] }),
      (text) => packWith({ effects: [`job set ${text}`] }),
      (text) => packWith({ effects: [`items push ${text}`] }),
      (text) => packWith({ effects: [`items set ${text}`] }),
      (text) => packWith({ outcome: `{{${text}}}` }, { description: text }),
      (text) => packWith({ chance: { percent: `gold ${text}`, success: {}, failure: {} } }),
    );
    const property = fc.property(jumble, place, (text, put) => {
      const { ok, problems } = validatePack(put(text));
      expect(problems.map(({ message }) => message).join()).not.toMatch(/undefined|\[object|NaN/);
      if (ok) {
        const career = start(put(text));
        showCard(career);
        send(career, { type: 'choose', option: 'go' });
        expect(showCard(readSave(simulation, writeSave(simulation, career)))).toEqual(
          showCard(career),
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
