import { useThree } from '@react-three/fiber';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { disposeTree } from '../../../../shell/graphics/dispose';
import type { Event } from '../../sim/state/events';
import { Director } from '../cutscenes/director';
import { Crowd } from '../people/crowd';
import { SightCones } from '../people/sight-cones';
import { Avatar } from '../player/avatar';
import { watchMouseLook } from '../player/mouse-look';
import { listenForWalking } from '../player/walking';
import { AmbientProps } from '../props/ambient';
import { Crate } from '../props/crate';
import { Curios } from '../props/curios';
import { Custody } from '../props/custody';
import { Fete } from '../props/fete';
import { Feuds } from '../props/feuds';
import { Gnomes } from '../props/gnomes';
import { Keepsakes } from '../props/keepsakes';
import { LuxuryProps } from '../props/luxuries';
import { Pigeons } from '../props/pigeons';
import { Stakeout } from '../props/stakeout';
import { StationProps } from '../props/stations';
import { Toys } from '../props/toys';
import { Upgrades } from '../props/upgrades';
import { useSession, useView, type GameSession } from '../store';
import { SceneContext } from './context';
import { useLoading } from './loading';
import { Marker } from './marker';
import { TownCanvas } from './TownCanvas';
import './world.css';

/** On a slow machine the town holds still behind a panel after this long, so that the panel is smooth. */
const SETTLE_SECONDS = 1.2;
const SEEN_BEHIND_PANELS: readonly Event['type'][] = ['acquired', 'teleported', 'cooked'];

const LAYERS = [
  Avatar,
  Director,
  Crowd,
  SightCones,
  StationProps,
  Upgrades,
  LuxuryProps,
  AmbientProps,
  Stakeout,
  Feuds,
  Custody,
  Fete,
  Keepsakes,
  Curios,
  Crate,
  Pigeons,
  Gnomes,
  Marker,
];

interface Props {
  context: SceneContext;
  session: GameSession;
}

/** Draws a frame whenever the session has one. */
function FrameLoop({ context, session }: Props): ReactNode {
  const { gl, advance, camera, size, viewport } = useThree();

  useEffect(() => {
    let secondsBehindPanel = 0;
    let frozen = false;
    let canvasSize = '';
    let stationCount = 0;
    // The picture behind a panel is out of date when the panel has changed what it shows, or is lost.
    const thaw = (): void => void (secondsBehindPanel = 0);
    gl.domElement.addEventListener('webglcontextrestored', thaw);
    const stops = [
      () => gl.domElement.removeEventListener('webglcontextrestored', thaw),
      useView.subscribe(
        (view, before) => view.panel?.kind !== 'tab' && view.panel !== before.panel && thaw(),
      ),
      session.onEvent(({ type }) => SEEN_BEHIND_PANELS.includes(type) && thaw()),
      watchMouseLook(gl.domElement, context.follow),
      session.onTick(() =>
        Object.assign(context.previous, { x: session.state.player.x, z: session.state.player.z }),
      ),
      session.onFrame((frame) => {
        if (stationCount !== session.state.stations.length) {
          stationCount = session.state.stations.length;
          thaw();
        }
        // A canvas that is resized, by a turn of the phone or a change of quality, is wiped.
        const { width, height } = gl.domElement;
        frozen &&= canvasSize === `${width} ${height}`;
        canvasSize = `${width} ${height}`;
        const settled = secondsBehindPanel > SETTLE_SECONDS && context.townCached;
        const { panel, plates } = useView.getState();
        secondsBehindPanel = panel ? secondsBehindPanel + frame.seconds : 0;
        const freezes = panel !== null && panel.kind !== 'cutscene' && settled;
        if (freezes && frozen && frame.seconds > 0) {
          return;
        }
        frozen = freezes;
        // The frame that stays is one in which no time passes, and so gets the best finish.
        const seconds = freezes ? 0 : frame.seconds;
        Object.assign(context, {
          seconds,
          blend: frame.blend,
          elapsedSeconds: context.elapsedSeconds + seconds,
        });

        context.clutter = [];
        context.particles.advance(seconds);
        advance(context.elapsedSeconds);
        context.tags.draw(camera, plates, context.player);
        const { render, memory } = gl.info;
        session.reportFrameCost({
          drawCalls: render.calls,
          gpuObjects: memory.geometries + memory.textures,
        });
      }),
    ];
    return () => {
      stops.forEach((stop) => stop());
      disposeTree(context.particles);
    };
  }, [gl, advance, camera, context, session]);

  useEffect(() => session.redraw(), [session, size, viewport.dpr]);
  return <primitive object={context.particles} />;
}

/** The player's feet, and what they can kick. */
function Footwork({ context, session, onReady }: Props & { onReady(): void }): ReactNode {
  const [toys] = useState(() => new Toys());
  useEffect(() => {
    const stops = [listenForWalking(session, context), toys.run(session, context)];
    onReady();
    return () => {
      stops.forEach((stop) => stop());
      disposeTree(toys);
    };
  }, [context, session, toys, onReady]);
  return <primitive object={toys} />;
}

function Loading(): ReactNode {
  return (
    <label className="world-loading">
      Mowing the lawns…
      <progress value={useLoading()} />
    </label>
  );
}

export function World(): ReactNode {
  const session = useSession();
  const [context] = useState(() => new SceneContext(session.state));
  const [ready, setReady] = useState(false);
  const onReady = useCallback(() => {
    setReady(true);
    session.redraw();
  }, [session]);
  return (
    <div className="world" role="application" aria-label="The town" data-ready={ready || undefined}>
      <TownCanvas context={context} layerKinds={LAYERS}>
        <FrameLoop context={context} session={session} />
        <Footwork context={context} session={session} onReady={onReady} />
      </TownCanvas>
      <div ref={(holder) => holder?.append(context.tags.layer)} />
      {!ready && <Loading />}
    </div>
  );
}
