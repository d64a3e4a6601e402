import type { Likeness } from '../sim/judge/her-toast';

/** His notebook, a page at a time. Between them they say how she made it. */
export const NOTEBOOK_PAGES = [
  {
    date: '3 March',
    text: 'The doctor says that I should write things down. I have always written things down. He says, other things.\n\nVery well. She made the toast. Every morning for twenty-nine years, before I went out to judge other people’s.',
  },
  {
    date: '19 March',
    text: 'Jam was for visitors. The black stuff she used on the hinges, I think.\n\nFor us it was butter, left out all night by the stove, so that it had given up.',
  },
  {
    date: '8 April',
    text: 'She would put the bread down and go to the window, to see what the birds were doing.\n\nThey were never doing anything. It took some time to establish this.',
  },
  {
    date: '2 May',
    text: 'I knew each stage from the stairs. Biscuits, at the landing. Nuts, at the turn. By the roasting I was in the hall.\n\nShe had not moved.',
  },
  {
    date: '27 May',
    text: 'It was the sharp smell that fetched her. “Oh, Arthur,” she would say, as though I had done it.\n\nIt never actually caught fire. I should like that recorded. She always got there.',
  },
  {
    date: '14 July',
    text: 'Early on, I showed her how to scrape it over the sink.\n\nShe said that if she had wanted it that colour she would have stopped then. It was not raised again.',
  },
  {
    date: '30 August',
    text: 'I have told people that she went right to the crust. I have said that it is why I proposed.\n\nShe never reached a crust in her life.',
  },
  {
    date: '11 October',
    text: 'Two or three swipes across the middle, looking at me, talking. Half the slice never knew that she was there.\n\nI used to eat the dry corners first, so as to end well.',
  },
  {
    date: '6 December',
    text: 'I worked it out once, on the bus. Thirty-one out of a hundred.\n\nShe asked me, that last week, what I would have given it. I said that I did not bring my work home.',
  },
  {
    date: '9 February',
    text: 'The new cook is good. I have not said so.\n\nI have had it correct so many times now, and each time I think: there, that is what it should have been. And it is no use at all.\n\nI wonder whether one could ask.',
  },
];

/** What he says of the last plate, a line at a time. Lines in brackets are what he does. */
export const LAST_WORDS: Record<Likeness, readonly string[]> = {
  hers: [
    '(He looks at it for some time.)',
    'It is burnt.',
    'You have missed the corners. All four.',
    '(He eats the corners first.)',
    '(He has not taken the cap off the pen.)',
    'She was looking at the birds, you see.',
    '(He unpins the band from his sleeve, folds it in eighths, and puts it in the notebook.)',
    'Thank you. The same time tomorrow, I think. Properly, tomorrow.',
  ],
  spread: ['That is kind. But we only had that when there were visitors.'],
  pale: ['You were watching it. That is quite right, of course.', 'She was not.'],
  cinder: ['No. She always got there, you know. Only just.'],
  scraped: ['You have tidied it up for me. I asked her to, once.'],
  bare: ['She was forgetful. She was never mean.'],
  neat: ['Right to the crust. Yes. That is what I tell people.'],
};

export const AFTERWORD = 'The café opens at seven. He is usually there by five to.';
