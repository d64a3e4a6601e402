import { describe, expect, it } from 'vitest';
import { decodeArray, encodeArray } from './arrays';

describe('packed arrays', () => {
  it('keep every bit, at any size and from a view into a larger buffer', () => {
    const values = Float32Array.from({ length: 70_000 }, (_, index) => -index / 3).subarray(5);
    const decoded = decodeArray(encodeArray(values), Float32Array, values.length);
    expect(decoded.every((value, index) => Object.is(value, values[index]))).toBe(true);
  });

  it('are refused when they are not base64, or not of the length wanted', () => {
    expect(() => decodeArray('*', Uint8Array)).toThrow('not valid base64');
    expect(() => decodeArray('AAAA', Float32Array)).toThrow('wrong length');
    expect(() => decodeArray('AAAA', Uint8Array, 4)).toThrow('wrong length');
  });
});
