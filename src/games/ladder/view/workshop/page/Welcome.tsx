import { ArrowLeft, FolderOpen, PenLine, Save, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { bundledPacks } from 'virtual:ladder-packs';
import type { Launcher } from '../../../../../shell/page/definition';
import { showMenu } from '../../../../../shell/page/page-state';
import { Button } from '../../../../../shell/ui/Button';
import { FileButton } from '../../../../../shell/ui/FileButton';
import { explainRefusal } from '../../../../../shell/ui/questions';
import { writeStarterPack } from '../../../content/starter';
import type { PackFile } from '../../../pack/read/unwrap';
import { FileDrop } from '../../packs/FileDrop';
import { readChosenFiles } from '../../packs/upload';
import type { Draft } from '../draft/draft';
import { loadBundledFiles, toDraftFiles } from '../draft/sources';
import { WelcomeExample } from './WelcomeExample';
import './welcome.css';

export function Welcome({ launcher }: { launcher: Launcher<Draft> }): ReactNode {
  const [latest] = launcher.saves;

  function begin(opening: PackFile[] | Promise<PackFile[]>, title?: string): void {
    void explainRefusal('That did not open', async () => {
      const opened = await opening;
      const files = toDraftFiles(opened);
      launcher.start(
        { files, reviews: [], media: {} },
        { name: title ?? opened[0]!.name.split('/')[0]! },
      );
    });
  }

  return (
    <main className="workshop-welcome">
      <FileDrop onFiles={begin}>Drop a pack to edit it</FileDrop>
      <div className="workshop-letter">
        <a href="../" data-back>
          <ArrowLeft aria-hidden size={16} /> The Ladder
        </a>
        <h1>The Workshop</h1>
        <p>
          Write a game of your own, one card at a time. It plays beside you as you type, points out
          your slips, and leaves as a single web page that you can send to anyone.
        </p>
        <div className="shell-column">
          {latest && (
            <Button primary icon={PenLine} onClick={latest.resume}>
              Continue {latest.summary.headline}
            </Button>
          )}
          <Button
            primary={!latest}
            icon={Sparkles}
            onClick={() => begin(createStarterFiles(), 'My story')}
          >
            Start a new story
          </Button>
        </div>
        <div className="shell-row">
          <FileButton
            icon={FolderOpen}
            label="Open a pack"
            onFile={(file) => begin(readChosenFiles([file]))}
          />
          <Button icon={Save} onClick={() => showMenu('saves')}>
            Saved drafts
          </Button>
        </div>
        <h2>Or take one of ours apart</h2>
        <div className="shell-row">
          {bundledPacks.map(({ id, title }) => (
            <Button key={id} onClick={() => begin(loadBundledFiles(id), title)}>
              {title}
            </Button>
          ))}
        </div>
        <p className="shell-aside">
          Drafts save themselves in this browser. A pack’s file or folder can be dropped here.
        </p>
      </div>
      <WelcomeExample />
    </main>
  );
}

function createStarterFiles(): PackFile[] {
  const id = `story-${Math.random().toString(36).slice(2, 6)}`;
  return [{ name: 'pack.yaml', content: writeStarterPack(id) }];
}
