import { Gunzip } from 'fflate';
import { InputError } from '../errors';
import { checkFileSize } from './limits';

// Deflate expands at most about a thousandfold, so one chunk can't overshoot the limit by much.
const CHUNK_BYTES = 8 * 1024;

/** Returns the bytes, unpacked if they are gzip, and holds both sizes to the limit. */
export function unpack(bytes: Uint8Array, subject: string): Uint8Array {
  checkFileSize(bytes.length, subject);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) {
    return bytes;
  }
  const chunks: Uint8Array[] = [];
  let total = 0;
  const stream = new Gunzip((chunk) => {
    total += chunk.length;
    checkFileSize(total, `${subject}, once unpacked,`);
    chunks.push(chunk);
  });
  try {
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      stream.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`${subject} is a damaged or truncated gzip file.`);
  }
  return concatenate(chunks, total);
}

function concatenate(chunks: readonly Uint8Array[], total: number): Uint8Array {
  const result = new Uint8Array(total);
  let offset = 0;
  for (const chunk of chunks) {
    result.set(chunk, offset);
    offset += chunk.length;
  }
  return result;
}
