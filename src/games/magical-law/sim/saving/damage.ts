import { InputError } from '../../../../core/errors';

export function damaged(cause: string): InputError {
  return new InputError(`The save is not valid: ${cause}`);
}
