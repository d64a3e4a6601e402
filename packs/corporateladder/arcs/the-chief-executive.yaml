# The Chief Executive is travelling.

events:
  - id: lal_post
    title: For his personal attention
    character: lal
    stage: [mailroom, cubicle]
    weight: 25
    once: true
    requires: [turn >= 9]
    description: >-
      You have a parcel that the Chief Executive must sign for himself. “He is travelling,” says Mrs
      Lal. Through the door behind her you can see his desk, and on it a newspaper with a headline
      about a prime minister before last.


      {{if wronged}}She has not forgotten your last delivery.
      {{else if enemy}}She moves a little, to block the view.
      {{else if friend}}She has not troubled to shut it, for you.{{end}}
    options:
      - id: accept
        formerly: [dust]
        label: Let her sign, and admire the likeness
        effects:
          - reputation.goodwill add 4
          - trouble add 4
          - relationships.lal.likes_you add 15
          - relationships.lal.wants_to_help_you add 12
        outcome: >-
          “One picks it up,” she says. She gives you a cardamom from a tin, and it’s some years
          before you learn how rare that is.
      - id: insist
        label: Say you’ll wait
        effects:
          - reputation.dread add 6
          - skills.competence add 2
          - relationships.lal.fears_you add 12
          - relationships.lal.likes_you add -5
        outcome: >-
          You wait until seven. She works round you, like a river. On leaving she says, “You will
          either go very far or quite suddenly.”

  - id: lal_truth
    title: Travelling
    character: lal
    mood: serious
    stage: [manager, director, executive, board]
    weight: 55
    once: true
    requires: [since.lal_post >= 18]
    description: >-
      Working late, you hear Mrs Lal in the Chief Executive’s office, being shouted at. She’s doing
      both voices. She sees you. “He went out for a walk six years ago,” she says. “I had a card
      from Peru. They have been our six best years.”


      {{if wronged}}“And now you have something else to spoil.”
      {{else if enemy}}She is holding the letter knife.
      {{else if friend}}She seems almost relieved.{{end}}
    options:
      - id: help
        formerly: [learn]
        label: Ask how you can help
        effects:
          - reputation.goodwill add 5
          - conscience add -2
          - trouble add 5
          - relationships.lal.wants_to_help_you add 22
          - relationships.lal.likes_you add 15
        outcome: >-
          You are to have just come from seeing him, about once a fortnight, looking chastened.
        turningPoint: You found out who was really running the company, and kept it to yourself.
        next: lal_lesson
      - id: price
        label: Say he has always thought highly of you
        effects:
          - conscience add -7
          - money add 700
          - relationships.lal.fears_you add 25
          - relationships.lal.likes_you add -15
          - reputation.dread add 8
          - relationships.lal.grudge add 35
        outcome: “He has just been saying so,” says Mrs Lal. Her pen goes through the paper.
        turningPoint: You found out about the Chief Executive, and named your price.

  - id: lal_award
    title: Leader of the Year
    character: lal
    mood: concerned
    stage: [director, executive, board]
    weight: 55
    once: true
    requires: [since.lal_truth >= 10]
    description: >-
      The Chief Executive has been named Leader of the Year, for his “rare gift of not getting in
      the way”. It must be collected. Mrs Lal has written the speech. It thanks, near the end, “my
      assistant”, and she has crossed that out as implausible.


      {{if wronged}}She assumes that there will be a fee.
      {{else if enemy}}She would not ask, if there were anybody else.
      {{else if friend}}She asks whether you think it too warm.{{end}}
    options:
      - id: speech
        formerly: [video]
        label: Collect it for him, and put the line back
        effects:
          - reputation.goodwill add 4
          - conscience add 3
          - relationships.lal.likes_you add 25
          - relationships.lal.wants_to_help_you add 10
          - trouble add 9
        outcome: >-
          You give her whole name, and spell it. At table sixty, by the kitchens, someone drops a
          fork. Communications would like a word about going off the script.
      - id: actor
        label: Hire an actor
        effects: [skills.patter add 5, reputation.dread add 3, money add -1200, trouble add 4]
        chance:
          percent: 45
          bonus: { skills.patter: 0.8 }
          success:
            effects: [reputation.dread add 3, relationships.lal.wants_to_help_you add 15]
            outcome: >-
              It’s the man who played Chad in the ethics film. He’s magnificent, and is offered two
              other companies during dessert.
          failure:
            effects: [trouble add 12, relationships.lal.likes_you add -5]
            outcome: >-
              He builds up the part. The Chief Executive now has a limp, and a son in the navy.

  - id: lal_return
    title: Back from his walk
    character: lal
    mood: afraid
    stage: [executive, board]
    weight: 55
    once: true
    requires: [since.lal_award >= 9]
    description: >-
      There is a man in reception with a beard and a poncho, who says he works here. He has found
      himself, and has a lot of ideas. Mrs Lal is standing quite still, holding the tin of
      cardamoms.


      {{if wronged}}She thinks that you sent for him.
      {{else if enemy}}She is waiting to see which way you’ll jump.
      {{else if friend}}She has rung nobody but you.{{end}}
    options:
      - id: pass
        label: Tell Security that his pass has expired
        effects:
          - reputation.dread add 7
          - relationships.lal.wants_to_help_you add 25
          - conscience add -7
          - trouble add 8
        outcome: >-
          So it has. He’s given a visitor’s badge and a form, and after two hours remembers what it
          was that he didn’t like about the place.
      - id: role
        label: Take him to lunch, and find him a mountain
        effects:
          - reputation.goodwill add 6
          - money add -3 * wage
          - relationships.lal.wants_to_help_you add 20
        outcome: >-
          He leaves that night as Chief Executive (Global). He says you’re the first person here who
          has ever really seen him, which is nearly so.
      - id: brief
        label: Sit him down with six years of her decisions
        effects: [stress add 6, conscience add 4]
        chance:
          percent: 35 + skills.competence / 2
          success:
            effects: [skills.competence add 8, relationships.lal.likes_you add 25]
            outcome: >-
              He reads for two days. “I’m marvellous,” he says, and then, being not a bad man, “Oh.”
              He leaves a letter of resignation with the date blank.
          failure:
            effects: [trouble add 8, relationships.lal.likes_you add -10]
            outcome: >-
              He reverses eleven of them before lunch, and brings in drumming. It takes her a month
              to get him on to another plane.

  - id: lal_named
    title: Item one
    character: lal
    mood: solemn
    stage: board
    weight: 55
    once: true
    requires: [since.lal_return >= 8]
    description: >-
      The board has at last noticed something, and is to appoint a new Chief Executive. It’s yours
      if you nod. Mrs Lal is in the corner, taking the minutes. She has already written your name,
      to save time.


      {{if wronged}}She has spelt it wrong, for the first time in her life.
      {{else if enemy}}She has her coat on the back of her chair.
      {{else if friend}}She has written it beautifully.{{end}}
    options:
      - id: her
        label: “I nominate the incumbent.” Turn your chair to face her
        effects:
          - conscience add 12
          - reputation.goodwill add 4
          - relationships.lal.likes_you add 45
          - relationships.lal.wants_to_help_you add 30
          - relationships.lal.grudge add -40
        outcome: >-
          It takes them a while. Then the Chairman says, “Of course it was,” and stands up, which
          takes a while too. She signs her own name, and has to think how it goes.
        turningPoint: You made Mrs Lal Chief Executive, six years after she had started.
        next: lal_first_morning
      - id: nod
        label: Nod
        effects:
          - reputation.dread add 7
          - money add 30000
          - conscience add -5
          - stress add 12
          - relationships.lal.likes_you add -10
          - relationships.lal.grudge add 15
        outcome: >-
          The office is very large. On the first morning she brings in the post, all answered, and
          asks whether you’ve ever thought of seeing Peru.
        turningPoint: You became Chief Executive of Harbottle & Sons.
      - id: both
        label: Nod, and put her name on the door above yours
        effects:
          - skills.competence add 6
          - reputation.goodwill add 3
          - money add 12000
          - relationships.lal.likes_you add 20
        outcome: >-
          She says it’s quite unnecessary. The signwriter reports that she came down twice to check
          the spacing.
        turningPoint: You became Chief Executive, with Mrs Lal’s name above yours on the door.

  - id: lal_lesson
    title: How it is done
    character: lal
    mood: calm
    stage: '*'
    weight: 0
    description: >-
      You ask how she does it. “I read what I am sent, and I answer it.” You wait for the rest. She
      pushes across a tray with ninety letters in it. “He could use a second pair of hands. It would
      be evenings, and nobody would ever know.”


      {{if wronged}}He has not forgotten, she says, but he is short-handed.
      {{else if enemy}}He would like you where she can see you.
      {{else if friend}}She has already had a second cup brought up.{{end}}
    options:
      - id: evenings
        label: Take the tray
        requires: [stress < 65]
        effects:
          - skills.competence add 9
          - stress add 10
          - relationships.lal.wants_to_help_you add 10
        outcome: >-
          You close a factory in Ohio and open a crèche. She corrects one comma. It is the best work
          that you will ever do, and he gets a knighthood for it.
      - id: home
        label: Say you have a life, of a sort
        effects:
          - stress add -6
          - relationships.mum.likes_you add 6
          - relationships.lal.likes_you add -5
        outcome: “Yes,” says Mrs Lal. “I had one of those. It was in Pinner.”

  - id: lal_first_morning
    title: Her own name
    character: lal
    mood: afraid
    stage: '*'
    weight: 0
    description: >-
      Next morning the post has not been answered. She is at the big desk, with the pen above the
      first letter. “When it was him, it did not matter if I was wrong,” she says. “I find that I
      cannot begin. Would you go outside, and be me?”


      {{if wronged}}It costs her something to ask you, of all people.
      {{else if enemy}}She has locked the drawers of her old desk first.
      {{else if friend}}She has left you her cushion.{{end}}
    options:
      - id: out
        label: Go and sit at her old desk
        effects: [reputation.dread add -6, stress add 5, relationships.lal.wants_to_help_you add 15]
        outcome: >-
          You tell callers that she is travelling. About eleven you hear her start to shout at
          somebody, in just the one voice.
      - id: no
        label: “No. Read what you’re sent, and answer it.”
        effects:
          - skills.competence add 5
          - reputation.dread add 3
          - relationships.lal.likes_you add -5
        outcome: >-
          She gives you a look that has finished ministers. Then she reads it, and answers it.
