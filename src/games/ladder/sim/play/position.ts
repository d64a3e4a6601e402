import * as z from 'zod';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { Random } from '../../../../core/random';
import { MAX_COUNT } from '../../content/limits';
import {
  STAGE_SLOT,
  STAGE_TURNS_SLOT,
  TURN_SLOT,
  type Card,
  type Rulebook,
  type Stage,
} from '../../pack/rulebook';
import type { Value } from '../../pack/schema';

export const countSchema = z.int().min(0).max(MAX_COUNT);

/** How far the present turn has come. */
export const flowSchema = z.object({
  /** The answers given in this turn so far. */
  step: countSchema,
  /** The card on the desk came by `next` or the opening, and was not drawn. */
  inScene: z.boolean(),
  /** The stage has changed in this turn, which then does not count as one spent there. */
  hasMoved: z.boolean(),
  /** How many entries of the pack's opening have been dealt or passed over. */
  openingIndex: countSchema,
  /** The card that is set aside while an action plays out. */
  waiting: z.object({ card: z.string(), takesTurn: z.boolean() }).nullable(),
  ended: z.boolean(),
});

export type Flow = z.infer<typeof flowSchema>;

/** All that decides what happens next. A career adds its memories to this; a playtest needs no more. */
export interface Position extends Flow {
  rulebook: Rulebook;
  values: Value[];
  stage: Stage;
  /** The card on the desk or, once the story has ended, the last that lay there. */
  card: Card;
  random: Random;
}

export type ReadonlyPosition = DeepReadonly<Position>;

/** 0 during the opening. */
export function turnOf({ values }: Pick<ReadonlyPosition, 'values'>): number {
  return values[TURN_SLOT] as number;
}

export function enterStage(position: Position, stage: Stage): void {
  if (stage !== position.stage) {
    position.stage = stage;
    position.hasMoved = true;
    position.values[STAGE_SLOT] = stage.id;
    position.values[STAGE_TURNS_SLOT] = 0;
  }
}
