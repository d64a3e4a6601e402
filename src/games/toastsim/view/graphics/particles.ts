import {
  Color,
  Group,
  IcosahedronGeometry,
  InstancedMesh,
  Matrix4,
  PlaneGeometry,
  Quaternion,
  ShaderMaterial,
  Vector3,
  type Vector3Tuple,
} from 'three';
import { surface } from './materials';

export interface Burst {
  at: Vector3Tuple;
  colour: string;
  /** A fraction is a chance of one more, so `rate * seconds` gives a steady stream. */
  count?: number;
  size?: number;
  /** How far from `at` each may start. */
  radius?: number;
  velocity?: Vector3Tuple;
  /** The most that chance adds to the velocity, each way. */
  scatter?: number;
  seconds?: number;
  /** For puffs. */
  opacity?: number;
  /** For bits: the height at which they come to rest. */
  floor?: number;
}

interface Particle extends Required<Pick<Burst, 'size' | 'seconds' | 'opacity' | 'floor'>> {
  position: Vector3;
  velocity: Vector3;
  turn: Quaternion;
  colour: Color;
  age: number;
}

const MOST_PUFFS = 70;
const MOST_BITS = 260;
const MOST_AT_ONCE = 24;
const GRAVITY = 22;
// A long frame would otherwise end a puff before it was ever seen.
const LONGEST_STEP_SECONDS = 0.25;
const PUFF = {
  size: 0.3,
  seconds: 1.6,
  velocity: [0, 0.7, 0],
  scatter: 0.12,
} satisfies Partial<Burst>;
const BIT = { size: 0.02, seconds: 20, velocity: [0, 2, 0], scatter: 1.2 } satisfies Partial<Burst>;

// A puff always faces the camera, which leaves its matrix free to carry its opacity.
const PUFF_SHADER = {
  vertexShader: `
    varying vec2 corner;
    varying vec4 tint;
    void main() {
      corner = position.xy;
      tint = vec4(instanceColor, instanceMatrix[1][1]);
      vec4 centre = modelViewMatrix * instanceMatrix[3];
      gl_Position = projectionMatrix * (centre + vec4(corner * instanceMatrix[0][0], 0.0, 0.0));
    }`,
  fragmentShader: `
    varying vec2 corner;
    varying vec4 tint;
    void main() {
      float body = max(0.0, 1.0 - dot(corner, corner));
      gl_FragColor = vec4(sqrt(tint.rgb), tint.a * body * body);
    }`,
};

function jitter(reach: number): Vector3 {
  return new Vector3().randomDirection().multiplyScalar(reach * Math.random());
}

function spawn(
  list: Particle[],
  most: number,
  burst: Burst & Required<Pick<Burst, keyof typeof PUFF>>,
): void {
  const { count = 1, radius = 0, opacity = 0.4, floor = 0, seconds } = burst;
  for (let left = Math.min(MOST_AT_ONCE, Math.floor(count + Math.random())); left > 0; left--) {
    list.push({
      position: jitter(radius)
        .setY(0)
        .add(new Vector3(...burst.at)),
      velocity: jitter(burst.scatter).add(new Vector3(...burst.velocity)),
      turn: new Quaternion().random(),
      colour: new Color(burst.colour),
      size: burst.size * (0.6 + 0.8 * Math.random()),
      age: 0,
      seconds,
      opacity,
      floor,
    });
  }
  list.splice(0, list.length - most);
}

/** Soft puffs that rise (steam, smoke) and hard bits that fall (crumbs, drops), in two draw calls. */
export class Particles extends Group {
  private puffs: Particle[] = [];
  private bits: Particle[] = [];
  private readonly puffMesh = new InstancedMesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({ ...PUFF_SHADER, transparent: true, depthWrite: false }),
    MOST_PUFFS,
  );
  private readonly bitMesh = new InstancedMesh(
    new IcosahedronGeometry(0.85),
    surface('satin', {}),
    MOST_BITS,
  );

  constructor() {
    super();
    for (const instances of [this.puffMesh, this.bitMesh]) {
      instances.setColorAt(0, new Color());
      instances.frustumCulled = false;
      this.add(instances);
    }
    this.puffMesh.renderOrder = 10;
  }

  puff(burst: Burst): void {
    spawn(this.puffs, MOST_PUFFS, { ...PUFF, ...burst });
  }

  throw(burst: Burst): void {
    spawn(this.bits, MOST_BITS, { ...BIT, ...burst });
  }

  sweep(): void {
    this.puffs = [];
    this.bits = [];
  }

  advance(frameSeconds: number): void {
    const seconds = Math.min(frameSeconds, LONGEST_STEP_SECONDS);
    const matrix = new Matrix4();
    const scale = new Vector3();
    this.puffs = this.show(this.puffMesh, this.puffs, seconds, (puff, life) => {
      puff.position.x += Math.sin(puff.age * 3 + puff.turn.x * 9) * 0.18 * seconds;
      const opacity = puff.opacity * Math.min(1, life * 6) * (1 - life);
      return matrix.makeScale(puff.size * (0.5 + life), opacity, 1).setPosition(puff.position);
    });
    this.bits = this.show(this.bitMesh, this.bits, seconds, (bit, life) => {
      bit.velocity.y -= GRAVITY * seconds;
      if (bit.position.y <= bit.floor + bit.size / 2) {
        bit.position.y = bit.floor + bit.size / 2;
        bit.velocity.set(0, 0, 0);
      }
      scale.set(1.3, 0.7, 1).multiplyScalar(bit.size * Math.min(1, (1 - life) * 8));
      return matrix.compose(bit.position, bit.turn, scale);
    });
  }

  /** Ages and draws a list, and returns those that live on. */
  private show(
    instances: InstancedMesh,
    list: Particle[],
    seconds: number,
    pose: (particle: Particle, life: number) => Matrix4,
  ): Particle[] {
    const living = list.filter((particle) => (particle.age += seconds) < particle.seconds);
    living.forEach((particle, index) => {
      particle.position.addScaledVector(particle.velocity, seconds);
      instances.setMatrixAt(index, pose(particle, particle.age / particle.seconds));
      instances.setColorAt(index, particle.colour);
    });
    instances.count = living.length;
    instances.instanceMatrix.needsUpdate = true;
    instances.instanceColor!.needsUpdate = true;
    return living;
  }
}
