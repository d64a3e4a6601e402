/** The bench is seen from above, with the slice at its centre. */
export const BENCH = {
  /** Where the pots stand, by how many there are. */
  pots: [
    [{ x: -1.5, y: 0 }],
    [
      { x: -1.42, y: 0.42 },
      { x: -1.42, y: -0.42 },
    ],
    [
      { x: -1.36, y: 0.76 },
      { x: -1.5, y: 0 },
      { x: -1.36, y: -0.76 },
    ],
  ],
  potRadius: 0.42,
};

export const KNIFE = {
  /** Pressure is `base + gain × angle ^ curve`. */
  pressure: { base: 0.098, gain: 0.898, curve: 1.267 },
  /** Past this angle the blade stops spreading and starts to scrape. */
  cliff: 0.62,
  startingAngle: 0.36,
  /** Half the width of the contact, with the blade flat and with it upright. */
  reach: { flat: 0.27, upright: 0.13 },
  /** A stroke is worked in steps of this length, so that its speed does not change its mark. */
  strideLength: 0.035,
  /** A full knife holds enough to cover the slice to this thickness. */
  capacity: 0.27,
  scoopPerSecond: 0.35,
  scoopPerUnit: 0.45,
  /** The film that the blade leaves, for each unit of load. */
  filmPerLoad: 6,
  /** The thickest film that fits under the blade, when flat and at the cliff. */
  clearance: { flat: 1, steep: 0.72 },
  /** The share of the way to that film which one stride goes, laying and lifting. */
  layRate: 0.5,
  liftRate: 0.3,
  tearRate: 0.6,
  /** At twice a sticky spread's fastest stroke, it tears as if it were this short of pressure. */
  strainPerHaste: 0.1,
};

export const SCRAPE = {
  spreadRate: 0.55,
  /** What scraping leaves in the crumb. */
  stain: 0.065,
  /** Char comes off only where the spread is thinner than this. */
  bare: 0.09,
  charRate: 0.75,
  /** The browning that lies under char. */
  underChar: 0.58,
  /** In units a second. */
  gougeSpeed: 4.5,
  gougeRate: 0.3,
};

/** A cell counts as covered from this thickness. */
export const COVERED = 0.04;
