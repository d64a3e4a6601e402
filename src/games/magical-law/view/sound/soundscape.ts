import { playNotes, playSound, startDrone } from '../../../../shell/audio/sounds';
import { rumble } from '../../../../shell/input/rumble';
import { caption } from '../../../../shell/ui/messages';
import { ITEMS } from '../../content/items';
import type { LandId } from '../../content/lands';
import type { Failure } from '../../content/research/node';
import type { GameEvent } from '../../sim/commands';
import { nearestLand } from '../art/ground/island';
import { contains } from '../camera/areas';
import type { Camera } from '../camera/camera';
import { bell, hertzOf, playCue, voicesOfBatch, type Cue } from './cues';

/** Each land has its own wind, and plays the one scale from its own root, at its own pace. */
const AIRS: Record<LandId, { windHertz: number; root: number; restSeconds: number }> = {
  kingdom: { windHertz: 420, root: 0, restSeconds: 1.5 },
  forest: { windHertz: 1500, root: 3, restSeconds: 1.1 },
  barrows: { windHertz: 230, root: -6, restSeconds: 2.6 },
  ember: { windHertz: 130, root: -4, restSeconds: 1.3 },
  mirror: { windHertz: 3200, root: 6, restSeconds: 2 },
};

const FAILURE_CAPTIONS: Record<Failure, string> = {
  mixed: 'Two frequencies clash in one pipe',
  overgrown: 'Briars close over a machine',
  rotted: 'Something rots',
  missed: 'A soul slips away',
  crumbled: 'Something crumbles to dust',
  overheated: 'A machine hisses: too hot',
  set: 'A duct cracks and sets',
  shattered: 'An echo shatters',
  'out-of-step': 'The ritual misses its beat',
};

const PLAIN_CUES: Partial<Record<GameEvent['type'], Cue>> = {
  built: 'build',
  removed: 'remove',
  planned: 'quill',
  contract: 'stage',
  contractFilled: 'fanfare',
  studied: 'proved',
  calmed: 'stage',
  configured: 'turn',
  acted: 'stage',
  researched: 'proved',
  segment: 'segment',
  walker: 'proved',
  commission: 'fanfare',
  commissionFilled: 'proved',
  scenarioOver: 'proved',
};

const RUMBLES: Partial<Record<GameEvent['type'], number>> = {
  built: 0.2,
  removed: 0.3,
  researched: 0.6,
  segment: 1,
};

/** The least time between two sounds of a kind, so that a great factory murmurs instead of roaring. */
const REST_SECONDS: Partial<Record<GameEvent['type'], number>> = {
  delivered: 0.3,
  crafted: 0.22,
  caught: 0.5,
  failure: 20,
  proofStage: 4,
  portalDraw: 0.5,
  anchor: 1,
  beat: 1,
};
/** Some lines are built to let things rot or crumble, and must not be cried over all day. */
const SAME_FAILURE_REST_SECONDS = 180;
const MELODY_RANGE = 6;

/** Everything that is heard: the answer to each event, the wind, and a slow psaltery. */
export class Soundscape {
  private readonly camera: Camera;
  private readonly wind = startDrone({ wave: 'noise', hertz: 400, resonance: 0.8 });
  private readonly lastHeard = new Map<string, number>();
  private seconds = 0;
  private nextNoteSeconds = 1;
  private degree = 0;

  constructor(camera: Camera) {
    this.camera = camera;
  }

  hear(event: GameEvent): void {
    const inEarshot =
      !('x' in event) || (!this.camera.inMapView && contains(this.camera.visibleArea(), event));
    const secondsSince = (sound: string): number =>
      this.seconds - (this.lastHeard.get(sound) ?? -Infinity);
    const rested =
      secondsSince(event.type) >= (REST_SECONDS[event.type] ?? 0.03) &&
      (event.type !== 'failure' || secondsSince(event.kind) >= SAME_FAILURE_REST_SECONDS);
    if (inEarshot && rested) {
      this.lastHeard.set(event.type, this.seconds);
      this.sound(event);
    }
  }

  advance(seconds: number): void {
    const air = AIRS[nearestLand(this.camera.x, this.camera.y).id];
    this.seconds += seconds;
    this.wind.set({ gain: 0.022 + 0.01 * Math.sin(this.seconds / 3), hertz: air.windHertz });
    if (this.seconds >= this.nextNoteSeconds) {
      this.degree = Math.abs(this.degree + Math.round(4 * Math.random() - 2)) % MELODY_RANGE;
      this.nextNoteSeconds =
        this.seconds +
        air.restSeconds * (this.degree === 0 ? 3 : 0.5 + 0.5 * Math.round(Math.random()));
      playNotes({
        wave: 'triangle',
        hertz: hertzOf(air.root + this.degree),
        seconds: 2.4,
        gain: 0.035,
      });
    }
  }

  dispose(): void {
    this.wind.stop();
  }

  private sound(event: GameEvent): void {
    switch (event.type) {
      case 'delivered':
        return playSound(...bell(5 + (ITEMS.get(event.item).index % 7), 0, 0.035, 0.35));
      case 'crafted':
        return playSound(...voicesOfBatch(event.item));
      case 'caught':
        return playSound({
          wave: 'sine',
          hertz: hertzOf(6),
          toHertz: hertzOf(9),
          seconds: 0.6,
          gain: 0.04,
          attackSeconds: 0.2,
        });
      case 'failure':
        this.lastHeard.set(event.kind, this.seconds);
        caption(FAILURE_CAPTIONS[event.kind]);
        return playCue('failure');
      case 'beat':
        return playSound(...bell(-5 + (event.beats % 5), 0, 0.08, 2.5));
      case 'victory':
        rumble(1, 0.8);
        // No small trouble is to be heard over the peal.
        this.lastHeard.set('failure', this.seconds);
        return playCue('victory');
      case 'disturbed':
        caption('A groan from under the ground: a land is disturbed');
        return playCue('segment');
      case 'anchor':
        return playSound(...bell(0, 0, 0.06, 1.5));
      case 'portalDraw':
        return playCue('portal');
      case 'commissionNear':
        caption('A bell: the next commission is near');
        return playCue('warning');
      case 'proofStage':
        return event.stage === 0 ? playCue('stage') : undefined;
      default: {
        const shake = RUMBLES[event.type];
        if (shake) {
          rumble(shake);
        }
        const plain = PLAIN_CUES[event.type];
        return plain && playCue(plain);
      }
    }
  }
}
