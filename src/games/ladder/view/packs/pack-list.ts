import { bundledPacks } from 'virtual:ladder-packs';
import { create } from 'zustand';
import { describeError, InputError } from '../../../../core/errors';
import { DEFAULT_PACK_ID } from '../../content/packs';
import { openPack } from '../../pack/cache';
import type { Problem } from '../../pack/problems';
import type { PackFile } from '../../pack/read/unwrap';
import type { Rulebook } from '../../pack/rulebook';
import type { CareerState } from '../../sim/career/career';
import { upgradeCareer } from '../../sim/saves/restore';
import { storeMedia } from '../media/library';
import { listRulebook, type PackListing } from './listing';
import { refuseForeignFiles } from './upload';

interface PackList {
  /** The bundled packs, then the one that the player brought, if any. */
  listings: PackListing[];
  selected: PackListing;
  /** Why the pack that the player brought last was refused. */
  refusal: Problem[] | null;
}

const bundled = bundledPacks
  .map(({ readJson, ...cover }): PackListing => ({
    cover,
    bundled: true,
    open: () => fetchRulebook(cover.title, readJson),
  }))
  .sort(
    (first, second) =>
      Number(second.cover.id === DEFAULT_PACK_ID) - Number(first.cover.id === DEFAULT_PACK_ID),
  );

export const usePackList = create<PackList>(() => ({
  listings: bundled,
  selected: bundled[0]!,
  refusal: null,
}));

async function fetchRulebook(title: string, readJson: () => Promise<string>): Promise<Rulebook> {
  const json = await readJson().catch((error: unknown) => {
    throw new InputError(`${title} could not be fetched: ${describeError(error)}.`);
  });
  return openPack(json);
}

/** Puts a player's pack on the list, or shows why it can't be played. True if it can. */
export async function addPack(files: PackFile[]): Promise<boolean> {
  refuseForeignFiles(files);
  const { readPackFiles } = await import('../../pack/read/read');
  const { rulebook, problems, media } = readPackFiles(files);
  await storeMedia(media);
  const listing = rulebook && (await listRulebook(rulebook));
  usePackList.setState(
    listing ? { listings: [...bundled, listing], selected: listing } : { refusal: problems },
  );
  return listing !== null;
}

/** Moves a career on to the version of its pack that is on the list. */
export async function bringUpToDate(career: CareerState): Promise<CareerState> {
  const listing = usePackList
    .getState()
    .listings.find(
      (each) => each.cover.id === career.rulebook.pack.id && each.bundled === career.bundled,
    );
  // The save carries its own pack, so it plays on when the newer one can't be fetched.
  const rulebook = await listing?.open().catch(() => undefined);
  return rulebook ? upgradeCareer(career, rulebook) : career;
}
