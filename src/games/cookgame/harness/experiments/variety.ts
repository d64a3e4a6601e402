import * as z from 'zod';
import { playBot } from '../../../../core/bots';
import { defineExperiment } from '../../../../core/harness';
import { TOP_RANK } from '../../content/career/ranks';
import type { Command } from '../../sim/state/commands';
import type { Event } from '../../sim/state/events';
import type { State } from '../../sim/state/state';
import { rankName } from '../../text/ranks';
import { remarkText } from '../../text/selling';
import { createPlayer, STYLES } from '../players';
import { startGame, tenths, TICKS_PER_MINUTE, type Game } from './game';

const HALF_HOUR_TICKS = 30 * TICKS_PER_MINUTE;
const CLOSING_TICKS = 90 * TICKS_PER_MINUTE;
const LONGEST_CAREER_TICKS = 480 * TICKS_PER_MINUTE;

/** Buying, mixing, packing, moving stock and selling by any outlet, and whatever stands in for one. */
const CHORES = new Set<Command['type']>([
  'buy',
  'refund',
  'restock',
  'setStandingOrder',
  'mix',
  'mixRecipe',
  'make',
  'assign',
  'pack',
  'transfer',
  'discard',
  'fillBag',
  'setFillAtDoor',
  'sell',
  'sellToAll',
  'deliver',
  'ship',
  'setShipsSurplus',
]);
/** Getting about, and the presses and releases within one cook. None of these counts at all. */
const MOVEMENT = new Set<Command['type']>(['move', 'ride', 'travel', 'hide', 'unhide', 'stir']);

interface HalfHour {
  commands: number;
  chores: number;
  /** Recipes noted from the planner. */
  notes: number;
  /** Kinds of decision never made before. */
  firsts: string[];
  newRecipes: number;
}

/** The words of a neighbour that an event brings to the screen. */
function lineOf(event: Event, state: State): string | null {
  if (event.type === 'sold' || event.type === 'sampled') {
    return event.remark && remarkText(state, event.customerId, event.remark);
  }
  const body = event.type === 'message' ? event.message.body : null;
  return body?.code === 'haggled' && body.quips ? `${body.customerId} ${body.answer}` : null;
}

function countIn(counts: Map<string, number>, key: string, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

function minutesToTopRank(seed: string): number {
  const game = startGame({ seed });
  playBot(game, createPlayer(STYLES.plodder), 2 * LONGEST_CAREER_TICKS);
  return tenths(game.steps / TICKS_PER_MINUTE);
}

export const variety = defineExperiment({
  description:
    'How much of the expert’s career is chores, what is new in each half hour, and what a plodder loses.',
  parameters: z.object({ plodder: z.enum(['yes', 'no']).default('yes') }),
  run({ seed, plodder }, progress) {
    const game = startGame({ seed });
    const halfHours: HalfHour[] = [];
    const now = (): HalfHour =>
      (halfHours[Math.floor(game.steps / HALF_HOUR_TICKS)] ??= {
        commands: 0,
        chores: 0,
        notes: 0,
        firsts: [],
        newRecipes: 0,
      });
    const sales: { tick: number; recipe: string; units: number }[] = [];
    const lines = new Map<string, number>();
    let topRankMinute: number | null = null;
    game.onEvent((event) => {
      const line = lineOf(event, game.state);
      if (line) {
        countIn(lines, line, 1);
      }
      if (event.type === 'recipeDiscovered') {
        now().newRecipes++;
      } else if (event.type === 'sold') {
        sales.push({ tick: game.steps, recipe: event.effects.join(), units: event.units });
      } else if (event.type === 'rankUp') {
        topRankMinute = event.rank === TOP_RANK ? tenths(game.steps / TICKS_PER_MINUTE) : null;
        progress(rankName(event.rank));
      }
    });
    const send = (command: Command): ReturnType<Game['send']> => {
      const rejection = game.send(command);
      if (!rejection && !MOVEMENT.has(command.type)) {
        now().commands++;
        now().chores += Number(CHORES.has(command.type));
        now().notes += Number(command.type === 'noteRecipe');
        // Taking an order as it stands is only the end of a haggle.
        const isDecision = !CHORES.has(command.type) && command.type !== 'acceptOrder';
        if (isDecision && !halfHours.some(({ firsts }) => firsts.includes(command.type))) {
          now().firsts.push(command.type);
        }
      }
      return rejection;
    };
    const { finished } = playBot(
      { state: game.state, send, step: () => game.step() },
      createPlayer(STYLES.expert),
      LONGEST_CAREER_TICKS,
    );

    const closing = new Map<string, number>();
    sales
      .filter(({ tick }) => tick > game.steps - CLOSING_TICKS)
      .forEach(({ recipe, units }) => countIn(closing, recipe, units));
    const units = [...closing.values()].sort((a, b) => b - a);
    const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);
    return {
      finished,
      minutes: tenths(game.steps / TICKS_PER_MINUTE),
      halfHours: halfHours.map(({ commands, chores, notes, firsts, newRecipes }) => ({
        choreShare: chores / commands,
        choreShareWithoutNotes: chores / (commands - notes),
        firsts,
        newRecipes,
        commands,
      })),
      topThreeShare: sum(units.slice(0, 3)) / sum(units),
      mostHeardLine: Math.max(...lines.values()),
      topRankMinute,
      plodderTopRankMinute: plodder === 'yes' ? minutesToTopRank(seed) : null,
    };
  },
});
