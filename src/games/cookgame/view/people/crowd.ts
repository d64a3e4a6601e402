import { Group, type PerspectiveCamera } from 'three';
import { EFFECTS } from '../../content/products/effects';
import type { Point } from '../../content/town/shapes';
import { propertyAt } from '../../content/town/town';
import { SPEEDS } from '../../content/tuning';
import { findCustomer } from '../../sim/people/customers';
import type { Event } from '../../sim/state/events';
import { distance } from '../../sim/town/places';
import { isClear } from '../../sim/town/walls';
import { money } from '../../sim/words';
import { useHub } from '../store';
import { GOLD } from '../town/palette';
import type { Layer, Stage } from '../world/stage';
import { castOf, type Role } from './cast';
import { HAT_METRES, keptApart, TALKING_METRES } from './elbow-room';
import { Puppet } from './puppet';
import { Shadows } from './shadows';
import { Visits } from './visits';

const DRAWN_METRES = 46;
const INKED_METRES = 22;
const TAGGED_METRES = 15;
const TAG_GAP_METRES = 0.45;
const HELMET_METRES = 2.7;
const SECONDS = { cash: 2, cheer: 2.5, speech: 5, effects: 120 };

/** What a customer has just been given. It is only for show, so it isn't saved. */
interface Treat {
  effects: readonly string[];
  line: string;
  total: number;
  age: number;
}

function withinEarshot(person: Point, player: Point): boolean {
  const sameRoom = propertyAt(person) === propertyAt(player);
  return sameRoom && distance(person, player) < TAGGED_METRES && isClear(person, player);
}

/** The rules let people share a spot, so they are drawn stepping aside. */
function roomFor(body: Point, taken: readonly Point[], { subject, player }: Stage): Point {
  if (body === subject) {
    return keptApart(body, player, TALKING_METRES);
  }
  return [...taken, player].reduce(
    (spot, other) => keptApart(spot, other, other === subject ? TALKING_METRES : HAT_METRES),
    body,
  );
}

/** Everybody but the player. A puppet is made when its person first comes near. */
export class Crowd extends Group implements Layer {
  private readonly puppets = new Map<string, Puppet>();
  private readonly treats = new Map<string, Treat>();
  private readonly shadows = new Shadows();
  private readonly visits = new Visits();

  constructor() {
    super();
    this.add(this.shadows);
  }

  react(event: Event, stage: Stage): void {
    if (event.type === 'sold' || event.type === 'sampled') {
      const { customerId, effects, line } = event;
      const { walker } = findCustomer(stage.state, customerId)!;
      this.treats.set(customerId, {
        effects,
        line,
        total: 'total' in event ? event.total : 0,
        age: 0,
      });
      stage.confetti.scatter(
        'burst',
        walker,
        1.6,
        [GOLD, ...effects.map((id) => EFFECTS.get(id).color)],
        36,
      );
      stage.lingerOn = useHub.getState().panel ? walker : null;
    } else if (event.type === 'dealerSold') {
      const { walker } = stage.state.dealers.find(({ id }) => id === event.dealerId)!;
      this.treats.set(event.dealerId, {
        effects: [],
        line: `${money(event.total)}, boss.`,
        total: 0,
        age: 0,
      });
      stage.confetti.scatter('burst', walker, 1.6, [GOLD], 10);
    } else if (event.type === 'reprisal' || event.type === 'pranked') {
      this.visits.expect(event);
    }
  }

  draw(stage: Stage, camera: PerspectiveCamera): void {
    const visitor = this.visits.advance(stage);
    const cast = castOf(stage.state).map((role) => (role.id === visitor?.id ? visitor : role));
    const near = cast.filter(
      ({ body }) => distance(body, stage.player) < DRAWN_METRES && !stage.blocksView(body, camera),
    );
    for (const [id, treat] of this.treats) {
      treat.age += stage.seconds;
      if (treat.age > SECONDS.effects) {
        this.treats.delete(id);
      }
    }
    if (![...this.treats.values()].some(({ age }) => age < SECONDS.speech)) {
      stage.lingerOn = null;
    }
    // An officer is often right behind the camera, where no puppet is drawn.
    for (const { id, body, tag } of cast.filter((role) => role.tag?.[0] === 'police')) {
      stage.tags.show(id, ...tag!, body, HELMET_METRES);
    }
    this.puppets.forEach((puppet) => (puppet.visible = false));
    const taken: Point[] = stage.subject ? [stage.subject] : [];
    const feet = near.map((role) => {
      const spot = roomFor(role.body, taken, stage);
      taken.push(spot);
      return this.show(role, spot, stage, camera);
    });
    this.shadows.layUnder([stage.player, ...feet]);
  }

  private show(role: Role, body: Point, stage: Stage, camera: PerspectiveCamera): Point {
    const { id, tag } = role;
    const puppet = this.puppets.get(id) ?? this.enter(role);
    const { position } = puppet;
    const share = distance(position, body) > 3 ? 1 : stage.ease(12);
    const step = distance(position, body) * share;
    position.set(
      position.x + (body.x - position.x) * share,
      role.standsOn ?? 0,
      position.z + (body.z - position.z) * share,
    );
    puppet.visible = true;

    const treat = this.treats.get(id);
    const showingOff = treat && treat.age < SECONDS.speech && treat.effects.length > 0;
    const toCamera = Math.atan2(camera.position.x - body.x, camera.position.z - body.z);
    puppet.turnToward(showingOff ? toCamera : role.body.heading, stage.seconds);
    const stance = treat && treat.age < SECONDS.cheer ? 'cheer' : role.stance;
    const speed = stage.seconds > 0 ? Math.min(SPEEDS.chase, step / stage.seconds) : 0;
    puppet.perform({ ...role, stance, effects: treat?.effects }, speed, stage.seconds);
    puppet.showInk(distance(position, camera.position) < INKED_METRES);
    // Names would only hide the way out of a chase.
    const chased = stage.state.police.wanted > 0;
    if (tag && tag[0] !== 'police' && !chased && withinEarshot(position, stage.player)) {
      stage.tags.show(id, ...tag, position, puppet.heightMetres + TAG_GAP_METRES);
    }
    if (treat) {
      this.showTreat(id, treat, puppet, stage);
    }
    return position;
  }

  private showTreat(
    id: string,
    { effects, line, total, age }: Treat,
    { position: at, heightMetres }: Puppet,
    stage: Stage,
  ): void {
    if (age < SECONDS.speech && withinEarshot(at, stage.player)) {
      stage.tags.show(id, 'speech', line, at, heightMetres + TAG_GAP_METRES);
    }
    if (age < SECONDS.cash && total > 0) {
      stage.tags.show(`${id} cash`, 'cash', `+${money(total)}`, stage.player, 2.1 + age * 0.4);
    }
    if (effects.length > 0 && stage.chance(age < SECONDS.speech ? 10 : 1.5)) {
      stage.confetti.scatter(
        'rise',
        at,
        1.7,
        effects.map((effect) => EFFECTS.get(effect).color),
      );
    }
  }

  private enter({ id, body }: Role): Puppet {
    const puppet = new Puppet(id);
    puppet.position.set(body.x, 0, body.z);
    puppet.rotation.y = body.heading;
    this.puppets.set(id, puppet);
    this.add(puppet);
    return puppet;
  }
}
