# Winter, which is a bad time to be in cold drinks.

events:
  - id: yellow_snow
    title: A marketing problem
    icon: cup
    stage: empire
    weight: 20
    once: true
    requires: [season == winter]
    description: >-
      I invented the perfect winter product. You pour lemonade on a cup of fresh snow. It’s
      delicious and the snow is free. I put a big pile of it out front as a sample and nobody will
      even slow down.
    options:
      - id: blue
        label: Make it blue
        effects: [jar add 12, yumminess add -4, lemons add -2]
        outcome: Sold out. Dad explained the problem with the first kind and I have to go lie down.
      - id: eat
        label: Stand by the road and eat some, to show them
        effects: [famousness add 8, trouble add 9, fun add 3]
        outcome: Three different people called Mom.

  - id: cocoa_late
    title: Hot Choco Late
    icon: coffee
    stage: empire
    weight: 30
    once: true
    requires: [season == winter, chose.last_day == cocoa]
    description: >-
      Because of how I ran out of room, people think my sign means hot choco, LATE. A nurse knocked
      at ten at night and asked if this was the place. She said there’s nothing else open and she’s
      told the whole third floor.
    options:
      - id: window
        label: Sell it out my bedroom window, with the bucket
        effects: [jar add 18, trouble add 13, fun add 3]
        outcome: I fell asleep in Spelling. But if I ever break my arm I don’t have to wait.
      - id: thermos
        label: Leave a thermos on the porch with a jar
        effects: [jar add 4, famousness add 4, fun add 3, lemons add -1]
        outcome: >-
          Every morning there’s exact change and the thermos is washed. I’ve never been so clean
          about anything.

  - id: sign_bed
    title: Under the bed
    character: bean
    mood: solemn
    stage: empire
    weight: 30
    once: true
    requires: [season == winter, chose.last_day == keep]
    description: >-
      Bean found the first sign under my bed. He’s set it up in the hall with a shoebox and some
      cups of bath water. He’s sitting behind it with his hands folded. He says it’s summer in the
      hall.
    options:
      - id: buy
        label: Put on sunglasses and buy one
        effects: [fun add 11, relationships.bean.friendship add 18, jar add -2]
        outcome: I pretended to sip. He said “No, really.” It had a point of view.
      - id: rights
        label: Explain that it’s a franchise and there’s a fee
        effects: [jar add 3, relationships.bean.madness add 14, famousness add 2]
        outcome: >-
          He paid in buttons and three real dollars. He has no idea which ones I was happy about.

  - id: tree_coat
    title: The freeze
    subtitle: >-
      {{if chose.tree_card == secret}}I know whose coats they are.{{else if chose.tree_card == sell}}One has her name inside. It’s spelled the same as on my sign.{{end}}
    character: ferreira
    mood: afraid
    stage: empire
    weight: 24
    once: true
    requires: [season == winter]
    description: >-
      It’s going down to nine degrees tonight and Mr. Ferreira is out in the dark putting coats on
      the lemon tree. They’re lady’s coats. He’s run out and there’s still the whole left side. I
      have eleven tablecloths, and they’re my good ones.
    options:
      - id: cloths
        label: Bring the tablecloths and our Christmas lights
        effects: [jar add -12, relationships.ferreira.friendship add 25, fun add 5, trouble add 4]
        outcome: >-
          The lights keep it warm. We stayed until it was all tucked in. He buttoned the top button
          on the green one and said good night to it, not to me.
        turningPoint: I helped put the lemon tree to bed.
      - id: pick
        label: Pick everything before it freezes
        effects: [lemons add 30, relationships.ferreira.friendship add 5, fun add -6]
        outcome: >-
          We got every one. He said it was the sensible thing. The left side didn’t get leaves until
          June.

  - id: santa
    title: The mall Santa
    icon: star
    stage: empire
    weight: 20
    once: true
    requires: [season == winter]
    description: >-
      I waited forty minutes to talk to Santa. I had questions. He gives the product away, he has
      one delivery day, and I don’t think the elves are paid. He said “Ho ho, what would you like?”
      and the line is really long behind me.
    options:
      - id: books
        label: Ask to see the numbers
        effects: [famousness add 4, trouble add 7, relationships.grandma.friendship add 15]
        outcome: >-
          He said, very quietly, “Fourteen an hour and I buy my own beard.” I gave him Grandma’s
          phone number.
      - id: toy
        label: Ask for a toy, like a kid
        effects: [fun add 11, famousness add -3]
        outcome: >-
          I couldn’t think of one and then all of a sudden I said a slime lab. I didn’t know that
          was in there.

  - id: bonus
    title: Bonuses
    icon: coins
    stage: empire
    weight: 20
    once: true
    requires: [season == winter]
    description: >-
      My employees have heard about holiday bonuses. I don’t know who from. They haven’t worked
      since October but they all came over and are standing around in the garage being nice to me.
    options:
      - id: cash
        label: Two dollars each, in envelopes
        effects: [jar add -18, fun add 7, yumminess add 5]
        outcome: >-
          Kevin cried. He made me an ornament of the table, and if you look under it he’s there.
      - id: pizza
        label: Have a pizza party and say we’re a family
        effects: [jar add -5, relationships.grandma.madness add 18, famousness add 2]
        outcome: It was one pizza cut in sixteenths. Grandma heard and she’s calling me The Cannery.

  - id: present
    title: Mom’s present
    icon: package
    stage: empire
    weight: 20
    once: true
    requires: [season == winter]
    description: >-
      I always make Mom something out of macaroni. But this year I have money, and she knows I have
      money. There’s a foot bath at the drugstore with three speeds. I also have the macaroni.
    options:
      - id: bath
        label: The foot bath
        effects: [jar add -24, trouble add -12, fun add 3]
        outcome: >-
          She used all three speeds. Then she looked in the box again, and under the paper, and said
          “No, I just thought there might be a little something you made.”
      - id: macaroni
        label: Macaroni, but really go for it
        effects: [fun add 6, trouble add -4, famousness add -2, jar add -2]
        outcome: >-
          It’s her, on the curb, with her shoes off. The shoes are shells. She took it to work and
          it’s in front of her award.

  - id: snow_day
    title: Snow day
    icon: sun
    stage: empire
    weight: 20
    cooldown: 40
    requires: [season == winter]
    description: >-
      NO SCHOOL. Every dad on the street is out shoveling and they’re all red and steaming and
      unzipping their coats. It’s the first thirsty people I’ve seen in months. Also the Hendersons
      are building a fort with rooms.
    options:
      - id: dads
        label: Load up the sled
        effects: [jar add 15, lemons add -4, fun add -7]
        outcome: >-
          They leaned on their shovels and told me about their backs. By the time I was done the
          fort had a government.
      - id: fort
        label: Report to the fort
        effects: [fun add 14, jar add -3]
        outcome: >-
          I was in charge of ammo. I only mentioned one time that we could be selling to both sides.

  - id: omar_visit
    title: Omar is here
    subtitle: >-
      {{if chose.raft_moving == work}}He brought the coupon but he didn’t get it out.{{else if chose.omar_letter == nice}}He says Lucas says hi.{{else}}He called me Captain at the door and then got embarrassed.{{end}}
    character: omar
    mood: smile
    stage: empire
    weight: 24
    once: true
    requires: [season == winter, seen.raft_moving >= 1]
    description: >-
      Omar is back for three days to see his grandma. He’s taller and he says “pop.” We sat on my
      bed and couldn’t think of anything. I never had to think of anything before. He asked how the
      business was, like an uncle.
    options:
      - id: pond
        label: Go look at the pond
        effects: [fun add 13, relationships.omar.friendship add 20, trouble add 7, jar add -4]
        outcome: >-
          It’s frozen. He told me how many inches it has to be for a person, a cow and a truck, and
          then it was all regular again. We went out as far as cow.
        turningPoint: Omar came back, and it was still Omar.
      - id: charts
        label: Show him the charts
        effects: [yumminess add 5, jar add 6, relationships.omar.friendship add -8, fun add -4]
        outcome: >-
          He found a mistake that saves me six dollars. We shook hands at the door. I don’t know why
          we did that.

  - id: travis_card
    title: A postcard
    character: travis
    mood: smile
    stage: empire
    weight: 24
    once: true
    requires: [season == winter, chose.travis_leaving == gas]
    description: >-
      I got a postcard from Travis with a manatee on it. The car made it as far as an aquarium so he
      works there. He cleans the inside of the glass. He taped on five dollars and wrote “1st
      dividend,” and also that he’s been eating mostly crackers.
    options:
      - id: keep
        label: Keep it. It’s my first dividend
        effects: [jar add 5, famousness add 2, fun add 3]
        outcome: I told Dad I have money in marine biology.
      - id: again
        label: Send it back with ten more and some lemons
        effects: [jar add -10, lemons add -3, relationships.travis.friendship add 25, fun add 7]
        outcome: >-
          He sent a picture from inside the tank. You can’t see his face but the mustache has really
          come in.

  - id: science_fair
    title: The science fair
    icon: zap
    stage: empire
    weight: 20
    once: true
    requires: [season == winter]
    description: >-
      It turns out if you stick a penny and a nail in a lemon it makes ELECTRICITY. One lemon does a
      tiny clock. I have been sitting next to crates of these all year and nobody said anything.
    options:
      - id: all
        label: Hook up every lemon I own
        effects: [lemons add -12, famousness add 8, fun add 8, trouble add 5]
        outcome: >-
          It ran the doorbell for one ding. I got second place, after a volcano. It’s always a
          volcano.
      - id: used
        label: Do one, and sell it after as Energy Lemonade
        effects: [jar add 9, yumminess add -6]
        outcome: It tastes like a penny. A high school kid bought four and says he can see sounds.

  - id: valentines
    title: Twenty-six valentines
    icon: heart
    stage: empire
    weight: 20
    once: true
    requires: [season == winter, since.first_snow >= 7]
    description: >-
      You have to give one to everybody so it doesn’t mean anything. But I got an extra. It says YOU
      ARE MY MAIN SQUEEZE and there’s no name. It’s a really good slogan. It’s better than any of
      mine.
    options:
      - id: use
        label: Put it on the cups
        effects: [famousness add 7, jar add 7, fun add -5]
        outcome: Sales are up. Pool from my class won’t look at me and has asked to move desks.
      - id: find
        label: Check everybody’s handwriting
        effects: [fun add 8, trouble add 4, famousness add -2]
        outcome: >-
          It was the boy who wrote “Pool.” I asked if he had any more like that and he said “No.” We
          sit together at lunch now. It’s restful.

  - id: thaw
    title: Dripping
    icon: leaf
    stage: empire
    weight: 3
    once: true
    requires: [season == winter, since.first_snow >= 11]
    description: >-
      Everything is dripping. The snow pile by the driveway is shrinking and stuff from last year is
      coming out of it, in order. So far there’s a mitten, the good spoon, and a dollar that I
      blamed Tyler for.
    options:
      - id: sorry
        label: Take Tyler the dollar and say sorry
        effects: [season set spring, jar add -1, fun add 6, trouble add -6]
        outcome: He said that’s okay, he took a different one.
      - id: dig
        label: Get the hair dryer and see what else is in there
        effects: [season set spring, jar add 6, trouble add 8]
        outcome: Six dollars and a bee. I put him on the windowsill and at lunch he got up and left.
