import { Waypoints } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { useProjection } from '../../../../../shell/session/use-projection';
import { Button } from '../../../../../shell/ui/Button';
import { humanize, resultsOf, type Card, type Rulebook } from '../../../pack/rulebook';
import { EmptyState } from '../page/EmptyState';
import { SearchField } from '../page/SearchField';
import { useWorkbench, type ToolProps } from '../workbench';
import { CARD_SIZE, layOut, type PlotLayout } from './layout';
import { findLinks, groupIntoPlots, type Plot } from './plots';
import './map.css';

// Laying out a tangle takes long enough to freeze the page, and nobody could read the result.
const MAX_LINKS_DRAWN = 80;

const PAGE_SIZE = 12;

/** Which cards lead to which and remember which, with the running game's way through them. */
export function MapTool({ rulebook, game }: ToolProps): ReactNode {
  const [search, setSearch] = useState('');
  const [scenesOnly, setScenesOnly] = useState(false);
  const [limit, setLimit] = useState(PAGE_SIZE);
  const words = useDeferredValue(search).trim().toLowerCase();
  const links = useMemo(() => findLinks(rulebook), [rulebook]);
  const plots = useMemo(() => {
    const isWanted = ({ id, definition }: Card): boolean =>
      `${id} ${definition.title}`.toLowerCase().includes(words);
    return groupIntoPlots(
      links.filter(
        ({ from, to, kind }) =>
          (!scenesOnly || kind === 'scene') && (isWanted(from) || isWanted(to)),
      ),
    ).flatMap(untangle);
  }, [links, scenesOnly, words]);
  const pictures = useMemo(() => plots.slice(0, limit).map(layOut), [plots, limit]);
  const playedIds = useProjection(game, ({ rulebook: { everyCard }, values }) =>
    everyCard.filter(({ seenSlot }) => values[seenSlot] !== 0).map(({ id }) => id),
  );
  if (links.length === 0) {
    return (
      <EmptyState icon={Waypoints} title="No card leads to another yet">
        Give a choice <code>next: some_card</code>, or a card{' '}
        <code>requires: [chose.some_card == some_choice]</code>, and the plot is drawn here.
      </EmptyState>
    );
  }
  return (
    <div className="workshop-tool">
      <div className="workshop-toolbar">
        <SearchField label="Show the arrows of a card" value={search} onChange={setSearch} />
        <label>
          <input
            type="checkbox"
            checked={scenesOnly}
            onChange={({ target }) => setScenesOnly(target.checked)}
          />{' '}
          Scenes only
        </label>
      </div>
      <div className="workshop-scroll workshop-map">
        <p className="shell-aside">
          A thick blue arrow is a scene: that card comes at once. A thin red one leads to a card
          that remembers an earlier one, and a dotted one opens only a choice. Click a card to edit
          it.
        </p>
        {pictures.map((picture, index) => (
          <PlotDiagram key={index} picture={picture} playedIds={playedIds} rulebook={rulebook} />
        ))}
        {plots.length > limit && (
          <Button onClick={() => setLimit(limit + PAGE_SIZE)}>
            Show more of the {plots.length} plots
          </Button>
        )}
      </div>
    </div>
  );
}

/** A plot that is too large to draw is drawn in parts, in the order that its cards were written. */
function untangle(plot: Plot): Plot[] {
  const parts = Math.ceil(plot.links.length / MAX_LINKS_DRAWN);
  return parts === 1
    ? [plot]
    : Array.from({ length: parts }, (_, part) =>
        groupIntoPlots(plot.links.slice(part * MAX_LINKS_DRAWN, (part + 1) * MAX_LINKS_DRAWN)),
      ).flat();
}

function describeRole(card: Card, { opening, cards }: Rulebook): string | undefined {
  if (card.index >= cards.length) {
    return 'Action';
  }
  if (opening.some(({ cardIndex }) => cardIndex === card.index)) {
    return 'Opening';
  }
  return card.choices.flatMap(resultsOf).some(({ ends }) => ends) ? 'Ending' : undefined;
}

interface DiagramProps {
  picture: PlotLayout;
  playedIds: string[];
  rulebook: Rulebook;
}

function PlotDiagram({ picture, playedIds, rulebook }: DiagramProps): ReactNode {
  const bench = useWorkbench();
  const { width, height, cards, links } = picture;
  return (
    <div className="workshop-plot">
      <div style={{ width, height }}>
        <svg width={width} height={height} aria-hidden>
          {links.map(({ link, points, label }, index) => (
            <g key={index} data-kind={link.kind}>
              <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
              <path d={`M${points.at(-1)!.x} ${points.at(-1)!.y}l-8 -5v10z`} />
              <text {...label}>{link.label}</text>
            </g>
          ))}
        </svg>
        {cards.map(({ card, x, y }) => (
          <button
            key={card.id}
            type="button"
            style={{ ...CARD_SIZE, left: x, top: y }}
            onClick={() => bench.revealCard(card)}
          >
            <small>{describeRole(card, rulebook)}</small>{' '}
            {card.definition.title ?? humanize(card.id)}
            {playedIds.includes(card.id) && <span className="workshop-stamp">Played</span>}
          </button>
        ))}
      </div>
    </div>
  );
}
