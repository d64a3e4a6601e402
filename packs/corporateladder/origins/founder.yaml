# The bankrupt, and the man who drove the van.

events:
  - id: founder_door
    title: Morning, boss
    character: marek
    mood: smile
    stage: [mailroom, cubicle]
    weight: 10
    priority: 1
    once: true
    requires: [origin == founder, turn >= 2]
    description: >-
      Marek checks your pass. He drove the van for eleven months, and was paid for eight. “Morning,
      boss,” he says, in front of everybody. He has never mentioned the three months. His daughter
      has started needing shoes.


      {{if wronged}}He checks your bag, too.
      {{else if enemy}}He has stopped smiling when he says it.
      {{else if friend}}He has kept the Souper fleece.{{end}}
    options:
      - id: swear
        label: Promise him every cent
        effects:
          - reputation.goodwill add 6
          - relationships.marek.likes_you add 10
          - relationships.marek.wants_to_help_you add 10
          - promises push Three months’ wages for Marek
        outcome: >-
          He says there’s no hurry. He says it so quickly that you can tell he has worked out how
          long it will take.
      - id: twenty
        label: Give him what is in your pocket
        effects: [money add -60, conscience add 4, relationships.marek.likes_you add 6]
        outcome: >-
          It leaves you with your bus fare one way. He writes it down in a little book, so that you
          shan’t pay it twice.
      - id: name
        label: Ask him not to call you that here
        effects: [reputation.dread add 5, conscience add -3, relationships.marek.grudge add 15]
        outcome: “No, of course,” he says. From now on he calls you nothing at all, very correctly.

  - id: founder_freezer
    title: Remaining stock
    icon: cup
    stage: [mailroom, cubicle]
    weight: 200
    once: true
    requires: [since.founder_door >= 2]
    description: >-
      You still have four hundred litres of Moroccan Lentil, in a lock-up, and the rent on the
      freezer is due. Legally it belongs to your creditors. The basement has no canteen, and it has
      turned cold.
    options:
      - id: sell
        label: Sell it from the trolley
        effects: [money add 140, trouble add 8, conscience add -3, skills.competence add 2]
        outcome: >-
          It goes in nine days. It is the first time that the business has made a profit, and it has
          been dead since March.
      - id: give
        label: Give it away
        effects: [reputation.goodwill add 8, trouble add 3, money add -20]
        outcome: >-
          The whole of B2 smells of cumin until spring. People tell you that you ought to do it for
          a living.
      - id: declare
        label: Declare it to the receiver
        effects: [debt add -200, conscience add 4, stress add 3]
        outcome: >-
          He takes it at fifty cents a litre. You are told that his office has had to have the
          windows open.

  - id: founder_ideas
    title: How I’d do it
    character: dot
    mood: suspicious
    stage: [mailroom, cubicle]
    weight: 200
    once: true
    requires: [since.founder_freezer >= 2]
    description: >-
      You can’t help it: you have redesigned the mailroom, on a napkin. It would save a third of the
      time. Dot has found the napkin. “I’ve had people with ideas before,” she says. “Which third of
      us were you thinking of?”


      {{if wronged}}She has shown it to the others.
      {{else if enemy}}She is holding it by one corner.
      {{else if friend}}She has corrected your drawing of the sink.{{end}}
    options:
      - id: up
        label: Send it upstairs
        effects:
          - skills.competence add 8
          - money add 70
          - reputation.goodwill add -4
          - relationships.dot.grudge add 20
        outcome: >-
          It is adopted. Nobody is sacked; it is only that when old Percy retires, his stool is
          taken away.
      - id: early
        label: Do it, tell no one, and all go home at four
        effects:
          - reputation.goodwill add 6
          - skills.competence add 2
          - trouble add 7
          - relationships.dot.likes_you add 10
        outcome: Dot holds out for a week, sitting there until five in her coat.
      - id: bin
        label: Use the napkin as a napkin
        effects:
          - stress add -6
          - relationships.dot.wants_to_help_you add 10
          - skills.competence add -2
        outcome: >-
          It is the first idea that you have ever not had a go at. It feels like putting down
          shopping.

  - id: founder_creditor
    title: A familiar face
    icon: eye
    stage: [mailroom, cubicle]
    weight: 160
    once: true
    requires: [since.founder_ideas >= 2]
    description: >-
      {{if stage == mailroom}}The new name on your round is{{else}}A parcel has come to your desk
      that is meant for{{end}} Mrs Abara in Treasury, who put her late husband’s savings into
      Souper, because you reminded her of him. She has not looked up yet.
      {{if stage == mailroom}}She has a parcel to sign for.{{else}}You have got it as far as her
      door.{{end}}
    options:
      - id: face
        label: Wait until she looks up
        effects: [conscience add 7, stress add 8, word add 5, debt add 100]
        outcome: >-
          “I wondered if you were eating,” she says. You add her to what you owe, although the court
          has said that you needn’t.
      - id: swap
        label: Get Wendell to do that floor, for good
        effects:
          - stress add -4
          - skills.competence add 3
          - conscience add -4
          - relationships.wendell.likes_you add -8
        outcome: >-
          He says she is very nice, and has a picture of a van on her desk, and he doesn’t know why.

  - id: founder_check
    title: Routine screening
    character: marek
    mood: concerned
    stage: [mailroom, cubicle]
    weight: 160
    once: true
    requires: [since.founder_creditor >= 3]
    description: >-
      Security has been told to check all new staff against the bankruptcy register, and the job has
      been given to Marek. He has got as far as the letter before yours. “I could turn over two
      pages,” he says. “They do spot checks. I’d be out.”


      {{if wronged}}He is not offering; he is describing.
      {{else if enemy}}He wants to hear you ask.
      {{else if friend}}He has already licked his finger.{{end}}
    options:
      - id: pages
        label: Let him turn over two pages
        effects:
          - trouble add -5
          - conscience add -6
          - skills.competence add 3
          - relationships.marek.wants_to_help_you add -15
          - relationships.marek.grudge add 10
        outcome: >-
          There is no spot check. He doesn’t sleep for a month, all the same, and takes up smoking
          again.
      - id: tick
        label: Tell him to do it properly
        effects:
          - trouble add 16
          - conscience add 6
          - word add 6
          - relationships.marek.likes_you add 15
          - relationships.marek.wants_to_help_you add 10
          - secrets remove You are an undischarged bankrupt
        outcome: >-
          You are interviewed, and barred from the petty cash. On the thirtieth floor, where most of
          them have been bankrupt twice, it is noted that you show initiative.
        turningPoint: You let Marek find your name in the register.

  - id: founder_wages
    title: Three months
    character: marek
    mood: serious
    stage: [manager, director, executive, board]
    weight: 60
    once: true
    requires: [origin == founder]
    description: >-
      Marek has been offered a half share in a van. He needs the deposit by Friday, and it comes to
      almost exactly three months’ wages. He has not asked. He has just told you about the van,
      including the mileage.


      {{if wronged}}He has the little book open on the desk.
      {{else if enemy}}He tells you with his cap on.
      {{else if friend}}He has brought a photograph of it.{{end}}
    options:
      - id: pay
        label: Pay him, with interest
        effects:
          - money add -900
          - conscience add 6
          - reputation.goodwill add 4
          - relationships.marek.likes_you add 25
          - relationships.marek.grudge add -40
          - word add 8 if promises includes Three months’ wages for Marek
          - promises remove Three months’ wages for Marek
        outcome: >-
          He counts it, because you taught him always to count it. Then he has to go and check a
          fire door.
        turningPoint: You paid Marek his three months.
        next: founder_van
      - id: contract
        label: Give him Harbottle’s courier contract instead
        effects:
          - trouble add 12
          - reputation.dread add 4
          - conscience add -3
          - relationships.marek.likes_you add 15
          - relationships.marek.grudge add -15
          - promises remove Three months’ wages for Marek
        outcome: It is worth far more, and isn’t yours. He notices both things.
      - id: later
        label: Tell him that it’s a bad time for vans
        effects:
          - skills.competence add 4
          - conscience add -6
          - relationships.marek.grudge add 35
          - word add -15 if promises includes Three months’ wages for Marek
          - promises remove Three months’ wages for Marek
        outcome: “You would know, boss,” he says.
        turningPoint: You never paid Marek.

  - id: founder_van
    title: Soup, again
    character: marek
    mood: cheeky
    stage: '*'
    weight: 0
    description: >-
      He comes back from the fire door. “It’s got a hatch, the van,” he says. “I was thinking,
      lunchtimes. Outside here. It was good soup, boss. It was only the subscriptions that were
      stupid.” He wants the recipes, and would cut you in.


      {{if wronged}}This time he would like it in writing.
      {{else if enemy}}He would look after the money himself, if that’s all right.
      {{else if friend}}He has left room for your name over the hatch.{{end}}
    options:
      - id: in
        label: Go in with him, on the side
        effects:
          - debt add 400
          - stress add 8
          - reputation.goodwill add 5
          - drawer push Half a soup van
        outcome: You swore that you never would again. You are up until two, doing a logo.
      - id: gift
        label: Give him the recipes, and stay out of it
        effects: [conscience add 4, stress add -6, skills.competence add 3]
        outcome: He leaves out the cumin, and is in profit by Easter.

  - id: founder_pitch
    title: Ten minutes of your time
    icon: zap
    stage: [executive, board]
    weight: 50
    once: true
    requires: [origin == founder]
    description: >-
      A young woman has talked her way up to thirty with a plan for porridge, by subscription. She
      has remortgaged her mother. She has one employee, who is waiting in the van. Her figures are
      your figures, to the comma.
    options:
      - id: tell
        label: Tell her exactly how it ends
        effects:
          - skills.competence add 6
          - conscience add 4
          - reputation.goodwill add -3
          - stress add 4
        outcome: >-
          She says that people told Edison that. But she pays the driver up to date, that night, to
          spite you.
      - id: back
        label: Back her
        effects: [money add -3 * wage, reputation.goodwill add 7, stress add -5]
        outcome: >-
          It lasts fourteen months, which is three more than you did. You have never enjoyed losing
          money so much.
      - id: van
        label: Offer her the takings of the soup van
        requires: [drawer includes Half a soup van]
        lockedReason: You would need a van
        effects: [reputation.goodwill add 8, conscience add 4, drawer remove Half a soup van]
        outcome: >-
          Marek takes her on for breakfasts. He explains to her about subscriptions, gently, with a
          ladle.

  - id: founder_award
    title: Where are they now?
    icon: trophy
    stage: [cubicle, manager]
    weight: 50
    once: true
    requires: [seen.founder_check >= 1, seen.founder_wages == 0]
    description: >-
      A business school would like you to speak on Failing Forward. There is a fee. They want to
      hear that it was the best thing that ever happened to you. Marek has asked if he can come, and
      sit at the back.
    options:
      - id: best
        label: Say that it was the best thing that ever happened
        effects:
          - money add 3 * wage
          - skills.patter add 5
          - conscience add -4
          - relationships.marek.grudge add 12
        outcome: >-
          You get a standing ovation. Marek says afterwards that he hadn’t realised, and that he’s
          glad somebody got something out of it.
      - id: 'true'
        label: Tell them about the three months
        effects:
          - conscience add 5
          - reputation.goodwill add 3
          - stress add 4
          - relationships.marek.likes_you add 12
        outcome: >-
          You point him out. Nobody claps, the fee is somehow never paid, and one student goes home
          and does her payroll.

characters:
  - id: marek
    name: Marek Zielinski
    role_type: Front-door security
    description: Was once your entire workforce. Still thinks that it was a good idea, which is hard to bear.
    portrait: { hair: shaved2, beard: chin, face: calm, skin: '#efc3a0', clothes: '#34405a' }

achievements:
  - id: founder
    group: Beginnings seen through
    title: Preferential Creditor
    text: As the bankrupt, you gave Marek his answer.
    icon: cup
    requires: [seen.founder_wages >= 1]

retrospective:
  passages:
    - requires: [drawer includes Half a soup van]
      text: You do Tuesdays and Fridays at the hatch. People from the thirtieth floor queue, and don’t know you.
  bonds:
    - character: marek
      label: Unsecured creditor
      requires: [wronged]
      text: On your last day he asked to see your pass.
    - character: marek
      label: Your workforce
      text: He tells people that he has only ever had one real boss, and that it was a disaster.
