# More days for the upper floors.

events:
  - id: signature
    title: Where the flags are
    icon: book
    stage: [manager, director, executive, board]
    weight: 16
    cooldown: 80
    description: >-
      Ninety documents have come for signature, with little yellow flags to show you where. You have
      your coat on. In the middle of the pile, you happen to see the word “moat”.
    options:
      - id: sign
        label: Sign where the flags are
        effects: [stress add -6, reputation.goodwill add 3, trouble add 5]
        outcome: It’s quite a small moat.
      - id: read
        label: Take your coat off
        requires: [stress < 65]
        effects: [stress add 7, skills.competence add 6]
        outcome: >-
          The moat is fine. It’s the one after, about paper clips, that would have sold the pension
          fund to a man in Tampa.

  - id: laugh
    title: The laugh
    icon: smile
    stage: [manager, director, executive, board]
    weight: 16
    once: true
    description: >-
      You said, “Shall we make a start?” and everybody laughed. You try “Item two,” and a man has to
      wipe his eyes. It comes to you that you haven’t been funny for some time, and will now never
      find out if you are again.
    options:
      - id: test
        label: Tell a joke with no ending, and see who goes
        effects: [reputation.dread add 4, skills.competence add 1]
        outcome: Five of the seven. You promote the other two, one of whom is merely deaf.
      - id: club
        label: Do five minutes at a comedy club, under a false name
        effects: [stress add -10, conscience add 3, reputation.goodwill add 3, skills.patter add -6]
        outcome: >-
          Total silence. Someone says “Get off.” You walk home through the rain, feeling marvellous,
          and for a month you can hear yourself talking.

  - id: redundancy_script
    title: The script
    character: lorna
    mood: solemn
    stage: [manager, director, executive]
    weight: 16
    once: true
    requires: [not (promises includes No redundancies)]
    description: >-
      You have to let someone go, and there is a script. It has a place marked [PAUSE FOR REACTION],
      with a time. Her name is Oonagh, and she has come in with a notebook, thinking that it’s about
      the project.


      {{if wronged}}Lorna says that you won’t need to rehearse.
      {{else if enemy}}Lorna will be timing the pause.
      {{else if friend}}Lorna squeezes your arm, which isn’t in it.{{end}}
    options:
      - id: script
        label: Keep to the script
        effects:
          - reputation.dread add 4
          - conscience add -3
          - stress add 3
          - relationships.lorna.likes_you add 5
        outcome: She writes it down. At the end she asks if there are any actions on her.
      - id: human
        label: Put it face down, and say you’re sorry
        effects: [conscience add 6, reputation.goodwill add 3, trouble add 7]
        outcome: >-
          “Sorry” is an admission, and costs the company four thousand dollars. You tell her to be
          sure to ask for it.
      - id: ring
        label: Spend the afternoon ringing people until she has a job
        requires: [stress < 65]
        effects: [skills.competence add 3, reputation.goodwill add 3, stress add 9]
        outcome: It’s a better one than yours. She’s a little hurt that you were so keen.

  - id: child
    title: Take your child to work day
    icon: candy
    stage: [manager, director, executive, board]
    weight: 16
    cooldown: 80
    description: >-
      {{if seen.child >= 1}}There is a six-year-old in your office again, the brother of the last
      one. He has been told about you, and has brought his own biscuit. “Are you still in trouble?”
      he asks. “It’s been ages.”{{else}}Somebody’s six-year-old has been left in your office with a
      biscuit. He has watched you for an hour. “Are you in trouble?” he asks. “Is that why you have
      to stay in here?”{{end}}
    options:
      - id: yes
        formerly: [meeting]
        label: “Yes.”
        effects: [stress add -8, conscience add 3, reputation.goodwill add 2]
        outcome: He gives you half of the biscuit, and advises you to say sorry even if you aren’t.
      - id: decide
        label: Let him make the next three decisions
        effects: [skills.competence add 5, reputation.goodwill add 2, trouble add 6]
        outcome: No, no, and “Why don’t you just ask her?” It’s your best day that quarter.

  - id: apology
    title: We take this very seriously
    icon: speech
    stage: [director, executive, board]
    weight: 16
    once: true
    description: >-
      The company has lost the personal details of four million people, on a train. You have been
      picked to apologise, as having the most suitable face. The statement regrets “any concern that
      may have been experienced”.
    options:
      - id: read
        formerly: [train]
        label: Read it as written, slowly, with the face
        effects: [skills.patter add 5, reputation.goodwill add 6, conscience add -4]
        outcome: You’re so good that other companies ask to borrow you.
      - id: own
        label: Say “We left it on a train”
        effects: [conscience add 6, skills.competence add 5, trouble add 9]
        outcome: >-
          A woman in Crewe sees the news, and looks in the bag that she has been meaning to hand in.

  - id: lunch_alone
    title: Is anyone sitting here?
    icon: cup
    stage: [director, executive, board]
    weight: 16
    cooldown: 60
    description: >-
      You’ve come down to the canteen, to be approachable. You are standing with a tray. Four
      hundred people are looking hard at their food, and it’s exactly like being eleven.
    options:
      - id: sit
        label: Sit down with the nearest table
        effects: [reputation.goodwill add 4, stress add 4]
        outcome: >-
          They had been talking about something, and now they’re talking about the company’s
          strategic priorities. But one of them, on leaving, offers you her yoghurt.
      - id: back
        label: Take it back upstairs
        effects: [stress add -4, reputation.dread add 3, skills.competence add 2]
        outcome: >-
          You eat it at the window. It’s the same fish pie, but up here it comes with a sense of
          perspective.

  - id: successor
    title: Succession planning
    character: lorna
    stage: [executive, board]
    weight: 16
    cooldown: 60
    description: >-
      You must name the person who’d take over if you were hit by a bus. It is always a bus. There’s
      an able one, who would be better than you, and a loyal one, who would be missed by the bus.


      {{if wronged}}She has brought a timetable.
      {{else if enemy}}The bus has been costed.
      {{else if friend}}It is hoped that the bus will be late.{{end}}
    options:
      - id: able
        label: The able one
        effects: [skills.competence add 5, conscience add 4, stress add 5]
        outcome: >-
          She thanks you, and you notice that she has started to take an interest in where you cross
          the road.
      - id: loyal
        label: The loyal one
        effects:
          - reputation.dread add 3
          - reputation.goodwill add 3
          - conscience add -3
          - stress add -5
        outcome: >-
          The board takes one look at him and doubles your life insurance. You’re assigned a man to
          hold your arm at kerbs.
      - id: all
        label: Tell six people, privately, that it’s them
        effects: [reputation.dread add 6, conscience add -6]
        outcome: They are all so gracious to one another. It’s like a tank of pike.

  - id: archive
    title: The founder’s words
    character: harbottle
    mood: suspicious
    stage: board
    weight: 16
    once: true
    description: >-
      The founder’s sealed letter to the board, to be opened after a hundred years, has been opened.
      It says: “Keep it small. Do not get an office.” The directors are looking at the thirty-one
      floors beneath them, as it were, through the carpet.


      {{if wronged}}The Chairman says it might have been written about you.
      {{else if enemy}}The Chairman suspects you of writing it.
      {{else if friend}}The Chairman is trying to catch your eye.{{end}}
    options:
      - id: interpret
        label: Explain what he meant by “small”
        effects: [skills.patter add 6, reputation.goodwill add 4, conscience add -3]
        outcome: >-
          He meant agile. By “office” he meant mindset. There’s a sigh of relief, and the letter
          goes on a mug.
      - id: obey
        label: Move that the company do as he says
        effects: [skills.competence add 5, conscience add 5, trouble add 6]
        outcome: >-
          It’s lost, eleven to one. But the Chairman asks to keep the letter, and you see him later,
          pacing out the size of a shed.
      - id: second
        label: Say there was a second page, and that you have it
        effects: [reputation.dread add 7, conscience add -3]
        outcome: From time to time you mention that Josiah wouldn’t have liked something.

  - id: minutes
    title: What was said
    character: lal
    mood: serious
    stage: board
    weight: 16
    cooldown: 60
    requires: [seen.lal_named == 0]
    description: >-
      Mrs Lal has brought you the draft minutes. A ninety-minute screaming match, in which a
      viscount threw a scone, appears as “The Board noted a range of views.” She wonders whether you
      remember it any differently.


      {{if wronged}}In this draft it was you who threw it.
      {{else if enemy}}She has a recording.
      {{else if friend}}She has kept you the scone.{{end}}
    options:
      - id: scone
        formerly: [wise]
        label: Ask for the scone to be minuted
        effects: [conscience add 4, skills.competence add 3, reputation.goodwill add -3]
        outcome: >-
          It’s the only true sentence in a hundred years of them. Historians will build careers on
          it.
      - id: won
        label: Remember that you won
        effects: [reputation.dread add 6, conscience add -4]
        outcome: “So you did,” says Mrs Lal, and so you have.

  - id: lift_button
    title: Thirty-two
    icon: key
    stage: board
    weight: 16
    once: true
    description: >-
      Alone in the lift, you notice a button above 31, painted over. You have a paper knife. Every
      instinct that got you here is telling you that there’s another floor.
    options:
      - id: press
        label: Press it
        effects: [stress add -12, conscience add 3, skills.competence add -3]
        outcome: >-
          It’s the roof. There’s a deckchair, a flask, and a pair of binoculars trained on the sea.
          On the arm of the chair are the initials of every chairman, and of Dot. You miss the
          budget.
        turningPoint: You found out what was above the top floor.
      - id: leave
        label: Leave it, and let it be known that you have been
        effects: [reputation.dread add 5, skills.patter add 3]
        outcome: >-
          “What’s up there?” they ask. You say you’re afraid you can’t discuss it. Two of them start
          working weekends.
