import type { ReactNode } from 'react';

/** An SVG path and its fill. Without a fill it is a bare line. */
export type Stroke = readonly [path: string, fill?: string];

export function circle(x: number, y: number, radius: number, tall = radius): string {
  const half = `a${radius} ${tall} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

export function star(x: number, y: number, size: number): string {
  return `M${x} ${y - size}q0 ${size} ${size} ${size}q${-size} 0 ${-size} ${size}q0 ${-size} ${-size} ${-size}q${size} 0 ${size} ${-size}z`;
}

/** All of the game's flat art is drawn this way, with one ink outline. */
export function Strokes({ of, width }: { of: readonly Stroke[]; width: number }): ReactNode {
  return (
    <g stroke="#33244d" strokeWidth={width} strokeLinejoin="round" strokeLinecap="round">
      {of.map(([path, fill = 'none'], index) => (
        <path key={index} d={path} fill={fill} />
      ))}
    </g>
  );
}
