# What you can start for yourself. Prices are in weeks of pay, so that money matters on every floor.

events:
  - id: rumour_what
    title: A word in the kitchen
    icon: speech
    stage: '*'
    weight: 0
    description: >-
      There is a woman in Payroll who can be told something in strict confidence at ten and have it
      in Singapore by noon. She is rinsing her mug. She asks if you have any news.
    options:
      - id: poached
        label: That you are being headhunted
        effects: [skills.patter add 2, conscience add -2]
        chance:
          percent: 45 + skills.patter / 2
          success:
            effects: [reputation.dread add 5, money add 2 * wage]
            outcome: >-
              {{if seen.rumour_what >= 2}}You are given something to stay. It was in an envelope
              already, in a drawer, with your name on.{{else}}You are taken aside and given
              something to stay. You had not known how much you’d be missed, or by how
              little.{{end}}
          failure:
            effects: [trouble add 6, reputation.goodwill add -3]
            outcome: >-
              A card goes round. It is some time before you can persuade them to give your chair
              back.
      - id: rival
        label: That Tamsin is not coping
        requires: [seen.tamsin_meets >= 1 and tamsin_here, not wronged(tamsin)]
        lockedReason: It would have to be news
        effects: [reputation.dread add 7, conscience add -5, relationships.tamsin.grudge add 20]
        outcome: >-
          People begin asking her if she is all right, with their heads on one side. Within a
          fortnight she isn’t.
      - id: kind
        label: That you secretly paid for someone’s operation
        effects: [conscience add -4]
        chance:
          percent: 55 + skills.patter / 3
          success:
            effects: [reputation.goodwill add 8]
            outcome: >-
              {{if seen.rumour_what >= 2}}By Thursday it is a whole ward. You ask people not to go
              on about it, in the lift, on every floor.{{else}}You deny it, which settles the
              matter. Three people are thought to be the one, and all look better.{{end}}
          failure:
            effects: [reputation.goodwill add -4, word add -6]
            outcome: >-
              It comes back round as your having secretly had an operation, and paid someone to say
              that it was theirs.
      - id: none
        label: That Neil is rather good
        effects: [reputation.goodwill add 3, conscience add 3, reputation.dread add -2]
        outcome: >-
          {{if seen.rumour_what >= 2}}She passes it on, though it isn’t really her line. Neil is
          asked to chair something, and comes out in a rash.{{else}}It is the first nice one that
          she has ever been given, and she hardly knows how to carry it. Neil gets a smile from a
          director, and worries all weekend.{{end}}

  - id: course_which
    title: The prospectus
    icon: book
    stage: '*'
    weight: 0
    description: >-
      The college is over a carpet warehouse, and runs three courses on a Thursday. {{vary}}The man
      at the desk has done all of them, and it doesn’t seem to have helped.{{or}}You can hear all
      three through the partition, and smell the underlay.{{end}}
    options:
      - id: sums
        label: Spreadsheets for the Frightened
        effects: [skills.competence add 8, stress add 3]
        outcome: >-
          {{vary}}You learn what the dollar signs are for. It is like finding another room in your
          flat.{{or}}A retired bus driver at the next desk shows you something that the tutor
          doesn’t know.{{end}}
      - id: speak
        label: Speaking Without Notes or Content
        effects: [skills.patter add 9, conscience add -1]
        outcome: You do four minutes on a coat hanger, and a woman asks where she can invest.
      - id: no
        label: Saying No
        effects: [reputation.dread add 6, reputation.goodwill add -2, stress add -4]
        outcome: At the end you are asked to fill in a feedback form, and those who do have failed.

actions:
  - id: take_to_lunch
    label: Take somebody to lunch
    subtitle: Friends are kept this way, and sometimes got back.
    icon: cup
    cost: { money: wage }
    cooldown: 9
    takesTurn: true
    effects: [stress add -2]
    outcome: You put your coat on in a marked manner.
    next: lunch_who

  - id: take_a_course
    label: Go on a course
    subtitle: Competence, patter or dread, with a certificate.
    icon: book
    cost: { money: 3 * wage }
    cooldown: 14
    takesTurn: true
    effects: [stress add 1]
    outcome: The company supports your development, in the sense of not preventing it.
    next: course_which

  - id: start_a_rumour
    label: Start a rumour
    subtitle: It costs nothing, at first.
    icon: speech
    cooldown: 35
    takesTurn: true
    effects: [trouble add 3]
    outcome: You go and wash a mug that is already clean.
    next: rumour_what

  - id: apply_for_transfer
    label: Apply for a transfer
    subtitle: New people and new work. The old ones will mind.
    icon: briefcase
    stage: [cubicle, manager, director, executive]
    requires: [department != none]
    lockedReason: You would have to belong somewhere first
    cooldown: 35
    takesTurn: true
    effects: [stress add 3]
    outcome: The form asks for your reasons, and gives you a line and a half.
    next: transfer_interview

  - id: stand_a_round
    label: Stand a round
    subtitle: Goodwill, at the Ledger and Compass.
    icon: users
    cost: { money: 3 * wage }
    cooldown: 14
    effects: [reputation.goodwill add 5, reputation.dread add -2, skills.competence add -1]
    outcome: >-
      {{vary}}People you have never seen before turn out to drink doubles.{{or}}Somebody’s husband
      comes, on hearing.{{or}}Neil has a half, and tells you that you’re not like the others.{{end}}

  - id: do_what_you_said
    label: Do the things you said you would
    subtitle: A day of small promises, kept late. It mends your word.
    icon: shield
    requires: [word < 70]
    cost: { money: wage }
    cooldown: 12
    takesTurn: true
    effects: [word add 5, stress add 5]
    outcome: >-
      {{vary}}You return a book, a ladder and a call from March.{{or}}You send the link. You had said
      that you would send the link.{{or}}You have that coffee. It turns out that he only said it to
      be polite, too.{{end}}

  - id: go_away
    label: Go away for the weekend
    subtitle: Takes off a good deal of stress.
    icon: sun
    cost: { money: 4 * wage }
    cooldown: 18
    takesTurn: true
    effects: [stress add -18]
    outcome: >-
      {{if stage in mailroom | cubicle}}It is a caravan, and it rains, and nobody wants anything.{{else
      if stage in manager | director}}There is a bath in the bedroom. You lie in it, looking at the
      bed.{{else}}It is an island with one other guest, who is from Pargeter’s.{{end}}

  - id: see_a_solicitor
    label: See a solicitor about your file
    subtitle: Some of those pages may turn out to be drafts.
    icon: scale
    requires: [trouble >= 20]
    cost: { money: 5 * wage }
    cooldown: 20
    effects: [trouble add -14, relationships.lorna.likes_you add -4]
    outcome: He writes a letter with the word “surprised” in it.

  - id: work_overtime
    label: Work the weekend
    subtitle: Three weeks’ pay, for your nerves.
    icon: clock
    stage: [mailroom, cubicle, manager]
    requires: [stress < 65]
    cooldown: 8
    takesTurn: true
    effects: [money add 3 * wage, stress add 10]
    outcome: The heating is off, and the lift says “Doors closing” to nobody, all day, on other floors.

  - id: pay_debt
    label: Pay off what you can
    subtitle: All that you have, or all that you owe.
    icon: wallet
    visible: [debt > 0]
    requires: [money > 0]
    effects:
      - repaid set min(money, debt)
      - money add -repaid
      - debt add -repaid
      - stress add -6 if debt == 0
    outcome: >-
      {{if debt == 0}}That is the last of it. You keep looking at the nought, as at a new
      baby.{{else}}It is acknowledged. That leaves {{debt}}.{{end}}

  - id: endow_a_bursary
    label: Endow a bursary
    subtitle: For some junior in the future. It may be you.
    icon: star
    stage: [director, executive, board]
    cost: { money: 5 * wage }
    once: true
    effects: [legacy.endowed set true, conscience add 8, reputation.goodwill add 4]
    outcome: It is to go each year to somebody who seems to be having a bad time.
    turningPoint: You endowed a bursary, for whoever came next.

state:
  repaid: { initial: 0, hidden: true, better: neither }
