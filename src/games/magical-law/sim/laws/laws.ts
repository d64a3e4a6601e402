import type { LandId } from '../../content/lands';
import type { Building } from '../state';
import { barrowsLaw } from './barrows/law';
import { emberLaw } from './ember/law';
import { forestLaw } from './forest/law';
import type { Law } from './law';
import { mirrorLaw } from './mirror/law';

/** The Kingdom's mana and circles work wherever mana flows, so its own law adds nothing to them. */
export const LAWS: Record<LandId, Law> = {
  kingdom: { carriesMana: true },
  forest: forestLaw,
  barrows: barrowsLaw,
  ember: emberLaw,
  mirror: mirrorLaw,
};

const NO_MANS_LAND: Law = { carriesMana: false };

export function lawIn(land: LandId | null): Law {
  return land ? LAWS[land] : NO_MANS_LAND;
}

export function lawOver({ law }: Building): Law {
  return law;
}
