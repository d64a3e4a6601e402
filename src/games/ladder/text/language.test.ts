import { describe, expect, it } from 'vitest';
import { packOf, send, start } from '../../../../tests/ladder/fixture';
import { validatePack } from '../pack/validate/validate';
import { showCard, showEntry } from './card';
import { splitEmphasis } from './emphasis';
import { directionOf, loadLanguage } from './language';
import { printRetrospective } from './retrospective';
import { countTurns } from './words';

const show = (stat, rest = {}, path = 'n') =>
  showCard(start(packOf([{ description: `{{${path}}}` }], { state: { [path]: stat }, ...rest })))
    .text;

function lockOf(stat, condition, rest = {}, effects = []) {
  const options = [
    { id: 'a', label: 'A', effects },
    { id: 'b', label: 'B', requires: [condition] },
  ];
  const career = start(packOf([{ options }], { state: { n: stat }, ...rest }));
  send(career, { type: 'choose', option: 'a' });
  return showCard(career).options[1].lockedReason;
}

describe('numbers', () => {
  it.each([
    [{ initial: 1066 }, {}, 'n', '1,066'],
    [{ initial: 1066 }, {}, 'year', '1066'],
    [{ initial: 1066, grouping: false }, {}, 'n', '1066'],
    [{ initial: 1, format: '# cups' }, {}, 'n', '1 cup'],
    [{ initial: 1, format: '# gold pennies left' }, {}, 'n', '1 gold penny left'],
    [{ initial: 1, format: '# ms' }, {}, 'n', '1 ms'],
    [{ initial: 12345.5, format: '# Tasse|# Tassen' }, { language: 'de' }, 'n', '12.345,5 Tassen'],
    [{ initial: 22, format: '# день|# дня|# дней' }, { language: 'ru' }, 'n', '22 дня'],
    [{ initial: 25, format: '# день|# дня|# дней' }, { language: 'ru' }, 'n', '25 дней'],
  ])('%j in %j', (stat, rest, path, shown) => {
    expect(show(stat, rest, path)).toBe(shown);
  });

  it.each([
    [{ turn: 'Century' }, undefined, '13 centuries'],
    [{ turn: '回合' }, undefined, '13 回合'],
    [{ turn: 'Moon', turns: 'Moonses' }, undefined, '13 moonses'],
    [{ turns: '# Woche|# Wochen' }, 'de', '13 Wochen'],
  ])('counts turns in %j', (words, language, count) => {
    expect(countTurns(start(packOf([{}], { words, language })).rulebook, 13)).toBe(count);
  });

  it('never says that what is needed is already there', () => {
    expect(lockOf({ initial: 0.999 }, 'n >= 1')).toBe('Needs N 1 (now 0.999)');
  });

  it('says of a hidden number that it has run out, or that more is needed', () => {
    expect(lockOf({ initial: 1, hidden: true }, 'n > 0', {}, ['n add -1'])).toBe(
      'Needs something that has run out',
    );
    expect(lockOf({ initial: 1, hidden: true }, 'n > 5')).toBe(
      'Needs more of something that you can’t see',
    );
  });
});

it('never shows the id of a card that has no title', () => {
  const career = start(
    packOf([
      {
        id: 'ev_0042',
        description: 'The sandwich trolley has come, and it has one sandwich on it.',
      },
    ]),
  );
  expect(showCard(career).title).toBe('');
  send(career, { type: 'choose', option: 'ok' });
  expect(showEntry(career, career.diary[0]).title).toBe('The sandwich trolley has come, and it…');
});

describe('a language', () => {
  it.each(['zh-CN', 'ja', 'ru', 'ar'])(
    '%s leaves no English in the retrospective',
    async (language) => {
      const events = [{ title: '一', stage: '*', options: [{ id: 'ok', label: '二' }] }];
      const career = start(
        packOf(events, { language, title: '三', stages: [{ id: 'only', name: '四' }] }),
        { player: '五' },
      );
      await loadLanguage(career.rulebook);
      send(career, { type: 'choose', option: 'ok' });
      expect(printRetrospective(career)).not.toMatch(/[a-z]/i);
      expect(directionOf(career.rulebook)).toBe(language === 'ar' ? 'rtl' : 'ltr');
    },
  );

  it("gives way to a pack's own line", () => {
    expect(
      lockOf({ initial: 0 }, 'n >= 1', {
        language: 'it',
        messages: { 'need.locked': 'Serve <{lack}>' },
      }),
    ).toBe('Serve <N 1 (now 0)>');
  });

  it.each([
    [{ language: 'French' }, 'error', 'a tag such as'],
    [{ language: 'pt_BR' }, 'error', '"pt-BR"'],
    [{ language: 'it' }, 'warning', 'will be English'],
    [{ messages: { 'need.lockd': 'x' } }, 'warning', '"need.locked"'],
    [{ messages: { 'need.locked': '{lack' } }, 'error', 'ICU'],
    [{ messages: { 'need.locked': '{what}' } }, 'error', 'It has: lack'],
    [{ messages: { 'shell.menu.resum': 'x' } }, 'warning', '"shell.menu.resume"'],
    [{ messages: { 'shell.watch.speed': '{what}' } }, 'error', 'It has: speed'],
  ])('checks %j', (rest, severity, words) => {
    expect(validatePack(packOf([{}], rest)).problems).toMatchObject([
      { severity, message: expect.stringContaining(words) },
    ]);
  });
});

it('lets a pack replace a line of the menus', () => {
  const pack = packOf([{}], { language: 'it', messages: { 'shell.menu.resume': 'Riprendi' } });
  expect(validatePack(pack).problems).toEqual([]);
});

it('knows two kinds of emphasis, and no other markup', () => {
  const runs = splitEmphasis('*So* **very** ***much***, 2 * 3 * 4 \\*not\\* <b>');
  expect(
    runs.map(({ text, strong, em }) => `${strong ? 'B' : ''}${em ? 'I' : ''}[${text}]`).join(''),
  ).toBe('I[So][ ]B[very][ ]BI[much][, 2 * 3 * 4 *not* <b>]');
});
