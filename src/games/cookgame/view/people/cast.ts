import { formatCountdown } from '../../../../core/format';
import { CUSTOMERS } from '../../content/people/customers';
import { DEALERS, EMPLOYEES } from '../../content/people/staff';
import type { Point } from '../../content/town/shapes';
import { BUILDINGS } from '../../content/town/town';
import { RIVALS } from '../../content/trouble/rivals';
import { SUSPECTS } from '../../content/trouble/suspects';
import { DEMAND } from '../../content/tuning';
import { customerIsOut } from '../../sim/people/customers';
import { riddleFrom } from '../../sim/people/favours';
import { agreedOrder } from '../../sim/people/orders';
import { isCarrying } from '../../sim/effects/traits';
import type { Customer, Officer, ReadonlyState } from '../../sim/state/state';
import { shopClosed } from '../../sim/stock/shops';
import { distance } from '../../sim/town/places';
import { isOnStrike } from '../../sim/trouble/custody';
import { idleText } from '../../text/staff';
import type { TagStyle } from '../scene/tags';
import type { Acting } from './character';

/** Somebody who is out in town, and how to show them. */
export interface Role extends Acting {
  id: string;
  body: Point & { heading: number };
  /** The height of a step under their feet. */
  standsOn?: number;
  tag?: readonly [TagStyle, string];
}

const WAVING_METRES = 7;
const PATROL_TAG_METRES = 24;
const BEHIND_COUNTER_METRES = 0.95;
const SHOPS = BUILDINGS.filter(({ kind }) => kind === 'shop');
const OFFICER_TAGS: Record<Officer['mode'], Role['tag']> = {
  patrol: undefined,
  watch: ['police', 'Hello, hello…'],
  chase: ['police', 'Oi! Stop!'],
  search: ['name', 'Where did they go?'],
};

/** A crate's carrier is shown every officer who is near, on the screen or off it. */
function patrolTag(state: ReadonlyState, officer: Officer['walker']): Role['tag'] {
  const metres = distance(state.player, officer);
  return isCarrying(state) && metres < PATROL_TAG_METRES
    ? ['police', `Officer · ${Math.round(metres)}\u00a0m`]
    : undefined;
}

function customerRole(state: ReadonlyState, customer: Customer): Role {
  const { id, standing, fullness, walker } = customer;
  const { name } = CUSTOMERS.get(id);
  const role: Role = { id, body: walker, stance: 'idle' };
  if (standing === 'stranger') {
    return role;
  }
  if (agreedOrder(state, id)) {
    return {
      ...role,
      stance: walker.moving ? 'idle' : 'wave',
      tag: ['good', `${name} has an order`],
    };
  }
  if (state.prisoner && isOnStrike(state, id)) {
    const { placeId, strikerIds } = state.prisoner;
    const leads = !walker.moving && id === strikerIds[0];
    const tag = leads ? SUSPECTS.get(placeId).chant : `${name} is on strike`;
    const stance = walker.moving ? 'idle' : 'cheer';
    return { ...role, stance, frowns: true, tag: [leads ? 'alert' : 'name', tag] };
  }
  if (riddleFrom(state, customer)) {
    return { ...role, tag: ['riddle', `${name} needs a favour`] };
  }
  if (fullness >= DEMAND.refusesAtFullness) {
    return { ...role, tag: ['name', `${name} is full`] };
  }
  const keen = fullness === 0 && distance(walker, state.player) < WAVING_METRES;
  const tag = standing === 'referred' ? `${name} wants a sample` : name;
  return { ...role, stance: keen ? 'wave' : 'idle', tag: ['good', tag] };
}

function workerTag(name: string, idleReason: string | null, stuck: boolean): Role['tag'] {
  return idleReason ? [stuck ? 'alert' : 'name', `${name}: ${idleReason}`] : ['name', name];
}

function shopkeepers(state: ReadonlyState): Role[] {
  return SHOPS.filter(({ id }) => !shopClosed(state, id)).map(({ id, front, facing }) => ({
    id,
    body: {
      x: front.x,
      z: front.z - facing.z * BEHIND_COUNTER_METRES,
      heading: Math.atan2(facing.x, facing.z),
    },
    standsOn: 0.4,
    stance: distance(front, state.player) < WAVING_METRES ? 'wave' : 'idle',
  }));
}

export function castOf(state: ReadonlyState): Role[] {
  return [
    ...shopkeepers(state),
    ...state.customers
      .filter((each) => customerIsOut(state, each))
      .map((each) => customerRole(state, each)),
    ...state.employees.map((employee): Role => ({
      id: employee.id,
      body: employee,
      stance: employee.task && !employee.moving ? 'work' : 'idle',
      frowns: employee.stuck,
      tag: workerTag(
        EMPLOYEES.get(employee.id).name,
        idleText(employee.idleReason),
        employee.stuck,
      ),
    })),
    ...state.dealers.map(({ id, walker, idleReason, scaredSeconds }): Role => ({
      id,
      body: walker,
      stance: scaredSeconds > 0 ? 'flail' : walker.moving || idleReason ? 'idle' : 'wave',
      frowns: idleReason !== null,
      tag: workerTag(DEALERS.get(id).name, idleText(idleReason), true),
    })),
    ...state.police.officers.map(({ id, walker, mode, treat }): Role =>
      treat
        ? {
            id,
            body: walker,
            stance: 'cheer',
            effects: treat.effects,
            tag: ['name', `Examining the evidence (${formatCountdown(treat.secondsLeft)})`],
          }
        : {
            id,
            body: walker,
            stance: mode === 'chase' ? 'flail' : 'idle',
            frowns: mode !== 'patrol',
            tag: OFFICER_TAGS[mode] ?? patrolTag(state, walker),
          },
    ),
    ...state.rivals
      .filter(({ boughtOut }) => !boughtOut)
      .map(({ id, walker, warned, prankCooldownSeconds }): Role => ({
        id,
        body: walker,
        stance: prankCooldownSeconds > 0 ? 'flail' : 'idle',
        frowns: true,
        tag: [warned ? 'alert' : 'name', `${RIVALS.get(id).boss}, rival`],
      })),
  ];
}
