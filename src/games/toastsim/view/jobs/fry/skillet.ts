import { Path, Shape, type Object3D } from 'three';
import { HOB } from '../../../content/jobs/fry/pan';
import { gloss, satin } from '../../graphics/materials';
import { bake, lathe, mesh, slab } from '../../graphics/shapes';

/** The cooking surface: its height, and its radius. */
export const PAN_FLOOR = { height: 0.36, radius: 1.16 };

const IRON = '#37322f';
const SPOUT_RADIANS = 0.8;
/** Toward the cook's free hand, and clear of the things along the wall. */
const HANDLE_RADIANS = 2.78;

/** Cast iron, with a pouring spout drawn out of its rim. Its cooking surface is at y = 0. */
export function createSkillet(): Object3D {
  const { radius } = PAN_FLOOR;
  const rim = HOB.pan.radius;
  const bowl = lathe(
    [
      [radius - 0.05, -0.07],
      [radius + 0.08, -0.03],
      [rim + 0.04, 0.27],
      [rim + 0.04, 0.3],
      [rim + 0.01, 0.32],
      [rim - 0.03, 0.3],
      [radius + 0.07, 0.07],
      [radius + 0.03, 0.02],
      [radius - 0.02, -0.005],
    ],
    96,
  );
  const points = bowl.getAttribute('position');
  for (let index = 0; index < points.count; index++) {
    const [x, y, z] = [points.getX(index), points.getY(index), points.getZ(index)];
    const nearness = Math.max(0, 1 - Math.abs(Math.atan2(-z, x) - SPOUT_RADIANS) / 0.24);
    const lip = nearness * nearness * Math.max(0, y);
    points.setXYZ(index, x * (1 + lip * 0.55), y - lip * 0.18, z * (1 + lip * 0.55));
  }
  bowl.computeVertexNormals();
  const grip = new Shape()
    .moveTo(0, -0.3)
    .quadraticCurveTo(0.12, -0.1, 0.45, -0.12)
    .lineTo(1.15, -0.19)
    .absarc(1.15, 0, 0.19, -Math.PI / 2, Math.PI / 2)
    .lineTo(0.45, 0.12)
    .quadraticCurveTo(0.12, 0.1, 0, 0.3);
  grip.holes.push(new Path().absellipse(1.1, 0, 0.13, 0.075, 0, Math.PI * 2));
  const handle = slab(grip, 0.09, 0.03)
    .rotateZ(0.12)
    .translate(rim - 0.02, 0.2, 0)
    .rotateY(HANDLE_RADIANS);
  return bake(mesh(bowl, gloss(IRON)), mesh(handle, satin(IRON)));
}
