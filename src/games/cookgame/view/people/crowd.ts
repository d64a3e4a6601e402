import { Group, type PerspectiveCamera } from 'three';
import { formatMoney } from '../../../../core/format';
import { EFFECTS } from '../../content/products/effects';
import type { Point } from '../../content/town/shapes';
import { propertyAt } from '../../content/town/town';
import { SPEEDS } from '../../content/tuning';
import { findCustomer } from '../../sim/people/customers';
import { feteIsOpen, rocketIsWaiting } from '../../sim/showdowns/showdowns';
import { isCarrying } from '../../sim/effects/traits';
import type { Event } from '../../sim/state/events';
import { distance } from '../../sim/town/places';
import { isClear } from '../../sim/town/walls';
import { remarkText } from '../../text/selling';
import { feteCast, NAN_WAITING } from '../props/fete';
import type { Layer, SceneContext } from '../scene/context';
import { GOLD, NEONS } from '../scenery/palette';
import { useView } from '../store';
import { HAT_METRES, keptApart, TALKING_METRES } from './avoidance';
import { castOf, type Role } from './cast';
import { Character } from './character';
import { Shadows } from './shadows';
import { Visits } from './visits';

const DRAWN_METRES = 46;
const INKED_METRES = 22;
const TAGGED_METRES = 15;
const TAG_GAP_METRES = 0.45;
const HELMET_METRES = 2.7;
const SECONDS = { cash: 2, cheer: 2.5, speech: 5, effects: 120 };

/** What a customer has just been given. It is only for show, so it isn't saved. */
interface Reaction {
  effects: readonly string[];
  line: string | null;
  total: number;
  age: number;
}

function withinEarshot(person: Point, player: Point): boolean {
  const sameRoom = propertyAt(person) === propertyAt(player);
  return sameRoom && distance(person, player) < TAGGED_METRES && isClear(person, player);
}

/** The rules let people share a spot, so they are drawn stepping aside. */
function roomFor(body: Point, taken: readonly Point[], { subject, player }: SceneContext): Point {
  if (body === subject) {
    return keptApart(body, player, TALKING_METRES);
  }
  return [...taken, player].reduce(
    (spot, other) => keptApart(spot, other, other === subject ? TALKING_METRES : HAT_METRES),
    body,
  );
}

/** Everybody but the player. A character is made when its person first comes near. */
export class Crowd extends Group implements Layer {
  private readonly characters = new Map<string, Character>();
  private readonly reactions = new Map<string, Reaction>();
  private readonly shadows = new Shadows();
  private readonly visits = new Visits();

  constructor() {
    super();
    this.add(this.shadows);
  }

  react(event: Event, context: SceneContext): void {
    if (event.type === 'sold' || event.type === 'sampled') {
      const { customerId, effects } = event;
      const line = event.remark && remarkText(context.state, customerId, event.remark);
      const { walker } = findCustomer(context.state, customerId)!;
      // In a crowd, second helpings come at the same moment as the first.
      const before = this.reactions.get(customerId);
      const first = before?.age === 0 ? before : null;
      this.reactions.set(customerId, {
        effects,
        line: line ?? first?.line ?? null,
        total: ('total' in event ? event.total : 0) + (first?.total ?? 0),
        age: 0,
      });
      context.particles.scatter(
        'burst',
        walker,
        1.6,
        [GOLD, ...effects.map((id) => EFFECTS.get(id).color)],
        36,
      );
      context.lingerOn = useView.getState().panel ? walker : null;
    } else if (event.type === 'officerTreated') {
      const { walker } = context.state.police.officers.find(({ id }) => id === event.officerId)!;
      context.particles.scatter('burst', walker, 1.6, NEONS, 30);
    } else if (event.type === 'dealerSold') {
      const { walker } = context.state.dealers.find(({ id }) => id === event.dealerId)!;
      this.reactions.set(event.dealerId, {
        effects: [],
        line: `${formatMoney(event.total)}, boss.`,
        total: 0,
        age: 0,
      });
      context.particles.scatter('burst', walker, 1.6, [GOLD], 10);
    } else if (event.type === 'reprisal' || event.type === 'pranked') {
      this.visits.expect(event);
    }
  }

  draw(context: SceneContext, camera: PerspectiveCamera): void {
    const visitor = this.visits.advance(context);
    const { state, playing } = context;
    const showdown = state.showdown && feteIsOpen(state) ? feteCast(state.showdown) : [];
    const fete = rocketIsWaiting(state) ? [NAN_WAITING] : showdown;
    const staged = playing?.beat.actors ?? [
      ...fete,
      ...(visitor && !fete.some(({ id }) => id === visitor.id) ? [visitor] : []),
    ];
    const cast = [
      ...staged,
      ...castOf(state).filter((role) => !playing && !staged.some(({ id }) => id === role.id)),
    ];
    const near = cast.filter(
      ({ body }) =>
        distance(body, context.follow.focus) < DRAWN_METRES &&
        (playing || !context.blocksView(body, camera)),
    );
    for (const [id, reaction] of this.reactions) {
      reaction.age += context.seconds;
      if (reaction.age > SECONDS.effects) {
        this.reactions.delete(id);
      }
    }
    if (![...this.reactions.values()].some(({ age }) => age < SECONDS.speech)) {
      context.lingerOn = null;
    }
    // An officer is often right behind the camera, where no character is drawn.
    for (const { id, body, tag } of cast.filter((role) => role.tag?.[0] === 'police')) {
      context.tags.show(id, ...tag!, body, HELMET_METRES);
    }
    this.characters.forEach((character) => (character.visible = false));
    const taken: Point[] = context.subject ? [context.subject] : [];
    const feet = near.map((role) => {
      const spot = staged.includes(role) ? role.body : roomFor(role.body, taken, context);
      taken.push(spot);
      return this.show(role, spot, context, camera);
    });
    this.shadows.layUnder(playing ? feet : [context.player, ...feet]);
  }

  private show(role: Role, body: Point, context: SceneContext, camera: PerspectiveCamera): Point {
    const { id, tag } = role;
    const character = this.characters.get(id) ?? this.enter(role);
    const { position } = character;
    const share = distance(position, body) > 3 ? 1 : context.ease(12);
    const step = distance(position, body) * share;
    position.set(
      position.x + (body.x - position.x) * share,
      role.standsOn ?? 0,
      position.z + (body.z - position.z) * share,
    );
    character.visible = true;

    const reaction = context.playing ? undefined : this.reactions.get(id);
    const showingOff = reaction && reaction.age < SECONDS.speech && reaction.effects.length > 0;
    const toCamera = Math.atan2(camera.position.x - body.x, camera.position.z - body.z);
    character.turnToward(showingOff ? toCamera : role.body.heading, context.seconds);
    const stance = reaction && reaction.age < SECONDS.cheer ? 'cheer' : role.stance;
    const speed = context.seconds > 0 ? Math.min(SPEEDS.chase, step / context.seconds) : 0;
    character.perform(
      { ...role, stance, effects: reaction?.effects ?? role.effects },
      speed,
      context.seconds,
    );
    character.showInk(distance(position, camera.position) < INKED_METRES);
    // Names would only hide the way out of a chase.
    const busy = context.state.police.wanted > 0 || isCarrying(context.state);
    if (tag && tag[0] !== 'police' && !busy && withinEarshot(position, context.player)) {
      context.tags.show(id, ...tag, position, character.heightMetres + TAG_GAP_METRES);
    }
    if (reaction) {
      this.showReaction(id, reaction, character, context);
    }
    return position;
  }

  private showReaction(
    id: string,
    { effects, line, total, age }: Reaction,
    { position: at, heightMetres }: Character,
    context: SceneContext,
  ): void {
    if (line && age < SECONDS.speech && withinEarshot(at, context.player)) {
      context.tags.show(id, 'speech', line, at, heightMetres + TAG_GAP_METRES);
    }
    if (age < SECONDS.cash && total > 0) {
      context.tags.show(
        `${id} cash`,
        'cash',
        `+${formatMoney(total)}`,
        context.player,
        2.1 + age * 0.4,
      );
    }
    if (effects.length > 0 && context.chance(age < SECONDS.speech ? 10 : 1.5)) {
      context.particles.scatter(
        'rise',
        at,
        1.7,
        effects.map((effect) => EFFECTS.get(effect).color),
      );
    }
  }

  private enter({ id, body }: Role): Character {
    const character = new Character(id);
    character.position.set(body.x, 0, body.z);
    character.rotation.y = body.heading;
    this.characters.set(id, character);
    this.add(character);
    return character;
  }
}
