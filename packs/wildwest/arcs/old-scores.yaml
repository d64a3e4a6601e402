# Earlier answers, come home to roost. Most find you in the mayor’s office, where you are easy to find.

events:
  - id: abilene_count
    title: The figure
    character: finch
    mood: solemn
    stage: mayor
    weight: 20
    once: true
    requires: [chose.arrival == many, stageTurns >= 8]
    description: >-
      Mr Finch has been going over his books. On the day you came, you told him that you had killed
      more men than you could count, and he laid in lumber accordingly. He does not reproach you. He
      would only like to know, for the auditor, how high you can count.
    options:
      - id: none
        label: Confess that it was none
        effects: [name.good add 6, name.legend add -7, relationships.finch.trust add 15]
        outcome: >-
          He says that he has known for years. It was the way you apologized to the hitching rail.
        turningPoint: You told Mr Finch the true figure.
      - id: lumber
        label: Buy the lumber, and say no more
        effects: [dollars add -60, name.legend add 4, relationships.finch.trust add 8]
        outcome: >-
          It is stacked behind your house, in six-foot lengths. Nobody has disputed a tax bill
          since.

  - id: honest_work
    title: An opening
    character: finch
    mood: smile
    stage: mayor
    weight: 20
    once: true
    requires: [chose.arrival == none, stageTurns >= 8]
    description: >-
      On the day you came, you told Mr Finch that you were looking for honest work. He has borne it
      in mind ever since, and has hurried over to say that he has at last heard of some. It is
      digging a cellar. He does not like to see you go on as you are.
    options:
      - id: dig
        label: Take it
        effects: [name.good add 6, hide add -8, dollars add 4, relationships.finch.trust add 12]
        outcome: >-
          At the end of the week there is a hole where there was none before. You keep going back to
          look. Nothing in government is like it.
      - id: commission
        label: Appoint a commission on the cellar
        effects:
          - name.legend add 3
          - dollars add 20
          - name.good add -4
          - relationships.finch.grudge add 8
        outcome: It sits for two years, and recommends an attic.

  - id: miner_returns
    title: Damages
    icon: paw
    stage: [sheriff, mayor]
    weight: 16
    once: true
    requires: [chose.mule_offer == sell, since.mule_offer >= 25]
    description: >-
      The miner who once bought your mule has struck silver, and come back in a carriage. He found
      the vein while chasing Senator through the dark without his trousers. His lawyers advise that
      the mule is entitled to a tenth.
    options:
      - id: trustee
        label: Offer to look after it for him
        effects: [dollars add 140, name.good add -6, hide add -5]
        outcome: >-
          Senator says nothing. But he has taken to standing outside the bank when you come out of
          it.
      - id: oats
        label: See that he gets it
        effects: [name.good add 6, name.legend add 4, dollars add -10]
        outcome: >-
          He is the third richest resident of the county. It has not changed him, though many had
          hoped.
        turningPoint: You saw to it that your mule got his share of a silver mine.

  - id: mule_bill
    title: The Senator Act
    icon: scale
    stage: mayor
    weight: 20
    once: true
    requires: [chose.mule_elected == send, since.mule_elected >= 10]
    description: >-
      A bill has passed at Cheyenne on your mule’s casting vote, he having sneezed. It provides that
      no animal shall carry more than its own weight in mayor. The livery has had you both on the
      hay scales, and it is closer than you would like.
    options:
      - id: walk
        label: Obey the law, and walk beside him
        effects: [name.good add 5, hide add 8, name.legend add -5]
        outcome: You find that you get everywhere sooner.
      - id: lobby
        label: Go to Cheyenne with a sack of apples
        effects: [dollars add -25, bounty add 15, name.legend add 5]
        outcome: >-
          It is amended in committee. You are ashamed for him; you had thought that he would hold
          out for carrots.

  - id: calves_grown
    title: Sixteen head
    character: tull
    mood: suspicious
    stage: [sheriff, mayor]
    weight: 16
    once: true
    requires: [chose.maverick == own, since.maverick >= 20]
    description: >-
      The Widow Tull has been leaning on your fence for an hour. “That is a nice little herd,” she
      says. “That one has her mother’s eyes. I have the rest of her mother at home.”
    options:
      - id: return
        label: Open the gate
        effects:
          - dollars add -70
          - name.good add 6
          - relationships.tull.trust add 20
          - relationships.tull.grudge add -20
        outcome: >-
          They go straight to her barn and stand in their old places, though they have never been
          there. She sends you a roast, every year, without a note.
      - id: common
        label: Observe that it is a common type of eye
        effects:
          - dollars add 45
          - name.legend add 3
          - name.good add -3
          - relationships.tull.grudge add 25
        outcome: >-
          She agrees that it is. In the spring a good deal of your fence turns up on her place, and
          she says that it is a common type of fence.

  - id: tomato_boy
    title: A load off his mind
    character: lull
    mood: solemn
    stage: mayor
    weight: 20
    once: true
    requires: [chose.tomatoes == confess, since.tomatoes >= 20]
    description: >-
      The smallest boy in town is now the largest, and is going for a minister. He cannot be
      ordained with a tomato on his conscience. He means to tell Lull that you lied for him. Lull
      has forgiven you for it every Sunday since, and it has been a great interest to him.
    options:
      - id: tell
        label: Let him tell it
        effects: [name.good add 6, name.legend add -2, relationships.lull.grudge add 12]
        outcome: >-
          Lull hears him out, and is quiet for some days. He says that he had been proud of
          forgiving a mayor, and anybody can forgive a boy.
      - id: another
        label: Go and eat one, so that it will be true
        effects:
          - relationships.lull.trust add 12
          - bounty add 10
          - name.legend add 4
          - name.good add -2
        outcome: >-
          You do it in broad day, with salt. “Again,” says Lull, and his eyes fill. He has not been
          so well in years.

  - id: feud_baby
    title: The christening
    icon: book
    stage: mayor
    weight: 20
    once: true
    requires: [chose.feud == elope, since.feud >= 18]
    description: >-
      The couple that you got away over the roofs have had a son, and both families have come to the
      font, armed. The minister has the pen over the register. He has got as far as P, R, and has
      asked for the mayor.
    options:
      - id: blot
        label: Jog his elbow
        effects: [name.good add 6, dollars add -5, name.legend add -2]
        outcome: >-
          The boy goes through life as Henry Pr, a blot, and two Ts. Each side can plainly see its
          own spelling under it.
      - id: own
        label: Give him your name instead
        effects: [name.legend add 7, hide add -8, town.population add 1]
        outcome: >-
          It brings the families together. They have never before had someone that they could both
          shoot at.

  - id: gold_dentist
    title: The nugget
    character: doc
    mood: suspicious
    stage: mayor
    weight: 20
    once: true
    requires: [chose.gold == rush, since.gold >= 14]
    description: >-
      Of the ten thousand who came for the gold, one is left. He has been in the creek for six
      years, and moved it eleven feet. Doc Ruiz says that his knees will not stand another winter,
      and that he will not come out until he has found something.
    options:
      - id: salt
        label: Drop your watch chain in upstream
        effects: [dollars add -45, name.good add 7, relationships.doc.trust add 12]
        outcome: >-
          He pans it out on Thursday, with the watch on it, still going. He says that he always knew
          it was rich ground.
      - id: sight
        label: Put up a rail, and charge to see him
        effects:
          - dollars add 50
          - name.legend add 4
          - name.good add -5
          - relationships.doc.grudge add 12
        outcome: >-
          On a third of the gate he is soon clearing more than any miner in the territory. He
          regards it as a stopgap.

  - id: microscope
    title: Small game
    character: doc
    mood: awe
    stage: mayor
    weight: 20
    once: true
    requires: [chose.fever == scope, since.fever >= 12]
    description: >-
      Doc Ruiz has now looked at everything in town through the microscope, and has stopped shaking
      hands. She has called to say that there is only one liquid in Nearly with nothing living in
      it, and it is the whiskey. She wants that read out in church.
    options:
      - id: boil
        label: Have the town boil its water instead
        effects:
          - name.good add 5
          - town.population add 14
          - dollars add -30
          - relationships.doc.trust add 12
        outcome: >-
          Somebody drops some leaves in, and within the year there are doilies. The old-timers date
          the end of the frontier from this.
      - id: read
        label: Read it out
        effects: [name.legend add 7, dollars add 25, hide add -6, town.population add -4]
        outcome: It is the only sermon ever to be carried round the town on people’s shoulders.

  - id: meadow_lease
    title: The landlord
    character: thrale
    mood: concerned
    stage: mayor
    weight: 20
    once: true
    requires: [chose.treaty == law, since.treaty >= 14]
    description: >-
      The Shoshone spokeswoman has gone on reading the treaty, and has got to the part with the map.
      It appears that the north side of the street is theirs. She has brought a lease. The Colonel,
      who owns the hotel, says that you cannot just turn up and claim a place.
    options:
      - id: rent
        label: Pay the rent, with arrears
        effects: [dollars add -80, name.good add 8, relationships.thrale.grudge add 15]
        outcome: >-
          She has the roofs mended and the ditch cleared inside a month. The south side gets up a
          petition to be looked into as well.
        turningPoint: You found out whose town it was, and paid the rent.
      - id: appeal
        label: Let the Colonel take it to Washington
        effects: [relationships.thrale.trust add 15, dollars add 30, name.good add -7]
        outcome: >-
          She goes too, and has read more than he has. He comes home in the spring, owning the hotel
          from the second floor up.

  - id: annie_post
    title: Dead letters
    character: annie
    mood: concerned
    stage: mayor
    weight: 20
    once: true
    requires: [chose.annie_caught == post, since.annie_caught >= 10]
    description: >-
      Gentle Annie has been postmistress for some time, and has lived blamelessly. But no letter has
      ever come for her. This morning she was found to have stopped her own counter with a shotgun,
      and gone through the sacks.
    options:
      - id: write
        label: Write to her yourself, every week
        effects:
          - relationships.annie.trust add 25
          - name.good add 4
          - dollars add -8
          - name.legend add -3
        outcome: >-
          You have nothing to say, as you see her daily. She stamps it, sorts it, walks it round to
          her own door and says, “Now who can that be from?”
      - id: victims
        label: Send her address to the forty coaches
        effects: [relationships.annie.trust add 12, name.legend add 6, bounty add 25]
        outcome: >-
          Thirty-one reply. It was the best thing that ever happened to most of them. Nine send the
          marshal, but they enclose regards.

  - id: annie_tea
    title: Mrs Roan
    character: annie
    mood: suspicious
    stage: mayor
    weight: 20
    once: true
    requires: [chose.annie_caught == legend, since.annie_caught >= 10]
    description: >-
      A society has been formed to put a marble angel over Gentle Annie’s grave, and it meets in Mrs
      Roan’s tea room. They have shown her the inscription. It says that she was forty-nine. She has
      sent for you, and is buttering a scone in a way that you remember.
    options:
      - id: recut
        label: Have it recut at your own expense
        effects: [dollars add -45, relationships.annie.trust add 20, name.good add 2]
        outcome: >-
          She now fell at twenty-six, and must have robbed her first coach at four. She goes up on
          Sundays and has a good cry.
      - id: stand
        label: Say that the dead have no standing
        effects: [name.legend add 4, relationships.annie.grudge add 20, dollars add 10]
        outcome: >-
          The angel is held up on its way from the depot, by a person unknown, who writes afterward
          to thank it.

  - id: impostor_old
    title: The genuine article
    character: wu
    mood: explaining
    stage: mayor
    weight: 20
    once: true
    requires: [seen.impostor >= 1, since.impostor >= 16]
    description: >-
      There is to be a contest at the fair for the best imitation of you. Nineteen have entered.
      Miss Wu thinks that it would make a paragraph if you went in for it yourself, under another
      name.
    options:
      - id: enter
        label: Put your name down as Smith
        effects: [name.legend add -5, name.good add 6, relationships.wu.trust add 12, dollars add 2]
        outcome: >-
          You come fourth. The judges say that you have the walk, but that there is no feeling
          behind it.
      - id: hire
        label: Judge it, and put the winner on the payroll
        effects: [dollars add -40, hide add 12, name.legend add 5, name.good add -3]
        outcome: >-
          He takes the ribbon-cuttings and the funerals. Your mother, on a visit, says that it is
          nice to see you standing up straight.

  - id: lizard_half
    title: The middle
    icon: mountain
    stage: mayor
    weight: 20
    once: true
    requires: [chose.bones == saw, since.bones >= 14]
    description: >-
      The two professors have each published their half of the lizard, and the halves do not meet.
      There is nine feet missing. Both are coming back on Friday to look for it. You have just
      realized what the town has been using for a bandstand.
    options:
      - id: give
        label: Give up the bandstand
        effects: [name.good add 5, dollars add 40, town.population add -5]
        outcome: >-
          It makes three animals in all. The band plays on the ground now, and can be heard to be
          bad.
      - id: bunting
        label: Put on more bunting
        effects: [name.legend add 6, bounty add 15, name.good add -2]
        outcome: >-
          They sit in it all Friday evening, through a program of marches, agreeing that it must
          have washed out to sea.

  - id: olaf_mother
    title: A second opinion
    character: doc
    mood: contempt
    stage: mayor
    weight: 20
    once: true
    requires: [chose.letter_home == office, since.letter_home >= 20]
    description: >-
      Big Olaf has now been a dentist for longer than he lied about it, and his conscience is at
      him. He has written to his mother that he is a teamster. She is coming to see. He wants to
      borrow twenty mules and your corral.
    options:
      - id: lend
        label: Lend them
        effects: [dollars add -25, hide add -5, name.good add 6]
        outcome: >-
          He has lost the knack, but she does not notice. She has had a bad tooth since Bergen, and
          he has to stand there and watch the Doc do it.
      - id: refuse
        label: Tell him that a man must stick to one lie
        effects: [name.legend add 4, relationships.doc.trust add 10, name.good add -2]
        outcome: It is taken down and worked as a sampler, and hangs in the council chamber yet.

  - id: lindqvist
    title: The sawmill
    icon: wrench
    stage: mayor
    weight: 20
    once: true
    requires: [chose.bride == fare, since.bride >= 25]
    description: >-
      Miss Lindqvist, who bought the sawmill with her fare home, now owns the bank. She has come to
      pay back the collection, with interest. She has also brought the man from the creek, who has
      been promised a position, and asks if the town has one where he can do no harm.
    options:
      - id: council
        label: Find him a seat on the council
        effects: [dollars add 70, name.good add -4, name.legend add 2]
        outcome: He is there six years before anybody notices that he is damp.
      - id: banker
        label: Suggest that she make him a banker
        effects: [name.good add 6, dollars add 10, town.population add 2, name.legend add -2]
        outcome: >-
          She thinks it over. He is given a desk with nothing in it, and as he is now as described,
          she marries him.

  - id: kid_sees
    title: What he has been missing
    character: kid
    mood: solemn
    stage: mayor
    weight: 20
    once: true
    requires: [chose.kid_returns == together, since.kid_returns >= 14]
    description: >-
      Since he took to spectacles, the Kid has been looking up the eleven men that he killed. All
      are well. Two were hat racks. He has come to hand in his name, as he does not feel that he has
      a right to it.
    options:
      - id: secret
        label: Tell him that it need go no further
        effects: [name.legend add 5, relationships.kid.trust add 15, dollars add -27]
        outcome: >-
          It costs three dollars a head to have them stay dead. The hat racks you attend to
          yourself.
      - id: reunion
        label: Get up a dinner for him and the deceased
        effects:
          - name.good add 7
          - name.legend add -4
          - relationships.kid.trust add 20
          - dollars add -15
        outcome: >-
          It becomes annual. He signs the menus “Clarence,” and has never had so many friends.
        turningPoint: You sat the Laramie Kid down to dinner with the men he had killed.

  - id: shed_back
    title: Return of the shed
    icon: building
    stage: mayor
    weight: 20
    once: true
    requires: [chose.county_seat == steal, since.county_seat >= 14]
    description: >-
      Almost has come in the night and taken back the county seat. In the dark they got the wrong
      shed. They have been nine days governing the county from your privy, and their clerk has sent
      over to ask where you keep the deeds.
    options:
      - id: tell
        label: Tell them
        effects: [name.good add 6, name.legend add -3, town.population add -12]
        outcome: They say that they had thought the records ran rather to mail-order catalogs.
      - id: recognize
        label: Formally recognize their government
        effects: [name.legend add 7, hide add -6, dollars add -12]
        outcome: >-
          It is a cold winter, and a long way to the neighbor’s. But you have never enjoyed
          addressing a letter so much.

  - id: general_head
    title: A resemblance
    icon: crown
    stage: mayor
    weight: 20
    once: true
    requires: [chose.statue == bronze, since.statue >= 12]
    description: >-
      An old soldier has got down from the stage, seen your statue, and saluted. He served under it
      at Shiloh. He would know those knees anywhere. He wants to be told what has been done with the
      General’s head.
    options:
      - id: both
        label: Have it put back, next to yours
        effects: [dollars add -30, name.good add 5, name.legend add -3]
        outcome: >-
          There is just room. You appear to be giving him directions, and he appears to have heard
          them before.
      - id: general
        label: Return the salute, and ask after the regiment
        effects: [name.legend add 8, name.good add -4, dollars add -10]
        outcome: >-
          He says that you have changed, sir. He reports every morning thereafter, and you have to
          think of things for him to take.

  - id: stove_class
    title: Backward
    icon: flame
    stage: mayor
    weight: 20
    once: true
    requires: [chose.statue == stove, since.statue >= 12]
    description: >-
      The school inspector finds that every child in Nearly can write one word, and that it is your
      name, from right to left, as it comes off the stove door. He is going to close the school
      unless it can be shown to be a language.
    options:
      - id: teach
        label: Take the spelling class yourself, all winter
        effects: [name.good add 7, hide add -7, name.legend add -2]
        outcome: >-
          By March they have you the right way round. They say that it looks wrong, and you have
          begun to think so too.
      - id: welsh
        label: Tell him that it is Welsh
        effects: [name.legend add 6, dollars add 30, bounty add 10]
        outcome: There is a grant for that.
