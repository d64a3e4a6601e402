import { TAU } from '../../../../core/maths';
import { MAP_AREA, type LandId } from '../../content/lands';
import { grown } from '../../sim/map/geometry';
import type { Art } from '../art/art';
import { nearestLand } from '../art/ground/island';
import { scatter } from '../art/ground/scatter';
import { glowArt, sparkArt } from '../art/marks';
import { FLAME, INK, tintOf, WHITE } from '../art/palette';
import {
  birdArt,
  butterflyArt,
  SAIL_HUB_TILES,
  sailsArt,
  windmill,
} from '../art/scenery/countryside';
import { compassRose, galleon, serpent, sheep } from '../art/scenery/landmarks';
import { contains } from '../camera/areas';
import { pulse, type Scene } from './scene';
import type { Ornament } from './culling';

const SEA = grown(MAP_AREA, 25);
const SEA_PIECES = [
  { art: galleon, x: 90, y: SEA.y, scale: 3.4 },
  { art: serpent, x: 232, y: SEA.y, scale: 3.6 },
  { art: serpent, x: 94, y: SEA.y + SEA.height + 2, scale: 3.6 },
  { art: galleon, x: 226, y: SEA.y + SEA.height - 2, scale: 3 },
  { art: compassRose, x: SEA.x + SEA.width, y: SEA.y + SEA.height - 13, scale: 2.4 },
  { art: galleon, x: SEA.x - 4, y: 100, scale: 3 },
];
const CREATURE_SPACING_TILES = 9;

export function drawScenery(scene: Scene, ornaments: readonly Ornament[]): void {
  const { batch, seconds, area } = scene;
  for (const ornament of ornaments) {
    drawOrnament(scene, ornament);
  }
  for (const { art, x, y, scale } of SEA_PIECES) {
    if (contains(grown(area, 16), { x, y })) {
      batch.add(art, x, y, {
        scale,
        rotation: art === compassRose ? 0 : 0.04 * Math.sin(seconds + x),
      });
    }
  }
}

function drawOrnament({ batch, seconds }: Scene, { art, x, y, scale, reflected }: Ornament): void {
  if (art === sheep) {
    const roaming = seconds / 5 + 7 * x;
    const stretchX = Math.sign(Math.cos(roaming));
    batch.add(art, x + 0.3 * Math.sin(roaming), y, { scale, stretchX });
    return;
  }
  const isTree = art.bounds[3] > 1.3 * art.bounds[2];
  batch.add(art, x, y, {
    scale,
    rotation: isTree ? 0.022 * Math.sin(1.1 * seconds + x / 3) : 0,
    stretchY: reflected ? -1 : 1,
    opacity: reflected ? 0.62 : 1,
  });
  if (art === windmill) {
    batch.add(sailsArt, x, y - SAIL_HUB_TILES * scale, { scale, rotation: seconds / 2 + x });
  }
}

/** Draws one creature near its haunt. Its place follows from the time alone, so it keeps no state. */
type Creature = (scene: Scene, x: number, y: number, time: number) => void;

function circling(art: Art, radiusTiles: number, wingHertz: number): Creature {
  return ({ batch }, x, y, time) => {
    const angle = time / 3;
    batch.add(art, x + radiusTiles * Math.cos(angle), y + radiusTiles * Math.sin(angle), {
      rotation: angle + TAU / 4,
      stretchY: 0.55 + 0.45 * pulse(time, wingHertz),
    });
  };
}

const CREATURES: Record<LandId, Creature> = {
  kingdom: circling(birdArt(WHITE), 4, 1.6),
  forest: circling(butterflyArt(FLAME), 1.6, 4),
  barrows: circling(birdArt(INK), 3, 2.4),
  ember({ batch }, x, y, time) {
    const risen = (time / 4) % 1;
    const how = { tint: tintOf(FLAME), scale: 0.25, opacity: 4 * risen * (1 - risen) };
    batch.add(glowArt, x + 0.4 * Math.sin(2 * time), y - 4 * risen, how);
  },
  mirror: ({ batch }, x, y, time) =>
    batch.add(sparkArt, x, y, { scale: 1.3 * pulse(time, 0.3) ** 4, rotation: time / 2 }),
};

export function drawCreatures(scene: Scene): void {
  scatter(scene.area, CREATURE_SPACING_TILES, (x, y, chance) => {
    if (chance < 0.6) {
      CREATURES[nearestLand(x, y).id](scene, x, y, scene.seconds + 1000 * chance);
    }
  });
}
