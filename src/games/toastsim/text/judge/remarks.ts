export const PRAISE = [
  'I looked for the fault twice. I shall look again at home, from memory.',
  'Thirty-one years. That makes four.',
  'Margaret would have asked for the other half. I would not have given it to her.',
  'I have nothing to write. I had uncapped the pen.',
  'Please do not speak. I should like to stay here a moment.',
  'It is correct. You may not understand how seldom anything is.',
  'There is something in my eye. It is a crumb. We will say it is a crumb.',
  'I had a remark prepared. It was a good one. You have cost me that.',
  'So it can be done. That makes the other days harder to forgive.',
  'I shall take the long way home, past the ducks, and tell them.',
];

/** For a plate whose worst fault was inside its band. */
export const NEAR_MISS_REMARKS = [
  'There is nothing wrong with it. I had hoped for rather more than nothing.',
  'I had got as far as the top half of the S.',
  'It is within tolerance. So was my brother-in-law.',
  'Close. I once missed a train by about as much, and I think of it daily.',
  'Anyone else would call that perfect. That is why they send for me.',
  'You were in the right street. I was at the window, waving.',
  'I shall finish it. I shall not mention it to anyone.',
  'Very nearly. They are having that put on my stone.',
];

export const MESS_REMARKS = [
  'I can tell what you cooked from the wall behind you.',
  'A good deal of my breakfast has elected to stay in the kitchen.',
  'The police would put tape around that bench.',
  'I asked for one serving. You have given another to the floor.',
  'Somebody will have to wipe that, and I think we both know her.',
  'I have seen tidier landslides.',
  'The plate is the round thing. The rest is furniture.',
  'Archaeologists will date this morning by its layer.',
];

export const TOGETHER_REMARKS = [
  'We used to be served together. It was rather the point.',
  'The first plate has had time to write to the second.',
  'I ordered two breakfasts, not a serial.',
  'One should not have to eat while the other chair waits.',
  'The toaster has two slots. I have often thought about that.',
  'Even the buses manage to arrive in pairs.',
  'I had begun to think of the first as an only child.',
  'There has been enough, at this table, of one going before the other.',
];

export const WAIT_REMARKS = [
  'I ordered this as a younger man.',
  'I have read the paper, including the tides.',
  'Two buses came. I explained that I was expecting someone.',
  'You did one thing, and then, after a decent interval, another.',
  'A kitchen has several corners, so that things may happen in them at once.',
  'I had begun to eat the parsley from the window display.',
  'It was worth waiting for, up to a point. We passed the point together.',
  'I know what it is to listen for a step in the passage. I had not expected to pay for it.',
];

export const HELP_REMARKS = [
  'It is faultless. My compliments to the gauge.',
  'You were looking at a needle. It was looking at you the whole time.',
  'Correct in every particular, like a train timetable, and as warm.',
  'Somebody said “now”. I should like to meet them.',
  'Very good. Next time, try it with the stabilisers off.',
  'I can taste the green band.',
  'It has been painted by numbers, and they were the right numbers.',
  'The food will tell you itself, you know. It has been trying to.',
];
