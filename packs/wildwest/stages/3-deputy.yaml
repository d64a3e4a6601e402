# Deputy: all of the walking, and none of the chair.

events:
  - id: rounds
    title: Rounds
    icon: moon
    stage: deputy
    weight: 1
    description: >-
      You try every door on the street. It takes four minutes, so you try them again.
    options:
      - id: home
        label: See the drunks home
        effects: [name.good add 2, hide add -1]
        outcome: There are two, and each insists on seeing you back.
      - id: spurs
        label: Walk slowly, so that the spurs ring
        effects: [name.legend add 2]
        outcome: >-
          Behind the shutters, children are told that it is you, and eat their turnips.

  - id: bank_job
    title: A withdrawal
    character: annie
    stage: deputy
    weight: 20
    cooldown: 25
    description: >-
      Gentle Annie Sorrel is coming out of the bank with two sacks as you are going in with your
      lunch. She holds the door for you. “I am so sorry,” she says. “Is this your first? You are
      doing very well.”
    options:
      - id: draw
        label: Draw
        effects: [relationships.annie.grudge add 12]
        chance:
          percent: 25
          bonus: { aim: 1 }
          success:
            effects: [name.legend add 9, name.good add 4, dollars add 25]
            outcome: >-
              You shoot the bottom out of a sack. “Oh, well done,” she calls, from the horse.
          failure:
            effects: [hide add -16, name.legend add 3]
            outcome: >-
              She shoots you in the part that she thinks you will miss least. Flowers come.
      - id: ask
        label: Ask her to leave the widows’ and orphans’ money
        effects: [name.good add 7, relationships.annie.trust add 20]
        outcome: >-
          She sits down on the step and sorts it out. It takes an hour. What remains is nearly all
          the Colonel’s.
      - id: horse
        label: Hold her horse
        effects: [dollars add 45, bounty add 55, relationships.annie.trust add 30]
        outcome: She tips.

  - id: mob
    title: A necktie party
    icon: flame
    stage: deputy
    weight: 20
    cooldown: 25
    description: >-
      Thirty men with torches have come for the prisoner, who is said to have stolen a horse. You
      know them all. The horse has since been found, where its owner left it, but they have gone to
      the trouble of the torches.
    options:
      - id: names
        label: Greet each by name, and ask after his mother
        effects: [name.good add 8, hide add -3]
        outcome: >-
          It is hard to be a mob when you have been asked about your mother’s leg. They go off by
          twos, and one stays to help you with the stove.
      - id: shells
        label: “I have two barrels. Who would like to be first?”
        effects: [name.legend add 4]
        chance:
          percent: 40
          bonus: { name.legend: 1 }
          success:
            effects: [name.legend add 6]
            outcome: >-
              There is a great deal of courtesy about who should go ahead of whom, and it carries
              them back to the saloon.
          failure:
            effects: [hide add -18]
            outcome: Old Mr Pruitt is deaf, and thinks that you are giving something away.

  - id: ordinance
    title: No firearms
    character: lull
    mood: concerned
    stage: deputy
    weight: 20
    cooldown: 25
    description: >-
      The council has ruled that guns are to be checked at the town line. Lull has given you a
      wheelbarrow and a book of tickets. The first to come along is nine Texans.
    options:
      - id: tickets
        label: Explain about the tickets
        effects: [name.good add 6, hide add -7]
        outcome: >-
          They are much taken with the tickets, never having been given a receipt for anything. The
          trouble comes when one of them loses his.
      - id: hat
        label: Shoot the hat off the tallest
        effects: [name.legend add 2, aim add 3]
        chance:
          percent: 30
          bonus: { aim: 1 }
          success:
            effects: [name.legend add 8]
            outcome: >-
              It is a lovely shot. They fill the barrow, and ask if you would do the others’ hats
              too.
          failure:
            effects: [name.legend add 3, bounty add 25, dollars add -10]
            outcome: >-
              You hit the weathercock on the church. They take it that this was intended, but the
              church does not.
      - id: rent
        label: Collect the guns, and rent them back by the hour
        effects: [dollars add 30, bounty add 25, name.good add -3]
        outcome: It is the first municipal enterprise to show a profit.

  - id: feud
    title: The Pruitts and the Prewitts
    icon: users
    stage: deputy
    weight: 20
    once: true
    description: >-
      The Pruitts and the Prewitts have been shooting at each other since 1861, over the spelling.
      Now a Pruitt girl wants to marry a Prewitt boy, and both families are coming to town on
      Saturday to prevent it.
    options:
      - id: bible
        label: Look it up in the old family Bible
        effects: [name.good add 7, hide add -3]
        outcome: >-
          It is Prout. They are so disgusted that they unite against you, and the wedding goes off
          beautifully.
      - id: elope
        label: Get the couple away over the roofs
        effects: [name.legend add 7, hide add -6, town.population add -2]
        outcome: >-
          You hold the ladder and return fire. They write from Oregon, where they are going by Smith.

  - id: stage_guard
    title: Riding shotgun
    icon: package
    stage: deputy
    weight: 20
    cooldown: 25
    description: >-
      The stage is carrying the mine payroll, and you are on top. At the narrows there is a tree
      across the road. It is the only tree in the county; someone has gone to great expense.
    options:
      - id: fight
        label: Make a fight of it
        effects: [aim add 5, hide add -10, name.legend add 6, dollars add 10]
        outcome: Two hundred rounds are exchanged, and a passenger’s trunk is killed.
      - id: switch
        label: Let them have the box. The money is in your boots
        effects: [name.good add 6, hide add -4, dollars add 10]
        outcome: >-
          You walk into the mine office two inches taller, with a rustling sound. The box held the
          Methodist newsletter.
      - id: split
        label: Propose a figure
        effects: [dollars add 60, bounty add 60, relationships.annie.trust add 10]
        outcome: They are glad to meet a professional. You are tied up with a bow.

  - id: school
    title: The substitute
    icon: book
    stage: deputy
    weight: 20
    cooldown: 25
    description: >-
      The schoolteacher has married, as they do, within a week of getting off the stage. Until
      another can be sent for, it falls to the deputy. There are nineteen pupils, of whom the
      largest has a beard.
    options:
      - id: letters
        label: Teach them their letters
        effects: [name.good add 7, hide add -3, town.population add 2]
        outcome: >-
          You keep one page ahead. The one with the beard gets to the end of a sentence about a hen,
          and looks up as though he had been shot.
      - id: yarn
        label: Teach them history, with yourself in it
        effects: [name.legend add 7, name.good add -1]
        outcome: A generation grows up believing that you were at the Alamo, and won.

  - id: tomatoes
    title: A serious crime
    character: lull
    mood: furious
    stage: deputy
    weight: 20
    cooldown: 25
    description: >-
      You have never seen Lull awake all over. Someone has had one of his tomatoes. He wants a
      posse. There are seeds on the shirt of the smallest Prewitt, who is five, and is standing very
      straight.
    options:
      - id: confess
        label: Say that you ate it
        effects: [name.good add 6, relationships.lull.grudge add 15, dollars add -3]
        outcome: >-
          You are fined three dollars and not spoken to until the frost. The smallest Prewitt takes
          to leaving things on your step: a marble, a dead bird.
      - id: posse
        label: Raise the posse, and lead it far away
        effects: [name.legend add 6, relationships.lull.trust add 15, hide add -4]
        outcome: >-
          You trail the tomato thief for nine days, to the Utah line, where he is agreed to have
          drowned.

  - id: bounty_hunter
    title: A professional call
    icon: skull
    stage: deputy
    weight: 20
    cooldown: 25
    description: >-
      A man in a long coat has brought in a prisoner, roped, and wants the two hundred dollars. The
      poster says Black Jack Ketchum. The prisoner says that he is a piano tuner, and keeps wincing
      at the sound from the saloon.
    options:
      - id: piano
        label: Take him over to the piano
        effects: [name.good add 7, hide add -5, town.population add 1]
        outcome: >-
          It is a different instrument in an hour. The man in the coat hits you once, without
          malice, and goes to find someone else with a mustache.
      - id: pay
        label: Pay, and go halves
        effects: [dollars add 50, bounty add 45, name.good add -5]
        outcome: The tuner gets four years. The penitentiary choir becomes famous.
      - id: claim
        label: Say that you shot Ketchum yourself, last week
        effects: [name.legend add 7, bounty add 10]
        outcome: >-
          It is in all the papers. Ketchum, reading of it in Mexico, sees his chance and opens a hat
          shop.

  - id: elected_sheriff
    title: The chair
    subtitle: >-
      {{if chose.tomatoes == confess}}He says that a person who will own up to a tomato can be trusted with a county.{{else if chose.tomatoes == posse}}He still thinks that you were close, with that posse.{{end}}
    character: lull
    mood: calm
    stage: deputy
    weight: 400
    cooldown: 6
    requires:
      - any: [name.good >= 74, name.legend >= 74]
    description: >-
      Lull has taken off his star and is using it to prick out seedlings. “I am through,” he says.
      “There has to be an election, but it is only you and a man who is dead. What shall I tell them
      that you stand for?”
    options:
      - id: decent
        label: “The same law for everybody.”
        requires: [name.good >= 74]
        nextStage: sheriff
        effects: [name.good add -70, name.legend add -35, relationships.lull.trust add 10]
        outcome: >-
          It is thought extreme, but people like you. You carry it by seven votes.
        turningPoint: You were elected sheriff over a dead man, by seven votes.
      - id: famous
        label: “Just tell them my name.”
        requires: [name.legend >= 74]
        nextStage: sheriff
        effects: [name.legend add -70, name.good add -35]
        outcome: >-
          You get three hundred and six votes, from a population of {{town.population}}.
        turningPoint: You were elected sheriff by more people than lived there.
      - id: no
        label: Vote for the dead man
        effects: [hide add 8, relationships.lull.grudge add 5]
        outcome: >-
          He wins, and gives general satisfaction. Lull agrees to stay on and assist him.
