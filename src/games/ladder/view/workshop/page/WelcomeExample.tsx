import type { ReactNode } from 'react';
import type { Character } from '../../../pack/schema';
import { Portrait } from '../../portraits/Portrait';

const AUNT: Character = {
  id: 'aunt',
  name: 'Aunt Vi',
  portrait: {
    hair: 'grayBun',
    hairColor: '#d9d9d9',
    glasses: 'glasses3',
    skin: '#e3b28a',
    clothes: '#c8463a',
  },
};
const DESCRIPTION = 'Aunt Vi has left you the lighthouse. She is not dead. She has just left.';
const LABELS = ['Light the lamp', 'Row after her'];

/** A picture of the idea: a few typed lines, and the card that they make. */
export function WelcomeExample(): ReactNode {
  return (
    <div className="workshop-example" aria-hidden>
      <div className="workshop-example-source">
        <p>
          <b>character:</b> {AUNT.id}
        </p>
        <p>
          <b>description:</b> {DESCRIPTION}
        </p>
        <p>
          <b>options:</b>
        </p>
        {LABELS.map((label) => (
          <p key={label}>
            {'  - '}
            <b>label:</b> {label}
          </p>
        ))}
      </div>
      <div className="workshop-example-card">
        <Portrait character={AUNT} mood="cheeky" />
        <p>{DESCRIPTION}</p>
        {LABELS.map((label) => (
          <span key={label}>{label}</span>
        ))}
      </div>
    </div>
  );
}
