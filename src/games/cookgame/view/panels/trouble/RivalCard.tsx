import { useState, type ReactNode } from 'react';
import { formatCountdown, formatMoney } from '../../../../../core/format';
import { EFFECTS } from '../../../content/products/effects';
import { DISTRICTS } from '../../../content/town/town';
import { TRENDSETTER_ID, type RivalProfile } from '../../../content/trouble/rivals';
import { PRICING, SHOWDOWNS, TURF } from '../../../content/tuning';
import type { Rival } from '../../../sim/state/state';
import { turfOf } from '../../../sim/trouble/turf';
import { Portrait } from '../../art/Portrait';
import { useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { Gauge } from '../kit/Gauge';
import { ShowMe } from '../kit/ShowMe';

function standing(rival: Rival): { tone: 'good' | 'plain' | 'bad'; text: string } {
  if (rival.boughtOut) {
    return { tone: 'good', text: 'A wholly owned subsidiary.' };
  }
  if (rival.truceSeconds > 0) {
    return {
      tone: 'good',
      text: `Truce for ${formatCountdown(rival.truceSeconds)}. Their turf costs you nothing.`,
    };
  }
  return rival.warned
    ? { tone: 'bad', text: 'Plotting. At a full grudge they strike.' }
    : {
        tone: 'plain',
        text: 'Their turf lowers your prices. Selling on it wins it, and annoys them.',
      };
}

function describeHold(held: number, inTruce: boolean): string {
  const cut = inTruce ? 0 : Math.round(held * PRICING.rivalTurf);
  return cut > 0 ? `${held}%, prices −${cut}%` : `${held}%`;
}

function Downline(): ReactNode {
  const [effectId, choose] = useState(EFFECTS.all.at(-1)!.id);
  return (
    <>
      <label className="stack">
        Once a day, the downline will start a craze for
        <select value={effectId} onChange={({ target }) => choose(target.value)}>
          {EFFECTS.all.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {DISTRICTS.map(({ id, name }) => (
        <CommandButton key={id} command={{ type: 'startCraze', districtId: id, effectId }}>
          In {name}
        </CommandButton>
      ))}
    </>
  );
}

export function RivalCard({ profile }: { profile: RivalProfile }): ReactNode {
  const rivalId = profile.id;
  const view = useGame((state) => {
    const rival = state.rivals.find(({ id }) => id === rivalId);
    return (
      rival && {
        ...standing(rival),
        boughtOut: rival.boughtOut,
        timesBeaten: rival.timesBeaten,
        inTruce: rival.truceSeconds > 0,
        grudge: Math.floor(rival.grudge),
        turf: DISTRICTS.map(({ id, name }) => ({ name, held: Math.floor(turfOf(rival, id)) })),
      }
    );
  });
  if (!view) {
    return null;
  }
  return (
    <li className="card stack" aria-label={profile.name}>
      <div className="media">
        <Portrait id={rivalId} size={52} expression={view.tone === 'good' ? 'happy' : 'cross'} />
        <div className="grow">
          <h3>{profile.name}</h3>
          <p className="aside">{profile.blurb}</p>
        </div>
        <ShowMe placeId={profile.placeId} />
      </div>
      <p className="tab-status" data-tone={view.tone}>
        {view.text}
      </p>
      {view.boughtOut && rivalId === TRENDSETTER_ID && <Downline />}{' '}
      {!view.boughtOut && (
        <>
          {view.turf.map(({ name, held }) => (
            <Gauge
              key={name}
              label={name}
              share={held / 100}
              color={profile.color}
              reading={describeHold(held, view.inTruce)}
            />
          ))}
          <Gauge label="Grudge" share={view.grudge / 100} color="var(--coral)" />
          <div className="tab-pair">
            <CommandButton command={{ type: 'makeTruce', rivalId }}>
              Truce, {formatMoney(profile.trucePrice)}
            </CommandButton>
            <CommandButton command={{ type: 'prank', rivalId }}>
              Prank, {formatMoney(profile.prankPrice)}
            </CommandButton>
          </div>
          <p className="aside">
            The prank: {profile.prank}. It takes {TURF.prankErosion}% of their home turf.
          </p>
          <Gauge
            label="Beaten at the fête"
            share={view.timesBeaten / SHOWDOWNS.winsToBuyOut}
            reading={`${view.timesBeaten} of ${SHOWDOWNS.winsToBuyOut}`}
          />{' '}
          <CommandButton primary explain command={{ type: 'buyOut', rivalId }}>
            Buy them out, {formatMoney(profile.buyOutPrice)}
          </CommandButton>
        </>
      )}
    </li>
  );
}
