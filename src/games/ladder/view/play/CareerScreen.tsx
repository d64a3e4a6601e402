import {
  BookOpen,
  DoorOpen,
  FlaskConical,
  FolderOpen,
  Inbox,
  MessageSquareText,
  Users,
} from 'lucide-react';
import { use, useEffect, useRef, useState, type PropsWithChildren, type ReactNode } from 'react';
import { useActions } from '../../../../shell/input/use-actions';
import { Button } from '../../../../shell/ui/Button';
import type { Career } from '../../sim/career/career';
import { turnOf } from '../../sim/play/turn';
import { netChanges, showChanges } from '../../text/changes';
import { say } from '../../text/language';
import { stageName, wordsOf } from '../../text/words';
import { CardPane } from '../card/CardPane';
import { ControlsContext } from '../controls';
import { Diary } from '../diary/Diary';
import { NoteDialog } from '../diary/NoteDialog';
import { Notes } from '../diary/Notes';
import { People } from '../people/People';
import { RetrospectiveSheet } from '../retrospective/RetrospectiveSheet';
import { PinnedStats } from '../stats/PinnedStats';
import { PracticeTools } from '../stats/PracticeTools';
import { StatsPanel } from '../stats/StatsPanel';
import { themeProps } from '../theme/theme';
import type { PlaySession } from './local-session';
import { Tabs, type Tab } from './Tabs';
import { useLayout, type Layout } from './use-layout';
import { usePhase } from './use-phase';
import './screen.css';

type TabId = 'card' | 'stats' | 'people' | 'diary' | 'notes' | 'practice';

interface Props {
  session: PlaySession;
  /** It has the page to itself, so it takes the focus and offers its own practice tools. */
  isAlone?: boolean;
  /** Hears of each event as its card comes on screen. */
  onShow?(eventId: string): void;
}

/** The whole play screen. It fills its parent, and wears its pack's theme. */
export function CareerScreen({ session, isAlone = false, onShow }: Props): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const layout = useLayout(element);
  const controls = usePhase(session);
  const [wantedTab, setTab] = useState<TabId>('card');
  const [notedTurn, setNotedTurn] = useState<number | null>(null);
  const [isRetired, setRetired] = useState(false);

  const career = session.state;
  const { rulebook } = career;
  const words = wordsOf(rulebook);
  const entry = controls.phase.kind === 'card' ? null : controls.phase.entry;
  const answered = controls.phase.kind === 'outcome' ? entry : null;
  const turn = entry?.turn ?? turnOf(career);
  const changes = showChanges(
    rulebook,
    netChanges(entry ? [entry, ...entry.upkeep].flatMap((part) => part.changes) : []),
  );
  const tabs = listTabs(career, layout, isAlone);
  const tab = tabs.find(({ id }) => id === wantedTab) ?? tabs[0]!;
  const writeNote = session.spectating ? undefined : setNotedTurn;

  const shownEvent = entry?.event ?? career.card.id;
  useEffect(() => void onShow?.(shownEvent), [onShow, shownEvent]);

  useEffect(() => {
    if (isAlone) {
      element.current?.querySelector('article')?.focus({ preventScroll: true });
    }
  }, [isAlone, isRetired, layout]);

  const toggleTab = (id: TabId): void => setTab(id === wantedTab ? 'card' : id);
  useActions(
    use(ControlsContext),
    'career',
    {
      retire: () => setRetired(true),
      note: () => writeNote?.(turn),
      stats: () => toggleTab('stats'),
      people: () => toggleTab('people'),
      diary: () => toggleTab('diary'),
    },
    !isRetired,
  );

  const panels: Record<TabId, ReactNode> = {
    card: <CardPane session={session} controls={controls} onNote={writeNote} />,
    stats: <StatsPanel career={career} answered={answered} changes={changes} />,
    people: (
      <People
        career={career}
        changes={changes}
        onCard={entry ? (entry.character ?? undefined) : career.card.character?.id}
      />
    ),
    diary: <Diary career={career} onNote={writeNote} />,
    notes: <Notes career={career} turn={turn} onNote={writeNote} />,
    practice: (
      <PracticeTools session={session} onDealt={() => layout === 'narrow' && setTab('card')} />
    ),
  };

  return (
    <div
      ref={element}
      className="ladder-surface ladder-screen"
      data-layout={layout}
      data-alone={isAlone || undefined}
      {...themeProps(rulebook.pack.theme)}
    >
      {isRetired ? (
        <RetrospectiveSheet
          career={career}
          onBack={() => setRetired(false)}
          onQuit={session.quit}
        />
      ) : (
        <div className="ladder-screen-grid">
          <div className="ladder-sheet ladder-masthead">
            <h1>
              <span>{`${words.turn} ${turn}`}</span>{' '}
              <small>{answered ? stageName(rulebook, answered.stage) : career.stage.name}</small>
            </h1>
            <Button icon={DoorOpen} onClick={() => setRetired(true)}>
              {words.retire}
            </Button>
          </div>
          {layout === 'narrow' && tab.id === 'card' && (
            <PinnedStats
              career={career}
              answered={answered}
              changes={changes}
              onOpen={() => setTab('stats')}
            />
          )}
          {layout === 'wide' && (
            <Pane name="stats" role="region" label={words.stats}>
              {panels.stats}
            </Pane>
          )}
          {layout !== 'narrow' && (
            <Pane name="card" role="region" label={words.card}>
              {panels.card}
            </Pane>
          )}
          <Tabs<TabId> tabs={tabs} selected={tab.id} onSelect={setTab} />
          <Pane
            key={tab.id}
            name={tab.id === 'card' ? 'card' : 'side'}
            role="tabpanel"
            label={tab.label}
          >
            {panels[tab.id]}
          </Pane>
        </div>
      )}
      {notedTurn !== null && (
        <NoteDialog session={session} turn={notedTurn} onClose={() => setNotedTurn(null)} />
      )}
    </div>
  );
}

type PaneProps = PropsWithChildren<Record<'name' | 'role' | 'label', string>>;

function Pane({ name, role, label, children }: PaneProps): ReactNode {
  const sheet = name === 'card' ? '' : 'ladder-sheet';
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div
      className={`ladder-pane ${sheet}`}
      data-pane={name}
      role={role}
      aria-label={label}
      tabIndex={0}
    >
      {children}
    </div>
  );
}

function listTabs({ rulebook, practice }: Career, layout: Layout, hasTools: boolean): Tab<TabId>[] {
  const words = wordsOf(rulebook);
  const offered: [boolean, Tab<TabId>][] = [
    [layout === 'narrow', { id: 'card', label: say(rulebook, 'play.now'), icon: Inbox }],
    [layout !== 'wide', { id: 'stats', label: words.stats, icon: FolderOpen }],
    [
      hasTools && practice,
      { id: 'practice', label: say(rulebook, 'practice.name'), icon: FlaskConical },
    ],
    [rulebook.characters.length > 0, { id: 'people', label: words.people, icon: Users }],
    [true, { id: 'diary', label: words.diary, icon: BookOpen }],
    [true, { id: 'notes', label: say(rulebook, 'notes.name'), icon: MessageSquareText }],
  ];
  return offered.filter(([isOffered]) => isOffered).map(([, tab]) => tab);
}
