# The Corner: traffic, competition and the law.

events:
  - id: cars
    title: Cars
    icon: bike
    stage: corner
    weight: 1
    description: >-
      Twelve cars stopped at the STOP sign. Nine of them pretended to be looking for something in
      the glove compartment.
    options:
      - id: stare
        label: Look at them sadly
        effects: [jar add 0.5, famousness add 1, fun add -1]
        outcome: I think about a dog being lost and it makes my chin go.
      - id: honk
        label: Try to get a truck to honk
        effects: [fun add 4]
        outcome: GOT ONE.

  - id: police
    title: The police came
    icon: shield
    stage: corner
    weight: 20
    cooldown: 25
    description: >-
      A real police car stopped and a real policeman got out. He said, “Do you have a license for
      this?” and he was smiling but Omar had already put his hands on the table and said it was all
      my idea.
    options:
      - id: bribe
        label: Slide him a free cup and wink
        effects: [famousness add 6, fun add 3, trouble add 3]
        outcome: >-
          I can’t wink so I did both eyes. He let me do the siren. Omar has asked me not to bring up
          what he said.
      - id: lawyer
        label: Say what Grandma taught me to say
        effects:
          - famousness add 4
          - trouble add 8
          - relationships.grandma.friendship add 15
          - jar add 1
        outcome: >-
          I said, “Am I being detained?” He got quiet and then he said, “Are you one of Connie’s?”
          and bought two.

  - id: pink
    title: Pink
    icon: candy
    stage: corner
    weight: 20
    once: true
    description: >-
      Three people have asked if I have pink. I looked all over the store and there is no such thing
      as a pink lemon. Somebody is lying to everybody.
    options:
      - id: berries
        label: Squish in strawberries
        effects: [yumminess add 8, jar add -2]
        outcome: It’s so good I got mad that I have to sell it.
      - id: dye
        label: Use food coloring and charge a quarter more
        effects: [jar add 4, yumminess add -2, famousness add 2]
        outcome: >-
          It’s the SAME. A man told me he could really taste the difference. I feel like I found out
          something about the world and I can’t put it back.
      - id: beet
        label: Use the juice from the beets, nobody wants those
        effects: [famousness add 6, trouble add 6, yumminess add -3]
        outcome: >-
          It’s a beautiful color. The next day four different people called their doctor.

  - id: builders
    title: Roofers
    icon: home
    stage: corner
    weight: 20
    cooldown: 25
    description: >-
      There are six men doing the Nguyens’ roof and they want lemonade but they don’t want to come
      down. They lowered a bucket with five dollars in it. It’s really high up. They said I could
      come see.
    options:
      - id: bucket
        label: Send it up in the bucket
        effects: [jar add 5, lemons add -3, famousness add 2]
        outcome: >-
          They send down notes. One said MORE SUGAR BOSS. I have kept it because of the boss part.
      - id: ladder
        label: Deliver it personally
        effects: [jar add 5, lemons add -3, fun add 10, trouble add 16]
        outcome: >-
          I only went up four steps but that’s the step where Mom came around the corner.

  - id: iou
    title: Credit
    icon: book
    stage: corner
    weight: 20
    once: true
    description: >-
      Tyler Henderson has had eleven cups and paid for none. He keeps saying put it on his tab. I
      didn’t know what that was so I said okay. Now I’ve looked it up.
    options:
      - id: mom
        label: Send a bill to his mother
        effects: [jar add 5.5, famousness add -2, fun add -2]
        outcome: >-
          She paid it and then I heard his whole name through the wall. Nobody’s picking me for
          kickball for a while.
      - id: work
        label: Make him work it off in a lemon costume
        effects: [famousness add 8, fun add 4]
        outcome: >-
          It’s a yellow raincoat stuffed with towels. He started out mad but now he has a dance.
      - id: cards
        label: Take his best rock
        effects: [shoebox push Tyler’s best rock, fun add 5]
        outcome: >-
          It has a stripe that goes all the way around. He asked if he can visit it.

  - id: rain
    title: Rain
    icon: rain
    stage: corner
    weight: 20
    cooldown: 25
    description: >-
      It’s raining so hard the worms are leaving. I have a whole pitcher made. There is one man at
      the bus stop with a newspaper on his head.
    options:
      - id: hot
        label: Invent hot lemonade
        effects: [yumminess add 7, jar add 1, fun add -3]
        outcome: >-
          Dad did the stove part and put in honey. The man said it’s what his mother made when he
          was sick in Lagos. He missed his bus on purpose.
      - id: boats
        label: Race the cups down the gutter
        effects: [fun add 13, jar add -1, trouble add 4]
        outcome: >-
          Mine won. Bean’s went down the drain and he waved until it was gone and then asked when
          it’s coming back.

  - id: yard_sale
    title: A merger
    icon: package
    stage: corner
    weight: 20
    once: true
    description: >-
      The Nguyens are having a yard sale and there are cars all down the street. Mrs. Nguyen says I
      can set up by the lamps if she gets a dime a cup. Also there’s a real metal lemon squeezer on
      the dollar table but it’s four dollars.
    options:
      - id: squeezer
        label: Get the squeezer
        effects: [jar add -4, yumminess add 6, lemons add 5, shoebox push A real squeezer]
        outcome: >-
          It gets out juice I didn’t know was in there. I have been throwing away SO MUCH LEMON.
      - id: pretzels
        label: Set up by the lamps, and give out free pretzels
        effects: [jar add 6, lemons add -3, famousness add 3]
        outcome: >-
          The pretzels were Grandma’s idea. She says it’s called creating demand and it’s how they
          get you.

  - id: jingle
    title: Advertising
    character: bean
    stage: corner
    weight: 20
    cooldown: 25
    description: >-
      We need a song. I wrote one that explains our prices and hours. Bean also has one, which is
      the word “lemon” forty times and then the word “butt.”
    options:
      - id: mine
        label: Use mine
        effects: [famousness add 3, jar add 1.5, relationships.bean.madness add 5]
        outcome: People know when we’re open now. Nobody hums it.
      - id: beans
        label: Use Bean’s
        effects: [famousness add 9, trouble add 9, relationships.bean.friendship add 15]
        outcome: >-
          It’s all over the neighborhood. I heard the mail lady doing it. She stopped before the end
          but you could tell she was thinking it.

  - id: bee
    title: The bee
    character: omar
    mood: afraid
    stage: corner
    weight: 20
    cooldown: 25
    description: >-
      There is a bee who comes every day at two. Today he brought friends. Omar is standing
      extremely still and telling me facts about swelling.
    options:
      - id: saucer
        label: Give the bees their own stand, farther away
        effects:
          - yumminess add 3
          - lemons add -1
          - relationships.omar.friendship add 10
          - fun add 3
        outcome: It’s a bottle cap on a brick. They’re busier than we are.
      - id: follow
        label: Find out where they live
        effects: [trouble add 4]
        chance:
          percent: 55
          success:
            effects: [yumminess add 10, fun add 5]
            outcome: >-
              They live with a lady on Birch Street who has a space suit! She trades me honey for
              lemonade. It’s my secret ingredient now so don’t read this.
          failure:
            effects: [fun add -8, famousness add 3]
            outcome: >-
              They live in the Hendersons’ grill. My ear is as big as a pancake and people are
              coming just to see it.

  - id: move_to_park
    title: Across Alder Street
    character: dad
    mood: concerned
    stage: corner
    weight: 400
    cooldown: 5
    requires:
      - jar >= 20
      - any: [famousness >= 56, yumminess >= 60]
    description: >-
      The park has a hundred people in it every day and they are all thirsty. But I need a cooler,
      which is fifteen dollars, and I have to cross Alder Street, which has a yellow line. Dad says
      convince him.
    options:
      - id: famous
        label: Show him the petition
        requires: [famousness >= 56]
        nextStage: park
        effects: [jar add -15, famousness add -30, lemons add 8]
        outcome: >-
          It has 41 names and a paw. He walked me across and then stood behind a tree all day where
          he thinks I can’t see him.
        turningPoint: >-
          Forty-one people and a dog signed a petition to let me cross Alder Street.
      - id: yummy
        label: Say it’s wrong to keep it from people
        requires: [yumminess >= 60]
        nextStage: park
        effects: [jar add -15, yumminess add -20, lemons add 8]
        outcome: >-
          He had a cup and thought about it and said that ethically I had a point. I looked both
          ways so many times I got dizzy.
        turningPoint: I crossed Alder Street for ethical reasons.
      - id: stay
        label: Actually the yellow line is pretty scary
        effects: [fun add 6, relationships.dad.friendship add 8]
        outcome: Dad said he’s forty-one and there’s stuff he doesn’t cross either.
