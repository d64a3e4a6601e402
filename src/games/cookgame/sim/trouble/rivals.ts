import { pick } from '../../../../core/random';
import { DISTRICTS, PLACES } from '../../content/town/town';
import { RIVALS, type Reprisal, type RivalProfile } from '../../content/trouble/rivals';
import { SHOWDOWNS, SPEEDS, TURF } from '../../content/tuning';
import { addTally, cannotAfford, sendMessage, spend } from '../career/accounts';
import { featureLock, hasFeature } from '../career/ranks';
import type { HandlerResult, Handlers } from '../handlers';
import { addLoyaltyToAll } from '../people/customers';
import type { Rejection } from '../rejections';
import type { Emit } from '../state/events';
import type { Rival, State } from '../state/state';
import { loseShare, unitsIn } from '../stock/batches';
import { sendTo, walk, walkerAt } from '../town/walkers';
import { addGrudge, erodeTurf, turfOf } from './turf';

export function addRivals(state: State, emit: Emit): void {
  if (!hasFeature(state, 'rivals') || state.rivals.length > 0) {
    return;
  }
  for (const { id, ambition, placeId } of RIVALS.all) {
    const rival: Rival = {
      id,
      turf: { ...ambition },
      grudge: 0,
      warned: false,
      truceSeconds: 0,
      prankCooldownSeconds: 0,
      boughtOut: false,
      timesBeaten: 0,
      walker: walkerAt(placeId),
    };
    state.rivals.push(rival);
    sendMessage(state, { code: 'rival', rivalId: id, line: 'hello' }, 'bad', emit);
  }
}

/** Each does its harm and says what it came to. */
const REPRISALS: Record<Reprisal, (state: State, emit: Emit) => number> = {
  theft: (state) => loseShare(state, 'stash', TURF.theftShare),
  sabotage(state) {
    const busy = state.stations.filter((station) => station.load);
    for (const station of busy) {
      station.load = null;
    }
    return busy.length;
  },
  scare(state) {
    for (const dealer of state.dealers) {
      dealer.scaredSeconds = TURF.scareSeconds;
    }
    return TURF.scareSeconds;
  },
  gossip(state, emit) {
    addLoyaltyToAll(state, -TURF.gossipLoyalty, emit);
    return TURF.gossipLoyalty;
  },
};

function retaliate(state: State, rival: Rival, emit: Emit): void {
  const openings: Reprisal[] = ['gossip'];
  if (unitsIn(state, 'stash') > 0) {
    openings.push('theft');
  }
  if (state.stations.some((station) => station.load)) {
    openings.push('sabotage');
  }
  if (state.dealers.length > 0) {
    openings.push('scare');
  }
  const reprisal = pick(state.random, openings);
  const harm = REPRISALS[reprisal](state, emit);
  rival.grudge = TURF.grudgeAfterReprisal;
  emit({ type: 'reprisal', rivalId: rival.id, reprisal });
  sendMessage(state, { code: 'reprisal', rivalId: rival.id, reprisal, harm }, 'bad', emit);
}

/** A reprisal never comes without a warning before it. */
function nurseGrudge(state: State, rival: Rival, emit: Emit): void {
  if (rival.grudge >= TURF.warningAtGrudge && !rival.warned) {
    rival.warned = true;
    rival.grudge = TURF.warningAtGrudge;
    sendMessage(state, { code: 'rival', rivalId: rival.id, line: 'warning' }, 'bad', emit);
  } else if (rival.grudge === 100) {
    retaliate(state, rival, emit);
  }
  rival.warned &&= rival.grudge > TURF.grudgeAfterReprisal;
  addGrudge(rival, -TURF.grudgeFadePerSecond);
}

function stroll(state: State, rival: Rival, { district }: RivalProfile): void {
  if (rival.walker.arrived) {
    const corners = PLACES.filter((place) => place.district === district && place.kind === 'home');
    sendTo(rival.walker, pick(state.random, corners).id);
  }
}

export function passRivalSecond(state: State, emit: Emit): void {
  for (const rival of state.rivals) {
    const profile = RIVALS.get(rival.id);
    stroll(state, rival, profile);
    if (rival.boughtOut) {
      continue;
    }
    rival.truceSeconds = Math.max(0, rival.truceSeconds - 1);
    rival.prankCooldownSeconds = Math.max(0, rival.prankCooldownSeconds - 1);
    const nerve = Math.max(0, 1 - rival.timesBeaten * SHOWDOWNS.turfPerWin);
    for (const { id } of DISTRICTS) {
      rival.turf[id] = Math.min(
        profile.ambition[id] * nerve,
        turfOf(rival, id) + TURF.regrowthPerSecond,
      );
    }
    // Until the player can answer with a truce, they settle things at the fête.
    if (hasFeature(state, 'feuds')) {
      nurseGrudge(state, rival, emit);
    } else {
      rival.grudge = 0;
    }
  }
}

export function moveRivals(state: State, seconds: number): void {
  for (const { walker } of state.rivals) {
    walk(walker, SPEEDS.stroll * seconds);
  }
}

interface Dealing {
  price: 'trucePrice' | 'prankPrice' | 'buyOutPrice';
  reply: 'truce' | 'pranked' | 'boughtOut';
  obstacle(rival: Rival, profile: RivalProfile): Rejection | null;
  settle(rival: Rival, profile: RivalProfile, emit: Emit): void;
}

function checkDealing(state: State, rivalId: string, dealing: Dealing): HandlerResult {
  const rival = state.rivals.find(({ id }) => id === rivalId);
  if (!rival || rival.boughtOut) {
    return { code: 'notARival' };
  }
  const profile = RIVALS.get(rivalId);
  return (
    featureLock(state, 'feuds') ??
    dealing.obstacle(rival, profile) ??
    cannotAfford(state, profile[dealing.price]) ??
    ((emit) => {
      spend(state, profile[dealing.price], 'favours', emit);
      dealing.settle(rival, profile, emit);
      addTally(state, 'rivalDealings');
      sendMessage(state, { code: 'rival', rivalId, line: dealing.reply }, 'plain', emit);
    })
  );
}

export const rivalHandlers: Handlers<'makeTruce' | 'prank' | 'buyOut'> = {
  makeTruce: (state, { rivalId }) =>
    checkDealing(state, rivalId, {
      price: 'trucePrice',
      reply: 'truce',
      obstacle: (rival) => (rival.truceSeconds > 0 ? { code: 'truceAlready' } : null),
      settle(rival) {
        rival.truceSeconds = TURF.truceSeconds;
        rival.grudge = 0;
      },
    }),

  prank: (state, { rivalId }) =>
    checkDealing(state, rivalId, {
      price: 'prankPrice',
      reply: 'pranked',
      obstacle: ({ prankCooldownSeconds: wait }) =>
        wait > 0 ? { code: 'onGuard', seconds: wait } : null,
      settle(rival, { district }, emit) {
        rival.truceSeconds = 0;
        rival.prankCooldownSeconds = TURF.prankCooldownSeconds;
        erodeTurf(rival, district, TURF.prankErosion);
        addGrudge(rival, TURF.prankGrudge);
        emit({ type: 'pranked', rivalId });
      },
    }),

  buyOut: (state, { rivalId }) =>
    checkDealing(state, rivalId, {
      price: 'buyOutPrice',
      reply: 'boughtOut',
      obstacle: (rival) =>
        featureLock(state, 'buyOuts') ??
        (rival.timesBeaten >= SHOWDOWNS.winsToBuyOut ? null : { code: 'notSelling' }),
      settle(rival) {
        Object.assign(rival, { boughtOut: true, turf: {}, grudge: 0, truceSeconds: 0 });
      },
    }),
};
