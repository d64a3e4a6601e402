import { Group, type Mesh } from 'three';
import { BASES } from '../../content/products/bases';
import type { Fitting } from '../../content/town/shapes';
import { PROPERTIES, propertyAt } from '../../content/town/town';
import { hasFeature, owns } from '../../sim/career/ranks';
import { stationAt } from '../../sim/production/stations';
import type { Event } from '../../sim/state/events';
import type { ReadonlyState, Station } from '../../sim/state/state';
import { distance } from '../../sim/town/places';
import { buildInked } from '../meshes/model';
import { WHITE } from '../meshes/paint';
import { useView } from '../store';
import { LEAF, NEONS, PINK, SKY } from '../scenery/palette';
import type { Layer, SceneContext } from '../scene/context';
import { BODIES, MOVERS } from './station-models';

const DRAWN_METRES = 22;
const PLEAS = { drink: 'Thirsty!', song: 'Sing to me!', compliment: 'Do I look all right?' };

function isWorking(state: ReadonlyState, { slotId, load }: Station): boolean {
  const { panel } = useView.getState();
  const staffed = state.employees.some(({ task, moving }) => task?.slotId === slotId && !moving);
  return staffed || load !== null || (panel?.kind === 'slot' && panel.slotId === slotId);
}

/** Whatever stands in one slot. It is rebuilt when that changes, and springs into place. */
class Berth extends Group {
  readonly slot: Fitting;
  private contents = '';
  private mover: Mesh | null = null;
  private joltSeconds = Infinity;

  constructor(slot: Fitting) {
    super();
    this.slot = slot;
    this.position.set(slot.object.x, 0, slot.object.z);
    this.rotation.y = Math.atan2(-slot.facing.x, -slot.facing.z);
  }

  jolt(): void {
    this.joltSeconds = 0;
  }

  show(context: SceneContext, indoors: boolean): void {
    const station = stationAt(context.state, this.slot.id);
    this.furnish(station);
    this.visible = Boolean(station) || hasFeature(context.state, 'building');
    this.joltSeconds = Math.min(9, this.joltSeconds + context.seconds);
    const squash = 0.3 * Math.exp(-5 * this.joltSeconds) * Math.cos(this.joltSeconds * 18);
    this.scale.set(1 + squash / 2, 1 - squash, 1 + squash / 2);
    if (station && this.mover) {
      this.animate(station, this.mover, context);
    }
    if (station?.load && indoors) {
      const { need, progress } = station.load;
      const text = need ? PLEAS[need] : progress === 1 ? 'Ripe!' : `${Math.floor(progress * 100)}%`;
      context.tags.show(
        this.slot.id,
        need ? 'alert' : progress === 1 ? 'good' : 'name',
        text,
        this.slot.object,
        2.4,
      );
    }
  }

  private furnish(station: Station | undefined): void {
    const contents = `${station?.kind} ${station?.load?.baseId}`;
    if (contents === this.contents) {
      return;
    }
    this.joltSeconds = this.contents ? 0 : Infinity;
    this.contents = contents;
    this.children.forEach((child) => (child as Mesh).geometry.dispose());
    this.clear().add(buildInked(BODIES[station?.kind ?? 'empty']));
    this.mover = station
      ? buildInked((mesh) => MOVERS[station.kind].build(mesh, station.load?.baseId))
      : null;
    if (this.mover) {
      this.add(this.mover);
    }
  }

  private animate(station: Station, mover: Mesh, context: SceneContext): void {
    const { kind, load } = station;
    const time = context.elapsedSeconds + this.position.x;
    const working = isWorking(context.state, station);
    mover.position.y = MOVERS[kind].pivot;
    if (kind === 'mixer') {
      mover.rotation.y += context.seconds * (working ? 14 : 1);
    } else if (kind === 'plot') {
      mover.scale.setScalar(0.25 + 0.95 * (load?.progress ?? 0));
      mover.rotation.set(
        load?.need ? 0.55 : 0,
        0,
        Math.sin(time * (load?.progress === 1 ? 6 : 1.6)) * 0.1,
      );
    } else if (kind === 'rack') {
      mover.rotation.x = Math.sin(time * 2) * 0.08;
    } else if (working) {
      mover.position.y += Math.abs(Math.sin(time * 9)) * 0.14;
    }
    if (working && (kind === 'cooker' || kind === 'mixer') && context.chance(3)) {
      context.particles.scatter(
        'rise',
        this.slot.object,
        1.6,
        load ? [WHITE, BASES.get(load.baseId).color] : NEONS,
      );
    }
  }
}

/** The stations of every property that the player owns. */
export class StationProps extends Group implements Layer {
  private readonly berths = PROPERTIES.flatMap(({ slots }) => slots.map((slot) => new Berth(slot)));

  constructor() {
    super();
    this.add(...this.berths);
  }

  react(event: Event, context: SceneContext): void {
    const { panel } = useView.getState();
    const byHand = (event.type === 'mixed' || event.type === 'packed') && panel?.kind === 'slot';
    const slotId = 'slotId' in event ? event.slotId : byHand ? panel.slotId : null;
    const berth = this.berths.find(({ slot }) => slot.id === slotId);
    if (berth?.visible) {
      berth.jolt();
      context.particles.scatter(
        'burst',
        berth.slot.object,
        1.4,
        event.type === 'chore' ? [LEAF, SKY, PINK] : NEONS,
        14,
      );
    }
  }

  draw(context: SceneContext): void {
    const indoorsId = propertyAt(context.player)?.id;
    for (const berth of this.berths) {
      const { propertyId = '' } = berth.slot;
      berth.visible =
        owns(context.state, propertyId) && distance(berth.slot, context.player) < DRAWN_METRES;
      if (berth.visible) {
        berth.show(context, propertyId === indoorsId);
      }
    }
  }
}
