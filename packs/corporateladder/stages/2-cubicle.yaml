# Associate: the fourth floor, where the work is done, or at any rate opened.

events:
  - id: inbox
    formerly: [ficus, password, power_cut]
    title: 'Unread: 214'
    icon: mail
    stage: cubicle
    weight: 1
    description: >-
      {{vary}}A day with nothing in it but email. Some of it is about other email.{{or}}You have
      been copied in on something, and it has had young.{{or}}It is raining, it is Wednesday, and
      eleven people hope that this finds you well.{{end}}
    options:
      - id: answer
        formerly: [learn, campaign, exempt, nurse, rota, example, candles, paper, still]
        label: Answer every one
        effects: [skills.competence add 2, stress add 3]
        outcome: Each answer is answered. You end on 231, with a sense of having fed pigeons.
      - id: walk
        label: Go and talk to the senders instead
        effects: [reputation.goodwill add 2, skills.competence add -1, stress add -2]
        outcome: >-
          They are startled to find that you have legs, and most cannot remember what they wanted.
      - id: per
        label: Reply “As previously stated” to all of them
        effects: [reputation.dread add 2, reputation.goodwill add -1]
        outcome: You had not previously stated anything. Nine people apologise.

  - id: reply_all
    title: 'Re: Re: Re: Please remove me'
    character: yusuf
    mood: hectic
    stage: cubicle
    weight: 20
    cooldown: 45
    requires: [yusuf_here]
    description: >-
      Someone has asked all nine thousand staff whether they have seen a blue lunchbox. Four hundred
      have replied to all, asking people not to reply to all. “The server is making a noise,” says
      Yusuf. “It doesn’t have a part that makes a noise.”


      {{if wronged}}He is telling the person next to you.
      {{else if enemy}}He is checking whether it began with you.
      {{else if friend}}He came to your desk first.{{end}}
    options:
      - id: filter
        formerly: [box]
        label: Help him write a rule to stop it
        requires: [stress < 65]
        effects:
          - skills.competence add 6
          - stress add 7
          - relationships.yusuf.wants_to_help_you add 12
        outcome: >-
          It takes until nine. The last message through the closing gate is from São Paulo, and says
          “Unsubscribe, with love.”
      - id: list
        label: 'Reply to all: “I am keeping a list.”'
        effects:
          - reputation.dread add 6
          - trouble add 5
          - reputation.goodwill add -2
          - relationships.yusuf.likes_you add 6
        outcome: >-
          It stops like a tap. In Singapore, people who have never met you lower their voices.

  - id: thermostat
    title: Twenty-one degrees
    icon: sun
    stage: cubicle
    weight: 20
    once: true
    description: >-
      The fourth floor has two parties, the Cardigans and the Shirtsleeves, and has had since before
      you were born. The thermostat is on your partition. Both sides have sent someone to welcome
      you.
    options:
      - id: both
        formerly: [wire]
        label: Tell each side you’ve nudged it their way
        effects: [reputation.goodwill add 6, skills.patter add 3, conscience add -3, word add -4]
        outcome: Both feel the difference at once. You are given a scarf and a choc ice.
      - id: lock
        label: Fit a box over it, and wear the key
        effects: [reputation.dread add 6, reputation.goodwill add -3, money add -20]
        outcome: People come to you in ones and twos, and explain about their circulation.

  - id: credit_taken
    title: Gordon’s idea
    character: gordon
    mood: explaining
    stage: cubicle
    weight: 20
    cooldown: 45
    requires: [chose.gordon_layer != cut]
    description: >-
      Gordon is presenting your analysis to the department. He has changed the name on the front
      and, on slide six, a minus to a plus. “I can’t take all the credit,” he says, looking as
      though he’ll try. “Rome wasn’t burnt in a day.”


      {{if wronged}}He seems to feel that it makes you even.
      {{else if enemy}}He is avoiding your side of the room.
      {{else if friend}}He gives you a little wave, honestly believing it’s a treat.{{end}}
    options:
      - id: ask
        formerly: [version]
        label: Ask him to talk everyone through slide six
        effects:
          - reputation.dread add 7
          - relationships.gordon.fears_you add 18
          - relationships.gordon.likes_you add -10
          - relationships.gordon.grudge add 20
        outcome: >-
          He goes in bravely, like a man walking into the sea. After four minutes he says “and so
          on” and sits down on the projector remote.
      - id: note
        label: Slip him a note about the minus
        effects:
          - reputation.goodwill add 3
          - skills.competence add -2
          - relationships.gordon.wants_to_help_you add 15
          - relationships.gordon.likes_you add 10
          - conscience add 2
        outcome: >-
          He eats it, you think. But he gets the sign right, and that evening there is a tangerine
          on your keyboard.
      - id: own
        label: Afterwards, tell his director whose work it was
        effects:
          - skills.competence add 6
          - money add 60
          - relationships.gordon.likes_you add -12
          - relationships.gordon.grudge add 10
        outcome: >-
          You get a spot bonus. Gordon gets a chat. He tells you he quite understands, and that you
          can’t make an omelette without breaking ranks.

  - id: fun_fact
    title: Icebreaker
    character: lorna
    mood: smile
    stage: cubicle
    weight: 20
    once: true
    description: >-
      “A fun fact will now be shared by everyone,” says Lorna. It is coming round the circle from
      the left. The man before you has just revealed that he was once dead for six minutes.


      {{if wronged}}“Some facts are already known,” she adds, to you.
      {{else if enemy}}She has seated you where she can see your hands.
      {{else if friend}}She gives you an encouraging nod.{{end}}
    options:
      - id: invent
        label: Say you were raised in a lighthouse
        effects: [reputation.goodwill add 6, skills.patter add 4, conscience add -3, word add -3]
        outcome: >-
          It goes down wonderfully. You will be given something with a lighthouse on it every
          birthday for the rest of your life.
      - id: pass
        formerly: [useful]
        label: “No.”
        effects: [reputation.dread add 6, trouble add 5, relationships.lorna.fears_you add 6]
        outcome: >-
          It is written on the flip chart, under your name, where it stays all day looking more and
          more like a fact.

  - id: printer
    title: Tray 2
    icon: wrench
    stage: cubicle
    weight: 20
    cooldown: 45
    description: >-
      The printer says there is a jam in Tray 2. There is no Tray 2. Behind you, a queue of six is
      pretending that it has not seen you touch it last.
    options:
      - id: inside
        formerly: [shop]
        label: Go in up to the shoulder
        effects: [stress add 4]
        chance:
          percent: 45
          bonus: { skills.competence: 1 }
          success:
            effects: [skills.competence add 5, reputation.goodwill add 3]
            outcome: >-
              You find Tray 2. It holds one sheet, a resignation letter from 2016, whose author is
              third in the queue and has been wondering why nobody said anything.
          failure:
            effects: [skills.competence add 2, money add -60]
            outcome: You come out black to the collar. It now says there is a jam in Tray 5.
      - id: kick
        label: Kick it, once, without expression
        effects: [reputation.dread add 5, trouble add 5]
        outcome: >-
          It prints. It prints things people sent in March. The queue takes its pages and backs
          away.

  - id: expenses_sandwich
    title: Query on your claim
    character: crake
    stage: cubicle
    weight: 20
    cooldown: 45
    description: >-
      Your claim for a $6 sandwich has been escalated, through five levels, to the Chief Financial
      Officer. He has come down with it in a clear plastic sleeve. “It says here,” he murmurs,
      “‘deluxe’.”


      {{if wronged}}He has all your other sandwiches in a box file.
      {{else if enemy}}He has had it tested.
      {{else if friend}}He seems to regard this as a social call.{{end}}
    options:
      - id: withdraw
        label: Withdraw the claim
        effects:
          - money add -6
          - stress add 3
          - relationships.crake.likes_you add 10
          - skills.patter add 2
        outcome: “It’s never the money,” he says, putting the money in a little purse.
      - id: policy
        label: Cite paragraph 9(c), on fillings
        effects:
          - skills.competence add 5
          - money add 6
          - relationships.crake.fears_you add 5
          - stress add 4
        outcome: >-
          He closes his eyes and recites 9(d) back to you. For a moment it is almost like dancing.
      - id: his
        label: Ask what he had for lunch that day
        effects:
          - reputation.dread add 5
          - trouble add 6
          - relationships.crake.fears_you add 10
          - relationships.crake.likes_you add -8
        outcome: >-
          It was a lobster, in Geneva. Your sandwich is approved, and so, unasked, is a drink.

  - id: hot_desk
    title: Agile working
    character: brandt
    stage: cubicle
    weight: 20
    cooldown: 45
    description: >-
      Desks have been abolished. There are now eighty “landing zones” for a hundred and ten people.
      “Ownership is a legacy emotion,” says Brandt, who keeps his socks in an airport locker.


      {{if wronged}}The pilot scheme was your desk alone.
      {{else if enemy}}Yours is by the lavatories.
      {{else if friend}}He has hidden one for you, behind a plant.{{end}}
    options:
      - id: dawn
        formerly: [mark]
        label: Get in at six every day
        requires: [stress < 65]
        effects: [skills.competence add 6, stress add 9]
        outcome: >-
          You get the one by the window, and two silent hours in which you do more than the floor
          does in a week. By three you can see through time.
      - id: rota
        label: Save seats for people, with coats
        effects:
          - reputation.goodwill add 6
          - money add -60
          - trouble add 3
          - relationships.brandt.likes_you add -5
        outcome: >-
          You buy nine coats from a charity shop. Facilities counts them, and reports the scheme a
          triumph.
      - id: sublet
        label: Get in at six, take four, and let them by the hour
        effects:
          - money add 140
          - reputation.dread add 4
          - reputation.goodwill add -4
          - conscience add -4
        outcome: >-
          By Wednesday you have a waiting list and a man who collects for you. Brandt writes it up
          as an emergent marketplace.

  - id: birthday_collection
    title: A little something
    character: janet
    mood: solemn
    stage: cubicle
    weight: 20
    once: true
    description: >-
      It is the birthday of Janet in Reconciliations, whom nobody likes, and who has organised
      everyone else’s birthday for twenty-two years. It is ten past four. She has been wearing a
      slightly special blouse all day.


      {{if wronged}}She expects nothing from you, and has a receipt for it.
      {{else if enemy}}She is auditing your stapler, to keep busy.
      {{else if friend}}She has glanced at you twice.{{end}}
    options:
      - id: cake
        formerly: [ledger]
        label: Run out for a cake
        effects:
          - reputation.goodwill add 5
          - conscience add 4
          - money add -40
          - skills.competence add -3
          - relationships.janet.likes_you add 20
        outcome: >-
          She says it’s the wrong kind and that you shouldn’t have used the good knife. She keeps
          the candle. It is in her desk when she retires.
      - id: levy
        label: Go desk to desk and extract ten dollars a head
        effects:
          - reputation.dread add 6
          - reputation.goodwill add -3
          - stress add 3
          - relationships.janet.likes_you add 12
        outcome: >-
          You raise $340 in nine minutes and the singing has a hostage quality that Janet, a
          connoisseur, appreciates.
      - id: deadline
        label: Keep your head down. You have a deadline
        effects: [skills.competence add 5, conscience add -4, relationships.janet.likes_you add -8]
        outcome: >-
          At five she takes a small cake out of her own drawer, looks at it, and puts it back for
          Neil’s.

  - id: training_module
    title: Mandatory learning
    icon: book
    stage: cubicle
    weight: 20
    once: true
    description: >-
      Ethics and You takes ninety minutes and cannot be skipped. In the first scene, a man called
      Chad is offered a speedboat. The whole floor must pass by five, and you have noticed that the
      answer is always C.
    options:
      - id: tell
        formerly: [sell]
        label: Pass the word along
        effects: [reputation.goodwill add 6, conscience add -3, trouble add 5]
        outcome: >-
          The fourth floor completes Ethics in an average of three minutes, and is held up as an
          example.
      - id: watch
        label: Watch the whole thing properly
        effects:
          - skills.competence add 4
          - conscience add 6
          - stress add 4
          - reputation.goodwill add -2
        outcome: >-
          In the last scene, which no one has ever reached, the actor playing Chad looks into the
          camera and says, “Thank you. I trained for this, you know.”

  - id: meeting_about
    title: Pre-meeting
    character: gordon
    stage: cubicle
    weight: 20
    cooldown: 45
    requires: [chose.gordon_layer != cut]
    description: >-
      Gordon has called a meeting to prepare for Thursday’s meeting, which is to agree the agenda
      for the offsite. “Fail to prepare,” he says, “and you prepare.” It is booked for two hours.


      {{if wronged}}You are down as “Other”.
      {{else if enemy}}He has prepared for you specially, with cards.
      {{else if friend}}He has put you next to the biscuits.{{end}}
    options:
      - id: end
        formerly: [minutes]
        label: At minute four, say “So we’re done,” and stand
        effects:
          - reputation.dread add 6
          - relationships.gordon.fears_you add 10
          - relationships.gordon.grudge add 8
          - trouble add 4
        outcome: >-
          Everyone rises, as at a funeral when someone seems to know the form. Gordon is left with a
          hundred and sixteen minutes and nobody to be in them with.
      - id: enjoy
        label: Ask Gordon about his weekend
        effects:
          - reputation.goodwill add 4
          - stress add -6
          - skills.competence add -3
          - relationships.gordon.likes_you add 12
        outcome: He re-grouted. It is the first time he’s been asked, and he has photographs.

  - id: headhunter
    title: A quick chat
    icon: phone
    stage: cubicle
    weight: 20
    once: true
    requires: [gordon_here]
    description: >-
      A recruiter rings your desk about an exciting role at a dynamic market leader. As she
      describes it you realise it is your own job, at $4,000 more.
    options:
      - id: apply
        label: Apply
        effects: [skills.patter add 3]
        chance:
          percent: 40
          bonus: { skills.patter: 1.2 }
          success:
            effects: [money add 300, reputation.dread add 3]
            outcome: >-
              You interview well. On Monday you are shown to your desk and told that your
              predecessor left things in a bit of a state.
          failure:
            effects: [stress add 8, trouble add 5]
            outcome: You are turned down for lack of relevant experience.
      - id: confront
        label: Put the call on speaker, outside Gordon’s door
        effects:
          - reputation.dread add 5
          - money add 120
          - relationships.gordon.fears_you add 10
          - relationships.gordon.grudge add 8
          - trouble add 4
        outcome: He comes out with a rise before she has got to the part about the vibrant culture.
      - id: tell
        label: Tell the whole row what the job is worth
        effects: [reputation.goodwill add 5, trouble add 7, conscience add 3]
        outcome: >-
          People write their salaries on sticky notes and turn them over together. There is a
          silence, and then everyone looks at Neil.

  - id: macro
    title: Eleven seconds
    icon: zap
    stage: cubicle
    weight: 20
    once: true
    description: >-
      You have written a little program that does your whole week’s work in eleven seconds. It would
      do the same for the five people in your row, one of whom has just had twins.
    options:
      - id: show
        formerly: [mention]
        label: Show it to management
        effects:
          - skills.competence add 8
          - reputation.goodwill add -5
          - money add 150
          - conscience add -3
        outcome: >-
          You get a voucher and five people’s work. The five are moved to a project called Horizon,
          which has no windows.
      - id: share
        label: Give it to the row, and swear them to silence
        effects: [reputation.goodwill add 7, stress add -6, trouble add 7, skills.competence add -2]
        outcome: >-
          The row takes up languages. The father of twins sleeps under his desk from ten till four,
          and names one of them after you.

  - id: client_call
    title: You’re on mute
    icon: phone
    stage: cubicle
    weight: 20
    cooldown: 45
    description: >-
      You are the only person from Harbottle who has turned up to a call with its third-largest
      customer. “So,” says a voice from Rotterdam. “Where are we on the issue?”
    options:
      - id: bluff
        formerly: [late]
        label: “Where would you say we are?”
        effects: [skills.patter add 4]
        chance:
          percent: 45
          bonus: { skills.patter: 1.2 }
          success:
            effects: [reputation.goodwill add 4, money add 100]
            outcome: >-
              He talks for fifty minutes, solves it, and tells your director that you are the first
              person who has really understood.
          failure:
            effects: [trouble add 7, stress add 5]
            outcome: “I asked first,” says Rotterdam.
      - id: admit
        label: “I don’t know what the issue is. I’ll find out.”
        effects: [skills.competence add 4, conscience add 4, stress add 6]
        outcome: It takes three days. The issue is that nobody turns up to the calls.

  - id: friday_drinks
    title: Just the one
    character: kip
    mood: laugh
    stage: cubicle
    weight: 20
    cooldown: 45
    requires: [seen.kip_fired == 0]
    description: >-
      Everybody is going to the Ledger and Compass. Kip is buying, or believes he is; his card is
      for a bank that his family sold. You have a report due at nine tomorrow.


      {{if wronged}}He forgets for a moment that he isn’t speaking to you.
      {{else if enemy}}He asks if you’d like to be left out.
      {{else if friend}}He has saved you the seat without the spring.{{end}}
    options:
      - id: go
        formerly: [report, sober]
        label: Go, and quietly pick up the bill
        requires: [money >= 0]
        effects:
          - reputation.goodwill add 7
          - money add -110
          - stress add -6
          - skills.competence add -2
          - relationships.kip.likes_you add 10
        outcome: >-
          By eleven you have been told you’re the only real person in the building by five people,
          in the same booth.
      - id: stay
        label: Stay, and write the report
        effects: [skills.competence add 5, stress add 5, relationships.kip.likes_you add -6]
        outcome: >-
          The lights are on a motion sensor. Every ten minutes you have to wave, like someone on a
          raft.

  - id: self_assessment
    title: In your own words
    character: lorna
    stage: cubicle
    weight: 20
    once: true
    description: >-
      You must rate yourself from one to five. Lorna explains that five is never given, one and two
      lead to a process, and four must be matched by somebody else’s two.


      {{if wronged}}She has sharpened the two.
      {{else if enemy}}She has a second form ready, about the first.
      {{else if friend}}She has tilted the form so that you can see Neil’s.{{end}}
    options:
      - id: three
        formerly: [five]
        label: Put three
        effects:
          - reputation.goodwill add 3
          - stress add -3
          - skills.competence add -1
          - relationships.lorna.likes_you add 6
        outcome: >-
          “Meets Expectations.” You think of all the people in history who didn’t, and feel it would
          make a decent headstone.
      - id: four
        label: Put four, with evidence
        effects:
          - skills.competence add 6
          - reputation.goodwill add -3
          - money add 120
          - conscience add -4
        outcome: >-
          It runs to nine pages and is unanswerable. Across the room, a man called Neil is asked if
          he has a minute.

  - id: fire_warden
    title: The tabard
    icon: flame
    stage: cubicle
    weight: 20
    once: true
    description: >-
      You were away from your desk when they chose the fire warden, so it’s you. There is a drill at
      eleven. Last year the floor took nineteen minutes, and one man finished a call.
    options:
      - id: roar
        formerly: [plan]
        label: Discover what the tabard does to your voice
        effects: [reputation.dread add 6, reputation.goodwill add -3, stress add -3]
        outcome: >-
          Ninety seconds. A director leaves a shoe. Afterwards you keep the tabard on the back of
          your chair, where people can see it.
      - id: warn
        label: Tip everyone off so they can bring coats
        effects: [reputation.goodwill add 6, trouble add 5, conscience add -2]
        outcome: >-
          The alarm rings in an empty building. The fourth floor is already in the car park, with a
          flask, and a game of rounders going.

  - id: typo
    title: Pubic sector
    icon: eye
    stage: cubicle
    weight: 20
    once: true
    description: >-
      The tender went out last night, four hundred pages, with the same letter missing from “public”
      throughout. It was your neighbour Anil’s job to check it. He hasn’t noticed yet. He is
      humming.
    options:
      - id: cover
        label: Say it was you
        effects: [reputation.goodwill add 5, trouble add 9, conscience add 3]
        outcome: >-
          You are spoken to. Anil finds out months later, and goes on to tell it at your every
          leaving do, including the word.
      - id: fix
        label: Get across town and swap the copies
        requires: [stress < 65]
        effects: [skills.competence add 6, stress add 7, money add -40]
        outcome: >-
          You make it with four minutes to spare. The clerk is sorry to give the first one up. It
          had been going round the office.
      - id: circle
        label: Say nothing. His job is a grade above yours
        effects: [money add 120, conscience add -7, trouble add -4]
        outcome: >-
          It is found on Tuesday, by the client. You act up into his grade while things are looked
          into. The humming stops and is never resumed.

  - id: jargon_lesson
    title: Going forward
    character: brandt
    mood: calm
    stage: cubicle
    weight: 20
    once: true
    description: >-
      Brandt’s flight is cancelled and he is at a loose end. He has read your email. “You wrote ‘we
      can’t, it’s broken,’” he says. “I could help you with that. No charge. I just don’t want to go
      back to the hotel.”


      {{if wronged}}You are the only person left in the building, or he wouldn’t.
      {{else if enemy}}He keeps the desk between you.
      {{else if friend}}He has brought two coffees, both from other countries.{{end}}
    options:
      - id: learn
        formerly: [mend]
        label: Take the lesson
        effects:
          - skills.patter add 10
          - conscience add -3
          - relationships.brandt.likes_you add 12
          - skills.competence add -2
        outcome: >-
          By eight it reads “we’re excited to be on a journey towards availability.” He looks at it
          as a father looks at a child on a bicycle.
      - id: home
        label: Ask him back for beans on toast
        effects:
          - reputation.goodwill add 4
          - money add -10
          - conscience add 3
          - stress add 4
          - relationships.brandt.wants_to_help_you add 18
          - relationships.brandt.likes_you add 10
        outcome: >-
          He stands a long while in front of your fridge, reading the magnets. He asks what time
          checkout is.

  - id: promotion_to_manager
    title: Leadership potential
    character: gordon
    mood: concerned
    stage: cubicle
    weight: 1200
    cooldown: 8
    requires:
      - not (since.hearing_manager < 8)
      - reputation.goodwill >= 60 or reputation.dread >= 60 or (skills.competence >= 60 and conscience >= 50)
      - word >= 30
    description: >-
      {{if seen.promotion_to_manager >= 1}}“It’s nine again,” says Gordon. “They keep asking, and
      you keep coming up, like a bad penny in a haystack. I’ve still got the box from last time. I
      only did it in pencil.”{{else}}“They want a new manager on nine, and they’ve asked me who,”
      says Gordon. “I said, well, you can lead a horse. But I need something for the box.” He shows
      you the box. It is quite small.{{end}}


      {{if wronged}}“I did suggest some other people,” he says.
      {{else if enemy}}He is holding it out at arm’s length.
      {{else if friend}}He has already had a little cry.{{end}}
    options:
      - id: liked
        label: “Put that the team would follow me anywhere.”
        requires: [reputation.goodwill >= 60]
        nextStage: manager
        effects:
          - reputation.goodwill add -55
          - reputation.dread add -30
          - skills.competence add -30
          - relationships.gordon.likes_you add 8
        outcome: >-
          They follow you as far as the lift, with a card so large that it has to go up separately.
        turningPoint: You were made a manager because nobody could bear to tell you no.
      - id: feared
        label: “Put whatever you think is safest, Gordon.”
        requires: [reputation.dread >= 60]
        nextStage: manager
        effects:
          - reputation.dread add -55
          - reputation.goodwill add -30
          - skills.competence add -30
          - relationships.gordon.fears_you add 15
        outcome: >-
          He puts “Outstanding”, then adds “very”. When the lift doors close on you, the fourth
          floor lets out a breath that moves the blinds.
        turningPoint: >-
          The fourth floor recommended you for the ninth, unanimously and with some urgency.
      - id: good
        label: “Put the numbers.”
        requires: [skills.competence >= 60, conscience >= 50]
        nextStage: manager
        effects:
          - skills.competence add -55
          - reputation.goodwill add -30
          - reputation.dread add -30
          - relationships.gordon.wants_to_help_you add 8
        outcome: >-
          They don’t fit in the box. It emerges that you have been doing 61 per cent of the
          department’s work, and it is agreed that this must stop.
        turningPoint: You were so good at the work that they took it away and gave you people.
      - id: stay
        label: “I like having a job I can describe.”
        effects: [stress add -10, relationships.gordon.likes_you add 8, reputation.dread add -3]
        outcome: “That’s what I said,” says Gordon, “the first four times.”

  - id: hearing_cubicle
    title: A conversation
    character: lorna
    mood: serious
    stage: cubicle
    weight: 10
    priority: 1
    cooldown: 6
    requires: [trouble >= 50]
    description: >-
      {{if seen.hearing_cubicle >= 1}}It is the same room, and the same box of tissues, with the one
      that you took still missing. “The pattern has been continued,” says Lorna.{{else}}There is a
      box of tissues on the table, and it has been turned to face you. “A pattern has been
      identified,” says Lorna. Your file has needed a second staple, the big kind.{{end}}


      {{if wronged}}She has come in on her day off.
      {{else if enemy}}She has taken the chair nearest the alarm.
      {{else if friend}}They are the balsam ones, from her own bag.{{end}}
    options:
      - id: down
        label: Go quietly
        nextStage: mailroom
        effects:
          - trouble set 5
          - stress add -20
          - conscience add 5
          - reputation.goodwill add 4
          - relationships.dot.likes_you add 8
        outcome: >-
          Your things are put in a box and, since it is going to the mailroom, you are asked if
          you’d mind taking it.
        turningPoint: You were sent back to the mailroom, and had to deliver your own box.
      - id: talk
        label: Describe it all as a learning journey
        effects: [skills.patter add 3]
        chance:
          percent: 35
          bonus: { skills.patter: 1 }
          success:
            effects: [trouble add -30]
            outcome: >-
              You use the word “humbled” as though it were a prize. Lorna is left with nothing to do
              but thank you for sharing.
          failure:
            nextStage: mailroom
            effects: [trouble set 10, stress add 5]
            outcome: “The journey will be continued,” says Lorna, “in the basement.”
            turningPoint: >-
              You tried to talk your way out of a hearing, and talked your way down six floors.
      - id: gordon
        label: Ask Gordon to speak for you
        requires: [relationships.gordon.wants_to_help_you >= 20]
        effects: [trouble add -35, relationships.gordon.wants_to_help_you add -20]
        outcome: >-
          “Let he who is without a glass house,” Gordon begins. Forty minutes later the charges are
          dropped, so that it can end.
