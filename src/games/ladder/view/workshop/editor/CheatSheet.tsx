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
    ['Hide it on a condition of its own', 'visible: [seen.audit > 0]'],
    ['Add small print', 'subtitle: She will remember this.'],
    ['Move up, or down', 'nextStage: captain'],
    ['Tell it again at the end', 'turningPoint: You kept the ring.'],
    [
      'Make it a gamble',
      'chance:\n  percent: 40\n  success: { outcome: It holds. }\n  failure: { outcome: It does not. }',
    ],
  ],
  'Sums and dice': [
    ['Join conditions', 'requires: [money > debt and not lied]'],
    ['Work a number out', 'effects: [money add debt / 2]'],
    ['Roll dice', 'effects: [health add -1d6]'],
    ['Do it only sometimes', 'effects: [money add 5 if lied]'],
    ['Let a stat sway the weight', 'weight: 10 + stress'],
    ['Name a sum', 'derived:\n  worth: money - debt'],
    ['Look a number up, as risk(age)', "tables:\n  risk: { '0..59': 1, '60..': 20 }"],
  ],
  'Text that remembers': [
    ['Say one thing or another', '{{if lied}}You again.{{else}}Hello.{{end}}'],
    ['Count properly', '{{plural cups | # cup | # cups}}'],
    ['Vary the wording', '{{vary It rains. | It pours.}}'],
    ['Reuse a passage, as {{weather}}', 'passages:\n  weather: It is raining again.'],
    ['Allow *italics* and **bold**', 'emphasis: true'],
  ],
  'Scenes and endings': [
    ['Go straight on to another card, from a choice', 'next: the_reply'],
    ['Or to the first that fits', 'next:\n  - { event: caught, requires: [lied] }\n  - the_reply'],
    ['Keep a card for scenes only', 'weight: 0'],
    ['Make a card jump the queue', 'priority: 1'],
    ['Ask something before the first turn', 'opening: [who_are_you]'],
    ['Close the story, on a card or a choice', 'end: true'],
    [
      'Let the player start something',
      'actions:\n  - id: nap\n    label: Take a nap\n    cost: { money: 2 }',
    ],
    [
      'Give a medal',
      'achievements:\n  - id: rich\n    title: Comfortable\n    requires: [money >= 100]',
    ],
    ['Keep a stat for the next life', 'karma: { initial: 0, carry: true }'],
  ],
  'Your own look': [
    [
      'Show a picture on a card, a person or a stage',
      'picture: harbour.png\nalt: Boats at low tide.',
    ],
    ['Play a sound once, or music in a loop', 'sound: knock.mp3\nmusic: waltz.mp3'],
    ['Write in another language', 'language: fr'],
    ['Change one of the game’s own lines', 'messages:\n  play.continue: Onward'],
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
