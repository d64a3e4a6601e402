export { createMixer, type Mixer } from './sim/mixing/engine';
export type { Additive, Base, Effect, MixingTable, Product, Rule } from './sim/mixing/table';
