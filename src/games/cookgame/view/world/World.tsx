import { useThree } from '@react-three/fiber';
import { lazy, Suspense, useCallback, useEffect, useState, type ReactNode } from 'react';
import type { Event } from '../../sim/state/events';
import { release } from '../clay/model';
import { Crowd } from '../people/crowd';
import { SightCones } from '../people/sight-cones';
import { Avatar } from '../player/avatar';
import { watchMouseLook } from '../player/mouse-look';
import { Upgrades } from '../stations/upgrades';
import { Workshop } from '../stations/workshop';
import { useHub, useSession, type GameSession } from '../store';
import { Feuds } from '../town/feuds';
import { Flourishes } from '../town/flourishes';
import { Gnomes } from '../town/gnomes';
import { Pigeons } from '../town/pigeons';
import { Stakeout } from '../town/stakeout';
import { Marker } from './marker';
import { Stage, type Layer } from './stage';
import { noteStrain } from './strain';
import { TownCanvas } from './TownCanvas';
import { Trophies } from './trophies';
import './world.css';

// Rapier is most of the page's weight, and the title screen has no use for it.
const TownPhysics = lazy(async () => ({ default: (await import('./TownPhysics')).TownPhysics }));

/** On a slow machine the town holds still behind a panel after this long, so that the panel is smooth. */
const SETTLE_SECONDS = 1.2;
const SEEN_BEHIND_PANELS: readonly Event['type'][] = ['acquired', 'teleported', 'cooked'];

function createLayers(): Layer[] {
  return [
    new Avatar(),
    new Crowd(),
    new SightCones(),
    new Workshop(),
    new Upgrades(),
    new Trophies(),
    new Flourishes(),
    new Stakeout(),
    new Feuds(),
    new Pigeons(),
    new Gnomes(),
    new Marker(),
  ];
}

/** Draws a frame whenever the session has one. */
function Projector({ stage, session }: { stage: Stage; session: GameSession }): ReactNode {
  const { gl, advance, camera, size, viewport } = useThree();

  useEffect(() => {
    let secondsBehindPanel = 0;
    let frozen = false;
    let stationCount = 0;
    // The picture behind a panel is out of date when the panel has changed what it shows, or is lost.
    const thaw = (): void => void (secondsBehindPanel = 0);
    gl.domElement.addEventListener('webglcontextrestored', thaw);
    const stops = [
      () => gl.domElement.removeEventListener('webglcontextrestored', thaw),
      useHub.subscribe(
        (hub, before) => hub.panel?.kind !== 'desk' && hub.panel !== before.panel && thaw(),
      ),
      session.onEvent(({ type }) => SEEN_BEHIND_PANELS.includes(type) && thaw()),
      watchMouseLook(gl.domElement, stage.follow),
      session.onTick(() =>
        Object.assign(stage.previous, { x: session.state.player.x, z: session.state.player.z }),
      ),
      session.onFrame((frame) => {
        if (stationCount !== session.state.stations.length) {
          stationCount = session.state.stations.length;
          thaw();
        }
        const settled = secondsBehindPanel > SETTLE_SECONDS && stage.townHeld;
        const { panel, plates } = useHub.getState();
        secondsBehindPanel = panel ? secondsBehindPanel + frame.seconds : 0;
        const freezes = panel !== null && settled;
        if (freezes && frozen && frame.seconds > 0) {
          return;
        }
        frozen = freezes;
        // The frame that stays is one in which no time passes, and so gets the best finish.
        const seconds = freezes ? 0 : frame.seconds;
        Object.assign(stage, {
          seconds,
          blend: frame.blend,
          elapsedSeconds: stage.elapsedSeconds + seconds,
        });
        noteStrain(seconds);
        stage.confetti.advance(seconds);
        advance(stage.elapsedSeconds);
        stage.tags.draw(camera, plates);
        const { render, memory } = gl.info;
        session.reportFrameCost({
          drawCalls: render.calls,
          gpuObjects: memory.geometries + memory.textures,
        });
      }),
    ];
    return () => {
      stops.forEach((stop) => stop());
      release(stage.confetti);
    };
  }, [gl, advance, camera, stage, session]);

  useEffect(() => session.redraw(), [session, size, viewport.dpr]);
  return <primitive object={stage.confetti} />;
}

export function World(): ReactNode {
  const session = useSession();
  const [stage] = useState(() => new Stage(session.state));
  const [ready, setReady] = useState(false);
  const onReady = useCallback(() => {
    setReady(true);
    session.redraw();
  }, [session]);
  return (
    <div className="world" data-ready={ready || undefined}>
      <TownCanvas stage={stage} createLayers={createLayers}>
        <Suspense>
          <Projector stage={stage} session={session} />
          <TownPhysics stage={stage} session={session} onReady={onReady} />
        </Suspense>
      </TownCanvas>
      <div ref={(holder) => holder?.append(stage.tags.layer)} />
      {!ready && <p className="world-loading">Mowing the lawns…</p>}
    </div>
  );
}
