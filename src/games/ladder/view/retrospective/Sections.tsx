import { ArrowDown, ArrowUp, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Rulebook } from '../../pack/rulebook';
import type { Career } from '../../sim/career/career';
import { turnOf } from '../../sim/play/turn';
import { describeStay, type Bond, type Chapter } from '../../text/retrospective';
import { formatNumber, nameStat, wordsOf } from '../../text/words';
import { LineChart } from '../charts/LineChart';
import { useSay } from '../language';
import { Portrait } from '../portraits/Portrait';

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
              {moments.map(({ turn, text }) => (
                <p key={turn}>
                  <span className="ladder-label">{`${wordsOf(rulebook).turn} ${turn}`}</span>{' '}
                  <span>{text}</span>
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
              label={nameStat(stat)}
              values={[...chart.series[stat.path]!, values[stat.slot] as number]}
              turnsPerPoint={chart.turnsPerSample}
              lastTurn={turnOf(career) - 1}
              marks={chapters.slice(1).map(({ firstTurn }) => firstTurn - 1)}
              endLabel={`${wordsOf(rulebook).turn} ${turnOf(career) - 1}`}
              format={(value) => formatNumber(stat, value)}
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
                {text}
              </p>
            </li>
          ))}
        </ul>
      </section>
    )
  );
}
