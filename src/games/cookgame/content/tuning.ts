/* Every number that shapes play and belongs to no table. Seconds are seconds of play. */

export const TICKS_PER_SECOND = 30;

export const CLOCK = {
  minutesPerSecond: 2,
  startHour: 8,
  /** The first morning lasts until the first promotion. */
  firstDayHoldsAtHour: 11,
  duskHour: 20,
  wakeHour: 7,
  /** Wages are paid and the ledger turns its page. */
  dayStartsAtHour: 6,
};

/** In metres a second. */
export const SPEEDS = {
  walk: 4.5,
  sprint: 7,
  bicycle: 11,
  stroll: 1.6,
  hurry: 3.2,
  patrol: 1.9,
  chase: 5.6,
};

export const REACH = {
  placeMetres: 3.2,
  personMetres: 4.2,
  /** A customer this near to the player stops for a chat. */
  chatMetres: 3,
  /** Everybody this near can be sold to at once. */
  crowdMetres: 20,
  /** From the front of the stage. It reaches round the back. */
  feteMetres: 6,
  /** Physics may nudge the body, and moves may be sent some ticks apart. */
  strideSlack: 1.25,
  strideSeconds: 1,
};

export const ROUTINE = { rises: 6.5, owlRises: 12, hoursPerHaunt: 5.25, standApartMetres: 0.8 };

export const STOCK = {
  startingCash: 100,
  unitsPerTub: 5,
  bagUnits: 40,
  shopQuality: 40,
  refundShare: 0.5,
  deliveryMarkup: 0.1,
  /** Nobody needs more of one thing, and it keeps every sum in range. */
  mostOfAnything: 9999,
  longestRecipeName: 32,
  rumourStakes: 0.15,
  mostLeads: 3,
};

export const SANDBOX = { cash: 2_000_000, supplies: 40, tubs: 10, quality: 85 };

/** The lowest quality of each grade. */
export const GRADES = [
  { name: 'Iffy', from: 0 },
  { name: 'Passable', from: 30 },
  { name: 'Decent', from: 50 },
  { name: 'Splendid', from: 70 },
  { name: 'Divine', from: 90 },
] as const;

export const PRICING = {
  perLikedEffect: 0.18,
  hatedEffect: 0.65,
  /** Shop quality is worth 1; each point above or below it adds or takes this. */
  perQualityPoint: 0.008,
  fullLoyalty: 0.15,
  craze: 0.25,
  variance: 0.06,
  /** The share of a price above their budget that a buyer still pays. */
  overBudgetShare: 0.3,
  fullLoyaltyBudget: 0.5,
  /** What each takes off the price at its worst. */
  fullness: 0.5,
  glut: 0.35,
  staleness: 0.5,
  rivalTurf: 0.3,
};

export const DEMAND = {
  /** A customer's whole appetite fills them by this much, and they refuse above the next. */
  fullnessPerDeal: 0.45,
  refusesAtFullness: 0.7,
  fullnessFadePerSecond: 0.003,
  /** At full loyalty they buy this much more at a time. */
  fullLoyaltyAppetite: 0.6,
  /** In a crowd, goods are offered as if worth this much for each neighbour who had them last. */
  appealOfARepeat: 0.65,
  glutPerUnit: 0.003,
  stalenessPerUnit: 0.009,
  /** The share of glut and of staleness that fades in a second. */
  glutFade: 0.003,
  stalenessFade: 0.0016,
  crazeDays: 2,
  rareCrazesAtRank: 5,
};

export const LOYALTY = {
  perDeal: 4,
  perLikedEffect: 3,
  hatedEffect: -6,
  perOrder: 8,
  missedOrder: -10,
  refusedCounter: -2,
  afterSample: 10,
  /** A sample with nothing that they love must be worth this share of their budget. */
  impressiveBudgetShare: 0.55,
  referralAt: 20,
  /** At this loyalty a customer passes on a mixing rule. */
  secretAt: 70,
};

export const HEAT = {
  perSale: 2.8,
  perUnit: 0.32,
  /** For all but the first buyer of a crowd. */
  perUnitInACrowd: 0.2,
  /** Arranged meetings and dealers draw less attention than the player does in the street. */
  orderShare: 0.5,
  dealerPerUnit: 0.1,
  /** Heat fades by a fixed amount and by a share of itself, so the worst of it passes quickly. */
  fadePerSecond: 0.06,
  fadeSharePerSecond: 0.0016,
  /** Prices fall from here, by `worstPenalty` at the point where buyers refuse. */
  nervousAt: 40,
  refusesAt: 85,
  worstPenalty: 0.4,
  dealersHideAt: 70,
  donationRelief: 30,
  /** In multiples of the rank's stake. */
  donationStakes: 2,
};

export const XP = {
  perUnit: 0.6,
  /** Times the square root of a deal's takings. */
  perRootOfTakings: 0.425,
  dealerShare: 0.13,
  perRule: 6,
  perCustomer: 40,
  perTubMade: 1,
};

/** What counts as real money at each rank. Incidents, rumours and donations scale with it. */
export const STAKES = [20, 50, 120, 250, 500, 1000, 2000, 3500, 6000, 10000] as const;

export const GARDEN = {
  /** A plant asks for something as it passes each of these stages. */
  needsAt: [0.3, 0.65],
  plantedQuality: 70,
  qualityPerTending: 12,
  untendedQuality: 86,
  sulkingPace: 0.5,
  sulkingQualityPerSecond: 0.25,
  lowestQuality: 45,
  dryingSeconds: 30,
  rackTubs: 24,
};

export const COOKING = {
  seconds: 12,
  /** The needle starts at rest, and these first moments are not judged. */
  warmUpSeconds: 1,
  drag: 2.6,
  lowestQuality: 30,
  qualityFromBand: 62,
  qualityPerSprinkle: 4,
  sprinkleSeconds: 2.2,
  sprinkleReach: 0.05,
  /** A quick cook is this much worse than the player's best. */
  quickPenalty: 8,
  /** The day's first pot that is cooked by hand to this quality gives twice the tubs. */
  prizeQuality: 80,
};

export const WORKSHOP = {
  /** Times that a chore must be done by hand before it becomes one action. */
  practice: 10,
  upgradePace: 1.5,
  upgradeExtraTubs: 1,
  demolitionRefund: 0.5,
};

export const ORDERS = {
  secondsBetween: [60, 110],
  firstAfterSeconds: 15,
  mostOpen: 3,
  answerSeconds: 120,
  meetingSeconds: 240,
  appetites: [1.2, 2],
  premium: [1.15, 1.35],
  headroom: [1.05, 1.4],
  /** A counter-offer above this many times their ceiling ends the call. */
  insultingAbove: 1.1,
  /** The counter-offers that the phone suggests. */
  counterOffers: [1.1, 1.2, 1.35],
  /** An order asks for goods worth at least this share of those that prompted it. */
  leastValueShare: 0.8,
  /** How often an order asks for a liked effect that the player knows but has none of. */
  specialChance: 0.25,
  specialPremium: 1.3,
} as const;

export const CONTRACTS = {
  firstAfterSeconds: 60,
  secondsBetween: [240, 360],
  mostOpen: 3,
  seconds: 900,
  /** A contract is modelled on one of this many of the player's best recipes. */
  showpieces: 5,
  unitsPerRank: [25, 50],
  priceShare: [0.5, 0.65],
  leastValueShare: 0.8,
  bonusShare: 0.25,
  heatPerUnit: 0.04,
  xpPerUnit: 0.3,
  /** On a standing order, the van calls this often by the town's clock. */
  collectionMinutes: 60,
} as const;

export const STAFF = {
  tubsPerJob: 4,
  mostRecipes: 8,
  /** A mixer who chooses thinks half as well of a recipe with so many units in stock. */
  unitsThatHalveAppeal: 80,
  /** Packers leave room in the stash for so many tubs of the player's own. */
  spareTubs: 4,
  standApartMetres: 0.75,
  /** Staff stop making more when this many tubs wait for the next pair of hands. */
  backlogTubs: 40,
  dealerStopSeconds: 22,
  /** Passers-by pay less than regulars do. */
  streetPrice: 0.9,
};

export const POLICE = {
  sightMetres: 11,
  /** Radians to either side of their heading. */
  sightHalfAngle: 0.6,
  /** In a chase they look all round, and further. */
  chaseSightMetres: 16,
  catchMetres: 1.2,
  tooCloseToHideMetres: 4,
  stopSeconds: 2,
  /** A crate's carrier is shown a turn this long before it is made. */
  turnWarningSeconds: 2.5,
  /** Above this heat, or at night, being seen with a bag is enough to raise suspicion. */
  recognisedAtHeat: 50,
  curfewHours: [23, 5],
  suspicionPerSecond: 30,
  curfewSuspicionPerSecond: 18,
  suspicionFadePerSecond: 8,
  /** Seconds in view, in a chase, before the wanted level rises. */
  escalateSeconds: 8,
  /** Seconds out of sight for each wanted level. Hiding counts for more. */
  escapeSeconds: 8,
  hidingPace: 2.5,
  graceSeconds: 30,
  heatPerEscape: 5,
  fineSharePerLevel: 0.08,
  heatAfterBust: 20,
} as const;

export const RAIDS = {
  /** A busy round of sales peaks a little above this, so a case is the work of many rounds. */
  caseOpensAtHeat: 40,
  casePerSecond: 0.6,
  casePerBust: 20,
  caseFadePerSecond: 0.02,
  warningSeconds: 150,
  /** Without luxuries, heat does not fade this far during the warning: waiting is no way out. */
  calledOffBelowHeat: 20,
  stashShare: 0.8,
  fineShare: 0.12,
};

export const INQUIRIES = {
  firstAfterSeconds: 480,
  /** From the end of one, or of its prisoner's time in custody, to the next. */
  secondsBetween: [120, 200],
  answerSeconds: 240,
  custodySeconds: 180,
  heatIfUnsolved: 25,
  strikersLoyalty: -10,
} as const;

export const TURF = {
  erodedPerUnit: 0.06,
  /** Times their share of the district. */
  grudgePerUnit: 0.35,
  regrowthPerSecond: 0.012,
  grudgeFadePerSecond: 0.012,
  warningAtGrudge: 70,
  grudgeAfterReprisal: 25,
  truceSeconds: 1440,
  prankErosion: 15,
  prankGrudge: 30,
  prankCooldownSeconds: 240,

  theftShare: 0.3,
  scareSeconds: 240,
  gossipLoyalty: 12,
};

export const DILEMMA_TIMING = {
  secondsBetween: [260, 420],
  firstAfterSeconds: 90,
  answerSeconds: 240,
} as const;

export const HISTORY = { messages: 40, ledgerDays: 14 };

/** The shares of the way to the next rank that each feat is worth, and its prize in stakes. */
export const FEATS = {
  favour: { rankShare: 0.03, stakes: 1.5 },
  curio: { rankShare: 0.01, stakes: 1 },
  nightRun: { rankShare: 0.025, stakes: 0 },
  showdown: { rankShare: 0.092, stakes: 5 },
};

export const RIDDLES = {
  /** Every favour and showdown can be won in so many steps. */
  steps: 4,
  loyalty: 15,
  /** A neighbour whose favour is all done buys so many times as much at once, which lasts them longer. */
  friendAppetite: 2,
  friendHunger: 0.15,
  /** Nobody says one thing more often than this. */
  mostRepeats: 4,
};

export const TASTING = { seconds: 120 };

/** A party bag that is tossed to an officer keeps him busy, and longer for each effect in it. */
export const TREATS = { metres: 16, seconds: 6, secondsPerEffect: 2, heat: 8 };

export const SHOWDOWNS = {
  everyDays: 3,
  firstAfterDays: 2,
  hours: [8, 21],
  judges: 3,
  /** A judge starts from `marks`, and gives or takes `perTaste` for each effect loved or hated. */
  marks: 4,
  perTaste: 3,
  /** The player's best sellers, each of which costs them `perStale` marks. */
  staleEffects: 2,
  perStale: 2,
  /** How far the rival's entry falls short of the best possible, by how often they have been beaten. */
  margins: [6, 4, 3],
  finalMargin: 1,
  winsToBuyOut: 2,
  /** The share of their turf that each win takes for good. */
  turfPerWin: 0.35,
  nobbleGrudge: 30,
  nobbleHeat: 15,
  fewestRegulars: 3,
} as const;

export const NIGHT_RUNS = {
  hours: [20, 4],
  /** It pays this many times what so many units of the player's finest would fetch. */
  payFactor: 3,
  payUnits: 10,
  contrabandJars: 8,
  /** Wobble in a second: gained by the square of the speed and by turning, and lost steadily. */
  wobblePerSpeedSquared: 0.006,
  wobblePerRadian: 0.04,
  settling: 0.08,
  settlingAtRest: 0.35,
  suspicionPerSecond: 55,
  /** It can't be picked up with an officer this near who is coming toward it. */
  headStartMetres: 16,
  /** No special constable's beat comes nearer than this to a gate, or to either end of the run. */
  clearMetres: 11,
  beatMetres: [10, 24],
  mostBeatsInADistrict: 2,
  lockedHideShare: 0.4,
} as const;

export const DAILY = { minutes: 20, rank: 5, cash: 1500, tubs: 8, quality: 80 };
