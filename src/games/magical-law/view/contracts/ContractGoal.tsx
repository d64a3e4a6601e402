import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { contractAt, disturbedLand } from '../../sim/contracts/terms';
import { contractAdvice, contractTitle, disturbanceText } from '../../text/contracts';
import { itemArt } from '../art/items';
import { openBook, useGame, useGameState } from '../game-view';
import { GoalCard } from '../hud/GoalCard';
import { useSlowState } from '../parts/use-slow-state';
import { BendNote, ContractProgress } from './ContractTerms';

/** The goal once a contract is signed, or when nothing is left to prove. */
export function ContractGoal(): ReactNode {
  const game = useGame();
  const { contract, gist } = useSlowState((state) => ({
    contract: contractAt(state.seed, state.contracts.filled),
    gist: state.contracts.samples
      ? (contractAdvice(state).stopReason ?? '')
      : 'Open this card to sign it.',
  }));
  return (
    <GoalCard
      art={itemArt(contract.wonder)}
      rubric={`Contract ${contract.index + 1}`}
      title={contractTitle(contract)}
      gist={gist}
    >
      <BendNote contract={contract} />
      <ContractProgress>
        <Button onClick={() => openBook(game, 'contracts')}>Terms and studies</Button>
      </ContractProgress>
    </GoalCard>
  );
}

export function DisturbanceBanner(): ReactNode {
  const words = useGameState((state) => {
    const land = disturbedLand(state);
    return land && disturbanceText(land, state.contracts.concordsOwed);
  });
  return words && <p className="panel disturbance">{words}</p>;
}
