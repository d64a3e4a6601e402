import { InputError } from '../core/errors';
import type { ReportProgress } from '../core/harness';

/** The command was called wrongly: exit code 2. Bad input is an `InputError`, exit code 1. */
export class UsageError extends Error {}

/** Runs a check of the command's own words, whose refusal is wrong usage and not bad input. */
export function asUsage<Result>(check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw error instanceof InputError ? new UsageError(error.message) : error;
  }
}

export interface OutputFlags {
  json?: boolean;
}

export const JSON_HELP = 'print one JSON object';

const PROGRESS_MILLISECONDS = { terminal: 200, log: 2000 };
const CLEAR_LINE = '\r\u001b[K';

/** Prints exactly one JSON object with `--json`, and otherwise text for people. */
export function printResult(flags: OutputFlags, result: object, text = describe(result)): void {
  clearProgress();
  process.stdout.write(`${flags.json ? JSON.stringify(result) : text}\n`);
}

/** Reports long work on standard error, now and then. Quick work reports nothing. */
export function createProgress(): ReportProgress {
  const { isTTY } = process.stderr;
  let lastTime = performance.now();
  return (message) => {
    if (performance.now() - lastTime > PROGRESS_MILLISECONDS[isTTY ? 'terminal' : 'log']) {
      lastTime = performance.now();
      process.stderr.write(isTTY ? CLEAR_LINE + message : `${message}\n`);
    }
  };
}

export function clearProgress(): void {
  if (process.stderr.isTTY) {
    process.stderr.write(CLEAR_LINE);
  }
}

/** Lays data out as indented lines, a fact to a line and a list's entry to a line. */
function describe(data: object, indent = ''): string {
  const lines = Object.entries(data).map(([key, value]: [string, unknown]) => {
    if (Array.isArray(value) && value.some(isObject)) {
      return [`${indent}${key}:`, ...value.map((entry) => `${indent}  - ${inline(entry)}`)].join(
        '\n',
      );
    }
    return isObject(value) && !Array.isArray(value) && Object.keys(value).length > 0
      ? `${indent}${key}:\n${describe(value, `${indent}  `)}`
      : `${indent}${key}: ${inline(value)}`;
  });
  return lines.join('\n');
}

function inline(value: unknown): string {
  if (Array.isArray(value)) {
    return `[${value.map(inline).join(', ')}]`;
  }
  if (isObject(value)) {
    return Object.entries(value)
      .map(([key, part]) => `${key} ${inline(part)}`)
      .join(', ');
  }
  return typeof value === 'number' ? String(Number(value.toFixed(4))) : String(value);
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
