import { ORDINARY_TRAITS, POWERS, type Traits } from '../../content/products/traits';
import { CARGOES } from '../../content/trouble/crates';
import type { ReadonlyState } from '../state/state';

export function combineTraits(sources: readonly Partial<Traits>[]): Traits {
  const traits = { ...ORDINARY_TRAITS };
  for (const {
    speed = 1,
    sight = 1,
    suspicion = 1,
    wobble = 1,
    noiseMetres = 0,
    ...flags
  } of sources) {
    Object.assign(traits, flags);
    traits.speed *= speed;
    traits.sight *= sight;
    traits.suspicion *= suspicion;
    traits.wobble *= wobble;
    traits.noiseMetres = Math.max(traits.noiseMetres, noiseMetres);
  }
  return traits.muffled ? { ...traits, noiseMetres: 0 } : traits;
}

export function powersOf(effects: readonly string[]): typeof POWERS.all {
  return effects.flatMap((id) => POWERS.find(id) ?? []);
}

/** How the player moves and is seen, with what they have tasted and what they carry. */
export function traitsOf({ player, nightRun }: ReadonlyState): Traits {
  const cargo = nightRun?.carried ? [CARGOES.get(nightRun.cargoId).traits] : [];
  return player.taste || cargo.length > 0
    ? combineTraits([...powersOf(player.taste?.effects ?? []), ...cargo])
    : ORDINARY_TRAITS;
}

export function isCarrying(state: ReadonlyState): boolean {
  return Boolean(state.nightRun?.carried);
}
