import { clamp, smoothstep } from '../../../../core/maths';
import { grown, type Point } from '../../sim/map/geometry';
import { gateView, lawView, portalView } from '../../sim/queries';
import type { Building } from '../../sim/state';
import {
  gateDrawingArt,
  gloryArt,
  RING_TILES,
  SEGMENT_HOURS,
  segmentArt,
  segmentOffset,
  spiltNightArt,
  vortexArt,
  WALKER_FRAMES,
  walkerArt,
  wholeRingArt,
} from '../art/gate';
import { LAND_LOOKS } from '../art/lands';
import { glowArt, wispArt } from '../art/marks';
import { FLAME, mixTints, PALE_GOLD, tintOf } from '../art/palette';
import { middleOf } from '../camera/areas';
import { FIREWORK_SECONDS } from './animations';
import { fill, pulse, type Scene } from './scene';

const DUSK_TINT = 0x0c1668;
const DUSK_OPACITY = 0.66;
const RISE_SECONDS = 2;
const WILD_TINT = 0xff5a4a;
const STEPS_PER_SECOND = 7;

/** The light around an open ring lies on the ground, beneath the belts that feed it. */
export function drawGlories(scene: Scene): void {
  for (const ring of scene.buildings) {
    const isOpenGate = ring.type.role === 'gate' && gateView(scene.state).open;
    if (isOpenGate || ring.type.role === 'portal') {
      // Gold shows poorly on the Kingdom's fields, so night spills from the ring first.
      const { x, y } = middleOf(ring);
      scene.batch.add(spiltNightArt, x, y, { scale: 0.55 * ring.type.size });
      drawGlory(scene, ring, 0.4, 1);
    }
  }
}

function drawGlory(
  { batch, seconds }: Scene,
  ring: Building,
  reach: number,
  opacity: number,
): void {
  const { x, y } = middleOf(ring);
  const how = {
    tint: tintOf(FLAME),
    scale: reach * ring.type.size,
    rotation: seconds / 14,
    opacity,
  };
  batch.add(gloryArt, x, y, how);
}

/** From 0 by day to 1: night falls as the walker nears the gate, and lifts after the fireworks. */
function duskIn({ state, animations }: Scene): number {
  if (state.victoryTick !== null) {
    return (
      1 - smoothstep(FIREWORK_SECONDS - 3, FIREWORK_SECONDS, animations.secondsSince('victory'))
    );
  }
  const gate = state.gate.walkerStartTick === null ? null : gateView(state);
  return gate?.walker ? smoothstep(0, 0.5, gate.walker.progress) : 0;
}

/** Darkens all but the gate, for the first warp. */
export function drawDusk(scene: Scene): void {
  const dusk = duskIn(scene);
  const gate = dusk > 0 && scene.buildings.find(({ type }) => type.role === 'gate');
  if (gate) {
    fill(scene.batch, grown(scene.area, 1), DUSK_TINT, DUSK_OPACITY * dusk);
    const flare = Math.exp(-scene.animations.secondsSince('victory') / 6);
    drawGlory(scene, gate, 0.45 + 0.4 * flare, gateView(scene.state).open ? 0.85 * dusk : 0);
    drawGate(scene, gate);
  }
}

export function drawRings(scene: Scene): void {
  for (const building of scene.buildings) {
    if (building.type.role === 'gate') {
      drawGate(scene, building);
    } else if (building.type.role === 'portal') {
      const middle = middleOf(building);
      const scale = building.type.size / RING_TILES;
      scene.batch.add(gateDrawingArt, middle.x, middle.y, { scale });
      drawVortex(scene, middle, scale);
      scene.batch.add(wholeRingArt, middle.x, middle.y, { scale });
    } else if (building.type.role === 'anchor' && lawView(scene.state, building).lit) {
      drawBeacon(
        scene,
        middleOf(building),
        LAND_LOOKS[building.land ?? 'kingdom'].materials.light,
        1.9,
      );
    }
  }
}

/** It reddens and shakes as entropy rises. */
function drawVortex(
  { state, batch, seconds, animations }: Scene,
  { x, y }: Point,
  scale: number,
): void {
  const portal = portalView(state);
  const wildness = portal ? clamp(portal.entropy / portal.entropyLimit, 0, 1) : 0;
  const shudder = 0.07 * wildness ** 2 * Math.sin(31 * seconds);
  batch.add(vortexArt, x + shudder, y, {
    scale,
    rotation: -seconds / 1.6,
    tint: mixTints(0xffffff, WILD_TINT, wildness),
  });
  const flash = Math.exp(-3 * animations.secondsSince('portalDraw'));
  batch.add(glowArt, x, y, { scale: scale * (0.9 + 0.3 * pulse(seconds, 0.5) + 2.5 * flash) });
}

function drawBeacon(
  { batch, seconds }: Scene,
  { x, y }: Point,
  colour: string,
  height: number,
): void {
  batch.add(glowArt, x, y - height, {
    tint: tintOf(colour),
    scale: 1.4 + 0.3 * pulse(seconds, 1.3),
  });
  batch.add(wispArt, x, y - height - 0.2, {
    scale: 1.7,
    stretchY: 1 + 0.2 * pulse(seconds + x, 2.1),
  });
}

function drawGate(scene: Scene, building: Building): void {
  const { state, batch, animations } = scene;
  const gate = gateView(state);
  const middle = middleOf(building);
  const opening = gate.open ? 1 : gate.beats / gate.beatsToOpen;
  batch.add(gateDrawingArt, middle.x, middle.y);
  if (opening > 0) {
    drawVortex(scene, middle, Math.min(1, opening));
  }
  for (let index = 0; index < Math.min(gate.segments, SEGMENT_HOURS.length); index++) {
    const risen =
      index === gate.segments - 1
        ? smoothstep(0, RISE_SECONDS, animations.secondsSince('segment'))
        : 1;
    const { x, y } = segmentOffset(index);
    batch.add(segmentArt(index), middle.x + x, middle.y + y + 1.2 * (1 - risen), {
      opacity: 2 * risen,
      stretchY: 0.3 + 0.7 * risen,
    });
  }
  gate.anchors.forEach(({ land, lit }, corner) => {
    if (lit) {
      const place = {
        x: middle.x + (corner < 2 ? -3.62 : 3.62),
        y: middle.y + (corner % 2 === 0 ? -3.62 : 3.62),
      };
      drawBeacon(scene, place, LAND_LOOKS[land].materials.light, 0);
    }
  });
}

/** It walks up the causeway, and dwindles into the light over the last of the way. */
export function drawWalker({ state, batch, gameSeconds }: Scene): void {
  const { walker, open } =
    state.gate.walkerStartTick === null ? { walker: null, open: false } : gateView(state);
  if (!walker) {
    return;
  }
  const crossing = open ? smoothstep(0.8, 1, walker.progress) : 0;
  const frame =
    walker.progress < 1 ? Math.floor(gameSeconds * STEPS_PER_SECOND) % WALKER_FRAMES : 0;
  const [x, y] = [walker.x, walker.y - 3 * smoothstep(0.5, 1, walker.progress)];
  batch.add(glowArt, x, y - 1.2, { tint: tintOf(PALE_GOLD), scale: 2 });
  batch.add(walkerArt(frame), x, y, {
    scale: 1.5 - 0.9 * crossing,
    opacity: 1.6 - 1.4 * crossing,
  });
}
