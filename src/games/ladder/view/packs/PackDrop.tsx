import { type ReactNode } from 'react';
import { Dialog } from '../../../../shell/ui/Dialog';
import { explainRefusal } from '../../../../shell/ui/questions';
import type { Problem } from '../../pack/problems';
import type { PackFile } from '../../pack/read/unwrap';
import { sayOnPage } from '../language';
import { FileDrop } from './FileDrop';
import { addPack, usePackList } from './pack-list';
import './packs.css';

const MAX_LISTED_PROBLEMS = 200;

export function receivePack(files: Promise<PackFile[]>, onAccepted?: () => void): void {
  void explainRefusal(
    sayOnPage('title.notOpened'),
    async () => (await addPack(await files)) && onAccepted?.(),
  );
}

/** Takes a pack that is dropped anywhere on the page, and shows the errors of one that is refused. */
export function PackDrop({ onAccepted }: { onAccepted?: () => void }): ReactNode {
  const refusal = usePackList((list) => list.refusal);
  return (
    <>
      <FileDrop onFiles={(files) => receivePack(files, onAccepted)}>
        {sayOnPage('title.drop')}
      </FileDrop>
      {refusal && <Refusal problems={refusal} />}
    </>
  );
}

function Refusal({ problems }: { problems: Problem[] }): ReactNode {
  const errors = problems.filter(({ severity }) => severity === 'error');
  return (
    <Dialog
      title={sayOnPage('title.unplayable')}
      className="ladder-refusal"
      onClose={() => usePackList.setState({ refusal: null })}
    >
      <p>
        {sayOnPage('title.errors', { count: errors.length })}{' '}
        <a href="workshop/">{sayOnPage('title.workshop')}</a>
      </p>
      <ul lang="en" dir="ltr">
        {errors
          .slice(0, MAX_LISTED_PROBLEMS)
          .map(({ file, sheet, cell, line, path, message }, index) => (
            <li key={index}>
              <code>
                {[file, sheet, cell ?? (line && sayOnPage('title.line', { line }))]
                  .filter(Boolean)
                  .join(', ') || path}
              </code>{' '}
              {message}
            </li>
          ))}
      </ul>
    </Dialog>
  );
}
