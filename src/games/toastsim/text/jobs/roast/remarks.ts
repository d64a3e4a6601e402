


export const ROAST_REMARKS = {
  pale: [
    'These tomatoes have been shown an oven.',
    'Warm water in a red bag.',
    'They have had a short holiday somewhere mild.',
    'One of them is still growing.',
    'Roasting is a thing that is done to a tomato, not near it.',
    'I have been warmer than this at a funeral.',
    'There was sweetness in there. You declined to go and get it.',
    'It is a salad with a temperature.',
  ],
  burnt: [
    'I was told these were tomatoes, and I am taking it on trust.',
    'Pompeii had tomatoes like these, had it had tomatoes.',
    'They were red. I want somebody to remember that.',
    'You could draw with this.',
    'The oven has had the best of them, and left me the receipt.',
    'It rattled when you put it down.',
    'A whole summer went into these, and one morning took it out.',
    'I smelled them from the bus.',
  ],
  uneven: [
    'The back row has seen things that the front row will never believe.',
    'Half of them are roasted and half have only heard about it.',
    'The dish is round. That was meant as a hint.',
    'Ovens are hotter at the back. So are buses. One learns.',
    'On average they are perfect. I cannot eat an average.',
    'This one is jam, and its brother is a salad.',
    'One turn of the wrist. I have asked less of nobody.',
    'I see that you have favourites.',
  ],
};
