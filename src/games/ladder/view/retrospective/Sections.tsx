import { ArrowDown, ArrowUp, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Rulebook } from '../../pack/rulebook';
import type { Career } from '../../sim/career/career';
import { turnOf } from '../../sim/play/position';
import { formatNumber } from '../../text/numbers';
import { describeStay, type Bond, type Chapter } from '../../text/retrospective';
import { nameStat, nameTurn } from '../../text/words';
import { LineChart } from '../charts/LineChart';
import { useSay } from '../language';
import { Portrait } from '../portraits/Portrait';
import { StatRow } from '../stats/StatRow';
import { Words } from '../theme/Prose';

const ARRIVAL_MARKS = { start: Flag, up: ArrowUp, down: ArrowDown };

export function Chapters({
  rulebook,
  chapters,
}: {
  rulebook: Rulebook;
  chapters: Chapter[];
}): ReactNode {
  const say = useSay();
  return (
    <section>
      <h2>{say('ending.chapters')}</h2>
      <ol className="ladder-chapters">
        {chapters.map(({ stageName, arrival, turns, moments }, index) => {
          const Mark = ARRIVAL_MARKS[arrival];
          return (
            <li key={index} data-arrival={arrival}>
              <Mark role="img" aria-label={say('ending.arrival', { how: arrival })} />
              <h3>
                {stageName} <small>{describeStay(rulebook, turns)}</small>
              </h3>
              {moments.map(({ turn, text }, place) => (
                <p key={place}>
                  <span className="ladder-label">{turn > 0 && nameTurn(rulebook, turn)}</span>{' '}
                  <span>
                    <Words text={text} />
                  </span>
                </p>
              ))}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function Charts({ career, chapters }: { career: Career; chapters: Chapter[] }): ReactNode {
  const say = useSay();
  const { rulebook, chart, values } = career;
  const { charts } = rulebook.retrospective;
  return (
    charts.length > 0 && (
      <section>
        <h2>{say('ending.charts')}</h2>
        <div className="ladder-charts">
          {charts.map((stat) => (
            <LineChart
              key={stat.path}
              label={nameStat(rulebook, stat)}
              values={[...chart.series[stat.path]!, values[stat.slot] as number]}
              turnsPerPoint={chart.turnsPerSample}
              lastTurn={turnOf(career) - 1}
              marks={chapters.slice(1).map(({ firstTurn }) => firstTurn - 1)}
              endLabel={nameTurn(rulebook, Math.max(1, turnOf(career) - 1))}
              format={(value) => formatNumber(rulebook, stat, value)}
            />
          ))}
        </div>
      </section>
    )
  );
}

export function Bonds({ bonds }: { bonds: Bond[] }): ReactNode {
  const say = useSay();
  return (
    bonds.length > 0 && (
      <section>
        <h2>{say('ending.bonds')}</h2>
        <ul className="ladder-bonds">
          {bonds.map(({ character, mood, label, text }) => (
            <li key={character.id}>
              <Portrait character={character} mood={mood} />
              <p>
                <strong>{character.name}</strong> <span className="ladder-label">{label}</span>{' '}
                <Words text={text} />
              </p>
            </li>
          ))}
        </ul>
      </section>
    )
  );
}

export function Carried({ career }: { career: Career }): ReactNode {
  const say = useSay();
  const stats = career.rulebook.stats.filter(
    ({ definition, hidden, character }) => definition.carry && !hidden && !character,
  );
  return (
    stats.length > 0 && (
      <section>
        <h2>{say('ending.carried')}</h2>
        <ul className="ladder-charts">
          {stats.map((stat) => (
            <li key={stat.path}>
              <StatRow career={career} stat={stat} changes={[]} />
            </li>
          ))}
        </ul>
      </section>
    )
  );
}
