# Stories that follow you up the street: the mule, the Kid, the railroad and Mr Finch.

events:
  - id: mule_offer
    title: An offer for Senator
    icon: paw
    stage: [drifter, hand, deputy, sheriff, mayor]
    weight: 35
    once: true
    requires: [turn >= 4]
    description: >-
      A miner offers twenty dollars for your mule. It is nineteen more than he is worth. Senator has
      bitten you twice today, and is at present standing on your foot, gazing at the hills.
    options:
      - id: sell
        label: Sell him
        effects: [dollars add 20, name.good add -3, bounty add 10]
        outcome: >-
          He is back by morning, with a piece of the miner’s trousers. You see that there may be a
          living in this. So does the miner, who can write.
      - id: keep
        label: Say that he is not for sale
        effects: [name.good add 4, hide add -2]
        outcome: >-
          Senator turns his head and looks at you for a long moment. Then he shifts to the other
          foot, which you had not known he could do.
        turningPoint: You refused twenty dollars for Senator.

  - id: mule_blizzard
    title: The big snow
    subtitle: >-
      {{if chose.mule_offer == keep}}He knows that you turned down twenty dollars for him, and thinks less of your judgment.{{else}}He has not forgotten that you sold him.{{end}}
    icon: mountain
    stage: [hand, deputy, sheriff, mayor]
    weight: 35
    once: true
    requires: [since.mule_offer >= 12]
    description: >-
      You are caught out in a blizzard, and cannot see your own hands. You are sure that town is to
      the left. Senator is of the opinion that it is to the right, and has stopped to let you think
      it over.
    options:
      - id: mule
        label: Drop the reins
        requires: [chose.mule_offer == keep]
        lockedReason: He remembers the twenty dollars
        effects: [name.good add 4, hide add 4]
        outcome: >-
          He walks for six hours, and stops with his nose against the door of the jail. Behind you,
          holding on to one another’s coats and finally to his tail, is the entire school.
        turningPoint: Senator brought you and nineteen children out of the blizzard.
      - id: left
        label: Go left
        effects: [hide add -20, name.legend add 7]
        outcome: >-
          You are found in March, in a line shack, having eaten a saddle. It does your reputation no
          harm.
      - id: cheese
        label: Dig in, and get out the Basque’s cheese
        requires: [saddlebag includes A hard cheese]
        secret: true
        effects: [name.legend add 4, name.good add 3, saddlebag remove A hard cheese]
        outcome: >-
          It lasts the two of you for nine days, and on the tenth you use the rest to break the ice.

  - id: mule_elected
    title: The people’s choice
    character: wu
    mood: laugh
    stage: [sheriff, mayor]
    weight: 35
    once: true
    requires: [since.mule_blizzard >= 12]
    description: >-
      Owing to the way the ballot was printed, your mule has been elected to the territorial
      legislature. Miss Wu has checked, and there is nothing against it.
    options:
      - id: send
        label: Send him to Cheyenne
        effects: [name.legend add 8, town.population add 15, dollars add -15]
        outcome: >-
          He serves two terms, opposes everything and bites a lobbyist. It is remembered as a golden
          age.
        turningPoint: Your mule served two terms in the legislature.
      - id: resign
        label: Resign on his behalf
        effects: [name.good add 6, hide add -6]
        outcome: >-
          The seat goes to the runner-up, a lawyer, and there is a feeling that you have let the
          district down.

  - id: kid_calls
    title: Called out
    subtitle: >-
      {{if chose.cans == tell}}He knows who told the saloon about the shed.{{else if chose.cans == knock}}He is sorry that it should be you, who saw him hit all those cans.{{else if chose.cans == lesson}}He says that he will try not to use anything that he taught you.{{end}}
    character: kid
    mood: angry
    stage: [deputy, sheriff, mayor]
    weight: 35
    once: true
    requires: [turn >= 22]
    description: >-
      The Laramie Kid has heard that you are somebody, and he is obliged to fight anybody who is. He
      calls you out for noon. He delivers the challenge, with great menace, to a cigar-store figure
      a little to your left.
    options:
      - id: fight
        label: Meet him
        effects: [relationships.kid.grudge add 20]
        chance:
          percent: 55
          bonus: { aim: 0.6 }
          success:
            effects: [name.legend add 9]
            outcome: >-
              You shoot the gun out of his hand. He goes on pulling the trigger for a while, and it
              is not as enjoyable as you had expected.
          failure:
            effects: [hide add -18, name.legend add 3]
            outcome: >-
              He misses you by eleven feet, and hits the chain of the dentist’s sign, under which
              you are standing.
      - id: fall
        label: Meet him, and fall down when he fires
        effects: [name.good add 7, name.legend add -5, relationships.kid.trust add 35]
        outcome: >-
          He stands over a sack of feed and says that you were the best he ever faced.
        turningPoint: You lost a gunfight on purpose, to a man who could not see you.
      - id: specs
        label: Leave a pair of spectacles in his hotel room
        effects: [dollars add -6, name.good add 4, relationships.kid.trust add 20]
        outcome: >-
          Noon comes, and he does not. He is found at the edge of town, looking at a tree. “It is
          all separate leaves,” he says.
        turningPoint: You gave the Laramie Kid his first sight of leaves.

  - id: kid_returns
    title: Six riders
    subtitle: >-
      {{if chose.kid_calls == fall}}He has felt badly ever since he killed you.{{else if chose.kid_calls == specs}}There is something in his vest pocket that he has never thanked you for.{{else}}You two have not spoken since that noon.{{end}}
    character: kid
    mood: serious
    stage: [sheriff, mayor]
    weight: 35
    once: true
    requires: [since.kid_calls >= 9]
    description: >-
      The six Dill brothers are in the street, and you have five cartridges. A door opens behind
      you. It is the Kid, in his shirtsleeves, with egg on his chin.
    options:
      - id: together
        label: “I would be obliged, Kid.”
        requires: [relationships.kid.trust >= 30]
        lockedReason: He has no cause to love you
        effects: [name.legend add 7, name.good add 5, relationships.kid.trust add 20]
        outcome: >-
          He puts on a pair of spectacles, in front of everybody. It takes four seconds, and nobody
          is hurt but six hats. “So that is what I have been doing,” he says.
        turningPoint: The Laramie Kid put on his spectacles for you, in public.
      - id: line
        label: Try to get two of them to stand in a line
        effects: [name.legend add 3, hide add -8]
        chance:
          percent: 20
          bonus: { aim: 0.9 }
          success:
            effects: [name.legend add 9]
            outcome: They are not clever men.
          failure:
            effects: [hide add -18]
            outcome: They are not clever men, but there are six.
      - id: dinner
        label: Ask if they have eaten
        effects: [name.good add 6, dollars add -18]
        outcome: They have not. It is difficult afterward to get back to the subject.

  - id: rail_survey
    title: The iron horse
    character: thrale
    stage: [hand, deputy, sheriff, mayor]
    weight: 35
    once: true
    requires: [turn >= 14]
    description: >-
      The railroad will pass through either Nearly or Almost, and the other will blow away. The
      Colonel says that it is purely a question of engineering, and leaves his hat on the table,
      upside down.
    options:
      - id: hat
        label: Put something in the hat
        effects: [dollars add -25, relationships.thrale.trust add 25, name.legend add 2]
        outcome: He looks into it, and says that the gradients are encouraging.
      - id: stakes
        label: Go out by night and move the survey stakes
        effects: [name.legend add 6, bounty add 30, relationships.thrale.grudge add 10]
        outcome: >-
          You have not the training for it. To this day there is a place where the line goes round
          in a small loop.
      - id: pie
        label: Have the town give him a supper
        effects: [name.good add 6, dollars add -8, relationships.thrale.trust add 10]
        outcome: >-
          There are seventeen kinds of pie, and a child recites. He has been bribed by experts, but
          he has never before been made to feel that he would be letting people down.

  - id: rail_widow
    title: Right of way
    subtitle: >-
      {{if chose.maverick == own}}She has not mentioned the calves. She is saving them.{{else if chose.rainmaker == dig}}She lowers it a little, on account of the spring.{{else if relationships.tull.trust >= 40}}She has brought a second sandwich.{{end}}
    character: tull
    mood: angry
    stage: [deputy, sheriff, mayor]
    weight: 35
    once: true
    requires: [since.rail_survey >= 10]
    description: >-
      The line is coming to Nearly, by way of the Widow’s burying ground. She is sitting on the
      second husband with a shotgun. The Colonel has a court order, and says that if he is delayed
      one day, he will go to Almost after all.
    options:
      - id: stand
        label: Sit down on the third husband
        effects:
          - name.good add 8
          - relationships.tull.trust add 35
          - relationships.thrale.grudge add 30
          - town.population add -35
        outcome: >-
          The railroad goes to Almost. It brings them soot, strangers and prosperity. On still
          nights you can hear it, and so can everyone who voted for you.
        turningPoint: You sat with the Widow Tull, and the railroad went elsewhere.
      - id: serve
        label: Serve the order
        effects:
          - dollars add 70
          - name.legend add 5
          - relationships.tull.grudge add 45
          - relationships.thrale.trust add 25
          - town.population add 160
        outcome: >-
          She goes quietly, which is terrible. The first train brings a dentist, a piano and a
          hundred and fifty people who never knew that it was anything but a depot.
        turningPoint: You brought the railroad to Nearly, over three dead bodies.
      - id: finch
        label: Engage Mr Finch to move all three, in style
        requires: [dollars >= 55]
        effects:
          - dollars add -55
          - name.good add 5
          - relationships.finch.trust add 40
          - town.population add 160
          - relationships.tull.grudge add 5
        outcome: >-
          Plumes, glass hearse and a band. Three funerals in one day! He has to be held up at the
          last. The Widow says that it is the first time they have ever been taken anywhere.
        turningPoint: You got Nearly its railroad, and Mr Finch three funerals.

  - id: finch_leaving
    title: Closing down
    subtitle: >-
      {{if chose.arrival == many}}He had such hopes of you, and of your enemies.{{else if chose.arrival == none}}He does not blame you. You never led him on.{{end}}
    character: finch
    mood: tired
    stage: [deputy, sheriff, mayor]
    weight: 35
    once: true
    requires: [turn >= 28]
    description: >-
      Mr Finch is selling up. It is the climate, he says; nobody can be got to die in it. He has
      forty coffins, dovetailed, the best work west of Omaha, and he asks whether you know of anyone
      who is even feeling low.
    options:
      - id: shelves
        label: Suggest that he put shelves in them
        effects:
          - name.good add 6
          - relationships.finch.trust add 25
          - town.population add 2
          - dollars add -12
        outcome: >-
          Every parlor in Nearly now has a tall, tapering bookcase, and you are obliged to take
          three. He is prosperous, and calls round sometimes to look at the owners.
      - id: advance
        label: Have your own funeral now, while you can enjoy it
        effects: [dollars add -30, name.legend add 8, relationships.finch.trust add 35]
        outcome: >-
          It is a triumph. You sit up for the eulogy, and are asked to lie down again by people who
          cannot see.
        turningPoint: You attended your own funeral, to keep Mr Finch in business.

  - id: patched_up
    title: On the table
    subtitle: >-
      {{if seen.patched_up >= 2}}She has begun leaving the stitches long, to save time.{{else if chose.fever == scope}}She is looking at a piece of you through your own microscope.{{else if chose.back_east == knives}}She has found some older work, and asks who did it.{{end}}
    character: doc
    mood: concerned
    stage: '*'
    weight: 500
    cooldown: 8
    requires: [hide <= 25]
    description: >-
      You wake on Doc Ruiz’s table. She has been taking things out of you and putting them in a
      dish. “If you were a horse,” she says, “this would be a short conversation.” Mr Finch is at
      the window, with his hands cupped to the glass.
    options:
      - id: rest
        label: Stay in bed for as long as she says
        effects:
          - hide add 50
          - name.legend add -7
          - name.good add -3
          - relationships.doc.trust add 10
        outcome: Six weeks of oats and a blanket. Your coat has never been so glossy.
      - id: pay
        label: Pay for the good stitches
        requires: [dollars >= 35]
        effects: [hide add 45, dollars add -35]
        outcome: She does them in a sort of herringbone. You show them at parties.
      - id: up
        label: Ask for your boots
        effects: [hide add 18, name.legend add 5, relationships.doc.grudge add 10]
        outcome: You walk out under your own power, whistling slightly from the side.
