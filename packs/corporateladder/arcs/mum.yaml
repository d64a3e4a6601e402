# Mum would like to know what you do.

events:
  - id: mum_job
    title: Only ringing
    character: mum
    stage: [mailroom, cubicle]
    weight: 22
    once: true
    requires: [turn >= 6]
    description: >-
      “I won’t keep you. Only Maureen’s Stephen is a vet, and she asked what you were, and I said
      I’d find out. Is it a kind of banking?”


      {{if wronged}}She doesn’t mention the other thing, at some length.
      {{else if enemy}}She has rehearsed this, so as not to annoy you.
      {{else if friend}}She has the pad ready.{{end}}
    options:
      - id: big
        formerly: [busy]
        label: Say you’re in Global Communications
        effects:
          - skills.patter add 5
          - reputation.goodwill add 4
          - conscience add -3
          - relationships.mum.likes_you add 8
        outcome: >-
          You can hear her writing it on the pad. By Sunday Maureen has been told you do the
          satellites.
      - id: 'true'
        label: Tell her exactly what you did today
        effects:
          - skills.competence add 3
          - conscience add 4
          - relationships.mum.wants_to_help_you add 12
        outcome: >-
          There’s a pause. “Well, somebody has to,” she says, and then, “Did the man get what he
          wanted?” She will ask after him for years.
      - id: later
        label: Say you’re just going into a meeting
        effects:
          - skills.competence add 4
          - stress add -3
          - relationships.mum.likes_you add -10
          - relationships.mum.grudge add 10
        outcome: “A meeting!” she says, thrilled, and gets off the line so as not to use it up.

  - id: mum_visit
    title: In reception
    character: mum
    mood: grin
    stage: [manager, director, executive, board]
    weight: 45
    once: true
    requires: [since.mum_job >= 15]
    description: >-
      Your mother is downstairs. She was passing, by two coaches. She has brought a casserole, and
      has already told the Head of Security about the time you got your head stuck in the banisters.


      {{if wronged}}She thought she would come and see what it was that kept you.
      {{else if enemy}}She has asked Security whether it’s a good time.
      {{else if friend}}She has brought a second spoon for you.{{end}}
    options:
      - id: tour
        formerly: [meeting]
        label: Give her the whole tour
        effects:
          - reputation.goodwill add 6
          - reputation.dread add -5
          - relationships.mum.likes_you add 18
        outcome: >-
          She tells Desmond Crake to speak up and that he’s not eating enough. He takes the
          casserole, looking hunted, and returns the dish washed.
      - id: cafe
        label: Hurry her to a café round the corner
        effects:
          - conscience add -4
          - relationships.mum.likes_you add -15
          - money add -30
          - reputation.dread add 5
          - relationships.mum.grudge add 20
        outcome: She says she quite understands. She has had her hair done.

  - id: mum_fall
    title: Nothing to worry about
    character: mum
    mood: tired
    stage: [director, executive, board]
    weight: 45
    once: true
    requires: [since.mum_visit >= 12]
    description: >-
      “Now don’t fuss. I’ve had a little fall, and they’re keeping me in, and it’s a very nice ward.
      You’re not to come; I know it’s your big week.” It is your big week.


      {{if wronged}}It happened on Sunday. She didn’t like to ring.
      {{else if enemy}}She got the nurse to dial.
      {{else if friend}}She has put you down as next of kin, and favourite.{{end}}
    options:
      - id: go
        label: Go
        effects:
          - conscience add 8
          - reputation.goodwill add 3
          - skills.competence add -4
          - reputation.dread add -3
          - trouble add 5
          - stress add -6
          - relationships.mum.likes_you add 25
          - relationships.mum.wants_to_help_you add 20
          - relationships.mum.grudge add -30
        outcome: >-
          She’s furious, and has told the whole ward that you would be there by four. You do the
          crossword. The big week happens without you, and you never do hear how it went.
        turningPoint: You missed your big week, to do the crossword on Ward 9.
        next: mum_ward
      - id: private
        label: Get her the best room and the best surgeon
        requires: [money >= 0]
        effects:
          - money add -3500
          - reputation.dread add 2
          - relationships.mum.likes_you add 4
          - skills.competence add 4
        outcome: >-
          It has a view and a menu. She misses the woman in the next bed, who was in the middle of
          telling her something.
      - id: after
        label: Go on Saturday
        effects:
          - skills.competence add 4
          - reputation.dread add 3
          - conscience add -7
          - relationships.mum.likes_you add -15
          - stress add 6
          - relationships.mum.grudge add 30
        outcome: >-
          By Saturday she’s home. Maureen’s Stephen drove her. He has had a look at the hip as well,
          and says that in a spaniel he wouldn’t be worried.
        turningPoint: You went on the Saturday.

  - id: mum_scrapbook
    title: The scrapbook
    character: mum
    mood: calm
    stage: [executive, board]
    weight: 45
    once: true
    requires: [since.mum_fall >= 12]
    description: >-
      Looking for the fuse wire, you find that she has kept a scrapbook. Every annual report, with
      your name underlined. She has looked up the words; “leverage” has a question mark. “I never
      did get it straight,” she says. “What is it you do?”


      {{if wronged}}Some years are only pasted in, and not underlined.
      {{else if enemy}}She kept it where you wouldn’t look.
      {{else if friend}}She has done the cover in the good wallpaper.{{end}}
    options:
      - id: feet
        label: Turn over her toaster, and show her
        requires: [seen.works_visit >= 1]
        lockedReason: You would have to know yourself
        effects:
          - conscience add 4
          - skills.competence add 3
          - stress add -10
          - relationships.mum.likes_you add 25
        outcome: >-
          “Those?” she says. “But those are useful.” She’s on the phone to Maureen before you have
          put it down.
        turningPoint: You finally told your mother what you did, with a toaster.
      - id: people
        label: “I try to see that people are all right.”
        effects: [reputation.goodwill add 5, stress add -6, relationships.mum.likes_you add 12]
        outcome: “Like a dinner lady,” she says, satisfied.
      - id: charge
        label: “I’m in charge, Mum.”
        effects: [reputation.dread add 5, relationships.mum.fears_you add 10]
        outcome: “That’s nice,” she says. “Mind your head on the way out of that cupboard.”
      - id: dunno
        label: “I don’t really know.”
        effects:
          - conscience add 6
          - stress add -12
          - reputation.dread add -3
          - relationships.mum.wants_to_help_you add 20
        outcome: “No,” she says. “Your father didn’t either.” She puts the kettle on.

  - id: mum_ward
    title: Visiting hours
    character: mum
    mood: concerned
    stage: '*'
    weight: 0
    description: >-
      When the crossword is done she folds it very small. “They’re saying I shouldn’t be on my own,
      with the stairs. There’s a place Maureen’s seen. It’s got a minibus.” She is looking at the
      curtain. “I expect it’s very nice.”


      {{if wronged}}“It’d save you feeling you had to come.”
      {{else if enemy}}It is the voice that she uses for doctors.
      {{else if friend}}She has kept you the jelly from her dinner.{{end}}
    options:
      - id: lift
        label: Have a stairlift in by Friday
        effects:
          - money add -4 * wage
          - relationships.mum.likes_you add 10
          - relationships.mum.wants_to_help_you add 10
          - stress add -3
        outcome: >-
          It takes fifty seconds to reach the landing. She sends the washing up on it, and walks.
      - id: sundays
        label: Say you’ll come every Sunday, and do
        effects:
          - stress add 10
          - skills.competence add -3
          - conscience add 6
          - word add 8
          - relationships.mum.likes_you add 15
        outcome: >-
          It is two coaches. You get to know the driver, and the place on the ring road where your
          phone gives up.
      - id: place
        label: Say that it does sound nice
        effects:
          - stress add -8
          - skills.competence add 4
          - conscience add -5
          - relationships.mum.grudge add 15
        outcome: >-
          She puts her name down. There is a long waiting list, and she tells you each week,
          brightly, how far she has moved up it.
