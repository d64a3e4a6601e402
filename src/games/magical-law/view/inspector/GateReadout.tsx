import type { ReactNode } from 'react';
import { ITEMS } from '../../content/items';
import { LANDS } from '../../content/lands';
import { gateView } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { SEGMENT_HOURS } from '../art/gate';
import { itemArt } from '../art/items';
import { HatchNote } from '../books/HatchNote';
import { goToAnchor } from '../camera/travel';
import { useGame, useGameState } from '../game-view';
import { Meter } from '../parts/Meter';
import { Picture } from '../parts/Picture';
import { PlainButton } from '../parts/PlainButton';
import './inspector.css';

/** Something that has not begun to arrive, though the stock has enough and no hatch hands it out. */
function stockedNeed(state: ReadonlyState): string | undefined {
  const isHandedOut = (item: string): boolean =>
    [...state.works].some(({ type, gives }) => type.role === 'hatch' && gives?.id === item);
  return gateView(state).needs.find(
    ({ item, have, need }) => have === 0 && (state.stock[item] ?? 0) >= need && !isHandedOut(item),
  )?.item;
}

/** How far the gate has risen, then how the ritual goes, and what is wanted next. */
export function GateReadout(): ReactNode {
  const game = useGame();
  const { segments, needs, anchors, beats, beatsToOpen } = useGameState((state) => ({
    ...gateView(state),
    walker: null,
  }));
  // The gate sends a hatch's goods back, so only the cradle is offered one.
  const stocked = useGameState(stockedNeed);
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
                <PlainButton onClick={() => goToAnchor(game, land)}>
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
      {needs.length > 0 && (
        <h3 className="rubric">{rising ? 'The next one takes' : 'The cradle takes'}</h3>
      )}
      {needs.map(({ item, have, need }) => (
        <Meter key={item} label={ITEMS.get(item).name} value={have} max={need} />
      ))}
      {stocked && !rising && (
        <HatchNote item={stocked}>{ITEMS.get(stocked).name} is in stock.</HatchNote>
      )}
    </>
  );
}
