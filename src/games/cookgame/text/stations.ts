import { formatCount, formatCountdown } from '../../../core/format';
import { BASES } from '../content/products/bases';
import { isBusy, makeableBases, paceOf } from '../sim/production/stations';
import type { ReadonlyState, Station } from '../sim/state/state';
import { batchesOf } from '../sim/stock/batches';
import { supplyOf } from '../sim/stock/supplies';

const NEEDS = { drink: 'wants a drink', song: 'wants a song', compliment: 'wants a compliment' };

function idleStatus(state: ReadonlyState, { kind }: Station): string {
  if (kind === 'rack') {
    return batchesOf(state, 'fresh').length > 0 ? 'Ready for your crop' : 'No fresh crop to dry';
  }
  if (kind === 'mixer' || kind === 'packer') {
    return batchesOf(state, 'tub').length > 0 ? 'Ready' : 'No tubs to work on';
  }
  const bases = makeableBases(state, kind);
  return bases.some((base) => supplyOf(state, base.starter.id) > 0)
    ? `Empty, and ready to ${kind === 'plot' ? 'plant' : 'cook'}`
    : `Empty: needs a ${bases.map((base) => base.starter.name).join(' or a ')}`;
}

export function stationStatus(state: ReadonlyState, station: Station): string {
  const { load } = station;
  if (!load) {
    return isBusy(state, station) ? 'Cooking' : idleStatus(state, station);
  }
  const { name } = BASES.get(load.baseId);
  if (load.progress === 1) {
    return `${name} is ripe: ${formatCount(load.tubs, 'tub')}`;
  }
  if (load.need) {
    return `${name} ${NEEDS[load.need]}`;
  }
  const seconds = Math.ceil((1 - load.progress) / paceOf(state, station, load));
  const doing = { plot: 'growing', rack: 'drying' }[station.kind as string] ?? 'simmering';
  return `${name} is ${doing}: ${formatCountdown(seconds)} to go`;
}
