import { expect, it } from 'vitest';
import { createRandom } from '../../../core/random';
import { CAMPAIGN } from '../content/menu/days';
import { ticketFor } from '../content/menu/dishes';
import { BUTTERED_TOAST, MUSHROOMS, PEPPER } from '../content/menu/orders';
import { ticketKey } from '../sim/service/customers';
import { settleBill } from '../sim/service/service';
import { ticketsOf } from '../sim/shift/menu';
import { takeNextOrder, turnToTicket } from '../sim/shift/shift';
import { isOpen, openTicket } from '../sim/shift/ticket';
import { replyTo } from '../text/customers';
import { explainServiceMark } from '../text/judge/service-mark';
import { ticketText } from '../text/menu/tickets';
import { openMenu, perform } from './cook/kitchen';
import { cookShift } from './cook/plan';
import { EXPERT, HUMAN, STYLES } from './cook/styles';
import { measure } from './experiments';
import { spread, toast } from './jobs/toast/toast';
import { pushDown } from './jobs/toast/toasting';
import { verbsOf } from './verbs';

const morning = (number, seed = 'a') => openMenu(seed, { mode: 'endless', morning: number });
const wait = (kitchen, seconds) => perform(kitchen, (cook) => cook.wait(seconds));

/** A morning with these orders on its rail. */
function railOf(...orders) {
  const kitchen = morning(1);
  const { shift } = kitchen.state;
  shift.tickets.length = 0;
  shift.queue = orders.map((each) => ({ dish: 'walk-in', orders: each }));
  orders.forEach(() => takeNextOrder(shift));
  turnToTicket(shift, 0);
  return kitchen;
}

it('fills the rail to four, and is ended by the third walkout', () => {
  const kitchen = morning(12);
  const { shift } = kitchen.state;
  wait(kitchen, 30);
  expect(shift.tickets.filter(isOpen)).toHaveLength(4);
  wait(kitchen, 150);
  expect(shift).toMatchObject({ phase: 'verdict', service: { walkouts: 3, served: 0 } });
  expect(kitchen.send({ type: 'next' })).toEqual({ code: 'no-next' });
});

it('has two toaster slots and one pan for the whole rail', () => {
  const toasts = railOf(BUTTERED_TOAST, BUTTERED_TOAST, BUTTERED_TOAST);
  const pushes = [0, 1, 2].map((ticket) => {
    const refusal = toasts.send({ type: 'go', ticket, job: 0, station: 'toaster' });
    perform(toasts, (cook) => (refusal ? cook.wait(0) : pushDown(cook, 2)));
    return refusal?.code;
  });
  expect(pushes).toEqual([undefined, undefined, 'toaster-full']);
  const pans = railOf([MUSHROOMS], [PEPPER]);
  verbsOf(pans).pan(6);
  expect(pans.send({ type: 'go', ticket: 1, job: 0, station: 'pan' })).toEqual({
    code: 'pan-taken',
  });
});

it('counts a plate that is not what was ordered as a walkout, and gives no tip for it', () => {
  const kitchen = railOf(BUTTERED_TOAST, BUTTERED_TOAST);
  toast(kitchen, 0.1);
  spread(kitchen);
  kitchen.send({ type: 'serve' });
  expect(kitchen.state).toMatchObject({ tips: 0, shift: { service: { walkouts: 1, served: 0 } } });
});

it('keeps a customer with a D, but gives no tip and adds nothing to the run', () => {
  const { shift } = railOf(BUTTERED_TOAST).state;
  const settle = (grade, mark) =>
    settleBill(shift, shift.service, shift.tickets[0], { grade, mark });
  expect(settle('D', 0.5)).toBe(0);
  expect(shift.service).toMatchObject({ served: 1, runServed: 0, walkouts: 0 });
  expect(settle('C', 0.55)).toBeGreaterThan(0);
  expect(shift.service).toMatchObject({ served: 2, runServed: 1 });
});

it('lets a human hand through morning 1, with a plate for him, and carries the run on', () => {
  const kitchen = morning(1);
  perform(kitchen, cookShift, HUMAN);
  const { service } = kitchen.state.shift;
  expect(service.walkouts).toBeLessThan(3);
  expect(service.inspected.verdict).not.toBeNull();
  expect(kitchen.state).toMatchObject({ tips: service.tips, bestRun: { served: service.served } });
  expect(kitchen.state.heard.length).toBeGreaterThan(0);
  expect(kitchen.send({ type: 'next' })).toBeNull();
  expect(kitchen.state.shift).toMatchObject({
    menu: { morning: 2 },
    service: { runServed: service.served, served: 0 },
  });
});

it('serves half as many again to a cook who overlaps the work', () => {
  const [overlap, serial] = [EXPERT, STYLES.serial].map((style) => {
    const kitchen = openMenu('b', { mode: 'day', id: 'service-3' });
    perform(kitchen, cookShift, style);
    return kitchen.state.shift.service.served;
  });
  expect(overlap / serial).toBeGreaterThanOrEqual(1.5);
});

it('seats no stranger beside their double', () => {
  const { queue } = morning(1).state.shift;
  const strangers = queue.slice(0, 20).filter(({ dish }) => dish === 'walk-in');
  expect(new Set(strangers.map(({ note }) => note)).size).toBe(strangers.length);
});

it('lets nobody through morning 30', () => {
  expect(measure('service', { morning: 30 })).toMatchObject({ walkouts: 3, survived: false });
});

it('deals no ticket of the campaign more than three times', () => {
  const keys = CAMPAIGN.flatMap(({ id }) =>
    ticketsOf({ mode: 'day', id }, 'a', createRandom(1)).map(ticketKey),
  );
  const counts = new Map();
  keys.forEach((key) => counts.set(key, (counts.get(key) ?? 0) + 1));
  expect(Math.max(...counts.values())).toBe(3);
});

it('translates a riddle the first time, and after that only with the help on', () => {
  const { state } = morning(1);
  const ticket = openTicket(ticketFor('terminus'), createRandom(1), state.shift.setup);
  const labels = () => ticketText(ticket, state).lines.map(({ label }) => label);
  expect(labels()).toContain('Spread');
  state.heard.push('terminus');
  expect(labels()).toEqual(['Bread', 'The rest']);
  state.shift.help = true;
  expect(labels()).toContain('Spread');
});

it('sells a tool for tips, which changes the kitchen but not the daily order', () => {
  const kitchen = morning(1);
  const { state } = kitchen;
  expect(kitchen.send({ type: 'buy', ware: 'fierce-element' })).toEqual({
    code: 'too-dear',
    short: 150,
  });
  state.tips = 200;
  kitchen.send({ type: 'buy', ware: 'fierce-element' });
  kitchen.send({ type: 'use', tool: 'fierce-element', on: true });
  expect(state.tips).toBe(50);
  kitchen.send({ type: 'open', menu: { mode: 'practice', tickets: [ticketFor('first-toast')] } });
  expect(toast(kitchen, 9).mean).toBeGreaterThan(0.75);
  kitchen.send({ type: 'open', menu: { mode: 'daily', date: '2031-03-01' } });
  expect(state.shift.setup.modifiers).not.toContain('fierce-element');
});

it('has a customer name the fault of a poor plate, and the scorecard explain the mark', () => {
  const kitchen = railOf(BUTTERED_TOAST, BUTTERED_TOAST);
  const { tickets, service } = kitchen.state.shift;
  const [plate] = tickets;
  toast(kitchen, 6);
  spread(kitchen);
  kitchen.send({ type: 'serve' });
  expect(replyTo(plate, plate.verdict, kitchen.state)).toMatch(/^Darkness: too pale\. /);
  expect(explainServiceMark({ ...service, marks: [0.5, 1] })).toMatch(/half.*average of 75/);
  expect(explainServiceMark({ ...service, walkouts: 3 })).toMatch(/^Three walkouts, so no marks/);
});
