import type { ReactNode } from 'react';
import { formatClock, formatPercent } from '../../../../core/format';
import { LAST_RESEARCH, NODES } from '../../content/research/catalogue';
import type { Signal } from '../../content/research/node';
import { nodeStatus } from '../../sim/queries';
import { describeProof } from '../../text/proofs';
import { ContractGoal } from '../contracts/ContractGoal';
import { useGameState } from '../game-view';
import { GateReadout } from '../inspector/GateReadout';
import { TrialCard } from '../portal/TrialCard';
import { ProofProgress } from '../research/ProofProgress';
import { nodeArt } from '../research/unlocks';
import { slotArt } from '../scene/thumbnails';
import { GoalCard } from './GoalCard';
import { GoalLinks } from './GoalLinks';
import { SandboxGuide } from './SandboxGuide';
import { WarpGoal } from './WarpGoal';

const GATE_SIGNALS: readonly Signal[] = ['raised', 'offered', 'synchronised'];

/** What to do next, which is always on screen. */
export function Goal(): ReactNode {
  const { goal, mode, awaitsWalker, signed } = useGameState((state) => ({
    goal: state.research.goal,
    mode: state.mode,
    signed: state.contracts.samples !== null,
    awaitsWalker: state.victoryTick === null && nodeStatus(state, LAST_RESEARCH) === 'done',
  }));
  if (mode === 'portal') {
    return <TrialCard />;
  }
  if (signed) {
    return <ContractGoal />;
  }
  if (mode === 'sandbox') {
    return (
      <GoalCard art={slotArt('source')} rubric="Sandbox" title="All five laws">
        <SandboxGuide />
      </GoalCard>
    );
  }
  if (awaitsWalker) {
    return <WarpGoal />;
  }
  return goal ? <ProofGoal id={goal} /> : <ContractGoal />;
}

function ProofGoal({ id }: { id: string }): ReactNode {
  const node = NODES.get(id);
  const { share, gist } = useGameState((state) => {
    const proof = describeProof(state, id);
    const stage = proof.stages[proof.stage];
    const next = stage
      ? `${stage.text}: ${stage.progress}/${stage.target}`
      : `Order held: ${formatClock(proof.order?.heldSeconds ?? 0)} of ${formatClock(proof.order?.seconds ?? 0)}`;
    return { share: formatPercent(proof.share), gist: proof.stopReason ?? next };
  });
  // An order makes the card longer than a small window, and its links would be out of sight at the foot.
  const isLong = node.proof.order !== undefined;
  return (
    <GoalCard art={nodeArt(node)} rubric={`Proof ${id} · ${share}`} title={node.name} gist={gist}>
      <p className="goal-hint">{node.hint}</p>
      {isLong && <GoalLinks branch={node.branch} />}
      <ProofProgress node={id} />
      {node.proof.stages.some(({ signal }) => GATE_SIGNALS.includes(signal)) && <GateReadout />}
      {!isLong && <GoalLinks branch={node.branch} />}
    </GoalCard>
  );
}
