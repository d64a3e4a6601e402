import { describe, expect, it } from 'vitest';
import { hashData } from './hash';

describe('hashData', () => {
  it('keeps its value, on which every checksum depends', () => {
    expect(hashData({ bread: 'rye', slices: [1, 2.5], warm: true })).toMatchInlineSnapshot(
      `"e8279af846ed9e9c"`,
    );
  });

  it('ignores the order of keys but not of lists', () => {
    expect(hashData({ a: 1, b: { c: 2, d: 3 } })).toBe(hashData({ b: { d: 3, c: 2 }, a: 1 }));
    expect(hashData([1, 2])).not.toBe(hashData([2, 1]));
  });

  it('is what the first release gave, for keys that JavaScript treats apart', () => {
    const data = JSON.parse(
      '{"b":[{"10":1,"9":2,"é":3,"Z":null}],"__proto__":{"y":1,"x":-0},"a":"\\n"}',
    );
    expect(hashData(data)).toBe('9b91b3614f1dcd14');
  });

  it('refuses a number that JSON would lose', () => {
    expect(() => hashData({ heat: NaN })).toThrow('"heat" is NaN');
    expect(() => hashData({ pan: { fat: [1, Infinity] } })).toThrow('"fat" is Infinity');
  });
});
