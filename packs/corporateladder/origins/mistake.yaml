# The one who was hired by mistake, and the one they meant.

events:
  - id: mistake_doctor
    title: Is there a doctor?
    character: brandt
    mood: awe
    stage: [mailroom, cubicle]
    weight: 10
    priority: 1
    once: true
    requires: [origin == mistake, turn >= 2]
    description: >-
      A consultant has come all the way down to the basement to shake your hand. “Your paper on
      stochastic inventory,” he says. “It changed my life. I didn’t finish it. Could you give me the
      one-line version?” The sorters have stopped sorting.


      {{if wronged}}He has finished it since, and is waiting.
      {{else if enemy}}He has a follow-up question ready.
      {{else if friend}}He has brought it for you to sign.{{end}}
    options:
      - id: bluff
        label: “Things run out.”
        effects:
          - skills.patter add 6
          - reputation.dread add 4
          - conscience add -3
          - relationships.brandt.likes_you add 12
        outcome: He shuts his eyes. It is on a slide by Thursday, over a photograph of a glacier.
      - id: modest
        label: Say that you’re only here to learn the post
        effects:
          - reputation.goodwill add 5
          - skills.competence add 2
          - relationships.brandt.likes_you add -6
          - stress add 3
        outcome: >-
          This is thought so humble that it is nearly sinister. Dot gives you the Northern sacks, to
          see.

  - id: mistake_letter
    title: Addressed to you
    icon: mail
    stage: [mailroom, cubicle]
    weight: 200
    once: true
    requires: [since.mistake_doctor >= 2]
    description: >-
      A letter has come with your name on it, and your name at the bottom too. The writer wonders
      whether anything was ever decided about her application. She has meanwhile been offered a job
      at a garden centre, which she doesn’t remember going for. You do.
    options:
      - id: lose
        label: Send it to Singapore
        effects:
          - reputation.dread add 4
          - conscience add -6
          - stress add -3
          - relationships.namesake.grudge add 20
        outcome: >-
          It goes in the slow bag. You have committed your first offence against the post, and it
          was against yourself.
      - id: ring
        label: Ring the number
        effects:
          - conscience add 5
          - stress add 6
          - skills.competence add 2
          - relationships.namesake.likes_you add 12
          - relationships.namesake.wants_to_help_you add 10
        outcome: >-
          You both say who’s speaking, twice. “Oh,” she says. “Oh, I see. Is it nice?” You say it’s
          a basement. She says she has been put on Alpines.

  - id: mistake_sum
    title: A small problem for you
    character: crake
    mood: calm
    stage: [mailroom, cubicle]
    weight: 200
    once: true
    requires: [since.mistake_letter >= 2]
    description: >-
      The Chief Financial Officer has sent for the doctor. He slides across a page that is mostly
      Greek. “Something to keep your hand in,” he whispers. “By Monday.” There is exactly one person
      you know of who could do it.


      {{if wronged}}He has already rung Zurich once.
      {{else if enemy}}It is plainly a test.
      {{else if friend}}He has been looking forward to having someone to talk to.{{end}}
    options:
      - id: her
        label: Take it to the garden centre
        effects:
          - skills.competence add 3
          - reputation.dread add 4
          - money add -40
          - conscience add -2
          - relationships.crake.likes_you add 12
          - relationships.namesake.wants_to_help_you add -8
        outcome: >-
          She does it on a seed packet, between customers, and charges you for a clematis. Crake has
          the packet framed.
      - id: learn
        label: Get out a library book, and start at page one
        requires: [stress < 65]
        effects: [skills.competence add 9, stress add 12]
        outcome: >-
          By Sunday night you have understood what the question is. You write that down, and he says
          it’s further than the last man got.
      - id: beneath
        label: Write “Trivial” across it
        effects: [skills.patter add 3]
        chance:
          percent: 40 + skills.patter
          success:
            effects: [reputation.dread add 9, relationships.crake.fears_you add 10]
            outcome: He turns slowly red. He had suspected as much.
          failure:
            effects: [trouble add 10, relationships.crake.likes_you add -8]
            outcome: It was the staff canteen’s gas bill, and he would still like it checked.

  - id: mistake_faint
    title: Stand back
    icon: heart
    stage: [mailroom, cubicle]
    weight: 160
    once: true
    requires: [since.mistake_sum >= 2]
    description: >-
      A man from Pricing has fainted in the lobby, and the crowd is parting in front of you. “It’s
      all right,” somebody is saying, “this one’s a doctor.” Even the person they think you are is a
      doctor of sums.
    options:
      - id: kneel
        label: Kneel down, and say “Give him air”
        effects: [reputation.goodwill add 8, conscience add -4, trouble add 4]
        outcome: >-
          He comes round, as he was going to. For the rest of your time here people will show you
          things in the lift, and ask if they should be that colour.
      - id: ambulance
        label: Say “Not that kind,” and ring for an ambulance
        effects: [skills.competence add 4, conscience add 5, reputation.goodwill add -3]
        outcome: >-
          It is his heart, and they’re just in time. It is generally felt that you might have made
          more of an effort.

  - id: mistake_meet
    title: Alpines
    character: namesake
    mood: calm
    stage: [mailroom, cubicle]
    weight: 160
    once: true
    requires: [since.mistake_faint >= 3, seen.mistake_zurich == 0]
    description: >-
      She has your name on her badge. She is potting on saxifrages, and
      {{if chose.mistake_letter == ring}}has been thinking since you rang{{else}}has worked it all
      out{{end}}. “I don’t want it back,” she says. “I sleep now. But my mother thinks I’m at
      Harbottle, and she’s coming on Friday to see my office.”


      {{if wronged}}“You had my letter, I think.”
      {{else if enemy}}She keeps hold of the dibber.
      {{else if friend}}She has put by a plant for you.{{end}}
    options:
      - id: lend
        label: Lend her your pass and your desk
        effects:
          - trouble add 8
          - reputation.goodwill add 3
          - conscience add 3
          - relationships.namesake.likes_you add 20
          - relationships.namesake.wants_to_help_you add 15
          - relationships.namesake.grudge add -20
        outcome: >-
          You spend Friday on Alpines. In one day as you she solves {{if stage == mailroom}}the
          parcel backlog{{else}}your whole in-tray{{end}}, and you are congratulated on having had
          your hair done.
      - id: no
        label: Say it’s too risky
        effects:
          - reputation.dread add 3
          - skills.competence add 3
          - conscience add -4
          - relationships.namesake.grudge add 20
          - relationships.namesake.likes_you add -10
        outcome: >-
          She tells her mother the truth, in the café, by the water features. You hear later that
          the mother said, “After all that piano.”

  - id: mistake_zurich
    title: The reunion
    character: namesake
    mood: concerned
    stage: [manager, director, executive, board]
    weight: 60
    once: true
    requires: [origin == mistake]
    description: >-
      Harbottle is sponsoring a chair at Zurich, and you are to give the address, before your old
      professor. The other {{player}} has come to your office with compost on her knees. “He’s
      ninety,” she says. “He was kind to me. He’ll be able to tell.”


      {{if wronged}}She has the letter with her, and the postmark.
      {{else if enemy}}She has come to watch.
      {{else if friend}}She has come to help you, if she can.{{end}}
    options:
      - id: confess
        label: Have her give it, and say why
        effects:
          - trouble add 16
          - conscience add 9
          - word add 8
          - relationships.namesake.likes_you add 20
          - relationships.namesake.grudge add -30
          - secrets remove They meant the other one
        outcome: >-
          She is superb. You say your piece afterwards, in two languages, neither of them well.
        turningPoint: You told a hall in Zurich that they had the wrong one.
        next: mistake_verdict
      - id: go
        label: Give it yourself, with a heavy cold
        effects:
          - skills.patter add 6
          - reputation.dread add 6
          - conscience add -7
          - relationships.namesake.grudge add 25
          - debt set 0
        outcome: >-
          The old man holds your hand for a long time. “You have changed so much,” he says. “I am
          glad. You were never happy.” The fee clears what you owed.
        turningPoint: You went to Zurich, and were forgiven for somebody else’s youth.

  - id: mistake_verdict
    title: A question of fit
    character: lorna
    mood: serious
    stage: '*'
    weight: 0
    description: >-
      “The wrong person was hired,” says Lorna, “and has since been promoted
      {{if stage == manager}}twice{{else}}repeatedly{{end}}. If that is admitted, it will be asked
      whether it makes any difference who is hired.” She has two forms. One says that it was a pilot
      scheme.


      {{if wronged}}She has put the other one on top.
      {{else if enemy}}It had always been felt that there was something.
      {{else if friend}}“The wrong person has been liked,” she adds.{{end}}
    options:
      - id: pilot
        label: It was a pilot scheme
        effects:
          - trouble add -14
          - skills.patter add 5
          - conscience add -3
          - relationships.lorna.likes_you add 10
        outcome: >-
          It wins an award for widening access. Next year ten per cent of the intake is chosen from
          the telephone book, and does no worse.
      - id: repay
        label: It was a mistake, and you’ll repay the move
        effects: [debt set 0, money add -3 * wage, skills.competence add 6, word add 5]
        outcome: You are re-interviewed for your own job, as yourself. It is close.

  - id: mistake_paper
    title: A citation
    character: namesake
    mood: driven
    stage: [executive, board]
    weight: 50
    once: true
    requires: [origin == mistake, seen.mistake_zurich >= 1]
    description: >-
      She has had an idea, among the saxifrages, the first in years, and it would save Harbottle
      forty million. Nobody will read it from a garden centre. From the thirtieth floor it would be
      read by lunch, and it already has your name on it.


      {{if wronged}}She can’t believe that she is trusting you again.
      {{else if enemy}}She has posted a copy to herself.
      {{else if friend}}She would just like it to be used.{{end}}
    options:
      - id: mine
        label: Send it up as it is
        effects:
          - skills.competence add 8
          - money add 3 * wage
          - conscience add -7
          - relationships.namesake.grudge add 25
        outcome: >-
          It is called the {{player}} Method. She sees it on the business page, which they use for
          wrapping bulbs.
      - id: hers
        label: Add “(the other one)”, and her address
        effects:
          - reputation.goodwill add 5
          - conscience add 6
          - reputation.dread add -4
          - relationships.namesake.likes_you add 20
          - relationships.namesake.grudge add -20
        outcome: >-
          They offer her anything she likes. She asks for a heated greenhouse, and Wednesdays.

  - id: mistake_pupil
    title: Extra maths
    icon: brain
    stage: [cubicle, manager]
    weight: 50
    once: true
    requires: [seen.mistake_meet >= 1, seen.mistake_zurich == 0]
    description: >-
      Your manager’s daughter is failing maths, and he has heard about the doctorate. He would pay.
      She is fourteen, and has worked out within five minutes that you can’t do simultaneous
      equations either. She is considering her position.
    options:
      - id: learn
        label: Offer to learn them together
        effects: [skills.competence add 7, stress add 7, reputation.goodwill add 2]
        outcome: >-
          She gets a B, and you would have got a C. She says that you are the first teacher she has
          had who was frightened too.
      - id: split
        label: Offer her half the fee to keep quiet
        effects: [money add 2 * wage, conscience add -5, reputation.dread add 2]
        outcome: >-
          You watch television every Tuesday for a year. She fails, and goes on to do very well in
          private equity.

characters:
  - id: namesake
    name: The other one
    role_type: Doctor of mathematics
    description: Has your name, and you have her job. Works at a garden centre, and has never looked so well.
    portrait: { hair: bangs, glasses: glasses, face: calm, skin: '#e8b98f', clothes: '#5f8f4e' }

achievements:
  - id: mistake
    group: Beginnings seen through
    title: Not That Kind of Doctor
    text: As the mistake, you faced Zurich.
    icon: brain
    requires: [seen.mistake_zurich >= 1]

retrospective:
  passages:
    - requires: [secrets includes They meant the other one]
      text: The staff magazine said that you had worn your learning lightly.
  bonds:
    - character: namesake
      label: No relation
      requires: [wronged]
      text: She has gone back to her mother’s maiden name, to be rid of you.
    - character: namesake
      label: Your better half
      text: You still get each other’s post. Hers is more interesting.
