import { Command } from 'commander';
import { openReplay } from '../../core/files/replay';
import { formatCount } from '../../core/format';
import { verifyRecording } from '../../core/playback';
import { describeOtherRules } from '../../core/recording';
import { readGameFile } from '../catalogue';
import { createProgress, JSON_HELP, printResult, type OutputFlags } from '../output';
import { wholeNumber } from '../whole-number';

const STEPS_BETWEEN_REPORTS = 64;

export function createReplayCommand(): Command {
  return new Command('replay')
    .description('play a recording again and verify its hashes')
    .argument('<file>')
    .option('--reload-every <steps>', 'save and reload this often on the way', wholeNumber(1))
    .option('--json', JSON_HELP)
    .action(replay);
}

async function replay(path: string, flags: OutputFlags & { reloadEvery?: number }): Promise<void> {
  const { document, simulation } = await readGameFile(path, 'replay');
  const recording = openReplay(simulation, document);
  const progress = createProgress();
  const result = verifyRecording(simulation, recording, {
    reloadEvery: flags.reloadEvery,
    afterStep(step) {
      if (step % STEPS_BETWEEN_REPORTS === 0) {
        progress(`Step ${step} of ${recording.steps}`);
      }
    },
  });
  const { steps, hash, verified, skippedCommands } = result;
  const text = verified
    ? `The replay holds: ${steps} steps to hash ${hash}.`
    : `Played ${steps} steps to hash ${hash}, not verified. ${describeOtherRules(recording)} ` +
      `Today's rules refused ${formatCount(skippedCommands, 'command')}.`;
  printResult(flags, result, text);
}
