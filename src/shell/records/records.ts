import { usePageState } from '../page/page-state';
import { countStreak, dayBefore, today } from './calendar';
import { addRecords, readRecords, type Entry } from './store';

export interface Achievement {
  id: string;
  name: string;
  description: string;
}

/** A game's side of the records that the library shows. While a bot or a replay plays, none is set. */
export class GameRecords {
  private readonly game: string;

  constructor(game: string) {
    this.game = game;
  }

  readBest(id: string): Entry | undefined {
    return readRecords(this.game).bests[id];
  }

  /** True if it beats the best so far, or is the first. */
  noteBest(id: string, entry: Entry): boolean {
    const beaten = !isWatching() && entry.score > (this.readBest(id)?.score ?? -Infinity);
    if (beaten) {
      addRecords(this.game, { bests: { [id]: entry } });
    }
    return beaten;
  }

  readDaily(date: string): Entry | undefined {
    return readRecords(this.game).dailies[date];
  }

  /** Keeps the date's best. Only today's counts, or yesterday's finished after midnight. */
  noteDaily(date: string, entry: Entry): void {
    if (!isWatching() && [today(), dayBefore(today())].includes(date)) {
      addRecords(this.game, { dailies: { [date]: entry } });
    }
  }

  readStreak(): number {
    return countStreak(Object.keys(readRecords(this.game).dailies), today());
  }

  /** Lists achievements as there to be earned. */
  offer(achievements: readonly Achievement[]): void {
    const entries = achievements.map((each) => [each.id, toEntry(each, 0)] as const);
    addRecords(this.game, { achievements: Object.fromEntries(entries) });
  }

  /** True the first time, when the game should announce it. */
  earn(achievement: Achievement): boolean {
    const isNew = !isWatching() && !readRecords(this.game).achievements[achievement.id]?.score;
    if (isNew) {
      addRecords(this.game, { achievements: { [achievement.id]: toEntry(achievement, 1) } });
    }
    return isNew;
  }
}

function toEntry({ name, description }: Achievement, score: number): Entry {
  return { title: name, detail: description, score };
}

function isWatching(): boolean {
  return usePageState.getState().play?.session.spectating ?? false;
}
