import type { CSSProperties, ReactNode } from 'react';
import { PLAYTEST } from '../../../content/bots';
import type { PlaytestReport } from '../../../harness/playtest/report';
import type { Rulebook } from '../../../pack/rulebook';
import { formatNumber } from '../../../text/numbers';
import { stageName } from '../../../text/words';
import { LineChart } from '../../charts/LineChart';
import { formatShare } from '../cards/card-status';
import { Coverage, Unreached } from './Coverage';

export interface ReportProps {
  report: PlaytestReport;
  /** The version of the pack that the bots played. */
  tested: Rulebook;
  current: Rulebook;
}

export function Report(props: ReportProps): ReactNode {
  const { report, tested } = props;
  const cardCount = tested.cards.length;
  const firstTurns = Math.min(Math.round(report.turns / report.runs), PLAYTEST.repeatWindow);
  const figures = [
    [`${cardCount - report.unseen.length} of ${cardCount}`, 'cards were seen'],
    [String(report.neverOpen.length), 'choices never opened'],
    [formatShare(report.stages.at(-1)?.reached ?? 0), `reached ${tested.stages.at(-1)?.name}`],
    [formatShare(report.repeatShare), `repeats in the first ${firstTurns}`],
    ...(report.secondCareer
      ? [
          [
            formatShare(report.secondCareer.first30),
            'of a second career’s first 30 were seen in the first',
          ],
        ]
      : []),
    ...(report.endedShare > 0 ? [[formatShare(report.endedShare), 'reached an ending']] : []),
  ];
  return (
    <section className="workshop-scroll workshop-report" aria-label="Playtest report">
      <ul className="workshop-figures">
        {figures.map(([figure, meaning]) => (
          <li key={meaning}>
            <b>{figure}</b> {meaning}
          </li>
        ))}
      </ul>
      {report.problems.length > 0 && <h3>Met in play</h3>}
      <ul className="workshop-unreached">
        {report.problems.map(({ path, message }) => (
          <li key={path + message}>
            <span>
              <code>{path}</code> {message}
            </span>
          </li>
        ))}
      </ul>
      <Unreached {...props} />
      <h3>How far each bot got, and in how many turns</h3>
      <StageTable {...props} />
      <h3>Stats in the average career</h3>
      <StatCharts {...props} />
      <h3>How often each card came, per career</h3>
      <Coverage {...props} />
    </section>
  );
}

function StageTable({ report, tested }: ReportProps): ReactNode {
  return (
    <table className="workshop-stages">
      <thead>
        <tr>
          <th scope="col">Stage</th>
          {report.bots.map(({ name }) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {report.stages.map(({ id }, rank) => (
          <tr key={id}>
            <th scope="row">{stageName(tested, id)}</th>
            {report.bots.map(({ name, stages }) => {
              const { reached, medianTurns } = stages[rank]!;
              return (
                <td key={name} style={{ '--share': reached } as CSSProperties}>
                  {formatShare(reached)} {medianTurns ? <small>in {medianTurns}</small> : null}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function StatCharts({ report, tested }: ReportProps): ReactNode {
  return (
    <div className="workshop-charts">
      {report.stats.map(({ path, means, low, high }) => {
        const stat = tested.stats.find((each) => each.path === path);
        if (!stat || stat.character) {
          return null;
        }
        const lastTurn = Math.round((means.length - 1) * report.turnsPerPoint);
        const format = (value: number): string => formatNumber(tested, stat, Math.round(value));
        return (
          <div key={path}>
            <LineChart
              label={stat.label}
              values={means}
              turnsPerPoint={report.turnsPerPoint}
              lastTurn={lastTurn}
              endLabel={`Turn ${lastTurn}`}
              format={format}
            />
            <p className="shell-aside">
              Most end between {format(low)} and {format(high)}
            </p>
          </div>
        );
      })}
    </div>
  );
}
