import {
  BackSide,
  Group,
  Mesh,
  Object3D,
  PlaneGeometry,
  ShaderMaterial,
  SphereGeometry,
} from 'three';
import type { Vector3 } from 'three';
import { HAZE_AT_DEPTH, lighting } from '../meshes/material';
import { darker, INK, neon, WHITE, hashToUnit } from '../meshes/paint';
import { splitIntoChunks } from '../meshes/chunks';
import { MeshBuilder } from '../meshes/mesh-builder';
import { BUTTER, CORAL, GOLD, RED } from '../scenery/palette';
import { lampsAreOn, zenith } from './daylight';

const SKY_RADIUS = 240;
/** From straight up to a little below the horizon. The land and sea hide the rest. */
const DOME_RADIANS = 0.59 * Math.PI;
const DRIFT_RADIANS_PER_SECOND = 0.004;
const TRIANGLES_IN_A_PIECE = 1500;
const PAINTED_FRAGMENT = 'varying vec3 vColor; void main() { gl_FragColor = vec4(vColor, 1.0); }';

function createDome(): Mesh {
  const material = new ShaderMaterial({
    side: BackSide,
    uniforms: { haze: lighting.haze, zenith },
    vertexShader: /* glsl */ `
      uniform vec3 haze, zenith;
      varying vec3 vColor;
      void main() {
        vColor = mix(haze, zenith, smoothstep(-0.03, 0.26, normal.y));
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }
    `,
    fragmentShader: PAINTED_FRAGMENT,
  });
  return new Mesh(
    new SphereGeometry(SKY_RADIUS, 16, 19, 0, 2 * Math.PI, 0, DOME_RADIANS),
    material,
  );
}

/** Too far off for haze. Clouds take the colour of the hour, and neon keeps its own. */
function buildFarOff(build: (mesh: MeshBuilder) => void): Object3D {
  const mesh = new MeshBuilder();
  build(mesh);
  const material = new ShaderMaterial({
    uniforms: lighting,
    vertexShader: /* glsl */ `
      attribute vec4 paint, finish;
      uniform vec3 haze;
      uniform float glow;
      varying vec3 vColor;
      void main() {
        vec3 cloud = mix(haze, paint.rgb, (0.7 + 0.3 * normal.y) * (1.0 - 0.88 * glow));
        vColor = mix(cloud, paint.rgb, finish.x);
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }
    `,
    fragmentShader: PAINTED_FRAGMENT,
  });
  // Not a group, which would give its pieces a place of their own in the order of drawing.
  return new Object3D().add(...splitIntoChunks(mesh.toGeometry(), material, TRIANGLES_IN_A_PIECE));
}

function face(mesh: MeshBuilder, color: string, asleep: boolean): void {
  mesh.ball(neon(color), [1, 1, 0.1], [0, 0, 0], 24);
  for (const x of [-0.36, 0.36]) {
    mesh.ball(neon(CORAL), [0.16, 0.1, 0.05], [x * 1.7, -0.15, 0.1]);
    mesh.within({ at: [x, 0.18, 0.15], roll: asleep ? Math.PI : 0 }, () => {
      mesh.hoop(neon(INK), [0.14, 0.04], [0, 0, 0], 0.5);
    });
  }
  mesh.within({ at: [0, -0.2, 0.15], roll: Math.PI }, () => {
    mesh.hoop(neon(INK), [asleep ? 0.14 : 0.4, 0.045], [0, 0, 0], 0.5);
  });
}

function sun(mesh: MeshBuilder): void {
  mesh.within({ turn: 2.3 }, () => {
    mesh.within({ at: [0, 46, -210], scale: 13 }, () => {
      face(mesh, BUTTER, false);
      for (let ray = 0; ray < 12; ray++) {
        mesh.within({ roll: (ray * Math.PI) / 6 }, () => {
          mesh.prism(
            neon(GOLD),
            [
              [-0.2, 1.08],
              [0.2, 1.08],
              [0, 1.5],
            ],
            0.02,
          );
        });
      }
    });
  });
}

function onMoon(mesh: MeshBuilder, build: () => void): void {
  mesh.within({ turn: -0.5 }, () => mesh.within({ at: [0, 40, -210], scale: 11 }, build));
}

/** Its new owner's hat. */
function moonHat(mesh: MeshBuilder): void {
  onMoon(mesh, () => {
    mesh.ball(neon(RED), [0.9, 0.6, 0.2], [0, 0.75, 0.1], 12);
    mesh.box(neon(darker(RED)), [1.9, 0.3, 0.4], [0, 0.42, 0.2]);
    mesh.ball(neon(WHITE), 0.22, [0, 1.45, 0.1]);
  });
}

function moonAndStars(mesh: MeshBuilder): void {
  onMoon(mesh, () => face(mesh, '#fff4cf', true));
  for (let star = 0; star < 220; star++) {
    mesh.within({ turn: star * 2.4, tilt: 0.08 + 0.9 * hashToUnit(star) ** 2 }, () => {
      const size = 0.4 + 0.6 * hashToUnit('star', star);
      mesh.panel(neon(WHITE), [size, size], [0, 0, -230]);
    });
  }
}

function clouds(mesh: MeshBuilder): void {
  for (let cloud = 0; cloud < 14; cloud++) {
    mesh.within({ turn: cloud * 0.45 + hashToUnit(cloud) * 0.2 }, () => {
      mesh.within(
        {
          at: [0, 24 + hashToUnit('cloud', cloud) * 34, -190],
          scale: 5 + hashToUnit(cloud, 1) * 3,
        },
        () => {
          mesh.ball('#ffffff', [2.4, 0.55, 1], [0, 0, 0], 10);
          mesh.ball('#ffffff', 1, [-0.5, 0.5, 0], 10);
          mesh.ball('#ffffff', 0.7, [0.8, 0.4, 0], 10);
        },
      );
    });
  }
}

export function createSea(): Mesh<PlaneGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({
    uniforms: lighting,
    vertexShader: /* glsl */ `
      varying vec3 vSpot;
      ${HAZE_AT_DEPTH}
      void main() {
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
        vSpot = vec3(position.xz, hazeAt(gl_Position.w));
      }
    `,
    fragmentShader: /* glsl */ `
      uniform vec3 skyLight, haze;
      uniform float seconds;
      varying vec3 vSpot;
      void main() {
        float wave = sin(vSpot.y * 1.3 + sin(vSpot.x * 0.9 + seconds) * 0.6 + seconds * 0.7);
        vec3 water = mix(vec3(0.3, 0.95, 0.98), vec3(0.8, 1.15, 1.1), smoothstep(0.9, 0.97, wave));
        gl_FragColor = vec4(mix(water * skyLight, haze, clamp(vSpot.z, 0.0, 1.0)), 1.0);
      }
    `,
  });
  const geometry = new PlaneGeometry(240, 220).rotateX(-Math.PI / 2).translate(-150, -0.55, 127);
  return new Mesh(geometry, material);
}

export class Sky extends Group {
  readonly moonHat = buildFarOff(moonHat);
  private readonly sun = buildFarOff(sun);
  private readonly night = buildFarOff(moonAndStars);
  private readonly clouds = buildFarOff(clouds);

  constructor() {
    super();
    const dome = createDome();
    dome.renderOrder = 1;
    // Last of all, so that only the sky that shows is shaded.
    this.renderOrder = 3;
    this.add(dome, this.sun, this.night.add(this.moonHat), this.clouds);
  }

  follow(eye: Vector3, hour: number): void {
    this.position.set(eye.x, 0, eye.z);
    this.night.visible = lampsAreOn(hour);
    this.sun.visible = !this.night.visible;
  }

  drift(seconds: number): void {
    this.clouds.rotation.y += seconds * DRIFT_RADIANS_PER_SECOND;
  }
}
