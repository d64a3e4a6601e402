# Outlaw: how one gets there, what it is like, and the ways back.

events:
  - id: posse
    title: Dead or alive
    subtitle: >-
      {{if seen.posse >= 1}}He says that it is the same arrangement as before.{{else if chose.back_east == bank}}Some of it is still Ohio’s.{{end}}
    character: lull
    mood: concerned
    stage: [drifter, hand, deputy, sheriff, mayor]
    weight: 500
    cooldown: 5
    requires: [bounty >= 100]
    description: >-
      The price on you has reached {{bounty}}, and people have begun looking at you as they would at
      a hog in November. Lull comes by after dark. “They want me to arrest you at eight,” he says. “I am
      often late.”
    options:
      - id: run
        label: Be gone by nine
        nextStage: outlaw
        effects: [name.good add -12, name.legend add 6]
        outcome: >-
          Senator, for once, goes. It is only at the edge of town that you see that he is following
          a woman with a carrot, and that she has one eye.
        turningPoint: You left Nearly by night, with a price on your head.
      - id: pay
        label: Turn yourself in, and put the reward toward the fine
        requires: [dollars >= 60]
        effects: [dollars add -60, bounty set 20, name.good add -4]
        outcome: >-
          The arithmetic takes the judge all morning. You come out sixty dollars behind, and are
          thanked for your public spirit.
      - id: time
        label: Serve your time
        effects: [bounty set 0, hide add -15, name.good add -6, name.legend add -8]
        outcome: You break rocks for the territory. Nobody seems to want the pieces.

  - id: hideout
    title: Lying low
    icon: moon
    stage: outlaw
    weight: 1
    description: It is raining in the Hole. Somebody has a harmonica.
    options:
      - id: dishes
        label: Do the dishes
        effects: [relationships.annie.trust add 3, bounty add -8]
        outcome: Out in the world, a newer poster is pasted over one corner of yours.
      - id: draw
        label: Practice your draw
        effects: [aim add 3, name.legend add 1]
        outcome: You beat the harmonica to it, and are thanked by all.

  - id: train
    title: The 3:10
    character: annie
    mood: driven
    stage: outlaw
    weight: 20
    cooldown: 14
    description: >-
      Annie has a plan for the express car. It wants one person to ride alongside and jump, and one
      to go through the coaches, apologizing.
    options:
      - id: jump
        label: Jump
        effects: [bounty add 40, hide add -6]
        chance:
          percent: 40
          bonus: { hide: 0.4 }
          success:
            effects: [dollars add 110, name.legend add 8]
            outcome: >-
              You land on the roof and run along it, for no reason but that it seems called for.
          failure:
            effects: [hide add -14, name.legend add 2]
            outcome: It is a shorter train than you had allowed for.
      - id: sorry
        label: Apologize
        effects:
          - dollars add 40
          - bounty add 15
          - name.good add 4
          - relationships.annie.trust add 12
        outcome: >-
          You hold a baby while its mother finds her purse. Several passengers ask if they can be
          robbed again on the way back.

  - id: dynamite
    title: Enough
    icon: flame
    stage: outlaw
    weight: 20
    cooldown: 14
    description: >-
      The safe is a Herring’s Champion, and nobody can recall whether it is one stick to the
      hundredweight or the other way about.
    options:
      - id: all
        label: Use it all
        effects: [name.legend add 8, bounty add 30, hide add -10, dollars add 20]
        outcome: >-
          The safe is unharmed. The bank comes down over three counties, and for years farmers plow
          up deposit slips.
      - id: tonic
        label: Pour the Professor’s Restorative on the hinges
        requires: [saddlebag includes A bottle of Restorative]
        secret: true
        effects:
          - dollars add 120
          - name.legend add 6
          - bounty add 25
          - saddlebag remove A bottle of Restorative
        outcome: The door sighs and lies down. You think about having drunk it.
      - id: mortgages
        label: Leave the safe, and burn the mortgages
        effects: [name.good add 9, bounty add 25, name.legend add 3]
        outcome: >-
          They were in a drawer. Twelve farms are free by morning, and not one of the farmers can
          describe you.

  - id: likeness
    title: A poor likeness
    character: wu
    mood: suspicious
    stage: outlaw
    weight: 20
    cooldown: 14
    description: >-
      Miss Wu has found the hideout, by asking. She wants an interview. She has also brought the new
      poster, on which you look like a potato that has had bad news.
    options:
      - id: sit
        label: Sit for a better one
        effects: [name.legend add 9, bounty add 35, relationships.wu.trust add 12]
        outcome: >-
          It is so fine that people steal it to frame. You are now recognized everywhere.
      - id: potato
        label: Ask her to make it worse
        effects: [bounty add -35, name.legend add -3, dollars add -10]
        outcome: A man is arrested in Rawlins, and a potato is questioned.

  - id: shares
    title: Honor among thieves
    character: annie
    mood: concerned
    stage: outlaw
    weight: 20
    cooldown: 14
    description: >-
      There are five in the gang, and the take is ninety-nine dollars and a wedding ring. It has
      been divided four times. Curly has stood up, and so has the other Curly.
    options:
      - id: ring
        label: Give up your share, and mail back the ring
        effects: [name.good add 7, bounty add -25, relationships.annie.trust add 15]
        outcome: >-
          It comes out even. The owner writes to the Governor in your favor, and to ask whether you
          could take it again, as she has been thinking.
      - id: draw
        label: Settle it in the usual way
        effects: [aim add 4, hide add -10, dollars add 45, name.legend add 4]
        outcome: >-
          When the smoke clears there is one Curly, the other having left to go into insurance.

  - id: amnesty
    title: The Governor’s pleasure
    icon: scale
    stage: outlaw
    weight: 120
    cooldown: 5
    requires: [stageTurns >= 6]
    description: >-
      The Governor is up for reappointment, and is offering pardons to any outlaw who will be
      photographed surrendering to him. Annie says to go ahead; she will keep your cup.
    options:
      - id: humble
        label: Surrender, and start again at the bottom
        nextStage: drifter
        effects: [bounty set 0, name.good set 10, name.legend set 10]
        outcome: >-
          You have to do it three times, as he blinked. Your place behind the livery has been kept.
        turningPoint: You surrendered to the Governor, three times, for the camera.
      - id: badge
        label: Point out that it takes a thief
        requires: [name.legend >= 35]
        nextStage: deputy
        effects: [bounty set 0, name.legend add -15, relationships.annie.grudge add 15]
        outcome: >-
          He has been thinking so himself. Half of the lawmen in the territory got their start this
          way, and the other half are going to.
        turningPoint: You went from the poster to the star in one afternoon.
      - id: stay
        label: Send back the pardon with a hole in it
        effects:
          - name.legend add 6
          - bounty add 20
          - relationships.annie.trust add 12
          - aim add 2
        outcome: >-
          It takes you a few tries, and arrives looking as though moths had been at it.
