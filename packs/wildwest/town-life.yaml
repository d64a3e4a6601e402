# What may befall anybody in Nearly, high or low.

events:
  - id: bride
    title: Mail order
    icon: mail
    stage: [drifter, hand, deputy, sheriff, mayor]
    weight: 7
    once: true
    description: >-
      A Miss Lindqvist has come two thousand miles to marry a man who described himself as a banker.
      He lives in one; it is the bank of the creek. She is sitting on her trunk in the street, with
      an axe that she brought as a wedding present.
    options:
      - id: fare
        label: Get up a collection for her fare home
        effects: [name.good add 5, dollars add -6]
        outcome: She thanks everyone, and buys the sawmill with it.
      - id: stand
        label: Say that you are the man, and have been ill
        effects: [name.legend add 5, hide add -5, town.population add 1]
        outcome: >-
          She looks at the photograph, and at you, and says that she will take the one in the creek.

  - id: grasshoppers
    title: A cloud
    character: tull
    mood: concerned
    stage: [hand, deputy, sheriff, mayor]
    weight: 7
    cooldown: 50
    description: >-
      It looked like rain, and the Widow had got out every pan she owns. It is grasshoppers. They
      have eaten the corn, the curtains and the handle of the pump, and are now looking at the town.
    options:
      - id: turkeys
        label: Send to Almost for four hundred turkeys
        effects: [dollars add -20, name.good add 7, relationships.tull.trust add 10]
        outcome: >-
          The grasshoppers are gone in a week. Nothing has yet been found that will get rid of the
          turkeys.
      - id: shoot
        label: Go out and shoot them
        effects: [aim add 7, name.legend add 5, dollars add -5]
        outcome: >-
          You get about sixty. The rest leave on Thursday, as they were going to, and it is
          generally put down to you.

  - id: revival
    title: Brother Ezekiel
    icon: flame
    stage: [drifter, hand, deputy, sheriff, mayor]
    weight: 7
    cooldown: 50
    description: >-
      A preacher has put up a tent, and wants a really bad sinner to come forward on Friday. He has
      been through the town, and the best he can find is a woman who once thought a hard thing about
      a hat.
    options:
      - id: invent
        label: Go forward, and give him his money’s worth
        effects: [name.legend add 7, bounty add 20, name.good add 1]
        outcome: >-
          You confess for two hours. Men take notes. A marshal at the back takes rather good ones.
      - id: 'true'
        label: Confess what you have really done
        effects: [name.good add 5, bounty add -20, name.legend add -3]
        outcome: >-
          It takes a minute and a half. He asks whether you are sure that there is not a woman in it
          somewhere.

  - id: photograph
    title: Hold still
    character: wu
    stage: [drifter, hand, deputy, sheriff, mayor]
    weight: 7
    once: true
    description: >-
      Miss Wu has sent away for a camera. The exposure is forty seconds, and there is an iron clamp
      for the head. It is the only picture that will ever be made of you, and your descendants will
      go by it.
    options:
      - id: guns
        label: Borrow every gun in town, and wear them
        effects: [name.legend add 6, hide add -3, bounty add 10]
        outcome: >-
          You cannot get up afterward. It is on the cover of a dozen histories, reversed, so that
          you are thought to have been left-handed.
      - id: mule
        label: Have Senator in it
        effects: [name.good add 4, relationships.wu.trust add 8, hide add 3]
        outcome: >-
          He keeps perfectly still, having had the practice. You sneeze. It is a fine portrait of a
          mule beside a ghost.

  - id: tooth
    title: A tooth
    character: doc
    stage: [drifter, hand, deputy, sheriff, mayor]
    weight: 7
    cooldown: 50
    description: >-
      You have a tooth that can be felt in your boots. Doc Ruiz has looked at it, and incidentally
      told you your age. She can do it with whiskey for two dollars, or for nothing if the school
      may watch.
    options:
      - id: whiskey
        label: Whiskey
        effects: [dollars add -2, hide add 8]
        outcome: >-
          She has some too. You are rid of a tooth, at any rate, and the bad one is so shaken that
          it gives no more trouble.
      - id: school
        label: Let them watch, and do not make a sound
        effects: [name.legend add 6, hide add -4, relationships.doc.trust add 8]
        outcome: >-
          You have fainted, but with your eyes open. The boys speak of it all their lives.

  - id: baseball
    title: The national game
    character: lull
    mood: smile
    stage: [hand, deputy, sheriff, mayor]
    weight: 7
    cooldown: 50
    description: >-
      Almost has challenged Nearly at baseball. Their pitcher is a professional from St Louis in a
      false beard. You are asked to umpire, as the only person both towns would be equally willing
      to shoot.
    options:
      - id: fair
        label: Call them as you see them
        effects: [name.good add 7, hide add -7]
        outcome: Nearly loses, 61 to 4. You go home by way of the creek, under it.
      - id: armed
        label: Call them with your pistol out
        effects: [name.legend add 6, dollars add 10, bounty add 10]
        outcome: >-
          It is the only game on record in which a man was out for having a beard.

  - id: camel
    title: Army surplus
    icon: paw
    stage: [deputy, sheriff, mayor]
    weight: 7
    once: true
    description: >-
      A camel has walked in from Arizona, where the Army turned it loose in 1866. Seven men who saw
      it come up the street have taken the pledge. The saloon keeper wants it publicly explained.
    options:
      - id: explain
        label: Explain it
        effects: [name.good add 4, dollars add 12]
        outcome: They are relieved, and go back in to talk it over.
      - id: deny
        label: “What camel?”
        effects: [name.legend add 4, name.good add 3, town.population add 3]
        outcome: >-
          The whole town takes it up. It lives behind the church for twenty years, unmentioned, and
          not one of them touches another drop.

  - id: old_gang
    title: A friend from the old days
    character: annie
    mood: cheeky
    stage: [deputy, sheriff, mayor]
    weight: 35
    once: true
    requires: [seen.amnesty >= 1, seen.annie_caught == 0]
    description: >-
      A lady in a veil has called at your office. She does not want money. She only wonders whether
      you would like to do one more, a small one, for the air. She has brought your cup.
    options:
      - id: ride
        label: Get your hat
        effects:
          - dollars add 80
          - bounty add 70
          - hide add 10
          - relationships.annie.trust add 20
        outcome: >-
          It is a stagecoach full of seed catalogs and one banker. You are back by morning, in time
          to be told of it, and to vow that no stone will be left unturned.
      - id: tea
        label: Fill the cup with tea
        effects: [name.good add 5, relationships.annie.trust add 8]
        outcome: >-
          You talk about the Curlys. On the way out she takes the inkwell, so as not to have wasted
          the trip.

  - id: wind
    title: A breeze
    icon: rain
    stage: [drifter, hand, deputy, sheriff, mayor]
    weight: 7
    cooldown: 70
    description: >-
      The wind has blown from the west since the town was founded. At ten past two on Wednesday it
      stops, and everybody falls over.
    options:
      - id: help
        label: Go along the street standing people up
        effects: [name.good add 5, hide add -3]
        outcome: >-
          Several had never seen each other upright, and one engagement is broken off.
      - id: claim
        label: Holster your pistol, and say “That is better”
        effects: [name.legend add 6, hide add -4]
        outcome: >-
          It starts again at three, from the east, and puts you through the window of the feed
          store. This is taken for a personal reply.

  - id: letter_home
    title: Dear Mother
    icon: mail
    stage: [drifter, hand, deputy, sheriff, mayor]
    weight: 7
    once: true
    description: >-
      A teamster named Big Olaf cannot write, and wants a letter sent to his mother. He has told her
      for nine years that he is a dentist. She has now written to say that she has a pain, and is
      coming.
    options:
      - id: truth
        label: Write down the truth for him
        effects: [name.good add 6, dollars add -1]
        outcome: >-
          She replies that she knew, because of the spelling, and that she had only wanted to be
          asked to come.
      - id: office
        label: Set him up in practice for a week
        effects: [name.legend add 5, dollars add 9, bounty add 15, town.population add 1]
        outcome: >-
          He has wonderful wrists. By Friday there is a line, and he never goes back to mules.

  - id: bicycle
    title: The wheel
    icon: bike
    stage: [deputy, sheriff, mayor]
    weight: 7
    once: true
    description: >-
      A man in knee breeches has ridden in on a wheel five feet high, on his way around the world.
      Every horse in town has gone up on the sidewalk. He offers to let the authorities try it.
    options:
      - id: ride
        label: Mount, and chase somebody
        effects: [name.legend add 7, hide add -10]
        outcome: >-
          You overtake a horse thief on the downgrade, and pass him, and are next heard from in
          Almost.
      - id: flag
        label: Walk ahead of him with a flag
        effects: [name.good add 5, hide add -2]
        outcome: >-
          You see him to the county line. His book gives Nearly one sentence, but it is “The people
          are cautious.”

  - id: bones
    title: The lizard
    icon: skull
    stage: [deputy, sheriff, mayor]
    weight: 7
    once: true
    description: >-
      Two professors have dug up the same enormous lizard, one from each end. They met on Tuesday at
      the hips, and have been throwing vertebrae ever since. Each wants the other jailed.
    options:
      - id: saw
        label: Rule that each may keep his half
        effects: [name.legend add 6, dollars add 20]
        outcome: >-
          They are in separate museums yet, under separate names. Yale has put a head on its end.
      - id: cell
        label: Lock them up together with the bones
        effects: [name.good add 6, hide add -3, dollars add -6]
        outcome: >-
          By morning they have it assembled, and are asleep in the ribs. The jail has to be taken
          down to get it out.

  - id: thanksgiving
    title: The turkey shoot
    icon: target
    stage: [drifter, hand, deputy, sheriff, mayor]
    weight: 7
    cooldown: 70
    description: >-
      The prize at the turkey shoot is the turkey. You are tied for first with Mrs Prewitt, who has
      nine children and is using a gun that was at Yorktown. You have one shot left.
    options:
      - id: miss
        label: Miss
        effects: [name.good add 6, name.legend add -2]
        outcome: >-
          You aim wide by a foot, and hit dead center. It takes some time to persuade the
          judges that you have lost, but she gets the bird.
      - id: mirror
        label: Take it over your shoulder, with a mirror
        effects: [name.legend add 6, aim add 5, dollars add -8]
        outcome: >-
          You get the judge’s cigar. It is allowed, on the ground that nobody wishes to see you try
          again.

  - id: ghost
    title: The Lost Dutchman
    icon: moon
    stage: [drifter, hand, deputy, sheriff, mayor]
    weight: 7
    once: true
    description: >-
      Groans are coming from the old Hopeful mine, and a light has been seen. It is known to be the
      Dutchman, who went down in 1871 and was never paid off. Nobody will pass the place after dark.
    options:
      - id: wages
        label: Go down with his wages
        effects: [name.good add 6, dollars add -14, town.population add 1]
        outcome: >-
          He is perfectly alive, and has been getting along on mushrooms. He counts it, and says
          that it is two dollars short.
      - id: duel
        label: Go down alone at midnight, and fire six shots
        effects: [name.legend add 7, hide add -6, aim add 2]
        outcome: A voice asks you in Dutch to stop that. You report that he is at rest.

  - id: lull_fair
    title: Best in show
    character: lull
    mood: concerned
    stage: [sheriff, mayor]
    weight: 9
    once: true
    description: >-
      Lull has grown a tomato the size of a saddle, and the territorial fair is ninety miles off by
      a bad road. He has never asked you for anything. He wonders if it could have an escort.
    options:
      - id: lap
        label: Carry it there on your lap, at a walk
        effects: [name.good add 6, hide add -6, relationships.lull.trust add 25]
        outcome: >-
          It takes second, to a wax one. He says that he would rather have had the trip.
      - id: guard
        label: Send it in the bullion coach, with six riflemen
        effects: [name.legend add 7, relationships.lull.grudge add 10, dollars add -12]
        outcome: >-
          So much care attracts notice. The Dill brothers blow the box at the narrows, and are taken
          next day, still red.

  - id: doc_school
    title: A diploma
    character: doc
    mood: concerned
    stage: [sheriff, mayor]
    weight: 9
    once: true
    description: >-
      The territory now requires that doctors have a diploma in people. An examiner is coming. Doc
      Ruiz has set four hundred bones in this town, and asks you, not looking up, how many stomachs
      she ought to say.
    options:
      - id: coach
        label: Sit up nights with her and the book
        effects: [name.good add 7, hide add -4, relationships.doc.trust add 25]
        outcome: >-
          She passes. She thinks less of the design than ever, particularly the knee.
      - id: exhibit
        label: Take off your shirt, and let him read that
        effects: [name.legend add 7, relationships.doc.trust add 15, hide add -2]
        outcome: >-
          He goes over you for an hour with a glass, and asks if she would consider teaching.

  - id: wire_fence
    title: The devil’s rope
    character: tull
    mood: angry
    stage: [deputy, sheriff, mayor]
    weight: 9
    once: true
    description: >-
      A company in Scotland has bought the range, sight unseen, and run barbed wire across the only
      water. The Widow Tull has come into town to buy a pair of nippers, and wants it noted that
      they are for her toenails.
    options:
      - id: gate
        label: Find a law that requires a gate
        effects: [name.good add 7, relationships.tull.trust add 15, dollars add -15]
        outcome: >-
          There is one, as to funerals. Her cattle now go to water every day behind Mr Finch, at a
          slow walk.
      - id: nip
        label: Offer to hold the lantern
        effects: [name.legend add 7, bounty add 30, relationships.tull.trust add 20]
        outcome: >-
          You do nineteen miles. Next day you are called out to investigate, and find a glove of
          your own.

  - id: kid_pupil
    title: Fastest in the territory
    character: kid
    mood: tired
    stage: [sheriff, mayor]
    weight: 9
    once: true
    requires: [seen.kid_returns >= 1]
    description: >-
      Boys keep coming to town to kill the Laramie Kid, and he has got so that he cannot finish a
      meal. There are three on the hotel porch now. He asks whether there is any way that a man can
      resign.
    options:
      - id: forms
        label: Require challengers to apply in writing
        effects: [name.good add 6, relationships.kid.trust add 20, hide add -2]
        outcome: >-
          That disposes of two. The third stays to learn his letters, and is now in hardware.
      - id: title
        label: Let it be known that you beat him
        effects: [name.legend add 8, hide add -10, relationships.kid.trust add 25]
        outcome: >-
          He has his dinner in peace, right through to the pie. You can see him from where you are
          lying, behind the trough.

  - id: comet
    title: The end of the world
    icon: star
    stage: [deputy, sheriff, mayor]
    weight: 9
    once: true
    description: >-
      There is a comet, and the almanac says that it will strike on Friday. People have been
      forgiving debts and telling each other what they really thought. It is now Saturday.
    options:
      - id: amnesty
        label: Proclaim that last week did not occur
        effects: [name.good add 7, dollars add -10]
        outcome: Miss Wu recalls the edition. Two weddings are allowed to stand.
      - id: credit
        label: Let it be seen that your rifle is warm
        effects: [name.legend add 8, name.good add -3, aim add 2]
        outcome: >-
          You say only that you winged it. It is not expected back for seventy-six years.

  - id: drummer
    title: Lightning rods
    icon: zap
    stage: [drifter, hand, deputy, sheriff, mayor]
    weight: 7
    cooldown: 70
    description: >-
      A drummer has sold a lightning rod to every house in Nearly, and one to the well. Now a storm
      is coming over the ridge, and he is observed to be harnessing his horse with some speed.
    options:
      - id: stay
        label: Have him sit out the storm on a roof
        effects: [name.good add 6, dollars add 8, hide add -2]
        outcome: >-
          He refunds everybody before the first drop. They are painted wood, and make good bean
          poles.
      - id: hold
        label: Stand in the street and hold one up
        effects: [name.legend add 8, hide add -12]
        outcome: >-
          It happens to be the sample, which is genuine. Your hair comes back curly.

  - id: jury
    title: Twelve good men
    icon: scale
    stage: [deputy, sheriff, mayor]
    weight: 7
    once: true
    description: >-
      Old Pruitt is to be tried for stealing a ham, and a jury must be found that has formed no
      opinion. Everybody in town has had some of the ham.
    options:
      - id: stage
        label: Stop the stagecoach, and empanel that
        effects: [name.legend add 6, bounty add 15, dollars add -4]
        outcome: >-
          They are out for three days, at the hotel, and bring in a verdict against the stage line.
      - id: own
        label: Put down the price of your own slice
        effects: [name.good add 7, dollars add -3]
        outcome: >-
          The whole court files past and does the same, the judge twice. The owner is up four
          dollars, and asks Pruitt to call again.

  - id: christmas
    title: The tree
    icon: leaf
    stage: [drifter, hand, deputy, sheriff, mayor]
    weight: 7
    cooldown: 70
    description: >-
      It is Christmas Eve, the pass is shut, and the children have been told about trees. There is
      not one within forty miles. The freight wagon with the presents is in a drift somewhere this
      side of Rawlins.
    options:
      - id: weeds
        label: Stack up tumbleweeds, and find some candles
        effects: [name.good add 7, dollars add -10, hide add -3]
        outcome: >-
          It is the loveliest thing that any of them ever saw, for about four seconds.
      - id: fetch
        label: Go after the wagon
        effects: [name.legend add 8, name.good add 2, hide add -13]
        outcome: >-
          You come in at dawn, white to the eyebrows, with a sack. You have never been able to
          convince the smaller ones that it was you.

  - id: colonel_broke
    title: Reduced circumstances
    subtitle: >-
      {{if chose.rail_widow == stand}}He says that you were right about the burying ground. It is all that has held its value.{{else if chose.oil == keep}}He has had to sell the derrick.{{end}}
    character: thrale
    mood: tired
    stage: mayor
    weight: 14
    once: true
    requires: [seen.rail_widow >= 1, seen.show >= 1]
    description: >-
      There has been a panic in New York, and the Colonel has got down from the stage with one
      valise. He is looking at the sunset. He says that he cannot make out any frontage in it at
      all, and asks what it is for.
    options:
      - id: job
        label: Put him in charge of the town pump
        effects:
          [
            name.good add 7,
            relationships.thrale.trust add 25,
            relationships.thrale.grudge add -25,
            dollars add -10,
          ]
        outcome: >-
          Within the month he has issued shares in it. But he is at it by six, and it has never run
          so well.
      - id: rail
        label: Have him ridden out of town on a rail
        effects: [name.legend add 7, relationships.thrale.grudge add 25, name.good add -3]
        outcome: >-
          He remarks at the town line that it is the only one of his that ever carried a passenger
          at a profit.
