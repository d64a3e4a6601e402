import type { Frame } from '../../../../shell/session/session';
import { useSettings } from '../../../../shell/settings/settings';
import { TICKS_PER_SECOND } from '../../content/tuning';
import type { GameEvent } from '../../sim/commands';
import { square } from '../../sim/map/geometry';
import { buildingAt } from '../../sim/queries';
import type { Hand } from '../building/hand';
import { MAP_VIEW_TILE_PIXELS } from '../camera/camera';
import type { Desk } from '../desk';
import { adviceFor } from '../lessons/advice';
import type { Stamper } from '../render/sprites';
import { drawArches, drawPipes } from './conduits';
import { drawDusk, drawGlories, drawRings, drawWalker } from './gate';
import { drawCorners, drawHandPlan, drawInspected, drawAdvice } from './guides';
import { drawLawsOnGround, drawSoil, drawVeils } from './laws';
import { Moments } from './moments';
import { drawLandNames, drawPlan } from './overview';
import { drawBelts, drawBridges } from './roads';
import type { Scene } from './scene';
import { drawCreatures, drawScenery } from './scenery';
import { Survey } from './survey';
import { drawTroubles, drawWorks } from './works';

/** The passes of a frame, each covering those before it. */
const CLOSE_PASSES = [
  drawLawsOnGround,
  drawCreatures,
  drawGlories,
  drawPipes,
  drawBelts,
  drawWorks,
  drawRings,
  drawArches,
  drawBridges,
  drawDusk,
  drawWalker,
  drawVeils,
];
const FAR_PASSES = [drawVeils, drawGlories, drawPlan, drawRings, drawLandNames];

/** How much larger the scenery is drawn from far off, so that a tree stays a tree. */
function ornamentScaleAt(tilePixels: number): number {
  if (tilePixels >= MAP_VIEW_TILE_PIXELS) {
    return 1;
  }
  return tilePixels > 5 ? 2 : tilePixels > 2 ? 3.5 : 7;
}

/** Draws the world as it stands, and over it what the player is about to do. */
export class MapView {
  private readonly desk: Desk;
  private readonly hand: Hand;
  private readonly survey = new Survey();
  private readonly moments: Moments;
  private seconds = 0;

  constructor(desk: Desk, hand: Hand) {
    this.desk = desk;
    this.hand = hand;
    this.moments = new Moments(desk.camera);
  }

  note(event: GameEvent): void {
    this.moments.note(this.desk.session.state, event);
  }

  draw(stamper: Stamper, frame: Frame): void {
    const scene = this.compose(stamper, frame);
    drawSoil(scene);
    drawScenery(scene, this.survey.ornaments);
    for (const pass of scene.tilePixels < MAP_VIEW_TILE_PIXELS ? FAR_PASSES : CLOSE_PASSES) {
      pass(scene);
    }
    drawTroubles(scene);
    this.moments.draw(stamper, frame.seconds);
    this.drawGuides(scene);
  }

  private compose(stamper: Stamper, { seconds, blend }: Frame): Scene {
    const { session, camera } = this.desk;
    const { state } = session;
    const { survey, moments } = this;
    const area = camera.visibleArea();
    this.seconds += useSettings.getState().reducedMotion ? 0 : seconds;
    moments.advance(seconds);
    survey.update(state, area, ornamentScaleAt(camera.tilePixels));
    const gameSeconds = (state.tick + blend) / TICKS_PER_SECOND;
    return {
      state,
      stamper,
      area,
      buildings: survey.buildings,
      tilePixels: camera.tilePixels,
      gameSeconds,
      blend,
      seconds: this.seconds,
      moments,
    };
  }

  private drawGuides(scene: Scene): void {
    const { inspected, tutored } = this.desk.choices.getState();
    const { tool, tile } = this.hand;
    const plan = this.hand.plan();
    const chosen = inspected && buildingAt(scene.state, inspected.x, inspected.y);
    const hovered = tile && buildingAt(scene.state, tile.x, tile.y);
    const advice = tutored ? adviceFor(scene.state) : null;
    if (advice) {
      drawAdvice(scene, advice, this.hand.dragging);
    }
    if (chosen) {
      drawInspected(scene, chosen);
    }
    if (tool && plan) {
      drawHandPlan(scene, tool, plan);
    } else if (tile && hovered !== chosen && (hovered || this.hand.keyed)) {
      drawCorners(scene, hovered ? square(hovered, hovered.type.size) : square(tile, 1), 0xffffff);
    }
  }
}
