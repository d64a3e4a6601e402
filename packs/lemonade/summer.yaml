# Days that can happen at any stand.

events:
  - id: library
    title: Summer reading
    icon: book
    stage: '*'
    weight: 7
    cooldown: 50
    requires: [seen.raft_moving == 0, season == summer]
    description: >-
      The library gives you a pizza if you read ten books. I’ve read zero, unless you count the side
      of the sugar. The librarian says there’s a book about business, or there’s one where a horse
      solves a murder.
    options:
      - id: business
        label: The business one
        effects: [jar add 3, famousness add 3, fun add -4]
        outcome: >-
          It says to wake up at five and be a shark. I told Omar and he said sharks don’t sleep so
          that doesn’t even make sense.
      - id: horse
        label: The horse
        effects: [fun add 10, jar add -1]
        outcome: >-
          A man was standing there with a dollar for I don’t know how long. It was the VET. I knew
          it was the vet.

  - id: cousin
    title: My cousin is here
    icon: users
    stage: '*'
    weight: 7
    once: true
    requires: [season == summer]
    description: >-
      My cousin Dominic is staying for three days and I have to include him. He’s from the city and
      he says they have lemonade there that costs nine dollars and has charcoal in it.
    options:
      - id: charcoal
        label: Get some out of the grill
        effects: [trouble add 10, yumminess add -4, famousness add 6]
        outcome: >-
          It’s not the same kind of charcoal. We caught it in time. Poison Control was really nice
          and asked where my stand is.
      - id: frog
        label: Show him a frog
        effects: [fun add 9, jar add -1]
        outcome: >-
          He’s never held one. He tried to act like he had. He named it Brooklyn and cried in the
          car.

  - id: heat
    title: The hottest day
    icon: sun
    stage: [park, fair, empire]
    weight: 7
    cooldown: 50
    requires: [season == summer]
    description: >-
      It’s 104 and the power is out. Everybody’s ice is melting but mine, because I have the cooler.
      People are coming out of their houses like zombies. Grandma says this is what they call a
      seller’s market and she’s watching to see what I do.
    options:
      - id: triple
        label: Three dollars a cup
        effects:
          - jar add 14
          - lemons add -5
          - famousness add -4
          - relationships.grandma.madness add 15
        outcome: >-
          They paid it. Grandma paid it too, in nickels, one at a time, looking at me.
      - id: old
        label: Take it around to the old people first
        effects:
          - lemons add -6
          - famousness add 7
          - fun add 3
          - relationships.grandma.friendship add 15
        outcome: >-
          Mrs. Abbott had all her windows shut and a cardigan on! Dad came and got her. She’s fine.
          She says it needed sugar.

  - id: bean_stand
    title: Bean has a stand
    character: bean
    mood: driven
    stage: [driveway, corner, park]
    weight: 7
    once: true
    description: >-
      Bean has opened his own stand next to mine. He’s selling rocks. They’re from our driveway and
      they’re a dollar. He has made six dollars. I’ve made two.
    options:
      - id: learn
        label: Ask him how he does it
        effects: [famousness add 5, relationships.bean.friendship add 12]
        outcome: >-
          He says you hold it out and say, “This one is yours.” I tried it with a cup. It WORKS.
      - id: rent
        label: Charge him rent
        effects: [jar add 3, relationships.bean.madness add 12]
        outcome: >-
          He paid me in rocks and I said no, money, and he said but they’re worth a dollar. I had to
          go get Dad.
      - id: buy
        label: Buy a rock
        effects: [jar add -1, fun add 7, relationships.bean.friendship add 15]
        outcome: >-
          He looked for a long time and then said, “This one is yours.” And it kind of is.

  - id: travis_leaving
    title: Travis has a car
    character: travis
    mood: smile
    stage: [fair, empire]
    weight: 20
    once: true
    requires: [relationships.travis.friendship >= 30, season == summer]
    description: >-
      Travis saved up enough. It’s brown and one door is blue. He’s going to go be a marine
      biologist or work at his uncle’s tire place. He came by to say so long, and he’s about ten
      dollars short on gas.
    options:
      - id: gas
        label: Invest in Travis
        effects:
          - jar add -10
          - fun add 10
          - relationships.travis.friendship add 30
          - shoebox push The Mr. Frosty hat
        outcome: >-
          He gave me his paper hat. He said I was the best boss he ever had, and I wasn’t even his
          boss. The car played the ice cream song when it left, I don’t know how.
        turningPoint: I paid for the gas that got Travis out of town.
      - id: jug
        label: Give him a jug for the road
        effects: [lemons add -4, fun add 4, relationships.travis.friendship add 10]
        outcome: >-
          He got as far as the next town and works at a different ice cream truck. But he says it’s
          a totally different scene.

  - id: sick_day
    title: I have a cold
    character: dad
    stage: '*'
    weight: 7
    cooldown: 50
    requires: [seen.dad_job == 0, season == summer]
    description: >-
      I have a cold in SUMMER, which should be illegal. Dad says he’ll run the stand and I can watch
      from the window. He has already made a change to how the cups are stacked.
    options:
      - id: rest
        label: Let him
        effects: [fun add 8, relationships.dad.friendship add 12, yumminess add -3]
        outcome: >-
          He talked to every customer for twenty minutes. He sold four cups and got invited to go
          fishing.
      - id: walkie
        label: Manage him with the walkie-talkie
        effects: [jar add 4, fun add -4, relationships.dad.madness add 8, famousness add 2]
        outcome: >-
          I said, “Smile, over.” He said, “I am smiling, over.” I said, “I can see you, over.”

  - id: stars
    title: Camping in the yard
    character: omar
    mood: awe
    stage: [driveway, corner, park]
    weight: 7
    once: true
    description: >-
      Me and Omar slept in the tent. He said some of the stars aren’t even there any more, it’s just
      the light still coming. Then he asked if I thought we’d be friends when we’re old, like
      twenty. I was adding up the day in my head.
    options:
      - id: yes
        label: Stop adding
        effects: [fun add 10, relationships.omar.friendship add 15, jar add -2]
        outcome: >-
          I said obviously. He said okay good. Then a raccoon came and we slept in the kitchen. I
          don’t know what a raccoon wants with two dollars.
      - id: add
        label: Say “Mm-hm” and carry the one
        effects: [jar add 2, famousness add 2, relationships.omar.madness add 10]
        outcome: >-
          I found two dollars I forgot about. When I told him he was asleep, or he had his eyes
          closed anyway.

  - id: lemon_price
    title: Lemons went up
    icon: coins
    stage: [park, fair, empire]
    weight: 7
    cooldown: 70
    description: >-
      Lemons cost more today and they’re the SAME LEMONS. The produce man says it’s because of a
      frost in a place I’ve never been. I asked why that’s my problem and he said that’s the
      economy.
    options:
      - id: stock
        label: Buy a lot before it gets worse
        effects: [jar add -7, lemons add 18, trouble add 4]
        outcome: >-
          They’re in my sock drawer, my boots and the piano. Mom found out when she played a low
          note.
      - id: small
        label: Use smaller cups and don’t say anything
        effects: [jar add 6, lemons add 4, famousness add -3]
        outcome: The mail lady held hers up and looked at it and said, “Even you, huh.”

  - id: grandma_cards
    title: Go Fish
    character: grandma
    mood: cheeky
    stage: '*'
    weight: 7
    cooldown: 70
    description: >-
      Grandma wants to play Go Fish for a nickel a fish. I know she cheats. I can see the sevens in
      her sunglasses and also one in her sandal. She says, “Well? Do you have anything to say?”
    options:
      - id: call
        label: Say, “Take off the sandal”
        effects: [jar add 2, fun add 6, relationships.grandma.friendship add 12, yumminess add -1]
        outcome: >-
          She hugged me so hard. She said she’s been waiting two years. There was a queen in the
          other one.
      - id: cheat
        label: Say nothing and use the sunglasses
        effects: [jar add 4, trouble add 5, fun add 4]
        outcome: >-
          I won eighty fish. Later I found out she knew and was showing me the wrong cards, and I
          don’t understand how I still won, and it’s keeping me up.

  - id: swim
    title: Swim lessons
    icon: rain
    stage: [corner, park, fair, empire]
    weight: 7
    once: true
    requires: [season == summer]
    description: >-
      I have been a Guppy for three summers. Today is the test to be a Minnow and you have to jump
      off the board. It’s at noon, which is my rush. I’m not scared, I’m just busy.
    options:
      - id: jump
        label: Go jump off the stupid board
        effects: [fun add 12, jar add -4, trouble add -5]
        outcome: >-
          I stood up there so long the lifeguard changed. Then I went. It goes right up your nose
          into your thoughts. I’m a MINNOW.
      - id: sell
        label: Sell to the parents through the fence
        effects: [jar add 7, lemons add -2, famousness add 4, fun add -5]
        outcome: Bean is a Minnow now. He says he’ll put in a word for me.

  - id: counterfeit
    title: Funny money
    character: bean
    mood: grin
    stage: [corner, park, fair, empire]
    weight: 7
    once: true
    description: >-
      Bean was in charge for ten minutes and he sold the whole pitcher for a five hundred dollar
      bill. It’s orange. It has a little train on it. He’s so proud he can’t stand still.
    options:
      - id: frame
        label: Tell him it’s our biggest sale ever
        effects:
          [
            lemons add -3,
            relationships.bean.friendship add 15,
            fun add 7,
            shoebox push $500 (orange),
          ]
        outcome: He asks me every day if we’re still rich. I say yes.
      - id: hunt
        label: Find out whose game is missing one
        effects: [jar add 5, famousness add 4, relationships.bean.madness add 8, fun add -2]
        outcome: >-
          I went door to door asking to play. It was the Hendersons. I got five real dollars and I
          also had to finish the game.

  - id: inspector
    title: A surprise inspection
    character: dunleavy
    mood: suspicious
    stage: [corner, park, fair, empire]
    weight: 7
    once: true
    description: >-
      Mrs. Dunleavy came with a thermometer. She asked where my handwashing station is. I showed her
      my shorts. She wrote for a long time.
    options:
      - id: soap
        label: Get a jug and some soap
        effects: [yumminess add 7, jar add -3, relationships.dunleavy.friendship add 12]
        outcome: >-
          It tastes different now. I didn’t know that the old flavor was partly me.
      - id: grade
        label: Put her grade on the sign like it’s good
        effects: [famousness add 7, relationships.dunleavy.madness add 12, trouble add 4]
        outcome: >-
          It says D FOR DELICIOUS, OFFICIAL. She has come by twice to look at it and breathe.

  - id: mom_lunch
    title: Mom’s lunch break
    icon: heart
    stage: [corner, park, fair, empire]
    weight: 7
    once: true
    description: >-
      Mom came by in her work badge and bought a cup with real money. She sat on the curb and took
      her shoes off. She said she has eleven minutes. I never thought about how Mom is somewhere all
      day.
    options:
      - id: sit
        label: Put up the closed sign and sit on the curb
        effects: [fun add 11, jar add -3, trouble add -8]
        outcome: >-
          We didn’t say much. She has a boss named Greg. I said I’d never hire Greg and she said
          that’s the nicest thing she’s heard all week.
      - id: ask
        label: Ask her to fill out a comment card
        effects: [yumminess add 6, fun add -2]
        outcome: >-
          She put “More ice. Wear your hat. I love you.” I can only use the first one.

  - id: storm
    title: Tornado warning
    icon: zap
    stage: [park, fair, empire]
    weight: 9
    once: true
    requires: [season == summer]
    description: >-
      The sky turned green and the siren went off and we all had to go in the basement. You’re
      allowed to bring one thing. I was standing in the hall with the jar in one arm and Bean’s
      blanket in the other.
    options:
      - id: blanket
        label: The blanket
        effects: [relationships.bean.friendship add 20, fun add 6, jar add -6]
        outcome: >-
          It was only wind. The jar blew off the porch and I’m still finding dimes in the hedge.
          Bean let me have a corner.
      - id: jar
        label: The jar
        effects: [jar add 2, relationships.bean.madness add 15, fun add -5]
        outcome: >-
          It was only wind. I counted it by flashlight and there was two dollars extra. Bean had to
          hold a paint roller.

  - id: ferreira_ladder
    title: The top lemons
    character: ferreira
    mood: concerned
    stage: [fair, empire]
    weight: 9
    once: true
    requires: [seen.tree_cup >= 1, season == summer]
    description: >-
      Mr. Ferreira was up on a ladder in his slippers. He says the best ones are at the top and she
      always made him get them. The ladder was doing a little dance. He is eighty-three.
    options:
      - id: hold
        label: Hold the ladder
        effects:
          [lemons add 14, yumminess add 5, relationships.ferreira.friendship add 15, fun add -3]
        outcome: >-
          It took two hours because he says something to each one. They really are better.
      - id: net
        label: Invent a grabber out of the pool net
        effects: [lemons add 18, fun add 5, relationships.ferreira.madness add 8, trouble add 4]
        outcome: >-
          It works great. He said, “Forty years I went up there,” and went in the house for a while.

  - id: madison_party
    title: I got invited
    character: madison
    mood: smile
    stage: [fair, empire]
    weight: 9
    once: true
    requires: [seen.madison_alone >= 1, season == summer]
    description: >-
      I got an invitation to Madison P.’s half birthday. It has tissue paper in it for no reason.
      There’s also a note from her mom asking for my rates. So I can’t tell if I’m a guest or the
      drinks.
    options:
      - id: guest
        label: Go as a guest
        effects: [fun add 12, relationships.madison.friendship add 18, jar add -5]
        outcome: >-
          There was a pony with a better haircut than me. Me and Madison ate the frosting in the
          coat room.
      - id: drinks
        label: Go as the drinks
        effects: [jar add 15, lemons add -4, relationships.madison.madness add 10, fun add -5]
        outcome: >-
          I had to use the side door. She had saved me the chair next to hers and it just stayed
          there with a hat on it.

  - id: omar_letter
    title: I got mail
    character: omar
    mood: smile
    stage: [fair, empire]
    weight: 14
    once: true
    requires: [since.raft_moving >= 8]
    description: >-
      I got a letter from Omar. It’s four pages and three are about the radon test. At the end it
      says there’s a kid on his street named Lucas who is okay. I have read that part about twenty
      times.
    options:
      - id: nice
        label: Write back that Lucas sounds nice
        effects:
          [
            relationships.omar.friendship add 20,
            relationships.omar.madness add -20,
            fun add 4,
            jar add -1,
          ]
        outcome: >-
          It took me five tries. He wrote back that Lucas thinks dolphins are fish, so I don’t need
          to worry.
      - id: branch
        label: Mail him a lemon and make him the Ohio branch
        effects: [famousness add 6, lemons add -1, jar add -3, relationships.omar.friendship add 8]
        outcome: He sent back a report. Sales are zero because he’s keeping the lemon.

  - id: parade
    title: The parade
    icon: users
    stage: [fair, empire]
    weight: 9
    cooldown: 70
    requires: [season == summer]
    description: >-
      Any business can be in the Founders Day parade if it has a float. I have a wagon and a yellow
      beanbag. They put me between the bagpipes and the horses, and I’m told it matters which side
      of the horses.
    options:
      - id: throw
        label: Throw lemons to the crowd, like candy
        effects: [famousness add 8, lemons add -5, trouble add 9, fun add 6]
        outcome: It is not like candy.
      - id: pipers
        label: Skip it and wait at the end with a full cooler
        effects: [jar add 12, lemons add -4, fun add -4]
        outcome: >-
          One bagpipe man drank five. They wear WOOL. He tried to say thanks and it just came out as
          the note.

  - id: nickel
    title: A kid with a nickel
    icon: cup
    stage: [corner, park, fair, empire]
    weight: 7
    cooldown: 70
    requires: [season == summer]
    description: >-
      A kid I don’t know has been standing there for an hour. He has a nickel. He isn’t asking, he’s
      just reading the sign over and over like it might change. There are people in line who can see
      me.
    options:
      - id: sale
        label: Announce a one-minute nickel sale
        effects: [fun add 8, famousness add 4, jar add -3, lemons add -2]
        outcome: >-
          A grown man in a boat shirt bought six. But the kid got his, and he carried it away with
          both hands, to a smaller kid.
      - id: job
        label: Pay him a cup to say “Ahh” really loud
        effects: [jar add 6, lemons add -2, famousness add 2]
        outcome: He’s a natural. He added a thing where he looks at the cup.

  - id: dentist
    title: The dentist
    icon: smile
    stage: [park, fair, empire]
    weight: 9
    once: true
    requires: [season == summer]
    description: >-
      The dentist looked in my mouth and asked what I’ve been doing. I said quality control. He says
      he’s seen eleven kids from my neighborhood this month and he just bought a canoe.
    options:
      - id: cut
        label: Ask for a percent of the canoe
        effects: [jar add 10, trouble add 8]
        outcome: >-
          He laughed and then he stopped and gave me ten dollars and a stack of his cards. Mom was
          reading a magazine.
      - id: straws
        label: Use less sugar from now on
        effects: [yumminess add 5, famousness add -3, trouble add -6]
        outcome: It turns out there’s a lemon taste under there.

  - id: night_stand
    title: Shooting stars
    icon: moon
    stage: [park, fair, empire]
    weight: 9
    cooldown: 70
    requires: [season == summer]
    description: >-
      There’s a meteor shower at two in the morning and the whole street is going to lie on the ball
      field. Nobody has ever had a lemonade stand at two in the morning. I would have the entire
      market.
    options:
      - id: open
        label: Open, with glow sticks
        effects: [jar add 9, famousness add 4, lemons add -3, fun add -5]
        outcome: Every time I looked down to pour, everybody went “OHHH.”
      - id: lie
        label: Lie on the ball field
        effects: [fun add 13, jar add -2]
        outcome: >-
          I saw fourteen. I wished for business stuff on the first three and then I ran out and just
          watched.

  - id: car_wash
    title: The swim team
    icon: rain
    stage: [fair, empire]
    weight: 9
    once: true
    requires: [season == summer]
    description: >-
      The high school swim team is having a car wash right next to me and giving away FREE lemonade
      with it. It’s for charity. I don’t see how anybody is supposed to compete with charity.
    options:
      - id: mud
        label: Put a puddle up the street, and take a cut
        effects: [jar add 9, trouble add 10, fun add 6]
        outcome: >-
          Bean ran the puddle. One minivan went through three times before the dad got out and
          looked at us.
      - id: give
        label: Give them some of mine, theirs is embarrassing
        effects: [lemons add -4, famousness add 7, yumminess add 2]
        outcome: >-
          They carried me around and put me in the suds. I’m an honorary Barracuda.

  - id: rained_in
    title: Grandma’s box
    character: grandma
    mood: calm
    stage: [fair, empire]
    weight: 9
    once: true
    description: >-
      It rained all day so Grandma got down her box from the cannery. There’s a picture of her
      standing on a truck, yelling. She’s pretty! She says they were out seventeen weeks and they
      won eleven cents. I said that’s not very much.
    options:
      - id: listen
        label: Ask what happened next
        effects:
          [
            relationships.grandma.friendship add 18,
            relationships.grandma.madness add -15,
            fun add 7,
            jar add -3,
          ]
        outcome: >-
          She said it was eleven cents an hour, for six hundred people, for thirty years, and made
          me do it on paper. I ran out of paper.
      - id: yell
        label: Ask her to teach me the yell
        effects: [famousness add 7, trouble add 6, relationships.grandma.friendship add 8]
        outcome: It comes from the stomach. I did LEMONADE and a car alarm went off.
