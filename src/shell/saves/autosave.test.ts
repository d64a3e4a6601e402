import 'fake-indexeddb/auto';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Autosave } from './autosave';
import { MAX_COPIES } from './backups';
import { createId } from './slot';
import { SaveStore } from './store';

const store = new SaveStore();
const newSlot = () => ({ id: createId(), shelf: createId(), name: 'Test' });

const sealed = (text) => ({ ready: Promise.resolve(text), finishNow: () => text });

function openTab(slot, basedOn = null) {
  const game = {
    revision: 0,
    text: '',
    snapshot: () => ({ text: sealed(game.text), summary: { headline: game.text } }),
  };
  const autosave = new Autosave(store, game, slot, { basedOn, stored: basedOn !== null });
  function play(text) {
    Object.assign(game, { text, revision: game.revision + 1 });
    return autosave.save();
  }
  return { game, autosave, play, status: () => autosave.status.getState() };
}

async function storedCopies(slot) {
  const [stored] = await store.list(slot.shelf);
  return stored.copies;
}
const storedTexts = async (slot) =>
  Promise.all((await storedCopies(slot)).map(({ id }) => store.readText(id)));

afterEach(() => vi.restoreAllMocks());

describe('autosave', () => {
  it('says "saved" only after the commit', async () => {
    const tab = openTab(newSlot());
    const saving = tab.play('one');
    expect(tab.status().kind).toBe('saving');
    await saving;
    expect(tab.status().kind).toBe('saved');
  });

  it('does not push out backups with copies of an unchanged game', async () => {
    const slot = newSlot();
    const tab = openTab(slot);
    await tab.play('one');
    await tab.play('two');
    await tab.autosave.save();
    expect(await storedTexts(slot)).toEqual(['two', 'one']);
  });

  it('stores nothing for a save that is opened and left', async () => {
    const slot = newSlot();
    await openTab(slot).play('one');
    const [{ id }] = await storedCopies(slot);
    expect(await openTab(slot, id).autosave.save()).toBe(true);
    expect(await storedTexts(slot)).toEqual(['one']);
  });

  it('keeps backups of a long sitting through ten short visits on later days', async () => {
    let now = Date.now();
    vi.spyOn(Date, 'now').mockImplementation(() => now);
    const slot = newSlot();
    const sitting = openTab(slot);
    for (let save = 0; save < 90; save++) {
      now += 20_000;
      await sitting.play('sitting');
    }
    for (let visit = 0; visit < 10; visit++) {
      now += 86_400_000;
      const tab = openTab(slot, (await storedCopies(slot))[0].id);
      now += 2000;
      await tab.play('visit');
    }
    const kept = (await storedTexts(slot)).filter((text) => text === 'sitting');
    expect(kept.length).toBeGreaterThanOrEqual(4);
  });

  it('warns when storage never answers', async () => {
    vi.useFakeTimers();
    vi.spyOn(store, 'write').mockReturnValue(new Promise(() => {}));
    const tab = openTab(newSlot());
    const saving = tab.play('one');
    await vi.advanceTimersByTimeAsync(30_000);
    vi.useRealTimers();
    expect(await saving).toBe(false);
    expect(tab.status().reason).toMatch('not answering');
  });

  it('removes the text of each backup that it thins away', async () => {
    const slot = newSlot();
    const tab = openTab(slot);
    const ids = [];
    for (let count = 0; count < 20; count++) {
      await tab.play(`save ${count}`);
      ids.push(tab.status().copyId);
    }
    const reads = await Promise.allSettled(ids.map((id) => store.readText(id)));
    expect(reads.filter(({ status }) => status === 'fulfilled')).toHaveLength(MAX_COPIES);
  });

  it('keeps the last good save when the game throws in mid-save', async () => {
    const slot = newSlot();
    const tab = openTab(slot);
    await tab.play('good');
    tab.game.snapshot = () => JSON.parse('{');
    expect(await tab.play('bad')).toBe(false);
    expect(tab.status().kind).toBe('failed');
    expect(await storedTexts(slot)).toEqual(['good']);
  });

  it('reports full storage, changes nothing, and saves once there is room', async () => {
    const slot = newSlot();
    const tab = openTab(slot);
    await tab.play('one');
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    await tab.play('two');
    expect(tab.status()).toEqual({ kind: 'failed', reason: "This browser's storage is full." });
    expect(await storedTexts(slot)).toEqual(['one']);
    expect(await tab.autosave.save()).toBe(true);
    expect(await storedTexts(slot)).toEqual(['two', 'one']);
  });

  it('refuses a stale tab even where there are no locks', async () => {
    const slot = newSlot();
    const stale = openTab(slot);
    await stale.play('morning');
    const fresh = openTab(slot, (await storedCopies(slot))[0].id);
    await fresh.play('evening');
    expect(await stale.play('morning again')).toBe(false);
    expect(stale.status().kind).toBe('overtaken');
    expect(await storedTexts(slot)).toEqual(['evening', 'morning']);
  });
});
