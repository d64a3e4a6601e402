# The dispute, which began with a biscuit.

events:
  - id: strike_biscuit
    title: The biscuit
    character: moira
    mood: angry
    stage: mailroom
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == strike, stageTurns >= 4]
    description: >-
      The free biscuit has been withdrawn, below the tenth floor. Moira Keane from Goods Inward is
      going round with a petition. “It’s not about the biscuit,” she says. “It’s a bit about the
      biscuit.” Those who sign are being noted.


      {{if wronged}}She is only asking so that she can say she did.
      {{else if enemy}}She holds on to the pen.
      {{else if friend}}She has left you the line under hers.{{end}}
    options:
      - id: sign
        label: Sign
        effects:
          - reputation.goodwill add 6
          - trouble add 6
          - relationships.moira.likes_you add 12
          - relationships.moira.wants_to_help_you add 10
          - crisis.lean add 1
        outcome: >-
          You are the fortieth. That makes it, under the rules, a union, and Moira has to go and
          look up what she has done.
      - id: note
        label: Help with the noting
        effects:
          - reputation.dread add 6
          - money add 50
          - conscience add -4
          - relationships.moira.grudge add 20
          - relationships.lorna.likes_you add 6
          - crisis.lean add -1
        outcome: You are given a custard cream, on the eleventh floor, with the door shut.

  - id: strike_rule
    title: Work to rule
    icon: book
    stage: [mailroom, cubicle]
    weight: 40
    once: true
    requires: [seen.strike_biscuit >= 1]
    description: >-
      The union has told everyone to do exactly what their contracts say. Yours, which nobody has
      read since 1954, requires you to wear a hat, and forbids you to carry anything upstairs. A
      kidney patient’s insurance form is in your tray, for the ninth floor.
    options:
      - id: rule
        label: Put on the hat
        effects:
          - reputation.goodwill add 6
          - conscience add -4
          - relationships.moira.wants_to_help_you add 8
          - crisis.lean add 1
        outcome: >-
          The building stops by ten. The form goes up on Thursday, and it turns out to have been all
          right, but you didn’t know that.
      - id: carry
        label: Take it up, under your coat
        effects:
          - conscience add 5
          - skills.competence add 4
          - reputation.goodwill add -4
          - relationships.moira.likes_you add -8
          - crisis.lean add -1
        outcome: >-
          You are seen on the stairs, bareheaded. Somebody chalks a word on your trolley, and spells
          it with a k.

  - id: strike_line
    title: The picket
    character: moira
    mood: driven
    stage: cubicle
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == strike, stageTurns >= 5]
    description: >-
      The dispute has become a strike. There is a brazier outside the revolving door, and everyone
      you knew in the basement is standing round it. Associates aren’t in the union. Anyone who
      comes in today gets double pay, and anyone who doesn’t gets none.


      {{if wronged}}Moira has told them that you’ll cross.
      {{else if enemy}}Moira has the megaphone ready.
      {{else if friend}}Moira has a spare placard under her arm.{{end}}
    options:
      - id: out
        label: Stay out
        effects:
          - money add -3 * wage
          - reputation.goodwill add 7
          - trouble add 5
          - relationships.moira.wants_to_help_you add 15
          - relationships.moira.grudge add -15
          - relationships.dot.likes_you add 8
          - crisis.lean add 1
        outcome: >-
          It is very cold and you have never had such a good sausage. Upstairs, your absence makes
          no difference to anything, which you keep to yourself.
      - id: cross
        label: Go in, by the front
        effects:
          - money add 3 * wage
          - reputation.dread add 6
          - relationships.moira.grudge add 20
          - relationships.dot.likes_you add -10
          - crisis.lean add -1
        outcome: >-
          A revolving door is a bad way to cross a picket line. You get it wrong, and have to go
          past them twice.
      - id: ducts
        label: Go in by the drains, and be seen at the brazier at lunch
        effects:
          - money add 3 * wage
          - reputation.goodwill add 3
          - conscience add -6
          - word add -5
          - stress add 5
        outcome: Both sides think well of you, and both have noticed the smell.

  - id: strike_fund
    title: The hardship fund
    character: moira
    mood: tired
    stage: [cubicle, manager, director]
    weight: 35
    once: true
    requires: [seen.strike_line >= 1]
    description: >-
      Moira has asked you to look over the strike fund, as you can add up. It is $600 short. She
      took it, in the ninth week, for her own rent, and has been putting it back at ten dollars a
      time. She knows that you have seen.


      {{if wronged}}“Well, there’s your Christmas,” she says.
      {{else if enemy}}She asks what you want.
      {{else if friend}}She looks almost glad.{{end}}
    options:
      - id: fill
        label: Make it up yourself, and say it balances
        effects:
          - money add -400
          - conscience add 3
          - relationships.moira.wants_to_help_you add 25
          - relationships.moira.grudge add -25
          - crisis.lean add 1
        outcome: >-
          She doesn’t thank you. She goes on paying the ten dollars, to you, in an envelope marked
          COMRADE.
      - id: tell
        label: Let management know
        effects:
          - reputation.dread add 8
          - money add 2 * wage
          - conscience add -6
          - relationships.moira.grudge add 40
          - crisis.lean add -1
        outcome: >-
          It is in the newsletter. She’s re-elected, since they all knew, but she has to stand there
          while they are nice about it.
      - id: members
        label: Tell her to tell the members
        effects: [skills.competence add 5, conscience add 4, relationships.moira.likes_you add -8]
        outcome: >-
          She does it from a pallet, in four sentences. They have a whip-round, and she says it is
          the worst thing that has ever been done to her.

  - id: strike_names
    title: Who was out?
    character: lorna
    mood: solemn
    stage: manager
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == strike, stageTurns >= 5]
    description: >-
      The strike is on again. Managers are to list which of their people were out on Tuesday, so
      that it can be borne in mind. All six of yours were. “It has been suggested,” says Lorna,
      “that a manager with no names has lost control.”


      {{if wronged}}She hopes that you’ll leave it blank.
      {{else if enemy}}She has her own list, to check yours against.
      {{else if friend}}She has brought a pen that doesn’t work.{{end}}
    options:
      - id: all
        label: List all six
        effects:
          - reputation.dread add 7
          - skills.competence add 3
          - conscience add -5
          - relationships.moira.grudge add 12
          - crisis.lean add -1
        outcome: >-
          It is borne in mind for the rest of their lives. None of them is ever quite right for
          anything.
      - id: course
        label: Put that they were on a course
        effects: [reputation.goodwill add 7, trouble add 9, crisis.lean add 1]
        outcome: “What course?” says Lorna, not unkindly.
        next: strike_course

  - id: strike_course
    title: What course?
    character: lorna
    mood: suspicious
    stage: '*'
    weight: 0
    description: >-
      There will have to be a course. It will need a title, a trainer, six certificates and a
      feedback form, all dated last Tuesday. Brandt would put his name to it, for a consideration.
      Or you could give it yourself, on Saturday, to people who are on strike.


      {{if wronged}}Lorna will be checking the ink.
      {{else if enemy}}Lorna asks to be left off the circulation list.
      {{else if friend}}Lorna has left the certificate drawer unlocked.{{end}}
    options:
      - id: brandt
        label: Pay Brandt
        effects: [money add -3 * wage, trouble add -8, relationships.brandt.likes_you add 8]
        outcome: It is called Standing Together Outdoors. He goes on to sell it to the army.
      - id: give
        label: Give it yourself
        effects: [stress add 9, skills.competence add 4, reputation.goodwill add 2]
        outcome: >-
          You do two hours on the pivot table, by the brazier. They say it is the first useful thing
          that they have had from management.

  - id: strike_talks
    title: Beer and sandwiches
    character: moira
    mood: serious
    stage: director
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == strike, stageTurns >= 5]
    description: >-
      You have been sent to negotiate, as you once knew some of them. At three in the morning Moira
      takes you into the corridor. She’ll settle for four per cent and the biscuit. You have been
      secretly authorised to go to six.


      {{if wronged}}It has cost her a lot to come out here.
      {{else if enemy}}She’s too tired to go on hating you.
      {{else if friend}}She has told you her real figure, as a friend.{{end}}
    options:
      - id: four
        label: Shake on four
        effects:
          - money add 3 * wage
          - skills.competence add 6
          - reputation.dread add 3
          - conscience add -6
          - relationships.moira.grudge add 20
          - relationships.crake.wants_to_help_you add 12
          - crisis.lean add -1
        outcome: >-
          You get a share of the difference. She finds out within the year, from the minutes, and
          everybody is out again.
      - id: six
        label: “Ask me for six.”
        effects:
          - reputation.goodwill add 8
          - conscience add 4
          - trouble add 9
          - relationships.moira.wants_to_help_you add 20
          - relationships.moira.grudge add -20
          - relationships.crake.grudge add 15
          - crisis.lean add 1
        outcome: >-
          She goes back in and bangs the table. The board, on hearing how easily you gave way,
          refuses to ratify it, and everybody is out again.

  - id: strike_lockout
    title: The contingency plan
    character: crake
    mood: serious
    stage: executive
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == strike, stageTurns >= 5]
    description: >-
      In the dispute’s eleventh year, Crake has found nine hundred people in another country who
      will do the work for a third, and have never had a biscuit. The coaches are booked. It needs a
      vice president’s signature, and he has tried thirty-nine.


      {{if wronged}}He would like it to be you that they remember.
      {{else if enemy}}He has told the others that you’ve agreed.
      {{else if friend}}He is sorry to have to bring it to you.{{end}}
    options:
      - id: sign
        label: Sign
        effects:
          - money add 4 * wage
          - reputation.dread add 9
          - conscience add -8
          - relationships.moira.grudge add 35
          - crisis.lean add -2
        outcome: >-
          They come on Monday. By Wednesday Moira has learned enough of their language to explain
          about the biscuit, and by Friday they are out too.
        turningPoint: You sent for the coaches.
      - id: leak
        label: Leave it on the bus, near Moira
        effects:
          - reputation.goodwill add 7
          - trouble add 12
          - word add -4
          - relationships.moira.wants_to_help_you add 20
          - crisis.lean add 1
        outcome: The coaches are met at the docks by a brass band, and turned round with sandwiches.
      - id: cost
        label: Cost it properly
        requires: [stress < 65]
        effects:
          - skills.competence add 7
          - stress add 9
          - relationships.crake.likes_you add -8
          - crisis.lean add 1
        outcome: >-
          With the interpreters, it’s dearer than giving in. So, it turns out, has everything been
          since the second week.

  - id: strike_end
    title: Terms
    character: moira
    mood: old
    stage: board
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == strike, stageTurns >= 4]
    description: >-
      Moira has been asked up to the boardroom, for the first time. Some of her pickets were born
      during the dispute. She looks at the plate in the middle of the table, and then at you.
      {{if crisis.lean > 0}}“You know what we want,” she says.{{else}}“I’ll deal with anyone but
      that one,” she says.{{end}}


      {{if wronged}}She has brought the list of what you did.
      {{else if enemy}}She won’t sit with her back to you.
      {{else if friend}}She has put on a brooch.{{end}}
    options:
      - id: give
        label: Move that they have all of it
        effects:
          - reputation.goodwill add 8
          - conscience add 5
          - money add -4 * wage
          - relationships.crake.grudge add 15
        outcome: >-
          It is carried, since everybody is so tired. It costs slightly less than the braziers did.
        turningPoint: You ended the great dispute, by giving in.
        next: strike_plate
      - id: wait
        label: Move next business
        effects:
          - reputation.dread add 9
          - money add 4 * wage
          - conscience add -7
          - relationships.moira.grudge add 30
        outcome: >-
          They go back in the autumn, with nothing, behind a band. It is taught in business schools.
        turningPoint: You outlasted the union.
        next: strike_plate
      - id: seat
        label: Offer her a chair, permanently
        requires: [crisis.lean >= 3]
        lockedReason: She would have to trust you
        effects:
          - skills.competence add 7
          - reputation.goodwill add 7
          - conscience add 4
          - relationships.moira.wants_to_help_you add 20
        outcome: >-
          She reads all the papers, and asks what things mean. The board has never known such
          industrial action.
        turningPoint: You put Moira Keane on the board.
        next: strike_plate

  - id: strike_plate
    title: The plate
    character: moira
    mood: solemn
    stage: '*'
    weight: 0
    description: >-
      The others have gone. There is one biscuit left, the foil-wrapped kind, which was never
      available downstairs even before. “I don’t actually like them,” says Moira. “I’m a crisp
      person. I have never been able to say.”


      {{if wronged}}She can tell you, since nobody downstairs would believe you now.
      {{else if enemy}}She sees at once what she has handed you.
      {{else if friend}}She has not even told the branch secretary.{{end}}
    options:
      - id: keep
        label: Swear never to tell
        effects: [word add 6, reputation.goodwill add 3, relationships.moira.likes_you add 15]
        outcome: >-
          You send out for crisps, under plain cover. She eats them looking at the view, and says
          that it’s not as good as she’d been telling people.
      - id: eat
        label: Eat it yourself
        effects: [reputation.dread add 5, stress add -6, relationships.moira.likes_you add -5]
        outcome: It is slightly stale. They always have been; nobody up here has ever touched them.

characters:
  - id: moira
    name: Moira Keane
    role_type: Shop steward
    description: Had never been to a meeting until they stopped the biscuit. Turns out to be Lenin.
    portrait: { hair: hatBeanie, face: driven, skin: '#f0c4a4', clothes: '#b5342b' }

achievements:
  - id: strike
    group: Crises weathered
    title: A Bit About the Biscuit
    text: You brought the great dispute to an end.
    icon: flame
    requires: [seen.strike_end >= 1]

retrospective:
  passages:
    - requires: [seen.strike_line >= 1, seen.strike_end == 0]
      text: The dispute goes on. The brazier has been listed, as a structure of historic interest.
  bonds:
    - character: moira
      label: The other side
      requires: [wronged]
      text: You are on the banner. It is a good likeness, apart from the tail.
    - character: moira
      label: Comrade, of a sort
      text: She says that come the day, she’ll see you get a clean wall.
