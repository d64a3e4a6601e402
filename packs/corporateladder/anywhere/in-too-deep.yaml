# Debt and stress shut some doors, and these are the ones that they open. So does too much of a name.

events:
  - id: len
    title: A man called Len
    icon: coins
    stage: [mailroom, cubicle, manager]
    weight: 70
    cooldown: 30
    requires: [hard_up]
    description: >-
      {{if seen.len >= 1}}Len is in the loading bay again, by the same pallet. He has been following
      your affairs, and is sorry to hear about them. The roll of notes has put on weight. He asks
      after your knees.{{else}}There is a man in the loading bay who isn’t anything to do with
      deliveries. He has heard that you are short. He doesn’t go in for forms. He has a roll of
      notes, and a way of looking at your knees as if pricing them.{{end}}
    options:
      - id: borrow
        label: Borrow from Len
        effects: [money add 6 * wage, debt add 8 * wage, stress add -5]
        outcome: It is warm from his pocket. He says not to worry about finding him.
      - id: collect
        label: Ask if he needs anyone on the inside
        effects:
          - money add 4 * wage
          - reputation.dread add 6
          - conscience add -7
          - reputation.goodwill add -4
        outcome: You have only to mention, at people’s desks, that Len was asking after them.
      - id: walk
        label: Walk home, and have toast
        effects: [stress add 7, conscience add 2, word add 2]
        outcome: >-
          {{if seen.len >= 2}}You know the way by now. One of the restaurants has put up its prices,
          and you are indignant.{{else}}It is four miles. You pass eleven restaurants, and read all
          the menus.{{end}}

  - id: debt_parcel
    title: No questions
    icon: package
    stage: [mailroom, cubicle, manager]
    weight: 50
    once: true
    requires: [hard_up, turn >= 10]
    description: >-
      Somebody who knows what you owe would like a parcel to go out with the company’s post, once a
      week, under the company’s frank. It is not drugs, he says, hurt. It’s tortoises.
    options:
      - id: send
        label: Send the tortoises
        effects: [debt add -6 * wage, money add 2 * wage, trouble add 12, conscience add -6]
        outcome: >-
          You put in lettuce, at your own expense. One comes back, marked Gone Away, and has to live
          in your drawer.
      - id: report
        label: Tell Security
        effects: [conscience add 5, trouble add -5, stress add 8, debt add 2 * wage]
        outcome: He is arrested, slowly. Your debt is sold on to somebody less fond of animals.

  - id: debt_round
    title: Your round
    icon: cup
    stage: [mailroom, cubicle, manager]
    weight: 45
    cooldown: 40
    requires: [hard_up]
    description: >-
      It is somebody’s leaving do, and it has come round to you. There are fourteen of them, and one
      is having a cocktail. You know to the cent what is on your card, because it has a minus in
      front.
    options:
      - id: card
        label: Put it on the card, and pray
        effects: [debt add 4 * wage, reputation.goodwill add 5, stress add 5]
        outcome: It goes through. The bank sends a message while you are still carrying the tray.
      - id: gents
        label: Be in the lavatory until it has passed
        effects: [reputation.goodwill add -5, stress add 3, skills.competence add 1]
        outcome: It takes forty minutes. When you come out, they have waited.
      - id: say
        label: Say that you can’t afford it
        effects:
          - conscience add 4
          - reputation.dread add -5
          - reputation.goodwill add 2
          - stress add -5
        outcome: >-
          There is a horrible pause, and then five other people say that nor can they. You all go
          and sit on a wall.

  - id: debt_vetting
    title: A credit check
    character: lorna
    mood: concerned
    stage: [manager, director, executive, board]
    weight: 80
    cooldown: 40
    requires: [debt > 0]
    description: >-
      {{if seen.debt_vetting >= 1}}“The check has been run again,” says Lorna. “It had been hoped
      that the last one would be taken as a hint.” It now says {{debt}}. As before, it can be taken
      from your pay, or be known about.{{else}}“People at your level are not supposed to owe money
      to people at that level,” says Lorna. It has come up on a check: {{debt}}. “It is thought to
      make one approachable.” It can be taken from your pay, or be known about.{{end}}


      {{if wronged}}She has had it put on the agenda.
      {{else if enemy}}She has told only those who needed to enjoy it.
      {{else if friend}}She has come to you before it’s typed.{{end}}
    options:
      - id: pay
        label: Have it taken, all at once, with a fee
        effects: [money add -debt - wage, debt set 0, stress add 3]
        outcome: >-
          It is gone by Friday. You had had it so long that you keep feeling for it, like a tooth.
      - id: known
        label: Let it be known
        effects: [trouble add 10, reputation.dread add -4, reputation.goodwill add 2]
        outcome: >-
          {{if seen.debt_vetting >= 2}}It is known. People have begun getting to the till ahead of
          you, with a tactful little run.{{else}}You are taken off anything to do with suppliers.
          One of them sends a card, to say that he had been just about to ask.{{end}}

  - id: snap
    title: The last straw
    icon: flame
    stage: '*'
    weight: 70
    cooldown: 35
    requires: [stress >= 62]
    description: >-
      {{if seen.snap >= 1}}It is the pleasant young man again. He is just bumping this to the top of
      your inbox, in person, from slightly further off. The thing in the drain has heard his voice,
      and is on its way up.{{else}}A pleasant young man asks whether you have had a chance to look
      at his email. That is all he does. You can feel the answer coming up from a long way down,
      like something in a drain, and it has nothing to do with him.{{end}}
    options:
      - id: roar
        label: Let him have it
        effects: [stress add -18, reputation.dread add 6, reputation.goodwill add -7, trouble add 8]
        outcome: >-
          It lasts four minutes, and takes in his shoes. He turns out to be here about the sponsored
          silence.
      - id: cupboard
        label: Go and scream in the stationery cupboard
        effects: [stress add -8, reputation.dread add -4]
        outcome: >-
          There is a place at the back where the padded envelopes are, worn to the shape of a face.
      - id: swallow
        label: “Not yet, sorry!”
        effects: [stress add 6, reputation.goodwill add 3, skills.competence add 2]
        outcome: >-
          {{if seen.snap >= 2}}You add that it’s on your list. That night you find that you have
          bitten through a spoon.{{else}}You put in the exclamation mark with your eyebrows.
          Something small gives way in your neck.{{end}}

  - id: pills
    title: Something to help
    icon: zap
    stage: [cubicle, manager, director, executive, board]
    weight: 50
    once: true
    requires: [stress >= 58]
    description: >-
      A colleague who is never tired has noticed that you are. She gets them from a man in Latvia.
      They are meant for racehorses, but you only take half. She has done the whole of next year’s
      budget, and tiled her bathroom, since Tuesday.
    options:
      - id: take
        label: Take half
        effects:
          - skills.competence add 9
          - stress add -10
          - trouble add 6
          - conscience add -3
          - money add -2 * wage
        outcome: >-
          It is like being a very clear window. You do eleven days’ work, and alphabetise the car
          park.
        next: pills_after
      - id: bed
        label: Go to bed at nine for a week instead
        effects: [stress add -12, skills.competence add -4]
        outcome: >-
          She gets the thing that you were both after. She accepts it very fast, with her jaw going.

  - id: pills_after
    title: The other half
    icon: moon
    stage: '*'
    weight: 0
    description: >-
      It is Sunday, you think. You have come to in the office, with a forty-page plan for the
      company in your own writing, and the last ten pages are one word. The other half is on the
      desk. There is a meeting in an hour.
    options:
      - id: again
        label: Take it
        effects: [skills.competence add 5, stress add 16, trouble add 5]
        outcome: >-
          You are brilliant, apparently. You also tell the Head of Legal that you can see his
          skeleton.
      - id: flush
        label: Flush it, and go in as you are
        effects: [skills.competence add -5, reputation.dread add -3, stress add -4]
        outcome: You say that you have nothing to add, and are thought to have matured.

  - id: slip
    title: A nought
    icon: chart
    stage: [cubicle, manager, director, executive, board]
    weight: 55
    once: true
    requires: [stress >= 60]
    description: >-
      You have been so tired that you have paid a window cleaner $400,000. He has rung, in a
      whisper, from a lay-by. He’ll give it back, he says, but he would like to know first whether
      anybody has noticed. Nobody has.
    options:
      - id: own
        label: Get it back, and report yourself
        effects: [trouble add 10, conscience add 4, stress add -6, word add 3]
        outcome: >-
          You are sent home for two days, which is what you needed. He does your window specially,
          ever after, with a wistful look.
      - id: quiet
        label: Get it back, less something for his silence
        effects: [money add -3 * wage, stress add 5, conscience add -3]
        outcome: He goes past every other Thursday, on his cradle, and taps his nose.

  - id: liked_sides
    title: Both their friends
    icon: heart
    stage: [cubicle, manager, director, executive, board]
    weight: 40
    once: true
    requires: [reputation.goodwill >= 50]
    description: >-
      Two people who can’t stand each other are both after the same job, and each has put you down
      as a referee, being your closest friend at work. You had not known that you were either’s.
      They have just found out.
    options:
      - id: pick
        label: Say which is better
        effects: [reputation.goodwill add -9, skills.competence add 5, word add 5]
        outcome: >-
          It is obvious, and everyone knew. But you had been the one person who didn’t, and it is
          like hearing a teddy bear swear.
      - id: both
        label: Write that each is the best you have ever known
        effects: [reputation.goodwill add 3, word add -8, conscience add -3]
        outcome: The panel reads them side by side. You have used the same anecdote.

  - id: liked_soft
    title: A soft touch
    icon: smile
    stage: [manager, director, executive, board]
    weight: 40
    once: true
    requires: [reputation.goodwill >= 60, reputation.dread <= 20]
    description: >-
      It has got about that you never mind. Your people come in at eleven. One is running a
      dog-grooming business from the quiet room, and has asked if you could keep your voice down.
      Upstairs has asked for your figures.
    options:
      - id: mind
        label: Mind
        effects: [reputation.goodwill add -10, reputation.dread add 6, skills.competence add 4]
        outcome: >-
          You say that you’re a bit disappointed. There are tears, and a deputation, and somebody
          takes back a mug.
      - id: cover
        label: Do their work yourself, at night
        effects: [stress add 13, reputation.goodwill add 3, trouble add 3]
        outcome: They think the world of you. They have had a spaniel done in your honour.

  - id: feared_silence
    title: Nobody liked to say
    icon: skull
    stage: [cubicle, manager, director, executive, board]
    weight: 40
    once: true
    requires: [reputation.dread >= 50]
    description: >-
      For five months your whole area has been working to a figure that you mistyped. Everyone saw
      it on the first day. They held a meeting about who should tell you, and one of them left the
      company rather than draw a straw.
    options:
      - id: mine
        label: Say that it was your mistake, and thank them
        effects: [reputation.dread add -10, reputation.goodwill add 4, skills.competence add 4]
        outcome: >-
          They think it’s a trap. But a week later somebody tells you that your lights are on, and
          runs.
      - id: right
        label: Say that the figure stands
        effects: [reputation.dread add 4, trouble add 10, skills.competence add -4]
        outcome: >-
          So it is made to. There is a warehouse in Kettering that is full of the consequences.

  - id: feared_name
    title: In your name
    icon: eye
    stage: [manager, director, executive, board]
    weight: 40
    once: true
    requires: [reputation.dread >= 60]
    description: >-
      A junior you have never met has been getting his way for a year by saying that you want
      things. You have, it appears, cancelled Christmas in Payroll and had a man’s beard removed.
      None of it struck anyone as out of character.
    options:
      - id: undo
        label: Go round, putting it all back
        effects: [reputation.dread add -9, conscience add 5, stress add 6]
        outcome: >-
          The man says that he has got used to it now, and his wife prefers it. He flinches when you
          say you’re glad.
      - id: hire
        label: Take him on
        effects: [reputation.dread add 5, conscience add -6, trouble add 7]
        outcome: >-
          It saves a lot of time. Now and then you hear of something that you have done, and lie
          awake.

  - id: word_bad
    title: In writing, please
    icon: book
    stage: [cubicle, manager, director, executive, board]
    weight: 60
    cooldown: 30
    requires: [word <= 25]
    description: >-
      You say that you’ll be back in five minutes, and somebody asks if they could have that in an
      email. You look round. There is a chart on the wall, of things you have said, and people have
      been putting money on it.
    options:
      - id: chart
        label: Take down the chart, and work through it
        effects: [stress add 12, money add -2 * wage, word add 14, reputation.dread add -3]
        outcome: >-
          It takes nine days. The last is a drink that you owed a man who has since died, and you
          have it with his widow.
      - id: bet
        label: Bet against yourself
        effects: [money add 3 * wage, conscience add -4, word add -3]
        outcome: You clean up. It is the first time that anybody has been able to rely on you.

  - id: word_good
    title: As good as a signature
    icon: shield
    stage: [manager, director, executive, board]
    weight: 40
    once: true
    requires: [word >= 80]
    description: >-
      A supplier will go on delivering through a bad month if you’ll just say that he will be paid.
      He doesn’t want a contract; he has had those. He wants it from you. You think that he will be.
      You are about eighty per cent sure.
    options:
      - id: say
        label: Say it
        effects: [stress add 6]
        chance:
          percent: 80
          success:
            effects: [reputation.goodwill add 6, skills.competence add 6]
            outcome: >-
              He is. It goes round the trade, and people start ringing up to ask you whether things
              are true.
          failure:
            effects: [word add -20, money add -3 * wage]
            outcome: >-
              He isn’t. You pay what you can of it yourself. He says that it’s all right, and sends
              a contract.
      - id: odds
        label: Tell him eighty per cent
        effects: [conscience add 3, skills.competence add -3, reputation.goodwill add -2]
        outcome: He says that he’ll deliver four fifths.
