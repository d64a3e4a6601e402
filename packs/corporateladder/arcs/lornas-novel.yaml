# What Lorna is typing.

events:
  - id: lorna_pages
    title: Left on the printer
    character: lorna
    mood: afraid
    stage: [mailroom, cubicle, manager]
    weight: 50
    once: true
    requires: [turn >= 12]
    description: >-
      Among the payslips is a page numbered 412. “Inspector Thorne kicked down the door. She seized
      the Head of Procurement and she hurled him into the shredder.” Every verb is active. Lorna is
      in the doorway. “That was not meant to be seen,” she says.
    options:
      - id: more
        label: Ask what happens next
        effects:
          - reputation.goodwill add 3
          - relationships.lorna.likes_you add 22
          - relationships.lorna.wants_to_help_you add 15
        outcome: She looks up and down the corridor. “He is only the first,” she says.
      - id: edit
        label: Point out that a shredder wouldn’t take a whole man
        effects:
          - skills.competence add 4
          - relationships.lorna.wants_to_help_you add 15
          - relationships.lorna.likes_you add 6
        outcome: >-
          You go down together after hours, with a ham, and establish what it would take.
      - id: keep
        label: Fold it, and put it in your pocket
        effects:
          - reputation.dread add 5
          - conscience add -4
          - trouble add -8
          - relationships.lorna.fears_you add 25
          - drawer push Page 412
        outcome: >-
          Nothing is said. Some pages are found to have been filed under your name in error.

  - id: lorna_draft
    title: Notice Period
    character: lorna
    mood: concerned
    stage: [cubicle, manager, director, executive, board]
    weight: 50
    once: true
    requires: [since.lorna_pages >= 12]
    description: >-
      It’s finished: nine hundred pages, thirty-one deaths, one to a floor. Lorna has left it on
      your chair in a box marked GRIEVANCES. You read it over the weekend. The first three hundred
      pages are dreadful, and then it’s wonderful.
    options:
      - id: truth
        label: Tell her to cut the first three hundred
        effects:
          - skills.competence add 4
          - conscience add 4
          - relationships.lorna.likes_you add -5
          - relationships.lorna.wants_to_help_you add 22
        outcome: >-
          She doesn’t speak to you for a week. Then an email: “They have been cut.” Then another: “I
          cut them.”
      - id: praise
        label: Tell her it’s perfect
        effects:
          - reputation.goodwill add 4
          - conscience add -3
          - relationships.lorna.likes_you add 20
        outcome: >-
          She goes pink to the ears. It’s turned down by forty agents, none of whom gets to page 301.
      - id: cast
        label: Ask to be the murderer
        effects:
          - reputation.dread add 5
          - relationships.lorna.fears_you add 8
          - relationships.lorna.likes_you add 8
        outcome: “You were already,” says Lorna.

  - id: lorna_published
    title: Any resemblance
    character: lorna
    mood: hectic
    stage: [manager, director, executive, board]
    weight: 50
    once: true
    requires: [since.lorna_draft >= 12]
    description: >-
      Notice Period is out, under the name of L. B. Savage, and everyone in the building is reading
      it to see how they die. Legal wants the author found and dismissed. The inquiry has been given
      to Lorna. She has asked you to assist.
    options:
      - id: alan
        label: Conclude that it was Alan Pending
        requires: [seen.pending_born >= 1, seen.pending_wanted == 0]
        secret: true
        effects:
          - reputation.goodwill add 4
          - skills.patter add 3
          - relationships.lorna.wants_to_help_you add 25
          - conscience add -2
        outcome: It’s felt that a man of his gifts must be allowed some latitude.
      - id: me
        label: Let it be thought it was you
        effects:
          - reputation.dread add 6
          - trouble add 14
          - relationships.lorna.wants_to_help_you add 30
          - relationships.lorna.likes_you add 15
        outcome: People who were garrotted in chapter nine become extremely civil.
        turningPoint: You took the blame for a bestselling novel.
      - id: slow
        label: Design an inquiry that can never end
        effects:
          - skills.competence add 5
          - stress add 4
          - relationships.lorna.wants_to_help_you add 20
        outcome: >-
          It has terms of reference, a sub-group, and a duty to consult itself. It’s still going.
      - id: name
        label: Hand Legal page 412
        requires: [drawer includes Page 412]
        secret: true
        effects:
          - reputation.dread add 5
          - money add 800
          - conscience add -12
          - relationships.lorna.likes_you add -50
          - relationships.lorna.wants_to_help_you add -50
          - drawer remove Page 412
        outcome: >-
          She’s obliged to conduct her own disciplinary, and is scrupulously fair. She gets a final
          warning. You get the sequel: it takes you sixty pages to die.
        turningPoint: You informed on L. B. Savage.

  - id: lorna_film
    title: The active voice
    character: lorna
    mood: grin
    stage: [director, executive, board]
    weight: 50
    once: true
    requires: [since.lorna_published >= 12, chose.lorna_published != name]
    description: >-
      The film rights have gone for a fortune. Lorna shuts your door. “I sold it,” she says, trying
      the grammar like ice. “I did. I’m going down to one day a week, and I want to give you
      something. What do you want?”
    options:
      - id: file
        label: Your own file, and a box of matches
        effects: [trouble add -40, stress add -5]
        outcome: You do it together, on the roof. She reads out the best bits first.
      - id: others
        label: Ten minutes alone with everyone else’s
        effects: [reputation.dread add 8, conscience add -6]
        outcome: You only need seven. You had no idea about the Director of Risk.
      - id: party
        label: Parts as extras, for the whole building
        effects: [reputation.goodwill add 7, stress add -4]
        outcome: Crake is Second Corpse. He has never been so still, or so good.
      - id: handbook
        label: The staff handbook, rewritten in her real voice
        effects: [skills.competence add 6, conscience add 3]
        outcome: >-
          It’s four pages long, and begins, “Don’t be a swine.” Grievances fall by two thirds.
