import { Target } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { Dialog } from '../../../../../shell/ui/Dialog';
import { RollingNumber } from '../../../../../shell/ui/RollingNumber';
import { currentGoal } from '../../../text/guide/goals';
import { closePanel, useGame, useView } from '../../store';
import './panel.css';
import './kit.css';

const REFUSAL_MILLISECONDS = 5000;

export type Tone = 'peach' | 'teal' | 'lilac' | 'butter' | 'coral';

interface Props {
  title: string;
  /** The colour of the awning across the top. */
  tone?: Tone;
  /** A side panel leaves the world in view. */
  size?: 'wide' | 'narrow' | 'side';
  /** A wide panel covers the goal, so one that serves it repeats it. */
  showsGoal?: boolean;
  children: ReactNode;
}

function GoalReminder(): ReactNode {
  const text = useGame((state) => {
    const goal = state.sandbox ? null : currentGoal(state);
    return goal?.hint ?? goal?.text;
  });
  return (
    text && (
      <p key={text} className="media panel-goal">
        <Target aria-label="Goal" size={18} /> {text}
      </p>
    )
  );
}

/** The frame of every panel: its title, the player's cash, and the reason for the last refusal. */
export function Panel({
  title,
  tone = 'peach',
  size = 'wide',
  showsGoal,
  children,
}: Props): ReactNode {
  const cash = useGame((state) => state.cash);
  const refusal = useView((view) => view.refusal);

  useEffect(() => {
    const fade = setTimeout(() => useView.setState({ refusal: null }), REFUSAL_MILLISECONDS);
    return () => clearTimeout(fade);
  }, [refusal]);
  return (
    <Dialog title={title} onClose={closePanel} className={`panel panel-${size} tone-${tone}`}>
      <p className="panel-cash">
        <span className="visually-hidden">Cash </span>
        <RollingNumber value={cash} format={formatMoney} />
      </p>
      {showsGoal && <GoalReminder />}
      {children}
      {refusal && (
        <p key={refusal.count} className="panel-refusal" role="alert">
          {refusal.reason}
        </p>
      )}
    </Dialog>
  );
}
