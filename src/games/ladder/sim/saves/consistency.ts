import { MAX_CHART_SAMPLES, MAX_COUNT } from '../../content/limits';
import type { Rulebook } from '../../pack/rulebook';
import type { Snapshot } from './snapshot';

/** What an edited save says that play could never have written, if anything. */
export function findContradiction(snapshot: Snapshot, rulebook: Rulebook): string | undefined {
  const { turn, step, stageTurns, stats, answered, diary, milestones, notes, chart } = snapshot;
  const counts = Object.entries({
    turn,
    step,
    stageTurns,
    ...Object.fromEntries(Object.entries(answered).map(([id, { seen }]) => [`seen.${id}`, seen])),
  });
  const [huge] = counts.find(([, count]) => count > MAX_COUNT / 2) ?? [];
  if (huge !== undefined) {
    return `"${huge}" is more than any career could reach`;
  }
  if (turn === 0 && !snapshot.inScene) {
    return '"turn" is 0, but no opening is being played';
  }
  // Only a scene or an action leaves an answer behind in the present turn.
  const latest = step > 0 ? turn : Math.max(0, turn - 1);
  const [early] = Object.entries(answered).find(([, { lastSeen }]) => lastSeen > latest) ?? [];
  if (early !== undefined) {
    return `"turn" is ${turn}, but the event "${early}" was answered after that`;
  }
  const [late] =
    Object.entries({ diary, milestones, notes }).find(([name, records]) =>
      records.some((record) => record.turn > (name === 'notes' ? turn : latest)),
    ) ?? [];
  if (late !== undefined || stageTurns > turn) {
    return `"turn" is ${turn}, but "${late ?? 'stageTurns'}" goes on past that`;
  }
  const missing = rulebook.stats.find(({ path }) => !Object.hasOwn(stats, path));
  if (missing) {
    return `the stat "${missing.path}" is missing`;
  }
  const lengths = new Set(Object.values(chart.series).map(({ length }) => length));
  return lengths.size > 1 ||
    [...lengths].some((length) => length < 1 || length > MAX_CHART_SAMPLES + 1)
    ? 'the lines of its "chart" have the wrong lengths'
    : undefined;
}
