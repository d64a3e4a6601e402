import { Ban, Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FAVOURS } from '../../../content/people/favours';
import type { Riddle } from '../../../sim/new-town/tables';
import { wrongAnswer } from '../../../sim/people/favours';
import { explain } from '../../../text/rejections';
import { riddleText } from '../../../text/favours';
import { EffectChips } from '../../art/EffectChip';
import { useGame } from '../../store';

/** How near some effects come to answering a riddle, without giving the answer away. */
export function RiddleVerdict({
  riddle,
  effects,
}: {
  riddle: Riddle;
  effects: readonly string[];
}): ReactNode {
  const complaint = useGame((state) => explain(wrongAnswer(riddle, effects), state));
  return <b className={complaint ? 'bad' : 'good'}>{complaint ?? 'That is just the thing!'}</b>;
}

/** The children show once it has been spelled out. */
export function RiddleHint({
  riddle,
  children,
}: {
  riddle: Riddle;
  children?: ReactNode;
}): ReactNode {
  const [asked, ask] = useState(false);
  return asked ? (
    <>
      <span className="chips">
        <Check aria-label="Needs" size={18} /> <EffectChips ids={riddle.wanted} />
        <Ban aria-label="Without" size={18} /> <EffectChips ids={riddle.unwanted} />
      </span>{' '}
      {children}
    </>
  ) : (
    <button type="button" className="chip riddle-hint" onClick={() => ask(true)}>
      Spell it out
    </button>
  );
}

export function RiddleCard({
  riddle,
  effects,
}: {
  riddle: Riddle;
  effects?: readonly string[];
}): ReactNode {
  const { title, parts } = FAVOURS.get(riddle.customerId);
  const part = parts.findIndex(({ id }) => id === riddle.id) + 1;
  return (
    <section className="riddle stack" aria-label={`Favour: ${title}`}>
      <b>
        A favour: {title}, part {part} of {parts.length}
      </b>
      <p>“{riddleText(riddle)}”</p>
      <div className="row">
        <RiddleHint key={riddle.id} riddle={riddle} />
        {effects && <RiddleVerdict riddle={riddle} effects={effects} />}
      </div>
    </section>
  );
}
