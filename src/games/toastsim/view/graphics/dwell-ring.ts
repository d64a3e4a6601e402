import { MeshBasicMaterial, RingGeometry, type Object3D } from 'three';
import { PALETTE } from './palette';
import { mesh } from './shapes';

const SEGMENTS = 40;
const INDICES_PER_SEGMENT = 6;

interface DwellRing {
  root: Object3D;
  show(progress: number): void;
}

/** A ring that lies flat and closes clockwise as a hold goes on. */
export function createDwellRing(radius: number): DwellRing {
  const geometry = new RingGeometry(radius - 0.06, radius, SEGMENTS, 1, Math.PI / 2);
  const look = new MeshBasicMaterial({
    color: PALETTE.butter,
    depthTest: false,
    transparent: true,
  });
  const root = mesh(geometry.rotateX(-Math.PI / 2), look);
  root.renderOrder = 20;
  return {
    root,
    show(progress) {
      const segments = progress < 1 ? Math.ceil(progress * SEGMENTS) : 0;
      root.visible = segments > 0;
      geometry.setDrawRange((SEGMENTS - segments) * INDICES_PER_SEGMENT, Infinity);
    },
  };
}
