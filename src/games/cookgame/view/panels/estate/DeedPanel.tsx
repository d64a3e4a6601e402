import type { ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { DEEDS } from '../../../content/career/estate';
import { STATION_KINDS } from '../../../content/career/stations';
import { PROPERTIES } from '../../../content/town/town';
import { ItemArt } from '../../art/ItemArt';
import { closePanel } from '../../store';
import { BigAction } from '../kit/BigAction';
import { Panel } from '../kit/Panel';

export function DeedPanel({ propertyId }: { propertyId: string }): ReactNode {
  const { name, slots } = PROPERTIES.find(({ id }) => id === propertyId)!;
  const { price, stashUnits, blurb } = DEEDS.get(propertyId);
  return (
    <Panel title="For sale" tone="butter" size="side">
      <div className="spotlight">
        <p className="figure">{name}</p>
        <p>{blurb}</p>
        <div className="row">
          {STATION_KINDS.map((kind) => (
            <ItemArt key={kind} id={kind} />
          ))}
        </div>
        <strong>
          Room for {slots.length} stations, a bed, and {stashUnits} more units of stash.
        </strong>
      </div>
      <BigAction command={{ type: 'buyProperty', propertyId }} onDone={closePanel}>
        Buy it for {formatMoney(price)}
      </BigAction>
    </Panel>
  );
}
