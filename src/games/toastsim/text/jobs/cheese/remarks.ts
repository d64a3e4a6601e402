


export const CHEESE_REMARKS = {
  amount: [
    'There was a quantity on the ticket. This is a different one.',
    'A mouse would ask to see the manager.',
    'You gave up just as the cheese was getting interesting.',
    'I counted the shreds. It should not be possible to count the shreds.',
    'The scales are the flat thing with the needle.',
    'Eighteen months in a cave, for this.',
    'You and the cheese seem to have come to an arrangement.',
    'It is a gesture toward cheddar.',
  ],
  shreds: [
    'I asked for shreds. This is dandruff.',
    'Long strokes. It is a grater, not a banjo.',
    'You have fidgeted at it until it fell apart.',
    'This could be swept up and used on icy steps.',
    'The whole height of the grater is included in the price.',
    'A shred should have a beginning, a middle and an end.',
    'I breathed out, and lost a third of it.',
    'It looks as though the cheese has been worried to death.',
  ],
  knuckle: [
    'I am glad that you put yourself into your work. Not this much.',
    'The ticket said vegetarian.',
    'I heard the word you used. So did the vicar.',
    'You began the morning with ten. Do count.',
    'The cheese grew shorter and you grew no wiser.',
    'I have never before been served the chef.',
    'The plasters are blue so that I can find them. I would rather not.',
    'The last inch belongs to the patient.',
  ],
};
