import type { ReactNode } from 'react';
import { EFFECTS } from '../../../content/products/effects';
import type { DistrictId } from '../../../content/town/shapes';
import { PRICING } from '../../../content/tuning';
import { marketOf } from '../../../sim/people/markets';
import { EffectChip, EffectChips } from '../../art/EffectChip';
import { useGame } from '../../store';
import { Gauge } from '../kit/Gauge';

const TIRED_FROM = 0.15;
const TIRED_SHOWN = 4;

export function MarketReport({ district }: { district: DistrictId }): ReactNode {
  const { glut, craze, tired } = useGame((state) => {
    const market = marketOf(state, district);
    const stalest = Object.entries(market.staleness)
      .filter(([id, staleness]) => EFFECTS.find(id) && staleness >= TIRED_FROM)
      .sort(([, first], [, second]) => second - first)
      .slice(0, TIRED_SHOWN);
    return { glut: market.glut, craze: market.crazeEffectId, tired: stalest.map(([id]) => id) };
  });
  const discount = Math.round(glut * PRICING.glut * 100);
  return (
    <div className="tab-strip">
      <Gauge
        label="Demand"
        share={1 - glut}
        reading={discount > 0 ? `Prices −${discount}%` : 'Full prices'}
      />
      {craze && (
        <div>
          <p>Craze, +{PRICING.craze * 100}%</p>
          <EffectChip id={craze} />
        </div>
      )}
      <div>
        <p>Getting tired of</p>
        {tired.length > 0 ? (
          <EffectChips ids={tired} />
        ) : (
          <span className="aside">Nothing yet</span>
        )}
      </div>
    </div>
  );
}
