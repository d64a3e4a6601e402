import { expect, it } from 'vitest';
import { OVEN } from '../../content/jobs/roast/oven';
import { openMenu, perform } from '../../harness/cook/kitchen';
import { tiltCommand } from '../../sim/commands';
import { leverPoint, tiltForPower } from '../../sim/jobs/toast/toaster';
import { guideOf } from '../../text/guide';
import { nextMove } from './progress';

it('leads back to a lit oven before it leads on to the toaster', () => {
  const kitchen = openMenu('a', { mode: 'day', id: '14' });
  const fromTheOnion = () => {
    kitchen.send({ type: 'go', ticket: 0, job: 2, station: 'board' });
    return nextMove(kitchen.state.shift).command;
  };
  expect(fromTheOnion()).toMatchObject({ station: 'toaster' });
  kitchen.send({ type: 'go', ticket: 0, job: 0, station: 'oven' });
  perform(kitchen, (cook) => cook.drag([OVEN.outY, OVEN.inY].map((y) => ({ x: 0, y }))));
  expect(fromTheOnion()).toMatchObject({ station: 'oven' });
});

it('sends a helped cook to the drawer while the toast for cold butter is on, and back in time', () => {
  const kitchen = openMenu('a', { mode: 'day', id: '5' }, true);
  const { shift } = kitchen.state;
  const hint = () => guideOf(shift).hint;
  const goOn = (station) => {
    expect(nextMove(shift)).toMatchObject({ due: true, command: { station } });
    kitchen.send(nextMove(shift).command);
  };
  expect(hint().anchor).toBe('dial');
  kitchen.send(tiltCommand(tiltForPower(2)));
  perform(kitchen, (cook) => cook.drag([leverPoint(0), leverPoint(1)]));
  goOn('drawer');
  perform(kitchen, (cook) => cook.until(() => hint().anchor === 'onward'));
  expect(shift.tickets[0].works[1].rummagedSeconds).toBeGreaterThan(15);
  goOn('toaster');
  perform(kitchen, (cook) => cook.wait(1));
  expect(hint().text).not.toMatch(/Now|drawer/);
});
