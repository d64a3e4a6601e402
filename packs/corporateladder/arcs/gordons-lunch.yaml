# Nobody has ever asked Gordon to lunch.

events:
  - id: gordon_coat
    title: Twelve twenty-five
    character: gordon
    mood: smile
    stage: [cubicle, manager, director, executive, board]
    weight: 45
    once: true
    requires: [turn >= 20]
    description: >-
      Every day at 12:25, as people start gathering for lunch, Gordon puts on his coat and stands
      near the lifts reading the fire notice. At 12:35 he takes it off again and eats at his desk.
      Today you are the last one out.
    options:
      - id: ask
        label: “Coming, Gordon?”
        effects:
          - reputation.goodwill add 3
          - conscience add 5
          - stress add 3
          - relationships.gordon.likes_you add 30
          - relationships.gordon.wants_to_help_you add 20
        outcome: >-
          He looks behind him. He has the soup, and talks about it for the rest of the year. The
          others find somewhere else to go.
        turningPoint: You asked Gordon to lunch.
      - id: pump
        label: Take him, and ask how things really work here
        effects:
          - skills.competence add 5
          - money add -30
          - relationships.gordon.likes_you add 15
          - relationships.gordon.wants_to_help_you add 10
        outcome: >-
          Under the proverbs is a man who has survived thirteen reorganisations. “Never be the
          biggest thing on a slide,” he says. It’s the best advice you will ever get.
      - id: doors
        label: Meet his eye, and let the doors close
        effects:
          - reputation.dread add 5
          - conscience add -5
          - relationships.gordon.fears_you add 15
          - relationships.gordon.likes_you add -10
        outcome: The people in the lift saw you do it. It’s quiet all the way down.

  - id: gordon_layer
    title: Delayering
    character: gordon
    mood: concerned
    stage: [director, executive, board]
    weight: 45
    once: true
    requires: [since.gordon_coat >= 15]
    description: >-
      You are Gordon’s boss’s boss now, and a study has found that his whole layer could be taken
      out without the ones above and below noticing. He’s fourteen months from his pension. “Don’t
      spare my feelings,” he says. “I can take it on the shin.”
    options:
      - id: invent
        label: Make him Head of Legacy Alignment
        effects:
          - reputation.goodwill add 5
          - conscience add 2
          - trouble add 6
          - money add -600
          - relationships.gordon.likes_you add 25
          - relationships.gordon.wants_to_help_you add 20
        outcome: >-
          He has cards printed. He asks you, privately, what it is, and you say you’re relying on
          him to shape it.
        turningPoint: You invented a job to see Gordon through to his pension.
      - id: study
        label: Find out what would really stop without him
        effects:
          - skills.competence add 6
          - stress add 5
          - relationships.gordon.wants_to_help_you add 20
        outcome: >-
          He’s the one who notices when people are unhappy and moves them nearer a window. It isn’t
          in any system. You have the study shredded.
      - id: cut
        label: Take out the layer
        effects:
          - reputation.dread add 7
          - conscience add -9
          - money add 2000
          - relationships.gordon.likes_you add -30
        outcome: >-
          He thanks you for telling him in person. At 12:25 he puts on his coat, and this time it’s
          all right, because he is going somewhere.
        turningPoint: You let Gordon go, fourteen months short.

  - id: gordon_speech
    title: A few words
    character: gordon
    mood: adoring
    stage: [executive, board]
    weight: 45
    once: true
    requires: [since.gordon_layer >= 12, chose.gordon_layer != cut]
    description: >-
      It’s Gordon’s retirement do, in a room booked for eighty. At ten past five there’s you, Gordon
      and a great deal of quiche. He’s going through his index cards. “They’ll be along,” he says.
      “A watched pot gathers no moss.”
    options:
      - id: ring
        label: Ring round, and call in every favour
        effects:
          - reputation.goodwill add 4
          - stress add 5
          - relationships.gordon.likes_you add 20
        outcome: >-
          By six they’re standing on the radiators. He gets one proverb right, by accident, and it
          brings the house down.
      - id: order
        label: Send a two-word email to all staff
        effects: [reputation.dread add 6, relationships.gordon.likes_you add 15]
        outcome: >-
          Nine hundred people arrive at a run. He will always believe they came for him, and after
          the speech, oddly, some of them have.
      - id: two
        label: Pull up a chair, and hear the speech
        effects:
          - conscience add 7
          - skills.competence add 3
          - stress add -6
          - relationships.gordon.wants_to_help_you add 25
          - trouble add 6
        outcome: >-
          It lasts for forty minutes, and you’re in it twice. Upstairs, the auditors give up waiting
          for you. Afterwards he asks whether you would like to have lunch some time, his treat.

  - id: gordon_shop
    title: Aisle nine
    character: gordon
    mood: calm
    stage: [executive, board]
    weight: 45
    once: true
    requires: [since.gordon_layer >= 12, chose.gordon_layer == cut]
    description: >-
      You need a washer, and the man in the orange apron is Gordon. He knows at once which one. He
      looks ten years younger. A lad puts his head round the shelves and says, “Gordon, we’re going
      for lunch, you coming?”
    options:
      - id: back
        label: Offer him his fourteen months
        effects:
          - conscience add 8
          - money add -3000
          - reputation.goodwill add 3
          - relationships.gordon.likes_you add 20
        outcome: >-
          He’ll take the money, thanks, but he can’t come in. They’re short on Paint.
      - id: washer
        label: Just buy the washer
        effects: [skills.competence add 3, stress add 5]
        outcome: >-
          It’s forty cents. He tells you not to overtighten it; people always think that tighter is
          better. You think about this in the car.
      - id: credit
        label: Tell the story at work, as a success
        effects: [reputation.dread add 5, skills.patter add 4, conscience add -5]
        outcome: >-
          It becomes a slide, “Releasing Potential”, and is used on four hundred people who don’t
          know anything about washers.
