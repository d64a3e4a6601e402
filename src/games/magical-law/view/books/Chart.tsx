import { useEffect, useRef, type ReactNode } from 'react';
import { formatClock } from '../../../../core/format';
import { faded, INK, LAPIS, OLD_GOLD, VERMILION } from '../art/palette';
import uPlot from './uplot';

const HEIGHT_PIXELS = 190;
const AXIS = { stroke: INK, font: '13px Alegreya', grid: { stroke: faded(INK, 0.12), width: 1 } };

export function Chart({ curves, label }: { curves: uPlot.AlignedData; label: string }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);

  useEffect(() => {
    const holder = element.current!;
    // With the pointer away, the legend reads the newest point.
    const value = ({ data }: uPlot, rate: number | null, series: number): string =>
      (rate ?? data[series]?.at(-1))?.toFixed(1) ?? '';
    const options: uPlot.Options = {
      width: holder.clientWidth,
      height: HEIGHT_PIXELS,
      scales: { x: { time: false }, y: { range: (_, __, most) => [0, Math.max(10, 1.15 * most)] } },
      cursor: { drag: { x: false } },
      axes: [
        { ...AXIS, size: 30, values: (_, ticks) => ticks.map(formatClock) },
        { ...AXIS, size: 44 },
      ],
      series: [
        { label: 'Time', value: (_, seconds) => (seconds === null ? 'now' : formatClock(seconds)) },
        {
          label: 'Made',
          value,
          stroke: LAPIS,
          width: 3,
          fill: faded(LAPIS, 0.12),
          points: { show: false },
        },
        {
          label: 'Used (dashed)',
          value,
          stroke: VERMILION,
          width: 2,
          dash: [8, 5],
          points: { show: false },
        },
        {
          label: 'Delivered (dotted)',
          value,
          stroke: OLD_GOLD,
          width: 3,
          dash: [2, 4],
          points: { show: false },
        },
      ],
    };
    const chart = new uPlot(options, [[], [], [], []], holder);
    const observer = new ResizeObserver(() =>
      chart.setSize({ width: holder.clientWidth, height: HEIGHT_PIXELS }),
    );
    observer.observe(holder);
    plot.current = chart;
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, []);
  useEffect(() => plot.current?.setData(curves), [curves]);

  return <div ref={element} className="chart" role="img" aria-label={label} />;
}
