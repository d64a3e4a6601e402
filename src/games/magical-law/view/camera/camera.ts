import { clamp, lerp } from '../../../../core/maths';
import type { Area } from '../../content/lands';
import type { Point } from '../../sim/map/geometry';
import { centreOf } from './areas';

const CLOSEST_TILE_PIXELS = 96;
/** Below this the map is read as a map: small things are left out and the lands are named. */
export const MAP_VIEW_TILE_PIXELS = 11;
const LEAST_WORKING_TILE_PIXELS = 18;
const LEAST_MAP_TILE_PIXELS = 1.5;
const PART_MAP_TILE_PIXELS = 2.6;
const MAP_MARGIN = 1.22;
const GLIDE_RATE = 11;
const SETTLED = 0.002;

interface Pose extends Point {
  tilePixels: number;
}

/** Looks at the map from above. Positions are in tiles, and the screen is in CSS pixels. */
export class Camera implements Pose {
  x: number;
  y: number;
  tilePixels: number;
  screenWidth = 1;
  screenHeight = 1;
  /** What the latest glide set out to show. */
  subject: Point = { x: 0, y: 0 };
  private readonly world: Area;
  private goal: Pose | null = null;

  constructor(world: Area, pose: Pose) {
    this.world = world;
    this.x = pose.x;
    this.y = pose.y;
    this.tilePixels = pose.tilePixels;
  }

  get inMapView(): boolean {
    return (this.goal ?? this).tilePixels < MAP_VIEW_TILE_PIXELS;
  }

  /** Of the screen. */
  get middle(): Point {
    return { x: this.screenWidth / 2, y: this.screenHeight / 2 };
  }

  get gliding(): boolean {
    return this.goal !== null;
  }

  toWorld(screen: Point): Point {
    return {
      x: this.x + (screen.x - this.screenWidth / 2) / this.tilePixels,
      y: this.y + (screen.y - this.screenHeight / 2) / this.tilePixels,
    };
  }

  toScreen(world: Point, pose: Pose = this): Point {
    return {
      x: (world.x - pose.x) * pose.tilePixels + this.screenWidth / 2,
      y: (world.y - pose.y) * pose.tilePixels + this.screenHeight / 2,
    };
  }

  rectangleOf(area: Area, pose: Pose = this): Area {
    const { tilePixels } = pose;
    return {
      ...this.toScreen(area, pose),
      width: area.width * tilePixels,
      height: area.height * tilePixels,
    };
  }

  /** Where tiles will be on the screen when any glide is over. */
  restingRectangle(area: Area): Area {
    return this.rectangleOf(area, this.goal ?? this);
  }

  visibleArea(): Area {
    return {
      ...this.toWorld({ x: 0, y: 0 }),
      width: this.screenWidth / this.tilePixels,
      height: this.screenHeight / this.tilePixels,
    };
  }

  halt(): void {
    this.goal = null;
  }

  panBy(pixelsX: number, pixelsY: number): void {
    this.goal = null;
    this.x -= pixelsX / this.tilePixels;
    this.y -= pixelsY / this.tilePixels;
    this.stayOverWorld(this);
  }

  /** Keeps the point under `screen` where it is. */
  zoomAt(screen: Point, factor: number): void {
    this.goal = null;
    const before = this.toWorld(screen);
    this.tilePixels = this.clampZoom(this.tilePixels * factor);
    const after = this.toWorld(screen);
    this.x += before.x - after.x;
    this.y += before.y - after.y;
    this.stayOverWorld(this);
  }

  glideTo(centre: Point, tilePixels = this.tilePixels): void {
    this.goal = { x: centre.x, y: centre.y, tilePixels: this.clampZoom(tilePixels) };
    this.subject = centre;
    this.stayOverWorld(this.goal);
  }

  /** Frames an area with room around it for the panels, but never from too far off to build. */
  glideToFit(area: Area, closestTilePixels = CLOSEST_TILE_PIXELS): void {
    this.glideTo(
      centreOf(area),
      clamp(this.zoomToFit(area), LEAST_WORKING_TILE_PIXELS, closestTilePixels),
    );
  }

  /** Fits tiles into a rectangle of the screen, and comes as near as `wantedTilePixels` if they fit. */
  glideInto(area: Area, room: Area, wantedTilePixels = 0): void {
    const fitting = Math.min(
      Math.max((this.goal ?? this).tilePixels, wantedTilePixels),
      room.width / area.width,
      room.height / area.height,
    );
    const tilePixels = Math.max(fitting, MAP_VIEW_TILE_PIXELS);
    const [subject, middle] = [centreOf(area), centreOf(room)];
    const centre = {
      x: subject.x - (middle.x - this.screenWidth / 2) / tilePixels,
      y: subject.y - (middle.y - this.screenHeight / 2) / tilePixels,
    };
    this.glideTo(centre, tilePixels);
    this.subject = subject;
  }

  glideToMapView(): void {
    // A phone can't show the whole island legibly, so it shows the part that was being looked at.
    const whole = this.zoomToFit(this.world) >= LEAST_MAP_TILE_PIXELS;
    const centre = centreOf(this.world);
    this.glideTo(whole ? centre : { ...centre, x: this.x }, whole ? 0 : PART_MAP_TILE_PIXELS);
  }

  advance(seconds: number): void {
    const { goal } = this;
    if (!goal) {
      return;
    }
    const share = 1 - Math.exp(-GLIDE_RATE * seconds);
    this.x = lerp(this.x, goal.x, share);
    this.y = lerp(this.y, goal.y, share);
    // Blending the span of the view, not its zoom, keeps the goal from swinging out of sight.
    this.tilePixels = 1 / lerp(1 / this.tilePixels, 1 / goal.tilePixels, share);
    const tilesToGo = Math.hypot(goal.x - this.x, goal.y - this.y);
    if (tilesToGo * SETTLED + Math.abs(this.tilePixels / goal.tilePixels - 1) < SETTLED / 10) {
      Object.assign(this, goal);
      this.goal = null;
    }
  }

  private zoomToFit(area: Area): number {
    return Math.min(this.screenWidth / area.width, this.screenHeight / area.height) / MAP_MARGIN;
  }

  private clampZoom(tilePixels: number): number {
    const farthest = Math.min(this.zoomToFit(this.world), MAP_VIEW_TILE_PIXELS - 1);
    return clamp(tilePixels, farthest, CLOSEST_TILE_PIXELS);
  }

  private stayOverWorld(pose: Point): void {
    pose.x = clamp(pose.x, this.world.x, this.world.x + this.world.width);
    pose.y = clamp(pose.y, this.world.y, this.world.y + this.world.height);
  }
}
