import { createTable } from '../../../../core/table';
import type { Traits } from '../products/traits';

export interface Cargo {
  id: string;
  name: string;
  /** What it does. */
  warning: string;
  /** The effects that make up for it, and how: it follows “Something Fuzzy would”. */
  aids: readonly string[];
  remedy: string;
  traits: Partial<Traits>;
  /** Said when it is delivered. */
  thanks: string;
}

// prettier-ignore
export const CARGOES = createTable<Cargo>([
  { id: 'trifle', name: 'unlicensed trifle', traits: { wobble: 1.7 }, warning: 'It wobbles dreadfully.', aids: ['nautical', 'magnetic', 'floaty'], remedy: 'steady you', thanks: 'Not a hundred or a thousand out of place.' },
  { id: 'clocks', name: 'cuckoo clocks', traits: { noiseMetres: 6 }, warning: 'They go off at every step, and are heard from 6 m.', aids: ['fuzzy'], remedy: 'muffle them', thanks: 'You are on time, according to two of them.' },
  { id: 'fireflies', name: 'off-duty fireflies', traits: { sight: 1.45 }, warning: 'They light you up from afar.', aids: ['beige', 'pocket'], remedy: 'make up for it', thanks: 'They say that you have a lovely even gait.' },
  { id: 'anvils', name: 'decorative anvils', traits: { speed: 0.7 }, warning: 'They slow you to a trudge.', aids: ['lanky', 'disco'], remedy: 'get you moving', thanks: 'Oh. I ordered anchovies. Still.' },
  { id: 'moustaches', name: 'false moustaches', traits: { suspicion: 2 }, warning: 'One glance is enough to damn you.', aids: ['polite', 'dapper'], remedy: 'buy you time', thanks: 'I have never seen you before, and soon you will never have seen me.' },
]);
