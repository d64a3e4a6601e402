# Drifter: no bed, no trade, and a mule.

events:
  - id: arrival
    title: A stranger
    character: finch
    mood: smile
    stage: drifter
    weight: 1000000
    once: true
    requires: [turn == 1]
    description: >-
      The first citizen to greet you is a long man in black, who shakes your hand and continues up
      the arm with a tape. “Finch,” he says. “You have the look of someone with enemies. I do not
      wish to raise my hopes. Have you any?”
    options:
      - id: many
        label: “More than I can count.”
        effects: [name.legend add 5, relationships.finch.trust add 10, bounty add 10]
        outcome: >-
          He presses your hand in both of his. By supper it is known that you killed six men in
          Abilene, a place you understood to be a kind of cloth.
      - id: none
        label: “None. I am looking for honest work.”
        effects: [name.good add 5]
        outcome: “Well,” he says bravely, “there is always the well. People lean.”

  - id: porch
    title: Nothing doing
    icon: sun
    stage: drifter
    weight: 1
    description: >-
      A dog crosses the street. Some time later, it is seen to have been a mistake, and he crosses
      back.
    options:
      - id: sweep
        label: Sweep a porch for whoever owns it
        effects: [dollars add 1, name.good add 2]
        outcome: The dust goes next door, where you are engaged for tomorrow.
      - id: squint
        label: Lean on a post and look at the horizon
        effects: [name.legend add 2]
        outcome: Several people come out to see what is coming.

  - id: saloon
    title: The Second Opinion
    icon: cup
    stage: drifter
    weight: 20
    once: true
    description: >-
      The piano stops when you walk into the saloon. It does this for everyone; there is a loose
      board. But forty men have turned around, and the bartender is waiting to hear what you drink.
    options:
      - id: milk
        label: Milk
        effects: [name.legend add 2]
        chance:
          percent: 45
          bonus: { name.legend: 1 }
          success:
            effects: [name.legend add 5]
            outcome: >-
              They reason that nobody would dare who could not back it up. By Saturday the hard
              cases are all drinking it, and sleeping better.
          failure:
            effects: [hide add -10, name.good add 2]
            outcome: You leave by the window. It has been hinged for the purpose.
      - id: house
        label: Whatever is usual
        effects: [hide add -6, dollars add -1, name.legend add 3]
        outcome: >-
          It is made on the premises, from something that was also on the premises. You can see
          again by Thursday.
      - id: board
        label: Ask for a hammer, and fix the board
        effects: [name.good add 6, dollars add 1]
        outcome: >-
          The pianist gets to the end of a tune for the first time in six years. Nobody had known
          that it was a hymn.

  - id: poker
    title: Five of a kind
    icon: dice
    stage: drifter
    weight: 20
    cooldown: 25
    description: >-
      You have been let into a card game, and hold four kings. This would be better news if you
      could not see a fifth in the hand of the Methodist minister.
    options:
      - id: bet
        label: Bet everything, including your boots
        effects: [name.legend add 2]
        chance:
          percent: 50
          success:
            effects: [dollars add 22, name.legend add 3]
            outcome: The minister folds. So does a cattle buyer, who had two more.
          failure:
            effects: [dollars add -6, hide add -6]
            outcome: >-
              All nine kings are laid out on the table, and it is agreed that the stranger must have
              brought them.
      - id: speak
        label: Remark that the deck seems rich in royalty
        effects: [name.good add 5, hide add -4]
        outcome: >-
          A hush falls. It emerges that everybody has been cheating for years, to about the same
          degree, and that you have spoiled a fair game.
      - id: pot
        label: Shoot out the lamp, and leave with the pot
        effects: [dollars add 18, bounty add 35, aim add 3]
        outcome: It takes four shots to hit the lamp. They wait, out of interest.

  - id: well_digging
    title: Down the well
    character: doc
    mood: concerned
    stage: drifter
    weight: 20
    once: true
    description: >-
      The town well has begun to taste of something. Doc Ruiz will pay three dollars to have a
      person lowered. “I would send a better one,” she says, “but the rope is not new.”
    options:
      - id: down
        label: Go down
        effects: [dollars add 3, name.good add 6, hide add -7, relationships.doc.trust add 12]
        outcome: >-
          It is an accordion. Nobody will say whose, but a number of people look as though they
          would do it again.
      - id: tale
        label: Go down, and come up with a story
        effects:
          - dollars add 3
          - name.legend add 6
          - hide add -7
          - relationships.doc.grudge add 5
        outcome: >-
          You report a cavern, a skeleton and Spanish armor. Two families who had been about to
          leave decide to give it another year.

  - id: tonic
    title: Professor Marvel’s Restorative
    icon: zap
    stage: drifter
    weight: 20
    cooldown: 25
    description: >-
      A man with a painted wagon wants someone to hobble up on a crutch, drink from a bottle and
      dance. It pays five dollars a town. He assures you that the stuff is harmless if it does not
      touch the sides.
    options:
      - id: dance
        label: Dance
        effects:
          - dollars add 5
          - name.legend add 4
          - name.good add -2
          - hide add -4
          - bounty add 10
        outcome: You had meant to pretend, but it leaves you no choice.
      - id: worse
        label: Drink it, and fall down dead
        effects: [name.good add 5, relationships.finch.grudge add 10, name.legend add 2]
        outcome: >-
          The Professor leaves at a gallop, refunding as he goes. You get up to find that Mr Finch
          has run all the way from his shop, and he has to be sat down and fanned.
      - id: case
        label: Take your pay in bottles
        effects: [saddlebag push A bottle of Restorative, name.legend add 2]
        outcome: >-
          It has eaten through the cork by evening. You feel that it must be good for something.

  - id: wrong_poster
    title: A fair likeness
    character: lull
    stage: drifter
    weight: 20
    cooldown: 25
    description: >-
      Sheriff Lull holds a poster up beside your face. It shows two eyes and a hat. “I do not say
      that it is you,” he says. “I say that if it was, I could stop looking, and there are meals.”
    options:
      - id: jail
        label: Be him for a week
        effects:
          - hide add 12
          - name.legend add 4
          - bounty add 20
          - relationships.lull.trust add 15
        outcome: >-
          The meals are by Mrs Lull. On Friday the real man is caught in Cheyenne, and you have to
          be put out by force.
      - id: find
        label: Offer to go and find the right one
        effects: [name.good add 5, hide add -5, dollars add 6, relationships.lull.trust add 6]
        outcome: >-
          You bring in four men with eyes and hats. Remarkably, all are wanted for something.

  - id: bath
    title: Saturday
    icon: rain
    stage: drifter
    weight: 20
    cooldown: 25
    description: >-
      A bath is fifty cents for first water, a quarter for second and a nickel for what the
      proprietor calls gravy. There is a church social tonight. A man has just remarked that he
      mistook you for your mule, and then begged the mule’s pardon.
    options:
      - id: first
        label: Go the whole fifty cents, and to the social
        effects: [dollars add -1, name.good add 5, hide add 5]
        outcome: >-
          You turn out to be several shades lighter and somewhat younger. You are introduced to
          people you have known for a month.
      - id: man
        label: Ask the man to step outside
        effects: [name.legend add 5, hide add -8, aim add 2]
        outcome: >-
          You are outside already, which throws him, and you get in the first blow.

  - id: cans
    title: Target practice
    character: kid
    stage: drifter
    weight: 20
    cooldown: 25
    description: >-
      Behind the livery an old gunfighter is shooting at cans, and hitting a shed. He sees you
      seeing. “I am sending that shed a message,” he says.
    options:
      - id: lesson
        label: Pay him for a lesson
        effects: [dollars add -2, aim add 10, relationships.kid.trust add 10]
        outcome: >-
          He knows all there is to know, and can do none of it. By sundown you have hit a can, and
          he asks, in an offhand way, whether you did.
      - id: knock
        label: Knock the cans off with pebbles as he fires
        effects: [name.good add 4, relationships.kid.trust add 20, aim add 4]
        outcome: >-
          “Six for six,” he says. He stands up straighter, and goes off to his dinner by way of the
          horse trough.
      - id: tell
        label: Tell it in the saloon
        effects: [name.legend add 5, relationships.kid.grudge add 25, dollars add 1]
        outcome: It gets you a free drink. It gets back to him by nine.

  - id: obituary
    title: A slow week
    character: wu
    stage: drifter
    weight: 20
    cooldown: 25
    description: >-
      Miss Wu of the Nearly Accurate has a hole on page one, the size of a stranger. “I can do you
      as a Tragic Past or a Promising Newcomer,” she says. “The Past pays two dollars, but I choose
      what it was.”
    options:
      - id: past
        label: The Tragic Past
        effects:
          - dollars add 2
          - name.legend add 7
          - bounty add 15
          - relationships.wu.trust add 10
        outcome: >-
          You are the rightful Duke of somewhere, and there was a fire. Reading it, you are moved to
          tears, and resolve on revenge.
      - id: new
        label: The Promising Newcomer
        effects: [name.good add 5, relationships.wu.trust add 4]
        outcome: >-
          It runs under the price of oats. A woman stops you in the street to say that she hopes you
          will keep it up.

  - id: hired
    title: Wanted, a hand
    subtitle: >-
      {{if chose.saloon == board}}She has heard about the loose board, and asks if you do gates.{{else if chose.wrong_poster == jail}}She has seen you through the jail window, and thought that you sat well.{{end}}
    character: tull
    stage: drifter
    weight: 400
    cooldown: 6
    requires:
      - any: [name.good >= 34, name.legend >= 34]
    description: >-
      The Widow Tull stops her wagon and looks you over, teeth first. “I am short a hand,” she says.
      “The last one married me. What have you got to say for yourself?”
    options:
      - id: decent
        label: “Ask anyone in town.”
        requires: [name.good >= 34]
        nextStage: hand
        effects: [name.good add -30, name.legend add -15, relationships.tull.trust add 15]
        outcome: >-
          “I did. They said you were no trouble. I have had that said of a husband, and it was so,
          right to the end. Get in.”
        turningPoint: The Widow Tull took you on, having heard nothing against you.
      - id: famous
        label: “I expect you have heard of me.”
        requires: [name.legend >= 34]
        nextStage: hand
        effects: [name.legend add -30, name.good add -15, relationships.tull.trust add 5]
        outcome: >-
          “I have, and I do not believe it. But the rustlers may.” She moves the shotgun over to
          make room.
        turningPoint: >-
          You were hired as a kind of scarecrow, on the strength of your reputation.
      - id: no
        label: “I am only passing through.”
        effects: [hide add 6]
        outcome: “So was I,” says the Widow.
