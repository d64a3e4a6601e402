# A secret to keep, and a promise to pass on anything you hear.

events:
  - id: secret_lorna
    title: Not to be repeated
    character: lorna
    mood: afraid
    stage: [director, executive]
    weight: 'promises includes To tell Mrs Lal what you hear ? 150 : 18'
    once: true
    description: >-
      Lorna would like to tell somebody something. In return, she would mention who is about to be
      promoted and who is about to be ill. “It would have to be promised first,” she says, “that it
      would go no further.”{{if promises includes To tell Mrs Lal what you hear}} You have promised
      Mrs Lal that things would.{{end}}


      {{if wronged}}You already know the worst of her.
      {{else if enemy}}She has picked you as someone with secrets of your own.
      {{else if friend}}There is nobody else whom she would tell.{{end}}
    options:
      - id: yes
        label: Promise
        effects:
          - reputation.dread add 5
          - reputation.goodwill add 3
          - relationships.lorna.likes_you add 10
          - promises push To keep Lorna’s secret
        outcome: >-
          For six years she has been losing the paperwork of everyone due to be sacked in December.
          There are ninety of them, still coming in. They are in a drawer, under N, for Noël.
      - id: no
        label: Say that you would rather not know
        effects: [word add 3, stress add -3, relationships.lorna.likes_you add -8]
        outcome: >-
          “That is understood,” she says, and carries it back down the corridor, level, like a full
          basin.

  - id: secret_lal
    title: Eyes and ears
    character: lal
    mood: serious
    stage: [director, executive]
    weight: 'promises includes To keep Lorna’s secret ? 150 : 18'
    once: true
    requires: [chose.secret_lorna_due != tell, seen.lal_named == 0]
    description: >-
      “The Chief Executive finds that the payroll is a little larger than the staff,” says Mrs Lal.
      “He would like somebody to tell him anything they hear. He would see that such a person’s
      papers were always on top.”{{if promises includes To keep Lorna’s secret}} You have heard
      exactly why, and sworn not to say.{{end}}


      {{if wronged}}It would go some way towards the other matter.
      {{else if enemy}}It is a way of finding out what you are.
      {{else if friend}}She has opened the tin.{{end}}
    options:
      - id: yes
        label: Promise to tell her
        effects:
          - skills.competence add 5
          - reputation.dread add 4
          - relationships.lal.wants_to_help_you add 8
          - promises push To tell Mrs Lal what you hear
        outcome: >-
          Your requests begin coming back the same day, approved, with the spelling corrected.
      - id: no
        label: Say that you’re a poor listener
        effects: [word add 3, reputation.goodwill add 2, relationships.lal.likes_you add -8]
        outcome: >-
          “He will be sorry to hear it,” she says, and moves you down the pile, without looking, by
          about a foot.

  - id: secret_lorna_due
    title: Ninety too many
    character: crake
    mood: suspicious
    stage: '*'
    weight: 250
    once: true
    requires:
      - promises includes To keep Lorna’s secret
      - not (promises includes To tell Mrs Lal what you hear)
      - since.secret_lorna >= 9
    description: >-
      Crake has found ninety salaries that ought to have stopped, and has narrowed it down to your
      division or Human Resources. One of you will have to bear the cost. “I don’t suppose you have
      any idea,” he murmurs.


      {{if wronged}}He has already told the board that it’s you.
      {{else if enemy}}He hopes that it’s you.
      {{else if friend}}He is giving you every chance.{{end}}
    options:
      - id: mum
        label: “None at all.”
        effects:
          - trouble add 9
          - money add -2 * wage
          - relationships.lorna.wants_to_help_you add 20
          - relationships.lorna.grudge add -15
          - word add 8 if promises includes To keep Lorna’s secret
          - promises remove To keep Lorna’s secret
        outcome: >-
          It comes out of your budget. In December a box of crystallised fruit is left on your desk,
          by nobody.
      - id: tell
        label: “Try under N.”
        effects:
          - reputation.dread add 6
          - skills.competence add 4
          - relationships.crake.wants_to_help_you add 12
          - relationships.lorna.grudge add 40
          - word add -15 if promises includes To keep Lorna’s secret
          - promises remove To keep Lorna’s secret
        outcome: They all go on the same day. It is the nineteenth of December.

  - id: secret_lal_due
    title: Anything at all
    character: lal
    mood: calm
    stage: '*'
    weight: 250
    once: true
    requires:
      - promises includes To tell Mrs Lal what you hear
      - not (promises includes To keep Lorna’s secret)
      - since.secret_lal >= 9
    description: >-
      Mrs Lal asks what you have heard. As it happens, your oldest friend on the floor told you last
      night, in drink, that he has not understood his job since 2019, and just forwards things. She
      has her pen ready.


      {{if wronged}}She is expecting a lie.
      {{else if enemy}}She knows that you had a drink with him.
      {{else if friend}}She would believe you, if you said nothing.{{end}}
    options:
      - id: tell
        label: Tell her
        effects:
          - reputation.goodwill add -5
          - conscience add -3
          - relationships.lal.wants_to_help_you add 15
          - word add 8 if promises includes To tell Mrs Lal what you hear
          - promises remove To tell Mrs Lal what you hear
        outcome: >-
          He is moved to something that he understands, on half the money. He tells you that he
          can’t think how they knew.
      - id: nothing
        label: “It’s been very quiet.”
        effects:
          - reputation.goodwill add 5
          - conscience add 2
          - relationships.lal.grudge add 25
          - word add -15 if promises includes To tell Mrs Lal what you hear
          - promises remove To tell Mrs Lal what you hear
        outcome: “He forwards them to me,” says Mrs Lal. “I only wished to know about you.”

  - id: secret_both
    title: Under N
    character: lal
    mood: solemn
    stage: '*'
    weight: 10
    priority: 1
    once: true
    requires:
      - promises includes To keep Lorna’s secret
      - promises includes To tell Mrs Lal what you hear
      - since.secret_lorna >= 4
      - since.secret_lal >= 4
    description: >-
      “Ninety salaries,” says Mrs Lal. “You promised to tell me what you heard. Have you heard
      anything?” Lorna is there too, taking the note. Her pen has stopped a quarter of an inch above
      the page.


      {{if wronged}}Mrs Lal has arranged the chairs for this.
      {{else if enemy}}Mrs Lal knows already.
      {{else if friend}}Mrs Lal asks it gently.{{end}}
    options:
      - id: tell
        label: Tell her about the drawer
        effects:
          - skills.competence add 5
          - reputation.dread add 4
          - relationships.lal.wants_to_help_you add 15
          - relationships.lorna.grudge add 40
          - word add 8 if promises includes To tell Mrs Lal what you hear
          - promises remove To tell Mrs Lal what you hear
          - word add -15 if promises includes To keep Lorna’s secret
          - promises remove To keep Lorna’s secret
        outcome: Lorna takes it down, accurately, and reads it back.
        turningPoint: You gave up Lorna’s drawer, while she took the minutes.
      - id: keep
        label: “Nothing.”
        effects:
          - reputation.goodwill add 4
          - conscience add 3
          - relationships.lorna.wants_to_help_you add 20
          - relationships.lal.grudge add 30
          - word add 8 if promises includes To keep Lorna’s secret
          - promises remove To keep Lorna’s secret
          - word add -15 if promises includes To tell Mrs Lal what you hear
          - promises remove To tell Mrs Lal what you hear
        outcome: >-
          Mrs Lal caps her pen. Nothing is done about the ninety, or ever again about anything of
          yours.
      - id: ask
        label: Look at Lorna, and wait
        requires: [friend(lorna)]
        lockedReason: Lorna would have to be your friend
        effects:
          - stress add 8
          - relationships.lorna.wants_to_help_you add -25
          - word add 8 if promises includes To keep Lorna’s secret
          - promises remove To keep Lorna’s secret
          - word add 8 if promises includes To tell Mrs Lal what you hear
          - promises remove To tell Mrs Lal what you hear
        outcome: >-
          “I did it,” says Lorna. Mrs Lal considers. “The Chief Executive has always disliked
          December,” she says.
