# What people do once they like you, fear you or owe you.

events:
  - id: gordon_flinch
    title: A small offering
    character: gordon
    mood: afraid
    stage: [manager, director, executive, board]
    weight: 40
    once: true
    requires: [relationships.gordon.fears_you >= 30, seen.gordon_layer == 0]
    description: >-
      Gordon has started leaving things outside your door: a tangerine, a pen, today a whole cooked
      chicken. “No reason,” he calls, from behind the pillar. “Let sleeping dogs eat.”


      {{if wronged}}He thinks that if he’d done it sooner you might have been kinder.
      {{else if enemy}}The pillar is trembling slightly.
      {{else if friend}}It has a ribbon on.{{end}}
    options:
      - id: accept
        label: Take the chicken in, and shut the door
        effects: [reputation.dread add 5, conscience add -3, relationships.gordon.fears_you add 10]
        outcome: Others have seen. By Friday it’s like a wayside shrine.
      - id: share
        label: Fetch two forks
        effects:
          - reputation.dread add -4
          - reputation.goodwill add 6
          - relationships.gordon.fears_you add -25
          - relationships.gordon.likes_you add 20
          - relationships.gordon.grudge add -15
        outcome: He eats standing up, at first. Around the second leg he tells you about his shed.

  - id: yusuf_gift
    title: It fell off a server
    character: yusuf
    mood: cheeky
    stage: [manager, director, executive, board]
    weight: 40
    once: true
    requires: [relationships.yusuf.wants_to_help_you >= 30, chose.yusuf_leave != grant]
    description: >-
      “I’ve made you something,” says Yusuf. It’s a small grey button. Press it, and whatever call
      you’re on will freeze, with your face in an attitude of keen interest, for up to an hour.


      {{if wronged}}He started it before you fell out, and hates waste.
      {{else if enemy}}He hopes it will keep you at a distance.
      {{else if friend}}He has engraved your initials on it.{{end}}
    options:
      - id: use
        formerly: [why]
        label: Use it
        effects:
          - stress add -20
          - conscience add -2
          - skills.competence add -2
          - relationships.yusuf.wants_to_help_you add -10
        outcome: You see a number of matinées. You are commended for your listening.
      - id: floor
        label: Have him make one for everybody
        effects:
          - reputation.goodwill add 6
          - trouble add 6
          - relationships.yusuf.wants_to_help_you add -10
        outcome: There’s a meeting in March at which all seven people are frozen. It overruns.

  - id: crake_lunch
    title: Somewhere quiet
    character: crake
    mood: calm
    stage: [director, executive, board]
    weight: 40
    once: true
    requires: [relationships.crake.likes_you >= 35]
    description: >-
      Crake has taken you to his club, where talking is not allowed, and where he’s considered
      rather loud. He writes on the menu and slides it over. It’s the name of a company, and
      “Thursday”.


      {{if wronged}}It would give him something to hold over you.
      {{else if enemy}}It may, of course, be a trap.
      {{else if friend}}He has underlined it, tenderly.{{end}}
    options:
      - id: buy
        label: Buy some on Wednesday
        effects:
          - money add 7000
          - conscience add -9
          - trouble add 12
          - relationships.crake.wants_to_help_you add 10
        outcome: It’s the only way he knows of saying he’s fond of someone.
      - id: eat
        label: Eat the menu
        effects:
          - conscience add 6
          - skills.competence add 2
          - relationships.crake.likes_you add 5
          - relationships.crake.fears_you add 8
          - stress add 9
        outcome: >-
          He watches you get it down, and nods slowly. It’s what his own father did. On Thursday the
          price triples, and you can feel exactly where it is.

  - id: crake_afraid
    title: Your budget
    character: crake
    mood: afraid
    stage: [director, executive, board]
    weight: 40
    once: true
    requires: [relationships.crake.fears_you >= 40]
    description: >-
      Your budget has come back with more in it than you asked for. You sent it back, and it has
      come again with more still. Crake is outside, asking your assistant what sort of mood you’re
      in, in almost a normal voice.


      {{if wronged}}He would like to hate you, but can’t find the time.
      {{else if enemy}}He has not slept.
      {{else if friend}}He has brought you a clown, from his own shelf.{{end}}
    options:
      - id: again
        formerly: [exact]
        label: Send it back once more
        effects: [reputation.dread add 6, money add 2500, conscience add -4]
        outcome: You now have a submarine.
      - id: works
        label: Have the extra spent on everyone’s chairs and teeth
        effects:
          - reputation.goodwill add 6
          - conscience add 3
          - relationships.crake.fears_you add -10
        outcome: >-
          He signs it with his eyes shut. People go about the building sitting down and smiling.

  - id: tamsin_reference
    title: In confidence
    character: tamsin
    mood: concerned
    stage: [manager, director, executive, board]
    weight: 40
    once: true
    requires: [relationships.tamsin.likes_you >= 45, seen.tamsin_offer == 0]
    description: >-
      “One, I’m getting married. Two, he’s a potter; he isn’t competitive, it’s like living with a
      lawn. Three, I made a ranked list of my friends, to see who should give the speech, and it was
      quite short, and you were it.”


      {{if wronged}}“Four, this doesn’t mean it’s forgotten.”
      {{else if enemy}}“It was also the other list.”
      {{else if friend}}She has had the list framed.{{end}}
    options:
      - id: roast
        label: Give the speech in numbered points
        effects: [reputation.goodwill add 5, stress add 4, relationships.tamsin.likes_you add 15]
        outcome: She heckles at four, and cries at nine. Afterwards she gives you a mark.
        turningPoint: You gave the speech at Tamsin’s wedding, and got 94 per cent.
      - id: cover
        label: 'Give her the real present: cover her job for a fortnight'
        effects:
          - skills.competence add 5
          - stress add 12
          - relationships.tamsin.wants_to_help_you add 25
        outcome: >-
          She rings only twice from the Maldives, both times to ask if you’re finding it hard.

  - id: lal_tin
    title: The tin
    character: lal
    mood: smile
    stage: [director, executive, board]
    weight: 40
    once: true
    requires: [relationships.lal.likes_you >= 45, seen.lal_truth >= 1, seen.lal_return == 0]
    description: >-
      Mrs Lal has shut the door and put the cardamom tin on the desk between you. “The Chief
      Executive thinks you look tired,” she says. “He has asked me to ask whether you’re happy. He’s
      a fool, of course; it is not a business question.”


      {{if wronged}}He is more forgiving than she is.
      {{else if enemy}}She would like to know what would make you leave.
      {{else if friend}}She has taken off her glasses.{{end}}
    options:
      - id: no
        label: “Not very.”
        effects:
          - stress add -18
          - conscience add 3
          - reputation.dread add -3
          - relationships.lal.wants_to_help_you add 15
        outcome: >-
          She nods, and moves four things in your diary. You don’t see how it can make any
          difference. It’s like having a stone taken out of a shoe.
      - id: her
        label: “Is he?”
        effects:
          - reputation.goodwill add 3
          - skills.competence add 3
          - relationships.lal.likes_you add 15
        outcome: >-
          She takes a long time over it. “He likes Thursdays,” she says, “when it is all answered.”

  - id: brandt_quits
    title: Off the clock
    character: brandt
    mood: smile
    stage: [executive, board]
    weight: 40
    once: true
    requires: [relationships.brandt.wants_to_help_you >= 25]
    description: >-
      Brandt has come in a jumper. He is leaving the firm, any year now, and wants to give you
      something: the real slide, the one that the partners keep, from which all the others are made.
      It’s in a sandwich bag.


      {{if wronged}}It’s this or carry it about for ever.
      {{else if enemy}}He wants to be sure that you won’t come after him.
      {{else if friend}}He has never given anyone anything that wasn’t a deliverable.{{end}}
    options:
      - id: look
        label: Look at it
        effects: [skills.competence add 7, stress add 3]
        outcome: It says ASK THE STAFF, THEN CHARGE.
      - id: keep
        label: Keep it sealed, and let his old firm know you have it
        effects: [reputation.dread add 6, money add 4000, conscience add -5, trouble add 6]
        outcome: >-
          Their rates come down by a third. A senior partner sends you a horse, which has to be
          entered in the register of gifts.

  - id: harbottle_night
    title: Can’t sleep
    character: harbottle
    mood: tired
    stage: [executive, board]
    weight: 40
    once: true
    requires: [relationships.harbottle.likes_you >= 35]
    description: >-
      The Chairman rings at three in the morning. “It says ‘and Sons’,” he says. “Over the door.
      There was a daughter, you know. Frightfully able. I told her that it would mean changing the
      sign.” You can hear a clock.


      {{if wronged}}He thought you’d know about doing a shabby thing.
      {{else if enemy}}He rang you because you’d be up, plotting.
      {{else if friend}}He has your number written on the lampshade.{{end}}
    options:
      - id: ring
        label: “Ring her.”
        effects:
          - conscience add 7
          - reputation.goodwill add 3
          - relationships.harbottle.wants_to_help_you add 20
          - stress add 3
        outcome: >-
          She’s seventy, and runs most of New Zealand. She tells him what she thinks of him for two
          hours. He reports it to you next day, word for word, glowing.
        turningPoint: You got the Chairman to ring his daughter.
      - id: sign
        label: Have the sign changed by morning
        effects:
          - money add -2500
          - skills.competence add 3
          - reputation.dread add 3
          - relationships.harbottle.likes_you add 15
        outcome: >-
          He has the car stop across the street, and sits there. Then he has a photograph taken, and
          posts it with no note, second class, to give himself time.
      - id: sleep
        label: Tell him it was a different time
        effects:
          - reputation.goodwill add 3
          - stress add -3
          - relationships.harbottle.likes_you add -15
        outcome: >-
          “Yes,” he says. “That’s what they all say. I rang you because I thought you mightn’t.”
