# Things I did earlier in the summer that turned out to be not over.

events:
  - id: mail_plan
    title: The mail lady’s plan
    icon: mail
    stage: [fair, empire]
    weight: 16
    once: true
    requires: [chose.mail_lady == plan, since.mail_lady >= 25, season == summer]
    description: >-
      Remember when I sold the mail lady the whole summer for twenty dollars? She has had 140 cups.
      She brings a thermos now. Today she brought the package man and said he’s on her family plan.
    options:
      - id: honor
        label: A deal is a deal
        effects: [lemons add -6, famousness add 6, fun add -3]
        outcome: >-
          She tells everybody on her route. Also our mail comes first now, and some of other
          people’s if it looks fun.
      - id: print
        label: Add some tiny writing to the napkin
        effects: [jar add 9, trouble add 8, famousness add -3]
        outcome: >-
          It says “unlimited means four.” Dad looked at it for a long time and asked if I’ve been
          talking to the phone company.

  - id: walter_back
    title: Walter
    icon: paw
    stage: [fair, empire]
    weight: 16
    once: true
    requires: [seen.dog >= 1, since.dog >= 25, season == summer]
    description: >-
      Walter the dog found my new location. It’s two miles and he took the crosswalks. He waited in
      line and when it was his turn he put a wet tennis ball on the table and looked at the pitcher
      and then at me.
    options:
      - id: accept
        label: Accept the ball as money
        effects: [fun add 10, jar add -5, shoebox push A wet tennis ball]
        outcome: >-
          He got ice water. He told the other dogs. I have taken in nine balls and a part of a
          squirrel toy.
      - id: card
        label: Call his owner and start a tab
        effects: [jar add 8, fun add -3]
        outcome: His owner says Walter also has one at the bagel place.

  - id: tyler_lemon
    title: Tyler won’t take it off
    icon: citrus
    stage: [fair, empire]
    weight: 16
    once: true
    requires: [chose.iou == work, since.iou >= 20, season == summer]
    description: >-
      Tyler paid off his tab three weeks ago but he keeps coming in the lemon costume. His mom says
      he wears it to dinner. He says when he’s the lemon, people are glad to see him. It smells
      really bad in there.
    options:
      - id: wash
        label: Give him a real job, and hose him
        effects: [jar add -8, famousness add 7, fun add 4]
        outcome: He has a whole backstory now. The lemon is from Florida and has a sister.
      - id: tyler
        label: Say people might be glad to see Tyler
        effects: [famousness add -4, fun add 8, trouble add -5]
        outcome: >-
          He tried it for a day. I had everybody say “Hey, it’s Tyler!” He said it was okay but
          windy.

  - id: operation
    title: Bean’s operation
    character: bean
    mood: grin
    stage: empire
    weight: 30
    once: true
    requires: [chose.news == sad, since.news >= 10, season == summer]
    description: >-
      A church has raised forty dollars for Bean’s operation, that I made up on the news. They’re
      bringing it Sunday with a casserole. Bean is really excited. He has decided he’s getting a
      tail.
    options:
      - id: confess
        label: Tell the church ladies the truth
        effects: [trouble add 16, famousness add -10, fun add 6]
        outcome: >-
          They forgave me for an hour and a half. They took the casserole back, though. I watched it
          go.
        turningPoint: I told a whole church I made up the operation.
      - id: splinter
        label: Find something wrong with him, fast
        effects: [jar add 40, trouble add 24, fun add -8, relationships.bean.madness add 15]
        outcome: >-
          He had a splinter. Grandma got it out and I told them he pulled through. I can’t spend the
          money, I just look at it.

  - id: treasurer
    title: The Treasurer’s report
    character: dunleavy
    mood: serious
    stage: empire
    weight: 20
    once: true
    requires: [chose.hoa_letter == go, since.hoa_letter >= 20]
    description: >-
      I forgot I’m Treasurer. Mrs. Dunleavy gave me the Association’s money in a cookie tin and it’s
      $212, all from grass fines. It has never been spent on anything. She says any motion needs two
      votes and there’s two of us.
    options:
      - id: slide
        label: Move that we give it back
        effects: [famousness add 7, relationships.dunleavy.madness add 15, fun add 4]
        outcome: >-
          I went door to door. Four people came to the next meeting to see what else we had. She was
          mad but she got out the good napkins.
      - id: contract
        label: Move that meetings should have lemonade
        effects: [jar add 20, trouble add 8, relationships.dunleavy.friendship add 10]
        outcome: >-
          It passed. Grandma says there’s a word for what I did, and people go to jail, and did I
          get it in writing.

  - id: wishes
    title: The wishes
    character: bean
    mood: afraid
    stage: [fair, empire]
    weight: 16
    once: true
    requires: [chose.fountain == keep, since.fountain >= 15, season == summer]
    description: >-
      Bean found out the fountain money was people’s wishes. He thinks he has to do them now. He’s
      been going up to strangers and asking what theirs was. One man said for his ex-wife to call,
      and Bean has asked to use the phone.
    options:
      - id: refund
        label: Put back the six dollars, with interest
        effects: [jar add -9, relationships.bean.friendship add 15, trouble add -5]
        outcome: He threw them in one at a time and said “Sorry, go ahead” to each one.
      - id: booth
        label: Let him take requests, next to the stand
        effects: [famousness add 6, trouble add 9, fun add 6]
        outcome: He’s done two. They were both for a rock. He’s very good at steering people.

  - id: item_two
    title: Item Two
    character: dad
    mood: suspicious
    stage: empire
    weight: 30
    once: true
    requires: [chose.meeting == kittens, since.meeting >= 6]
    description: >-
      Dad wants to know why the business is buying so much tuna. I said it’s a flavor we’re testing.
      Then my closet said meow. I said it too, but late.
    options:
      - id: staff
        label: Say she’s an employee and he can’t fire her
        effects: [trouble add 12, fun add 12, jar add -6]
        outcome: >-
          He said she has until Friday. That was three Fridays ago. She sleeps on his neck and he
          whispers when he’s on the phone.
        turningPoint: I got a cat through the business.
      - id: back
        label: Take her back to Priya’s
        effects: [trouble add -12, fun add -9, relationships.dad.friendship add 8]
        outcome: >-
          I get visits. They changed her name to Muffin and she’s not using any of her training.

  - id: priya_lids
    title: Priya has an idea
    icon: briefcase
    stage: empire
    weight: 24
    once: true
    requires: [chose.vacation == go, since.vacation >= 6]
    description: >-
      Ever since Priya thought of lids she’s been different. She has her own clipboard. Today she
      asked if we could “find ten minutes,” and it’s that she wants to be a partner or else she’s
      going into snow cones.
    options:
      - id: partner
        label: Give her Birch Street and a title
        effects: [jar add -14, yumminess add 6, fun add 6]
        outcome: >-
          She’s President of Lids. She has already thought of a hole for the straw. I don’t know
          where it comes from with her.
      - id: cones
        label: Wish her luck with the snow cones
        effects: [jar add 8, famousness add -6, fun add -4]
        outcome: >-
          They’re just ICE. She’s selling the part I give away. There’s a line around the block.

  - id: recipe_leak
    title: The secret ingredient
    character: madison
    mood: cheeky
    stage: empire
    weight: 20
    once: true
    requires: [season == summer]
    description: >-
      Somebody wrote my secret recipe on the slide at the park where anybody can see it. It says
      LEMONS SUGAR WATER. Madison P. says it wasn’t her and that if I was smart I would act like
      it’s wrong.
    options:
      - id: fourth
        label: Go write “and ???” under it
        effects: [famousness add 7, trouble add 7, jar add 4]
        outcome: Now everybody can taste the ???. One lady is allergic to it.
      - id: admit
        label: Put it on the sign, with amounts
        effects: [famousness add 2, jar add -6, fun add 7, yumminess add 3]
        outcome: >-
          Everybody tried it at home one time and found out about the squeezing. They’re all back,
          and nicer.
