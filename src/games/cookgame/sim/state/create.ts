import { createRandom } from '../../../../core/random';
import { DEEDS } from '../../content/career/estate';
import { RANKS, TOP_RANK } from '../../content/career/ranks';
import type { StationKind } from '../../content/career/stations';
import { GOALS } from '../../content/career/goals';
import { CUSTOMERS } from '../../content/people/customers';
import { RULES } from '../../content/products/rules';
import { DISTRICTS, START } from '../../content/town/town';
import {
  CLOCK,
  CONTRACTS,
  DILEMMA_TIMING,
  ORDERS,
  SANDBOX,
  STOCK,
  WORKSHOP,
} from '../../content/tuning';
import { catchUpWithRank } from '../career/promotion';
import { createCustomer } from '../people/customers';
import { addPlain } from '../stock/batches';
import { ITEMS } from '../stock/shops';
import type { Options } from './commands';
import type { State, Station } from './state';

const HOME = 'garage';

/** One of each station, and a second plot and cooker to keep staff busy. */
const FULL_LINE: readonly StationKind[] = [
  'plot',
  'plot',
  'rack',
  'mixer',
  'packer',
  'cooker',
  'cooker',
];

function fitOut(propertyId: string, kinds: readonly StationKind[]): Station[] {
  return kinds.map((kind, index) => ({
    slotId: `${propertyId}-slot-${index + 1}`,
    kind,
    load: null,
  }));
}

function openEverything(state: State): void {
  state.cash = SANDBOX.cash;
  state.rank = TOP_RANK;
  state.xp = RANKS[TOP_RANK]?.xp ?? 0;
  state.goalsDone = GOALS.all.filter(({ rank }) => rank < TOP_RANK).map(({ id }) => id);
  state.tally = { gardenChores: WORKSHOP.practice, cooks: WORKSHOP.practice };
  state.bestCookQuality = SANDBOX.quality;
  state.knownRules = RULES.all.map(({ id }) => id);
  state.properties = DEEDS.all.map(({ id }) => ({ id, upgrades: [] }));
  state.stations = DEEDS.all.flatMap(({ id }) =>
    fitOut(id, id === HOME ? ['mixer', 'packer', 'plot', 'rack', 'cooker'] : FULL_LINE),
  );
  state.luxuries = ['bicycle', 'pigeon', 'taxi'];
  for (const { id, kind } of ITEMS.all) {
    if (kind === 'base') {
      addPlain(state, 'tub', { baseId: id, quality: SANDBOX.quality, tubs: SANDBOX.tubs });
    } else {
      state.supplies[id] = SANDBOX.supplies;
    }
  }
  for (const customer of state.customers) {
    customer.standing = 'regular';
  }
  catchUpWithRank(state, () => {});
}

export function createState({ seed, sandbox = false }: Options): State {
  const state: State = {
    seed,
    sandbox,
    random: createRandom(seed, 'town'),
    nextId: 1,
    tick: 0,
    minutes: CLOCK.startHour * 60,
    player: { ...START, heading: 0, strideMetres: 1, riding: false, hidingPlaceId: null },
    cash: STOCK.startingCash,
    heat: 0,
    xp: 0,
    rank: 0,
    goalsDone: [],
    tally: {},
    supplies: {},
    batches: [],
    recipes: [],
    knownRules: [],
    properties: [{ id: HOME, upgrades: [] }],
    stations: fitOut(HOME, ['mixer', 'packer']),
    cooking: null,
    bestCookQuality: 0,
    luxuries: [],
    gnomes: [],
    customers: CUSTOMERS.all.map(createCustomer),
    markets: DISTRICTS.map(({ id }) => ({
      districtId: id,
      glut: 0,
      staleness: {},
      crazeEffectId: null,
    })),
    orders: [],
    secondsToNextOrder: ORDERS.firstAfterSeconds,
    contracts: [],
    secondsToNextContract: CONTRACTS.firstAfterSeconds,
    messages: [],
    lastReadMessageId: 0,
    employees: [],
    standingOrder: false,
    dealers: [],
    ledger: [{ day: 1, lines: {} }],
    police: {
      officers: [],
      suspicion: 0,
      wanted: 0,
      grounds: null,
      chaseSeconds: 0,
      unseenSeconds: 0,
      graceSeconds: 0,
      lastSeen: { ...START },
      caseFile: 0,
      raid: null,
    },
    rivals: [],
    dilemma: null,
    dilemmasSeen: [],
    secondsToNextDilemma: DILEMMA_TIMING.firstAfterSeconds,
  };
  if (sandbox) {
    openEverything(state);
  }
  return state;
}
