# Premises: Mr Tibbs, who loves the building, and Mrs Oyelaran, who has to clean it.

events:
  - id: premises_keys
    title: The round
    character: tibbs
    mood: explaining
    stage: [cubicle, manager]
    weight: 70
    once: true
    requires: [department == premises]
    description: >-
      Mr Tibbs takes you round the plant room, patting things. Behind the chiller is a door that
      isn’t on the plans, and behind that a kettle, six armchairs and a calendar. It is where the
      cleaners sit. “I’ve not seen this,” he says. “Have you?”


      {{if wronged}}He’d report it himself, if it would hurt you.
      {{else if enemy}}It is a test, and he has the form on him.
      {{else if friend}}He would like to be told that he hasn’t.{{end}}
    options:
      - id: seen
        label: Put it on the plans
        effects:
          - skills.competence add 6
          - reputation.dread add 3
          - relationships.tibbs.wants_to_help_you add 12
          - relationships.oyelaran.grudge add 20
          - sides add 1
        outcome: >-
          Once it exists, it has no fire exit. It is locked on Monday. They have their break on the
          stairs now, in order of seniority.
      - id: not
        label: “Seen what?”
        effects:
          - reputation.goodwill add 5
          - trouble add 5
          - relationships.oyelaran.likes_you add 12
          - relationships.oyelaran.wants_to_help_you add 12
          - relationships.tibbs.likes_you add -5
          - sides add -1
        outcome: On Friday there is a seventh armchair.

  - id: premises_minutes
    title: Ninety seconds a desk
    character: oyelaran
    mood: tired
    stage: [cubicle, manager]
    weight: 60
    once: true
    requires: [department == premises, seen.premises_choose == 0]
    description: >-
      The cleaning contractor has cut the time allowed to ninety seconds a desk, and you have been
      given the stopwatch. Mrs Oyelaran takes two minutes ten, because she lifts up the photographs
      of people’s children and does underneath.


      {{if wronged}}She has stopped lifting yours.
      {{else if enemy}}She goes slower when she sees you.
      {{else if friend}}She does yours in her own time.{{end}}
    options:
      - id: 'true'
        label: Write down two minutes ten
        effects:
          - skills.competence add 5
          - reputation.dread add 4
          - conscience add -3
          - relationships.oyelaran.grudge add 20
          - relationships.tibbs.likes_you add 8
          - sides add 1
        outcome: >-
          She is retrained. Within a month every child in the building has a grey line round it.
      - id: thumb
        label: Be slow with your thumb
        effects:
          - reputation.goodwill add 4
          - conscience add 2
          - trouble add 6
          - relationships.oyelaran.wants_to_help_you add 15
          - sides add -1
        outcome: >-
          On the strength of your figures the contractor concludes that it can be done in eighty.
      - id: try
        label: Have the contractor’s director try it
        effects:
          - reputation.dread add 6
          - trouble add 8
          - relationships.oyelaran.likes_you add 15
          - relationships.tibbs.likes_you add -8
        outcome: >-
          He takes six minutes, and breaks a mug. The time is put back, and a complaint is made
          about your tone.

  - id: premises_desks
    title: The seating plan
    icon: building
    stage: [cubicle, manager, director]
    weight: 50
    once: true
    requires: [department == premises]
    description: >-
      You are doing the moves for the sixth floor. There is one desk by the window, and one by the
      lavatory door. You have been brought, so far, a bottle of whisky, a doctor’s note that is
      plainly forged, and nothing at all by a man who really can’t breathe.
    options:
      - id: whisky
        label: Go by what you’ve been brought
        effects: [money add 2 * wage, reputation.dread add 5, conscience add -5]
        outcome: Word gets round that the plan is open to argument. By Friday you have a ham.
      - id: need
        label: Go by who needs it
        effects: [conscience add 5, skills.competence add 4, reputation.goodwill add -4]
        outcome: >-
          He says it’s a bit bright. The other two never forgive you, and one of them does the
          bonuses.
      - id: hat
        label: Draw it out of a hat, in public
        effects: [reputation.goodwill add 6, stress add 3, relationships.tibbs.likes_you add -6]
        outcome: >-
          The window goes to someone who works from home. It is felt to be completely fair, and the
          desk stays empty, in the sun, like a tomb.

  - id: premises_lift
    title: The lift lies
    character: tibbs
    mood: concerned
    stage: [cubicle, manager]
    weight: 55
    once: true
    requires: [department == premises]
    description: >-
      The lift’s certificate is due, and it has been saying “Ninth floor” at the eleventh since
      Easter. Mr Tibbs has looked after it for thirty years. If it fails they’ll replace it. “She’s
      only muddled,” he says. “She’s never dropped anyone.” The inspector is yours to show round.


      {{if wronged}}He doesn’t like to leave you alone with her.
      {{else if enemy}}He has hidden the log.
      {{else if friend}}He has put on a tie for her.{{end}}
    options:
      - id: cough
        label: Cough whenever she speaks
        effects:
          - reputation.goodwill add 3
          - trouble add 7
          - conscience add -4
          - relationships.tibbs.likes_you add 15
          - relationships.tibbs.wants_to_help_you add 15
          - sides add 1
        outcome: >-
          She passes. As the inspector leaves she says, distinctly, “Going down,” and goes up.
      - id: log
        label: Show him the log
        effects:
          - skills.competence add 6
          - conscience add 5
          - relationships.tibbs.grudge add 20
          - relationships.oyelaran.likes_you add 8
          - sides add -1
        outcome: >-
          She gets six months to improve, and a new voice, from California. Mr Tibbs takes the
          stairs.

  - id: premises_lost
    title: Found in a bin
    character: oyelaran
    mood: serious
    stage: [cubicle, manager, director]
    weight: 55
    once: true
    requires: [department == premises]
    description: >-
      A director has lost a watch and has said that it must be the cleaners. He wants their bags
      searched at the door. Mrs Oyelaran knows where it is: in the bed of the rest room on
      seventeen, with an earring. She would rather be searched than say.


      {{if wronged}}She has her bag open already.
      {{else if enemy}}She expects you to do the searching.
      {{else if friend}}She is telling you so that somebody knows.{{end}}
    options:
      - id: search
        label: Search the bags
        effects:
          - reputation.dread add 5
          - trouble add -5
          - conscience add -7
          - relationships.oyelaran.grudge add 30
          - relationships.tibbs.wants_to_help_you add 10
          - sides add 1
        outcome: >-
          Eleven women stand in the lobby with their slippers and their sandwiches laid out on a
          table. He finds it himself on Thursday, and doesn’t mention it.
      - id: return
        label: Return it to him, with the earring
        effects:
          - reputation.dread add 7
          - trouble add 7
          - relationships.oyelaran.wants_to_help_you add 15
          - relationships.oyelaran.grudge add -10
          - sides add -1
        outcome: >-
          You do it in a meeting, in a clear bag. He says it isn’t his earring, which nobody had
          suggested.

  - id: premises_heat
    title: The heating comes on
    character: tibbs
    mood: serious
    stage: [manager, director]
    weight: 50
    once: true
    requires: [department == premises]
    description: >-
      The heating comes on on the first of November. It is the nineteenth of October, and there is
      ice in the fire buckets. Mr Tibbs says that if you once give in to weather there is no end to
      it. What he saves pays for the apprentice.


      {{if wronged}}He has had your radiator taken out.
      {{else if enemy}}He has the key round his neck.
      {{else if friend}}He offers you his other vest.{{end}}
    options:
      - id: on
        label: Turn it on
        effects:
          - reputation.goodwill add 8
          - relationships.tibbs.likes_you add -12
          - relationships.tibbs.grudge add 10
          - sides add -1
        outcome: >-
          The building ticks and smells of burnt dust, and nine thousand people take off their
          coats. The apprentice is let go in March.
      - id: off
        label: Stand by him
        effects:
          - reputation.dread add 6
          - reputation.goodwill add -4
          - relationships.tibbs.wants_to_help_you add 15
          - sides add 1
        outcome: >-
          You are hissed in the canteen; you can see it. The apprentice qualifies, and never knows
          what he cost.

  - id: premises_wage
    title: In-house
    character: oyelaran
    mood: driven
    stage: [manager, director]
    weight: 55
    once: true
    requires: [department == premises, seen.premises_choose == 0]
    description: >-
      The cleaners work for a firm that is owned by a firm in Luxembourg, and get no sick pay. Mrs
      Oyelaran has written out, on the back of a rota, what it would cost to employ them. It is the
      same as Mr Tibbs’s new roof.


      {{if wronged}}She is asking for the others, not herself.
      {{else if enemy}}She has copies for the newspapers.
      {{else if friend}}She has come to you first.{{end}}
    options:
      - id: swear
        label: Promise it, when you have the budget
        effects:
          - reputation.goodwill add 7
          - relationships.oyelaran.likes_you add 15
          - relationships.oyelaran.grudge add -15
          - promises push Sick pay for the cleaners
          - sides add -1
        outcome: >-
          “When,” she repeats. She has a way of folding a word up and putting it in her overall.
        turningPoint: You promised the cleaners sick pay.
      - id: roof
        label: Tell her that the roof comes first
        effects:
          - skills.competence add 5
          - word add 4
          - relationships.oyelaran.likes_you add -10
          - relationships.tibbs.wants_to_help_you add 12
          - sides add 1
        outcome: >-
          She says that at least you’ve said so. It is, she adds, the cleaners who empty the
          buckets.

  - id: premises_night
    title: Somebody on the ninth
    icon: moon
    stage: [manager, director, executive]
    weight: 45
    once: true
    requires: [department == premises]
    description: >-
      The night log shows that somebody has been living on the ninth floor. He is a senior analyst,
      whose wife has changed the locks. He washes in the disabled lavatory and is very tidy. The
      insurance is void for as long as he’s there.
    options:
      - id: out
        label: Have his pass stop working at seven
        effects: [reputation.dread add 5, skills.competence add 4, conscience add -4]
        outcome: >-
          You see him later in the window of a burger bar, doing a spreadsheet, making a coffee
          last.
      - id: watchman
        label: Put him on the books as a night watchman
        effects: [reputation.goodwill add 6, trouble add 7, conscience add 3]
        outcome: >-
          He takes it seriously, and in February catches a burglar, who turns out to be living on
          twelve.

  - id: premises_statue
    title: A feature for the lobby
    icon: star
    stage: [director, executive]
    weight: 45
    once: true
    requires: [department == premises]
    description: >-
      The board has bought a sculpture, Momentum, which is nine tons of knives. It can go in the
      lobby if you take out the ramp. There is one employee who uses the ramp, and she has said that
      she doesn’t want to be a nuisance.
    options:
      - id: ramp
        label: Keep the ramp, and put it in the boardroom
        effects:
          - reputation.dread add 5
          - conscience add 5
          - trouble add 8
          - relationships.harbottle.likes_you add 6
        outcome: They have to sit round it. Meetings are much shorter, and nobody leans back.
      - id: side
        label: There’s a goods entrance
        effects:
          - money add 2 * wage
          - skills.competence add 3
          - conscience add -6
          - relationships.crake.likes_you add 8
        outcome: She comes in with the lettuces now. She says it’s quite interesting.

  - id: premises_choose
    title: The roof or the rota
    character: tibbs
    mood: solemn
    stage: [director, executive, board]
    weight: 60
    once: true
    requires: [department == premises, seen.premises_wage + seen.premises_heat >= 1]
    description: >-
      The budget is yours at last, and will do one thing. Mr Tibbs has brought a piece of the roof,
      and laid it on your desk like a dead pet. Mrs Oyelaran has brought
      nothing{{if promises includes Sick pay for the cleaners}} but the word “when”{{end}}.
      {{if sides > 0}}He is fairly sure of you.{{else}}He isn’t hopeful.{{end}}


      {{if wronged}}He addresses himself to the piece of roof.
      {{else if enemy}}He has photographed the cracks, for the inquest.
      {{else if friend}}He says he’ll think no less of you.{{end}}
    options:
      - id: roof
        label: The roof
        effects:
          - skills.competence add 8
          - reputation.dread add 3
          - relationships.tibbs.wants_to_help_you add 25
          - relationships.tibbs.grudge add -25
          - relationships.oyelaran.grudge add 35
          - word add -15 if promises includes Sick pay for the cleaners
          - promises remove Sick pay for the cleaners
        outcome: >-
          It is zinc, and will last for ninety years. That winter a cleaner called Comfort comes in
          with pneumonia, rather than lose the day.
        turningPoint: You mended the roof, and the cleaners went on coming in ill.
        next: premises_topping
      - id: rota
        label: The cleaners
        effects:
          - reputation.goodwill add 8
          - conscience add 6
          - relationships.oyelaran.wants_to_help_you add 25
          - relationships.oyelaran.grudge add -30
          - relationships.tibbs.grudge add 25
          - word add 8 if promises includes Sick pay for the cleaners
          - promises remove Sick pay for the cleaners
        outcome: >-
          They are given lanyards. Mrs Oyelaran takes a day off with a cold, the first in nineteen
          years, and doesn’t know what people do.
        turningPoint: You took the cleaners on to the staff, and let the roof go.
        next: premises_buckets

  - id: premises_topping
    title: Topping out
    character: tibbs
    mood: adoring
    stage: '*'
    weight: 0
    description: >-
      He takes you up to see it. It is the happiest day of his life, and he wants to put your name
      on a plate by the flagpole. From here you can see the bus stop, and the night shift arriving.
      There is a little left in the budget.


      {{if wronged}}He is prepared, for today, to overlook the rest.
      {{else if enemy}}He keeps well back from the edge while you’re there.
      {{else if friend}}He has been practising the lettering.{{end}}
    options:
      - id: plate
        label: Have the plate
        effects:
          - reputation.dread add 4
          - reputation.goodwill add 3
          - relationships.tibbs.likes_you add 10
          - conscience add -2
        outcome: It can be seen only by Mr Tibbs and by gulls, both of whom attend to it daily.
      - id: jabs
        label: Spend it on flu jabs and taxis
        effects:
          - conscience add 4
          - relationships.oyelaran.grudge add -15
          - relationships.tibbs.likes_you add -6
        outcome: >-
          “It’s something,” says Mrs Oyelaran, in the voice of one who knows exactly what fraction.

  - id: premises_buckets
    title: Drip
    character: tibbs
    mood: tired
    stage: '*'
    weight: 0
    description: >-
      It comes through that night, over the boardroom. Mr Tibbs is there in his pyjamas, with every
      bucket he owns. He doesn’t reproach you. The directors arrive at nine, and he asks whether he
      should move the table or leave it where it is.


      {{if relationships.@.grudge >= 45}}He has chalked your initials on the biggest.
      {{else if was_enemy}}He would like the answer in writing, on something dry.
      {{else if was_friend}}He has brought a second pair of wellingtons, in your size.{{end}}
    options:
      - id: leave
        label: Leave it where it is
        effects:
          - reputation.dread add 6
          - trouble add 8
          - relationships.tibbs.grudge add -20
          - relationships.tibbs.likes_you add 10
        outcome: >-
          It falls on Sir Hugh, about once every four seconds. By item three, money has been found
          for a roof.
      - id: mop
        label: Take off your jacket, and empty buckets
        effects: [stress add 9, reputation.goodwill add 3, relationships.tibbs.grudge add -12]
        outcome: >-
          You do it every wet night that winter. About three in the morning he tells you his first
          name.

  - id: premises_move
    title: A campus
    icon: building
    stage: [executive, board]
    weight: 45
    once: true
    requires: [department == premises, crisis.kind != sinking]
    description: >-
      A developer will give a fortune for the tower, and build you a campus by the ring road, with a
      lake. It would be warm, dry and legal. It is also two buses from where any of the cleaners
      live, and Mr Tibbs would be like a snail in a new shell.
    options:
      - id: sell
        label: Take the option money, and start the plans
        effects:
          - money add 5 * wage
          - skills.competence add 5
          - relationships.tibbs.grudge add 25
          - relationships.oyelaran.likes_you add -12
        outcome: >-
          It will be ten years before a brick is laid. Mr Tibbs has begun saying goodbye to the
          valves already, a few each day.
      - id: stay
        label: Stay where you are
        effects:
          - reputation.goodwill add 6
          - stress add 6
          - relationships.crake.likes_you add -10
          - relationships.tibbs.wants_to_help_you add 15
        outcome: >-
          That night something large falls off the inside of a duct, in what you choose to take as
          thanks.

  - id: premises_smell
    title: A smell on six
    character: tibbs
    mood: suspicious
    stage: cubicle
    weight: 50
    once: true
    requires: [department == premises]
    description: >-
      There is a smell on the sixth floor. Mr Tibbs has had up the carpet and down the ceiling, and
      has now narrowed it to a Mr Purvis. He feels that anything with a pulse is not, strictly,
      Premises, and that it would come better from someone young.


      {{if wronged}}He has told Mr Purvis that you want a word.
      {{else if enemy}}He has been saving this one for you.
      {{else if friend}}He offers to stand behind you.{{end}}
    options:
      - id: tell
        label: Have a word with Mr Purvis
        effects:
          - conscience add 4
          - stress add 7
          - skills.competence add 4
          - relationships.tibbs.wants_to_help_you add 10
          - sides add 1
        outcome: >-
          His water has been cut off since March. You give him the code for the executive shower,
          and he has to be asked to come out.
      - id: drains
        label: Put up a notice blaming the drains
        effects:
          - reputation.goodwill add 5
          - conscience add -2
          - relationships.tibbs.likes_you add -10
          - sides add -1
        outcome: >-
          Everybody is relieved, especially Mr Purvis, who had noticed it too. Mr Tibbs takes it
          hard, on behalf of the drains.

  - id: premises_slip
    title: 'Caution: wet floor'
    character: oyelaran
    mood: concerned
    stage: [cubicle, manager]
    weight: 45
    once: true
    requires: [department == premises, seen.premises_choose == 0]
    description: >-
      A vice president, walking backwards while explaining something, has gone over on a wet floor
      and is suing. The yellow sign was in the cupboard. It was you who borrowed it, to keep a
      parking space. The contractor means to sack whoever was mopping.


      {{if wronged}}She has not told them, and wants you to know that.
      {{else if enemy}}She knows perfectly well who had it.
      {{else if friend}}She hasn’t told them who had it.{{end}}
    options:
      - id: own
        label: Say who had the sign
        effects:
          - trouble add 11
          - conscience add 6
          - word add 4
          - relationships.oyelaran.wants_to_help_you add 20
          - relationships.oyelaran.grudge add -15
          - sides add -1
        outcome: >-
          You are sent on a day’s course about signs. She has your parking space coned off, ever
          after, with a mop and bucket.
      - id: photo
        label: Put it out now, and photograph it
        effects: [skills.competence add 3, conscience add -3, trouble add 3]
        chance:
          percent: 60
          success:
            effects: [reputation.dread add 5, relationships.oyelaran.wants_to_help_you add 10]
            outcome: The vice president is shown the picture, and remembers it clearly.
          failure:
            effects: [trouble add 10]
            outcome: It is a good picture. The clock is in it.
      - id: quiet
        label: Keep out of it
        effects:
          - conscience add -7
          - stress add 3
          - relationships.oyelaran.grudge add 25
          - relationships.tibbs.likes_you add 6
          - sides add 1
        outcome: >-
          It is a girl called Blessing, in her second week. Mrs Oyelaran does her floors as well
          now.

  - id: premises_stores
    title: Surplus
    icon: package
    stage: [cubicle, manager]
    weight: 45
    once: true
    requires: [department == premises]
    description: >-
      In the sub-basement are two hundred perfectly good desks, from the last reorganisation, which
      it costs money to keep and is forbidden to give away. A school up the road has children
      writing on their knees. A dealer has offered cash.
    options:
      - id: school
        label: Leave the loading bay open on Saturday
        effects: [reputation.goodwill add 6, conscience add 4, trouble add 8]
        outcome: >-
          By Monday they have gone. Year Four is now hot-desking, and one of them has found
          somebody’s shoes in a drawer.
      - id: dealer
        label: Ring the dealer
        effects: [money add 4 * wage, conscience add -5, trouble add 5]
        outcome: Harbottle buys them back from him in the spring, as new.
      - id: form
        label: Apply for permission
        effects: [skills.competence add 5, stress add 5]
        outcome: >-
          It comes through in three years, by which time the school has been turned into flats.

characters:
  - id: tibbs
    name: Mr Tibbs
    role_type: Head of Premises
    description: Thinks of the staff as something that has got into the building. Can tell the floors apart by smell.
    portrait:
      { hair: noHair2, beard: moustache5, face: serious, skin: '#e9bfa0', clothes: '#8a6b3d' }
  - id: oyelaran
    name: Mrs Oyelaran
    role_type: Night cleaner
    description: Nineteen years of other people’s bins. Was a headmistress, somewhere that has since changed its name.
    portrait: { hair: bantuKnots, face: calm, skin: '#6f4529', clothes: '#4f9bc4' }

achievements:
  - id: premises
    group: Departments
    title: Wear and Tear
    text: You chose between the roof and the cleaners.
    icon: building
    requires: [seen.premises_choose >= 1]

retrospective:
  bonds:
    - character: tibbs
      label: Dilapidations
      requires: [wronged]
      text: He had your office repainted the same afternoon, twice.
    - character: tibbs
      label: Keyholder
      requires: [friend]
      text: He never asked for the keys back. One of them, you have found, fits your own front door.
    - character: tibbs
      label: Fair wear and tear
      text: He remembers you as a worn patch, by the window.
    - character: oyelaran
      label: Has seen your bin
      requires: [wronged]
      text: She has taught for long enough to know that some of them can’t be helped.
    - character: oyelaran
      label: Your headmistress
      requires: [friend]
      text: She has given you a B, and says that you could have had an A if you’d gone to bed.
    - character: oyelaran
      label: Did under your desk
      text: She knew that you were going a month before you did.
