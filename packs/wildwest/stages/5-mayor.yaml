# Mayor: the West is won, and wants sidewalks.

events:
  - id: council
    title: Council night
    icon: users
    stage: mayor
    weight: 1
    description: >-
      The council meets on the question of hogs in the street. The hogs attend.
    options:
      - id: hear
        label: Hear all sides
        effects: [name.good add 2, hide add -1]
        outcome: The matter is laid on the table, and so, toward ten, is a councilman.
      - id: gavel
        label: Call for order with your revolver
        effects: [name.legend add 2, dollars add -2]
        outcome: The man upstairs asks again if he might be moved.

  - id: county_seat
    title: The county seat
    icon: book
    stage: mayor
    weight: 20
    once: true
    description: >-
      The county seat is wherever the county records are, and they are in Almost, nine miles off, in
      a shed. The men of Nearly have greased a wagon and are looking at you.
    options:
      - id: steal
        label: Bring back the shed
        effects: [name.legend add 8, bounty add 30, town.population add 40]
        outcome: >-
          You get it home by dawn. The county clerk, who was inside, opens at nine as usual.
      - id: share
        label: Propose that the towns take turns
        effects: [name.good add 7, town.population add 10]
        outcome: >-
          The shed is put on skids. People who want a marriage license on moving day have to trot.

  - id: statue
    title: In bronze
    subtitle: >-
      {{if chose.finch_leaving == shelves}}He has taken time off from the bookcases.{{else if chose.finch_leaving == advance}}He feels that it is due to one whom he has buried.{{end}}
    character: finch
    stage: mayor
    weight: 20
    once: true
    description: >-
      A subscription has been got up for your statue. Mr Finch, who has done the measurements, can
      get a second-hand general from St Louis, and change the head. There is just enough money for
      that or a schoolhouse stove.
    options:
      - id: bronze
        label: The general
        effects: [name.legend add 9, name.good add -4, relationships.finch.trust add 10]
        outcome: >-
          You will go down the ages on a rearing horse, pointing at the feed store.
      - id: stove
        label: The stove
        effects: [name.good add 8, name.legend add -2]
        outcome: >-
          They put your name on the door of it. Generations of children will have it on their
          mittens, backward.

  - id: votes
    title: The ladies
    subtitle: >-
      {{if relationships.tull.grudge >= 35}}She has a second paper, which is about you.{{else if relationships.tull.trust >= 45}}She has told them that you were not the worst hand she had.{{end}}
    character: tull
    mood: driven
    stage: mayor
    weight: 20
    once: true
    description: >-
      The Widow Tull has come with forty women and a paper. They have had the vote in Wyoming for
      years, and have now, she says, had time to look at what they were voting for. They want half
      of the council.
    options:
      - id: yes
        label: Give it to them
        effects:
          - name.good add 7
          - relationships.tull.trust add 20
          - town.population add 20
          - name.legend add -4
          - dollars add -20
        outcome: >-
          The hog question, which has been open since 1870, takes them eleven minutes. The mayor’s
          salary takes four.
      - id: shoot
        label: Offer to shoot her for it, at bottles
        effects: [name.legend add 5, relationships.tull.grudge add 5]
        chance:
          percent: 10
          bonus: { aim: 0.7 }
          success:
            effects: [name.legend add 5]
            outcome: >-
              You win by one bottle, and give them the seats anyhow, as you would like to go on
              living here.
          failure:
            effects: [name.good add 3, dollars add -20]
            outcome: She does not trouble to put down her bag.

  - id: show
    title: The Congress of Rough Riders
    subtitle: >-
      {{if chose.treaty == arrest}}He bears no malice about the jail, and has put it in the second act.{{else if chose.treaty == cigars}}He asks if you are still a smoker.{{end}}
    character: thrale
    mood: smile
    stage: mayor
    weight: 20
    once: true
    description: >-
      The Colonel has gone into show business. He will pay two hundred dollars to take you to
      London, where you will be yourself twice daily and be attacked by the same six men.
    options:
      - id: go
        label: Go for the season
        effects:
          - dollars add 200
          - name.legend add 9
          - name.good add -6
          - hide add -8
          - town.population add -10
        outcome: >-
          The Queen asks whether it is really like that. You find that you can no longer remember.
      - id: here
        label: Tell him that London can come here
        effects: [name.good add 4, name.legend add 3, town.population add 25, dollars add -30]
        outcome: >-
          Fifteen English people do. The town takes down its telephone wire when they are expected,
          and everyone is told to spit.

  - id: wire
    title: Progress
    icon: phone
    stage: mayor
    weight: 20
    once: true
    description: >-
      A man has come to put in the telephone. There is money for one instrument. It is pointed out
      that there would then be nobody to call, but Almost is said to be getting one.
    options:
      - id: buy
        label: Get it before they do
        effects: [dollars add -40, name.legend add 6, town.population add 8]
        outcome: >-
          It hangs in your office, in silence, for three years. When at last it rings, you shoot it.
      - id: trees
        label: Plant cottonwoods down the street instead
        effects: [dollars add -40, name.good add 8, town.population add 5]
        outcome: >-
          They are sticks. You will be dead before anybody sits under them, as Mr Finch often says,
          to cheer himself.

  - id: unpack
    title: The founders
    character: lull
    mood: solemn
    stage: mayor
    weight: 20
    once: true
    description: >-
      The last of the founders has called you to her bedside. Her trunk is still roped, at the foot
      of it. “Tell me honestly,” she says. “Are we going on to Oregon?” Lull has taken off his hat.
    options:
      - id: spring
        label: “First thing in the spring.”
        effects: [name.legend add 3, name.good add 2, hide add 4]
        outcome: >-
          “Good,” she says. “I would not like to think that this was it.” She lives another nine
          years, in readiness.
      - id: here
        label: “No, ma’am. I believe that we live here.”
        effects: [name.good add 8, town.population add 6]
        outcome: >-
          She thinks about it. Then she has you cut the rope. There is a set of blue china inside,
          not a piece broken, and you all have tea off it.
        turningPoint: You told the last of the founders that she had arrived.

  - id: sunset
    title: West
    icon: sun
    stage: mayor
    weight: 12
    cooldown: 30
    requires: [stageTurns >= 12]
    description: >-
      Senator has got out of his stall and is standing at the end of the street, facing the sunset.
      He has not moved of his own accord since the day you came. He looks back at you.
    options:
      - id: go
        label: Leave the sash on the hitching rail
        nextStage: drifter
        effects: [name.good set 5, name.legend set 15, bounty set 0, hide add 20]
        outcome: >-
          You ride all night, and at dawn come to a little town with one street and one well. He has
          gone in a circle. Everybody is good enough to pretend not to know you.
        turningPoint: You rode off into the sunset, and the mule brought you back.
      - id: stay
        label: Go and stand with him until it is down
        effects: [hide add 10, name.good add 2]
        outcome: Then you both go in to supper.

  - id: census
    title: The enumerator
    icon: book
    stage: mayor
    weight: 20
    once: true
    description: >-
      A man has come from Washington to count everybody. Above a certain figure, Nearly gets a post
      office with a flag. He is nearsighted, he is stopping at the hotel, and he has made
      {{town.population}} of it so far.
    options:
      - id: parade
        label: March everyone past him twice, in different hats
        effects: [name.legend add 7, bounty add 20, dollars add 25]
        outcome: >-
          He remarks on the strong family resemblance. The Widow Tull goes by a third time, as a
          Swede.
      - id: hills
        label: Take him up the draws, where people really live
        effects: [name.good add 6, hide add -6, town.population add 23]
        outcome: >-
          You turn up twenty-three, of whom one has not heard about the war. You still do not get
          the flag.

  - id: fire_engine
    title: The Deluge
    icon: flame
    stage: mayor
    weight: 20
    once: true
    description: >-
      The fire engine has come from Chicago, all brass. It has been polished for five months,
      nothing has burned, and the volunteers have begun to drop matches in a thoughtful way.
    options:
      - id: shed
        label: Give them your own woodshed
        effects: [dollars add -20, name.good add 7]
        outcome: >-
          They are there in ninety seconds, and argue until it is out about who holds the nozzle.
          They have never been so happy.
      - id: rescue
        label: Arrange to be seen carrying someone out
        effects: [name.legend add 8, hide add -9]
        outcome: >-
          It is the bartender, at two dollars. He had not been told about the stairs, nor you about
          his weight.

  - id: opera
    title: Culture
    character: wu
    mood: awe
    stage: mayor
    weight: 20
    once: true
    description: >-
      Madame Zelinska, who has sung for the Czar, has been put off the stage here by mistake. She
      will give one evening of Verdi for her fare. Miss Wu warns you that the audience has never
      seen a woman die of a cough without somebody doing something.
    options:
      - id: warn
        label: Go round beforehand and explain the plot
        effects: [name.good add 6, dollars add -15, relationships.wu.trust add 8]
        outcome: >-
          They bear it quietly. Next morning there are eleven jars of goose grease outside her door.
      - id: arrest
        label: Go up in the second act and arrest the father
        effects: [name.legend add 8, dollars add -15, relationships.wu.grudge add 6]
        outcome: >-
          The lovers, left with no obstacle, marry. It is still performed that way in Wyoming.

  - id: library
    title: The Nearly Athenaeum
    icon: book
    stage: mayor
    weight: 20
    once: true
    description: >-
      A lady in Ohio has died and left the town her library. It is four hundred copies of her own
      poems. There is no money unless they are housed, and borrowed.
    options:
      - id: sentence
        label: Make them the penalty for drunkenness
        effects: [name.legend add 6, dollars add 40, name.good add -2]
        outcome: Ten dollars or ten sonnets. The treasury has never been so full.
      - id: read
        label: Borrow one yourself
        effects: [name.good add 6, hide add -3, dollars add 10]
        outcome: >-
          There is one on page ninety, about a child’s shoe. You have to go out and see to the mule.

  - id: opponent
    title: The opposition
    subtitle: >-
      {{if relationships.finch.grudge >= 20}}He has a few things ready.{{else if relationships.finch.trust >= 50}}He has already voted for you.{{end}}
    character: finch
    mood: concerned
    stage: mayor
    weight: 20
    cooldown: 60
    description: >-
      The charter requires an election, and the election requires somebody to lose it. Mr Finch has
      been prevailed upon. His platform is a lower fence at the gorge. He has come to ask whether
      you would mind his saying anything against you.
    options:
      - id: help
        label: Give him a list
        effects: [name.good add 7, name.legend add -3, relationships.finch.trust add 12]
        outcome: >-
          He reads it out so feelingly that it is taken for a eulogy, and you are returned on the
          sympathy vote.
      - id: fence
        label: Take down the fence altogether
        effects: [name.legend add 6, hide add -7, relationships.finch.trust add 20]
        outcome: >-
          He withdraws in your favor. People are so careful now that the only one to go over is you.

  - id: president
    title: Four minutes
    icon: star
    stage: mayor
    weight: 20
    once: true
    description: >-
      The President of the United States is to pass through, and will stop for four minutes while
      his horses drink. The town has been rehearsing since March. Nobody is certain which one he is
      at present.
    options:
      - id: ditch
        label: Spend the four minutes on irrigation
        effects: [name.good add 7, town.population add 30, name.legend add -2]
        outcome: >-
          He says that it is the first thing anyone has asked him for that was not a job. The ditch
          is named Arthur, on a guess.
      - id: holdup
        label: Have him held up, and rescue him
        effects: [name.legend add 9, bounty add 35, dollars add -10]
        outcome: >-
          He is delighted, and asks if he may be tied to something. It is his fifth since Omaha, but
          he says that yours had heart.

  - id: noon
    title: Standard time
    icon: clock
    stage: mayor
    weight: 20
    once: true
    description: >-
      The government has decided that noon shall be at the same time all over Wyoming. This would
      put it at twenty past eleven. Two men who have an appointment to shoot each other have asked
      for a ruling.
    options:
      - id: both
        label: Give each of them a different noon
        effects: [name.good add 7, hide add -2]
        outcome: >-
          Each waits in the street for half an hour and goes home the winner. They do it annually.
      - id: sun
        label: Inform Washington that Nearly will keep its own
        effects: [name.legend add 7, bounty add 10, dollars add -10]
        outcome: >-
          It holds out until 1918. Travelers say that there is something restful about the place,
          and miss their connections.

  - id: buffalo
    title: The last one
    icon: paw
    stage: mayor
    weight: 20
    once: true
    description: >-
      An old bull buffalo has walked into town and is scratching himself on the bank. None has been
      seen for six years. An English lord at the hotel has sent upstairs for his gun, and offers a
      hundred dollars.
    options:
      - id: deputize
        label: Swear the animal in as a constable
        effects: [name.good add 6, name.legend add 3, dollars add -20]
        outcome: >-
          It is now a hanging matter. He has the north end of the street, and there is no trouble
          there.
      - id: sell
        label: Take the money, and see to the cartridges
        effects: [dollars add 100, bounty add 30, name.good add -4, name.legend add 3]
        outcome: >-
          His lordship fires eleven blanks at four yards. He goes home and gives up blood sports,
          and later Parliament.

  - id: memoirs
    title: As told to
    subtitle: >-
      {{if chose.back_east == bank}}The bank in Ohio has become an orphanage, and you were putting money in.{{else if chose.back_east == knives}}In this version it was you who threw them.{{else if chose.back_east == engaged}}Vermont has been made a princess.{{end}}
    character: wu
    mood: explaining
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 8]
    description: >-
      Miss Wu has written your Life, and has brought it round so that you will know what happened.
      You were born in a cyclone. There is one true chapter, about a week when you had a cold, and
      the publisher wants it out.
    options:
      - id: cold
        label: Stand up for the cold
        effects: [name.good add 7, name.legend add -4, relationships.wu.trust add 10]
        outcome: It sells poorly. Scholars now agree that the cold is a later addition.
      - id: bear
        label: Ask if there is room for a bear
        effects: [name.legend add 8, dollars add 35, name.good add -3]
        outcome: >-
          There is. By winter you can feel the place where it bit you, before rain.

  - id: almost
    title: The Mayor of Almost
    icon: users
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 10]
    description: >-
      The Mayor of Almost has come on foot, after dark. Their well has failed. He has called you a
      horse thief in print every week for years, and he stands on your porch turning his hat round,
      with a bucket.
    options:
      - id: fill
        label: Fill the bucket, and send wagons
        effects: [name.good add 9, dollars add -35, hide add -3]
        outcome: >-
          He goes on calling you a horse thief, as you both feel that people expect it. But he puts
          “the distinguished” in front.
        turningPoint: >-
          You kept Almost in water for a whole summer, and never mentioned it.
      - id: annex
        label: Have him sign something first
        effects: [name.legend add 7, town.population add 90, name.good add -5]
        outcome: >-
          The two towns are made one, under the name of Very Nearly. It does not take, and the sign
          is changed back.
        turningPoint: You annexed Almost, for a bucket of water.

  - id: sidewalk
    title: Public works
    icon: wrench
    stage: mayor
    weight: 14
    cooldown: 45
    description: >-
      It is the mud season. A hat has been seen going down the middle of the street, and the man
      under it says not to trouble, as he is on a horse. There is lumber for a sidewalk on one side
      only.
    options:
      - id: school
        label: The school side
        effects: [name.good add 6, dollars add -15, name.legend add -2]
        outcome: The children walk in the mud beside it, so as to keep it nice.
      - id: saloon
        label: The saloon side, where the voters are
        effects: [name.legend add 5, dollars add 10, name.good add -2]
        outcome: They have now something to fall off, and the Doc’s practice doubles.

  - id: young_gun
    title: A stranger
    character: finch
    mood: smile
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 14]
    description: >-
      A youth has come up the street on a donkey, with four dollars and no references. Mr Finch has
      already been at him with the tape. He asks you whether this is the road to Oregon, and if
      there is any work, just until he goes on.
    options:
      - id: broom
        label: Hand him a broom
        effects: [name.good add 6, dollars add -5, town.population add 1]
        outcome: >-
          He says that it will only be for the week. You tell him where it is dry behind the livery.
      - id: abilene
        label: Say loudly that you know him from Abilene
        effects:
          [
            name.legend add 6,
            town.population add 1,
            relationships.finch.trust add 10,
            bounty add 10,
          ]
        outcome: >-
          He has never heard of the place. You watch it go down the street, from porch to porch, and
          see him begin to walk differently.

  - id: cemetery
    title: Boot Hill
    character: finch
    mood: tired
    stage: mayor
    weight: 20
    once: true
    description: >-
      Excursionists have begun asking to see Boot Hill, and there is nobody in it. Mr Finch has kept
      it mowed for years. He says that he would not ask for much; a few boards, with verses, would
      give people the idea.
    options:
      - id: verses
        label: Make up a dozen desperadoes
        effects:
          [name.legend add 7, dollars add 25, relationships.finch.trust add 15, name.good add -3]
        outcome: Descendants turn up for nine of them.
      - id: picnic
        label: Put up a sign that says NOBODY, and tables
        effects: [name.good add 7, town.population add 20, relationships.finch.grudge add 10]
        outcome: >-
          Invalids come from all over the East to live near it. Mr Finch watches them get down from
          the stage, and then watches them get better.

  - id: bank_run
    title: A run on the bank
    icon: coins
    stage: mayor
    weight: 20
    once: true
    description: >-
      Somebody has seen the banker buying a valise, and the whole town is in line for its money.
      There is two hundred dollars in the safe. The valise was for his wife’s birthday, but it is
      too late for that.
    options:
      - id: deposit
        label: Go to the head of the line, and make a deposit
        effects: [name.good add 8, dollars add -50]
        outcome: >-
          You count it in slowly, by the window. They all remember that they only came in to ask the
          time.
      - id: rob
        label: Have it robbed before it opens
        effects: [name.legend add 7, bounty add 35, dollars add 20]
        outcome: >-
          People will forgive a bank for that. You recover the money on Monday, when they have
          calmed down, and are given a dinner.

  - id: water_rights
    title: The creek
    icon: scale
    stage: mayor
    weight: 20
    once: true
    description: >-
      The Pruitts and the Prewitts have gone to law over the creek, and have each brought a lawyer
      from Denver. Between them they hold title to eleven times the water that is in it. At present
      there is none in it.
    options:
      - id: drought
        label: Award them each half of the drought
        effects: [name.legend add 6, dollars add 15, name.good add -2]
        outcome: Both appeal, each claiming the larger half.
      - id: dam
        label: Sentence all parties to build a dam
        effects: [name.good add 7, hide add -6, town.population add 10]
        outcome: >-
          It holds. One of the lawyers is found to have a gift for carrying rocks, and writes to his
          firm that he has been saved.

  - id: anthem
    title: The town song
    icon: speech
    stage: mayor
    weight: 20
    once: true
    description: >-
      A prize has been offered for a town song, and there are two entries. The minister’s has
      fourteen verses and rhymes Nearly with “sincerely” in all of them. The other is about you, and
      cannot be sung before ladies.
    options:
      - id: hymn
        label: The minister’s
        effects: [name.good add 6, hide add -3]
        outcome: It is played whenever a meeting has to be broken up.
      - id: ballad
        label: The other, with some humming
        effects: [name.legend add 7, name.good add -2]
        outcome: The ladies turn out to know the words.

  - id: widow_hat
    title: A caller
    character: tull
    mood: concerned
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 6, relationships.tull.grudge < 35]
    description: >-
      The Widow Tull has come to your office in a hat with a bird on it. The new blacksmith has
      spoken. He is a sound man, and she would like to keep this one. She wants to know if there is
      anything that the town can do.
    options:
      - id: doc
        label: Have Doc Ruiz go over him, at public expense
        effects:
          [
            name.good add 6,
            dollars add -12,
            relationships.tull.trust add 15,
            relationships.finch.grudge add 10,
          ]
        outcome: >-
          He is passed for thirty years of light hauling. Mr Finch attends the wedding, but does not
          stay for the cake.
      - id: forbid
        label: Pass an ordinance against his dying
        effects: [name.legend add 6, relationships.tull.trust add 10, dollars add 5]
        outcome: >-
          The fine is five dollars. He is a careful man with money, and lives to be a hundred and
          two.

  - id: barber
    title: Under the towel
    icon: eye
    stage: [sheriff, mayor]
    weight: 9
    once: true
    description: >-
      You are lathered and tipped back when the new barber mentions, stropping, that you once sent
      his brother up for ten years. He says that he has often thought of what he would do if he had
      you in the chair.
    options:
      - id: close
        label: “A little closer under the jaw, please.”
        effects: [name.legend add 8, hide add -5]
        outcome: >-
          It is the best shave of your life. He gives you the haircut, though, and it is two months
          before you can take off your hat.
      - id: brother
        label: Ask after the brother
        effects: [name.good add 6, dollars add -10]
        outcome: >-
          What he had thought of doing was thanking you. The brother was a great trial. You tip him
          ten dollars, as your hand will not close.
