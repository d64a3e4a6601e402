import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Command } from 'commander';
import { describeError, InputError } from '../../core/errors';
import { JSON_HELP, printResult, type OutputFlags } from '../output';
import { findSite } from '../site';
import { createSiteHandler } from '../site-handler';
import { wholeNumber } from '../whole-number';

const DEFAULT_PORT = 6335;
const LOOPBACK = '127.0.0.1';
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

interface Flags extends OutputFlags {
  port: number;
  open: boolean;
}

export function createServeCommand(): Command {
  return new Command('serve')
    .description('serve the library on this computer (the default)')
    .option('--port <number>', 'saves belong to the port', wholeNumber(0, 65_535), DEFAULT_PORT)
    .option('--no-open', "don't open a browser")
    .option('--json', JSON_HELP)
    .action(serve);
}

async function serve(flags: Flags): Promise<void> {
  const server = createServer(createSiteHandler(findSite())).listen(flags.port, LOOPBACK);
  try {
    await once(server, 'listening');
  } catch (error) {
    throw new InputError(explainListenError(error, flags.port));
  }
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  printResult(flags, { url }, `Odd Jobs is open at ${url}\nPress Ctrl+C to close it.`);
  if (flags.open) {
    // Where nothing opens addresses, the printed one is enough.
    spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
      .on('error', () => {})
      .unref();
  }
}

function explainListenError(error: unknown, port: number): string {
  return (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
    ? `Port ${port} is in use, perhaps by Odd Jobs itself. It won't move to another port by ` +
        'itself, because a browser keeps saves by address and yours would seem to be gone. ' +
        'Close what is using the port, or pass --port and bring your saves over as files.'
    : `Can't listen on port ${port}: ${describeError(error)}.`;
}
