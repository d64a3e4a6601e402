export const ASSEMBLY = {
  bowl: { x: 1.35, y: 1, radius: 0.75 },
  /** The slice is larger than life here, to match the size of the dice. */
  toast: { x: -0.45, y: -0.3, scale: 1.6 },
  /** How many pieces there are to place, and how many the spoon holds. */
  pieces: 42,
  spoonful: 14,
  /** A piece slides off for each stretch that the spoon travels, but no faster than this. */
  pieceSpacing: 0.14,
  piecesPerSecond: 12,
  /** Pieces land within this distance of the spoon. */
  scatter: 0.1,
  /** How far around itself a piece dresses the toast. */
  pieceReach: 0.23,
  messPerPiece: 0.035,
  coverage: { band: { low: 0.8, high: 1, slack: 0.55 }, weight: 0.45 },
};
