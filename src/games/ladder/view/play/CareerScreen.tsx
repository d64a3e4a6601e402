import {
  BookOpen,
  DoorOpen,
  FlaskConical,
  FolderOpen,
  Footprints,
  Inbox,
  MessageSquareText,
  Users,
} from 'lucide-react';
import {
  Suspense,
  use,
  useEffect,
  useRef,
  useState,
  type PropsWithChildren,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { currentDevice } from '../../../../shell/input/device';
import { focusFirst } from '../../../../shell/input/focus';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { useActions } from '../../../../shell/input/use-actions';
import { Button } from '../../../../shell/ui/Button';
import type { Career } from '../../sim/career/career';
import { showCard } from '../../text/card';
import { netChanges, showChanges } from '../../text/changes';
import { directionOf, localeOf, say } from '../../text/language';
import { nameTurn, stageName, wordsOf } from '../../text/words';
import { ActionList } from '../card/ActionList';
import { CardPane } from '../card/CardPane';
import { ControlsContext } from '../controls';
import type { Moment } from '../diary/moment';
import { NoteDialog } from '../diary/NoteDialog';
import { useMusic } from '../media/audio';
import { People } from '../people/People';
import { PinnedStats } from '../stats/PinnedStats';
import { StatsPanel } from '../stats/StatsPanel';
import { themeProps } from '../theme/theme';
import type { PlaySession } from './local-session';
import { Diary, Notes, PracticeTools, RetrospectiveSheet } from './lazy-panels';
import { Tabs, type Tab } from './Tabs';
import { useLayout, type Layout } from './use-layout';
import { usePhase } from './use-phase';
import './screen.css';

type TabId = 'card' | 'actions' | 'stats' | 'people' | 'diary' | 'notes' | 'practice';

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
  const keys = use(ControlsContext);
  const [wantedTab, setTab] = useState<TabId>('card');
  const [noted, setNoted] = useState<Moment | null>(null);
  /** Null until the player opens or closes the retrospective. */
  const [wantsRetrospective, setWantsRetrospective] = useState<boolean | null>(null);

  const career = session.state;
  const { rulebook } = career;
  const words = wordsOf(rulebook);
  const { phase } = controls;
  const entry = phase.kind === 'card' ? null : phase.entry;
  const answered = phase.kind === 'outcome' ? entry : null;
  const card = phase.kind === 'card' ? showCard(career) : phase.card;
  const changes = showChanges(
    rulebook,
    netChanges(entry ? [entry, ...entry.upkeep].flatMap((part) => part.changes) : card.changes),
  );
  const tabs = listTabs(career, layout, isAlone);
  const tab = tabs.find(({ id }) => id === wantedTab) ?? tabs[0]!;
  const writeNote = session.spectating ? undefined : setNoted;
  const isRetired = wantsRetrospective ?? (career.ended && !entry);
  const hasActions = rulebook.actions.length > 0;

  useMusic(card.music);

  function retire(): void {
    controls.skip();
    setWantsRetrospective(true);
  }

  function act(action: string): void {
    controls.send({ type: 'act', action });
    setTab(wantedTab === 'actions' && layout === 'narrow' ? 'card' : wantedTab);
  }

  function turnToActions(): void {
    const screen = element.current!;
    if (hasActions && layout !== 'wide') {
      // Left open beside the card, the list is to be gone to, and not put away.
      const isAway = layout === 'medium' && !screen.querySelector('.ladder-actions:focus-within');
      flushSync(() => (isAway ? setTab('actions') : toggleTab('actions')));
    }
    // Or the next press, which is meant for an action, would answer the card.
    focusFirst(screen.querySelector('.ladder-actions') ?? screen);
  }

  useEffect(() => void onShow?.(card.event), [onShow, card.event]);

  useEffect(() => {
    if (isAlone) {
      const first = currentDevice() === 'gamepad' ? 'article [data-first]' : 'article';
      element.current?.querySelector<HTMLElement>(first)?.focus({ preventScroll: true });
    }
  }, [isAlone, isRetired, layout]);

  const toggleTab = (id: TabId): void => setTab(id === wantedTab ? 'card' : id);
  useActions(
    keys,
    'career',
    {
      retire,
      actions: turnToActions,
      note: () => writeNote?.(card),
      stats: () => toggleTab('stats'),
      people: () => toggleTab('people'),
      diary: () => toggleTab('diary'),
    },
    !isRetired,
  );

  const panels: Record<TabId, ReactNode> = {
    card: <CardPane session={session} controls={controls} card={card} onNote={writeNote} />,
    actions: (
      <ActionList
        career={career}
        isWaiting={entry !== null}
        onAct={act}
        onShowCard={layout === 'narrow' ? () => setTab('card') : undefined}
      />
    ),
    stats: <StatsPanel career={career} answered={answered} changes={changes} />,
    people: (
      <People
        career={career}
        changes={changes}
        onCard={entry ? (entry.character ?? undefined) : career.card.character?.id}
      />
    ),
    diary: <Diary career={career} onNote={writeNote} />,
    notes: <Notes career={career} moment={card} onNote={writeNote} />,
    practice: (
      <PracticeTools session={session} onDealt={() => layout === 'narrow' && setTab('card')} />
    ),
  };

  return (
    <div
      ref={element}
      className="ladder-surface ladder-screen"
      data-layout={layout}
      lang={localeOf(rulebook)}
      dir={directionOf(rulebook)}
      data-alone={isAlone || undefined}
      {...themeProps(rulebook.pack.theme)}
    >
      {isRetired ? (
        <Suspense>
          <RetrospectiveSheet
            session={session}
            onBack={
              career.ended && !career.practice
                ? undefined
                : () => setWantsRetrospective(career.ended ? false : null)
            }
          />
        </Suspense>
      ) : (
        <div className="ladder-screen-grid">
          <div className="ladder-sheet ladder-masthead">
            <h1>
              <span>{nameTurn(rulebook, card.turn)}</span>{' '}
              <small>{answered ? stageName(rulebook, answered.stage) : career.stage.name}</small>
            </h1>
            <Button icon={DoorOpen} onClick={retire}>
              <span>{words.retire}</span>
              <KeyHint aria-hidden controls={keys} action="retire" />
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
          {layout === 'wide' && hasActions && (
            <Pane name="actions" role="region" label={words.actions}>
              {panels.actions}
            </Pane>
          )}
          <Tabs<TabId> tabs={tabs} selected={tab.id} onSelect={setTab} />
          <Pane
            key={tab.id}
            name={tab.id === 'card' ? 'card' : 'side'}
            role="tabpanel"
            label={tab.label}
          >
            <Suspense>{panels[tab.id]}</Suspense>
          </Pane>
        </div>
      )}
      {noted && <NoteDialog session={session} moment={noted} onClose={() => setNoted(null)} />}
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
      layout !== 'wide' && rulebook.actions.length > 0,
      { id: 'actions', label: words.actions, icon: Footprints },
    ],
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
