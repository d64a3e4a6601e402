import { z } from 'zod';
import { waitSteps, type Script } from '../../../../core/bots';
import type { Send } from '../../../../core/harness';
import { lerp } from '../../../../core/maths';
import { createRandom, nextBetween, type Random } from '../../../../core/random';
import { handCommand, tiltCommand, type Command } from '../../sim/commands';
import type { Surroundings } from '../../sim/jobs/job';
import { TICKS_PER_SECOND } from '../../sim/parts/clock';
import { distance, type Point } from '../../sim/parts/hand';
import { placeOf, samePlace, surroundingsOf } from '../../sim/shift/route';
import type { Place, State } from '../../sim/state';

export interface Style {
  name: 'expert' | 'human';
  /** From a cue to the hand's answer. */
  lagSeconds: number;
  /** A long wait makes the mind wander, which adds up to this much to the lag. */
  lapseSeconds: number;
  /** How far the pointer strays from where it is meant to be, in units. */
  shake: number;
  /** How far off a thing is judged by eye, ear or nose, as a share of its value. */
  misjudgement: number;
}

export const EXPERT: Style = {
  name: 'expert',
  lagSeconds: 0,
  lapseSeconds: 0,
  shake: 0,
  misjudgement: 0,
};
export const HUMAN: Style = {
  name: 'human',
  lagSeconds: 0.25,
  lapseSeconds: 0.9,
  shake: 0.03,
  misjudgement: 0.06,
};

/** Units a second, for a hand that is only getting somewhere. */
const REACHING_SPEED = 6;
const TREMOR_PULL = 0.3;
const WALKING_SECONDS = 0.4;
const ATTENTION_SECONDS = 2;
const PATIENCE_SECONDS = 120;

/** A pair of hands for scripts. Everything it does goes through commands. */
export class Cook {
  readonly state: State;
  readonly send: Send<Command>;
  readonly style: Style;
  readonly random: Random;
  /** Where the hand is meant to be, before its shake. */
  private aim: Point = { x: 0, y: 0 };
  private tremor: Point = { x: 0, y: 0 };

  constructor(state: State, send: Send<Command>, style: Style, seed: string) {
    this.state = state;
    this.send = send;
    this.style = style;
    this.random = createRandom(seed, 'cook');
  }

  /** The ticket's other work, as the job at hand sees it. */
  get surroundings(): Surroundings {
    const { shift } = this.state;
    return surroundingsOf(shift, shift.place.ticket, shift.place.job);
  }

  /** Puts the hand somewhere for one tick. */
  *put(point: Point, down = this.state.shift.hand.down): Script {
    const wander = (from: number): number =>
      lerp(from, nextBetween(this.random, -2, 2) * this.style.shake, TREMOR_PULL);
    this.aim = { x: point.x, y: point.y };
    this.tremor = { x: wander(this.tremor.x), y: wander(this.tremor.y) };
    this.send(handCommand({ x: point.x + this.tremor.x, y: point.y + this.tremor.y }, down));
    yield;
  }

  /** Moves in a straight line, at a speed in units a second. */
  *moveTo(point: Point, speed = REACHING_SPEED): Script {
    const from = this.aim;
    const ticks = Math.max(1, Math.round((distance(from, point) / speed) * TICKS_PER_SECOND));
    for (let tick = 1; tick <= ticks; tick++) {
      const share = tick / ticks;
      yield* this.put({ x: lerp(from.x, point.x, share), y: lerp(from.y, point.y, share) });
    }
  }

  *press(): Script {
    yield* this.put(this.aim, true);
  }

  *release(): Script {
    yield* this.put(this.aim, false);
  }

  *tap(point: Point): Script {
    yield* this.drag([point]);
  }

  /** Presses at the first point, moves through the rest, and lets go. */
  *drag(points: readonly [Point, ...Point[]], speed = REACHING_SPEED): Script {
    const [first, ...rest] = points;
    yield* this.moveTo(first);
    yield* this.press();
    for (const point of rest) {
      yield* this.moveTo(point, speed);
    }
    yield* this.release();
  }

  tilt(tilt: number): void {
    this.send(tiltCommand(tilt));
  }

  *wait(seconds: number): Script {
    yield* waitSteps(Math.round(seconds * TICKS_PER_SECOND));
  }

  /** Waits for a cue, and then for the time it takes to react. It gives up in the end. */
  *until(cue: () => boolean, patienceSeconds = PATIENCE_SECONDS): Script {
    let ticks = 0;
    for (; ticks < patienceSeconds * TICKS_PER_SECOND && !cue(); ticks++) {
      yield;
    }
    const { lagSeconds, lapseSeconds } = this.style;
    const bored = ticks > ATTENTION_SECONDS * TICKS_PER_SECOND;
    yield* this.wait(lagSeconds + (bored ? nextBetween(this.random, 0, lapseSeconds) : 0));
  }

  /** A value as this cook would judge it. Draw it once for each decision. */
  estimate(value: number): number {
    return value * (1 + nextBetween(this.random, -1, 1) * this.style.misjudgement);
  }

  *go(place: Place): Script {
    if (!samePlace(place, this.state.shift.place)) {
      yield* this.wait(WALKING_SECONDS + this.style.lagSeconds);
      this.send({ type: 'go', ...placeOf(place) });
      this.aim = { x: 0, y: 0 };
    }
  }
}

export const botSchema = z.enum(['expert', 'human']).default('expert');

export const STYLES = { expert: EXPERT, human: HUMAN };
