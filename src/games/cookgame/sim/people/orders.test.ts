import { describe, expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { CUSTOMERS } from '../../content/people/customers';
import { HAGGLING } from '../../content/people/haggling';
import { ORDERS } from '../../content/tuning';
import { messageText } from '../../text/messages';
import { bonusOf } from './contracts';

function ringing() {
  const scene = createScene({ rank: 3 });
  scene.state.police.officers = [];
  const batchId = scene.give('bag', 40, ['grated-mirrorball', 'bubble-pips'], {
    baseId: 'wobblejelly',
  }).id;
  scene.stand('garage-bed');
  scene.wait(ORDERS.firstAfterSeconds);
  const [order] = scene.state.orders;
  return { scene, order, batchId, orderId: order.id };
}

describe('a phone order', () => {
  it('is haggled over in each customer’s own words', () => {
    expect(Object.keys(HAGGLING)).toEqual(CUSTOMERS.all.map(({ id }) => id));
    const { scene, order, orderId } = ringing();
    scene.do({ type: 'counterOrder', orderId, unitPrice: order.ceiling * 3 });
    expect(messageText(scene.state.messages.at(-1)).text).toContain(HAGGLING[order.customerId][2]);
  });

  it('brings the customer to the meeting, and pays the agreed price', () => {
    const { scene, order, orderId, batchId } = ringing();
    expect(scene.refusal({ type: 'deliver', orderId, batchId })).toMatch(/Agree/);
    scene.do({ type: 'acceptOrder', orderId });
    scene.wait(40);
    expect(scene.customer(order.customerId).walker).toMatchObject({
      goalId: order.placeId,
      arrived: true,
    });
    scene.stand(order.placeId);
    expect(scene.refusal({ type: 'deliver', orderId, batchId: scene.give('bag', 20).id })).toMatch(
      /order is for something/,
    );
    scene.do({ type: 'deliver', orderId, batchId });
    expect(scene.state.cash).toBe(1000 + order.units * order.unitPrice);
    expect(scene.state.orders).not.toContain(order);
  });

  it.each([
    ['agrees at their ceiling', (ceiling) => ceiling, 'agreed'],
    ['stands firm just above it', (ceiling) => ceiling + 1, 'countered'],
    ['hangs up far above it', (ceiling) => ceiling * 2, undefined],
  ])('%s, whether or not the game was reloaded', (_, ask, status) => {
    const { scene, order, orderId } = ringing();
    scene.game.reload();
    scene.do({ type: 'counterOrder', orderId, unitPrice: ask(order.ceiling) });
    expect(scene.state.orders[0]?.status).toBe(status);
    expect(scene.refusal({ type: 'counterOrder', orderId, unitPrice: 999 })).toMatch(
      /finished haggling|no longer open/,
    );
  });

  it('costs loyalty if the player never comes', () => {
    const { scene, order, orderId } = ringing();
    scene.customer(order.customerId).loyalty = 20;
    scene.do({ type: 'acceptOrder', orderId });
    scene.wait(ORDERS.meetingSeconds);
    expect(scene.customer(order.customerId).loyalty).toBe(10);
  });
});

describe('a wholesale contract', () => {
  it('is filled from the stash in parts, with a bonus for the lot', () => {
    const scene = createScene({ rank: 5 });
    const steps = ['grated-mirrorball'];
    scene.do({ type: 'noteRecipe', baseId: 'moonturnip', additiveIds: steps });
    scene.wait(60);
    const [contract] = scene.state.contracts;
    const ship = { type: 'ship', contractId: contract.id };
    scene.give('stash', 50, steps);
    expect(scene.refusal(ship)).toMatch(/nothing Sparkly that is worth \$25/);
    scene.give('stash', 10, steps, { baseId: 'moonturnip' });
    scene.do(ship);
    expect(scene.state.cash).toBe(1000 + 10 * contract.unitPrice);
    scene.give('stash', contract.units, steps, { baseId: 'moonturnip' });
    scene.do(ship);
    expect(scene.state.cash).toBe(1000 + contract.units * contract.unitPrice + bonusOf(contract));
    expect(scene.state.batches.map(({ amount }) => amount)).toEqual([50, 10]);
  });

  it('is filled on a standing order, which leaves a bagful and the one-offs, and opens no case', () => {
    const scene = createScene({ rank: 5 });
    const steps = ['grated-mirrorball'];
    scene.do({ type: 'noteRecipe', baseId: 'moonturnip', additiveIds: steps });
    scene.wait(60);
    const stock = scene.give('stash', 100, steps, { baseId: 'moonturnip' });
    const oneOff = scene.give('stash', 5, ['canned-laughter', ...steps], { baseId: 'moonturnip' });
    scene.do({ type: 'setShipsSurplus', on: true });
    scene.state.heat = 60;
    scene.wait(30);
    expect(stock.amount).toBe(100);
    scene.state.heat = 0;
    scene.wait(30);
    expect([stock.amount, oneOff.amount, scene.state.contracts[0].shipped]).toEqual([35, 5, 65]);
  });
});
