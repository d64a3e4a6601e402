# The fixed points of the year. A priority makes each one come in its month, and "next" leads on
# through its scene.
events:
  - id: manifesto
    stage: leader
    weight: 0
    title: What did you promise?
    description: The leaflet went through four thousand doors, and some people have kept it.
    options:
      - id: wall
        label: A wall of twelve feet
        subtitle: The Quay will bring a tape measure.
        effects: [quay add 8, relationships.hake.faith add 2]
      - id: rate
        label: Not a penny on the rate
        subtitle: The Hill has had it framed.
        effects: [hill add 8, relationships.voss.faith add 2]
      - id: nothing
        label: A Fresh Start for Saltby
        subtitle: It has been used since 1974.
        effects: [treasury add 10]
        outcome: Reusing the old leaflets has saved a little money.

  - id: handover
    stage: leader
    weight: 1
    priority: 1
    requires: [turn == 1]
    title: The books
    character: pym
    description: >-
      “{{if terms > 0}}The last leader was re-elected, which I put down to the weather{{else}}Your
      predecessor has moved inland{{end}},” says Mr Pym. {{books}} Another foot of wall costs
      {{plural next_foot | £#k}}. “The budget is in March and needs eight votes. You have {{in_words(votes)}}.
      I would take somebody to lunch.”
    options:
      - {
          id: hake,
          label: Chips with Bridie Hake,
          effects: [relationships.hake.faith add 2],
          outcome: She shows you the line on the chip shop wall. It is above the menu.,
        }
      - {
          id: voss,
          label: Sole with the Colonel,
          effects: [relationships.voss.faith add 2, treasury add -1],
          outcome: He speaks on economy for two hours. You pay.,
        }

  - id: budget
    stage: leader
    weight: 1
    priority: 1
    requires: [turn == 3]
    title: The budget
    subtitle: First reading
    picture: pictures/chamber.svg
    alt: Fifteen green chairs round a horseshoe table, under a window full of sea.
    description: The rate is {{rate}}, and whatever you set today stands all year. {{books}}
    options:
      - {
          id: cut,
          label: Cut it to four,
          effects: [rate set 4, relationships.voss.faith add 3, relationships.hake.faith add -2],
          next: lobby,
        }
      - {
          id: hold,
          label: Hold it at five,
          effects: [rate set 5, relationships.voss.faith add 1],
          next: lobby,
        }
      - {
          id: raise,
          label: Raise it to seven,
          effects: [rate set 7, relationships.hake.faith add 1, relationships.voss.faith add -1],
          next: lobby,
        }
      - {
          id: double,
          label: Raise it to nine,
          effects:
            [
              rate set 9,
              relationships.hake.faith add 3,
              relationships.voss.faith add -4,
              quay add -3,
            ],
          next: lobby,
        }

  - id: lobby
    stage: leader
    weight: 0
    title: The corridor
    subtitle: Ten minutes to the vote
    character: pym
    description: >-
      Mr Pym has counted. “I make it {{in_words(votes)}}, and you need eight.{{if votes < 8}}
      There is time for one conversation.{{else}} I should leave well alone.{{end}}”
    options:
      - id: slipway
        label: Offer Hake a new slipway
        requires: [treasury >= 12]
        effects: [treasury add -12, relationships.hake.faith add 3]
        outcome: She spits on her hand first.
        next: division
      - id: bowls
        label: Offer Voss the bowling green
        subtitle: It is the only grass the Quay has.
        effects: [quay add -6, relationships.voss.faith add 3]
        outcome: He had brought the deeds along, in case.
        next: division
      - { id: vote, label: Ring the bell, next: division }

  - id: division
    stage: leader
    weight: 0
    title: The division
    picture: pictures/chamber.svg
    alt: The council chamber.
    sound: sounds/bell.wav
    description: >-
      {{if ally(hake)}}Hake's three go through with you.{{else}}Hake's three stay in their
      seats.{{end}} {{if ally(voss)}}The Ratepayers march through in step.{{else}}The Colonel is
      studying the ceiling.{{end}} The ayes are **{{in_words(votes)}}**, the noes {{in_words(15 - votes)}}.
    options:
      - id: carried
        label: Try not to look surprised
        visible: [votes >= 8]
        effects: [hill add -10 if chose.manifesto == rate and rate > 5]
        outcome: '{{books}}{{if chose.manifesto == rate and rate > 5}} On the Hill, your leaflet is taken out of its frame.{{end}}'
        turningPoint: You carried a rate of {{rate}}, with {{in_words(votes)}} votes.
      - id: withdraw
        label: Withdraw it, and keep last year's
        visible: [votes < 8]
        effects: [rate set 5, quay add -5, hill add -5]
        outcome: The Gazette's headline is one word long.
        turningPoint: You withdrew your own budget.
      - id: confidence
        label: Make it a vote of confidence
        visible: [votes < 8]
        chance:
          percent: 35 + 5 * max(relationships.hake.faith, relationships.voss.faith)
          success:
            effects: [quay add 4, hill add 4]
            outcome: Nobody else wants the job before October. It passes by one.
            turningPoint: You dared the council to sack you, and it blinked.
          failure: { next: fallen }

  - id: fallen
    stage: leader
    weight: 0
    end: true
    title: No confidence
    character: pym
    description: Mr Pym is waiting outside with a box. It is the right size. He has had it ready since January.
    options:
      - { id: go, label: Hand back the chain, outcome: It leaves a green mark. }

  - id: survey
    stage: leader
    weight: 1
    priority: 1
    requires: [turn == 7]
    effects: [surge set 8 + 1d6]
    title: The tide tables
    icon: moon
    description: >-
      October's tide will be somewhere from nine feet to fourteen. A professor can tell you where,
      for a fee. The wall is {{wall}}.
    options:
      - id: pay
        label: Send for the professor
        requires: [treasury >= 8]
        effects: [treasury add -8]
        outcome: She stands in the harbour for a week. “**{{surge}}**,” she says, “and I should like a towel.”
      - id: seaweed
        label: Ask old Mr Gotts, who has a knee
        outcome: The knee says {{if surge >= 12}}twelve or worse{{else}}under twelve{{end}}.

  - id: tide
    stage: leader
    weight: 1
    priority: 1
    requires: [turn == 10]
    title: The great tide
    subtitle: Ten past two in the morning
    picture: pictures/storm.svg
    alt: Black waves rearing over a lighthouse, by night.
    sound: sounds/bell.wav
    description: >-
      The wind has gone round to the north. The gauge reads {{surge - 2}} with an hour to run, and
      the wall is {{wall}}. Everyone in the room is looking at you, for the first time this year.
    options:
      - id: sandbags
        label: Turn out the town with sandbags
        subtitle: Worth a foot, or two if Hake believes in you.
        requires: [treasury >= 10]
        effects: [treasury add -10, 'flood set surge - wall - (ally(hake) ? 2 : 1)']
        next: morning
      - id: evacuate
        label: Send the Quay up the Hill
        subtitle: It halves the blame, and the Hill has carpets.
        effects: [flood set surge - wall, 'hill add ally(voss) ? -2 : -8']
        next: morning
      - id: trust
        label: Stand on the wall, with a photographer
        effects: [flood set surge - wall, quay add 6 if flood == 0]
        next: morning

  - id: morning
    stage: leader
    weight: 0
    title: Morning
    character: hake
    effects:
      - quay add 10 if flood == 0
      - hill add 6 if flood == 0
      - 'quay add -flood * (chose.tide == evacuate ? 3 : 6)'
      - treasury add -flood * 6
    description: >-
      {{if flood == 0}}The tide made {{surge}} and went away again. Bridie Hake is getting the piano
      down.{{else}}The sea came over by {{flood}}. There is a trawler in the Co-op, and Bridie Hake
      is sitting on her roof, waiting for you to speak.{{end}}
    options:
      - id: thank
        label: Give the masons the credit
        visible: [flood == 0]
        effects: [quay add 3]
        outcome: This is so unusual that you get it all.
        turningPoint: The tide made {{surge}}, and Saltby stayed dry.
      - id: sorry
        label: Say that it was your decision
        visible: [flood > 0]
        effects: [quay add 5, hill add -4]
        outcome: She throws you a bucket. It is more or less a kindness.
        turningPoint: The sea came in by {{flood}}, and you owned up.
      - id: blame
        label: Blame the Ratepayers
        visible: [flood > 0]
        effects: [quay add 9, hill add -12, relationships.voss.faith add -6]
        outcome: It carries well over water.
        turningPoint: The sea came in by {{flood}}, and you blamed the Hill.

  - id: hustings
    stage: leader
    weight: 1
    priority: 1
    requires: [turn >= 12]
    effects: [quay add -8 if chose.manifesto == wall and wall < 12]
    title: The hustings
    icon: speech
    description: >-
      {{if chose.manifesto == wall and wall < 12}}A man at the back has brought your leaflet and a
      tape measure. {{end}}The Gazette has you on {{plural poll | # per cent}}, and fifty should do it. There is
      time for one more sentence.
    options:
      - { id: record, label: “Look at the wall.”, effects: [quay add wall - 9], next: declaration }
      - {
          id: books,
          label: “Look at the books.”,
          effects: ['hill add clamp(round((treasury - debt) / 8), -6, 6)'],
          next: declaration,
        }
      - {
          id: others,
          label: “Look at the other lot.”,
          effects: [quay add 1d6 - 3, hill add 1d6 - 3],
          next: declaration,
        }

  - id: declaration
    stage: leader
    weight: 0
    end: true
    effects: [seats set floor(8 + (poll - 50) / 3)]
    title: The count
    picture: pictures/count.svg
    alt: A ballot box between stacks of papers, under bunting.
    description: >-
      At three in the morning Mr Pym taps the microphone. With {{plural poll | # per cent}} of the vote, your
      party has **{{plural seats | # seat | # seats}}** of fifteen.
    options:
      - id: won
        label: Thank the returning officer
        visible: [seats >= 8]
        effects: [terms add 1]
        outcome: A majority. Mr Pym hands you next year's tide tables.
        turningPoint: You were returned with {{in_words(seats)}} seats.
      - id: lost
        label: Say that the people have spoken
        visible: [seats < 8]
        outcome: You do not say what you thought of it.
        turningPoint: Saltby gave you {{in_words(seats)}} of the fifteen seats, and your evenings back.
