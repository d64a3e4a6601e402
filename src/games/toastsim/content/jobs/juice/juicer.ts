/** The reamer is seen from above, at the centre of the station. */
export const JUICER = {
  cells: 16,
  halfRadius: 0.55,
  /** The hand has hold of the orange within this distance of the reamer. */
  gripRadius: 1.25,
  /** The ring of pulp that the hand bears on lies this share of the way out to the hand. */
  leverage: 0.45,
  brushRadius: 0.48,
  /** The share of loose pulp under the hand that gives up its juice in one radian of twist. */
  flowPerRadian: 0.75,
  /** With no pressure this much of the pulp is out of reach, and at `fullPress` none is. */
  stubbornPulp: 0.6,
  fullPress: 0.55,
  startingPress: 0.3,
  /** The press that suits a half which is still full. */
  gentlePress: { from: 0.15, to: 0.45 },
  pipsPerHalf: 4,
  /** Pressed harder than this, a pip jumps the strainer. */
  pipPress: 0.72,
  /** Juice squirts when press × fullness × radians a second passes this. */
  squirtLimit: 4.2,
  squirtMess: 0.05,
  /** A half counts as spent, and the next is put on, below this fullness. */
  spent: 0.07,
  /** The bin is offered once a half is no fuller than this. */
  worthKeeping: 0.5,
};

export const JUICE_CRITERIA = {
  yield: { weight: 0.5, band: { low: 0.85, high: 1, slack: 0.6 } },
  pips: { weight: 0.35, band: { low: 0, high: 0, slack: 5 } },
};
