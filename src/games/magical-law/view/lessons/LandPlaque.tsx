import { useEffect, type ReactNode } from 'react';
import { LANDS, type LandId } from '../../content/lands';
import { NODES } from '../../content/research/catalogue';
import { isUnlocked, nodeStatus } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { nearestLand } from '../art/ground/island';
import { LAND_LOOKS } from '../art/lands';
import { useGame, useGameState } from '../game-view';
import { Icon } from '../parts/Icon';
import { PlainButton } from '../parts/PlainButton';
import { LESSONS } from './lessons';

/** The land is open, and its first proof is still to do. */
function isNewTo(state: ReadonlyState, land: LandId): boolean {
  const first = NODES.all.find(({ branch }) => branch === land);
  const fresh = land !== 'kingdom' && first !== undefined && nodeStatus(state, first.id) === 'open';
  return fresh && isUnlocked(state, 'lands', land);
}

/** Names the land in the middle of the screen, and gives its lesson on the first visit. */
export function LandPlaque(): ReactNode {
  const { camera, ui, session } = useGame();

  const { id, settled, open } = useGameState((state) => {
    const land = nearestLand(camera.x, camera.y).id;
    return {
      id: land,
      settled: !camera.inMapView && !camera.gliding,
      open: isUnlocked(state, 'lands', land),
    };
  });

  useEffect(() => {
    const teach = (): void => {
      const { book, lesson, tool, landsTaught } = ui.getState();
      if (book === 'laws' && !landsTaught.includes(lesson)) {
        ui.setState({ landsTaught: [...landsTaught, lesson] });
      } else if (
        settled &&
        !camera.gliding &&
        !book &&
        !tool &&
        !session.spectating &&
        !landsTaught.includes(id) &&
        isNewTo(session.state, id)
      ) {
        ui.setState({ book: 'laws', lesson: id });
      }
    };
    const unsubscribe = ui.subscribe(teach);
    teach();
    return unsubscribe;
  }, [id, settled, camera, ui, session]);

  return (
    <PlainButton
      key={id}
      className="land-plaque"
      style={{ background: LAND_LOOKS[id].banner }}
      title="Read this land’s law"
      onClick={() => ui.setState({ book: 'laws', lesson: id })}
    >
      <Icon name={open ? LAND_LOOKS[id].emblem : 'padlock'} size={26} />
      <span>
        <b>{LANDS.get(id).name}</b>
        <i>{open ? LESSONS[id].motto : 'Not open to you yet'}</i>
      </span>
    </PlainButton>
  );
}
