import {
  resultsOf,
  type Card,
  type Compare,
  type Rulebook,
  type Test,
} from '../../../pack/rulebook';

/** One card's bearing on a later one. */
export interface Link {
  from: Card;
  to: Card;
  /** The answers, flags or items that carry it, where the conditions name any. */
  label: string;
  /** The later card comes regardless, and only one of its choices depends on the earlier. */
  opensChoice: boolean;
}

/** Cards that are linked, directly or through others. */
export interface Plot {
  cards: Card[];
  links: Link[];
}

/** The plots of a pack, longest first. Numbers make no links, since nearly every card moves them. */
export function findPlots(rulebook: Rulebook): Plot[] {
  const links = rulebook.cards.flatMap((card) => findLinksTo(card, rulebook));
  const groups = new Map<Card, Card[]>();
  for (const { from, to } of links) {
    const joined = [...new Set([...(groups.get(from) ?? [from]), ...(groups.get(to) ?? [to])])];
    joined.forEach((card) => groups.set(card, joined));
  }
  return [...new Set(groups.values())]
    .map((cards) => ({ cards, links: links.filter(({ to }) => groups.get(to) === cards) }))
    .sort((first, second) => second.cards.length - first.cards.length);
}

function findLinksTo(to: Card, rulebook: Rulebook): Link[] {
  const links = new Map<Card, Link>();
  for (const requires of [to.requires, ...to.choices.map((choice) => choice.requires)]) {
    for (const compare of listCompares(requires)) {
      for (const from of findSources(compare, rulebook).filter((card) => card !== to)) {
        const link = links.get(from) ?? {
          from,
          to,
          label: '',
          opensChoice: requires !== to.requires,
        };
        if (link.opensChoice || requires === to.requires) {
          link.label ||= describe(compare);
        }
        links.set(from, link);
      }
    }
  }
  return [...links.values()];
}

function listCompares(test: Test | null): Compare[] {
  switch (test?.kind) {
    case 'compare':
      return [test];
    case 'all':
    case 'any':
      return test.parts.flatMap(listCompares);
    case 'not':
      return listCompares(test.part);
    default:
      return [];
  }
}

function findSources({ field, value }: Compare, { cards }: Rulebook): Card[] {
  if (field.eventIndex !== undefined) {
    return [cards[field.eventIndex]!];
  }
  if (field.source !== 'stat' || field.type === 'number') {
    return [];
  }
  const wanted = [value].flat();
  return cards.filter(({ choices }) =>
    choices
      .flatMap(resultsOf)
      .flatMap(({ edits }) => edits)
      .filter((edit) => edit.field === field && edit.op !== 'remove')
      .some((edit) => [edit.value].flat().some((given) => wanted.includes(given))),
  );
}

function describe({ field, op, value }: Compare): string {
  if (field.type === 'number') {
    return '';
  }
  const subject = field.type === 'boolean' ? field.path : [value].flat().join(' or ');
  return op === '!=' ? `not ${subject}` : subject;
}
