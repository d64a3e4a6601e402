# The temp, who is covering for Sandra.

events:
  - id: temp_timesheet
    title: The timesheet
    character: bev
    mood: cheeky
    stage: [mailroom, cubicle]
    weight: 10
    priority: 1
    once: true
    requires: [origin == temp, turn >= 2]
    description: >-
      Bev rings from Pronto Personnel, eating something. “Put forty hours, my love. I know you did
      thirty-one. I’m on a percentage and my boiler’s gone. Get that Dot to sign it while she’s
      looking for her glasses.”


      {{if wronged}}“You owe me that much.”
      {{else if enemy}}She has your P45 in her hand; you can hear it.
      {{else if friend}}She says you’re her best little earner.{{end}}
    options:
      - id: forty
        label: Put forty
        effects:
          - money add 60
          - conscience add -5
          - relationships.bev.wants_to_help_you add 12
          - relationships.dot.likes_you add -6
        outcome: >-
          Dot finds her glasses, reads it, and signs. “Long week,” she says. She says it every
          Friday from now on.
      - id: 'true'
        label: Put thirty-one
        effects:
          - skills.competence add 5
          - conscience add 3
          - relationships.bev.likes_you add -8
          - relationships.dot.wants_to_help_you add 8
        outcome: >-
          Bev says that she admires it, she really does, and that she’ll wash at her sister’s.
      - id: stay
        label: Stay until it’s forty
        effects:
          - money add 60
          - skills.competence add 3
          - stress add 11
          - relationships.bev.likes_you add 6
        outcome: >-
          You do nine hours on Friday night, alone, putting the elastic bands in order of size.

  - id: temp_name
    title: The temp
    icon: users
    stage: [mailroom, cubicle]
    weight: 200
    once: true
    requires: [since.temp_timesheet >= 2]
    description: >-
      Nobody has learned your name, since you’ll be gone on Wednesday. People discuss their affairs
      across you, as over a hedge. This morning two managers settle, over your trolley, which of the
      sorters is to be got rid of.
    options:
      - id: warn
        label: Tell the sorter
        effects: [reputation.goodwill add 7, trouble add 6, relationships.dot.likes_you add 6]
        outcome: >-
          He gets his bad back in first, with a doctor’s note, and is now unsackable. The managers
          search the room for a microphone. You hold the ladder.
      - id: cough
        label: Let them finish, then say “Noted”
        effects: [reputation.dread add 7, reputation.goodwill add -2, stress add 3]
        outcome: >-
          It is as if the hatstand had spoken. By lunch both of them know your name, and how it’s
          spelt.
      - id: job
        label: Ask, afterwards, if his hours are going spare
        effects: [money add 90, skills.competence add 3, conscience add -6]
        outcome: They are. You get his Saturdays and his peg. His sandwich box is still on it.

  - id: temp_cake
    title: Staff only
    icon: candy
    stage: [mailroom, cubicle]
    weight: 200
    once: true
    requires: [since.temp_name >= 2]
    description: >-
      There is a cake for the firm’s birthday, and a notice saying that it is for permanent
      employees. You are standing in the corridor with six other temps, listening to it being cut.
      One of them has been here since the old lifts.
    options:
      - id: raid
        label: Lead them in
        effects: [reputation.goodwill add 7, trouble add 8, relationships.wendell.likes_you add 8]
        outcome: >-
          Nobody can stop you, as nobody knows who you are. Wendell, who isn’t even a temp, gets a
          corner piece with part of the word SONS.
      - id: serve
        label: Offer to hand it round
        effects:
          - skills.competence add 4
          - relationships.lorna.likes_you add 10
          - reputation.goodwill add -3
          - stress add 2
        outcome: >-
          You are seen being useful, and given the board to scrape. The other six watch you through
          the wired glass.

  - id: temp_sandra
    title: Sandra
    icon: mail
    stage: [mailroom, cubicle, manager]
    weight: 90
    once: true
    requires: [since.temp_cake >= 3, seen.temp_fee == 0]
    description: >-
      A woman at the hatch asks for whoever is covering for her. She has a boy of nine with her. “I
      thought I might come back,” says Sandra. “Now he’s settled.” There is only the one staff
      number between you.
    options:
      - id: share
        label: Offer to go halves
        effects: [money add -80, reputation.goodwill add 5, conscience add 5, stress add -5]
        outcome: >-
          She does mornings and you do afternoons. The system records one employee of astonishing
          stamina, who sometimes brings in a recorder.
      - id: off
        label: Tell her how much it has changed
        effects:
          - reputation.dread add 6
          - conscience add -6
          - relationships.bev.wants_to_help_you add 10
        outcome: >-
          You describe the new passwords. She goes grey, and says perhaps when he’s at big school.
        turningPoint: You frightened Sandra out of her own job.
      - id: hr
        label: Take her to HR, and explain
        effects:
          - trouble add 12
          - conscience add 6
          - word add 6
          - skills.competence add 4
          - relationships.bev.grudge add 25
          - relationships.bev.likes_you add -15
          - secrets remove You are somebody’s maternity cover
        outcome: >-
          Sandra is reinstated, with nine years’ holiday. You are given a number of your own and a
          warning. Pronto Personnel loses the longest booking in the history of the trade.
        turningPoint: You gave Sandra her job back, and cost Bev the booking.

  - id: temp_offer
    title: A lovely little booking
    character: bev
    mood: smile
    stage: [mailroom, cubicle]
    weight: 160
    once: true
    requires: [since.temp_sandra >= 3, seen.temp_fee == 0]
    description: >-
      “I’ve got three days at a dentist’s,” says Bev. “Double rate, fish tank. Only I’ve let them
      down twice, and if I do it again I’ve lost them.” It is the week of the big mailing, and Dot
      has put you on the rota in pen.


      {{if wronged}}She wouldn’t be ringing you if anyone else had picked up.
      {{else if enemy}}She makes it sound like a summons.
      {{else if friend}}She has kept it back for you specially.{{end}}
    options:
      - id: go
        label: Ring in sick, and do the dentist
        effects:
          - money add 130
          - relationships.bev.wants_to_help_you add 15
          - relationships.bev.grudge add -15
          - relationships.dot.likes_you add -10
          - trouble add 4
        outcome: Your second patient is Dot’s sister. You keep the mask on, and do a voice.
      - id: stay
        label: Tell her you’re spoken for
        effects:
          - skills.competence add 5
          - reputation.goodwill add 3
          - relationships.dot.wants_to_help_you add 10
          - relationships.bev.likes_you add -10
        outcome: “Hark at you,” says Bev. “Permanent.” She says it as one might say “embalmed”.

  - id: temp_fee
    title: The finder’s fee
    character: bev
    mood: serious
    stage: [manager, director, executive, board]
    weight: 60
    once: true
    requires: [origin == temp]
    description: >-
      Bev has come in person, and is smaller than her voice. Under clause nine, Harbottle owes her a
      fifth of your salary for having kept you. It would save the agency. She needs you to swear
      that you were ever hers, which will open the whole file.


      {{if wronged}}“I don’t expect anything,” she says. “I’ve met you.”
      {{else if enemy}}She has a solicitor waiting in a van.
      {{else if friend}}She has brought you a pair of shoes, for luck.{{end}}
    options:
      - id: swear
        label: Swear to it
        effects:
          - trouble add 14
          - word add 8
          - conscience add 4
          - relationships.bev.likes_you add 20
          - relationships.bev.grudge add -30
          - debt set 0
          - secrets remove You are somebody’s maternity cover
        outcome: >-
          She tears up what you owe her, there and then. Legal asks you to step in for a moment.
        turningPoint: You swore that you had been one of Bev’s.
        next: temp_tribunal
      - id: deny
        label: Say you came through the graduate scheme
        effects:
          - reputation.dread add 6
          - trouble add -6
          - conscience add -7
          - relationships.crake.likes_you add 12
          - relationships.bev.grudge add 40
        outcome: “My mistake,” says Bev, looking at your feet. Pronto Personnel is now a vape shop.
        turningPoint: You told Legal that you had never heard of Bev.

  - id: temp_tribunal
    title: Strictly speaking
    character: lorna
    mood: concerned
    stage: '*'
    weight: 0
    description: >-
      “It appears,” says Lorna, “that you have been on a day’s notice throughout. So have two
      hundred others. Your own position can be regularised this afternoon. If theirs were raised, it
      would take much longer, and be resented.”


      {{if wronged}}She has typed up the first already, knowing you.
      {{else if enemy}}She would rather not see you at the head of two hundred people.
      {{else if friend}}She has brought all two hundred files, in case, on a trolley.{{end}}
    options:
      - id: all
        label: All of us or none
        effects:
          - reputation.goodwill add 9
          - trouble add 8
          - stress add 6
          - relationships.crake.likes_you add -10
        outcome: It takes five months. At the next birthday there has to be a second cake.
      - id: me
        label: Just do mine
        effects: [skills.competence add 5, trouble add -12, conscience add -5]
        outcome: >-
          It is one signature. On the way back you pass somebody with a trolley, whose name you
          don’t know.

  - id: temp_wednesday
    title: Wednesday
    icon: clock
    stage: [executive, board]
    weight: 50
    once: true
    requires: [origin == temp]
    description: >-
      Clearing a coat pocket, you find your original booking slip. MON & TUES ONLY, SMART CASUAL. It
      comes to you that you had been going to do something on the Wednesday. You had a ticket. It
      was a course, in boatbuilding, in Norfolk.
    options:
      - id: go
        label: Ring up, and ask if it’s still good
        effects:
          - stress add -20
          - skills.competence add -5
          - reputation.dread add -3
          - money add -wage
        outcome: >-
          The man says they wondered where you’d got to. You take a fortnight, and make most of an
          oar.
      - id: frame
        label: Have it framed, for new starters to see
        effects: [reputation.goodwill add 4, reputation.dread add 4, stress add 4]
        outcome: >-
          They find it inspiring, except for the temps, who read it as a warning, and go home on the
          Tuesday.

  - id: temp_other
    title: The new temp
    character: bev
    mood: calm
    stage: [cubicle, manager]
    weight: 50
    once: true
    requires: [seen.temp_offer >= 1, seen.temp_fee == 0]
    description: >-
      Bev has sent you a temp of your own. He can’t type, file or find the lift, and it is his first
      work in two years. She is on the phone for your mark out of five. Anything under four, and the
      computer drops him.


      {{if wronged}}She has sent him as a judgement.
      {{else if enemy}}She reminds you what she put on yours.
      {{else if friend}}“I sent him to you special.”{{end}}
    options:
      - id: four
        label: “Four.”
        effects:
          - reputation.goodwill add 4
          - conscience add 2
          - skills.competence add -4
          - relationships.bev.likes_you add 12
          - relationships.bev.grudge add -10
        outcome: >-
          You keep him for six weeks, and do his work as well. By the end he can find the lift, and
          shows other people.
      - id: two
        label: “Two.”
        effects: [skills.competence add 6, conscience add -2, relationships.bev.likes_you add -10]
        outcome: >-
          The next one is marvellous. You see the first at the bus stop sometimes, in the same tie.

characters:
  - id: bev
    name: Bev Tranter
    role_type: Pronto Personnel
    description: Has four hundred temps and one telephone. Has never been heard with her mouth empty.
    portrait:
      { hair: longBangs, hairColor: '#e0b84f', face: cheeky, skin: '#f3c7a5', clothes: '#d2568c' }

achievements:
  - id: temp
    group: Beginnings seen through
    title: Mon & Tues Only
    text: As the temp, you settled up with Bev.
    icon: clock
    requires: [seen.temp_fee >= 1]

retrospective:
  passages:
    - requires: [secrets includes You are somebody’s maternity cover]
      text: The leaving card was made out to Sandra. It said that they hoped the baby was well.
  bonds:
    - character: bev
      label: Off the books
      requires: [wronged]
      text: She has taken your card out of the box, and uses it to level the desk.
    - character: bev
      label: Your agent
      text: She rang the morning after you retired. She had two days at a dentist’s.
