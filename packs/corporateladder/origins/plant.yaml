# The spy from Pargeter's, and the man on the bench.

events:
  - id: plant_ducks
    title: By the ducks
    character: quill
    mood: suspicious
    stage: [mailroom, cubicle]
    weight: 10
    priority: 1
    once: true
    requires: [origin == plant, turn >= 2]
    description: >-
      Mr Quill is at the other end of the bench, addressing a mallard. “London is pleased with you,”
      he says. You are both in London. “We need something to show them. Anything on headed paper. It
      would come off your loan.”


      {{if wronged}}He feeds the ducks as if they, at least, were loyal.
      {{else if enemy}}He has a newspaper with holes in it.
      {{else if friend}}He has brought a second sandwich.{{end}}
    options:
      - id: real
        label: Bring him something from Dot’s sack
        effects:
          - debt add -150
          - reputation.dread add 4
          - conscience add -5
          - trouble add 4
          - relationships.quill.wants_to_help_you add 10
        outcome: >-
          It is an order for two hundred coat hangers. Pargeter’s puts six analysts on it, and goes
          into coat hangers.
      - id: menu
        label: Bring him the canteen menu
        effects:
          - skills.patter add 5
          - reputation.goodwill add 2
          - relationships.quill.likes_you add -5
        outcome: “‘Toad in the Hole, Thursday,’” he reads. “My God. So soon.”

  - id: plant_camera
    title: The tiepin
    icon: eye
    stage: [mailroom, cubicle]
    weight: 200
    once: true
    requires: [since.plant_ducks >= 2]
    description: >-
      You have been issued with a camera disguised as a tiepin. It is the size of a bun, and whirrs.
      Wendell has asked what it is, and you said a hearing aid, and now the whole basement is having
      a collection to get you a better one.
    options:
      - id: accept
        label: Accept it, and be deaf from now on
        effects: [money add 110, reputation.goodwill add 3, conscience add -7]
        outcome: >-
          They face you when they speak, and are so kind. Behind your back they say all sorts of
          things, and those are kind too.
      - id: cure
        label: Be cured overnight, and give the money back
        effects:
          - conscience add 5
          - skills.competence add 3
          - relationships.quill.likes_you add -8
          - stress add 3
        outcome: >-
          You drop the tiepin in the river. Its last picture, which Pargeter’s recovers at great
          expense, is of you.

  - id: plant_hunt
    title: There is a mole
    character: lorna
    mood: serious
    stage: [mailroom, cubicle]
    weight: 200
    once: true
    requires: [since.plant_camera >= 2]
    description: >-
      “Information is being passed to a competitor,” says Lorna. “Somebody junior and unremarkable
      is needed, to keep an eye on the others.” She has chosen you. There is an allowance.


      {{if wronged}}She has picked you so as to have you near.
      {{else if enemy}}She watches how you take it.
      {{else if friend}}She says it’s because you have an honest face.{{end}}
    options:
      - id: hunt
        label: Hunt yourself, with vigour
        effects:
          - money add 70
          - reputation.dread add 7
          - reputation.goodwill add -4
          - conscience add -3
        outcome: >-
          Your weekly reports describe a cunning and rather attractive adversary, always one step
          ahead.
      - id: clear
        label: Report that they are all above suspicion
        effects:
          - reputation.goodwill add 6
          - skills.competence add 2
          - relationships.lorna.likes_you add -6
          - trouble add 4
        outcome: >-
          It gets out that you wouldn’t. Dot gives you the key of the stamp cupboard, and you feel
          like something on a shoe.

  - id: plant_birthday
    title: One of us
    character: dot
    mood: smile
    stage: [mailroom, cubicle]
    weight: 160
    once: true
    requires: [since.plant_hunt >= 2]
    description: >-
      It is your birthday, according to the papers that Pargeter’s made for you, and the mailroom
      has got you a mug with your name on. It is also Thursday. Mr Quill will be on the bench, in
      the sleet, until you come.


      {{if wronged}}She put in, though it was noticed that she put in least.
      {{else if enemy}}She did it because it’s done for everybody.
      {{else if friend}}She has knitted something to go round it.{{end}}
    options:
      - id: stay
        label: Stay for the cake
        effects:
          - reputation.goodwill add 6
          - stress add -6
          - relationships.dot.likes_you add 10
          - relationships.quill.grudge add 15
          - debt add 50
        outcome: >-
          He waits until they lock the park. There is a charge for a missed appointment, and he has
          a cough until May.
      - id: go
        label: Say you have the dentist
        effects:
          - reputation.dread add 3
          - skills.patter add 3
          - relationships.quill.wants_to_help_you add 12
          - relationships.dot.likes_you add -8
        outcome: He has remembered too, having made it up. He has brought a bun with a match in it.

  - id: plant_blown
    title: The other side of the river
    character: quill
    mood: afraid
    stage: [mailroom, cubicle]
    weight: 160
    once: true
    requires: [since.plant_birthday >= 3, seen.plant_cold == 0]
    description: >-
      “They’re closing the section,” says Mr Quill. “I am the section. Thirty years, and I’ve never
      found out what Harbottle makes. I need one real thing by Friday.” You have seen the tender for
      the railway contract. Forty jobs here hang on it.


      {{if wronged}}He doesn’t suppose that you care.
      {{else if enemy}}He mentions your loan, and its terms.
      {{else if friend}}He has never asked you as a friend before.{{end}}
    options:
      - id: tender
        label: Give him the tender
        effects:
          - debt set 0
          - reputation.dread add 6
          - conscience add -9
          - trouble add 6
          - relationships.quill.wants_to_help_you add 20
          - relationships.quill.grudge add -20
        outcome: >-
          Pargeter’s wins by eleven dollars. Your loan is marked paid. For some weeks there are
          people in the lift with boxes.
        turningPoint: You sold the railway tender to Pargeter’s.
      - id: forge
        label: Sit up and forge him something wonderful
        requires: [stress < 65]
        effects:
          - skills.patter add 6
          - skills.competence add 4
          - stress add 9
          - relationships.quill.likes_you add 12
        outcome: >-
          Project Albatross has a budget, a rival faction and a love interest. It will keep him in
          work for as long as you can keep up the instalments.
      - id: quit
        label: Tell him that you work for Harbottle now
        effects: [conscience add 6, word add 5, debt add 200, relationships.quill.grudge add 25]
        outcome: >-
          “They all go native,” he tells the mallard. The loan reverts to the commercial rate.

  - id: plant_cold
    title: Coming in
    character: quill
    mood: tired
    stage: [manager, director, executive, board]
    weight: 60
    once: true
    requires: [origin == plant]
    description: >-
      Mr Quill is in reception, under his own name, with a suitcase. Pargeter’s has let him go. He
      would like to defect. He has brought all their secrets, and the only file in the case of any
      interest is yours.


      {{if wronged}}He has been sleeping on the bench.
      {{else if enemy}}He has his thumb on the catch.
      {{else if friend}}He says he has always thought of you as a nephew.{{end}}
    options:
      - id: in
        label: Take him up to HR, and tell them everything
        effects:
          - trouble add 18
          - conscience add 8
          - word add 8
          - relationships.quill.likes_you add 25
          - relationships.quill.grudge add -30
          - debt set 0
          - secrets remove You report to Pargeter’s
        outcome: It takes four hours. Lorna has to send out for a longer form.
        turningPoint: You brought Mr Quill in from the cold, and yourself with him.
        next: plant_debrief
      - id: case
        label: Take the suitcase, and have him shown out
        effects:
          - reputation.dread add 8
          - conscience add -8
          - relationships.quill.grudge add 45
          - debt set 0
          - secrets remove You report to Pargeter’s
        outcome: >-
          It holds your loan agreement, a pair of pyjamas and thirty years of receipts for bread.
          You burn the first.
        turningPoint: You took Mr Quill’s suitcase, and left him on the pavement.

  - id: plant_debrief
    title: The debriefing
    character: crake
    mood: suspicious
    stage: '*'
    weight: 0
    description: >-
      Crake has come down for the end. “And what,” he whispers, “does Pargeter’s make?” Mr Quill
      looks at his hat. He doesn’t know. He had always assumed that somebody upstairs did. Crake
      turns to you: is this man worth a desk?


      {{if wronged}}He would enjoy having two of you to dock.
      {{else if enemy}}Whatever you say, he will assume that Pargeter’s told you to.
      {{else if friend}}He is a little hurt that you never tried to recruit him.{{end}}
    options:
      - id: desk
        label: Vouch for him
        effects:
          - reputation.goodwill add 6
          - trouble add 5
          - relationships.quill.wants_to_help_you add 20
          - relationships.crake.likes_you add -6
        outcome: He is put in Lost Property, where he builds up a network.
      - id: back
        label: Suggest sending him back, as ours
        effects:
          - reputation.dread add 7
          - skills.competence add 3
          - relationships.crake.likes_you add 12
          - relationships.quill.likes_you add -12
        outcome: >-
          Pargeter’s takes him on again at once, since he has been at Harbottle. He is on the same
          bench, but facing the other way.

  - id: plant_opposite
    title: Your opposite number
    icon: key
    stage: [executive, board]
    weight: 50
    once: true
    requires: [origin == plant]
    description: >-
      At a conference you are seated by a vice president of Pargeter’s. She feeds a bit of roll to
      nothing, under the table, out of habit. You look at each other. “Harbottle put me in as a
      filing clerk,” she says. “Nobody ever came to the bench.”
    options:
      - id: swap
        label: Agree to run both firms sensibly, between you
        effects: [skills.competence add 7, money add 2 * wage, conscience add -5, trouble add 8]
        outcome: >-
          It is called a cartel, when other people do it. You meet on Thursdays, and the ducks have
          never been so fat.
      - id: thank
        label: Thank her for her service, and stand her down
        effects: [conscience add 5, reputation.goodwill add 5, stress add -5]
        outcome: >-
          She cries a little. She asks whether her reports were useful, and you say that they went
          right to the top.

  - id: plant_raise
    title: A better placed source
    character: quill
    mood: explaining
    stage: [cubicle, manager]
    weight: 50
    once: true
    requires: [seen.plant_blown >= 1, chose.plant_blown != quit, seen.plant_cold == 0]
    description: >-
      Pargeter’s would like you to rise faster, and has offered to help. It can arrange for the
      person above you to be headhunted, to a job in Dubai that doesn’t exist. He has three
      children, and has always been decent to you.


      {{if wronged}}Mr Quill thought it sounded like you.
      {{else if enemy}}Mr Quill says that it is not really an offer.
      {{else if friend}}Mr Quill is only passing it on.{{end}}
    options:
      - id: yes
        label: Let them
        effects:
          - reputation.dread add 8
          - money add wage
          - conscience add -7
          - relationships.quill.wants_to_help_you add 8
        outcome: >-
          He gives you his plant. He sends one postcard, from the airport there, and you don’t hear
          after that.
      - id: no
        label: Say that you’d rather do it honestly
        effects:
          - skills.competence add 4
          - conscience add 3
          - debt add 100
          - relationships.quill.likes_you add -5
        outcome: Mr Quill asks you to spell it, for the report.

characters:
  - id: quill
    name: Mr Quill
    role_type: Your handler
    description: The whole of Pargeter’s intelligence service. Owns one raincoat, and is known to every duck in the park.
    portrait: { hair: short3, hat: bowler, face: suspicious, skin: '#ead0b8', clothes: '#a89a78' }

achievements:
  - id: plant
    group: Beginnings seen through
    title: In from the Cold
    text: As the spy, you met Mr Quill in reception.
    icon: eye
    requires: [seen.plant_cold >= 1]

retrospective:
  passages:
    - requires: [secrets includes You report to Pargeter’s]
      text: You draw two pensions. Each firm believes that it got the better of the other.
  bonds:
    - character: quill
      label: Burned
      requires: [wronged]
      text: He is still on the bench most days. He has told the ducks about you.
    - character: quill
      label: Control
      text: You still go on Thursdays. Neither of you has anything to report, and it takes about an hour.
