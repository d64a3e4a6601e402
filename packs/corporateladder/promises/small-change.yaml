# Promises that can be made on any floor, more than once. A threat is one too.

events:
  - id: threat_made
    title: Or else
    icon: skull
    stage: [cubicle, manager, director, executive, board]
    weight: 14
    once: true
    requires: [not (promises includes To make Keith sorry)]
    description: >-
      Keith in Procurement has sat on your order for eleven weeks. You have him on the telephone,
      with the whole floor listening, and you can hear him eating an apple. A sentence is forming,
      that begins “If it’s not here by Friday”.{{if chose.heir_owed == void}} He still has the beer
      mat.{{else if chose.heir_owed == honour}} And after you found him that parking space.{{end}}
    options:
      - id: threat
        label: Finish the sentence
        effects: [reputation.dread add 8, promises push To make Keith sorry]
        outcome: >-
          You say that you’ll have him moved to Swindon. The chewing stops. Somebody behind you
          whispers, “Can they do that?”
      - id: form
        label: Ask if there’s another form that you could try
        effects: [skills.competence add 4, stress add 5, reputation.dread add -2]
        outcome: There is. There always is; he makes them himself, at weekends.

  - id: threat_due
    title: Friday
    icon: clock
    stage: '*'
    weight: 250
    once: true
    requires: [promises includes To make Keith sorry, since.threat_made >= 6]
    description: >-
      It is Friday, and your order has not come. Everyone remembers what you said about Swindon. To
      do it you’d have to call in favours all over the building, and you have since learned that
      Keith looks after his mother.
    options:
      - id: do
        label: Have him moved
        effects:
          - money add -2 * wage
          - conscience add -5
          - reputation.goodwill add -4
          - reputation.dread add 3
          - word add 8 if promises includes To make Keith sorry
          - promises remove To make Keith sorry
        outcome: >-
          He is back within the year, as they all are. But it’s known that you mean what you say,
          and the mother quite liked Swindon.
      - id: drop
        label: Let it go
        effects:
          - reputation.goodwill add 4
          - conscience add 3
          - reputation.dread add -4
          - word add -15 if promises includes To make Keith sorry
          - promises remove To make Keith sorry
        outcome: On Monday there is an apple core in your pigeonhole.

  - id: deadline_made
    title: How soon?
    icon: clock
    stage: '*'
    weight: 14
    cooldown: 70
    requires: [not (promises includes The impossible by the 30th), turn >= 8]
    description: >-
      {{if seen.deadline_made >= 1}}The very senior person is back, with the little leather book,
      and a different thing. The true answer is three months again; it always is. Your rivals have
      started to get up from their desks.{{else}}{{if stage == board}}Somebody who owns much of the
      company{{else}}Somebody very senior{{end}} has stopped by your desk, and asks how soon a
      certain thing could be done. The true answer is three months. Two of your rivals are within
      earshot, and one has already begun to breathe in.{{end}}
    options:
      - id: month
        label: “By the thirtieth.”
        effects:
          - skills.competence add 5
          - reputation.dread add 2
          - reputation.goodwill add 2
          - promises push The impossible by the 30th
        outcome: You are called a breath of fresh air. It is written down, in a little leather book.
      - id: 'true'
        label: “Three months.”
        effects: [word add 3, conscience add 2, reputation.dread add -3]
        outcome: >-
          It’s given to the one who breathed in. She says a fortnight, takes five months, and is
          promoted for her grip on the delays.

  - id: deadline_due
    title: The twenty-ninth
    icon: moon
    stage: '*'
    weight: 250
    cooldown: 5
    requires: [promises includes The impossible by the 30th, since.deadline_made >= 8]
    description: >-
      It is the night of the twenty-ninth, and the thing is about a third done. There is a way of
      presenting a third so that it looks like a phase. There is also coffee, and a firm in Manila
      that works while you sleep.
    options:
      - id: night
        label: Stay until it’s done
        requires: [stress < 65]
        effects:
          - stress add 15
          - word add 8 if promises includes The impossible by the 30th
          - promises remove The impossible by the 30th
        outcome: >-
          You hand it in at nine, with the pattern of the keyboard on your cheek. It isn’t opened
          until August, but the date is ticked.
      - id: manila
        label: Pay Manila
        requires: [money >= 0]
        effects:
          - money add -4 * wage
          - conscience add -1
          - word add 8 if promises includes The impossible by the 30th
          - promises remove The impossible by the 30th
        outcome: >-
          It is better than yours would have been. They have put a little note at the end, hoping
          that you are well.
      - id: phase
        label: Present Phase One
        effects:
          - skills.patter add 5
          - reputation.goodwill add 3
          - stress add -3
          - word add -15 if promises includes The impossible by the 30th
          - promises remove The impossible by the 30th
        outcome: >-
          It goes down well. But the little leather book comes out, and a small mark is made in it.

  - id: run_made
    title: Count me in
    icon: bike
    stage: '*'
    weight: 12
    once: true
    requires: [not (promises includes The fun run), turn >= 10]
    description: >-
      The office is entering a team for a ten-mile run, in aid of the hospice that had Jean. It is a
      long way off. Everyone who puts their name down is being hugged, and there’s a T-shirt.
    options:
      - id: in
        label: Put your name down
        effects: [reputation.goodwill add 7, promises push The fun run]
        outcome: You feel fitter at once, and wear the T-shirt to the pub.
      - id: tenner
        label: Give some money instead
        effects: [money add -wage, word add 2, conscience add 2]
        outcome: It is worth more to the hospice than your legs. Nobody hugs you.

  - id: run_due
    title: Ten miles
    icon: rain
    stage: '*'
    weight: 250
    once: true
    requires: [promises includes The fun run, since.run_made >= 12]
    description: >-
      It is the morning of the run, and sleeting. You have not trained. The team needs all six to
      finish, or the sponsors don’t pay. You have also a piece of work to do that would make your
      name, and a knee that could be said to hurt.
    options:
      - id: run
        label: Run
        effects:
          - stress add 9
          - skills.competence add -3
          - conscience add 3
          - word add 8 if promises includes The fun run
          - promises remove The fun run
        outcome: >-
          You are beaten by a man dressed as a kidney. For a week you go downstairs backwards.
      - id: knee
        label: Ring in with the knee
        effects:
          - skills.competence add 6
          - stress add -3
          - reputation.goodwill add -3
          - word add -15 if promises includes The fun run
          - promises remove The fun run
        outcome: They get Howard to do it. He finishes after dark, in his ordinary shoes.
