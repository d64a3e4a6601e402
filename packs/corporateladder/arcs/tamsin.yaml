# Tamsin Okoro, who started eleven minutes before you.

events:
  - id: tamsin_meets
    title: Eleven minutes
    character: tamsin
    stage: mailroom
    weight: 110
    once: true
    requires: [turn >= 2]
    description: >-
      “One, I’m Tamsin. Two, I started eleven minutes before you, so I’m senior. Three, I’m going to
      run this company, and I’d like to know now whether you’re going to be a problem.” She has
      laminated her own name badge.
    options:
      - id: pact
        label: 'Propose a pact: whoever’s ahead holds the door'
        effects:
          - reputation.goodwill add 5
          - reputation.dread add -2
          - relationships.tamsin.likes_you add 15
          - relationships.tamsin.wants_to_help_you add 10
          - promises push To hold the door for Tamsin
        outcome: She has it typed by lunch. There’s a clause about what counts as a door.
        turningPoint: You made a pact with Tamsin Okoro, in triplicate.
      - id: war
        label: “Four. Yes.”
        effects:
          - reputation.dread add 5
          - relationships.tamsin.fears_you add 10
          - relationships.tamsin.likes_you add 5
        outcome: Her whole face lights up. She has never had anyone before.
        turningPoint: You told Tamsin Okoro that you were going to be a problem.
      - id: race
        label: Say nothing, and sort faster
        effects: [skills.competence add 4, stress add 4, relationships.tamsin.likes_you add 3]
        outcome: >-
          So does she. By three the post is done up to Friday, and Dot has moved the breakables.

  - id: tamsin_error
    title: Cell F19
    character: tamsin
    mood: tired
    stage: [cubicle, manager, director, executive, board]
    weight: 60
    once: true
    requires: [since.tamsin_meets >= 10]
    description: >-
      Tamsin has fallen asleep on her desk, the night before her big presentation. On her screen, in
      cell F19, is a mistake that makes nonsense of all the rest. Only one of you can be put forward
      this year.{{if promises includes To hold the door for Tamsin}} This is, you suppose, a
      door.{{end}}


      {{if wronged}}She has been working like this ever since what you did.
      {{else if enemy}}Even asleep she has an arm round her notes.
      {{else if friend}}She has left you half a samosa, labelled.{{end}}
    options:
      - id: fix
        label: Correct it, and never tell her
        effects: [conscience add 8, skills.competence add 3, money add -2 * wage, stress add 2]
        outcome: >-
          She’s brilliant. Afterwards she explains to you, kindly, that the difference between you
          is attention to detail.
        turningPoint: You fixed cell F19 while Tamsin slept.
      - id: wake
        label: Wake her
        effects:
          - reputation.goodwill add 4
          - money add -2 * wage
          - relationships.tamsin.likes_you add 15
          - relationships.tamsin.wants_to_help_you add 15
          - relationships.tamsin.grudge add -10
        outcome: >-
          She looks at it for a long time. “One, thank you. Two, I hate this. Three, do you want
          half a samosa?”
      - id: ask
        label: Save it for the questions
        effects:
          - conscience add -7
          - relationships.tamsin.likes_you add -20
          - relationships.tamsin.fears_you add 20
          - reputation.dread add 8
          - money add 3 * wage
          - relationships.tamsin.grudge add 30
          - word add -15 if promises includes To hold the door for Tamsin
          - promises remove To hold the door for Tamsin
        outcome: “Just a small one,” you say, from the back. She takes it standing up, like a mast.
        turningPoint: You asked Tamsin about cell F19, in front of everyone.

  - id: tamsin_stairs
    title: The stairwell
    character: tamsin
    mood: concerned
    stage: [manager, director, executive, board]
    weight: 60
    once: true
    requires: [since.tamsin_error >= 10]
    description: >-
      You find Tamsin on the back stairs between eleven and twelve, breathing into a document
      wallet. “One,” she says. “One.” She doesn’t seem able to get to two. She is due in front of
      the directors in ten minutes.


      {{if wronged}}“Not you,” she says, which is two words, at least.
      {{else if enemy}}She tries to stand up when she sees who it is.
      {{else if friend}}She came to the landing that you use.{{end}}
    options:
      - id: sit
        label: Sit down on the step and count with her
        effects:
          - reputation.goodwill add 3
          - conscience add 4
          - relationships.tamsin.likes_you add 22
          - relationships.tamsin.wants_to_help_you add 18
          - stress add 2
          - trouble add 5
          - relationships.tamsin.grudge add -25
        outcome: >-
          You get to four hundred. She says that her father still asks what happened to the other
          two per cent, about an exam she took when she was nine.
        next: tamsin_step
      - id: cover
        label: Go and give her talk, in her name
        requires: [stress < 65]
        effects:
          - skills.competence add 5
          - stress add 6
          - relationships.tamsin.wants_to_help_you add 22
        outcome: >-
          Her notes are so good that it’s like being carried. You say she’s been called to a client.
          She sends you a list of twelve things you got wrong, and a plant.
      - id: take
        label: Go and give her talk
        effects:
          - conscience add -9
          - relationships.tamsin.likes_you add -25
          - relationships.tamsin.fears_you add 15
          - money add 400
          - reputation.dread add 7
          - skills.competence add 4
          - relationships.tamsin.grudge add 40
          - word add -15 if promises includes To hold the door for Tamsin
          - promises remove To hold the door for Tamsin
        outcome: >-
          It’s the making of you. She never mentions it, and she never again takes the stairs.
        turningPoint: You left Tamsin on the stairs, and gave her talk as your own.

  - id: tamsin_door
    title: What counts as a door
    character: tamsin
    mood: serious
    stage: [director, executive, board]
    weight: 60
    once: true
    requires: [since.tamsin_stairs >= 10]
    description: >-
      Tamsin is on the committee that is looking into your division, and has found something. It’s
      small, and real. She has come to your office after hours, and is holding the folder by one
      corner.


      {{if wronged}}She looked for eleven weeks.
      {{else if enemy}}She has left a copy with her solicitor.
      {{else if friend}}She looks as though she has run over your dog.{{end}}
    options:
      - id: pact
        label: Take out the pact, and point to the clause
        requires: [chose.tamsin_meets == pact, not wronged]
        secret: true
        effects: [trouble add -15, reputation.goodwill add 3, relationships.tamsin.likes_you add 8]
        outcome: >-
          “Four (b),” she says. “I drafted that too well.” She holds your actual door open, looking
          at the ceiling, while you take the folder through it.
      - id: f19
        label: Tell her about cell F19
        requires: [chose.tamsin_error == fix]
        secret: true
        effects:
          - trouble add -15
          - relationships.tamsin.likes_you add 20
          - relationships.tamsin.wants_to_help_you add 25
          - skills.competence add 3
          - relationships.tamsin.grudge add -20
        outcome: >-
          She has kept the file, of course. She checks the history. “I’ve been insufferable about
          that for years,” she says slowly, and leaves the folder in your bin.
      - id: file
        label: Tell her to file it. You would
        effects:
          - conscience add 6
          - skills.competence add 3
          - trouble add 12
          - relationships.tamsin.likes_you add 12
        outcome: >-
          “I know you would,” she says. “That’s why I came.” It’s the nearest that either of you has
          got to a hug.
      - id: counter
        label: Open your drawer, and take out a folder of your own
        effects:
          - reputation.dread add 6
          - conscience add -4
          - relationships.tamsin.fears_you add 20
          - relationships.tamsin.likes_you add -8
        outcome: >-
          It has takeaway menus in it. You sit with your hands on your folders until the cleaner
          comes.

  - id: tamsin_offer
    title: Two names
    character: tamsin
    stage: [executive, board]
    weight: 60
    once: true
    requires: [since.tamsin_door >= 10]
    description: >-
      Tamsin has been offered the top job at a rival, in Toronto. “One, it’s more money. Two, it’s a
      better company; they know what they make. Three.” She straightens your stapler. “There
      wouldn’t be anyone there who I was beating.”


      {{if wronged}}“Four, I’d never have to see you.”
      {{else if enemy}}She is watching to see if you look pleased.
      {{else if friend}}She has not told anybody else.{{end}}
    options:
      - id: stay
        label: Ask her to stay, and split your job with her
        effects:
          - reputation.goodwill add 4
          - skills.competence add 3
          - reputation.dread add -4
          - money add -2500
          - relationships.tamsin.wants_to_help_you add 25
          - relationships.tamsin.likes_you add 15
          - relationships.tamsin.grudge add -20
          - word add 8 if promises includes To hold the door for Tamsin
          - promises remove To hold the door for Tamsin
        outcome: >-
          You have adjoining offices of identical size. She has had them measured. Each of you comes
          in a little earlier than the other until it’s agreed to stop at five-thirty.
        turningPoint: You gave Tamsin half of your job, to keep her in the building.
      - id: go
        label: Tell her to go and win
        effects:
          - conscience add 6
          - skills.competence add 3
          - relationships.tamsin.likes_you add 20
          - stress add 10
          - word add 8 if promises includes To hold the door for Tamsin
          - promises remove To hold the door for Tamsin
        outcome: You offer to drive her to the airport. She accepts, and sends you a route.
        turningPoint: You drove Tamsin to the airport.
        next: tamsin_gate
      - id: escort
        label: Have Security walk her out, as a competitor
        effects:
          - reputation.dread add 8
          - conscience add -6
          - relationships.tamsin.likes_you add -30
          - relationships.tamsin.fears_you add 15
          - relationships.tamsin.grudge add 40
          - word add -15 if promises includes To hold the door for Tamsin
          - promises remove To hold the door for Tamsin
        outcome: >-
          It’s the correct procedure, and she would have thought less of you otherwise. She thinks
          less of you anyway. The building is very quiet with nobody in it to beat.
        turningPoint: You had Tamsin walked to the door by Security.

  - id: tamsin_clock
    title: The clocking-in book
    character: tamsin
    mood: solemn
    stage: board
    weight: 60
    once: true
    requires: [since.tamsin_offer >= 8, chose.tamsin_offer != escort]
    description: >-
      The archivist has turned up the signing-in book from your first day. There’s Tamsin, 8:49. And
      there are you, on the page before, at 8:31; you had forgotten, you went and sat in the wrong
      room. She’s on the phone now, about something else.


      {{if wronged}}It is the first time that she has rung in a year.
      {{else if enemy}}She is recording the call.
      {{else if friend}}She rings most days.{{end}}
    options:
      - id: tell
        label: “One. Are you sitting down?”
        effects:
          - reputation.dread add 4
          - stress add -6
          - relationships.tamsin.likes_you add -5
          - relationships.tamsin.fears_you add 10
        outcome: >-
          There is a long hum on the line. “I want it carbon-dated,” she says. She sounds
          twenty-two.
      - id: tear
        label: Tear out the page
        effects:
          - conscience add 5
          - reputation.goodwill add 3
          - relationships.tamsin.wants_to_help_you add 10
          - stress add -3
        outcome: “Are you listening?” she says. “As your senior.” You say you are.
        turningPoint: You destroyed the proof that you had started before Tamsin.

  - id: tamsin_gate
    title: Departures
    character: tamsin
    mood: solemn
    stage: '*'
    weight: 0
    description: >-
      At the barrier she puts down her bag. “One, I’m allowed to take one person. Two, I was going
      to ask for your best analyst, and you’d have to say yes, because I’m emotional. Three, I
      thought I’d ask instead of just doing it.”


      {{if wronged}}“Four, you owe me, and I have the dates.”
      {{else if enemy}}You can see two tickets in the bag.
      {{else if friend}}She really is emotional, and is furious about it.{{end}}
    options:
      - id: yes
        label: “Take her.”
        effects:
          - skills.competence add -6
          - reputation.goodwill add 4
          - relationships.tamsin.wants_to_help_you add 20
          - relationships.tamsin.likes_you add 10
        outcome: >-
          She nods several times. Every quarter from now on she’ll send you her results, with no
          message, and you’ll send yours.
      - id: no
        label: “Not a chance.”
        effects:
          - skills.competence add 4
          - reputation.dread add 4
          - relationships.tamsin.likes_you add -4
          - relationships.tamsin.fears_you add 5
        outcome: >-
          “Thank God,” says Tamsin. “I thought you’d gone soft.” She goes through the gate eleven
          minutes early.

  - id: tamsin_step
    title: Four hundred and one
    character: tamsin
    mood: tired
    stage: '*'
    weight: 0
    description: >-
      A door opens, two landings up, and a director calls down to ask if anybody has seen Tamsin
      Okoro. She shakes her head at you, hard. He can see the top of yours. “Is that you?” he says.
      “Is she with you? Is something the matter?”


      {{if wronged}}She has shut her eyes. She knows what you do with chances.
      {{else if enemy}}She is already working out what this will cost her.
      {{else if friend}}She has not let go of your cuff.{{end}}
    options:
      - id: me
        label: “It’s me. I’ve had a funny turn.”
        effects:
          - reputation.dread add -6
          - trouble add 4
          - relationships.tamsin.wants_to_help_you add 15
        outcome: >-
          He says good heavens, and how like Tamsin to stop and help. It goes on your file, under
          Resilience.
        next: tamsin_after
      - id: 'true'
        label: “She isn’t well. She needs a week off.”
        effects: [conscience add 4, skills.competence add 3, relationships.tamsin.likes_you add -10]
        outcome: >-
          He says of course, in a voice that has already given her project to someone else. She does
          need a week off.
        next: tamsin_after

  - id: tamsin_after
    title: Terms
    character: tamsin
    mood: serious
    stage: '*'
    weight: 0
    description: >-
      The door shuts. She puts the document wallet back in her bag, in its place.
      {{if chose.tamsin_step == me}}“One, I owe you, and I can’t function like that. Name
      something.”{{else}}“One, you were right. Two, I may never forgive it. Three, nobody else is to
      know.”{{end}}


      {{if wronged}}Today will go on a separate list, she says, from the other things.
      {{else if enemy}}She gets up, and stands one step higher than you.
      {{else if friend}}There is a wet patch on your shoulder, which she offers to have
      cleaned.{{end}}
    options:
      - id: doctor
        label: Make her swear to see somebody
        effects:
          - conscience add 3
          - stress add 3
          - relationships.tamsin.likes_you add 8
          - relationships.tamsin.grudge add -10
        outcome: >-
          She goes on Tuesdays. She reports that she is the therapist’s best patient, and has been
          asked to stop saying so.
      - id: client
        label: Ask for her best client
        effects:
          - skills.competence add 5
          - money add 2 * wage
          - relationships.tamsin.wants_to_help_you add -15
        outcome: She hands it over with relief, and is able to dislike you normally by Monday.
