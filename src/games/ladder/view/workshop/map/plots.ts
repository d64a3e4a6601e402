import { groupBy } from '../../../pack/group-by';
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
  /** The answers, flags or items that carry it, where there are any to name. */
  label: string;
  /** The later card comes at once, or comes because of the earlier, or has a choice that does. */
  kind: 'scene' | 'memory' | 'choice';
}

/** Cards that are linked, directly or through others. */
export interface Plot {
  cards: Card[];
  links: Link[];
}

/** Numbers make no links, since nearly every card moves them. */
export function findLinks(rulebook: Rulebook): Link[] {
  const givers = groupBy(rulebook.everyCard.flatMap(listGifts), ({ key }) => key);
  const findSources = ({ field, value }: Compare): Card[] =>
    field.eventIndex === undefined
      ? [value]
          .flat()
          .flatMap((item) => givers.get(`${field.path} ${item}`)?.map(({ card }) => card) ?? [])
      : [rulebook.everyCard[field.eventIndex]!];
  const links = rulebook.everyCard.flatMap((card) => [
    ...listScenes(card, rulebook),
    ...listMemories(card, findSources),
  ]);
  return [...groupBy(links, ({ from, to }) => `${from.index} ${to.index}`).values()]
    .map(joinLinks)
    .filter(({ from, to }) => from !== to);
}

/** The flags and items that a card can set. */
function listGifts(card: Card): { key: string; card: Card }[] {
  return [card, ...card.choices.flatMap(resultsOf)]
    .flatMap(({ edits }) => edits)
    .filter(({ field, op }) => field.type !== 'number' && op !== 'remove')
    .flatMap(({ field, value }) =>
      [value].flat().map((item) => ({ key: `${field.path} ${item}`, card })),
    );
}

function listScenes(from: Card, { cards }: Rulebook): Link[] {
  return from.choices.flatMap((choice) =>
    resultsOf(choice)
      .flatMap(({ routes }) => routes)
      .map(({ cardIndex }): Link => ({
        from,
        to: cards[cardIndex]!,
        label: choice.id,
        kind: 'scene',
      })),
  );
}

function listMemories(to: Card, findSources: (compare: Compare) => Card[]): Link[] {
  return [to, ...to.choices].flatMap((owner) =>
    listCompares(owner.requires).flatMap((compare) =>
      findSources(compare).map((from): Link => ({
        from,
        to,
        label: describe(compare),
        kind: owner === to ? 'memory' : 'choice',
      })),
    ),
  );
}

/** Two cards get one arrow, of the strongest kind between them. */
function joinLinks(links: Link[]): Link {
  const strongest = (['scene', 'memory', 'choice'] as const)
    .map((kind) => links.filter((link) => link.kind === kind))
    .find((some) => some.length > 0)!;
  const labels = [...new Set(strongest.map(({ label }) => label).filter(Boolean))];
  return {
    ...strongest[0]!,
    label: (labels[0] ?? '') + (labels.length > 1 ? ` +${labels.length - 1}` : ''),
  };
}

/** The longest first. */
export function groupIntoPlots(links: readonly Link[]): Plot[] {
  const leaders = new Map<Card, Card>();
  function findLeader(card: Card): Card {
    let leader = card;
    while (leaders.has(leader)) {
      leader = leaders.get(leader)!;
    }
    if (leader !== card) {
      leaders.set(card, leader);
    }
    return leader;
  }
  for (const link of links) {
    const [from, to] = [findLeader(link.from), findLeader(link.to)];
    if (from !== to) {
      leaders.set(to, from);
    }
  }
  return [...groupBy(links, ({ from }) => findLeader(from)).values()]
    .map((own) => ({ links: own, cards: [...new Set(own.flatMap(({ from, to }) => [from, to]))] }))
    .sort((first, second) => second.cards.length - first.cards.length);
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

function describe({ field, op, value }: Compare): string {
  if (field.type === 'number') {
    return '';
  }
  const subject = field.type === 'boolean' ? field.path : [value].flat().join(' or ');
  return op === '!=' ? `not ${subject}` : subject;
}
