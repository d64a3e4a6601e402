import { clamp } from '../../../../../core/maths';
import { FREQUENCIES, type Frequency } from '../../../content/runes';
import { MANA } from '../../../content/tuning';
import { type Status, stopped } from '../../behaviour';
import { bitOf, isMixed, needsDraining } from '../../pipes/networks';
import type { Building, Network } from '../../state';
import { ticksIn } from '../../time/ticks';

export function mixedStop(networks: readonly Network[]): Status | null {
  return networks.some(isMixed)
    ? stopped({ code: 'mixed', drainable: networks.some(needsDraining) })
    : null;
}

/** The least burdened network that brings a machine this frequency and no other, from a spring if it must. */
export function manaSupplyOf(machine: Building, frequency: Frequency): Network | undefined {
  let best: Network | undefined;
  for (const network of machine.networks) {
    const inTune = network.frequencies === bitOf(frequency) && network.manaPerSecond > 0;
    const suits = inTune && (network.ley || !machine.recipe?.ley);
    if (suits && (!best || network.spentUntilTick < best.spentUntilTick)) {
      best = network;
    }
  }
  return best;
}

export function manaStop(machine: Building, frequencies: readonly Frequency[]): Status | null {
  const missing = frequencies.find((frequency) => !manaSupplyOf(machine, frequency));
  if (!missing) {
    return null;
  }
  if (machine.recipe?.ley) {
    return mixedStop(machine.networks) ?? stopped({ code: 'no-ley', frequency: missing });
  }
  const present = FREQUENCIES.filter((frequency) => manaSupplyOf(machine, frequency));
  return mixedStop(machine.networks) ?? stopped({ code: 'no-mana', frequency: missing, present });
}

/**
 * Books the mana for a spell of work, and returns the tick by which the wells will have given it.
 * Machines are served in the order in which they ask, so a weak network slows them all alike.
 */
export function bookMana(network: Network, workSeconds: number, tick: number): number {
  const from = Math.max(network.spentUntilTick, tick - ticksIn(MANA.reserveSeconds));
  network.spentUntilTick =
    from + ticksIn((workSeconds * MANA.perWorkSecond) / network.manaPerSecond);
  return network.spentUntilTick;
}

/** How full a network's reserve is, from 0 to 1. */
export function manaReserve(network: Network, tick: number): number {
  const share = (tick - network.spentUntilTick) / ticksIn(MANA.reserveSeconds);
  return network.manaPerSecond > 0 ? clamp(share, 0, 1) : 0;
}
