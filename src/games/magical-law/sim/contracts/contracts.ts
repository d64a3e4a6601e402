import { pow } from '../../../../core/maths';
import { CONTRACTS, DEARTHS, STUDY_COST } from '../../content/contracts';
import { ITEMS, type Goods } from '../../content/items';
import { RECIPES } from '../../content/recipes';
import { whyUnaffordable } from '../building/siting';
import { addAll, addTo, spendAll } from '../goods/ledger';
import type { Deed, Refusal } from '../refusal';
import { wakeAllWorks } from '../research/proofs';
import type { ContractSample, ReadonlyState, State } from '../state';
import { areContractsOpen } from './opening';
import { contractAt, settleFactors, type Contract } from './terms';

const SAMPLES = 1 + CONTRACTS.heldSeconds / CONTRACTS.sampleSeconds;

function totalsFor({ ledger }: ReadonlyState, { rare, wonder, scarce }: Contract): ContractSample {
  const made = (id: string): number => ledger.made[ITEMS.get(id).index]!;
  const delivered = ledger.delivered[ITEMS.get(wonder).index]!;
  return [made(rare), made(wonder), delivered, scarce ? made(scarce) : 0];
}

/** Each is in wonders a minute, over the whole of the time for which a rate must be held. */
export interface ContractRates {
  drawn: number;
  made: number;
  delivered: number;
  /** Of the scarce good. With no dearth there is no end of it. */
  found: number;
}

/** All must keep up, so nothing that was hoarded beforehand can stand in for a running line. */
export function ratesOfContract(state: ReadonlyState): ContractRates {
  const { samples, filled } = state.contracts;
  const { rare, wonder, scarce } = contractAt(state.seed, filled);
  const rateOf = (part: 0 | 1 | 2 | 3): number =>
    samples ? (60 * (samples.at(-1)![part] - samples[0]![part])) / CONTRACTS.heldSeconds : 0;
  return {
    drawn: rateOf(0) / RECIPES.get(wonder).inputs[rare]!,
    made: rateOf(1),
    delivered: rateOf(2),
    found: scarce ? rateOf(3) / DEARTHS.perWonder : Infinity,
  };
}

function setSigned(state: State, signed: boolean): void {
  const { contracts } = state;
  contracts.samples = signed ? [totalsFor(state, contractAt(state.seed, contracts.filled))] : null;
  settleFactors(state);
  wakeAllWorks(state);
}

export function sign(state: ReadonlyState, signed: boolean): Refusal | Deed {
  if (!areContractsOpen(state)) {
    return { code: 'no-contracts' };
  }
  if (signed === (state.contracts.samples !== null) || state.contracts.filled >= CONTRACTS.most) {
    return { code: 'already-set' };
  }
  return (state) => {
    setSigned(state, signed);
    state.emit({ type: 'contract', signed });
  };
}

/** Call it every `sampleSeconds`. */
export function reviewContract(state: State): void {
  const { contracts } = state;
  if (!contracts.samples) {
    return;
  }
  const contract = contractAt(state.seed, contracts.filled);
  contracts.samples = [...contracts.samples, totalsFor(state, contract)].slice(-SAMPLES);
  if (contracts.samples.length < SAMPLES) {
    return;
  }
  const held = Math.min(...Object.values(ratesOfContract(state)));
  contracts.bestPerMinute = Math.max(contracts.bestPerMinute, held);
  if (held >= contract.perMinute) {
    contracts.filled++;
    setSigned(state, false);
    state.emit({ type: 'contractFilled', index: contract.index });
  }
}

export function sealsOf({ contracts }: ReadonlyState): number {
  return Object.values(contracts.studies).reduce((left, level) => left - level, contracts.filled);
}

export function costOfStudy(state: ReadonlyState, id: string): Goods {
  const { item, first, growth } = STUDY_COST;
  return state.free
    ? {}
    : { [item]: Math.round(first * pow(growth, state.contracts.studies[id] ?? 0)) };
}

export function study(state: ReadonlyState, id: string): Refusal | Deed {
  const cost = costOfStudy(state, id);
  const refusal =
    sealsOf(state) > 0 ? whyUnaffordable(state, cost) : ({ code: 'no-seal' } as const);
  return (
    refusal ??
    ((state) => {
      addAll(state.stock, cost, -1);
      spendAll(state, cost);
      addTo(state.contracts.studies, id, 1);
      settleFactors(state);
      wakeAllWorks(state);
      state.emit({ type: 'studied', study: id });
    })
  );
}
