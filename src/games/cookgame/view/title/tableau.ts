import { Group, type PerspectiveCamera } from 'three';
import { Character, type Acting } from '../people/character';
import { Shadows } from '../people/shadows';
import type { Layer, SceneContext } from '../scene/context';

const POSES: readonly (readonly [id: string, x: number, z: number, turn: number, Acting])[] = [
  ['player', -2, -9.1, -0.2, { stance: 'wave' }],
  ['doris', -4.3, -10.6, 0.1, { stance: 'cheer', effects: ['floaty', 'squeaky', 'giggly'] }],
  ['kevin', 0, -10.5, -0.4, { stance: 'cheer', effects: ['operatic', 'nautical'] }],
  ['vicar', -3.2, -9.5, 0, { stance: 'cheer', effects: ['pocket', 'toasty'] }],
  ['amble', 1.55, -10.2, -1, { stance: 'idle', frowns: true }],
  ['corner-shop', 4, -17.95, 0, { stance: 'wave' }],
];

/** The cast, posed in the street for the title screen. */
export class Tableau extends Group implements Layer {
  private readonly characters = POSES.map(([id, x, z, turn]) => {
    const character = new Character(id);
    character.position.set(x, 0, z);
    character.rotation.y = turn;
    return character;
  });

  constructor() {
    super();
    const shadows = new Shadows();
    shadows.layUnder(this.characters.map(({ position }) => position));
    this.add(...this.characters, shadows);
  }

  draw({ seconds, follow }: SceneContext, camera: PerspectiveCamera): void {
    follow.focus.set(-3.4, 2, -10);
    const tall = camera.aspect < 1;
    this.characters.forEach((character, index) => character.perform(POSES[index]![4], 0, seconds));
    camera.fov = tall ? 72 : 50;
    camera.position.set(tall ? -2.2 : -4.4, 1.7, tall ? -2.4 : -3.4);
    camera.lookAt(tall ? -1.9 : -3.4, tall ? 1.2 : 2.7, -12);
    camera.updateProjectionMatrix();
  }
}
