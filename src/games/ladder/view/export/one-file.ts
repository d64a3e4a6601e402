import { readTemplate } from 'virtual:ladder-template';
import { describeError, InputError } from '../../../../core/errors';
import { embedPack } from '../../pack/one-file';
import type { Pack } from '../../pack/schema';
import { gatherStoredMedia } from '../media/library';

/** The text of one HTML file that plays this pack. */
export async function buildOneFile(pack: Pack): Promise<string> {
  const template = await readTemplate().catch((error: unknown) => {
    throw new InputError(`The player could not be fetched: ${describeError(error)}.`);
  });
  return embedPack(template, pack, await gatherStoredMedia(Object.values(pack.media ?? {})));
}
