import type { ReactNode } from 'react';
import { formatNumber } from '../../../../core/format';
import { Button } from '../../../../shell/ui/Button';
import { DEARTHS } from '../../content/contracts';
import { ITEMS } from '../../content/items';
import { RECIPES } from '../../content/recipes';
import { ratesOfContract } from '../../sim/contracts/contracts';
import { contractAt, type Contract } from '../../sim/contracts/terms';
import { contractAdvice, dearthText } from '../../text/contracts';
import { itemName } from '../../text/names';
import { formatRate } from '../../text/planning';
import { itemArt } from '../art/items';
import { LAND_LOOKS } from '../art/lands';
import { sendCommand, useGame } from '../game-view';
import { Icon } from '../parts/Icon';
import { Meter } from '../parts/Meter';
import { Picture } from '../parts/Picture';
import { useSlowState } from '../parts/use-slow-state';
import { openPlan } from '../planner/open-plan';
import { StopNote } from '../research/StopNote';
import './contracts.css';

/** The law that a contract bends, and the good that it makes scarce. */
export function BendNote({
  contract: { bend, scarce, perMinute },
}: {
  contract: Contract;
}): ReactNode {
  return (
    <>
      <p className="bend" style={{ borderColor: LAND_LOOKS[bend.land].banner }}>
        <Icon name={LAND_LOOKS[bend.land].emblem} size={22} />
        <span>
          <b>{bend.name}.</b> {bend.description}
        </span>
      </p>
      {scarce && (
        <p className="bend">
          <Picture art={itemArt(scarce)} size={22} />
          <span>
            <b>A dearth of {itemName(scarce)}.</b> {dearthText(scarce, perMinute)}
          </span>
        </p>
      )}
    </>
  );
}

/** How the signed contract stands, or else the way to sign it. */
export function ContractProgress({ children }: { children?: ReactNode }): ReactNode {
  const game = useGame();
  const { contract, signed, rates, advice } = useSlowState((state) => ({
    contract: contractAt(state.seed, state.contracts.filled),
    signed: state.contracts.samples !== null,
    rates: ratesOfContract(state),
    advice: contractAdvice(state),
  }));
  const { rare, wonder, scarce, perMinute } = contract;
  const each = RECIPES.get(wonder).inputs[rare]!;
  const meter = (label: string, rate: number, wanted: number): ReactNode => (
    <Meter
      label={label}
      value={rate}
      max={wanted}
      reading={`${formatRate(rate)} / ${formatNumber(wanted)}`}
    />
  );

  return (
    <>
      {signed && (
        <>
          {meter(`${ITEMS.get(rare).name} drawn`, each * rates.drawn, each * perMinute)}
          {scarce &&
            meter(
              `${ITEMS.get(scarce).name} found`,
              DEARTHS.perWonder * rates.found,
              DEARTHS.perWonder * perMinute,
            )}
          {meter('Made', rates.made, perMinute)}
          {meter('Delivered', rates.delivered, perMinute)}
          {advice.isOnCourse ? (
            <p className="contract-advice">{advice.stopReason}</p>
          ) : (
            <StopNote stop={advice} />
          )}
        </>
      )}
      <div className="choices">
        {!signed && !game.session.spectating && (
          <Button primary onClick={() => sendCommand(game, { type: 'contract', signed: true })}>
            Sign it
          </Button>
        )}
        <Button onClick={() => openPlan(game, wonder, perMinute)}>Plan it</Button>
        {children}
      </div>
    </>
  );
}
