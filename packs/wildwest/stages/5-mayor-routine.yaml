# Light cards that take turns with council night, when nothing else is doing.

events:
  - id: office_hours
    title: Office hours
    icon: clock
    stage: mayor
    weight: 2
    cooldown: 5
    description: >-
      A man has come in to complain. He has forgotten what about, but he has ridden nine miles, and
      says that he will wait until it comes to him.
    options:
      - id: guess
        label: Go through the possibilities with him
        effects: [name.good add 3, hide add -2]
        outcome: It was not any of those, but he is glad to know about them, and will be back.
      - id: deny
        label: Deny it
        effects: [name.legend add 3, name.good add -1]
        outcome: He says that that is just what he expected, and goes away satisfied.

  - id: ribbon
    title: An opening ceremony
    icon: star
    stage: mayor
    weight: 2
    cooldown: 6
    description: >-
      You are wanted to cut a ribbon. The town has only the one, and it is now mostly knots. Today
      it is across a trough.
    options:
      - id: speech
        label: Say a few words on the trough, and its meaning
        effects: [name.good add 2, name.legend add 1, hide add -2]
        outcome: A horse starts in before you have got to the Pilgrim Fathers.
      - id: shoot
        label: Cut it from across the street
        effects: [name.legend add 3, aim add 1, dollars add -4]
        outcome: The trough is declared open, at both ends.

  - id: accounts
    title: The treasury
    icon: coins
    stage: mayor
    weight: 2
    cooldown: 7
    description: >-
      The town’s books are out by eleven cents. They have been out by eleven cents since the
      founding, and the clerk has grown gray on it.
    options:
      - id: pocket
        label: Put in eleven cents when he is not looking
        effects: [dollars add -1, name.good add 2, name.legend add -1]
        outcome: They are now out by twenty-two. It was the other way.
      - id: levy
        label: Lay a special tax
        effects: [dollars add 8, name.good add -2]
        outcome: It costs three dollars to collect, and is thought by Cheyenne to show real ability.

  - id: porch_evening
    title: Evening
    character: lull
    mood: calm
    stage: mayor
    weight: 2
    cooldown: 6
    description: >-
      Lull has moved over on the bench, about an inch, which is how he issues an invitation. There
      is a stack of papers on your desk.
    options:
      - id: sit
        label: Sit
        effects: [hide add 5, name.legend add -2, relationships.lull.trust add 3]
        outcome: Toward nine he says, “Well.” You have often thought about it since.
      - id: papers
        label: Go back and sign things
        effects: [dollars add 5, name.good add 1, hide add -2]
        outcome: One of them was the blotter, and it is now the law.
