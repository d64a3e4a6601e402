# What the wronged do about it. Each offers a way to mend things, at a price.

events:
  - id: dot_reckoning
    title: Not known at this address
    character: dot
    mood: contempt
    stage: [cubicle, manager, director, executive, board]
    weight: 45
    once: true
    requires: [wronged, chose.note_forever != thanks]
    description: >-
      Your post has stopped. Invitations, contracts and your new bank card have all been going to
      the Falklands. You go down to B2. Dot goes on sorting. “Things go astray,” she says, “when
      people do.”
    options:
      - id: sorry
        label: Take off your jacket, and do the Northern sacks
        effects:
          - stress add 9
          - reputation.dread add -5
          - conscience add 4
          - relationships.dot.grudge add -30
          - relationships.dot.likes_you add 10
        outcome: >-
          She lets you do all nine before she speaks. “You’ve put Carlisle in Scotland,” she says,
          and moves the biscuits an inch towards you.
        turningPoint: You did nine sacks, by way of apologising to Dot.
      - id: courier
        label: Have everything sent by courier, over her head
        effects: [money add -3 * wage, reputation.dread add 6, relationships.dot.grudge add 10]
        outcome: >-
          A boy in a helmet brings it straight to your desk. It’s never the same; you hadn’t known
          that she took out the ones that would upset you.

  - id: tamsin_reckoning
    title: A numbered list
    character: tamsin
    mood: contempt
    stage: [manager, director, executive, board]
    weight: 45
    once: true
    requires: [wronged, tamsin_here]
    description: >-
      Tamsin has written down everything that you have done to her, with dates, and is going to read
      it out at your next review. She has sent you a copy first, for accuracy. It is accurate.
    options:
      - id: sign
        label: Sign it, and send it up yourself
        effects:
          - trouble add 12
          - conscience add 6
          - word add 5
          - relationships.tamsin.grudge add -35
          - relationships.tamsin.likes_you add 10
        outcome: >-
          She hadn’t a point for that. She stands in your doorway, going through the numbers, and in
          the end says, “Well, don’t do it again.”
        turningPoint: You signed Tamsin’s list of your crimes.
      - id: counter
        label: Get in first, about the state of her nerves
        effects:
          - reputation.dread add 8
          - conscience add -7
          - relationships.tamsin.grudge add 20
          - relationships.tamsin.fears_you add 15
        outcome: >-
          Her list is received as a symptom. She is sent on a course about resilience, and comes
          top.

  - id: gordon_reckoning
    title: The worm turns
    character: gordon
    mood: angry
    stage: [cubicle, manager, director, executive]
    weight: 45
    once: true
    requires: [wronged, gordon_here]
    description: >-
      Something of yours needs Gordon’s signature, and for the first time in nineteen years he has
      said no without hiding first. He is white, and holding on to the desk. “You’ve made your bed,”
      he says, “and now you can eat it.”
    options:
      - id: lunch
        label: Say that he’s right, and ask him to take his time
        effects:
          - reputation.dread add -5
          - skills.competence add -3
          - conscience add 4
          - relationships.gordon.grudge add -30
          - relationships.gordon.likes_you add 15
        outcome: >-
          He keeps it for nine days, and you miss the deadline. It comes back signed, with a
          tangerine, and a small damp patch where he has been holding it.
      - id: round
        label: Go round him
        effects:
          - reputation.dread add 6
          - skills.competence add 3
          - relationships.gordon.grudge add 15
          - relationships.gordon.fears_you add 10
        outcome: >-
          It turns out that it never needed his signature. Nothing does. He had not known that.

  - id: lorna_reckoning
    title: Routine
    character: lorna
    mood: blank
    stage: [cubicle, manager, director, executive, board]
    weight: 45
    once: true
    requires: [wronged]
    effects: [trouble add 6]
    description: >-
      You have been selected at random for a desk assessment, a drugs test, and a refresher in
      lifting. It is the third time this month. “The selection is made by a computer,” says Lorna.
      “It is told whom to select.”
    options:
      - id: grovel
        label: Write her an apology, in the active voice
        effects:
          - conscience add 5
          - reputation.dread add -5
          - stress add 4
          - relationships.lorna.grudge add -25
        outcome: >-
          “I did it. I was wrong.” She reads it as others might look at a naughty postcard, and puts
          it in her bag.
      - id: grievance
        label: Raise a grievance
        effects:
          - reputation.dread add 7
          - trouble add 6
          - relationships.lorna.fears_you add 15
          - relationships.lorna.grudge add 10
        outcome: >-
          It is referred to Lorna, who upholds it, and recommends that you be monitored for signs of
          distress.

  - id: yusuf_reckoning
    title: Known issue
    character: yusuf
    mood: blank
    stage: [cubicle, manager, director, executive, board]
    weight: 45
    once: true
    requires: [wronged, yusuf_here]
    description: >-
      Your computer has begun correcting “regards” to “regrets”, and your name to “Judas”. It has
      gone out to some clients. You have raised a ticket, and it has been closed as Working As
      Intended.
    options:
      - id: go
        label: Go down, and sit with him until ten past three
        effects:
          - stress add 5
          - skills.competence add -4
          - relationships.yusuf.grudge add -30
          - relationships.yusuf.likes_you add 10
        outcome: >-
          Nothing is said for two hours. Then he reaches over, without looking, and types four
          characters. “Might be fixed,” he says.
      - id: outside
        label: Get a man in from outside
        effects:
          - money add -3 * wage
          - skills.competence add 4
          - reputation.dread add 3
          - relationships.yusuf.grudge add 10
        outcome: >-
          The man looks at it for some time, and asks who did it, and whether he’s taking pupils.

  - id: wendell_reckoning
    title: Exit interview
    character: wendell
    mood: serious
    stage: [cubicle, manager, director, executive]
    weight: 45
    once: true
    requires: [wronged, seen.wendell_job == 0]
    description: >-
      Wendell has been asked to fill in a form about his placement, and for once he has. Under “Who
      has taught you most?” he has put you, and then what. He wonders if you would like to see it
      before it goes in.
    options:
      - id: send
        label: Tell him to send it as it is
        effects:
          - trouble add 10
          - conscience add 6
          - relationships.wendell.grudge add -30
          - relationships.wendell.wants_to_help_you add 10
        outcome: He had expected you to be clever. He takes out one adjective, of his own accord.
      - id: reference
        label: Remind him who writes his reference
        effects:
          - reputation.dread add 7
          - conscience add -7
          - relationships.wendell.fears_you add 20
          - relationships.wendell.grudge add 10
        outcome: >-
          He does another, which says that everyone has been very kind. He has learned that from
          you, too.

  - id: crake_reckoning
    title: A small adjustment
    character: crake
    mood: contempt
    stage: [manager, director, executive, board]
    weight: 45
    once: true
    requires: [wronged]
    effects: [money add -2 * wage]
    description: >-
      Your pay has arrived with a deduction, marked “Other”. It is for the wear on the carpet
      between your desk and the lift, backdated. Crake has worked it out himself, in the evenings.
      There are further schedules, he says, for the air.
    options:
      - id: bow
        label: Go and be sorry, very quietly
        effects:
          - reputation.dread add -6
          - conscience add -3
          - relationships.crake.grudge add -30
          - relationships.crake.likes_you add 8
        outcome: He has you repeat it until he can’t hear it at all. Then he nods.
      - id: bill
        label: Invoice him for your thoughts, out of hours
        effects:
          - reputation.dread add 7
          - trouble add 7
          - relationships.crake.fears_you add 12
          - money add wage
        outcome: >-
          It goes back and forth for years. It is the nearest thing that he has to a pen friend.

  - id: lal_reckoning
    title: He is not available
    character: lal
    mood: contempt
    stage: [director, executive, board]
    weight: 45
    once: true
    requires: [wronged, seen.lal_named == 0]
    description: >-
      The Chief Executive has taken against you. He has moved your meetings to seven in the morning,
      in Croydon, and has described your last paper as “long”. “I have tried to reason with him,”
      says Mrs Lal.
    options:
      - id: return
        label: Apologise to him, through her, with a case of something
        effects:
          - money add -3 * wage
          - reputation.dread add -5
          - conscience add 5
          - relationships.lal.grudge add -35
        outcome: >-
          She reads the label. “He is a man of moods,” she says. “I think that this one may be
          passing.”
      - id: croydon
        label: Go to Croydon, every time, and be early
        effects:
          - stress add 10
          - reputation.dread add 5
          - skills.competence add 3
          - relationships.lal.fears_you add 10
        outcome: >-
          After eleven weeks there is a cardamom on the table when you arrive. It isn’t forgiveness;
          it is more like a salute.

  - id: mum_reckoning
    title: Maureen rings
    icon: phone
    stage: [cubicle, manager, director, executive, board]
    weight: 45
    once: true
    requires: [wronged(mum)]
    description: >-
      It is Maureen. She has never rung before. “I’m not one to interfere,” she says, “but your
      mother has taken your photograph off the television, and told me that it was to dust it. That
      was in Lent.”
    options:
      - id: home
        label: Go home tonight, with no excuse
        effects:
          - skills.competence add -5
          - stress add -5
          - money add -wage
          - relationships.mum.grudge add -35
          - relationships.mum.likes_you add 12
        outcome: >-
          She says that you should have said, and that there’s nothing in. There is a whole
          shepherd’s pie. There has been one every week.
        turningPoint: You went home, because Maureen rang.
      - id: flowers
        label: Send a very large bunch of flowers
        effects: [money add -2 * wage, skills.competence add 3, relationships.mum.grudge add -8]
        outcome: >-
          They come with a card in the florist’s writing. She puts them on the television, where
          there’s room.

  - id: many_reckoning
    title: The club
    icon: users
    stage: [manager, director, executive, board]
    weight: 60
    cooldown: 60
    requires: [wronged_count >= 3]
    description: >-
      You open the wrong door, and there they all are, round a table, with a plate of sandwiches. It
      is everyone you have done down. They meet on Wednesdays. There’s a treasurer.
    options:
      - id: sit
        label: Ask if you may sit in
        effects:
          - stress add 12
          - conscience add 7
          - reputation.dread add -8
          - relationships.dot.grudge add -10
          - relationships.tamsin.grudge add -10
          - relationships.gordon.grudge add -10
          - relationships.lorna.grudge add -10
          - relationships.yusuf.grudge add -10
          - relationships.wendell.grudge add -10
        outcome: >-
          You are item three. It is very fair, and at the end you’re asked to put something in for
          the sandwiches.
      - id: room
        label: Have the room withdrawn
        effects: [reputation.dread add 8, conscience add -5, trouble add 8]
        outcome: They go to a pub, where they are joined by people from other companies.
