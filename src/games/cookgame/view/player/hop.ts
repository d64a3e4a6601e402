import { MathUtils } from 'three';
import type { Point } from '../../content/town/shapes';
import { distance } from '../../sim/town/places';
import { playEffect } from '../sound/effects';
import { TRAMPOLINES, TRAMPOLINE_METRES } from '../scenery/trampolines';

const GRAVITY = 28;
const METRES = { hop: 0.9, perBounce: 1.1, highest: 5.3, somersault: 3 };

/** The player's height off the ground. It is only for fun: the rules keep them on it. */
export class Hop {
  private peakMetres = 0;
  private seconds = 0;

  get airborne(): boolean {
    return this.peakMetres > 0;
  }

  get metres(): number {
    return 4 * this.peakMetres * this.share * (1 - this.share);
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
