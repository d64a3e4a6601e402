import { ArrowUpFromLine, Hand, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { TICKS_PER_SECOND } from '../../content/tuning';
import { distance } from '../../sim/town/places';
import { START } from '../../content/town/town';
import { canAct, findPrompt, interact } from '../player/prompts';
import { sendCommand, useGame, useView } from '../store';
import { sideActions } from './shortcuts';

const LEARNING_METRES = 5;
const LEARNING_TICKS = 30 * TICKS_PER_SECOND;

/** The prompt for whatever is within reach, with anything else that can be done right now. */
export function Actions(): ReactNode {
  const prompt = useGame(findPrompt);
  const others = useGame(sideActions);
  const learning = useGame(
    (state) =>
      (state.sandbox ? state.tick < LEARNING_TICKS : state.goalsDone.length === 0) &&
      distance(state.player, START) < LEARNING_METRES,
  );
  return (
    <div className="actions">
      {prompt && (
        <button
          key={prompt.action}
          type="button"
          className="card media prompt"
          disabled={!canAct(prompt)}
          onClick={interact}
        >
          {canAct(prompt) ? (
            <>
              <kbd className="keys-only">E</kbd>
              <Hand className="touch-only" aria-hidden />
            </>
          ) : (
            <Lock aria-hidden />
          )}
          <span className="stack">
            <strong>{prompt.action}</strong>
            {prompt.detail}
          </span>
        </button>
      )}
      {!prompt && learning && (
        <p className="plate lesson">
          <span className="keys-only">
            <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd> to walk, <kbd>Shift</kbd> to run.
            Click or drag to look.
          </span>
          <span className="touch-only">Push the stick to walk. Drag to look.</span>
        </p>
      )}
      <div className="row">
        {others.map((action) => (
          <Button key={action.letter} onClick={() => sendCommand(action.command)}>
            <kbd className="keys-only">{action.letter}</kbd>
            {action.name}
          </Button>
        ))}
        <Button
          className="shell-button touch-only"
          icon={ArrowUpFromLine}
          aria-label="Hop"
          onClick={() => useView.setState(({ hops }) => ({ hops: hops + 1 }))}
        />
      </div>
    </div>
  );
}
