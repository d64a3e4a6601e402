import { Group, Mesh, Vector3, type PerspectiveCamera, type WebGLRenderer } from 'three';
import { currentQuality } from '../../../../shell/graphics/quality';
import type { Point } from '../../content/town/shapes';
import { CLOCK, TICKS_PER_SECOND } from '../../content/tuning';
import { hasLuxury } from '../../sim/career/perks';
import { districtOpen, owns } from '../../sim/career/ranks';
import { hourOf } from '../../sim/town/clock';
import { distance } from '../../sim/town/places';
import { flatteningMaterial, lighting, SUN_DIRECTION } from '../meshes/material';
import { bytesOf } from '../meshes/paint';
import { occludersBetween, occludersOfRoom } from '../player/sightline';
import type { Layer, SceneContext } from '../scene/context';
import { lampsAreOn, setDaylight, sunAt } from '../sky/daylight';
import { createLightMaps, type LightMaps } from '../sky/light-maps';
import { createSea, Sky } from '../sky/sky';
import { Flattening } from './flattening';
import { getScenery } from './scenery';

/** Beyond this a building is hazy, and mostly hidden by nearer ones. */
const DETAIL_METRES = 78;
const LEGIBLE_METRES = 56;

/** The fixed town under its sky, lit for the hour. */
export class StaticTown extends Group implements Layer {
  /** All that stays as it is from frame to frame: everything but the sea. */
  readonly fixed = new Group();
  readonly sea = createSea();
  private readonly scenery = getScenery();
  private readonly sky = new Sky();
  private readonly flattening = new Flattening(this.scenery.parts);
  private maps: LightMaps | null = null;

  constructor() {
    super();
    const sea = new Group().add(this.sea);
    sea.renderOrder = 2;
    this.add(this.fixed.add(this.scenery.root, this.sky), sea);
  }

  /** Differs whenever a part of the fixed town has come or gone, or its light map has. */
  get cacheKey(): string {
    const parts = [...this.scenery.root.children, this.sky.moonHat];
    return `${lighting.lightMap.value?.id} ${this.flattening.key} ${parts.map(({ visible }) => Number(visible)).join('')}`;
  }

  async untilLit(): Promise<void> {
    await this.maps?.marked;
  }

  /** Bakes the light maps, which live on the GPU. Call the result to free them. */
  light(renderer: WebGLRenderer): () => void {
    const maps = createLightMaps(renderer, this.scenery);
    this.maps = maps;
    return () => {
      this.flattening.advance([], 0);
      flatteningMaterial.dispose();
      maps.dispose();
      this.scenery.atlas.texture.dispose();
    };
  }

  draw(
    { state, blend, seconds, elapsedSeconds, follow, townCached }: SceneContext,
    camera: PerspectiveCamera,
  ): void {
    const { shells, shutters, barriers, details, atlas } = this.scenery;
    const hour = hourOf(state);
    const { cutAwayId } = follow;
    setDaylight(hour);
    this.flattening.advance(
      cutAwayId
        ? occludersOfRoom(cutAwayId, follow.focus, camera.position)
        : occludersBetween(follow.focus, camera.position),
      seconds,
    );
    // The clock moves once a second, and the sun must not jump with it.
    const secondShare =
      state.rank > 0 ? ((state.tick % TICKS_PER_SECOND) + blend) / TICKS_PER_SECOND : 0;
    this.enrich(hour + (secondShare * CLOCK.minutesPerSecond) / 60, follow.focus);
    lighting.seconds.value = elapsedSeconds;
    lighting.lightMap.value = this.maps?.[lampsAreOn(hour) ? 'lamps' : 'shadows'] ?? null;
    lighting.shadowStrength.value = cutAwayId ? 0 : 1;
    this.sky.follow(camera.position, hour);
    // The clouds wait for the camera, or they would jump when it moved.
    this.sky.drift(townCached ? 0 : seconds);
    this.sky.moonHat.visible = hasLuxury(state, 'moon');
    shells.forEach((shell, id) => (shell.visible = id !== cutAwayId));
    shutters.forEach((shutter, id) => (shutter.visible = !owns(state, id)));
    barriers.forEach((barrier, id) => (barrier.visible = !districtOpen(state, id)));
    for (const { at, part } of details) {
      const metres = distance(at, follow.focus);
      part.visible = metres < DETAIL_METRES;
      const signs = part.children.at(-1);
      if (signs instanceof Mesh && signs.material === atlas.material) {
        signs.visible = metres < LEGIBLE_METRES;
      }
    }
  }

  /** At the high tier the sun crosses the sky, and the nearest lamps light the people. */
  private enrich(hour: number, focus: Point): void {
    const rich = currentQuality() === 'high';
    const sun = rich ? sunAt(hour) : new Vector3(...SUN_DIRECTION);
    lighting.richLight.value = Number(rich);
    if (!sun.equals(lighting.sun.value) && !lampsAreOn(hour)) {
      lighting.sun.value.copy(sun);
      this.maps?.recast();
    }
    if (rich && lampsAreOn(hour)) {
      const lamps = this.scenery.lamps.toSorted((a, b) => distance(a, focus) - distance(b, focus));
      lighting.nearLamps.value.forEach((spot, index) => {
        const { x, z, radius, color } = lamps[index]!;
        spot.set(x, z, radius);
        lighting.nearLampColors.value[index]!.set(...bytesOf(color)).divideScalar(255);
      });
    }
  }
}
