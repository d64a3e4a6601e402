import { t } from '../language/language';
import type { PlacedChord } from './bindings';
import { isByLetter } from './chords';
import { currentPad } from './gamepad';
import type { Layout } from './layout';

const ARROWS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

// prettier-ignore
const PAD_FAMILIES: [maker: RegExp, names: Record<string, string>][] = [
  [/054c|dualsense|dualshock/i, {
    A: '✕', B: '○', X: '□', Y: '△', LB: 'L1', RB: 'R1', LT: 'L2', RT: 'R2',
    LS: 'L3', RS: 'R3', View: 'Share', Menu: 'Options',
  }],
  [/057e|pro controller|joy-con/i, {
    A: 'B', B: 'A', X: 'Y', Y: 'X', LB: 'L', RB: 'R', LT: 'ZL', RT: 'ZR', View: '−', Menu: '+',
  }],
];

function isMac(): boolean {
  return /Mac|iPhone|iPad/.test(globalThis.navigator?.platform ?? '');
}

export function nameChord(chord: PlacedChord, layout: Layout): string {
  const key = chord.movedTo ?? chord.key;
  return [
    chord.mod && (isMac() ? 'Cmd' : t('shell.key.ctrl')),
    chord.alt && (isMac() ? 'Option' : 'Alt'),
    chord.shift && t('shell.key.shift'),
    isByLetter({ ...chord, key }) ? capitalise(key) : nameCode(key, layout),
  ]
    .filter(Boolean)
    .join('+');
}

function capitalise(character: string): string {
  const capital = character.toUpperCase();
  // "ß" would become two letters.
  return capital.length === 1 ? capital : character;
}

function nameCode(code: string, layout: Layout): string {
  const words: Record<string, string> = {
    Space: t('shell.key.space'),
    Enter: t('shell.key.enter'),
    Shift: t('shell.key.shift'),
    Delete: t('shell.key.delete'),
    Escape: 'Esc',
  };
  const printed = /^Digit(\d)$/.exec(code)?.[1] ?? layout.characterAt(code);
  return printed
    ? capitalise(printed)
    : (words[code] ??
        ARROWS[code.replace('Arrow', '')] ??
        code.replace(/(?<=[a-z])(?=[A-Z\d])/g, ' '));
}

function splitDirection(input: string): { cluster: string; arrow: string } | null {
  const [, part, way = ''] = /^(Dpad|LeftStick|RightStick)(.+)$/.exec(input) ?? [];
  const clusters: Record<string, string> = {
    Dpad: t('shell.pad.dpad'),
    LeftStick: t('shell.pad.leftStick'),
    RightStick: t('shell.pad.rightStick'),
  };
  return part ? { cluster: clusters[part]!, arrow: ARROWS[way]! } : null;
}

/** As it is printed on the pad in the player's hands. */
export function namePadInput(input: string): string {
  const direction = splitDirection(input);
  if (direction) {
    return `${direction.cluster} ${direction.arrow}`;
  }
  const id = currentPad()?.id ?? '';
  return PAD_FAMILIES.find(([maker]) => maker.test(id))?.[1][input] ?? input;
}

/** Several directions of one stick are named together, and all four as just the stick. */
export function namePadInputs(inputs: readonly string[]): string[] {
  const directions = inputs.map(splitDirection);
  const cluster = directions[0]?.cluster;
  if (!cluster || directions.some((direction) => direction?.cluster !== cluster)) {
    return inputs.map(namePadInput);
  }
  const arrows = directions.map((direction) => direction!.arrow).join('');
  return [inputs.length >= 4 ? cluster : `${cluster} ${arrows}`];
}
