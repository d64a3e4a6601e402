import * as z from 'zod';
import { reject, type Emit, type Rejection, type Simulation } from '../../../core/simulation';
import { MAX_NAME_LENGTH } from '../content/limits';
import { valueSchema, type Pack } from '../pack/schema';
import { validatePack } from '../pack/validate/validate';
import { explainLock, showCard, type ShownCard } from '../text/card';
import { answerCard } from './career/answer';
import { createCareer, type Career, type CareerOptions } from './career/career';
import { writeNote } from './career/feedback';
import { dealEvent, setStat } from './career/practice';
import { noteTextSchema, ratingSchema, type Entry } from './career/records';
import { loadCareer } from './saves/restore';
import { takeSnapshot } from './saves/snapshot';

const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('choose'), option: z.string() }),
  z.object({ type: z.literal('note'), turn: z.int(), rating: ratingSchema, text: noteTextSchema }),
  z.object({ type: z.literal('deal'), event: z.string().nullable() }),
  z.object({ type: z.literal('set'), path: z.string(), value: valueSchema }),
]);

export type Command = z.infer<typeof commandSchema>;

export type CareerEvent =
  { type: 'answered'; card: ShownCard; entry: Entry } | { type: 'noted' | 'dealt' | 'set' };

const optionsSchema = z.object({
  seed: z.string(),
  pack: z.custom<Pack>((pack) => validatePack(pack).ok, 'the pack has errors'),
  bundled: z.boolean().optional(),
  player: z.string().max(MAX_NAME_LENGTH).optional(),
  practice: z.boolean().optional(),
  stage: z.string().optional(),
});

function choose(career: Career, optionId: string, emit: Emit<CareerEvent>): Rejection | null {
  const choice = career.card.choices.find(({ id }) => id === optionId);
  if (!choice) {
    return reject(`This card has no option "${optionId}".`);
  }
  const lock = explainLock(career, choice);
  if (lock !== null) {
    return reject(lock);
  }
  const card = showCard(career);
  emit({ type: 'answered', card, entry: answerCard(career, choice) });
  return null;
}

const EVENT_TYPES = { note: 'noted', deal: 'dealt', set: 'set' } as const;

function amend(career: Career, command: Exclude<Command, { type: 'choose' }>): Rejection | null {
  if (command.type === 'note') {
    return writeNote(career, command);
  }
  if (!career.practice) {
    return reject('That can be done only in practice.');
  }
  return command.type === 'deal'
    ? dealEvent(career, command.event)
    : setStat(career, command.path, command.value);
}

function apply(career: Career, given: Command, emit: Emit<CareerEvent>): Rejection | null {
  // The package's export leads to this door, so what comes through it may not have been type-checked.
  const command = commandSchema.safeParse(given).data;
  if (!command) {
    return reject('That is not a command of this game.');
  }
  if (command.type === 'choose') {
    return choose(career, command.option, emit);
  }
  const rejection = amend(career, command);
  if (!rejection) {
    emit({ type: EVENT_TYPES[command.type] });
  }
  return rejection;
}

export const simulation: Simulation<CareerOptions, Career, Command, CareerEvent> = {
  id: 'ladder',
  rulesVersion: 1,
  ticksPerSecond: null,
  migrations: [],
  optionsSchema,
  commandSchema,
  create: createCareer,
  apply,
  step(): void {},
  save: takeSnapshot,
  load: loadCareer,
};
