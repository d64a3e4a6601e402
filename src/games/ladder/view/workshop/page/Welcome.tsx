import { ArrowLeft, FolderOpen, PenLine, Save, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { bundledPacks } from 'virtual:ladder-packs';
import { InputError } from '../../../../../core/errors';
import type { Launcher } from '../../../../../shell/page/definition';
import { showMenu } from '../../../../../shell/page/page-state';
import { Button } from '../../../../../shell/ui/Button';
import { FileButton } from '../../../../../shell/ui/FileButton';
import { writeStarterPack } from '../../../content/starter';
import { isSheetFileName } from '../../../pack/read/names';
import type { PackFile } from '../../../pack/read/unwrap';
import { useOpening } from '../../title/use-opening';
import { FileDrop } from '../../packs/FileDrop';
import { readChosenFiles } from '../../packs/upload';
import type { Draft, DraftFile } from '../draft/draft';
import { keepMedia, loadBundledFiles, readOpenedFiles } from '../draft/sources';
import { findFirstStage } from '../sheet/grid';
import { WelcomeExample } from './WelcomeExample';
import './welcome.css';

/** By their folders under examples/. */
const EXAMPLES = [
  { id: 'sea-wall', title: 'The Sea Wall' },
  { id: 'una-vida', title: 'Una vida' },
];

export function Welcome({ launcher }: { launcher: Launcher<Draft> }): ReactNode {
  const [latest] = launcher.saves;
  const open = useOpening('That did not open');

  function begin(opening: PackFile[] | Promise<PackFile[]>, title?: string): void {
    open(async () => {
      const opened = await opening;
      const { files, media } = readOpenedFiles(opened);
      if (files.length === 0) {
        throw new InputError(
          'A picture or a sound belongs in a story. Start one, and drop it there.',
        );
      }
      const isBare = files.every(({ name }) => isSheetFileName(name));
      const draft = {
        files: isBare ? [writeSheetCompanion(files), ...files] : files,
        reviews: [],
        media: await keepMedia(media),
      };
      launcher.start(draft, { name: title ?? opened[0]!.name.split('/')[0]! });
    });
  }

  return (
    <main className="workshop-welcome">
      <FileDrop onFiles={(files) => begin(files)}>Drop a pack to edit it</FileDrop>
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
          {[...bundledPacks, ...EXAMPLES].map(({ id, title }) => (
            <Button key={id} onClick={() => begin(loadBundledFiles(id), title)}>
              {title}
            </Button>
          ))}
        </div>
        <p className="shell-aside">
          Drafts save themselves in this browser. A pack’s file, folder or spreadsheet can be
          dropped here.
        </p>
      </div>
      <WelcomeExample />
    </main>
  );
}

function createStarterFiles(): PackFile[] {
  return [{ name: 'pack.yaml', content: writeStarterPack(inventId()) }];
}

/** A spreadsheet holds only events, and the rest of its pack has to begin somewhere. */
function writeSheetCompanion([sheet]: DraftFile[]): DraftFile {
  const stage = findFirstStage(sheet!) ?? 'start';
  return {
    name: 'pack.yaml',
    text: `id: ${inventId()}
title: Untitled
startingStage: ${JSON.stringify(stage)}

# Declare here each stat that the spreadsheet uses.
state:
  money: { initial: 0 }
`,
  };
}

function inventId(): string {
  return `story-${Math.random().toString(36).slice(2, 6)}`;
}
