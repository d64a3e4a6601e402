import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createFixture, packOf, start } from '../../../../../tests/ladder/fixture';
import { validatePack } from './validate';

function problemsAfter(edit: (pack) => unknown) {
  const pack = createFixture();
  edit(pack);
  return validatePack(pack).problems;
}

const requiring = (condition) => (pack) => (pack.events[1].options[1].requires = [condition]);
const doing = (effect) => (pack) => pack.events[0].options[0].effects.push(effect);
const warning = (stat, condition) => (pack) =>
  (pack.dangers = [{ stat, requires: [condition], text: 'Careful.' }]);
const nest = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, 'money > 0');

describe('validatePack', () => {
  it('finds nothing wrong with a sound pack, nor with the least one', () => {
    expect(validatePack(createFixture())).toEqual({ ok: true, problems: [] });
    expect(validatePack(packOf([{}]))).toEqual({ ok: true, problems: [] });
  });

  it.each([
    ['undeclared-path', '"money"', requiring({ path: 'mony', op: '>', value: 1 })],
    ['undeclared-path', '"skills.craft"', doing('craft add 1')],
    ['undeclared-path', '"money"', warning('mony', 'money < 0')],
    ['wrong-type', 'own stats', warning('turn', 'money < 0')],
    ['wrong-type', 'not: { any', requiring({ not: ['money > 0'] })],
    ['undeclared-path', 'not declared', requiring('constructor == 1')],
    ['unknown-character', '"ada"', doing('relationships.adda.trust add 1')],
    ['unknown-character', '"ada"', (pack) => (pack.events[1].character = 'Ada')],
    ['unknown-stage', '"high"', (pack) => (pack.events[0].options[0].nextStage = 'hihg')],
    ['unknown-stage', '"low"', (pack) => (pack.startingStage = 'lo')],
    ['unknown-stage', '"high"', requiring('stage == hgh')],
    ['unknown-event', '"oath"', requiring('seen.oth > 0')],
    ['unknown-option', '"swear"', requiring('chose.oath == swaer')],
    ['duplicate-id', '"work"', (pack) => (pack.events[2].id = 'work')],
    ['duplicate-id', '"earn"', (pack) => (pack.events[0].options[1].id = 'earn')],
    ['bad-id', 'a dot', (pack) => (pack.events[2].id = 'a.b')],
    ['bad-id', 'reserved', (pack) => (pack.events[2].id = '__proto__')],
    [
      'bad-id',
      'reserved',
      (pack) => (pack.state = { ...pack.state, ['__proto__']: { initial: 0 } }),
    ],
    ['unknown-field', '"cooldown"', (pack) => (pack.events[1].cooldwon = 3)],
    [
      'unknown-field',
      '"weight"',
      (pack) => delete Object.assign(pack.events[1], { wieght: 1 }).weight,
    ],
    ['unknown-operator', '">="', requiring({ path: 'money', op: '=>', value: 1 })],
    ['unknown-operator', '"add"', doing('money += 5')],
    ['unknown-operator', 'negative number', doing('money subtract 5')],
    [
      'unknown-character',
      '"ada"',
      (pack) => (pack.characters[0].name = pack.events[1].character = 'Mrs King'),
    ],
    ['unknown-stage', "'*'", (pack) => (pack.events[0].stage = 'all')],
    [
      'unknown-field',
      '"options"',
      (pack) => delete Object.assign(pack.events[1], { choices: pack.events[1].options }).options,
    ],
    ['wrong-type', 'only its digits', doing('money add $5')],
    ['wrong-type', 'Compare it', requiring('money and turn > 1')],
    ['wrong-type', 'square brackets', (pack) => (pack.events[1].requires = 'money > 1')],
    ['wrong-type', '{ initial: 10 }', (pack) => (pack.state.money = 10)],
    ['missing-field', '"label"', (pack) => delete pack.events[0].options[0].label],
    ['wrong-type', 'a number', (pack) => (pack.events[1].weight = 'heavy')],
    ['wrong-type', 'the text "lots"', doing('money add lots')],
    ['wrong-type', 'true or false', doing({ path: 'flags.sworn', op: 'set', value: 1 })],
    ['wrong-type', 'does not work on', doing('title push x')],
    ['wrong-type', 'does not work on', requiring('items > 1')],
    ['bad-value', 'at least 0', (pack) => (pack.events[1].cooldown = -1)],
    ['bad-value', 'finite', (pack) => (pack.events[1].weight = NaN)],
    ['bad-value', 'above its "max"', (pack) => (pack.state['skills.craft'].initial = 101)],
    ['bad-value', "can't be empty", (pack) => (pack.events[2].options = [])],
    ['syntax', 'a path, an operator and a value', doing('flags.sworn')],
    ['read-only-path', 'nextStage', doing('stage set high')],
    ['read-only-path', 'engine keeps', doing('seen.oath add 1')],
    ['read-only-path', 'engine keeps', (pack) => (pack.state.turn = { initial: 0 })],
    ['no-fallback', '"high"', (pack) => (pack.events[0].stage = 'low')],
    ['too-deep', '64', requiring(nest(65, (inner) => ({ not: inner })))],
    ['too-deep', '64', requiring(nest(50_000, (inner) => ({ all: [inner] })))],
    ['too-large', '20 MiB', requiring(nest(40, (inner) => ({ all: [inner, inner] })))],
    ['too-large', '20 MiB', (pack) => (pack.intro = 'x'.repeat(21 * 2 ** 20))],
  ])('reports %s once, naming %s', (code, words, edit) => {
    const errors = problemsAfter(edit).filter(({ severity }) => severity === 'error');
    expect(errors).toMatchObject([{ code, message: expect.stringContaining(words) }]);
  });

  it('reads the minus sign that a word processor writes', () => {
    expect(problemsAfter(doing('money add −5'))).toEqual([]);
  });

  it('allows conditions nested 64 deep', () => {
    expect(problemsAfter(requiring(nest(64, (inner) => ({ all: [inner] }))))).toEqual([]);
  });

  it.each([
    ['impossible-condition', 'between 0 and 100', requiring('skills.craft >= 650')],
    ['impossible-condition', 'between 0 and 100', warning('money', 'skills.craft < 0')],
    ['impossible-condition', 'sets it', requiring('title == king')],
    ['impossible-condition', 'sets it', requiring('items includes sword')],
    ['impossible-condition', 'contradict', requiring({ all: ['money > 5', 'money < 5'] })],
    ['impossible-condition', 'sets it', (pack) => pack.events[1].options[0].effects.shift()],
    ['unreachable-stage', '"high"', (pack) => delete pack.events[3].options[0].nextStage],
    ['unreachable-event', '"dice"', (pack) => (pack.events[2].requires = ['seen.dice > 0'])],
    ['unreachable-event', 'weight is 0', (pack) => (pack.events[2].weight = 0)],
    ['unread-stat', '"luck"', (pack) => (pack.state.luck = { initial: 0 })],
    ['unknown-text-value', '"money"', (pack) => (pack.intro = '{{mony}}')],
    ['low-contrast', 'ink', (pack) => (pack.theme = { colors: { ink: '#ccc' } })],
  ])('warns of %s, naming %s', (code, words, edit) => {
    const problems = problemsAfter(edit);
    expect(problems).toContainEqual(
      expect.objectContaining({ code, message: expect.stringContaining(words) }),
    );
    expect(problems.map(({ severity }) => severity)).not.toContain('error');
  });

  it('reports faults of shape and of meaning together, each at its path', () => {
    const problems = problemsAfter((pack) => {
      pack.events[1].weight = true;
      doing({ path: 'gold', op: 'add', value: 1 })(pack);
      pack.state.luck = { initial: 0 };
    });
    expect(problems.map(({ path }) => path)).toEqual([
      'events[1].weight',
      'events[0].options[0].effects[1].path',
      'state.luck',
    ]);
  });

  it('orders undeclared stages by reach, not by mention', () => {
    const exit = (nextStage) => [{ id: 'go', label: 'Go', nextStage }];
    const pack = packOf([
      { stage: 'top' },
      { stage: 'middle', options: exit('top') },
      { options: exit('middle') },
    ]);
    expect(start(pack).rulebook.stages.map(({ id }) => id)).toEqual(['only', 'middle', 'top']);
  });

  it('follows a long plot that is written last card first', () => {
    const length = 2000;
    const plot = Array.from({ length }, (_, index) => ({ requires: [`seen.e${index + 1} > 0`] }));
    expect(validatePack(packOf([...plot, {}])).problems).toEqual([]);
  });

  it('never throws, whatever is put anywhere in a pack, and what it passes can be started', () => {
    const places = [];
    const collect = (node, place) => {
      places.push(place);
      Object.entries(typeof node === 'object' ? node : {}).forEach(([key, child]) =>
        collect(child, [...place, key]),
      );
    };
    collect({ pack: createFixture() }, []);
    const property = fc.property(
      fc.constantFrom(...places.slice(1)),
      fc.anything({ maxDepth: 2 }),
      (place, value) => {
        const root = { pack: createFixture() };
        place.slice(0, -1).reduce((node, key) => node[key], root)[place.at(-1)] = value;
        return !validatePack(root.pack).ok || start(root.pack).card !== undefined;
      },
    );
    fc.assert(property, { seed: 1, numRuns: 600 });
  });
});
