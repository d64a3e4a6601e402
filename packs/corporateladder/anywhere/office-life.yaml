# Days that can happen on any floor.

events:
  - id: yoghurt
    title: To whoever took my yoghurt
    icon: cup
    stage: [mailroom, cubicle, manager]
    weight: 10
    once: true
    description: >-
      The note on the fridge is in its fourth draft and now has footnotes. You realise, reading the
      description, that it was you. It was peach. You thought it was yours.
    options:
      - id: confess
        formerly: [system]
        label: 'Add a line: “It was me. I’m sorry.”'
        effects:
          - conscience add 5
          - reputation.goodwill add 4
          - reputation.dread add -3
          - money add -5
        outcome: >-
          Nobody has ever answered a fridge note. The author comes to find you, and seems bereft;
          she’d been planning a fifth.
      - id: hunt
        label: Volunteer to lead the investigation
        effects: [reputation.dread add 6, conscience add -5]
        outcome: You interview eight people. Two confess.

  - id: name_wrong
    title: Hello again
    icon: smile
    stage: [mailroom, cubicle, manager]
    weight: 10
    once: true
    description: >-
      A senior man has been calling you Robin for two months. He’s always so pleased to see you.
      Today he says he has been telling everyone upstairs about Robin.
    options:
      - id: robin
        label: Be Robin
        effects: [reputation.goodwill add 6, skills.patter add 3, conscience add -2, word add -3]
        outcome: Robin, you find, is more outgoing than you are, and likes squash.
      - id: correct
        formerly: [clive]
        label: Put him right
        effects: [conscience add 3, skills.competence add 4, stress add 3]
        outcome: >-
          He’s mortified, and from now on hides from you. Upstairs, they go on looking for Robin for
          years.

  - id: stuck_lift
    title: Between floors
    character: tamsin
    mood: suspicious
    stage: [mailroom, cubicle, manager, director]
    weight: 10
    once: true
    requires: [seen.tamsin_meets >= 1, seen.tamsin_offer == 0]
    description: >-
      The lift has stopped with you and Tamsin in it. The voice on the intercom says two hours.
      “One,” she says, “that’s my corner. Two, I have a cereal bar, and I’m prepared to negotiate.”


      {{if wronged}}She has pressed the alarm again, to ask for a different lift.
      {{else if enemy}}She has measured the distance between you in tiles.
      {{else if friend}}She has already broken it in half.{{end}}
    options:
      - id: talk
        formerly: [hatch]
        label: Play twenty questions
        effects:
          - reputation.goodwill add 4
          - stress add -5
          - reputation.dread add -2
          - relationships.tamsin.likes_you add 12
          - relationships.tamsin.grudge add -8
        outcome: She gets yours in four. Hers is “the concept of depreciation”.
      - id: calm
        label: Be unnervingly comfortable
        effects:
          - reputation.dread add 6
          - relationships.tamsin.fears_you add 10
          - relationships.tamsin.likes_you add -5
        outcome: You sit down and close your eyes. After an hour she gives you the whole bar.

  - id: pigeon
    title: An unauthorised visitor
    icon: paw
    stage: '*'
    weight: 10
    once: true
    description: >-
      A pigeon has got into the atrium and has been living there for three weeks. It attends things.
      Facilities has a quote for a hawk.
    options:
      - id: lanyard
        formerly: [crumbs]
        label: Get it a lanyard
        effects: [reputation.goodwill add 6, trouble add 5, relationships.tibbs.likes_you add -8]
        outcome: >-
          Once it’s staff, it can’t be removed without three written warnings. It is on its second.
      - id: hawk
        label: Ask if you can be the one who holds the hawk
        effects: [reputation.dread add 6, conscience add -3, relationships.tibbs.likes_you add 8]
        outcome: You keep it on your arm for the rest of the day, including lunch.

  - id: secret_santa
    title: Secret Santa
    character: crake
    mood: blank
    stage: '*'
    weight: 10
    once: true
    description: >-
      You have drawn the Chief Financial Officer. The limit is ten dollars. Nothing is known of his
      interests, except that he was once seen looking at a fire extinguisher.


      {{if wronged}}He has let it be known that he’d accept an apology, if under the limit.
      {{else if enemy}}He will have it X-rayed.
      {{else if friend}}He has been seen near your desk, with a tape measure.{{end}}
    options:
      - id: thought
        formerly: [exact]
        label: Find out what he liked when he was seven
        effects:
          - reputation.goodwill add 4
          - money add -10
          - stress add 4
          - relationships.crake.likes_you add 18
          - relationships.crake.grudge add -15
        outcome: >-
          It’s a clockwork clown. He leaves the room. When he comes back he asks, not quite
          steadily, for the receipt.
      - id: mirror
        label: A mug that says I KNOW
        effects: [reputation.dread add 5, money add -8, relationships.crake.fears_you add 12]
        outcome: >-
          It was meant to have a second side, saying I’M THE BOSS, but it was cheap because that had
          come off.

  - id: phishing
    title: You have won a cruise
    character: yusuf
    mood: blank
    stage: '*'
    weight: 10
    cooldown: 90
    requires: [chose.yusuf_leave != grant, seen.lal_named == 0]
    description: >-
      An email from “the Cheif Executive” needs you to buy gift cards urgently. It’s obviously one
      of Yusuf’s tests. It is also the first message from the top that has ever said please.


      {{if wronged}}He has sent you six.
      {{else if enemy}}Yours was made specially convincing.
      {{else if friend}}He has come by to watch you not click it.{{end}}
    options:
      - id: report
        formerly: [results]
        label: Report it
        effects:
          - skills.competence add 5
          - reputation.goodwill add -2
          - relationships.yusuf.likes_you add 8
        outcome: >-
          You’re the only one who does. The Head of Cyber Risk has bought four hundred dollars’
          worth.
      - id: warn
        label: Stand up and shout “Nobody click it!”
        effects:
          - reputation.goodwill add 5
          - relationships.yusuf.likes_you add -6
          - relationships.yusuf.grudge add 10
          - trouble add 2
        outcome: >-
          The floor gets a perfect score, and Yusuf loses the budget that he’d been trying to prove
          he needed.

  - id: wellness
    title: Resilience hour
    character: lorna
    mood: calm
    stage: '*'
    weight: 10
    cooldown: 90
    description: >-
      {{if seen.wellness >= 1}}The meditation is back, a survey having found that people are no
      calmer. “Any thoughts from last time,” says Lorna, “should have been let go by now.” You are
      next to the same man from Tax.{{else}}In response to complaints about workload, an hour of
      meditation has been added to it. “Thoughts should be noticed,” says Lorna, “and let go.” You
      are lying on the carpet tiles, next to someone from Tax.{{end}}


      {{if wronged}}She treads on your hand, mindfully.
      {{else if enemy}}She steps round you with care.
      {{else if friend}}She has given you the mat.{{end}}
    options:
      - id: sleep
        formerly: [eyes]
        label: Fall asleep
        effects: [stress add -12, reputation.goodwill add 2, skills.competence add -2]
        outcome: >-
          {{if seen.wellness >= 2}}You wake in the dark, under a coat. The man from Tax has stayed,
          so as not to move his arm.{{else}}You’re told afterwards that you said “No, the other
          attachment” quite clearly, and that it was the high point.{{end}}
      - id: think
        label: Use the hour to think
        effects: [skills.competence add 4, stress add 1]
        outcome: >-
          It’s the first time you’ve had one. You solve two things, and are reproved for your
          breathing.

  - id: sponsored
    title: It’s for a good cause
    icon: heart
    stage: '*'
    weight: 10
    once: true
    description: >-
      Neil is going to walk to Machu Picchu for a kidney charity, and is coming round with the form.
      It’s fairly clear that you are being asked to pay for Neil’s holiday. The kidneys get what’s
      left.
    options:
      - id: give
        formerly: [mile]
        label: Put yourself down for fifty
        requires: [money >= 0]
        effects: [money add -2 * wage, reputation.goodwill add 6]
        outcome: You will also have to see the photographs.
      - id: direct
        label: Give thirty straight to the kidneys
        effects: [money add -30, conscience add 5, reputation.goodwill add -2]
        outcome: >-
          You show him the receipt. He says it’s not really the same, is it, and he’s right; it’s
          six times as much.
      - id: hide
        label: Be in the stationery cupboard
        effects: [stress add 3, skills.competence add 3, reputation.goodwill add -3]
        outcome: >-
          There are four people in there already. One of them has brought her work, and you get a
          surprising amount done.

  - id: snow
    title: Essential staff only
    icon: rain
    stage: '*'
    weight: 10
    cooldown: 90
    description: >-
      {{if seen.snow >= 1}}It has snowed again, and again only essential staff are to come in. A
      working party was set up after the last time, to draw up a list, but it could not agree
      whether it was on it.{{else}}It has snowed, and only essential staff are to come in. No list
      has been issued. All over the city nine thousand people are standing at their windows,
      wondering.{{end}}
    options:
      - id: in
        formerly: [list]
        label: Walk in, five miles
        effects:
          - skills.competence add 6
          - stress add 6
          - relationships.lal.likes_you add 6
          - relationships.dot.likes_you add 4
        outcome: >-
          It’s you, Mrs Lal and the people who do the post and the bins. Nobody says anything, but
          you all have your lunch at the same table.
      - id: sledge
        label: Be inessential, with a tea tray, on a hill
        effects: [stress add -12, reputation.goodwill add 4, skills.competence add -3]
        outcome: >-
          {{if seen.snow >= 2}}The hill is crowded this year. Somebody from Legal is at the bottom,
          with waivers.{{else}}Halfway down you pass the Head of Treasury, on a For Sale
          sign.{{end}}

  - id: wrong_window
    title: Wrong window
    icon: speech
    stage: [cubicle, manager, director, executive, board]
    weight: 10
    once: true
    description: >-
      You have typed “how is this man still talking” and sent it, not to your friend, but to the
      meeting. It’s on the big screen. He hasn’t turned round yet.
    options:
      - id: save
        formerly: [stand]
        label: Add “…such sense??”
        effects: [skills.patter add 3]
        chance:
          percent: 40
          bonus: { skills.patter: 1 }
          success:
            effects: [reputation.goodwill add 5]
            outcome: >-
              He turns, reads it, and lays a hand on his heart. He goes on for another half an hour,
              for you.
          failure:
            effects: [trouble add 7, stress add 5]
            outcome: There was a gap of fifteen seconds, and the times are shown.
      - id: sorry
        label: Apologise, and offer to help with his slides
        effects: [skills.competence add 3, conscience add 4, stress add 4]
        outcome: >-
          You get them down from seventy to six. He had only been going on because he didn’t know
          how to stop; no one had shown him.

  - id: dentist
    title: Grinding
    icon: skull
    stage: '*'
    weight: 10
    cooldown: 90
    requires: [stress >= 35]
    description: >-
      {{if seen.dentist >= 1}}Your dentist has called in a colleague, just to look. He mentions the
      guard again, and the alternative of changing your life. The boat is coming along
      nicely.{{else}}Your dentist asks if you have been chewing gravel. He can make you a guard to
      wear at night, or you could, he says, with the air of a man who has a boat to run, change your
      life.{{end}}
    options:
      - id: guard
        label: Buy the guard
        requires: [money >= 0]
        effects: [money add -3 * wage, stress add -12]
        outcome: You get through it in a month. He has it mounted, to show to students.
      - id: five
        label: Leave at five for a week
        effects: [stress add -16, skills.competence add -3, reputation.dread add -2]
        outcome: >-
          There turns out to be a whole other lot of people who are about at that time, buying
          vegetables.
      - id: use
        label: Keep the jaw. It’s getting results
        effects: [reputation.dread add 4, stress add 4]
        outcome: A muscle now goes in your cheek when someone says “quick question”.

  - id: all_hands
    title: Ask us anything
    character: harbottle
    mood: blank
    stage: [mailroom, cubicle, manager, director]
    weight: 10
    cooldown: 90
    description: >-
      It’s the all-staff meeting, and questions have been invited. The first three were about how
      the leadership stays so energised. Through some error, the microphone has been handed to you.


      {{if wronged}}He is looking at you as at a stain.
      {{else if enemy}}Someone is moving towards the plug.
      {{else if friend}}He has spotted you, and sat up.{{end}}
    options:
      - id: real
        formerly: [thanks]
        label: Ask why the pay rise was below inflation
        effects:
          - reputation.goodwill add 6
          - trouble add 8
          - relationships.harbottle.likes_you add 8
          - relationships.crake.likes_you add -6
        outcome: >-
          The Chairman wakes up. “Was it?” he says. “Why was it?” The stream is lost, owing to a
          technical problem.
      - id: sharp
        label: Ask about the figure on slide nine
        effects:
          - skills.competence add 6
          - reputation.dread add 2
          - trouble add 3
          - relationships.crake.fears_you add 6
        outcome: >-
          They’ll take that one offline. Slide nine is never seen again, and nor is the figure, and
          nor is the man who made it.
      - id: soft
        label: Ask how the leadership stays so energised
        effects:
          - trouble add -6
          - conscience add -3
          - reputation.goodwill add -3
          - skills.patter add 4
          - relationships.crake.likes_you add 6
        outcome: >-
          It’s cold-water swimming. A note is made that you are a positive influence, and nobody
          sits with you on the coach.

  - id: old_colleague
    title: Whatever happened to
    icon: coffee
    stage: [cubicle, manager, director, executive, board]
    weight: 10
    once: true
    description: >-
      In the street you meet someone who left last year to make furniture. She has a tan, and
      sawdust in her eyebrows. She asks whether they ever sorted out that business with the shared
      drive, and you hear yourself answer for ten minutes.
    options:
      - id: stool
        formerly: [pity]
        label: Order a stool
        requires: [money >= 0]
        effects: [money add -3 * wage, reputation.goodwill add 5, stress add -8]
        outcome: It’s a bit high on one side. You’re more comforted by this than you can say.
      - id: accounts
        label: Ask how the business is really doing
        effects: [skills.competence add 5, conscience add 3, stress add 5]
        outcome: >-
          She’s three months from the end. You spend a Sunday on her prices, which she had been
          basing on how much she liked people.

  - id: long_service
    title: Twenty-five years
    icon: clock
    stage: [cubicle, manager, director, executive, board]
    weight: 10
    once: true
    description: >-
      A man called Lionel has been here for twenty-five years today, and somebody has to say a few
      words. It has fallen to you. Nobody can tell you anything about him. He’s thought to have had
      a moustache at one time.
    options:
      - id: wing
        formerly: [short]
        label: Speak from the heart, about nobody
        effects: [skills.patter add 5, reputation.goodwill add 5, conscience add -3]
        outcome: >-
          You call him the quiet engine of this place. His wife, in tears, says you’ve got him
          exactly.
      - id: dig
        label: Spend a day finding out what he does
        effects: [skills.competence add 5, conscience add 3, stress add 5]
        outcome: >-
          He checks one number, every morning, and twice it’s been wrong. You work out what would
          have happened, and your voice shakes when you tell them.

  - id: out_of_office
    title: Annual leave
    icon: sun
    stage: [cubicle, manager, director, executive, board]
    weight: 10
    cooldown: 90
    description: >-
      You have a week booked, somewhere with a lemon tree. On the way to the airport you draft your
      out-of-office, and your thumb stops over the part about who to contact if it’s urgent.
    options:
      - id: off
        formerly: [vague]
        label: Put “Nothing is”, and turn off the phone
        effects:
          - stress add -22
          - money add -3 * wage
          - skills.competence add -3
          - reputation.dread add 1
        outcome: >-
          On the fourth day you notice that you have been looking at a wall for an hour, with
          interest.
      - id: pool
        label: Put your own number
        effects: [skills.competence add 5, stress add -4, money add -3 * wage]
        outcome: You close the quarter from a lilo. You are told there was a cathedral.
      - id: cancel
        label: Ask the driver to turn round
        effects: [money add wage, reputation.dread add 5, stress add 9]
        outcome: >-
          The hotel refunds most of it. You walk back into the office with your suitcase, and
          everyone who had been planning a quiet week watches you unpack.

  - id: tea_round
    title: The tea round
    icon: cup
    stage: [mailroom, cubicle, manager]
    weight: 10
    cooldown: 90
    description: >-
      You stood up at the wrong moment and said, “Anyone want anything?” Fourteen people do. One of
      them wants it “the colour of a digestive, but wet”.
    options:
      - id: all
        formerly: [chart]
        label: Make all fourteen, as specified
        effects: [reputation.goodwill add 6, stress add 4, skills.competence add -1]
        outcome: >-
          You come back at a slow march, with the tray. “Ooh, you are good,” they say, and it goes
          into you like sunshine, God help you.
      - id: bad
        label: Make them so badly that you’re never asked again
        effects: [reputation.dread add 5, stress add -3, reputation.goodwill add -3]
        outcome: You leave the bags in, and stand there until they’ve been drunk.

  - id: brandt_lost
    title: What city is this?
    character: brandt
    mood: tired
    stage: [manager, director, executive, board]
    weight: 10
    once: true
    description: >-
      You find Brandt in a corridor at midnight, trying to open the stationery cupboard with a hotel
      key. “Is this Tuesday?” he says. “Which ones are you? Are you the bank?”


      {{if wronged}}He can’t place you, only that it hurt.
      {{else if enemy}}Even now, something tells him to be careful.
      {{else if friend}}He knows your face, and clings to it.{{end}}
    options:
      - id: denver
        formerly: [straight]
        label: Put him on a plane to Denver
        requires: [money >= 0]
        effects:
          - money add -450
          - conscience add 5
          - relationships.brandt.wants_to_help_you add 25
          - relationships.brandt.likes_you add 20
          - reputation.goodwill add 5
        outcome: >-
          He does have a flat. He rings from it, whispering. There’s a bicycle in the hall, and he
          thinks it might be his.
      - id: bank
        label: Say yes, and ask how the project’s going
        effects:
          - reputation.dread add 5
          - conscience add -5
          - relationships.brandt.fears_you add 10
          - money add 2 * wage
          - relationships.brandt.grudge add 15
        outcome: You learn a great deal about the bank.

  - id: chairman_lost
    title: An old man on the stairs
    character: harbottle
    mood: concerned
    stage: [mailroom, cubicle, manager, director]
    weight: 10
    once: true
    requires: [seen.golf == 0, seen.merger_name == 0]
    description: >-
      An old man in a beautiful overcoat is sitting on the back stairs, eating a pickled egg. You’ve
      seen the face in oils. “I have given them the slip,” he says. “Tell me, is this a good place
      to work? They always say it is.”


      {{if wronged}}He has heard your name, and not liked it.
      {{else if enemy}}He has the egg ready to throw.
      {{else if friend}}He moves up, to make room.{{end}}
    options:
      - id: no
        formerly: [escort]
        label: “Not very.”
        effects:
          - conscience add 5
          - skills.competence add 3
          - trouble add 6
          - relationships.harbottle.likes_you add 20
          - relationships.harbottle.wants_to_help_you add 10
        outcome: >-
          “No,” he says, with deep satisfaction. “I thought it couldn’t be.” He gives you the rest
          of the egg.
      - id: people
        label: “The people are nice.”
        effects: [reputation.goodwill add 4, relationships.harbottle.likes_you add 8]
        outcome: >-
          “Are they? I only meet the ones who want to meet me.” You take him to see some, and he’s
          taken for a man about the radiators.

  - id: reference
    title: To whom it may concern
    icon: mail
    stage: [manager, director, executive, board]
    weight: 10
    once: true
    description: >-
      The worst person you have ever worked with has applied to a competitor, and given your name.
      If the reference is good enough, he’ll go.
    options:
      - id: glow
        formerly: [weapon]
        label: “You will be lucky to get him to work for you”
        effects: [reputation.goodwill add 6, skills.patter add 4, conscience add -3, word add -4]
        outcome: Every word is true. There’s a party, on the day after his leaving party.
      - id: honest
        label: Tell them the truth
        effects: [conscience add 5, skills.competence add 4, reputation.goodwill add -4, word add 4]
        outcome: >-
          He stays. He has heard that you said he was irreplaceable, or something like that, and
          wants to sit nearer.

  - id: values
    title: Living our values
    character: lorna
    mood: explaining
    stage: [cubicle, manager, director, executive, board]
    weight: 10
    once: true
    description: >-
      The company’s five values are to be cut to four, to save on signage. They are Integrity,
      Passion, Boldness, Together and Excellence. “A view is sought,” says Lorna, “on which would be
      least missed.”


      {{if wronged}}She looks at the first, and then at you.
      {{else if enemy}}Your answer will be attached to your file.
      {{else if friend}}She would like it to be Passion.{{end}}
    options:
      - id: integrity
        label: Integrity. It has the most letters but one
        effects: [reputation.dread add 4, conscience add -4, money add 100]
        outcome: >-
          It’s prised off the lobby wall on a Sunday. You can still read where it was, because the
          paint is cleaner.
      - id: passion
        label: Passion. People have had enough
        effects: [reputation.goodwill add 4, stress add -4]
        outcome: >-
          The relief is general. It’s now all right to be merely quite interested in accounts
          payable.
      - id: together
        label: Together. It isn’t a noun
        effects: [skills.competence add 4, reputation.goodwill add -2]
        outcome: Seventeen people write to thank you, separately.

  - id: night_cleaner
    title: After hours
    character: oyelaran
    stage: [cubicle, manager, director, executive, board]
    weight: 10
    once: true
    description: >-
      It’s ten at night, and Mrs Oyelaran wants to do under your desk. She has cleaned this building
      for nineteen years. “I can always tell who’s going,” she remarks. “It’s the bins.”


      {{if wronged}}She hasn’t emptied yours for some time.
      {{else if enemy}}She does your bin with gloves on.
      {{else if friend}}She has brought you a slice of something in foil.{{end}}
    options:
      - id: who
        label: Ask who’s going
        effects:
          - reputation.dread add 6
          - conscience add -3
          - relationships.oyelaran.likes_you add -4
        outcome: >-
          She names three. You start being noticeably cool to them, and when they go it’s assumed
          that you did it.
      - id: mine
        label: Ask what your bin says
        effects:
          - stress add -9
          - conscience add 2
          - relationships.oyelaran.likes_you add 6
          - skills.competence add -1
        outcome: >-
          “Too many coffees, and you start a lot of letters.” She switches off your lamp. You go
          home.
      - id: help
        label: Do the other side of the room for her
        effects:
          - reputation.goodwill add 5
          - conscience add 3
          - stress add 4
          - relationships.oyelaran.likes_you add 12
        outcome: She redoes it, but tells the night staff, who tell the guards, who tell everyone.
