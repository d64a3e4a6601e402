/** Where a run begins: a new game, or the text of a save. */
export type Start<Options> = { options: Options } | { save: string };

/** All that is needed to play a run again and to prove that it went the same way. */
export interface Recording<Options, Command> {
  start: Start<Options>;
  steps: number;
  /** Each accepted command, with the number of steps that had run before it. */
  commands: [step: number, command: Command][];
  /** The state's hash right after some of the steps, to tell where a replay went astray. */
  hashes: [step: number, hash: string][];
  /** The hash at the very end. */
  hash: string;
}
