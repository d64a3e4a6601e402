import { createTable } from '../../../../core/table';

/** One thing that a neighbour needs, put as a riddle. */
export interface FavourPart {
  /** The neighbour's id and the part's number, such as `doris-1`. */
  id: string;
  customerId: string;
  rank: number;
  /** The story describes the first, and a second is hinted at by its line in `CLUES`. */
  wanted: readonly string[];
  /** The effect that the story warns against. */
  unwanted: readonly string[];
  ask: string;
  /** Said as it plays out. */
  outcome: string;
}

export interface Favour {
  /** The neighbour's id. */
  id: string;
  title: string;
  /** On what it leaves outside their door. */
  plaque: string;
  /** How they greet the player once it is all done. */
  greeting: string;
  parts: readonly FavourPart[];
}

type Row = [
  rank: number,
  effects: [wants: string, bans: string, also?: string],
  ask: string,
  outcome: string,
];

function favour(
  id: string,
  [title, plaque, greeting]: [string, string, string],
  ...rows: Row[]
): Favour {
  const parts = rows.map(([rank, [wants, bans, also], ask, outcome], index) => {
    const riddle = { wanted: also ? [wants, also] : [wants], unwanted: [bans] };
    return { id: `${id}-${index + 1}`, customerId: id, rank, ...riddle, ask, outcome };
  });
  return { id, title, plaque, greeting, parts };
}

// prettier-ignore
export const FAVOURS = createTable([
  favour('doris', ['Mr Pickles', 'The Kingdom of Pickles', 'His Majesty was asking after you, dear. Well, he was sick on your name.'],
    [1, ['floaty', 'bouncy'], 'Mr Pickles is up on high again. I need to drift up to him, dear, and not come down in instalments.', 'I got as far as his whiskers. He looked at me as if I were weather.'],
    [3, ['toasty', 'squeaky'], 'He would come down for a really warm lap, so long as it did not sound like a mouse.', 'He came, he sat, he went back up. He has taken my cardigan as tribute.'],
    [8, ['regal', 'fuzzy', 'floaty'], 'He has declared independence, and will treat only with another crowned head. He is to be the only one there in fur.', 'We have signed. He gets the sky and Thursdays, and I get to feed him.']),
  favour('kevin', ['The first run', 'Kevin ran here (4 metres)', 'Coach! I am tapering. I have been tapering since you left.'],
    [1, ['bouncy', 'soggy'], 'Today is the day. I just need a spring in my step, and no excuse about rain.', 'Four metres! Most of them upward, but the watch does not know that.'],
    [5, ['thunderous', 'dizzy', 'bouncy'], 'I have entered a race. I want them to hear me a few seconds after they see me, and I must go in a straight line.', 'First place! It was a sponsored walk, and they are very upset.']),
  favour('vicar', ['The funeral', 'Here lies Gerald, a tortoise', 'Ah, my curate. Gerald sends his regards, slowly.'],
    [1, ['operatic', 'giggly'], 'We bury Gerald the tortoise today, and the choir is off. I must sing all four parts, and not so much as titter.', 'Not a dry eye, nor a whole window. Though I thought that the box moved.'],
    [3, ['polite', 'smug', 'glowing'], 'Gerald was only hibernating. I must beg his pardon beautifully, and on no account look as if I had known all along.', 'He has forgiven me. At least, he has begun to.'],
    [7, ['prophetic', 'operatic'], 'The bishop is calling it a miracle, and wants the date of the next one. I must see it coming, and not make a song about it.', 'April, when it warms up. We are selling tickets.']),
  favour('marge', ['The marrow', 'Best in Show, and in the way', 'Come and say hello to him. No, use his full name.'],
    [1, ['soggy', 'bubbly'], 'There is a hosepipe ban, and my marrow is gasping. The ban says nothing about my own personal weather. No froth, it marks the skin.', 'I stood over him for an hour. He has put on a stone.'],
    [4, ['glowing', 'toasty', 'soggy'], 'He grows only in daylight, and the show is on Saturday. Make me a night light, but one that will not cook him.', 'He needs planning permission now. I have never been so proud.']),
  favour('postie', ['The parcel from 1987', 'Delivered. Eventually.', 'Nothing for you today. I have looked, for once.'],
    [2, ['pocket', 'squeaky'], 'A parcel has been stuck inside the pillar box since 1987. I could go in by the slot, if I were the size of a stamp and did not wake the wasps.', 'Got it! There is a whole lost civilisation of pools coupons in there.'],
    [6, ['backwards', 'polite'], 'It was marked Next Day. The only way is to arrive before I set off, and I refuse to apologise for the delay.', 'Signed for, last Tuesday, 1987. It was a calendar.']),
  favour('nigel', ['The hedge dispute', 'Exactly regulation height', 'I have closed your file. I had it bound.'],
    [2, ['lanky', 'bouncy'], 'Next door’s hedge may be an inch over. I need to see the top of it with both feet planted, or it is not admissible.', 'It is an inch under. I have never been so disappointed in a neighbour.'],
    [5, ['beige', 'sparkly', 'pocket'], 'I must stake it out until it grows. Make me so dull that the eye slides off. Nothing that catches the light.', 'Nine hours, and a man parked his bicycle against me. The hedge is mine now.']),
  favour('tamsin', ['The family wedding', 'The void (bring a coat)', 'Oh. It is you. I am not displeased. Tell no one.'],
    [2, ['soggy', 'sparkly', 'operatic'], 'I am a bridesmaid, in peach. I require my own rain cloud, and not one speck of glitter.', 'I drizzled through the vows. It is the best photograph that they have.'],
    [6, ['cosmic', 'giggly'], 'I caught the bouquet, so I am leaving the planet. Give me a moon of my own. This is not a laughing matter.', 'I have seen the endless dark. It was a bit much, so I have had a small one put in.']),
  favour('gary', ['The barbecue', 'The eternal flame (and sausages)', 'Chief! I have named a marinade after you. It is mostly brown.'],
    [3, ['toasty', 'soggy'], 'Forty guests, and the coals will not take. I shall have to be the heat myself. One drop of damp and we are on salad.', 'Did the lot on my forearms. Who wants the one from the elbow?'],
    [7, ['volcanic', 'bubbly', 'disco'], 'Next door has bought a pizza oven. I want to answer with actual geology, and nothing that fizzes.', 'The council has classed me as a landscape. Sausage?']),
  favour('captain', ['The maiden voyage', 'HMS Stationary', 'Ahoy, shipmate! I looked it up, and that is right.'],
    [2, ['nautical', 'hiccupy'], 'Real sailors are coming to tea. I must know port from the other one, and not jolt the cups.', 'I called the toilet something, and they nodded!'],
    [4, ['floaty', 'soggy', 'nautical'], 'They have asked me aboard. I should like to go to sea without at any point touching it, or anything like it.', 'Twice round the harbour, a foot above it. I have been to air!'],
    [8, ['legendary', 'dizzy'], 'Every captain has a ballad. Make me the sort that they sing of, and keep the horizon still while you do it.', 'Forty verses, and I get wet in none of them.']),
  favour('shelly', ['The haddock', 'Lord Haddock, lying in state', 'For you, the ones that are still looking hopeful.'],
    [2, ['frosted', 'fuzzy'], 'The freezer has died, with a prize haddock in it. Ice me like a cake and I shall hug him. No hairs on the fish.', 'Six hours, cheek to cheek. I can’t sell him now.'],
    [5, ['dapper', 'toasty', 'frosted'], 'He is to be presented to the mayor, and I am his plus one. I need a waistcoat and a monocle, and no warmth whatever.', 'He has been given the freedom of the town. He has not used it.']),
  favour('tiny', ['The ballet', 'Len danced here. Mind the dent.', 'Len has kept you a seat. Len has reinforced it.'],
    [3, ['pocket', 'thunderous'], 'Len has an audition as a sugar plum. Len needs to fit the tutu, and to land without a rumble.', 'Len fitted. Len fitted in the shoe.'],
    [6, ['floaty', 'lanky', 'sparkly'], 'Opening night. Len must go up and not come down until the music says, and Len must not hit the lights.', 'They threw roses. Len has not been thrown at nicely before.']),
  favour('beacon', ['The bulb', 'The Even More Inland Lighthouse', 'I keep a light on for you. It is the same one, but I think of it that way.'],
    [3, ['glowing', 'fuzzy'], 'The big bulb has gone, and there is fog on the bypass. I shall stand in for it. Nothing that a moth could eat.', 'Not one lorry ran aground.'],
    [5, ['dizzy', 'hiccupy', 'glowing'], 'A proper light goes round. I want to take every corner twice, and smoothly, or the ships will think that it is Morse.', 'A tanker has written to thank me. I have had a small one built to train up.']),
  favour('shanty', ['The last verse', 'Open mic. Really. Even Dave.', 'There you are! I have put you in verse sixty. You drown, but nobly.'],
    [4, ['operatic', 'polite', 'nautical'], 'I have found a pub that has not barred me. Give me a voice in three acts, and take away any urge to stop when asked.', 'Barred! But by a standing man, with tears in his eyes.'],
    [7, ['hiccupy', 'operatic', 'thunderous'], 'They say that I may come back if I only do percussion. Something in waltz time, from the diaphragm, and strictly no arias.', 'They have given me my own stage. It is outdoors, and faces a wall.']),
  favour('customs', ['The form', 'Form 27B, completed', 'Nothing to declare? I declare that I am fond of you.'],
    [4, ['brainy', 'giggly'], 'Nobody has ever finished Form 27B. I need a much larger head, and to get past the box marked “Duty” with a straight face.', 'Done. It turns out to be an application for Form 27C.'],
    [8, ['backwards', 'smug', 'brainy'], 'Form 27C must be handed in before it is issued. Turn me round in time, and let me not gloat at the clerk.', 'It was approved yesterday. I wonder what I shall have asked for.']),
  favour('gulls', ['The job interview', 'Employee of the Month (all of him)', 'Friend! We would share a chip with you. We do not say this lightly.'],
    [4, ['dapper', 'squeaky'], 'We have an interview at the bank. We need a waistcoat, to hold us together, and to make no noise like a bird.', 'They said that we are a natural team player.'],
    [6, ['polite', 'floaty', 'dapper'], 'There is an office lunch, with chips. We must say “after you”, and we must all stay on the ground.', 'We waited our turn. It was horrible. We have been promoted.']),
  favour('rivet', ['The masterpiece', 'Untitled (Everybody’s Keys)', 'My muse! Stand there. No, there. You are load-bearing.'],
    [4, ['magnetic', 'soggy'], 'I have a gallery show and no scrap. Make me popular with cutlery and I shall go for a walk. Nothing that rusts.', 'Two bicycles, a gate and a man with a hip. I let the man go.'],
    [7, ['volcanic', 'nautical', 'magnetic'], 'It all wants melting together, and my torch is too small. Think mountain. And keep me off the subject of boats.', 'The critics call it a searing comment. It is still quite searing.']),
  favour('brayden', ['The pitch', 'The Bus, by Brayden', 'My co-founder! You own two per cent of a feeling.'],
    [5, ['brainy', 'beige'], 'I pitch at noon, and have no idea. I mean that I need one. Big head, and nothing sensible about parking.', 'A bus, but it stops at fixed places! They gave me nine million.'],
    [8, ['cosmic', 'polite', 'brainy'], 'The investors say that every founder has a space programme. Put something in orbit round me. I never apologise, it spooks them.', 'We have a satellite. It is losing money, so we are worth double.']),
  favour('saffron', ['The authentic self', 'Selfie spot (she was never here)', 'Hello. That is all. I am trying out just saying hello.'],
    [5, ['rainbow', 'soggy'], 'I need the arch in the sky, all seven colours, for a post. Without the part that comes first and ruins my hair.', 'Two million likes, and a man has dug up my feet.'],
    [8, ['beige', 'glowing', 'fuzzy'], 'I want one afternoon when nobody looks at me. The colour of a waiting room, please, and switch off the ring light.', 'I ate a sandwich and told no one. Is this what it is like? It had a taste.']),
  favour('sterling', ['The crash', 'The line, going up again', 'My dear fellow. I would lend you money, and I do not say that to people who need it.'],
    [5, ['bouncy', 'pocket', 'smug'], 'The market is about to hit the floor, and I am strapped to it. I wish to come straight back up, and no smaller than I was.', 'A dead cat could not have done it better.'],
    [7, ['prophetic', 'polite'], 'Next time I should like to know beforehand. And at the inquiry, the word “sorry” must be physically impossible.', 'It is on Thursday. I have already been bailed out.']),
  favour('dj', ['The silent disco', 'Dance floor. Shh.', 'You may renew my friendship up to three times.'],
    [5, ['disco', 'operatic'], 'I am playing the reading room. One finger at the ceiling, one at the floor, and nobody sings.', 'Three hundred people going wild, and you could hear a date stamp.'],
    [8, ['fuzzy', 'squeaky', 'disco'], 'There has been a complaint about my shoes. Upholster me, like a peach. Not a peep from the soles.', 'I have been named the quietest act in Europe. There was no applause. Bliss.']),
  favour('loophole', ['The appeal', 'The loophole (actual size)', 'Without prejudice, it is nice to see you.'],
    [6, ['pocket', 'hiccupy', 'brainy'], 'I have found a loophole, but it is very small. I must get through it in person, without interrupting the judge every third beat.', 'My client walks free. So, on a technicality, does everybody else’s.'],
    [9, ['backwards', 'giggly', 'lanky'], 'Now I act for the other side, and must unsay the whole speech from the end. I may not smirk.', 'Rests case my, Honour Your. I have beaten myself, with costs.']),
  favour('critic', ['The fifth star', 'The fifth star. Do not touch.', 'Ah, chef. I have been almost looking forward to this.'],
    [6, ['frosted', 'soggy', 'toasty'], 'I have never given five stars. Ice me like a birthday, and let there be no damp bottom.', 'Four and a half. I felt my lip move.'],
    [8, ['volcanic', 'squeaky', 'frosted'], 'For the last half star, I must erupt. Should my teeth make a sound on it, we are finished.', 'It tastes of being seven. Take the star. Take it and go.']),
  favour('mayor', ['The election', 'Opened by the Mayor, eleven times', 'I have always said that you were a pillar. Check the minutes, I have had them changed.'],
    [6, ['magnetic', 'brainy'], 'I need to attract voters, or failing that their keys. On no account let me understand the issues.', 'They have to follow me now. I have their spoons.'],
    [7, ['lanky', 'smug', 'polite'], 'The taller candidate always wins the debate. I must tower, and look surprised about it.', 'A landslide. I could see it coming from up here.'],
    [9, ['legendary', 'backwards', 'regal'], 'I want a car park named after me in my own lifetime. And no U-turns.', 'I declare it open, and myself, and this ribbon.']),
  favour('duchess', ['The residence', 'International waters', 'One is at home. To you. Not to the Revenue.'],
    [7, ['floaty', 'nautical', 'regal'], 'If one touches the ground for one more day, one is resident. One must not. Nor will one be mistaken for a boat again.', 'One is now an aircraft, and duty free.'],
    [8, ['rainbow', 'magnetic'], 'One needs somewhere to keep a pot of gold where nobody ever arrives. It must not stick to one.', 'The auditors have been walking toward it since Monday.'],
    [9, ['cosmic', 'beige', 'legendary'], 'They have closed every haven on Earth. One shall have to be a planet. Not one of the dull ones.', 'One has tides. One has waived the tax on them.']),
]);

export const FAVOUR_PARTS = createTable(FAVOURS.all.flatMap(({ parts }) => parts));
