import type { Rulebook } from '../../pack/rulebook';
import { describeCover, type Cover } from '../../text/cover';

/** A pack that the title screen offers. */
export interface Offer {
  cover: Cover;
  bundled: boolean;
  open(): Promise<Rulebook>;
}

export function offerRulebook(rulebook: Rulebook): Offer {
  return { cover: describeCover(rulebook), bundled: false, open: async () => rulebook };
}
