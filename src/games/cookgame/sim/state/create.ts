import { createRandom } from '../../../../core/random';
import { DEEDS } from '../../content/career/estate';
import { GOALS, type Goal } from '../../content/career/goals';
import { RANKS, TOP_RANK } from '../../content/career/ranks';
import type { StationKind } from '../../content/career/stations';
import { CUSTOMERS } from '../../content/people/customers';
import { DISTRICTS, START } from '../../content/town/town';
import {
  CLOCK,
  CONTRACTS,
  DAILY,
  DILEMMA_TIMING,
  INQUIRIES,
  ORDERS,
  SANDBOX,
  STOCK,
} from '../../content/tuning';
import { catchUpWithRank } from '../career/promotion';
import { dealTown } from '../new-town/deal';
import { hasBylaw, tablesOf } from '../new-town/tables';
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
  skipToRank(state, TOP_RANK);
  state.bestCookQuality = SANDBOX.quality;
  state.knownRules = tablesOf(state).rules.all.map(({ id }) => id);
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
}

function skipToRank(state: State, rank: number): void {
  state.rank = rank;
  state.xp = RANKS[rank]!.xp;
  state.goalsDone = GOALS.all.filter((goal) => goal.rank < rank).map(({ id }) => id);
}

/** Twenty minutes leave no time for a career, so the daily town starts in the middle of one. */
function openForTheDay(state: State): void {
  skipToRank(state, DAILY.rank);
  state.goalsDone = GOALS.all.map(({ id }) => id);
  state.cash = DAILY.cash;
  state.luxuries = ['bicycle', 'pigeon', 'trousers'];
  addPlain(state, 'tub', { baseId: 'wobblejelly', quality: DAILY.quality, tubs: DAILY.tubs });
  state.customers.forEach((customer) => (customer.standing = 'regular'));
}

function goalsBarredByBylaw(state: State): string[] {
  const barred = ({ measure }: Goal): boolean =>
    (measure === 'bestValue' && hasBylaw(state, 'small-spoons')) ||
    (measure === 'luxury:bicycle' && hasBylaw(state, 'no-wheels'));
  return GOALS.all.filter((goal) => goal.rank > 0 && barred(goal)).map(({ id }) => id);
}

export function createState({ seed, sandbox = false, town }: Options): State {
  const state: State = {
    seed,
    sandbox,
    town: town ? dealTown(seed, town) : null,
    random: createRandom(seed, 'town'),
    nextId: 1,
    tick: 0,
    minutes: CLOCK.startHour * 60,
    player: {
      ...START,
      heading: 0,
      strideMetres: 1,
      riding: false,
      hidingPlaceId: null,
      movedMetres: 0,
      turnedRadians: 0,
      taste: null,
    },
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
    leads: [],
    finest: null,
    properties: [{ id: HOME, upgrades: [] }],
    stations: fitOut(HOME, ['mixer', 'packer']),
    cooking: null,
    bestCookQuality: 0,
    lastPrizePotDay: 0,
    lastCrazeDay: 0,
    luxuries: [],
    gnomes: [],
    curios: [],
    linesSaid: {},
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
    fillsBagAtDoor: false,
    shipsSurplus: false,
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
    showdown: null,
    soldEffects: {},
    moonWon: false,
    nightRun: null,
    runsToday: 0,
    inquiry: null,
    secondsToNextInquiry: INQUIRIES.firstAfterSeconds,
    prisoner: null,
    arrests: {},
    dilemma: null,
    dilemmasSeen: [],
    secondsToNextDilemma: DILEMMA_TIMING.firstAfterSeconds,
  };
  if (sandbox) {
    openEverything(state);
  } else if (town?.daily) {
    openForTheDay(state);
  } else if (town) {
    // The first rank's goals teach the first town's rules.
    skipToRank(state, 1);
    state.goalsDone.push(...goalsBarredByBylaw(state));
    state.luxuries = town.keptLuxuryId && town.keptLuxuryId !== 'moon' ? [town.keptLuxuryId] : [];
  }
  catchUpWithRank(state, () => {});
  return state;
}
