import { Group, type PerspectiveCamera } from 'three';
import { lerp } from '../../../../core/maths';
import { useSettings } from '../../../../shell/settings/settings';
import type { Point } from '../../content/town/shapes';
import { districtAt, DISTRICTS, PROPERTIES, propertyAt } from '../../content/town/town';
import { SPEEDS, TICKS_PER_SECOND } from '../../content/tuning';
import { isCarrying, traitsOf } from '../../sim/effects/traits';
import { findCustomer } from '../../sim/people/customers';
import type { Event } from '../../sim/state/events';
import type { ReadonlyState } from '../../sim/state/state';
import { distance, placeOf } from '../../sim/town/places';
import { buildInked } from '../meshes/model';
import { WHITE } from '../meshes/paint';
import { keptApart, TALKING_METRES } from '../people/avoidance';
import { Character, type Stance } from '../people/character';
import type { Layer, SceneContext } from '../scene/context';
import { NEONS } from '../scenery/palette';
import { playEffect } from '../sound/effects';
import { useView, type PanelState } from '../store';
import { buildBicycle } from './bicycle';

const CHEER_SECONDS = 1.6;
/** A longer step than this was a taxi ride or an arrest. */
const LONGEST_STEP_METRES = 1;

const SLOTS = PROPERTIES.flatMap((property) => property.slots);

function subjectOf(state: ReadonlyState, panel: PanelState | null): Point | null {
  if (panel?.kind === 'customer') {
    return findCustomer(state, panel.customerId)?.walker ?? null;
  }
  return panel?.kind === 'slot' ? SLOTS.find(({ id }) => id === panel.slotId)!.object : null;
}

/** The player's figure, and the camera that follows it. */
export class Avatar extends Group implements Layer {
  private readonly character = new Character('player');
  private readonly bicycle = buildInked(buildBicycle);
  private speed = 0;
  private cheerSeconds = 0;

  constructor() {
    super();
    this.add(this.character.add(this.bicycle));
  }

  react(event: Event, context: SceneContext): void {
    if (event.type === 'teleported') {
      // They are set down on a doorstep, so the room for a camera is toward the square.
      const { player } = context.state;
      const { centre } = DISTRICTS.find(({ id }) => id === districtAt(player))!;
      context.follow.yaw = Math.atan2(centre.x - player.x, centre.z - player.z);
    }
    if (
      ['rankUp', 'acquired', 'escaped', 'goalDone', 'gnomeRescued', 'tasted'].includes(event.type)
    ) {
      this.cheerSeconds = CHEER_SECONDS;
      context.particles.scatter(
        'burst',
        context.state.player,
        2,
        NEONS,
        event.type === 'rankUp' ? 70 : 16,
      );
    }
  }

  draw(context: SceneContext, camera: PerspectiveCamera): void {
    const { state, seconds, player } = context;
    const { panel, session, lingering } = useView.getState();
    this.place(context);
    if (this.speed > 1) {
      context.lingerOn = null;
    }
    if (lingering !== (context.lingerOn !== null)) {
      useView.setState({ lingering: !lingering });
    }
    const subject = subjectOf(state, panel) ?? context.lingerOn;
    context.subject = subject;
    const heading = subject
      ? Math.atan2(subject.x - player.x, subject.z - player.z)
      : state.player.heading;
    this.character.turnToward(heading, seconds);
    this.animate(context, panel);
    context.playerMetres = this.character.heightMetres;
    if (session?.spectating && this.speed > 1) {
      context.follow.trail(heading, context.ease(1.2));
    }
    const { reducedMotion } = useSettings.getState();
    const [speed, lift] = reducedMotion ? [0, 0] : [this.speed, context.hop.metres];
    context.follow.aim(
      camera,
      {
        player,
        subject: subject && keptApart(subject, player, TALKING_METRES),
        besidePanel: Boolean(subject && panel),
        wary: isCarrying(state) && !subject,
        speed,
        lift,
        height: context.playerMetres,
        blend: context.blend,
      },
      seconds,
    );
  }

  private place(context: SceneContext): void {
    const { state, previous, player } = context;
    const step = distance(previous, state.player);
    const jumped = step > LONGEST_STEP_METRES;
    player.x = lerp(previous.x, state.player.x, jumped ? 1 : context.blend);
    player.z = lerp(previous.z, state.player.z, jumped ? 1 : context.blend);
    this.speed = lerp(this.speed, jumped ? 0 : step * TICKS_PER_SECOND, context.ease(14));
    context.hop.advance(context.seconds, player);
    context.hop.vault(player, traitsOf(state));
    // A cutscene has its own cast.
    this.visible = useView.getState().panel?.kind !== 'cutscene';
    const { hidingPlaceId } = state.player;
    if (hidingPlaceId) {
      // Only the hat and the eyes show.
      const { x, z, facing } = placeOf(hidingPlaceId);
      this.character.position.set(x, 0.1, z + facing.z * 0.6);
    } else {
      this.character.position.set(player.x, context.hop.metres, player.z);
    }
  }

  private animate(context: SceneContext, panel: PanelState | null): void {
    const { state, seconds, player } = context;
    const riding = state.player.riding && !propertyAt(player);
    const chased = state.police.wanted > 0;
    this.cheerSeconds -= seconds;
    const stances: [boolean, Stance][] = [
      [state.player.hidingPlaceId !== null, 'idle'],
      [riding, 'ride'],
      [isCarrying(state), 'carry'],
      [panel?.kind === 'slot', 'work'],
      [chased && this.speed > 1, 'flail'],
      [this.cheerSeconds > 0 || context.hop.airborne, 'cheer'],
    ];
    const stance = stances.find(([applies]) => applies)?.[1] ?? 'idle';
    const footBefore = Math.floor(this.character.stride / Math.PI);
    this.character.perform(
      { stance, frowns: chased, tumble: context.hop.tumble, effects: state.player.taste?.effects },
      this.speed,
      seconds,
    );
    this.bicycle.visible = riding;
    if (this.speed > 1 && footBefore !== Math.floor(this.character.stride / Math.PI)) {
      if (!riding && !context.hop.airborne) {
        playEffect('step');
      }
      if (this.speed > SPEEDS.walk + 1) {
        context.particles.scatter('dust', player, 0.15, [WHITE], 2);
      }
    }
  }
}
