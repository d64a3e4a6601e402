# Nobody has ever asked Gordon to lunch.

events:
  - id: gordon_coat
    title: Twelve twenty-five
    character: gordon
    mood: smile
    stage: [cubicle, manager, director, executive, board]
    weight: 25
    once: true
    requires: [turn >= 20]
    description: >-
      Every day at 12:25, as people start gathering for lunch, Gordon puts on his coat and stands
      near the lifts reading the fire notice. At 12:35 he takes it off again and eats at his desk.
      Today you are the last one out.


      {{if wronged}}He turns a little away, so as not to be refused by you.
      {{else if enemy}}He reads the notice harder.
      {{else if friend}}He has got as far as the second button, because it’s you.{{end}}
    options:
      - id: ask
        label: “Coming, Gordon?”
        effects:
          - reputation.goodwill add -3
          - conscience add 6
          - stress add 3
          - relationships.gordon.likes_you add 30
          - relationships.gordon.wants_to_help_you add 20
          - relationships.gordon.grudge add -15
        outcome: >-
          He looks behind him. The others remember somewhere else that they have to be, and
          remember, too, that it was you who asked.
        turningPoint: You asked Gordon to lunch.
        next: gordon_soup
      - id: pump
        label: Take him, and ask how things really work here
        effects:
          - skills.competence add 6
          - money add -30
          - conscience add -1
          - relationships.gordon.likes_you add 12
          - relationships.gordon.wants_to_help_you add 10
        outcome: >-
          Under the proverbs is a man who has survived thirteen reorganisations. “Never be the
          biggest thing on a slide,” he says. It’s the best advice you will ever get.
      - id: doors
        label: Meet his eye, and let the doors close
        effects:
          - conscience add -5
          - relationships.gordon.fears_you add 15
          - relationships.gordon.likes_you add -10
          - reputation.dread add 6
          - relationships.gordon.grudge add 20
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
      {{if promises includes To see Gordon to his pension}}He has the napkin in his wallet, and is
      much too decent to get it out.{{else if chose.gordon_soup == honest}}It is Thursday, and
      Gordon has the other tie on.{{else}}You are Gordon’s boss’s boss now.{{end}} A study has found
      that his whole layer could be taken out without anyone noticing. He’s fourteen months from his
      pension. “Don’t spare my feelings,” he says. “I can take it on the shin.”


      {{if wronged}}He always thought that it would be you.
      {{else if enemy}}He has packed already.
      {{else if friend}}He has brought you a tangerine.{{end}}
    options:
      - id: invent
        label: Make him Head of Legacy Alignment
        effects:
          - reputation.goodwill add 5
          - conscience add 2
          - trouble add 9
          - money add -1500
          - relationships.crake.likes_you add -10
          - relationships.gordon.likes_you add 25
          - relationships.gordon.wants_to_help_you add 20
          - relationships.gordon.grudge add -20
          - word add 8 if promises includes To see Gordon to his pension
          - promises remove To see Gordon to his pension
        outcome: >-
          He has cards printed. He asks you, privately, what it is, and you say you’re relying on
          him to shape it.
        turningPoint: You invented a job to see Gordon through to his pension.
      - id: study
        label: Find out what would really stop without him
        requires: [stress < 65]
        effects:
          - skills.competence add 5
          - stress add 10
          - reputation.dread add -4
          - relationships.gordon.wants_to_help_you add 20
          - word add 8 if promises includes To see Gordon to his pension
          - promises remove To see Gordon to his pension
        outcome: >-
          He’s the one who notices when people are unhappy and moves them nearer a window. It isn’t
          in any system. You have the study shredded.
      - id: cut
        label: Take out the layer
        effects:
          - conscience add -9
          - money add 2000
          - relationships.gordon.likes_you add -30
          - reputation.dread add 8
          - skills.competence add 4
          - relationships.gordon.grudge add 45
          - relationships.crake.likes_you add 10
          - word add -15 if promises includes To see Gordon to his pension
          - promises remove To see Gordon to his pension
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


      {{if wronged}}You are the last person he’d have picked to be the only one.
      {{else if enemy}}He hadn’t expected you, and has hidden card six.
      {{else if friend}}Card six is all about you.{{end}}
    options:
      - id: ring
        formerly: [order]
        label: Ring round, and call in every favour
        effects:
          - reputation.goodwill add -6
          - stress add 5
          - relationships.gordon.likes_you add 25
          - relationships.gordon.grudge add -20
        outcome: >-
          By six they’re standing on the radiators, and you have no favours left. He gets one
          proverb right, by accident, and it brings the house down.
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


      {{if wronged}}He calls you “sir or madam”, as trained.
      {{else if enemy}}He keeps the trolley between you.
      {{else if friend}}He is honestly pleased to see you.{{end}}
    options:
      - id: back
        label: Offer him his fourteen months
        effects:
          - conscience add 8
          - money add -3000
          - reputation.goodwill add 3
          - relationships.gordon.likes_you add 20
          - relationships.gordon.grudge add -35
        outcome: He’ll take the money, thanks, but he can’t come in. They’re short on Paint.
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

  - id: gordon_soup
    title: The soup
    character: gordon
    mood: adoring
    stage: '*'
    weight: 0
    description: >-
      He has the soup. He has had nineteen years to think what he would talk about, and it has all
      gone. “They’re after my job, you know,” he says at last. “You’d tell me, wouldn’t you? You’d
      see me to my pension?”


      {{if wronged}}“I know we’ve had our ups and roundabouts.”
      {{else if enemy}}He flinches when you reach for the salt.
      {{else if friend}}He has given you his roll.{{end}}
    options:
      - id: swear
        label: “I’ll see you to your pension, Gordon.”
        effects:
          - reputation.goodwill add 7
          - relationships.gordon.wants_to_help_you add 15
          - promises push To see Gordon to his pension
        outcome: >-
          He writes it on the napkin, and doesn’t ask you to sign, and puts it in his wallet behind
          the picture of the shed.
        turningPoint: You promised to see Gordon to his pension.
      - id: honest
        label: “I can’t promise that. I can do Thursdays.”
        effects:
          - conscience add 3
          - word add 4
          - money add -wage
          - relationships.gordon.likes_you add 5
        outcome: >-
          “A bird in the hand is better than no bread,” he says bravely. On Thursdays from now on he
          wears a different tie.
