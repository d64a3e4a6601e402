# Kip Harbottle would like to be fired.

events:
  - id: kip_plea
    title: A favour
    character: kip
    mood: concerned
    stage: [mailroom, cubicle]
    weight: 22
    once: true
    requires: [turn >= 7]
    description: >-
      “If I resign I lose the trust fund,” says Kip, “but if I’m sacked I keep it, and I could open
      a bakery. Only I can’t seem to get sacked. I left a laptop in a swan. They made me Head of
      Mobile.” He has brought you a bun.


      {{if wronged}}He thinks that your not liking him might help.
      {{else if enemy}}He has heard that you’re good at ending careers.
      {{else if friend}}It has your initial on it, in currants.{{end}}
    options:
      - id: help
        formerly: [teach]
        label: Promise to get him fired
        effects:
          - reputation.goodwill add 6
          - relationships.kip.likes_you add 15
          - relationships.kip.wants_to_help_you add 15
          - relationships.harbottle.likes_you add -4
          - promises push To get Kip sacked
        outcome: >-
          He wrings your hand. The bun is the best thing you’ve ever eaten; you have to sit down on
          the floor.
        turningPoint: You promised to get Kip Harbottle fired.
      - id: use
        label: Ask him to be seen having lunch with you
        effects: [reputation.dread add 6, conscience add -3, relationships.kip.likes_you add 4]
        outcome: He’s delighted. By two o’clock it’s understood that you are close to the family.

  - id: kip_disaster
    title: Gross misconduct
    character: kip
    mood: cheeky
    stage: [cubicle, manager, director, executive, board]
    weight: 55
    once: true
    requires: [since.kip_plea >= 10]
    description: >-
      Kip has a plan. He’s going to tell the company’s biggest client exactly what he thinks of its
      product, while dressed as a shepherdess. He wants you to look over his remarks.


      {{if wronged}}He says you owe him this much.
      {{else if enemy}}He thought you’d know what hurts.
      {{else if friend}}He has made you a bonnet, in case.{{end}}
    options:
      - id: sharpen
        formerly: [crowd]
        label: Make them much ruder
        effects:
          - reputation.dread add 5
          - skills.patter add 3
          - trouble add 7
          - relationships.kip.wants_to_help_you add 12
        outcome: >-
          The client says it’s the first honest feedback he has had in years, and doubles the order.
          Kip is made Vice President of Candour. He cries in the lift, holding his crook.
      - id: stop
        label: Talk him out of it, and take the meeting yourself
        effects:
          - skills.competence add 6
          - stress add 4
          - relationships.kip.likes_you add -8
          - relationships.kip.grudge add 10
          - relationships.harbottle.wants_to_help_you add 6
        outcome: It goes well. Kip, who stayed away, is promoted for knowing when to delegate.

  - id: kip_ovens
    title: Something in the stationery cupboard
    character: kip
    mood: hectic
    stage: [manager, director, executive, board]
    weight: 55
    once: true
    requires: [since.kip_disaster >= 10]
    description: >-
      The ninth floor smells wonderful. Behind the envelopes you find Kip, two ovens and a sourdough
      starter in a filing cabinet, under S. He has been coming in at four. You’ve never seen him
      look tired before, or intelligent.


      {{if wronged}}“I suppose you’ll tell,” he says.
      {{else if enemy}}He puts himself between you and the starter.
      {{else if friend}}He holds out the spoon.{{end}}
    options:
      - id: invest
        formerly: [books]
        label: Put up money for a proper mixer
        requires: [money >= 0]
        effects:
          - money add -600
          - relationships.kip.wants_to_help_you add 20
          - relationships.kip.likes_you add 15
          - drawer push A tenth of a bakery
          - reputation.goodwill add 5
        outcome: He writes you a share certificate on a doily.
      - id: ration
        label: Take control of who gets a croissant
        effects:
          - reputation.dread add 6
          - conscience add -3
          - relationships.kip.fears_you add 10
          - relationships.kip.grudge add 15
        outcome: >-
          There are twelve a day, and two hundred people on the floor. You have never known such
          cooperation.
      - id: report
        label: Report the ovens. It might get him sacked
        effects:
          - skills.competence add 5
          - conscience add 2
          - relationships.kip.likes_you add 8
          - relationships.tibbs.likes_you add 10
          - reputation.goodwill add -5
        outcome: >-
          They take away the ovens, and make him Director of Innovation. The ninth floor, which had
          got used to the smell, knows who it was.

  - id: kip_fired
    title: The letter
    character: kip
    mood: awe
    stage: [director, executive, board]
    weight: 55
    once: true
    requires: [since.kip_ovens >= 10]
    description: >-
      Through a reorganisation, Kip now reports to you. You have the power. The family would never
      forgive it. He stands on your carpet with his hands behind his back, trying not to
      hope.{{if promises includes To get Kip sacked}} “You did say,” he says.{{end}}


      {{if wronged}}He doesn’t really think that you will.
      {{else if enemy}}For once he is glad that you’re a monster.
      {{else if friend}}He has brought his own box.{{end}}
    options:
      - id: fire
        label: “Kip, you’re useless. Get out.”
        effects:
          - reputation.dread add 6
          - conscience add 5
          - trouble add 14
          - relationships.kip.likes_you add 40
          - relationships.kip.wants_to_help_you add 30
          - relationships.kip.grudge add -40
          - relationships.harbottle.grudge add 20
          - word add 8 if promises includes To get Kip sacked
          - promises remove To get Kip sacked
        outcome: >-
          “Say it again,” he whispers. He runs down every flight, kissing people. All that anyone
          else knows is that you sacked a Harbottle, and that he was in tears.
        turningPoint: >-
          You fired Kip Harbottle. It was the kindest thing that anyone had ever done for him.
        next: kip_family
      - id: canteen
        label: Put him in charge of the canteen
        effects:
          - relationships.kip.likes_you add 12
          - reputation.goodwill add 7
          - word add -15 if promises includes To get Kip sacked
          - promises remove To get Kip sacked
        outcome: >-
          It isn’t a bakery with a bell over the door. But people start coming in on their days off,
          and he has a hat.
        turningPoint: You gave Kip the canteen.
      - id: keep
        label: Keep him. A Harbottle is useful
        effects:
          - reputation.dread add 3
          - conscience add -8
          - money add 1500
          - relationships.kip.likes_you add -25
          - relationships.harbottle.wants_to_help_you add 10
          - relationships.kip.grudge add 40
          - word add -15 if promises includes To get Kip sacked
          - promises remove To get Kip sacked
        outcome: >-
          “No, quite,” says Kip. “Silly of me.” The next week he brings in biscuits from a shop.
        turningPoint: You kept Kip Harbottle, as an ornament.

  - id: kip_shop
    title: Kip’s
    character: kip
    mood: laugh
    stage: [director, executive, board]
    weight: 55
    once: true
    requires: [since.kip_fired >= 9, chose.kip_fired == fire]
    description: >-
      There is a queue round the block, and a bell over the door. He has burns up both arms and
      knows the price of everything. In the corner, in a muffler, pretending to be someone else, the
      Chairman is eating an éclair.


      {{if wronged}}Kip charges you full price.
      {{else if enemy}}Kip serves you first, out of habit.
      {{else if friend}}Kip shouts your name, and drops a tray.{{end}}
    options:
      - id: doily
        label: Present a certain doily
        requires: [drawer includes A tenth of a bakery]
        secret: true
        effects: [money add 9000, reputation.goodwill add 2, drawer remove A tenth of a bakery]
        outcome: >-
          He has kept your tenth in a flour tin, and then in several. He’s so proud to be able to
          count it out that you let him do it twice.
      - id: sit
        label: Sit down with the old man
        effects:
          - relationships.harbottle.likes_you add 20
          - relationships.harbottle.wants_to_help_you add 15
          - trouble add -12
          - reputation.goodwill add 3
          - relationships.harbottle.grudge add -20
        outcome: >-
          “Only one of us who ever made anything, since Father,” he says, with cream on him. “I
          shall have to go on being furious with you in public.”
      - id: apron
        label: Ask if he needs a hand on Saturdays
        effects: [stress add -16, skills.competence add 3, relationships.kip.likes_you add 10]
        outcome: >-
          You are hopeless. He lets you go after three weeks, very nicely, and you see what he meant
          about it.

  - id: kip_heir
    title: The heir
    character: kip
    mood: tired
    stage: [executive, board]
    weight: 55
    once: true
    requires: [since.kip_fired >= 9, chose.kip_fired != fire]
    description: >-
      A great-aunt has died and left Kip seventeen per cent of the company. He has come to ask what
      he should do with the votes. “You’ve always known what was best for me,” he says, with no edge
      at all.


      {{if wronged}}It would be easier if there were an edge.
      {{else if enemy}}He stands well back from the desk.
      {{else if friend}}He has brought a bun, for old times’ sake.{{end}}
    options:
      - id: proxy
        label: Have him sign them over to you
        effects:
          - reputation.dread add 8
          - conscience add -7
          - relationships.kip.likes_you add -10
          - relationships.kip.grudge add 20
        outcome: He signs where you point. He has lovely handwriting, from the icing.
      - id: staff
        label: Suggest that he give them to the staff
        effects: [reputation.goodwill add 7, conscience add 4, relationships.kip.likes_you add 10]
        outcome: >-
          The family has him examined by two doctors, who find him sane, and happier than they are.
      - id: free
        label: Fire him, late
        effects:
          - conscience add 8
          - trouble add 12
          - skills.competence add 3
          - relationships.kip.likes_you add 30
          - relationships.kip.grudge add -40
          - word add 6
        outcome: “Oh,” he says. “I’m forty-six.” Then, slowly, “That’s not so old, for bread.”
        turningPoint: You fired Kip in the end, years late.

  - id: kip_family
    title: The family
    character: harbottle
    mood: furious
    stage: '*'
    weight: 0
    description: >-
      The telephone rings before Kip has reached the street. “That boy was put in my arms at his
      christening,” says the Chairman, “and I dropped him, and I have felt responsible ever since.
      You will tell me whose idea this was.”


      {{if relationships.@.grudge >= 40}}He has been keeping a list about you, and has had it
      fetched.
      {{else if was_enemy}}He has always said that you had a hangman’s ears.
      {{else if was_friend}}“And I had been getting so fond of you.”{{end}}
    options:
      - id: mine
        label: “Mine. He was no good.”
        effects:
          - reputation.dread add 5
          - trouble add 5
          - word add 5
          - relationships.kip.wants_to_help_you add 10
        outcome: >-
          “No Harbottle has ever been any good! It has never been thought relevant!” But the trust
          fund is safe, since it was plainly done against the boy’s will.
        next: kip_pavement
      - id: his
        label: “His. He begged me.”
        effects:
          - trouble add -10
          - relationships.harbottle.grudge add -20
          - relationships.harbottle.likes_you add 10
          - relationships.kip.grudge add 20
          - relationships.kip.likes_you add -15
        outcome: >-
          The trustees take the view that this was a resignation with extra steps. Kip gets half. It
          will have to be a smaller shop, and he will know why.
        next: kip_pavement

  - id: kip_pavement
    title: One more thing
    character: kip
    mood: hectic
    stage: '*'
    weight: 0
    description: >-
      Kip has come back up, by the stairs.{{if chose.kip_family == his}} He doesn’t mention the
      half.{{end}} He has seen a shop, and the landlord wants a reference. “It has to say I’m
      reliable,” he says. “But if the trustees see it, I wasn’t really sacked.”


      {{if wronged}}For the first time, he has not brought a bun.
      {{else if enemy}}He asks from the doorway, in case you meant it.
      {{else if friend}}Under “How known to you” he has put “Sacked me!!”{{end}}
    options:
      - id: glow
        label: Write a glowing one, and deny it if asked
        effects:
          - trouble add 7
          - word add -4
          - relationships.kip.likes_you add 10
          - relationships.kip.grudge add -15
        outcome: >-
          You say that he is the finest man you ever dismissed. The landlord has it framed, which is
          a worry.
      - id: rent
        label: Stand guarantor instead
        requires: [money >= 0]
        effects:
          - money add -2 * wage
          - relationships.kip.wants_to_help_you add 10
          - relationships.kip.grudge add -10
        outcome: It is the first time that anyone has taken a risk on him without being related.
      - id: no
        label: Tell him that he is on his own now
        effects: [conscience add 2, reputation.dread add 3, relationships.kip.likes_you add -5]
        outcome: >-
          He goes pale, and then a look comes over him that you haven’t seen before. He gets the
          shop by taking the landlord a loaf.
