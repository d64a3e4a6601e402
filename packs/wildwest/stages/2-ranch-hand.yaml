# Ranch Hand: nine hundred cattle and the Widow Tull.

events:
  - id: fence
    title: Riding fence
    icon: mountain
    stage: hand
    weight: 1
    description: >-
      There are forty miles of fence, and your job is to go and see whether it is still there.
    options:
      - id: mend
        label: Mend what wants mending
        effects: [name.good add 2, hide add -1]
        outcome: By the time you reach the end, the beginning wants mending.
      - id: posts
        label: Shoot at the posts
        effects: [aim add 3, name.legend add 1]
        outcome: This makes work for next week.

  - id: bronc
    title: Old Testament
    icon: paw
    stage: hand
    weight: 20
    once: true
    description: >-
      It is the custom to put the new hand on a horse called Old Testament. The men are lined up on
      the rail. The horse is looking at you with his ears flat, like someone about to read out a
      list of who begat whom.
    options:
      - id: ride
        label: Get on
        effects: [hide add -8]
        chance:
          percent: 35
          bonus: { hide: 0.3 }
          success:
            effects: [name.legend add 9]
            outcome: >-
              You stay on for a full minute, because your belt has caught. It is still spoken of.
          failure:
            effects: [name.legend add 3, hide add -8]
            outcome: >-
              You are in the air long enough to notice that the bunkhouse roof needs attention.
      - id: look
        label: Look under the saddle blanket first
        effects: [name.good add 6, relationships.tull.trust add 10, name.legend add -1]
        outcome: >-
          There is a burr there that has been handed down from foreman to foreman. Without it he is
          a mild, elderly horse, and follows you about.

  - id: stampede
    title: Thunder
    icon: zap
    stage: hand
    weight: 20
    cooldown: 25
    description: >-
      Somebody sneezes, and nine hundred cattle get up and leave for Nebraska. The cook’s wagon is
      in their road, with the cook in it. So, a little farther on, is a cliff.
    options:
      - id: turn
        label: Ride for the leaders, and turn them
        effects: [hide add -10, name.legend add 7, relationships.tull.trust add 12]
        outcome: >-
          You get them running in a circle, and they go round until dawn, each supposing that the
          one in front has a reason. The cook is found in a tree, not speaking.
      - id: cook
        label: Get the cook out
        effects: [name.good add 8, hide add -4, relationships.tull.grudge add 8]
        outcome: >-
          The Widow loses thirty head. From now on there is something at the bottom of your beans,
          and it is bacon.

  - id: maverick
    title: Unbranded
    icon: flame
    stage: hand
    weight: 20
    cooldown: 25
    description: >-
      You find sixteen calves up a draw, with no brand on them and no mothers in view. There is a
      cinch ring in your saddlebag, and it would not take an artist.
    options:
      - id: own
        label: Start a herd of your own
        effects: [dollars add 40, bounty add 40, name.legend add 3]
        outcome: >-
          Your brand is meant for a star. It is entered in the county book as the Squashed Spider.
      - id: widow
        label: Drive them home to the Widow
        effects: [name.good add 4, relationships.tull.trust add 15, dollars add 3]
        outcome: >-
          She counts them twice. “I left those there Monday,” she says, “to see.”
      - id: sodbusters
        label: Leave them at the homesteaders’ gate, by night
        effects:
          - name.good add 4
          - name.legend add 4
          - relationships.tull.grudge add 15
          - town.population add 4
        outcome: >-
          The family had been packing. They take it for Providence, and name the next baby after him.

  - id: singing
    title: Night herd
    icon: moon
    stage: hand
    weight: 20
    cooldown: 25
    description: >-
      Cattle must be sung to at night or they brood. You know one song, and it is about a girl named
      Lorena, and at the ninth time through a steer has come over and is standing very close.
    options:
      - id: compose
        label: Make up a new one, about yourself
        effects: [name.legend add 6, hide add -2]
        outcome: >-
          It has forty verses, and you win in all of them. A passing drover takes it to Texas, where
          it is improved.
      - id: double
        label: Take young Ezra’s watch as well, and let him sleep
        effects: [name.good add 6, hide add -6]
        outcome: >-
          He is fourteen and claims to be thirty. You hear him say “Ma” in the night and do not
          bring it up.

  - id: rainmaker
    title: The rainmaker
    character: tull
    mood: tired
    stage: hand
    weight: 20
    once: true
    description: >-
      It has not rained since the second husband. A man has come with a cannon, who will fire it at
      the sky for fifty dollars. The Widow, who has never been fooled in her life, has gone to get
      the coffee can.
    options:
      - id: run
        label: Run him off the place
        effects:
          - name.good add 5
          - relationships.tull.grudge add 8
          - relationships.tull.trust add 8
        outcome: >-
          “I knew what he was,” she says. “I only wanted to see somebody shoot at it.”
      - id: fire
        label: Ask to aim the cannon
        effects: [aim add 4, hide add -4]
        chance:
          percent: 30
          bonus: { aim: 0.6 }
          success:
            effects: [name.legend add 10, relationships.tull.trust add 20]
            outcome: >-
              It rains for three days. It is certainly a coincidence, and men take their hats off to
              you in four counties.
            turningPoint: You shot the sky, and it rained.
          failure:
            effects: [name.legend add 3, dollars add -8]
            outcome: You hit a goose. It is the only thing that comes down all year.
      - id: dig
        label: Spend your Sundays digging for a spring
        effects: [name.good add 6, hide add -10, relationships.tull.trust add 18]
        outcome: >-
          At nineteen feet your socks get wet. She looks down the hole for some time, and says that
          there is dust in her eye, and for once there is not.

  - id: sheep
    title: Sheep
    icon: leaf
    stage: hand
    weight: 20
    cooldown: 25
    description: >-
      A Basque has come over the ridge with two thousand sheep, and the bunkhouse is putting flour
      sacks on its heads. Nobody can tell you what is wrong with sheep. One sack has been left on
      your bunk, with the eyeholes considerately cut.
    options:
      - id: warn
        label: Ride ahead and warn him
        effects:
          - name.good add 7
          - hide add -5
          - town.population add 3
          - saddlebag push A hard cheese
        outcome: >-
          He gives you a cheese. When the boys arrive there is nobody to terrorize, and they ride
          home in the sacks, since it has turned cold.
      - id: lead
        label: Lead the raid, to the wrong valley
        effects: [name.legend add 6, bounty add 15]
        outcome: >-
          You fall upon a field of pale rocks at midnight. By the time it is told in town, they
          fought like tigers.

  - id: dude
    title: A gentleman from Boston
    subtitle: >-
      {{if chose.obituary == past}}She has told him about your Tragic Past, and asks you to keep to it.{{else if chose.obituary == new}}She introduces you as the Newcomer, and says that you are still promising.{{end}}
    character: wu
    mood: grin
    stage: hand
    weight: 20
    cooldown: 25
    description: >-
      Miss Wu has brought out a Mr Peabody, who writes dime novels and has never been west of
      Worcester. He will pay ten dollars to see something typical. You had been about to worm a
      calf.
    options:
      - id: show
        label: Stage an ambush, with the cook as the gang
        effects:
          - dollars add 10
          - name.legend add 7
          - relationships.wu.trust add 8
          - name.good add -2
        outcome: >-
          It comes out in the fall as Dead-Eye {{player}}; or, The Scourge of the Pecos. You have
          never seen the Pecos, but you are sorry for it.
      - id: calf
        label: Worm the calf
        effects: [name.good add 5, dollars add 2, relationships.wu.grudge add 5]
        outcome: >-
          He holds the head. He goes home and writes a long, true, quiet book, which ruins him.

  - id: snake
    title: Company
    icon: eye
    stage: hand
    weight: 20
    cooldown: 25
    description: >-
      You wake on the trail to find that a rattlesnake has got into your bedroll for the warmth, and
      is lying on your chest with every sign of meaning to stay. Across the fire, Ezra has drawn his
      pistol and shut both eyes.
    options:
      - id: wait
        label: Lie still until the sun is on it
        effects: [name.good add 4, hide add -2, name.legend add 2]
        outcome: >-
          It takes five hours. You go over your whole life, and by the end have forgiven nearly
          everybody.
      - id: grab
        label: Grab it
        effects: [name.legend add 2]
        chance:
          percent: 45
          bonus: { aim: 0.6 }
          success:
            effects: [name.legend add 7, saddlebag push A rattle]
            outcome: >-
              You crack it like a whip. You will never be able to do it again, and will be asked to
              at every wedding.
          failure:
            effects: [hide add -22, relationships.doc.trust add 5]
            outcome: Doc Ruiz says that you will live, and that the snake is comfortable.

  - id: payday
    title: End of the drive
    icon: coins
    stage: hand
    weight: 20
    cooldown: 25
    description: >-
      The herd is sold, and you are standing in Dodge with thirty dollars, surrounded by a city that
      has been built for the purpose of getting it by morning.
    options:
      - id: spree
        label: Let them have it
        effects: [name.legend add 6, hide add -8, bounty add 15, dollars add -5]
        outcome: You recall a chandelier, from close to. You own a share in a parrot.
      - id: hat
        label: Buy a really good hat
        effects: [name.legend add 4, dollars add 12, saddlebag push A really good hat]
        outcome: >-
          It is the color of cream, and comes in its own box. People address their remarks to it.
      - id: boys
        label: Hold the boys’ wages for them, whatever they say
        effects: [name.good add 7, dollars add 30, hide add -6]
        outcome: >-
          They say a good deal, and around two in the morning they say it with a chair. At breakfast
          they thank you, one at a time, looking at the floor.

  - id: deputized
    title: Raise your right hand
    subtitle: >-
      {{if chose.wrong_poster == jail}}He remembers you as the quietest prisoner that he ever had.{{else if chose.wrong_poster == find}}He has not forgotten that you once went looking for work on his behalf.{{end}}
    character: lull
    stage: hand
    weight: 400
    cooldown: 6
    requires:
      - any: [name.good >= 54, name.legend >= 54]
    description: >-
      Sheriff Lull has ridden all the way out, at a walk. “The town has voted me a deputy,” he says.
      “I did not ask for one. I am afraid that it will lead to things being noticed.”
    options:
      - id: decent
        label: Promise to be fair
        requires: [name.good >= 54]
        nextStage: deputy
        effects: [name.good add -50, name.legend add -25, relationships.lull.trust add 15]
        outcome: >-
          “Well, do not overdo it.” He cannot find the Bible, and swears you in on a seed catalog.
        turningPoint: You were sworn in as deputy, on a seed catalog.
      - id: famous
        label: Promise that nobody will dare do anything
        requires: [name.legend >= 54]
        nextStage: deputy
        effects: [name.legend add -50, name.good add -25, relationships.lull.trust add 8]
        outcome: “That would suit,” he says. He pins the star on you at arm’s length.
        turningPoint: They made you deputy, on the theory that it was safer than not.
      - id: no
        label: Stay with the cattle
        effects: [hide add 8, relationships.tull.trust add 12]
        outcome: The Widow says that you are a fool, and that there is pie.
