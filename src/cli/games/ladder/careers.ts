import { InputError } from '../../../core/errors';
import { DEFAULT_PACK_ID } from '../../../games/ladder/content/packs';
import { createHarness } from '../../../games/ladder/harness/harness';
import type { Career, CareerOptions } from '../../../games/ladder/sim/career/career';
import { upgradeCareer } from '../../../games/ladder/sim/saves/restore';
import { isBundled, listBundledIds, openBundledPack, openPack } from './packs';

export const harness = createHarness(() => ({
  pack: openBundledPack(DEFAULT_PACK_ID).pack,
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
  return { pack: rulebook.pack, bundled: isBundled(rulebook), seed };
}

/** Moves a loaded career to the pack asked for or, if its own is bundled, to today's version of that. */
export async function bringUpToDate(state: unknown, packName: string | undefined): Promise<Career> {
  const career = state as Career;
  const { id } = career.rulebook.pack;
  if (packName === undefined) {
    const isCurrent = !career.bundled || !listBundledIds().includes(id);
    return isCurrent ? career : reportChanges(upgradeCareer(career, openBundledPack(id)));
  }
  const rulebook = await openPack(packName);
  if (rulebook.pack.id !== id) {
    throw new InputError(
      `This save is of the pack "${id}", and ${packName} is "${rulebook.pack.id}".`,
    );
  }
  return reportChanges({ ...upgradeCareer(career, rulebook), bundled: isBundled(rulebook) });
}

function reportChanges(career: Career): Career {
  for (const change of career.packChanges) {
    process.stderr.write(`The pack has changed. ${change}\n`);
  }
  return career;
}
