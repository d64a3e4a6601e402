import type { ReactNode } from 'react';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { Ticket } from '../../sim/shift/ticket';
import { HAIRCUTS, lookOf, type CustomerLook } from './looks';

export type Mood = 'glad' | 'flat' | 'cross';

const MOUTHS: Record<Mood, string> = {
  glad: 'M41 63q9 9 18 0',
  flat: 'M43 66h14',
  cross: 'M42 68q8-7 16 0',
};
const BROWS: Record<Mood, string> = {
  glad: 'M35 40q5-3 9-1M56 39q4-2 9 1',
  flat: 'M35 41h9M56 41h9',
  cross: 'M35 38l10 5M65 38l-10 5',
};

function Hat({ hat: [shape, colour] }: Required<Pick<CustomerLook, 'hat'>>): ReactNode {
  switch (shape) {
    case 'peaked':
      return (
        <>
          <path d="M27 30l-5-14q28-12 56 0l-5 14z" fill={colour} />
          <path d="M25 30h50q-3 8-25 8t-25-8z" fill="#2a2624" />
          <circle cx="50" cy="21" r="4" fill="#e8b431" strokeWidth="1.2" />
        </>
      );
    case 'scarf':
      return (
        <>
          <path d="M23 42q-2-30 27-30t27 30q-12-12-27-12t-27 12z" fill={colour} />
          <path d="M50 20l5 7-5 7-5-7z" fill="#7fe0d0" strokeWidth="1.2" />
        </>
      );
    case 'bobble':
      return (
        <>
          <circle cx="50" cy="10" r="6" fill="#fffaf0" />
          <path d="M25 35q0-22 25-22t25 22zM24 30h52v7H24z" fill={colour} />
        </>
      );
  }
}

function Extra({ extra, hair }: CustomerLook): ReactNode {
  switch (extra) {
    case 'glasses':
      return (
        <path
          d="M32 48a8 8 0 1 0 0-.1zM52 48a8 8 0 1 0 0-.1zM48 47h4"
          fill="#ffffff40"
          strokeWidth="1.6"
        />
      );
    case 'beard':
      return <path d="M26 52q2 34 24 34t24-34q-6 10-14 7q-10-4-20 0q-8 3-14-7z" fill={hair} />;
    case 'moustache':
      return <path d="M38 62q4-7 12-4q8-3 12 4z" fill={hair} strokeWidth="1.2" />;
    case 'earrings':
      return <path d="M20 62a4.5 4.5 0 1 0 0-.1zM71 62a4.5 4.5 0 1 0 0-.1z" stroke="#d9a21c" />;
    case 'plaster':
      return <path d="M60 56l10-3 1.5 5-10 3z" fill="#f6d9b0" strokeWidth="1" />;
  }
}

const COLLARS = {
  tie: <path d="M41 79l9 9 9-9M50 88l-4 12h8z" fill="#fffaf0" strokeWidth="1.6" />,
  clerical: <path d="M40 79q10 6 20 0v7q-10 5-20 0z" fill="#fffaf0" strokeWidth="1.2" />,
  stripes: (
    <path d="M33 84v16M50 88v12M67 84v16" stroke="#fffaf0" strokeWidth="6" strokeLinecap="butt" />
  ),
};

/** A customer's head and shoulders. */
export function Face({
  mood = 'glad',
  ...customer
}: Pick<DeepReadonly<Ticket>, 'dish' | 'note'> & { mood?: Mood }): ReactNode {
  const look = lookOf(customer);
  const { skin, hair, coat, cut, hat, collar } = look;
  return (
    <svg className="face" viewBox="4 2 92 92" aria-hidden>
      <g
        fill="none"
        stroke="#3b2218"
        strokeWidth="2.2"
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        <path d={HAIRCUTS[cut][0]} fill={hair} />
        <path d="M12 104q2-24 38-27q36 3 38 27z" fill={coat} />
        {collar && COLLARS[collar]}
        <path d="M27 46q-7-2-6 6t7 6M73 46q7-2 6 6t-7 6" fill={skin} />
        <path d="M26 44q0-25 24-25t24 25q0 36-24 36t-24-36z" fill={skin} />
        <path
          d="M30 58a5 4 0 1 0 0-.1zM60 58a5 4 0 1 0 0-.1z"
          fill="#e8705a"
          opacity={mood === 'cross' ? 0.6 : 0.25}
          stroke="none"
        />
        <path d={HAIRCUTS[cut][1]} fill={hair} />
        <Extra {...look} />
        <path d="M40 47v2M60 47v2" strokeWidth="4.5" />
        <path d={`${BROWS[mood]}M50 50q4 6-1 7${MOUTHS[mood]}`} />
        {hat && <Hat hat={hat} />}
      </g>
    </svg>
  );
}
