import { Box3, PlaneGeometry, Vector3, type Object3D } from 'three';
import { foodMaterial, ramp, rgb } from '../../graphics/food-material';
import { BOARD_TOP } from '../../graphics/crockery';
import { group, mesh } from '../../graphics/shapes';

export const CARVING_BOARD = { width: 3.5, depth: 2.2 };
export const JUICE = '#8d1119';

/** It moves the shore by less than a pixel. */
const UNSEEN_FLOOD = 0.001;

const FLOOD_GLSL = `
  uniform float flood;
  ${ramp('juice', [
    [0, '#8a3014'],
    [0.03, '#b53a1c'],
    [0.25, '#8d1a16'],
    [0.9, '#560c10'],
  ])}

  // How far inside the puddle's edge a point lies. It runs toward the cook, in tongues.
  float depthAt(vec2 point) {
    float tongues = noise(vec2(point.x * 3.1 + 4.0, point.y * 0.5)).r * smoothstep(0.1, 1.0, point.y);
    float shore = noise(point * 1.9 + 7.0).g * 0.4 + tongues * 0.85;
    vec2 centre = vec2(0.0, 0.06 + flood * 0.42);
    return 0.5 + flood * (0.62 + shore) + shore * 0.12 - length((point - centre) * vec2(0.72, 1.0));
  }

  Look look() {
    vec2 point = place.xz;
    float depth = depthAt(point);
    vec2 slope = (depth - vec2(depthAt(point + vec2(0.02, 0.0)), depthAt(point + vec2(0.0, 0.02)))) * 50.0;
    vec4 swirl = noise(mat2(1.9, 3.4, -1.2, 6.0) * point + flood * 2.0);
    vec4 chance = noise(floor(point * 8.0));
    vec2 bead = (fract(point * 8.0) - 0.5 - chance.rg * 0.5) / (0.13 + chance.b * 0.2);
    float beads = smoothstep(1.0, 0.8, length(bead)) * step(0.1, chance.a + swirl.a * 0.5);
    vec3 colour = mix(juice(depth + swirl.r * 0.2 * min(1.0, depth * 5.0)), ${rgb('#e09a3a')}, beads * 0.5);
    vec2 bump = vec2(slope.x, -slope.y) * smoothstep(0.08, 0.0, depth) * 1.1 + swirl.gb * 0.3 + vec2(bead.x, -bead.y) * beads * 0.5 + vec2(-0.13, -0.21);
    return Look(colour, 0.6, bump, smoothstep(0.0, 0.012, depth) * (0.72 + 0.24 * smoothstep(0.0, 0.2, depth)));
  }`;

/** All that `depthAt` can put inside the puddle, with its noise at the most. */
function reachOf(flood: number): Box3 {
  const radius = (shore: number): number => 0.5 + flood * (0.62 + shore) + shore * 0.12;
  const [back, front] = [radius(0.2), radius(0.625)];
  const centre = 0.06 + flood * 0.42;
  return new Box3(
    new Vector3(-front / 0.72, -Infinity, centre - back),
    new Vector3(front / 0.72, Infinity, centre + front),
  );
}

/** Juice on the board, and on the counter below once it has run over the front edge. */
export function createFlood(): { root: Object3D; show(flood: number): void } {
  const { width, depth } = CARVING_BOARD;
  const flood = { value: -1 };
  const material = foodMaterial(FLOOD_GLSL, { flood }, { transparent: true, depthWrite: false });
  const onBoard = new PlaneGeometry(width - 0.1, depth)
    .rotateX(-Math.PI / 2)
    .translate(0, BOARD_TOP + 0.01, 0);
  const downEdge = new PlaneGeometry(width - 0.4, BOARD_TOP + 0.01).translate(
    0,
    (BOARD_TOP + 0.01) / 2,
    depth / 2 + 0.002,
  );
  const onCounter = new PlaneGeometry(width, 1.2)
    .rotateX(-Math.PI / 2)
    .translate(0, 0.012, depth / 2 + 0.6);
  const wholeSheets = [onBoard, downEdge, onCounter];
  const sheets = wholeSheets.map((whole) => mesh(whole.clone(), material));
  for (const sheet of sheets) {
    Object.assign(sheet, { renderOrder: 1, frustumCulled: false });
  }
  return {
    root: group(...sheets),
    // Juice is dear to shade, so each sheet is trimmed to where it can have reached.
    show(amount) {
      if (Math.abs(amount - flood.value) < UNSEEN_FLOOD) {
        return;
      }
      const [reach, corner] = [reachOf(amount), new Vector3()];
      flood.value = amount;
      sheets.forEach(({ geometry }, index) => {
        const corners = geometry.getAttribute('position');
        for (let each = 0; each < corners.count; each++) {
          corner.fromBufferAttribute(wholeSheets[index]!.getAttribute('position'), each);
          corners.setXYZ(each, ...reach.clampPoint(corner, corner).toArray());
        }
        corners.needsUpdate = true;
      });
    },
  };
}
