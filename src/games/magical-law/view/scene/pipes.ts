import { placementOf } from '../../sim/queries';
import type { Building } from '../../sim/state';
import { frequencyArt } from '../art/mana';
import { glowArt, sparkArt } from '../art/marks';
import { mixTints } from '../art/palette';
import {
  archFlowArt,
  ductArt,
  ductFlowArt,
  pipeArt,
  pipeFlowArt,
  pipeGleamArt,
} from '../art/pipes';
import { middleOf } from '../camera/areas';
import { drawArch, drawFitting } from './figures';
import { flowIn, type Flow } from './flows';
import { FINE_TILE_PIXELS, pulse, type Scene } from './scene';

/** A pipe shows its frequency's sign on every so many tiles, for those who can't tell the colours. */
const SIGN_SPACING_TILES = 4;
const CLASH_TINT = 0xe0402a;

export function drawPipes(scene: Scene): void {
  for (const building of scene.buildings) {
    if (building.type.medium) {
      drawHalo(scene, building);
    }
  }
  for (const pipe of scene.buildings) {
    if (pipe.type.role === 'pipe' && pipe.type.reach === 1) {
      drawPipe(scene, pipe);
    }
  }
}

export function drawArches({ state, batch, buildings }: Scene): void {
  for (const arch of buildings) {
    if (arch.type.role === 'pipe' && arch.type.reach > 1) {
      const { tint } = flowIn(state, arch);
      drawArch(batch, arch);
      if (tint !== null) {
        drawArch(batch, arch, { tint }, archFlowArt);
      }
    }
  }
}

/** The light that a well, a pipe or a duct sheds on the ground. */
function drawHalo({ state, batch, seconds }: Scene, building: Building): void {
  const { tint, set } = flowIn(state, building);
  const { x, y } = middleOf(building);
  if (tint !== null && !set) {
    const scale = 0.5 + 0.85 * building.type.size;
    batch.add(glowArt, x, y, {
      tint,
      scale,
      opacity: 0.6 + 0.25 * pulse(seconds - (x + y) / 5, 0.6),
    });
  }
}

function drawPipe(scene: Scene, pipe: Building): void {
  const { state, batch, animations } = scene;
  const flow = flowIn(state, pipe);

  const casing = (pipe.type.medium === 'fluid' ? ductArt : pipeArt)(flow.joins);
  batch.add(casing, pipe.x + 0.5, pipe.y + 0.5, { scale: animations.swellOf(pipe) });
  drawFlow(scene, pipe, flow);
  if (pipe.type.effect) {
    drawFitting(batch, placementOf(pipe));
  }
}

function drawFlow({ batch, seconds, tilePixels }: Scene, pipe: Building, flow: Flow): void {
  const { tint, joins } = flow;
  if (tint === null) {
    return;
  }
  const [x, y] = [pipe.x + 0.5, pipe.y + 0.5];
  const wave = flow.set ? 0 : pulse(seconds - (x + y) / 5, flow.frequency === 'mixed' ? 2 : 0.6);
  const crest =
    flow.frequency === 'mixed'
      ? mixTints(tint, CLASH_TINT, wave)
      : mixTints(tint, 0xffffff, 0.35 * wave);
  batch.add((flow.frequency ? pipeFlowArt : ductFlowArt)(joins), x, y, { tint: crest });
  if (tilePixels < FINE_TILE_PIXELS || flow.set || flow.frequency === 'mixed') {
    return;
  }
  if (flow.frequency) {
    batch.add(pipeGleamArt(joins), x, y);
  }
  if (flow.frequency && (pipe.x + pipe.y) % SIGN_SPACING_TILES === 0) {
    batch.add(frequencyArt(flow.frequency), x, y, { scale: 0.95 });
  } else if (pipe.networks[0]!.ley) {
    batch.add(sparkArt, x, y, { scale: 0.5 + 0.7 * wave, rotation: seconds });
  } else if (wave > 0.8) {
    batch.add(sparkArt, x, y, { scale: 4.5 * (wave - 0.8), rotation: seconds });
  }
}
