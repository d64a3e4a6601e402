import { Download, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { InputError } from '../../core/errors';
import { usePage } from '../page/context';
import type { GamePage } from '../page/game-page';
import { continueSlot, openAsNewSlot } from '../page/open-slot';
import { usePageState } from '../page/page-state';
import { lockSlot } from '../saves/lock';
import { MAX_NAME_LENGTH, type Copy, type Slot } from '../saves/slot';
import { describeAge } from '../ui/age';
import { Button } from '../ui/Button';
import { ask, explainRefusal } from '../ui/questions';

export function SlotRow({ slot, playing }: { slot: Slot; playing: boolean }): ReactNode {
  const page = usePage();
  const canPlay = usePageState((state) => state.failure === null);
  const [newest, ...backups] = slot.copies;

  const attempt = (title: string, work: () => Promise<unknown>) => (): Promise<void> =>
    explainRefusal(title, work).then(() => page.refreshSlots());
  const download = (copy: Copy, kind: 'save' | 'damaged'): (() => Promise<void>) =>
    attempt('Nothing to download', async () =>
      page.download(await page.store.readText(copy.id), slot.name, kind),
    );
  const openBackup = (copy: Copy): (() => Promise<void>) =>
    attempt('That backup did not open', async () =>
      openAsNewSlot(page, await page.store.readText(copy.id), `${slot.name} (backup)`),
    );
  function rename(field: HTMLInputElement): void {
    const name = field.value.trim() || slot.name;
    field.value = name;
    if (name !== slot.name) {
      // At once, since the click that ends the typing may be on Export save.
      usePageState.setState(({ slots }) => ({
        slots: slots.map((each) => (each.id === slot.id ? { ...each, name } : each)),
      }));
      void attempt('It was not renamed', () => page.store.rename(slot.id, name))();
    }
  }

  return (
    <li aria-label={slot.name}>
      <div className="shell-slot-line">
        <div>
          <input
            key={slot.name}
            aria-label="Name of this save"
            title="Rename"
            defaultValue={slot.name}
            maxLength={MAX_NAME_LENGTH}
            onBlur={({ target }) => rename(target)}
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
          />
          <p className="shell-aside">{newest ? describeCopy(newest) : 'No copy of it loads.'}</p>
        </div>
        {playing && <strong>Playing</strong>}
        {newest && !playing && canPlay && (
          <Button primary onClick={() => void continueSlot(page, slot.id)}>
            Play
          </Button>
        )}
        {newest && (
          <Button icon={Download} aria-label="Download" onClick={download(newest, 'save')} />
        )}
        {!playing && (
          <Button
            icon={Trash2}
            aria-label="Delete"
            onClick={attempt('It was not deleted', () => deleteSlot(page, slot))}
          />
        )}
      </div>
      {backups.length > 0 && (
        <details>
          <summary>Backups ({backups.length})</summary>
          {backups.map((copy) => (
            <div key={copy.id} className="shell-slot-line">
              <p>{describeCopy(copy)}</p>
              {canPlay && <Button onClick={openBackup(copy)}>Play a copy</Button>}
              <Button
                icon={Download}
                aria-label="Download backup"
                onClick={download(copy, 'save')}
              />
            </div>
          ))}
        </details>
      )}
      {slot.damaged.map((copy) => (
        <div key={copy.id} className="shell-slot-line">
          <p>
            Kept aside from {describeAge(copy.savedAt)}. {copy.reason}
          </p>
          <Button
            icon={Download}
            aria-label="Download damaged save"
            onClick={download(copy, 'damaged')}
          />
        </div>
      ))}
    </li>
  );
}

function describeCopy({ summary, savedAt }: Copy): string {
  return `${summary.headline} · ${describeAge(savedAt)}`;
}

async function deleteSlot(page: GamePage, slot: Slot): Promise<void> {
  const choice = await ask({
    title: `Delete “${slot.name}”?`,
    message: 'Its backups go with it, and this cannot be undone.',
    choices: { delete: 'Delete it' },
    cancel: 'Keep it',
  });
  if (choice !== 'delete') {
    return;
  }
  const lock = await lockSlot(slot.id);
  if (!lock) {
    throw new InputError('This save is being played in another tab.');
  }
  await page.store.remove(slot.id).finally(lock.release);
}
