import { useId, type ReactNode } from 'react';
import type { Expression } from './expressions';

export const SKIN = '#f2c4a0';
const SHADE = '#dc9f7e';
const CREASE = '#b5755a';
const HAIR = '#ebe7e0';
const HAIR_SHADE = '#b4aea8';
/** His right side is drawn, and this makes his left of it. */
export const MIRROR = 'matrix(-1 0 0 1 400 0)';

function Eye({
  lid,
  gaze,
  flipped,
}: Pick<Expression, 'lid' | 'gaze'> & { flipped: boolean }): ReactNode {
  const clip = useId();
  const [x, y] = [168 + (flipped ? -gaze[0] : gaze[0]), 146 + gaze[1]];
  const edge = 131 + lid * 25;
  const socket = 'M149 149q3-18 20-18t18 16q-4 11-19 11t-19-9z';
  return (
    <>
      <path d="M146 150q2-26 24-26t21 24q-2 24-22 24t-23-22z" fill={SHADE} stroke="none" />
      <path
        d="M150 160q16 13 34 0M151 169q15 11 30 1M143 147l-8-3M143 153l-8 3"
        stroke={CREASE}
        strokeWidth="1.8"
      />
      <clipPath id={clip}>
        <path d={socket} />
      </clipPath>
      <g clipPath={`url(#${clip})`} stroke="none">
        <path d={socket} fill="#fffaf0" />
        <circle cx={x} cy={y} r="8" fill="#6b8f9c" />
        <circle cx={x} cy={y} r="4.4" fill="#2a1a14" />
        <circle cx={x + (flipped ? 3 : -3)} cy={y - 3} r="2.2" fill="#fff" />
        <path
          d={`M145 125H192V${edge - 2}Q168 ${edge + 2} 145 ${edge + 3}z`}
          fill="#e7b08d"
          stroke="currentColor"
        />
      </g>
      <path d={socket} strokeWidth="2" />
    </>
  );
}

function Side({ expression, flipped }: { expression: Expression; flipped: boolean }): ReactNode {
  const [lift, tip] = expression.brows[flipped ? 1 : 0];
  return (
    <g transform={flipped ? MIRROR : undefined}>
      <ellipse
        cx="152"
        cy="192"
        rx="17"
        ry="12"
        fill="#e8705a"
        stroke="none"
        opacity={expression.flush}
      />
      <path d="M143 200q-4 32 14 56M178 190q-14 8-20 24" stroke={CREASE} strokeWidth="2" />
      <Eye {...expression} flipped={flipped} />
      <g transform={`translate(0 ${-lift}) rotate(${-tip} 166 120)`}>
        <path
          d="M191 124q2-13-12-15l-3-5-7 3-8-4-4 5-10-2 1 6-13 2 6 5-8 8q26-9 58-3z"
          fill={HAIR}
        />
        <path d="M150 117l10-3M167 116l10-1" stroke={HAIR_SHADE} strokeWidth="2" />
      </g>
      <path d="M148 166h42q-1 21-21 21t-21-21z" fill="#ffffff50" stroke="#9a6a1c" />
      <path d="M148 166l-20-18M190 167q5-6 10-6" stroke="#9a6a1c" />
      <path d="M157 171l7 10" stroke="#fff" strokeWidth="2" />
    </g>
  );
}

function Whiskers({ lift }: { lift: number }): ReactNode {
  return [undefined, MIRROR].map((side) => (
    <g key={side ?? 'right'} transform={`${side ?? ''} rotate(${lift} 200 214)`}>
      <path d="M203 204q-34-6-48 18q-8 15-9 33l11-8 2 7 10-11 3 6 9-10 4 6 8-9 10 3z" fill={HAIR} />
      <path d="M176 216q-11 8-15 21M188 217q-7 7-9 15" stroke={HAIR_SHADE} strokeWidth="2" />
    </g>
  ));
}

export function JudgeHead({ expression }: { expression: Expression }): ReactNode {
  return (
    <>
      {[undefined, MIRROR].map((side) => (
        <g key={side ?? 'right'} transform={side}>
          <path d="M134 142q-12-18-25-8q-9 10-1 34q5 14 7 24q8 12 21-2z" fill={SKIN} />
          <path d="M127 150q-10-10-13 0q1 12 9 20q-3 6 3 9" stroke={CREASE} strokeWidth="2" />
          <path d="M142 84l-17-4 3 9-17 2 7 8-15 8 11 5-9 12 13-1-2 13 20 4z" fill={HAIR} />
        </g>
      ))}
      <path
        d="M200 30c46 0 70 34 70 80c0 26-3 44-2 66c2 34 2 66-22 86q-12 9-22 11q-8 13-24 13t-24-13q-10-2-22-11c-24-20-24-52-22-86c1-22-2-40-2-66c0-46 24-80 70-80z"
        fill={SKIN}
      />
      <path
        d="M236 42c24 14 32 40 32 68c0 26-3 44-2 66c2 34 2 64-21 84q-10 8-22 11c30-24 33-60 29-100c-2-34 8-86-16-129z"
        fill={SHADE}
        stroke="none"
        opacity="0.6"
      />
      <path d="M160 62q10-18 32-20q-2 7-12 10t-20 10z" fill="#fff3e2" stroke="none" />
      <path
        d="M139 80q38-62 112-22M136 90q50-62 122-18M148 62q36-48 88-20"
        stroke="#8f8984"
        strokeWidth="2"
      />
      <g
        transform={`translate(0 ${-expression.brows[1][0] / 3})`}
        stroke={CREASE}
        strokeWidth="1.8"
      >
        <path d="M168 78q32-8 64 0M162 90q38-8 76 0M196 106v14M205 106v14" />
      </g>
      <circle cx="236" cy="66" r="3" fill={CREASE} stroke="none" opacity="0.5" />
      <Side expression={expression} flipped={false} />
      <Side expression={expression} flipped />
      <path d={expression.mouth} fill="#6e2a24" strokeWidth="2.5" />
      <path d="M189 271q11-4 22 0" stroke={CREASE} strokeWidth="2" />
      <Whiskers lift={expression.moustache} />
      <path
        d="M192 138c0 22-4 36-10 48q-9 4-7 14q3 8 12 7q6 9 13 9t13-9q9 1 12-7q2-10-7-14c-6-12-10-26-10-48"
        fill="#eeab8c"
      />
      <path d="M191 167q9-9 18 0" stroke="#9a6a1c" />
      <ellipse cx="195" cy="194" rx="5" ry="7" fill="#ffe2cc" stroke="none" />
      {expression.tear && (
        <path
          className="judge-tear"
          d="M247 158q-9 14-6 20q6 7 12 0q3-6-6-20z"
          fill="#bfe8fa"
          stroke="#4f8fae"
          strokeWidth="1.5"
        />
      )}
    </>
  );
}
