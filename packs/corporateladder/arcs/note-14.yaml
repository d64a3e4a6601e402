# Note 14 to the accounts, and what it has to do with Dot's canal boat.

events:
  - id: note_envelope
    title: Return to sender
    character: crake
    stage: [mailroom, cubicle]
    weight: 25
    once: true
    requires: [turn >= 5]
    description: >-
      A bank in the Cayman Islands has written to “The Harbottle Staff Pension Fund (No. 2)”, and
      the envelope has split. You didn’t know there was a No. 2. When you look up, the Chief
      Financial Officer is standing there in his quiet shoes.


      {{if wronged}}He adds it to what he has on you.
      {{else if enemy}}He has been expecting something of the sort.
      {{else if friend}}He seems sorry that it had to be you.{{end}}
    options:
      - id: hand
        label: Hand it over, face down
        effects:
          - relationships.crake.likes_you add 12
          - relationships.crake.wants_to_help_you add 12
          - money add 50
          - skills.competence add 1
        outcome: >-
          “How restful you are,” he says. In your next pay there’s fifty dollars, under Sundries.
      - id: copy
        label: Hand it over, still warm from the copier
        effects:
          - reputation.dread add 3
          - conscience add -1
          - relationships.crake.fears_you add 8
          - drawer push The Cayman letter
        outcome: He holds it against his cheek for a moment, thoughtfully, and goes away.
        turningPoint: You kept a copy of a letter from the Cayman Islands.
      - id: ask
        label: “What’s No. 2?”
        effects:
          - skills.competence add 3
          - conscience add 3
          - trouble add 5
          - relationships.crake.likes_you add -5
        outcome: “It’s like No. 1,” he says, “but further away.”

  - id: note_boat
    title: The Second Class
    character: dot
    mood: smile
    stage: [cubicle, manager, director, executive, board]
    weight: 60
    once: true
    requires: [since.note_envelope >= 10]
    description: >-
      Dot has come up in the goods lift to show you a brochure. Fifty-seven feet, green, with a
      stove. She has put down a deposit. “Only my pension statement’s gone funny,” she says. “It
      used to be a number. Now it says ‘See Note 14.’”


      {{if wronged}}She has tried everybody else.
      {{else if enemy}}She wouldn’t ask, only you know about sly things.
      {{else if friend}}She has marked which bunk would be yours.{{end}}
    options:
      - id: read
        formerly: [lean]
        label: Sit up all night with Note 14
        requires: [stress < 65]
        effects: [skills.competence add 6, stress add 8, relationships.dot.wants_to_help_you add 10]
        outcome: >-
          It’s one sentence, fifteen pages long. About four in the morning you find the verb, and
          the verb is “borrowed”.
      - id: soothe
        label: Tell her it’s sure to be fine
        effects:
          - reputation.goodwill add 3
          - stress add -3
          - conscience add -4
          - relationships.dot.likes_you add 8
        outcome: “That’s what I thought,” she says, and shows you where the kettle will go.
      - id: swear
        label: “I’ll see you get every cent, Dot.”
        effects:
          - reputation.goodwill add 6
          - reputation.dread add 2
          - relationships.dot.likes_you add 12
          - relationships.dot.wants_to_help_you add 10
          - relationships.crake.likes_you add -5
          - promises push To see Dot’s pension paid
        outcome: >-
          She doesn’t say thank you. She writes it on a docket, tears off the top copy, and gives
          you the pink.
        turningPoint: You promised Dot that she would get every cent.

  - id: note_signature
    title: Just here, and here
    character: crake
    mood: calm
    stage: [manager, director, executive, board]
    weight: 60
    once: true
    requires: [since.note_boat >= 10]
    description: >-
      The pension fund has been lending its money to the company, which has been calling it profit.
      Each year a manager signs to say they have looked into this and are content. “It’s thought to
      be an honour,” whispers Crake. He has warmed the pen.


      {{if wronged}}He feels that you owe him a signature.
      {{else if enemy}}He wants your name next to his, where he can see it.
      {{else if friend}}He wouldn’t ask just anyone.{{end}}
    options:
      - id: sign
        label: Sign
        effects:
          - money add 2000
          - reputation.dread add 3
          - conscience add -12
          - relationships.crake.likes_you add 20
          - relationships.crake.wants_to_help_you add 25
        outcome: >-
          It is a very good pen. He lets you keep it, in the way that one might let someone keep a
          knife they’d touched.
        turningPoint: You signed Note 14.
      - id: refuse
        label: Decline the honour
        effects:
          - conscience add 8
          - skills.competence add 2
          - trouble add 10
          - relationships.crake.likes_you add -15
          - relationships.crake.fears_you add 10
          - relationships.crake.grudge add 10
        outcome: “Of course,” he says. The next day your parking space is a skip.
        turningPoint: You would not sign Note 14.
      - id: smudge
        label: Sign “M. Mouse”, illegibly
        effects: [reputation.goodwill add 2, skills.patter add 4, trouble add 4, conscience add -2]
        outcome: >-
          He blots it without looking. Later, going through earlier years, you find two D. Ducks and
          a Help Me.

  - id: note_hole
    title: The hole
    character: crake
    mood: concerned
    stage: [director, executive, board]
    weight: 60
    once: true
    requires: [since.note_signature >= 10]
    description: >-
      Three hundred people retire next spring, and there’s nothing in the fund but a note from
      Crake. He looks smaller. “I only did it for one quarter,” he says, “in 2009. And then they
      expected it.” The regulator’s number is up in the kitchen.{{if chose.note_signature == sign}}
      You signed page nine.{{end}}


      {{if wronged}}He knows what he can expect from you.
      {{else if enemy}}He has come to you as one goes to the dentist.
      {{else if friend}}You are the only person he has told.{{end}}
    options:
      - id: report
        label: Ring the number
        effects:
          - conscience add 14
          - skills.competence add 3
          - trouble add 16
          - reputation.goodwill add 3
          - relationships.crake.likes_you add -30
          - relationships.crake.fears_you add 25
          - relationships.dot.wants_to_help_you add 20
          - relationships.crake.grudge add 35
          - trouble add 12 if chose.note_signature == sign
          - word add 8 if promises includes To see Dot’s pension paid
          - promises remove To see Dot’s pension paid
        outcome: >-
          They come on a Tuesday, with boxes. The company is made to pay it all back. Crake is kept
          on, under supervision, as the only one who knows where it is.
        turningPoint: You rang the regulator about the pension fund.
        next: note_interview
      - id: squeeze
        label: Show him the letter. He’ll put it back, from his own
        requires: [drawer includes The Cayman letter]
        lockedReason: You would need something in writing
        effects:
          - reputation.dread add 9
          - conscience add 5
          - relationships.crake.fears_you add 45
          - drawer remove The Cayman letter
          - relationships.dot.wants_to_help_you add 15
          - relationships.crake.grudge add 30
          - word add 8 if promises includes To see Dot’s pension paid
          - promises remove To see Dot’s pension paid
        outcome: >-
          The house in Geneva goes, and the boat, and a surprising collection of clowns. He brings
          you the receipts each Friday, and waits to be told he can leave.
        turningPoint: You blackmailed the Chief Financial Officer into refilling the pension fund.
      - id: whip
        label: Get every director to give up a bonus
        requires: [reputation.goodwill >= 40]
        effects:
          - reputation.goodwill add 4
          - conscience add 7
          - money add -3000
          - stress add 10
          - relationships.dot.wants_to_help_you add 15
          - word add 8 if promises includes To see Dot’s pension paid
          - promises remove To see Dot’s pension paid
        outcome: >-
          It takes sixty lunches. Nobody is told what it’s for, and nobody is so ill-bred as to ask.
          It’s entered in the accounts as Note 15.
        turningPoint: You refilled the pension fund by going round with a hat.
      - id: bury
        label: Help him move it to Note 22
        effects:
          - money add 6000
          - reputation.dread add 4
          - conscience add -16
          - relationships.crake.wants_to_help_you add 30
          - relationships.crake.likes_you add 20
          - word add -15 if promises includes To see Dot’s pension paid
          - promises remove To see Dot’s pension paid
        outcome: >-
          Nobody has ever got as far as Note 22. He takes your hand in both of his. It’s like being
          thanked by a flannel.
        turningPoint: You helped to bury the hole in the pension fund.

  - id: note_launch
    title: Bon voyage
    character: dot
    mood: grin
    stage: [director, executive, board]
    weight: 60
    once: true
    requires: [since.note_hole >= 7, chose.note_hole != bury]
    description: >-
      Dot’s pension has come through, to the cent. She’s keeping Tuesdays and Thursdays, in case the
      place falls down, but today the Second Class is to be launched, and she has asked you to do
      the bottle. It clashes with the budget.


      {{if wronged}}It doesn’t square things, she says, but fair’s fair.
      {{else if enemy}}She felt that she had to ask.
      {{else if friend}}She has had a mug hook put in for you.{{end}}
    options:
      - id: go
        label: Go, and stay aboard as far as the second lock
        effects:
          - stress add -18
          - reputation.goodwill add 4
          - skills.competence add -3
          - relationships.dot.likes_you add 20
          - relationships.dot.grudge add -30
        outcome: >-
          Four miles an hour. She steers as she pushed the trolley, allowing for a pull that isn’t
          there. “I know what you did,” she says, looking ahead. “It came through the post.”
        turningPoint: You broke a bottle over the bow of Dot’s boat.
      - id: budget
        label: Do the budget, and send a brass lamp
        effects: [skills.competence add 5, money add -300, relationships.dot.likes_you add 4]
        outcome: She sends back a photograph of it, lit, with the correct postage.

  - id: note_forever
    title: See Note 22
    character: dot
    mood: tired
    stage: [director, executive, board]
    weight: 60
    once: true
    requires: [since.note_hole >= 7, chose.note_hole == bury]
    description: >-
      Dot has been told there will be a delay with her pension, of up to the rest of her life. The
      picture over the franking machine has gone. She brings your post up herself, and puts it down
      squarely, and waits.


      {{if wronged}}She doesn’t look surprised, which is the worst of it.
      {{else if enemy}}She has not come any further in than the mat.
      {{else if friend}}She thinks you are going to explain.{{end}}
    options:
      - id: buy
        label: Buy her the boat yourself
        effects: [money add -12000, conscience add 10, relationships.dot.likes_you add 10]
        outcome: >-
          She takes it, as she isn’t a fool. “That’s one,” she says. “There’s three hundred of us.”
        turningPoint: You bought Dot a boat, out of what you had been paid for sinking it.
      - id: undo
        label: Ring the regulator after all, and give your own name
        effects:
          - conscience add 18
          - trouble add 35
          - money add -6000
          - relationships.dot.likes_you add 20
          - relationships.dot.wants_to_help_you add 20
          - relationships.crake.likes_you add -30
          - relationships.dot.grudge add -30
          - relationships.crake.grudge add 40
          - word add 10
        outcome: >-
          It is the worst afternoon of your life and you sleep like a child. Everyone is paid. Your
          post starts coming with the creases ironed out.
        turningPoint: You turned yourself in over Note 22.
      - id: thanks
        label: “Thank you, Dot. That will be all.”
        effects:
          - reputation.dread add 7
          - conscience add -10
          - relationships.dot.likes_you add -50
          - relationships.dot.wants_to_help_you add -50
          - relationships.dot.grudge add 60
        outcome: “Yes,” she says. “I expect it will.”
        turningPoint: You told Dot that that would be all.

  - id: note_interview
    title: For the tape
    icon: scale
    stage: '*'
    weight: 0
    description: >-
      The regulator’s investigator has a cold. “There’s a junior in Pensions who keyed it all in,”
      she says. “Twenty-four. His own mother’s in the scheme. Either he knew, and I charge him, or
      somebody senior told him not to ask. Did you ever?”
    options:
      - id: me
        label: Say that it must have been you
        effects:
          - trouble add 14
          - conscience add 7
          - reputation.goodwill add 6
          - reputation.dread add -3
        outcome: >-
          It wasn’t, but it might have been. He sends you a card with a kitten on it, being too
          young to know what one sends.
        next: note_lift
      - id: truth
        label: Say that you never met him
        effects:
          - skills.competence add 5
          - word add 4
          - conscience add -2
          - reputation.goodwill add -3
        outcome: >-
          It is perfectly true. He gets a suspended sentence, and a job in a shoe shop that you now
          walk a different way to avoid.
        next: note_lift

  - id: note_lift
    title: Going down
    character: crake
    mood: old
    stage: '*'
    weight: 0
    description: >-
      Afterwards, Crake is in the lift. “They have asked me who else knew,” he says, in an ordinary
      voice; it turns out that he has one. “The Chairman did. He won’t remember. It would halve my
      sentence, and I would like to be told what to do.”


      {{if relationships.@.grudge >= 55}}You have decided so much for him already.
      {{else if relationships.@.fears_you >= 37}}He is standing very near the alarm.
      {{else if relationships.@.likes_you + relationships.@.wants_to_help_you >= 25}}Even now, he
      has nobody else to ask.{{end}}
    options:
      - id: name
        label: “Tell them the truth.”
        effects:
          - conscience add 4
          - word add 3
          - relationships.crake.grudge add -15
          - relationships.harbottle.grudge add 25
        outcome: >-
          The old man is interviewed at home, under a rug. He does remember. It is kept out of the
          papers, but he knows who sent them.
      - id: spare
        label: “Leave him out of it.”
        effects:
          - reputation.dread add 5
          - conscience add -3
          - relationships.harbottle.wants_to_help_you add 15
          - relationships.crake.grudge add 10
        outcome: >-
          He nods, and goes back to whispering. The sentence is suspended in any case, as the judge
          has not been able to follow it.

retrospective:
  passages:
    - requires:
        - any: [chose.note_hole in report | squeeze | whip, chose.note_forever == undo]
      text: >-
        Three hundred people are drawing pensions that they never knew they had lost. They think of
        you, if at all, as someone from upstairs.

    - requires: [chose.note_hole == bury, chose.note_forever != undo]
      text: >-
        Note 22 is now nineteen pages long. One day somebody from the mailroom is going to read it.
