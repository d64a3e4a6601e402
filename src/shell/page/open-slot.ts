import { InputError } from '../../core/errors';
import { readSave } from '../../core/files/save';
import { t } from '../language/language';
import { lockSlot, type SlotLock } from '../saves/lock';
import { findGoodCopy, type Recovery } from '../saves/recovery';
import type { Slot } from '../saves/slot';
import { describeAge } from '../ui/age';
import { notify } from '../ui/messages';
import { ask, explainRefusal } from '../ui/questions';
import type { GamePage } from './game-page';

/** Continues a slot: takes its lock, finds its newest good copy, and asks where either is in doubt. */
export function continueSlot(page: GamePage, slotId: string, takeOver = false): Promise<void> {
  return explainRefusal(t('shell.saves.notOpened'), () =>
    page.changeGame(() => openSlot(page, slotId, takeOver)),
  );
}

/** Plays a save from a file or a backup in a new slot, so that it replaces nothing. */
export async function openAsNewSlot(page: GamePage, text: string, name: string): Promise<void> {
  const loaded = readSave(page.definition.simulation, text);
  const { state } = await bringUpToDate(page, loaded, null);
  await page.switchTo({ state }, { name });
}

/** The state in a slot's newest good copy, or null if none loads. Nothing is changed. */
export async function readSlot(page: GamePage, slot: Slot): Promise<unknown> {
  const recovery = await recover(page, slot).catch(() => null);
  return recovery?.good?.state ?? null;
}

function recover({ store, definition }: GamePage, slot: Slot): Promise<Recovery> {
  return findGoodCopy(store, slot, (text) => readSave(definition.simulation, text));
}

async function openSlot(page: GamePage, slotId: string, takeOver: boolean): Promise<void> {
  const inPlay = page.play?.autosave;
  if (inPlay?.slot.id === slotId && inPlay.status.getState().kind !== 'overtaken') {
    return;
  }
  const lock = (await page.mayLeave()) && (await claim(slotId, takeOver));
  if (!lock) {
    return;
  }
  let opened = false;
  try {
    opened = await openLocked(page, slotId, lock);
  } finally {
    if (!opened) {
      lock.release();
    }
  }
}

async function claim(slotId: string, takeOver: boolean): Promise<SlotLock | null> {
  const lock = await lockSlot(slotId, { takeOver });
  if (lock) {
    return lock;
  }
  const choice = await ask({
    title: t('shell.tabs.openTitle'),
    message: t('shell.tabs.open'),
    choices: { takeOver: t('shell.tabs.playHere') },
  });
  return choice && lockSlot(slotId, { takeOver: true });
}

async function openLocked(page: GamePage, slotId: string, lock: SlotLock): Promise<boolean> {
  // Read only now: until the lock was ours, another tab could still add to the slot.
  const slot = (await page.store.list(page.shelf)).find(({ id }) => id === slotId);
  if (!slot) {
    throw new InputError(t('shell.saves.missing'));
  }
  const recovery = await recover(page, slot);
  const { good, damaged } = recovery;
  let basedOn = good?.copy.id ?? null;
  for (const copy of damaged) {
    // If storage is too full even for this, the damaged copy remains the slot's newest.
    await page.store.setAside(slotId, copy.id, copy.reason).catch(() => (basedOn = damaged[0]!.id));
  }
  const sound = good && damaged.length === 0;
  if (!(sound || (await offerBackup(page, slot, recovery))) || !good) {
    await page.refreshSlots();
    return false;
  }
  const { state, changed, lossy } = await bringUpToDate(page, good.state, slotId);
  const { id, shelf, name, challenge } = slot;
  if (lossy) {
    page.start({ state }, { name, challenge });
    notify(t('shell.saves.forked', { copy: page.slotName ?? name, name }));
    return false;
  }
  const stored = !changed && basedOn === good.copy.id;
  page.resume(state, {
    slot: { id, shelf, name, challenge },
    basedOn,
    stored,
    lock: Promise.resolve(lock),
  });
  return true;
}

async function offerBackup(
  page: GamePage,
  slot: Slot,
  { good, damaged }: Recovery,
): Promise<boolean> {
  const newest = damaged[0] ?? slot.damaged[0];
  const backup = good
    ? t('shell.saves.goodBackup', {
        age: describeAge(good.copy.savedAt),
        headline: good.copy.summary.headline,
      })
    : t('shell.saves.noBackup');
  for (;;) {
    const choice = await ask({
      title: t('shell.saves.damagedTitle', { name: slot.name }),
      message: t('shell.saves.damaged', { reason: newest?.reason ?? '', backup }),
      choices: {
        ...(good && { backup: t('shell.saves.playBackup') }),
        download: t('shell.saves.downloadTheDamaged'),
      },
    });
    if (choice !== 'download' || !newest) {
      return choice === 'backup';
    }
    page.download(await page.store.readText(newest.id), slot.name, 'damaged');
  }
}

async function bringUpToDate(
  page: GamePage,
  loaded: unknown,
  slotId: string | null,
): Promise<{ state: unknown; changed: boolean; lossy: boolean }> {
  const { simulation, afterLoad, lostInLoading } = page.definition;
  if (!afterLoad) {
    return { state: loaded, changed: false, lossy: false };
  }
  async function readOtherSaves(): Promise<unknown[]> {
    const slots = await page.store.list(page.shelf).catch(() => []);
    const others = slots.filter(({ id, challenge }) => id !== slotId && !challenge);
    const states = await Promise.all(others.map((slot) => readSlot(page, slot)));
    return states.filter((state) => state !== null);
  }
  const before = JSON.stringify(simulation.save(loaded));
  const state = await afterLoad(loaded, readOtherSaves);
  const changed = JSON.stringify(simulation.save(state)) !== before;
  return { state, changed, lossy: changed && (lostInLoading?.(state) ?? false) };
}
