#!/usr/bin/env node
import { describeFileError } from './files';
import { runProgram } from './program';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, closes the pipe.
  if (error.code !== 'EPIPE') {
    process.stderr.write(`error: Can't write to standard output: ${describeFileError(error)}.\n`);
    process.exitCode = 1;
  }
  process.exit();
});
// With standard error gone, there is nowhere left to complain.
process.stderr.on('error', () => {});

await runProgram(process.argv.slice(2));
