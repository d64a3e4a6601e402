import type { Frame, Session, Tick } from '../../../../shell/session/session';
import { notify } from '../../../../shell/ui/messages';
import type { Command, Event } from '../../sim/commands';
import type { Point } from '../../sim/orders/hand';
import { worksOf } from '../../sim/orders/job';
import { workAt } from '../../sim/shift/route';
import type { Shift, State } from '../../sim/state';
import type { ToastWork } from '../../sim/toast/work';
import { viewOf } from '../jobs';
import { createTableScene } from '../judge/table-scene';
import { createStillLife } from '../title/still-life';
import { HandInput } from './hand-input';
import { pinPanels, traceStroke } from './pins';
import { ease, type Scene } from './scene';
import { showpieceOf } from './showpiece';
import { Hums, playEvent } from './soundtrack';
import { theStage } from './stage';

export type KitchenSession = Session<State, Command, Event>;

const FOLLOW_RATE = 30;

/** Sends a command, and tells the player why if it is refused. */
export function attempt(session: KitchenSession, command: Command): boolean {
  const refusal = session.send(command);
  if (refusal) {
    notify(refusal.reason);
  }
  return !refusal;
}

/** Where to draw the tool while no cursor holds it. A hand arrives at the very middle of a station. */
function toolPlace({ x, y }: Point, { toolRest }: Scene): Point {
  return toolRest && x === 0 && y === 0 ? toolRest : { x, y };
}

/** Keeps the stage, the sound and the player's hand in step with a session. */
export class Director {
  /** Which ticket's plate stands before the judge. */
  private plate = 0;
  private readingBook = false;
  private readonly session: KitchenSession;
  private readonly surface: HTMLElement;
  private readonly frame: HTMLElement;
  private readonly stage = theStage();
  private readonly input: HandInput;
  private readonly hums = new Hums();
  private readonly undo: (() => void)[];
  private showing: { shift: Shift; key: string } | null = null;
  private pointer: Point = { x: 0, y: 0 };

  constructor(session: KitchenSession, surface: HTMLElement, frame: HTMLElement) {
    this.session = session;
    this.surface = surface;
    this.frame = frame;
    this.input = new HandInput(surface);
    this.stage.mountIn(surface);
    const resizes = new ResizeObserver(() => session.redraw());
    resizes.observe(frame);
    this.undo = [
      session.onTick((tick) => this.tick(tick)),
      session.onFrame((moment) => this.draw(moment)),
      session.onEvent((event) => this.hear(event)),
      () => resizes.disconnect(),
    ];
  }

  showPlate(ticket: number): void {
    this.plate = ticket;
    this.session.redraw();
  }

  /** Stops the clock and the sizzle while the order book is open. */
  holdForBook(open: boolean): void {
    this.readingBook = open;
    this.session.setSpeed(open ? 0 : 1);
    this.session.redraw();
  }

  stop(): void {
    this.undo.forEach((undo) => undo());
    this.input.stop();
    this.hums.stop();
    this.stage.show(null);
  }

  private buildScene(shift: Shift): Scene {
    const { session, stage } = this;
    if (shift.phase === 'verdict') {
      return createTableScene(shift.tickets[this.plate]?.works ?? []);
    }
    const place = shift.phase === 'cooking' ? shift.place : showpieceOf(shift);
    const work = place && workAt(shift, place);
    const scene =
      work &&
      viewOf(work).scenes[place.station]?.(work, {
        works: shift.tickets[place.ticket]?.works ?? [],
        shift,
        particles: stage.particles,
        eye: stage.rig.camera.position,
        act: (action) => attempt(session, { type: 'act', action }),
        redraw: () => session.redraw(),
      });
    const toasts = shift.tickets.flatMap((ticket) => worksOf<ToastWork>(ticket, 'toast'));
    return scene ?? createStillLife(stage.particles, toasts);
  }

  /** The scene for the present state, which is built if the cook has moved. */
  private currentScene(): Scene {
    const { shift } = this.session.state;
    const key = JSON.stringify([shift.phase, shift.place, this.plate]);
    if (this.stage.scene && this.showing?.shift === shift && this.showing.key === key) {
      return this.stage.scene;
    }
    const scene = this.buildScene(shift);
    this.showing = { shift, key };
    this.pointer = toolPlace(shift.hand, scene);
    this.input.reset();
    this.stage.show(scene);
    this.stage.aim(this.frame, 0);
    return scene;
  }

  private tick(tick: Tick): void {
    const { session } = this;
    const { hand, phase } = session.state.shift;
    const scene = this.currentScene();
    const commands = this.input.commands(tick, hand, (pixel) =>
      this.stage.rig.pointOn(scene.plane, pixel),
    );
    if (phase === 'cooking') {
      commands.forEach((command) => session.send(command));
      scene.tick?.(hand);
    }
  }

  private hear(event: Event): void {
    const { shift } = this.session.state;
    playEvent(event, shift);
    const here =
      event.type === 'cue' && event.ticket === shift.place.ticket && event.job === shift.place.job;
    if (here && this.showing?.shift === shift) {
      this.stage.scene?.cue?.(event);
    }
  }

  private draw({ seconds }: Frame): void {
    const { session, stage, input } = this;
    const { shift } = session.state;
    const scene = this.currentScene();
    stage.aim(this.frame, seconds);
    const live =
      !session.spectating && input.cursor && stage.rig.pointOn(scene.plane, input.cursor);
    const goal = toolPlace(shift.hand, scene);
    this.pointer = live || {
      x: ease(this.pointer.x, goal.x, FOLLOW_RATE, seconds),
      y: ease(this.pointer.y, goal.y, FOLLOW_RATE, seconds),
    };
    session.reportFrameCost(stage.draw({ seconds, hand: shift.hand, pointer: this.pointer }));
    if (session.paused || this.readingBook) {
      input.letGo();
      this.hums.stop();
    } else {
      this.hums.follow(shift);
    }
    pinPanels(scene, stage.rig, input.usingKeys ? input.cursor : null);
    traceStroke(scene, stage.rig);
    // For scripts that drive a real mouse.
    this.surface.dataset.plane = JSON.stringify(stage.rig.homography(scene.plane));
  }
}
