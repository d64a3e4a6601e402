import { avalanche } from '../../../../../core/hash';
import { lerp, smoothstep } from '../../../../../core/maths';
import type { Area } from '../../../content/lands';

/** A number from 0 to 1 that is always the same for the same place, so neighbouring leaves agree. */
export function chanceAt(x: number, y: number, salt: number): number {
  return (
    avalanche(Math.imul(x, 73_856_093) ^ Math.imul(y, 19_349_663) ^ Math.imul(salt, 83_492_791)) /
    2 ** 32
  );
}

/** Like `chanceAt`, but changing gently over about `spanTiles`. */
export function driftAt(x: number, y: number, spanTiles: number, salt: number): number {
  const column = Math.floor(x / spanTiles);
  const row = Math.floor(y / spanTiles);
  const across = smoothstep(0, 1, x / spanTiles - column);
  const along = (line: number): number =>
    lerp(chanceAt(column, line, salt), chanceAt(column + 1, line, salt), across);
  return lerp(along(row), along(row + 1), smoothstep(0, 1, y / spanTiles - row));
}

/** Visits one spot in each square of `spacing` tiles that lies in the area or next to it. */
export function scatter(
  area: Area,
  spacing: number,
  visit: (x: number, y: number, chance: number) => void,
): void {
  const salt = Math.round(spacing * 10);
  for (
    let row = Math.floor(area.y / spacing) - 1;
    (row - 1) * spacing < area.y + area.height;
    row++
  ) {
    for (
      let column = Math.floor(area.x / spacing) - 1;
      (column - 1) * spacing < area.x + area.width;
      column++
    ) {
      const x = (column + chanceAt(column, row, salt)) * spacing;
      visit(x, (row + chanceAt(column, row, salt + 1)) * spacing, chanceAt(column, row, salt + 2));
    }
  }
}

export function pickBy<Choice>(choices: readonly Choice[], chance: number): Choice {
  return choices[Math.floor(chance * 997) % choices.length] as Choice;
}
