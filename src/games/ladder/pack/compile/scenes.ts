import { groupBy } from '../group-by';
import type { Problems } from '../problems';
import { resultsOf, type Card, type Choice, type Route } from '../rulebook';

const LISTED_CARDS = 6;

/** The routes that an answer may take, for each way that it can go. */
function listRouteLists(choice: Choice): (readonly Route[])[] {
  const ways = choice.gamble ? resultsOf(choice).slice(1) : [choice];
  return ways.map((way) =>
    way.ends || choice.ends ? [] : way === choice ? way.routes : [...way.routes, ...choice.routes],
  );
}

/** Finds the cards from which no answers lead to the end of the turn. */
export function checkLoops(cards: readonly Card[], problems: Problems): void {
  if (
    cards.every(({ choices }) =>
      choices.every(({ routes, gamble }) => routes.length === 0 && !gamble),
    )
  ) {
    return;
  }
  const links: { from: Card; to: number }[] = [];
  const free = new Set<Card>();
  for (const card of cards) {
    const lists = card.choices.flatMap(listRouteLists);
    for (const routes of lists) {
      const sure = routes.findIndex(({ requires }) => requires === null);
      routes
        .slice(0, sure + 1)
        .forEach(({ cardIndex }) => links.push({ from: card, to: cardIndex }));
    }
    if (
      lists.length === 0 ||
      lists.some((routes) => routes.every(({ requires }) => requires !== null))
    ) {
      free.add(card);
    }
  }
  const sources = groupBy(links, ({ to }) => to);
  // A set's loop also visits what is added on the way.
  for (const card of free) {
    sources.get(card.index)?.forEach(({ from }) => free.add(from));
  }
  const targets = groupBy(links, ({ from }) => from);
  const told = new Set<Card>(free);
  for (const first of cards) {
    const path: Card[] = [];
    let card = first;
    for (; !told.has(card); card = cards[targets.get(card)![0]!.to]!) {
      told.add(card);
      path.push(card);
    }
    if (path.includes(card)) {
      const ids = [...path.slice(path.indexOf(card)), card].map(({ id }) => `"${id}"`);
      const message =
        `This scene has no way out: ${ids.slice(0, LISTED_CARDS).join(' leads to ')}${ids.length > LISTED_CARDS ? ' and so on round' : ''}. ` +
        'Give one of its cards an option with no "next", or one that ends the story.';
      problems.error('endless-loop', ['events', card.index], message);
    }
  }
}
