# The scenes that the lunch action leads to. A friend has something to give, and the wronged can be
# asked to forgive.

events:
  - id: lunch_who
    title: Who with?
    icon: cup
    stage: '*'
    weight: 0
    description: >-
      It is twenty past twelve. There is a place round the corner that does a thing with chips,
      where the tables are too small for anybody to keep up a front.
    options:
      - id: dot
        label: Dot
        requires: [not (since.lunch_dot < 25) and chose.note_forever != thanks]
        lockedReason: She has had enough of you for now
        effects: [relationships.dot.likes_you add 4]
        outcome: She brings her own fork.
        next: lunch_dot
      - id: tamsin
        label: Tamsin
        requires: [seen.tamsin_meets >= 1 and tamsin_here and not (since.lunch_tamsin < 25)]
        lockedReason: She has no window
        effects: [relationships.tamsin.likes_you add 4]
        outcome: She can give you thirty-five minutes.
        next: lunch_tamsin
      - id: boss
        label: The head of your department
        requires:
          - department != none and not (since.lunch_maxine < 25 or since.lunch_janet < 25 or since.lunch_tibbs < 25)
          - chose.sales_choose != terry or department != sales
        lockedReason: Not just now
        effects: [skills.competence add 1]
        outcome: It is noticed, by the rest of the department, through the blinds.
        next:
          - { event: lunch_maxine, requires: [department == sales] }
          - { event: lunch_janet, requires: [department == accounts] }
          - lunch_tibbs
      - id: other
        label: Somebody else
        effects: [stress add -1]
        outcome: You go up and down in the lift, to see who gets in.
        next: lunch_who_else

  - id: lunch_who_else
    title: Anyone free?
    icon: users
    stage: '*'
    weight: 0
    description: >-
      Most people are eating at their desks, with one hand, like people bailing. But there are
      always a few who would come if they were asked.
    options:
      - id: lorna
        label: Lorna
        requires: [not (since.lunch_lorna < 25)]
        lockedReason: It would be remarked on
        effects: [relationships.lorna.likes_you add 4]
        outcome: She records it as an informal stage.
        next: lunch_lorna
      - id: yusuf
        label: Yusuf
        requires: [yusuf_here and not (since.lunch_yusuf < 25)]
        lockedReason: He can’t leave his desk
        effects: [relationships.yusuf.likes_you add 4]
        outcome: >-
          {{if chose.yusuf_migration == replace}}He needn’t be back by three any more, but will
          be.{{else}}He has to be back by three.{{end}}
        next: lunch_yusuf
      - id: crake
        label: Desmond Crake
        requires: [stage not in mailroom | cubicle and not (since.lunch_crake < 25)]
        lockedReason: He does not lunch at your level, or so soon
        effects: [relationships.crake.likes_you add 4]
        outcome: He asks who is paying, and then comes.
        next: lunch_crake
      - id: alone
        label: Nobody. Take a book
        effects: [stress add -7, reputation.goodwill add -1]
        outcome: You read the same page four times, with great enjoyment.

  - id: lunch_dot
    title: Egg and chips
    character: dot
    mood: eating
    stage: '*'
    weight: 0
    description: >-
      {{if wronged}}Dot orders the dearest thing on the menu, and leaves it. “Well?” she
      says.{{else if enemy}}Dot sits facing the door, with her bag on her knee. She says that she
      can’t stop long.{{else if friend}}Dot has your chips as well as her own, and tells you who has
      been getting letters from solicitors.{{else if seen.lunch_dot >= 1}}Dot says that this is
      getting to be a habit, and asks for her usual table.{{else}}Dot has not been out to lunch
      since the old Queen, and checks the cutlery for the company crest.{{end}}
    options:
      - id: listen
        label: Ask about her, for a change
        effects:
          - relationships.dot.likes_you add 8
          - relationships.dot.wants_to_help_you add 8
          - relationships.dot.grudge add -10
          - stress add 2
        outcome: >-
          {{if seen.lunch_dot >= 2}}{{vary}}She says that you have had all there is, and then is
          good for forty minutes on lock gates.{{or}}Her feet are bad, and her sister is worse. She
          has not said so to anybody else.{{end}}{{else}}{{vary}}She was engaged once, to a man in
          Parcels. She says it was a matter of timing, and squares up the sauce bottles.{{or}}She
          has been to every canal in England, by bus, and looked at it.{{end}}{{end}}
      - id: pump
        label: Ask who is writing to whom
        effects:
          - reputation.dread add 5
          - conscience add -2
          - relationships.dot.wants_to_help_you add -6
        outcome: >-
          {{if seen.lunch_dot >= 2}}Somebody on twelve has gone over to lilac envelopes. She leaves
          you to think about that.{{else}}She names no names, but she does the handwriting in the
          air.{{end}}
      - id: lose
        label: Ask her to lose a few pages of your file
        requires: [friend]
        lockedReason: She would have to be your friend
        effects: [trouble add -12, relationships.dot.wants_to_help_you add -12]
        outcome: She says that she’s shocked, and asks what size of envelope.

  - id: lunch_tamsin
    title: A working lunch
    character: tamsin
    mood: eating
    stage: '*'
    weight: 0
    description: >-
      {{if wronged}}Tamsin has brought a stopwatch. “One, I’m only here because it’s
      free.”{{else if enemy}}Tamsin waits to see what you order, and orders something slightly
      harder to eat.{{else if friend}}Tamsin has circulated an agenda. Item four is “How are you
      really”, and she has allowed it six minutes.{{else}}Tamsin asks what this is about, and on
      being told that it’s lunch, asks what it is really about.{{end}}
    options:
      - id: lose
        label: Let her win something
        effects:
          - relationships.tamsin.likes_you add 10
          - relationships.tamsin.wants_to_help_you add 6
          - relationships.tamsin.grudge add -10
          - reputation.dread add -2
        outcome: She gets the bill right in her head before you do. It sets her up for the week.
      - id: notes
        label: Go through each other’s work with a red pen
        effects: [skills.competence add 6, stress add 4, relationships.tamsin.likes_you add -3]
        outcome: It is like being sandpapered by someone who cares about wood.

  - id: lunch_lorna
    title: Off the record
    character: lorna
    mood: calm
    stage: '*'
    weight: 0
    description: >-
      {{if wronged}}Lorna has brought a colleague, who sits at the next table, taking a
      note.{{else if enemy}}Lorna asks for it to be understood that soup has been ordered without
      prejudice.{{else if friend}}Lorna has a glass of wine, and halfway down it says “I”
      twice.{{else}}Lorna studies the menu. “The fish is thought to be good,” she says.{{end}}
    options:
      - id: her
        label: Ask who does HR for her
        effects:
          - relationships.lorna.likes_you add 8
          - relationships.lorna.wants_to_help_you add 8
          - relationships.lorna.grudge add -10
          - stress add 2
        outcome: >-
          {{if seen.lunch_lorna >= 2}}Her case is still open, she says. She has asked herself for
          more time, and been quite decent about it.{{else}}She does. She had a difficult
          conversation with herself in March, and it’s felt that things have improved.{{end}}
      - id: file
        label: Ask what is in your file
        effects:
          - trouble add -8
          - relationships.lorna.wants_to_help_you add -5
          - relationships.lorna.likes_you add -4
          - conscience add -3
        outcome: >-
          She can’t say. She arranges the whitebait into a word, and you are able to take steps.

  - id: lunch_yusuf
    title: Daylight
    character: yusuf
    mood: eating
    stage: '*'
    weight: 0
    description: >-
      {{if wronged}}Yusuf eats with his headphones on. They aren’t plugged into
      anything.{{else if enemy}}Yusuf has put his phone on the table, recording, and says that it
      always does that.{{else if friend}}Yusuf has left his pager in a drawer, for you, and keeps
      patting the place where it was.{{else}}Yusuf blinks at the street. The waiter asks if he would
      mind having a look at the till.{{end}}
    options:
      - id: off
        label: Don’t mention computers once
        effects:
          - relationships.yusuf.likes_you add 8
          - relationships.yusuf.wants_to_help_you add 8
          - relationships.yusuf.grudge add -10
          - skills.competence add -1
        outcome: >-
          {{if seen.lunch_yusuf >= 2}}He has brought a photograph of his fig tree, and gets as far
          as the fall of Constantinople, which he puts down to nobody having been on call.{{else}}It
          turns out that he keeps a fig tree alive, and knows a great deal about Byzantium.{{end}}
      - id: ask
        label: Just one quick thing about your laptop
        effects:
          - skills.competence add 6
          - relationships.yusuf.likes_you add -6
          - reputation.goodwill add -2
        outcome: >-
          {{if seen.lunch_yusuf >= 2}}He had brought the small screwdriver, in case. He looks at his
          lunch once or twice, as at a ship.{{else}}He shows you a key that does in a second what
          you’ve been spending Tuesdays on. His food goes cold.{{end}}

  - id: lunch_crake
    title: A clear soup
    character: crake
    mood: calm
    stage: '*'
    weight: 0
    description: >-
      {{if wronged}}Crake has brought his own food, and a witness to it.{{else if enemy}}Crake waits
      until you have tasted yours, and then exchanges the plates.{{else if friend}}Crake has a
      second roll, and tells you, in a rush, {{if seen.lunch_crake >= 1}}that he can still do the
      descant{{else}}that he was once in a choir{{end}}.{{else}}Crake asks for hot water, and the
      price of the lemon.{{end}}
    options:
      - id: lean
        label: Lean in, and agree with whatever it is
        effects:
          - relationships.crake.likes_you add 8
          - relationships.crake.wants_to_help_you add 8
          - relationships.crake.grudge add -10
          - conscience add -3
        outcome: >-
          {{if seen.lunch_crake >= 2}}You are getting your ear in. You seem to have agreed to
          something in Guernsey.{{else}}You catch about one word in five. One of them is “protégé”,
          or possibly “purée”.{{end}}
      - id: seen
        label: Take the table in the window
        effects:
          - reputation.dread add 6
          - relationships.crake.likes_you add -4
          - reputation.goodwill add -4
        outcome: >-
          {{if seen.lunch_crake >= 2}}A man from Pricing sees the two of you, crosses the road, and
          goes back and withdraws an expense claim.{{else}}Half the building goes by. By two o’clock
          your emails are being answered in the order in which you might have sent them.{{end}}

  - id: lunch_maxine
    title: Standing up
    character: maxine
    mood: eating
    stage: '*'
    weight: 0
    description: >-
      {{if wronged}}Maxine says you have got until she finishes this wrap.{{else if enemy}}Maxine
      takes two calls, both about you.{{else if friend}}Maxine sits down.
      {{if seen.lunch_maxine == 0}}You have never seen it before; she{{else}}She{{end}} does it like
      someone getting into a cold bath.{{else}}Maxine has got the waiter to throw in the bread, and
      is now working on the chairs.{{end}}
    options:
      - id: learn
        label: Ask her to sell you the salt
        effects: [skills.patter add 6, money add -wage, relationships.maxine.likes_you add 5]
        outcome: >-
          You pay eleven times what it’s worth, and feel that you have got the better of her. Then
          she shows you where it happened.
      - id: off
        label: Ask what she does at weekends
        effects:
          - relationships.maxine.likes_you add 8
          - relationships.maxine.wants_to_help_you add 8
          - relationships.maxine.grudge add -10
          - stress add 2
        outcome: >-
          She has to think. She says there is a room in her flat that she has been meaning to go
          into.

  - id: lunch_janet
    title: Separate bills
    character: janet
    mood: serious
    stage: '*'
    weight: 0
    description: >-
      {{if wronged}}Janet has brought a list of what you have cost her, and the exact money for her
      own tea.{{else if enemy}}Janet counts her chips, and then looks at
      yours.{{else if friend}}Janet has put on the slightly special blouse.{{else}}Janet has found
      two errors in the menu, and a third in the specials.{{end}}
    options:
      - id: learn
        label: Ask how she always knows
        effects: [skills.competence add 6, stress add 3, reputation.goodwill add -1]
        outcome: >-
          Wrong numbers look pleased with themselves, she says. And once you have been told, they
          do.
      - id: her
        label: Ask why she does the birthdays
        effects:
          - relationships.janet.likes_you add 8
          - relationships.janet.wants_to_help_you add 8
          - relationships.janet.grudge add -10
          - stress add 2
        outcome: >-
          “Somebody forgot mine,” she says. “In 1974.” She knows who, and has never missed his.

  - id: lunch_tibbs
    title: In the plant room
    character: tibbs
    mood: eating
    stage: '*'
    weight: 0
    description: >-
      {{if wronged}}Mr Tibbs won’t leave the building, and eats his sandwich at you across a
      pump.{{else if enemy}}Mr Tibbs won’t leave the building while you know that he’s out of
      it.{{else if friend}}Mr Tibbs won’t leave the building, but has warmed you a pie on the number
      two boiler.{{else}}Mr Tibbs won’t leave the building, so you bring it in to him.{{end}}
    options:
      - id: listen
        label: Be quiet, and listen to the pipes with him
        effects:
          - relationships.tibbs.likes_you add 8
          - relationships.tibbs.wants_to_help_you add 8
          - relationships.tibbs.grudge add -10
          - stress add -3
        outcome: “That’s Legal flushing,” he says. “They’re worried about something.”
      - id: keys
        label: Ask what the small brass key is for
        effects:
          - reputation.dread add 5
          - skills.competence add 2
          - relationships.tibbs.likes_you add -4
        outcome: >-
          It turns off the thirtieth floor. He has never used it, but he finds that it helps to have
          it on him in meetings.
