# Yusuf has not had a day off since he was hired, because of a beige computer called Brenda.

events:
  - id: yusuf_brenda
    title: Do not turn off
    character: yusuf
    stage: [cubicle, manager, director, executive, board]
    weight: 25
    once: true
    description: >-
      Under Yusuf’s desk is a beige computer with a note on it: BRENDA. DO NOT TURN OFF. “Payroll,
      orders, the lifts,” he says. “Every day at ten past three she asks ‘Continue?’ and somebody
      has to press Y. That’s why I missed my sister’s wedding.”


      {{if wronged}}He is only telling you so that you’ll feel bad.
      {{else if enemy}}He has moved his chair in front of her.
      {{else if friend}}He has never introduced anyone to her before.{{end}}
    options:
      - id: learn
        formerly: [cake]
        label: Have him show you, and promise him a day off
        effects:
          - skills.competence add 5
          - stress add 3
          - relationships.yusuf.likes_you add 15
          - relationships.yusuf.wants_to_help_you add 15
          - promises push A day at the sea for Yusuf
        outcome: >-
          There’s more to it than you would think. You have to press it as though you mean it.
      - id: plug
        label: Ask, idly, which one is her plug
        effects:
          - conscience add -2
          - relationships.yusuf.fears_you add 20
          - reputation.dread add 6
          - relationships.yusuf.grudge add 10
        outcome: From now on your tickets are closed before you’ve finished typing them.

  - id: yusuf_day_off
    title: The sea
    character: yusuf
    mood: concerned
    stage: [manager, director, executive, board]
    weight: 50
    once: true
    requires: [since.yusuf_brenda >= 10]
    description: >-
      Yusuf is holding a day return to the coast. He has had it since April. “It’s one key,” he
      says. “You’d only have to be here at ten past three. I wouldn’t ask.” You are presenting to
      the directors at three.{{if chose.yusuf_brenda == learn}} You did promise.{{end}}


      {{if wronged}}He hates having to ask you, and has had to.
      {{else if enemy}}You were the last on his list.
      {{else if friend}}He has bought a bucket, for a joke.{{end}}
    options:
      - id: run
        formerly: [directors]
        label: Present very fast, and run
        effects:
          - stress add 8
          - relationships.yusuf.wants_to_help_you add 20
          - relationships.yusuf.likes_you add 20
          - word add 8 if promises includes A day at the sea for Yusuf
          - promises remove A day at the sea for Yusuf
        chance:
          percent: 35
          bonus: { skills.competence: 0.9 }
          success:
            effects: [skills.competence add 4, reputation.goodwill add 3]
            outcome: >-
              You take questions on the stairs, and land on the Y with a second to spare. At six you
              get a photograph of some grey water, with the message “Big.”
            turningPoint: You pressed Y so that Yusuf could see the sea.
          failure:
            effects: [trouble add 12, reputation.goodwill add 2]
            outcome: >-
              Eleven minutes past. The lifts all go to the roof, and everybody in Belgium is paid
              twice. Yusuf, paddling, has his phone off, and you never tell him.
      - id: bird
        label: Set up one of those drinking toy birds
        effects:
          - skills.competence add 5
          - relationships.yusuf.likes_you add 12
          - relationships.yusuf.wants_to_help_you add 10
          - trouble add 8
          - word add 8 if promises includes A day at the sea for Yusuf
          - promises remove A day at the sea for Yusuf
        outcome: >-
          It works perfectly. Yusuf looks at the bird, and at the last sixteen years, and goes to
          the seaside in a thoughtful mood.
      - id: no
        label: Tell him it’s a bad week
        effects:
          - stress add -4
          - conscience add -4
          - relationships.yusuf.likes_you add -15
          - skills.competence add 5
          - relationships.yusuf.grudge add 25
          - word add -15 if promises includes A day at the sea for Yusuf
          - promises remove A day at the sea for Yusuf
        outcome: “No, sure,” he says. “It’ll still be there.” He looks it up, to make certain.

  - id: yusuf_migration
    title: Sunsetting Brenda
    character: yusuf
    mood: solemn
    stage: [director, executive, board]
    weight: 50
    once: true
    requires: [since.yusuf_day_off >= 10]
    description: >-
      There’s finally money to replace Brenda. You had expected Yusuf to be glad. He has put a
      blanket round her. “She’s never once been down,” he says. “What would I do at ten past three?”


      {{if wronged}}“You’ll want to do it yourself, I expect.”
      {{else if enemy}}He has chained her to the radiator.
      {{else if friend}}He’d like it to be you that decides.{{end}}
    options:
      - id: replace
        label: Replace her, carefully, over a year
        effects:
          - skills.competence add 7
          - stress add 7
          - relationships.yusuf.likes_you add -4
          - relationships.yusuf.wants_to_help_you add 10
        outcome: >-
          On the last day she asks “Continue?” and he presses N. She prints one line, put there by
          someone in 1988: THANK YOU FOR LOOKING AFTER ME. He has to go and stand in the car park.
        turningPoint: You let Yusuf press N.
      - id: shell
        label: Buy a big black cabinet, and put her inside it
        effects:
          - reputation.goodwill add 5
          - skills.patter add 4
          - conscience add -3
          - relationships.yusuf.likes_you add 20
        outcome: >-
          It has blue lights. The migration is the only one in the industry’s history to come in on
          time, and you both speak about it at conferences.
      - id: office
        label: Have her moved to your office
        effects:
          - reputation.dread add 8
          - conscience add -5
          - relationships.yusuf.fears_you add 15
          - relationships.yusuf.likes_you add -15
          - relationships.yusuf.grudge add 30
        outcome: >-
          Every day, at nine minutes past three, you let whoever is with you see you think about it.

  - id: yusuf_leave
    title: Out of office
    character: yusuf
    mood: smile
    stage: [executive, board]
    weight: 50
    once: true
    requires: [since.yusuf_migration >= 9]
    description: >-
      Yusuf has applied to take all of his leave at once. With interest it comes to fourteen months.
      He has bought a hat. Three vice presidents have written to say it’s out of the question.


      {{if wronged}}Under Reason he has put your name.
      {{else if enemy}}He has applied through a solicitor.
      {{else if friend}}He has come to show you the hat.{{end}}
    options:
      - id: grant
        label: Grant it, and confiscate his phone
        effects:
          - conscience add 5
          - relationships.yusuf.likes_you add 25
          - relationships.yusuf.grudge add -30
          - reputation.goodwill add 7
          - stress add 12
        outcome: Postcards come, of one sea after another. “Also big,” they say. “Warmer.”
        turningPoint: You sent Yusuf away for fourteen months, with a hat.
      - id: team
        formerly: [lock]
        label: Grant it, once he has trained six people
        effects:
          - money add -1500
          - relationships.yusuf.wants_to_help_you add 15
          - skills.competence add 7
          - money add -2 * wage
          - relationships.yusuf.likes_you add -8
        outcome: It takes seven, in the end, to do what he did. They are known as the Yusuf.
