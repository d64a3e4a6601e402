import { readAddress } from '../../../../shell/page/address';

/** The seed of a new game: the one in the address, if there is one. */
export function freshSeed(): string {
  return readAddress('seed') ?? Math.random().toString(36).slice(2, 8);
}
