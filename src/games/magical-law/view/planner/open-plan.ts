import { openBook, type GameView } from '../game-view';

export const MOST_PER_MINUTE = 10_000;

/** Opens the planner at a good and a rate, keeping the ways that the player has chosen. */
export function openPlan(game: GameView, item: string, perMinute: number): void {
  const ways = game.ui.getState().planned?.ways ?? {};
  game.ui.setState({ planned: { item, perMinute: Math.min(perMinute, MOST_PER_MINUTE), ways } });
  openBook(game, 'planner');
}
