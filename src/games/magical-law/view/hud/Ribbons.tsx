import { useState, type ReactNode } from 'react';
import { alerts } from '../../sim/queries';
import type { IconName } from '../art/icons';
import { goHome, toggleMapView } from '../camera/travel';
import { openBook, useDesk, useWorld } from '../desk';
import { BOOK_KEYS } from '../input/keyboard';
import { PlainButton } from '../parts/PlainButton';
import { Sign } from '../parts/Sign';
import { useSlowly } from '../parts/use-slowly';

type Shelved = keyof typeof BOOK_KEYS;

const BOOKS: [Shelved, string, IconName][] = [
  ['research', 'Proofs', 'tree-growth'],
  ['recipes', 'Recipes', 'open-book'],
  ['laws', 'Laws', 'scales'],
  ['charts', 'Charts', 'histogram'],
  ['blueprints', 'Blueprints', 'scroll-unfurled'],
  ['alerts', 'Alerts', 'ringing-bell'],
  ['chronicle', 'Chronicle', 'quill-ink'],
];
const CAMPAIGN_BOOKS: readonly Shelved[] = ['research', 'laws', 'chronicle'];

interface RibbonProps {
  name: string;
  icon: IconName;
  shortcut: string;
  count?: number;
  /** On a small screen it is put away behind one ribbon. */
  folded?: boolean;
  onClick(): void;
}

function Ribbon({ name, icon, shortcut, count = 0, folded, onClick }: RibbonProps): ReactNode {
  return (
    <PlainButton
      title={`${name} (${shortcut})`}
      aria-keyshortcuts={shortcut}
      data-folded={folded || undefined}
      onClick={onClick}
    >
      <Sign name={icon} size={24} />
      <span>{name}</span>
      {count > 0 && <b className="ribbon-count">{count}</b>}
    </PlainButton>
  );
}

/** The bookmarks down the edge of the page. */
export function Ribbons(): ReactNode {
  const desk = useDesk();
  const scenario = useWorld((state) => state.mode === 'portal');
  const alertCount = useSlowly((state) => alerts(state).length);
  const [spread, setSpread] = useState(false);
  const open = (book: Shelved): void => {
    setSpread(false);
    openBook(desk, book);
  };

  return (
    <nav className="ribbons" aria-label="Books">
      <PlainButton
        className="ribbons-toggle"
        aria-expanded={spread}
        onClick={() => setSpread(!spread)}
      >
        <Sign name="open-book" size={24} />
        <span>Books</span>
      </PlainButton>
      {BOOKS.filter(([book]) => !scenario || !CAMPAIGN_BOOKS.includes(book)).map(
        ([book, name, icon]) => (
          <Ribbon
            key={book}
            folded={!spread && (book !== 'alerts' || alertCount === 0)}
            name={name}
            icon={icon}
            shortcut={BOOK_KEYS[book]}
            count={book === 'alerts' ? alertCount : 0}
            onClick={() => open(book)}
          />
        ),
      )}
      <Ribbon name="Map" icon="treasure-map" shortcut="M" onClick={() => toggleMapView(desk)} />
      <Ribbon name="Home" icon="castle" shortcut="H" onClick={() => goHome(desk)} />
    </nav>
  );
}
