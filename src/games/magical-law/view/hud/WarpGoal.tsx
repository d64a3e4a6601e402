import { Hammer } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatList } from '../../../../core/format';
import { Button } from '../../../../shell/ui/Button';
import { gateView, type WarpPhase } from '../../sim/queries';
import { itemName } from '../../text/names';
import { describeWarp } from '../../text/proofs';
import { showSlot } from '../building/shelves';
import { placeTool } from '../building/tool';
import { holdTool, useGame, useGameState } from '../game-view';
import { GateReadout } from '../inspector/GateReadout';
import { StopNote } from '../research/StopNote';
import { slotArt } from '../scene/thumbnails';
import { GoalCard } from './GoalCard';
import { GoalLinks } from './GoalLinks';

const TASKS: Record<WarpPhase, (goods: string) => string> = {
  unbuilt: (goods) => `Build the walker’s cradle, wherever belts can bring it ${goods}.`,
  assembling: (goods) => `Belt ${goods} into the cradle, and keep the four anchors burning.`,
  walking: () => 'The walker is on the causeway. Keep the anchors burning.',
  waiting: () => 'The walker waits on the threshold. It will cross as soon as the gate opens.',
};

/** The goal between the last proof and victory. */
export function WarpGoal(): ReactNode {
  const game = useGame();
  const warp = useGameState(describeWarp);
  const goods = useGameState((state) => gateView(state).needs.map(({ item }) => itemName(item)));
  const task = TASKS[warp.phase](formatList(goods));
  const takeCradle = (): void => {
    showSlot(game, 'cradle', 'gate');
    holdTool(game, placeTool('cradle'));
  };
  return (
    <GoalCard
      art={slotArt('gate')}
      rubric="The last step"
      title="The First Warp"
      gist={warp.stopReason ?? task}
    >
      <p className="goal-hint">{task}</p>
      {warp.phase === 'unbuilt' && !game.session.spectating && (
        <div className="choices">
          <Button primary icon={Hammer} onClick={takeCradle}>
            Build the cradle
          </Button>
        </div>
      )}
      <StopNote stop={warp} />
      <GateReadout />
      <GoalLinks branch="gate" />
    </GoalCard>
  );
}
