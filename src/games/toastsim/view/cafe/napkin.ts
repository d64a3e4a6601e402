import type { Mesh } from 'three';
import { gingham, picture } from './pictures';

/** A square of gingham, lying on the counter. */
export function createNapkin(width: number, depth = width): Mesh {
  const napkin = picture(width, depth, (pen) => {
    gingham(pen, width * 100, depth * 100, 10);
    Object.assign(pen, { strokeStyle: '#b8321f', lineWidth: 5 });
    pen.strokeRect(0, 0, width * 100, depth * 100);
  });
  napkin.geometry.rotateX(-Math.PI / 2).translate(0, 0.004, 0);
  return napkin;
}
