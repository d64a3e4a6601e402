import { CuboidCollider, CylinderCollider, Physics } from '@react-three/rapier';
import { useEffect, type ReactNode } from 'react';
import { useProjection } from '../../../../shell/session/use-projection';
import { boxAround, boxHolds, type Box } from '../../content/town/shapes';
import { GATES, OBSTACLES, PROPERTIES } from '../../content/town/town';
import { districtOpen, owns } from '../../sim/career/ranks';
import { traitsOf } from '../../sim/effects/traits';
import { stationAt } from '../../sim/production/stations';
import type { ReadonlyState } from '../../sim/state/state';
import { Body } from '../player/Body';
import { clears } from '../player/hop';
import { SOLIDS } from '../player/solids';
import { stakeoutBoxes } from '../props/stakeout';
import { Toys } from '../props/Toys';
import { getScenery } from '../scenery/scenery';
import type { GameSession } from '../store';
import type { SceneContext } from './context';

const HALF_HEIGHT = 6;
const STATION_METRES = 1.3;

function Block({ box: { minX, maxX, minZ, maxZ } }: { box: Box }): ReactNode {
  return (
    <CuboidCollider
      args={[(maxX - minX) / 2, HALF_HEIGHT, (maxZ - minZ) / 2]}
      position={[(minX + maxX) / 2, HALF_HEIGHT - 1, (minZ + maxZ) / 2]}
    />
  );
}

/** Shut gates, unsold properties, stations, the police car and what feuds leave behind. */
function changingBlocks(state: ReadonlyState, clutter: readonly Box[]): Box[] {
  const stations = PROPERTIES.flatMap(({ slots }) => slots)
    .filter(({ id }) => stationAt(state, id))
    .map(({ object }) => boxAround(object, STATION_METRES, STATION_METRES));
  return [
    ...GATES.filter(({ opens }) => !districtOpen(state, opens)).map(({ box }) => box),
    ...PROPERTIES.filter(({ id }) => !owns(state, id)).map(({ box }) => box),
    // What appears on top of the player turns solid only once they have stepped out of it.
    ...[
      ...OBSTACLES.filter(({ id }) => !clears(traitsOf(state), id)).map(({ box }) => box),
      ...stations,
      ...stakeoutBoxes(state),
      ...clutter,
    ].filter((box) => !boxHolds(box, state.player)),
  ];
}

function ChangingBlocks({ context, session }: Omit<Props, 'onReady'>): ReactNode {
  const boxes = useProjection(session, (state) => changingBlocks(state, context.clutter));
  return boxes.map((box) => <Block key={`${box.minX} ${box.minZ}`} box={box} />);
}

interface Props {
  context: SceneContext;
  session: GameSession;
  onReady(): void;
}

function Ready({ onReady }: Pick<Props, 'onReady'>): null {
  useEffect(onReady, [onReady]);
  return null;
}

export function TownPhysics({ context, session, onReady }: Props): ReactNode {
  return (
    <Physics paused timeStep="vary">
      <CuboidCollider args={[120, 1, 60]} position={[0, -1, 0]} />
      {SOLIDS.map((box, index) => (
        <Block key={index} box={box} />
      ))}
      {getScenery().posts.map(({ x, z, radius }, index) => (
        <CylinderCollider key={index} args={[1.5, radius]} position={[x, 1, z]} />
      ))}
      <ChangingBlocks context={context} session={session} />
      <Toys />
      <Body context={context} session={session} />
      <Ready onReady={onReady} />
    </Physics>
  );
}
