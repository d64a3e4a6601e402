# A promise is an item in the `promises` list. It pays at once, and costs later: keeping it raises
# `word`, and breaking it lowers `word` by more. Each file here holds two that can't both be kept.
# Holding one makes the other likelier to be asked, and holding both deals the collision.

events:
  - id: saturday_dot
    title: The dead letters
    character: dot
    mood: tired
    stage: [mailroom, cubicle]
    weight: 'promises includes Saturday week at Mum’s ? 150 : 16'
    once: true
    requires: [turn >= 3]
    description: >-
      Once a year the dead letters have to be opened, read and burned, and it takes two. “It’s
      Saturday week,” says Dot. “Percy used to, but he gets
      upset.”{{if promises includes Saturday week at Mum’s}} That is the Saturday that you promised
      Mum.{{end}}


      {{if wronged}}There is nobody else left to ask.
      {{else if enemy}}She’d sooner have you where she can see you.
      {{else if friend}}She has never asked anyone under fifty.{{end}}
    options:
      - id: yes
        label: “I’ll be there.”
        effects:
          - reputation.goodwill add 4
          - skills.competence add 3
          - relationships.dot.likes_you add 8
          - promises push Saturday week with Dot
        outcome: >-
          She tells the others that you have volunteered, and they look at you as at someone going
          to the front.
      - id: no
        label: Say that you can’t
        effects: [stress add -3, word add 2, relationships.dot.likes_you add -6]
        outcome: “No, well,” she says. “You’re young.” She makes it sound like a skin complaint.

  - id: saturday_mum
    title: Your father’s shed
    character: mum
    mood: calm
    stage: [mailroom, cubicle]
    weight: 'promises includes Saturday week with Dot ? 150 : 16'
    once: true
    requires: [turn >= 3]
    description: >-
      “I’m doing your father’s shed, Saturday week. It’s been four years, and the man wants it for
      bees. I can manage. It’s only the top shelf.”{{if promises includes Saturday week with Dot}}
      That is the Saturday that you promised Dot.{{end}}


      {{if wronged}}She rang at a time when she thought she’d get the machine.
      {{else if enemy}}She has written down what to say, and is reading it.
      {{else if friend}}She has already bought your kind of ham.{{end}}
    options:
      - id: yes
        label: “I’ll come, Mum.”
        effects:
          - reputation.goodwill add 3
          - stress add -4
          - money add 40
          - relationships.mum.likes_you add 8
          - promises push Saturday week at Mum’s
        outcome: She sends the coach fare, and a bit over, and tells Maureen, who tells the street.
      - id: no
        label: Say that work is very busy
        effects: [skills.competence add 3, word add 2, relationships.mum.likes_you add -8]
        outcome: She says that’s good, isn’t it, that it’s busy.

  - id: saturday_dot_due
    title: Gone away
    character: dot
    mood: solemn
    stage: '*'
    weight: 250
    once: true
    requires:
      - promises includes Saturday week with Dot
      - not (promises includes Saturday week at Mum’s)
      - since.saturday_dot >= 8
    description: >-
      It is the Saturday of the dead letters. It is also the day on which a manager has asked you,
      out of everybody, to make up a four at badminton, with people who decide things. Dot will have
      lit the boiler by now.


      {{if wronged}}She won’t be expecting you.
      {{else if enemy}}She’ll have her eye on the clock.
      {{else if friend}}She’ll have brought two pasties.{{end}}
    options:
      - id: go
        label: Go to the basement
        effects:
          - stress add 5
          - conscience add 3
          - relationships.dot.wants_to_help_you add 12
          - relationships.dot.grudge add -12
          - word add 8 if promises includes Saturday week with Dot
          - promises remove Saturday week with Dot
        outcome: >-
          There are eleven hundred. One says only, “Come home, all is mended.” Dot reads each right
          through, and says “Sorry, love,” before she puts it in.
      - id: play
        label: Play badminton
        effects:
          - reputation.goodwill add 4
          - reputation.dread add 3
          - skills.patter add 3
          - relationships.dot.grudge add 22
          - word add -15 if promises includes Saturday week with Dot
          - promises remove Saturday week with Dot
        outcome: >-
          You lose gracefully to all the right people. On Monday her eyebrows are singed, and she
          doesn’t refer to it.

  - id: saturday_mum_due
    title: The top shelf
    character: mum
    mood: smile
    stage: '*'
    weight: 250
    once: true
    requires:
      - promises includes Saturday week at Mum’s
      - not (promises includes Saturday week with Dot)
      - since.saturday_mum >= 8
    description: >-
      It is the Saturday of the shed. On Friday night you are offered the weekend at triple time, on
      something that will be noticed. The coach goes at 7:10. Mum has left a message to say that she
      has got the steps out.


      {{if wronged}}She says she’ll believe it when she sees it.
      {{else if enemy}}She says that she’ll understand, in a small voice.
      {{else if friend}}She has sung the last part.{{end}}
    options:
      - id: go
        label: Get the coach
        effects:
          - stress add -6
          - money add -30
          - relationships.mum.wants_to_help_you add 12
          - relationships.mum.grudge add -12
          - word add 8 if promises includes Saturday week at Mum’s
          - promises remove Saturday week at Mum’s
        outcome: >-
          The top shelf is all jam jars of screws, sorted by a system that died with him. At the
          back is every payslip he ever had, and your first shoe.
      - id: work
        label: Work the weekend
        effects:
          - money add 3 * wage
          - skills.competence add 6
          - relationships.mum.grudge add 22
          - word add -15 if promises includes Saturday week at Mum’s
          - promises remove Saturday week at Mum’s
        outcome: >-
          The bee man does the top shelf. He says that there wasn’t anything much, and he has taken
          it to the tip.

  - id: saturday_both
    title: Saturday week
    icon: clock
    stage: '*'
    weight: 10
    priority: 1
    once: true
    requires:
      - promises includes Saturday week with Dot
      - promises includes Saturday week at Mum’s
      - since.saturday_dot >= 4
      - since.saturday_mum >= 4
    description: >-
      It is Saturday. In a basement, a woman is lighting a boiler and putting out two chairs. Ninety
      miles away, another is carrying a stepladder down a wet path. You are at the coach station,
      with one shoe on the step.
    options:
      - id: dot
        label: Dot
        effects:
          - skills.competence add 3
          - relationships.dot.wants_to_help_you add 12
          - relationships.mum.grudge add 22
          - word add 8 if promises includes Saturday week with Dot
          - promises remove Saturday week with Dot
          - word add -15 if promises includes Saturday week at Mum’s
          - promises remove Saturday week at Mum’s
        outcome: You spend the day burning letters from people’s mothers.
        turningPoint: You promised one Saturday to two people, and gave it to Dot.
      - id: mum
        label: Mum
        effects:
          - stress add -4
          - relationships.mum.wants_to_help_you add 12
          - relationships.dot.grudge add 22
          - word add 8 if promises includes Saturday week at Mum’s
          - promises remove Saturday week at Mum’s
          - word add -15 if promises includes Saturday week with Dot
          - promises remove Saturday week with Dot
        outcome: >-
          It takes twenty minutes. She could have managed; she only wanted somebody there when she
          found his cap.
        turningPoint: You promised one Saturday to two people, and gave it to your mother.
      - id: both
        label: Do the letters from four in the morning, and get a taxi
        requires: [stress < 65, money >= 0]
        effects:
          - money add -160
          - stress add 16
          - word add 8 if promises includes Saturday week with Dot
          - promises remove Saturday week with Dot
          - word add 8 if promises includes Saturday week at Mum’s
          - promises remove Saturday week at Mum’s
        outcome: >-
          You arrive smelling of smoke, and fall asleep on the top shelf. Each of them thinks that
          you seemed to be somewhere else.
