# The stats and the townspeople. This ladder has a trapdoor: a high bounty leads from any stage to
# `outlaw`, which is listed first because it is the lowest, though nobody starts there.

id: wildwest
title: Nearly, Wyoming
tagline: A stranger rides into town. Unfortunately it is you.
intro: >-
  The town of Nearly was founded by people on their way to Oregon. It has one street, one well and
  two hundred and twelve inhabitants, most of whom still have not unpacked.


  You arrive on a Tuesday with four dollars and a mule named Senator, who has stopped. A person may
  get on here by being decent or by being talked about. There is a third way, and it is posted
  outside the jail with your likeness on it.
startingStage: drifter

theme:
  style: poster
words:
  turn: Week
  card: Notice
  stats: Particulars
  people: Townsfolk
  diary: Almanac
  retire: Ride off
  begin: Ride in

stages:
  - id: outlaw
    name: Outlaw
    description: >-
      The Hole in the Hill is a hole in a hill. The songs do not mention the damp, or that someone
      has to do the dishes.
  - id: drifter
    name: Drifter
    description: You sleep behind the livery, and are blamed for things in a general way.
  - id: hand
    name: Ranch Hand
    description: >-
      The Lazy Semicolon runs nine hundred head. You get a bunk, a blanket, and beans at both ends
      of the day.
  - id: deputy
    name: Deputy
    description: >-
      The star was cut from a can. If the light is right, a wrongdoer can make out the word PEACHES.
  - id: sheriff
    name: Sheriff
    description: >-
      You are the law for sixty miles in every direction. There is one book of it, and the mice have
      had everything after Larceny.
  - id: mayor
    name: Mayor
    description: >-
      You have a sash, a gavel and a room over the feed store. People who once shot at you now come
      about drainage.

state:
  dollars:
    { initial: 4, label: Dollars, format: $#, icon: coins, pinned: true, description: Cash money. }
  hide:
    initial: 80
    min: 0
    max: 100
    label: Hide
    icon: heart
    pinned: true
    description: How much of you is in its original condition. It mends a little every month.
  bounty:
    initial: 0
    min: 0
    label: Bounty
    format: $#
    better: low
    icon: skull
    pinned: true
    description: The price on your head. At $100 your neighbors begin doing sums.
  name.good:
    initial: 0
    min: 0
    max: 100
    label: Good name
    icon: scale
    description: What is said of you by people who know you.
  name.legend:
    initial: 0
    min: 0
    max: 100
    label: Legend
    icon: star
    description: What is said of you by people who do not.
  aim:
    initial: 10
    min: 0
    max: 100
    label: Aim
    icon: target
    description: The relation between what you point at and what falls down.
  town.population:
    initial: 212
    min: 1
    label: Population
    icon: users
    description: As painted on the sign.
  saddlebag: { initial: [], label: Saddlebag, icon: package }

relationshipStats:
  trust: { initial: 10, min: 0, max: 100, label: Trusts you, feeling: loyal, icon: shield }
  grudge:
    { initial: 0, min: 0, max: 100, label: Grudge, feeling: hostile, better: low, icon: flame }

characters:
  - id: tull
    name: The Widow Tull
    role_type: Rancher
    description: Has buried three husbands, and speaks well of the shovel. Wants rain.
    portrait:
      {
        hair: grayMedium,
        hairColor: '#c9c4bd',
        hat: cowboy,
        face: serious,
        skin: '#e3b28a',
        clothes: '#7d4a35',
      }
  - id: lull
    name: Amos Lull
    role_type: Lawman
    description: >-
      Has kept the peace for twenty years by not disturbing it. Would like to be left alone with his
      tomatoes.
    portrait:
      {
        hair: grayShort,
        hairColor: '#e4e4e4',
        beard: moustache4,
        hat: cowboy,
        face: tired,
        skin: '#8d5a3b',
        clothes: '#a98f5f',
      }
  - id: finch
    name: Obadiah Finch
    role_type: Undertaker
    description: >-
      Came west on the strength of the newspapers, and has not had a customer in three years. Asks
      after your health.
    portrait: { hair: noHair2, hat: bowler, face: solemn, skin: '#f0dcc8', clothes: '#33333b' }
  - id: wu
    name: Miss Adelaide Wu
    role_type: Editor of the Nearly Accurate
    description: Has four pages to fill every week in a town where nothing happens, and fills them.
    portrait: { hair: bun, glasses: glasses, face: cheeky, skin: '#edc393', clothes: '#476a7a' }
  - id: doc
    name: Doc Ruiz
    role_type: Physician
    description: Trained on horses, and considers people a poor design. Wants a microscope.
    portrait:
      { hair: medium2, glasses: glasses2, face: suspicious, skin: '#c68d5e', clothes: '#e7dcc4' }
  - id: annie
    name: Gentle Annie Sorrel
    role_type: Road agent
    description: Has robbed forty coaches and written afterward to thank them all. Is tired of the hole.
    portrait:
      {
        hair: long,
        glasses: eyepatch,
        hat: cowboy,
        face: smile,
        skin: '#f2c7a5',
        clothes: '#a33b2e',
      }
  - id: thrale
    name: Colonel Thrale
    role_type: Of the railroad
    description: Not a colonel of anything. Looks at a sunset and sees frontage.
    portrait:
      { hair: short2, beard: full3, hat: bowler, face: grin, skin: '#f3bfa0', clothes: '#5b4a78' }
  - id: kid
    name: The Laramie Kid
    role_type: Gunfighter
    description: Is fifty-eight. Needs spectacles, and cannot be seen to.
    portrait:
      {
        hair: grayShort,
        hairColor: '#e4e4e4',
        beard: moustache9,
        hat: cowboy,
        face: contempt,
        skin: '#d9a679',
        clothes: '#2f2f2f',
      }

upkeep:
  - { label: Wages, every: 4, stage: hand, effects: [dollars add 12] }
  - { label: Wages, every: 4, stage: deputy, effects: [dollars add 20] }
  - { label: Wages and fines, every: 4, stage: sheriff, effects: [dollars add 35] }
  - { label: Salary, every: 4, stage: mayor, effects: [dollars add 50] }
  - { label: Time heals, every: 4, effects: [hide add 3] }
  - { label: Stories fade, every: 4, effects: [name.legend add -1, name.good add -1] }
  - { label: Owing at the store, every: 4, requires: [dollars < 0], effects: [name.good add -2] }

dangers:
  - stat: hide
    requires: [hide <= 25]
    text: The undertaker has stopped saying good morning, and started measuring.
  - stat: bounty
    requires: [bounty >= 70, bounty < 100, stage != outlaw]
    text: The likeness on your poster is improving. At $100 they get up a posse.
  - stat: hide
    requires: [hide <= 40, hide > 25]
    text: The undertaker has started saying good morning. At 25 hide you wake up at the doctor’s.

playstyles:
  - { id: decent, seeks: [name.good], avoids: [bounty] }
  - { id: famous, seeks: [name.legend], avoids: [name.good] }
  - { id: wanted, seeks: [bounty, dollars] }
