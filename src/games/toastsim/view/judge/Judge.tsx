import type { ReactNode } from 'react';
import type { Grade } from '../../content/judge';
import { EXPRESSION_FOR } from './expressions';
import { JudgeHead, MIRROR, SKIN } from './JudgeHead';

const TWEED = '#77684a';
const TWEED_SHADE = '#5b4e36';
const PEN = {
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 3,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
} as const;

function Jacket(): ReactNode {
  return (
    <>
      <path d="M40 400q2-74 36-104q30-18 84-34h80q54 16 84 34q34 30 36 104z" fill={TWEED} />
      <path
        d="M66 330h268M52 362h296M120 284v116M280 284v116"
        stroke="#a8523a"
        strokeWidth="1.5"
        opacity="0.55"
      />
      <path d="M160 262h80l6 138h-92z" fill="#d9a23a" />
      <path d="M166 256h68l-6 50-28 52-28-52z" fill="#fffaf0" />
      <path d="M192 304h16l5 34-13 20-13-20zM189 288h22l-3 17h-16z" fill="#2a2624" />
      <circle cx="200" cy="378" r="4" fill={TWEED_SHADE} strokeWidth="2" />
      {[undefined, MIRROR].map((side) => (
        <g key={side ?? 'right'} transform={side}>
          <path d="M166 256l34 32-22 20-20-36z" fill="#fffaf0" />
          <path d="M158 264l-26 32 14 12-12 12 46 80q-18-70-22-136z" fill={TWEED_SHADE} />
          <path d="M98 336q-6 30-2 64" />
        </g>
      ))}
      <path className="armband" d="M303 338l43-8 7 26-48 9z" fill="#2a2624" />
      <path d="M254 338l6-22" stroke="#4d8a3c" strokeWidth="4" />
      <path
        d="M261 296l5 5 7-1 0 7 5 5-6 4-1 7-7-2-6 4-3-6-7-2 4-6-2-7 7-1z"
        fill="#e8584a"
        strokeWidth="2"
      />
    </>
  );
}

/** They rest on the tablecloth, in front of its edge. */
function Hands(): ReactNode {
  return (
    <>
      {[undefined, MIRROR].map((side) => (
        <g key={side ?? 'right'} transform={side}>
          <path d="M40 392q-8 30 22 34l62 2 6-42-44-8" fill={TWEED} />
          <path d="M122 388l13 1-4 38-12-1z" fill="#fffaf0" />
          <path
            d="M135 392q22-10 40 2q12 10 10 20q-3 5-9 2q0 10-10 7q-3 8-12 3q-12 3-22-4z"
            fill={SKIN}
          />
          <path d="M176 416q-3-8-10-12M166 423q-2-9-9-13" strokeWidth="2" />
        </g>
      ))}
      <path d="M130 350l7-4 38 64 2 13-9-9z" fill="#e8b431" strokeWidth="2.5" />
      <path d="M148 398q12-10 22-2q2 8-8 9" fill={SKIN} strokeWidth="2.5" />
      <path d="M236 409l7 5" stroke="#d9a21c" strokeWidth="5" />
    </>
  );
}

/** Mr Grist, who has scored toast for thirty-one years. The table's edge is at y = 400. */
export function Judge({ grade }: { grade: Grade }): ReactNode {
  const expression = EXPRESSION_FOR[grade];
  return (
    <svg
      className="judge"
      viewBox="0 0 400 440"
      role="img"
      aria-label={`Mr Grist, the judge, ${expression.description}`}
    >
      <g {...PEN}>
        <Jacket />
        <g
          className="judge-head"
          style={{ translate: `0 ${expression.headDrop}px`, rotate: `${expression.headTilt}deg` }}
        >
          <JudgeHead expression={expression} />
        </g>
        <Hands />
      </g>
    </svg>
  );
}

/** His head and shoulders, for a round frame. */
export function Cameo({ grade = 'B' }: { grade?: Grade }): ReactNode {
  return (
    <svg className="cameo" viewBox="45 10 310 310" aria-hidden>
      <g {...PEN}>
        <Jacket />
        <JudgeHead expression={EXPRESSION_FOR[grade]} />
      </g>
    </svg>
  );
}
