import type { Rulebook } from '../../../pack/rulebook';
import { findBlockEnd, isBlank, readLine } from './outline';

/** Ready-made parts of a pack. Each is valid as it arrives, and `${…}` marks a blank to type over. */

export type Addition = 'card' | 'choice' | 'stat' | 'person';

export interface Insertion {
  offset: number;
  template: string;
}

interface Setting {
  /** The stage that the running game is in. */
  stage: string;
  /** The text of every file, so that a new id is free even while the pack has errors. */
  allText: string;
  rulebook: Rulebook | undefined;
}

/** The field of a pack that each addition goes under. */
export const SECTIONS = {
  card: 'events',
  choice: 'options',
  stat: 'state',
  person: 'characters',
} as const satisfies Record<Addition, string>;

/** Where an addition goes in a file, or why it can't be placed. */
export function planAddition(
  addition: Addition,
  text: string,
  cursorLine: number,
  setting: Setting,
): Insertion | string {
  const lines = text.split('\n');
  const section = SECTIONS[addition];
  const body = writeAddition(addition, setting);
  const keyIndex =
    addition === 'choice'
      ? findOptionsAt(lines, cursorLine - 1)
      : lines.findIndex((line) => line.startsWith(`${section}:`));
  if (keyIndex >= 0) {
    return /:\s*(#.*)?$/.test(lines[keyIndex]!)
      ? appendToBlock(lines, keyIndex, addition === 'card' ? ['', ...body] : body)
      : `“${section}” is written on one line here, so add to it by hand.`;
  }
  if (addition === 'choice') {
    return 'Put the cursor in a card first.';
  }
  const first = lines.find((line) => !isBlank(line)) ?? '';
  if (/^([[{]|- )/.test(first)) {
    return 'This file is JSON or a bare list, so add to it by hand.';
  }
  const gap = text.trim() === '' ? '' : '\n';
  return { offset: text.length, template: `${gap}${section}:${indent(body, 2)}\n` };
}

/** The `options:` line of the card that holds a line. */
function findOptionsAt(lines: string[], lineIndex: number): number {
  const eventsIndex = lines.findIndex((line) => line.startsWith('events:'));
  if (eventsIndex < 0 || lineIndex <= eventsIndex) {
    return -1;
  }
  const index = lines.findIndex(
    (line, at) => readLine(line).key === 'options' && findBlockEnd(lines, at) >= lineIndex - 1,
  );
  return index > eventsIndex ? index : -1;
}

function appendToBlock(lines: string[], keyIndex: number, body: string[]): Insertion {
  const end = findBlockEnd(lines, keyIndex);
  const sibling = lines.slice(keyIndex + 1, end + 1).find((line) => !isBlank(line));
  const column = sibling?.search(/\S/) ?? readLine(lines[keyIndex]!).column + 2;
  return { offset: lines.slice(0, end + 1).join('\n').length, template: indent(body, column) };
}

function indent(body: string[], column: number): string {
  return body.map((line) => `\n${line && ' '.repeat(column)}${line}`).join('');
}

function writeAddition(addition: Addition, { stage, allText, rulebook }: Setting): string[] {
  const id = findFreeId(`new_${addition}`, allText);
  const stat = rulebook?.stats.find(({ type }) => type === 'number');
  const writeChoice = (choiceId: string, label: string, amount: number): string[] => [
    `- id: ${choiceId}`,
    `  label: \${${label}}`,
    ...(stat ? [`  effects: [${stat.path} add ${amount}]`] : []),
    `  outcome: \${What comes of ${label.toLowerCase()}.}`,
  ];
  switch (addition) {
    case 'card':
      return [
        `- id: \${${id}}`,
        '  title: ${A new card}',
        `  stage: \${${stage}}`,
        '  weight: 10',
        '  description: >-',
        '    ${What is happening, and who wants what?}',
        '  options:',
        ...[
          ...writeChoice('agree', 'Saying yes', 1),
          ...writeChoice('refuse', 'Saying no', -1),
        ].map((line) => `    ${line}`),
      ];
    case 'choice':
      return writeChoice(`\${${id}}`, 'Another way', 1);
    case 'stat':
      return [`\${${id}}: { initial: 0, min: 0, max: 100 }`];
    case 'person':
      return [
        `- id: \${${id}}`,
        '  name: ${A Newcomer}',
        '  description: ${What they want, and how they talk.}',
        '  portrait: { hair: ${bun}, face: smile }',
      ];
  }
}

function findFreeId(wanted: string, text: string): string {
  let id = wanted;
  for (let number = 2; text.includes(id); number++) {
    id = `${wanted}_${number}`;
  }
  return id;
}
