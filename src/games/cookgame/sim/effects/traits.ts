import { ORDINARY_TRAITS, POWERS, type Traits } from '../../content/products/traits';
import { CARGOES } from '../../content/trouble/crates';
import type { ReadonlyState } from '../state/state';

function combineTraits(sources: readonly Partial<Traits>[]): Traits {
  const traits: Traits = Object.assign({}, ORDINARY_TRAITS, ...sources);
  for (const key of ['speed', 'sight', 'suspicion', 'wobble'] as const) {
    traits[key] = sources.reduce((product, source) => product * (source[key] ?? 1), 1);
  }
  const loudest = Math.max(0, ...sources.map(({ noiseMetres = 0 }) => noiseMetres));
  return { ...traits, noiseMetres: traits.muffled ? 0 : loudest };
}

export function powersOf(effects: readonly string[]): typeof POWERS.all {
  return effects.flatMap((id) => POWERS.find(id) ?? []);
}

const NO_EFFECTS: readonly string[] = [];
/** Every officer asks on every tick, so the answer is kept for each taste and cargo. */
const knownTraits = new WeakMap<readonly string[], Record<string, Traits>>();

/** How the player moves and is seen, with what they have tasted and what they carry. */
export function traitsOf({ player, nightRun }: ReadonlyState): Traits {
  const effects = player.taste?.effects ?? NO_EFFECTS;
  const cargoId = nightRun?.carried ? nightRun.cargoId : '';
  let byCargo = knownTraits.get(effects);
  if (!byCargo) {
    byCargo = {};
    knownTraits.set(effects, byCargo);
  }
  return (byCargo[cargoId] ??= combineTraits([
    ...powersOf(effects),
    CARGOES.find(cargoId)?.traits ?? {},
  ]));
}

/** It has an effect that the crate's label names, and nothing that would give the carrier away. */
export function suitsCargo(cargoId: string, effects: readonly string[]): boolean {
  if (!CARGOES.get(cargoId).aids.some((id) => effects.includes(id))) {
    return false;
  }
  const { sight, noiseMetres, wobble } = combineTraits(powersOf(effects));
  return sight <= 1 && wobble <= 1 && noiseMetres === 0;
}

export function isCarrying(state: ReadonlyState): boolean {
  return Boolean(state.nightRun?.carried);
}
