import * as z from 'zod';
import type { Emit, Simulation } from '../../../core/simulation';
import { MAX_NAME_LENGTH } from '../content/limits';
import { openPack } from '../pack/cache';
import type { Choice } from '../pack/rulebook';
import { valueSchema, type Pack } from '../pack/schema';
import { answerCard } from './career/answer';
import { createCareer, type CareerOptions, type CareerState } from './career/career';
import { writeNote } from './career/feedback';
import { legacySchema } from './career/legacy';
import { dealEvent, setStat } from './career/practice';
import { noteTextSchema, ratingSchema, type Entry } from './career/records';
import { findObstacle, listActions } from './play/actions';
import { hasOpenChoice, isOpen } from './play/deck';
import { PASS, pickUpAction } from './play/turn';
import type { CareerRejection } from './rejections';
import { migrations } from './saves/migrations';
import { loadCareer } from './saves/restore';
import { takeSnapshot } from './saves/snapshot';

const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('choose'), option: z.string() }),
  z.object({ type: z.literal('act'), action: z.string() }),
  z.object({
    type: z.literal('note'),
    turn: z.int(),
    step: z.int().optional(),
    rating: ratingSchema,
    text: noteTextSchema,
  }),
  z.object({ type: z.literal('deal'), event: z.string().nullable() }),
  z.object({ type: z.literal('set'), path: z.string(), value: valueSchema }),
]);

export type Command = z.infer<typeof commandSchema>;

export type CareerEvent = { type: 'answered'; entry: Entry } | { type: 'noted' | 'dealt' | 'set' };

function isPlayable(pack: unknown): boolean {
  try {
    return Boolean(openPack(typeof pack === 'string' ? pack : JSON.stringify(pack)));
  } catch {
    return false;
  }
}

const optionsSchema = z.object({
  seed: z.string(),
  pack: z.custom<string | Pack>(isPlayable, 'the pack has errors'),
  bundled: z.boolean().optional(),
  player: z.string().max(MAX_NAME_LENGTH).optional(),
  practice: z.boolean().optional(),
  stage: z.string().optional(),
  carried: legacySchema.optional(),
});

/** Each handler gives a refusal and changes nothing, or gives the event of what it did. */
type Handled = CareerRejection | CareerEvent;

function play(career: CareerState, choice: Choice): CareerEvent {
  return { type: 'answered', entry: answerCard(career, choice) };
}

function choose(career: CareerState, option: string): Handled {
  const { card, values } = career;
  const choices = hasOpenChoice(card, values) ? card.choices : [...card.choices, PASS];
  const choice = choices.find(({ id }) => id === option);
  if (!choice) {
    return { code: 'noOption', option };
  }
  return isOpen(choice, values) ? play(career, choice) : { code: 'locked', option };
}

function takeAction(career: CareerState, id: string): Handled {
  const action = listActions(career).find((each) => each.id === id);
  if (!action || findObstacle(career, action)) {
    return { code: action ? 'actionShut' : 'noAction', action: id };
  }
  pickUpAction(career, action);
  return play(career, action.choices[0]!);
}

function handle(career: CareerState, command: Command): Handled {
  if (command.type === 'note') {
    return writeNote(career, command) ?? { type: 'noted' };
  }
  if (command.type === 'choose' || command.type === 'act') {
    if (career.ended) {
      return { code: 'ended' };
    }
    return command.type === 'act'
      ? takeAction(career, command.action)
      : choose(career, command.option);
  }
  if (!career.practice) {
    return { code: 'notPractice' };
  }
  return command.type === 'deal'
    ? (dealEvent(career, command.event) ?? { type: 'dealt' })
    : (setStat(career, command.path, command.value) ?? { type: 'set' });
}

function apply(
  career: CareerState,
  given: Command,
  emit: Emit<CareerEvent>,
): CareerRejection | null {
  // The package's export leads to this door, so what comes through it may not have been type-checked.
  const command = commandSchema.safeParse(given).data;
  const handled: Handled = command ? handle(career, command) : { code: 'notACommand' };
  if ('code' in handled) {
    return handled;
  }
  emit(handled);
  return null;
}

export const simulation: Simulation<CareerOptions, CareerState, Command, CareerEvent> = {
  id: 'ladder',
  rulesVersion: 2,
  ticksPerSecond: null,
  migrations,
  optionsSchema,
  commandSchema,
  create: createCareer,
  apply,
  step(): void {},
  save: takeSnapshot,
  load: loadCareer,
};
