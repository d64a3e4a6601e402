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

const charts = new Map<BreadId, Slice[]>();

/** A slice from a standard toaster, at a mean browning. */
export function toasted(bread: BreadId, browning: number): Slice {
  const slice = createSlice(bread, createRandom(bread));
  const { dryingSeconds, rate } = BREADS[bread];
  brown(slice, BREADS[bread], exposureOf(slice, POWER.usual), dryingSeconds + browning / rate);
  return { ...slice, warmth: 0.7 };
}

/** A card with this bread at the heart of each shade, drawn just as the real slice is, to match by eye. */
export function createChart(bread: BreadId): Object3D {
  const shades = idsOf(DARKNESS);
  const slices =
    charts.get(bread) ??
    shades.map((shade) =>
      toasted(bread, (DARKNESS[shade].band.heart.low + DARKNESS[shade].band.heart.high) / 2),
    );
  charts.set(bread, slices);
  const card = picture(1.9, 0.72, (pen) => {
    fillAll(pen, PALETTE.china);
    Object.assign(pen, {
      fillStyle: PALETTE.cocoa,
      font: '800 13px Nunito, sans-serif',
      textAlign: 'center',
    });
    shades.forEach((shade, place) => pen.fillText(shade, 35 + place * 60, 67));
  });
  const samples = slices.map((slice, place) => {
    const { root } = createSliceMesh(slice);
    root.scale.set(0.38, 0.05, 0.38);
    root.rotation.x = Math.PI / 2;
    root.position.set((place - 1) * 0.6, 0.08, 0.005);
    return root;
  });
  return group(card, ...samples).rotateX(-0.75);
}
