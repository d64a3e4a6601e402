import { clamp } from '../../../../core/maths';
import { currentDevice } from '../../../../shell/input/device';
import { useSettings } from '../../../../shell/settings/settings';
import { BUILDINGS } from '../../content/buildings';
import type { Direction } from '../../sim/commands';
import { ahead, grown, square, type Point } from '../../sim/map/geometry';
import { Cursor, INTO_TILE } from '../building/cursor';
import { isLaidInLines } from '../building/route';
import { contains, tileUnder } from '../camera/areas';
import type { GameView } from '../game-view';
import { isInClear, panelRectangles } from '../hud/clear-space';
import { controls } from './controls';

const PIXELS_PER_SECOND = 520;
/** The cursor keeps to this share of the screen, and the map moves instead. */
const FREE_SHARE = 0.5;
const PANEL_MARGIN_PIXELS = 24;

function isUnderPanel(pointer: Point): boolean {
  return panelRectangles().some((panel) => contains(grown(panel, PANEL_MARGIN_PIXELS), pointer));
}

/** Points at the map with keys or a gamepad, as a mouse would. */
export class TileCursor {
  readonly stop: () => void;
  private readonly game: GameView;
  private readonly cursor: Cursor;
  private jumpsFollowed = 0;

  constructor(game: GameView, cursor: Cursor) {
    this.game = game;
    this.cursor = cursor;
    this.stop = controls.listen('building', {
      stepRight: () => this.step(0),
      stepDown: () => this.step(1),
      stepLeft: () => this.step(2),
      stepUp: () => this.step(3),
      use: () => this.use(),
    });
  }

  advance(seconds: number): void {
    const { x, y } = controls.vector('pointLeft', 'pointRight', 'pointUp', 'pointDown');
    // A stick that is barely pushed moves it slowly enough to stop on a tile.
    const pixels =
      PIXELS_PER_SECOND * useSettings.getState().handSensitivity * Math.hypot(x, y) * seconds;
    if (pixels > 0 || (currentDevice() === 'gamepad' && !this.cursor.keyed)) {
      this.moveTo({ x: this.pointer.x + x * pixels, y: this.pointer.y + y * pixels });
    }
    if (pixels > 0) {
      this.cursor.travel();
    }
  }

  /**
   * Moves the camera along its glide. The cursor keeps to its tile, unless that is going out of
   * sight or the player asked to be shown another: then it goes to what is being shown.
   */
  glide(seconds: number): void {
    const { camera, ui } = this.game;
    const { cameraJumps } = ui.getState();
    const isSent = cameraJumps !== this.jumpsFollowed;
    this.jumpsFollowed = cameraJumps;
    const place = this.cursor.keyed && camera.gliding ? camera.toWorld(this.pointer) : null;
    const stays = place && !isSent && isInClear(camera, square(place, 0.1));
    camera.advance(seconds);
    if (place) {
      const { x, y } = tileUnder(camera.subject);
      this.cursor.pointer = camera.toScreen(stays ? place : { x: x + INTO_TILE, y: y + INTO_TILE });
    }
  }

  private get pointer(): Point {
    return this.cursor.pointer ?? this.game.camera.middle;
  }

  private step(direction: Direction): void {
    const { camera, session } = this.game;
    camera.halt();
    const { x, y } = ahead(tileUnder(camera.toWorld(this.pointer)), direction);
    this.moveTo(camera.toScreen({ x: x + INTO_TILE, y: y + INTO_TILE }));
    session.redraw();
  }

  private moveTo(wanted: Point): void {
    const { camera } = this.game;
    const { middle } = camera;
    const within = (axis: keyof Point): number => {
      // One that the mouse left farther out is not pulled in.
      const reach = Math.max(
        FREE_SHARE * middle[axis],
        Math.abs(this.pointer[axis] - middle[axis]),
      );
      return clamp(wanted[axis], middle[axis] - reach, middle[axis] + reach);
    };
    const bounded = { x: within('x'), y: within('y') };
    const kept =
      isUnderPanel(bounded) && !isUnderPanel(this.pointer) ? { ...this.pointer } : bounded;
    if (kept.x !== wanted.x || kept.y !== wanted.y) {
      const before = camera.toWorld(wanted);
      camera.panBy(kept.x - wanted.x, kept.y - wanted.y);
      // At the edge of the world the map can't move, so the cursor does.
      Object.assign(kept, camera.toScreen(before));
    }
    this.cursor.hover(
      { x: clamp(kept.x, 0, 2 * middle.x), y: clamp(kept.y, 0, 2 * middle.y) },
      false,
    );
    this.cursor.keyed = true;
    this.cursor.follow();
  }

  /** One press sets a building down. A line or an area takes one to begin and one to end. */
  private use(): void {
    const { cursor } = this;
    const { tool } = cursor;
    const press = { at: this.pointer, touch: false, secondary: false, copying: false };
    const takesOnePress =
      tool?.kind === 'stamp' ||
      tool?.kind === 'tie' ||
      (tool?.kind === 'place' && !isLaidInLines(BUILDINGS.get(tool.type)));
    this.moveTo(press.at);
    if (cursor.dragging && (cursor.unguided || this.game.camera.inMapView)) {
      cursor.tap(press);
    } else if (cursor.dragging) {
      cursor.finish();
    } else if (!cursor.beginDrag(press)) {
      cursor.tap(press);
    } else if (takesOnePress) {
      cursor.finish();
    }
    this.game.session.redraw();
  }
}
