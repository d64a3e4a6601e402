/* The town's vocabulary. Distances are in metres: x runs east and z runs south. */

export interface Point {
  x: number;
  z: number;
}

export interface Box {
  minX: number;
  maxX: number;
  minZ: number;
  maxZ: number;
}

export type DistrictId = 'suburb' | 'wharf' | 'downtown';

export interface District {
  id: DistrictId;
  name: string;
  motto: string;
  centre: Point;
  bounds: Box;
  /** Street nodes that make a closed round of the district. */
  patrol: readonly string[];
}

export type PlaceKind =
  'shop' | 'property' | 'slot' | 'bed' | 'stash' | 'home' | 'haunt' | 'hide' | 'police' | 'rival';

/** A spot where somebody can stand. Its id is also the id of its street node. */
export interface Place extends Point {
  id: string;
  name: string;
  kind: PlaceKind;
  district: DistrictId;
  /** The way that somebody using the place looks, as a unit vector. */
  facing: Point;
  /** Set for slots, beds and stashes. */
  propertyId?: string;
}

/** A solid block, or four walls with a doorway if it is a property. Its id is its door's place. */
export interface Building {
  id: string;
  name: string;
  kind: PlaceKind;
  district: DistrictId;
  box: Box;
  /** The middle of the front wall, and the way that wall looks. */
  front: Point;
  facing: Point;
  width: number;
  depth: number;
}

/** Where to stand, and where the thing that is used stands. */
export interface Fitting extends Place {
  object: Point;
}

export interface Property extends Building {
  /** The street node in the middle of the floor. */
  insideId: string;
  slots: readonly Fitting[];
  bed: Fitting;
  stash: Fitting;
}

/** Something tall in the open that stops feet and eyes. */
export interface Obstacle {
  id: string;
  district: DistrictId;
  box: Box;
}

/** The way from the suburb into another district. Its id is also the id of its street node. */
export interface Gate extends Point {
  id: string;
  opens: DistrictId;
  box: Box;
}

export interface StreetNode extends Point {
  id: string;
  district: DistrictId;
}

export function boxAround(centre: Point, width: number, depth: number): Box {
  return {
    minX: centre.x - width / 2,
    maxX: centre.x + width / 2,
    minZ: centre.z - depth / 2,
    maxZ: centre.z + depth / 2,
  };
}

export function boxHolds(box: Box, point: Point): boolean {
  return point.x >= box.minX && point.x <= box.maxX && point.z >= box.minZ && point.z <= box.maxZ;
}
