import { LocateFixed } from 'lucide-react';
import type { ReactNode } from 'react';
import { BUILDINGS } from '../../content/buildings';
import { LANDS } from '../../content/lands';
import { describeAlerts } from '../../text/status';
import { goToInspect } from '../camera/travel';
import { useGame } from '../game-view';
import { Book } from '../parts/Book';
import { Picture } from '../parts/Picture';
import { PlainButton } from '../parts/PlainButton';
import { useSlowState } from '../parts/use-slow-state';
import { slotArt } from '../scene/thumbnails';
import './books.css';

const MOST_LISTED = 60;

export function AlertsBook(): ReactNode {
  const game = useGame();
  const stopped = useSlowState((state) =>
    describeAlerts(state).map(({ x, y, reason, building }) => ({
      x,
      y,
      reason,
      type: building.type.id,
      land: building.land,
    })),
  );

  return (
    <Book title="Alerts" className="narrow">
      {stopped.length === 0 && (
        <p className="illuminated">
          Nothing has stopped. Whatever needs your hand will be listed here, with its reason, and
          wears a red shield on the map.
        </p>
      )}
      <ul className="alerts">
        {stopped.slice(0, MOST_LISTED).map(({ x, y, reason, type, land }) => (
          <li key={`${x} ${y}`}>
            <PlainButton onClick={() => goToInspect(game, { x, y })}>
              <Picture art={slotArt(type)} size={44} />
              <span>
                <b>{BUILDINGS.get(type).name}</b>{' '}
                <i className="aside">{land ? LANDS.get(land).name : 'On a border'}</i>
                <br />
                {reason}
              </span>
              <LocateFixed aria-hidden />
            </PlainButton>
          </li>
        ))}
      </ul>
      {stopped.length > MOST_LISTED && <p>And {stopped.length - MOST_LISTED} more.</p>}
    </Book>
  );
}
