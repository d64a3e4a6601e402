import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { directionOf, LANGUAGES, matchLanguage } from './languages';
import { ENGLISH } from './shell/en';
import { createTranslator, listArguments } from './translator';

const namesIn = (line) => [...new Set(line.match(/(?<=\{)\w+(?=\}|, \w+,)/g))].sort();

describe('a translator', () => {
  it('follows its language’s plurals, and leaves markup as text', () => {
    const line = '<b>{n, plural, one {# день} few {# дня} other {# дней}}</b>';
    expect(createTranslator('ru', { days: line })('days', { n: 22 })).toBe('<b>22 дня</b>');
  });

  it.each(['Hello {', 'Hello {nobody}'])('passes over the broken line %s', (broken) => {
    const translate = createTranslator('en', { hello: broken }, { hello: 'Hello, {name}.' });
    expect(translate('hello', { name: '{Sam}' })).toBe('Hello, {Sam}.');
  });
});

it('finds the nearest language, and any language’s direction', () => {
  expect(['pt', 'ZH-Hans', 'es-MX', 'sw'].map(matchLanguage)).toEqual(['pt-BR', 'zh', 'es', 'en']);
  expect(['ar', 'he', 'fa-IR', 'ja'].map(directionOf)).toEqual(['rtl', 'rtl', 'rtl', 'ltr']);
});

describe('the shell’s catalogues', () => {
  it('keeps English to what needs no parser', () => {
    for (const line of Object.values(ENGLISH)) {
      expect(line.replace(/(?<!')\{\w+\}/g, '')).not.toMatch(/[{}]|''/);
    }
  });

  it.each(LANGUAGES.slice(1))('has every line in %s, with the same values', (language) => {
    const lines = JSON.parse(readFileSync(`${import.meta.dirname}/shell/${language}.json`, 'utf8'));
    expect(Object.keys(lines).sort()).toEqual(Object.keys(ENGLISH).sort());
    for (const [id, line] of Object.entries(ENGLISH)) {
      expect(listArguments(lines[id]), id).not.toBeNull();
      expect(namesIn(lines[id]), id).toEqual(namesIn(line));
    }
  });
});
