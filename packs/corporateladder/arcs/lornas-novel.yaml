# What Lorna is typing.

events:
  - id: lorna_pages
    title: Left on the printer
    character: lorna
    mood: afraid
    stage: [mailroom, cubicle, manager]
    weight: 22
    once: true
    requires: [turn >= 12]
    description: >-
      Among the payslips is a page numbered 412. “Inspector Thorne kicked down the door. She seized
      the Head of Procurement and she hurled him into the shredder.” Every verb is active. Lorna is
      in the doorway. “That was not meant to be seen,” she says.


      {{if wronged}}She is working out what you’ll want for it.
      {{else if enemy}}Of all the people.
      {{else if friend}}She is, you realise, hoping that you’ve read it.{{end}}
    options:
      - id: more
        label: Ask what happens next
        effects:
          - reputation.goodwill add 4
          - relationships.lorna.likes_you add 22
          - relationships.lorna.wants_to_help_you add 15
          - skills.competence add -2
        outcome: She looks up and down the corridor. “He is only the first,” she says.
      - id: edit
        label: Point out that a shredder wouldn’t take a whole man
        effects:
          - skills.competence add 5
          - money add -30
          - relationships.lorna.wants_to_help_you add 15
          - relationships.lorna.likes_you add 6
        outcome: You go down together after hours, with a ham, and establish what it would take.
      - id: keep
        label: Fold it, and put it in your pocket
        effects:
          - conscience add -4
          - trouble add -8
          - relationships.lorna.fears_you add 25
          - drawer push Page 412
          - reputation.dread add 6
          - relationships.lorna.grudge add 30
        outcome: Nothing is said. Some pages are found to have been filed under your name in error.
        turningPoint: You pocketed page 412 of Lorna’s novel.

  - id: lorna_draft
    title: Notice Period
    character: lorna
    mood: concerned
    stage: [cubicle, manager, director, executive, board]
    weight: 50
    once: true
    requires: [since.lorna_pages >= 12, not (drawer includes Page 412)]
    description: >-
      It’s finished: nine hundred pages, thirty-one deaths, one to a floor. Lorna has left it on
      your chair in a box marked GRIEVANCES. You read it over the weekend. The first three hundred
      pages are dreadful, and then it’s wonderful.


      {{if wronged}}You are there only as a reader who won’t be kind.
      {{else if enemy}}She wants to know what you could use against her.
      {{else if friend}}Nobody else has seen it.{{end}}
    options:
      - id: truth
        formerly: [cast]
        label: Tell her to cut the first three hundred
        effects:
          - skills.competence add 6
          - conscience add 4
          - relationships.lorna.likes_you add -8
          - relationships.lorna.wants_to_help_you add 22
        outcome: >-
          She doesn’t speak to you for a week. Then an email: “They have been cut.” Then another: “I
          cut them.”
      - id: praise
        label: Tell her it’s perfect
        effects:
          - reputation.goodwill add 5
          - conscience add -4
          - relationships.lorna.likes_you add 20
        outcome: >-
          She goes pink to the ears. It’s turned down by forty agents. The forty-first drops it, and
          picks it up at page 301.

  - id: lorna_published
    title: Any resemblance
    character: lorna
    mood: hectic
    stage: [manager, director, executive, board]
    weight: 50
    once: true
    requires: [since.lorna_draft >= 12 or since.lorna_gap >= 12]
    description: >-
      Notice Period is out, under the name of L. B. Savage, and everyone in the building is reading
      it to see how they die. Legal wants the author found and dismissed. The inquiry has been given
      to Lorna{{if drawer includes Page 412}}, and you have the only evidence.{{else}}, and you are
      to assist.{{end}}


      {{if wronged}}You are found in several places.
      {{else if enemy}}You go in chapter two.
      {{else if friend}}You are the one who survives.{{end}}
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
          - relationships.lorna.grudge add -25
        outcome: People who were garrotted in chapter nine become extremely civil.
        turningPoint: You took the blame for a bestselling novel.
      - id: slow
        label: Design an inquiry that can never end
        effects:
          - skills.competence add 5
          - stress add 4
          - relationships.lorna.wants_to_help_you add 20
          - relationships.lorna.grudge add -10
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
          - relationships.lorna.grudge add 50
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
    requires: [since.lorna_published >= 12, chose.lorna_published != name, not wronged]
    description: >-
      The film rights have gone for a fortune. Lorna shuts your door. “I sold it,” she says, trying
      the grammar like ice. “I did. I’m going down to one day a week, and I want to give you
      something. What do you want?”


      {{if wronged}}It is a way of closing the account.
      {{else if enemy}}She would like to be quits.
      {{else if friend}}She has been practising in the car.{{end}}
    options:
      - id: file
        formerly: [party]
        label: Your own file, and a box of matches
        effects: [trouble add -40, stress add -5]
        outcome: You do it together, on the roof. She reads out the best bits first.
      - id: others
        label: Ten minutes alone with everyone else’s
        effects: [reputation.dread add 8, conscience add -6, relationships.lorna.likes_you add -10]
        outcome: You only need seven. You had no idea about the Director of Risk.
      - id: handbook
        label: The staff handbook, rewritten in her real voice
        effects: [skills.competence add 6, conscience add 3]
        outcome: >-
          It’s four pages long, and begins, “Don’t be a swine.” Grievances fall by two thirds.

  - id: lorna_gap
    title: Pages 411 and 413
    character: lorna
    mood: serious
    stage: [cubicle, manager, director, executive, board]
    weight: 50
    once: true
    requires: [since.lorna_pages >= 10, drawer includes Page 412]
    description: >-
      The novel is finished, and you are not going to be shown it. “A page is missing,” says Lorna.
      “It has been rewritten eleven times, and it is never as good. It would be useful to be told
      what is wanted for it.”


      {{if wronged}}She has not slept properly since the printer.
      {{else if enemy}}Her lanyard is trembling.
      {{else if friend}}She has tried to like you since, and it shows.{{end}}
    options:
      - id: give
        label: Give it back, and say you’re sorry
        effects:
          - conscience add 7
          - reputation.dread add -6
          - relationships.lorna.grudge add -25
          - relationships.lorna.fears_you add -15
          - relationships.lorna.likes_you add 10
          - drawer remove Page 412
        outcome: >-
          She reads it standing there, moving her lips. “It isn’t even very good,” she says, and
          holds it against her cardigan with both arms.
        turningPoint: You gave Lorna back her page.
      - id: rent
        label: “Just a look at my file, now and then.”
        effects:
          - trouble add -18
          - reputation.dread add 6
          - conscience add -7
          - relationships.lorna.grudge add 15
          - relationships.lorna.fears_you add 10
        outcome: >-
          It is brought to you on the first of every month, with a rubber. In the evenings she has
          begun a new chapter, about a blackmailer and a lift shaft.
