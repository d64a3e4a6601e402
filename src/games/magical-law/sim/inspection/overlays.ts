import { FREQUENCIES, type Frequency, type Template } from '../../content/runes';
import type { Direction } from '../commands';
import { ductCapacity, fluidIn, isDuct } from '../laws/ember/ducts';
import { templateAround } from '../laws/kingdom/circles';
import { manaReserve } from '../laws/kingdom/mana';
import type { LawView } from '../laws/law';
import { lawOver } from '../laws/laws';
import { ahead, DIRECTIONS, opposite } from '../map/geometry';
import { buildingAt, landingOn } from '../map/grid';
import { bitOf, isMixed, pipesJoinedTo } from '../pipes/networks';
import type { Building, ReadonlyState } from '../state';

/* The signs of each law that a view draws on the map. */

export function lawView(
  state: ReadonlyState,
  building: Building,
): LawView & { template?: Template; lit?: boolean } {
  const view = lawOver(building).view?.(state, building) ?? {};
  if (building.type.circlePart === 'focus') {
    return { ...view, template: templateAround(state, building), lit: building.job !== null };
  }
  return building.type.role === 'anchor' ? { ...view, lit: building.job !== null } : view;
}

export interface PipeView {
  /** By direction: whether it joins what stands there. */
  links: boolean[];
  frequency: Frequency | 'mixed' | null;
  fluid: string | null;
  set: boolean;
  fill: number;
}

function isLinked(state: ReadonlyState, pipe: Building, direction: Direction): boolean {
  const joined = pipesJoinedTo(state, pipe);
  if (
    landingOn(state, pipe).some(
      (arch) => joined.includes(arch) && arch.direction === opposite(direction),
    )
  ) {
    return true;
  }
  const { x, y } = ahead(pipe, direction);
  const beside = buildingAt(state, x, y);
  if (!beside) {
    return false;
  }
  const isServed =
    beside.type.role === 'machine' ||
    (beside.type.circlePart === 'rune' && pipe.type.medium === 'mana');
  return isServed ? pipesJoinedTo(state, beside).includes(pipe) : joined.includes(beside);
}

export function pipeView(state: ReadonlyState, pipe: Building): PipeView {
  const network = pipe.networks[0]!;
  const links = DIRECTIONS.map((direction) => isLinked(state, pipe, direction));
  const flows = lawOver(pipe).carriesMana && network.manaPerSecond > 0;
  const single = FREQUENCIES.find((frequency) => bitOf(frequency) === network.frequencies) ?? null;
  return {
    links,
    frequency: flows ? (isMixed(network) ? 'mixed' : single) : null,
    fluid: (isDuct(network) && fluidIn(network)?.id) || null,
    set: network.set,
    fill: isDuct(network)
      ? Math.min(1, network.fluidCount / ductCapacity(network))
      : manaReserve(network, state.tick),
  };
}
