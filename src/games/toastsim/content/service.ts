export const SERVICE = {
  seconds: 300,
  rail: 4,
  toasterSlots: 2,
  walkouts: 3,
  /** With fewer tickets than this on the rail, the next comes after a lull. With none, it comes at once. */
  fewest: { atFirst: 2, after: 3 },
  lullSeconds: 1,
  /** On morning 0. Both shrink to `pace` of themselves with each morning. */
  gapSeconds: 46,
  patienceSeconds: 175,
  pace: 0.9,
  /** One customer is dealt for this many seconds of opening, which is more than anyone can serve. */
  secondsPerCustomer: 7.5,
  /** He takes one of the plates in this range, counted from 1, or the last if there are fewer. */
  inspects: [2, 7],
  /** In the campaign, a regular asks for the same thing at most this often. */
  mostRepeats: 3,
  firstTwistedMorning: 3,
} as const;

/** In pence: for a perfect plate, and for one that comes at once. Under a C there is no tip. */
export const TIP = { quality: 14, speed: 8 };
