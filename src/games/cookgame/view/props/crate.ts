import { Group } from 'three';
import { NIGHT_RUNS } from '../../content/tuning';
import type { Event } from '../../sim/state/events';
import { distance, placeOf } from '../../sim/town/places';
import { isRunningHour } from '../../sim/trouble/night-runs';
import { hourText } from '../../text/time';
import { buildInked } from '../meshes/model';
import { neon } from '../meshes/paint';
import { SceneContext, type Layer } from '../scene/context';
import { HOT_PINK, NEONS, RED, WOOD } from '../scenery/palette';
import { crate } from '../scenery/street-furniture';

const MOST_LEAN_RADIANS = 0.7;
const TAGGED_METRES = 16;

/** A night run's crate: waiting at its corner, or held overhead and rocking. */
export class Crate extends Group implements Layer {
  constructor() {
    super();
    this.add(
      buildInked((mesh) => {
        crate(mesh, { scale: 0.85 });
        mesh.ball(neon(HOT_PINK), [0.3, 0.2, 0.3], [0, 0.85, 0]);
        mesh.ball(neon(RED), 0.09, [0, 1.1, 0], 6);
      }),
    );
  }

  react(event: Event, { particles, player }: SceneContext): void {
    if (event.type === 'crateLost' || event.type === 'crateDelivered') {
      particles.scatter(
        'burst',
        player,
        1.5,
        event.type === 'crateLost' ? [WOOD, HOT_PINK] : NEONS,
        60,
      );
    }
  }

  draw({ state, player, playerMetres, hop, elapsedSeconds, tags }: SceneContext): void {
    const run = state.nightRun;
    this.visible =
      run !== null && (run.carried ? !state.player.hidingPlaceId : isRunningHour(state));
    if (!run?.carried) {
      const spot = run && placeOf(run.fromId);
      this.position.set((spot?.x ?? 0) - 1.3, 0, spot?.z ?? 0);
      this.rotation.set(0, 0.4, 0);
      if (spot && !this.visible && distance(spot, player) < TAGGED_METRES) {
        tags.show(
          'crate',
          'name',
          `Crate here at ${hourText(NIGHT_RUNS.hours[0])}`,
          this.position,
          0.6,
        );
      }
      return;
    }
    const lean = (0.06 + run.carried.wobble) * MOST_LEAN_RADIANS;
    this.position.set(player.x, playerMetres + hop.metres, player.z);
    this.rotation.set(
      Math.cos(elapsedSeconds * 5.3) * lean * 0.5,
      0,
      Math.sin(elapsedSeconds * 7) * lean,
    );
    for (const hide of run.lockedHideIds.map(placeOf)) {
      if (distance(hide, player) < TAGGED_METRES) {
        tags.show(hide.id, 'alert', 'Padlocked', hide, 1.8);
      }
    }
  }
}
