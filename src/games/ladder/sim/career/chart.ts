import { MAX_CHART_SAMPLES } from '../../content/limits';
import type { Rulebook, Values } from '../../pack/rulebook';
import type { Chart } from './records';

export function startChart({ retrospective }: Rulebook, values: Values): Chart {
  const series = retrospective.charts.map(({ path, slot }) => [path, [values[slot] as number]]);
  return { turnsPerSample: 1, series: Object.fromEntries(series) };
}

/** A long career keeps every other sample, so the chart always covers all of it at a fixed size. */
export function sampleChart(
  chart: Chart,
  { retrospective }: Rulebook,
  values: Values,
  turnsPlayed: number,
): void {
  if (turnsPlayed % chart.turnsPerSample !== 0) {
    return;
  }
  const isFull = turnsPlayed / chart.turnsPerSample >= MAX_CHART_SAMPLES;
  for (const { path, slot } of retrospective.charts) {
    const samples = [...chart.series[path]!, values[slot] as number];
    chart.series[path] = isFull ? samples.filter((_, index) => index % 2 === 0) : samples;
  }
  chart.turnsPerSample *= isFull ? 2 : 1;
}
