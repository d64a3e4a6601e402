import type { ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { UPGRADES, type Deed } from '../../../content/career/estate';
import { STATIONS } from '../../../content/career/stations';
import { PROPERTIES } from '../../../content/town/town';
import { upgradePrice } from '../../../sim/career/estate';
import { stationAt } from '../../../sim/production/stations';
import { placeName } from '../../../text/names';
import { stationStatus } from '../../../text/stations';
import { ItemArt } from '../../art/ItemArt';
import { useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { ShowMe } from '../kit/ShowMe';
import { Ware } from './Ware';

function Floor({ slotIds }: { slotIds: string[] }): ReactNode {
  const stations = useGame((state) =>
    slotIds
      .flatMap((slotId) => stationAt(state, slotId) ?? [])
      .map((station) => ({ ...station, load: null, status: stationStatus(state, station) })),
  );
  const free = slotIds.length - stations.length;
  return (
    <ul className="cards">
      {stations.map(({ slotId, kind, status }) => (
        <li key={slotId} className="card media">
          <ItemArt id={kind} size={44} />
          <p className="grow">
            <b>{STATIONS[kind].name}</b>
            <br />
            <span className="aside">{status}</span>
          </p>
        </li>
      ))}
      {free > 0 && (
        <li className="card media aside" data-locked>
          Room for {free} more. Walk up to an empty slot to build on it.
        </li>
      )}
    </ul>
  );
}

export function PropertyPage({ deed }: { deed: Deed }): ReactNode {
  const propertyId = deed.id;
  const fitted = useGame((state) => state.properties.find(({ id }) => id === propertyId)?.upgrades);
  const slotIds = PROPERTIES.find(({ id }) => id === propertyId)?.slots.map(({ id }) => id) ?? [];
  return (
    <>
      <div className="card media">
        <div className="grow">
          <h3>{placeName(propertyId)}</h3>
          <p className="aside">{deed.blurb}</p>
          <p>
            {slotIds.length} station slots, a bed, and stash room for {deed.stashUnits} units.
          </p>
        </div>
        <ShowMe placeId={propertyId} />
      </div>
      {fitted ? (
        <>
          <Floor slotIds={slotIds} />
          <h3>Upgrades</h3>
          <ul className="cards tab-three-up">
            {UPGRADES.all.map((upgrade) => (
              <Ware
                key={upgrade.id}
                ware={{ ...upgrade, price: upgradePrice(propertyId, upgrade.id) }}
                owned={fitted.includes(upgrade.id)}
                command={{ type: 'buyUpgrade', propertyId, upgradeId: upgrade.id }}
              />
            ))}
          </ul>
        </>
      ) : (
        <div className="row">
          <CommandButton primary explain command={{ type: 'buyProperty', propertyId }}>
            Buy it, {formatMoney(deed.price)}
          </CommandButton>
        </div>
      )}
    </>
  );
}
