import { useState, type ReactNode } from 'react';
import { useProjection } from '../../../../../shell/session/use-projection';
import { Button } from '../../../../../shell/ui/Button';
import type { Card } from '../../../pack/rulebook';
import { listContenders } from '../../../sim/play/deck';
import { SearchField } from '../page/SearchField';
import type { ToolProps } from '../workbench';
import { describeCard, describeChance, type CardStatus } from './card-status';
import { CardActions } from './CardActions';
import './cards.css';

const PAGE_SIZE = 60;

/** Every card, with its chance of being dealt as the game stands, or the reasons that it has none. */
export function CardsTool({ rulebook, game }: ToolProps): ReactNode {
  const [search, setSearch] = useState('');
  const [filter, setFilter] = useState('all');
  const [limit, setLimit] = useState(PAGE_SIZE);
  const { count, statuses } = useProjection(game, (career) => {
    const open = new Set(listContenders(career.stage.deck, career.values));
    const found = career.rulebook.cards.filter(
      (card) => passes(card, open.has(card), filter) && mentions(card, search),
    );
    return {
      count: found.length,
      statuses: found.slice(0, limit).map((card) => describeCard(career, card)),
    };
  });

  return (
    <div className="workshop-tool">
      <div className="workshop-toolbar">
        <SearchField
          label="Search the cards"
          placeholder="Search for any words, stat or person"
          value={search}
          onChange={setSearch}
        />
        <select aria-label="Show" value={filter} onChange={({ target }) => setFilter(target.value)}>
          <option value="all">All {rulebook.cards.length} cards</option>
          <option value="open">Can come now</option>
          <option value="shut">Can’t come now</option>
          {rulebook.stages.map(({ id, name }) => (
            <option key={id} value={`stage ${id}`}>
              In {name}
            </option>
          ))}
        </select>
      </div>
      <ul className="workshop-scroll workshop-cards" aria-label="Cards">
        {statuses.map((status) => (
          <CardRow
            key={status.id}
            card={game.state.rulebook.findCard(status.id)!}
            status={status}
          />
        ))}
        {count === 0 && <li className="workshop-wide">No card matches.</li>}
        {count > limit && (
          <li className="workshop-wide">
            <Button onClick={() => setLimit(limit + PAGE_SIZE)}>Show more of the {count}</Button>
          </li>
        )}
      </ul>
    </div>
  );
}

function passes(card: Card, isOpen: boolean, filter: string): boolean {
  const state = isOpen ? 'open' : 'shut';
  return ['all', state, ...card.stages.map(({ id }) => `stage ${id}`)].includes(filter);
}

function mentions({ definition }: Card, search: string): boolean {
  return !search || JSON.stringify(definition).toLowerCase().includes(search.trim().toLowerCase());
}

function CardRow({ card, status }: { card: Card; status: CardStatus }): ReactNode {
  return (
    <li className="workshop-card" data-open={status.chance > 0}>
      <h3>
        {status.title}
        {status.isOnDesk && <span className="workshop-stamp">On the desk</span>}
      </h3>
      <p className="workshop-card-text">{card.definition.description}</p>
      <p className="workshop-card-chance">{describeChance(status)}</p>
      <ul className="workshop-card-reasons">
        {status.reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
      <footer>
        <code>{card.id}</code>
        <CardActions card={card} />
      </footer>
    </li>
  );
}
