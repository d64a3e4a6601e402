import 'fake-indexeddb/auto';
import { expect, it, vi } from 'vitest';
import { SaveStore } from '../../../../shell/saves/store';
import { listBlobHashes } from '../../../../shell/storage/blobs';
import { storeMedia } from './library';
import { sweepMedia } from './sweep';

const DAY = 24 * 3600 * 1000;

it('deletes only what no save, backup or draft has named for 30 days', async () => {
  const local = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => local.get(key),
    setItem: local.set.bind(local),
    removeItem: local.delete.bind(local),
  });
  const keep = (...hashes) =>
    storeMedia(new Map(hashes.map((hash) => [hash, { type: '', bytes: new Uint8Array(1) }])));
  const store = new SaveStore();
  await keep('backup', 'damaged', 'draft', 'orphan', 'reopened');
  await store.add(
    { id: 'a', shelf: 'ladder', copies: [{ id: '1' }, { id: '2' }], damaged: [{ id: '3' }] },
    new Map(Object.entries({ 1: '{}', 2: '"backup"', 3: '"damaged' })),
  );
  await store.add(
    { id: 'b', shelf: 'ladder-workshop', copies: [{ id: '4' }], damaged: [] },
    new Map([['4', '"draft"']]),
  );
  await sweepMedia(0);
  await sweepMedia(29 * DAY);
  expect(await listBlobHashes()).toHaveLength(5);

  await keep('reopened');
  await store.remove('b');
  await sweepMedia(31 * DAY);
  expect(await listBlobHashes()).toEqual(['backup', 'damaged', 'draft', 'reopened']);
  await sweepMedia(62 * DAY);
  expect(await listBlobHashes()).toEqual(['backup', 'damaged']);
});
