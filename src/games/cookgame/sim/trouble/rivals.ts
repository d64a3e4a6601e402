import { pick } from '../../../../core/random';
import { DISTRICTS, PLACES } from '../../content/town/town';
import { RIVALS, type Reprisal, type RivalProfile } from '../../content/trouble/rivals';
import { SPEEDS, TURF } from '../../content/tuning';
import { addTally, cannotAfford, sendMessage, spend } from '../career/accounts';
import { featureLock, hasFeature } from '../career/ranks';
import { addLoyaltyToAll } from '../people/customers';
import type { Emit } from '../state/events';
import type { Message, Rival, State } from '../state/state';
import { loseShare, unitsIn } from '../stock/batches';
import { sendTo, walk, walkerAt } from '../town/walkers';
import type { Handlers, HandlerResult } from '../handlers';
import { countdown, plural } from '../words';
import { addGrudge, erodeTurf, turfOf } from './turf';

function say(state: State, rival: Rival, text: string, tone: Message['tone'], emit: Emit): void {
  sendMessage(state, RIVALS.get(rival.id).boss, text, tone, emit);
}

export function addRivals(state: State, emit: Emit): void {
  if (!hasFeature(state, 'rivals') || state.rivals.length > 0) {
    return;
  }
  for (const { id, ambition, placeId, lines } of RIVALS.all) {
    const rival: Rival = {
      id,
      turf: { ...ambition },
      grudge: 0,
      warned: false,
      truceSeconds: 0,
      prankCooldownSeconds: 0,
      boughtOut: false,
      walker: walkerAt(placeId),
    };
    state.rivals.push(rival);
    say(state, rival, lines.hello, 'bad', emit);
  }
}

/** Each does its harm and says what it came to. */
const REPRISALS: Record<Reprisal, (state: State, emit: Emit) => string> = {
  theft: (state) => `${plural(loseShare(state, 'stash', TURF.theftShare), 'unit')} lost`,
  sabotage(state) {
    const busy = state.stations.filter((station) => station.load);
    for (const station of busy) {
      station.load = null;
    }
    return `${plural(busy.length, 'station')} emptied`;
  },
  scare(state) {
    for (const dealer of state.dealers) {
      dealer.scaredSeconds = TURF.scareSeconds;
    }
    return `No dealing for ${countdown(TURF.scareSeconds)}`;
  },
  gossip(state, emit) {
    addLoyaltyToAll(state, -TURF.gossipLoyalty, emit);
    return `Every regular loses ${TURF.gossipLoyalty} loyalty`;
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
  const line = RIVALS.get(rival.id).lines[reprisal];
  emit({ type: 'reprisal', rivalId: rival.id, line });
  say(state, rival, `${line} (${harm}.)`, 'bad', emit);
}

/** A reprisal never comes without a warning before it. */
function nurseGrudge(state: State, rival: Rival, emit: Emit): void {
  if (rival.grudge >= TURF.warningAtGrudge && !rival.warned) {
    rival.warned = true;
    rival.grudge = TURF.warningAtGrudge;
    say(state, rival, RIVALS.get(rival.id).lines.warning, 'bad', emit);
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
    for (const { id } of DISTRICTS) {
      rival.turf[id] = Math.min(profile.ambition[id], turfOf(rival, id) + TURF.regrowthPerSecond);
    }
    nurseGrudge(state, rival, emit);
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
  obstacle(rival: Rival, profile: RivalProfile): string | null;
  settle(rival: Rival, profile: RivalProfile, emit: Emit): void;
}

function checkDealing(state: State, rivalId: string, dealing: Dealing): HandlerResult {
  const rival = state.rivals.find(({ id }) => id === rivalId);
  if (!rival || rival.boughtOut) {
    return 'They are no rival of yours.';
  }
  const profile = RIVALS.get(rivalId);
  return (
    dealing.obstacle(rival, profile) ??
    cannotAfford(state, profile[dealing.price]) ??
    ((emit) => {
      spend(state, profile[dealing.price], 'favours', emit);
      dealing.settle(rival, profile, emit);
      addTally(state, 'rivalDealings');
      say(state, rival, profile.lines[dealing.reply], 'plain', emit);
    })
  );
}

export const rivalHandlers: Handlers<'makeTruce' | 'prank' | 'buyOut'> = {
  makeTruce: (state, { rivalId }) =>
    checkDealing(state, rivalId, {
      price: 'trucePrice',
      reply: 'truce',
      obstacle: (rival) => (rival.truceSeconds > 0 ? 'You have a truce already.' : null),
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
        wait > 0 ? `They are on their guard for another ${countdown(wait)}.` : null,
      settle(rival, { district, lines }, emit) {
        rival.truceSeconds = 0;
        rival.prankCooldownSeconds = TURF.prankCooldownSeconds;
        erodeTurf(rival, district, TURF.prankErosion);
        addGrudge(rival, TURF.prankGrudge);
        emit({ type: 'pranked', rivalId, line: lines.pranked });
      },
    }),

  buyOut: (state, { rivalId }) =>
    checkDealing(state, rivalId, {
      price: 'buyOutPrice',
      reply: 'boughtOut',
      obstacle: (rival, { district }) =>
        featureLock(state, 'buyOuts') ??
        (turfOf(rival, district) < TURF.buyOutBelow
          ? null
          : `They will not sell until they hold under ${TURF.buyOutBelow}% of their own district.`),
      settle(rival) {
        Object.assign(rival, { boughtOut: true, turf: {}, grudge: 0, truceSeconds: 0 });
      },
    }),
};
