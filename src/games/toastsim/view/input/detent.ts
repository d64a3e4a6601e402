import { TICK_SECONDS } from '../../sim/parts/clock';

/** Long enough to load the knife meanwhile, and then see that it has stopped and let go. */
const REST_SECONDS = 1.5;
const ROUNDING = 1e-6;

/** A catch in a held key's or trigger's travel, so that the tilt can be run right up to a line. */
export class Detent {
  private restLeft = 0;

  /** How much of this tick's `change` gets through. Only a rise onto the line is caught. */
  pass(tilt: number, change: number, line: number | undefined): number {
    if (change <= 0 || line === undefined) {
      this.restLeft = 0;
      return change;
    }
    if (tilt < line - ROUNDING && tilt + change >= line) {
      this.restLeft = REST_SECONDS;
      return line - tilt;
    }
    this.restLeft -= TICK_SECONDS;
    return this.restLeft > 0 ? 0 : change;
  }
}
