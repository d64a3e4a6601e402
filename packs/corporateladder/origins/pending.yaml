# Alan Pending's assistant. It opens once his story has been seen through, and takes that story's place.

events:
  - id: assistant_tray
    title: While he’s out
    character: yusuf
    mood: explaining
    stage: [mailroom, cubicle]
    weight: 10
    priority: 1
    once: true
    requires: [origin == pending, turn >= 2]
    description: >-
      Mr Pending likes his staff to start in the post room; Yusuf typed that himself. “I’ve been
      doing him in my lunch hour for three years,” he says, handing you the password. “He’s got nine
      hundred unread. People tell him things.”


      {{if wronged}}He would have given it to anyone else.
      {{else if enemy}}He has kept a way back in.
      {{else if friend}}He looks like a man putting down a piano.{{end}}
    options:
      - id: answer
        label: Answer them all, kindly
        effects:
          - reputation.goodwill add 7
          - stress add 9
          - relationships.yusuf.wants_to_help_you add 8
        outcome: >-
          Most only want to be told that they were right to feel like that. Alan is up until three.
      - id: read
        label: Just read them
        effects: [reputation.dread add 7, conscience add -5, relationships.yusuf.likes_you add -6]
        outcome: >-
          By morning you know who is leaving, who is pregnant, and who has been putting the
          teaspoons down the back of the radiator.

  - id: assistant_coat
    title: Just missed him
    icon: briefcase
    stage: [mailroom, cubicle]
    weight: 200
    once: true
    requires: [since.assistant_tray >= 2]
    description: >-
      A woman from Treasury has come four times to see Mr Pending, and today she has brought
      sandwiches and means to wait. His coat is on the chair. His tea, which you make, is going
      cold. She says that they have been writing to each other for two years.
    options:
      - id: end
        label: Tell her he has met someone in Singapore
        effects: [conscience add -3, reputation.dread add 4, skills.competence add 3]
        outcome: >-
          She says that she is glad for him. She leaves the sandwiches, which are cut in triangles.
      - id: tell
        label: Tell her who has been writing
        effects:
          - conscience add 6
          - trouble add 6
          - reputation.goodwill add 4
          - relationships.yusuf.likes_you add 10
          - relationships.yusuf.fears_you add 8
        outcome: >-
          She goes down to IT and stands looking at Yusuf for some time. “You said that about my
          mother,” she says. He says he meant it.

  - id: assistant_rise
    title: His recommendation
    character: lorna
    mood: smile
    stage: [mailroom, cubicle]
    weight: 200
    once: true
    requires: [since.assistant_coat >= 2]
    description: >-
      “Your appraisal is awaited from Mr Pending,” says Lorna. “Whatever he says will be acted on.”
      The form is open in front of you, in his account. So is Wendell’s, which has been waiting for
      him since before you came. He only ever does one a year.


      {{if wronged}}She has asked him to be frank.
      {{else if enemy}}She will be comparing the typing.
      {{else if friend}}She is sure that it will be lovely.{{end}}
    options:
      - id: mine
        label: Do your own
        effects: [money add 120, reputation.dread add 4, skills.competence add 3, conscience add -5]
        outcome: He thinks the world of you. You find, reading it over, that you are rather moved.
      - id: his
        label: Do Wendell’s
        effects:
          - reputation.goodwill add 6
          - conscience add 4
          - relationships.wendell.likes_you add 15
          - relationships.wendell.wants_to_help_you add 12
        outcome: Wendell is awarded a chair. He had not liked to say.

  - id: assistant_blame
    title: Alan’s decision
    character: gordon
    mood: concerned
    stage: [mailroom, cubicle]
    weight: 160
    once: true
    requires: [since.assistant_rise >= 3]
    description: >-
      Gordon has ordered eleven tons of the wrong envelope. He wonders, turning his hat round,
      whether it might have been Mr Pending’s idea. “He’s got broad shoulders,” he says. “It’s no
      skin off his back.” The last two who asked were told no.


      {{if wronged}}He has come to Alan over your head.
      {{else if enemy}}He has brought a tangerine for each of you.
      {{else if friend}}He would never ask, except that it’s you.{{end}}
    options:
      - id: yes
        label: Let Alan take it
        effects:
          - reputation.goodwill add 6
          - trouble add 7
          - relationships.gordon.likes_you add 15
          - relationships.gordon.wants_to_help_you add 15
        outcome: >-
          Alan’s memo of apology is so manly that he is given a bigger office. A queue forms, of
          people with envelopes of their own.
      - id: no
        label: Say that Mr Pending is disappointed
        effects:
          - reputation.dread add 7
          - relationships.gordon.fears_you add 15
          - relationships.gordon.grudge add 15
        outcome: >-
          Gordon says he would rather have been shouted at. He writes Alan a six-page letter, which
          you have to read.

  - id: assistant_letter
    title: A note in his tray
    character: yusuf
    mood: afraid
    stage: [manager, director, executive, board]
    weight: 60
    once: true
    requires: [origin == pending]
    description: >-
      Alan has sent an email that neither of you wrote. It approves a sensible budget. Yusuf has
      traced it: eleven people have guessed the password, over the years, and have all been quietly
      doing a bit. “He’s the best manager we’ve got,” he says. “Do I change it?”


      {{if wronged}}He is asking only because it’s procedure.
      {{else if enemy}}He thinks that you’ll want it to yourself.
      {{else if friend}}He’ll do whatever you think.{{end}}
    options:
      - id: open
        label: Leave it, and ask the eleven to lunch
        effects:
          - reputation.goodwill add 8
          - reputation.dread add -5
          - trouble add 6
          - debt set 0
          - secrets remove There is no Alan Pending
        outcome: >-
          One is Mrs Lal and one is the man who does the plants. You lay a place for him. They go
          shares on the library fines.
        turningPoint: You had lunch with the rest of Alan Pending.
      - id: lock
        label: Change it
        effects: [reputation.dread add 9, conscience add -5, relationships.yusuf.grudge add 15]
        outcome: >-
          He is all yours. People say that Alan has got harder lately, and wonder if there’s trouble
          at home.
        turningPoint: You kept Alan Pending for yourself.

  - id: assistant_retire
    title: A clock for Alan
    icon: clock
    stage: [manager, director, executive, board]
    weight: 50
    once: true
    requires: [since.assistant_letter >= 10]
    description: >-
      According to the system, Alan Pending is sixty-five on Friday. There is a pension of some
      size, to be paid wherever his assistant directs. There is also a clock, and he is expected to
      say a few words.
    options:
      - id: pension
        label: Direct it to yourself, for services
        effects: [money add 5 * wage, conscience add -8, trouble add 10, reputation.dread add 3]
        outcome: You did do the work. You keep the clock in a cupboard, where you can still hear it.
      - id: fund
        label: Direct it to the cleaners, and read out his speech
        effects:
          - reputation.goodwill add 7
          - conscience add 5
          - stress add 4
          - relationships.oyelaran.likes_you add 15
        outcome: >-
          It says that he never felt he was really here, and that he supposes everybody feels that.
          There isn’t a dry eye.

achievements:
  - id: assistant
    group: Beginnings seen through
    title: pp. A. Pending
    text: As the assistant, you found out who else was Alan.
    icon: briefcase
    requires: [seen.assistant_letter >= 1]
