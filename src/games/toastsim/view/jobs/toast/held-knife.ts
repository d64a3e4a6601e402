import { IcosahedronGeometry, Mesh, type BufferGeometry, type Object3D } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { clamp, lerp } from '../../../../../core/maths';
import type { PieceId } from '../../../content/jobs/drawer/drawer';
import { KNIFE } from '../../../content/jobs/toast/knife';
import { SPREADS } from '../../../content/jobs/toast/spreads';
import type { Point } from '../../../sim/parts/hand';
import type { Knife } from '../../../sim/jobs/toast/work';
import { createCutlery, headLength } from '../drawer/cutlery';
import { at, group, shadow } from '../../graphics/shapes';
import { ease, type FrameInfo } from '../../render/scene';
import { spreadMaterial } from './pots';

/** The blade points up and to the left, as it does in a right hand. */
const RESTING_BEARING = 2.2;
const MOST_SWING = 0.55;
const HOVER_HEIGHT = 0.2;
const HANDLE_RISE = 0.16;
const WAVE_LEAD = 0.1;

function createDollop(): BufferGeometry {
  const geometry = mergeVertices(
    new IcosahedronGeometry(1, 5).deleteAttribute('uv').deleteAttribute('normal'),
  );
  const position = geometry.getAttribute('position');
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [x, y, z] = [position.getX(vertex), position.getY(vertex), position.getZ(vertex)];
    const swell = 1 + 0.1 * Math.sin(x * 6 + z * 3) + 0.07 * Math.sin(z * 7 + y * 4);
    position.setXYZ(vertex, x * swell * 0.22, Math.max(-0.1, y) * swell * 0.11, z * swell * 0.125);
  }
  geometry.computeVertexNormals();
  return geometry;
}

/** How far the wrist turns to keep the edge square to the stroke. */
function swingFor({ heading }: Knife, resting: number): number {
  const off = Math.atan2(heading.y, heading.x) + Math.PI / 2 - resting;
  return MOST_SWING * Math.sin(2 * off);
}

/** The utensil in the cook's hand, with whatever is on it. `floor` is the height of the work, and `yaw` the camera's. */
export function createHeldKnife(
  piece: PieceId,
  knife: Knife,
): { root: Object3D; draw(moment: FrameInfo, floor: number, yaw: number): void } {
  const dollop = new Mesh(createDollop());
  const blade = group(at(createCutlery(piece), [-headLength(piece) * 0.58, 0, 0]), dollop);
  const shade = shadow(1.1, 0.11);
  const wrist = group(blade, at(shade, [-0.4, 0, 0]));
  const wave = new Mesh(dollop.geometry);
  const pose = { lift: HOVER_HEIGHT, roll: 0, swing: 0, size: 0, floor: 0, wave: 0 };
  blade.rotation.order = 'ZYX';

  function draw({ hand, pointer, seconds, time }: FrameInfo, floor: number, yaw: number): void {
    const resting = RESTING_BEARING + yaw;
    const roll = lerp(0.05, 1.15, hand.tilt);
    const judder =
      knife.doing === 'tearing' || knife.doing === 'gouging' ? 0.06 * Math.sin(time * 70) : 0;
    pose.lift = ease(pose.lift, hand.down ? 0 : HOVER_HEIGHT, 22, seconds);
    pose.roll = ease(pose.roll, roll, 18, seconds);
    pose.swing = ease(pose.swing, hand.down ? swingFor(knife, resting) : 0, 7, seconds);
    pose.size = ease(pose.size, Math.sqrt(clamp(knife.load / KNIFE.capacity, 0, 1)), 16, seconds);
    pose.floor = ease(pose.floor, floor, 20, seconds);
    at(wrist, [pointer.x, pose.floor, -pointer.y], resting + pose.swing + judder);
    blade.position.y = 0.05 + pose.lift + 0.1 * Math.sin(pose.roll);
    blade.rotation.set(-pose.roll, 0, -HANDLE_RISE * (0.4 + pose.lift * 2));
    shade.position.z = -pose.lift * 0.3;
    dollop.visible = pose.size > 0.15;
    dollop.scale.setScalar(pose.size * 1.15);
    dollop.material = spreadMaterial(SPREADS[knife.spread ?? 'soft-butter'].pot);
    drawWave(pointer, seconds);
  }

  /** The roll of spread that the blade pushes ahead of it. */
  function drawWave({ x, y }: Point, seconds: number): void {
    const { heading, doing } = knife;
    pose.wave = ease(pose.wave, doing === 'spreading' ? pose.size : 0, 14, seconds);
    const bearing = Math.atan2(heading.y, heading.x) + Math.PI / 2;
    at(wave, [x + heading.x * WAVE_LEAD, pose.floor, -y - heading.y * WAVE_LEAD], bearing);
    wave.scale.set(Math.sqrt(pose.wave), pose.wave * 0.7, pose.wave * 0.65);
    wave.visible = pose.wave > 0.15;
    wave.material = dollop.material;
  }

  return { root: group(wrist, wave), draw };
}
