export const STATION_KINDS = ['mixer', 'packer', 'plot', 'rack', 'cooker'] as const;

export type StationKind = (typeof STATION_KINDS)[number];

interface StationPlan {
  name: string;
  blurb: string;
  price: number;
  rank: number;
}

// prettier-ignore
export const STATIONS: Record<StationKind, StationPlan> = {
  mixer: { name: 'Mixer', blurb: 'Stirs additives into tubs.', price: 400, rank: 0 },
  packer: { name: 'Packer', blurb: 'Turns tubs into party bags.', price: 300, rank: 0 },
  plot: { name: 'Plot', blurb: 'Grows a plant with emotional needs.', price: 100, rank: 1 },
  rack: { name: 'Drying rack', blurb: 'Turns fresh crops into tubs.', price: 80, rank: 1 },
  cooker: { name: 'Cooker', blurb: 'Makes tubs, if you can keep it calm.', price: 500, rank: 2 },
};
