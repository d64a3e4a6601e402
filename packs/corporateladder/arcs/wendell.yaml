# Wendell Pike, in the sixth year of a ten-week placement.

events:
  - id: wendell_lunch
    title: Travel and lunch
    character: wendell
    stage: [mailroom, cubicle]
    weight: 22
    once: true
    requires: [turn >= 4]
    description: >-
      You come upon Wendell making soup from a ketchup sachet and the hot tap. “I get travel and
      lunch,” he explains, “but you have to claim it, and to claim you need a staff number. They say
      there may be something in the spring.”


      {{if wronged}}He says it to the sink.
      {{else if enemy}}He hides the sachet, which is company property.
      {{else if friend}}He offers you some.{{end}}
    options:
      - id: half
        label: Give him half your sandwich, from now on
        effects:
          - money add -40
          - reputation.goodwill add 4
          - conscience add 4
          - relationships.wendell.likes_you add 20
          - relationships.wendell.wants_to_help_you add 15
        outcome: He asks if he can put it on his CV.
      - id: number
        label: Promise to get him a staff number, one day
        effects:
          - reputation.goodwill add 5
          - skills.competence add 2
          - relationships.wendell.wants_to_help_you add 12
          - promises push A paid job for Wendell
        outcome: >-
          You look into it. He is on the system, it turns out, but as a coat stand. You tell him
          that when you are in a position to, you’ll put it right.
        turningPoint: You promised Wendell a real job.
      - id: errands
        label: Mention that you could use some help yourself
        effects:
          - stress add -8
          - conscience add -5
          - relationships.wendell.fears_you add 10
          - reputation.dread add 4
          - skills.competence add 2
          - relationships.wendell.grudge add 12
        outcome: >-
          He’s thrilled. He does your whole afternoon, and thanks you for the insight into it.

  - id: wendell_knows
    title: Institutional memory
    character: wendell
    mood: explaining
    stage: [cubicle, manager, director, executive, board]
    weight: 50
    once: true
    requires: [since.wendell_lunch >= 12]
    description: >-
      Having been lent to every department, Wendell is the only person who knows how the whole
      company fits together. He has drawn it, for fun, on the back of a pizza box. It’s the most
      valuable document you have ever seen.


      {{if wronged}}He wasn’t going to show you; you came round the corner.
      {{else if enemy}}He tries to pass it off as a pizza.
      {{else if friend}}He has put you in, as a small sun.{{end}}
    options:
      - id: credit
        formerly: [learn]
        label: Send it upstairs with his name on
        effects:
          - conscience add 5
          - relationships.wendell.likes_you add 15
          - relationships.wendell.wants_to_help_you add 15
          - reputation.goodwill add 6
          - skills.competence add -2
        outcome: Word comes down that it’s outstanding, and that his placement has been extended.
      - id: mine
        label: Have it framed, with your initials in the corner
        effects:
          - conscience add -8
          - money add 200
          - relationships.wendell.likes_you add -20
          - skills.competence add 7
          - reputation.dread add 3
          - relationships.wendell.grudge add 30
        outcome: He comes to look at it sometimes. “They’ve got my grease spot,” he says.

  - id: wendell_job
    title: Headcount
    character: lorna
    stage: [manager, director, executive, board]
    weight: 50
    once: true
    requires: [since.wendell_knows >= 10]
    description: >-
      You’ve been allowed one new post. Wendell has applied, in a borrowed jacket. “He can’t be
      shortlisted,” says Lorna. “Two years’ paid experience is
      required.”{{if promises includes A paid job for Wendell}} Under References he has put what you
      said to him, and the date.{{end}}


      {{if wronged}}She would love you to try something.
      {{else if enemy}}She is watching for irregularities.
      {{else if friend}}She mentions that she will be out of the room for a bit.{{end}}
    options:
      - id: hire
        label: Lose the other applications
        effects:
          - reputation.goodwill add 4
          - conscience add 5
          - trouble add 9
          - relationships.wendell.likes_you add 30
          - relationships.wendell.wants_to_help_you add 30
          - relationships.wendell.grudge add -30
          - word add 8 if promises includes A paid job for Wendell
          - promises remove A paid job for Wendell
        outcome: >-
          He reads the payslip all the way through, including the back. Then he asks who he should
          give it to.
        turningPoint: You gave Wendell a paid job.
      - id: law
        label: Show him the law on back pay, and a good solicitor
        effects:
          - reputation.dread add 5
          - conscience add 6
          - trouble add 6
          - relationships.wendell.wants_to_help_you add 30
          - relationships.wendell.likes_you add 10
          - relationships.wendell.grudge add -30
          - relationships.lorna.likes_you add -10
          - word add 8 if promises includes A paid job for Wendell
          - promises remove A paid job for Wendell
        outcome: It comes to $214,000. He asks if it will affect his reference.
        turningPoint: You told Wendell what he was owed.
      - id: spring
        label: Tell him there may be something in the spring
        effects:
          - conscience add -7
          - relationships.wendell.likes_you add -20
          - stress add -3
          - skills.competence add 7
          - relationships.wendell.grudge add 30
          - word add -15 if promises includes A paid job for Wendell
          - promises remove A paid job for Wendell
        outcome: >-
          You hire someone with an MBA, and Wendell trains her. “No, that’s fair,” he says. But he
          has stopped rinsing other people’s mugs.
        turningPoint: You told Wendell that there might be something in the spring.

  - id: wendell_rises
    title: The graduate scheme
    character: wendell
    mood: driven
    stage: [director, executive, board]
    weight: 50
    once: true
    requires: [since.wendell_job >= 12, chose.wendell_job != spring]
    description: >-
      Wendell, fed, has turned out to be formidable. He has found forty-one other interns in the
      building, some of them grey, and they’re in the lobby now, sitting down. Nothing has been
      photocopied since Tuesday. You are sent to deal with it.


      {{if wronged}}One of the placards is about you.
      {{else if enemy}}He has told them not to look you in the eye.
      {{else if friend}}He has saved you a bit of floor.{{end}}
    options:
      - id: sit
        formerly: [sums]
        label: Sit down with them
        effects:
          - reputation.goodwill add 7
          - conscience add 5
          - trouble add 10
          - relationships.wendell.wants_to_help_you add 15
        outcome: >-
          The floor is colder than you remembered. By evening they’re all on the payroll, and you
          are in the newspaper, with your socks showing.
      - id: split
        label: Offer Wendell a directorship to call it off
        effects:
          - reputation.dread add 6
          - conscience add -7
          - relationships.wendell.likes_you add -15
          - relationships.wendell.fears_you add 10
          - relationships.wendell.grudge add 25
        outcome: >-
          He turns it down. But you made the offer in front of the others, and they’ve started to
          wonder about him, as you knew they would.

  - id: wendell_returns
    title: Pike Capital
    character: wendell
    mood: contempt
    stage: [director, executive, board]
    weight: 50
    once: true
    requires: [since.wendell_job >= 14, chose.wendell_job == spring]
    description: >-
      Wendell left at last, and took the pizza box in his head with him. His software firm is now
      worth more than Harbottle, which can’t run without it. You’ve been sent to ask for a discount.
      He is eating, slowly, an enormous lunch.


      {{if wronged}}You have been given a visitor’s badge marked INTERN.
      {{else if enemy}}There are two lawyers behind the fern.
      {{else if friend}}He still can’t help looking pleased to see you.{{end}}
    options:
      - id: sorry
        label: Apologise, and don’t ask
        effects:
          - conscience add 8
          - skills.competence add 2
          - trouble add 6
          - relationships.wendell.likes_you add 25
          - relationships.wendell.grudge add -30
        outcome: >-
          He pushes half of the sandwich across the desk. You go back without the discount, and with
          mustard on your cuff.
      - id: intern
        label: Offer to work for him for a week, unpaid
        effects: [reputation.goodwill add 6, stress add 10, relationships.wendell.likes_you add 15]
        outcome: >-
          It’s really good exposure. On Friday he says there may be something in the spring, and
          then laughs so much that he gives you ten per cent.
      - id: box
        label: Remind him who owns what he drew on company cardboard
        effects:
          - reputation.dread add 7
          - conscience add -8
          - relationships.wendell.fears_you add 25
          - money add 2000
        outcome: You get the discount. He has your name put on an error message.
