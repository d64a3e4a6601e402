# The merger. Like each crisis it has one card that falls due on every floor, and a few that may.
# `crisis.lean` is whose side you have taken: above zero, the staff's.

events:
  - id: merger_rumour
    title: Project Tulip
    character: annika
    mood: calm
    stage: mailroom
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == merger, stageTurns >= 4]
    description: >-
      A tall woman is measuring the mailroom. She is from Van Oord Verbeek, of Utrecht, and says
      that there is no merger. “Also, how many of you are needed?” she asks. “I ask only from
      interest. Please be direct; I will not be offended.”


      {{if wronged}}She has already written down a number.
      {{else if enemy}}She measures you as well.
      {{else if friend}}She has brought you a waffle.{{end}}
    options:
      - id: four
        label: “Four.” There are seven
        effects:
          - skills.competence add 6
          - conscience add 2
          - relationships.annika.likes_you add 12
          - relationships.annika.wants_to_help_you add 10
          - relationships.dot.grudge add 15
          - crisis.lean add -1
        outcome: >-
          She thanks you. It is the first number that she has been given in England without a joke
          attached.
      - id: nine
        label: “Nine, really. We’re run off our feet.”
        effects:
          - reputation.goodwill add 6
          - conscience add -2
          - relationships.dot.likes_you add 8
          - relationships.annika.likes_you add -6
          - crisis.lean add 1
        outcome: Behind you, Percy wakes up and asks if it’s Friday.

  - id: merger_sacks
    title: Two of everything
    icon: mail
    stage: [mailroom, cubicle]
    weight: 40
    once: true
    requires: [seen.merger_rumour >= 1]
    description: >-
      Sealed boxes are going to Utrecht every night, marked TULIP. One has burst. It holds two
      organisation charts, ours and theirs, and somebody has been going over them with a red pencil,
      like a child playing snap.
    options:
      - id: tell
        label: Let the red ones know
        effects: [reputation.goodwill add 7, trouble add 7, crisis.lean add 1]
        outcome: Eleven of them find other jobs. It turns out that red meant “keep”.
      - id: shares
        label: Buy a few shares
        effects: [money add 150, conscience add -6, trouble add 5, crisis.lean add -1]
        outcome: >-
          They go up a third on the announcement. So do those of everybody else in the post room;
          it’s the first that the regulator has heard of Percy.

  - id: merger_twin
    title: Your opposite number
    character: annika
    mood: explaining
    stage: cubicle
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == merger, stageTurns >= 5]
    description: >-
      It is a merger of equals, in which Van Oord Verbeek is buying Harbottle. Everyone has been
      paired with a Dutch person who does the same job. Yours is Joost, who is lovely. “You will
      each assess the other,” says Annika. “One is kept.”


      {{if wronged}}She has ordered Joost’s name plate.
      {{else if enemy}}She has given Joost some pointers.
      {{else if friend}}She says that she hopes it’s you, and that this is irrelevant.{{end}}
    options:
      - id: knife
        label: Say that Joost seems tired
        effects: [reputation.dread add 7, conscience add -6, crisis.lean add -1]
        outcome: >-
          He has just had a baby. You are shown afterwards what he wrote about you, which was that
          you were a joy.
      - id: pact
        label: Agree with Joost that each is useless without the other
        effects:
          - reputation.goodwill add 6
          - trouble add 5
          - relationships.annika.likes_you add -5
          - crisis.lean add 1
        outcome: >-
          It is entered as one post, with two heads. You ring each other every morning, to get your
          story straight, and come to rely on it.
      - id: work
        label: Just try to be better than Joost
        requires: [stress < 65]
        effects: [skills.competence add 7, stress add 10]
        outcome: >-
          He goes home at five, on a bicycle, and is still slightly ahead. It is declared a draw, to
          be replayed.

  - id: merger_direct
    title: Feedback
    character: annika
    mood: serious
    stage: [cubicle, manager, director]
    weight: 35
    once: true
    requires: [seen.merger_twin >= 1]
    description: >-
      Annika has discovered that when the English said her plan was “very interesting” and
      “certainly brave”, they did not mean that it was interesting or brave. She has lost four
      months. She would like you to sit by her in meetings, and translate.


      {{if wronged}}She knows now what you meant by “no hard feelings”.
      {{else if enemy}}She suspects that you are the worst of them.
      {{else if friend}}She asks if “we must have lunch” was also a lie.{{end}}
    options:
      - id: translate
        label: Translate
        effects:
          - skills.competence add 6
          - reputation.dread add 4
          - reputation.goodwill add -5
          - relationships.annika.wants_to_help_you add 15
          - crisis.lean add -1
        outcome: >-
          “‘With respect’ means that he hates you,” you murmur. The room has never felt so naked.
      - id: interesting
        label: Say that it’s a very interesting idea
        effects:
          - reputation.goodwill add 5
          - skills.patter add 4
          - relationships.annika.grudge add 15
          - crisis.lean add 1
        outcome: She begins to thank you, and stops.

  - id: merger_list
    title: Synergies
    character: annika
    mood: solemn
    stage: manager
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == merger, stageTurns >= 5]
    description: >-
      The merger has promised the market forty million in synergies, and two of them are in your
      team. Annika needs the names by five. “In Utrecht we would tell them today, and they would be
      angry, and then have a sandwich,” she says. “Here I understand that one hints.”


      {{if wronged}}One of the names may be yours.
      {{else if enemy}}If you won’t, she has two of her own.
      {{else if friend}}She offers to be the one who says it.{{end}}
    options:
      - id: names
        label: Give her two names, and tell them yourself
        effects:
          - skills.competence add 5
          - reputation.dread add 5
          - conscience add -2
          - crisis.lean add -1
          - relationships.annika.wants_to_help_you add 10
          - word add -15 if promises includes No redundancies
          - promises remove No redundancies
        outcome: >-
          Colm takes it well, and Priya thanks you. You would have given anything for them to be
          angry and have a sandwich.
      - id: ghosts
        label: Give her two people who have already left
        effects: [reputation.goodwill add 7, trouble add 10, conscience add -1, crisis.lean add 1]
        outcome: They are made redundant in their absence, and one of them, in Perth, gets a cheque.
      - id: self
        label: Give her your own, twice
        effects: [conscience add 6, reputation.goodwill add 4, stress add 6, crisis.lean add 1]
        outcome: She looks at the paper, and shuts the door.
        next: merger_bluff

  - id: merger_bluff
    title: Is this irony?
    character: annika
    mood: suspicious
    stage: '*'
    weight: 0
    description: >-
      “I have been on a course,” says Annika, “so I know that this may be irony. If it is, say so,
      and give me two real ones. If it is not, I will take half your salary, and it will count as
      one, and I will lose the other behind a cupboard.”


      {{if wronged}}She has already worked out the half.
      {{else if enemy}}She is checking it for traps.
      {{else if friend}}“Please let it be irony,” she adds.{{end}}
    options:
      - id: mean
        label: “It isn’t irony.”
        effects: [money add -4 * wage, word add 8, relationships.annika.likes_you add 15]
        outcome: >-
          She writes “Not irony” on the form. Your team never finds out, and thinks that you have
          got mean about rounds.
      - id: irony
        label: “It was a bit.”
        effects:
          - reputation.dread add 4
          - conscience add -6
          - reputation.goodwill add -3
          - crisis.lean add -2
          - word add -15 if promises includes No redundancies
          - promises remove No redundancies
        outcome: She is pleased to have spotted it. You give her Colm and Priya.

  - id: merger_name
    title: Van Harbottle Verbeek
    character: harbottle
    mood: tired
    stage: director
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == merger, stageTurns >= 5]
    description: >-
      The merger is in its third year, and stuck on the name. Utrecht will guarantee every job for
      five years if “Harbottle” comes off the door. The Chairman has asked you round, and is holding
      his father’s brass plate on his knee.


      {{if wronged}}He supposes that you have come for this too.
      {{else if enemy}}He has heard that you’re the one they send.
      {{else if friend}}He says he’ll do whatever you think.{{end}}
    options:
      - id: off
        label: Ask him for the plate
        effects:
          - reputation.goodwill add 7
          - conscience add 3
          - relationships.harbottle.grudge add 25
          - crisis.lean add 1
        outcome: >-
          He gives it a rub with his sleeve first. It is to come down on the day of completion,
          whenever that is, and nine thousand people can book a holiday.
        turningPoint: You asked the Chairman to give up his name, to save the jobs.
      - id: on
        label: Tell Utrecht that the name stays
        effects:
          - reputation.dread add 6
          - relationships.harbottle.likes_you add 15
          - relationships.harbottle.wants_to_help_you add 20
          - reputation.goodwill add -5
          - crisis.lean add -1
        outcome: >-
          They are surprised, and withdraw the guarantee. He has the plate screwed back himself, and
          you hold the screws.

  - id: merger_secret
    title: What they bought
    character: annika
    mood: afraid
    stage: executive
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == merger, stageTurns >= 5]
    description: >-
      Annika comes in without knocking. She has finished the integration, and found that Van Oord
      Verbeek has no money. It was buying Harbottle for its cash. Harbottle, you happen to know, was
      selling for the same reason. Completion is in a month.


      {{if wronged}}She would rather have told anyone else.
      {{else if enemy}}She has come because you’ll know how to hide it.
      {{else if friend}}She has told nobody else, even in Dutch.{{end}}
    options:
      - id: tell
        label: Tell her about Harbottle
        effects:
          - conscience add 7
          - skills.competence add 5
          - trouble add 8
          - relationships.annika.likes_you add 20
          - relationships.annika.grudge add -25
          - crisis.lean add 1
        outcome: >-
          She sits down on the floor. Then she laughs, which you haven’t heard before, and which is
          like a gate. You send out for chips, and start on a true set of figures.
      - id: use
        label: Be shocked, and have the price put up
        effects:
          - money add 4 * wage
          - reputation.dread add 8
          - conscience add -7
          - relationships.annika.grudge add 30
          - crisis.lean add -1
        outcome: They agree to pay a billion more that they haven’t got. It is the deal of the year.

  - id: merger_vote
    title: Completion
    character: annika
    mood: serious
    stage: board
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == merger, stageTurns >= 4]
    description: >-
      It has come to the vote, and the board is five and five, with Sir Hugh asleep. Outside,
      {{if crisis.lean > 0}}the staff have hung a sheet from the fourth floor with your name on
      it.{{else}}the staff are watching the window, and expect nothing of you.{{end}} Annika has two
      press releases.


      {{if wronged}}She doesn’t look up.
      {{else if enemy}}She has counted you as against, whichever it is.
      {{else if friend}}She has a third, about you, for her own use.{{end}}
    options:
      - id: merge
        label: Vote for it
        effects:
          - money add 5 * wage
          - skills.competence add 5
          - reputation.goodwill add -6
          - relationships.annika.wants_to_help_you add 15
        outcome: >-
          The two firms fall into each other’s arms, like drunks, and by leaning together remain
          upright.
        turningPoint: You cast the vote that merged Harbottle with the Dutch.
        next: merger_after
      - id: against
        label: Vote against
        effects:
          - reputation.goodwill add 6
          - reputation.dread add 4
          - stress add 8
          - relationships.annika.likes_you add -10
        outcome: >-
          Utrecht takes its bicycles out of the lobby. It has all cost ninety million, and you have
          kept some of the waffles.
        turningPoint: You cast the vote that sent the Dutch home.
        next: merger_after
      - id: staff
        label: Move that the staff buy it instead
        requires: [crisis.lean >= 3]
        lockedReason: The staff would have to trust you
        effects: [reputation.goodwill add 9, conscience add 6, money add -4 * wage]
        outcome: >-
          They raise it in a fortnight, some of it in coins. Dot is now, in a small way, your
          employer.
        turningPoint: You sold Harbottle to the people who worked there.
        next: merger_after

  - id: merger_after
    title: The tape measure
    character: annika
    mood: tired
    stage: '*'
    weight: 0
    description: >-
      Afterwards you find her in the mailroom, where she began. {{if chose.merger_vote == merge}}Her
      own post has turned out to be a synergy.{{else}}Utrecht has told her not to hurry back.{{end}}
      “Seven years,” she says. “I have started to say ‘sorry’ when I am trodden on. Where can I go,
      like this?”


      {{if wronged}}She would rather be asking anybody else.
      {{else if enemy}}She keeps the trolley between you.
      {{else if friend}}She has made you tea, and put the milk in without shuddering.{{end}}
    options:
      - id: job
        label: Find her something here
        effects:
          - reputation.goodwill add 4
          - trouble add 5
          - relationships.annika.likes_you add 20
          - relationships.annika.grudge add -20
        outcome: She is put in charge of saying what people mean. Meetings fall by two thirds.
      - id: 'true'
        label: “We must have lunch.”
        effects: [reputation.dread add 5, stress add -4, relationships.annika.grudge add 10]
        outcome: “Yes,” she says. “I know what that is.”

characters:
  - id: annika
    name: Annika de Wit
    role_type: Integration lead
    description: Sent from Utrecht for six weeks. Says what she means, and can’t understand why it causes such pain.
    portrait:
      { hair: long, hairColor: '#e3cf8f', face: serious, skin: '#f6d9c2', clothes: '#e07a1f' }

achievements:
  - id: merger
    group: Crises weathered
    title: A Merger of Equals
    text: You cast the deciding vote on the Dutch.
    icon: users
    requires: [seen.merger_vote >= 1]

retrospective:
  passages:
    - requires: [seen.merger_twin >= 1, seen.merger_vote == 0]
      text: The merger was still going on when you left. It is expected to complete in the spring.
  bonds:
    - character: annika
      label: Direct
      requires: [wronged]
      text: She has told you exactly what she thinks of you. It took four minutes, and had a summary.
    - character: annika
      label: Not too bad
      text: She says that knowing you was “not too bad”, and she knows now what that means.
