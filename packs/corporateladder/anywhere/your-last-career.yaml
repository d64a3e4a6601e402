# What the building remembers of whoever you were last time. `past` is kept by the game, and the
# `legacy` stats are carried from one career to the next.

events:
  - id: past_mug
    title: Somebody’s mug
    icon: cup
    stage: mailroom
    weight: 60
    once: true
    requires: [past.careers >= 1, origin != heir, turn >= 3, origin != none]
    description: >-
      The only clean mug has {{past.player}} on the bottom, in nail varnish. The room goes quiet as
      you lift it. “{{if last.name == feared}}We don’t use that one{{else if last.name == liked}}We
      keep that one nice{{else}}That one never leaked{{end}},” somebody says.
    options:
      - id: use
        label: Use it anyway
        effects: [reputation.dread add 6, reputation.goodwill add -3]
        outcome: >-
          Nothing happens, and then it goes on not happening. By the afternoon you are thought to
          have no nerves.
      - id: hands
        label: Put it back, and drink from your hands
        effects: [reputation.goodwill add 5, stress add 3, relationships.dot.likes_you add 6]
        outcome: It is noticed. On Friday you are issued with a jam jar.

  - id: past_policy
    title: The {{past.player}} Rule
    character: lorna
    mood: explaining
    stage: [cubicle, manager]
    weight: 45
    once: true
    requires: [past.careers >= 1]
    description: >-
      You have broken a rule named after a former employee. {{if last.name == feared}}No one may
      stand silently behind a colleague.{{else if last.name == liked}}No leaving card may exceed one
      metre.{{else}}No one may finish a task in less than the time allowed.{{end}} “It was brought
      in afterwards,” says Lorna. “You are very like, you know.”


      {{if wronged}}She had hoped never to see it again.
      {{else if enemy}}She has gone rather white.
      {{else if friend}}She means it nicely.{{end}}
    options:
      - id: sign
        label: Sign to say that you won’t
        effects: [trouble add -6, stress add 4, skills.competence add 2]
        outcome: >-
          There is a space for it on the form, under some initials that you could have done
          yourself.
      - id: repeal
        label: Campaign to have it repealed
        effects: [reputation.goodwill add 5, reputation.dread add 3, trouble add 8]
        outcome: It is replaced by a broader one, named after you.

  - id: past_portrait
    title: In the corridor
    icon: eye
    stage: [manager, director, executive]
    weight: 45
    once: true
    requires: [past.careers >= 1]
    description: >-
      {{if past.stage in executive | board}}There is an oil painting of{{else}}Behind a radiator you
      find a staff photograph of{{end}} {{if origin == heir}}your godparent, {{end}}{{past.player}},
      labelled “{{past.epitaph}}”. The eyes have an expression that you know from the inside.
      Facilities wants the space for a defibrillator.
    options:
      - id: keep
        label: Have it hung in your own office
        effects: [reputation.dread add 5, stress add 5, skills.competence add 2]
        outcome: >-
          Visitors look from it to you, and lose their thread. Late at night you catch yourself
          explaining things to it.
      - id: skip
        label: Let it go in the skip
        effects: [stress add -7, conscience add 3, relationships.tibbs.likes_you add 8]
        outcome: >-
          The defibrillator is used in March, on a man from Tax. It is more than most people manage
          after they’ve left.

  - id: past_warning
    title: Taped under the drawer
    icon: mail
    stage: [cubicle, manager, director]
    weight: 45
    once: true
    requires: [past.careers >= 1]
    description: >-
      There is an envelope taped under your drawer: TO WHOEVER IS NEXT, from {{past.player}}.
      “{{if last.word < 40}}Don’t promise what you can’t do. They keep
      count.{{else if last.conscience < 35}}It was not worth it. I have enclosed some of
      it.{{else}}Go home on time. I mean it. Nobody checks.{{end}}” There is some money with it.
    options:
      - id: heed
        label: Take the advice, and leave the money for the next
        effects: [word add 5, conscience add 4, stress add -6]
        outcome: >-
          You add a line of your own, and tape it back. There are, you now see, the marks of a great
          deal of older tape.
      - id: cash
        label: Take the money
        effects: [money add 3 * wage, conscience add -2]
        outcome: It is what they would have done. It is, in fact, what they did.

  - id: past_bursary
    title: The bursary
    icon: star
    stage: [mailroom, cubicle, manager]
    weight: 60
    once: true
    requires: [last.endowed, turn >= 5]
    description: >-
      The {{past.player}} Bursary is given each year to a junior who seems to be having a bad time.
      You have been shortlisted without applying. So has a girl in Goods Inward, who has been seen
      sewing up her shoe.
    options:
      - id: take
        label: Go to the interview, and look thin
        effects: [money add 300, debt add -200, conscience add -3]
        outcome: >-
          You are asked what the founder’s example means to you. You say you feel as if you’d known
          them.
      - id: leave
        label: Withdraw
        effects: [reputation.goodwill add 8, conscience add 5]
        outcome: She buys shoes, and a textbook. She never hears that you stood down, but Dot does.

  - id: past_grudge
    title: You’ve got a look of someone
    character: harbottle
    mood: suspicious
    stage: [director, executive, board]
    weight: 45
    once: true
    requires: [past.careers >= 1]
    description: >-
      “I’ve had you before,” says the Chairman. “No, I haven’t. That was {{past.player}}.
      {{if past.stage == board}}Sat just there, and took the good biscuits.{{else}}Never got as far
      as the biscuits.{{end}} It all comes round, you know. I sometimes think that there are only
      about twelve people.”


      {{if wronged}}“That one let me down as well.”
      {{else if enemy}}He didn’t trust that one either.
      {{else if friend}}He is glad to have you back, whoever you are.{{end}}
    options:
      - id: better
        label: “I mean to do better.”
        effects:
          - skills.competence add 5
          - word add 4
          - stress add 5
          - relationships.harbottle.wants_to_help_you add 8
        outcome: “So did they,” he says. “It was in this room.”
      - id: same
        label: “And how did it end?”
        effects:
          - reputation.goodwill add 4
          - stress add -5
          - relationships.harbottle.likes_you add 10
          - skills.competence add -2
        outcome: >-
          “‘{{past.epitaph}}’, we put. It seemed to cover it.” He looks you up and down, like a man
          measuring for something.

state:
  legacy.name: { initial: good, carry: true }
  legacy.word: { initial: 50, carry: true, hidden: true }
  legacy.conscience: { initial: 50, carry: true, hidden: true }
  legacy.endowed: { initial: false, carry: true }
  # The opening card copies those to these, so that this career can begin to write its own.
  last.name: { initial: good }
  last.word: { initial: 50, hidden: true }
  last.conscience: { initial: 50, hidden: true }
  last.endowed: { initial: false }
