import { BufferAttribute, Color, PlaneGeometry, type Group, type Mesh } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { smoothstep } from '../../../../../core/maths';
import { SLICE, type BreadId } from '../../../content/jobs/toast/breads';
import { outlineOf } from '../../../sim/jobs/toast/outline';
import type { Slice } from '../../../sim/jobs/toast/slice';
import { surface } from '../../graphics/materials';
import { at, group, mesh } from '../../graphics/shapes';
import { CRUMBS } from './crumb';
import { createSliceMesh, crustMap } from './slice-mesh';

const LENGTH = 2.1;
const RINGS = 64;
const HEEL_LENGTH = 0.45;
const SLASH_COLOUR = new Color('#f7dfa6');
const FLOUR = new Color('#fff8ea');

/** How far a bread's centre stands above its foot, and its whole height. */
export function statureOf(bread: BreadId): { centre: number; height: number } {
  const heights = outlineOf(bread).points.map(({ y }) => y);
  return { centre: -Math.min(...heights), height: Math.max(...heights) - Math.min(...heights) };
}

/** Stands a slice on its bottom crust, with its back at x = 0 and its face toward +x. */
export function standSlice(slice: DeepReadonly<Slice>): Group {
  const { root } = createSliceMesh(slice);
  root.rotation.x = Math.PI / 2;
  root.position.y = statureOf(slice.bread).centre;
  return group(at(group(root), [0, 0, 0], Math.PI / 2));
}

/** The baker's diagonal cuts across the top, from 0 between them to 1 in their depths. */
function slashAt(along: number, across: number, height: number): number {
  const wave = Math.cos((along + across * 0.55) * 11);
  return (
    smoothstep(0.55, 0.95, wave) * smoothstep(0.42, 0.58, height) * smoothstep(0.2, 0.45, along)
  );
}

/** The slice's outline, drawn out from a cut end at x = 0 to a rounded heel. */
export function createLoaf(bread: BreadId): Mesh {
  const { points } = outlineOf(bread);
  const { centre } = statureOf(bread);
  const crust = new Color(CRUMBS[bread].crust);
  const geometry = new PlaneGeometry(1, 1, points.length, RINGS);
  const [position, uv] = [geometry.getAttribute('position'), geometry.getAttribute('uv')];
  const colours = new BufferAttribute(new Float32Array(position.count * 3), 3);
  for (let vertex = 0; vertex < position.count; vertex++) {
    const { x, y } = points[(vertex % (points.length + 1)) % points.length]!;
    const along = (Math.floor(vertex / (points.length + 1)) / RINGS) * LENGTH;
    const heel = Math.max(0, 1 - (LENGTH - along) / HEEL_LENGTH);
    const girth = Math.sqrt(Math.max(0, 1 - heel ** 4));
    const slash = slashAt(along, x, y);
    const swell = 0.05 * smoothstep(0, 0.5, along) * smoothstep(0, 0.6, y) - 0.06 * slash;
    position.setXYZ(vertex, -along, centre + y * girth + swell, -x * girth);
    uv.setXY(vertex, along * 1.2, (x + y * Math.sign(-x)) / SLICE.span);
    const colour = crust.clone().lerp(SLASH_COLOUR, 0.4 * smoothstep(0.4, -0.2, y) + 0.9 * slash);
    colour.lerp(FLOUR, 0.12 * smoothstep(0.4, 0.65, y) * (1 + Math.sin(vertex * 12.9)));
    colours.setXYZ(vertex, colour.r, colour.g, colour.b);
  }
  geometry.setAttribute('color', colours).computeVertexNormals();
  return mesh(geometry, surface('matte', { map: crustMap(), vertexColors: true }));
}
