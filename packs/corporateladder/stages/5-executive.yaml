# Vice President: large sums, thin air, and no news that has not been washed first.

events:
  - id: airport
    formerly: [committee]
    title: Lounge
    icon: coffee
    stage: executive
    weight: 1
    description: >-
      {{vary}}You are in an airport. It is either the one you’re going to or the one you’ve come
      from. There are small cubes of cheese.{{or}}The flight is delayed, owing to the late arrival
      of another vice president.{{or}}It is four in the afternoon or the morning. A man is playing a
      white piano at you.{{end}}
    options:
      - id: read
        formerly: [sorry, detail, donor]
        label: Read what you’re on your way to sign
        effects: [skills.competence add 4, stress add 3]
        outcome: Page sixty gives away Belgium. You put a line through it.
      - id: cards
        label: Write postcards to the staff
        effects: [reputation.goodwill add 4, skills.competence add -1, stress add -2]
        outcome: “Wish you were here,” you put, and it’s true; they’d know which gate.
      - id: query
        label: Send “?” to someone, at random
        effects: [reputation.dread add 4, reputation.goodwill add -1]
        outcome: By the time you land there is a forty-page answer and someone has resigned.

  - id: earnings_call
    title: Forward-looking statements
    character: crake
    stage: executive
    weight: 20
    cooldown: 45
    description: >-
      It’s the quarterly call, and an analyst has gone off the script. She wants to know, simply,
      why profits are down. Crake slides you a card. It says WEATHER? CHINA? EASTER (EARLY)?


      {{if wronged}}He gave her the question.
      {{else if enemy}}He has muted his own line.
      {{else if friend}}On the back he has drawn a small thumb, up.{{end}}
    options:
      - id: truth
        formerly: [name]
        label: “We made some bad decisions. Here they are.”
        effects:
          - skills.competence add 5
          - conscience add 6
          - trouble add 7
          - relationships.crake.likes_you add -8
        outcome: >-
          The shares fall nine per cent, and then, as word spreads that a company has said
          something, rise ten.
      - id: easter
        label: Go with Easter
        effects: [skills.patter add 4, conscience add -3]
        chance:
          percent: 40
          bonus: { skills.patter: 0.9 }
          success:
            effects: [reputation.goodwill add 5, money add 2500]
            outcome: >-
              You do it so warmly that two other firms restate their results to blame Easter too.
          failure:
            effects: [trouble add 10, stress add 5]
            outcome: She points out that this is the third quarter.

  - id: jet
    title: Wheels up
    icon: briefcase
    stage: executive
    weight: 20
    once: true
    description: >-
      The company jet is going to Zurich with only you in it. At the gate of the ordinary terminal
      you can see fourteen of your own engineers, bound for the same meeting, by way of Lisbon and a
      bus.
    options:
      - id: lift
        formerly: [wave]
        label: Give them all a lift
        effects: [reputation.goodwill add 7, trouble add 5, stress add 2]
        outcome: >-
          They take turns in the swivel chair. One of them looks behind a panel, goes quiet, and
          asks if he might get the bus.
      - id: sell
        label: Fly with them, and put the jet up for sale
        effects:
          - skills.competence add 7
          - conscience add 4
          - stress add 7
          - reputation.goodwill add -4
        outcome: >-
          Thirty-nine vice presidents stop speaking to you, which saves a further six hours a week.
      - id: hire
        label: Let the empty seats to a man you know
        effects: [money add 7000, conscience add -6, trouble add 8]
        outcome: >-
          He brings four crates, and sits on one of them. You don’t ask. In Zurich the engineers’
          bus passes you, being searched.

  - id: acquisition
    title: Due diligence
    character: brandt
    mood: driven
    stage: executive
    weight: 20
    once: true
    description: >-
      Everyone wants to buy Plonq, a start-up with no revenue and a slide in its office. The price
      is $400 million and rises whenever someone asks what it does. The founder has come to the
      meeting without shoes.


      {{if wronged}}He is on a percentage, and wants you to know it.
      {{else if enemy}}He has arranged for you to be the only one against.
      {{else if friend}}He kicks you, gently, under the table.{{end}}
    options:
      - id: ask
        formerly: [wait]
        label: Keep asking what it does
        effects:
          - skills.competence add 8
          - stress add 5
          - reputation.goodwill add -4
          - relationships.brandt.likes_you add -10
        outcome: >-
          At the ninth time of asking he starts to cry, and says he had hoped that you would know.
          You hire their office manager, who is superb.
      - id: buy
        label: Buy it. Everyone is so excited
        effects:
          - reputation.goodwill add 7
          - conscience add -3
          - money add 3000
          - trouble add 7
          - relationships.brandt.wants_to_help_you add 10
        outcome: >-
          It’s written off within the year, by which time all concerned have been promoted for their
          boldness. The slide is put in Payroll.

  - id: undercover
    title: Back to the floor
    character: dot
    mood: suspicious
    stage: executive
    weight: 20
    once: true
    requires: [chose.note_forever != thanks]
    description: >-
      Communications has sent you to work a day in the mailroom in a wig, for a film. You are to be
      “Lesley, a trainee”. Dot looks at you for one second. “Trolley pulls left, Lesley,” she says.


      {{if wronged}}She gives you the trolley with the square wheel.
      {{else if enemy}}She has put the lamp away.
      {{else if friend}}Your mug is still on its hook.{{end}}
    options:
      - id: round
        formerly: [notes]
        label: Do the whole round, properly
        effects:
          - skills.competence add 5
          - stress add 4
          - relationships.dot.likes_you add 10
          - relationships.dot.wants_to_help_you add 8
        outcome: >-
          You learn more about the company than you have in a year upstairs. A vice president with
          whom you had breakfast asks you to mind his coat.
      - id: cheque
        label: Whip off the wig and give everyone a bonus
        effects: [reputation.goodwill add 8, money add -5000, relationships.dot.likes_you add -4]
        outcome: They do their surprised faces. They have to do them three times, for the light.

  - id: ghostwriter
    title: The book
    icon: book
    stage: executive
    weight: 20
    once: true
    description: >-
      A publisher wants your leadership secrets. The ghostwriter has followed you for a week, and
      asks, a little desperately, whether you get up at any special time.
    options:
      - id: wolves
        formerly: [thanks]
        label: Let him call it Eat First
        effects:
          - reputation.dread add 7
          - money add 6000
          - conscience add -5
          - reputation.goodwill add -4
        outcome: >-
          There’s a wolf on the cover. It is bought at airports by men who then ring their staff.
      - id: luck
        label: Write it yourself, and say it was mostly luck
        effects: [skills.competence add 7, conscience add 6, stress add 6, reputation.dread add -3]
        outcome: >-
          It sells 212 copies. For the rest of your life, about once a year, someone extremely able
          will cross a room to tell you that they have one.

  - id: retreat
    title: The executive retreat
    icon: mountain
    stage: executive
    weight: 20
    once: true
    description: >-
      Forty vice presidents are in a yurt. A man named River, formerly of Goldman Sachs, has passed
      you the talking stick and asked what you are afraid of.
    options:
      - id: 'true'
        label: Tell them
        effects: [reputation.goodwill add 6, reputation.dread add -4, stress add -9]
        outcome: >-
          That one day someone will ask you a follow-up question. There’s a groan of recognition,
          and the Vice President for Asia crawls across the yurt to hold your foot.
      - id: keep
        label: “Nothing.” Keep the stick
        effects: [reputation.dread add 7, stress add 2, drawer push The talking stick]
        outcome: Nobody else can speak until Sunday. You get a great deal agreed.
      - id: slip
        label: Slip out, and run the company while it’s quiet
        effects: [skills.competence add 5, stress add 4, reputation.goodwill add -2]
        outcome: >-
          With all forty away, it has its best three days on record. You look at the graph for some
          time and decide not to show anyone.

  - id: recall
    title: A small number of cases
    icon: zap
    stage: executive
    weight: 20
    once: true
    description: >-
      A subsidiary’s kettle has been found to go off, rather than boil, about one time in ninety
      thousand. Legal has worked out that eyebrows are cheaper than a recall. It’s quite a short
      memo.
    options:
      - id: recall
        formerly: [tea]
        label: Recall every one
        effects: [skills.competence add 6, conscience add 8, money add -6000, trouble add 4]
        outcome: >-
          It costs your bonus. Somewhere, eleven people go about with eyebrows, and will never know
          whom to thank.
        turningPoint: You recalled a million kettles, and saved an estimated twenty-two eyebrows.
      - id: upgrade
        label: Offer a free “upgrade”, and give no reason
        effects: [reputation.goodwill add 5, skills.patter add 4, conscience add -4]
        outcome: >-
          Customers are touched. Two thirds send theirs in. You try not to think of the other third,
          mornings.
      - id: quiet
        label: Initial the memo
        effects:
          - money add 6000
          - reputation.dread add 6
          - conscience add -11
          - relationships.crake.wants_to_help_you add 10
        outcome: >-
          It is a very small initial. You buy a different make for your mother, and tell her it was
          on offer.
        turningPoint: You initialled the memo about the kettles.

  - id: pay_ratio
    title: Two hundred and twelve to one
    character: wendell
    mood: concerned
    stage: executive
    weight: 20
    once: true
    requires: [chose.wendell_job != spring]
    description: >-
      A new rule makes the company publish how many times more its leaders earn than its typical
      worker. Wendell has been asked to make the number into a friendly infographic. He has tried it
      as a giraffe.


      {{if wronged}}The giraffe has your face.
      {{else if enemy}}He has drawn you very small, at the top, looking down.
      {{else if friend}}He has left your name off the neck.{{end}}
    options:
      - id: raise
        formerly: [plain]
        label: Raise the bottom, out of the top
        effects:
          - conscience add 7
          - money add -5000
          - relationships.wendell.likes_you add 12
          - reputation.goodwill add 8
          - relationships.crake.likes_you add -10
        outcome: >-
          It comes to $19 a week each. You had thought it would seem like nothing, and a guard stops
          you in the lobby to show you his daughter’s trombone.
      - id: outsource
        label: Outsource the low-paid, so that they don’t count
        effects:
          - conscience add -9
          - money add 4000
          - relationships.wendell.fears_you add 12
          - reputation.dread add 8
          - relationships.wendell.grudge add 25
          - relationships.oyelaran.grudge add 25
        outcome: The same people come in on Monday in a different colour. The ratio is much admired.

  - id: coup
    title: A few of us have been talking
    icon: moon
    stage: executive
    weight: 20
    once: true
    description: >-
      Three vice presidents ask you down to the car park. They mean to move against a fourth. They
      have a code name, a spreadsheet and, you notice, matching torches.
    options:
      - id: fourth
        formerly: [check]
        label: Join them, then have breakfast with the fourth
        effects: [reputation.dread add 8, conscience add -6, word add -6]
        outcome: >-
          By Friday there are thirty-seven vice presidents, and one of them owes you everything and
          can’t look at you.
      - id: dinner
        label: Get all four round your kitchen table
        effects: [reputation.goodwill add 7, stress add 7, money add -400, reputation.dread add -3]
        outcome: >-
          It goes back to a remark about a boat, in 2015. There is hugging. They leave you a torch.

  - id: bad_news
    title: All green
    icon: chart
    stage: executive
    weight: 20
    once: true
    description: >-
      It strikes you that you haven’t heard any bad news for five months. From your window you can
      see that one of the company’s warehouses is on fire. The morning report calls it “a warm start
      to the quarter”.
    options:
      - id: prize
        formerly: [walk]
        label: Offer a bottle of champagne for the worst news
        effects: [reputation.goodwill add 5, skills.competence add 4, money add -600, stress add 9]
        outcome: The queue reaches the lifts. The fire comes fourth.
      - id: window
        label: Call in its author, and stand him at the window
        effects: [reputation.dread add 8, reputation.goodwill add -4]
        outcome: >-
          You let him look until the roof goes. From now on the reports are frank to the point of
          hysteria.

  - id: charity
    title: Giving back
    icon: heart
    stage: executive
    weight: 20
    once: true
    description: >-
      The company’s foundation has a million to give away, and you’re in the chair. The opera would
      name a bar after you. The other applicant wants to mend the drains in a place that nobody can
      find.
    options:
      - id: drains
        label: The drains
        effects: [skills.competence add 4, conscience add 7, reputation.goodwill add -2]
        outcome: >-
          You’re sent a photograph of a pipe. Infant mortality in the district falls by a third. The
          photograph is not thought suitable for the annual report.
      - id: vote
        label: Let the staff vote
        effects: [reputation.goodwill add 6, conscience add 1, skills.competence add -2]
        outcome: >-
          Donkeys. It’s always donkeys. They are now, per head, the richest animals in Europe.
      - id: opera
        label: The opera, where the board has its boxes
        effects: [reputation.dread add 5, skills.patter add 3, conscience add -4, stress add -4]
        outcome: >-
          You now decide who sits behind the pillar. You had not known that there was so much power
          left in the world.

  - id: chauffeur
    title: The driver
    icon: key
    stage: executive
    weight: 20
    once: true
    requires: [origin != heir]
    description: >-
      Your driver, Mr Osei, has driven vice presidents for twenty-six years, with the glass down.
      Tonight in traffic he remarks that he has a fair idea by now which ones are going to last.
    options:
      - id: advice
        formerly: [front]
        label: Ask what you’re doing wrong
        effects: [skills.competence add 7, stress add 6, reputation.dread add -2]
        outcome: He takes the ring road, so as to have time.
      - id: others
        label: Ask what the others say in the back
        effects: [reputation.dread add 7, conscience add -4, money add -1500]
        outcome: He couldn’t possibly. He does, however, do the voices.

  - id: promotion_to_board
    title: The twelfth chair
    character: harbottle
    stage: executive
    weight: 1200
    cooldown: 8
    requires:
      - not (since.hearing_board < 8)
      - reputation.goodwill >= 95 or reputation.dread >= 95 or (skills.competence >= 95 and conscience >= 65)
      - word >= 70
    description: >-
      {{if seen.promotion_to_board >= 1}}“That chair’s still going,” says the Chairman. “We have
      been putting coats on it. I know I’ve asked you before, but I’m ninety-four, and it comes up
      fresh. How did you do it?”{{else}}“Fellow died,” says the Chairman. “We think in the spring;
      he was never a talker. So there’s a chair. They tell me that you began in the post room, which
      I had thought was just something we said. How did you do it?”{{end}}


      {{if wronged}}“I was against it, but I was asleep.”
      {{else if enemy}}He keeps his stick across his knees.
      {{else if friend}}He has had your name put on the biscuits.{{end}}
    options:
      - id: liked
        label: “I remembered people’s names.”
        requires: [reputation.goodwill >= 95]
        nextStage: board
        effects:
          - reputation.goodwill add -15
          - relationships.harbottle.likes_you add 10
          - stress add -10
        outcome: >-
          “What, all of them?” Far below, there’s a noise like the sea. It is nine thousand people,
          who have just been told, banging their mugs.
        turningPoint: You joined the board, and nine thousand people banged their mugs.
      - id: feared
        label: “I remembered everything else.”
        requires: [reputation.dread >= 95]
        nextStage: board
        effects:
          - reputation.dread add -15
          - relationships.harbottle.fears_you add 15
          - stress add -10
        outcome: >-
          “Yes, the vote was unanimous,” he says. “Two of them voted from hospital.” He pulls out
          the chair for you himself.
        turningPoint: >-
          You joined the board by a unanimous vote, two members being carried in to cast it.
      - id: good
        label: “I did the work, and I didn’t lie.”
        requires: [skills.competence >= 95, conscience >= 65]
        nextStage: board
        effects:
          - skills.competence add -15
          - relationships.harbottle.wants_to_help_you add 15
          - stress add -10
        outcome: >-
          “And that’s allowed, is it?” He turns to Mrs Lal. “Make a note. We might try it again some
          time.”
        turningPoint: >-
          You reached the board by doing the work and telling the truth. It has not happened since.
      - id: stay
        label: “I’m not sure I have, yet.”
        effects:
          - stress add -12
          - conscience add 3
          - relationships.harbottle.likes_you add 8
          - reputation.dread add -3
        outcome: “Well, we’ll leave him in it for now,” says the Chairman.

  - id: hearing_executive
    title: More time with your family
    character: lorna
    mood: serious
    stage: executive
    weight: 10
    priority: 1
    cooldown: 6
    requires: [trouble >= 50]
    description: >-
      {{if seen.hearing_executive >= 1}}Lorna has got out the press release again. “The family has
      been given more notice this time,” she says, “and has moved.”{{else}}Lorna has brought a press
      release, in which you have decided to spend more time with your family. “The family has been
      contacted,” she says, “and has asked if there is any alternative.”{{end}}


      {{if wronged}}She wrote it some years ago, and has only had to add the date.
      {{else if enemy}}It has already been sent to the printers.
      {{else if friend}}She has put in a nice bit about your energy.{{end}}
    options:
      - id: down
        label: Take a smaller job and a long holiday
        nextStage: director
        effects: [trouble set 5, stress add -25, conscience add 5, money add 3000]
        outcome: >-
          At this height even falling is upholstered. You are paid a sum for the inconvenience of
          having been found out.
        turningPoint: You fell thirteen floors, and were compensated for the inconvenience.
      - id: firm
        label: Hire the firm that did the oil spill
        effects: [money add -8000, trouble add -35, conscience add -4]
        outcome: >-
          {{if seen.hearing_executive >= 2}}They have you on file. Anyone who looks you up is now
          asked whether they meant a village in Norfolk.{{else}}Within a week, anyone who looks you
          up gets a champion show-jumper of the same name.{{end}}
      - id: tour
        label: Apologise, on every floor, in person
        effects:
          - stress add 15
          - trouble add -32
          - reputation.dread add -10
          - reputation.goodwill add 3
        outcome: >-
          By the twentieth floor you have begun to mean it, and by the basement you can hardly
          speak.
      - id: lal
        label: Ask whether the Chief Executive has a view
        requires: [relationships.lal.wants_to_help_you >= 20]
        effects: [trouble add -40, relationships.lal.wants_to_help_you add -20]
        outcome: >-
          Mrs Lal steps into the empty office and shuts the door. She comes out. “He was very
          angry,” she says, “but I talked him round.”
