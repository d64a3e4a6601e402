import { BUILDINGS } from '../../content/buildings';
import { ITEMS } from '../../content/items';
import { isSameBuilding } from '../building/siting';
import { OPENING_LAYOUTS } from '../creation';
import { SEGMENTS } from '../gate/demands';
import { unaccountedMass } from '../goods/audit';
import { FLOWS } from '../goods/charts';
import type { Building, State } from '../state';
import { FARTHEST_TICKS } from '../time/ticks';
import { damaged } from './damage';
import type { SaveData } from './schema';

/*
 * An edited save can fit the schema and still be one that no play leads to. These checks refuse
 * whatever would crash later, hang, or grow into a save that can't be read back.
 */

/** No factory that fits on the map adds this much to any total in one tick. */
const MOST_PER_TICK = 1_000_000;
const MOST_HELD = 1000;

function refuseFirst(faults: Record<string, boolean>, at?: Building): void {
  for (const fault in faults) {
    if (faults[fault]) {
      throw damaged(at ? `the ${at.type.id} at ${at.x}, ${at.y} ${fault}.` : `${fault}.`);
    }
  }
}

export function checkTotals(data: SaveData): void {
  const { tick, ledger, gate, exchange, research } = data;
  const past = [
    exchange.entropyTick,
    gate.lastBeatTick,
    gate.walkerStartTick ?? 0,
    data.victoryTick ?? 0,
    ...[...data.plots, ...data.heat].map(([, level]) => level.tick),
    ...research.done.map(([, doneTick]) => doneTick),
    ...research.open.map(([, { sinceTick }]) => sinceTick),
  ];
  const totals = [
    ledger.gained,
    ledger.spent,
    gate.beats,
    data.history.undos,
    Math.abs(data.score),
    ...[ledger.made, ledger.used, ledger.delivered, data.failures, exchange.totals].flatMap(
      (each) => Object.values(each),
    ),
    ...research.open.flatMap(([, { round, count, trails }]) => [
      round,
      count,
      ...trails.map((trail) => trail.count),
    ]),
  ];
  refuseFirst({
    'something in it happened after it was saved': past.some((each) => each > tick),
    'one of its totals is more than its time allows': totals.some(
      (total) => total > MOST_PER_TICK * (tick + 1),
    ),
    'its charts show more than its ledger': data.charts.some((chart) =>
      FLOWS.some((flow) =>
        Object.entries(chart[flow]).some(
          ([id, rises]) => rises.reduce((sum, rise) => sum + rise, 0) > (ledger[flow][id] ?? 0),
        ),
      ),
    ),
    'its stock holds a fluid': Object.keys(data.stock).some((id) => ITEMS.get(id).fluid),
    'the portal’s bag holds a draw twice': new Set(exchange.bag).size < exchange.bag.length,
    'it was won without a whole gate': data.victoryTick !== null && gate.segments < SEGMENTS,
  });
}

/** For a building that the save has put something in. One that is as new needs no check. */
export function checkBuilding(state: State, building: Building): void {
  const { tick } = state;
  const { type, job, recipe, stored, tray } = building;
  const network = building.networks[0];
  const isMachine = type.role === 'machine';
  const bookedTick = Math.max(job?.endTick ?? 0, network?.spentUntilTick ?? 0);
  refuseFirst(
    {
      'holds a fluid':
        !isMachine &&
        (tray.some(({ item }) => item.fluid) ||
          Object.keys(stored).some((id) => ITEMS.get(id).fluid)),
      'holds more than it can': Math.max(tray.length, ...Object.values(stored)) > MOST_HELD,
      'holds something from the future': tray.some(({ stamp }) => stamp > tick),
      'is part way through work that it can’t do':
        job !== null &&
        ((isMachine && !recipe) ||
          job.startTick > tick ||
          job.phase >= Math.max(1, recipe?.frequencies.length ?? 1)),
      'is booked too far ahead': bookedTick > tick + FARTHEST_TICKS,
      'is on a pipe whose contents make no sense':
        network !== undefined &&
        (network.stirredTick > tick || network.fluidCount > 0 !== Boolean(network.fluid?.fluid)),
    },
    building,
  );
}

export function checkState(state: State): void {
  const landmarks = OPENING_LAYOUTS[state.mode].filter(({ type }) => BUILDINGS.get(type).fixed);
  const standing = [...state.works].filter(({ type }) => type.fixed);
  refuseFirst({
    'its Keep, gate or portal is missing or out of place':
      standing.length !== landmarks.length ||
      !standing.every((each) => landmarks.some((landmark) => isSameBuilding(each, landmark))),
    'the mass in it does not match its ledger': unaccountedMass(state) !== 0,
  });
}
