import { leavePanels } from '../../../../shell/input/focus';
import type { Frame } from '../../../../shell/session/session';
import { createCanvas } from '../art/art';
import { createGroundPainter } from '../art/ground/ground-painter';
import { WORLD_AREA } from '../art/ground/island';
import { Cursor } from '../building/cursor';
import { slotOfTool } from '../building/shelves';
import { Camera } from '../camera/camera';
import type { GameView, UiState } from '../game-view';
import { MapInput } from '../input/map-input';
import { fadeTutorOver } from '../lessons/fade-tutor';
import { MapRenderer } from '../render/map-renderer';
import { MapView } from '../scene/map-view';
import { Soundscape } from '../sound/soundscape';
import { Director } from './director';
import { rememberUi } from './remembered-ui';
import { writeTooltip } from './tooltip';

/** A frame this long is not part of an animation, so there is time to paint all of it. */
const UNHURRIED_SECONDS = 0.25;
const PHOTOGRAPH = { screenWidth: 1200, screenHeight: 560 };
const MAP_FONT = '20px "Uncial Antiqua"';

/** Brings the map to life in `surface`: drawing, input and sound. Returns the way to stop it. */
export function runMap(game: GameView, surface: HTMLElement, note: HTMLElement): () => void {
  const { session, camera, ui } = game;
  const cursor = new Cursor(game);
  const input = new MapInput(surface, game, cursor);
  const view = new MapView(game, cursor);
  const sound = new Soundscape(camera);
  const director = new Director(game);
  let renderer: MapRenderer | null = null;

  const measure = (): void => {
    camera.screenWidth = Math.max(1, surface.clientWidth);
    camera.screenHeight = Math.max(1, surface.clientHeight);
    session.redraw();
  };

  const drawFrame = (frame: Frame): void => {
    const { seconds } = frame;
    input.advance(seconds);

    view.advance(seconds);
    sound.advance(seconds);
    director.advance(seconds);

    writeTooltip(note, game, cursor);
    fadeTutorOver(cursor);
    if (renderer) {
      const hurried = seconds > 0 && seconds < UNHURRIED_SECONDS;
      session.reportFrameCost(renderer.draw(camera, hurried, (batch) => view.draw(batch, frame)));
    }
  };

  const followUi = (
    { tool, book, speed, timeStopped, unreadEnding, cameraJumps }: UiState,
    before?: UiState,
  ): void => {
    session.setSpeed(timeStopped || book === 'briefing' ? 0 : speed);
    if (before?.book && before.book === unreadEnding && book !== before.book) {
      ui.setState({ unreadEnding: null });
    }
    surface.toggleAttribute('data-armed', tool !== null);
    const isAnother =
      before && (tool?.kind !== before.tool?.kind || slotOfTool(tool) !== slotOfTool(before.tool));
    if (isAnother) {
      cursor.cancel();
    }
    if (before && (cameraJumps !== before.cameraJumps || (tool && isAnother))) {
      leavePanels();
      // The keys that build belong to the map, not to the button that was just pressed.
      surface.focus();
    }
    session.redraw();
  };

  game.photograph = (area) => {
    const picture = createCanvas(PHOTOGRAPH.screenWidth, PHOTOGRAPH.screenHeight);
    const lens = Object.assign(new Camera(WORLD_AREA, camera), PHOTOGRAPH);
    lens.glideToFit(area);
    lens.advance(Infinity);
    if (renderer) {
      renderer.draw(lens, false, (batch) => view.drawWorld(batch, lens, 0));
      picture.drawImage(renderer.canvas, 0, 0, lens.screenWidth, lens.screenHeight);
      session.redraw();
    }
    return picture.canvas;
  };

  const observer = new ResizeObserver(measure);
  observer.observe(surface);
  measure();
  director.open();
  camera.advance(Infinity);
  const forgetUi = rememberUi(game);
  followUi(ui.getState());

  const starting = Promise.all([
    MapRenderer.create(createGroundPainter(session.state)),
    document.fonts.load(MAP_FONT).catch(() => {}),
  ]).then(([created]) => {
    renderer = created;
    surface.append(created.canvas);
    session.redraw();
    return created;
  });
  const subscriptions = [
    forgetUi,
    session.onFrame(drawFrame),
    session.onTick(() => view.workload.sample(session.state)),
    session.onEvent((event) => {
      view.note(event);
      sound.hear(event);
      director.note(event);
    }),
    ui.subscribe(followUi),
  ];

  return () => {
    subscriptions.forEach((unsubscribe) => unsubscribe());
    observer.disconnect();
    input.dispose();
    sound.dispose();
    void starting.then((created) => created.destroy());
  };
}
