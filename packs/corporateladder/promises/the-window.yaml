# One desk by the window.

events:
  - id: window_gordon
    title: A bit of sky
    character: gordon
    mood: smile
    stage: [cubicle, manager]
    weight: 'promises includes The window desk for Yusuf ? 150 : 15'
    once: true
    requires: [gordon_here]
    description: >-
      A window desk is coming free, and you have somehow been put in charge of the list. Gordon has
      faced a pillar for nineteen years. He will sign off anything you like. “One good turn deserves
      a mother,” he says.{{if promises includes The window desk for Yusuf}} You have promised it to
      Yusuf.{{end}}


      {{if wronged}}He thinks it’s the least that you could do.
      {{else if enemy}}He has put it as a plea for mercy.
      {{else if friend}}He has bought a geranium, on spec.{{end}}
    options:
      - id: yes
        label: Promise it to him
        effects:
          - reputation.goodwill add 4
          - money add 2 * wage
          - relationships.gordon.likes_you add 8
          - promises push The window desk for Gordon
        outcome: He signs your expenses without his glasses on, as a courtesy.
      - id: no
        label: Say that there is a process
        effects: [skills.competence add 3, word add 2, relationships.gordon.likes_you add -6]
        outcome: >-
          He says he quite understands. He wrote the process, and has never come higher than ninth.

  - id: window_yusuf
    title: Vitamin D
    character: yusuf
    mood: tired
    stage: [cubicle, manager]
    weight: 'promises includes The window desk for Gordon ? 150 : 15'
    once: true
    requires: [yusuf_here]
    description: >-
      Yusuf has a note from his doctor, who thought at first that he was a miner. He has heard that
      you do the list for the window desk. “I could see to it that your computer worked,” he says.
      “All the time.”{{if promises includes The window desk for Gordon}} You have promised it to
      Gordon.{{end}}


      {{if wronged}}He is asking as a patient, not as a friend.
      {{else if enemy}}The alternative is left unsaid.
      {{else if friend}}He’d do that anyway, but he has his pride.{{end}}
    options:
      - id: yes
        label: Promise it to him
        effects:
          - skills.competence add 7
          - relationships.yusuf.likes_you add 8
          - promises push The window desk for Yusuf
        outcome: >-
          He takes something out of your machine that he puts in all of them. It’s like being let
          off a lead.
      - id: no
        label: Say that you can’t be bought
        effects: [conscience add 3, word add 2, relationships.yusuf.likes_you add -6]
        outcome: That afternoon it installs eleven updates.

  - id: window_gordon_due
    title: South-facing
    character: gordon
    mood: concerned
    stage: '*'
    weight: 250
    once: true
    requires:
      - promises includes The window desk for Gordon
      - not (promises includes The window desk for Yusuf)
      - since.window_gordon >= 9
    description: >-
      The window desk is free. You sit at it for a moment, only to check the drawers. There is a
      tree. Whoever has this desk is seen by every director on the way to the lift. Gordon is
      approaching with his things in a box.


      {{if wronged}}He has not let himself pack the stapler.
      {{else if enemy}}He has stopped a few yards off.
      {{else if friend}}The geranium is on top.{{end}}
    options:
      - id: give
        label: Get up
        effects:
          - stress add 4
          - reputation.dread add -3
          - relationships.gordon.wants_to_help_you add 15
          - relationships.gordon.grudge add -12
          - word add 8 if promises includes The window desk for Gordon
          - promises remove The window desk for Gordon
        outcome: >-
          He gives the floor a bulletin on the tree every morning. In November he thinks that it has
          died, and has to be told about autumn.
      - id: keep
        label: Go on checking the drawers
        effects:
          - reputation.dread add 6
          - stress add -8
          - relationships.gordon.grudge add 25
          - word add -15 if promises includes The window desk for Gordon
          - promises remove The window desk for Gordon
        outcome: >-
          He walks past with the box, all the way round the floor, and back to the pillar, as if
          that had been the plan.

  - id: window_yusuf_due
    title: A long cable
    character: yusuf
    mood: concerned
    stage: '*'
    weight: 250
    once: true
    requires:
      - promises includes The window desk for Yusuf
      - not (promises includes The window desk for Gordon)
      - since.window_yusuf >= 9
    description: >-
      The window desk is free, and Yusuf has run forty yards of cable to it. Now a director wants
      it, for a son who is doing work experience. “It would be remembered,” says the director,
      without saying which.


      {{if wronged}}Yusuf has started winding the cable up again.
      {{else if enemy}}Yusuf has a finger on your account.
      {{else if friend}}Yusuf has bought sunglasses.{{end}}
    options:
      - id: give
        label: Tell the director that it’s taken
        effects:
          - trouble add 7
          - relationships.yusuf.wants_to_help_you add 15
          - relationships.yusuf.grudge add -12
          - word add 8 if promises includes The window desk for Yusuf
          - promises remove The window desk for Yusuf
        outcome: >-
          He can’t see his screen, and is badly burnt by Wednesday. He says he has never been so
          happy.
      - id: son
        label: Let the son have it
        effects:
          - reputation.dread add 4
          - reputation.goodwill add 3
          - money add wage
          - relationships.yusuf.grudge add 25
          - word add -15 if promises includes The window desk for Yusuf
          - promises remove The window desk for Yusuf
        outcome: The son pulls down the blind.

  - id: window_both
    title: Two boxes
    icon: sun
    stage: '*'
    weight: 10
    priority: 1
    once: true
    requires:
      - promises includes The window desk for Gordon
      - promises includes The window desk for Yusuf
      - since.window_gordon >= 4
      - since.window_yusuf >= 4
    description: >-
      On Monday there are two men at the window desk, each with a box. They are being very polite.
      “I think there’s been a mix-up,” says Gordon. “No, there hasn’t,” says Yusuf, who has read
      your email.
    options:
      - id: gordon
        label: Gordon was here first, by nineteen years
        effects:
          - reputation.goodwill add 3
          - relationships.gordon.wants_to_help_you add 15
          - relationships.yusuf.grudge add 25
          - word add 8 if promises includes The window desk for Gordon
          - promises remove The window desk for Gordon
          - word add -15 if promises includes The window desk for Yusuf
          - promises remove The window desk for Yusuf
        outcome: >-
          Yusuf goes back down. From now on your computer does exactly what you tell it, and nothing
          else.
      - id: yusuf
        label: Yusuf has a note
        effects:
          - skills.competence add 3
          - relationships.yusuf.wants_to_help_you add 15
          - relationships.gordon.grudge add 25
          - word add 8 if promises includes The window desk for Yusuf
          - promises remove The window desk for Yusuf
          - word add -15 if promises includes The window desk for Gordon
          - promises remove The window desk for Gordon
        outcome: Gordon leaves him the geranium, as it wouldn’t live by the pillar.
      - id: hole
        label: Pay to have another window put in
        requires: [money >= 0]
        effects:
          - money add -6 * wage
          - trouble add 8
          - word add 8 if promises includes The window desk for Gordon
          - promises remove The window desk for Gordon
          - word add 8 if promises includes The window desk for Yusuf
          - promises remove The window desk for Yusuf
        outcome: >-
          Two men do it on a Sunday, for cash. It gives on to the lift shaft, but Gordon says that
          there’s always something going on.
