import { ArrowLeft, FolderOpen, PenLine, Save, Sparkles } from 'lucide-react';
import type { DragEvent, ReactNode } from 'react';
import { bundledPacks } from 'virtual:ladder-packs';
import type { Launcher } from '../../../../../shell/page/definition';
import { showMenu } from '../../../../../shell/page/page-state';
import { Button } from '../../../../../shell/ui/Button';
import { FileButton } from '../../../../../shell/ui/FileButton';
import { explainRefusal } from '../../../../../shell/ui/questions';
import { writeStarterPack } from '../../../content/starter';
import type { PackFile } from '../../../pack/read/unwrap';
import { readChosenFiles, readDroppedFiles } from '../../packs/upload';
import type { Draft } from '../draft/draft';
import { loadBundledFiles, toDraftFiles } from '../draft/sources';
import { WelcomeExample } from './WelcomeExample';
import './welcome.css';

export function Welcome({ launcher }: { launcher: Launcher<Draft> }): ReactNode {
  const [latest] = launcher.saves;

  function begin(name: string, files: PackFile[] | Promise<PackFile[]>): void {
    void explainRefusal('That did not open', async () =>
      launcher.start({ files: toDraftFiles(await files), reviews: [] }, { name }),
    );
  }

  function openDropped(event: DragEvent): void {
    event.preventDefault();
    const [first] = event.dataTransfer.files;
    if (first) {
      begin(first.name, readDroppedFiles(event.dataTransfer));
    }
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- a button does the same
    <main
      className="workshop-welcome"
      onDragOver={(event) => event.preventDefault()}
      onDrop={openDropped}
    >
      <div className="workshop-letter">
        <a href="../">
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
            onClick={() => begin('My story', createStarterFiles())}
          >
            Start a new story
          </Button>
        </div>
        <div className="shell-row">
          <FileButton
            icon={FolderOpen}
            label="Open a pack"
            onFile={(file) => begin(file.name, readChosenFiles([file]))}
          />
          <Button icon={Save} onClick={() => showMenu('saves')}>
            Saved drafts
          </Button>
        </div>
        <h2>Or take one of ours apart</h2>
        <div className="shell-row">
          {bundledPacks.map(({ id, title }) => (
            <Button key={id} onClick={() => begin(title, loadBundledFiles(id))}>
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
