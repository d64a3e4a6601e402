import { Hammer } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { Button } from '../../../../../shell/ui/Button';
import { STATION_KINDS, STATIONS, type StationKind } from '../../../content/career/stations';
import { demolitionRefund } from '../../../sim/career/estate';
import { openGoals } from '../../../sim/career/goals';
import { hasFeature } from '../../../sim/career/ranks';
import { stationAt } from '../../../sim/production/stations';
import { whyNot } from '../../../text/rejections';
import { ItemArt } from '../../art/ItemArt';
import { closePanel, sendCommand, useGame } from '../../store';
import { Panel } from '../kit/Panel';
import { Mixer } from '../mixer/Mixer';
import { CookingGame } from './CookingGame';
import { Maker } from './Maker';
import { Packer } from './Packer';
import './stations.css';

function Blueprint({ slotId, kind }: { slotId: string; kind: StationKind }): ReactNode {
  const { name, blurb, price } = STATIONS[kind];
  const command = { type: 'build', slotId, kind } as const;
  const refusal = useGame((state) => whyNot(state, command));
  const wanted = useGame(
    (state) =>
      openGoals(state).find(({ pointer }) => pointer === 'free-slot')?.measure ===
      `station:${kind}`,
  );
  return (
    <button
      type="button"
      className={`card media ${wanted ? 'beckons' : ''}`}
      data-first={wanted || undefined}
      disabled={refusal !== null}
      onClick={() => sendCommand(command) && closePanel()}
    >
      <ItemArt id={kind} />
      <span className="grow goods">
        <strong className="figure">{name}</strong>
        <span className={refusal ? 'bad' : 'aside'}>{refusal ?? blurb}</span>
      </span>
      <span className="figure">{formatMoney(price)}</span>
    </button>
  );
}

function Demolish({ slotId, kind }: { slotId: string; kind: StationKind }): ReactNode {
  const command = { type: 'demolish', slotId } as const;
  const allowed = useGame(
    (state) => hasFeature(state, 'building') && whyNot(state, command) === null,
  );
  return (
    allowed && (
      <Button
        className="shell-button demolish"
        icon={Hammer}
        confirm={{
          title: `Sell the ${STATIONS[kind].name.toLowerCase()}?`,
          message: `A new one costs ${formatMoney(STATIONS[kind].price)}.`,
          action: 'Sell it',
        }}
        onClick={() => sendCommand(command)}
      >
        Sell this station for {formatMoney(demolitionRefund(kind))}
      </Button>
    )
  );
}

/** Whatever stands in a slot, or the choice of what to build there. */
export function SlotPanel({ slotId }: { slotId: string }): ReactNode {
  const station = useGame((state) => stationAt(state, slotId) ?? null);
  const cooking = useGame((state) => state.cooking?.slotId === slotId);
  const learning = useGame((state) => state.rank <= 1);
  if (!station) {
    return (
      <Panel title="Build here" tone="teal" size="side">
        {STATION_KINDS.map((kind) => (
          <Blueprint key={kind} slotId={slotId} kind={kind} />
        ))}
      </Panel>
    );
  }
  const { kind } = station;
  const others = cooking ? (
    <CookingGame />
  ) : kind === 'packer' ? (
    <Packer />
  ) : (
    <Maker station={station} />
  );
  return (
    <Panel
      title={STATIONS[kind].name}
      tone={kind === 'mixer' ? 'lilac' : kind === 'cooker' ? 'coral' : 'teal'}
      size={kind === 'mixer' ? 'wide' : 'side'}
      showsGoal={kind === 'mixer' && learning}
    >
      {kind === 'mixer' ? <Mixer /> : others}
      <Demolish slotId={slotId} kind={kind} />
    </Panel>
  );
}
