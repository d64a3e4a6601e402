import { CircleGeometry, CylinderGeometry, type Object3D } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { HOB, PAN_FOODS, type ButterState } from '../../../content/jobs/fry/pan';
import { foodUnder, gripAt } from '../../../sim/jobs/fry/gestures';
import { fatIn, type Pan } from '../../../sim/jobs/fry/pan';
import { createDwellRing } from '../../graphics/dwell-ring';
import { surface } from '../../graphics/materials';
import { at, group, mesh } from '../../graphics/shapes';
import { ease, type FrameInfo } from '../../render/scene';
import { createPat, createSpoon, createTongs } from './utensils';

const SPOONFUL_COLOURS: Record<ButterState | 'dry', string> = {
  dry: '#ffd45e',
  cold: '#ffd45e',
  melting: '#ffd45e',
  foaming: '#ffe49a',
  noisette: '#d98f2b',
  burnt: '#38200f',
};

const SPOON_HEIGHTS = { resting: 0.1, dipping: 0.48, pouring: 0.95 };

interface PanHand {
  root: Object3D;

  /** `carried` is where the piece in the tongs is drawn, if there is one. */
  draw(pan: DeepReadonly<Pan>, moment: FrameInfo, carried: Object3D | undefined): void;
}

/** Whatever the cook holds at the hob: the tongs, a pat of butter or the spoon. */
export function createPanHand(): PanHand {
  const tongs = createTongs();
  const pat = createPat();
  const ring = createDwellRing(0.34);
  const butter = surface('gloss', {});
  const spoonful = mesh(new CircleGeometry(0.2, 20).rotateX(-Math.PI / 2), butter, [0, 0.005, 0]);
  const stream = mesh(new CylinderGeometry(0.05, 0.025, 0.4, 8), butter);
  const spoon = at(group(createSpoon(), spoonful), [
    HOB.spoon.x,
    SPOON_HEIGHTS.resting,
    -HOB.spoon.y,
  ]);
  let gap = 0.4;

  function drawSpoon(pan: DeepReadonly<Pan>, { pointer, seconds }: FrameInfo): void {
    const load = pan.grip?.on === 'spoon' ? pan.grip.load : null;
    const over = load !== null && foodUnder(pan, pointer) !== undefined;
    const { x, y } = load === null ? HOB.spoon : pointer;
    const height = SPOON_HEIGHTS[load === null ? 'resting' : over ? 'pouring' : 'dipping'];
    const { position, rotation } = spoon;
    position.set(
      ease(position.x, x, 30, seconds),
      ease(position.y, height, 16, seconds),
      ease(position.z, -y, 30, seconds),
    );
    rotation.set(
      0,
      ease(rotation.y, load === null ? 1.75 : 0, 12, seconds),
      ease(rotation.z, over ? 0.7 : 0, 12, seconds),
    );
    butter.color.set(SPOONFUL_COLOURS[fatIn(pan)]);
    spoonful.visible = Boolean(load);
    spoonful.scale.setScalar(0.5 + (load ?? 0) / 2);
    stream.visible = over && load > 0;
    stream.position.set(position.x - 0.17, position.y - 0.3, position.z);
  }

  return {
    root: group(tongs.root, pat, spoon, stream, ring.root),
    draw(pan, moment, carried) {
      const { pointer, seconds } = moment;
      const reaching = (pan.grip ?? gripAt(pan, pointer))?.on;
      const span = 2 * PAN_FOODS[pan.food].halfDepth;
      gap = ease(gap, carried ? span * 0.85 : reaching === 'food' ? span * 1.1 : 0.3, 16, seconds);
      tongs.open(gap);
      tongs.root.visible = reaching === undefined || reaching === 'food';
      tongs.root.position.set(pointer.x, 0.7, -pointer.y);
      if (carried) {
        tongs.root.position.copy(carried.position);
      }
      pat.visible = pan.grip?.on === 'butter';
      pat.position.set(pointer.x, 0.65, -pointer.y);
      ring.root.position.copy(tongs.root.position);
      ring.show(carried ? pan.dwell.progress : 0);
      drawSpoon(pan, moment);
    },
  };
}
