# What happens when the lemons, the fun or Mom's patience runs out.

events:
  - id: no_lemons
    title: Out of lemons
    icon: citrus
    stage: '*'
    weight: 400
    cooldown: 2
    requires: [lemons <= 0]
    description: >-
      I am out of lemons. Grandma says there’s a saying about when life gives you them, but there
      isn’t one for this.
    options:
      - id: bag
        label: Buy a bag
        requires: [jar >= 4]
        effects: [jar add -4, lemons add 12]
        outcome: >-
          I thumped each one like Mom does with melons. It doesn’t tell you anything but the produce
          man respects it.
      - id: crate
        label: Buy a whole crate
        requires: [jar >= 10]
        effects: [jar add -10, lemons add 36]
        outcome: It has a picture of a lady on it who has never squeezed anything.
      - id: tree
        label: Go see Mr. Ferreira
        requires: [relationships.ferreira.friendship >= 35]
        effects: [lemons add 16, relationships.ferreira.friendship add 4, fun add -2]
        outcome: >-
          He already had them in a bag. He said he just happened to. I had to hear about his knee.
      - id: chores
        label: Do chores for lemons
        effects: [lemons add 8, fun add -7, trouble add -5]
        outcome: >-
          I matched ALL the socks. There are three left over and I think about them.

  - id: grounded
    title: My whole name
    subtitle: >-
      {{if seen.grounded >= 2}}They didn’t even need the whole meeting.{{else if seen.grounded == 1}}Dad said we’ve been over this, and we have. It was the same stair.{{end}}
    character: dad
    mood: serious
    stage: '*'
    weight: 400
    cooldown: 8
    requires: [trouble >= 50]
    description: >-
      They used my first, middle and last name. I had to sit on the stairs while they had a meeting
      about me. Dad came out and said they’re not mad, they’re disappointed, and Mom said from the
      kitchen that she’s mad.
    options:
      - id: room
        label: Go to my room for three days
        effects: [trouble set 5, fun add -10, famousness add -8]
        outcome: >-
          I did a lot of thinking, like they said. It was mostly about cup sizes.
        turningPoint: I got grounded, and used the time to think about cup sizes.
      - id: fine
        label: Offer them a settlement
        requires: [jar >= 12]
        effects: [trouble set 15, jar add -12]
        outcome: >-
          Mom said you can’t just pay money to make it go away. Grandma said, “Since when?” and got
          sent to her room too.
      - id: bean
        label: Say it was Bean
        effects: [trouble set 20, relationships.bean.madness add 35, fun add -5]
        outcome: >-
          Bean said, “Was it?” and then he said he was sorry. He really thinks he did it. I gave him
          my dessert and he said I’m the best one in the family. I feel horrible.

  - id: no_fun
    title: I don’t feel like it
    character: grandma
    mood: concerned
    stage: '*'
    weight: 400
    cooldown: 10
    requires: [fun <= 12]
    description: >-
      I told Bean I didn’t have the bandwidth. Grandma felt my forehead. She said she didn’t walk a
      picket line for seventeen weeks in 1981 so that an eight-year-old could work weekends.
    options:
      - id: off
        label: Take two days off and do nothing
        effects: [fun add 38, famousness add -5, jar add -3]
        outcome: >-
          I lay under the table and looked at the gum. I got so bored that I invented a country. I
          forgot that’s how it works.
      - id: park
        label: Take everybody to the water slides
        requires: [jar >= 16]
        effects:
          - fun add 50
          - jar add -16
          - relationships.bean.friendship add 10
          - relationships.omar.friendship add 10
        outcome: Grandma went down the Death Drop with her purse.
      - id: work
        label: Say I’ll rest in September
        effects: [fun add 10, jar add 5, relationships.grandma.madness add 10]
        outcome: >-
          She said that’s what they all say, and that in September I have fractions.

  - id: tooth
    title: Loose tooth
    icon: smile
    stage: '*'
    weight: 12
    once: true
    description: >-
      My tooth is hanging by one string and lemonade makes it sing. The tooth fairy pays two
      dollars. Tyler says kids would pay more than that to watch.
    options:
      - id: show
        label: Sell tickets, and use the wagon
        effects: [jar add 4, famousness add 5, trouble add 6]
        outcome: >-
          It took three tries and the wagon went in the street. Now I whistle when I say “fifty
          cents.”
      - id: wait
        label: Let it come out by itself
        effects: [jar add 2, fun add 5]
        outcome: >-
          It came out in a sandwich. The fairy’s handwriting is a lot like the handwriting on my
          lunch.

  - id: fireworks
    title: Fireworks
    icon: star
    stage: '*'
    weight: 14
    once: true
    requires: [turn >= 20, season == summer]
    description: >-
      Everybody in town is on the hill for the fireworks, and I brought the wagon. When they start,
      everybody will be looking up and holding money. I’ve never been so ready.
    options:
      - id: sell
        label: Work the crowd
        effects: [jar add 11, lemons add -4, fun add -6, famousness add 3]
        outcome: I heard they were good. I saw them a little bit in the pitcher.
      - id: look
        label: Lie down on the blanket
        effects: [fun add 15, relationships.bean.friendship add 8, lemons add -3]
        outcome: >-
          Bean fell asleep on my arm in the loudest part. I couldn’t feel my hand and I didn’t move
          it. The wagon rolled down the hill at some point.
