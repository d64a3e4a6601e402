import type { ReactNode } from 'react';
import { RARE_GOODS } from '../../content/contracts';
import { tideOf } from '../../sim/contracts/terms';
import type { Point } from '../../sim/map/geometry';
import { buildingAt, portalView } from '../../sim/queries';
import { itemName } from '../../text/names';
import { VERMILION } from '../art/palette';
import { useGameState } from '../game-view';
import { Meter } from '../parts/Meter';
import './portal.css';

/** The bag with what is left in it, and the entropy that widens it. */
export function PortalReadout({ at }: { at: Point }): ReactNode {
  const portal = useGameState((state) => {
    const view = portalView(state, buildingAt(state, at.x, at.y));
    return (
      view && {
        ...view,
        entropy: Math.round(view.entropy),
        tides: [tideOf(state), tideOf(state, 1)],
      }
    );
  });
  if (!portal) {
    return null;
  }
  const { bag, batchMass, range, catalysts } = portal;
  const target = itemName(portal.target);
  const band = RARE_GOODS[portal.target];
  const heightOf = (mass: number): { height: string } => ({
    height: `${(100 * mass) / batchMass}%`,
  });

  return (
    <>
      <div>
        <h3 className="rubric">The bag: {bag.filter(({ drawn }) => !drawn).length} draws left</h3>
        <ol className="bag">
          {bag.map(({ usable, exact, drawn }, rank) => (
            <li key={rank} data-drawn={drawn || undefined}>
              <span className="visually-hidden">
                {exact} {target}, {usable - exact} other, {batchMass - usable} residue
                {drawn && ', drawn'}
              </span>
              <span className="bag-usable" style={heightOf(usable)} />
              <span className="bag-exact" style={heightOf(exact)} />
              <b aria-hidden>{drawn ? '×' : exact}</b>
            </li>
          ))}
        </ol>
        <p className="bag-key">
          Of each {batchMass}: <span className="bag-exact" /> {[...new Set(range.exact)].join('–')}{' '}
          {target}, among <span className="bag-usable" /> {range.usable.join('–')} usable. The rest
          is residue.
        </p>
      </div>
      <Meter
        label={
          band
            ? `Entropy: best at ${band.full}, never ${portal.entropyLimit}`
            : 'Entropy, which worsens the bag'
        }
        mark={band?.full}
        value={portal.entropy}
        max={portal.entropyLimit}
        colour={VERMILION}
      />
      {band && (
        <p className="aside">
          The tide multiplies a draw’s entropy by {portal.tides[0]}, and next by {portal.tides[1]}.{' '}
          {portal.concords > 0
            ? `Concords held: ${portal.concords}.`
            : 'A concord would take some off each draw.'}
        </p>
      )}
      <Meter
        label={catalysts > 0 ? `Next batch (catalysts: ${catalysts})` : 'Next batch'}
        value={Math.min(portal.loaded, batchMass)}
        max={batchMass}
      />
    </>
  );
}
