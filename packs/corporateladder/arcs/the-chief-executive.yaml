# The Chief Executive is travelling.

events:
  - id: lal_post
    title: For his personal attention
    character: lal
    stage: [mailroom, cubicle]
    weight: 55
    once: true
    requires: [turn >= 9]
    description: >-
      You have a parcel that the Chief Executive must sign for himself. “He is travelling,” says Mrs
      Lal. Through the door behind her you can see his desk, and on it a newspaper with a headline
      about a prime minister before last.
    options:
      - id: accept
        label: Let her sign, and admire the likeness
        effects:
          - reputation.goodwill add 3
          - relationships.lal.likes_you add 15
          - relationships.lal.wants_to_help_you add 8
        outcome: >-
          “One picks it up,” she says. She gives you a cardamom from a tin, and it’s some years
          before you learn how rare that is.
      - id: insist
        label: Say you’ll wait
        effects: [reputation.dread add 4, trouble add 4, relationships.lal.fears_you add 12]
        outcome: >-
          You wait until seven. She works round you, like a river. On leaving she says, “You will
          either go very far or quite suddenly.”
      - id: dust
        label: Offer to change the newspaper
        effects:
          - skills.competence add 3
          - conscience add -1
          - relationships.lal.wants_to_help_you add 18
        outcome: >-
          She looks at you for five full seconds. “The Financial Times,” she says. “Crumple it a
          little.”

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
    options:
      - id: help
        label: Ask how you can help
        effects:
          - reputation.goodwill add 3
          - conscience add -2
          - trouble add 3
          - relationships.lal.wants_to_help_you add 22
          - relationships.lal.likes_you add 15
        outcome: >-
          You are to have just come from seeing him, about once a fortnight, looking chastened.
        turningPoint: >-
          You found out who was really running the company, and kept it to yourself.
      - id: learn
        label: Ask how she does it
        effects: [skills.competence add 7, stress add 3, relationships.lal.likes_you add 12]
        outcome: >-
          “I read what I am sent, and I answer it.” You wait for the rest. That’s all there is.
        turningPoint: >-
          You learned how to run a company from the woman who was not running it.
      - id: price
        label: Say he has always thought highly of you
        effects:
          - reputation.dread add 7
          - conscience add -7
          - money add 700
          - relationships.lal.fears_you add 25
          - relationships.lal.likes_you add -15
        outcome: >-
          “He has just been saying so,” says Mrs Lal. Her pen goes through the paper.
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
    options:
      - id: speech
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
      - id: video
        label: Cut a video together from his old Christmas messages
        effects:
          - skills.competence add 6
          - stress add 6
          - relationships.lal.wants_to_help_you add 15
        outcome: >-
          He says it’s a great honour and wishes everyone a peaceful new year. It’s June. It is
          thought visionary.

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
    options:
      - id: pass
        label: Tell Security that his pass has expired
        effects:
          - reputation.dread add 7
          - conscience add -3
          - relationships.lal.wants_to_help_you add 25
        outcome: >-
          So it has. He’s given a visitor’s badge and a form, and after two hours remembers what it
          was that he didn’t like about the place.
      - id: role
        label: Take him to lunch, and find him a mountain
        effects:
          - reputation.goodwill add 6
          - money add -2500
          - relationships.lal.wants_to_help_you add 20
        outcome: >-
          He leaves that night as Chief Executive (Global). He says you’re the first person here who
          has ever really seen him, which is nearly so.
      - id: brief
        label: Sit him down with six years of her decisions
        effects:
          - skills.competence add 6
          - conscience add 4
          - relationships.lal.likes_you add 20
        outcome: >-
          He reads for two days. “I’m marvellous,” he says, and then, being not a bad man, “Oh.” He
          leaves a letter of resignation with the date blank.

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
    options:
      - id: her
        label: “I nominate the incumbent.” Turn your chair to face her
        effects:
          - conscience add 12
          - reputation.goodwill add 4
          - relationships.lal.likes_you add 45
          - relationships.lal.wants_to_help_you add 30
        outcome: >-
          It takes them a while. Then the Chairman says, “Of course it was,” and stands up, which
          takes a while too. She signs her own name, and has to think how it goes.
        turningPoint: You made Mrs Lal Chief Executive, six years after she had started.
      - id: nod
        label: Nod
        effects:
          - reputation.dread add 7
          - money add 30000
          - conscience add -5
          - stress add 12
          - relationships.lal.likes_you add -10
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
        turningPoint: >-
          You became Chief Executive, with Mrs Lal’s name above yours on the door.
