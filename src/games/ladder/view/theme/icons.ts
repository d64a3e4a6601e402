// prettier-ignore
import {
  Bike, BookOpen, Brain, Briefcase, Building2, Candy, ChartLine, Citrus, Clock, CloudRain, Coffee, Coins,
  Crown, CupSoda, Dices, Eye, Flame, Heart, House, KeyRound, Leaf, Mail, MessageCircle, Moon, Mountain,
  Package, PawPrint, Phone, Scale, Shield, Skull, Smile, Star, Sun, Target, Trophy, Users, Wallet, Wrench,
  Zap, type LucideIcon,
} from 'lucide-react';
import type { IconName } from '../../content/vocabulary';

// prettier-ignore
export const ICON_DRAWINGS: Record<IconName, LucideIcon> = {
  coins: Coins, wallet: Wallet, briefcase: Briefcase, star: Star, heart: Heart, flame: Flame, zap: Zap,
  brain: Brain, wrench: Wrench, speech: MessageCircle, eye: Eye, shield: Shield, scale: Scale,
  crown: Crown, trophy: Trophy, clock: Clock, mail: Mail, phone: Phone, coffee: Coffee, chart: ChartLine,
  book: BookOpen, key: KeyRound, package: Package, building: Building2, home: House, users: Users,
  sun: Sun, rain: CloudRain, moon: Moon, mountain: Mountain, target: Target, skull: Skull, paw: PawPrint,
  leaf: Leaf, cup: CupSoda, citrus: Citrus, candy: Candy, bike: Bike, smile: Smile, dice: Dices,
};
