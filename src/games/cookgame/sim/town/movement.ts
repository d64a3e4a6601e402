import { TAU } from '../../../../core/maths';
import { boxHolds, type Point } from '../../content/town/shapes';
import { DISTRICTS, findPlace } from '../../content/town/town';
import { REACH, SPEEDS, TICKS_PER_SECOND } from '../../content/tuning';
import { hasLuxury } from '../career/perks';
import { districtOpen } from '../career/ranks';
import { isCarrying, traitsOf } from '../effects/traits';
import type { Handlers } from '../handlers';
import { hasBylaw } from '../new-town/tables';
import type { Rejection } from '../rejections';
import type { CommandOf } from '../state/commands';
import type { ReadonlyState, State } from '../state/state';
import { fillBag } from '../stock/routines';
import { distance, homeAround } from './places';
import { teleport } from './teleport';

export function moveCommand(x: number, z: number, headingRadians: number): CommandOf<'move'> {
  // Adding zero turns -0, which a save can't hold, into 0.
  return {
    type: 'move',
    xCentimetres: Math.round(x * 100) + 0,
    zCentimetres: Math.round(z * 100) + 0,
    headingDegrees: Math.round((headingRadians / TAU) * 360) + 0,
  };
}

export function topSpeed(state: ReadonlyState): number {
  return state.player.riding ? SPEEDS.bicycle : SPEEDS.sprint * traitsOf(state).speed;
}

export function refillStride(state: State): void {
  const speed = topSpeed(state) * REACH.strideSlack;
  const { player } = state;
  player.strideMetres = Math.min(
    player.strideMetres + speed / TICKS_PER_SECOND,
    speed * REACH.strideSeconds,
  );
}

function offLimits(state: State, point: Point): Rejection | null {
  const districts = DISTRICTS.filter(({ bounds }) => boxHolds(bounds, point));
  if (districts.length === 0) {
    return { code: 'townEnds' };
  }
  if (!districts.some(({ id }) => districtOpen(state, id))) {
    return { code: 'districtClosed', districtId: districts[0]!.id };
  }
  return null;
}

function whyOnFoot(state: State): Rejection | null {
  if (isCarrying(state)) {
    return { code: 'handsFull' };
  }
  return hasBylaw(state, 'no-wheels') ? { code: 'bylaw' } : null;
}

export const movementHandlers: Handlers<'move' | 'ride' | 'travel'> = {
  move(state, { xCentimetres, zCentimetres, headingDegrees }) {
    const { player } = state;
    const to = { x: xCentimetres / 100 + 0, z: zCentimetres / 100 + 0 };
    const metres = distance(player, to);
    if (player.hidingPlaceId) {
      return { code: 'hiding' };
    }
    if (metres > player.strideMetres) {
      return { code: 'tooFast' };
    }
    return (
      offLimits(state, to) ??
      (() => {
        const wasOut = state.fillsBagAtDoor && !homeAround(state);
        player.x = to.x;
        player.z = to.z;
        // Not on the run, when a full bag is the last thing wanted.
        if (wasOut && homeAround(state) && state.police.wanted === 0 && !isCarrying(state)) {
          fillBag(state);
        }
        const heading = ((headingDegrees % 360) / 360) * TAU + 0;
        const turn = Math.abs(heading - player.heading) % TAU;
        player.turnedRadians += Math.min(turn, TAU - turn);
        player.movedMetres += metres;
        player.heading = heading;
        player.strideMetres -= metres;
      })
    );
  },

  ride(state, { riding }) {
    if (riding && !hasLuxury(state, 'bicycle')) {
      return { code: 'noBicycle' };
    }
    if (riding && state.player.hidingPlaceId) {
      return { code: 'noRoomToRide' };
    }
    return (
      (riding ? whyOnFoot(state) : null) ??
      (() => {
        state.player.riding = riding;
      })
    );
  },

  travel(state, { placeId }) {
    const place = findPlace(placeId);
    if (!hasLuxury(state, 'taxi')) {
      return { code: 'noTaxi' };
    }
    if (place?.kind !== 'shop' && place?.kind !== 'property') {
      return { code: 'noTaxiStop' };
    }
    if (state.police.wanted > 0) {
      return { code: 'taxiInChase' };
    }
    return whyOnFoot(state) ?? offLimits(state, place) ?? ((emit) => teleport(state, place, emit));
  },
};
