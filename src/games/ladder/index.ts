/** The `oddjobs/ladder` export: The Ladder's validator, its engine and the pack's type. */

import { InputError } from '../../core/errors';
import { readSave, writeSave } from '../../core/files/save';
import { openPack } from './pack/cache';
import type { Pack, Value } from './pack/schema';
import { readStats, type Career as CareerState } from './sim/career/career';
import { upgradeCareer } from './sim/saves/restore';
import { simulation } from './sim/simulation';
import { showCard } from './text/card';
import { text as ladderText } from './text/text';

export type { Problem } from './pack/problems';
export { validatePack } from './pack/validate/validate';
export type { Pack };

/** The card on the desk, with the values in its text filled in. */
export interface Card {
  turn: number;
  stage: string;
  event: string;
  /** The id of whoever is on it. */
  character: string | null;
  title: string;
  text: string;
  options: {
    id: string;
    label: string;
    /** Null while it is open. */
    lockedReason: string | null;
    /** Null unless it is a gamble. */
    oddsPercent: number | null;
  }[];
}

export interface Career {
  card(): Card;
  /** Every stat's value, by path. */
  stats(): Record<string, Value>;
  /** Answers the card and deals the next. For a locked or unknown option it throws, and changes nothing. */
  choose(option: string): { outcome: string };
  /** The text of a save file, which the game and the command line also open. */
  save(): string;
}

/** Throws if the pack has errors. The same seed and answers give the same career. */
export function startCareer(pack: Pack, seed: string): Career {
  return offer(simulation.create({ pack, seed: String(seed) }));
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
  return { career: offer(state), changes: [...state.packChanges] };
}

/** Hands out only copies, so the engine's insides stay free to change. */
function offer(state: CareerState): Career {
  return {
    card() {
      const { turn, event, character, title, text, options } = showCard(state);
      return {
        turn,
        stage: state.stage.id,
        event,
        character: character?.id ?? null,
        title,
        text,
        options: options.map(({ id, label, lockedReason, oddsPercent }) => ({
          id,
          label,
          lockedReason,
          oddsPercent,
        })),
      };
    },
    stats: () => structuredClone(readStats(state)),
    choose(option) {
      const rejection = simulation.apply(state, { type: 'choose', option }, () => {});
      if (rejection) {
        throw new InputError(ladderText.explain(rejection, state));
      }
      return { outcome: state.diary.at(-1)!.outcome };
    },
    save: () => writeSave(simulation, state),
  };
}
