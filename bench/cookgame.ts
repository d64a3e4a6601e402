import { DEALERS, EMPLOYEES } from '../src/games/cookgame/content/people/staff';
import { insist, passSeconds } from '../src/games/cookgame/harness/experiments/game';
import { staffedGarage, variedRecipes } from '../src/games/cookgame/harness/experiments/workforce';
import { createEngine } from '../src/games/cookgame/sim/mixing/engine';
import { findBest } from '../src/games/cookgame/sim/mixing/search';
import { enumerateBest, randomTable } from '../tests/cookgame/tables';
import { medianMilliseconds, type Figure } from './figure';

const TABLE = randomTable('bench', { additives: 16, effects: 34, rulesEach: 7 });
const TOWN_SECONDS = 240;
const CROWD = 10;

function measureSearch(): Figure[] {
  const engine = createEngine(TABLE);
  const search = (depth: number) => findBest(engine, { baseId: 'base', depth });
  search(8);
  const peakMegabytes = process.resourceUsage().maxRSS / 1024;
  const start = performance.now();
  const enumerated = enumerateBest(TABLE, 6);
  const enumerationMilliseconds = performance.now() - start;
  if (enumerated !== search(6)?.value) {
    throw new Error('The search and plain enumeration disagree.');
  }
  const speedUp = enumerationMilliseconds / medianMilliseconds(() => search(6));
  return [
    {
      name: 'best recipe at depth 6, against plain enumeration',
      value: speedUp,
      unit: 'times faster',
      atLeast: 50,
    },
    {
      name: 'peak memory of the process after depth 8',
      value: peakMegabytes,
      unit: 'MB',
      atMost: 300,
    },
  ];
}

/** Every customer, employee, dealer, officer and rival at once, each so many times over. */
function townMilliseconds(copies: number): number {
  const game = staffedGarage('bench', variedRecipes(3));
  const { state } = game;
  for (const { id } of EMPLOYEES.all.filter(({ rank }) => rank > 4)) {
    insist(game, { type: 'hire', employeeId: id, propertyId: 'garage' });
  }
  for (const { id } of DEALERS.all.filter(({ rank }) => rank > 4)) {
    insist(game, { type: 'hireDealer', dealerId: id });
  }
  for (const people of [
    state.customers,
    state.employees,
    state.dealers,
    state.police.officers,
    state.rivals,
  ]) {
    const originals = [...people];
    for (let copy = 1; copy < copies; copy++) {
      people.push(...structuredClone(originals));
    }
  }
  return medianMilliseconds(() => passSeconds(game, TOWN_SECONDS));
}

export async function measure(): Promise<Figure[]> {
  const search = measureSearch();
  const town = townMilliseconds(1);
  return [
    ...search,
    {
      name: 'the full town',
      value: (TOWN_SECONDS * 1000) / town,
      unit: 'times real time',
      atLeast: 100,
    },
    {
      name: 'ten times the people',
      value: townMilliseconds(CROWD) / town,
      unit: 'times the cost',
      atMost: 12,
    },
  ];
}
