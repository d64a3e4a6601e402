# After the last night of summer comes a school year. The card that ends a season is light, so it
# waits until most of the others have been dealt.

state:
  season: { initial: summer }

events:
  - id: first_day
    title: Third grade
    icon: book
    stage: empire
    weight: 2000
    once: true
    requires: [seen.last_day >= 1]
    description: >-
      We had to write What I Did On My Summer Vacation and there were only five lines. I asked for
      more paper. Then I asked if there was a place to put the charts. The boy next to me wrote
      “Pool.”
    options:
      - id: report
        label: Hand in all 31 pages
        effects: [season set fall, famousness add 5, fun add -5]
        outcome: I got a check plus. So did Pool.
        turningPoint: I went back to school and kept the business for weekends.
      - id: pool
        label: Write “Lemons” and go to recess
        effects: [season set fall, fun add 10, famousness add -4]
        outcome: I forgot about recess. You just run, and it isn’t to get anything.
        turningPoint: I went back to school and remembered about recess.

  - id: word_problem
    title: Word problems
    icon: chart
    stage: empire
    weight: 20
    once: true
    requires: [season == fall]
    description: >-
      The math book says Sally sells 8 cups of lemonade for 25 cents each and how much did she make.
      The answer is supposed to be two dollars. But it doesn’t say what she paid for cups. I think
      Sally is in real trouble.
    options:
      - id: truth
        label: Put “She lost money and doesn’t know it”
        effects: [trouble add 7, famousness add 4, fun add 4]
        outcome: >-
          It got marked wrong. I wrote to the book company to ask if somebody can check on her.
      - id: two
        label: Put two dollars
        effects: [trouble add -8, fun add -5]
        outcome: I got a sticker. I thought about Sally all through lunch.

  - id: cubby
    title: The cubby
    icon: key
    stage: empire
    weight: 20
    once: true
    requires: [season == fall]
    description: >-
      You’re not allowed to sell things at school. But you ARE allowed to share, and you’re allowed
      to find a quarter. I have a thermos, and a lot of kids have been telling me where I might find
      one.
    options:
      - id: share
        label: Share, and have a lucky week
        effects: [jar add 14, lemons add -3, trouble add 15]
        outcome: >-
          I got sent to the principal. He has a little fridge. He asked, just so he understands the
          problem, if it comes in diet.
      - id: close
        label: Tell them I’m only a kid on weekdays
        effects: [fun add 6, famousness add -4, trouble add -5]
        outcome: >-
          A fourth grader has moved in with gum. I could do it so much better. I just sit there and
          eat my sandwich.

  - id: pumpkin
    title: Everybody wants pumpkin
    icon: leaf
    stage: empire
    weight: 20
    once: true
    requires: [season == fall]
    description: >-
      It got to be 60 degrees and all the grown-ups went crazy at the same time. They come up in
      vests and ask if I have pumpkin. I cut one open to see and there’s no juice. It’s just hair.
    options:
      - id: spice
        label: Put in cinnamon and SAY pumpkin
        effects: [jar add 15, yumminess add -6, trouble add 3]
        outcome: >-
          Grandma says that’s all anybody does. There has never been any pumpkin. I feel like when I
          found out about pink.
      - id: real
        label: Squeeze an actual pumpkin
        effects: [jar add -5, fun add 7, famousness add 3]
        outcome: >-
          I got one cup and it took the car jack. A man drank it and said it didn’t taste like
          pumpkin.

  - id: halloween
    title: Bean’s costume
    character: bean
    mood: concerned
    stage: empire
    weight: 20
    once: true
    requires: [season == fall, since.first_day >= 5]
    description: >-
      It’s Halloween so Bean has had the bear suit on for one whole year. Mom asked what he wants to
      go as and he said a boy. He wants to borrow my clothes. He’s scared nobody will know who he
      is.
    options:
      - id: bear
        label: Trade, and go as the bear
        effects:
          - fun add 12
          - relationships.bean.friendship add 20
          - famousness add -4
          - trouble add 3
        outcome: >-
          His neck is so white. Everybody said what a realistic boy. It’s really sticky in the suit
          but I get it now, it’s like being in bed.
        turningPoint: I wore the bear suit so Bean could go as a boy.
      - id: stand
        label: Stay home and hand out coupons
        effects: [jar add 12, famousness add 4, fun add -8, relationships.bean.madness add 10]
        outcome: We got toilet papered. Bean went with Dad and wore the boy clothes over the bear.

  - id: picture_day
    title: Picture day
    icon: smile
    stage: empire
    weight: 20
    once: true
    requires: [season == fall]
    description: >-
      School pictures go in the yearbook, and every family in town gets one, and it’s FREE. I don’t
      know why no other businesses have thought of this. I have a shirt with our prices on it. Mom
      has laid out the sweater.
    options:
      - id: shirt
        label: Change in the bathroom
        effects: [famousness add 8, trouble add 12]
        outcome: >-
          They cut it off at the chest so it just says ASK ME ABOUT. Mom already ordered the
          magnets.
      - id: sweater
        label: Wear the sweater
        effects: [trouble add -8, fun add -3, relationships.grandma.friendship add 8]
        outcome: >-
          I blinked. Grandma keeps it in her wallet and says it’s the only time she’s seen me rest.

  - id: career_day
    title: Career Day
    subtitle: >-
      {{if chose.dad_tie == hire}}I’m on his slide of Previous Employers.{{else if chose.sick_day == walkie}}He asked me not to bring the walkie-talkie.{{end}}
    character: dad
    mood: concerned
    stage: empire
    weight: 20
    once: true
    requires: [season == fall, seen.dad_job >= 1]
    description: >-
      Dad is coming for Career Day to explain logistics. He’s right after Priya’s mom, who is a
      firefighter and is bringing the truck. He has been practicing in the garage. He has a slide
      that says “But What IS a Pallet?”
    options:
      - id: plant
        label: Pay kids a quarter each to ask questions
        effects: [jar add -6, relationships.dad.friendship add 20, trouble add 4]
        outcome: >-
          Every hand went up. Tyler asked “What is a pallet” after he already said. Dad talked about
          it the whole way home and missed our street.
      - id: cups
        label: Have him do snack time instead, as a demo
        effects: [lemons add -4, famousness add 5, relationships.dad.friendship add 8, fun add 3]
        outcome: >-
          He got 26 cups to 26 kids in eleven seconds. It was beautiful. Then the siren went and
          everybody left.

  - id: election
    title: Class president
    subtitle: >-
      {{if chose.madison_end == partners}}She says it’s in our partnership agreement, under Other.{{else if relationships.madison.madness >= 35}}She had to say please and it took two tries.{{end}}
    character: madison
    mood: driven
    stage: empire
    weight: 20
    once: true
    requires: [season == fall]
    description: >-
      Madison P. is running for student council and she wants my endorsement, which is where I say I
      like her and get something. Her platform is longer library. The other kid’s platform is a pool
      on the roof, and he’s way ahead.
    options:
      - id: endorse
        label: Put her face on my cups
        effects:
          - relationships.madison.friendship add 20
          - relationships.madison.madness add -10
          - jar add -7
          - famousness add -2
        outcome: >-
          She lost 88 to 9. She says she’s never had nine before and she wants to know all their
          names.
      - id: pool
        label: Get the drinks contract for the roof pool
        effects: [jar add 10, famousness add 4, relationships.madison.madness add 18]
        outcome: He won. He went in to see the principal about it and came out looking about forty.

  - id: leaves
    title: Diversifying
    character: ferreira
    mood: old
    stage: empire
    weight: 20
    once: true
    requires: [season == fall]
    description: >-
      I have nine employees and no customers so I rented them out for raking. Mr. Ferreira hired us
      and then followed us around. His tree doesn’t even drop leaves. I think he got these from
      somewhere.
    options:
      - id: rake
        label: Rake them and don’t say anything
        effects: [relationships.ferreira.friendship add 18, jar add 3, fun add -4]
        outcome: He made everybody toast. On Saturday the same leaves were back. I recognized one.
      - id: route
        label: Finish fast and do six more yards
        effects: [jar add 16, relationships.ferreira.madness add 8, fun add -5]
        outcome: >-
          We blew them all into the Hendersons’, and then I went and rang the Hendersons’ bell.

  - id: thanksgiving
    title: The kids’ table
    subtitle: >-
      {{if chose.strike == scabs}}She is still calling me Management, even during grace.{{else if chose.rained_in == yell}}She asked me not to do the yell at the table.{{end}}
    character: grandma
    mood: suspicious
    stage: empire
    weight: 20
    once: true
    requires: [season == fall, since.first_day >= 8]
    description: >-
      Uncle Rick heard about my business and says I can sit at the grown-up table this year. He
      wants to pick my brain. Grandma says it’s all knees and mortgages up there, and she’s been
      trying to get back to the kids’ table since 1964.
    options:
      - id: up
        label: Move up
        effects: [jar add 10, famousness add 3, fun add -8]
        outcome: >-
          He has an idea for an app. He gave me ten dollars to not tell Aunt Jo how much it has cost
          so far.
      - id: swap
        label: Give Grandma my spot and share a chair
        effects: [fun add 11, relationships.grandma.friendship add 15, trouble add 6]
        outcome: >-
          She had olives on all ten fingers. By pie she had us organized, and we got a later
          bedtime.

  - id: flu_rumor
    title: Vitamin C
    icon: heart
    stage: empire
    weight: 20
    once: true
    requires: [season == fall]
    description: >-
      Eleven kids in my class are out sick and I’m not. Somebody’s mom decided it’s the lemonade.
      Now there are minivans outside our house with the motors running. I’m pretty sure it’s because
      I already had it in June.
    options:
      - id: doctor
        label: Wear Dad’s white shirt like a coat
        effects: [jar add 18, lemons add -4, trouble add 13]
        outcome: >-
          I never SAID I was a doctor. I said “Let’s see how it goes and come back in a week.”
      - id: soap
        label: Tell them it’s probably washing your hands
        effects: [famousness add -3, trouble add -7, yumminess add 3]
        outcome: They were so disappointed. One asked if I at least sell the soap.

  - id: first_snow
    title: It snowed on the table
    icon: rain
    stage: empire
    weight: 3
    once: true
    requires: [season == fall, since.first_day >= 11]
    description: >-
      I went out Saturday and the table was just a shape. The pitcher froze with the spoon standing
      up in it. I sat there for an hour and the only one who came by was the plow, and he buried the
      sign.
    options:
      - id: open
        label: Stay open. We are ALWAYS open
        effects: [season set winter, famousness add 7, fun add -7]
        outcome: Somebody took a picture and it was in the paper under WEATHER.
        turningPoint: I stayed open in the snow.
      - id: sled
        label: Turn the table over and take it to the hill
        effects: [season set winter, fun add 14, jar add -6, trouble add 4]
        outcome: It holds five and doesn’t steer. All summer I was sitting at a sled.
        turningPoint: I found out the table is a sled.
