import { Group, MathUtils, PerspectiveCamera } from 'three';
import { useSettings } from '../../../../shell/settings/settings';
import { rocketHeight } from '../props/fete';
import { SceneContext, type Layer } from '../scene/context';
import { useView } from '../store';

const CONFETTI_AFTER_SECONDS = 0.5;
/** The caption covers the bottom of the screen. */
const RAISE = 0.13;
const TALL_FIELD_DEGREES = 84;
/** However near the camera must stand, it sees this far above the middle: somebody may float. */
const HEADROOM_METRES = 3.4;

/** Takes over the camera while a cutscene plays. It is drawn straight after the avatar. */
export class Director extends Group implements Layer {
  draw(context: SceneContext, camera: PerspectiveCamera): void {
    const { panel } = useView.getState();
    const beat = panel?.kind === 'cutscene' ? panel.scene.beats[panel.beat]! : null;
    const before = beat === context.playing?.beat ? context.playing.seconds : 0;
    context.playing = beat && { beat, seconds: before + context.seconds };
    if (!context.playing || !beat) {
      return;
    }
    const { seconds } = context.playing;
    const { focus } = context.follow;
    focus.set(...beat.lookAt);
    if (beat.confetti && before <= CONFETTI_AFTER_SECONDS && seconds > CONFETTI_AFTER_SECONDS) {
      context.particles.scatter('burst', focus, 2, beat.confetti, 90);
    }
    const pushIn = useSettings.getState().reducedMotion ? 0 : 0.1 * Math.exp(-seconds);
    camera.position.set(...beat.eye).lerp(focus, -pushIn);
    // The view widens, since stepping back would put the camera behind the next house.
    const roomy = 2 * Math.atan(HEADROOM_METRES / camera.position.distanceTo(focus));
    camera.fov = Math.max(
      camera.aspect < 1 ? TALL_FIELD_DEGREES : camera.fov,
      MathUtils.radToDeg(roomy),
    );
    camera.lookAt(
      focus.x,
      focus.y + (beat.liftOff ? Math.min(rocketHeight(seconds), 34) : 0),
      focus.z,
    );
    camera.setViewOffset(camera.aspect, 1, 0, RAISE, camera.aspect, 1);
    camera.updateMatrixWorld();
    context.follow.cutAwayId = undefined;
    context.subject = null;
  }
}
