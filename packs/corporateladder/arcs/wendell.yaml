# Wendell Pike, in the sixth year of a ten-week placement.

events:
  - id: wendell_lunch
    title: Travel and lunch
    character: wendell
    stage: [mailroom, cubicle]
    weight: 50
    once: true
    requires: [turn >= 4]
    description: >-
      You come upon Wendell making soup from a ketchup sachet and the hot tap. “I get travel and
      lunch,” he explains, “but you have to claim it, and to claim you need a staff number. They say
      there may be something in the spring.”
    options:
      - id: half
        label: Give him half your sandwich, from now on
        effects:
          - money add -40
          - reputation.goodwill add 3
          - conscience add 4
          - relationships.wendell.likes_you add 20
          - relationships.wendell.wants_to_help_you add 15
        outcome: He asks if he can put it on his CV.
      - id: number
        label: Look into the staff number
        effects:
          - skills.competence add 4
          - stress add 3
          - relationships.wendell.wants_to_help_you add 12
        outcome: He is on the system, it turns out, but as a coat stand.
      - id: errands
        label: Mention that you could use some help yourself
        effects:
          - reputation.dread add 3
          - stress add -8
          - conscience add -5
          - relationships.wendell.fears_you add 10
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
    options:
      - id: credit
        label: Send it upstairs with his name on
        effects:
          - reputation.goodwill add 4
          - conscience add 5
          - relationships.wendell.likes_you add 15
          - relationships.wendell.wants_to_help_you add 15
        outcome: >-
          Word comes down that it’s outstanding, and that his placement has been extended.
      - id: learn
        label: Buy him dinner, and have him take you through it
        effects:
          - skills.competence add 6
          - money add -60
          - relationships.wendell.likes_you add 10
        outcome: >-
          He has three starters. By the pudding you understand why Procurement can never be told
          about Tuesday.
      - id: mine
        label: Have it framed, with your initials in the corner
        effects:
          - reputation.dread add 4
          - skills.competence add 3
          - conscience add -8
          - money add 200
          - relationships.wendell.likes_you add -20
        outcome: >-
          He comes to look at it sometimes. “They’ve got my grease spot,” he says.

  - id: wendell_job
    title: Headcount
    character: lorna
    stage: [manager, director, executive, board]
    weight: 50
    once: true
    requires: [since.wendell_knows >= 10]
    description: >-
      You’ve been allowed one new post. Wendell has applied, in a borrowed jacket. “He can’t be
      shortlisted,” says Lorna. “Two years’ paid experience is required.”
    options:
      - id: hire
        label: Lose the other applications
        effects:
          - reputation.goodwill add 4
          - conscience add 5
          - trouble add 9
          - relationships.wendell.likes_you add 30
          - relationships.wendell.wants_to_help_you add 30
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
        outcome: It comes to $214,000. He asks if it will affect his reference.
        turningPoint: You told Wendell what he was owed.
      - id: spring
        label: Tell him there may be something in the spring
        effects:
          - skills.competence add 4
          - conscience add -7
          - relationships.wendell.likes_you add -20
          - stress add -3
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
    options:
      - id: sit
        label: Sit down with them
        effects:
          - reputation.goodwill add 7
          - conscience add 5
          - trouble add 10
          - relationships.wendell.wants_to_help_you add 15
        outcome: >-
          The floor is colder than you remembered. By evening they’re all on the payroll, and you
          are in the newspaper, with your socks showing.
      - id: sums
        label: Show Finance what it would cost to replace them
        effects:
          - skills.competence add 6
          - conscience add 3
          - relationships.wendell.likes_you add 10
        outcome: >-
          It would take ninety consultants. Crake signs so fast that he tears the paper.
      - id: split
        label: Offer Wendell a directorship to call it off
        effects:
          - reputation.dread add 6
          - conscience add -7
          - relationships.wendell.likes_you add -15
          - relationships.wendell.fears_you add 10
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
    options:
      - id: sorry
        label: Apologise, and don’t ask
        effects:
          - conscience add 8
          - skills.competence add 2
          - trouble add 6
          - relationships.wendell.likes_you add 25
        outcome: >-
          He pushes half of the sandwich across the desk. You go back without the discount, and with
          mustard on your cuff.
      - id: intern
        label: Offer to work for him for a week, unpaid
        effects:
          - reputation.goodwill add 6
          - stress add 10
          - relationships.wendell.likes_you add 15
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
