import { checkFileSize } from '../../core/files/limits';
import { decodeText } from '../../core/files/text';
import { unpack } from '../../core/files/unpack';

/** The text of a file that the player chose, or an `InputError` that begins with `subject`. */
export async function readUpload(file: File, subject: string): Promise<string> {
  checkFileSize(file.size, subject);
  return decodeText(unpack(new Uint8Array(await file.arrayBuffer()), subject), subject);
}
