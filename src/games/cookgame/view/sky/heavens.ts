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
import { HAZE_AT_DEPTH, lighting } from '../clay/material';
import { darker, INK, neon, WHITE, whim } from '../clay/paint';
import { cutIntoPieces } from '../clay/pieces';
import { Sculptor } from '../clay/sculptor';
import { BUTTER, CORAL, GOLD, RED } from '../town/palette';
import { lampsAreOn, zenith } from './daylight';

const SKY_RADIUS = 240;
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
  return new Mesh(new SphereGeometry(SKY_RADIUS, 16, 32), material);
}

/** Too far off for haze. Clouds take the colour of the hour, and neon keeps its own. */
function sculptFarOff(sculpt: (clay: Sculptor) => void): Object3D {
  const clay = new Sculptor();
  sculpt(clay);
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
  return new Object3D().add(...cutIntoPieces(clay.toGeometry(), material, TRIANGLES_IN_A_PIECE));
}

function face(clay: Sculptor, color: string, asleep: boolean): void {
  clay.ball(neon(color), [1, 1, 0.1], [0, 0, 0], 24);
  for (const x of [-0.36, 0.36]) {
    clay.ball(neon(CORAL), [0.16, 0.1, 0.05], [x * 1.7, -0.15, 0.1]);
    clay.within({ at: [x, 0.18, 0.15], roll: asleep ? Math.PI : 0 }, () => {
      clay.hoop(neon(INK), [0.14, 0.04], [0, 0, 0], 0.5);
    });
  }
  clay.within({ at: [0, -0.2, 0.15], roll: Math.PI }, () => {
    clay.hoop(neon(INK), [asleep ? 0.14 : 0.4, 0.045], [0, 0, 0], 0.5);
  });
}

function sun(clay: Sculptor): void {
  clay.within({ turn: 2.3 }, () => {
    clay.within({ at: [0, 46, -210], scale: 13 }, () => {
      face(clay, BUTTER, false);
      for (let ray = 0; ray < 12; ray++) {
        clay.within({ roll: (ray * Math.PI) / 6 }, () => {
          clay.prism(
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

function onMoon(clay: Sculptor, sculpt: () => void): void {
  clay.within({ turn: -0.5 }, () => clay.within({ at: [0, 40, -210], scale: 11 }, sculpt));
}

/** Its new owner's hat. */
function moonHat(clay: Sculptor): void {
  onMoon(clay, () => {
    clay.ball(neon(RED), [0.9, 0.6, 0.2], [0, 0.75, 0.1], 12);
    clay.box(neon(darker(RED)), [1.9, 0.3, 0.4], [0, 0.42, 0.2]);
    clay.ball(neon(WHITE), 0.22, [0, 1.45, 0.1]);
  });
}

function moonAndStars(clay: Sculptor): void {
  onMoon(clay, () => face(clay, '#fff4cf', true));
  for (let star = 0; star < 220; star++) {
    clay.within({ turn: star * 2.4, tilt: 0.08 + 0.9 * whim(star) ** 2 }, () => {
      const size = 0.4 + 0.6 * whim('star', star);
      clay.panel(neon(WHITE), [size, size], [0, 0, -230]);
    });
  }
}

function clouds(clay: Sculptor): void {
  for (let cloud = 0; cloud < 14; cloud++) {
    clay.within({ turn: cloud * 0.45 + whim(cloud) * 0.2 }, () => {
      clay.within(
        { at: [0, 24 + whim('cloud', cloud) * 34, -190], scale: 5 + whim(cloud, 1) * 3 },
        () => {
          clay.ball('#ffffff', [2.4, 0.55, 1], [0, 0, 0], 10);
          clay.ball('#ffffff', 1, [-0.5, 0.5, 0], 10);
          clay.ball('#ffffff', 0.7, [0.8, 0.4, 0], 10);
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

export class Heavens extends Group {
  readonly moonHat = sculptFarOff(moonHat);
  private readonly sun = sculptFarOff(sun);
  private readonly night = sculptFarOff(moonAndStars);
  private readonly clouds = sculptFarOff(clouds);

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
