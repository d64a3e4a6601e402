# The Park: joggers, ducks and the ice cream truck.

events:
  - id: ducks
    title: Ducks
    icon: leaf
    stage: park
    weight: 1
    description: Regular day. The duck with the bad attitude was here.
    options:
      - id: shout
        label: Do my sales voice
        effects: [famousness add 2, fun add -1]
        outcome: It’s like my regular voice but it’s happy to see you.
      - id: swings
        label: Take a swing break
        effects: [fun add 5, jar add -1]
        outcome: I got high enough that the chain went loose for a second.

  - id: joggers
    title: Electrolytes
    icon: zap
    stage: park
    weight: 20
    cooldown: 25
    description: >-
      The joggers won’t stop. One of them ran in place and asked if it has electrolytes. I said I’d
      check. Omar says that just means salt.
    options:
      - id: salt
        label: Put in a pinch of salt
        effects: [yumminess add 8, jar add 1]
        outcome: >-
          It makes it taste MORE LIKE LEMON. Why? Nobody knows. Omar knows but it was long.
      - id: sport
        label: Call it LEMONADE SPORT and charge double
        effects: [jar add 8, famousness add 3, yumminess add -2]
        outcome: It’s the same but I hand it to them faster.

  - id: truck
    title: The ice cream truck
    character: travis
    stage: park
    weight: 20
    cooldown: 25
    description: >-
      The ice cream truck parked right in front of me and played its song. Travis leaned out and
      said this is Mr. Frosty’s territory. He said it like he was reading it off his hand, and he
      was.
    options:
      - id: floats
        label: Offer to go halves on lemonade floats
        effects:
          - jar add 5
          - yumminess add 5
          - relationships.travis.friendship add 20
          - lemons add -2
        outcome: >-
          He said Mr. Frosty can never know. It’s the first time I’ve seen both of his eyes, he
          moved his hair.
      - id: song
        label: Tell the little kids the song means he’s out
        effects:
          - jar add 7
          - famousness add 3
          - trouble add 10
          - relationships.travis.madness add 25
        outcome: It worked so well. They all stood there waving goodbye to him.

  - id: soccer
    title: Halftime
    icon: trophy
    stage: park
    weight: 20
    cooldown: 25
    description: >-
      Both soccer teams want me to be their official drink. The Tornadoes are undefeated and have a
      banner. The Ladybugs have never scored, and their goalie is making a daisy chain.
    options:
      - id: tornadoes
        label: The Tornadoes
        effects: [famousness add 7, jar add 4, lemons add -3, fun add -3]
        outcome: >-
          Their coach dumped my whole cooler on himself at the end. He’s a dentist. They’re six.
      - id: ladybugs
        label: The Ladybugs
        effects: [fun add 9, lemons add -3, famousness add 2]
        chance:
          percent: 35
          bonus: { yumminess: 0.6 }
          success:
            effects: [famousness add 8]
            outcome: >-
              They had so much sugar they SCORED. It was even the right goal. They carried me
              around, or tried.
          failure:
            effects: [fun add 2]
            outcome: They lost 14 to 0 and asked if they won. I got the daisy chain.

  - id: wedding
    title: An emergency wedding
    icon: heart
    stage: park
    weight: 20
    once: true
    description: >-
      There’s a wedding in the gazebo and the drinks didn’t come. A lady with a headset got down on
      her knees in a nice dress and asked how much I have. She said, “Name your price.” Nobody ever
      said that to me.
    options:
      - id: price
        label: Twenty dollars
        effects: [jar add 20, lemons add -7, fun add -3]
        outcome: >-
          She said “Done” so fast that I know I did it wrong. Grandma had to go sit in the car.
      - id: cake
        label: Cake, and I get to be in the pictures
        effects: [famousness add 9, fun add 10, lemons add -7]
        outcome: I’m in all of them. In fifty years they’re going to say who IS that.

  - id: critic
    title: A review
    icon: speech
    stage: park
    weight: 20
    cooldown: 25
    description: >-
      A man with a little beard took a picture of his cup before he drank it. He has a blog. He
      swished it around and asked about my lemons’ story.
    options:
      - id: story
        label: Make up a story for the lemons
        effects: [famousness add 9, trouble add 5]
        outcome: >-
          I said they were orphans. He gave me four and a half stars and said it was “unflinching.”
      - id: ask
        label: Ask him what’s wrong with it, for real
        effects: [yumminess add 9, fun add -4]
        outcome: >-
          He said rub the peel in the sugar first. Then he said nobody ever asks him, they just get
          mad, and he used to want to be a chef. I gave him a napkin.

  - id: fountain
    title: Wishes
    character: bean
    mood: awe
    stage: park
    weight: 20
    cooldown: 25
    description: >-
      Bean came back from the fountain wet up to the neck with six dollars in change. He says it was
      just LYING there. He wants to invest it.
    options:
      - id: back
        label: Make him put the wishes back
        effects: [fun add 3, relationships.bean.madness add 8, trouble add -8]
        outcome: >-
          He threw them in one at a time and wished for each person to get their wish. It took until
          dinner. Then he wished for a hot dog and Dad got him one, so now he believes in it.
      - id: keep
        label: Welcome him as an investor
        effects: [jar add 6, trouble add 12, relationships.bean.friendship add 12]
        outcome: If you wished for something in July and didn’t get it, I am sorry.

  - id: big_kids
    title: Protection
    icon: skull
    stage: park
    weight: 20
    cooldown: 25
    description: >-
      Three sixth graders came and said it’s a nice stand and it would be a shame if somebody did a
      wheelie near it. They want free cups every day.
    options:
      - id: pay
        label: Give them the cups
        effects: [lemons add -4, fun add -4, famousness add 3]
        outcome: They do keep the duck away.
      - id: grandma
        label: Mention it to Grandma
        effects: [relationships.grandma.friendship add 12, famousness add 5, trouble add 4]
        outcome: >-
          She talked to them for two minutes with her arm around the big one. Now they carry my
          cooler and they’ve asked me about dental.
      - id: rock
        label: Take out Tyler’s best rock, and just hold it
        requires: [shoebox includes Tyler’s best rock]
        secret: true
        effects: [famousness add 7, fun add 5]
        outcome: >-
          The big one said, “Does that stripe go all the way around?” I let them each hold it. We
          have an understanding now.

  - id: chess
    title: The chess men
    icon: crown
    stage: park
    weight: 20
    cooldown: 25
    description: >-
      The old men who play chess say my lemonade is wrong. Mr. Aziz says it needs rose water. Mr.
      Petrov says it needs to be a pickle. They have been fighting about it since Tuesday and they
      both look great.
    options:
      - id: rose
        label: Try Mr. Aziz’s way
        effects: [yumminess add 8, jar add -3]
        outcome: It tastes like drinking a fancy grandma. I mean that as good.
      - id: vote
        label: Have a taste contest and sell tickets
        effects: [famousness add 6, jar add 4, lemons add -3]
        outcome: >-
          It was a tie because they both voted for the other one’s by accident. They aren’t
          speaking, but they’re doing it at the same table.

  - id: move_to_fair
    title: Booth 41
    character: grandma
    mood: driven
    stage: park
    weight: 400
    cooldown: 5
    requires:
      - jar >= 45
      - any: [famousness >= 74, yumminess >= 76]
    description: >-
      There’s one booth left at the county fair and it’s thirty-five dollars. You have to be
      eighteen. Grandma says between the two of us we average thirty-nine. But the Fair Lady has to
      pick us over a man who does fudge.
    options:
      - id: famous
        label: Bring everybody who knows me
        requires: [famousness >= 74]
        nextStage: fair
        effects: [jar add -35, famousness add -30, lemons add 10]
        outcome: >-
          They did a chant in the parking lot. The Fair Lady said we could have the booth if
          they stopped. They didn’t but we got it.
        turningPoint: I got a booth at the county fair. There was chanting.
      - id: yummy
        label: Bring one perfect cup
        requires: [yumminess >= 76]
        nextStage: fair
        effects: [jar add -35, yumminess add -20, lemons add 10]
        outcome: >-
          She drank it and took off her glasses and said it tasted like 1974. The fudge man had some
          too and said, “No, that’s fair.”
        turningPoint: I beat a grown man with fudge for the last booth at the fair.
      - id: stay
        label: Keep my thirty-five dollars
        effects: [fun add 6]
        outcome: I counted it again instead. It’s a good activity.
