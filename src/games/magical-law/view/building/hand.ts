import { notify } from '../../../../shell/ui/messages';
import { BUILDINGS } from '../../content/buildings';
import type { Area } from '../../content/lands';
import { capture } from '../../sim/blueprints/blueprint';
import type { Placement } from '../../sim/commands';
import type { Point } from '../../sim/map/geometry';
import { buildingAt, depositAt } from '../../sim/queries';
import { tileUnder } from '../camera/areas';
import type { Drag, Press } from '../camera/gestures';
import { order, refuse, take, type Desk } from '../desk';
import { counted } from '../parts/wording';
import { chime, tickForLength } from '../sound/chimes';
import { takeCopyOf, turnBuilding } from './edits';
import { planFor, type Plan } from './plan';
import { placeTool, turnedTool, type Tool } from './tool';
import { Trail } from './trail';

/** A plan is made again this often even if nothing moved, since the stock may have grown. */
const PLAN_TICKS = 20;

interface Stroke {
  tool: Tool;
  start: Point;
  trail: Trail;
}

/** A filter or a hatch does nothing until it is told its item, so it asks at once. */
function lacksItem({ type, settings }: Placement): boolean {
  const { settings: taken, role } = BUILDINGS.get(type);
  return taken.includes('item') && role !== 'portal' && !settings?.item;
}

/** Turns the pointer and the tool in hand into a plan, and the plan into a command. */
export class Hand {
  /** On the screen, so that the plan follows when the map moves under a still pointer. */
  pointer: Point | null = null;
  /** The arrow keys are pointing, so there is no cursor to show where. */
  keyed = false;
  private readonly desk: Desk;
  private touch = false;
  private stroke: Stroke | null = null;
  private latest: { key: string; tool: Tool; plan: Plan } | null = null;

  constructor(desk: Desk) {
    this.desk = desk;
  }

  get dragging(): boolean {
    return this.stroke !== null;
  }

  /** What is being dragged with, or else held. */
  get tool(): Tool | null {
    return this.stroke?.tool ?? this.desk.choices.getState().tool;
  }

  get tile(): Point | null {
    return this.pointer && tileUnder(this.desk.camera.toWorld(this.pointer));
  }

  hover(pointer: Point | null, touch: boolean): void {
    this.pointer = pointer;
    this.touch = touch;
    this.keyed = false;
  }

  /** A right drag removes and a shifted drag copies, when the hand is empty. */
  beginDrag(press: Press): Drag | null {
    const held = this.desk.choices.getState().tool;
    const bare: Tool | null = press.secondary
      ? { kind: 'remove' }
      : press.shift
        ? { kind: 'copy' }
        : null;
    const tool = held && press.secondary ? null : (held ?? bare);
    if (
      !tool ||
      tool.kind === 'pipette' ||
      this.desk.session.spectating ||
      this.desk.camera.inMapView
    ) {
      return null;
    }
    const start = this.desk.camera.toWorld(press.at);
    this.stroke = { tool, start, trail: new Trail(tileUnder(start)) };
    return { move: () => this.follow(), finish: () => this.finish(), cancel: () => this.cancel() };
  }

  tap({ secondary }: Press): void {
    const { tool } = this;
    if (secondary) {
      take(this.desk, null);
    } else if (tool?.kind === 'pipette') {
      this.pipette();
    } else {
      const building = this.tile && buildingAt(this.desk.session.state, this.tile.x, this.tile.y);
      this.desk.choices.setState({ inspected: building ? { x: building.x, y: building.y } : null });
    }
    this.lift();
  }

  follow(): void {
    const { stroke, tile } = this;
    if (!stroke || !tile) {
      return;
    }
    stroke.trail.follow(tile);
    const before = this.latest?.plan.ghosts.length;
    const length = this.plan()?.ghosts.length ?? 0;
    if (length > 1 && length !== before) {
      tickForLength(length);
    }
  }

  finish(): void {
    const [tool, plan] = [this.stroke?.tool, this.plan()];
    this.cancel();
    if (!tool || !plan) {
      return;
    }
    if (!plan.selection) {
      this.build(tool, plan);
    } else if (tool.kind !== 'remove') {
      this.copy(plan.selection.area, tool.kind === 'cut');
    } else if (plan.selection.buildings.length > 0 || this.tool) {
      order(this.desk, { type: 'remove', ...plan.selection.area });
    }
  }

  cancel(): void {
    this.stroke = null;
    this.lift();
  }

  /** Turns what is held, or the corner of a drag, or else the building under the pointer. */
  turn(clockwise: boolean): void {
    const { stroke, tool, tile } = this;
    const building = tile && buildingAt(this.desk.session.state, tile.x, tile.y);
    if (stroke && stroke.trail.acrossFirst !== null && stroke.tool.kind === 'place') {
      stroke.trail.swapCorner();
    } else if (tool) {
      take(this.desk, turnedTool(tool, clockwise));
      this.stroke = stroke && { ...stroke, tool: turnedTool(tool, clockwise) };
    } else if (building) {
      turnBuilding(this.desk, building, clockwise);
    }
    chime('turn');
  }

  /** Takes up a copy of what is under the pointer, with its settings. Over bare ground, it lets go. */
  pipette(): void {
    const { state } = this.desk.session;
    const { x, y } = this.tile ?? { x: -1, y: -1 };
    const building = buildingAt(state, x, y);
    if (building && !building.type.fixed) {
      takeCopyOf(this.desk, building);
    } else {
      take(this.desk, this.tile && depositAt(state, x, y) ? placeTool('extractor') : null);
    }
    chime('turn');
  }

  plan(): Plan | null {
    const { tool, pointer, stroke, touch } = this;
    const { session, camera } = this.desk;
    if (!tool || !pointer || session.spectating || (camera.inMapView && !stroke)) {
      return null;
    }
    const { state } = session;
    const at = camera.toWorld(pointer);
    const acrossFirst = stroke?.trail.acrossFirst ?? true;
    const bends = stroke?.trail.bends ?? [];
    const place = [at.x, at.y].map((value) => Math.floor(2 * value));
    const key = [
      ...place,
      stroke?.start.x,
      acrossFirst,
      bends.length,
      state.revision,
      Math.floor(state.tick / PLAN_TICKS),
    ].join();
    if (this.latest?.key !== key || this.latest.tool !== tool) {
      this.latest = {
        key,
        tool,
        plan: planFor(state, tool, { start: stroke?.start ?? null, bends, at, acrossFirst, touch }),
      };
    }
    return this.latest.plan;
  }

  /** A finger that has left the glass points at nothing. */
  private lift(): void {
    if (this.touch) {
      this.pointer = null;
    }
  }

  private build(tool: Tool, { ghosts, note, troubled }: Plan): void {
    const placements = ghosts
      .filter(({ refusal, needless }) => !refusal && !needless)
      .map(({ placement }) => placement);
    const last = placements.at(-1);
    if (!last) {
      refuse(((troubled || ghosts.length === 0) && note) || 'It is already there.');
      return;
    }
    if (!order(this.desk, { type: 'build', placements })) {
      return;
    }
    if (troubled) {
      refuse(note);
    }
    if (tool.kind === 'place' && placements.length > 1) {
      take(this.desk, { ...tool, direction: last.direction });
    } else if (tool.kind === 'place' && lacksItem(last)) {
      this.desk.choices.setState({ tool: null, inspected: { x: last.x, y: last.y } });
    }
  }

  private copy(area: Area, cut: boolean): void {
    const layout = capture(this.desk.session.state, area);
    if (layout.length === 0) {
      refuse('There is nothing there to copy.');
      return;
    }
    if (cut) {
      order(this.desk, { type: 'remove', ...area });
    }
    this.desk.choices.setState({ clipboard: layout });
    take(this.desk, { kind: 'stamp', name: 'Paste', layout });
    chime('quill');
    notify(`${cut ? 'Cut' : 'Copied'} ${counted(layout.length, 'thing')}.`);
  }
}
