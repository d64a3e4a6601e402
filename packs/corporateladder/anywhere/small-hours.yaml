# More days for the lower floors, where one person's good turn is another's bad one.

events:
  - id: percy
    title: Percy’s eyes
    icon: eye
    stage: mailroom
    weight: 20
    once: true
    description: >-
      Percy has sorted the foreign post for thirty years, and you have realised that he can no
      longer see it. He goes by the feel of the stamps. He’s right four times in five. The fifth,
      today, was somebody’s visa.
    options:
      - id: cover
        label: Check his sacks every night, after he has gone
        effects: [reputation.goodwill add 5, conscience add 4, stress add 8]
        outcome: He tells Dot that he thinks his eyes are getting better.
      - id: tell
        label: Tell Dot
        effects:
          - skills.competence add 6
          - reputation.goodwill add -3
          - relationships.dot.wants_to_help_you add 6
        outcome: >-
          She has known for two years, and has been doing the nights herself. Now that it has been
          said, she has to do something, and he goes at Easter.

  - id: resignation
    title: Can I have it back?
    icon: mail
    stage: mailroom
    weight: 20
    once: true
    description: >-
      A woman from Pricing is at the hatch, in yesterday’s clothes. At midnight she posted a letter
      to her director, telling him what he is. It is in your hand. Once a thing is in the sack it
      belongs to the addressee; it’s the only rule Dot has.
    options:
      - id: back
        label: Give it back
        effects: [reputation.goodwill add 6, relationships.dot.likes_you add -8, trouble add 4]
        outcome: >-
          She eats it, more or less. She is still in Pricing eleven years later, and can never quite
          look at you.
      - id: deliver
        label: Deliver it
        effects:
          - skills.competence add 4
          - relationships.dot.wants_to_help_you add 8
          - conscience add -1
        outcome: >-
          She is out by ten. She runs a donkey sanctuary now, and sends a card each year, either
          thanking you or not; it’s hard to tell.
      - id: sell
        label: Ask what it’s worth to her
        effects: [money add 80, conscience add -7, trouble add 3]
        outcome: She has $80 and a book of stamps. You leave her the stamps.

  - id: own_letter
    title: About you
    icon: book
    stage: mailroom
    weight: 20
    once: true
    requires: [turn >= 6]
    description: >-
      In the internal post is an envelope from Dot to Human Resources, with your name on the corner,
      and PROBATION. The flap has hardly stuck at all. The kettle is on anyway.
    options:
      - id: steam
        label: Steam it
        effects:
          - reputation.dread add 4
          - conscience add -4
          - stress add -5
          - relationships.dot.grudge add 8
        outcome: It says, “Will do.” Underneath it says, “Put this back how you found it.”
      - id: carry
        label: Carry it up nine floors
        effects: [conscience add 4, skills.competence add 3, stress add 6]
        outcome: >-
          You hold it by the edges. Lorna reads it in front of you, says “Hm,” and puts it in a
          drawer.

  - id: radio
    title: The radio
    icon: speech
    stage: mailroom
    weight: 20
    once: true
    description: >-
      The mailroom radio has been on the same station since 1988, and plays songs about trucks. The
      young sorters have asked you to speak for them. The old ones have asked you, separately,
      whether you know what happened to the last person.
    options:
      - id: young
        label: Move the dial
        effects:
          - reputation.goodwill add 5
          - reputation.dread add 2
          - relationships.dot.likes_you add -10
        outcome: >-
          It is like moving a gravestone. The new station has a phone-in, and by Friday everyone is
          angry about cyclists.
      - id: old
        label: Tell the young ones that they’ll come to like it
        effects:
          - relationships.dot.likes_you add 8
          - relationships.dot.wants_to_help_you add 6
          - reputation.goodwill add -3
          - skills.competence add 2
        outcome: >-
          They do; that is the horror of it. You catch one of them, in June, crying at the one about
          the dog.

  - id: bike_boy
    title: Signed for
    icon: bike
    stage: [mailroom, cubicle]
    weight: 20
    once: true
    description: >-
      A courier has come off his bicycle on the ramp, and his wrist is the wrong shape. If he
      doesn’t make his next six drops by noon he is fined more than he earns. He is asking you to
      help him back on.
    options:
      - id: ride
        label: Do his drops yourself
        effects: [reputation.goodwill add 5, conscience add 5, trouble add 7, stress add 4]
        outcome: >-
          You are missing for three hours. You learn that every building in the city has a Dot, and
          that they all know each other.
      - id: ambulance
        label: Ring for an ambulance, and hold on to the bicycle
        effects: [skills.competence add 4, conscience add 2, reputation.goodwill add -2]
        outcome: He calls you several things. The wrist sets well, and he loses the job.

  - id: samples
    title: Free to a good home
    icon: package
    stage: [mailroom, cubicle]
    weight: 20
    once: true
    description: >-
      Forty boxes of a discontinued executive toy have been sent down to be destroyed. They are
      worth nothing to the company and nine dollars each on a stall. The certificate of destruction
      needs one signature, and the skip is right by the bus stop.
    options:
      - id: stall
        label: Sign it, and hire a van
        effects: [money add 170, conscience add -5, trouble add 7]
        outcome: >-
          They go like anything. The man from Audit buys two, and says that they used to have
          something like it at work.
      - id: ward
        label: Sign it, and take them to the children’s ward
        effects: [reputation.goodwill add 6, trouble add 6, conscience add 2]
        outcome: >-
          Forty sick children lie watching steel balls knock together, with the expression of middle
          managers.
      - id: smash
        label: Destroy them
        effects: [skills.competence add 3, stress add -8, reputation.dread add 2]
        outcome: >-
          You are given a hammer and the afternoon. Nobody had told you that work could be like
          this.

  - id: reference_gap
    title: Say I was here
    icon: phone
    stage: [mailroom, cubicle]
    weight: 20
    once: true
    description: >-
      A friend from school has put on a form that he worked at Harbottle for two years, under you.
      He was in fact in Thailand, and then in prison in Thailand. The telephone is ringing. It’s a
      good job, and he has been clean since March.
    options:
      - id: lie
        label: “One of my best people.”
        effects: [reputation.goodwill add 4, skills.patter add 4, word add -6, trouble add 4]
        outcome: >-
          You get carried away, and give him a small team. He is still there, and has been made a
          trustee.
      - id: 'true'
        label: Say that he’s your friend, and never worked here
        effects: [word add 6, conscience add 3, reputation.goodwill add -3, stress add 3]
        outcome: >-
          They thank you. He says it’s fine, he’d have done the same, and you both know that he
          wouldn’t.

  - id: minute_taker
    title: Who said that?
    icon: speech
    stage: cubicle
    weight: 20
    once: true
    description: >-
      In a meeting, a shy woman called Ruth says something clever, and nobody hears. A minute later
      you find that you have said it again, louder. The director has put down his pen. “Now that,”
      he says, “is thinking.”
    options:
      - id: ruth
        label: “It was Ruth’s.”
        effects: [reputation.goodwill add 5, conscience add 4, reputation.dread add -2]
        outcome: >-
          He says that it’s generous of you, and writes down your name. But Ruth heard, and begins
          sitting next to you, and having more.
      - id: mine
        label: Develop it a little
        effects:
          - skills.competence add 5
          - reputation.dread add 3
          - money add wage
          - conscience add -6
        outcome: Ruth says afterwards that it’s funny, she had been thinking along the same lines.

  - id: holiday_clash
    title: The second week of August
    icon: sun
    stage: [cubicle, manager]
    weight: 20
    once: true
    description: >-
      Only one of you can be off in the second week of August. You put in first, and have paid for
      it. Anil has just found that it is the only week in which his ex-wife will let him have the
      boys. He hasn’t asked. He has asked whether you are going anywhere nice.
    options:
      - id: swap
        label: Give him the week
        effects: [money add -3 * wage, reputation.goodwill add 6, conscience add 4, stress add 6]
        outcome: >-
          You go in November, when it’s shut. He brings you back a stick of rock, chosen by the
          younger one.
      - id: go
        label: “Crete.”
        effects: [stress add -14, reputation.goodwill add -4, conscience add -2]
        outcome: >-
          It is wonderful. The boys spend the week under his desk, with colouring books, being told
          to shush.

  - id: spreadsheet_heir
    title: FINAL_v9_USE THIS
    icon: chart
    stage: [cubicle, manager]
    weight: 20
    once: true
    description: >-
      You have inherited the spreadsheet that sets the firm’s prices. Deep inside, one cell just
      says “+ 7”. Its author is dying, in Hove. If you take it out, the sums are right and the
      customers pay less; if you leave it, nobody will ever know.
    options:
      - id: hove
        label: Go to Hove, and ask
        effects: [skills.competence add 6, stress add 4, money add -wage]
        outcome: >-
          “Oh, that,” he says. “That was for luck.” He is so pleased to be asked about work that his
          daughter has to leave the room.
      - id: out
        label: Take it out
        effects: [conscience add 5, trouble add 7, reputation.goodwill add 2]
        outcome: >-
          Profits fall by exactly seven of something. There is an inquiry into what you have broken.
      - id: eight
        label: Make it eight
        effects: [money add 3 * wage, reputation.dread add 3, conscience add -6]
        outcome: You are commended for your grasp of pricing.

  - id: office_romance
    title: Discretion
    icon: heart
    stage: [cubicle, manager]
    weight: 20
    once: true
    description: >-
      You have walked into the post cupboard and found your manager and the Head of Tax, not posting
      anything. Both are married, one of them to somebody you like. Next morning there is a note,
      asking if there’s any course that you have been wanting to go on.
    options:
      - id: course
        label: There is, in Lisbon
        effects: [skills.competence add 6, stress add -5, conscience add -5]
        outcome: >-
          It is an excellent course. When the one you like asks why you have been avoiding her, you
          say it’s the jet lag.
      - id: tell
        label: Tell the one you like
        effects: [conscience add 4, reputation.goodwill add 3, trouble add 8, stress add 5]
        outcome: She knew. She had been managing nicely, so long as nobody else did.
      - id: nothing
        label: Send back the note, with “No need”
        effects: [reputation.dread add 6, stress add 3]
        outcome: They can’t make out what you want. It is far worse for them than blackmail.

  - id: sick_day
    title: A bit of a throat
    icon: rain
    stage: [mailroom, cubicle, manager]
    weight: 14
    cooldown: 60
    description: >-
      You have a temperature, and it is the day of the thing that you have been working on for a
      month. If you stay in bed, somebody else will present it. If you go in, so will whatever you
      have got, and the woman at the next desk is seven months pregnant.
    options:
      - id: in
        label: Go in
        effects: [skills.competence add 5, reputation.dread add 2, conscience add -4, stress add 6]
        outcome: >-
          It goes very well, from what you remember. By Friday the floor sounds like a seal colony.
      - id: bed
        label: Stay in bed
        effects: [stress add -9, conscience add 3, skills.competence add -3]
        outcome: >-
          It is presented by Neil, who says throughout that it’s really yours, and is praised for
          his modesty.

  - id: lottery
    title: The syndicate
    icon: dice
    stage: [mailroom, cubicle, manager]
    weight: 14
    once: true
    requires: [turn >= 6]
    description: >-
      You run the floor’s lottery syndicate, and this week you forgot to buy the ticket. Four
      numbers have come up. It would have been $200, among twenty people, and they are already
      deciding what to have from the bakery.
    options:
      - id: pay
        label: Pay it out of your own pocket
        effects: [money add -200, reputation.goodwill add 4, word add 5]
        outcome: >-
          They have never won before, and decide that you’re lucky. They double the stake. You never
          sleep on a Saturday again.
      - id: own
        label: Tell them
        effects: [reputation.goodwill add -6, conscience add 3, word add -2]
        outcome: It is ten dollars each. They will be bringing it up when you are all dead.
      - id: roll
        label: Say that you have put it all on next week
        effects: [conscience add -3, skills.patter add 2]
        chance:
          percent: 30
          success:
            effects: [reputation.goodwill add 6, money add 40]
            outcome: Three numbers. You pay it out with a trembling hand, and resign.
          failure:
            effects: [reputation.goodwill add -3, word add -6]
            outcome: Nothing comes up, and somebody asks to see the ticket.

  - id: lost_wallet
    title: Handed in
    icon: wallet
    stage: [mailroom, cubicle]
    weight: 16
    once: true
    description: >-
      There is a wallet in the lift, with $300 in it, and a pass belonging to a man who has twice
      had you told off for whistling. There’s also a very worn photograph of a dog, and a slip from
      a pawnbroker’s.
    options:
      - id: whole
        label: Take it back to him
        effects: [conscience add 5, reputation.goodwill add 2, stress add 2]
        outcome: >-
          He counts it in front of you. But the next time you whistle, he only shuts his door.
      - id: fee
        label: Take it back, less a third
        effects: [money add 100, conscience add -5]
        outcome: >-
          He counts it in front of you, and says nothing, and you see him decide that he must have
          been wrong.
      - id: slip
        label: Take it back, with the pawn ticket on top
        effects: [reputation.dread add 6, conscience add -3]
        outcome: He looks at it, and at you. You whistle whatever you like from now on.
