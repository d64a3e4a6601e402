import type { ReactNode } from 'react';
import { ITEMS } from '../../content/items';
import { LANDS } from '../../content/lands';
import { gateView } from '../../sim/queries';
import { SEGMENT_HOURS } from '../art/gate';
import { itemArt } from '../art/items';
import { goToAnchor } from '../camera/travel';
import { useDesk, useWorld } from '../desk';
import { Meter } from '../parts/Meter';
import { Picture } from '../parts/Picture';
import { PlainButton } from '../parts/PlainButton';
import './inspector.css';

/** How far the gate has risen, then how the ritual goes, and what is wanted next. */
export function GateReadout(): ReactNode {
  const desk = useDesk();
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
          <ul className="anchors" aria-label="Anchors">
            {anchors.map(({ land, offering, built, lit }) => (
              <li key={land} data-lit={lit || undefined}>
                <PlainButton onClick={() => goToAnchor(desk, land)}>
                  <Picture art={itemArt(offering)} size={24} />
                  <span>
                    <u>{LANDS.get(land).name}</u>: {lit ? 'alight' : built ? 'dark' : 'none'}
                    <small>{ITEMS.get(offering).name}</small>
                  </span>
                </PlainButton>
              </li>
            ))}
          </ul>
          <Meter
            label={beats < beatsToOpen ? 'Beats to open the gate' : 'The gate stands open'}
            value={Math.min(beats, beatsToOpen)}
            max={beatsToOpen}
          />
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
