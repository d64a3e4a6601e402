import type { PadInput } from './gamepad';

/** Words for the player. A function is asked again whenever the language changes. */
export type Wording = string | (() => string);

/** A part of a game with actions of its own, and a heading on the Controls page. */
export interface Context {
  label: Wording;
  /** Whether it works with no dialog open (the default), in one of the game's own, or in both. */
  live?: 'play' | 'panel' | 'always';
  /** Contexts of different modes are never listened to at once, so they may use the same keys. */
  mode?: string;
}

export interface Action<ContextId extends string = string> {
  label: Wording;
  context: ContextId;
  /**
   * - `press` (the default) fires once.
   * - `repeat` fires again while it is held.
   * - `hold` is on while held, or from one press to the next if the player chose toggles.
   * - `steer` is read with `value`, `axis` or `vector`, and is as strong as a stick is pushed.
   * - `gesture` has no binding, and only puts `mouse` and `touch` on the Controls page.
   */
  kind?: 'press' | 'repeat' | 'hold' | 'steer' | 'gesture';
  /** 'KeyW' is a position, for movement; 'm' is a letter, for a mnemonic; 'Mod+z' has Ctrl or Cmd. */
  keys?: readonly string[];
  pad?: readonly PadInput[];
  mouse?: Wording;
  touch?: Wording;
  /** It works from a text field too. Its keys should then have a modifier. */
  whileTyping?: boolean;
}

/**
 * Returning false passes the key on to the next action that has it. Only the handler of a `hold`
 * is ever told `false`, when it ends.
 */
export type Handler = (down: boolean) => unknown;

export function readWording(wording: Wording | undefined): string {
  return typeof wording === 'function' ? wording() : (wording ?? '');
}

/** Whether one key could reach both contexts at the same moment. */
export function overlap(first: Context, second: Context): boolean {
  const [here, there] = [first.live ?? 'play', second.live ?? 'play'];
  const sameMode = !first.mode || !second.mode || first.mode === second.mode;
  return sameMode && (here === there || here === 'always' || there === 'always');
}
