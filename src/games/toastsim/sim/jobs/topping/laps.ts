import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { ASSEMBLY } from '../../../content/jobs/topping/assembly';
import type { Point } from '../../parts/hand';
import { outlineOf } from '../toast/outline';
import type { ToppingWork } from './topping';

/** Two spoonfuls go round the edge of the toast, and the third round its middle. */
export const LAPS = [
  { inset: 0.76, from: 0, turns: 0.5 },
  { inset: 0.76, from: 0.5, turns: 0.5 },
  { inset: 0.34, from: 0, turns: 1 },
];

/** Where the spoon should be, this share of the way along a lap. */
export function pointOnLap(
  { bread }: DeepReadonly<ToppingWork>,
  { inset, from, turns }: (typeof LAPS)[number],
  share: number,
): Point {
  const { toast } = ASSEMBLY;
  const { points } = outlineOf(bread);
  const { x, y } = points[Math.floor((from + turns * share) * points.length) % points.length]!;
  return { x: toast.x + x * inset * toast.scale, y: toast.y + y * inset * toast.scale };
}
