import { ENGLISH, type ShellMessageId } from './language/shell/en';

/** Where a run begins: a new game, or the text of a save. */
export type Start<Options> = { options: Options } | { save: string };

/** The text of a save, made right after a step. */
export type Keyframe = [step: number, save: string];

/** All that is needed to play a run again, and to tell whether it went the same way. */
export interface Recording<Options, Command> {
  /** The rules that it was played under. */
  rulesVersion: number;
  start: Start<Options>;
  steps: number;
  /** Each accepted command, with the number of steps that had run before it. */
  commands: [step: number, command: Command][];
  /** In order. One at `steps` is the very end, after any commands that followed the last step. */
  keyframes: Keyframe[];
  /** The state's hash right after some of the steps, to tell where a replay went astray. */
  hashes: [step: number, hash: string][];
  /** The hash at the very end. */
  hash: string;
}

/** What to tell whoever opens a recording under other rules than its own. */
export function describeOtherRules(
  { keyframes }: { keyframes: readonly Keyframe[] },
  translate = (id: ShellMessageId): string => ENGLISH[id],
): string {
  return translate(`shell.replay.${keyframes.length > 0 ? 'otherRules' : 'otherRulesFromStart'}`);
}
