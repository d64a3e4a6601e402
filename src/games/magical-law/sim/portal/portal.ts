import { clamp } from '../../../../core/maths';
import { pick, shuffled } from '../../../../core/random';
import { DEEPS, RARE_GOODS } from '../../content/contracts';
import { type Goods, type Item, ITEMS } from '../../content/items';
import { type Bias, PORTAL, SCENARIO } from '../../content/tuning';
import {
  type Behaviour,
  blockedStatus,
  idle,
  isOff,
  jobProgress,
  offStatus,
  type Status,
  stopped,
  working,
} from '../behaviour';
import { emptyTray, type Intake, receive, sweepLink, waitingAt } from '../belts/flow';
import { areContractsOpen } from '../contracts/opening';
import { disturb, soothe } from '../contracts/disturbance';
import { tideOf } from '../contracts/terms';
import { addTo, addToTray, gain, massOf, spendAll } from '../goods/ledger';
import { isPausing, startPause } from '../machines/suppliers';
import { observe } from '../research/proofs';
import { factorFor, isUnlocked } from '../research/unlocks';
import type { Appetite, Building, ReadonlyState, State } from '../state';
import { wake } from '../time/schedule';
import {
  entropyAt,
  type Exchange,
  type Outcome,
  outcomeOf,
  RANKS,
  type Terms,
  trade,
} from './exchange';

const RESIDUE = ITEMS.get('residue');

/** What it holds beside a batch, and how many. */
const KEPT_APART: Goods = { catalyst: PORTAL.catalystsStored, concord: DEEPS.concordsStored };

export function portalTargets(state: ReadonlyState): string[] {
  return [
    ...PORTAL.targets,
    ...(isUnlocked(state, 'perks', 'fine-goods') ? PORTAL.fineTargets : []),
    ...(areContractsOpen(state) ? Object.keys(RARE_GOODS) : []),
  ];
}

function targetOf(building: Building): Item {
  return ITEMS.get(building.settings.item ?? SCENARIO.target);
}

/** All that may come out of it, as it is set now. */
export function possibleReturns(building: Building): string[] {
  return [targetOf(building).id, RESIDUE.id, ...PORTAL.strays];
}

function batchIn({ stored }: Building): Goods {
  const { catalyst: _catalysts, concord: _concords, ...batch } = stored;
  return batch;
}

export function entropyOf(state: ReadonlyState): number {
  return entropyAt(state.exchange, state.tick, factorFor(state, 'entropy-decay'));
}

function rareTermsOf(state: ReadonlyState, building: Building): Terms['rare'] {
  const band = RARE_GOODS[targetOf(building).id];
  return (
    band && {
      share:
        DEEPS.rareShare *
        factorFor(state, 'rare-yield') *
        clamp((entropyOf(state) - band.from) / (band.full - band.from), 0, 1),
      tide: tideOf(state),
      calm: 'concord' in building.stored ? DEEPS.concordEntropy * factorFor(state, 'concord') : 0,
    }
  );
}

/** The other side gives nothing rare while a land is disturbed. */
function isBarred(state: ReadonlyState, building: Building): boolean {
  return state.contracts.concordsOwed > 0 && targetOf(building).id in RARE_GOODS;
}

function termsOf(state: ReadonlyState, building: Building): Terms {
  return {
    bias: building.settings.bias ?? 'balanced',
    catalysed: 'catalyst' in building.stored,
    entropy: entropyOf(state),
    targetMass: targetOf(building).mass,
    aim: factorFor(state, 'exchange-aim'),
    yield: factorFor(state, 'exchange-yield'),
    rare: rareTermsOf(state, building),
  };
}

export function portalAppetite(building: Building, item: Item): Appetite {
  if (item.id === RESIDUE.id) {
    return 'none';
  }
  const kept = KEPT_APART[item.id];
  const hasRoom = kept
    ? (building.stored[item.id] ?? 0) < kept
    : massOf(batchIn(building)) < PORTAL.batchMass;
  return hasRoom ? 'hungry' : 'full';
}

const load: Intake = (state, building, item, _stamp, from) => {
  if (portalAppetite(building, item) !== 'hungry') {
    return sweepLink(state, item, from);
  }
  addTo(building.stored, item.id, 1);
  return true;
};

function returnsOf(state: State, target: Item, mass: number, { usable, exact }: Outcome): Item[] {
  const strays = PORTAL.strays.filter((id) => id !== target.id).map((id) => ITEMS.get(id));
  const { random } = state.exchange;
  return shuffled(random, [
    ...Array.from({ length: exact / target.mass }, () => target),
    ...Array.from({ length: usable - exact }, () => pick(random, strays)),
    ...Array.from({ length: mass - usable }, () => RESIDUE),
  ]);
}

function exchangeBatch(state: State, building: Building): void {
  const batch = batchIn(building);
  const mass = massOf(batch);
  const terms = termsOf(state, building);
  const target = targetOf(building);
  const outcome = trade(state.exchange, mass, terms, state.tick);
  const burned = {
    ...batch,
    ...(terms.catalysed && { catalyst: 1 }),
    ...(terms.rare?.calm ? { concord: 1 } : {}),
  };
  spendAll(state, burned);
  Object.entries(burned).forEach(([id, count]) => addTo(building.stored, id, -count));
  for (const item of returnsOf(state, target, mass, outcome)) {
    addToTray(building, item, state.tick);
    gain(state, item);
  }
  startPause(state, building, PORTAL.biases[terms.bias].seconds);
  const { x, y } = building;
  state.emit({
    type: 'portalDraw',
    item: target.id,
    ...outcome,
    residue: mass - outcome.usable,
    x,
    y,
  });
  observe(state, 'exchanged', terms.bias, building);
  if (terms.rare && state.exchange.entropy >= PORTAL.entropyLimit) {
    disturb(state);
  }
}

export const portal: Behaviour = {
  appetite: (_state, building, item) => portalAppetite(building, item),
  run(state, building): void {
    emptyTray(state, building);
    soothe(state, building);
    receive(state, building, load);
    const ready = !isPausing(state, building) && !isOff(building) && !isBarred(state, building);
    if (
      ready &&
      building.tray.length < PORTAL.batchMass &&
      massOf(batchIn(building)) >= PORTAL.batchMass
    ) {
      exchangeBatch(state, building);
      emptyTray(state, building);
      receive(state, building, load);
    }
    if (state.contracts.concordsOwed > 0 && 'concord' in building.stored) {
      wake(state.schedule, building, state.tick + 1);
    }
  },

  status(state, building): Status {
    if (isBarred(state, building)) {
      return stopped({ code: 'disturbed' });
    }
    if (isOff(building)) {
      return offStatus(building);
    }
    if (waitingAt(state, building).some(({ id }) => id === RESIDUE.id)) {
      return stopped({ code: 'wrong-item', item: RESIDUE.id });
    }
    if (building.job) {
      return working(jobProgress(state, building));
    }
    return building.tray.length >= PORTAL.batchMass
      ? blockedStatus(building)
      : idle({ code: 'starved', lacking: [] });
  },
};

export interface PortalView {
  entropy: number;
  entropyLimit: number;
  bias: Bias;
  target: string;
  /** The least and the most that a batch could bring back now, in mass. */
  range: { usable: [number, number]; exact: [number, number] };
  /** Every draw of the bag, from worst to best. Their order stays hidden. */
  bag: (Outcome & { drawn: boolean })[];
  batchMass: number;
  loaded: number;
  catalysts: number;
  concords: number;
  totals: Exchange['totals'] & { held: number };
}

export function isTrading(state: ReadonlyState, { type }: Building): boolean {
  return type.role === 'portal' || (type.role === 'gate' && state.victoryTick !== null);
}

/** The bag as one way to the other side would draw from it: the first that is open, unless given. */
export function portalView(
  state: ReadonlyState,
  building = [...state.works].find((each) => isTrading(state, each)),
): PortalView | null {
  if (!building || !isTrading(state, building)) {
    return null;
  }
  const terms = termsOf(state, building);
  const { totals, bag: remaining } = state.exchange;
  const bag = RANKS.map((rank) => ({
    ...outcomeOf(rank, PORTAL.batchMass, terms),
    drawn: !remaining.includes(rank),
  }));
  const [worst, best] = [bag[0]!, bag.at(-1)!];
  const loaded = massOf(batchIn(building));
  return {
    entropy: terms.entropy,
    entropyLimit: PORTAL.entropyLimit,
    bias: terms.bias,
    target: targetOf(building).id,
    range: { usable: [worst.usable, best.usable], exact: [worst.exact, best.exact] },
    bag,
    batchMass: PORTAL.batchMass,
    loaded,
    catalysts: building.stored['catalyst'] ?? 0,
    concords: building.stored['concord'] ?? 0,
    totals: { ...totals, massIn: totals.massIn + loaded, held: loaded },
  };
}
