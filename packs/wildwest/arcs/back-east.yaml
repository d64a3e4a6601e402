# What you left behind, and how it catches up.

opening:
  - back_east

events:
  - id: back_east
    title: The last stage station
    icon: mountain
    stage: '*'
    weight: 0
    description: >-
      The station agent has a book in which he puts down why people are going west. It is not
      required by anybody. He only likes to read it over in the winter. He has licked the pencil.
    options:
      - id: bank
        label: “There was a misunderstanding at a bank.”
        subtitle: You begin with a little fame, and a little price on it.
        effects: [bounty add 25, name.legend add 6]
        outcome: He has a page for those, and turns to it. You sign under a bishop.
        turningPoint: You left Ohio between the counting of the money and the second counting.
      - id: knives
        label: “I was the one that the knives were thrown at.”
        subtitle: You have an eye for distance, and are not all there.
        effects: [aim add 15, hide add -15]
        outcome: He asks why you gave it up. You tell him that she had begun to need spectacles.
        turningPoint: You came west to get out of the way of a Madame Zora.
      - id: engaged
        label: “I am to send for somebody when I am settled.”
        subtitle: People think well of you, and you owe for the ring.
        effects: [name.good add 7, dollars add -3]
        outcome: He writes “Hopeful,” which is his word for it, and gives you the rest of his pie.
        turningPoint: You promised a person in Vermont that you would write as soon as you had prospects.

  - id: bank_examiner
    title: A man from Ohio
    character: lull
    stage: [deputy, sheriff, mayor]
    weight: 45
    once: true
    requires: [chose.back_east == bank]
    description: >-
      A bank examiner has traced you across five states, over sixty dollars. It has cost the bank
      nine hundred. Lull has given him the good chair. He says that if he goes back with you he will
      be promoted, and if he goes back without you he will be let go, and he has rather taken to the
      open air.
    options:
      - id: repay
        label: Count him out the sixty dollars
        effects: [dollars add -60, bounty add -25, name.good add 6]
        outcome: He gives you a receipt, and stands holding the stub. He had not thought past this.
        turningPoint: You paid back the bank in Ohio, which had no form for it.
      - id: trail
        label: Tell him that you were last seen going toward Montana
        effects: [name.legend add 6, bounty add 10, relationships.lull.trust add 8]
        outcome: >-
          He thanks you, and asks how the fishing is there. He writes every Christmas to say that he
          is closing in.

  - id: madame_zora
    title: One night only
    character: doc
    stage: [deputy, sheriff, mayor]
    weight: 45
    once: true
    requires: [chose.back_east == knives]
    description: >-
      Madame Zora has come through with the show, and nobody will stand for her any more. She has
      been throwing at a bolster. Doc Ruiz has seen the bolster, and advises against it. But Madame
      has kept your spangles, and has let them out.
    options:
      - id: stand
        label: Stand against the board
        effects: [hide add -18, name.legend add 10, relationships.doc.grudge add 8]
        outcome: >-
          Eleven are perfect. She says afterward that nobody else ever kept so still about the
          twelfth.
        turningPoint: You stood for Madame Zora one more time, and have the place to show.
      - id: bolster
        label: Buy out the house, and applaud the bolster
        effects: [dollars add -30, name.good add 6]
        outcome: She takes three calls. The bolster takes one, and loses some feathers doing it.

  - id: vermont
    title: Prospects
    character: wu
    stage: [sheriff, mayor]
    weight: 45
    once: true
    requires: [chose.back_east == engaged]
    description: >-
      Miss Wu’s paper goes to one subscriber in Vermont, who has been reading about you in it for
      years, and has now written to the editor. The letter asks whether being {{stage}} counts as
      settled. It says that there is no hurry, but that the cake was made in 1879.
    options:
      - id: send
        label: Send the fare
        effects: [dollars add -45, name.good add 6, name.legend add -6, town.population add 1]
        outcome: >-
          You do not know each other at the depot, and have both been talking for some time to other
          people. The cake has traveled best.
        turningPoint: You sent to Vermont at last, and were married with a chisel standing by.
      - id: dead
        label: Have Miss Wu run off one copy with your obituary
        effects: [name.legend add 6, name.good add -5, relationships.wu.trust add 8]
        outcome: >-
          A wreath comes by return mail, with a note that there has been a druggist for some time,
          and nobody had liked to say.
