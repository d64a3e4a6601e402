# Sales: Maxine, who makes the number, and Terry, who used to.

events:
  - id: sales_bell
    title: The bell
    character: maxine
    mood: driven
    stage: [cubicle, manager]
    weight: 70
    once: true
    requires: [department == sales, seen.sales_choose == 0]
    description: >-
      {{if seen.sales_split >= 1}}Your good month has been noticed. {{end}}“You ring it when you
      close,” says Maxine. “You don’t sit down till you’ve rung it.” She has taken your chair. She
      gives you a list of forty names, and you ask what you are selling. “Don’t lead with that,” she
      says.


      {{if wronged}}The chair has been sold.
      {{else if enemy}}She has given you the dead ones.
      {{else if friend}}She has put the chair where you can see it.{{end}}
    options:
      - id: widow
        label: Start with the one marked “confused, says yes”
        effects:
          - money add 2 * wage
          - reputation.dread add 4
          - conscience add -6
          - relationships.maxine.likes_you add 10
          - sides add 1
        outcome: >-
          He takes a three-year Solutions Package. He asks if you’ll be ringing again, as it has
          been so nice to have a call.
      - id: stand
        label: Tell each of them that you don’t know what it is
        effects:
          - skills.competence add 5
          - conscience add 4
          - stress add 8
          - relationships.maxine.likes_you add -5
        outcome: >-
          You stand for nine days. On the tenth a woman in Leeds says that it’s the most honest
          pitch she has ever heard, and takes two.

  - id: sales_terry
    title: The patch
    character: terry
    mood: smile
    stage: [cubicle, manager]
    weight: 60
    once: true
    requires: [department == sales, seen.sales_choose == 0]
    description: >-
      Terry Loam has had the North-East since 1988, and takes you round it in a car full of mints.
      He knows every customer’s wife’s operation. He doesn’t take an order all day. Maxine has asked
      you to note down how he spends his time.


      {{if wronged}}He drives in silence, with the mints on his side.
      {{else if enemy}}He has guessed about the notebook.
      {{else if friend}}He lets you work the cassette player.{{end}}
    options:
      - id: report
        label: Note it down
        effects:
          - reputation.dread add 6
          - skills.competence add 3
          - conscience add -3
          - relationships.terry.grudge add 20
          - relationships.maxine.wants_to_help_you add 12
          - sides add 1
        outcome: >-
          “10:15 to 12:40, looked at a man’s leeks.” Maxine reads it out at the Monday meeting,
          doing the voice.
      - id: cover
        label: Write “Relationship building” eight times
        effects:
          - reputation.goodwill add 5
          - trouble add 5
          - relationships.terry.likes_you add 12
          - relationships.terry.wants_to_help_you add 12
          - relationships.maxine.likes_you add -8
          - sides add -1
        outcome: >-
          He never knows. In Gateshead he buys you a stottie, and tells the woman that you’re going
          to be good.

  - id: sales_quarter
    title: The thirty-second of March
    character: maxine
    mood: hectic
    stage: [cubicle, manager, director]
    weight: 55
    once: true
    requires: [department == sales, seen.sales_choose == 0]
    description: >-
      The team is one order short of its bonus, and the quarter ended at midnight. A contract has
      just come in. Maxine has stopped the office clock and is standing under it. “It’s still
      yesterday,” she says, “if you’ll witness it.”


      {{if wronged}}It is your chance to make it up to her.
      {{else if enemy}}She wants your name on something.
      {{else if friend}}She wouldn’t ask if she didn’t rate you.{{end}}
    options:
      - id: witness
        label: It’s still yesterday
        effects:
          - money add 3 * wage
          - reputation.goodwill add 5
          - trouble add 8
          - conscience add -5
          - relationships.janet.grudge add 12
          - sides add 1
        outcome: >-
          Eleven people get their bonus, and one gets his teeth done. In Accounts, Janet holds the
          contract up to the light.
      - id: today
        label: It’s Tuesday
        effects:
          - skills.competence add 5
          - conscience add 5
          - reputation.goodwill add -6
          - relationships.maxine.likes_you add -10
          - relationships.janet.likes_you add 10
          - sides add -1
        outcome: >-
          She starts the clock again. For a month, whenever you come in, somebody asks you what day
          it is.

  - id: sales_lead
    title: Whose lead?
    character: terry
    mood: concerned
    stage: [cubicle, manager]
    weight: 55
    once: true
    requires: [department == sales, seen.sales_terry >= 1, seen.sales_choose == 0]
    description: >-
      Terry is at the dentist, so you answer his phone. It is the man with the leeks. After nineteen
      years of visits he is ready to place an order, and it’s enormous. He asks who he should put
      down as the salesman.


      {{if wronged}}Terry would expect nothing better.
      {{else if enemy}}Terry had locked the phone in a drawer.
      {{else if friend}}Terry left you a mint on the receiver.{{end}}
    options:
      - id: me
        label: Spell your name for him
        effects:
          - money add 5 * wage
          - reputation.dread add 5
          - skills.competence add 3
          - conscience add -8
          - relationships.terry.grudge add 35
          - sides add 1
        outcome: >-
          Terry comes back with a frozen mouth, in time to hear the bell. He tries to say “Well
          done,” and it runs down his chin.
        turningPoint: You took the order that Terry had waited nineteen years for.
      - id: him
        label: “Loam. L, O.”
        effects:
          - reputation.goodwill add 6
          - conscience add 5
          - relationships.terry.likes_you add 20
          - relationships.terry.wants_to_help_you add 15
          - relationships.terry.grudge add -20
          - relationships.maxine.likes_you add -6
          - sides add -1
        outcome: >-
          Terry has forgotten how to ring the sales bell, and has to be shown. You are bottom of the
          board that month, and have your chair taken away again.

  - id: sales_promise
    title: Can it do that?
    icon: phone
    stage: [cubicle, manager, director]
    weight: 45
    once: true
    requires: [department == sales]
    description: >-
      The customer will sign today if it can be delivered by June, in Welsh. It can’t. Nobody has
      ever asked the people who deliver things what can be done, and Sales regards it as bad luck to
      meet them.
    options:
      - id: yes
        label: “June, in Welsh. You have my word.”
        effects:
          - money add 3 * wage
          - reputation.dread add 3
          - reputation.goodwill add 4
          - promises push A Welsh version by June
        outcome: >-
          The bell is rung. Somewhere far below, a person you will never meet has just lost her
          summer.
      - id: no
        label: “September, in English.”
        effects: [skills.competence add 5, word add 5, relationships.maxine.likes_you add -8]
        outcome: He goes to Pargeter’s, who tell him May, in Welsh and Cornish.

  - id: sales_june
    title: Mehefin
    icon: phone
    stage: [cubicle, manager, director, executive, board]
    weight: 300
    once: true
    requires: [promises includes A Welsh version by June, since.sales_promise >= 9]
    description: >-
      It is June. The customer has hired a male voice choir for the launch. What exists is in
      English, and half of it is a drawing. He is on the line now, asking where he should tell the
      lorry to come.
    options:
      - id: do
        label: Get a dictionary, and cancel your holiday
        effects:
          - stress add 14
          - skills.competence add 4
          - money add -2 * wage
          - word add 8 if promises includes A Welsh version by June
          - promises remove A Welsh version by June
        outcome: >-
          It is delivered at ten to midnight on the thirtieth. Owing to a slip, every screen says “I
          am not in the office at the moment”, but it says it in Welsh.
      - id: blame
        label: Be appalled at Delivery
        effects:
          - reputation.dread add 5
          - conscience add -5
          - word add -15 if promises includes A Welsh version by June
          - promises remove A Welsh version by June
        outcome: >-
          You and he agree that it’s a disgrace. The choir, which has been paid, sings anyway, in
          the car park, something slow.

  - id: sales_club
    title: President’s Club
    character: maxine
    mood: grin
    stage: [manager, director]
    weight: 55
    once: true
    requires: [department == sales, seen.sales_choose == 0]
    description: >-
      The top ten go to Barbados, and you are to draw the line. Tenth is Maxine’s favourite, who
      sold the same thing to one hospital twice. Eleventh, by forty dollars, is a quiet woman who
      has never seen a palm tree and has bought a hat.


      {{if wronged}}She is waiting for you to cross her again.
      {{else if enemy}}She has told him to pack.
      {{else if friend}}She says it’s entirely up to you, and nearly means it.{{end}}
    options:
      - id: line
        label: Go by the numbers
        effects:
          - reputation.dread add 4
          - money add wage
          - conscience add -4
          - relationships.maxine.wants_to_help_you add 12
          - sides add 1
        outcome: >-
          The quiet woman says it’s only fair. The hat is on top of her filing cabinet, in its bag,
          for years.
      - id: hospital
        label: Refund the hospital, and recount
        effects:
          - skills.competence add 6
          - conscience add 5
          - relationships.maxine.likes_you add -12
          - relationships.maxine.grudge add 15
          - sides add -1
        outcome: >-
          He drops to fortieth. She sends you a postcard, on which she has written the temperature.
      - id: own
        label: Give her your own place
        effects: [reputation.goodwill add 7, stress add 7, reputation.dread add -3]
        outcome: >-
          You mind the phones for a week in February. It is the one at which everything is decided.

  - id: sales_car
    title: The Mondeo
    character: terry
    mood: tired
    stage: [manager, director]
    weight: 55
    once: true
    requires: [department == sales, seen.sales_choose == 0]
    description: >-
      Company cars are to go by results, and Terry’s results entitle him to a bus pass. You go down
      to get the keys. There is a sleeping bag in the back, and a shirt on a hanger. “It’s only
      since Pauline,” he says. “It’s very handy for work.”


      {{if wronged}}He holds the keys out of the window without looking at you.
      {{else if enemy}}He has locked himself inside.
      {{else if friend}}He asks you in.{{end}}
    options:
      - id: keys
        label: Take the keys
        effects:
          - reputation.dread add 6
          - skills.competence add 3
          - conscience add -7
          - relationships.terry.grudge add 30
          - relationships.maxine.wants_to_help_you add 10
          - sides add 1
        outcome: He asks if he can have a minute to get his things, and it takes a minute.
      - id: lose
        label: Report the car as stolen
        effects:
          - reputation.goodwill add 4
          - trouble add 11
          - conscience add 3
          - relationships.terry.wants_to_help_you add 20
          - relationships.terry.grudge add -15
          - sides add -1
        outcome: >-
          It is written off. He parks it on level four, behind a pillar, and Mr Tibbs runs a flex
          out to it.
      - id: flat
        label: Put down the deposit on a bedsit
        requires: [money >= 0]
        effects:
          - money add -4 * wage
          - conscience add 6
          - relationships.terry.likes_you add 20
          - relationships.terry.grudge add -20
        outcome: He has it looking just like the car in no time.

  - id: sales_maxine
    title: Off the number
    character: maxine
    mood: afraid
    stage: [manager, director, executive]
    weight: 55
    once: true
    requires: [department == sales, seen.sales_bell + seen.sales_club >= 1, seen.sales_choose == 0]
    description: >-
      You find Maxine in the stationery cupboard with the light off. She is going to miss the
      number, for the first time in her life. “I don’t know what I’m like if I miss it,” she says.
      “I’ve never met her.” You are well over yours.


      {{if wronged}}“Go on, then,” she says. “Enjoy it.”
      {{else if enemy}}She is waiting for you to get your phone out.
      {{else if friend}}She has moved up to make room.{{end}}
    options:
      - id: lend
        label: Move some of yours across
        effects:
          - money add -3 * wage
          - trouble add 6
          - reputation.goodwill add 3
          - relationships.maxine.likes_you add 20
          - relationships.maxine.wants_to_help_you add 20
          - relationships.maxine.grudge add -25
          - sides add 1
        outcome: >-
          She makes it by nine dollars, and is unbearable by lunchtime. But she has your chair sent
          away and a better one brought.
      - id: miss
        label: Sit with her while she misses it
        effects:
          - conscience add 4
          - stress add 5
          - skills.competence add 3
          - relationships.maxine.likes_you add 10
          - relationships.maxine.fears_you add -10
        outcome: Midnight comes. She turns out to be somebody who would quite like a dog.
      - id: tell
        label: Mention it upstairs, with concern
        effects: [reputation.dread add 8, conscience add -7, relationships.maxine.grudge add 35]
        outcome: >-
          You are asked to keep an eye on things. She knows, of course. It is the first thing you’ve
          done that she would have done herself.

  - id: sales_whale
    title: The big one
    icon: target
    stage: [director, executive]
    weight: 50
    once: true
    requires: [department == sales]
    description: >-
      A foreign ministry will buy everything that Harbottle has, for ten years. The minister’s
      brother will need to be retained, as a consultant on the culture. It would keep four hundred
      people in work. He has sent over a note of his shoe size and his bank.
    options:
      - id: pay
        label: Retain the brother
        effects:
          - money add 6 * wage
          - reputation.goodwill add 5
          - reputation.dread add 3
          - conscience add -9
          - trouble add 12
          - relationships.maxine.wants_to_help_you add 12
        outcome: >-
          His report on the culture is one page long, and says that it is hot. Four hundred people
          have a lovely Christmas.
        turningPoint: You retained the minister’s brother.
      - id: walk
        label: Fly home
        effects:
          - skills.competence add 6
          - conscience add 7
          - reputation.goodwill add -6
          - relationships.maxine.likes_you add -10
        outcome: >-
          The Sunderland office closes in the spring. You go up and tell them yourself, and can’t
          tell them why.

  - id: sales_choose
    title: One head of Sales
    character: maxine
    mood: serious
    stage: [director, executive, board]
    weight: 60
    once: true
    requires: [department == sales, seen.sales_car + seen.sales_maxine >= 1]
    description: >-
      The North-East is to be replaced by a website. It is Maxine’s plan, and she has staked her job
      on it: if Terry stays, she goes. {{if sides > 0}}She has no doubt of you; you have always been
      hers.{{else}}She knows that you have always had a soft spot.{{end}} They are both outside, not
      sharing the sofa.


      {{if wronged}}She has already cleared half her desk.
      {{else if enemy}}She has an offer from Pargeter’s in her bag.
      {{else if friend}}She has brought you a coffee, the way you take it.{{end}}
    options:
      - id: maxine
        label: Back Maxine
        effects:
          - skills.competence add 6
          - reputation.dread add 5
          - money add 2 * wage
          - relationships.maxine.wants_to_help_you add 20
          - relationships.terry.grudge add 35
        outcome: >-
          The figures are unanswerable. Terry asks if he might be the one to tell the customers.
        turningPoint: You gave the North-East to a website.
        next: sales_last_call
      - id: terry
        label: Back Terry
        effects:
          - reputation.goodwill add 7
          - conscience add 3
          - money add -2 * wage
          - relationships.terry.wants_to_help_you add 25
          - relationships.terry.grudge add -30
          - relationships.maxine.grudge add 35
        outcome: She nods, once, as at a price. She doesn’t believe in arguing after the close.
        turningPoint: You kept Terry Loam, and lost Maxine.
        next: sales_bell_goes

  - id: sales_last_call
    title: The last round
    character: terry
    mood: solemn
    stage: '*'
    weight: 0
    description: >-
      He would like you to {{if chose.sales_car == keys}}drive, as you have his keys{{else}}come
      with him{{end}}. It will take a fortnight, as there are two hundred of them and they will all
      want to give him something to eat. “You needn’t say anything,” he says. “It’s only so they can
      see who it was.”


      {{if relationships.@.grudge >= 55}}He wants them to have a good long look.
      {{else if was_enemy}}He will be bringing his own flask.
      {{else if was_friend}}He has got in your mints, even so.{{end}}
    options:
      - id: go
        label: Go, and be seen
        effects:
          - stress add 10
          - conscience add 7
          - skills.competence add -3
          - relationships.terry.grudge add -25
          - word add 5
        outcome: >-
          You eat forty-one slices of cake, and are looked at. In Consett a man you have never met
          gives you a leek, with contempt.
      - id: card
        label: Have a card printed
        effects: [reputation.dread add 4, stress add -3, conscience add -4]
        outcome: >-
          It says that they are valued, and gives the address of the website. Nine of them have a
          computer.

  - id: sales_bell_goes
    title: Her own bell
    character: maxine
    mood: contempt
    stage: '*'
    weight: 0
    description: >-
      She has come back for the bell, which she bought herself, with her first commission. She is up
      on a desk with a screwdriver. “I’ll be taking six of the team as well,” she says, “unless
      you’re going to be a person who sends solicitors.”


      {{if relationships.@.grudge >= 55}}She has been carrying the screwdriver about for months.
      {{else if was_enemy}}She has heard that you are exactly that person.
      {{else if was_friend}}She passes you the screws to hold, from habit.{{end}}
    options:
      - id: hold
        label: Hold the desk steady
        effects:
          - reputation.goodwill add 4
          - skills.competence add -5
          - relationships.maxine.grudge add -20
          - relationships.maxine.likes_you add 10
        outcome: >-
          She takes eight. But she rings you on the last night of every quarter, for years, to ask
          what you did.
      - id: writ
        label: Be that person
        effects:
          - reputation.dread add 8
          - money add -wage
          - relationships.maxine.fears_you add 20
          - relationships.maxine.grudge add 10
        outcome: >-
          She is made to sit in her garden for a year. It is the best-performing garden in Surrey.

  - id: sales_what
    title: A customer writes
    icon: mail
    stage: [executive, board]
    weight: 45
    once: true
    requires: [department == sales]
    description: >-
      An old customer has been through his books, and can’t find that he has ever received anything.
      He has had the Solutions Package for twenty-two years. He isn’t complaining; he has had very
      few problems. He only wondered. There are six thousand like him.
    options:
      - id: refund
        label: Write to all six thousand, and offer it back
        effects: [conscience add 9, skills.competence add 4, money add -4 * wage, trouble add 6]
        outcome: >-
          Four hundred take the money. The rest write to say that they would rather not risk it.
      - id: gold
        label: Offer him Solutions Gold
        effects:
          - money add 4 * wage
          - reputation.dread add 4
          - skills.patter add 4
          - conscience add -7
        outcome: It is the same, but he’ll be told first.

  - id: sales_script
    title: Overcoming objections
    character: maxine
    mood: explaining
    stage: cubicle
    weight: 50
    once: true
    requires: [department == sales, seen.sales_bell >= 1, seen.sales_choose == 0]
    description: >-
      Maxine is listening in on your calls. The customer has just said that her husband died on
      Sunday. There is a tab for that in the binder, between Budget and Competitor, and Maxine has
      found it for you and is tapping it.


      {{if wronged}}She has turned up the volume, for the floor.
      {{else if enemy}}She has a stopwatch on you.
      {{else if friend}}She does have the grace to look away.{{end}}
    options:
      - id: tab
        label: “And what would he have wanted you to do?”
        effects:
          - money add 3 * wage
          - reputation.dread add 4
          - conscience add -7
          - relationships.maxine.wants_to_help_you add 10
          - sides add 1
        outcome: He would have wanted the Premium tier. You go and wash your hands for a while.
      - id: hang
        label: Say that you’re sorry, and stay on the line
        effects:
          - conscience add 6
          - reputation.goodwill add 3
          - relationships.maxine.likes_you add -8
          - relationships.terry.likes_you add 10
          - sides add -1
        outcome: >-
          It is fifty minutes, mostly about his vegetables. It is played to new starters as an
          example of what can happen.

  - id: sales_golf_day
    title: Customer golf
    character: terry
    mood: cheeky
    stage: [cubicle, manager]
    weight: 45
    once: true
    requires: [department == sales, seen.sales_choose == 0]
    description: >-
      Terry has taken the same four buyers to the races every June since 1990. This year Finance has
      stopped it. He has booked the box anyway, on his own card, which is full, and he has had a tip
      for the 3:15 that would cover everything.


      {{if wronged}}He has nobody else to ask.
      {{else if enemy}}He needs your card, or he wouldn’t say.
      {{else if friend}}He wants you to be in on it.{{end}}
    options:
      - id: horse
        label: Put your own money on it too
        effects: [money add -2 * wage, relationships.terry.likes_you add 10]
        chance:
          percent: 35
          success:
            effects: [money add 8 * wage, reputation.goodwill add 4]
            outcome: >-
              It wins by a nose. Terry doesn’t cheer; he just sits down on the steps, and takes off
              his hat.
          failure:
            effects: [stress add 6, reputation.goodwill add 2]
            outcome: >-
              It is still out there, for all you know. The buyers, who have had a lovely day, pay
              for the box themselves, and never mention it.
      - id: ring
        label: Ring the buyers, and cancel
        effects:
          - skills.competence add 4
          - relationships.terry.likes_you add -10
          - relationships.terry.grudge add 10
          - relationships.maxine.likes_you add 6
          - sides add 1
        outcome: They quite understand. Three of them, with nothing to look forward to, retire.

  - id: sales_split
    title: A word in the car park
    icon: users
    stage: [cubicle, manager]
    weight: 45
    once: true
    requires: [department == sales]
    description: >-
      The other juniors have a scheme. Everybody pools their orders and shares them out, so that
      nobody is ever bottom and nobody gets sacked. It only works if the best one joins. This month,
      to your surprise, that is you.
    options:
      - id: join
        label: Put yours in the pool
        effects: [money add -2 * wage, reputation.goodwill add 8, trouble add 4]
        outcome: >-
          All nine of you come joint first. Maxine stares at the board for a long time, like someone
          who can smell gas.
      - id: keep
        label: Keep what you have earned
        effects:
          - money add 2 * wage
          - skills.competence add 4
          - reputation.goodwill add -5
          - relationships.maxine.likes_you add 8
        outcome: >-
          A boy called Craig is bottom, and goes. You get his chair as well as your own, to put
          things on.

characters:
  - id: maxine
    name: Maxine Doyle
    role_type: Head of Sales
    description: Has made the number for sixty-one quarters running. Eats standing up, like a horse.
    portrait:
      { hair: medium2, hairColor: '#a8452c', face: driven, skin: '#f1c6a3', clothes: '#1f2f55' }
  - id: terry
    name: Terry Loam
    role_type: Sales, North-East
    description: Salesman of the Year, 1991. Believes that people buy from people, and is waiting for them to.
    portrait:
      {
        hair: short2,
        hairColor: '#9a9590',
        beard: moustache1,
        face: smile,
        skin: '#eab897',
        clothes: '#9b8463',
      }

achievements:
  - id: sales
    group: Departments
    title: The Close
    text: You chose between Maxine and Terry.
    icon: phone
    requires: [seen.sales_choose >= 1]

retrospective:
  bonds:
    - character: maxine
      label: Lost account
      requires: [wronged]
      text: She uses you in training, as an objection.
    - character: maxine
      label: Rang the bell
      requires: [friend]
      text: She rang it when you left, for a full minute, and then told everyone to get back on the phones.
    - character: maxine
      label: A warm lead
      text: She has tried twice to sell you a funeral plan.
    - character: terry
      label: No longer calling
      requires: [wronged]
      text: He has never said a word against you, which in the North-East has been noticed.
    - character: terry
      label: Passing your way
      text: He drops in every six weeks, with mints, and asks after your knee. He never mentions an order.
