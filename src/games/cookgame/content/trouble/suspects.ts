import { createTable } from '../../../../core/table';

export const INVESTIGATOR_ID = 'hunch';

/** A haunt that can be framed. Its id is the place's. */
export interface Suspect {
  id: string;
  /** Why the inspector has his eye on it. */
  grounds: string;
  /** What he says on arresting it. */
  arrest: string;
  /** What its regulars chant. */
  chant: string;
}

// prettier-ignore
export const SUSPECTS = createTable<Suspect>([
  { id: 'tea-room', grounds: 'Has been heard to offer people “the usual”.', arrest: 'The urn cracked first. It told us everything, in a high voice.', chant: 'No justice, no scones!' },
  { id: 'fountain', grounds: 'Takes cash from the public all day, and gives no receipts.', arrest: 'It has been running since the day we met. The innocent do not run.', chant: 'It was only spouting!' },
  { id: 'bus-stop', grounds: 'Loiters. Has never been seen with a bus.', arrest: 'You wait years for a suspect, and it has been standing there all along.', chant: 'What do we want? The 42! When? Due!' },
  { id: 'picnic', grounds: 'Has been lying low for years.', arrest: 'I knew that there was a grass in this somewhere.', chant: 'Keep off the grass!' },
  { id: 'ice-cream-van', grounds: 'Its prices are in a code, mostly 99.', arrest: 'A getaway vehicle that plays a tune. The arrogance of it.', chant: 'Hundreds and thousands stand with the van!' },
  { id: 'swings', grounds: 'Their story goes back and forth.', arrest: 'I set out to find a pusher, and these have known dozens.', chant: 'They were pushed!' },
  { id: 'pub', grounds: 'Every clue points to it.', arrest: 'The Red Herring. I have never been so sure of anything.', chant: 'Read the sign, Inspector!' },
  { id: 'chip-shop', grounds: 'Has previous, for battery.', arrest: 'We grilled it for an hour. It says that it would rather be fried.', chant: 'Wrong plaice, wrong time!' },
  { id: 'lighthouse', grounds: 'Signals to somebody all night, and it is not ships.', arrest: 'We shone a lamp in its face. It shone one back. Two of my men are lying down.', chant: 'Not one wreck in ninety years!' },
  { id: 'quay', grounds: 'Has ties to several boats.', arrest: 'It is in the dock already, which saves us a van.', chant: 'Tried by its piers or not at all!' },
  { id: 'fish-stall', grounds: 'Something about it smells.', arrest: 'It owns a great many scales. I need hardly go on.', chant: 'Throw it back!' },
  { id: 'containers', grounds: 'Foreign travel, no fixed address, and they will not open up.', arrest: 'We have them contained. They say that it is the other way round.', chant: 'This way up! This way up!' },
  { id: 'nightclub', grounds: 'Can account for where everybody was, every night.', arrest: 'We had a warrant, but not the right shoes. We have arrested it from outside.', chant: 'It was with us all evening!' },
  { id: 'coffee-bar', grounds: 'Its customers shake, and come back every morning.', arrest: 'It has signed a confession, and spelt my name “Lunch”.', chant: 'Insufficient grounds!' },
  { id: 'bank', grounds: 'Keeps its pens in chains.', arrest: 'Nobody has ever arrested a bank. We had to draw the form ourselves.', chant: 'It has lost all interest!' },
  { id: 'statue', grounds: 'Only ever goes up, and will not say how.', arrest: 'I told it that it was going down. Three bankers fainted.', chant: 'It is only a correction!' },
  { id: 'noodle-cart', grounds: 'Keeps a great deal of stock.', arrest: 'It is a tangled business, but I have got hold of one end and I am sucking.', chant: 'Let it wok free!' },
  { id: 'billboard', grounds: 'Changes its story every fortnight.', arrest: 'It says that it has been framed. Well, I can see that.', chant: 'Your protest here! Ask about our rates!' },
]);
