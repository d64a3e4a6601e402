import { useState, type ReactNode } from 'react';
import { leavePanels } from '../../../../shell/input/focus';
import { useHints } from '../../../../shell/input/use-actions';
import { areContractsOpen } from '../../sim/contracts/opening';
import type { IconName } from '../art/icons';
import { goHome, toggleMapView } from '../camera/travel';
import { openBook, useGame, useGameState, type BookId, type GameView } from '../game-view';
import { withKey, type ActionId } from '../input/controls';
import { Icon } from '../parts/Icon';
import { currentAlerts } from '../parts/per-second';
import { PlainButton } from '../parts/PlainButton';

type Shelved = BookId & ActionId;

const BOOKS: [Shelved, string, IconName][] = [
  ['research', 'Proofs', 'tree-growth'],
  ['contracts', 'Contracts', 'wax-seal'],
  ['recipes', 'Recipes', 'open-book'],
  ['planner', 'Planner', 'abacus'],
  ['laws', 'Laws', 'scales'],
  ['charts', 'Charts', 'histogram'],
  ['blueprints', 'Blueprints', 'scroll-unfurled'],
  ['alerts', 'Alerts', 'ringing-bell'],
  ['chronicle', 'Chronicle', 'quill-ink'],
];
const CAMPAIGN_BOOKS: readonly Shelved[] = ['research', 'laws', 'chronicle'];

interface SideTabProps {
  name: string;
  icon: IconName;
  action: ActionId;
  count?: number;
  /** On a small screen it is put away behind one tab. */
  folded?: boolean;
  onClick(): void;
}

function SideTab({ name, icon, action, count = 0, folded, onClick }: SideTabProps): ReactNode {
  return (
    <PlainButton title={withKey(name, action)} data-folded={folded || undefined} onClick={onClick}>
      <Icon name={icon} size={24} />
      <span>{name}</span>
      {count > 0 && <b className="side-tab-count">{count}</b>}
    </PlainButton>
  );
}

/** The bookmarks down the edge of the page. */
export function SideTabs(): ReactNode {
  const game = useGame();
  useHints();
  const shown = useGameState((state) =>
    BOOKS.filter(([book]) =>
      book === 'contracts'
        ? areContractsOpen(state)
        : state.mode !== 'portal' || !CAMPAIGN_BOOKS.includes(book),
    ),
  );
  const alertCount = useGameState((state) => currentAlerts(state).length);
  const [spread, setSpread] = useState(false);
  const open = (book: Shelved): void => {
    setSpread(false);
    openBook(game, book);
  };
  // The next thing to do is on the map, so a gamepad goes there too.
  const travel = (go: (view: GameView) => void): void => {
    go(game);
    leavePanels();
  };

  return (
    <nav className="side-tabs" aria-label="Books">
      <PlainButton
        className="side-tabs-toggle"
        aria-expanded={spread}
        onClick={() => setSpread(!spread)}
      >
        <Icon name="open-book" size={24} />
        <span>Books</span>
      </PlainButton>
      {shown.map(([book, name, icon]) => (
        <SideTab
          key={book}
          folded={!spread && (book !== 'alerts' || alertCount === 0)}
          name={name}
          icon={icon}
          action={book}
          count={book === 'alerts' ? alertCount : 0}
          onClick={() => open(book)}
        />
      ))}
      <SideTab
        name="Overlays"
        icon="semi-closed-eye"
        action="overlay"
        folded={!spread}
        onClick={() => {
          setSpread(false);
          game.ui.setState(({ overlay }) => ({ overlay: overlay ? null : 'busy' }));
        }}
      />
      <SideTab
        name="Map"
        icon="treasure-map"
        action="mapView"
        onClick={() => travel(toggleMapView)}
      />
      <SideTab name="Home" icon="castle" action="home" onClick={() => travel(goHome)} />
    </nav>
  );
}
