# Light cards that take turns with checking on things, in any season.

events:
  - id: counting
    title: Counting the jar
    icon: coins
    stage: empire
    weight: 2
    cooldown: 5
    description: >-
      I counted the jar and got a different number than yesterday. So I counted again and got a
      third number. I like the second one best.
    options:
      - id: rolls
        label: Put it all in the paper rolls
        effects: [jar add 3, fun add -3]
        outcome: >-
          Some of it was a washer and some was a flat M&M. But I found three dollars stuck to the
          lid.
      - id: dive
        label: Pour it on the bed and lie in it
        effects: [fun add 5, jar add -2]
        outcome: It’s not like the duck makes it look. I have Lincoln on my leg.

  - id: suggestions
    title: The suggestion box
    icon: mail
    stage: empire
    weight: 2
    cooldown: 6
    description: >-
      I opened the suggestion box. There’s one that says “colder,” one that says “too cold,” and a
      drawing of a bear with a lot of legs.
    options:
      - id: both
        label: Do a medium
        effects: [yumminess add 2, jar add -1]
        outcome: Now they both wrote in. But they agree, so that’s progress.
      - id: bear
        label: Go with the bear
        effects: [fun add 3, relationships.bean.friendship add 4, famousness add -1]
        outcome: I asked Bean what it means and he said “More legs.” I said we’re looking at it.

  - id: sticky
    title: Everything is sticky
    character: dad
    mood: tired
    stage: empire
    weight: 2
    cooldown: 7
    description: >-
      Dad picked up the remote and then he couldn’t put it down. He says it’s the doorknobs too, and
      the stairs make a kissing noise.
    options:
      - id: mop
        label: Mop
        effects: [trouble add -6, fun add -3]
        outcome: The water came out good enough to sell. I didn’t. I just noticed.
      - id: grip
        label: Say it’s safer this way
        effects: [trouble add 4, fun add 3]
        outcome: Nobody has fallen in this house since I went into business. He had to admit that.

  - id: bench_advice
    title: A consultation
    character: grandma
    mood: calm
    stage: empire
    weight: 2
    cooldown: 6
    description: >-
      Grandma is in her lawn chair with her eyes shut. Advice is a dollar. Sitting there is free but
      you have to be quiet.
    options:
      - id: advice
        label: Get a dollar’s worth
        effects: [jar add -1, famousness add 2, fun add -1]
        outcome: She said, “Never pay for advice.”
      - id: quiet
        label: Be quiet
        effects: [fun add 4, relationships.grandma.friendship add 3, famousness add -1]
        outcome: >-
          I made it to almost a minute. She said that was a good one and we should do it again next
          year.
