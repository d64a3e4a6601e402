import { Waypoints } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useProjection } from '../../../../../shell/session/use-projection';
import { humanize } from '../../../pack/rulebook';
import { EmptyState } from '../page/EmptyState';
import { useWorkbench, type ToolProps } from '../workbench';
import { CARD_SIZE, layOut, type PlotLayout } from './layout';
import { findPlots } from './plots';
import './map.css';

// Laying out a tangle takes long enough to freeze the page, and nobody could read the result.
const MAX_LINKS_DRAWN = 300;

/** Which cards remember which, with the running game's way through them. */
export function MapTool({ rulebook, game }: ToolProps): ReactNode {
  const plots = useMemo(() => findPlots(rulebook), [rulebook]);
  const pictures = useMemo(
    () => plots.filter(({ links }) => links.length <= MAX_LINKS_DRAWN).map(layOut),
    [plots],
  );
  const playedIds = useProjection(game, ({ rulebook: { cards }, values }) =>
    cards.filter(({ seenSlot }) => values[seenSlot] !== 0).map(({ id }) => id),
  );
  if (plots.length === 0) {
    return (
      <EmptyState icon={Waypoints} title="No card remembers another yet">
        Give a card <code>requires: [chose.some_card == some_choice]</code> and the plot is drawn
        here.
      </EmptyState>
    );
  }
  return (
    <div className="workshop-scroll workshop-map">
      <p className="shell-aside">
        An arrow leads to a card that remembers an earlier one. A dotted arrow opens only a choice.
        Click a card to edit it.
        {pictures.length < plots.length && ` Plots of over ${MAX_LINKS_DRAWN} arrows are left out.`}
      </p>
      {pictures.map((picture) => (
        <PlotDiagram key={picture.cards[0]!.card.id} picture={picture} playedIds={playedIds} />
      ))}
    </div>
  );
}

function PlotDiagram({
  picture,
  playedIds,
}: {
  picture: PlotLayout;
  playedIds: string[];
}): ReactNode {
  const bench = useWorkbench();
  const { width, height, cards, links } = picture;
  return (
    <div className="workshop-plot">
      <div style={{ width, height }}>
        <svg width={width} height={height} aria-hidden>
          {links.map(({ link, points, label }, index) => (
            <g key={index} data-dotted={link.opensChoice}>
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
            {card.definition.title ?? humanize(card.id)}
            {playedIds.includes(card.id) && <span className="workshop-stamp">Played</span>}
          </button>
        ))}
      </div>
    </div>
  );
}
