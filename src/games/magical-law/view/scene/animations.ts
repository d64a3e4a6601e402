import { useSettings } from '../../../../shell/settings/settings';
import { BUILDINGS } from '../../content/buildings';
import { GATE_SITE, KEEP_SITE } from '../../content/lands';
import type { GameEvent, Placement } from '../../sim/commands';
import { square, type Point } from '../../sim/map/geometry';
import { areaOf } from '../../sim/map/grid';
import { buildingAt } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { segmentOffset } from '../art/gate';
import { itemArt, itemColour } from '../art/items';
import { FLAME, tintOf, VERMILION, VIOLET, WISP } from '../art/palette';
import { centreOf, contains, middleOf } from '../camera/areas';
import type { Camera } from '../camera/camera';
import type { SpriteBatch } from '../render/sprites';
import { Particles } from './particles';

export const GATE_MIDDLE = centreOf(square(GATE_SITE, BUILDINGS.get('gate').size));
const KEEP_MIDDLE = centreOf(square(KEEP_SITE, BUILDINGS.get('keep').size));

const SWELL_SECONDS = 0.45;
/** A long line lands tile after tile, but never takes longer than this. */
const RIPPLE_SECONDS = 0.3;
const MOST_PUFFS = 40;
export const FIREWORK_SECONDS = 12;
const FIREWORKS_PER_SECOND = 7;
const FIREWORK_TINTS = [0xffc83d, 0x86bd4e, 0xb98cff, 0xff6a3d, 0xffffff];
const GOLD_TINT = tintOf(FLAME);

/** Turns what has just happened into motion on the map. */
export class Animations {
  private readonly particles = new Particles();
  private readonly swells = new Map<number, number>();
  private readonly latest = new Map<GameEvent['type'], number>();
  private readonly camera: Camera;
  private now = 0;

  constructor(camera: Camera) {
    this.camera = camera;
  }

  secondsSince(type: GameEvent['type']): number {
    return this.now - (this.latest.get(type) ?? -Infinity);
  }

  /** How much larger or smaller a building is just now, as it bounces from being set down. */
  swellOf(place: Point): number {
    const start = this.swells.size > 0 ? this.swells.get(keyOf(place)) : undefined;
    const spent = start === undefined ? 1 : Math.max(0, this.now - start) / SWELL_SECONDS;
    return spent >= 1 ? 1 : 1 + 0.2 * (1 - spent) ** 2 * Math.sin(3 * Math.PI * spent);
  }

  note(state: ReadonlyState, event: GameEvent): void {
    this.latest.set(event.type, this.now);
    if (useSettings.getState().reducedMotion) {
      return;
    }
    if ('placements' in event) {
      this.noteEdit(event.placements, event.type !== 'removed');
    } else if (!('x' in event)) {
      this.noteMilestone(event);
    } else if (this.isInSight(event)) {
      const building = buildingAt(state, event.x, event.y);
      this.noteAt(building ? middleOf(building) : event, event);
    }
  }

  advance(seconds: number): void {
    this.now += seconds;
    this.particles.advance(seconds);
    for (const [key, start] of this.swells) {
      if (this.now - start > SWELL_SECONDS) {
        this.swells.delete(key);
      }
    }
    const celebrating =
      this.secondsSince('victory') < FIREWORK_SECONDS && !useSettings.getState().reducedMotion;
    if (celebrating && Math.random() < seconds * FIREWORKS_PER_SECOND) {
      const place = {
        x: GATE_MIDDLE.x + 26 * (Math.random() - 0.5),
        y: GATE_MIDDLE.y + 14 * (Math.random() - 0.5),
      };
      const tint = FIREWORK_TINTS[Math.floor(Math.random() * FIREWORK_TINTS.length)] ?? GOLD_TINT;
      this.particles.sparks(place, tint, 26, 3.5);
      this.particles.flash(place, tint, 4);
    }
  }

  draw(batch: SpriteBatch): void {
    this.particles.draw(batch);
  }

  private isInSight(place: Point): boolean {
    return !this.camera.inMapView && contains(this.camera.visibleArea(), place);
  }

  private noteEdit(placements: readonly Placement[], built: boolean): void {
    const seen = placements.filter((placement) => this.isInSight(placement));
    seen.forEach((placement, index) => {
      const { size } = BUILDINGS.get(placement.type);
      if (built) {
        this.swells.set(keyOf(placement), this.now + (RIPPLE_SECONDS * index) / seen.length);
      }
      if (index < MOST_PUFFS && (size > 1 || !built || index === seen.length - 1)) {
        this.particles.dust(centreOf(areaOf(placement)), size);
      }
    });
  }

  private noteAt(middle: Point, event: Extract<GameEvent, Point>): void {
    const { particles } = this;
    switch (event.type) {
      case 'delivered':
        return particles.lift(itemArt(event.item), middle);
      case 'crafted':
        return particles.sparks(middle, tintOf(itemColour(event.item)), 1, 2);
      case 'caught':
        return particles.wisp(middle, tintOf(WISP));
      case 'failure':
        return particles.ring(middle, tintOf(VERMILION), 1.6);
      case 'portalDraw':
        particles.ring(middle, tintOf(WISP), 5);
        return particles.sparks(middle, tintOf(itemColour(event.item)), 2 * event.exact, 3.5);
      case 'anchor':
        return particles.ring(middle, GOLD_TINT, 4);
      default:
        this.swells.set(keyOf(event), this.now);
        return particles.sparks(middle, GOLD_TINT, 8);
    }
  }

  private noteMilestone(event: GameEvent): void {
    const { particles } = this;
    if (event.type === 'researched' && !event.granted) {
      particles.ring(KEEP_MIDDLE, GOLD_TINT, 9, 1.4);
      particles.sparks(KEEP_MIDDLE, GOLD_TINT, 40, 6);
    } else if (event.type === 'segment') {
      const offset = segmentOffset(event.segments - 1);
      const place = { x: GATE_MIDDLE.x + offset.x, y: GATE_MIDDLE.y + offset.y };
      particles.dust(place, 4);
      particles.sparks(place, GOLD_TINT, 30, 4);
    } else if (event.type === 'contractFilled') {
      particles.ring(GATE_MIDDLE, GOLD_TINT, 16, 2);
      particles.sparks(GATE_MIDDLE, GOLD_TINT, 80, 9);
    } else if (event.type === 'disturbed') {
      particles.ring(GATE_MIDDLE, tintOf(VIOLET), 40, 2.5);
    } else if (event.type === 'beat') {
      particles.ring(GATE_MIDDLE, tintOf(WISP), 9, 1.5);
    } else if (event.type === 'victory') {
      FIREWORK_TINTS.forEach((tint, index) =>
        particles.ring(GATE_MIDDLE, tint, 30, 1.5 + index / 2),
      );
      particles.sparks(GATE_MIDDLE, GOLD_TINT, 120, 12);
    }
  }
}

function keyOf({ x, y }: Point): number {
  return y * 0x1_0000 + x;
}
