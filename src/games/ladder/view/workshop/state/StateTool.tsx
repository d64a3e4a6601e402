import type { ReactNode } from 'react';
import { useProjection } from '../../../../../shell/session/use-projection';
import {
  ACHIEVEMENTS_SLOT,
  PAST_SLOTS,
  STAGE_TURNS_SLOT,
  TURN_SLOT,
  type StatField,
} from '../../../pack/rulebook';
import { readStats, type Career } from '../../../sim/career/career';
import { moodOf } from '../../../text/people';
import { PackContext } from '../../language';
import { Portrait } from '../../portraits/Portrait';
import type { ToolProps } from '../workbench';
import { StatInput } from './StatInput';
import './state.css';

/** Everything that a condition can read, hidden stats too, and a way to change it. */
export function StateTool({ rulebook, game }: ToolProps): ReactNode {
  const values = useProjection(game, readStats);
  const memory = useProjection(game, readMemory);
  const moods = useProjection(game, (career) =>
    career.rulebook.characters.map((character) => moodOf(career, character)),
  );
  const showStat = (stat: StatField): ReactNode => (
    <StatInput
      key={stat.path}
      stat={stat}
      value={values[stat.path] ?? stat.initial}
      onChange={(value) => game.send({ type: 'set', path: stat.path, value })}
    />
  );

  return (
    <div className="workshop-scroll workshop-state">
      <p className="shell-aside">
        The game as it stands. Change a value to see what it opens; your pack stays as written.
      </p>
      <h3>Stats</h3>
      <div className="workshop-stats">
        {rulebook.stats.filter((stat) => !stat.character).map(showStat)}
      </div>
      <h3>What the game remembers</h3>
      <ul className="workshop-memory">
        {memory.map((fact) => (
          <li key={fact}>
            <code>{fact}</code>
          </li>
        ))}
      </ul>
      {rulebook.characters.length > 0 && <h3>People</h3>}
      <div className="workshop-stats">
        {rulebook.characters.map((character, index) => (
          <section key={character.id} className="workshop-person" aria-label={character.name}>
            <PackContext value={rulebook}>
              <Portrait character={character} mood={moods[index] ?? 'calm'} />
            </PackContext>
            <div>
              <h4>
                {character.name} <code>{character.id}</code>
              </h4>
              {rulebook.stats.filter((stat) => stat.character === character).map(showStat)}
            </div>
          </section>
        ))}
      </div>
    </div>
  );
}

/** Written as conditions that hold, ready to be copied into a `requires`. */
function readMemory({ rulebook, values, stage }: Career): string[] {
  const answered = rulebook.everyCard
    .filter(({ seenSlot }) => values[seenSlot] !== 0)
    .sort(
      (first, second) => Number(values[second.lastSeenSlot]) - Number(values[first.lastSeenSlot]),
    );
  return [
    `turn == ${values[TURN_SLOT]}`,
    `stage == ${stage.id}`,
    `stageTurns == ${values[STAGE_TURNS_SLOT]}`,
    ...(values[ACHIEVEMENTS_SLOT] as string[]).map((id) => `achievements includes ${id}`),
    `past.careers == ${values[PAST_SLOTS.careers]}`,
    ...answered.map(({ id, choseSlot }) => `chose.${id} == ${values[choseSlot]}`),
  ];
}
