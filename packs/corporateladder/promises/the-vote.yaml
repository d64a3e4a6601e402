# One vote, for Newcomer of the Year.

events:
  - id: vote_tamsin
    title: Canvassing
    character: tamsin
    mood: driven
    stage: [mailroom, cubicle, manager]
    weight: 'promises includes Your vote for Wendell ? 150 : 14'
    once: true
    requires: [since.tamsin_meets >= 4]
    description: >-
      “One, it’s Newcomer of the Year. Two, we can’t vote for ourselves; I’ve checked. Three, if you
      vote for me I’ll give you my notes on everything.” They are in nine
      colours.{{if promises includes Your vote for Wendell}} You have already promised
      Wendell.{{end}}


      {{if wronged}}“Four, it would be a start.”
      {{else if enemy}}She has brought it in writing.
      {{else if friend}}She has made you a rosette.{{end}}
    options:
      - id: yes
        label: Promise her your vote
        effects:
          - skills.competence add 7
          - relationships.tamsin.likes_you add 6
          - promises push Your vote for Tamsin
        outcome: >-
          The notes are magnificent. There is a page on you, which she has not troubled to remove.
      - id: no
        label: Say that it’s a secret ballot
        effects: [reputation.dread add 3, word add 2, relationships.tamsin.likes_you add -6]
        outcome: She puts you down as Doubtful, in orange.

  - id: vote_wendell
    title: Still eligible
    character: wendell
    mood: smile
    stage: [mailroom, cubicle, manager]
    weight: 'promises includes Your vote for Tamsin ? 150 : 14'
    once: true
    requires: [turn >= 6, seen.wendell_job == 0]
    description: >-
      Never having been taken on, Wendell is eligible for Newcomer of the Year for the sixth time.
      He has never had a vote. The prize is a hamper. “I wouldn’t ask,” he says, “only it’s got a
      tinned pie in it.”{{if promises includes Your vote for Tamsin}} You have already promised
      Tamsin.{{end}}


      {{if wronged}}He thought you might feel that you’d like to.
      {{else if enemy}}He asks from the doorway.
      {{else if friend}}He has been to look at it twice.{{end}}
    options:
      - id: yes
        label: Promise him your vote
        effects:
          - reputation.goodwill add 7
          - relationships.wendell.likes_you add 8
          - promises push Your vote for Wendell
        outcome: >-
          He tells everyone. It’s thought a lovely thing to have done, by people who will be voting
          for somebody useful.
      - id: no
        label: Say that you haven’t decided
        effects: [skills.competence add 2, word add 2, relationships.wendell.likes_you add -6]
        outcome: He says that’s more than he usually gets.

  - id: vote_tamsin_due
    title: A show of hands
    character: tamsin
    mood: concerned
    stage: '*'
    weight: 250
    once: true
    requires:
      - promises includes Your vote for Tamsin
      - not (promises includes Your vote for Wendell)
      - since.vote_tamsin >= 9
    description: >-
      The vote is by show of hands, and it’s level between Tamsin and a popular boy from Marketing
      who has just had his appendix out. He has been wheeled in. Everyone you like has a hand up for
      him, and is looking round.


      {{if wronged}}She is waiting to be proved right about you.
      {{else if enemy}}She has a photographer ready.
      {{else if friend}}She isn’t even looking; she is that sure.{{end}}
    options:
      - id: her
        label: Vote for Tamsin
        effects:
          - reputation.goodwill add -4
          - relationships.tamsin.wants_to_help_you add 15
          - relationships.tamsin.grudge add -12
          - word add 8 if promises includes Your vote for Tamsin
          - promises remove Your vote for Tamsin
        outcome: >-
          There is a low boo. She makes a speech of twenty minutes, in which you are point fourteen.
      - id: him
        label: Vote for the appendix
        effects:
          - reputation.goodwill add 6
          - relationships.tamsin.grudge add 25
          - word add -15 if promises includes Your vote for Tamsin
          - promises remove Your vote for Tamsin
        outcome: She asks for her notes back, and for you to forget what was in them.

  - id: vote_wendell_due
    title: One vote
    character: wendell
    mood: concerned
    stage: '*'
    weight: 250
    once: true
    requires:
      - promises includes Your vote for Wendell
      - not (promises includes Your vote for Tamsin)
      - since.vote_wendell >= 9
    description: >-
      The ballots for Newcomer of the Year have to be signed, it turns out. The Chief Financial
      Officer’s godson is standing, and it has been let known that a unanimous result would be nice.
      Wendell can’t possibly win.


      {{if wronged}}He has come to watch the count.
      {{else if enemy}}He doesn’t really believe you.
      {{else if friend}}He has ironed something.{{end}}
    options:
      - id: him
        label: Vote for Wendell
        effects:
          - trouble add 6
          - relationships.crake.likes_you add -8
          - relationships.wendell.wants_to_help_you add 15
          - relationships.wendell.grudge add -12
          - word add 8 if promises includes Your vote for Wendell
          - promises remove Your vote for Wendell
        outcome: It’s 212 to 1. He asks if he can keep the 1.
      - id: godson
        label: Make it unanimous
        effects:
          - reputation.dread add 4
          - money add wage
          - relationships.crake.likes_you add 10
          - relationships.wendell.grudge add 25
          - word add -15 if promises includes Your vote for Wendell
          - promises remove Your vote for Wendell
        outcome: He says that there must have been a spoiled paper, and goes through the bin for it.

  - id: vote_both
    title: The casting vote
    icon: trophy
    stage: '*'
    weight: 10
    priority: 1
    once: true
    requires:
      - promises includes Your vote for Tamsin
      - promises includes Your vote for Wendell
      - since.vote_tamsin >= 4
      - since.vote_wendell >= 4
    description: >-
      Owing to a sympathy vote that has got out of hand, Tamsin and Wendell are tied for Newcomer of
      the Year, and you were in the lavatory. They are both smiling at you. Each has told the other
      that it’s in the bag.
    options:
      - id: tamsin
        label: Tamsin
        effects:
          - skills.competence add 3
          - relationships.tamsin.wants_to_help_you add 15
          - relationships.wendell.grudge add 25
          - word add 8 if promises includes Your vote for Tamsin
          - promises remove Your vote for Tamsin
          - word add -15 if promises includes Your vote for Wendell
          - promises remove Your vote for Wendell
        outcome: >-
          She doesn’t like tinned pie, and it stays on her desk for a year, where he has to dust it.
      - id: wendell
        label: Wendell
        effects:
          - reputation.goodwill add 4
          - relationships.wendell.wants_to_help_you add 15
          - relationships.tamsin.grudge add 25
          - word add 8 if promises includes Your vote for Wendell
          - promises remove Your vote for Wendell
          - word add -15 if promises includes Your vote for Tamsin
          - promises remove Your vote for Tamsin
        outcome: >-
          He eats the hamper in the order in which it was packed. She has never come second before,
          and keeps touching her face.
      - id: own
        label: Tell the room what you have done, and abstain
        effects:
          - conscience add 5
          - reputation.goodwill add -5
          - word add -5
          - promises remove Your vote for Tamsin
          - promises remove Your vote for Wendell
          - relationships.tamsin.grudge add 10
          - relationships.wendell.grudge add 10
        outcome: >-
          It is shared. They divide the hamper on the floor, not speaking to you, and become rather
          friendly.
