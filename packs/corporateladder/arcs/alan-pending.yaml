# Alan Pending, who does not exist, and whose career may outrun yours.

events:
  - id: pending_born
    title: The pending tray
    character: dot
    stage: mailroom
    weight: 25
    once: true
    requires: [origin != pending]
    description: >-
      The new system won’t let you close the day until every letter has an addressee. You have
      nineteen for nobody. “We used to put them in the pending tray,” says Dot. The screen wants a
      first name.


      {{if wronged}}“You’re good at giving names,” she says.
      {{else if enemy}}She is watching what you type.
      {{else if friend}}She’ll look the other way, if you want.{{end}}
    options:
      - id: invent
        formerly: [senior]
        label: Type “Alan”
        effects: [reputation.goodwill add 4, trouble add 4, stress add -5, conscience add -2]
        outcome: >-
          Alan Pending is created at 4:52. The system welcomes him to the Harbottle family and
          orders him a mug.
        turningPoint: You invented Alan Pending, to get home on time.
      - id: trace
        label: Stay until all nineteen have a real home
        effects: [skills.competence add 6, stress add 8, conscience add 2]
        outcome: You place eighteen. At midnight Dot, in her coat, leans over you and types “Alan”.

  - id: pending_praised
    title: A safe pair of hands
    character: gordon
    stage: [cubicle, manager, director, executive, board]
    weight: 60
    once: true
    requires: [since.pending_born >= 10, gordon_here]
    description: >-
      “Do you know Alan Pending?” asks Gordon. “Never misses a deadline, never in the kitchen. I
      sent him my whole restructure and he didn’t raise one objection.” Alan is Employee of the
      Month. Payroll wants to know where to send the $400.


      {{if wronged}}“Alan would never have done what you did.”
      {{else if enemy}}He wishes that you were more like him.
      {{else if friend}}He thinks the three of you should have lunch.{{end}}
    options:
      - id: collect
        formerly: [copy]
        label: Offer to pass it on
        effects: [money add 400, conscience add -6, trouble add 6, reputation.dread add 2]
        outcome: >-
          You leave a thank-you note from him, in your left hand. People say how like him it is.
      - id: drinks
        label: Say that Alan wants it put behind the bar
        effects: [reputation.goodwill add 7, conscience add -2, trouble add 3]
        outcome: >-
          He can’t make it himself. By ten, three people have stories about him, and one has been in
          love with him for some time.

  - id: pending_boss
    title: Your new line manager
    character: lorna
    stage: [manager, director, executive, board]
    weight: 60
    once: true
    requires: [since.pending_praised >= 10]
    description: >-
      Alan Pending has been promoted over you. He is the only candidate about whom nobody had a
      reservation. “Your objectives will be set by him,” says Lorna. You still have his password. It
      is “password”.


      {{if wronged}}She has sent him your file, with tabs.
      {{else if enemy}}She has warned him about you.
      {{else if friend}}She hopes that he will be kind to you.{{end}}
    options:
      - id: hard
        formerly: [easy]
        label: Have Alan set you something really difficult
        effects: [skills.competence add 6, stress add 7]
        outcome: You curse him all quarter, and do the best work of your life. He gives you a three.
      - id: hatchet
        label: Let Alan make the unpopular decisions
        effects:
          - reputation.goodwill add 5
          - reputation.dread add 3
          - conscience add -7
          - trouble add 6
        outcome: “I fought for you,” you tell people, “but you know what he’s like.” They do.

  - id: pending_wanted
    title: Has anyone seen Alan?
    character: yusuf
    mood: suspicious
    stage: [director, executive, board]
    weight: 60
    once: true
    requires: [since.pending_boss >= 10, { not: since.yusuf_leave < 20 }]
    description: >-
      “Funny ticket,” says Yusuf. “The auditors want to meet Alan Pending. So I looked him up. He’s
      never been through a door. He only logs in from your desk. Also he was born at 4:52 on a
      Tuesday, aged nought.”


      {{if wronged}}He has waited a long time for a ticket like this.
      {{else if enemy}}He has a copy of the logs somewhere safe.
      {{else if friend}}He has shut the door, and brought crisps.{{end}}
    options:
      - id: confess
        label: Go to the auditors and own up
        effects:
          - conscience add 9
          - trouble add 18
          - skills.competence add 3
          - relationships.yusuf.likes_you add 8
        outcome: They take it badly. One of them had been mentored by him.
        turningPoint: You confessed that there was no Alan Pending. Many refused to believe it.
      - id: kill
        label: Give Alan a peaceful death
        effects: [reputation.goodwill add 5, conscience add -3, money add -800]
        outcome: >-
          Six hundred come to the memorial. The Chairman says he was the one man he could really
          talk to. You had not expected to cry.
        turningPoint: You killed Alan Pending, and wept at the service.
      - id: abroad
        label: Post him to Singapore
        effects:
          - reputation.dread add 4
          - conscience add -5
          - relationships.yusuf.fears_you add 8
          - trouble add 3
        outcome: >-
          The auditors just miss him. They go on to just miss him in Lagos and Perth, and their
          report praises his energy.

  - id: pending_ghost
    title: What Alan would have wanted
    icon: star
    stage: [executive, board]
    weight: 60
    once: true
    requires: [since.pending_wanted >= 8, chose.pending_wanted in kill | confess]
    description: >-
      There is now a Pending Room, a Pending Lecture and a bench. In meetings people have started to
      ask what Alan would have done, and since you knew him best, they turn to you.
    options:
      - id: kind
        formerly: [nothing]
        label: “He’d have let everyone go home at four on Fridays.”
        effects: [reputation.goodwill add 7, trouble add 5, relationships.crake.likes_you add -8]
        outcome: >-
          It’s adopted at once. They call it Alan Time. He has now done more good than anyone who
          ever really worked here.
      - id: mine
        label: “He’d have agreed with me.”
        effects: [reputation.dread add 8, conscience add -5]
        outcome: It turns out that he would have done so on a remarkable range of subjects.

  - id: pending_chair
    title: The outstanding candidate
    character: harbottle
    stage: board
    weight: 60
    once: true
    requires: [since.pending_wanted >= 6, chose.pending_wanted == abroad]
    description: >-
      “We need a deputy chairman,” says the Chairman, “and it’s between you and this fellow Pending.
      Thirty countries, never claimed a taxi. I don’t mind telling you that I lean towards him.”


      {{if wronged}}“He has never let me down, you see.”
      {{else if enemy}}“He doesn’t frighten the tortoise.”
      {{else if friend}}“Nothing personal. I’m fond of you both.”{{end}}
    options:
      - id: second
        label: Second the nomination
        effects:
          - reputation.dread add 5
          - reputation.goodwill add 3
          - conscience add -4
          - money add 10000
        outcome: >-
          He is elected by acclamation and sends his apologies. You now have two votes, and he has
          never once let you down.
        turningPoint: You lost the deputy chairmanship to a man you had made up, and voted for him.
      - id: stand
        label: Run against him
        effects: [stress add 8]
        chance:
          percent: 20
          bonus: { reputation.goodwill: 0.4, skills.patter: 0.4 }
          success:
            effects: [reputation.goodwill add 5, reputation.dread add 3]
            outcome: >-
              You win by one vote. His message of concession is so gracious that several members
              regret it.
            turningPoint: You beat Alan Pending in a fair election, narrowly.
          failure:
            effects: [reputation.goodwill add -5, stress add 6]
            outcome: You are thought to lack his presence.
            turningPoint: >-
              You stood against a man who did not exist, and were found to lack his presence.
      - id: tell
        label: Tell the old man the whole story
        effects: [conscience add 8, relationships.harbottle.likes_you add 20, trouble add 6]
        outcome: >-
          He laughs until a nurse comes. “Have him anyway,” he says, when he can. “I’ve known plenty
          with less to them.”

retrospective:
  passages:
    - requires: [seen.pending_born >= 1, seen.pending_wanted == 0]
      text: Alan Pending is still on the payroll. He is well thought of.

    - requires: [chose.pending_wanted == abroad]
      text: >-
        Alan Pending outlasted you. He sent a lovely note to your leaving do, which was odd, as you
        hadn’t written it.

    - requires: [chose.pending_wanted == kill]
      text: >-
        There are fresh flowers on Alan Pending’s bench every week. You have never found out who
        leaves them.
