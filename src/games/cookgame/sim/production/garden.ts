import { GARDEN } from '../../content/tuning';
import { addTally, needsPractice } from '../career/accounts';
import type { Handlers } from '../handlers';
import type { Emit } from '../state/events';
import type { Batch, Load, State, Station } from '../state/state';
import { addPlain, batchesOf, findBatch, takeFrom } from '../stock/batches';
import { homeAround } from '../town/places';
import { tendPlant } from './growth';
import { cannotStart, makeableBases, reachStation, startStation, stationsIn } from './stations';

/** One piece of work that is ready to be done at a station. */
export interface Chore {
  station: Station;
  perform(emit: Emit): void;
}

const TALLIES = { plant: 'plantings', harvest: 'harvests', dry: 'dryings' } as const;

function chore(
  state: State,
  station: Station,
  kind: 'plant' | 'tend' | 'harvest' | 'dry',
  work: () => void,
): Chore {
  return {
    station,
    perform(emit): void {
      work();
      addTally(state, 'gardenChores');
      if (kind !== 'tend') {
        addTally(state, TALLIES[kind]);
      }
      emit({ type: 'chore', chore: kind, slotId: station.slotId });
    },
  };
}

function planting(state: State, plot: Station, baseId: string): Chore {
  return chore(state, plot, 'plant', () =>
    startStation(state, plot, baseId, GARDEN.plantedQuality),
  );
}

function tending(state: State, plot: Station, plant: Load): Chore {
  return chore(state, plot, 'tend', () => tendPlant(plant));
}

function harvesting(state: State, plot: Station, plant: Load): Chore {
  return chore(state, plot, 'harvest', () => {
    addPlain(state, 'fresh', plant);
    plot.load = null;
  });
}

function drying(state: State, rack: Station, crop: Batch): Chore {
  return chore(state, rack, 'dry', () => {
    const tubs = Math.min(crop.amount, GARDEN.rackTubs);
    rack.load = { baseId: crop.baseId, tubs, quality: crop.quality, progress: 0, need: null };
    takeFrom(state, crop, tubs);
  });
}

/** The most pressing chore in a property. An empty plot gets the first of `crops` that is at hand. */
export function nextGardenChore(
  state: State,
  propertyId: string,
  crops: readonly string[],
): Chore | null {
  const plots = stationsIn(state, propertyId, 'plot');
  for (const plot of plots) {
    if (plot.load?.need) {
      return tending(state, plot, plot.load);
    }
    if (plot.load?.progress === 1) {
      return harvesting(state, plot, plot.load);
    }
    const crop = crops.find((baseId) => !cannotStart(state, plot, baseId));
    if (crop) {
      return planting(state, plot, crop);
    }
  }
  const rack = stationsIn(state, propertyId, 'rack').find((station) => !station.load);
  const [fresh] = batchesOf(state, 'fresh');
  return rack && fresh ? drying(state, rack, fresh) : null;
}

export const gardenHandlers: Handlers<'plant' | 'tend' | 'harvest' | 'dry' | 'doRounds'> = {
  plant(state, { slotId, baseId }) {
    const plot = reachStation(state, slotId, 'plot');
    if ('code' in plot) {
      return plot;
    }
    return cannotStart(state, plot, baseId) ?? planting(state, plot, baseId).perform;
  },

  tend(state, { slotId }) {
    const plot = reachStation(state, slotId, 'plot');
    if ('code' in plot) {
      return plot;
    }
    return plot.load?.need ? tending(state, plot, plot.load).perform : { code: 'needsNothing' };
  },

  harvest(state, { slotId }) {
    const plot = reachStation(state, slotId, 'plot');
    if ('code' in plot) {
      return plot;
    }
    const { load } = plot;
    return load?.progress === 1 ? harvesting(state, plot, load).perform : { code: 'notRipe' };
  },

  dry(state, { slotId, batchId }) {
    const rack = reachStation(state, slotId, 'rack');
    const crop = findBatch(state, batchId, 'fresh');
    if ('code' in rack) {
      return rack;
    }
    if (rack.load) {
      return { code: 'rackInUse' };
    }
    return crop ? drying(state, rack, crop).perform : { code: 'noSuchCrop' };
  },

  doRounds(state) {
    const unpractised = needsPractice(state, 'gardenChores');
    if (unpractised) {
      return unpractised;
    }
    const home = homeAround(state);
    if (!home) {
      return { code: 'notAtHome' };
    }
    const crops = makeableBases(state, 'plot').map((base) => base.id);
    const next = (): Chore | null => nextGardenChore(state, home, crops);
    if (!next()) {
      return { code: 'noChores' };
    }
    return (emit) => {
      for (let job = next(); job; job = next()) {
        job.perform(emit);
      }
    };
  },
};
