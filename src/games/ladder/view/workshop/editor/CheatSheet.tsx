import type { ReactNode } from 'react';
import { Hinted } from '../../../../../shell/input/KeyHint';
import { Dialog } from '../../../../../shell/ui/Dialog';
import { controls } from '../controls';

const SECTIONS: Record<string, [wish: string, text: string][]> = {
  'On a card': [
    ['Deal it twice as often as a card of 10', 'weight: 20'],
    ['Deal it only once', 'once: true'],
    ['Rest it for eight turns', 'cooldown: 8'],
    ['Deal it in every stage', "stage: '*'"],
    ['Show a face', 'character: ada\nmood: suspicious'],
    ['Follow up an earlier answer', 'requires: [chose.audit == confess]'],
    ['Wait five turns after another card', 'requires: [since.audit >= 5]'],
    ['Put a number or a name in the text', 'You owe {{money}}, {{player}}.'],
  ],
  'On a choice': [
    ['Change stats', 'effects: [money add -20, lied set true]'],
    ['Change how someone feels', 'effects: [relationships.ada.trust add 5]'],
    ['Lock it, and show why', 'requires: [money >= 20]'],
    ['Hide it while it is locked', 'secret: true'],
    ['Move up, or down', 'nextStage: captain'],
    ['Tell it again at the end', 'turningPoint: You kept the ring.'],
    [
      'Make it a gamble',
      'chance:\n  percent: 40\n  success: { outcome: It holds. }\n  failure: { outcome: It does not. }',
    ],
  ],
  'In the whole story': [
    ['Count something new, under state', 'courage: { initial: 0, max: 10 }'],
    ['Remember a yes or no, under state', 'lied: { initial: false }'],
    ['Add a rung, under stages', '- id: captain\n  name: Captain'],
    [
      'Add an ending, under epitaphs',
      '- title: The Liar\n  text: Meant well.\n  requires: [lied == true]',
    ],
    ['Greet the player on the title screen', 'intro: It is a dark and stormy job.'],
  ],
  'Three rules': [
    ['What belongs together lines up. Indent with spaces', '- id: stay\n  label: Stay'],
    ['Text with a colon or quotes goes below >-', 'outcome: >-\n  One word: no.'],
    ['Each stage needs one card that can always come', '# no requires, once or cooldown'],
  ],
};

export function CheatSheet({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title="Cheat sheet" className="workshop-cheat-sheet" onClose={onClose} keepsKeys>
      <p>
        <Hinted
          controls={controls}
          text="Start typing any field, stat or name and the rest is offered. {suggest} lists them all. {indent} indents, and {leave} then {indent} leaves the text."
        />
      </p>
      {Object.entries(SECTIONS).map(([heading, rows]) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <dl>
            {rows.map(([wish, text]) => (
              <div key={wish}>
                <dt>{wish}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}
