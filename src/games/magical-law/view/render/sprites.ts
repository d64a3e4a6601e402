import { ParticleContainer, type IParticle } from 'pixi.js';
import { clamp } from '../../../../core/maths';
import type { Art } from '../art/art';
import { Atlas } from './atlas';

export interface SpriteOptions {
  scale?: number;
  /** Stretches on top of `scale`; a negative value flips. */
  stretchX?: number;
  stretchY?: number;
  rotation?: number;
  tint?: number;
  opacity?: number;
}

const AS_PAINTED: SpriteOptions = {};

/** Takes pictures in the order in which they cover each other. Positions are in tiles. */
export interface SpriteBatch {
  add(art: Art, x: number, y: number, how?: SpriteOptions): void;
}

/**
 * Everything on the map but the ground, in one draw call. Each frame adds what is in sight from
 * scratch, so there is no scene to keep in step with the state and nothing off screen has a cost.
 */
export class Sprites implements SpriteBatch {
  readonly container: ParticleContainer<IParticle>;
  readonly atlas: Atlas;
  private readonly pool: IParticle[] = [];

  constructor(maxTextureSize: number) {
    this.atlas = new Atlas(maxTextureSize);
    this.container = new ParticleContainer<IParticle>({
      texture: this.atlas.sheet,
      dynamicProperties: { vertex: true, position: true, rotation: true, uvs: true, color: true },
    });
  }

  get count(): number {
    return this.container.particleChildren.length;
  }

  /** `addAll` may be called more than once, so it must only draw. */
  fill(tilePixels: number, addAll: (batch: SpriteBatch) => void): void {
    this.atlas.begin(tilePixels);
    do {
      this.container.particleChildren.length = 0;
      addAll(this);
    } while (this.atlas.makeRoom());
    this.atlas.upload();
  }

  add(art: Art, x: number, y: number, how = AS_PAINTED): void {
    const packed = this.atlas.frameOf(art, how.scale ?? 1);
    if (!packed) {
      return;
    }
    const particle = (this.pool[this.count] ??= this.createParticle());
    const scale = packed.tilesPerPixel * (how.scale ?? 1);
    particle.texture = packed.texture;
    particle.anchorX = packed.anchorX;
    particle.anchorY = packed.anchorY;
    particle.x = x;
    particle.y = y;
    particle.scaleX = scale * (how.stretchX ?? 1);
    particle.scaleY = scale * (how.stretchY ?? 1);
    particle.rotation = how.rotation ?? 0;
    particle.color = packColour(how.tint ?? 0xffffff, how.opacity ?? 1);
    this.container.particleChildren.push(particle);
  }

  destroy(): void {
    this.container.particleChildren.length = 0;
    this.container.destroy();
    this.atlas.destroy();
  }

  private createParticle(): IParticle {
    const texture = this.atlas.sheet;
    return {
      texture,
      x: 0,
      y: 0,
      scaleX: 1,
      scaleY: 1,
      anchorX: 0,
      anchorY: 0,
      rotation: 0,
      color: 0,
    };
  }
}

/** Particles take their colour as bytes in the order red, green, blue, alpha. */
function packColour(tint: number, opacity: number): number {
  const alpha = clamp(opacity, 0, 1) * 0xff;
  return (alpha << 24) | ((tint & 0xff) << 16) | (tint & 0xff00) | (tint >> 16);
}
