import { Balloon, Bike, Bird, BookOpen, CarTaxiFront, Check, Container, Fan } from 'lucide-react';
import { Feather, HardHat, Lamp, Moon, Music, Newspaper, PocketKnife, Radio } from 'lucide-react';
import { Ribbon, Rows3, Scale, Shirt, ShoppingCart, Trophy, WashingMachine } from 'lucide-react';
import { Coffee, Crown, Ship } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { lockedUntil } from '../../../sim/career/ranks';
import type { Command } from '../../../sim/state/commands';
import { money } from '../../../sim/words';
import { useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';

// prettier-ignore
const ICONS: Record<string, LucideIcon> = {
  bicycle: Bike, trousers: PocketKnife, cardigan: Shirt, hat: HardHat, pigeon: Bird,
  ribbons: Ribbon, trolley: ShoppingCart, taxi: CarTaxiFront, launderette: WashingMachine,
  goose: Feather, lawyer: Scale, jingle: Music, newspaper: Newspaper, blimp: Balloon,
  urn: Coffee, ship: Ship, peerage: Crown, statue: Trophy, moon: Moon,
  lamps: Lamp, fans: Fan, wireless: Radio, tubs: Container, shelves: Rows3, bookcase: BookOpen,
};

const TONES = ['teal', 'peach', 'lilac', 'butter', 'coral'];

interface Props {
  ware: { id: string; name: string; price: number; rank: number; effect: string; blurb?: string };
  owned: boolean;
  command: Command;
}

/** A luxury or an upgrade. */
export function Ware({ ware, owned, command }: Props): ReactNode {
  const lock = useGame((state) => lockedUntil(state, ware.rank));
  const Icon = ICONS[ware.id] ?? Trophy;
  return (
    <li className="card tab-ware" aria-label={ware.name} data-locked={lock ? true : undefined}>
      <div className="media">
        <span className={`tab-emblem tone-${TONES[ware.rank % TONES.length]}`}>
          <Icon aria-hidden size={30} />
        </span>
        <div className="grow">
          <h3>{ware.name}</h3>
          <p>{ware.effect}</p>
        </div>
      </div>
      {ware.blurb && <p className="aside">{ware.blurb}</p>}
      {owned && (
        <p className="tab-status tab-inline" data-tone="good">
          <Check aria-hidden size={18} /> Yours
        </p>
      )}
      {!owned && lock && (
        <p className="aside">
          <b>{money(ware.price)}.</b> {lock}
        </p>
      )}
      {!owned && !lock && (
        <CommandButton primary command={command}>
          Buy, {money(ware.price)}
        </CommandButton>
      )}
    </li>
  );
}
