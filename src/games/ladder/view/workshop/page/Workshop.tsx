import { Download, Wrench } from 'lucide-react';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useActions } from '../../../../../shell/input/use-actions';
import { Button } from '../../../../../shell/ui/Button';
import { ControlsContext } from '../../controls';
import { FileDrop } from '../../packs/FileDrop';
import { CardsTool } from '../cards/CardsTool';
import { controls } from '../controls';
import { receiveFiles } from '../draft/receive';
import { WriteTool } from '../editor/WriteTool';
import { FeedbackTool } from '../feedback/FeedbackTool';
import { FindTool } from '../find/FindTool';
import { MapTool } from '../map/MapTool';
import { PlaytestTool } from '../playtest/PlaytestTool';
import { StateTool } from '../state/StateTool';
import {
  NARROW_SCREEN,
  useWorkbench,
  useWorkbenchState,
  Workbench,
  WorkbenchContext,
  type DraftSession,
  type ToolProps,
} from '../workbench';
import { CheckStatus } from './CheckStatus';
import { DownloadDialog } from './DownloadDialog';
import { EmptyState } from './EmptyState';
import { Preview } from './Preview';
import { Tabs } from './Tabs';
import './workshop.css';

export function Workshop({ session }: { session: DraftSession }): ReactNode {
  const [bench] = useState(() => new Workbench(session));
  useEffect(() => bench.followEdits(), [bench]);
  useActions(controls, 'workshop', { findEverywhere: () => bench.showTab('find') });
  useEffect(() => {
    // A wide screen always shows the game, and has no tab for it.
    const narrow = matchMedia(NARROW_SCREEN);
    const leavePlayTab = (): unknown =>
      bench.store.getState().tab === 'play' && bench.showTab('write');
    narrow.addEventListener('change', leavePlayTab);
    return () => narrow.removeEventListener('change', leavePlayTab);
  }, [bench]);
  return (
    <WorkbenchContext value={bench}>
      <ControlsContext value={controls}>
        <Layout />
      </ControlsContext>
      <FileDrop
        onFiles={(files, dropPoint) => {
          bench.store.setState({ dropPoint });
          receiveFiles(bench, files);
        }}
      >
        Drop it into your draft
      </FileDrop>
    </WorkbenchContext>
  );
}

function Layout(): ReactNode {
  const tab = useWorkbenchState((state) => state.tab);
  return (
    <main className="workshop" data-tab={tab}>
      <Heading />
      <Tabs />
      <section className="workshop-folder" aria-labelledby="workshop-tool-name">
        <h2 id="workshop-tool-name" className="visually-hidden">
          {tab}
        </h2>
        {/* These stay mounted, to keep the undo history, a search, and a playtest in progress. */}
        <div hidden={tab !== 'write'}>
          <WriteTool />
        </div>
        <div hidden={tab !== 'find'}>
          <FindTool isShown={tab === 'find'} />
        </div>
        <div hidden={tab !== 'playtest'}>
          <WhenPlayable Tool={PlaytestTool} />
        </div>
        {tab === 'cards' && <WhenPlayable Tool={CardsTool} />}
        {tab === 'map' && <WhenPlayable Tool={MapTool} />}
        {tab === 'state' && <WhenPlayable Tool={StateTool} />}
        {tab === 'feedback' && <WhenPlayable Tool={FeedbackTool} />}
      </section>
      <section className="workshop-preview" aria-label="The game">
        <WhenPlayable Tool={Preview} />
      </section>
    </main>
  );
}

function Heading(): ReactNode {
  const bench = useWorkbench();
  const title = useWorkbenchState((state) => state.playable?.rulebook.title);
  const [isDownloading, setDownloading] = useState(false);
  return (
    <header className="workshop-heading">
      <h1>{title ?? 'Untitled'}</h1>
      <CheckStatus />
      <Button
        primary
        icon={Download}
        aria-label="Download"
        onClick={() => void bench.check().then(() => setDownloading(true))}
      >
        <span>Download</span>
      </Button>
      {isDownloading && <DownloadDialog onClose={() => setDownloading(false)} />}
    </header>
  );
}

function WhenPlayable({ Tool }: { Tool: ComponentType<ToolProps> }): ReactNode {
  const playable = useWorkbenchState((state) => state.playable);
  const isRead = useWorkbenchState((state) => state.checked !== null);
  return playable ? (
    <Tool rulebook={playable.rulebook} game={playable.game} />
  ) : (
    isRead && (
      <EmptyState icon={Wrench} title="Nothing to play yet">
        Mend the mistakes listed under Write, and the game starts by itself.
      </EmptyState>
    )
  );
}
