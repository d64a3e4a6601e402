import { InputError } from '../core/errors';
import { readHeader, type Header } from '../core/files/envelope';
import { readJsonDocument, type JsonDocument } from '../core/files/json-document';
import type { AnyHarness } from '../core/harness';
import { readInputFile } from './files';
import type { CliGame } from './game';
import { cookgame } from './games/cookgame';
import { ladder } from './games/ladder';
import { magicalLaw } from './games/magical-law';
import { toastsim } from './games/toastsim';
import { UsageError } from './output';

export const games: readonly CliGame[] = [toastsim, ladder, cookgame, magicalLaw];

export const GAME_HELP = games.map(({ id }) => id).join(', ');

export function findGame(id: string): CliGame {
  const game = games.find((candidate) => candidate.id === id);
  if (!game) {
    throw new UsageError(`There is no game "${id}". Choose from: ${GAME_HELP}.`);
  }
  return game;
}

/** Reads a save or a replay as far as its header, and loads the rules that it belongs to. */
export async function readGameFile(
  path: string,
  kind: Header['kind'],
): Promise<{ header: Header; document: JsonDocument } & Pick<AnyHarness, 'simulation' | 'text'>> {
  const document = readJsonDocument(readInputFile(path), `This ${kind}`);
  const header = readHeader(document, kind);
  const game = games.find(({ id }) => id === header.game);
  if (!game) {
    throw new InputError(
      `This ${kind} is for another game, "${header.game}". Ours are: ${GAME_HELP}.`,
    );
  }
  const { simulation, text } = await game.loadHarness();
  return { header, document, simulation, text };
}
