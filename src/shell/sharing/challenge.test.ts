import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readChallenge, writeChallenge } from './challenge';

const rules = { id: 'tally', rulesVersion: 2 };
const challenge = { mode: 'race', seed: 'monday', score: 87.5 };
const link = writeChallenge(rules, challenge);
const throughBrowser = (fragment) => new URL(fragment, 'https://example.org/').hash;

it('carries any text through an address', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(text, text, fc.integer(), (mode, seed, score) => {
      const fragment = throughBrowser(writeChallenge(rules, { mode, seed, score }));
      expect(readChallenge(rules, fragment).challenge).toEqual({ mode, seed, score });
    }),
    { seed: 1 },
  );
});

it('opens with the end of a sentence stuck to it', () => {
  expect(readChallenge(rules, `${link}).`).challenge).toEqual(challenge);
});

it('refuses a link that is cut short anywhere', () => {
  for (let length = '#challenge'.length; length < link.length; length++) {
    expect(() => readChallenge(rules, link.slice(0, length))).toThrow('damaged');
  }
});

it.each([
  [link.replace('87.5', '97.5'), 'damaged'],
  [link + 'x'.repeat(1000), 'too long'],
  [link.replace('challenge=1', 'challenge=2'), 'newer version'],
  [writeChallenge({ ...rules, rulesVersion: 3 }, challenge), 'newer version'],
  [writeChallenge({ ...rules, id: 'ladder' }, challenge), 'another game'],
])('names what is wrong with link %#', (fragment, cause) => {
  expect(() => readChallenge(rules, fragment)).toThrow(cause);
});

it('says when the score was set under older rules', () => {
  const older = writeChallenge({ ...rules, rulesVersion: 1 }, challenge);
  expect(readChallenge(rules, older).underOlderRules).toBe(true);
});
