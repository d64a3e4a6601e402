import type { ZodType } from 'zod';

/** A fault in what a user gave us. Its message names the cause and is shown as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Parses `data`, or throws an `InputError` that begins with `subject` and names the bad field. */
export function parseInput<Value>(schema: ZodType<Value>, data: unknown, subject: string): Value {
  const result = schema.safeParse(data);
  if (result.success) {
    return result.data;
  }
  const [issue] = result.error.issues;
  const place = issue?.path.length ? ` at ${issue.path.map(String).join('.')}` : '';
  throw new InputError(`${subject} is not valid${place}: ${issue?.message}.`);
}
