import outlines from './icon-outlines.json';

/** To use another of the game-icons, give its name to `scripts/magical-law-icons.ts`. */
export type IconName = keyof typeof outlines;

export const ICON_UNITS = 512;

const paths = new Map<IconName, Path2D>();

/** SVG path data. */
export function iconOutline(name: IconName): string {
  return outlines[name];
}

export function iconPath(name: IconName): Path2D {
  const path = paths.get(name) ?? new Path2D(outlines[name]);
  paths.set(name, path);
  return path;
}
