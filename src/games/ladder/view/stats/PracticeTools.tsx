import type { ReactNode } from 'react';
import { readStatedRange } from '../../pack/values';
import { turnOf } from '../../sim/play/position';
import { nameStat, titleOf } from '../../text/words';
import { useSay } from '../language';
import type { PlaySession } from '../play/local-session';

export function PracticeTools({
  session,
  onDealt,
}: {
  session: PlaySession;
  onDealt(): void;
}): ReactNode {
  const say = useSay();
  const career = session.state;
  const { stages, stats, cards } = career.rulebook;
  const groups = [
    ...stages.map((stage) => ({
      name: stage.name,
      members: cards.filter((card) => card.stages.length === 1 && card.stages[0] === stage),
    })),
    { name: say('practice.shared'), members: cards.filter((card) => card.stages.length > 1) },
  ];
  return (
    <div className="ladder-practice">
      <p className="ladder-aside">{say('practice.help')}</p>
      <select
        className="ladder-field"
        aria-label={say('practice.deal')}
        value={career.card.id}
        onChange={({ target }) => {
          session.send({ type: 'deal', event: target.value });
          onDealt();
        }}
      >
        {groups.map(({ name, members }, index) => (
          <optgroup key={index} label={name}>
            {members.map((card) => (
              <option key={card.id} value={card.id}>
                {titleOf(career, card)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      {stats
        .filter((stat) => stat.type === 'number' && !stat.hidden)
        .map((stat) => (
          <label key={stat.path}>
            {nameStat(career.rulebook, stat)}
            <input
              key={`${turnOf(career)}/${career.step}`}
              className="ladder-field"
              type="number"
              step={stat.definition.decimals ? 'any' : 1}
              {...readStatedRange(stat, career.values)}
              defaultValue={Number(career.values[stat.slot])}
              onChange={({ target }) =>
                session.send({ type: 'set', path: stat.path, value: target.valueAsNumber })
              }
            />
          </label>
        ))}
    </div>
  );
}
