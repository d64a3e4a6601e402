import { Group, Mesh, type PerspectiveCamera, type WebGLRenderer } from 'three';
import { hasLuxury } from '../../sim/career/perks';
import { districtOpen, owns } from '../../sim/career/ranks';
import { hourOf } from '../../sim/town/clock';
import { distance } from '../../sim/town/places';
import { lighting } from '../meshes/material';
import { lampsAreOn, setDaylight } from '../sky/daylight';
import { createSea, Sky } from '../sky/sky';
import { createLightMaps, type LightMaps } from '../sky/light-maps';
import type { Layer, SceneContext } from '../scene/context';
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
    return `${lighting.lightMap.value?.id} ${parts.map(({ visible }) => Number(visible)).join('')}`;
  }

  /** Bakes the light maps, which live on the GPU. Call the result to free them. */
  light(renderer: WebGLRenderer): () => void {
    const maps = createLightMaps(renderer, this.scenery);
    this.maps = maps;
    return () => {
      maps.dispose();
      this.scenery.atlas.texture.dispose();
    };
  }

  draw(
    { state, player, seconds, elapsedSeconds, follow, townCached }: SceneContext,
    camera: PerspectiveCamera,
  ): void {
    const { shells, shutters, barriers, details, atlas } = this.scenery;
    const hour = hourOf(state);
    const { cutAwayId } = follow;
    setDaylight(hour);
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
      const metres = distance(at, player);
      part.visible = metres < DETAIL_METRES;
      const signs = part.children.at(-1);
      if (signs instanceof Mesh && signs.material === atlas.material) {
        signs.visible = metres < LEGIBLE_METRES;
      }
    }
  }
}
