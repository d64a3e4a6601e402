import {
  Balloon,
  Bike,
  Bird,
  BookOpen,
  CarTaxiFront,
  Check,
  Coffee,
  Container,
  Crown,
  Fan,
  Feather,
  HardHat,
  Lamp,
  Moon,
  Music,
  Newspaper,
  PocketKnife,
  Radio,
  Ribbon,
  Rows3,
  Scale,
  Ship,
  Shirt,
  ShoppingCart,
  Trophy,
  WashingMachine,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { Button } from '../../../../../shell/ui/Button';
import { lockedUntil } from '../../../sim/career/ranks';
import type { Command } from '../../../sim/state/commands';
import { explain, whyNot } from '../../../text/rejections';
import { openPanel, useGame } from '../../store';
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
  const isMoon = ware.id === 'moon';
  const lock = useGame((state) =>
    isMoon && !state.sandbox && !owned
      ? whyNot(state, command)
      : explain(lockedUntil(state, ware.rank), state),
  );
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
      {owned && isMoon && (
        <Button onClick={() => openPanel({ kind: 'finale' })}>Look back, or move on</Button>
      )}
      {!owned && lock && (
        <p className="aside">
          <b>{formatMoney(ware.price)}.</b> {lock}
        </p>
      )}
      {!owned && !lock && (
        <CommandButton primary command={command}>
          Buy, {formatMoney(ware.price)}
        </CommandButton>
      )}
    </li>
  );
}
