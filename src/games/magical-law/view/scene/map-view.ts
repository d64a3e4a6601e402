import type { Frame } from '../../../../shell/session/session';
import { useSettings } from '../../../../shell/settings/settings';
import { TICKS_PER_SECOND } from '../../content/tuning';
import type { GameEvent } from '../../sim/commands';
import { footprint } from '../../sim/map/grid';
import { buildingAt } from '../../sim/queries';
import type { Cursor } from '../building/cursor';
import { Camera, MAP_VIEW_TILE_PIXELS } from '../camera/camera';
import type { GameView } from '../game-view';
import { hintFor } from '../lessons/hints';
import type { SpriteBatch } from '../render/sprites';
import { Animations } from './animations';
import { drawBelts, drawBridges } from './belts';
import { drawAlerts, drawBuildings } from './buildings';
import { Culler } from './culling';
import { drawDusk, drawGlories, drawRings, drawWalker } from './gate';
import { drawRotations, drawSprings } from './great-laws';
import {
  drawCorners,
  drawHint,
  drawInspected,
  drawPlanned,
  drawSurveyed,
  drawTileCursor,
} from './guides';
import { drawDisturbance, drawLawsOnGround, drawSoil, drawVeils } from './laws';
import { drawCords, drawHandovers, drawWaiting } from './links';
import { drawOverlay } from './overlays';
import { drawLandNames, drawOverview } from './overview';
import { drawArches, drawPipes } from './pipes';
import type { Scene } from './scene';
import { drawCreatures, drawScenery } from './scenery';
import { Workload } from './workload';

/** The passes of a frame, each covering those before it. */
const CLOSE_PASSES = [
  drawLawsOnGround,
  drawSprings,
  drawCreatures,
  drawGlories,
  drawPipes,
  drawBelts,
  drawBuildings,
  drawRings,
  drawHandovers,
  drawWaiting,
  drawArches,
  drawBridges,
  drawRotations,
  drawCords,
  drawDusk,
  drawWalker,
  drawVeils,
  drawDisturbance,
];
const FAR_PASSES = [
  drawVeils,
  drawDisturbance,
  drawGlories,
  drawOverview,
  drawSprings,
  drawWaiting,
  drawRings,
  drawLandNames,
];

/** How much larger the scenery is drawn from far off, so that a tree stays a tree. */
function ornamentScaleAt(tilePixels: number): number {
  if (tilePixels >= MAP_VIEW_TILE_PIXELS) {
    return 1;
  }
  return tilePixels > 5 ? 2 : tilePixels > 2 ? 3.5 : 7;
}

/** Draws the world as it stands, and over it what the player is about to do. */
export class MapView {
  readonly workload = new Workload();
  private readonly game: GameView;
  private readonly cursor: Cursor;
  private readonly culler = new Culler();
  private readonly animations: Animations;
  private seconds = 0;

  constructor(game: GameView, cursor: Cursor) {
    this.game = game;
    this.cursor = cursor;
    this.animations = new Animations(game.camera);
  }

  note(event: GameEvent): void {
    this.animations.note(this.game.session.state, event);
  }

  advance(seconds: number): void {
    this.seconds += useSettings.getState().reducedMotion ? 0 : seconds;
    this.animations.advance(seconds);
  }

  drawWorld(batch: SpriteBatch, camera: Camera, blend: number): Scene {
    const scene = this.compose(batch, camera, blend);
    drawSoil(scene);
    drawScenery(scene, this.culler.ornaments);
    for (const pass of scene.tilePixels < MAP_VIEW_TILE_PIXELS ? FAR_PASSES : CLOSE_PASSES) {
      pass(scene);
    }
    return scene;
  }

  draw(batch: SpriteBatch, { blend }: Frame): void {
    const scene = this.drawWorld(batch, this.game.camera, blend);
    const { overlay } = this.game.ui.getState();
    if (overlay) {
      drawOverlay(scene, overlay, this.workload);
    }
    drawAlerts(scene);
    this.animations.draw(batch);
    this.drawGuides(scene);
  }

  private compose(batch: SpriteBatch, camera: Camera, blend: number): Scene {
    const { state } = this.game.session;
    const { culler, animations } = this;
    const area = camera.visibleArea();
    culler.update(state, area, ornamentScaleAt(camera.tilePixels));
    const gameSeconds = (state.tick + blend) / TICKS_PER_SECOND;
    return {
      state,
      batch,
      area,
      buildings: culler.buildings,
      tilePixels: camera.tilePixels,
      gameSeconds,
      blend,
      seconds: this.seconds,
      animations,
    };
  }

  private drawGuides(scene: Scene): void {
    const { inspected, hintsShown, surveyed } = this.game.ui.getState();
    const { tool, tile, start } = this.cursor;
    const plan = this.cursor.plan();
    const chosen = inspected && buildingAt(scene.state, inspected.x, inspected.y);
    const hovered = tile && buildingAt(scene.state, tile.x, tile.y);
    const hint = hintsShown ? hintFor(scene.state) : null;
    if (hint) {
      drawHint(scene, hint, this.cursor.dragging);
    }
    if (surveyed) {
      drawSurveyed(scene, surveyed);
    }
    if (chosen) {
      drawInspected(scene, chosen);
    }
    if (tool && plan) {
      drawPlanned(scene, tool, plan);
    }
    if (!plan && hovered && hovered !== chosen) {
      drawCorners(scene, footprint(hovered), 0xffffff);
    }
    if (start && this.cursor.waiting) {
      drawTileCursor(scene, start);
    }
    if (tile && this.cursor.keyed) {
      drawTileCursor(scene, tile);
    }
  }
}
