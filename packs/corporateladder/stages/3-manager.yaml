# Manager: six people, one budget, and no way of doing anything yourself.

events:
  - id: one_to_ones
    formerly: [fire_real, escape_room, meeting_room]
    title: One-to-ones
    icon: clock
    stage: manager
    weight: 1
    description: >-
      {{vary}}Six half-hours in a glass room called Inspire. Everyone is fine. Everyone is, if
      anything, a bit busy.{{or}}Inspire is taken, so you have them in Empower, which is a
      cupboard.{{or}}It is that time of the fortnight again. Howard has brought a list, and item one
      is that he has nothing to raise.{{end}}
    options:
      - id: listen
        formerly: [enter, park, data, solve, extend, watch, out, cake, quiet]
        label: Ask how they really are
        effects: [reputation.goodwill add 3, stress add 3]
        outcome: They tell you. You had allowed half an hour.
      - id: unblock
        label: Ask what is in their way, and move it
        effects: [skills.competence add 3, stress add 2]
        outcome: In four cases out of six it is a form that you introduced.
      - id: silence
        label: Say nothing and see what comes out
        effects: [reputation.dread add 3, reputation.goodwill add -1]
        outcome: >-
          Two confessions, and a thing about a lay-by that you will have to pretend you never heard.

  - id: crying
    title: Have you got a minute
    icon: rain
    stage: manager
    weight: 20
    once: true
    requires: [chose.poached != go]
    description: >-
      Bernadette, your best analyst, has shut the door of your glass office and begun to cry. It’s
      her father. The whole floor can see in, and the forecast that only she understands is due at
      five.
    options:
      - id: home
        label: Send her home and do it yourself
        requires: [stress < 65]
        effects: [skills.competence add 5, conscience add 5, stress add 10]
        outcome: >-
          You are there until two. It is wrong in a way she will gently put right in a fortnight, in
          black.
      - id: lie
        label: Send her home and tell upstairs the system’s down
        effects:
          - reputation.goodwill add 6
          - trouble add 6
          - conscience add 1
          - relationships.yusuf.likes_you add -5
        outcome: Yusuf, asked to confirm it, says that this is always broadly true.
      - id: upstairs
        label: Ask if she could just do the forecast first
        effects: [money add 300, conscience add -8, reputation.goodwill add -4, trouble add -5]
        outcome: >-
          She does. It is perfect. She gets the 6:40 instead of the 2:10, and never tells you
          whether that made a difference.
        turningPoint: You asked Bernadette to do the forecast first.

  - id: use_it_or_lose_it
    title: Year end
    character: crake
    stage: manager
    weight: 20
    cooldown: 45
    description: >-
      You have $40,000 left in your budget, and three days. Anything unspent will be taken off next
      year’s. “Thrift,” whispers Crake, “is so often a sign that one was given too much.”


      {{if wronged}}He has already pencilled in where it will go.
      {{else if enemy}}He is hoping that you will misspend it.
      {{else if friend}}He means it as a tip.{{end}}
    options:
      - id: chairs
        formerly: [audit]
        label: Buy everyone a magnificent chair
        effects:
          - reputation.goodwill add 6
          - conscience add -2
          - stress add -3
          - relationships.crake.likes_you add -8
        outcome: >-
          They recline, they breathe, they remember you. Your team now looks like the crew of a
          spaceship and can’t be got to go home.
      - id: return
        label: Give it back
        effects:
          - skills.competence add 5
          - conscience add 5
          - reputation.goodwill add -4
          - relationships.crake.likes_you add 12
        outcome: >-
          There’s no procedure. It has to be booked as a fine. But a note is made on thirty that
          there is someone on nine who can count.
      - id: brother
        label: Commission a study from his brother-in-law
        effects:
          - money add 400
          - reputation.dread add 4
          - conscience add -7
          - trouble add 5
          - relationships.crake.wants_to_help_you add 12
        outcome: >-
          It is four pages long and concludes that more study is needed. A tenth of the fee comes
          back to you, in a card with a robin on it.

  - id: hire
    title: The final two
    character: lorna
    stage: manager
    weight: 20
    once: true
    description: >-
      Two candidates remain. One is brilliant, and corrected your grammar. The other is adequate and
      has brought flapjacks. “A third has been suggested,” adds Lorna, “by his godfather, who is on
      the board.”


      {{if wronged}}She does not say which is the trap.
      {{else if enemy}}Your choice will be minuted.
      {{else if friend}}She taps the first, very slightly.{{end}}
    options:
      - id: brilliant
        label: Hire the brilliant one
        effects: [skills.competence add 7, reputation.goodwill add -4, stress add 4]
        outcome: >-
          Output doubles. So do the requests to move desks. She tells you it’s “fewer” in front of a
          client, and she is right, and you get the contract.
      - id: flapjack
        label: Hire the flapjacks
        effects: [reputation.goodwill add 7, skills.competence add -3, stress add -3]
        outcome: >-
          He never does anything much, and the team has never worked so well. Years later a study
          will fail to explain it.
      - id: godson
        label: Hire the godson, and let the godfather know
        effects:
          - money add 500
          - conscience add -6
          - trouble add -8
          - relationships.harbottle.wants_to_help_you add 8
        outcome: >-
          You put him by the door. It’s like having a large dog that is on its phone. The godfather
          sends a case of something, and a page goes missing from your file.

  - id: sick_note
    title: Food poisoning
    icon: sun
    stage: manager
    weight: 20
    once: true
    requires: [chose.heads_both != crake]
    description: >-
      Dev has rung in sick, faintly, from his bed. The television in reception is showing the
      cricket, and has now cut for the third time to Dev, dressed as a banana.
    options:
      - id: score
        formerly: [leave]
        label: 'Text him: “Drink fluids. Wave if you can.”'
        effects: [reputation.goodwill add 6, reputation.dread add -3, trouble add 4]
        outcome: >-
          On the screen a banana looks at its phone, goes rigid, and slowly raises one hand. He’d
          now walk through a wall for you.
      - id: frame
        label: Have a still framed for his desk
        effects: [reputation.dread add 7, reputation.goodwill add -3]
        outcome: >-
          You never refer to it. Nobody on the ninth floor is ill again, including some who should
          have been.

  - id: rank_them
    title: The curve
    character: lorna
    mood: solemn
    stage: manager
    weight: 20
    once: true
    description: >-
      One of your six must be rated Below Expectations. All six are good. “It is not a reflection on
      anyone,” says Lorna. “It’s the shape that is required.”


      {{if wronged}}“You will not find it difficult,” she adds.
      {{else if enemy}}She is interested to see whom you’ll pick.
      {{else if friend}}She hates this one, and lets you see it.{{end}}
    options:
      - id: self
        label: Put yourself down
        effects: [reputation.goodwill add 5, conscience add 5, trouble add 8, money add -200]
        outcome: >-
          You are placed on an improvement plan, which as your manager’s delegate you must
          supervise. You find yourself defensive, but willing.
      - id: maths
        label: Prove that six people can’t make a bell curve
        requires: [stress < 65]
        effects: [skills.competence add 6, stress add 7, relationships.lorna.likes_you add -8]
        outcome: >-
          It takes a whiteboard and a bag of marbles. Teams under ten are exempted, and every
          department in the company splits into nines.
      - id: open
        label: Put Howard. He’ll mind least
        effects:
          - reputation.dread add 5
          - conscience add -6
          - money add 200
          - relationships.lorna.likes_you add 6
        outcome: >-
          He minds enormously. He says it’s quite all right, and that Jean always said he lacked
          push, and he starts coming in at seven.

  - id: dashboard
    title: Red, amber, green
    icon: chart
    stage: manager
    weight: 20
    once: true
    description: >-
      Your project is on fire. It has to be reported on Friday as red, amber or green. No project at
      Harbottle has ever been red, including the one that ended in an extradition.
    options:
      - id: red
        formerly: [depend]
        label: Report it red
        effects: [skills.competence add 6, conscience add 6, trouble add 9]
        outcome: >-
          The cell has to be specially unlocked. People come from other floors to look. Then, to
          everyone’s embarrassment, help arrives.
      - id: lime
        label: Introduce “lime”
        effects: [skills.patter add 6, reputation.goodwill add 6, conscience add -4]
        outcome: >-
          It is taken up across the company with sobs of relief. By summer there is also
          “pistachio”, for when someone has been arrested.

  - id: old_friend
    title: Still one of the gang
    icon: coffee
    stage: manager
    weight: 20
    once: true
    requires: [chose.heads_both != crake]
    description: >-
      There is a team group chat that you are not in. You know because Dev has just sent to the one
      you are in a very good impression of your walk.
    options:
      - id: laugh
        formerly: [study]
        label: Do the walk, past his desk
        effects: [reputation.goodwill add 7, reputation.dread add -5, stress add 2]
        outcome: It brings the house down. You have lost the ability to do any other walk.
      - id: seen
        label: Leave it marked as read
        effects: [reputation.dread add 7, reputation.goodwill add -3, stress add 2]
        outcome: You begin typing, and stop. You do this at intervals until Thursday.

  - id: poached
    title: A better offer
    icon: briefcase
    stage: manager
    weight: 20
    once: true
    description: >-
      Bernadette has been offered a third more by a competitor. She doesn’t want to go. She has put
      the letter on your desk like a cat with a bird, and the most that you’re allowed to offer is a
      new title.
    options:
      - id: go
        label: Tell her to take it
        effects: [conscience add 7, reputation.goodwill add 3, skills.competence add -3]
        outcome: >-
          You write the reference yourself. She sends a card each Christmas from a larger and larger
          house.
      - id: own
        label: Make up the difference out of your own bonus
        requires: [money >= 0]
        effects: [money add -500, skills.competence add 7, conscience add 2]
        outcome: >-
          She never knows. She thinks that the company values her, and goes about saying so, and you
          have to stand there.
      - id: ring
        label: Ring the competitor, and sound relieved
        effects: [reputation.dread add 6, skills.competence add 3, conscience add -9, word add -5]
        outcome: >-
          “No, no, she’s marvellous,” you say. “On her good days.” The offer is withdrawn. She can’t
          prove anything, and tells everyone exactly that.

  - id: microwave_fish
    title: A delicate matter
    icon: flame
    stage: manager
    weight: 20
    once: true
    description: >-
      Someone is microwaving mackerel at 11:40 every day. Five of your team have come to you
      separately. The sixth is Howard, who has been widowed a year, and whose wife used to make it.
    options:
      - id: lunch
        formerly: [vent]
        label: Take Howard out to lunch, daily, at 11:35
        effects:
          - reputation.goodwill add 6
          - conscience add 4
          - money add -220
          - skills.competence add -2
        outcome: >-
          He talks about Jean. In the third week he says he never really liked it, you know, the
          mackerel, and has an omelette.
      - id: remove
        label: Remove the microwave, and say nothing
        effects:
          - reputation.dread add 6
          - reputation.goodwill add -3
          - conscience add -3
          - stress add -3
        outcome: >-
          You leave the clean square where it stood. All six eat cold food and wonder what else can
          be taken.

  - id: cascade
    title: Please cascade
    character: brandt
    stage: manager
    weight: 20
    cooldown: 45
    description: >-
      You have been sent the new strategy, to explain to your team. It is a picture of a temple. The
      pillars are Pace, Belonging and Adjacency, and the roof is labelled “Win?”


      {{if wronged}}You have been given the version with no key.
      {{else if enemy}}He will be sitting in, to observe.
      {{else if friend}}He asks, shyly, if you like the roof.{{end}}
    options:
      - id: translate
        formerly: [voice]
        label: Work out what it means, and tell them that
        effects:
          - skills.competence add 6
          - conscience add 2
          - stress add 5
          - relationships.brandt.likes_you add -6
        outcome: It means no more taxis. They thank you; other teams have been at it for days.
      - id: test
        label: Announce that there will be a test
        effects:
          - reputation.dread add 6
          - skills.patter add 4
          - reputation.goodwill add -3
          - relationships.brandt.likes_you add 8
        outcome: >-
          They learn it by heart. Decades on, in a care home, Howard will be asked who the Prime
          Minister is and say “Adjacency.”

  - id: blame_meeting
    title: Lessons learned
    character: gordon
    mood: afraid
    stage: manager
    weight: 20
    once: true
    requires: [chose.gordon_layer != cut]
    description: >-
      A launch has failed and there’s to be a blameless review, to establish whose fault it was. It
      was partly yours. It is drifting, as things do, towards Gordon, who has worn his interview
      suit.


      {{if wronged}}He has been here with you before.
      {{else if enemy}}He has seen you come in, and has shut his eyes.
      {{else if friend}}He has saved you a seat, and thinks you’re there to help.{{end}}
    options:
      - id: own
        label: Say which part was yours
        effects:
          - conscience add 6
          - skills.competence add 3
          - trouble add 7
          - relationships.gordon.wants_to_help_you add 15
          - relationships.gordon.likes_you add 10
        outcome: >-
          Nobody knows where to look. The chair asks if you’d like to rephrase that as a process
          gap.
      - id: drift
        label: Give it a small push
        effects:
          - reputation.dread add 5
          - conscience add -6
          - relationships.gordon.fears_you add 15
          - relationships.gordon.likes_you add -15
          - relationships.gordon.grudge add 25
          - trouble add -6
        outcome: >-
          “I only wish Gordon had felt able to ask for help,” you say. He nods. He thinks it’s kind
          of you.
      - id: weather
        label: Persuade the room that it was the weather
        effects: [reputation.goodwill add 3, skills.patter add 3]
        chance:
          percent: 45
          bonus: { skills.patter: 1 }
          success:
            effects: [reputation.goodwill add 3, relationships.gordon.likes_you add 10]
            outcome: >-
              It had been a very close June. Everyone remembers now. The finding is “headwinds”.
          failure:
            effects: [trouble add 8]
            outcome: It was a website.

  - id: work_from_home
    title: Core hours
    icon: home
    stage: manager
    weight: 20
    once: true
    description: >-
      Upstairs wants everyone in five days a week, for the spontaneous collaboration. The order was
      sent from a yacht. You are to report your team’s badge swipes.
    options:
      - id: swipe
        formerly: [figures]
        label: Go through the turnstile six times each morning
        effects: [reputation.goodwill add 7, trouble add 9, conscience add -2]
        outcome: >-
          You carry their passes on a ring, like a jailer. The guard has taken to greeting you by
          all six names.
      - id: enforce
        label: Enforce it to the minute
        effects: [reputation.dread add 6, reputation.goodwill add -4, money add 200]
        outcome: They come in, put on headphones, and ring each other.

  - id: award_night
    title: Regional finalist
    icon: trophy
    stage: manager
    weight: 20
    once: true
    description: >-
      Your team is up for Best Use of Process at an industry dinner. The organiser rings to say that
      tables are $600, and that winners tend to have taken a table.
    options:
      - id: table
        formerly: [expose]
        label: Take a table
        requires: [money >= 0]
        effects:
          - money add -600
          - stress add -5
          - drawer push A perspex obelisk
          - reputation.goodwill add 8
        outcome: >-
          You win, along with everyone else in the room. Howard dances. He holds the obelisk on his
          knee all the way home on the night bus.
      - id: work
        label: Stay in and improve the process
        effects: [skills.competence add 4, stress add 3, reputation.goodwill add -2]
        outcome: It goes from nine steps to four, and so ceases to be eligible.

  - id: promotion_to_director
    title: The seventeenth floor
    character: lal
    stage: manager
    weight: 1200
    cooldown: 8
    requires:
      - not (since.hearing_director < 8)
      - reputation.goodwill >= 80 or reputation.dread >= 80 or (skills.competence >= 80 and conscience >= 55)
      - word >= 45
    description: >-
      {{if seen.promotion_to_director >= 1}}“The Chief Executive is still travelling,” says Mrs Lal,
      “and is once more minded to make you a director. He does not usually repeat himself.” The pen
      is already uncapped. “Remind him why.”{{else}}“The Chief Executive is travelling,” says Mrs
      Lal, “but he has been following your progress, and is minded to make you a director.” She
      uncaps a pen. “He would like to know what you think he has noticed.”{{end}}


      {{if wronged}}“I advised him against it.”
      {{else if enemy}}She has not asked you to sit.
      {{else if friend}}There is a cardamom on your side of the blotter.{{end}}
    options:
      - id: liked
        label: “That nobody has ever asked to leave my team.”
        requires: [reputation.goodwill >= 80]
        nextStage: director
        effects:
          - reputation.goodwill add -75
          - reputation.dread add -35
          - skills.competence add -35
          - relationships.lal.likes_you add 6
        outcome: >-
          “One of them declined a kidney transplant because it clashed with your birthday. He
          thought that excessive.” She signs his name.
        turningPoint: You became a director on a wave of affection that worried the company doctor.
      - id: feared
        label: “That things happen when I ask twice.”
        requires: [reputation.dread >= 80]
        nextStage: director
        effects:
          - reputation.dread add -75
          - reputation.goodwill add -35
          - skills.competence add -35
          - relationships.lal.fears_you add 6
        outcome: >-
          “He was not aware that you had ever needed to.” She signs his name, and moves her scissors
          to the other side of the desk.
        turningPoint: You became a director without ever having to ask twice.
      - id: good
        label: “That my numbers are true.”
        requires: [skills.competence >= 80, conscience >= 55]
        nextStage: director
        effects:
          - skills.competence add -75
          - reputation.goodwill add -35
          - reputation.dread add -35
          - relationships.lal.wants_to_help_you add 12
        outcome: >-
          “Yes. He uses them to work out what the others’ must be.” For an instant she looks almost
          fond. She signs his name.
        turningPoint: >-
          You became a director because yours were the only true numbers in the building.
      - id: stay
        label: “My team still needs me.”
        effects: [stress add -10, conscience add 2, reputation.dread add -3]
        outcome: “They do not,” says Mrs Lal, “but it does you credit. He will ask again.”

  - id: hearing_manager
    title: Some feedback
    character: lorna
    mood: serious
    stage: manager
    weight: 10
    priority: 1
    cooldown: 6
    requires: [trouble >= 50]
    description: >-
      {{if seen.hearing_manager >= 1}}Your file has its own trolley now. “The opportunity to be
      brought closer to the work has come up again,” says Lorna. “It was thought that it
      might.”{{else}}Your file is brought in by two people. “An opportunity has been identified,”
      says Lorna, “for you to be brought closer to the work.”{{end}}


      {{if wronged}}It is the first time that you have seen her enjoy her work.
      {{else if enemy}}She reads the rest from a card.
      {{else if friend}}She has had a cup of tea sent in.{{end}}
    options:
      - id: down
        label: Take the opportunity
        nextStage: cubicle
        effects: [trouble set 5, stress add -20, conscience add 5, skills.competence add 7]
        outcome: >-
          Your old desk is as you left it. The spoon is in the drawer. At five o’clock you simply go
          home, and stand in your kitchen in daylight, astonished.
        turningPoint: You were demoted to the fourth floor, and saw your kitchen by daylight.
      - id: lawyer
        label: Bring a lawyer
        effects: [money add -900, trouble add -35, reputation.dread add 3]
        outcome: >-
          {{if seen.hearing_manager >= 2}}He has only to put his pen on the table. Lorna takes out
          thirty pages herself, to save him unscrewing it.{{else}}He says nothing at all, but
          unscrews his pen. About thirty pages turn out to have been drafts.{{end}}
      - id: list
        label: Take out a certain list, and look at it
        requires: [drawer includes A list of names]
        secret: true
        effects:
          - trouble add -40
          - drawer remove A list of names
          - relationships.lorna.fears_you add 20
        outcome: Lorna knows the typeface. It is exchanged, without a word, for most of your file.
      - id: lorna
        label: Ask Lorna, as a friend, what can be done
        requires: [relationships.lorna.wants_to_help_you >= 20]
        effects: [trouble add -35, relationships.lorna.wants_to_help_you add -20]
        outcome: >-
          “A window has been left open,” she says, opening it, “and some pages have been blown
          away.” She has to throw them quite hard.
