import { Cake } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCountdown, formatMoney } from '../../../../../core/format';
import { HEAT, POLICE, RAIDS } from '../../../content/tuning';
import { hasFeature } from '../../../sim/career/ranks';
import { curfewHours } from '../../../sim/trouble/pursuit';
import { donationPrice } from '../../../sim/trouble/raids';
import { placeName } from '../../../text/names';
import { RAID_TERMS } from '../../../text/police';
import { hourText } from '../../../text/time';
import { Portrait } from '../../art/Portrait';
import { useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { Gauge } from '../kit/Gauge';

const THRESHOLDS = [
  [HEAT.nervousAt, 'Buyers pay less'],
  [RAIDS.caseOpensAtHeat, 'A case builds toward a raid, as it does with each bust'],
  [POLICE.recognisedAtHeat, 'Deals get reported, and officers stop you if you carry goods'],
  [HEAT.dealersHideAt, 'Dealers lie low'],
  [HEAT.refusesAt, 'Nobody buys'],
] as const;

export function PoliceFile(): ReactNode {
  const { heat, caseFile, raid, price } = useGame((state) => ({
    heat: Math.floor(state.heat),
    caseFile: hasFeature(state, 'raids') ? Math.floor(state.police.caseFile) : null,
    raid: state.police.raid,
    price: donationPrice(state),
  }));
  const [from, until] = useGame(curfewHours).map(hourText);
  return (
    <li className="card stack" data-matter="raid">
      <div className="media">
        <Portrait
          id="amble"
          size={52}
          expression={heat >= POLICE.recognisedAtHeat ? 'cross' : 'plain'}
        />
        <div className="grow">
          <h3>The police</h3>
          <p className="aside">
            Never deal in their sight, or carry goods past them from {from} to {until}.
          </p>
        </div>
      </div>
      {raid && (
        <p className="tab-status" data-tone="bad">
          Raid on {placeName(raid.propertyId)} in {formatCountdown(raid.secondsLeft)}. {RAID_TERMS}
        </p>
      )}
      <Gauge label="Heat" share={heat / 100} reading={`${heat}`} color="var(--coral)" />
      <ul className="trouble-thresholds">
        {THRESHOLDS.map(([level, text]) => (
          <li key={text} data-passed={heat >= level || undefined}>
            <b>{level}</b> {text}
          </li>
        ))}
      </ul>
      {caseFile !== null && (
        <Gauge label="Case against you" share={caseFile / 100} color="var(--lilac)" />
      )}
      <CommandButton primary icon={Cake} command={{ type: 'donate' }}>
        Fund the police ball, {formatMoney(price)}
      </CommandButton>
      <p className="aside">Takes {HEAT.donationRelief} off your heat.</p>
    </li>
  );
}
