import { MathUtils } from 'three';
import { HEDGE_IDS, type Traits } from '../../content/products/traits';
import type { Point } from '../../content/town/shapes';
import { OBSTACLES } from '../../content/town/town';
import { distance } from '../../sim/town/places';
import { TRAMPOLINE_METRES, TRAMPOLINES } from '../scenery/trampolines';
import { playEffect } from '../sound/effects';

const GRAVITY = 28;
const METRES = { hop: 0.9, perBounce: 1.1, highest: 5.3, somersault: 3, hedge: 2, van: 2.9 };

export function clears({ drifts, clearsHedges }: Traits, obstacleId: string): boolean {
  return drifts || (clearsHedges && HEDGE_IDS.includes(obstacleId));
}

/** The player's height off the ground. It is only for fun: the rules keep them on it. */
export class Hop {
  private peakMetres = 0;
  private seconds = 0;
  private vaultMetres = 0;

  get airborne(): boolean {
    return this.peakMetres > 0;
  }

  get metres(): number {
    return this.vaultMetres + 4 * this.peakMetres * this.share * (1 - this.share);
  }

  /** Radians of somersault, on a bounce that leaves time for one. */
  get tumble(): number {
    return this.peakMetres > METRES.somersault
      ? MathUtils.smoothstep(this.share, 0.2, 0.8) * 2 * Math.PI
      : 0;
  }

  private get share(): number {
    return this.airborne ? this.seconds / Math.sqrt((8 * this.peakMetres) / GRAVITY) : 0;
  }

  jump(): void {
    if (!this.airborne) {
      this.peakMetres = METRES.hop;
      playEffect('hop');
    }
  }

  /** Rises over whatever is being got past, so that the player is never seen inside it. */
  vault(over: Point, traits: Traits): void {
    const heights = OBSTACLES.map(({ id, box }) => {
      const gap = Math.max(
        box.minX - over.x,
        over.x - box.maxX,
        box.minZ - over.z,
        over.z - box.maxZ,
      );
      const height = HEDGE_IDS.includes(id) ? METRES.hedge : METRES.van;
      return gap < 0 || clears(traits, id) ? height * (1 - MathUtils.smoothstep(gap, 0.2, 1.6)) : 0;
    });
    this.vaultMetres = Math.max(...heights);
  }

  /** Each landing on a trampoline goes higher than the last. */
  advance(seconds: number, over: Point): void {
    this.seconds += seconds;
    if (this.airborne && this.share < 1) {
      return;
    }
    const sprung = TRAMPOLINES.some((spot) => distance(spot, over) < TRAMPOLINE_METRES);
    this.peakMetres = sprung ? Math.min(METRES.highest, this.peakMetres + METRES.perBounce) : 0;
    this.seconds = 0;
    if (sprung) {
      playEffect('boing');
    }
  }
}
