import { Anchor, AudioWaveform, Award, Bird, Brain, Bubbles, Cat, Cloud } from 'lucide-react';
import { CloudDrizzle, Crown, Disc3, Eye, Flame, HandHeart, Laugh, Lightbulb } from 'lucide-react';
import { Magnet, MicVocal, Mountain, Orbit, Rabbit, Rainbow, Rewind, Ruler } from 'lucide-react';
import { Shirt, Shrink, Snowflake, Sparkles, Square, Tornado, Trophy, Zap } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { EFFECTS } from '../../content/products/effects';

// prettier-ignore
const ICONS: Record<string, LucideIcon> = {
  giggly: Laugh, bouncy: Rabbit, squeaky: Bird, fuzzy: Cat, polite: HandHeart, bubbly: Bubbles,
  soggy: CloudDrizzle, smug: Award, hiccupy: AudioWaveform, dizzy: Tornado, toasty: Flame,
  beige: Square, sparkly: Sparkles, floaty: Cloud, operatic: MicVocal, glowing: Lightbulb,
  lanky: Ruler, pocket: Shrink, brainy: Brain, magnetic: Magnet, disco: Disc3, nautical: Anchor,
  frosted: Snowflake, dapper: Shirt, cosmic: Orbit, regal: Crown, prophetic: Eye,
  volcanic: Mountain, rainbow: Rainbow, backwards: Rewind, thunderous: Zap, legendary: Trophy,
};

export function EffectChip({ id, children }: { id: string; children?: ReactNode }): ReactNode {
  const { name, color, blurb, multiplier } = EFFECTS.get(id);
  const Icon = ICONS[id] ?? Sparkles;
  return (
    <span
      className="chip"
      style={{ '--chip': color } as CSSProperties}
      title={`×${multiplier}. ${blurb}`}
    >
      <Icon aria-hidden size={14} strokeWidth={2.6} />
      {name}
      {children}
    </span>
  );
}

export function Multiplied({ id }: { id: string }): ReactNode {
  return (
    <EffectChip id={id}>
      <small>×{EFFECTS.get(id).multiplier}</small>
    </EffectChip>
  );
}

export function EffectChips({ ids }: { ids: readonly string[] }): ReactNode {
  return (
    <span className="chips">
      {ids.length === 0 && <span className="aside">No effects</span>}
      {ids.map((id) => (
        <EffectChip key={id} id={id} />
      ))}
    </span>
  );
}
