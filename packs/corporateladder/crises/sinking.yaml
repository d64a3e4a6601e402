# The building is going down, by about an inch a month.

events:
  - id: sinking_damp
    title: A little damp
    character: anand
    mood: concerned
    stage: mailroom
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == sinking, stageTurns >= 4]
    description: >-
      A man of sixty is lying on the mailroom floor with a marble. It rolls away from him, briskly.
      “The building is going into the river,” says Dr Anand. “I have written nine times. I wonder if
      my letters are getting through?” They are under the leg of the sorting table.


      {{if wronged}}He asks it of the room in general.
      {{else if enemy}}He has seen the table.
      {{else if friend}}He lets you have a go with the marble.{{end}}
    options:
      - id: deliver
        label: Pull them out, and take them upstairs
        effects:
          - skills.competence add 5
          - conscience add 4
          - trouble add 6
          - relationships.anand.wants_to_help_you add 12
          - crisis.lean add 1
        outcome: The table tips over. Upstairs they thank you, and put them under a table there.
      - id: quiet
        label: Tell him that they’re being considered
        effects:
          - reputation.goodwill add 3
          - reputation.dread add 3
          - money add 40
          - conscience add -4
          - relationships.anand.grudge add 12
          - relationships.crake.likes_you add 8
          - crisis.lean add -1
        outcome: >-
          He is so pleased. Finance, which has the building down as an asset, sends you a pair of
          wellingtons with something in the toe.

  - id: sinking_eel
    title: Something in Outgoing
    icon: rain
    stage: [mailroom, cubicle]
    weight: 40
    once: true
    requires: [seen.sinking_damp >= 1]
    description: >-
      There is an eel in the franking room. If it is reported, the basement will be closed as unfit
      and its staff sent home without pay. If it isn’t, they’ll go on standing in two inches of
      river, next to the mains.
    options:
      - id: report
        label: Report the eel
        effects:
          - conscience add 5
          - skills.competence add 4
          - reputation.goodwill add -5
          - relationships.anand.likes_you add 8
          - crisis.lean add 1
        outcome: >-
          They lose three weeks’ money. Nobody is electrocuted, and so nobody can see what the fuss
          was about.
      - id: boards
        label: Put down duckboards, and name it
        effects: [reputation.goodwill add 7, trouble add 4, conscience add -2, crisis.lean add -1]
        outcome: >-
          He is called Clive, and is in the Christmas draw. The lights dim a little whenever he goes
          near the socket.

  - id: sinking_floors
    title: Renumbering
    character: anand
    mood: explaining
    stage: cubicle
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == sinking, stageTurns >= 5]
    description: >-
      The building has sunk by a whole storey, and the ground floor is now a basement. The company’s
      answer is to renumber the lift buttons overnight. You are to do the stickers. Dr Anand, the
      engineer, has asked to hold the ladder, so that he can talk to you.


      {{if wronged}}He has nothing to say, after all.
      {{else if enemy}}He is holding it rather loosely.
      {{else if friend}}He has brought a graph, and toffees.{{end}}
    options:
      - id: stick
        label: Do the stickers
        effects:
          - money add 2 * wage
          - reputation.dread add 3
          - skills.competence add 3
          - conscience add -4
          - relationships.anand.grudge add 12
          - crisis.lean add -1
        outcome: Nobody notices, except that Reception now looks out on some roots.
      - id: line
        label: Paint last year’s pavement on the outside wall
        effects:
          - reputation.goodwill add 6
          - trouble add 8
          - relationships.anand.wants_to_help_you add 15
          - crisis.lean add 1
        outcome: >-
          With the date. People stand looking down at it in their lunch hour, and a few of them
          start keeping their coats on.

  - id: sinking_weight
    title: Excess load
    icon: scale
    stage: [cubicle, manager, director]
    weight: 35
    once: true
    requires: [seen.sinking_floors >= 1]
    description: >-
      Dr Anand says that it would help to take four hundred tons out of the building. There are two
      things that weigh that much: the staff’s canteen, and the marble in the directors’ lavatories.
      You have been asked to draft the recommendation.
    options:
      - id: canteen
        label: The canteen
        effects:
          - reputation.dread add 5
          - money add 2 * wage
          - reputation.goodwill add -6
          - crisis.lean add -1
        outcome: >-
          It is replaced by a machine that sells a flapjack. The building goes on sinking, but
          people are lighter.
      - id: marble
        label: The marble
        effects:
          - reputation.goodwill add 6
          - trouble add 7
          - relationships.crake.likes_you add -8
          - relationships.anand.likes_you add 10
          - crisis.lean add 1
        outcome: >-
          It goes out through the lobby, slab by slab, to applause. The directors now have lino, and
          know whom to thank.

  - id: sinking_team
    title: Below the waterline
    character: anand
    mood: serious
    stage: manager
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == sinking, stageTurns >= 5]
    description: >-
      The building is still going down, and there’s a dry floor to be had, for one team. Yours could
      have it. The other applicant is the mailroom, where Dr Anand has seen a wave. He has been
      asked to certify that either would be fine.


      {{if wronged}}He has brought you a snorkel, as a comment.
      {{else if enemy}}He expects you to have got at somebody.
      {{else if friend}}He asks what you would do.{{end}}
    options:
      - id: ours
        label: Take it for your own people
        effects:
          - reputation.goodwill add 5
          - skills.competence add 4
          - conscience add -5
          - relationships.dot.grudge add 20
          - crisis.lean add -1
        outcome: >-
          They are thrilled. The post comes up damp from now on, and with a faint smell of low tide.
      - id: theirs
        label: Let the mailroom have it
        effects:
          - conscience add 6
          - reputation.goodwill add -4
          - relationships.dot.wants_to_help_you add 15
          - relationships.anand.likes_you add 10
          - crisis.lean add 1
        outcome: Your team takes it badly, having already chosen desks.
        next: sinking_dot

  - id: sinking_dot
    title: She won’t go
    character: dot
    mood: serious
    stage: '*'
    weight: 0
    description: >-
      Dot won’t move. She has been on B2 for forty-one years, and is standing on a crate. “It’s only
      ever up to here at spring tides,” she says. The others won’t go without her. High water is at
      ten past four.


      {{if wronged}}She would sooner drown than be fetched by you, and has said so.
      {{else if enemy}}She asks to see it in writing.
      {{else if friend}}She has kept the next crate dry for you.{{end}}
    options:
      - id: carry
        label: Pick her up
        effects:
          - reputation.dread add 6
          - stress add 4
          - relationships.dot.likes_you add -8
          - relationships.dot.wants_to_help_you add 5
        outcome: >-
          She weighs about as much as a second-class parcel. She doesn’t struggle, but reads out
          your postcode, like a curse.
      - id: stay
        label: Get on the next crate, and wait
        effects: [stress add 9, reputation.goodwill add 5, relationships.dot.likes_you add 15]
        outcome: >-
          It is at your belt when she says, “Well, I’m not having you catch your death,” and leads
          the way.

  - id: sinking_survey
    title: A second opinion
    character: crake
    mood: calm
    stage: director
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == sinking, stageTurns >= 5]
    description: >-
      The insurers want to know if the building is sinking. Crake has found an engineer who will say
      that the street is rising. It remains only to retire Dr Anand, on grounds of pessimism, and he
      is in your division.


      {{if wronged}}He would enjoy watching you do it.
      {{else if enemy}}He has a package ready for you too.
      {{else if friend}}He has made the package generous, for your sake.{{end}}
    options:
      - id: retire
        label: Retire him
        effects:
          - reputation.dread add 7
          - money add 3 * wage
          - conscience add -7
          - relationships.anand.grudge add 35
          - relationships.crake.wants_to_help_you add 12
          - crisis.lean add -1
        outcome: >-
          He hands in his marble. He goes on coming every day, and takes his readings from the bus
          stop.
        turningPoint: You retired Dr Anand for being right.
      - id: send
        label: Send the insurers his report
        effects:
          - skills.competence add 6
          - conscience add 6
          - trouble add 10
          - relationships.crake.grudge add 20
          - relationships.anand.wants_to_help_you add 20
          - relationships.anand.grudge add -20
          - crisis.lean add 1
        outcome: >-
          The premium is now slightly more than the building. It is the first time that the board
          has read the word “silt”.

  - id: sinking_piles
    title: Underpinning
    character: anand
    mood: driven
    stage: executive
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == sinking, stageTurns >= 5]
    description: >-
      Dr Anand has a way to stop the building sinking. It would take three years’ bonuses, and
      everyone would have to work in tents. Or it can be left, and will last about twelve years, by
      which time everybody on your floor will have retired.


      {{if wronged}}He has come in from the bus stop specially.
      {{else if enemy}}He has made it simple, with pictures.
      {{else if friend}}He has named the largest pile after you.{{end}}
    options:
      - id: piles
        label: Put it to the vice presidents, and don’t let them out
        effects:
          - skills.competence add 6
          - reputation.dread add 5
          - money add -4 * wage
          - stress add 7
          - relationships.anand.wants_to_help_you add 20
          - relationships.anand.grudge add -25
          - crisis.lean add 2
        outcome: >-
          It passes at dawn, when the Vice President for Asia needs the lavatory. A start is made.
      - id: twelve
        label: Twelve years is a long time
        effects:
          - money add 4 * wage
          - reputation.goodwill add 4
          - conscience add -7
          - relationships.anand.grudge add 20
          - crisis.lean add -1
        outcome: >-
          It is the most popular thing that you have ever said on the thirtieth floor, which is now
          the twenty-sixth.

  - id: sinking_night
    title: The spring tide
    character: anand
    mood: hectic
    stage: board
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == sinking, stageTurns >= 4]
    description: >-
      In the middle of item four, the biscuits slide off the table. “It is tonight,” says Dr Anand.
      {{if chose.sinking_piles == piles}}“The piles are half in. It may hold.”{{else}}“I was out by
      eleven years. I do apologise.”{{end}} There are three thousand people in the building, and
      clearing it will void the insurance.


      {{if wronged}}He didn’t think that you would care, but it is procedure.
      {{else if enemy}}He has already told the newspapers.
      {{else if friend}}He came to you first.{{end}}
    options:
      - id: clear
        label: Break the glass
        effects: [conscience add 8, reputation.goodwill add 7, money add -5 * wage, trouble add 6]
        outcome: They are all out in nineteen minutes, and one man finishes a call.
        turningPoint: You cleared the building on the night of the spring tide.
        next: sinking_pavement
      - id: five
        label: Wait until five, when they’ll go anyway
        effects: [money add 5 * wage, reputation.dread add 6, conscience add -10, stress add 10]
        outcome: It is the longest afternoon of your life. They go at five. It goes at twenty past.
        turningPoint: You kept three thousand people in a sinking building, for the insurance.
        next: sinking_pavement
      - id: lean
        label: Have everybody go and stand on the north side
        requires: [crisis.lean >= 3]
        lockedReason: They would have to believe you
        effects:
          - skills.competence add 9
          - reputation.goodwill add 7
          - relationships.anand.wants_to_help_you add 20
        outcome: >-
          They do it because it’s you. Three thousand people lean on the windows, with their mugs,
          while he counts; and with a long sigh it comes upright.
        turningPoint: You trimmed the building like a dinghy, with three thousand staff.
        next: sinking_pavement

  - id: sinking_pavement
    title: Bedrock
    character: anand
    mood: awe
    stage: '*'
    weight: 0
    description: >-
      It has gone down two floors all at once, and stopped. Dr Anand puts his marble on the
      pavement, then on the step. It stays where it is. “Rock,” he says. “It was there all the
      time.” A reporter asks you whether anybody had seen this coming.


      {{if wronged}}He has the dates ready, and is watching your mouth.
      {{else if enemy}}He has moved out of your half of the photograph.
      {{else if friend}}He is looking at his shoes, to leave you free.{{end}}
    options:
      - id: him
        label: “He did. He wrote nine times.”
        effects:
          - conscience add 5
          - word add 5
          - trouble add 8
          - relationships.anand.likes_you add 25
          - relationships.anand.grudge add -30
        outcome: He is on the news, for eleven seconds, captioned as a passer-by.
      - id: nobody
        label: “Nobody could have.”
        effects:
          - reputation.dread add 5
          - trouble add -8
          - conscience add -5
          - relationships.anand.grudge add 20
        outcome: >-
          The inquiry agrees. The lift buttons are done again, and you are still, officially, on
          thirty-one.

characters:
  - id: anand
    name: Dr Anand
    role_type: Structural engineer
    description: Has been right for eleven years, and it has ruined his life. Carries a marble.
    portrait:
      {
        hair: grayShort,
        beard: full2,
        glasses: glasses4,
        face: concerned,
        skin: '#a9744c',
        clothes: '#d8a629',
      }

achievements:
  - id: sinking
    group: Crises weathered
    title: Bedrock
    text: You were there on the night of the spring tide.
    icon: rain
    requires: [seen.sinking_night >= 1]

retrospective:
  passages:
    - requires: [seen.sinking_floors >= 1, seen.sinking_night == 0]
      text: The building is still going down. You left it by what had been a window on the second floor.
  bonds:
    - character: anand
      label: Told you so
      requires: [wronged]
      text: He sends you the readings every month, with no comment.
    - character: anand
      label: On the level
      text: He came to see your bungalow, and put the marble down, and for once said nothing at all.
