# How you came to be here. Each answer has a file beside this one: a debt, a secret, an ally, and
# the cards in which they come due.

events:
  - id: origin
    title: 'Form 1: New Starter'
    character: lorna
    mood: calm
    stage: '*'
    weight: 0
    effects:
      - crisis.kind set pick(merger, audit, strike, sinking)
      - last.name set (legacy.name)
      - last.word set legacy.word
      - last.conscience set legacy.conscience
      - last.endowed set legacy.endowed
      - legacy.endowed set false
    description: >-
      “You are not on the list,” says the woman from Human Resources, “but nobody ever is.” She has
      one box left to fill in, and her pen is already over it. “How is it that you come to be here?”
    options:
      - id: temp
        label: “The agency sent me.”
        subtitle: The temp. Booked for two days.
        effects:
          - origin set temp
          - debt add 250
          - skills.competence add 4
          - relationships.bev.likes_you add 25
          - relationships.bev.wants_to_help_you add 15
          - secrets push You are somebody’s maternity cover
        outcome: >-
          Bev at Pronto Personnel advanced you $250 for shoes. She has put you through as maternity
          cover for a Sandra, since that booking has never been closed. You are not to mention
          Sandra.
        turningPoint: You came for two days, as a temp.
      - id: nephew
        label: “I believe my aunt had a word.”
        subtitle: The nephew. It is a grade, and open to all.
        effects:
          - origin set nephew
          - debt add 700
          - reputation.dread add 6
          - reputation.goodwill add -5
          - money add 120
          - relationships.orme.likes_you add 20
          - relationships.orme.wants_to_help_you add 25
          - secrets push Lady Orme is your Auntie Pam
        outcome: >-
          Your mother’s sister married a baronet and sits on the board. You put her car in a ha-ha,
          and are to work off the $700 where she can see you. Nobody is to know that you’re related,
          or that she is a Pam.
        turningPoint: You were got in by an aunt.
      - id: mistake
        label: “I had a letter. It was very flattering.”
        subtitle: The mistake. They wanted someone else of your name.
        effects:
          - origin set mistake
          - debt add 500
          - skills.patter add 10
          - relationships.namesake.likes_you add 20
          - relationships.namesake.wants_to_help_you add 15
          - secrets push They meant the other one
        outcome: >-
          It praised your doctorate, and enclosed $500 for the move from Zurich. You have never been
          to Zurich, and have spent it. All high-fliers, it said, begin with a spell in the post
          room.
        turningPoint: You were hired by mistake.
      - id: founder
        label: “I used to have my own company.”
        subtitle: The bankrupt. It was soup, by subscription.
        effects:
          - origin set founder
          - debt add 1000
          - skills.competence add 10
          - stress add 10
          - relationships.marek.likes_you add 25
          - relationships.marek.wants_to_help_you add 20
          - secrets push You are an undischarged bankrupt
        outcome: >-
          Souper had one van, one employee and eleven months. You still owe $1,000. The employee,
          Marek, is now the guard on the door here, and told you about the job. Where the form said
          “Ever been bankrupt?” your pen slipped.
        turningPoint: You came to Harbottle from the wreck of a soup company.
      - id: plant
        label: “I have always admired the firm.”
        subtitle: The spy. Planted by the competition.
        effects:
          - origin set plant
          - debt add 600
          - money add 200
          - skills.patter add 5
          - conscience add -8
          - relationships.quill.likes_you add 20
          - relationships.quill.wants_to_help_you add 20
          - secrets push You report to Pargeter’s
        outcome: >-
          Pargeter’s, across the river, has been Harbottle’s deadly rival since 1931, and would like
          to know at what. Their Mr Quill has bought up your student loan. You are to meet him on
          Thursdays, by the ducks.
        turningPoint: You were planted at Harbottle by the competition.
      - id: heir
        label: “I was left a key, in a will.”
        subtitle: The heir. To whoever you were last time.
        requires: [past.careers >= 1]
        lockedReason: Retire once, and leave somebody a key
        effects:
          - origin set heir
          - debt add 400
          - reputation.goodwill add 5
          - reputation.dread add 5
          - relationships.osei.likes_you add 25
          - relationships.osei.wants_to_help_you add 25
          - secrets push You have your predecessor’s notebook
        outcome: >-
          You hardly knew your godparent, {{past.player}}, who worked here. You have been left a
          locker key, a notebook about everybody, and $400 owing to the tea fund. A driver called Mr
          Osei brought them round in his own time.
        turningPoint: You came to Harbottle with a dead person’s locker key.
      - id: pending
        label: “I’m Mr Pending’s new assistant.”
        subtitle: The assistant. To a man who does not exist.
        requires: [achievements includes pending]
        lockedReason: See Alan Pending’s career through to the end
        effects:
          - origin set pending
          - debt add 450
          - reputation.dread add 8
          - trouble add 5
          - relationships.yusuf.likes_you add 20
          - relationships.yusuf.wants_to_help_you add 20
          - secrets push There is no Alan Pending
        outcome: >-
          His office has a coat in it. Yusuf from IT shuts the door and explains that somebody made
          him up, years ago, and that he has since run up $450 in library fines, for which his
          assistant is liable.
        turningPoint: You were hired to assist a man who did not exist.

opening: [origin]

state:
  # A career begun before there were origins keeps `none`, and is dealt no origin's cards.
  origin: { initial: none }
  secrets:
    initial: []
    label: Between ourselves
    icon: eye
    description: What they don’t know about you. It costs a little sleep every week.

upkeep:
  - label: Keeping it quiet
    every: 5
    requires: [count(secrets) > 0]
    effects: [stress add 1]
