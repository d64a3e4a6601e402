import type { Rulebook } from '../../pack/rulebook';
import { describeCover, type Cover } from '../../text/cover';

/** A pack that the title screen offers. */
export interface PackListing {
  cover: Cover;
  bundled: boolean;
  open(): Promise<Rulebook>;
}

export function listRulebook(rulebook: Rulebook): PackListing {
  return { cover: describeCover(rulebook), bundled: false, open: async () => rulebook };
}
