import type { WareId } from '../content/equipment';

export const WARE_TEXTS: Record<WareId, { name: string; gives: string; takes?: string }> = {
  'fierce-element': {
    name: 'Fierce element',
    gives: 'Toasts nearly half as fast again.',
    takes: 'Patchier, and easier to miss.',
  },
  'gentle-element': {
    name: 'Gentle element',
    gives: 'Far more even, at any setting.',
    takes: 'A quarter slower.',
  },
  'broad-blades': {
    name: 'Broad blades',
    gives: 'Every stroke is wider.',
    takes: 'Less bite: cold butter gives up sooner.',
  },
  'deep-scoop': {
    name: 'Deep scoop',
    gives: 'Fewer trips to the pot.',
    takes: 'Narrower, and thin is easy to overshoot.',
  },
  'warming-shelf': {
    name: 'Warming shelf',
    gives: 'Toast stays hot nearly twice as long.',
    takes: 'Warm knives hold a fifth less.',
  },
  'service-bell': {
    name: 'Counter bell',
    gives: 'People feel important, and tip a third more.',
    takes: 'Important people wait less.',
  },
  'copper-pan': {
    name: 'Copper pan',
    gives: 'Follows the knob in three seconds, not eight.',
    takes: 'Runs hot: the foam is soon over.',
  },
  geraniums: { name: 'Geraniums', gives: 'For the window sill. They thrive on steam.' },
  'cake-stand': { name: 'Cake stand', gives: 'With a cake. The cake is not for sale.' },
  ducks: { name: 'Three ducks', gives: 'Plaster, and forever leaving.' },
  clock: { name: 'Sunburst clock', gives: 'Stopped, so it is no help with the toast.' },
  bunting: { name: 'Bunting', gives: 'Put up for the Jubilee, and staying up.' },
};
