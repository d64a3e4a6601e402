import { Download, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { InputError } from '../../core/errors';
import { blurOnEnter } from '../input/widget-keys';
import { t } from '../language/language';
import { usePage } from '../page/context';
import type { GamePage } from '../page/game-page';
import { continueSlot, openAsNewSlot } from '../page/open-slot';
import { usePageState } from '../page/page-state';
import { lockSlot } from '../saves/lock';
import { MAX_NAME_LENGTH, type Copy, type Slot } from '../saves/slot';
import { describeAge } from '../ui/age';
import { Button } from '../ui/Button';
import { confirmLoss, explainRefusal } from '../ui/questions';

export function SlotRow({ slot, playing }: { slot: Slot; playing: boolean }): ReactNode {
  const page = usePage();
  const canPlay = usePageState((state) => state.failure === null);
  const [newest, ...backups] = slot.copies;

  const attempt = (title: string, work: () => Promise<unknown>) => (): Promise<void> =>
    explainRefusal(title, work).then(() => page.refreshSlots());
  const download = (copy: Copy, kind: 'save' | 'damaged'): (() => Promise<void>) =>
    attempt(t('shell.saves.nothingToDownload'), async () =>
      page.download(await page.store.readText(copy.id), slot.name, kind),
    );
  const openBackup = (copy: Copy): (() => Promise<void>) =>
    attempt(t('shell.saves.backupNotOpened'), async () =>
      openAsNewSlot(
        page,
        await page.store.readText(copy.id),
        t('shell.names.backup', { name: slot.name }),
      ),
    );
  function rename(field: HTMLInputElement): void {
    const name = field.value.trim() || slot.name;
    field.value = name;
    if (name !== slot.name) {
      // At once, since the click that ends the typing may be on Export save.
      usePageState.setState(({ slots }) => ({
        slots: slots.map((each) => (each.id === slot.id ? { ...each, name } : each)),
      }));
      void attempt(t('shell.saves.notRenamed'), () => page.store.rename(slot.id, name))();
    }
  }

  return (
    <li aria-label={slot.name}>
      <div className="shell-slot-line">
        <div>
          <input
            key={slot.name}
            aria-label={t('shell.saves.name')}
            title={t('shell.saves.rename')}
            defaultValue={slot.name}
            maxLength={MAX_NAME_LENGTH}
            onBlur={({ target }) => rename(target)}
            onKeyDown={blurOnEnter}
          />
          <p className="shell-aside">{newest ? describeCopy(newest) : t('shell.saves.noCopy')}</p>
        </div>
        {playing && <strong>{t('shell.saves.playing')}</strong>}
        {newest && !playing && canPlay && (
          <Button primary onClick={() => void continueSlot(page, slot.id)}>
            {t('shell.saves.play')}
          </Button>
        )}
        {newest && (
          <Button
            icon={Download}
            aria-label={t('shell.saves.download')}
            onClick={download(newest, 'save')}
          />
        )}
        {!playing && (
          <Button
            icon={Trash2}
            destructive
            aria-label={t('shell.saves.delete')}
            onClick={attempt(t('shell.saves.notDeleted'), () => deleteSlot(page, slot))}
          />
        )}
      </div>
      {backups.length > 0 && (
        <details>
          <summary>{t('shell.saves.backups', { count: backups.length })}</summary>
          {backups.map((copy) => (
            <div key={copy.id} className="shell-slot-line">
              <p>{describeCopy(copy)}</p>
              {canPlay && <Button onClick={openBackup(copy)}>{t('shell.saves.playCopy')}</Button>}
              <Button
                icon={Download}
                aria-label={t('shell.saves.downloadBackup')}
                onClick={download(copy, 'save')}
              />
            </div>
          ))}
        </details>
      )}
      {slot.damaged.map((copy) => (
        <div key={copy.id} className="shell-slot-line">
          <p>
            {t('shell.saves.keptAside', { age: describeAge(copy.savedAt), reason: copy.reason })}
          </p>
          <Button
            icon={Download}
            aria-label={t('shell.saves.downloadDamaged')}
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
  const sure = await confirmLoss({
    title: t('shell.saves.deleteTitle', { name: slot.name }),
    message: t('shell.saves.deleteWarning'),
    action: t('shell.saves.deleteIt'),
    cancel: t('shell.saves.keepIt'),
  });
  if (!sure) {
    return;
  }
  const lock = await lockSlot(slot.id);
  if (!lock) {
    throw new InputError(t('shell.tabs.inUse'));
  }
  await page.store.remove(slot.id).finally(lock.release);
}
