import { ArrowUpFromLine, Hand, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Hinted, KeyHint } from '../../../../shell/input/KeyHint';
import { useHints } from '../../../../shell/input/use-actions';
import { Button } from '../../../../shell/ui/Button';
import { START } from '../../content/town/town';
import { TICKS_PER_SECOND } from '../../content/tuning';
import { distance } from '../../sim/town/places';
import { controls } from '../controls';
import { canAct, findPrompt, interact } from '../player/prompts';
import { sendCommand, useGame, useView } from '../store';
import { sideActions } from './side-actions';

const LESSONS_BY_DEVICE = {
  keyboard: '{up left down right} to walk, {run} to run. Click or drag to look.',
  gamepad:
    '{up left down right} to walk, {run} to run, {lookLeft lookRight lookUp lookDown} to look.',
  touch: 'Push the stick to walk. Drag to look.',
};
const LEARNING_METRES = 5;
const LEARNING_TICKS = 30 * TICKS_PER_SECOND;

/** The prompt for whatever is within reach, with anything else that can be done right now. */
export function Actions(): ReactNode {
  const prompt = useGame(findPrompt);
  const device = useHints();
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
              <KeyHint controls={controls} action="use" />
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
          <Hinted controls={controls} text={LESSONS_BY_DEVICE[device]} />
        </p>
      )}
      <div className="row">
        {others.map((action) => (
          <Button
            key={action.id}
            destructive={action.id === 'ditch'}
            onClick={() => sendCommand(action.command)}
          >
            <KeyHint controls={controls} action={action.id} />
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
