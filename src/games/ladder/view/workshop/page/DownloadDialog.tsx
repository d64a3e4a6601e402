import { FileText, Globe, PackageOpen, Sheet } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { downloadFile, toFileName } from '../../../../../shell/files/download';
import { Button } from '../../../../../shell/ui/Button';
import { Dialog } from '../../../../../shell/ui/Dialog';
import { explainRefusal } from '../../../../../shell/ui/questions';
import type { Pack } from '../../../pack/schema';
import { buildOneFile } from '../../export/one-file';
import type { Draft } from '../draft/draft';
import { zipDraft } from '../draft/sources';
import { useWorkbench, useWorkbenchState, type Workbench } from '../workbench';

export function DownloadDialog({ onClose }: { onClose(): void }): ReactNode {
  const bench = useWorkbench();
  const draft = bench.session.state;
  const pack = useWorkbenchState((state) => state.checked?.rulebook?.pack);
  const name =
    toFileName(useWorkbenchState((state) => state.playable?.rulebook.title) ?? '') || 'draft';
  const isFolder = draft.files.length + Object.keys(draft.media).length > 1;
  return (
    <Dialog title="Download" className="workshop-download" onClose={onClose} keepsKeys>
      <section>
        <Button
          primary
          icon={Globe}
          disabled={!pack}
          onClick={() => pack && downloadGame(name, pack)}
        >
          The game, as one web page
        </Button>
        <p>
          {pack
            ? 'Email it, or upload it to any site. It plays and saves in any browser, with no connection.'
            : 'Mend the mistakes first: a game can’t be made until there are none.'}
        </p>
      </section>
      <section>
        <Button icon={FileText} onClick={() => void downloadSources(name, draft, isFolder)}>
          {isFolder ? 'The pack, as a zip of its files' : 'The pack, as you wrote it'}
        </Button>
        <p>
          Your own copy, comments and all. Open it here again on any computer
          {isFolder ? '.' : ', or drop it on The Ladder to play it.'}
        </p>
      </section>
      {pack && (
        <section>
          <Button icon={Sheet} onClick={() => downloadWorkbook(bench, name, pack)}>
            The cards, as a spreadsheet
          </Button>
          <p>
            One row a choice, for Excel, Sheets or LibreOffice. In a pack, it takes the place of the
            events as you typed them.
          </p>
        </section>
      )}
      {isFolder && pack && !pack.media && (
        <section>
          <Button
            icon={PackageOpen}
            onClick={() => downloadFile(`${name}.json`, JSON.stringify(pack, null, 2))}
          >
            The pack, as one file
          </Button>
          <p>For players to drop on The Ladder.</p>
        </section>
      )}
    </Dialog>
  );
}

function downloadGame(name: string, pack: Pack): void {
  void explainRefusal('The game was not made', async () =>
    downloadFile(`${name}.html`, await buildOneFile(pack), 'text/html'),
  );
}

function downloadWorkbook({ worker }: Workbench, name: string, pack: Pack): void {
  void explainRefusal('The spreadsheet was not made', async () => {
    const bytes = await worker.run((tasks) => tasks.writeWorkbook(JSON.stringify(pack)));
    downloadFile(`${name}.xlsx`, new Uint8Array(bytes), 'application/octet-stream');
  });
}

async function downloadSources(
  name: string,
  draft: DeepReadonly<Draft>,
  isFolder: boolean,
): Promise<void> {
  const [only] = draft.files;
  if (isFolder) {
    downloadFile(`${name}.zip`, await zipDraft(draft), 'application/zip');
  } else {
    downloadFile(`${name}.${only!.name.split('.').at(-1)}`, only!.text, 'text/plain');
  }
}
