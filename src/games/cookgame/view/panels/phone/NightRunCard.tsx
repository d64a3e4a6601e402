import type { ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { ADDITIVES } from '../../../content/products/additives';
import { CARGOES } from '../../../content/trouble/crates';
import { NIGHT_RUNS } from '../../../content/tuning';
import { placeOf } from '../../../sim/town/places';
import { witnessOf } from '../../../sim/trouble/sight';
import { districtName, effectName, placeName } from '../../../text/names';
import { hourText } from '../../../text/time';
import { closePanel, useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { Panel } from '../kit/Panel';
import { ShowMe } from '../kit/ShowMe';
import { MapFrame } from '../map/MapPanel';

/** Tonight's crate: what it is, where it goes, and what it pays. */
export function NightRunCard({ children }: { children?: ReactNode }): ReactNode {
  const run = useGame(({ nightRun }) => nightRun && { ...nightRun, carried: null });
  if (!run) {
    return null;
  }
  const { name, warning } = CARGOES.get(run.cargoId);
  const [from, until] = NIGHT_RUNS.hours.map(hourText);
  return (
    <article className="card stack" aria-label="Night run">
      <h3>Night run: a crate of {name}</h3>
      <p>
        From <b>{placeName(run.fromId)}</b> to <b>{placeName(run.toId)}</b> in{' '}
        {districtName(placeOf(run.toId).district)}, on foot, between {from} and {until}.
      </p>
      <p className="riddle">{warning} Taste it from your bag first.</p>
      <p className="aside">
        It pays {formatMoney(run.pay)}, or {NIGHT_RUNS.contrabandJars} of{' '}
        {ADDITIVES.get(run.additiveId).name} ({effectName(ADDITIVES.get(run.additiveId).baseEffect)}
        ), which no shop has. Running spills it, and standing still settles it. The map shows the
        specials’ beats in red.
      </p>
      {children ?? (
        <div className="row">
          <ShowMe placeId={run.fromId}>Show the way</ShowMe>
        </div>
      )}
    </article>
  );
}

export function CratePanel(): ReactNode {
  const run = useGame(
    ({ nightRun }) => nightRun && { pay: nightRun.pay, additiveId: nightRun.additiveId },
  );
  const watched = useGame((state) => witnessOf(state) !== undefined);
  return (
    <Panel title="The crate" tone="lilac">
      <NightRunCard>
        {watched && (
          <p className="bad" role="alert">
            An officer can see you. Let them pass first.
          </p>
        )}
        <div className="row">
          <CommandButton
            primary
            command={{ type: 'takeCrate', reward: 'cash' }}
            onDone={closePanel}
          >
            Carry it for {formatMoney(run?.pay ?? 0)}
          </CommandButton>
          <CommandButton command={{ type: 'takeCrate', reward: 'additive' }} onDone={closePanel}>
            Carry it for {ADDITIVES.find(run?.additiveId ?? '')?.name}
          </CommandButton>
        </div>
      </NightRunCard>
      <MapFrame />
    </Panel>
  );
}
