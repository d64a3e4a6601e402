# To keep the old man in his chair, and to help tip him out of it.

events:
  - id: chair_harbottle
    title: They want me out
    character: harbottle
    mood: concerned
    stage: [executive, board]
    weight: 'promises includes Your voice against the Chairman ? 150 : 20'
    once: true
    description: >-
      “There’s a plot,” says the Chairman. “They want to make me President, which is a kind of
      shelf. I should die in a week. You’d speak up for me, wouldn’t you? I’d tell everybody how
      good you are.”{{if promises includes Your voice against the Chairman}} You are in the
      plot.{{end}}


      {{if wronged}}He has had to swallow a good deal to ask.
      {{else if enemy}}He would rather have you inside the tent.
      {{else if friend}}He has hold of your cuff.{{end}}
    options:
      - id: yes
        label: Promise to stand by him
        effects:
          - reputation.goodwill add 7
          - skills.competence add 2
          - relationships.harbottle.likes_you add 10
          - relationships.harbottle.wants_to_help_you add 8
          - promises push To stand by the Chairman
        outcome: He does tell everybody. He gets your name right in most cases.
      - id: no
        label: Say that you’ll do what is best for the firm
        effects: [word add 3, skills.competence add 2, relationships.harbottle.likes_you add -10]
        outcome: “Oh dear,” he says. “As bad as that.”

  - id: chair_crake
    title: A question of capacity
    character: crake
    mood: solemn
    stage: [executive, board]
    weight: 'promises includes To stand by the Chairman ? 150 : 20'
    once: true
    description: >-
      “Last week the Chairman signed a treaty with a waiter,” Crake breathes. “It is not unkindness.
      When the time comes I shall need one person to say it aloud, and I can’t, for obvious reasons.
      That person would be much feared.”{{if promises includes To stand by the Chairman}} You have
      promised the old man otherwise.{{end}}


      {{if wronged}}He thinks that it’s your sort of thing.
      {{else if enemy}}He wants your hands dirty too.
      {{else if friend}}He seems honestly sorry.{{end}}
    options:
      - id: yes
        label: Promise to say it
        effects:
          - reputation.dread add 8
          - money add wage
          - relationships.crake.wants_to_help_you add 8
          - promises push Your voice against the Chairman
        outcome: >-
          It gets about that you are to be the one. People begin standing up when you come in, and
          moving the ornaments.
      - id: no
        label: Say that you won’t be the one
        effects: [word add 3, conscience add 2, relationships.crake.likes_you add -10]
        outcome: He says he will try Sir Hugh, who could do it in his sleep.

  - id: chair_harbottle_due
    title: The motion
    character: harbottle
    mood: tired
    stage: '*'
    weight: 250
    once: true
    requires:
      - promises includes To stand by the Chairman
      - not (promises includes Your voice against the Chairman)
      - since.chair_harbottle >= 9
    description: >-
      The motion to retire the Chairman is put, and he rises to answer it, and speaks for ten
      minutes, movingly, about the need to stand up to the Kaiser. Then he sits down and looks round
      for you.


      {{if wronged}}He doesn’t look for long.
      {{else if enemy}}He seems to be expecting a blow.
      {{else if friend}}He is quite sure that you’ll be there.{{end}}
    options:
      - id: stand
        label: Stand up, and say that he’s right about the Kaiser
        effects:
          - skills.competence add -5
          - trouble add 7
          - relationships.harbottle.wants_to_help_you add 25
          - relationships.harbottle.grudge add -25
          - word add 8 if promises includes To stand by the Chairman
          - promises remove To stand by the Chairman
        outcome: >-
          You make it a metaphor. It takes all you have, and he survives by one vote, and asks you
          afterwards what on earth you were talking about.
      - id: sit
        label: Study your papers
        effects:
          - skills.competence add 5
          - reputation.dread add 4
          - relationships.harbottle.grudge add 35
          - word add -15 if promises includes To stand by the Chairman
          - promises remove To stand by the Chairman
        outcome: >-
          It fails anyway, on a technicality that he put in the articles in 1971. He wasn’t as lost
          as all that, and he saw.

  - id: chair_crake_due
    title: Saying it
    character: harbottle
    mood: smile
    stage: '*'
    weight: 250
    once: true
    requires:
      - promises includes Your voice against the Chairman
      - not (promises includes To stand by the Chairman)
      - since.chair_crake >= 9
    description: >-
      Today is the day on which you are to say that the Chairman is past it. He is on wonderful
      form. He has remembered everybody’s children, and has brought in a marrow that he grew, for
      you. Crake coughs, inaudibly.


      {{if wronged}}It is by way of making up.
      {{else if enemy}}He has put it between you.
      {{else if friend}}It has your initial scratched on it, and has grown with it.{{end}}
    options:
      - id: say
        label: Say it
        effects:
          - reputation.dread add 5
          - reputation.goodwill add -6
          - relationships.harbottle.grudge add 35
          - relationships.crake.wants_to_help_you add 20
          - word add 8 if promises includes Your voice against the Chairman
          - promises remove Your voice against the Chairman
        outcome: >-
          It is lost, seven to four. He says that you were quite right to raise it, and that you had
          better still have the marrow.
        turningPoint: You said aloud that the Chairman was past it.
      - id: marrow
        label: Admire the marrow
        effects:
          - reputation.goodwill add 6
          - conscience add 3
          - relationships.harbottle.likes_you add 12
          - relationships.crake.grudge add 30
          - word add -15 if promises includes Your voice against the Chairman
          - promises remove Your voice against the Chairman
        outcome: The moment goes by. Crake looks at you as if you had been left out of the fridge.

  - id: chair_both
    title: Called upon
    icon: crown
    stage: '*'
    weight: 10
    priority: 1
    once: true
    requires:
      - promises includes To stand by the Chairman
      - promises includes Your voice against the Chairman
      - since.chair_crake >= 4
      - since.chair_harbottle >= 4
    description: >-
      “I believe our colleague has something to say,” whispers Crake. “Indeed, yes,” says the
      Chairman, comfortably. They both sit back. It dawns on the rest of the table, a little before
      it dawns on them.
    options:
      - id: for
        label: Speak for the Chairman
        effects:
          - reputation.goodwill add 5
          - relationships.harbottle.wants_to_help_you add 20
          - relationships.crake.grudge add 35
          - word add 8 if promises includes To stand by the Chairman
          - promises remove To stand by the Chairman
          - word add -15 if promises includes Your voice against the Chairman
          - promises remove Your voice against the Chairman
        outcome: >-
          He stays. Crake goes through your expenses that night, for comfort, as others might the
          Psalms.
      - id: against
        label: Speak against him
        effects:
          - reputation.dread add 7
          - relationships.crake.wants_to_help_you add 20
          - relationships.harbottle.grudge add 40
          - word add 8 if promises includes Your voice against the Chairman
          - promises remove Your voice against the Chairman
          - word add -15 if promises includes To stand by the Chairman
          - promises remove To stand by the Chairman
        outcome: >-
          He nods all the way through, waiting for the “but”. The motion fails, and he goes on
          waiting for it for the rest of his life.
        turningPoint: You promised the Chairman your voice, and used it against him.
      - id: both
        label: Make a speech that each will think is his
        effects: [skills.patter add 5, conscience add -6, stress add 8]
        chance:
          percent: 15 + skills.patter / 2
          success:
            effects:
              - word add 8 if promises includes To stand by the Chairman
              - promises remove To stand by the Chairman
              - word add 8 if promises includes Your voice against the Chairman
              - promises remove Your voice against the Chairman
            outcome: “We shall not see his like again,” you finish. Both of them press your hand.
          failure:
            effects:
              - word add -15 if promises includes To stand by the Chairman
              - promises remove To stand by the Chairman
              - word add -15 if promises includes Your voice against the Chairman
              - promises remove Your voice against the Chairman
              - relationships.harbottle.grudge add 20
              - relationships.crake.grudge add 20
            outcome: There is a silence. “Which?” says Sir Hugh.
