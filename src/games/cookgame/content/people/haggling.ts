/** What a customer says to a counter-offer. A price comes before each line. */
export type Haggling = readonly [givesIn: string, standsFirm: string, hangsUp: string];

// prettier-ignore
export const HAGGLING: Readonly<Record<string, Haggling>> = {
  doris: ['It was only going to the grandchildren.', 'I have stopped lorries, dear.', 'I am putting you down now, dear.'],
  kevin: ['I will cancel the gym. They will not notice.', 'That is my personal best.', 'Got to run. Figure of speech.'],
  vicar: ['The roof has waited this long.', 'Here I stand. I can do no more.', 'I shall be mentioning you on Sunday.'],
  marge: ['The marrows can go without.', 'Push me and I prune.', 'I have put better offers on the compost.'],
  postie: ['Somebody’s birthday card will cover it.', 'Anything more needs a signature.', 'Return to sender.'],
  nigel: ['Let the minutes show that I objected.', 'The committee has voted. I am the committee.', 'Expect a letter about your hedge.'],
  tamsin: ['Money is dust, as are we.', 'Suffer, as I do.', 'You are dead to me, and not in the nice way.'],
  gary: ['There goes the tenth pair of tongs.', 'And I will throw in a sausage.', 'You are off the list for Saturday.'],
  captain: ['You pirate. I have always wanted to meet one.', 'I go down with this price.', 'Abandon call!'],
  shelly: ['You have filleted me.', 'I can smell when a price is off.', 'Sling your hook.'],
  tiny: ['Len does not like to argue. Things break.', 'Len has put his foot down. You may have felt it.', 'Len has squeezed the phone too ha'],
  beacon: ['I shall save it on bulbs.', 'I have not budged in sixty years.', 'I hope that you run aground.'],
  shanty: ['Way, hey, and up it rises.', 'Ask again and I sing.', 'There will be a song about this. Forty verses.'],
  customs: ['I shall put it down as machine parts.', 'I have nothing further to declare.', 'This call has been seized.'],
  gulls: ['We agree. I agree. All of me.', 'The rest is needed for human chips.', 'AAARK. Excuse me. AAARK.'],
  rivet: ['I will sell something that I dropped.', 'That price is welded on.', 'Sorry, my visor has come down.'],
  brayden: ['It is the investors’ money.', 'I can do the rest in equity.', 'I am pivoting away from this call.'],
  saffron: ['I shall tell everyone that it was gifted.', 'The rest is exposure.', 'Unfollowed.'],
  sterling: ['If it goes wrong, the public will pay.', 'I did not get rich by paying for things.', 'Even I call that greedy. Do you want a job?'],
  dj: ['It can come out of the late fees.', 'Shh.', 'Your membership has lapsed.'],
  loophole: ['Without admitting liability.', 'Asked and answered.', 'I am billing you for this call.'],
  critic: ['Overpriced. I adore it already.', 'Do not make me take away a star.', 'A bold opening, with no finish.'],
  mayor: ['The library did not need both floors.', 'I never go back on my word before lunch.', 'I have always been against you.'],
  duchess: ['Is that a lot? One never knows.', 'The rest is on an island.', 'One is not at home. One never is, legally.'],
};
