import type { ReactNode } from 'react';
import { useSay } from '../language';
import './chart.css';

interface Props {
  label: string;
  values: readonly number[];
  /** Value `n` belongs to turn `n * turnsPerPoint`, unless that is past `lastTurn`. */
  turnsPerPoint: number;
  lastTurn?: number;
  /** Turns to mark with an upright line. */
  marks?: readonly number[];
  /** Stands under the end of the line. */
  endLabel: string;
  format?(value: number): string;
}

const SIZE = 100;

export function LineChart({
  label,
  values,
  turnsPerPoint,
  lastTurn = (values.length - 1) * turnsPerPoint,
  marks = [],
  endLabel,
  format = String,
}: Props): ReactNode {
  const say = useSay();
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const bottom = Math.min(0, low);
  const xOf = (turn: number): number => Math.min(1, turn / (lastTurn || 1)) * SIZE;
  const yOf = (value: number): number => SIZE - ((value - bottom) / (high - bottom || 1)) * SIZE;
  const points = [
    ...values.map((value, index) => `${xOf(index * turnsPerPoint)},${yOf(value)}`),
    `${SIZE},${yOf(last)}`,
  ].join(' ');
  const range = { low: format(low), high: format(high) };
  const story = say('ending.chart', { first: format(first), last: format(last), ...range });
  return (
    <figure className="ladder-chart">
      <figcaption>
        <span>{label}</span> <strong>{format(last)}</strong>
      </figcaption>
      <svg viewBox={`0 0 ${SIZE} ${SIZE}`} preserveAspectRatio="none" role="img" aria-label={story}>
        <polygon points={`0,${yOf(0)} ${points} ${SIZE},${yOf(0)}`} />
        <path d={marks.map((turn) => `M${xOf(turn)} 0V${SIZE}`).join('')} />
        <line x2={SIZE} y1={yOf(0)} y2={yOf(0)} />
        <polyline points={points} />
      </svg>
      <p aria-hidden>
        <bdi>{say('ending.range', range)}</bdi>
        <bdi>{endLabel}</bdi>
      </p>
    </figure>
  );
}
