import { TAU } from '../../../../core/maths';
import type { Point } from '../../sim/map/geometry';
import type { Art } from '../art/art';
import { glowArt, puffArt, ringArt, sparkArt, wispArt } from '../art/marks';
import type { SpriteBatch } from '../render/sprites';

const MOST_PARTICLES = 500;

interface Particle extends Point {
  art: Art;
  tint: number;
  tilesPerSecondX: number;
  tilesPerSecondY: number;
  startScale: number;
  endScale: number;
  spin: number;
  lifeSeconds: number;
  ageSeconds: number;
}

/** Sparks, dust and other things that answer an action and are soon gone. */
export class Particles {
  private particles: Particle[] = [];

  sparks(at: Point, tint: number, count: number, reachTiles = 1.5): void {
    for (let index = 0; index < count; index++) {
      const motion = outward(reachTiles * (0.6 + Math.random()));
      this.add(sparkArt, at, {
        ...motion,
        tint,
        startScale: 0.7 + reachTiles / 5,
        endScale: 0.2,
        spin: 3,
      });
    }
  }

  dust(at: Point, sizeTiles: number): void {
    for (let index = 0; index < 2 + 2 * sizeTiles; index++) {
      const look = { tint: 0xf8efd6, startScale: 0.4, endScale: 0.7 + sizeTiles / 5 };
      this.add(puffArt, at, { ...outward(0.7 + sizeTiles * 0.8), ...look, lifeSeconds: 0.45 });
    }
  }

  ring(at: Point, tint: number, radiusTiles: number, lifeSeconds = 0.8): void {
    this.add(ringArt, at, { tint, startScale: 0.1, endScale: radiusTiles / 2, lifeSeconds });
  }

  flash(at: Point, tint: number, radiusTiles: number): void {
    this.add(glowArt, at, { tint, startScale: radiusTiles / 3, endScale: radiusTiles });
  }

  wisp(at: Point, tint: number): void {
    this.add(wispArt, at, { tint, tilesPerSecondY: -1.2, endScale: 0.6, lifeSeconds: 1.3 });
  }

  /** Lifts a picture, such as a delivered item, and lets it fade. */
  lift(art: Art, at: Point): void {
    const drift = { tilesPerSecondX: Math.random() - 0.5, tilesPerSecondY: -2 };
    this.add(art, at, { ...drift, startScale: 0.9, endScale: 1.4, lifeSeconds: 1 });
  }

  advance(seconds: number): void {
    this.particles = this.particles.filter(
      (particle) => (particle.ageSeconds += seconds) < particle.lifeSeconds,
    );
  }

  draw(batch: SpriteBatch): void {
    for (const particle of this.particles) {
      const spent = particle.ageSeconds / particle.lifeSeconds;
      const eased = 1 - (1 - spent) ** 2;
      const travel = eased * particle.lifeSeconds;
      batch.add(
        particle.art,
        particle.x + particle.tilesPerSecondX * travel,
        particle.y + particle.tilesPerSecondY * travel,
        {
          scale: particle.startScale + (particle.endScale - particle.startScale) * eased,
          rotation: particle.spin * spent,
          tint: particle.tint,
          opacity: 2 * (1 - spent),
        },
      );
    }
  }

  private add(art: Art, { x, y }: Point, traits: Partial<Particle>): void {
    if (this.particles.length < MOST_PARTICLES) {
      const still = { tilesPerSecondX: 0, tilesPerSecondY: 0, spin: 0, startScale: 1, endScale: 1 };
      this.particles.push({
        art,
        x,
        y,
        tint: 0xffffff,
        lifeSeconds: 0.8,
        ageSeconds: 0,
        ...still,
        ...traits,
      });
    }
  }
}

function outward(speed: number): Pick<Particle, 'tilesPerSecondX' | 'tilesPerSecondY'> {
  const angle = Math.random() * TAU;
  return { tilesPerSecondX: speed * Math.cos(angle), tilesPerSecondY: speed * Math.sin(angle) };
}
