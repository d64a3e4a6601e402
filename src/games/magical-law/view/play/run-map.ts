import type { Frame } from '../../../../shell/session/session';
import { useSettings } from '../../../../shell/settings/settings';
import { createGroundPainter } from '../art/ground/ground-painter';
import { Hand } from '../building/hand';
import type { Choices, Desk } from '../desk';
import { MapInput } from '../input/map-input';
import { Stage } from '../render/stage';
import { MapView } from '../scene/map-view';
import { Soundscape } from '../sound/soundscape';
import { Director } from './director';
import { writeHandNote } from './hand-note';

/** A frame this long is not part of an animation, so there is time to paint all of it. */
const UNHURRIED_SECONDS = 0.25;
const MAP_FONT = '20px "Uncial Antiqua"';

/** Brings the map to life in `surface`: drawing, input and sound. Returns the way to stop it. */
export function runMap(desk: Desk, surface: HTMLElement, note: HTMLElement): () => void {
  const { session, camera, choices, log } = desk;
  const hand = new Hand(desk);
  const input = new MapInput(surface, desk, hand);
  const view = new MapView(desk, hand);
  const sound = new Soundscape(camera);
  const director = new Director(desk);
  let stage: Stage | null = null;

  const measure = (): void => {
    camera.screenWidth = Math.max(1, surface.clientWidth);
    camera.screenHeight = Math.max(1, surface.clientHeight);
    session.redraw();
  };

  const drawFrame = (frame: Frame): void => {
    const { seconds } = frame;
    input.advance(seconds);
    camera.advance(useSettings.getState().reducedMotion ? Infinity : seconds);
    sound.advance(seconds);
    director.advance(seconds);
    log.record(session.state);
    writeHandNote(note, desk, hand);
    if (stage) {
      const hurried = seconds > 0 && seconds < UNHURRIED_SECONDS;
      session.reportFrameCost(stage.draw(camera, hurried, (stamper) => view.draw(stamper, frame)));
    }
  };

  const followChoices = ({ tool, book, speed, halted }: Choices, before?: Choices): void => {
    session.setSpeed(halted || book === 'briefing' ? 0 : speed);
    surface.toggleAttribute('data-armed', tool !== null);
    if (tool && !before?.tool) {
      // The keys that build belong to the map, not to the button that was just pressed.
      surface.focus();
    }
    session.redraw();
  };

  const observer = new ResizeObserver(measure);
  observer.observe(surface);
  measure();
  director.open();
  camera.advance(Infinity);
  followChoices(choices.getState());

  const staging = Promise.all([
    Stage.create(createGroundPainter(session.state)),
    document.fonts.load(MAP_FONT).catch(() => {}),
  ]).then(([created]) => {
    stage = created;
    surface.append(created.canvas);
    session.redraw();
    return created;
  });
  const subscriptions = [
    session.onFrame(drawFrame),
    session.onEvent((event) => {
      view.note(event);
      sound.hear(event);
      director.note(event);
    }),
    choices.subscribe(followChoices),
  ];

  return () => {
    subscriptions.forEach((unsubscribe) => unsubscribe());
    observer.disconnect();
    input.dispose();
    sound.dispose();
    void staging.then((created) => created.destroy());
  };
}
