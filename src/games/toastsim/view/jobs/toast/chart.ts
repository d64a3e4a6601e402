import { Object3D } from 'three';
import { createRandom } from '../../../../../core/random';
import { BREADS, type BreadId } from '../../../content/jobs/toast/breads';
import { DARKNESS, POWER } from '../../../content/jobs/toast/toaster';
import { exposureOf } from '../../../sim/jobs/toast/heat';
import { createSlice, type Slice } from '../../../sim/jobs/toast/slice';
import { brown } from '../../../sim/parts/browning';
import { idsOf } from '../../../sim/parts/ids';
import { picture } from '../../cafe/pictures';
import { fillAll } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { group } from '../../graphics/shapes';
import { createSliceMesh } from './slice-mesh';

/** One for each bread, since its hot spots are dear to work out and are kept with it. */
const rawSlices = new Map<BreadId, Slice>();

/** A slice from a standard toaster, at a mean browning. */
export function toasted(bread: BreadId, browning: number): Slice {
  const raw = rawSlices.get(bread) ?? createSlice(bread, createRandom(bread));
  const slice = { ...structuredClone(raw), warmth: 0.7 };
  const { dryingSeconds, rate } = BREADS[bread];
  rawSlices.set(bread, raw);
  brown(slice, BREADS[bread], exposureOf(raw, POWER.usual), dryingSeconds + browning / rate);
  return slice;
}

/** A card with this bread at the heart of each shade. It stands upright, to catch the light as the real slice does. */
export function createChart(bread: BreadId): Object3D {
  const shades = idsOf(DARKNESS);
  const card = picture(0.84, 2.3, (pen) => {
    fillAll(pen, PALETTE.china);
    Object.assign(pen, {
      fillStyle: PALETTE.cocoa,
      font: '800 16px Nunito, sans-serif',
      textAlign: 'center',
    });
    shades.forEach((shade, place) => pen.fillText(shade, 42, 74 + place * 74));
  });
  const samples = shades.map((shade, place) => {
    const { low, high } = DARKNESS[shade].band.heart;
    const { root } = createSliceMesh(toasted(bread, (low + high) / 2));
    root.scale.set(0.42, 0.05, 0.42);
    root.rotation.x = Math.PI / 2;
    root.position.set(0, 0.82 - place * 0.74, 0.005);
    return root;
  });
  return group(card, ...samples);
}
