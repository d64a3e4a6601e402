# For the mayor who rode into the sunset, and is a stranger again by general agreement.

events:
  - id: again_finch
    title: A new face
    character: finch
    mood: smile
    stage: drifter
    weight: 200
    once: true
    requires: [chose.sunset == go]
    description: >-
      Mr Finch comes up the street with his tape, and asks if you are new in town. He has your
      measurements by heart. He is doing his best, but he keeps calling you Your Honor, and then
      coughing.
    options:
      - id: stranger
        label: Give your name as Jones
        effects: [name.legend add 7, relationships.finch.trust add 10, name.good add -1]
        outcome: He says that you have a look of the late mayor, who was taller.
      - id: inch
        label: Ask if you have shrunk
        effects: [name.good add 7, name.legend add -3, relationships.finch.trust add 15]
        outcome: >-
          Half an inch. He says that it is the sash that does it, and that it often comes back.

  - id: again_ordinance
    title: Your own medicine
    icon: scale
    stage: [drifter, hand]
    weight: 60
    once: true
    requires: [chose.sunset == go]
    description: >-
      You are taken up for leaning on a post without a permit. It is a foolish, meddling law, and
      you say so, and the deputy shows you the signature.
    options:
      - id: serve
        label: Do the three days
        effects: [name.good add 8, hide add -5]
        outcome: You had also economized on the blankets.
      - id: loophole
        label: Refer him to the part that you put in for friends
        effects: [name.legend add 8, name.good add -2, dollars add 5]
        outcome: It turns out that the town owes you five dollars.

  - id: again_advice
    title: A hypothetical case
    icon: users
    stage: [drifter, hand, deputy]
    weight: 60
    once: true
    requires: [chose.sunset == go, since.sunset >= 4]
    description: >-
      The new mayor has come round behind the livery after dark. He knows that you are only a
      passing stranger. He wonders whether, in your travels, you ever heard of a town where the key
      to the safe was, and where it was.
    options:
      - id: tell
        label: Recall such a town
        effects: [name.good add 8, dollars add -5]
        outcome: >-
          You have also heard that the second drawer sticks, and that a person should not try to
          settle the hogs. He writes it on his cuff.
      - id: fee
        label: Say that your memory is better after a meal
        effects: [dollars add 30, name.legend add 6, name.good add -3]
        outcome: It comes back to you over eleven dinners. It was in the safe.

  - id: again_tull
    title: References
    character: tull
    mood: suspicious
    stage: hand
    weight: 60
    once: true
    requires: [chose.sunset == go]
    description: >-
      “I had a hand once that went into politics,” says the Widow Tull, not looking at you. “It
      ruined him for fence.” She has given you your old bunk. Somebody has put up a brass plate on
      it, and there are two excursionists sitting there.
    options:
      - id: barn
        label: Sleep in the barn
        effects: [name.good add 8, hide add -5, relationships.tull.trust add 12]
        outcome: >-
          She comes out at midnight and throws a quilt at you, and says that it was for a calf.
      - id: tour
        label: Show them round, as one who knew you
        effects: [name.legend add 8, dollars add 15, relationships.tull.grudge add 8]
        outcome: You find that you did not care for yourself much, but that you had a hard life.
