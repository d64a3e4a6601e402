# What the company makes, and the woman who makes it.

events:
  - id: works_question
    title: What do we make?
    icon: brain
    stage: [cubicle, manager, director, executive, board]
    weight: 28
    once: true
    requires: [turn >= 18]
    description: >-
      A child on a school visit has asked you what the company makes. You said “solutions”, and she
      said “to what?” It has been bothering you. The website has a photograph of a woman laughing on
      a jetty.
    options:
      - id: ledger
        formerly: [ambush]
        label: Follow the money back until it stops
        effects: [skills.competence add 6, stress add 6]
        outcome: >-
          Forty subsidiaries sell advice to each other, at a loss. Every real dollar comes from a
          single line, “L. Dunmow (misc.)”, which has a telephone number with five digits.
      - id: poll
        label: Ask around
        effects: [reputation.goodwill add 5, stress add -2, skills.competence add -1]
        outcome: >-
          Insurance, say some; others had thought ships. It becomes a popular game. Only Dot says,
          “Turn your keyboard over,” and by then you’ve gone.

  - id: works_visit
    title: Little Dunmow
    character: ines
    stage: [manager, director, executive, board]
    weight: 55
    once: true
    requires: [since.works_question >= 7]
    description: >-
      Two trains and a walk. In a brick shed, sixty people are making the little rubber feet that go
      on the bottom of things. All of them; for the whole world. “You’re from head office?” says
      Inés Barragán. “Is it about the boiler? I wrote in 2011.”
    options:
      - id: shift
        formerly: [clipboard]
        label: Work a shift on the press
        effects:
          - skills.competence add 5
          - stress add 5
          - relationships.ines.likes_you add 15
          - relationships.ines.wants_to_help_you add 10
          - drawer push A rubber foot
        outcome: >-
          You make nine thousand feet, of which she passes ten. She lets you keep one. EVERYTHING
          RESTS ON US, it says, very small, and it had never crossed your mind that it was true.
        turningPoint: You found out what the company makes.
      - id: promise
        label: Promise her the boiler
        effects:
          - reputation.goodwill add 8
          - relationships.ines.likes_you add 10
          - promises push A boiler for Inés
        outcome: >-
          There’s a cheer from the floor. Inés doesn’t join in. She writes the date on the wall,
          under six other dates.
        turningPoint: You went to Little Dunmow and promised them a boiler.

  - id: works_boiler
    title: Capital expenditure
    character: ines
    mood: angry
    stage: [manager, director, executive, board]
    weight: 55
    once: true
    requires: [since.works_visit >= 8]
    description: >-
      Inés rings and, without saying hello, holds the phone to the boiler. A new one is $90,000. Her
      request has been refused again, as it doesn’t align with the digital
      strategy.{{if promises includes A boiler for Inés}} She reads you out a date from the
      wall.{{end}}


      {{if wronged}}She puts the phone down on top of it, and leaves it there.
      {{else if enemy}}She has a man from the union listening in.
      {{else if friend}}Then she asks if you are eating.{{end}}
    options:
      - id: digital
        formerly: [heat]
        label: Resubmit it as a Thermal Cloud Platform
        effects:
          - skills.patter add 6
          - reputation.goodwill add 3
          - conscience add -2
          - relationships.ines.wants_to_help_you add 20
          - relationships.ines.likes_you add 12
          - trouble add 8
          - word add 8 if promises includes A boiler for Inés
          - promises remove A boiler for Inés
        outcome: >-
          It does, after all, produce a cloud. It’s approved in a day, and you are asked if you
          couldn’t use more.
      - id: case
        label: Write the true business case, all ninety pages
        requires: [stress < 65]
        effects:
          - skills.competence add 6
          - relationships.ines.wants_to_help_you add 20
          - relationships.ines.likes_you add 12
          - stress add 11
          - word add 8 if promises includes A boiler for Inés
          - promises remove A boiler for Inés
        outcome: >-
          It goes through on the fourth attempt, when you attach a graph of the company’s income
          without it, which is a piece of blank paper.
      - id: wait
        label: Tell her next year
        effects:
          - stress add -5
          - money add 300
          - conscience add -4
          - relationships.ines.likes_you add -20
          - money add 3 * wage
          - skills.competence add 3
          - relationships.ines.grudge add 25
          - word add -15 if promises includes A boiler for Inés
          - promises remove A boiler for Inés
        outcome: You get a bonus for cost control. You hear the squeak of a pen on a wall.

  - id: works_closure
    title: Non-core
    character: brandt
    mood: serious
    stage: [director, executive, board]
    weight: 55
    once: true
    requires: [since.works_boiler >= 9]
    description: >-
      Brandt has found a shed in the country that doesn’t fit on his chart. Close it, buy the feet
      in from abroad, and Harbottle can be a pure ideas company. The committee loves it. You’re the
      only one in the room who has been there.


      {{if wronged}}He knows that you have been there. That is how he found it.
      {{else if enemy}}He timed it for a day when he thought you’d be away.
      {{else if friend}}He’d drop it, if he knew that you minded.{{end}}
    options:
      - id: foot
        label: Put a rubber foot on the table, and explain
        requires: [drawer includes A rubber foot]
        lockedReason: You would need to have made one
        effects:
          - skills.competence add 6
          - conscience add 6
          - relationships.ines.wants_to_help_you add 20
          - relationships.ines.likes_you add 15
        outcome: >-
          They turn over their laptops, their phones, the water jug. One of them gets down and looks
          under the table. “Good God,” he says, from there. “It’s us.”
        turningPoint: You saved the Works with one rubber foot.
      - id: coach
        label: Bring all sixty of them up on a coach
        effects:
          - reputation.goodwill add 6
          - conscience add 4
          - trouble add 8
          - money add -900
          - relationships.ines.likes_you add 20
        outcome: >-
          They stand round the walls with their sandwiches, not saying anything. It proves
          impossible to say “footprint rationalisation” in front of them.
        turningPoint: You saved the Works with a coach party.
      - id: wobble
        label: Have every foot in the boardroom removed overnight
        effects:
          - reputation.dread add 7
          - conscience add 2
          - trouble add 7
          - relationships.ines.wants_to_help_you add 15
        outcome: >-
          The table rocks. The projector walks off its shelf. You let it go on for a quarter of an
          hour before you tell them why.
        turningPoint: You saved the Works by making the boardroom wobble.
      - id: close
        label: Vote to close it
        effects:
          - money add 5000
          - reputation.dread add 5
          - conscience add -14
          - relationships.ines.likes_you add -50
          - relationships.ines.wants_to_help_you add -40
          - relationships.brandt.likes_you add 15
          - relationships.ines.grudge add 60
        outcome: The hands go up. It is minuted at 11:06, between the car park and the coffee.
        turningPoint: You voted to close the Works.
        next: works_telling

  - id: works_wobble
    title: A slight wobble
    character: ines
    mood: contempt
    stage: [executive, board]
    weight: 55
    once: true
    requires: [since.works_closure >= 7, chose.works_closure == close]
    description: >-
      The bought-in feet are going soft. All over the world, things have begun to slide off other
      things. Inés has bought the shed with her redundancy money, and takes your call on the ninth
      ring. “Barragán Feet,” she says.


      {{if wronged}}She knew that it was you from the ring.
      {{else if enemy}}She has you on the loudspeaker.
      {{else if friend}}She had thought better of you, and says so.{{end}}
    options:
      - id: beg
        label: Go down there and beg
        effects:
          - conscience add 8
          - reputation.goodwill add 3
          - stress add 8
          - money add -4000
          - relationships.ines.likes_you add 25
          - relationships.ines.grudge add -35
        outcome: >-
          She keeps you waiting in the yard, by the old boiler, which has geraniums in it. Her price
          is triple, and your name on the wall with the date.
      - id: sue
        label: Sue her for knowing how
        effects:
          - reputation.dread add 7
          - conscience add -10
          - trouble add 10
          - relationships.ines.fears_you add 20
        outcome: The case collapses, as does the judge’s lectern.
      - id: spin
        label: Market the wobble
        effects: [skills.patter add 7, reputation.goodwill add 3, conscience add -5, money add 2000]
        outcome: “Harbottle. Nothing Stands Still.” It buys about eighteen months.

  - id: works_billionth
    title: The ten billionth foot
    character: ines
    mood: smile
    stage: [executive, board]
    weight: 55
    once: true
    requires: [since.works_closure >= 8, chose.works_closure != close]
    description: >-
      The ten billionth foot comes off the press on Thursday, and Inés wonders, gruffly, whether
      anyone from upstairs would care to see it. It’ll look like the others.


      {{if wronged}}She says that it needn’t be you.
      {{else if enemy}}She has hidden the good spanners.
      {{else if friend}}She has put you down for a sausage roll.{{end}}
    options:
      - id: board
        formerly: [chairman]
        label: Come with a seat for her on the executive committee
        effects:
          - skills.competence add 6
          - conscience add 4
          - relationships.ines.wants_to_help_you add 20
          - trouble add 4
        outcome: >-
          She attends once a month, in boots, and says “No, it doesn’t” about six times a meeting.
          Profits double.
      - id: price
        label: Mark the day by putting a cent on the price
        effects:
          - money add 4 * wage
          - conscience add -4
          - reputation.dread add 4
          - relationships.ines.likes_you add -10
        outcome: >-
          Nobody notices, since nobody has ever knowingly bought one. It’s the largest sum that
          anyone has ever made for the company, and it took you as long as a sneeze.
      - id: bring
        label: Bring the Chairman, instead of to the budget meeting
        effects:
          - skills.competence add -4
          - relationships.harbottle.likes_you add 20
          - relationships.harbottle.wants_to_help_you add 15
          - relationships.ines.likes_you add 10
        outcome: >-
          He hasn’t been since he was six. He goes straight to a place on the wall, low down, and
          there’s his height. He has to be given a minute, and then a go on the press.

  - id: works_telling
    title: Somebody should ring
    character: ines
    mood: serious
    stage: '*'
    weight: 0
    description: >-
      It has been left to you to tell her. Inés takes the call on the shop floor. She says, “Right,”
      and then, to someone else, “No, finish the batch.” Then she says that she would like the
      presses, which are down for scrap, and that she won’t ask twice.


      {{if relationships.@.grudge >= 80}}She had got the boxes in already, knowing you.
      {{else if relationships.@.fears_you >= 12}}She calls you by your job title.
      {{else if relationships.@.likes_you + relationships.@.wants_to_help_you > 0}}She had told them
      that you would stop it.{{end}}
    options:
      - id: presses
        label: Lose the presses in the paperwork
        effects: [trouble add 7, conscience add 4, relationships.ines.grudge add -15]
        outcome: They go out at night, on a farmer’s trailer, under some sheep.
        next: works_wall
      - id: scrap
        label: They belong to the shareholders
        effects: [money add wage, reputation.dread add 4, conscience add -3]
        outcome: She buys them from the scrap man the next morning, for twice what he paid you.
        next: works_wall

  - id: works_wall
    title: The last shift
    character: ines
    mood: solemn
    stage: '*'
    weight: 0
    description: >-
      She has one more thing. There are sixty people here, and the redundancy is worked out from a
      start date, and the books were under the old boiler when it burst. “I could tell you that they
      all began in 1980,” she says. “Some of them weren’t born.”


      {{if relationships.@.grudge >= 65}}She reckons that you owe about that many years.
      {{else if relationships.@.fears_you >= 12}}She asks whether you are recording this.
      {{else if relationships.@.likes_you + relationships.@.wants_to_help_you > 0}}It is the last
      thing that she will trust you with.{{end}}
    options:
      - id: sign
        label: Sign for 1980
        effects:
          - trouble add 8
          - reputation.goodwill add 4
          - conscience add 2
          - relationships.ines.grudge add -10
        outcome: An apprentice of nineteen is thanked for his forty-five years. He buys a house.
      - id: check
        label: Ask to see some birth certificates
        effects: [skills.competence add 4, conscience add -3, relationships.crake.likes_you add 8]
        outcome: They are sent, all sixty, separately, without stamps.

retrospective:
  passages:
    - requires: [seen.works_visit == 0]
      text: You never did find out what the company made.

    - requires: [seen.works_closure >= 1, chose.works_closure != close]
      text: >-
        The Works at Little Dunmow is still going. Turn over whatever you are reading this on.

    - requires: [chose.works_closure == close]
      text: >-
        Wherever you eat, for the rest of your life, you get the table that rocks.
