import { useId, type ReactNode } from 'react';
import { BASES } from '../../content/products/bases';
import { EFFECTS } from '../../content/products/effects';
import { circle, Strokes, type Stroke } from './Strokes';
import { TRIMMINGS } from './trimmings';
import './goo.css';

// prettier-ignore
const BODIES: Record<string, string> = {
  mumblemoss: 'M60 172q-22-4-16-26q-10-16 2-30q-4-22 14-28q4-20 24-18q16-12 32 0q20-2 24 18q18 6 14 28q12 14 2 30q6 22-16 26z',
  wobblejelly: 'M48 172q-12-2-6-16l12-66q4-24 22-20q10-8 24-2q14-6 24 2q18-4 22 20l12 66q6 14-6 16z',
  moonturnip: 'M100 180q-8-10-22-12q-34-10-34-48q0-48 50-52l-12-20q14 0 18 14q4-14 18-14l-12 20q50 4 50 52q0 38-34 48q-14 2-22 12z',
  thunderfudge: 'M60 172q-14 0-14-14v-72q0-16 16-16h76q16 0 16 16v72q0 14-14 14z',
};

const FACE: Stroke[] = [
  [circle(80, 112, 13, 14), '#fffdf8'],
  [circle(120, 112, 13, 14), '#fffdf8'],
  [circle(82, 114, 4), '#33244d'],
  [circle(118, 114, 4), '#33244d'],
  ['M89 137q11 10 22 0'],
];

const BOTTOM = 180;
const LAYERED_HEIGHT = 96;

interface Props {
  baseId: string;
  effects?: readonly string[];
  size?: number;
  /** Moves as its effects would have it. */
  alive?: boolean;
}

/** A product. Each effect lays a stripe of its colour in it, like a trifle, and dresses it up. */
export function Goo({ baseId, effects = [], size = 56, alive = false }: Props): ReactNode {
  const clipId = useId();
  const body = BODIES[baseId]!;
  const layer = LAYERED_HEIGHT / Math.max(3, effects.length + 1);
  const motions = alive ? effects.map((id) => `goo-${EFFECTS.get(id).visual}`).join(' ') : '';
  const viewBox = effects.length > 0 || alive ? '0 0 200 200' : '28 42 144 144';
  return (
    <svg
      aria-hidden
      className={alive ? `goo ${motions}` : ''}
      viewBox={viewBox}
      width={size}
      height={size}
    >
      <clipPath id={clipId}>
        <path d={body} />
      </clipPath>
      <path d={body} fill={BASES.get(baseId).color} />
      <g clipPath={`url(#${clipId})`}>
        {effects.map((id, index) => (
          <path
            key={id}
            d={`M30 ${BOTTOM - 6 - (effects.length - index) * layer}q18-10 35 0t35 0t35 0t35 0V200H30z`}
            fill={EFFECTS.get(id).color}
          />
        ))}
        <path d="M150 60q10 100-110 104v30h130z" fill="#33244d" opacity={0.12} />
        <path
          d="M64 98q4-14 18-17"
          stroke="#fff"
          strokeWidth={7}
          strokeLinecap="round"
          fill="none"
          opacity={0.7}
        />
      </g>
      <Strokes of={[[body], ...FACE]} width={4} />
      {effects.map((id) => (
        <g key={id} className="goo-trimming">
          <Strokes of={TRIMMINGS[id] ?? []} width={3.2} />
        </g>
      ))}
    </svg>
  );
}
