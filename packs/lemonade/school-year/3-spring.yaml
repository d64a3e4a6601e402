# Spring. Its last card brings summer round again, and with it whatever was missed the first time.

events:
  - id: cookies
    title: The cookie people
    icon: users
    stage: empire
    weight: 20
    once: true
    requires: [season == spring]
    description: >-
      There’s a table on MY corner. They have uniforms and a wagon and they take orders in ADVANCE.
      I asked who’s in charge and a Brownie said they have two million members and I should think
      about whether I want to do this.
    options:
      - id: deal
        label: Point out that cookies make you thirsty
        effects: [jar add 13, famousness add -4, lemons add -3]
        outcome: >-
          I get the spot ten feet down. Once a week a mom comes by and I give her an envelope.
      - id: war
        label: Hold my corner
        effects: [famousness add 7, jar add -9, trouble add 6]
        outcome: >-
          It was a long three weeks. I found a Thin Mint on my pillow. Dad says he doesn’t know how
          it got there and he has eleven boxes in the car.

  - id: growth
    title: I don’t fit
    character: grandma
    mood: solemn
    stage: empire
    weight: 20
    once: true
    requires: [season == spring]
    description: >-
      I got the stand out and my knees don’t go under it. A lady bought a cup and didn’t say “Aww.”
      She just said thanks and counted her change. Grandma says it happens to everybody in the
      business, and cute was forty percent of my margin.
    options:
      - id: good
        label: Then it’ll have to be really good
        effects: [yumminess add 9, jar add -8, fun add -3]
        outcome: >-
          I measured everything for a week. The same lady came back and didn’t say “Aww” again, and
          bought two.
        turningPoint: I stopped being cute and had to be good.
      - id: bean
        label: Put Bean out front and run it from the bushes
        effects: [jar add 14, relationships.bean.friendship add 8, fun add -5]
        outcome: He says “lemolade.” He knows how to say it. I give him a nickel a time.

  - id: seedling
    title: The cup on the windowsill
    character: ferreira
    mood: awe
    stage: empire
    weight: 20
    once: true
    requires: [season == spring]
    description: >-
      We had to grow a bean in a cup for school but I did a lemon seed, and it came UP. It has two
      leaves. I showed Mr. Ferreira and asked when I get lemons. He said about twelve years. I’ll be
      in COLLEGE.
    options:
      - id: plant
        label: Plant it next to his
        effects: [relationships.ferreira.friendship add 22, fun add 7, jar add -3]
        outcome: >-
          He measured off a lot more room than it needs. He said he’ll watch it for the first while
          and then I’ll have to.
        turningPoint: I planted a lemon tree that will be ready when I’m twenty-one.
      - id: shares
        label: Sell the lemons now, for delivery later
        effects: [jar add 16, trouble add 9]
        outcome: >-
          Uncle Rick bought the whole first crop. Then he sold it to a guy at work. It has two
          leaves and it’s worth more than our car.

  - id: field_trip
    title: The field trip
    icon: building
    stage: empire
    weight: 20
    once: true
    requires: [season == spring]
    description: >-
      We went to a real juice factory. There’s a machine that squeezes 600 lemons a minute. That’s
      my whole summer before I could finish saying so. One man watches it. I asked if he ever gets
      to taste it and he had to think.
    options:
      - id: thermos
        label: Give him some from my thermos
        effects: [fun add 8, yumminess add 4, trouble add 5, lemons add -1]
        outcome: >-
          He said “Huh. Is that what it’s like?” I got left behind a little and had to ride back
          with the nurse.
      - id: copy
        label: Draw the machine on my arm
        effects: [lemons add -6, jar add 12, trouble add 8]
        outcome: >-
          I built it out of Dad’s bike and a waffle iron. It does four a minute and one of them goes
          over the house.

  - id: april_fools
    title: April Fools
    character: bean
    mood: cheeky
    stage: empire
    weight: 20
    once: true
    requires: [season == spring]
    description: >-
      Bean just learned about April Fools but he doesn’t get it. He switched the sugar and the salt,
      and then he was worried so he switched them back, and then he forgot and did it some more.
      There are two jars and six customers.
    options:
      - id: taste
        label: Taste a big spoon of one, to find out
        effects: [fun add -6, yumminess add 4, jar add 4]
        outcome: >-
          Salt. Then I checked the other one to be safe. It was ALSO salt. We don’t know where the
          sugar is.
      - id: serve
        label: Just pick one and call it Ocean Style
        effects: [famousness add 5, yumminess add -7, fun add 7]
        outcome: The joggers came back! They said finally.

  - id: little_kid_back
    title: She’s back
    icon: cup
    stage: empire
    weight: 24
    once: true
    requires: [season == spring, chose.little_kid == wow]
    description: >-
      The little girl from the dead end opened early this year. She remembered about the sugar. She
      also did something with mint. I tried it and both my eyes stayed open, and then they kind of
      watered. It’s better than mine.
    options:
      - id: tell
        label: Tell her it’s better than mine
        effects: [fun add 9, famousness add -6, yumminess add 5]
        outcome: >-
          She said “I know.” She gave me a tip about my ice. I wrote it down when I got around the
          corner.
        turningPoint: The new kid got better than me, and I told her so.
      - id: mint
        label: Go home and invent mint
        effects: [yumminess add 8, jar add 8, fun add -8]
        outcome: Everybody says I’m a genius. I take the long way now so I don’t go past her table.

  - id: lost_found
    title: Spring cleaning
    character: dad
    mood: driven
    stage: empire
    weight: 20
    once: true
    requires: [season == spring]
    description: >-
      Dad wants the garage back. He says it’s for cars. He’s made three piles, Keep, Toss and
      Discuss, and my whole company is in Discuss. He’s holding 400 used cups that I was going to do
      something with.
    options:
      - id: rent
        label: Offer him rent
        effects: [jar add -15, relationships.dad.friendship add 10, trouble add -6]
        outcome: >-
          We shook on it. Now when the light’s out I call him, and he says he’ll send somebody, and
          then he comes.
      - id: wall
        label: Do something with the cups, right now
        effects: [fun add 10, trouble add 9, famousness add 3]
        outcome: >-
          It’s an igloo. It’s too good to throw out and it’s exactly where the car goes. The ants
          have heard.

  - id: talent_show
    title: The talent show
    icon: trophy
    stage: empire
    weight: 20
    once: true
    requires: [season == spring]
    description: >-
      Everybody has to be in the talent show. I said my talent is margins and they said it has to be
      something you can see from the back. I can juggle two lemons. Or I can eat a whole one without
      making a face.
    options:
      - id: face
        label: Eat the lemon
        effects: [famousness add 8, fun add -4, lemons add -1, yumminess add -2]
        outcome: >-
          I didn’t move at all. The whole gym made the face for me. Three hundred people! A baby
          cried.
      - id: juggle
        label: Try for three
        effects: [fun add 9, trouble add 6, lemons add -3]
        outcome: >-
          For one second they were all up there. Mrs. Okafor says the piano needed tuning anyway.

  - id: grandma_hip
    title: Visiting hours
    subtitle: >-
      {{if chose.thanksgiving == swap}}She told the nurse I’m the one who gave her my chair.{{else if relationships.grandma.madness >= 25}}She didn’t even call me the bosses.{{end}}
    character: grandma
    mood: tired
    stage: empire
    weight: 24
    once: true
    requires: [season == spring, since.thaw >= 3]
    description: >-
      Grandma got a new hip. She looks small in the bed and she doesn’t have her sunglasses. We
      played Go Fish and she didn’t cheat. I won. It was horrible. The sign says No Outside Food Or
      Drink, and Saturday is my biggest day.
    options:
      - id: smuggle
        label: Close Saturday and sneak in a thermos
        effects: [jar add -12, relationships.grandma.friendship add 25, trouble add 6, fun add 5]
        outcome: >-
          I told her it was against the rules and she sat right up. By Monday she had the nurses
          asking about their breaks. I found a seven in her bandage.
        turningPoint: I smuggled lemonade to Grandma and she started cheating again.
      - id: flowers
        label: Work Saturday and send the biggest flowers
        effects: [jar add 6, relationships.grandma.madness add 12, fun add -7]
        outcome: She sent back the little card. She wrote on it, “Management always sends flowers.”

  - id: birthday
    title: My real age
    icon: candy
    stage: empire
    weight: 20
    once: true
    requires: [season == spring]
    description: >-
      Mom pointed out that I turned nine back in the fall and my sign still says BY A KID, AGE 8¾. I
      said that’s the brand. She said it’s also on the front of my diary and what I told the
      dentist.
    options:
      - id: change
        label: Paint over it
        effects: [famousness add -6, fun add 6, trouble add -6]
        outcome: I put 9½. It looks like a shoe size. Madison P. came by just to say she’s ten.
      - id: since
        label: Add the word SINCE
        effects: [famousness add 6, jar add 5, fun add -2]
        outcome: Now it looks like a tradition. A man told his son he used to come here as a boy.

  - id: summer_again
    title: The last day of school
    icon: sun
    stage: empire
    weight: 3
    once: true
    requires: [season == spring, since.thaw >= 10]
    description: >-
      They gave us everything out of our desks in a bag and the bell rang. It’s the first day of
      summer and I have been told to go outside. The table is in the garage. There are also some
      kids going by on bikes, not toward anything.
    options:
      - id: table
        label: Get the table
        effects: [season set summer, lemons add 12, famousness add 5, fun add -3]
        outcome: An ant came. I said, “Welcome back.”
        turningPoint: I opened for a second summer.
      - id: bikes
        label: Give Bean the jar for a day and get my bike
        effects: [season set summer, fun add 18, jar add -10, relationships.bean.friendship add 15]
        outcome: There’s a LAKE. It’s like ten minutes from here. It’s been there the whole time.
        turningPoint: I found out about the lake.
