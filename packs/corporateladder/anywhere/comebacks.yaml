# Small things done on the way up, met again higher.

events:
  - id: badger_returns
    title: Robust controls
    icon: paw
    stage: [director, executive, board]
    weight: 45
    once: true
    requires: [seen.perfumed_letter >= 1]
    description: >-
      The Head of Compliance is retiring, and has asked to see you alone. He’s holding a lilac
      envelope, soft with age. “You were in the post room,” he says. “She wanted me to come to
      Trieste. I said after year end. Do you think one could still?”
    options:
      - id: go
        label: “Go to Trieste.”
        effects: [conscience add 5, reputation.goodwill add 3, trouble add 8, stress add -4]
        outcome: >-
          He leaves that afternoon, in the middle of an investigation that would have cleared you.
          The postcard has a badger on it, and two signatures.
        turningPoint: You sent the Head of Compliance to Trieste.
      - id: file
        label: “Before you go, about my file.”
        effects: [trouble add -25, reputation.dread add 3, conscience add -5]
        outcome: He sees to it. It takes him until after year end.

  - id: ducks_return
    title: Old acquaintance
    icon: paw
    stage: [manager, director, executive, board]
    weight: 45
    once: true
    requires: [chose.live_parcel == home]
    description: >-
      You’re crossing the park with the company’s most important client when twelve grown ducks
      leave the pond, form a line, and fall in behind you.
    options:
      - id: own
        label: Introduce them
        effects: [reputation.goodwill add 6, stress add -6, reputation.dread add -3]
        outcome: >-
          He signs on a bench, with one of them in his lap. He says he has always gone by what
          animals think of a person.
      - id: ignore
        label: Walk on, discussing terms
        effects: [reputation.dread add 6, conscience add -2]
        outcome: >-
          You never once look round. He’ll tell people for years that he doesn’t know what you are,
          but that he wouldn’t cross it.

  - id: neil
    title: Neil
    icon: users
    stage: [director, executive, board]
    weight: 45
    once: true
    requires: [{ any: [chose.self_assessment == four, chose.headhunter == tell] }]
    description: >-
      Neil has come to see you. Years ago on the fourth floor something you did landed on him, and
      he has been on a performance plan ever since. He isn’t bitter. He only wondered if you knew
      when it ends.
    options:
      - id: end
        formerly: [read]
        label: End it, and backdate his pay
        effects: [money add -2 * wage, conscience add 8, reputation.goodwill add 5, word add 5]
        outcome: >-
          He doesn’t know what to do with his Thursdays. He asks if he might go on sending you the
          weekly reflection, and you find that you look forward to it.
      - id: soon
        label: “Let’s see how the next quarter goes.”
        effects: [reputation.dread add 6, conscience add -6, word add -4]
        outcome: “That’s fair,” says Neil.
      - id: europe
        label: Read the plan, and give him Julian’s job
        effects: [skills.competence add 7, reputation.goodwill add -4, stress add 3]
        outcome: >-
          Nobody else in the company has been told so often, so exactly, how to improve, and he has
          done it all. Neil is the best employee that you have. Julian takes it in long sentences.

  - id: lighthouse
    title: A fellow keeper
    icon: sun
    stage: [executive, board]
    weight: 45
    once: true
    requires: [chose.fun_fact == invent]
    description: >-
      The Norwegian whose signature you need has been told you were raised in a lighthouse. So was
      he. He has cleared the room, poured two aquavits, and asks, with shining eyes, what your
      characteristic was.
    options:
      - id: flash
        label: “Two long, one short.”
        effects: [skills.patter add 4, conscience add -3]
        chance:
          percent: 35
          bonus: { skills.patter: 0.9 }
          success:
            effects: [reputation.goodwill add 6, money add 3000]
            outcome: >-
              He grips your arm. “Like Skomvær,” he whispers. He signs without reading it, and you
              are to come for Christmas.
          failure:
            effects: [trouble add 10, reputation.goodwill add -4]
            outcome: It is, he says after a silence, the signal for a wreck.
      - id: confess
        label: “It was a bungalow.”
        effects: [conscience add 8, skills.competence add 3, stress add -8]
        outcome: >-
          He looks into his glass. “Mine was a flat in Bergen,” he says. “It was an icebreaker. It
          got out of hand.” You hold each other.
        turningPoint: You confessed about the lighthouse.

  - id: robin
    title: Robin’s big chance
    icon: smile
    stage: [director, executive, board]
    weight: 45
    once: true
    requires: [chose.name_wrong == robin]
    description: >-
      A shortlist has come down for a plum job, and you’re on it twice. Robin is the favourite. The
      panel feels you are sound, but lack Robin’s warmth.
    options:
      - id: robin
        label: Attend as Robin
        effects: [reputation.goodwill add 6, money add 1200, stress add 6, conscience add -3]
        outcome: Robin gets it, and is asked to break the news to you. You take it well.
      - id: self
        label: Attend as yourself, and run Robin down
        effects: [reputation.dread add 4, skills.competence add 2, stress add -3]
        outcome: >-
          You say you’ve never once seen Robin at a desk. It’s a relief to have said it. You give up
          squash.

  - id: lime
    title: Fifty shades of green
    icon: chart
    stage: [executive, board]
    weight: 45
    once: true
    requires: [chose.dashboard == lime]
    description: >-
      The status report now has nineteen colours, all green. A junior has come to tell you, as their
      inventor, that the new headquarters has gone from Sage to Eau de Nil. She is crying.
    options:
      - id: red
        label: Bring back red
        effects: [skills.competence add 6, conscience add 5, trouble add 7, stress add 5]
        outcome: >-
          On Friday the whole wall comes up like an abattoir. People stand in front of it, breathing
          properly.
      - id: olive
        label: Authorise Olive
        effects: [reputation.goodwill add 4, skills.patter add 5, conscience add -4]
        outcome: >-
          It means that the building has fallen into the river, but that learnings are being
          captured.

  - id: godson
    title: The godson
    icon: crown
    stage: [executive, board]
    weight: 45
    once: true
    requires: [chose.hire == godson]
    description: >-
      The godson you once put by the door has inherited a bank, and the company owes it a billion
      dollars. He remembers you as the only boss who ever really left him alone.
    options:
      - id: loan
        label: Ask him to forget a payment
        effects: [money add 5000, reputation.dread add 4, conscience add -4]
        outcome: He does it on his phone, without looking up. It may have been on purpose.
      - id: work
        label: Offer, at last, to teach him something
        effects: [skills.competence add 4, conscience add 5, stress add 6]
        outcome: >-
          You start with what a loan is. He’s appalled. “And they have to give it back?” he says.
          “With more?”

  - id: ruler_returns
    title: P to R
    icon: users
    stage: [executive, board]
    weight: 45
    once: true
    requires: [chose.ten_percent == ruler]
    description: >-
      Twenty people whose names run from Patel to Rourke have started a company. It does what yours
      does, but on time. They’ve sent you an invitation to the launch, and, in a long thin box, a
      ruler.
    options:
      - id: attend
        formerly: [buy]
        label: Go, and stand there
        effects: [conscience add 8, stress add 8, reputation.goodwill add 3]
        outcome: >-
          They have name badges in alphabetical order, and have left a gap for you. Nobody is rude.
          It’s much the worst evening of your life.
      - id: crush
        label: Undercut them until they die
        effects: [reputation.dread add 7, conscience add -9]
        outcome: It takes two years and costs more than was saved. You keep the ruler.

  - id: fig
    title: The fig
    icon: leaf
    stage: board
    weight: 45
    once: true
    requires: [chose.idle_remark in plant | taller]
    description: >-
      The fig tree has got into the lift shaft, the drains and the ninth floor. The surveyor says it
      must come out. He also says it is, by now, what’s holding the building up.
    options:
      - id: keep
        formerly: [prune]
        label: Move the company out, and leave it the building
        effects: [reputation.goodwill add 6, money add -9000, stress add -5]
        outcome: >-
          You’re all in a business park now. On clear days you can see it, coming out of the
          thirty-first floor, with parrots.
      - id: remark
        label: Say, near the lift, that it has been a disappointment
        effects: [reputation.dread add 7]
        outcome: >-
          It’s gone by morning. You hear no saws. You make a private resolution never to mention the
          river.

  - id: first_question
    title: Which sort
    character: dot
    mood: calm
    stage: [executive, board]
    weight: 45
    once: true
    requires: [chose.first_day == light, chose.note_forever != thanks]
    description: >-
      Dot has sent up the old lamp from the mailroom, with a label on it. “They’re replacing it with
      a scanner,” it says. “You asked where the best light was. Thought you might have seen enough
      by now.”


      {{if wronged}}There is postage due.
      {{else if enemy}}It has come without a compliments slip.
      {{else if friend}}She has put in a new bulb.{{end}}
    options:
      - id: desk
        label: Put it on your desk, and read by it
        effects:
          - conscience add 7
          - stress add -6
          - relationships.dot.likes_you add 12
          - reputation.dread add -5
        outcome: >-
          Your own post, only. It’s a good lamp. Within the week the thirtieth floor has noticed
          that its envelopes are arriving cold, and has begun to take liberties.
      - id: use
        label: Hold this morning’s board papers up to it
        effects: [reputation.dread add 6, conscience add -3]
        outcome: Under the correction fluid on page four is your name. Well, well.
