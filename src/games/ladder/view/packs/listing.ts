import type { Rulebook } from '../../pack/rulebook';
import { describeCover, type Cover } from '../../text/cover';
import { loadLanguage } from '../../text/language';

/** A pack that the title screen offers. */
export interface PackListing {
  cover: Cover;
  bundled: boolean;
  open(): Promise<Rulebook>;
}

export async function listRulebook(rulebook: Rulebook): Promise<PackListing> {
  await loadLanguage(rulebook).catch(() => {});
  return { cover: describeCover(rulebook), bundled: false, open: async () => rulebook };
}
