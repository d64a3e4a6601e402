import { Group, type PerspectiveCamera } from 'three';
import { lerp } from '../../../../core/maths';
import { useSettings } from '../../../../shell/settings/settings';
import type { Point } from '../../content/town/shapes';
import { districtAt, DISTRICTS, PROPERTIES, propertyAt } from '../../content/town/town';
import { SPEEDS, TICKS_PER_SECOND } from '../../content/tuning';
import { findCustomer } from '../../sim/people/customers';
import type { Event } from '../../sim/state/events';
import type { State } from '../../sim/state/state';
import { distance, placeOf } from '../../sim/town/places';
import { sculptInked } from '../clay/model';
import { WHITE } from '../clay/paint';
import { keptApart, TALKING_METRES } from '../people/elbow-room';
import { Puppet, type Stance } from '../people/puppet';
import { playEffect } from '../sound/effects';
import { useHub, type OpenPanel } from '../store';
import { NEONS } from '../town/palette';
import type { Layer, Stage } from '../world/stage';
import { sculptBicycle } from './bicycle';

const CHEER_SECONDS = 1.6;
/** A longer step than this was a taxi ride or an arrest. */
const LONGEST_STEP_METRES = 1;

const SLOTS = PROPERTIES.flatMap((property) => property.slots);

function subjectOf(state: State, panel: OpenPanel | null): Point | null {
  if (panel?.kind === 'customer') {
    return findCustomer(state, panel.customerId)?.walker ?? null;
  }
  return panel?.kind === 'slot' ? SLOTS.find(({ id }) => id === panel.slotId)!.object : null;
}

/** The player's figure, and the camera that follows it. */
export class Avatar extends Group implements Layer {
  private readonly puppet = new Puppet('player');
  private readonly bicycle = sculptInked(sculptBicycle);
  private speed = 0;
  private cheerSeconds = 0;

  constructor() {
    super();
    this.add(this.puppet.add(this.bicycle));
  }

  react(event: Event, stage: Stage): void {
    if (event.type === 'teleported') {
      // They are set down on a doorstep, so the room for a camera is toward the square.
      const { player } = stage.state;
      const { centre } = DISTRICTS.find(({ id }) => id === districtAt(player))!;
      stage.follow.yaw = Math.atan2(centre.x - player.x, centre.z - player.z);
    }
    if (['rankUp', 'acquired', 'escaped', 'goalDone', 'gnomeRescued'].includes(event.type)) {
      this.cheerSeconds = CHEER_SECONDS;
      stage.confetti.scatter(
        'burst',
        stage.state.player,
        2,
        NEONS,
        event.type === 'rankUp' ? 70 : 16,
      );
    }
  }

  draw(stage: Stage, camera: PerspectiveCamera): void {
    const { state, seconds, player } = stage;
    const { panel, session } = useHub.getState();
    this.place(stage);
    if (this.speed > 1) {
      stage.lingerOn = null;
    }
    const subject = subjectOf(state, panel) ?? stage.lingerOn;
    stage.subject = subject;
    const heading = subject
      ? Math.atan2(subject.x - player.x, subject.z - player.z)
      : state.player.heading;
    this.puppet.turnToward(heading, seconds);
    this.animate(stage, panel);
    if (session?.spectating && this.speed > 1) {
      stage.follow.trail(heading, stage.ease(1.2));
    }
    const { reducedMotion } = useSettings.getState();
    const [speed, lift] = reducedMotion ? [0, 0] : [this.speed, stage.hop.metres];
    stage.follow.aim(
      camera,
      {
        player,
        subject: subject && keptApart(subject, player, TALKING_METRES),
        besidePanel: Boolean(subject && panel),
        speed,
        lift,
      },
      seconds,
    );
  }

  private place(stage: Stage): void {
    const { state, previous, player } = stage;
    const step = distance(previous, state.player);
    const jumped = step > LONGEST_STEP_METRES;
    player.x = lerp(previous.x, state.player.x, jumped ? 1 : stage.blend);
    player.z = lerp(previous.z, state.player.z, jumped ? 1 : stage.blend);
    this.speed = lerp(this.speed, jumped ? 0 : step * TICKS_PER_SECOND, stage.ease(14));
    stage.hop.advance(stage.seconds, player);
    const { hidingPlaceId } = state.player;
    if (hidingPlaceId) {
      // Only the hat and the eyes show.
      const { x, z, facing } = placeOf(hidingPlaceId);
      this.puppet.position.set(x, 0.1, z + facing.z * 0.6);
    } else {
      this.puppet.position.set(player.x, stage.hop.metres, player.z);
    }
  }

  private animate(stage: Stage, panel: OpenPanel | null): void {
    const { state, seconds, player } = stage;
    const riding = state.player.riding && !propertyAt(player);
    const chased = state.police.wanted > 0;
    this.cheerSeconds -= seconds;
    const stances: [boolean, Stance][] = [
      [state.player.hidingPlaceId !== null, 'idle'],
      [riding, 'ride'],
      [panel?.kind === 'slot', 'work'],
      [chased && this.speed > 1, 'flail'],
      [this.cheerSeconds > 0 || stage.hop.airborne, 'cheer'],
    ];
    const stance = stances.find(([applies]) => applies)?.[1] ?? 'idle';
    const footBefore = Math.floor(this.puppet.stride / Math.PI);
    this.puppet.perform({ stance, frowns: chased, tumble: stage.hop.tumble }, this.speed, seconds);
    this.bicycle.visible = riding;
    if (this.speed > 1 && footBefore !== Math.floor(this.puppet.stride / Math.PI)) {
      if (!riding && !stage.hop.airborne) {
        playEffect('step');
      }
      if (this.speed > SPEEDS.walk + 1) {
        stage.confetti.scatter('dust', player, 0.15, [WHITE], 2);
      }
    }
  }
}
