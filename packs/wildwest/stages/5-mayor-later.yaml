# The mayor’s later terms, in which the frontier closes and has to be kept up for visitors.

events:
  - id: frontier_closed
    title: Notice from Washington
    icon: mail
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 18]
    description: >-
      The Census Bureau has announced that the frontier is closed. It does not say for how long. A
      crowd has collected at the west end of the street, where it was last seen, and old Pruitt
      wants to know about his things, which are in it.
    options:
      - id: gate
        label: Put up a gate, and keep the key
        effects: [name.legend add 7, dollars add 20, name.good add -2]
        outcome: >-
          You let people through at ten cents, for an hour. They come back with a faraway look and
          burrs.
      - id: tell
        label: Tell them that it is all just Wyoming now
        effects: [name.good add 6, town.population add -15, name.legend add -3]
        outcome: >-
          Fifteen leave for Alaska. The rest go home, and several are seen that evening looking at
          wallpaper.
        turningPoint: You told the town that the frontier had closed.

  - id: statehood
    title: The forty-fourth star
    character: tull
    mood: driven
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 14]
    description: >-
      Wyoming has been made a state, and the town flag is one star short. The Widow Tull has her
      needle threaded. There is no white cloth nearer than Denver, and she is looking at the tail of
      your only dress shirt.
    options:
      - id: shirt
        label: Turn round
        effects: [name.good add 6, relationships.tull.trust add 12, hide add -4, name.legend add -2]
        outcome: >-
          You review the parade with your back to the wall. It is the one at the bottom right, with
          the laundry mark.
      - id: badge
        label: Give her the old deputy’s badge
        effects: [name.legend add 6, relationships.tull.grudge add 6, dollars add -5]
        outcome: >-
          The flag hangs somewhat to one side. In a good light, Wyoming is the state that says
          PEACHES.

  - id: automobile
    title: Horseless
    character: thrale
    mood: grin
    stage: mayor
    weight: 20
    once: true
    requires: [seen.frontier_closed >= 1]
    description: >-
      The Colonel has arrived in a motor car, behind two oxen. He says that in ten years there will
      not be a mule in America. Senator has walked up to the machine, and the two have been standing
      nose to nose for an hour, neither going anywhere.
    options:
      - id: race
        label: Put fifty dollars on the mule, to the well
        effects:
          - dollars add 50
          - name.legend add 5
          - hide add -9
          - relationships.thrale.grudge add 12
        outcome: >-
          It is two hundred yards, and takes until Sunday. Senator wins when the car rolls backward.
          You were standing behind it.
      - id: pump
        label: Sell the Colonel a corner for a filling station
        effects:
          - dollars add 90
          - name.good add -5
          - town.population add 8
          - relationships.thrale.trust add 15
        outcome: You tell Senator that it is only business. He has his supper facing the other way.

  - id: pictures
    title: The flickers
    character: wu
    mood: awe
    stage: mayor
    weight: 20
    once: true
    requires: [seen.frontier_closed >= 1]
    description: >-
      Some people from New Jersey have come to make a moving picture of the West. They have looked
      the town over and it will not do. They propose to build another next to it, with only the
      fronts.
    options:
      - id: build
        label: Let them
        effects: [dollars add 80, name.legend add 5, town.population add -20]
        outcome: >-
          Twenty people move into it. They say that it is draftier, but that it has more of the old
          spirit.
      - id: backs
        label: Insist that they take the town as it is
        effects: [name.good add 6, name.legend add -3, relationships.wu.trust add 10]
        outcome: They expose one reel, of the dog crossing the street. It is much admired in France.

  - id: electric
    title: The current
    icon: zap
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 16]
    description: >-
      The electric light has been put into the saloon, and the customers have seen it. They have
      also seen each other, and the painting over the bar, which had been understood for twenty
      years to be a lady. It is a map of Ohio.
    options:
      - id: out
        label: Shoot out the bulb
        effects: [name.legend add 6, dollars add -20, name.good add -2]
        outcome: >-
          There is a long sigh. After a minute or two, somebody says that she has not aged a day.
      - id: on
        label: Say that people must face facts
        effects: [name.good add 5, town.population add 6, hide add -5, name.legend add -2]
        outcome: >-
          Eleven men go home to their wives. One stays, and says that he likes her better now that
          he knows her.

  - id: dude_ranch
    title: Paying hands
    character: tull
    mood: suspicious
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 10]
    description: >-
      A broker from Boston has offered the Widow Tull forty dollars a week to let him mend her
      fence. She has had the Doc look at him. Now six more have written, and she wants to know if it
      is legal to take it.
    options:
      - id: license
        label: Rule that it is, with a license
        effects:
          - dollars add 55
          - relationships.tull.trust add 12
          - name.good add -4
          - town.population add 7
        outcome: >-
          The real hands are kept on to go round at night and do it over. They are also to be called
          Slim.
      - id: wages
        label: Rule that a man who works must be paid
        effects: [name.good add 6, relationships.tull.grudge add 10, dollars add -10]
        outcome: >-
          He gets twelve dollars at the end of the month. It is the first money that he ever earned,
          and he has to go behind the barn.

  - id: finch_customer
    title: At last
    character: finch
    mood: afraid
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 20]
    description: >-
      A stranger has died at the hotel, peacefully, with money on him. You find Mr Finch sitting on
      the stairs. It has been so long. He has been up twice with the tape and come down again, and
      he thinks that perhaps they had better send to Almost.
    options:
      - id: hold
        label: Go up with him, and hold the other end
        effects:
          - name.good add 6
          - relationships.finch.trust add 25
          - hide add -4
          - name.legend add -2
        outcome: >-
          It is beautifully done, and you have got as far as the hymn when the man sits up and asks
          about breakfast. Mr Finch says that he is almost glad.
        turningPoint: You held the other end of the tape for Mr Finch.
      - id: credit
        label: Let it be thought that you shot him
        effects: [name.legend add 8, bounty add 25, relationships.finch.grudge add 8]
        outcome: >-
          The man comes down at noon, having only been a heavy sleeper. It is thought to show how
          lightly you can do it.

  - id: wu_blank
    title: Nothing to report
    character: wu
    mood: tired
    stage: [sheriff, mayor]
    weight: 14
    once: true
    description: >-
      Miss Wu has put her head down on the type. She has been making things up for nineteen years
      and has come to the end. The paper goes to press at six, and all that she has is that it is
      Thursday.
    options:
      - id: facts
        label: Tell her to print what happened
        effects: [name.good add 6, relationships.wu.trust add 15, name.legend add -4]
        outcome: >-
          It says who was ill, who called on whom, and that the Prewitts have painted their door. It
          sells out. People had no idea that so much went on.
      - id: oblige
        label: Go out and fall off something
        effects: [name.legend add 6, hide add -10, relationships.wu.trust add 10]
        outcome: >-
          You give her the livery roof. She says that she has had that, but she thanks you, and
          makes it a balloon.

  - id: lull_seeds
    title: The envelope
    subtitle: >-
      {{if chose.lull_fair == lap}}You carried one ninety miles, and he thinks that you have the lap for it.{{else if chose.tomatoes == confess}}He says that at least you are known to like them.{{end}}
    character: lull
    mood: old
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 22]
    description: >-
      Lull’s knees have given out, and he can no longer get down to the tomatoes, or up from them.
      He has brought you an envelope with nine seeds in it, and eleven pages of instructions. They
      want talking to, he says, but not about politics.
    options:
      - id: grow
        label: Grow them yourself
        effects:
          - hide add -5
          - name.legend add -4
          - name.good add 5
          - relationships.lull.trust add 25
          - saddlebag push Nine tomato seeds
        outcome: >-
          You miss two council meetings and a gunfight. In August you catch yourself counting them,
          and looking at small boys.
        turningPoint: Lull left you his tomatoes.
      - id: company
        label: Sell them to a seed company, in his name
        effects: [dollars add 60, name.legend add 3, relationships.lull.grudge add 8]
        outcome: >-
          It is in the catalog as Lull’s Early Vigorous. He says that he does not know where they
          got either word.

  - id: tomato_theft
    title: One short
    icon: leaf
    stage: mayor
    weight: 40
    once: true
    requires: [chose.lull_seeds == grow, since.lull_seeds >= 7]
    description: >-
      There were fourteen on the vine last night, and there are thirteen. You have sent for the new
      deputy and told him that you want a posse. There are seeds on the pinafore of a very small
      girl. The deputy has seen them too. He clears his throat, and says that he ate it.
    options:
      - id: believe
        label: Believe him
        effects: [name.good add 7, name.legend add -3]
        outcome: >-
          You tell him that you are disappointed, and forgive him the following Sunday. Lull, when
          he hears of it, says that the boy will do.
      - id: posse
        label: Have the posse anyway
        effects: [name.legend add 6, dollars add -25, hide add 5]
        outcome: >-
          You are out four days, and it is like old times. She rides in front of you on the saddle,
          and helps look.

  - id: geyser
    title: Old Doubtful
    icon: mountain
    stage: [sheriff, mayor]
    weight: 14
    once: true
    description: >-
      A geyser has broken out behind the Methodist church. It would be the making of the town if it
      kept hours, but it goes off only when it is not expected, and most often during the long
      prayer.
    options:
      - id: boiler
        label: Put a man underneath with a boiler
        effects: [dollars add 45, name.legend add 4, name.good add -4, town.population add 10]
        outcome: >-
          It now plays at ten and three. The real one comes up once during a performance, and is
          hissed.
      - id: laundry
        label: Pipe it to a public washhouse
        effects: [name.good add 7, dollars add -30, hide add 4]
        outcome: >-
          The town is clean for the first time. Two men who had been partners for years find that
          they are brothers.

  - id: hermit
    title: The hermit
    icon: home
    stage: [sheriff, mayor]
    weight: 14
    once: true
    description: >-
      The hermit of Bald Knob has come down to complain. Another hermit has settled within four
      miles of him. The fellow does nothing, he says, and says nothing, and keeps it up at all
      hours.
    options:
      - id: line
        label: Ride up and survey a line between them
        effects: [name.good add 6, hide add -7, town.population add 1]
        outcome: >-
          They meet at it daily to see that it is respected. By fall they have a checkerboard,
          exactly half on each side.
      - id: zone
        label: Sell hermit licenses, one to a mountain
        effects: [dollars add 40, name.legend add 3, name.good add -3]
        outcome: You have eleven mountains and ninety applicants. They form an association.

  - id: hanging_tree
    title: Arbor Day
    icon: leaf
    stage: [sheriff, mayor]
    weight: 14
    once: true
    description: >-
      The town’s hanging tree was planted in 1872 and has now reached four feet. The only man ever
      sentenced to it has been waiting in the jail, and watering it, as he is the one with the time.
      He has come to say that he thinks it has a blight.
    options:
      - id: pardon
        label: Pardon him
        effects: [name.good add 7, name.legend add -5, town.population add 1]
        outcome: >-
          He thanks you, but asks who is going to see to the tree. He is given a small salary.
      - id: expert
        label: Send for a tree man. The law is the law
        effects: [name.legend add 6, dollars add -25, name.good add -2]
        outcome: >-
          The tree man says that somebody has been pinching out the top for years, very lovingly.

  - id: cavalry
    title: Relief
    icon: shield
    stage: [sheriff, mayor]
    weight: 14
    once: true
    description: >-
      The cavalry has come over the hill with bugles, in answer to an appeal sent in 1869. Nobody
      can remember what it was about. They have ridden a long way, and the lieutenant is very young,
      and keeps asking if they are in time.
    options:
      - id: nick
        label: Tell him that they are, just
        effects: [name.good add 6, dollars add -35, name.legend add 1]
        outcome: >-
          The town lies down in the street and is revived, and then gives them supper. He writes to
          his mother that it was all worth it.
      - id: bill
        label: Tell him no, and put in a claim
        effects: [dollars add 70, name.good add -4, bounty add 15]
        outcome: >-
          Congress votes a sum for the survivors, and a monument, which you are asked to unveil. You
          are on it.

  - id: temperance
    title: The hatchet
    icon: cup
    stage: mayor
    weight: 20
    once: true
    description: >-
      A lady from Kansas has come to break up the saloon with a hatchet. She is sixty-six, and has a
      bad shoulder, and the bar is solid walnut. She has been at it since nine. The customers have
      begun giving her advice.
    options:
      - id: turn
        label: Take a turn for her
        effects: [name.good add 6, hide add -6, dollars add -25]
        outcome: >-
          Then everybody wants one. It is kindling by dusk, and the men are so dry from the work
          that she sends to Almost for a barrel.
      - id: arrest
        label: Arrest her, with every attention
        effects: [name.legend add 6, dollars add 15, name.good add -2]
        outcome: >-
          You use both pairs of handcuffs and call for help. She says that it is the first town
          where she has been taken seriously.

  - id: sign_painter
    title: The sign
    icon: users
    stage: mayor
    weight: 16
    cooldown: 55
    description: >-
      The man who paints the population on the sign has given notice. Mrs Prewitt is expecting, old
      Pruitt is poorly, and a drummer keeps going back for his hat. He has been up and down the
      ladder five times since breakfast.
    options:
      - id: about
        label: Let him put “About”
        effects: [name.good add 4, name.legend add -3, hide add 4]
        outcome: Almost protests that this is an infringement.
      - id: round
        label: Have him add a zero, and take the year off
        effects: [name.legend add 6, bounty add 10, dollars add -10]
        outcome: A department store writes, and a bishop.

  - id: insurance
    title: A good risk
    character: finch
    mood: suspicious
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 6]
    description: >-
      A man from Hartford has noticed that nobody dies here, and has insured the whole town at a
      penny a week. Now he follows people about with mufflers. He and Mr Finch have met twice at the
      foot of the same ladder, and there have been words.
    options:
      - id: hartford
        label: Give Hartford the freedom of the town
        effects:
          - hide add 12
          - name.legend add -5
          - relationships.finch.grudge add 15
          - dollars add 15
        outcome: He has the corners taken off your desk. You are not let to have fish.
      - id: sides
        label: Assign them each one side of the street
        effects: [name.legend add 4, relationships.finch.trust add 15, hide add -6]
        outcome: >-
          The young people take to walking on Mr Finch’s side, for a dare. He raises his hat to
          every one.

  - id: oregon_party
    title: From Oregon
    icon: sun
    stage: mayor
    weight: 20
    once: true
    requires: [seen.unpack >= 1, since.unpack >= 8]
    description: >-
      A wagon has come in from the wrong direction. It is a family from Oregon. They say that it
      rains there all the time, and that their grandmother always spoke of a place that she passed
      through once, with one street and one well, where she wished that they had stopped.
    options:
      - id: welcome
        label: Tell them that this is it
        effects: [name.good add 6, town.population add 9, dollars add -20]
        outcome: >-
          They look at it for some time. Then the father says that it must be a little farther on,
          and that they will just stay until spring.
      - id: hush
        label: Get them away before they talk
        effects: [name.legend add 4, dollars add -10, hide add 4, name.good add -2]
        outcome: You tell the town that they were lunatics. People have got to have an Oregon.

  - id: sealed_box
    title: To be opened in 1990
    character: wu
    mood: driven
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 24]
    description: >-
      A tin box is to go under the courthouse step, for the people of a hundred years hence. Miss Wu
      has put in the paper, and the Widow a jar of beets. There is room for one thing from the
      mayor.
    options:
      - id: pistol
        label: Your revolver
        effects: [name.legend add 7, aim add -15, name.good add 1]
        outcome: >-
          It is opened before the Governor and a high school band. You had meant to unload it.
        turningPoint: You left your revolver to posterity, loaded.
      - id: dollars
        label: Four dollars, and directions to the livery
        effects: [name.good add 6, dollars add -4, name.legend add -3]
        outcome: >-
          You add a line to say that it is dry on the left-hand side, and that they need not decide
          anything right away.
        turningPoint: You left four dollars for the next stranger.

  - id: dog_crossing
    title: The dog
    icon: paw
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 26]
    description: >-
      The dog who crosses the street has got old, and now takes most of the morning. The freight
      line complains that it is losing an hour each way. It has offered to buy him a very nice place
      in the country, all on one side.
    options:
      - id: flag
        label: Give him the right of way, by ordinance
        effects: [name.good add 7, dollars add -30, town.population add -4]
        outcome: >-
          A man goes out with a flag. At about eleven it is seen to have been a mistake, and the man
          goes out again.
        turningPoint: You gave the dog the right of way.
      - id: carry
        label: Carry him over yourself, mornings
        effects: [name.legend add 4, hide add -7, name.good add 2]
        outcome: He looks about him on the other side, and then up at you. You carry him back.

  - id: duel_pension
    title: Old soldiers
    character: kid
    mood: tired
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 12]
    description: >-
      There are now nine retired gunfighters at the hotel, and none will sit with his back to the
      door. The dining room has four corners. Five of them have been eating in the yard, and the Kid
      has been sent to say that it is getting on for winter.
    options:
      - id: round
        label: Build them a room with nine corners
        effects: [dollars add -50, name.good add 6, relationships.kid.trust add 15]
        outcome: >-
          It is the only building in Nearly to be noticed by architects. It has no door, and they
          are passed in through the roof.
      - id: door
        label: Sit with your own back to it, and keep watch
        effects: [name.legend add 7, hide add -7, relationships.kid.trust add 8]
        outcome: >-
          They point out that you cannot keep watch that way. But it is the bravest thing that they
          ever saw, and they come in to look.

  - id: rain_at_last
    title: Rain
    subtitle: >-
      {{if chose.rainmaker == fire}}She says that your cannon was slow.{{else if chose.rainmaker == run}}She wonders if it is that man you ran off.{{end}}
    character: tull
    mood: awe
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 15]
    description: >-
      It is raining. Children of nine are screaming, and being told what it is. The Widow Tull has
      stood in the street for an hour with her hat off. She says that she has wanted only this since
      the second husband, and that now she does not know what she is for.
    options:
      - id: hay
        label: Point out that her hay is lying cut
        effects: [relationships.tull.trust add 20, hide add -7, name.good add 5]
        outcome: >-
          “Blast this rain,” she says, and the color comes back to her face. You are both out until
          midnight, getting it in.
        turningPoint: It rained, and you gave the Widow Tull something to complain of.
      - id: credit
        label: Announce that it is a policy of yours
        effects: [name.legend add 8, name.good add -3, relationships.tull.grudge add 10]
        outcome: >-
          It goes on for nineteen days. A delegation comes by boat to ask if you would consider
          other policies.

  - id: oil
    title: Something in the well
    character: thrale
    mood: smile
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 20]
    description: >-
      The new well has come in black, and burns. The town is very much disgusted. The Colonel, who
      happened to be passing with a derrick, says that he hates to see people in trouble, and will
      take it off your hands for a hundred dollars.
    options:
      - id: sell
        label: Take the hundred
        effects:
          - dollars add 100
          - relationships.thrale.trust add 20
          - name.good add -5
          - town.population add 30
        outcome: He endows a university out of the first week. You are sent a calendar every year.
      - id: keep
        label: Ask why he has brought a derrick
        effects: [name.good add 6, relationships.thrale.grudge add 20, dollars add -20]
        outcome: >-
          The town keeps it, and uses it on hinges. There is not a squeak in Nearly to this day, and
          some two billion barrels left.

  - id: doc_patient
    title: Physician
    subtitle: >-
      {{if chose.doc_school == coach}}You remind her that she has a diploma in people.{{else if seen.patched_up >= 1}}She says that she would have done as much for you, and nearly did.{{end}}
    character: doc
    mood: furious
    stage: mayor
    weight: 20
    once: true
    requires: [stageTurns >= 9]
    description: >-
      Doc Ruiz has broken her leg. She has examined it, and given her professional opinion, and has
      sent for you because you have a revolver. She says that she has never made an exception and
      does not propose to start with herself.
    options:
      - id: set
        label: Set it, to her directions
        effects: [name.good add 7, hide add -6, relationships.doc.trust add 20]
        outcome: >-
          She bites through a rein and part of your sleeve. She is about by spring, and calls it a
          fluke, but two horses that year are given a second opinion.
      - id: miss
        label: Take careful aim, and miss six times
        effects: [name.legend add -6, relationships.doc.trust add 12, aim add 6, name.good add 3]
        outcome: >-
          She says that she has never seen such shooting, and gets up on one elbow to show you, and
          from then on she mends.

  - id: weather_bureau
    title: The forecast
    icon: rain
    stage: mayor
    weight: 16
    cooldown: 60
    requires: [stageTurns >= 5]
    description: >-
      The government wants the weather telegraphed daily, and has sent instruments. The wind has
      taken them. The town has always gone by Mrs Pruitt’s hip, which is never wrong, but she has
      heard that there is a salary.
    options:
      - id: hip
        label: Put the hip on the federal payroll
        effects: [dollars add 25, bounty add 15, name.legend add 4]
        outcome: It is carried as a Lieutenant Hipp, and is twice promoted.
      - id: self
        label: Go up on the roof yourself each morning
        effects: [name.good add 5, hide add -6]
        outcome: >-
          You wire WINDY. After a year Washington asks if you would let them know only when it is
          not.
