# The last chapter: the town is sent for. It ends at the stonecutter's, and play may go on after it.

passages:
  kids_oregon: >-
    {{if chose.kid_calls == specs or chose.kid_returns == together}}But that was before the spectacles, and from his description Doc Ruiz thinks that it was a green curtain.{{else}}He is pointing it out to you now, over the top of the feed store, which is south.{{end}}

events:
  - id: oregon_letter
    title: From the Land Office
    character: wu
    mood: serious
    stage: mayor
    weight: 150
    once: true
    requires: [turn >= 100, stageTurns >= 24]
    description: >-
      A letter has come from Oregon. The land taken up for the founders has been held all this time,
      and is said to be very fine, but the office cannot hold it past October. Miss Wu has read it
      twice. It is the first real news that she has ever had, and she does not care for it.
    options:
      - id: read
        label: Read it out from the courthouse step
        effects: [name.good add 6, relationships.wu.trust add 6]
        outcome: >-
          Nobody cheers. They go home by twos and threes, and all evening you can hear trunks being
          dragged out from under things.
        turningPoint: Oregon wrote to ask whether the town was still coming.
      - id: drawer
        label: Put it in the drawer with the drainage
        effects: [name.good add -6, dollars add 20, relationships.wu.grudge add 10]
        outcome: >-
          She prints it anyway, word for word. As it is in the Accurate, it is nine days before
          anybody believes it.
        turningPoint: Oregon wrote, and you tried to keep it from the town.

  - id: oregon_husbands
    title: What to take
    character: tull
    stage: mayor
    weight: 150
    once: true
    requires: [since.oregon_letter >= 3]
    subtitle: >-
      {{if chose.rail_widow == stand}}You sat on one of them with her, and she considers you
      family.{{else if seen.rail_widow >= 1}}They have been moved once already, on your
      account.{{end}}
    description: >-
      The Widow Tull has room in her wagon for the stove or the husbands. She has been standing
      between them since breakfast. “It is a good stove,” she says. “It never gave me a day’s
      worry.” She has not looked at it once.
    options:
      - id: wagon
        label: Give her your own wagon
        effects:
          [dollars add -80, relationships.tull.trust add 15, relationships.tull.grudge add -20]
        outcome: >-
          She says that it pulls to the left. Later you find a jar of beets in your boot, which is as
          far as she has ever gone.
      - id: stove
        label: Point out that they are settled, and the stove is not
        effects: [name.legend add 4, relationships.tull.grudge add 10]
        outcome: >-
          “No,” she says. “They were never ones to travel.” She takes the stove, and is short with it.

  - id: oregon_stock
    title: Everything must go
    character: finch
    mood: concerned
    stage: mayor
    weight: 150
    once: true
    requires: [since.oregon_husbands >= 2]
    subtitle: >-
      {{if chose.finch_customer == hold}}He has not forgotten who held the other end of the
      tape.{{else if chose.finch_leaving == advance}}He addresses you as a former customer.{{end}}
    description: >-
      Mr Finch has been told that Oregon is damp, with a great deal of chest trouble, and that he
      would do well there. He has come to ask whether he must. He has had everybody here measured
      for so long, he says, that he would not like to see them go to a stranger, or at all.
    options:
      - id: along
        label: Appoint him surgeon’s mate to the expedition
        effects: [relationships.finch.trust add 12, relationships.doc.grudge add 8]
        outcome: He goes down the line of wagons handing out mufflers, and begging people to be careful.
      - id: boats
        label: Buy his whole stock, for crossing rivers
        effects: [dollars add -120, relationships.finch.trust add 20, name.legend add 5]
        outcome: They prove perfectly tight. It is the first time that anyone has been able to tell him so.

  - id: oregon_guide
    title: A guide is wanted
    character: kid
    stage: mayor
    weight: 150
    once: true
    requires: [since.oregon_stock >= 2]
    description: >-
      The Laramie Kid is the only man in town who has been to Oregon, and has offered to lead the
      way.
      {{kids_oregon}}
    options:
      - id: kid
        label: Give him the post, and walk a little ahead
        effects: [hide add -10, relationships.kid.trust add 15, name.good add 4]
        outcome: He says that it is a comfort to him to have a landmark that keeps up.
      - id: map
        label: Buy a map from the Colonel
        effects:
          [dollars add -25, relationships.kid.grudge add 12, relationships.thrale.trust add 10]
        outcome: It shows eleven cities along the route, all with opera houses, and lots still available.

  - id: oregon_lull
    title: Somebody has to lock up
    character: lull
    mood: calm
    stage: mayor
    weight: 150
    once: true
    requires: [since.oregon_guide >= 2]
    subtitle: >-
      {{if chose.tomatoes == confess}}He says that he has always known who ate it.{{else if
      chose.lull_seeds == company}}He has seen his face on the seed packet, and has not brought it
      up.{{end}}
    description: >-
      Lull is not going. He says that somebody ought to stay and see that nothing happens, and he has
      the experience. He has moved over on the bench. You sit and watch the town rope itself to its
      wagons. “They will want to be stopped,” he says. “They will not ask.”
    options:
      - id: ask
        label: Ask him how it is done
        effects: [relationships.lull.trust add 12, name.good add 3]
        outcome: He is quiet for so long that you think he is asleep. Then you see that he is showing you.
      - id: duty
        label: Say that they have a right to get there
        effects: [name.legend add 5, relationships.lull.grudge add 5]
        outcome: “I expect so,” he says. “I never knew it to do anybody any good.”

  - id: oregon_morning
    title: Wagons ho
    icon: sun
    stage: mayor
    weight: 150
    once: true
    requires: [since.oregon_lull >= 2]
    description: >-
      All {{town.population}} are drawn up in the street, facing west, with the hogs. The dog has
      been got across. Senator is in front, by seniority, and everybody is waiting on you for the
      word, in the way that people wait for the dentist.
    options:
      - id: ho
        label: “Ho.”
        effects: [name.legend add 5]
        outcome: To the general horror, Senator sets off at once.
        next: oregon_ridge
      - id: speech
        label: Say a few words first, and keep on saying them
        effects: [name.good add 4, hide add -4]
        outcome: >-
          You hold them until ten past two. You have got as far as the drainage when Senator starts
          without you.
        next: oregon_ridge

  - id: oregon_ridge
    title: Four miles out
    icon: mountain
    stage: '*'
    weight: 0
    description: >-
      At the top of the first rise the mule stops, and the whole train closes up behind him. Ahead
      are nine hundred miles. Somebody looks back, and then they all do. There is a little town down
      there, with one street and one well, and the sun on it. A child asks what place that is.
    options:
      - id: oregon
        label: “That is Oregon.”
        effects: [name.legend add 12, name.good add 4]
        outcome: >-
          There is a silence. “It is smaller than I was told,” says the Widow Tull, and turns her
          team. They are in by dark. They find the houses very like their own, and a man on a bench
          who says that he has been expecting them. That night they unpack.
        turningPoint: You led the whole town to Oregon, in one afternoon, and back in time for supper.
      - id: nearly
        label: “That is Nearly. It is as far as I am going.”
        effects: [name.good add 12, town.population add -9]
        outcome: >-
          Nine go on, and write that it rains. The rest say that they had better just see you home.
          In the morning there is a pile of rope in the street as high as the pump, and curtains up
          in every window.
        turningPoint: You turned round at the first ridge, and the town came home with you.

  - id: oregon_stone
    title: The wording
    character: finch
    mood: smile
    stage: '*'
    weight: 300
    once: true
    requires: [since.oregon_ridge >= 2]
    description: >-
      Mr Finch has called about your stone. There is no hurry, he says; he has never seen you look
      better, and he is getting so that he can bear it. But the story seems to him to be all in, and
      he likes to cut them while he has the light. He asks what you came for.
    options:
      - id: through
        label: “I was only passing through.”
        effects: [name.legend add 4, relationships.finch.trust add 6]
        outcome: >-
          He says that it is what they all put. The town will go on as long as you care to stay in
          it. When you would like to see how the stone came out, you have only to Ride off.
      - id: mule
        label: “The mule stopped.”
        effects: [name.good add 4, relationships.finch.trust add 6]
        outcome: >-
          He writes it down, and blows his nose. You may stay on as long as you like, he says, but it
          will be ready whenever you choose to Ride off.
