import type { Rulebook } from '../../sim/rules/rulebook';
import { describeCover, type Cover } from '../../sim/telling/cover';

/** A pack that the title screen offers. */
export interface Offer {
  cover: Cover;
  bundled: boolean;
  open(): Promise<Rulebook>;
}

export function offerRulebook(rulebook: Rulebook): Offer {
  return { cover: describeCover(rulebook), bundled: false, open: async () => rulebook };
}
