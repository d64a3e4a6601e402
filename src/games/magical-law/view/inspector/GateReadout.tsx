import type { ReactNode } from 'react';
import { ITEMS } from '../../content/items';
import { LANDS } from '../../content/lands';
import { gateView } from '../../sim/queries';
import { SEGMENT_HOURS } from '../art/gate';
import { itemArt } from '../art/items';
import { useWorld } from '../desk';
import { Meter } from '../parts/Meter';
import { Picture } from '../parts/Picture';
import './inspector.css';

/** How far the gate has risen, then how the ritual goes, and what is wanted next. */
export function GateReadout(): ReactNode {
  const { segments, needs, anchors, beats, beatsToOpen } = useWorld((state) => ({
    ...gateView(state),
    walker: null,
  }));
  const rising = segments < SEGMENT_HOURS.length;
  return (
    <>
      {rising ? (
        <Meter label="Segments raised" value={segments} max={SEGMENT_HOURS.length} />
      ) : (
        <>
          <ul className="anchors">
            {anchors.map(({ land, offering, built, lit }) => (
              <li key={land} data-lit={lit || undefined}>
                <Picture art={itemArt(offering)} size={24} />
                <span>
                  {LANDS.get(land).name}: {lit ? 'alight' : built ? 'dark' : 'no anchor'}
                  <small>{ITEMS.get(offering).name}</small>
                </span>
              </li>
            ))}
          </ul>
          <Meter label="Beats in step" value={Math.min(beats, beatsToOpen)} max={beatsToOpen} />
        </>
      )}
      {needs.map(({ item, have, need }) => (
        <Meter
          key={item}
          label={`${ITEMS.get(item).name} for the ${rising ? 'next' : 'walker'}`}
          value={have}
          max={need}
        />
      ))}
    </>
  );
}
