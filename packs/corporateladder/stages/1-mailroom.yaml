# The Mailroom: small sums, long corridors, and everybody's secrets in a sack.

events:
  - id: first_day
    title: Induction
    character: dot
    stage: mailroom
    weight: 10
    priority: 9
    once: true
    requires: [turn == 1]
    description: >-
      “Trolley pulls left,” says Dot. “Lift lies. Don’t run, it gives them ideas.” She looks you
      over as if estimating postage. “Three sorts come through here. Them that learn the names, them
      that learn the round, and them that hold the envelopes up to the light. Which are you?”
    options:
      - id: names
        label: “I’m good with names.”
        effects: [reputation.goodwill add 4, relationships.dot.likes_you add 8]
        outcome: >-
          By noon you know forty. Two of them, on being greeted, look behind themselves. One follows
          you to the lift to hear it again.
      - id: round
        label: “Show me the round.”
        effects: [skills.competence add 4, stress add 3, relationships.dot.wants_to_help_you add 10]
        outcome: >-
          It is six miles. Dot draws it on the back of your contract, marking the wet floors, the
          good biscuits and a man on twelve who must never be asked how he is.
      - id: light
        label: “Where’s the best light?”
        effects: [reputation.dread add 4, conscience add -3, relationships.dot.fears_you add 5]
        outcome: >-
          She points, without a word, to a lamp. The desk beneath it has been worn into a shallow
          dip by the elbows of future vice presidents.

  - id: sorting
    formerly: [photo_day, courier_war]
    title: Second post
    icon: mail
    stage: mailroom
    weight: 1
    description: >-
      {{vary}}Four sacks, and nothing in them but the ordinary sorrow of commerce. The radio is
      playing a song about a truck.{{or}}A quiet day. Somebody has posted a single shoe, and
      somebody else has signed for it.{{or}}It is all catalogues. Percy is humming, and the pipes
      are doing the thing that they do.{{end}}
    options:
      - id: sort
        formerly: [chain, tea, net, laugh, real, stare]
        label: Get through all four
        effects: [skills.competence add 2, stress add 3]
        outcome: >-
          Somewhere in the third sack your hands learn the alphabet and let the rest of you go.
      - id: round
        label: Take the long way round with the trolley
        effects: [reputation.goodwill add 2, skills.competence add -1, stress add -2]
        outcome: >-
          You hear about a knee, a divorce and a conservatory, and are able to pass each on to
          someone who will enjoy it.
      - id: hold
        label: Leave one floor’s post until tomorrow
        effects: [reputation.dread add 2, reputation.goodwill add -1]
        outcome: >-
          You pick the eighth, for no reason. The eighth spends all afternoon working out the
          reason.

  - id: perfumed_letter
    title: Private and confidential
    icon: mail
    stage: mailroom
    weight: 20
    once: true
    description: >-
      A lilac envelope for the Head of Compliance has come unstuck in the damp. You do not read it.
      You merely become aware that he is somebody’s Naughty Badger.
    options:
      - id: reseal
        label: Glue it shut and forget it
        effects: [conscience add 5, skills.competence add 3, stress add 4]
        outcome: >-
          The glue takes. The forgetting does not. For the rest of your career you will be unable to
          hear him say “robust controls”.
      - id: badger
        label: Hand it over, and mention what a stamp costs
        effects: [reputation.dread add 6, money add 60, conscience add -7, trouble add 5]
        outcome: >-
          “Lot of them about this year,” you say. “In the hedges.” On Friday there are three
          twenties in your pigeonhole, and he has stopped humming in the lift.
      - id: share
        label: Tell only the post room, in confidence
        effects: [reputation.goodwill add 6, conscience add -4, trouble add 5, word add -5]
        outcome: >-
          By Friday the canteen has a Badger Pie on. He orders it, poor man, and says it’s very
          good.

  - id: franking_machine
    title: The franking machine
    character: dot
    mood: concerned
    stage: mailroom
    weight: 20
    cooldown: 45
    description: >-
      The franking machine has begun stamping everything 14 MARCH 1987. “It was happy then,” says
      Dot. The engineer can come in nine weeks.


      {{if wronged}}“Not that you’d know about loyalty to old things.”
      {{else if enemy}}She stands between you and it.
      {{else if friend}}She has already got out the screwdriver you like.{{end}}
    options:
      - id: mend
        formerly: [hand]
        label: Take the back off
        effects: [stress add 4]
        chance:
          percent: 50
          bonus: { skills.competence: 1.2 }
          success:
            effects: [skills.competence add 6, relationships.dot.wants_to_help_you add 10]
            outcome: >-
              Inside are a spring, a cog and most of a 1987 sandwich. You remove one of these and
              the present resumes.
          failure:
            effects: [skills.competence add 3, money add -45, relationships.dot.likes_you add -5]
            outcome: >-
              You finish with three screws over. It now says 1974, and the screws come out of your
              wages.
      - id: backdate
        label: Let it be known that you can backdate things
        effects:
          - money add 70
          - reputation.dread add 4
          - conscience add -5
          - trouble add 6
          - relationships.dot.likes_you add -8
        outcome: >-
          A queue forms, of senior people holding late tax returns and birthday cards to their
          wives.

  - id: live_parcel
    title: This way up
    icon: package
    stage: mailroom
    weight: 20
    once: true
    description: >-
      A parcel for Marketing is marked LIVE SAMPLES, and has moved about a foot since you came in.
      Marketing is on an away day until Thursday.
    options:
      - id: home
        label: Take it home with you
        effects:
          - reputation.goodwill add 7
          - stress add 6
          - money add -35
          - conscience add 3
          - trouble add 4
        outcome: >-
          Twelve ducklings, for a campaign about getting them in a row. They imprint. On Thursday
          you lead them through reception and are, briefly, the best-loved person in the building.
      - id: form
        formerly: [desk]
        label: Find the correct procedure
        effects:
          - skills.competence add 5
          - conscience add -2
          - relationships.dot.wants_to_help_you add 5
        outcome: >-
          There is one. Form 31-D, Poultry, last used in the war. A man comes out of a door you had
          taken for a cupboard, says “At last,” and bears them away in the direction of the canteen.

  - id: trolley_race
    title: The B2 Grand Prix
    character: wendell
    mood: grin
    stage: mailroom
    weight: 20
    cooldown: 45
    requires: [seen.wendell_job == 0]
    description: >-
      After six, the night sorters race trolleys down the ramp to the loading bay. Wendell is
      ballast. “It’s really good exposure,” he says, doing up a helmet made of padded envelopes.


      {{if wronged}}He has asked if he might be somebody else’s ballast.
      {{else if enemy}}He checks the strap twice when he sees who’s pushing.
      {{else if friend}}He has saved you the trolley with all its wheels.{{end}}
    options:
      - id: race
        formerly: [axle]
        label: Put $30 on yourself and push
        effects: [trouble add 4, stress add -6]
        chance:
          percent: 45
          bonus: { skills.competence: 0.8 }
          success:
            effects:
              - money add 60
              - reputation.goodwill add 5
              - relationships.wendell.likes_you add 10
            outcome: >-
              Everyone else steers against the pull to the left. You have chosen a left-hand bend.
          failure:
            effects:
              - money add -30
              - reputation.goodwill add 3
              - relationships.wendell.fears_you add 10
            outcome: >-
              Wendell leaves the trolley at the second bollard and is signed for by a courier.
      - id: book
        label: Run the book
        effects:
          - money add 45
          - reputation.dread add 5
          - conscience add -3
          - relationships.wendell.likes_you add -6
        outcome: >-
          By the end of the week four grown men owe you money and have started calling you by your
          surname.

  - id: sign_here
    title: Signature required
    character: gordon
    mood: concerned
    stage: mailroom
    weight: 20
    cooldown: 45
    requires: [chose.gordon_layer != cut]
    description: >-
      Gordon Plimsoll will not sign for a box. He signed for something in 2014 and ended up running
      it. “Once bitten, twice the man,” he says, with his hands in his armpits.


      {{if wronged}}“Not from you, especially,” he adds.
      {{else if enemy}}He has put a filing cabinet between you.
      {{else if friend}}He looks at you as at a lifeboat.{{end}}
    options:
      - id: wait
        formerly: [trace]
        label: Stand there, holding out the pen
        effects:
          - reputation.dread add 6
          - stress add 2
          - relationships.gordon.fears_you add 15
          - relationships.gordon.grudge add 8
          - relationships.dot.wants_to_help_you add 6
        outcome: >-
          It takes fifty minutes. People bring their coffee over to watch. You do not blink much,
          and this is remembered.
      - id: forge
        label: Sign it for him
        effects:
          - reputation.goodwill add 4
          - trouble add 6
          - relationships.gordon.likes_you add 15
          - relationships.gordon.wants_to_help_you add 10
          - relationships.dot.likes_you add -8
        outcome: >-
          “You’re a diamond in the ointment,” he whispers. The box contains his ten-year service
          award, nine years late. Dot knows your handwriting, and looks at the slip for a good
          while.

  - id: tube
    title: The pneumatic tube
    icon: zap
    stage: mailroom
    weight: 20
    once: true
    description: >-
      Behind the Christmas decorations is a brass tube, disused since 1979. This morning it coughs,
      and delivers a capsule. The note says: URGENT. SELL THE ZEPPELIN SHARES?
    options:
      - id: follow
        formerly: [yes]
        label: Trace the pipe through the building
        effects: [skills.competence add 6, stress add 7, drawer push A map of the ducts]
        outcome: >-
          It takes three lunch hours and ends behind a bookcase on thirty-one. You never find the
          sender, but you now know how to get anywhere without being seen in a corridor.
      - id: sweets
        label: Use it to fire toffees at the upper floors
        effects: [reputation.goodwill add 6, money add -15, trouble add 5]
        outcome: They come out of a grating in Payroll, where a small religion forms.
      - id: sell
        label: Write NO, and buy some yourself
        effects: [money add -40, skills.patter add 4]
        chance:
          percent: 50
          success:
            effects: [money add 160]
            outcome: >-
              There turn out to be three left in the world, and a collector in Ohio has the other
              two.
          failure:
            effects: [stress add 4]
            outcome: >-
              The certificate is very handsome. The company was wound up in 1937, rather suddenly.

  - id: lift_with_crake
    title: Going up
    character: crake
    stage: mailroom
    weight: 20
    cooldown: 45
    description: >-
      The lift stops and the Chief Financial Officer gets in beside your trolley. Staff with
      trolleys are meant to get out. He says something, very quietly, to the doors.


      {{if wronged}}It sounded like a sum, carried forward.
      {{else if enemy}}He has moved his wallet to the far pocket.
      {{else if friend}}It may have been your name.{{end}}
    options:
      - id: pardon
        formerly: [out]
        label: “Sorry, you’ll have to speak up.”
        effects:
          - reputation.dread add 6
          - trouble add 6
          - relationships.crake.fears_you add 8
          - relationships.crake.likes_you add -5
          - relationships.dot.likes_you add 6
        outcome: >-
          Nobody has ever said it. He turns and looks at your lanyard for seven floors. The story
          reaches the basement before you do.
      - id: agree
        label: Say “I couldn’t agree more”
        effects:
          - skills.patter add 5
          - conscience add -2
          - relationships.crake.wants_to_help_you add 8
        outcome: “Good,” he breathes. “So few do.” You will wonder for years what it was.
      - id: stairs
        label: Get out, and take the trolley up the stairs
        requires: [stress < 65]
        effects: [stress add 8, skills.competence add 4, relationships.crake.likes_you add 8]
        outcome: >-
          Nineteen floors. You arrive knowing exactly what each department’s post weighs, and which
          could be lost without harm.

  - id: leaving_card
    title: Sorry you’re leaving
    icon: users
    stage: mailroom
    weight: 20
    once: true
    description: >-
      A leaving card has been going round in the internal post so long that the woman it is for has
      left, come back as a contractor, and been made head of the department. There is $85 in the
      envelope.
    options:
      - id: refund
        formerly: [deliver]
        label: Return each contribution to its giver
        requires: [stress < 65]
        effects: [skills.competence add 5, conscience add 5, stress add 7]
        outcome: Sixty-one visits. Nine people claim to have put in the same twenty.
      - id: cake
        label: Turn it into cake for the whole floor
        effects: [reputation.goodwill add 5, conscience add -2, trouble add 2]
        outcome: Nobody asks what the cake is for. Several people tell each other they’ll be missed.
      - id: keep
        label: Consider it undeliverable
        effects: [money add 85, conscience add -7, trouble add 3]
        outcome: It is mostly coins. You walk to the bus like a knight in armour.

  - id: rubber_bands
    title: The ball
    character: dot
    stage: mailroom
    weight: 20
    once: true
    description: >-
      Dot’s rubber-band ball was begun under a different Pope and is now the size of a calf.
      Facilities has classed it as an unlicensed structure, and is sending a man at three.


      {{if wronged}}“Go on,” she says. “You’ll enjoy it.”
      {{else if enemy}}She thinks that you rang them.
      {{else if friend}}She hasn’t asked. She has just mentioned three o’clock twice.{{end}}
    options:
      - id: hide
        formerly: [meet]
        label: Roll it somewhere safe
        effects:
          - reputation.goodwill add 5
          - trouble add 7
          - relationships.dot.likes_you add 15
          - relationships.dot.wants_to_help_you add 8
          - relationships.tibbs.likes_you add -8
        outcome: >-
          You put it in a breakout space on six, where it is taken for seating and wins a design
          award.
      - id: unwind
        label: Unwind it and return the bands to stores
        effects:
          - skills.competence add 6
          - money add 60
          - relationships.dot.likes_you add -15
          - relationships.dot.grudge add 25
          - relationships.tibbs.likes_you add 10
        outcome: >-
          You get a savings award. At the very centre is a ring, and a note saying “Ask me again in
          the spring.” Dot puts them in her cardigan and does the second post.
        turningPoint: You unwound Dot’s rubber-band ball, and found what was in the middle.

  - id: christmas_hampers
    title: Surplus to requirements
    icon: package
    stage: mailroom
    weight: 20
    once: true
    description: >-
      A supplier has sent a hamper to a buyer who died in June. There is a ham in it as big as a
      cello. Policy says that gifts must be declared by the recipient.
    options:
      - id: feast
        label: Lay it out on the sorting table
        effects:
          - reputation.goodwill add 5
          - stress add -4
          - trouble add 5
          - relationships.wendell.likes_you add 8
        outcome: >-
          The cleaners come, and the guards. Wendell eats with his eyes shut. A toast is drunk to
          the deceased, who is agreed to have been marvellous, whoever he was.
      - id: widow
        label: Take it across town to his widow
        effects: [conscience add 7, money add -20, stress add 2]
        outcome: >-
          She says he never once brought one home. She wonders where they all went, thirty years of
          hams, and you both look at the ham.
      - id: supplier
        label: Ring the supplier and ask what it was for
        effects: [reputation.dread add 4, money add 50, conscience add -4]
        outcome: There is a silence. The next hamper has your name on it, spelt correctly.

  - id: security_pass
    title: Photo identification
    icon: key
    stage: mailroom
    weight: 20
    once: true
    description: >-
      Your permanent pass has come. It bears the photograph of a man of sixty called Dr Anand, and
      it opens every door in the building.
    options:
      - id: return
        formerly: [roof]
        label: Hand it in
        effects: [conscience add 4, skills.competence add 5, stress add 4]
        outcome: >-
          They issue another, which has your face and opens nothing. Somewhere, a Dr Anand is let
          out of a stairwell.
      - id: roam
        label: Deliver to places where post has never been
        effects: [reputation.dread add 6, trouble add 7, drawer push Dr Anand’s pass]
        outcome: >-
          You appear in the executive sauna with a jiffy bag. No one knows how you did it, and no
          one feels quite alone again.

  - id: complaint_letter
    title: Dear Sir, again
    icon: mail
    stage: mailroom
    weight: 20
    once: true
    description: >-
      A Mr Ollerton has written every week for eleven years about a wobbling table. No department
      will accept the letters. This one says only, “I don’t suppose anyone reads these.”
    options:
      - id: reply
        formerly: [dump]
        label: Write back
        effects: [reputation.goodwill add 5, conscience add 3, trouble add 5]
        outcome: >-
          You put, “I do.” The following week he sends a jar of chutney, and four pages on the
          table.
      - id: visit
        label: Go round on Saturday and look at the table
        effects: [skills.competence add 6, conscience add 3, stress add 6, money add -15]
        outcome: >-
          One of its little rubber feet is missing. You wedge it with a beer mat. On the other
          three, in tiny letters, is a name that you see every morning over the door.

  - id: night_shift
    title: Annual report night
    character: dot
    mood: tired
    stage: mailroom
    weight: 20
    cooldown: 45
    description: >-
      Forty thousand annual reports have to be in envelopes by morning. It pays time and a half.
      “Nobody reads them,” says Dot, “but they notice if there’s nothing to throw away.”


      {{if wronged}}She asks everybody but you.
      {{else if enemy}}She doesn’t expect you to stay, and says so.
      {{else if friend}}She has done you a flask, in case.{{end}}
    options:
      - id: work
        label: Stuff envelopes until dawn
        requires: [stress < 65]
        effects:
          - money add 75
          - skills.competence add 4
          - stress add 12
          - relationships.dot.wants_to_help_you add 8
        outcome: >-
          At four you have a paper cut on a paper cut and understand the business of every
          subsidiary, in the way that one understands things at four.
      - id: crew
        label: Ring round for help, and split the money
        effects:
          - money add 20
          - reputation.goodwill add 5
          - trouble add 4
          - relationships.dot.likes_you add -3
        outcome: >-
          Nine people come, one with an accordion. Some six hundred shareholders receive a slice of
          pizza, and Dot receives their letters.
      - id: home
        label: Go home to bed
        effects: [stress add -10, relationships.dot.likes_you add -6]
        outcome: You sleep ten hours. In the morning it has all been done, and Dot says “Afternoon.”

  - id: shredding
    title: To be destroyed
    icon: eye
    stage: mailroom
    weight: 20
    once: true
    description: >-
      Legal sends down six bags for the shredder, with a note: DO NOT READ. On top, face up, in
      large type, is a list headed PEOPLE WE COULD DO WITHOUT.
    options:
      - id: warn
        formerly: [shred]
        label: Have a quiet word with those on it
        effects: [reputation.goodwill add 6, trouble add 8, conscience add 2]
        outcome: >-
          They update their CVs and press your hand. It turns out to have been for the Legal
          department’s barbecue.
      - id: keep
        label: Fold it into your pocket
        effects: [reputation.dread add 6, conscience add -5, drawer push A list of names]
        outcome: >-
          You need never show it to anyone. It is enough to take it out sometimes, look at a person,
          and put it back.

  - id: wrong_meeting
    title: Do come in
    character: brandt
    stage: mailroom
    weight: 20
    cooldown: 45
    description: >-
      You open a door with a parcel and fourteen people turn round. “And here’s the voice of the
      customer,” says a consultant, who has lost his place. “What would you say is our biggest
      opportunity?”


      {{if wronged}}He has picked you on purpose.
      {{else if enemy}}He sees who it is, too late.
      {{else if friend}}He mouths “Help me.”{{end}}
    options:
      - id: bluff
        formerly: [parcel]
        label: “I’d want to challenge the word ‘our’.”
        effects: [skills.patter add 4]
        chance:
          percent: 50
          bonus: { skills.patter: 1.5 }
          success:
            effects:
              - reputation.dread add 3
              - reputation.goodwill add 3
              - relationships.brandt.likes_you add 12
            outcome: >-
              There is a low moan. Somebody writes OUR? on the wall. It will be the strategy for two
              years.
          failure:
            effects: [trouble add 6, stress add 4]
            outcome: “Go on,” says Brandt. It had not occurred to you that there would be more.
      - id: honest
        label: “You could put the floor number on your post.”
        effects: [skills.competence add 4, conscience add 2, relationships.brandt.fears_you add 5]
        outcome: >-
          It would save $200,000 a year. It is put in a part of the whiteboard called the Car Park,
          and wiped off at six.

  - id: stamp_audit
    title: A discrepancy
    character: lorna
    stage: mailroom
    weight: 20
    once: true
    description: >-
      “It has been noticed,” says Lorna from HR, “that eleven dollars of stamps cannot be accounted
      for. A name is being sought.” You know that Dot posts the cleaners’ letters home for them.


      {{if wronged}}Yours has been typed in already, to save time.
      {{else if enemy}}She has brought a colleague, as a witness.
      {{else if friend}}She has left the box for the name in pencil.{{end}}
    options:
      - id: me
        label: “That was me.”
        effects:
          - trouble add 10
          - money add -11
          - reputation.goodwill add 3
          - conscience add 4
          - relationships.dot.wants_to_help_you add 20
          - relationships.dot.likes_you add 10
        outcome: >-
          It is written down. Nothing is said in the basement, but the next day your mug has been
          moved to the hook by the radiator.
        turningPoint: >-
          You took the blame for eleven dollars of stamps, and got the hook by the radiator.
      - id: cost
        label: Work out what the inquiry has cost so far
        effects:
          - skills.competence add 5
          - stress add 5
          - relationships.lorna.likes_you add -6
          - relationships.lorna.fears_you add 6
        outcome: >-
          $4,310. Lorna looks at the figure for some time. “The stamps are felt to have been found,”
          she says.
      - id: hint
        label: “Ask Dot about the cleaners.”
        effects:
          - reputation.dread add 7
          - conscience add -7
          - money add 30
          - relationships.lorna.likes_you add 10
          - relationships.dot.grudge add 30
          - relationships.dot.likes_you add -15
        outcome: >-
          Dot gets the first warning of her forty-one years, and you get a voucher. She pins hers up
          by the kettle. The cleaners start buying their own stamps, and stop doing under your
          chair.
        turningPoint: You gave Dot’s name to HR, over eleven dollars.

  - id: umbrella
    title: Lost property
    icon: rain
    stage: mailroom
    weight: 20
    cooldown: 45
    description: >-
      It is raining stair rods at five o’clock, the lobby is full of trapped executives, and you
      hold the key to thirty years of lost umbrellas.
    options:
      - id: give
        formerly: [owners]
        label: Hand them out to all comers
        effects: [reputation.goodwill add 6, trouble add 4]
        outcome: >-
          The Head of Treasury goes off under a frog with eyes on top. He keeps it. He is seen with
          it on dry days.
      - id: sell
        label: Ten dollars each. Fifteen, now.
        effects:
          - money add 90
          - reputation.dread add 4
          - reputation.goodwill add -4
          - conscience add -3
        outcome: >-
          A man who sets prices for a living tells you it’s immoral, and asks if you have ever
          thought of Sales.

  - id: promotion_to_cubicle
    title: A vacancy on four
    character: lorna
    stage: mailroom
    weight: 1200
    cooldown: 8
    requires:
      - { not: since.hearing_cubicle < 8 }
      - {
          any:
            [
              reputation.goodwill >= 40,
              reputation.dread >= 40,
              { all: [skills.competence >= 40, conscience >= 45] },
            ],
        }
    description: >-
      {{if seen.promotion_to_cubicle >= 1}}Lorna has come down again, and this time has brought her
      own chair. “The desk on four is still vacant,” she says. “Your name has been raised, for a
      second time, by much the same people. The reason is needed for the form.”{{else}}“A desk has
      been vacated on the fourth floor,” says Lorna, who has come down in person and is trying not
      to touch anything. “It has been aired. Your name has been raised. It would be helpful to be
      told why.”{{end}}


      {{if wronged}}“It was not raised by me.”
      {{else if enemy}}She stays near the door.
      {{else if friend}}She is very nearly smiling.{{end}}
    options:
      - id: liked
        label: “I think people just like having me around.”
        requires: [reputation.goodwill >= 40]
        nextStage: cubicle
        effects:
          - reputation.goodwill add -35
          - reputation.dread add -20
          - skills.competence add -20
          - stress add -5
          - relationships.dot.likes_you add 5
        outcome: >-
          {{if seen.promotion_to_cubicle > 1}}There has been another petition, or the same one with
          the date changed.{{else}}There has been a petition.{{end}} {{if wronged(dot)}}Dot’s name
          is not on it, but she franks it.{{else}}Dot gives you a parcel of sandwiches, though it is
          six floors. “Don’t write,” she says. “I’d only have to sort it.”{{end}}
        turningPoint: You left the mailroom by popular demand.
      - id: feared
        label: “I’ve handled everybody’s post for some time.”
        requires: [reputation.dread >= 40]
        nextStage: cubicle
        effects:
          - reputation.dread add -35
          - reputation.goodwill add -20
          - skills.competence add -20
          - trouble add 3
          - relationships.lorna.fears_you add 10
        outcome: >-
          “It was felt that you should be kept away from it,” Lorna agrees. Eight managers have
          written references, all by return.
        turningPoint: You were promoted to get you away from other people’s letters.
      - id: good
        label: “Nothing has gone missing since I came.”
        requires: [skills.competence >= 40, conscience >= 45]
        nextStage: cubicle
        effects:
          - skills.competence add -35
          - reputation.goodwill add -20
          - reputation.dread add -20
          - relationships.dot.wants_to_help_you add 10
        outcome: >-
          Lorna has to look up the code for merit. Dot shakes your hand, once, like someone testing
          a door.
        turningPoint: You got out of the mailroom on merit. The code had to be looked up.
      - id: stay
        label: “I’m not finished down here.”
        effects:
          - stress add -10
          - relationships.dot.likes_you add 10
          - conscience add 2
          - reputation.goodwill add -2
          - reputation.dread add -2
        outcome: >-
          “It will be asked again,” says Lorna. Dot says you’re a fool, and gives you the biscuit
          with the foil on.

  - id: hearing_mailroom
    title: Nowhere lower
    character: lorna
    mood: serious
    stage: mailroom
    weight: 10
    priority: 1
    cooldown: 6
    requires: [trouble >= 50]
    description: >-
      “Demotion has been recommended,” says Lorna, resting your file on a trolley. “It has since
      been pointed out that under this room there is only the river. Suggestions are invited.”


      {{if wronged}}The river has been looked into.
      {{else if enemy}}She reads it from behind the trolley.
      {{else if friend}}She has brought a cushion for you.{{end}}
    options:
      - id: fine
        label: Offer to pay for the damage
        effects: [money add -120, trouble add -35]
        outcome: A figure is arrived at by weighing the file.
      - id: course
        label: Attend Making Better Choices
        effects: [trouble add -35, stress add 10, reputation.dread add -5, skills.patter add 3]
        outcome: It is compulsory, and there is one sandwich filling.
      - id: dot
        label: Look at Dot
        requires: [relationships.dot.wants_to_help_you >= 15]
        effects: [trouble add -45, relationships.dot.wants_to_help_you add -15]
        outcome: >-
          “Leave it with me,” says Dot, “I’ll pop it in the internal.” It is never seen again.
