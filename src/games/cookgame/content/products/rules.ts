import type { Rule } from '../../sim/mixing/table';
import { createTable } from '../../../../core/table';

/** For each additive, what it turns into what. */
// prettier-ignore
const TRANSFORMATIONS: Record<string, Record<string, string>> = {
  'canned-laughter': { polite: 'squeaky', squeaky: 'operatic', smug: 'disco', beige: 'dizzy', brainy: 'backwards', frosted: 'bubbly' },
  'spare-boing': { bubbly: 'floaty', soggy: 'bubbly', smug: 'lanky', hiccupy: 'disco', volcanic: 'thunderous', pocket: 'lanky' },
  'duck-essence': { soggy: 'bouncy', giggly: 'operatic', hiccupy: 'nautical', lanky: 'pocket', toasty: 'bubbly', dapper: 'nautical' },
  'heirloom-fluff': { bouncy: 'floaty', smug: 'dapper', dizzy: 'magnetic', frosted: 'toasty', nautical: 'pocket', beige: 'brainy' },
  'bottled-apology': { operatic: 'squeaky', smug: 'pocket', thunderous: 'rainbow', toasty: 'frosted', disco: 'dapper', hiccupy: 'brainy' },
  'bubble-pips': { fuzzy: 'sparkly', polite: 'giggly', toasty: 'volcanic', dizzy: 'floaty', nautical: 'frosted', beige: 'glowing' },
  'leftover-tuesday': { sparkly: 'fuzzy', glowing: 'rainbow', smug: 'beige', brainy: 'prophetic', hiccupy: 'nautical', volcanic: 'toasty' },
  'grated-mirrorball': { fuzzy: 'bouncy', dizzy: 'disco', toasty: 'glowing', dapper: 'regal', nautical: 'magnetic', pocket: 'frosted' },
  'last-word': { polite: 'dapper', soggy: 'nautical', squeaky: 'pocket', fuzzy: 'brainy', bubbly: 'frosted', prophetic: 'legendary', bouncy: 'lanky' },
  'pickled-echo': { operatic: 'thunderous', giggly: 'disco', sparkly: 'glowing', bouncy: 'magnetic', regal: 'smug', soggy: 'frosted', beige: 'operatic' },
  'roundabout-jam': { floaty: 'cosmic', disco: 'backwards', squeaky: 'magnetic', giggly: 'sparkly', lanky: 'brainy', polite: 'nautical' },
  'dragon-sigh': { frosted: 'soggy', bubbly: 'volcanic', fuzzy: 'glowing', magnetic: 'thunderous', soggy: 'floaty', pocket: 'dapper' },
  'hold-music': { operatic: 'disco', nautical: 'prophetic', dizzy: 'backwards', giggly: 'polite', hiccupy: 'operatic', lanky: 'regal' },
  'cloud-trimmings': { sparkly: 'rainbow', soggy: 'thunderous', toasty: 'frosted', smug: 'brainy', fuzzy: 'lanky', hiccupy: 'sparkly' },
  'butler-dust': { polite: 'regal', smug: 'regal', beige: 'magnetic', bouncy: 'lanky', thunderous: 'legendary', squeaky: 'brainy', dizzy: 'pocket' },
  'moon-crumbs': { floaty: 'cosmic', brainy: 'prophetic', regal: 'legendary', toasty: 'volcanic', beige: 'backwards', frosted: 'rainbow', giggly: 'disco' },
};

export function ruleId({ additive, from }: Omit<Rule, 'to'>): string {
  return `${additive}:${from}`;
}

export const RULES = createTable(
  Object.entries(TRANSFORMATIONS).flatMap(([additive, changes]) =>
    Object.entries(changes).map(([from, to]) => ({
      id: ruleId({ additive, from }),
      additive,
      from,
      to,
    })),
  ),
);
