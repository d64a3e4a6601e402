import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { Frame, Tick } from '../../../../shell/session/session';
import type { StationId } from '../../content/stations';
import type { Event } from '../../sim/commands';
import { worksOf } from '../../sim/jobs/job';
import type { ToastWork } from '../../sim/jobs/toast/work';
import type { Point } from '../../sim/parts/hand';
import { routeOf, workAt } from '../../sim/shift/route';
import type { Ticket } from '../../sim/shift/ticket';
import type { Place, Shift } from '../../sim/state';
import { playEvent, SoundLoops } from '../audio/soundtrack';
import { Wireless } from '../audio/wireless';
import { HandInput } from '../input/hand-input';
import { viewOf } from '../jobs/registry';
import { createTableScene, PLATE_SHOT } from '../judge/table-scene';
import { announce } from '../service/announce';
import { platesOf, sendCommand, type KitchenSession } from '../session';
import { createStillLife } from '../title/still-life';
import { pinPanels, traceStroke } from './pins';
import { sharedRenderer } from './renderer';
import { ease, type Scene } from './scene';

const FOLLOW_RATE = 30;

/** Where to draw the tool while no cursor holds it. A hand arrives at the very middle of a station. */
function toolPlace({ x, y }: Point, { toolRest }: Scene): Point {
  return toolRest && x === 0 && y === 0 ? toolRest : { x, y };
}

/** Keeps the renderer, the sound and the player's hand in step with a session. */
export class KitchenController {
  /** Which ticket's plate stands before the judge. */
  private plate = 0;
  private readingBook = false;
  private readonly session: KitchenSession;
  private readonly surface: HTMLElement;
  private readonly frame: HTMLElement;
  private readonly renderer = sharedRenderer();
  private readonly input: HandInput;
  private readonly loops = new SoundLoops();
  private readonly undo: (() => void)[];
  private showing: {
    shift: DeepReadonly<Shift>;
    ticket: DeepReadonly<Ticket> | undefined;
    key: string;
  } | null = null;
  private readonly wireless = new Wireless();
  private pointer: Point = { x: 0, y: 0 };

  constructor(session: KitchenSession, surface: HTMLElement, frame: HTMLElement) {
    this.session = session;
    this.surface = surface;
    this.frame = frame;
    this.input = new HandInput(surface, frame, this.renderer.rig, () => this.currentScene());
    this.renderer.mountIn(surface);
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
    this.loops.stop();
    this.renderer.show(null);
  }

  /** The plate as it stands before the judge, for a result card. */
  photograph(): HTMLCanvasElement {
    const picture = this.renderer.photograph(PLATE_SHOT);
    this.session.redraw();
    return picture;
  }

  private buildScene(shift: DeepReadonly<Shift>): Scene {
    const { session, renderer } = this;
    if (shift.phase === 'verdict') {
      return createTableScene(platesOf(shift)[this.plate]?.works ?? []);
    }
    const place = shift.phase === 'cooking' ? shift.place : briefingPlace(shift);
    const work = place && workAt(shift, place);
    const scene =
      work &&
      viewOf(work).scenes[place.station]?.(work, {
        works: shift.tickets[place.ticket]?.works ?? [],
        shift,
        particles: renderer.particles,
        eye: renderer.rig.camera.position,
        act: (action) => sendCommand(session, { type: 'act', action }),
        redraw: () => session.redraw(),
      });
    const toasts = shift.tickets.flatMap((ticket) => worksOf<ToastWork>(ticket, 'toast'));
    return scene ?? createStillLife(renderer.particles, toasts);
  }

  /** The scene for the present state, which is built if the cook has moved. */
  private currentScene(): Scene {
    const { shift } = this.session.state;
    const key = JSON.stringify([shift.phase, shift.place, this.plate]);
    const ticket = shift.tickets[shift.place.ticket];
    const { showing } = this;
    if (
      this.renderer.scene &&
      showing?.shift === shift &&
      showing.ticket === ticket &&
      showing.key === key
    ) {
      return this.renderer.scene;
    }
    const scene = this.buildScene(shift);
    this.showing = { shift, ticket, key };
    this.pointer = toolPlace(shift.hand, scene);
    this.renderer.show(scene);
    this.renderer.aim(this.frame, 0);
    this.input.reset(shift.phase === 'cooking' && !this.session.spectating);
    return scene;
  }

  private tick(tick: Tick): void {
    const { session } = this;
    const { hand, phase } = session.state.shift;
    const scene = this.currentScene();
    if (phase !== 'cooking') {
      return;
    }
    this.input.commands(tick, hand).forEach((command) => session.send(command));
    scene.tick?.(hand);
  }

  private hear(event: Event): void {
    const { shift } = this.session.state;
    playEvent(event, shift);
    announce(event, this.session.state);
    const here =
      event.type === 'cue' && event.ticket === shift.place.ticket && event.job === shift.place.job;
    if (here && this.showing?.shift === shift) {
      this.renderer.scene?.cue?.(event);
    }
  }

  private draw({ seconds }: Frame): void {
    const { session, renderer, input } = this;
    const { shift } = session.state;
    const scene = this.currentScene();
    renderer.decorate(session.state.owned);
    renderer.aim(this.frame, seconds);
    const live =
      !session.spectating && input.cursor && renderer.rig.pointOn(scene.plane, input.cursor);
    const goal = toolPlace(shift.hand, scene);
    this.pointer = live || {
      x: ease(this.pointer.x, goal.x, FOLLOW_RATE, seconds),
      y: ease(this.pointer.y, goal.y, FOLLOW_RATE, seconds),
    };
    session.reportFrameCost(renderer.draw({ seconds, hand: shift.hand, pointer: this.pointer }));
    if (session.paused || this.readingBook) {
      input.letGo();
      this.loops.stop();
    } else {
      this.loops.follow(shift);
    }
    this.wireless.play(session.paused ? 0 : seconds, session.state);
    pinPanels(scene, renderer.rig, input.steered ? input.cursor : null);
    traceStroke(scene, renderer.rig);
    // For scripts that drive a real mouse.
    this.surface.dataset.plane = JSON.stringify(renderer.rig.homography(scene.plane));
  }
}

/** The stations that make a good picture before any work is done, the most telling first. */
const BRIEFING_STATIONS: readonly StationId[] = [
  'pan',
  'oven',
  'board',
  'grater',
  'juicer',
  'bakery',
  'fridge',
];

/** The station to show behind a briefing, unless the order is only toast. */
function briefingPlace(shift: DeepReadonly<Shift>): Place | undefined {
  const stops = shift.tickets.flatMap((_, ticket) => routeOf(shift, ticket));
  return BRIEFING_STATIONS.flatMap((station) =>
    stops.filter((stop) => stop.station === station),
  )[0];
}
