# The nephew, and Auntie Pam.

events:
  - id: nephew_rules
    title: Not in the building
    character: orme
    mood: serious
    stage: [mailroom, cubicle]
    weight: 10
    priority: 1
    once: true
    requires: [origin == nephew, turn >= 2]
    description: >-
      Lady Orme stops the lift between floors. “In here I am not your aunt. I was born in
      Gloucestershire, and have never heard of a whippet. In return, you might tell me what they say
      about the board downstairs. Names would help.”


      {{if wronged}}She has not forgotten, and nor has the car.
      {{else if enemy}}She stays by the alarm.
      {{else if friend}}She straightens your collar, with spit.{{end}}
    options:
      - id: names
        label: Give her a name or two
        effects:
          - reputation.dread add 6
          - conscience add -5
          - debt add -150
          - relationships.orme.wants_to_help_you add 10
          - relationships.dot.likes_you add -8
        outcome: >-
          She knocks $150 off the car. A sorter who does the Chairman’s walk is moved to nights.
      - id: none
        label: Say that they never mention the board
        effects: [reputation.goodwill add 4, conscience add 3, relationships.orme.likes_you add -8]
        outcome: It is true, and she is more hurt than if it had been anything else.

  - id: nephew_cushion
    title: Light duties
    character: gordon
    mood: afraid
    stage: [mailroom, cubicle]
    weight: 200
    once: true
    requires: [since.nephew_rules >= 2]
    description: >-
      Word has come down that you are Somebody’s, though not whose. Gordon Plimsoll has been sent to
      see that you have everything you want. He has brought a cushion, and arranged for Wendell to
      do your lifting.


      {{if wronged}}He would have liked to leave a pin in it.
      {{else if enemy}}He is bowing slightly, from the knees.
      {{else if friend}}He says he’d have brought it anyway.{{end}}
    options:
      - id: sit
        label: Sit on the cushion
        effects:
          - stress add -10
          - reputation.dread add 6
          - reputation.goodwill add -4
          - relationships.wendell.grudge add 12
        outcome: >-
          It is a very good cushion. From it you can see everybody else working, and they can see
          you.
      - id: lift
        label: Ask for the heaviest sack
        effects:
          - skills.competence add 6
          - reputation.goodwill add 3
          - stress add 8
          - relationships.orme.likes_you add -5
        outcome: >-
          It is the legal department’s. You get it as far as the door, and Dot says, “Bend your
          knees, your grace,” not unkindly.

  - id: nephew_witch
    title: Whose is it?
    character: tamsin
    mood: suspicious
    stage: [mailroom, cubicle]
    weight: 200
    once: true
    requires: [since.nephew_cushion >= 2, seen.tamsin_meets >= 1]
    description: >-
      “One, there’s a nephew in this intake. Two, I sat five interviews and a test with shapes.
      Three, I’m going to find out who, and I’ve narrowed it to you and the boy with the adenoids.”
      She has a clipboard.


      {{if wronged}}It would explain such a lot.
      {{else if enemy}}She badly wants it to be you.
      {{else if friend}}She badly wants it to be the boy.{{end}}
    options:
      - id: own
        label: “It’s me.”
        effects:
          - conscience add 6
          - word add 5
          - reputation.goodwill add -6
          - relationships.tamsin.likes_you add 12
          - relationships.orme.grudge add 20
          - secrets remove Lady Orme is your Auntie Pam
        outcome: >-
          She looks almost let down. “Then when I beat you it counts double,” she says. It is round
          the building by three, Pam and all.
        turningPoint: You owned up to your aunt.
      - id: boy
        label: Mention that he has very good shoes
        effects: [reputation.dread add 4, reputation.goodwill add 3, conscience add -6]
        outcome: >-
          Nobody speaks to him again. He got here from a children’s home, on a scholarship, and
          polishes them every night.

  - id: nephew_sisters
    title: Has she asked after me?
    character: mum
    mood: concerned
    stage: [mailroom, cubicle]
    weight: 160
    once: true
    requires: [since.nephew_witch >= 2, seen.nephew_tea == 0]
    description: >-
      “You’ll see our Pam, I suppose,” says Mum. They have not spoken since the wedding, at which
      Mum was seated with the band. “I don’t want to know. Does she ever say anything?” She has
      never said anything.


      {{if wronged}}She supposes that you’ve gone over to that side.
      {{else if enemy}}She is braced for you to be nasty.
      {{else if friend}}She trusts you to tell her straight.{{end}}
    options:
      - id: lie
        label: “She talks about you all the time.”
        effects:
          - reputation.goodwill add 4
          - skills.patter add 4
          - conscience add -4
          - relationships.mum.likes_you add 12
        outcome: >-
          “Does she,” says Mum. “Well, she knows where I am.” But she has the front room done, in
          case.
      - id: truth
        label: “No.”
        effects:
          - conscience add 4
          - skills.competence add 2
          - relationships.mum.likes_you add -6
          - stress add 4
        outcome: “No,” she agrees. “She had my roller skates, you know.”
      - id: bring
        label: Promise to bring her to tea
        effects:
          - reputation.goodwill add 6
          - relationships.mum.likes_you add 8
          - relationships.mum.wants_to_help_you add 10
          - promises push To bring Auntie Pam to tea
        outcome: >-
          There is such a long silence that you think she’s gone. “She likes a coconut macaroon,”
          says Mum. “Or she did.”

  - id: nephew_marks
    title: A glowing report
    character: lorna
    mood: blank
    stage: [mailroom, cubicle]
    weight: 160
    once: true
    requires: [since.nephew_sisters >= 3]
    description: >-
      Your probation report has been written in advance, upstairs. It calls you “a
      once-in-a-generation talent”. Only one Outstanding may be given, and it had been going to a
      sorter called Femi, for whom it means a rise.


      {{if wronged}}She reads it out without any expression at all.
      {{else if enemy}}She has seen your sort before.
      {{else if friend}}She is embarrassed for you.{{end}}
    options:
      - id: take
        label: Sign it
        effects:
          - money add 100
          - reputation.dread add 5
          - conscience add -5
          - reputation.goodwill add -3
        outcome: >-
          Femi congratulates you. He has read it, and says he hadn’t realised, and that it just
          shows you can’t tell.
      - id: swap
        label: Swap the names
        effects:
          - reputation.goodwill add 7
          - trouble add 7
          - conscience add 3
          - relationships.orme.likes_you add -10
        outcome: >-
          Femi is a once-in-a-generation talent, and as it happens he is. You are Adequate, with a
          note about your sacks.
      - id: earn
        label: Ask for a week in which to deserve it
        requires: [stress < 65]
        effects: [skills.competence add 7, stress add 10]
        outcome: >-
          You don’t, quite. But it’s the first thing that you have ever nearly earned, and you keep
          taking it out to look at.

  - id: nephew_tea
    title: Macaroons
    character: orme
    mood: concerned
    stage: [manager, director, executive, board]
    weight: 60
    once: true
    requires: [origin == nephew]
    description: >-
      A newspaper is doing Lady Orme’s early life, and has found no trace of it in Gloucestershire.
      “You will tell them that we had ponies,” she says. “Or I suppose I could be photographed at
      your mother’s, and get it over.” Her vowels are slipping.


      {{if wronged}}It costs her a good deal to ask you.
      {{else if enemy}}She reminds you who got you in.
      {{else if friend}}She has hold of your sleeve.{{end}}
    options:
      - id: ponies
        label: Remember the ponies
        effects:
          - reputation.dread add 5
          - skills.patter add 5
          - conscience add -5
          - relationships.orme.wants_to_help_you add 20
          - debt set 0
          - relationships.mum.grudge add 20
          - word add -15 if promises includes To bring Auntie Pam to tea
          - promises remove To bring Auntie Pam to tea
        outcome: >-
          You name them. She forgets about the car. Mum reads, under the dryer, that Lady Orme was
          an only child.
        turningPoint: You gave your aunt a childhood with ponies, and no sister.
      - id: tea
        label: Drive her to Mum’s
        effects:
          - reputation.goodwill add 5
          - conscience add 5
          - trouble add 6
          - relationships.orme.likes_you add -8
          - relationships.mum.likes_you add 15
          - word add 8 if promises includes To bring Auntie Pam to tea
          - promises remove To bring Auntie Pam to tea
          - secrets remove Lady Orme is your Auntie Pam
        outcome: She says nothing for ninety miles, and then, “That was the baths.”
        turningPoint: You took Lady Orme home to tea.
        next: nephew_front_room

  - id: nephew_front_room
    title: The front room
    character: orme
    mood: solemn
    stage: '*'
    weight: 0
    description: >-
      They have been through the weather and the parking. Now there is one macaroon left, and
      neither will take it. Your telephone goes: you are wanted back at once, for something that
      would do you a lot of good. Both of them look at you in terror.


      {{if wronged}}Your aunt has not forgiven you, but has hold of your sleeve.
      {{else if enemy}}Your aunt has never before wanted you to stay.
      {{else if friend}}“Don’t you dare, duck,” says Lady Orme.{{end}}
    options:
      - id: stay
        label: Switch it off, and ask about the roller skates
        effects:
          - skills.competence add -4
          - stress add -8
          - relationships.orme.likes_you add 25
          - relationships.orme.grudge add -20
          - relationships.mum.likes_you add 10
        outcome: >-
          It starts badly and gets much louder. By six they are both crying and somebody has been
          called Mardy Pam. You do the washing up for as long as you can.
      - id: go
        label: Leave them to it
        effects:
          - skills.competence add 6
          - reputation.dread add 3
          - relationships.orme.likes_you add -5
        outcome: >-
          Your aunt gets a taxi at ten past four. But a card comes at Christmas, with a whippet on
          it, and Mum stands it at the front.

  - id: nephew_own
    title: A word for somebody
    character: orme
    mood: smile
    stage: [executive, board]
    weight: 50
    once: true
    requires: [origin == nephew]
    description: >-
      “My dentist has a boy,” says your aunt. “Quite hopeless. I said that you’d find him
      something.” There is one place on the scheme, and a girl from Hull has come top in everything.
      “Somebody did it for you,” she says.


      {{if wronged}}She says it as the last thing she will ever ask.
      {{else if enemy}}She says it as a threat.
      {{else if friend}}She says it fondly, as a family joke.{{end}}
    options:
      - id: boy
        label: Find him something
        effects:
          - relationships.orme.wants_to_help_you add 15
          - relationships.orme.likes_you add 10
          - reputation.dread add 5
          - conscience add -6
        outcome: He starts in the post room. Within a week somebody has brought him a cushion.
      - id: girl
        label: Give it to Hull
        effects:
          - skills.competence add 7
          - conscience add 5
          - relationships.orme.likes_you add -15
          - relationships.orme.grudge add 15
        outcome: >-
          She is running Europe in six years, and says in interviews that nobody ever did her any
          favours.

  - id: nephew_weekend
    title: Down for the weekend
    character: orme
    mood: calm
    stage: [cubicle, manager]
    weight: 50
    once: true
    requires:
      - seen.nephew_marks >= 1
      - secrets includes Lady Orme is your Auntie Pam
      - seen.nephew_tea == 0
    description: >-
      Your aunt has asked you to the country, with two directors and a bishop. It would do you no
      end of good. You are to say that your mother is abroad. There’ll be shooting, and you are to
      try to hit only what the others do.


      {{if wronged}}She is short of a fourth, or she wouldn’t.
      {{else if enemy}}She has seated you by the bishop.
      {{else if friend}}She has left out some of her late husband’s trousers.{{end}}
    options:
      - id: go
        label: Go, and say Kenya
        effects:
          - reputation.dread add 6
          - skills.patter add 4
          - conscience add -4
          - relationships.orme.wants_to_help_you add 10
          - relationships.mum.likes_you add -8
        outcome: >-
          By Sunday your mother has a coffee farm and a bad history with a white hunter. One of the
          directors thinks that he has met her.
      - id: home
        label: Go to Mum’s instead
        effects:
          - stress add -8
          - conscience add 3
          - relationships.mum.likes_you add 10
          - relationships.orme.likes_you add -10
        outcome: >-
          She asks if you weren’t wanted anywhere else, and you say no. She has seen the invitation,
          in your coat, and gives you the big chop.

characters:
  - id: orme
    name: Lady Orme
    role_type: Non-executive director
    description: Has sat on the board since 1996, very upright. Says “lavatory” like someone who learned it.
    portrait:
      {
        hair: mediumStraight,
        hairColor: '#cfc6d8',
        face: contempt,
        skin: '#dba97f',
        clothes: '#4c6b52',
      }

achievements:
  - id: nephew
    group: Beginnings seen through
    title: Gloucestershire
    text: As the nephew, you decided where your aunt was born.
    icon: crown
    requires: [seen.nephew_tea >= 1]

retrospective:
  passages:
    - requires: [secrets includes Lady Orme is your Auntie Pam]
      text: It was often remarked that you had Lady Orme’s chin, and put down to ambition.
  bonds:
    - character: orme
      label: Our Pam
      requires: [chose.nephew_front_room == stay]
      text: She goes to your mother’s on Tuesdays now, and is rude about the cups.
    - character: orme
      label: No relation
      requires: [wronged]
      text: She has had you taken out of the family Bible, which she bought at an auction.
    - character: orme
      label: Your aunt
      text: She still brings up the car.
