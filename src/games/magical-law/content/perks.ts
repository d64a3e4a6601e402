import { createTable } from '../../../core/table';

export interface Perk {
  id: string;
  name: string;
  description: string;
  /** The building type whose speed it multiplies, or the rule that it bends. */
  affects: string;
  factor: number;
}

type Row = [id: string, name: string, affects: string, factor: number, description: string];

// prettier-ignore
const ROWS: Row[] = [
  ['sharp-picks', 'Sharp picks', 'quarrying', 1.5, 'Extractors in the Old Kingdom work 50% faster.'],
  ['green-fingers', 'Green fingers', 'planter', 1.5, 'Planters work 50% faster, and draw on their soil to match.'],
  ['deep-roots', 'Deep roots', 'fertiliser', 2, 'Whatever is dug into the soil goes twice as far.'],
  ['old-growth', 'Old growth', 'soil-rest', 1.5, 'Soil recovers 50% faster.'],
  ['bright-lanterns', 'Bright lanterns', 'souls', 2, 'Each soul caught gives twice the power.'],
  ['long-wicks', 'Long wicks', 'chandlery', 1.5, 'Chandleries work 50% faster.'],
  ['heavy-millstones', 'Heavy millstones', 'bone-mill', 1.5, 'Bone mills work 50% faster.'],
  ['patient-dead', 'The patient dead', 'lantern-store', 3, 'Lanterns hold three times as many souls.'],
  ['bone-dressing', 'Bone dressing', 'bone-dressing', 1, 'Forest machines dig bone meal into their soil.'],
  ['tall-chimneys', 'Tall chimneys', 'vent', 2, 'One vent does the work of two.'],
  ['lagged-ducts', 'Lagged ducts', 'duct-warmth', 3, 'Ducts stay molten three times as long.'],
  ['bellows', 'Bellows', 'forge', 1.5, 'Forges work 50% faster.'],
  ['clear-sight', 'Clear sight', 'clear-sight', 1, 'The Mirror’s bag shows the order of its draws.'],
  ['quick-silvering', 'Quick silvering', 'silverer', 1.5, 'Silverers work 50% faster.'],
  ['firm-anchors', 'Firm anchors', 'identity-anchor', 1.5, 'Identity anchors work 50% faster.'],
  ['sharp-creases', 'Sharp creases', 'folding-table', 1.5, 'Folding tables work 50% faster.'],
  ['gate-root', 'The gate’s root', 'gate-root', 1, 'The gate takes goods for its first three segments.'],
  ['gate-pillar', 'The gate’s pillars', 'gate-pillar', 1, 'The gate takes goods for segments four to six.'],
  ['gate-arch', 'The gate’s arch', 'gate-arch', 1, 'The gate takes goods for segments seven to nine.'],
  ['gate-crown', 'The gate’s crown', 'gate-crown', 1, 'The gate takes goods for its last three segments.'],
  ['steady-flame', 'Steady flame', 'offering-burn', 1.5, 'An offering burns 50% longer.'],
  ['true-aim', 'True aim', 'exchange-aim', 1.1, 'A tenth more of each exchange is what you asked for.'],
  ['calm-waters', 'Calm waters', 'entropy-decay', 1.5, 'Entropy drains 50% faster.'],
  ['fine-goods', 'Fine goods', 'fine-goods', 1, 'The gate can be asked for glass, ingots, redsteel and mirror plates.'],
  ['tireless-recyclers', 'Tireless recyclers', 'recycler', 2, 'Recyclers work twice as fast.'],
  ['borrowed-time', 'Borrowed time', 'focus', 1.5, 'Circles work 50% faster.'],
  ['generous-void', 'The generous void', 'exchange-yield', 1.05, 'A twentieth more of each exchange is usable.'],
];

export const PERKS = createTable<Perk>(
  ROWS.map(([id, name, affects, factor, description]) => ({
    id,
    name,
    description,
    affects,
    factor,
  })),
);
