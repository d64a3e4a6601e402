import { Mesh, Object3D } from 'three';
import { EFFECTS, type EffectVisual } from '../../content/products/effects';
import { sameEffects } from '../../sim/mixing/products';
import { createCharacterMaterial, type CharacterMaterial } from '../meshes/material';
import { bytesOf, hashToUnit } from '../meshes/paint';
import { siftInSoftware } from '../meshes/sieve';
import { crownHeight, JOINTS, buildFigure, type Joint } from './figure';
import { lookOf, type Look } from './looks';

export type Stance = 'idle' | 'wave' | 'work' | 'cheer' | 'flail' | 'ride' | 'carry';

export interface Acting {
  stance: Stance;
  frowns?: boolean;
  /** Radians of somersault. */
  tumble?: number;
  /** The effects that they are under. */
  effects?: readonly string[];
}

const HIP_HEIGHT = 0.53;
const HEAD_HEIGHT = 0.95;
const FLOAT_METRES = 0.6;
const STEPS_PER_METRE = 2.1;
const FASTEST_STEPS_PER_SECOND = 17;
const BLINK_EVERY_SECONDS = 3.7;

/** Arms as [forward, outward] for the left and then the right, at a moment of the stance. */
const ARMS: Record<Exclude<Stance, 'idle'>, (beat: number) => [number, number, number, number]> = {
  wave: (beat) => [0, 0.2, 0, 2.5 + 0.4 * beat],
  work: (beat) => [1.3 + 0.4 * beat, 0.1, 1.3 - 0.4 * beat, 0.1],
  cheer: (beat) => [0, 2.4 + 0.25 * beat, 0, 2.4 + 0.25 * beat],
  flail: (beat) => [2.6 + 0.5 * beat, 0.5, 2.6 - 0.5 * beat, 0.5],
  carry: () => [0, 2.8, 0, 2.8],
  ride: () => [1.15, 0.1, 1.15, 0.1],
};

/** A whole person in one draw call. The joints are posed here and applied in the shader. */
export class Character extends Mesh {
  /** Radians through the walking cycle: a foot lands at every half turn. */
  stride = 0;
  private readonly skin: CharacterMaterial;
  private readonly parts: Record<Joint, Object3D>;
  private readonly look: Look;
  private effects: readonly string[] = [];
  private seconds: number;
  private mostCorners = Infinity;

  constructor(id: string) {
    const look = lookOf(id);
    const skin = createCharacterMaterial(JOINTS.length);
    super(buildFigure(look), skin.material);
    this.skin = skin;
    this.look = look;
    this.sift();
    this.seconds = hashToUnit(id) * 10;
    this.parts = Object.fromEntries(JOINTS.map((joint) => [joint, new Object3D()])) as Record<
      Joint,
      Object3D
    >;
    const { body, head, eyes, mouth, orbit, leftLeg, rightLeg, leftArm, rightArm } = this.parts;
    orbit.position.y = HEAD_HEIGHT;
    body.add(head.add(eyes, mouth), orbit, leftLeg, rightLeg, leftArm, rightArm);
    eyes.position.set(0, 0.04, 0.36);
    mouth.position.set(0, -0.2, 0.375);
    leftLeg.position.x = 0.15 * look.girth;
    rightLeg.position.x = -0.15 * look.girth;
    leftArm.position.set(0.31 * look.girth, 0.5, 0);
    rightArm.position.set(-0.31 * look.girth, 0.5, 0);
  }

  /** Hats and all, but steady through a bounce, so that a label above can be read. */
  get heightMetres(): number {
    const { body, head } = this.parts;
    const floats = this.effects.some((id) => EFFECTS.get(id).visual === 'float');
    const aboveHips = (head.position.y + crownHeight(this.effects)) * body.scale.y;
    return HIP_HEIGHT + aboveHips + (floats ? FLOAT_METRES : 0);
  }

  /** From far off the outline is thinner than a pixel, and would only double the cost. */
  showInk(shown: boolean): void {
    this.mostCorners = shown ? Infinity : this.geometry.userData.uninkedCorners;
    this.geometry.setDrawRange(0, this.mostCorners);
  }

  /** Turns by the shorter way, a little more each frame. */
  turnToward(heading: number, seconds: number): void {
    const gap = heading - this.rotation.y;
    this.rotation.y += Math.atan2(Math.sin(gap), Math.cos(gap)) * (1 - Math.exp(-13 * seconds));
  }

  perform(acting: Acting, speed: number, seconds: number): void {
    this.seconds += seconds;
    this.stride +=
      Math.min(FASTEST_STEPS_PER_SECOND, speed * STEPS_PER_METRE + Math.min(speed, 1) * 3) *
      seconds;
    this.poseBody(acting, speed);
    this.poseFace(acting);
    this.showEffects(acting.effects ?? []);
    this.parts.body.updateMatrixWorld();
    JOINTS.forEach((joint, index) => this.skin.joints[index]!.copy(this.parts[joint].matrixWorld));
  }

  private sift(): void {
    siftInSoftware(this, this.skin.joints, () => this.mostCorners);
  }

  private poseBody({ stance, tumble = 0 }: Acting, speed: number): void {
    const { body, leftLeg, rightLeg, leftArm, rightArm } = this.parts;
    const riding = stance === 'ride';
    const vigour = Math.min(1, Math.sqrt(speed) * 0.42);
    const swing = Math.sin(this.stride) * vigour;
    const breath = Math.sin(this.seconds * 2.2) * 0.015;
    const bob = riding ? 0.42 : Math.abs(swing) * 0.11;
    body.position.set(0, HIP_HEIGHT + bob, 0);
    body.rotation.set(speed * 0.028 + tumble, swing * 0.12, swing * 0.04);
    body.scale.set(1 - breath, 1 + breath, 1 - breath);
    leftLeg.rotation.x = riding ? swing * 0.5 - 0.7 : swing;
    rightLeg.rotation.x = riding ? -swing * 0.5 - 0.7 : -swing;
    const arms =
      stance === 'idle'
        ? ([swing, 0.28, -swing, 0.28] as const)
        : ARMS[stance](Math.sin(this.seconds * 10));
    leftArm.rotation.set(-arms[0], 0, arms[1]);
    rightArm.rotation.set(-arms[2], 0, -arms[3]);
  }

  private poseFace({ stance, frowns }: Acting): void {
    const { head, eyes, mouth } = this.parts;
    head.position.y = HEAD_HEIGHT;
    head.scale.setScalar(1);
    head.rotation.set(
      -0.08,
      Math.sin(this.seconds * 0.6) * 0.16,
      Math.sin(this.seconds * 1.1) * 0.05,
    );
    eyes.scale.y = this.seconds % BLINK_EVERY_SECONDS < 0.12 ? 0.1 : 1;
    mouth.rotation.z = frowns ? Math.PI : 0;
    mouth.scale.setScalar(stance === 'cheer' ? 1.45 : 1);
  }

  private showEffects(effects: readonly string[]): void {
    if (!sameEffects(effects, this.effects)) {
      this.geometry.dispose();
      this.geometry = buildFigure(this.look, effects);
      this.effects = effects;
      this.sift();
    }
    this.parts.orbit.rotation.y = this.seconds * 1.8;
    this.skin.tint.w = 0;
    // Two effects that move alike would otherwise add up, and send somebody through the roof.
    const motions = new Map(effects.map(EFFECTS.get).map(({ visual, color }) => [visual, color]));
    motions.forEach((color, visual) => this.showMotion(visual, color));
  }

  private showMotion(visual: EffectVisual, color: string): void {
    const { body, head } = this.parts;
    switch (visual) {
      case 'bounce':
        body.position.y += Math.abs(Math.sin(this.seconds * 5)) * 0.6;
        break;
      case 'wobble':
        body.rotation.z += Math.sin(this.seconds * 11) * 0.2;
        break;
      case 'spin':
        body.rotation.y += Math.min(1, (this.seconds % 3) * 1.2) * 2 * Math.PI;
        break;
      case 'float':
        body.position.y += FLOAT_METRES + Math.sin(this.seconds * 2) * 0.15;
        break;
      case 'big-head':
        head.scale.setScalar(1.45);
        head.position.y = 1.12;
        break;
      case 'tiny':
        body.scale.multiplyScalar(0.6);
        body.position.y -= HIP_HEIGHT * 0.35;
        break;
      case 'tall':
        body.scale.y *= 1.4;
        body.position.y += HIP_HEIGHT * 0.4;
        break;
      case 'glow': {
        const [red, green, blue] = bytesOf(color);
        this.skin.tint.set(red / 230, green / 230, blue / 230, 0.3);
        break;
      }
      default:
        // Sparkles, bubbles, smoke and song all puff out of the head.
        head.scale.multiplyScalar(1.08 + Math.sin(this.seconds * 9) * 0.08);
    }
  }
}
