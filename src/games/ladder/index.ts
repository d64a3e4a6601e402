/** The `oddjobs/ladder` export: The Ladder's validator, its engine and the pack's type. */

import { InputError, parseInput } from '../../core/errors';
import { readSave, writeSave } from '../../core/files/save';
import { withReason } from '../../core/game-text';
import { openPack } from './pack/cache';
import type { Problem } from './pack/problems';
import type { Scalar, WrittenPack as Pack } from './pack/schema';
import { watchProblems } from './pack/values';
import { readStats, type CareerState } from './sim/career/career';
import { carryOver, legacySchema, type Legacy } from './sim/career/legacy';
import { upgradeCareer } from './sim/saves/restore';
import { simulation, type Command } from './sim/simulation';
import { addAllLanguages } from './text/all-languages';
import { listAchievements } from './text/cabinet';
import { showActions, showCard, showEntry, type ShownOption } from './text/card';
import { printRetrospective } from './text/retrospective';
import { describePackChanges, text } from './text/text';
import { wordsOf } from './text/words';

export { validatePack } from './pack/validate/validate';
export type { Legacy, Pack, Problem };

addAllLanguages();

export interface Option {
  id: string;
  label: string;
  /** Only where the pack gives one. */
  subtitle?: string;
  /** Null while it is open. */
  lockedReason: string | null;
  /** Null unless it is a gamble. */
  oddsPercent: number | null;
}

/** The card on the desk, with the values in its text filled in. */
export interface Card {
  /** 0 during the opening. */
  turn: number;
  stage: string;
  event: string;
  /** The id of whoever is on it. */
  character: string | null;
  title: string;
  /** These two only where the pack gives them. */
  subtitle?: string;
  picture?: { file: string; alt: string };
  text: string;
  options: Option[];
}

export interface Answered {
  outcome: string;
  /** Only if there were any: what the pack's expressions met, such as a division by zero. */
  problems?: Problem[];
}

export interface Career {
  /** An answer has closed the story, and no more are taken. */
  readonly ended: boolean;
  card(): Card;
  /** Every stat's value, by path. */
  stats(): Record<string, Scalar | Scalar[]>;
  /** Answers the card and deals the next. For a locked or unknown option it throws, and changes nothing. */
  choose(option: string): Answered;
  actions(): (Option & { costs: string[] })[];
  /** Takes an action. It throws as `choose` does. */
  act(action: string): Answered;
  achievements(): { id: string; title: string; text: string; earned: boolean }[];
  retrospective(): string;
  /** What this career leaves to the next, as plain data for `startCareer`. */
  carryOver(): Legacy;
  /** The text of a save file, which the game and the command line also open. */
  save(): string;
}

/** Throws if the pack has errors. The same seed and answers give the same career. */
export function startCareer(
  pack: Pack,
  seed: string,
  { player, carried }: { player?: string; carried?: Legacy } = {},
): Career {
  const json = JSON.stringify(pack);
  return offer(
    simulation.create({
      pack: json,
      seed: String(seed),
      player: player ?? wordsOf(openPack(json)).player,
      carried: parseInput(legacySchema.optional(), carried, 'What is carried'),
    }),
  );
}

/** Opens a save with the pack that it carries, or with a later one. `changes` tells what that took away. */
export function loadCareer(
  save: string | Uint8Array,
  laterPack?: Pack,
): { career: Career; changes: string[] } {
  let state = readSave(simulation, save);
  if (laterPack !== undefined) {
    const rulebook = openPack(JSON.stringify(laterPack));
    const { id } = state.rulebook.pack;
    if (rulebook.pack.id !== id) {
      throw new InputError(`This save is of the pack "${id}", not "${rulebook.pack.id}".`);
    }
    state = upgradeCareer(state, rulebook);
  }
  return { career: offer(state), changes: describePackChanges(state) };
}

function toOption({ id, label, subtitle, lockedReason, oddsPercent }: ShownOption): Option {
  return { id, label, ...(subtitle && { subtitle }), lockedReason, oddsPercent };
}

function play(state: CareerState, command: Command): Answered {
  const problems: Problem[] = [];
  const rejection = watchProblems(
    state.rulebook,
    (problem) => problems.push(problem),
    () => simulation.apply(state, command, () => {}),
  );
  if (rejection) {
    throw new InputError(withReason(text, rejection, state)!.reason);
  }
  return {
    outcome: showEntry(state, state.diary.at(-1)!).outcome,
    ...(problems.length > 0 && { problems }),
  };
}

/** Hands out only copies, so the engine's insides stay free to change. */
function offer(state: CareerState): Career {
  return {
    get ended(): boolean {
      return state.ended;
    },
    card() {
      const {
        turn,
        event,
        character,
        title,
        subtitle,
        picture,
        text: words,
        options,
      } = showCard(state);
      const extras = { ...(subtitle && { subtitle }), ...(picture && { picture }) };
      return {
        turn,
        stage: state.stage.id,
        event,
        character: character?.id ?? null,
        title,
        ...extras,
        text: words,
        options: options.map(toOption),
      };
    },
    stats: () => structuredClone(readStats(state)) as ReturnType<Career['stats']>,
    choose: (option) => play(state, { type: 'choose', option }),
    actions: () =>
      showActions(state).map((action) => ({ ...toOption(action), costs: action.costs })),
    act: (action) => play(state, { type: 'act', action }),
    achievements: () =>
      listAchievements(state).map(({ id, title, text: words, earned }) => ({
        id,
        title,
        text: words,
        earned,
      })),
    retrospective: () => printRetrospective(state),
    carryOver: () => structuredClone(carryOver(state)),
    save: () => writeSave(simulation, state),
  };
}
