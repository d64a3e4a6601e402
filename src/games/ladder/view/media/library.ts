import { getBlob, putBlob, type StoredBlob } from '../../../../shell/storage/blobs';
import { unmarkMedia } from './sweep';

/** Pictures and sounds by the hash of their content. A pack and its saves hold only the hashes. */

const inMemory = new Map<string, StoredBlob>();
/** Those that come with the page: in a one-file game, or with a bundled pack. */
const addresses = new Map<string, string>();

/** False if the browser would not keep them. They still last until the page closes. */
export async function storeMedia(media: ReadonlyMap<string, StoredBlob>): Promise<boolean> {
  media.forEach((blob, hash) => inMemory.set(hash, blob));
  unmarkMedia([...media.keys()]);
  const results = await Promise.allSettled([...media].map(([hash, blob]) => putBlob(hash, blob)));
  return results.every(({ status }) => status === 'fulfilled');
}

export function offerMedia(byHash: Record<string, string>): void {
  Object.entries(byHash).forEach(([hash, address]) => addresses.set(hash, address));
}

export async function readMedia(hash: string): Promise<StoredBlob | undefined> {
  const address = addresses.get(hash);
  const read = async (): Promise<StoredBlob | undefined> => {
    if (address === undefined) {
      return getBlob(hash);
    }
    const blob = await (await fetch(address)).blob();
    return { type: blob.type, bytes: new Uint8Array(await blob.arrayBuffer()) };
  };
  const blob = inMemory.get(hash) ?? (await read().catch(() => undefined));
  if (blob) {
    inMemory.set(hash, blob);
  }
  return blob;
}

/** Those of these that the browser has. */
export async function gatherStoredMedia(
  hashes: readonly string[],
): Promise<Map<string, StoredBlob>> {
  const blobs = await Promise.all(hashes.map(readMedia));
  return new Map(blobs.flatMap((blob, index) => (blob ? [[hashes[index]!, blob] as const] : [])));
}

const dataUrls = new WeakMap<StoredBlob, Promise<string>>();

/** A `data:` address, since an SVG opened from a `blob:` one could run a script as this site. */
export async function addressOfMedia(hash: string): Promise<string | undefined> {
  const blob = await readMedia(hash);
  if (blob && !dataUrls.has(blob)) {
    const reader = new FileReader();
    dataUrls.set(
      blob,
      new Promise((resolve) =>
        reader.addEventListener('loadend', () => resolve(String(reader.result))),
      ),
    );
    reader.readAsDataURL(new Blob([new Uint8Array(blob.bytes)], { type: blob.type }));
  }
  return blob && dataUrls.get(blob);
}
