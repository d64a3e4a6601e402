import type { Command, Option } from 'commander';
import type { AnyHarness } from '../core/harness';

/** The values of a game's own flags on `oddjobs run`. */
export type RunFlags = Record<string, string | undefined>;

/** How a game joins the command line. Import its rules lazily, so that `--help` stays quick. */
export interface CliGame {
  id: string;
  loadHarness(): Promise<AnyHarness>;
  /** Flags of its own on `oddjobs run`. */
  runFlags?: readonly Option[];
  /** The options for a new game, where the harness's defaults won't do. */
  createOptions?(seed: string, flags: RunFlags): Promise<unknown>;
  /** Brings a state from `--load` up to date with content that lives outside the save. */
  afterLoad?(state: unknown, flags: RunFlags): Promise<unknown>;
  /** Its own command, `oddjobs <id> ...`. */
  createCommand?(): Command;
}
