import { expect } from 'vitest';
import { playBot } from '../../src/core/bots';
import { GOALS } from '../../src/games/cookgame/content/career/goals';
import { RANKS } from '../../src/games/cookgame/content/career/ranks';
import {
  passSeconds,
  startGame,
  TICKS_PER_MINUTE,
} from '../../src/games/cookgame/harness/experiments/game';
import { createPlayer, STYLES } from '../../src/games/cookgame/harness/players';
import { catchUpWithRank } from '../../src/games/cookgame/sim/career/promotion';
import { effectsOf } from '../../src/games/cookgame/sim/new-town/tables';
import type { Command } from '../../src/games/cookgame/sim/state/commands';
import { addBatch } from '../../src/games/cookgame/sim/stock/batches';
import { placeOf } from '../../src/games/cookgame/sim/town/places';
import { explain } from '../../src/games/cookgame/text/rejections';

/** A game that is set up by hand for one scene. Its goals are done, so that no reward blurs the cash. */
export function createScene({
  seed = 'stage',
  rank = 0,
  cash = 1000,
  hour = 10,
  town = undefined,
} = {}) {
  const game = startGame(town ? { seed, town } : { seed });
  const events = [];
  const goalsDone = GOALS.all.map(({ id }) => id);
  Object.assign(game.state, {
    rank,
    cash,
    goalsDone,
    xp: RANKS[rank].xp,
    minutes: (24 + hour) * 60,
  });
  catchUpWithRank(game.state, () => {});
  game.onEvent((event) => events.push(event));
  const customer = (id) => game.state.customers.find((each) => each.id === id);

  return {
    game,
    get state() {
      return game.state;
    },
    customer,
    heard: (type) => events.filter((event) => event.type === type),
    wait: (seconds) => passSeconds(game, seconds),
    /** At a place, beside a customer, or on a point. */
    stand(where) {
      const { x, z } =
        typeof where === 'string' ? (customer(where)?.walker ?? placeOf(where)) : where;
      Object.assign(game.state.player, { x, z });
    },
    give(form, amount, steps = [], { baseId = 'mumblemoss', quality = 40 } = {}) {
      const effects = effectsOf(game.state, steps);
      return addBatch(game.state, { form, baseId, effects: [...effects], steps, quality, amount });
    },
    do(...commands: Command[]) {
      for (const command of commands) {
        expect(game.send(command), command.type).toBeNull();
      }
    },
    /** Also checks that the refusal changed nothing. */
    refusal(command: Command) {
      const before = game.hash();
      const reason = explain(game.send(command), game.state);
      expect(reason && game.hash(), `${command.type} should be refused`).toBe(before);
      return reason;
    },
  };
}

/** Lets a bot play for so many minutes, or until something is so. Tells whether it came to be. */
export function play(game, style, minutes, finished = () => false) {
  return playBot(game, { ...createPlayer(STYLES[style]), finished }, minutes * TICKS_PER_MINUTE)
    .finished;
}
