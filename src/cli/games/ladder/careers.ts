import { constants, copyFileSync, existsSync, realpathSync } from 'node:fs';
import { join, parse } from 'node:path';
import { InputError } from '../../../core/errors';
import { DEFAULT_PACK_ID } from '../../../games/ladder/content/packs';
import { createHarness } from '../../../games/ladder/harness/harness';
import { packText } from '../../../games/ladder/pack/cache';
import type { CareerOptions, CareerState } from '../../../games/ladder/sim/career/career';
import { upgradeCareer } from '../../../games/ladder/sim/saves/restore';
import { loadLanguage } from '../../../games/ladder/text/language';
import { describePackChanges } from '../../../games/ladder/text/text';
import { wordsOf } from '../../../games/ladder/text/words';
import { describeFileError } from '../../files';
import type { RunFlags } from '../../game';
import { isBundled, listBundledIds, openBundledPack, openPack } from './packs';

export const harness = createHarness(() => ({
  pack: packText(openBundledPack(DEFAULT_PACK_ID)),
  bundled: true,
}));

export async function createOptions(
  seed: string,
  packName: string | undefined,
): Promise<CareerOptions> {
  if (packName === undefined) {
    return harness.defaultOptions(seed);
  }
  const rulebook = await openPack(packName);
  return {
    pack: packText(rulebook),
    bundled: isBundled(rulebook),
    seed,
    player: wordsOf(rulebook).player,
  };
}

/** Moves a loaded career to the pack asked for or, if its own is bundled, to today's version of that. */
export async function bringUpToDate(state: unknown, flags: RunFlags): Promise<CareerState> {
  const saved = state as CareerState;
  const career = await moveToPack(saved, flags.pack);
  await loadLanguage(career.rulebook);
  for (const change of describePackChanges(career)) {
    process.stderr.write(`The pack has changed. ${change}\n`);
  }
  if (career.packChanges.length > saved.packChanges.length) {
    keepOldSave(flags);
  }
  return career;
}

async function moveToPack(career: CareerState, packName: string | undefined): Promise<CareerState> {
  const { id } = career.rulebook.pack;
  if (packName === undefined) {
    return career.bundled && listBundledIds().includes(id)
      ? upgradeCareer(career, openBundledPack(id))
      : career;
  }
  const rulebook = await openPack(packName);
  if (rulebook.pack.id !== id) {
    throw new InputError(
      `This save is of the pack "${id}", and ${packName} is "${rulebook.pack.id}".`,
    );
  }
  return { ...upgradeCareer(career, rulebook), bundled: isBundled(rulebook) };
}

/** The pack may be an older copy, and the save about to be replaced the only one that has the newer stats. */
function keepOldSave({ load, save }: RunFlags): void {
  if (
    load === undefined ||
    save === undefined ||
    !existsSync(save) ||
    realpathSync(save) !== realpathSync(load)
  ) {
    return;
  }
  const { dir, name, ext } = parse(save);
  let copy = '';
  for (let number = 1; copy === '' || existsSync(copy); number++) {
    copy = join(dir, `${name}.before-pack-change${number > 1 ? `-${number}` : ''}${ext}`);
  }
  try {
    copyFileSync(save, copy, constants.COPYFILE_EXCL);
  } catch (error) {
    throw new InputError(
      `This pack would take something out of ${save}, and no copy can be kept as ${copy}: ${describeFileError(error)}.`,
    );
  }
  process.stderr.write(`The save as it was is kept as ${copy}.\n`);
}
