import type { Point } from '../../content/town/shapes';
import { OBSTACLES } from '../../content/town/town';
import { RIVALS } from '../../content/trouble/rivals';
import type { Event } from '../../sim/state/events';
import { isClear } from '../../sim/town/walls';
import { WHITE } from '../meshes/paint';
import { SOLIDS } from '../player/solids';
import type { SceneContext } from '../scene/context';
import { useView } from '../store';
import { SHOULDER_METRES } from './avoidance';
import type { Role } from './cast';

const VISIT_SECONDS = 7;
const GLOATING_METRES = 3;
/** Radians from straight ahead, in order of preference. Straight ahead is behind the player's hat. */
const BEARINGS = [0.55, -0.55, 1.3, -1.3, 2.2, -2.2, Math.PI];

type Cause = Extract<Event, { type: 'reprisal' | 'pranked' }>;

function isOpen({ x, z }: Point): boolean {
  return [...SOLIDS, ...OBSTACLES.map(({ box }) => box)].every(
    (box) => Math.max(box.minX - x, x - box.maxX, box.minZ - z, z - box.maxZ) > SHOULDER_METRES,
  );
}

function spotInView({ player, follow }: SceneContext): Point {
  const spots = BEARINGS.map((bearing) => ({
    x: player.x - Math.sin(follow.yaw + bearing) * GLOATING_METRES,
    z: player.z - Math.cos(follow.yaw + bearing) * GLOATING_METRES,
  }));
  return spots.find((spot) => isClear(player, spot) && isOpen(spot)) ?? { ...player };
}

/** A rival's boss turns up in a puff of smoke, to gloat or to rage. It is only for show. */
export class Visits {
  private readonly waiting: Cause[] = [];
  private present: { cause: Cause; spot: Point; seconds: number } | null = null;

  expect(cause: Cause): void {
    this.waiting.push(cause);
  }

  /** The visitor's part on this frame. They come one at a time, and wait for a panel to close. */
  advance(context: SceneContext): Role | null {
    const seconds = useView.getState().panel ? 0 : context.seconds;
    const next = !this.present && seconds > 0 && this.waiting.shift();
    if (next) {
      this.present = { cause: next, spot: spotInView(context), seconds: 0 };
    } else if (this.present) {
      this.present.seconds += seconds;
    } else {
      return null;
    }
    const { cause, spot } = this.present;
    const over = this.present.seconds > VISIT_SECONDS;
    if (next || over) {
      context.particles.scatter('dust', spot, 0.8, [WHITE], 14);
      context.particles.scatter('burst', spot, 1.2, [RIVALS.get(cause.rivalId).color, WHITE], 40);
    }
    if (over) {
      this.present = null;
      return null;
    }
    const furious = cause.type === 'pranked';
    return {
      id: cause.rivalId,
      body: { ...spot, heading: Math.atan2(context.player.x - spot.x, context.player.z - spot.z) },
      stance: furious ? 'flail' : 'cheer',
      frowns: furious,
      tag: ['speech', RIVALS.get(cause.rivalId).lines[furious ? 'pranked' : cause.reprisal]],
    };
  }
}
