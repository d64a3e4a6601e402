# Alan Pending, who does not exist, and whose career may outrun yours.

events:
  - id: pending_born
    title: The pending tray
    character: dot
    stage: mailroom
    weight: 100
    once: true
    description: >-
      The new system won’t let you close the day until every letter has an addressee. You have
      nineteen for nobody. “We used to put them in the pending tray,” says Dot. The screen wants a
      first name.
    options:
      - id: invent
        label: Type “Alan”
        effects:
          - skills.competence add 2
          - reputation.goodwill add 2
          - trouble add 2
          - stress add -3
        outcome: >-
          Alan Pending is created at 4:52. The system welcomes him to the Harbottle family and
          orders him a mug.
        turningPoint: You invented Alan Pending, to get home on time.
      - id: senior
        label: Type “Alan”, and make him rather senior
        effects: [reputation.dread add 3, trouble add 4, conscience add -2]
        outcome: >-
          You put him in Special Projects. It’s pleasant to be able to say you’ll have to mention
          this to Mr Pending.
        turningPoint: You invented Alan Pending, and gave him a department.
      - id: trace
        label: Stay until all nineteen have a real home
        effects: [skills.competence add 4, stress add 7, conscience add 2]
        outcome: >-
          You place eighteen. At midnight Dot, in her coat, leans over you and types “Alan”.

  - id: pending_praised
    title: A safe pair of hands
    character: gordon
    stage: [cubicle, manager, director, executive, board]
    weight: 60
    once: true
    requires: [since.pending_born >= 10]
    description: >-
      “Do you know Alan Pending?” asks Gordon. “Never misses a deadline, never in the kitchen. I
      sent him my whole restructure and he didn’t raise one objection.” Alan is Employee of the
      Month. Payroll wants to know where to send the $400.
    options:
      - id: collect
        label: Offer to pass it on
        effects: [money add 400, conscience add -6, trouble add 5]
        outcome: >-
          You leave a thank-you note from him, in your left hand. People say how like him it is.
      - id: drinks
        label: Say that Alan wants it put behind the bar
        effects: [reputation.goodwill add 5, conscience add -2]
        outcome: >-
          He can’t make it himself. By ten, three people have stories about him, and one has been in
          love with him for some time.
      - id: copy
        label: Start copying Alan in on your emails
        effects: [reputation.dread add 5, conscience add -2]
        outcome: >-
          You add nothing; only his name, up there, in the copy line. It’s like bringing a quiet
          friend who has been in prison.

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
    options:
      - id: easy
        label: Have Alan tell you to take it easy
        effects:
          - stress add -15
          - reputation.goodwill add 3
          - skills.competence add -2
          - conscience add -3
        outcome: >-
          He’s the best boss you have ever had. He notices when you are tired. You catch yourself
          wanting to make him proud.
      - id: hard
        label: Have Alan set you something really difficult
        effects: [skills.competence add 6, stress add 7]
        outcome: >-
          You curse him all quarter, and do the best work of your life. He gives you a three.
      - id: hatchet
        label: Let Alan make the unpopular decisions
        effects:
          - reputation.dread add 4
          - reputation.goodwill add 3
          - conscience add -6
          - trouble add 4
        outcome: >-
          “I fought for you,” you tell people, “but you know what he’s like.” They do.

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
    options:
      - id: confess
        label: Go to the auditors and own up
        effects:
          - conscience add 9
          - trouble add 18
          - skills.competence add 3
          - relationships.yusuf.likes_you add 8
        outcome: They take it badly. One of them had been mentored by him.
        turningPoint: >-
          You confessed that there was no Alan Pending. Many refused to believe it.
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
        label: “He’d have let everyone go home at four on Fridays.”
        effects: [reputation.goodwill add 6, conscience add 1]
        outcome: >-
          It’s adopted at once. They call it Alan Time. He has now done more good than anyone who
          ever really worked here.
      - id: mine
        label: “He’d have agreed with me.”
        effects: [reputation.dread add 6, conscience add -4]
        outcome: >-
          It turns out that he would have done so on a remarkable range of subjects.
      - id: nothing
        label: “He’d have done nothing.”
        effects: [skills.competence add 5, conscience add 3]
        outcome: >-
          It’s the simple truth, and is received as the deepest thing that anyone has ever said
          about management.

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
        turningPoint: >-
          You lost the deputy chairmanship to a man you had made up, and voted for him.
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
