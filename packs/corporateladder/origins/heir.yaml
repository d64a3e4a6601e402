# The heir of your last career. It opens once there has been one.

events:
  - id: heir_locker
    title: Locker 114
    character: osei
    mood: solemn
    stage: [mailroom, cubicle]
    weight: 10
    priority: 1
    once: true
    requires: [origin == heir, turn >= 2]
    description: >-
      Mr Osei shows you the locker, and takes off his cap. Inside are a mug, a cardigan and a
      shoebox of other people’s IOUs. “{{past.player}} never called them in,” he says. “Whether that
      was kindness or a long game, I couldn’t tell you.”


      {{if wronged}}He is doing this for the dead, not for you.
      {{else if enemy}}He has seen that look before.
      {{else if friend}}He says you have the same way of standing.{{end}}
    options:
      - id: call
        label: Call them in
        effects:
          - money add 150
          - reputation.dread add 6
          - reputation.goodwill add -4
          - relationships.osei.likes_you add -8
        outcome: >-
          People go white on seeing the handwriting. One of them has had the money ready, in an
          envelope, for six years.
      - id: return
        label: Deliver each one back to its signer
        effects: [reputation.goodwill add 8, conscience add 3, stress add 4]
        outcome: It takes all week. You are kissed by a man in Audit.

  - id: heir_notebook
    title: See under D
    icon: book
    stage: [mailroom, cubicle]
    weight: 200
    once: true
    requires: [since.heir_locker >= 2]
    description: >-
      The notebook is alphabetical. Under Dot it says what she has always wanted, what she is afraid
      of, and which biscuit. It would be like having the answers. On the flyleaf is written, “Don’t.
      I did, and I never knew if they liked me.”
    options:
      - id: read
        label: Read it through
        effects:
          - reputation.goodwill add 5
          - reputation.dread add 4
          - conscience add -6
          - relationships.dot.likes_you add 10
          - relationships.gordon.likes_you add 10
          - relationships.lorna.likes_you add 10
        outcome: You are marvellous with everybody. It is like dancing with people who are asleep.
      - id: shut
        label: Put a rubber band round it
        effects:
          - conscience add 5
          - skills.competence add 3
          - stress add 3
          - relationships.osei.likes_you add 8
        outcome: >-
          You get Dot’s biscuit wrong. She tells you so, at length, and it is your first real
          conversation.

  - id: heir_compare
    title: Not a patch
    character: dot
    mood: calm
    stage: [mailroom, cubicle]
    weight: 200
    once: true
    requires: [since.heir_notebook >= 2]
    description: >-
      “{{past.player}} did that round in fifty minutes,” says Dot.
      “{{if past.stage == mailroom}}Never left us, either.{{else}}Before going upstairs and getting
      silly.{{end}}” It is the ninth time today. You had not known that it was possible to be
      haunted by somebody’s trolley work.


      {{if wronged}}She used to say it more kindly.
      {{else if enemy}}She means that you never will.
      {{else if friend}}She means that you might, one day.{{end}}
    options:
      - id: beat
        label: Do it in forty-nine
        requires: [stress < 65]
        effects: [skills.competence add 7, stress add 9, relationships.dot.likes_you add -4]
        outcome: >-
          You are sick in a fire bucket. Dot looks at the clock, and says that of course there were
          more stairs then.
      - id: ask
        label: Ask what they were really like
        effects:
          - reputation.goodwill add 4
          - stress add -4
          - relationships.dot.likes_you add 10
          - skills.competence add -2
        outcome: >-
          “Same as you,” she says. “Exactly. It’s like the whole place has been wound back. I could
          swear I’d retired once.”

  - id: heir_owed
    title: I was promised
    icon: users
    stage: [mailroom, cubicle]
    weight: 160
    once: true
    requires: [since.heir_compare >= 3]
    description: >-
      A man called Keith has been waiting by the goods lift. Your godparent promised him, he says,
      that he’d be seen right about a parking space. He has it on a beer mat. He understands that
      you are the executor.
    options:
      - id: honour
        label: Honour it, out of your own pocket
        effects: [money add -110, word add 10, reputation.goodwill add 3]
        outcome: >-
          You rent him one, in the multi-storey. He doesn’t drive. He goes and stands in it
          sometimes.
      - id: void
        label: Explain that promises don’t pass by will
        effects: [reputation.dread add 6, word add -5, skills.competence add 2]
        outcome: >-
          “No, I see that,” says Keith, and puts the beer mat back in the bag with the others.

  - id: heir_page
    title: The last page
    character: osei
    mood: concerned
    stage: [manager, director, executive, board]
    weight: 60
    once: true
    requires: [origin == heir]
    description: >-
      Mr Osei has pulled into a lay-by. The last page of the notebook, he says, is about him: a
      night in 2016, a bollard, and who was really driving. Your godparent took the points. The
      insurers have reopened it, and would pay well for the page.


      {{if wronged}}He expects you to sell.
      {{else if enemy}}He has locked the doors, from habit.
      {{else if friend}}He is telling you so that you needn’t find it by yourself.{{end}}
    options:
      - id: burn
        label: Give him the whole notebook, and the lighter
        effects:
          - conscience add 6
          - reputation.goodwill add 4
          - reputation.dread add -5
          - relationships.osei.likes_you add 25
          - relationships.osei.grudge add -30
          - secrets remove You have your predecessor’s notebook
        outcome: >-
          It takes a while, being thorough. Afterwards you know no more about anybody than they have
          told you, and the building seems much larger.
        turningPoint: You burned the notebook in a lay-by.
      - id: keep
        label: Say that it’s quite safe with you
        effects:
          - reputation.dread add 8
          - conscience add -5
          - relationships.osei.fears_you add 25
          - relationships.osei.grudge add 20
        outcome: He drives you anywhere you like from now on, at any hour, with the glass up.
      - id: sell
        label: Send it to the insurers
        effects:
          - debt set 0
          - money add 3 * wage
          - conscience add -9
          - skills.competence add 3
          - relationships.osei.grudge add 45
        outcome: >-
          They pay by return, and ask if there are any more pages. You get the bus, and so does he.
        turningPoint: You sold the last page of the notebook.

  - id: heir_will
    title: Your own locker
    icon: key
    stage: [director, executive, board]
    weight: 50
    once: true
    requires: [since.heir_page >= 10]
    description: >-
      The company’s solicitor asks whether you have thought who is to have your things. You have a
      godchild somewhere, of about the right age, who is said to be drifting. There is still a
      locker in the basement, and you have kept the key.
    options:
      - id: key
        label: Leave them the key
        effects: [reputation.dread add 4, skills.competence add 4, conscience add -2]
        outcome: >-
          You begin making a few notes for them, just on the main people. It seems best to do it
          alphabetically.
      - id: fare
        label: Leave them the fare to somewhere else
        effects: [money add -2 * wage, conscience add 6, stress add -8]
        outcome: >-
          You put the key down a drain. They will turn up here anyway, Mr Osei says; but it will be
          their own fault.

characters:
  - id: osei
    name: Mr Osei
    role_type: Executive driver
    description: Twenty-six years of vice presidents, with the glass down. Goes to all their funerals.
    portrait: { hair: grayShort, hat: cap, face: solemn, skin: '#7c4f33', clothes: '#2c3140' }

achievements:
  - id: heir
    group: Beginnings seen through
    title: Residuary Legatee
    text: As the heir, you came to the last page of the notebook.
    icon: key
    requires: [seen.heir_page >= 1]

retrospective:
  bonds:
    - character: osei
      label: The glass is up
      requires: [wronged]
      text: It is the only one of the funerals that he does not mean to go to.
    - character: osei
      label: Drove you both
      text: He thinks that you were the better of the two, and would have said the same to them.
