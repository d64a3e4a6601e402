import { expect, it } from 'vitest';
import { runScript } from '../../../../core/bots';
import { buildingAt } from '../../sim/map/grid';
import { createTally } from '../bots';
import { Workbench } from '../workbench';
import { PacedInput, PACES } from './paced-input';

it('undoes no more than its own line to build it again, though a part was refused', () => {
  const { runner, state } = new Workbench();
  const pace = { ...PACES.instant, redoneShare: 1 };
  const input = new PacedInput(state, (command) => runner.send(command), pace, '1', createTally());
  const at = (type, x) => ({ type, x, y: 130, direction: 0 });
  runScript(runner, input.build([at('kiln', 150)]));
  const bays = [[at('workshop', 160), at('workshop', 150)]];
  runScript(runner, input.buildLine({ design: 'plank', shape: undefined, bays, belts: [] }));
  expect([150, 160].map((x) => buildingAt(state, x, 130)?.type.id)).toEqual(['kiln', 'workshop']);
});
