import { MathUtils, type Object3D, type ShaderMaterial } from 'three';
import { flatteningMaterial, lighting, sceneryMaterial } from '../meshes/material';
import type { Occluder } from '../player/sightline';
import { solidMeshesOf } from '../sky/light-maps';

/** It gets out of the way faster than it comes back. */
const SECONDS = { down: 0.16, up: 0.3 };

/** Lays flat whatever comes between the camera and the player, and stands it up again afterwards. */
export class Flattening {
  private readonly parts: ReadonlyMap<string, readonly Object3D[]>;
  private shares = new Map<Occluder, number>();

  constructor(parts: ReadonlyMap<string, readonly Object3D[]>) {
    this.parts = parts;
  }

  /** Differs whenever something has moved. */
  get key(): string {
    return [...this.shares].map(([{ id }, share]) => `${id} ${share}`).join();
  }

  advance(inTheWay: readonly Occluder[], seconds: number): void {
    const { flattenedAreas, flatness } = lighting;
    const shares = [...new Set([...inTheWay, ...this.shares.keys()])]
      .map((occluder): [Occluder, number] => {
        const rate = inTheWay.includes(occluder) ? 1 / SECONDS.down : -1 / SECONDS.up;
        // A frame in which no time passes may be held, so it shows the end of the movement.
        const step = rate * (seconds || Infinity);
        return [occluder, MathUtils.clamp((this.shares.get(occluder) ?? 0) + step, 0, 1)];
      })
      .filter(([, share]) => share > 0)
      .slice(0, flatness.value.length);
    this.dress(sceneryMaterial);
    this.shares = new Map(shares);
    this.dress(flatteningMaterial);
    flatness.value.fill(0);
    for (const [index, [{ box }, share]] of shares.entries()) {
      flattenedAreas.value[index]!.set(box.min.x, box.min.z, box.max.x, box.max.z);
      flatness.value[index] = MathUtils.smoothstep(share, 0, 1);
    }
  }

  private dress(material: ShaderMaterial): void {
    [...this.shares.keys()]
      .flatMap(({ id }) => this.parts.get(id)!.flatMap(solidMeshesOf))
      .forEach((mesh) => (mesh.material = material));
  }
}
