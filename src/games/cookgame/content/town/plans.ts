import type { DistrictId, PlaceKind } from './shapes';

/*
 * Every district is a ring road round a square, with buildings looking in from four sides.
 * Positions here are measured from the district's centre.
 */

export const HALF_WIDTH = 30;
export const HALF_DEPTH = 28;
/** The middle of the pavement that runs round the outside of the ring road. */
export const RING = { x: 19.5, z: 13.5 };
/** Where the fronts of the buildings stand. */
export const FRONTAGE = { x: 22.5, z: 17 };
export const GATE_WIDTH = 7;

export type Side = 'north' | 'south' | 'east' | 'west';

/** `along` is x on the north and south sides, and z on the others. */
export type LotPlan = readonly [
  id: string,
  name: string,
  kind: PlaceKind,
  side: Side,
  along: number,
  width: number,
  depth: number,
];

export type SpotPlan = readonly [id: string, name: string, kind: PlaceKind, x: number, z: number];
type ObstaclePlan = readonly [id: string, x: number, z: number, width: number, depth: number];

export interface DistrictPlan {
  id: DistrictId;
  name: string;
  motto: string;
  centreX: number;
  /** How far south one can walk. */
  southEdge: number;
  lots: readonly LotPlan[];
  spots: readonly SpotPlan[];
  obstacles: readonly ObstaclePlan[];
}

const SUBURB: DistrictPlan = {
  id: 'suburb',
  name: 'Pleasant Circle',
  motto: 'Nothing is going on here',
  centreX: 0,
  southEdge: HALF_DEPTH,
  lots: [
    ['suburb-home-1', 'Dunsnoopin', 'home', 'north', -20, 8, 8],
    ['garage', "Nan's Garage", 'property', 'north', -8, 10.6, 8.5],
    ['corner-shop', 'The Corner Case', 'shop', 'north', 4, 9, 7],
    ['suburb-home-2', 'Lawn Order', 'home', 'north', 14, 7.5, 8],
    ['suburb-home-3', 'The Curtains', 'home', 'north', 23.5, 7.5, 8],
    ['suburb-home-4', 'Casa Beige', 'home', 'south', -21, 8, 8],
    ['suburb-home-5', 'Mortgage Manor', 'home', 'south', -11, 8, 8],
    ['bungalow', 'The Innocent Bungalow', 'property', 'south', 1, 11, 10.5],
    ['suburb-home-6', 'Gnome Sweet Gnome', 'home', 'south', 13, 8, 8],
    ['suburb-police', 'Neighbourhood Watch', 'police', 'south', 23, 7.5, 7],
    ['suburb-home-7', 'Hedge Fund', 'home', 'west', -8.5, 7.5, 6.5],
    ['suburb-home-8', 'Wits End', 'home', 'west', 8.5, 7.5, 6.5],
    ['tea-room', 'The Spilled Tea', 'haunt', 'east', -8.5, 7.5, 6.5],
    ['suburb-home-9', 'Twee Gables', 'home', 'east', 8.5, 7.5, 6.5],
  ],
  spots: [
    ['fountain', 'The Gnome Fountain', 'haunt', 0, -3.8],
    ['bus-stop', 'The Bus Stop', 'haunt', 9, -14.4],
    ['picnic', 'The Picnic Lawn', 'haunt', -8.6, -2],
    ['ice-cream-van', 'The Ice Cream Van', 'haunt', 9, -2],
    ['swings', 'The Swings', 'haunt', -8.5, 2.2],
    ['suburb-hide-1', 'Wheelie bin', 'hide', -14.6, -15.6],
    ['suburb-hide-2', 'Wheelie bin', 'hide', 7.8, 15.6],
    ['suburb-hide-3', 'Roomy shrub', 'hide', 5, 5.6],
    ['suburb-hide-4', 'Roomy shrub', 'hide', -16, 15.6],
  ],
  obstacles: [
    ['gnome-fountain', 0, 0, 4, 4],
    ['van', 9, -4.8, 5, 2.4],
    ['hedge-north', -10.5, -6, 4.5, 1.2],
    ['hedge-south', 9.8, 5, 5, 1.2],
  ],
};

const WHARF: DistrictPlan = {
  id: 'wharf',
  name: 'Soggy Wharf',
  motto: 'It fell off a boat',
  centreX: -2 * HALF_WIDTH,
  southEdge: FRONTAGE.z,
  lots: [
    ['wharf-rival', 'The Yacht Club (No Yachts)', 'rival', 'north', -22, 9, 8],
    ['wharf-home-1', 'Kipper Cottage', 'home', 'north', -12.5, 7, 8],
    ['cannery', 'The Uncannery', 'property', 'north', 0.5, 15.5, 10.5],
    ['hardware-shop', 'Barnacle & Daughters', 'shop', 'north', 14.5, 9, 7],
    ['wharf-home-2', 'The Net Loft', 'home', 'north', 24, 7, 8],
    ['wharf-home-3', 'Seas the Day', 'home', 'south', -18, 8, 4.5],
    ['wharf-home-4', 'Unsinkable II', 'home', 'south', -7, 8, 4.5],
    ['wharf-home-5', 'Tax Haven', 'home', 'south', 8, 8, 4.5],
    ['wharf-home-6', 'Knot Guilty', 'home', 'south', 19, 8, 4.5],
    ['pub', 'The Red Herring', 'haunt', 'west', -8.5, 7.5, 6.5],
    ['wharf-home-7', 'Damp View', 'home', 'west', 0, 7, 6.5],
    ['wharf-home-8', 'Gull Towers', 'home', 'west', 8.5, 7.5, 6.5],
    ['chip-shop', 'Plaice of Interest', 'haunt', 'east', -8.5, 7.5, 6.5],
    ['wharf-police', 'Harbour Patrol', 'police', 'east', 8.5, 7.5, 6.5],
  ],
  spots: [
    ['lighthouse', 'The Inland Lighthouse', 'haunt', 0, -3.8],
    ['quay', 'The Quay', 'haunt', 1.2, 15.6],
    ['fish-stall', 'The Fish Stall', 'haunt', 9, -2],
    ['containers', 'The Containers', 'haunt', -8.5, 2],
    ['wharf-hide-1', 'Empty barrel', 'hide', -8.2, -15.6],
    ['wharf-hide-2', 'Empty barrel', 'hide', 13.5, 15.6],
    ['wharf-hide-3', 'Crate marked "Not a person"', 'hide', 5, 5.6],
    ['wharf-hide-4', 'Crate marked "Not a person"', 'hide', -4.6, -5.6],
  ],
  obstacles: [
    ['lighthouse-tower', 0, 0, 4, 4],
    ['stall', 9, -4.8, 5, 2.4],
    ['container-north', -9.6, -4.8, 6, 2.6],
    ['container-south', -9, 5, 6, 2.6],
    ['container-east', 10, 4.8, 5, 2.6],
  ],
};

const DOWNTOWN: DistrictPlan = {
  id: 'downtown',
  name: 'Synergy Heights',
  motto: 'Too big to jail',
  centreX: 2 * HALF_WIDTH,
  southEdge: HALF_DEPTH,
  lots: [
    ['downtown-home-1', 'The Leverage', 'home', 'north', -23.5, 8, 9],
    ['boutique', 'Maison Dubious', 'shop', 'north', -14, 9, 7],
    ['tower', 'Legitimate Business Inc.', 'property', 'north', 2, 20.5, 10.5],
    ['downtown-home-2', 'Offshore Lofts', 'home', 'north', 17, 7.5, 9],
    ['downtown-home-3', 'One Percent Plaza', 'home', 'north', 25, 7, 9],
    ['downtown-home-4', 'The Bubble', 'home', 'south', -23, 8, 9],
    ['nightclub', 'Club Alibi', 'haunt', 'south', -12.5, 10, 9],
    ['downtown-police', 'Police Headquarters', 'police', 'south', 0, 12, 9],
    ['downtown-home-5', 'Loophole House', 'home', 'south', 11.5, 8, 9],
    ['downtown-rival', 'Wellness Pyramid Ltd', 'rival', 'south', 22, 10, 9],
    ['downtown-home-6', 'The Write-Off', 'home', 'west', -8.5, 7.5, 6.5],
    ['coffee-bar', 'Grounds for Arrest', 'haunt', 'west', 8.5, 7.5, 6.5],
    ['downtown-home-7', 'Shell Court', 'home', 'east', -8.5, 7.5, 6.5],
    ['bank', 'First Laundered Bank', 'haunt', 'east', 0, 8, 6.5],
    ['downtown-home-8', 'Golden Parachutes', 'home', 'east', 8.5, 7.5, 6.5],
  ],
  spots: [
    ['statue', 'The Line That Goes Up', 'haunt', 0, -3.8],
    ['noodle-cart', 'The Noodle Cart', 'haunt', 9, -2],
    ['billboard', 'The Billboard', 'haunt', -8.5, 2.2],
    ['downtown-hide-1', 'Phone box', 'hide', 13, -15.6],
    ['downtown-hide-2', 'Phone box', 'hide', -18.3, 15.6],
    ['downtown-hide-3', 'Corporate fern', 'hide', 5, 5.6],
    ['downtown-hide-4', 'Corporate fern', 'hide', -4.6, -5.6],
  ],
  obstacles: [
    ['statue-plinth', 0, 0, 4, 4],
    ['cart', 9, -4.8, 5, 2.4],
    ['hoarding', -9, 5, 6, 1],
    ['limousine', -9.8, -4.8, 6.5, 2.2],
    ['planter', 10, 5, 5, 1.2],
  ],
};

export const DISTRICT_PLANS: readonly DistrictPlan[] = [SUBURB, WHARF, DOWNTOWN];
