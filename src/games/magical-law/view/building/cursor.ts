import { BUILDINGS } from '../../content/buildings';
import type { Point } from '../../sim/map/geometry';
import { footprint } from '../../sim/map/grid';
import { buildingAt, depositAt } from '../../sim/queries';
import { contains, tileUnder } from '../camera/areas';
import type { Drag, Press } from '../camera/gestures';
import { goTo } from '../camera/travel';
import { holdTool, showRefusal, type GameView } from '../game-view';
import { playCue, tickForLength } from '../sound/cues';
import { carryOut } from './carry-out';
import { takeCopyOf, takeSettingsOf, turnBuilding } from './edits';
import { buildable, type Plan } from './ghost';
import { planFor } from './plan';
import { isLaidInLines } from './route';
import { nextKindOf, placeTool, turnedTool, type Tool } from './tool';
import { Trail } from './trail';

/** A plan is made again this often even if nothing moved, since the stock may have grown. */
const PLAN_MILLISECONDS = 1000;
/** A stick that has carried a line this far is going somewhere, and not drawing. */
const HAUL_TILES = 24;
/** A hair past the middle of a tile, so that a building of even size never wavers between two places. */
export const INTO_TILE = 0.52;

interface Stroke {
  tool: Tool;
  start: Point;
  trail: Trail;
  /** The line finds its own way to the hand. */
  unguided?: boolean;
}

function isLineTool(tool: Tool): boolean {
  return tool.kind === 'place' && isLaidInLines(BUILDINGS.get(tool.type));
}

/** Turns the pointer and the tool in hand into a plan. */
export class Cursor {
  /** On the screen, so that the plan follows when the map moves under a still pointer. */
  pointer: Point | null = null;
  /** Keys or a gamepad are pointing, so no mouse pointer shows where. */
  keyed = false;
  private readonly game: GameView;
  private touch = false;
  private stroke: Stroke | null = null;
  private latest: { key: string; tool: Tool; plan: Plan } | null = null;

  constructor(game: GameView) {
    this.game = game;
  }

  get dragging(): boolean {
    return this.stroke !== null;
  }

  get waiting(): boolean {
    return this.game.ui.getState().lineWaits;
  }

  /** What is being dragged with, or else held. */
  get tool(): Tool | null {
    return this.stroke?.tool ?? this.game.ui.getState().tool;
  }

  get unguided(): boolean {
    return this.stroke?.unguided ?? false;
  }

  /** Where the line or the area in hand was begun. */
  get start(): Point | null {
    return this.stroke && tileUnder(this.stroke.start);
  }

  get tile(): Point | null {
    return this.pointer && tileUnder(this.game.camera.toWorld(this.pointer));
  }

  hover(pointer: Point | null, touch: boolean): void {
    this.pointer = pointer;
    this.touch = touch;
    this.keyed = false;
  }

  /** A right drag removes and a shifted drag copies, when the hand is empty. */
  beginDrag(press: Press): Drag | null {
    if (press.secondary && press.copying) {
      return null;
    }
    if (this.waiting) {
      return this.isAtStart() && !press.secondary ? this.dragFromStart() : null;
    }
    const held = this.game.ui.getState().tool;
    const implied: Tool | null = press.secondary
      ? { kind: 'remove' }
      : press.copying
        ? { kind: 'copy' }
        : null;
    const tool = held && press.secondary ? null : (held ?? implied);
    if (
      !tool ||
      tool.kind === 'pipette' ||
      this.game.session.spectating ||
      this.game.camera.inMapView
    ) {
      return null;
    }
    return this.startStroke(tool, this.placeOf(press.at));
  }

  tap({ at, secondary, copying }: Press): void {
    const { tool } = this;
    const { camera } = this.game;
    if (secondary && copying) {
      this.copySettings();
    } else if (secondary) {
      holdTool(this.game, null);
    } else if (camera.inMapView) {
      this.travel();
      goTo(this.game, camera.toWorld(at));
    } else if (this.unguided) {
      this.endLine();
    } else if (tool?.kind === 'pipette') {
      this.pipette();
    } else {
      const building = this.tile && buildingAt(this.game.session.state, this.tile.x, this.tile.y);
      this.game.ui.setState({ inspected: building ? { x: building.x, y: building.y } : null });
    }
    this.lift();
  }

  follow(): void {
    const { stroke, tile } = this;
    if (!stroke || !tile) {
      return;
    }
    if (!stroke.unguided) {
      stroke.trail.follow(tile);
    }
    const before = this.latest?.plan.ghosts.length;
    const length = this.plan()?.ghosts.length ?? 0;
    if (length > 1 && length !== before) {
      tickForLength(length);
    }
  }

  /** The hand is travelling, so a line that it has carried far stops following its every turn. */
  travel(): void {
    const { stroke, tile } = this;
    if (
      stroke &&
      tile &&
      isLineTool(stroke.tool) &&
      Math.hypot(tile.x - stroke.start.x, tile.y - stroke.start.y) >= HAUL_TILES
    ) {
      stroke.unguided = true;
    }
  }

  finish(): void {
    const [tool, plan] = [this.stroke?.tool, this.plan()];
    if (this.beginsLine(plan)) {
      return;
    }
    this.cancel();
    if (tool && plan) {
      carryOut(this.game, tool, plan);
    }
  }

  cancel(): void {
    this.stroke = null;
    if (this.waiting) {
      this.game.ui.setState({ lineWaits: false });
    }
    this.lift();
  }

  /** Turns what is held, or the corner of a drag, or else the building under the pointer. */
  turn(clockwise: boolean): void {
    const { stroke, tool, tile } = this;
    const building = tile && buildingAt(this.game.session.state, tile.x, tile.y);
    if (stroke && stroke.trail.acrossFirst !== null && stroke.tool.kind === 'place') {
      stroke.trail.swapCorner();
    } else if (tool) {
      const turned = nextKindOf(this.game.session.state, tool) ?? turnedTool(tool, clockwise);
      holdTool(this.game, turned);
      this.stroke = this.stroke && { ...this.stroke, tool: turned };
    } else if (building) {
      turnBuilding(this.game, building, clockwise);
    }
    playCue('turn');
  }

  /** Takes up a copy of what is under the pointer, with its settings. Over bare ground, it lets go. */
  pipette(): void {
    const { state } = this.game.session;
    const { x, y } = this.tile ?? { x: -1, y: -1 };
    const building = buildingAt(state, x, y);
    if (building && !building.type.fixed) {
      takeCopyOf(this.game, building);
    } else {
      holdTool(this.game, this.tile && depositAt(state, x, y) ? placeTool('extractor') : null);
    }
    playCue('turn');
  }

  copySettings(): void {
    const { x, y } = this.tile ?? { x: -1, y: -1 };
    takeSettingsOf(this.game, buildingAt(this.game.session.state, x, y));
  }

  plan(): Plan | null {
    const { tool, pointer, stroke, touch, unguided } = this;
    const { session, camera } = this.game;
    if (!tool || !pointer || session.spectating || (camera.inMapView && !stroke)) {
      return null;
    }
    const { state } = session;
    const at = this.placeOf(pointer);
    const acrossFirst = stroke?.trail.acrossFirst ?? true;
    const bends = unguided ? [] : (stroke?.trail.bends ?? []);
    const place = [at.x, at.y].map((value) => Math.floor(2 * value));
    const key = [
      ...place,
      stroke?.start.x,
      acrossFirst,
      bends.length,
      unguided,
      state.revision,
      Math.floor(performance.now() / PLAN_MILLISECONDS),
    ].join();
    if (this.latest?.key !== key || this.latest.tool !== tool) {
      this.latest = {
        key,
        tool,
        plan: planFor(state, tool, {
          start: stroke?.start ?? null,
          bends,
          unguided,
          at,
          acrossFirst,
          touch,
        }),
      };
    }
    return this.latest.plan;
  }

  private placeOf(pointer: Point): Point {
    const place = this.game.camera.toWorld(pointer);
    const { x, y } = tileUnder(place);
    return this.keyed ? { x: x + INTO_TILE, y: y + INTO_TILE } : place;
  }

  private startStroke(tool: Tool, start: Point): Drag {
    this.stroke = { tool, start, trail: new Trail(tileUnder(start)) };
    const cancel = (): void => this.cancel();
    return { move: () => this.follow(), finish: () => this.finish(), cancel, ignore: cancel };
  }

  private isAtStart(): boolean {
    const { tile, start } = this;
    const building = start ? buildingAt(this.game.session.state, start.x, start.y) : undefined;
    return (
      tile !== null &&
      building !== undefined &&
      contains(footprint(building), tile) &&
      !this.game.camera.inMapView
    );
  }

  /** Someone who clicks a building and then drags from it means the drag. A second click takes the first back. */
  private dragFromStart(): Drag {
    const { tool } = this.stroke!;
    this.game.ui.setState({ lineWaits: false });
    return {
      ...this.startStroke(tool, this.placeOf(this.pointer!)),
      finish: () => (this.isAtStart() ? this.cancel() : this.finish()),
      ignore: () => this.awaitEnd(),
    };
  }

  /** A click on a building lays nothing, so it begins a line that the next click ends. */
  private beginsLine(plan: Plan | null): boolean {
    const { stroke } = this;
    if (
      !stroke ||
      !isLineTool(stroke.tool) ||
      this.keyed ||
      this.waiting ||
      !this.isAtStart() ||
      buildable(plan?.ghosts ?? []).length > 0
    ) {
      return false;
    }
    this.awaitEnd();
    playCue('turn');
    return true;
  }

  private awaitEnd(): void {
    if (this.stroke) {
      this.stroke.unguided = true;
      this.game.ui.setState({ lineWaits: true });
      this.lift();
    }
  }

  /** Its middle may be out of sight, so a line that would have a gap or cut another is not laid at all. */
  private endLine(): void {
    const plan = this.plan();
    if (plan?.troubled) {
      showRefusal(plan.note);
    } else {
      this.finish();
    }
  }

  /** A finger that has left the glass points at nothing. */
  private lift(): void {
    if (this.touch) {
      this.pointer = null;
    }
  }
}
