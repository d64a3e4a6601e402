import {
  CylinderGeometry,
  PlaneGeometry,
  Shape,
  type BufferGeometry,
  type Group,
  type Material,
  type Object3D,
} from 'three';
import { SPREADS, type PotId, type SpreadId } from '../../../content/jobs/toast/spreads';
import { DISPLAY_FONT } from '../../cafe/pictures';
import { createPlate, PLATE_TOP } from '../../graphics/crockery';
import { fillAll, gloss, matte, paint, satin, surface } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { at, box, group, lathe, mesh, shadow, slab } from '../../graphics/shapes';
import { SPREAD_LOOKS } from './spread-looks';

interface Jar {
  word: string;
  paper: string;
  ink: string;
  glass: string;
}

const JARS: Partial<Record<PotId, Jar>> = {
  jam: { word: 'JAM', paper: PALETTE.china, ink: PALETTE.tomato, glass: '#8d1420' },
  peanut: { word: 'PEANUT', paper: '#2e7d6b', ink: PALETTE.cream, glass: '#c58a48' },
  mitey: { word: 'MITEY', paper: '#ffcf2e', ink: '#c8231a', glass: '#2a1710' },
};
const JAR = { radius: 0.3, height: 0.42 };

export function spreadMaterial(pot: PotId): Material {
  const { body, gloss: shine } = SPREAD_LOOKS[pot];
  return shine > 0.6 ? gloss(body) : satin(body);
}

/** Lifts each vertex of a flat sheet, and gives it the normal of its new slope. */
function sculpt(sheet: BufferGeometry, heightAt: (x: number, z: number) => number): BufferGeometry {
  const position = sheet.rotateX(-Math.PI / 2).getAttribute('position');
  for (let vertex = 0; vertex < position.count; vertex++) {
    position.setY(vertex, heightAt(position.getX(vertex), position.getZ(vertex)));
  }
  sheet.computeVertexNormals();
  return sheet;
}

function createSwirl(radius: number): BufferGeometry {
  const rings = Array.from({ length: 17 }, (_, ring): [number, number] => [
    radius * (1 - ring / 16),
    0,
  ]);
  return sculpt(lathe(rings).rotateX(Math.PI / 2), (x, z) => {
    const out = Math.hypot(x, z) / radius;
    return 0.022 * Math.sin(out * 11 + Math.atan2(z, x)) * Math.min(1, out * 4) * (1.1 - out);
  });
}

function createJar(pot: PotId, { word, paper, ink, glass }: Jar): Group {
  const { radius, height } = JAR;
  const map = paint(512, 96, (pen) => {
    fillAll(pen, paper);
    Object.assign(pen, { fillStyle: ink, font: `58px ${DISPLAY_FONT}`, textAlign: 'center' });
    pen.fillText(word, 256, 68, 150);
  });
  const body = lathe([
    [radius - 0.05, 0],
    [radius, 0.04],
    [radius, height - 0.1],
    [radius - 0.04, height - 0.05],
  ]);
  const lip = lathe([
    [radius - 0.04, height - 0.05],
    [radius - 0.025, height - 0.02],
    [radius - 0.035, height],
    [radius - 0.06, height],
    [radius - 0.07, height - 0.07],
  ]);
  const label = new CylinderGeometry(radius + 0.004, radius + 0.004, 0.25, 32, 1, true, Math.PI);
  return group(
    shadow(radius * 2.1),
    mesh(body, gloss(glass)),
    mesh(lip, gloss('#dcebe4')),
    mesh(label, surface('satin', { map }), [0, 0.18, 0]),
    mesh(createSwirl(radius - 0.06), spreadMaterial(pot), [0, height - 0.045, 0]),
  );
}

/** The colder the butter, the paler it is and the sharper its edges. */
function createButter(spread: SpreadId): Object3D {
  const cold = SPREADS[spread].yield;
  const material = satin(cold > 0.6 ? '#ffedaa' : '#ffdf7c');
  const furrows = sculpt(
    new PlaneGeometry(0.36, 0.2, 14, 18),
    (x, z) => (0.012 * Math.sin(z * 75 + x * 6) + 0.012) * Math.cos(x * 8.7) * Math.cos(z * 15.7),
  );
  const block = group(
    mesh(box(0.52, 0.2, 0.34, 0.1 - cold * 0.11), material),
    mesh(furrows, material, [0, 0.1, 0]),
  );
  return at(block, [0, PLATE_TOP + 0.1, 0], 0.25);
}

/** A wedge: two white rinds and a back, with the paste bulging a little between them. */
export function createBrie(): Group {
  const wedge = (radius: number): Shape =>
    new Shape().absarc(0, 0, radius, -0.42, 0.42).lineTo(0, 0);
  const rind = matte('#fffdf6');
  const back = new Shape().absarc(0, 0, 0.64, -0.42, 0.42).absarc(0, 0, 0.6, 0.42, -0.42, true);
  const parts = [
    mesh(slab(wedge(0.63), 0.03, 0.008), rind),
    mesh(slab(wedge(0.64), 0.14, 0.03), satin('#ffe6a0'), [-0.025, 0.02, 0]),
    mesh(slab(wedge(0.63), 0.035, 0.012), rind, [0, 0.15, 0]),
    mesh(slab(back, 0.18, 0.01), rind),
  ];
  return group(at(group(...parts), [-0.34, 0, 0.1], 0.3));
}

/** What a spread is served from. An empty dish stands in for one that has not been fetched. */
export function createPot(spread: SpreadId, present = true): Group {
  const { pot } = SPREADS[spread];
  const jar = JARS[pot];
  if (jar) {
    return createJar(pot, jar);
  }
  const food = pot === 'brie' ? at(createBrie(), [0, PLATE_TOP, 0]) : createButter(spread);
  return group(createPlate(0.385, '#3f74a8'), ...(present ? [food] : []));
}
