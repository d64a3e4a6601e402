import { BufferAttribute, BufferGeometry, Color, DoubleSide, Mesh, MeshBasicMaterial } from 'three';
import type { Traits } from '../../content/products/traits';
import type { Point } from '../../content/town/shapes';
import { OFFICERS } from '../../content/trouble/officers';
import { POLICE } from '../../content/tuning';
import { isCarrying, traitsOf } from '../../sim/effects/traits';
import type { Officer } from '../../sim/state/state';
import { distance } from '../../sim/town/places';
import { comingTurn } from '../../sim/trouble/patrols';
import { hasLineOfSight } from '../../sim/trouble/sight';
import type { Layer, SceneContext } from '../scene/context';

const WEDGES = 18;
const HALVINGS = 6;
const DRAWN_METRES = 42;
const MOST_VERTICES = OFFICERS.all.length * WEDGES * 3 * 3;
/** How strongly each kind of fan is painted. */
const STRENGTH = { ahead: 1, allRound: 0.6, coming: 0.55 };
const COMING_COLOR = new Color('#ffffff');
const COLORS: Record<Officer['mode'], Color> = {
  patrol: new Color('#3f8cff'),
  watch: new Color('#ffb300'),
  chase: new Color('#ff2f55'),
  search: new Color('#ff7a2f'),
};

/** Where a look along `heading` ends, by the same test that the rules use. */
function endOfSight(eye: Point, heading: number, metres: number, traits: Traits): Point {
  const along = (reach: number): Point => ({
    x: eye.x + Math.sin(heading) * reach,
    z: eye.z + Math.cos(heading) * reach,
  });
  if (hasLineOfSight(eye, along(metres), traits)) {
    return along(metres);
  }
  let clear = 0;
  for (let halving = 1; halving <= HALVINGS; halving++) {
    const further = clear + metres / 2 ** halving;
    clear = hasLineOfSight(eye, along(further), traits) ? further : clear;
  }
  return along(clear);
}

/** What every officer can see and hear of this player, laid on the ground and cut short by walls. */
export class SightCones extends Mesh implements Layer {
  private readonly corners = new BufferAttribute(new Float32Array(MOST_VERTICES * 3), 3);
  private readonly colors = new BufferAttribute(new Float32Array(MOST_VERTICES * 4), 4);

  constructor() {
    super(
      new BufferGeometry(),
      new MeshBasicMaterial({
        vertexColors: true,
        transparent: true,
        depthWrite: false,
        side: DoubleSide,
        forceSinglePass: true,
      }),
    );
    this.geometry.setAttribute('position', this.corners).setAttribute('color', this.colors);
    this.frustumCulled = false;
  }

  draw({ state, player, playing }: SceneContext): void {
    const traits = traitsOf(state);
    let count = 0;
    const fan = (
      walker: Officer['walker'],
      halfAngle: number,
      metres: number,
      { r, g, b }: Color,
      strength: number,
    ): void => {
      const rim = Array.from({ length: WEDGES + 1 }, (_, ray) =>
        endOfSight(walker, walker.heading + halfAngle * ((2 * ray) / WEDGES - 1), metres, traits),
      );
      for (const corner of rim.slice(1).flatMap((end, ray) => [walker, rim[ray]!, end])) {
        this.corners.setXYZ(count, corner.x, 0.09, corner.z);
        this.colors.setXYZW(count++, r, g, b, (corner === walker ? 0.6 : 0.3) * strength);
      }
    };
    for (const officer of state.police.officers.filter(
      ({ walker, treat }) => !treat && !playing && distance(walker, player) < DRAWN_METRES,
    )) {
      const { walker, mode } = officer;
      if (mode === 'chase' || mode === 'search') {
        fan(
          walker,
          Math.PI,
          POLICE.chaseSightMetres * traits.sight,
          COLORS[mode],
          STRENGTH.allRound,
        );
        continue;
      }
      const metres = POLICE.sightMetres * traits.sight;
      fan(walker, POLICE.sightHalfAngle, metres, COLORS[mode], STRENGTH.ahead);
      if (traits.noiseMetres > 0) {
        fan(walker, Math.PI, traits.noiseMetres, COLORS[mode], STRENGTH.allRound);
      }
      const turned = mode === 'patrol' && isCarrying(state) && comingTurn(officer);
      if (turned) {
        fan(turned, POLICE.sightHalfAngle, metres, COMING_COLOR, STRENGTH.coming);
      }
    }
    this.visible = count > 0;
    this.geometry.setDrawRange(0, count);
    this.corners.needsUpdate = true;
    this.colors.needsUpdate = true;
  }
}
