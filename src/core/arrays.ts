import { InputError } from './errors';

interface ArrayType<Values> {
  new (buffer: ArrayBuffer): Values;
  readonly BYTES_PER_ELEMENT: number;
}

// Spreading a whole field into one call would overflow the stack.
const CHUNK_BYTES = 0x2000;

/** A typed array's exact bits as base64. Every platform with a browser is little-endian. */
export function encodeArray(values: ArrayBufferView): string {
  const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK_BYTES));
  }
  return btoa(binary);
}

/** The reverse of `encodeArray`. Give `length` when only one length is valid. */
export function decodeArray<Values>(
  text: string,
  type: ArrayType<Values>,
  length?: number,
): Values {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    throw new InputError('A packed list of numbers is not valid base64.');
  }
  const count = binary.length / type.BYTES_PER_ELEMENT;
  if (!Number.isInteger(count) || (length !== undefined && count !== length)) {
    throw new InputError('A packed list of numbers has the wrong length.');
  }
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = binary.charCodeAt(index);
  }
  return new type(bytes.buffer);
}
