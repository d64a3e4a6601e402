import { Utensils } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCountdown, formatMoney } from '../../../../../core/format';
import { ADDITIVES } from '../../../content/products/additives';
import { CARGOES } from '../../../content/trouble/crates';
import { NIGHT_RUNS } from '../../../content/tuning';
import { suitsCargo } from '../../../sim/effects/traits';
import { batchesOf } from '../../../sim/stock/batches';
import { placeOf } from '../../../sim/town/places';
import { isRunningHour, officerIsNear } from '../../../sim/trouble/night-runs';
import { batchName, districtName, effectName, placeName } from '../../../text/names';
import { crateLabel } from '../../../text/police';
import { hourText } from '../../../text/time';
import { closePanel, useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { Panel } from '../kit/Panel';
import { ShowMe } from '../kit/ShowMe';
import { MapFrame } from '../map/MapPanel';

/** Whether the player has done as the label says, or could. */
function Preparation({ cargoId }: { cargoId: string }): ReactNode {
  const { secondsLeft, aid } = useGame((state) => {
    const { taste } = state.player;
    const batch = batchesOf(state, 'bag').find(({ effects }) => suitsCargo(cargoId, effects));
    return {
      secondsLeft: taste && suitsCargo(cargoId, taste.effects) ? taste.secondsLeft : 0,
      aid: batch && isRunningHour(state) && { id: batch.id, name: batchName(state, batch) },
    };
  });
  if (secondsLeft > 0) {
    return (
      <b className="good">
        You have tasted just the thing, for another {formatCountdown(secondsLeft)}.
      </b>
    );
  }
  return aid ? (
    <div className="row">
      <CommandButton icon={Utensils} command={{ type: 'taste', batchId: aid.id }}>
        Taste the {aid.name}, which would do
      </CommandButton>
    </div>
  ) : (
    <p>
      {aid === false
        ? 'Your bag has something that would do. Taste it when you pick up the crate.'
        : 'Nothing in your bag would do. The mixer can help you make something to taste.'}
    </p>
  );
}

/** Tonight's crate: what it is, where it goes, and what it pays. */
export function NightRunCard({ children }: { children?: ReactNode }): ReactNode {
  const run = useGame(({ nightRun }) => nightRun && { ...nightRun, carried: null });
  if (!run) {
    return null;
  }
  const { name } = CARGOES.get(run.cargoId);
  const [from, until] = NIGHT_RUNS.hours.map(hourText);
  return (
    <article className="card stack" aria-label="Night run" data-matter="crate">
      <h3>Night run: a crate of {name}</h3>
      <p>
        From <b>{placeName(run.fromId)}</b> to <b>{placeName(run.toId)}</b> in{' '}
        {districtName(placeOf(run.toId).district)}, on foot, between {from} and {until}.
      </p>
      <p className="riddle">{crateLabel(run.cargoId)}</p>
      <Preparation cargoId={run.cargoId} />
      <p className="aside">
        It pays {formatMoney(run.pay)}, or {NIGHT_RUNS.contrabandJars} of{' '}
        {ADDITIVES.get(run.additiveId).name} ({effectName(ADDITIVES.get(run.additiveId).baseEffect)}
        ), which no shop has. Running spills it, and standing still settles it. Being caught costs
        you your bag. On the map, a red cross is a padlocked hiding place
        {run.beats.length > 0 && ', and a red line is a special constable’s beat'}.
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
  const watched = useGame(officerIsNear);
  return (
    <Panel title="The crate" tone="lilac">
      <NightRunCard>
        {watched && (
          <p className="bad" role="alert">
            An officer is too close. Let them pass first.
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
