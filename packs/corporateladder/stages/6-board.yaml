# The Board: the top, and what there is to do there.

events:
  - id: any_other_business
    title: Any other business
    icon: crown
    stage: board
    weight: 1
    description: >-
      {{vary}}The minutes of the last meeting are approved. They record that the minutes of the
      meeting before were approved. Someone’s hearing aid is picking up a taxi firm.{{or}}A paper is
      tabled, and lies there. Sun moves along the table as far as Sir Hugh, who opens like a
      crocus.{{or}}There are no matters arising. There have been none since June, but it is felt
      safer to ask.{{end}}
    options:
      - id: question
        label: Ask a question
        effects: [skills.competence add 2, stress add 3, reputation.goodwill add -1]
        outcome: >-
          It’s a good one. It will be answered in the spring, by a paper, which will be noted.
      - id: biscuits
        label: Send the biscuits round the other way
        effects: [reputation.goodwill add 2, stress add -2]
        outcome: Lady Orme, who has had nothing but the plain ones since 1996, presses your hand.
      - id: note
        label: Write something down and underline it
        effects: [reputation.dread add 2, stress add -1]
        outcome: It says “bin bags”. The man next to you withdraws his proposal.

  - id: bike_shed
    title: Items six and seven
    icon: bike
    stage: board
    weight: 20
    cooldown: 30
    description: >-
      Item six, a two-billion-dollar refinancing, went through in forty seconds. Item seven is the
      colour of the new bicycle shed. It’s now in its third hour, and a former ambassador has taken
      off his jacket.
    options:
      - id: back
        formerly: [stripes]
        label: Ask to go back to item six
        effects: [skills.competence add 6, stress add 6, reputation.goodwill add -3]
        outcome: >-
          There’s a nought too many. It’s corrected with bad grace, by people who want to get back
          to the shed.
      - id: slip
        label: Slip in an item eight while they’re busy
        effects: [reputation.dread add 5, conscience add -5, money add 6000]
        outcome: >-
          It gives you a casting vote and a car. It is carried without anyone’s looking up from the
          swatches.

  - id: own_pay
    title: The remuneration committee
    character: crake
    mood: calm
    stage: board
    weight: 20
    cooldown: 30
    description: >-
      You are to set the pay of Sir Hugh, who sits on the committee that sets the pay of Lady Orme,
      who sets yours. “It’s entirely independent,” Crake murmurs. “It goes all the way round.”


      {{if wronged}}He is hoping that you will be greedy in writing.
      {{else if enemy}}He will be noting how you vote.
      {{else if friend}}He has drawn you a diagram, with a heart at your corner.{{end}}
    options:
      - id: round
        formerly: [pause]
        label: Keep it going round
        effects: [money add 15000, reputation.goodwill add 3, conscience add -7]
        outcome: It comes back to you on Thursday, a good deal larger, like a rumour.
      - id: freeze
        label: Freeze the lot
        effects: [conscience add 7, skills.competence add 3, reputation.goodwill add -6]
        outcome: >-
          Sir Hugh asks how he is supposed to be motivated. He is eighty-one, and asleep again
          before you can answer.

  - id: activist
    title: A letter to shareholders
    icon: target
    stage: board
    weight: 20
    once: true
    description: >-
      A man in a fleece has bought six per cent of the company and published three hundred slides on
      why the board should be put down. Slide 114 is just your photograph. Annoyingly, slides 20 to
      60 are right.
    options:
      - id: steal
        formerly: [fleece]
        label: Do slides 20 to 60 before he can
        effects: [skills.competence add 6, stress add 9, reputation.goodwill add -3]
        outcome: The shares go up. He makes ninety million dollars, and is furious.
      - id: seat
        label: Give him a seat on the board
        effects: [reputation.goodwill add 4, conscience add -1, stress add -3]
        outcome: >-
          Within three meetings he has views on the bicycle shed. Within six he is wearing a tie and
          asleep.
      - id: pay
        label: Pay him to go away
        effects: [money add -3 * wage, conscience add -4, stress add -6]
        outcome: He goes, and tells the other men in fleeces where the house is.

  - id: portrait
    title: Oils
    icon: eye
    stage: board
    weight: 20
    once: true
    description: >-
      You are to be painted for the corridor. The artist has the reputation of seeing right into
      people, and after three sittings she has turned the easel to the wall and asked if you’re
      sure.
    options:
      - id: look
        formerly: [eyes]
        label: Look
        effects: [conscience add 6, stress add 7, skills.competence add 2]
        outcome: >-
          It’s someone pushing a trolley, a long way off, down a very expensive corridor. You ask
          her to leave it as it is.
      - id: crowd
        label: Have her put in everyone who helped
        effects: [reputation.goodwill add 6, money add -7000]
        outcome: It is nineteen feet long. You’re in it somewhere, behind Howard.

  - id: agm
    title: The annual general meeting
    icon: users
    stage: board
    weight: 20
    once: true
    description: >-
      Four hundred small shareholders have come for the sandwiches. At the microphone is a Mr
      Ollerton, who holds one share, bought for the purpose, and would like to raise the matter of a
      table.{{if seen.complaint_letter >= 1}} You know the handwriting on his notes from the
      mailroom.{{end}}
    options:
      - id: kneel
        formerly: [chair]
        label: Have the table brought in, and get under it
        effects:
          - skills.competence add 5
          - reputation.goodwill add 4
          - stress add 3
          - reputation.dread add -6
        outcome: >-
          It takes one rubber foot and four seconds. He tries it with his palm, then with a full
          cup. “Well,” he says. He looks about him, a man with the rest of his life to fill.
      - id: order
        label: Rule him out of order
        effects: [reputation.dread add 5, conscience add -4, stress add -3]
        outcome: The microphone sinks into the floor. He follows it down as far as he can.

  - id: honour
    title: A discreet enquiry
    icon: star
    stage: board
    weight: 20
    once: true
    description: >-
      A letter on thick paper asks whether, if you were to be offered an honour for services to
      industry, you would be minded to accept. A second letter, by the same post, is from a
      political party about its roof.
    options:
      - id: roof
        formerly: [bin]
        label: Mend the roof
        effects:
          - money add -15000
          - reputation.dread add 4
          - reputation.goodwill add 2
          - conscience add -5
          - drawer push A medal on a ribbon
        outcome: >-
          A tired royal person asks what your company makes, and there’s a pause in which you both
          think about lunch.
      - id: dot
        label: Write back and suggest Dot
        effects:
          - reputation.goodwill add 5
          - conscience add 5
          - reputation.dread add -4
          - relationships.dot.likes_you add 15
          - relationships.dot.grudge add -15
        outcome: >-
          She goes, in a hat. She tells the monarch that his postcode is wrong on his own
          stationery.

  - id: other_boards
    title: Plural
    icon: briefcase
    stage: board
    weight: 20
    once: true
    description: >-
      Now that you’re on one board, you have been invited on to five more: a bank, a zoo, an
      airline, a ballet and something to do with uranium. Each meets six times a year, and none
      expects you to know anything.
    options:
      - id: all
        formerly: [none]
        label: Accept them all
        effects:
          - money add 18000
          - skills.competence add -5
          - skills.patter add 4
          - stress add 7
          - reputation.goodwill add 2
        outcome: >-
          You give the zoo’s speech at the bank, about the need for stronger bars, and it’s very
          well received.
      - id: zoo
        label: Only the zoo
        effects: [reputation.goodwill add 3, stress add -10]
        outcome: >-
          You’re allowed in before it opens. There is an elderly tapir who has the Chairman’s way of
          listening.
      - id: uranium
        label: Only the uranium
        effects: [reputation.dread add 6, money add 6000, conscience add -3]
        outcome: You don’t bring it up. You just leave the lanyard where it can be seen.

  - id: young_you
    title: Someone with a trolley
    icon: mail
    stage: board
    weight: 20
    once: true
    description: >-
      The door opens in the middle of a confidential item, and it’s a kid from the mailroom, lost,
      with a parcel. Eleven directors turn round. You know just how heavy that trolley is, and which
      way it pulls.
    options:
      - id: ask
        label: “What would you say is our biggest problem?”
        effects: [skills.competence add 5, conscience add 3, reputation.goodwill add -1]
        outcome: “Nobody puts the floor number on,” says the kid. Dear God. They still don’t.
      - id: name
        label: Get up, sign for it, and ask their name
        effects: [reputation.goodwill add 5, conscience add 3, stress add -3]
        outcome: >-
          It’s Marguerite. She’ll tell this story in thirty years, in this room, and get your name
          slightly wrong.
      - id: light
        label: Notice that the envelope has been steamed
        effects: [reputation.dread add 5, skills.patter add 2]
        outcome: >-
          It’s nice work, but the flap has cockled. “Lower heat,” you say quietly, “and come and see
          me on Monday.”

  - id: takeover
    title: An approach
    character: brandt
    mood: serious
    stage: board
    weight: 20
    once: true
    requires: [crisis.kind != merger]
    description: >-
      A conglomerate has offered to buy Harbottle, keep the name and let go of the rest. The
      directors would each get a sum with a comma in an unfamiliar place. Brandt is advising both
      sides, and has been passing himself notes.


      {{if wronged}}Both sides have been advised to start with you.
      {{else if enemy}}You are in the notes.
      {{else if friend}}He lets you read one.{{end}}
    options:
      - id: fee
        formerly: [bid]
        label: Take a fee to keep the talks going
        effects: [money add 25000, conscience add -9, reputation.goodwill add -5, trouble add 10]
        outcome: >-
          They collapse in the autumn over who gets the good lift. Nine thousand people have spent a
          summer not booking holidays.
      - id: staff
        label: Rally the staff to buy shares
        effects: [reputation.goodwill add 7, money add -10000, stress add 6]
        outcome: >-
          They turn out to own eight per cent between them, mostly in drawers. The bid is beaten by
          a margin the size of the canteen.
      - id: books
        label: Show the bidder the real accounts
        effects: [skills.competence add 5, conscience add 4, trouble add 4]
        outcome: They read until about four, then ask whether there’s a back way out.

  - id: time_capsule
    title: For the next hundred years
    character: harbottle
    mood: calm
    stage: board
    weight: 20
    once: true
    description: >-
      A capsule is to be buried under the new wing, and each director may put in one thing. Sir Hugh
      is putting in his own book. “Something that’ll tell them what it was like,” says the Chairman.


      {{if wronged}}He doesn’t look at you while he says it.
      {{else if enemy}}He asks if you would fit.
      {{else if friend}}He is putting in a photograph of you both, out of focus.{{end}}
    options:
      - id: spoon
        label: The spoon from your first desk
        effects: [reputation.goodwill add 4, stress add -5]
        outcome: >-
          It was never yours. It had been left by the person before, who had it from the person
          before. You feel you’re handing it on.
      - id: manual
        label: A plain account of how everything works
        effects: [skills.competence add 5, stress add 5]
        outcome: >-
          It’s the only one there is. Several departments ask if they could have a look before it
          goes in.
      - id: sealed
        label: An envelope marked WHAT I KNOW
        effects: [reputation.dread add 6, conscience add -1]
        outcome: >-
          It’s empty. That night the security cameras record three directors, separately, with
          spades.

  - id: empty_diary
    title: Nothing until Thursday
    icon: sun
    stage: board
    weight: 20
    cooldown: 30
    description: >-
      You have nothing in the diary. There’s nobody above you to want anything, and everybody below
      has been told not to bother you. It is ten past nine. You can hear the building, working.
    options:
      - id: wander
        formerly: [stand]
        label: Go down a floor at a time, saying hello
        effects: [reputation.goodwill add 5, stress add -4]
        outcome: >-
          It takes until six. On four, someone new asks if you are lost, and shows you how to do the
          printer.
      - id: invoice
        label: Ask for one real task
        effects: [skills.competence add 5, stress add -2]
        outcome: >-
          They find you an invoice that doesn’t match. It takes all day, and it’s a transposed
          seven, and you haven’t been so happy in years.

  - id: start_again
    title: Situations vacant
    character: dot
    mood: cheeky
    stage: board
    weight: 12
    cooldown: 40
    requires: [stageTurns >= 14, chose.note_forever != thanks]
    description: >-
      A card has come up in the internal post, the sort that goes in a newsagent’s window. MAILROOM
      ASSISTANT WANTED. NO PROSPECTS. On the back, in Dot’s writing: “You look peaky in the annual
      report.”


      {{if wronged}}She has underlined NO PROSPECTS, but she did send it.
      {{else if enemy}}It has been sent second class.
      {{else if friend}}There is a kiss, crossed out.{{end}}
    options:
      - id: go
        label: Leave your jacket on the chair, and take the lift down
        nextStage: mailroom
        effects:
          - stress set 0
          - trouble set 0
          - reputation.goodwill set 10
          - reputation.dread set 5
          - skills.competence set 10
          - conscience add 10
          - relationships.dot.likes_you add 20
        outcome: >-
          The jacket goes on to serve two further terms. Downstairs the radio is on, and there are
          four sacks, and each thing in them has written on it exactly where it’s meant to go.
        turningPoint: >-
          You gave up a seat on the board to go back to the mailroom. Your jacket served two more
          terms.
      - id: frame
        label: Keep the card in your wallet
        effects: [stress add -8, relationships.dot.likes_you add 4]
        outcome: >-
          You take it out during the audit committee, the way that other people look at boats.
      - id: fill
        label: Send her someone good
        effects:
          - skills.competence add 3
          - reputation.goodwill add 3
          - relationships.dot.wants_to_help_you add 6
        outcome: >-
          You send Sir Hugh’s grandson, who has been described as unemployable. In a month he has
          forearms and opinions.

  - id: hearing_board
    title: A matter of confidence
    character: harbottle
    mood: solemn
    stage: board
    weight: 10
    priority: 1
    cooldown: 6
    requires: [trouble >= 50]
    description: >-
      You arrive to find that the meeting began an hour ago, and that the biscuits are at the far
      end. “There’s a motion,” says the Chairman. “It’s about you. I’m told it’s very well drafted.”


      {{if wronged}}He drafted it.
      {{else if enemy}}He has had the paperweights removed.
      {{else if friend}}He looks wretched, and has not touched his egg.{{end}}
    options:
      - id: down
        label: Resign before they can vote
        nextStage: executive
        effects:
          - trouble set 5
          - stress add -20
          - conscience add 5
          - reputation.goodwill add -15
          - reputation.dread add -15
          - skills.competence add -15
        outcome: >-
          It’s one flight of stairs. The other vice presidents are very nice about it, like people
          making room in a lifeboat.
        turningPoint: You resigned from the board, one minute ahead of the vote.
      - id: vote
        label: Demand a show of hands, and watch them
        effects: [stress add 8]
        chance:
          percent: 15
          bonus: { reputation.dread: 0.6, reputation.goodwill: 0.3 }
          success:
            effects: [trouble add -40, reputation.dread add 3]
            outcome: One hand gets as far as an ear, and scratches it.
          failure:
            nextStage: executive
            effects:
              - trouble set 10
              - reputation.goodwill add -20
              - reputation.dread add -20
              - skills.competence add -20
            outcome: Eleven to one. Sir Hugh has put up both.
            turningPoint: You were voted off the board, eleven to one.
      - id: pay
        label: Pay back everything that is in the file
        effects: [money add -25000, trouble add -45, conscience add 6]
        outcome: Nobody has ever given money back before, and the motion is lost in the confusion.

  - id: the_clock
    title: A clock
    icon: clock
    stage: board
    weight: 80
    once: true
    requires: [stageTurns >= 28]
    description: >-
      A catalogue has been left on your blotter, of clocks. Nobody is suggesting anything. You may
      stay for as long as you like; Sir Hugh has. But you notice that you have begun telling people
      how it all started, and that it has begun to have a shape.
    options:
      - id: choose
        label: Turn down the corner of a page
        effects: [stress add -15, reputation.dread add -5, conscience add 2]
        outcome: >-
          It is a plain one, with a good tick. You can retire on any day you choose, and hear the
          whole story, and it will be there in a box.
        turningPoint: You chose your clock.
      - id: bin
        label: Find out who left it
        effects: [reputation.dread add 7, stress add 6]
        outcome: It was all of them. They had a whip-round for the catalogue.
