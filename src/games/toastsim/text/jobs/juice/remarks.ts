export const JUICE_REMARKS = {
  yield: [
    'Most of my juice is in the bin, wearing its coat.',
    'I have had more from a handshake.',
    'It came all the way from Seville, and you barely said hello.',
    'Is the glass half empty? I have measured. It is worse.',
    'The oranges got off lightly.',
    'This would not revive a wasp.',
    'You twist as though you were winding someone else’s watch.',
    'I shall make it last. I shall have to.',
  ],
  pips: [
    'I ordered a drink, and you have planted me.',
    'In seven years I shall bear fruit.',
    'I have lined them up on the saucer, so that you may see what you did.',
    'One should not have to chew a beverage.',
    'It rattles.',
    'The strainer did its best. You overruled it.',
    'I have had the time signal with fewer pips.',
    'Force is what people use when they have run out of wrist.',
  ],
};
