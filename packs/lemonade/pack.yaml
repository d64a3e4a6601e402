# The stats, the neighbors, and a small economy: each day's upkeep turns lemons into money, and a
# better recipe earns more.

id: lemonade
title: My Lemonade Business
tagline: By me, age 8¾. Private. This means you, Bean.
intro: >-
  It is the first day of summer and I have been told to go outside.


  I have a card table, twelve lemons and a jar. Grandma says all the great fortunes started with a
  crime, but I am going to try it with lemonade first. I am writing everything down for when they
  make the movie.
startingStage: driveway

theme:
  style: crayon
words:
  turn: Day
  card: Dear Diary
  stats: My stuff
  people: People I know
  diary: Old pages
  retire: Back to school
  begin: Go outside

stages:
  - id: driveway
    name: Our Driveway
    description: We live on a dead end. Dad says to call it a cul-de-sac but it gets the same amount of people.
  - id: corner
    name: The Corner
    description: There is a STOP sign, so they have to. I can still see my house but it can’t hear me.
  - id: park
    name: The Park
    description: >-
      I had to cross Alder Street to get here. There are joggers, ducks and teenagers. It is
      basically international.
  - id: fair
    name: The County Fair
    description: Booth 41, between the goats and a man who sells hot tubs. I have a wristband.
  - id: empire
    name: The Empire
    description: >-
      I have five stands, nine employees and a clipboard. I don’t squeeze any more. My hands have
      healed up and I kind of miss the stinging.

state:
  jar:
    initial: 2
    label: The jar
    format: $#
    decimals: 2
    icon: coins
    pinned: true
    description: It used to be pickles so the money smells.
  lemons:
    initial: 12
    min: 0
    label: Lemons
    icon: citrus
    pinned: true
    description: I use one up every day. No lemons, no money.
  fun:
    initial: 50
    min: 0
    max: 100
    label: Fun
    icon: sun
    pinned: true
    description: It is supposed to be summer VACATION.
  yumminess:
    initial: 10
    min: 0
    max: 100
    label: Yumminess
    icon: cup
    description: At 30 people tip. At 60 they tip a lot.
  famousness:
    initial: 0
    min: 0
    max: 100
    label: Famousness
    icon: star
    description: How many people know me that I am not related to.
  trouble:
    initial: 0
    min: 0
    max: 100
    label: Trouble
    better: low
    icon: zap
    description: At 50 they use my middle name.
  shoebox: { initial: [], label: My shoebox, icon: package, description: KEEP OUT. }

relationshipStats:
  friendship: { initial: 20, min: 0, max: 100, label: Friends, feeling: warm, icon: heart }
  madness:
    { initial: 0, min: 0, max: 100, label: Mad at me, feeling: hostile, better: low, icon: flame }

characters:
  - id: bean
    name: Bean
    role_type: My brother
    description: He is four. He has had the bear suit on since Halloween and it is sticky. He wants to help.
    initial: { friendship: 50 }
    portrait: { hair: bear, face: grin, skin: '#d9a273', clothes: '#7ccf6a' }
  - id: omar
    name: Omar
    role_type: Best friend
    description: Knows about sharks and worries about everything else. We were going to build a raft.
    initial: { friendship: 60 }
    portrait: { hair: short5, glasses: glasses, face: smile, skin: '#b47b4d', clothes: '#58b5e8' }
  - id: madison
    name: Madison P.
    role_type: My enemy
    description: Her stand has an awning. She is nine and a quarter and never lets you forget it.
    initial: { friendship: 0, madness: 10 }
    portrait:
      { hair: buns, face: contempt, skin: '#ffdbb4', clothes: '#ff8fc0', hairColor: '#e3b95d' }
  - id: dad
    name: Dad
    role_type: Between things
    description: He is home a lot this summer. He has alphabetized the garage.
    initial: { friendship: 60 }
    portrait: { hair: short3, beard: chin, face: calm, skin: '#d9a273', clothes: '#9aa7b5' }
  - id: grandma
    name: Grandma
    role_type: Adviser
    description: Used to run the union at the cannery. Cheats at Go Fish so I will learn.
    initial: { friendship: 50 }
    portrait:
      {
        hair: grayBun,
        hairColor: '#d9d9d9',
        glasses: sunglasses,
        face: cheeky,
        skin: '#c98f62',
        clothes: '#f2683c',
      }
  - id: ferreira
    name: Mr. Ferreira
    role_type: Next door
    description: Has a lemon tree and eleven of our balls. There used to be a Mrs. Ferreira.
    initial: { friendship: 0 }
    portrait:
      {
        hair: noHair3,
        beard: moustache2,
        hat: straw,
        face: old,
        skin: '#e0b48e',
        clothes: '#b9a66b',
      }
  - id: dunleavy
    name: Mrs. Dunleavy
    role_type: The Neighborhood Association
    description: She measures people’s grass. Nobody has ever come to one of her meetings.
    initial: { friendship: 5 }
    portrait:
      {
        hair: mediumBangs3,
        glasses: glasses4,
        face: suspicious,
        skin: '#f5d2b8',
        clothes: '#b79ae0',
      }
  - id: travis
    name: Travis
    role_type: A teenager
    description: Works on the ice cream truck. Has some of a mustache. Is saving up to leave.
    portrait: { hair: medium1, hat: cap, face: tired, skin: '#8d5a3b', clothes: '#ffd84d' }

upkeep:
  - { label: Sales, stage: driveway, requires: [lemons >= 1], effects: [jar add 0.5] }
  - { label: Sales, stage: corner, requires: [lemons >= 1], effects: [jar add 1] }
  - { label: Sales, stage: park, requires: [lemons >= 1], effects: [jar add 2] }
  - { label: Sales, stage: [fair, empire], requires: [lemons >= 1], effects: [jar add 4] }
  - { label: Tips, requires: [lemons >= 1, yumminess >= 30], effects: [jar add 0.5] }
  - { label: Big tips, requires: [lemons >= 1, yumminess >= 60], effects: [jar add 1.5] }
  - { label: Squeezing, requires: [lemons >= 1], effects: [lemons add -1, fun add -2] }

dangers:
  - stat: trouble
    requires: [trouble >= 50]
    text: Mom got to 50. She is using my whole name.
  - stat: fun
    requires: [fun <= 12]
    text: I am out of Fun. Grandma keeps looking at me over her glasses.
  - stat: trouble
    requires: [trouble >= 40, trouble < 50]
    text: Mom has started counting. She doesn’t say to what. (It’s 50.)
  - stat: fun
    requires: [fun <= 22, fun > 12]
    text: I sighed today, like Dad. If Fun gets down to 12, Grandma is going to notice.
  - stat: lemons
    requires: [lemons <= 2, lemons > 0]
    text: 'Note to me: GET MORE LEMONS.'

playstyles:
  - { id: tycoon, seeks: [jar, famousness], avoids: [fun] }
  - { id: cook, seeks: [yumminess], avoids: [trouble] }
  - { id: kid, seeks: [fun, relationships.*.friendship] }
