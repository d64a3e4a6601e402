import type { ReactNode } from 'react';
import { formatCount } from '../../../../../core/format';
import { Button } from '../../../../../shell/ui/Button';
import type { GameBase } from '../../../content/products/bases';
import { COOKING } from '../../../content/tuning';
import { prizePotIsDue, quickCookQuality } from '../../../sim/production/cooking';
import { makeableBases } from '../../../sim/production/stations';
import type { Load, Station } from '../../../sim/state/state';
import { supplyOf } from '../../../sim/stock/supplies';
import { gradeName } from '../../../text/names';
import { whyNot } from '../../../text/rejections';
import { stationStatus } from '../../../text/stations';
import { Goo } from '../../art/Goo';
import { ItemArt } from '../../art/ItemArt';
import { closePanel, sendCommand, useGame } from '../../store';
import { BigAction } from '../kit/BigAction';
import { Meter } from '../kit/Meter';

function Starter({
  station: { slotId, kind },
  base,
  oneOfMany,
}: {
  station: Station;
  base: GameBase;
  oneOfMany: boolean;
}): ReactNode {
  const quick = { type: 'quickCook', slotId, baseId: base.id } as const;
  const owned = useGame((state) => supplyOf(state, base.starter.id));
  const quickQuality = useGame((state) => (whyNot(state, quick) ? null : quickCookQuality(state)));
  const planting = kind === 'plot';
  return (
    <div className="card stack">
      <div className="media">
        <ItemArt id={base.starter.id} />
        <span className="grow goods">
          <strong>{base.starter.name}</strong>
          <span className="aside">
            You have {owned}. Each makes {formatCount(base.tubsPerStarter, 'tub')} of {base.name}.
          </span>
        </span>
      </div>
      <div className="row">
        <BigAction
          command={{ type: planting ? 'plant' : 'startCook', slotId, baseId: base.id }}
          oneOfMany={oneOfMany}
          onDone={planting ? closePanel : undefined}
        >
          {planting ? 'Plant' : 'Cook'} {base.name}
        </BigAction>
        {quickQuality !== null && (
          <Button onClick={() => sendCommand(quick) && closePanel()}>
            <span>
              Without looking<small className="quick-quality">quality {quickQuality}</small>
            </span>
          </Button>
        )}
      </div>
    </div>
  );
}

function Progress({ load, status }: { load: Load; status: string }): ReactNode {
  const quality = Math.floor(load.quality);
  return (
    <>
      <div className="spotlight">
        <Goo baseId={load.baseId} size={170} alive />
        <p className="figure">
          {gradeName(quality)}: quality {quality}
        </p>
        <p>{status}</p>
      </div>
      <Meter label="Progress" share={load.progress} />
      <Button primary className="shell-button big" onClick={closePanel}>
        Leave it to it
      </Button>
    </>
  );
}

/** A plot, rack or cooker: what it is making, or what it could. */
export function Maker({ station }: { station: Station }): ReactNode {
  const status = useGame((state) => stationStatus(state, station));
  const prizeDue = useGame(prizePotIsDue);
  const bases = useGame((state) => makeableBases(state, station.kind));
  if (station.load) {
    return <Progress load={station.load} status={status} />;
  }
  return (
    <>
      {station.kind === 'rack' && (
        <p className="empty">
          {status}. Harvest a plot, and hang the crop here to turn it into tubs.
        </p>
      )}
      {station.kind === 'cooker' && (
        <p>
          Hold to raise the heat, and let go to drop it. Keep the needle in the green, and snatch
          the sprinkles.{' '}
          {prizeDue && (
            <b className="good">
              Today’s first pot of quality {COOKING.prizeQuality} or more, cooked by hand, gives
              twice the tubs.
            </b>
          )}
        </p>
      )}
      {bases.map((base) => (
        <Starter key={base.id} station={station} base={base} oneOfMany={bases.length > 1} />
      ))}
    </>
  );
}
