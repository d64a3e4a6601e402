import { CarTaxiFront, MapPin } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import type { Place } from '../../../content/town/shapes';
import { PLACES } from '../../../content/town/town';
import { hasLuxury } from '../../../sim/career/perks';
import { districtOpen, owns } from '../../../sim/career/ranks';
import { shopClosed } from '../../../sim/stock/shops';
import { sendCommand, closePanel, useGame, useView } from '../../store';
import { Panel } from '../kit/Panel';
import { TownMap } from './TownMap';
import './map.css';

const STOPS = PLACES.filter(({ kind }) => kind === 'shop' || kind === 'property');

function Stop({ place: { id, name, kind } }: { place: Place }): ReactNode {
  const taxi = useGame((state) => hasLuxury(state, 'taxi'));
  const note = useGame((state) => {
    if (kind === 'shop') {
      return shopClosed(state, id) ? 'Shop, shut for now' : 'Shop';
    }
    return owns(state, id) ? 'Yours' : 'For sale';
  });
  const mark = (): void => {
    useView.setState({ waypointId: id });
    closePanel();
  };
  const ride = (): void => {
    if (sendCommand({ type: 'travel', placeId: id })) {
      closePanel();
    }
  };
  return (
    <li className="card media map-stop">
      <span className="grow goods">
        <strong>{name}</strong>
        <span className="aside">{note}</span>
      </span>
      <Button icon={MapPin} aria-label={`Show the way to ${name}`} onClick={mark}>
        Way
      </Button>
      {taxi && (
        <Button primary icon={CarTaxiFront} aria-label={`Take the taxi to ${name}`} onClick={ride}>
          Taxi
        </Button>
      )}
    </li>
  );
}

export function MapFrame(): ReactNode {
  useEffect(() => {
    const [frame, you] = [
      document.querySelector('.map-frame')!,
      document.querySelector('.map-you')!,
    ];
    frame.scrollLeft =
      you.getBoundingClientRect().left - frame.getBoundingClientRect().left - frame.clientWidth / 2;
  }, []);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls on a narrow screen
    <section className="map-frame" tabIndex={0} aria-label="Map">
      <TownMap />
    </section>
  );
}

export function MapPanel(): ReactNode {
  const stops = useGame((state) => STOPS.filter(({ district }) => districtOpen(state, district)));
  return (
    <Panel title="Map" tone="teal">
      <MapFrame />
      <p className="aside">
        Green dots are hiding places, and the pink ring is where you are headed.
      </p>
      <ul className="cards">
        {stops.map((place) => (
          <Stop key={place.id} place={place} />
        ))}
      </ul>
    </Panel>
  );
}
