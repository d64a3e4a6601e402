import { waitSteps, type Script } from '../../../../core/bots';
import type { Send } from '../../../../core/harness';
import { lerp } from '../../../../core/maths';
import { createRandom, nextBetween, type Random } from '../../../../core/random';
import type { PieceId } from '../../content/jobs/drawer/drawer';
import { handCommand, tiltCommand, type Command } from '../../sim/commands';
import type { Surroundings } from '../../sim/jobs/job';
import { TICKS_PER_SECOND } from '../../sim/parts/clock';
import { distance, type Point } from '../../sim/parts/hand';
import { placeOf, samePlace, surroundingsOf } from '../../sim/shift/route';
import type { Place, State } from '../../sim/state';
import type { Style } from './styles';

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
  /** What it has had out of the drawer in this shift. */
  readonly fetched = new Set<PieceId>();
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
  estimate(value: number, difficulty = 1): number {
    return value * (1 + nextBetween(this.random, -1, 1) * this.style.misjudgement * difficulty);
  }

  /** The same, except that with the help on there is a gauge to read. */
  judge(value: number, difficulty = 1): number {
    return this.state.shift.help ? value : this.estimate(value, difficulty);
  }

  /** The time that it takes to get to another station. */
  get walkSeconds(): number {
    return WALKING_SECONDS + this.style.lagSeconds;
  }

  *go(place: Place): Script {
    if (!samePlace(place, this.state.shift.place)) {
      yield* this.wait(this.walkSeconds);
      this.send({ type: 'go', ...placeOf(place) });
      this.aim = { x: 0, y: 0 };
    }
  }
}
