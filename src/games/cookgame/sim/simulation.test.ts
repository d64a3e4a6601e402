import { describe, expect, it } from 'vitest';
import { createScene } from '../../../../tests/cookgame/scene';
import { playBot, runScript } from '../../../core/bots';
import { createRandom } from '../../../core/random';
import { startGame } from '../harness/experiments/game';
import { createActor } from '../harness/play/actor';
import { approach, walkTo } from '../harness/play/walking';
import { STYLES } from '../harness/players';
import { createRandomBot } from '../harness/random-bot';
import { randomCommand } from '../harness/random-commands';
import { currentGoal } from '../text/guide/goals';
import { rejectionOf, simulation } from './simulation';
import { moveCommand } from './town/movement';

it('can say why any command would be refused without writing to the state', () => {
  const freeze = (value) =>
    Object.values(Object.freeze(value)).forEach((part) => part instanceof Object && freeze(part));
  const game = startGame({ seed: 'frozen', sandbox: true });
  const bot = createRandomBot('frozen');
  const random = createRandom('frozen');
  const accepted = new Set();
  for (let round = 0; round < 20; round++) {
    playBot(game, bot, 300);
    const state = structuredClone(game.state);
    freeze(state);
    for (let tries = 0; tries < 200; tries++) {
      const command = randomCommand(state, random);
      accepted.add(rejectionOf(state, command) ? 'refused' : command.type);
    }
  }
  expect(accepted.size).toBeGreaterThan(20);
});

describe('a new game', () => {
  it('leads to a first sale by its goals, each pointing at the next place', () => {
    const game = startGame({ seed: 'first' });
    const { state } = game;
    const actor = createActor(state, game.send, STYLES.expert);
    const batchId = () => state.batches[0].id;
    const steps = [
      ['The Corner Case', 'corner-shop', () => ({ type: 'buy', itemId: 'mumblemoss', amount: 1 })],
      [
        'The Corner Case',
        'corner-shop',
        () => ({ type: 'buy', itemId: 'canned-laughter', amount: 1 }),
      ],
      [
        'Mixer',
        'garage-slot-1',
        () => ({ type: 'mix', batchId: batchId(), additiveIds: ['canned-laughter'], tubs: 1 }),
      ],
      ['Packer', 'garage-slot-2', () => ({ type: 'pack', batchId: batchId(), tubs: 1 })],
      ['Doris Plinth', null, () => ({ type: 'sell', customerId: 'doris', batchId: batchId() })],
    ];
    for (const [target, placeId, command] of steps) {
      expect(currentGoal(state).target.name).toBe(target);
      runScript(game, placeId ? walkTo(actor, placeId) : approach(actor, state.customers[0]));
      expect(game.send(command())).toBeNull();
    }
    expect(state.goalsDone).toHaveLength(5);
    expect(state.cash).toBeGreaterThan(100);
  });

  it('stays in daylight until the first promotion', () => {
    const game = startGame({ seed: 'first' });
    for (let tick = 0; tick < 4000; tick++) {
      game.step();
    }
    expect(game.state.minutes).toBe(11 * 60);
  });
});

describe('the first night', () => {
  it('sends the player to bed', () => {
    expect(currentGoal(createScene({ rank: 1, hour: 23 }).state).target.name).toBe('Bed');
  });
});

describe('moving', () => {
  it('is held to a runner’s speed, and to the open districts', () => {
    const scene = createScene();
    scene.stand({ x: 29, z: 0 });
    scene.wait(5);
    expect(scene.refusal(moveCommand(15, 0, 0))).toMatch(/that fast/);
    expect(scene.refusal(moveCommand(31, 0, 0))).toBe('Synergy Heights is closed to you for now.');
    scene.do(moveCommand(22, 0, 0));
    expect(scene.refusal(moveCommand(15, 0, 0))).toMatch(/that fast/);
    scene.stand({ x: 0, z: 27.9 });
    expect(scene.refusal(moveCommand(0, 28.5, 0))).toBe('The town ends here.');
  });
});

describe('a save', () => {
  it.each([
    [(data) => (data.cash = -1), /at cash/],
    [(data) => (data.batches[0].baseId = 'soup'), /there is no base "soup"/],
    [(data) => (data.batches[0].effects = ['legendary']), /effects that their steps give/],
    [
      (data) => Object.assign(data, { rank: 0, xp: 0 }),
      /nothing is owned or hired before its rank/,
    ],
    [(data) => (data.xp = 0), /the rank has been earned/],
    [(data) => (data.cash = Number.MAX_SAFE_INTEGER), /no count is too large/],
    [(data) => data.customers.pop(), /every customer is listed once/],
    [(data) => (data.stations[1].slotId = data.stations[0].slotId), /slot of its own/],
  ])('is refused with the cause named: %#', (damage, message) => {
    const data = structuredClone(simulation.save(simulation.create({ seed: 's', sandbox: true })));
    damage(data);
    expect(() => simulation.load(data)).toThrow(message);
  });
});
