import { FileText, Globe, PackageOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { downloadFile, toFileName } from '../../../../../shell/files/download';
import { Button } from '../../../../../shell/ui/Button';
import { Dialog } from '../../../../../shell/ui/Dialog';
import { explainRefusal } from '../../../../../shell/ui/questions';
import type { Pack } from '../../../pack/schema';
import { buildOneFile } from '../../export/one-file';
import type { DraftFile } from '../draft/draft';
import { zipFiles } from '../draft/sources';
import { useWorkbench, useWorkbenchState } from '../workbench';

export function DownloadDialog({ onClose }: { onClose(): void }): ReactNode {
  const { files } = useWorkbench().session.state;
  const pack = useWorkbenchState((state) => state.checked?.rulebook?.pack);
  const name =
    toFileName(useWorkbenchState((state) => state.playable?.rulebook.title) ?? '') || 'draft';
  const isFolder = files.length > 1;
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
        <Button icon={FileText} onClick={() => downloadSources(name, files)}>
          {isFolder ? 'The pack, as a zip of its files' : 'The pack, as you wrote it'}
        </Button>
        <p>
          Your own copy, comments and all. Open it here again on any computer
          {isFolder ? '.' : ', or drop it on The Ladder to play it.'}
        </p>
      </section>
      {isFolder && pack && (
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

function downloadSources(name: string, files: DraftFile[]): void {
  const [only] = files;
  if (only && files.length === 1) {
    downloadFile(`${name}.${only.name.split('.').at(-1)}`, only.text, 'text/plain');
  } else {
    downloadFile(`${name}.zip`, zipFiles(files), 'application/zip');
  }
}
