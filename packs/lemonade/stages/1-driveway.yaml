# Our Driveway: a card table on a dead end.

events:
  - id: grand_opening
    title: Grand opening
    character: dad
    mood: smile
    stage: driveway
    weight: 1000000
    once: true
    requires: [turn == 1]
    description: >-
      I made the first pitcher and Dad tried it. One of his eyes closed and didn’t open for a while.
      He said, “Wow, that’s really got a point of view.” I think I forgot something.
    options:
      - id: sugar
        label: Put in sugar until the spoon stands up
        effects: [yumminess add 7, jar add -0.5]
        outcome: Now it’s good. You have to chew the last part.
      - id: dare
        label: Change the sign to I BET YOU CAN’T FINISH IT
        effects: [famousness add 7, jar add 1]
        outcome: >-
          Three boys came from a whole other street. One of them cried and then got back in line.

  - id: slow_day
    title: Nobody came
    icon: sun
    stage: driveway
    weight: 1
    description: Nobody came. An ant came.
    options:
      - id: yell
        label: Yell LEMONADE at the sky
        effects: [famousness add 2]
        outcome: Somebody far away yelled WHAT.
      - id: ant
        label: See where the ant goes
        effects: [fun add 4]
        outcome: Under the Hendersons’ fence. He has a whole life.

  - id: sign
    title: The sign
    character: omar
    mood: concerned
    stage: driveway
    weight: 20
    once: true
    description: >-
      I ran out of room on the sign so it says LEMON and then very small down the side ADE. Omar
      says from the street it looks like we are selling one lemon. He also says there’s no U in it.
    options:
      - id: glitter
        label: Do it over, with all the glitter
        effects: [famousness add 6, trouble add 6]
        outcome: >-
          You can see it from space probably. There’s glitter in the butter now and in the dog.
      - id: lemon
        label: Sell one lemon
        effects: [jar add 1.5, lemons add -1, fun add 3]
        outcome: >-
          A lady stopped right away. She said it was just what she needed. Business is a mystery.

  - id: mail_lady
    title: My first regular
    icon: mail
    stage: driveway
    weight: 20
    cooldown: 25
    description: >-
      The mail lady wants a cup but she only has a twenty. I have never seen one up close. I have
      two dollars of change and a Canadian thing.
    options:
      - id: free
        label: Say it’s on the house
        effects: [famousness add 6, fun add 2, lemons add -2]
        outcome: >-
          She goes to EVERY house. I didn’t even think of that, I was just being nice, but I’m going
          to say I thought of it. She also has a really big thermos.
      - id: plan
        label: Sell her the whole summer in advance
        effects: [jar add 5, yumminess add -2, fun add -4]
        outcome: >-
          She gave me five dollars and took the Canadian thing. Now I have to be here at 11:15 every
          day until I die.

  - id: bean_helps
    title: Bean helped
    character: bean
    mood: laugh
    stage: driveway
    weight: 20
    once: true
    description: >-
      I went in to go to the bathroom for ONE minute and Bean put something in the pitcher. He won’t
      say what. It’s green and floating. He says it’s from the yard but “the clean part.”
    options:
      - id: taste
        label: Taste it
        effects: [relationships.bean.friendship add 10]
        chance:
          percent: 60
          success:
            effects: [yumminess add 10]
            outcome: It’s MINT. It’s so good. I have made him Vice President of Leaves.
          failure:
            effects: [yumminess add -2, fun add -4, lemons add -1]
            outcome: It’s grass. There was also a Lego at the bottom.
      - id: dump
        label: Dump it out and fire him
        effects: [lemons add -2, yumminess add 3, relationships.bean.madness add 15]
        outcome: >-
          He asked if he could still come to work if he’s fired. I said yes. It’s pretty much the
          same.

  - id: seeds
    title: A complaint
    character: dunleavy
    stage: driveway
    weight: 20
    cooldown: 25
    description: >-
      Mrs. Dunleavy bought a cup and found a seed in it. She brought it back in an envelope. She
      wants to know what I intend to do.
    options:
      - id: strain
        label: Strain it from now on, through something clean
        effects: [yumminess add 7, trouble add 5, relationships.dunleavy.friendship add 8]
        outcome: >-
          I used the thing from Dad’s tennis racket bag, and then a new sock. It’s very smooth now.
      - id: prize
        label: Tell her she found the Lucky Seed and she wins
        effects: [famousness add 6, jar add -0.5, relationships.dunleavy.friendship add 12]
        outcome: >-
          She said, “Wins what?” and I said another cup. She said she’s never won anything. She
          drank it standing very straight.

  - id: sprinkler
    title: The sprinkler
    character: omar
    mood: grin
    stage: driveway
    weight: 20
    cooldown: 25
    description: >-
      It’s 96 degrees, which is the best day for business there has ever been. It is also the day
      the Hendersons got the sprinkler that’s shaped like an octopus. I can hear it. Omar brought
      his goggles.
    options:
      - id: work
        label: Stay at my post
        effects: [jar add 4, lemons add -2, fun add -8, famousness add 3]
        outcome: I sold sixteen cups to wet people. They dripped on the money.
      - id: octopus
        label: Put up a BACK IN 5 MINUTS sign
        effects:
          - fun add 14
          - relationships.omar.friendship add 10
          - lemons add -2
          - famousness add -2
        outcome: >-
          It was four hours, and the pitcher cooked. I don’t regret it. The arms go in all different
          directions.

  - id: ice
    title: Ice problems
    icon: cup
    stage: driveway
    weight: 20
    once: true
    description: >-
      The ice keeps turning into water and then the lemonade is mostly that. I asked it not to.
      There is a bag of frozen peas in the freezer, and there’s the top of Mom and Dad’s wedding
      cake.
    options:
      - id: cubes
        label: Make ice cubes OUT OF LEMONADE
        effects: [yumminess add 8, lemons add -2]
        outcome: >-
          I had to lie down on the driveway after I thought of this. I don’t think anybody has ever
          thought of it.
      - id: peas
        label: Peas
        effects: [famousness add 5, yumminess add -2, trouble add 4, fun add 3]
        outcome: >-
          They stay cold and they come up the straw. People are talking about it.

  - id: dog
    title: A customer with no money
    icon: paw
    stage: driveway
    weight: 20
    cooldown: 25
    description: >-
      A big yellow dog came and sat in line. He waited his turn and everything. His tag says WALTER
      and a phone number.
    options:
      - id: call
        label: Call the number
        effects: [jar add 3, fun add 3, famousness add 2]
        outcome: >-
          A man came running in one slipper. He gave me three dollars and cried on Walter. Walter
          was only from around the corner but he doesn’t get out much.
      - id: mascot
        label: Call the number in a little while
        effects: [famousness add 7, trouble add 8, fun add 5]
        outcome: >-
          I put a visor on him. It was the best afternoon we ever had, and then I saw the man
          putting up posters, and Walter saw him too and looked at me.

  - id: move_to_corner
    title: Location
    character: grandma
    stage: driveway
    weight: 400
    cooldown: 5
    requires:
      - jar >= 8
      - any: [famousness >= 34, yumminess >= 40]
    description: >-
      Grandma watched my stand for a whole hour and said, “Kid, you’ve got no foot traffic.” She
      says the corner is wide open. The Henderson twins will rent me their wagon for six dollars. I
      just have to get Mom to say yes.
    options:
      - id: famous
        label: Tell Mom that my public needs me
        requires: [famousness >= 34]
        nextStage: corner
        effects: [jar add -6, famousness add -20, lemons add 6]
        outcome: >-
          She said, “Your what?” and right then a man drove by and yelled, “Hey, Lemon Kid!” I have
          to wear sunscreen and a whistle.
        turningPoint: I moved to the corner, because of my public.
      - id: yummy
        label: Just hand Mom a cup
        requires: [yumminess >= 40]
        nextStage: corner
        effects: [jar add -6, yumminess add -10, lemons add 6]
        outcome: >-
          She did her pretend sip and then stopped and did a real one. She said, “Wait, did YOU make
          this?” which was rude but I’m allowed.
        turningPoint: Mom took a real sip, and I got to move to the corner.
      - id: stay
        label: Stay near the bathroom for now
        effects: [fun add 6]
        outcome: Grandma says a lot of great leaders have made the same call.
