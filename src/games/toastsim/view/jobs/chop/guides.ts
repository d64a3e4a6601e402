import { MeshBasicMaterial, PlaneGeometry, type Object3D } from 'three';
import { bake, mesh } from '../../graphics/shapes';

interface Guides {
  /** How many cuts, evenly spaced over this width. */
  cuts: number;
  width: number;
  /** Where the dashes lie along each cut, from its middle. */
  dashes: readonly number[];
  colour: string;
}

/** Dashes that show where even cuts would fall. The cuts run along z until the whole is turned. */
export function createGuides({ cuts, width, dashes, colour }: Guides): Object3D {
  const ink = new MeshBasicMaterial({ color: colour, transparent: true, opacity: 0.6 });
  const dash = new PlaneGeometry(0.018, 0.11).rotateX(-Math.PI / 2);
  const offsets = Array.from({ length: cuts }, (_, cut) => width * ((cut + 1) / (cuts + 1) - 0.5));
  return bake(...offsets.flatMap((x) => dashes.map((z) => mesh(dash, ink, [x, 0, z]))));
}
