# Above the mailroom you belong to a department. Each has a file beside this one, with two people
# who want opposite things. `sides` is which of them you have leaned to: above zero, the head.

events:
  - id: department_choice
    title: Three vacancies
    character: lorna
    mood: explaining
    stage: [cubicle, manager, director, executive, board]
    weight: 10
    priority: 2
    requires: [department == none]
    description: >-
      “Everyone above the basement must belong to something,” says Lorna. Three heads of department
      have come to look at you. One is on the telephone, one is checking the attendance sheet, and
      one is looking at a stain on the ceiling.


      {{if wronged}}All three have been briefed.
      {{else if enemy}}She hopes that it will be a distant one.
      {{else if friend}}She has put a small pencil dot by the second.{{end}}
    options:
      - id: sales
        label: Sales
        subtitle: Commission every week, and the nerves to go with it.
        effects:
          - department set sales
          - skills.patter add 5
          - stress add 4
          - relationships.maxine.likes_you add 8
        outcome: >-
          Maxine Doyle shakes your hand without ending the call. “You’re mine,” she says, to you or
          to Rotterdam.
        turningPoint: You went into Sales.
      - id: accounts
        label: Accounts
        subtitle: You will get better every week, and nobody will thank you.
        effects:
          - department set accounts
          - skills.competence add 4
          - reputation.goodwill add -2
          - relationships.janet.likes_you add 8
        outcome: >-
          Janet from Reconciliations says that you are four minutes late, and that she has put you
          down for the birthday list.
        turningPoint: You went into Accounts.
      - id: premises
        label: Premises
        subtitle: Everybody is glad to see you. It pays less.
        effects:
          - department set premises
          - reputation.goodwill add 4
          - money add -wage
          - relationships.tibbs.likes_you add 8
        outcome: >-
          Mr Tibbs gives you a ring of ninety keys. He doesn’t know what they are all for, but none
          has ever been handed back.
        turningPoint: You went into Premises.

  - id: transfer_interview
    title: Internal candidate
    character: lorna
    mood: calm
    stage: '*'
    weight: 0
    description: >-
      “A transfer has been requested,” says Lorna. “It will be taken personally; it always is. The
      department that is being left has been told, and has asked for its stapler.”


      {{if wronged}}She has taken her time over it.
      {{else if enemy}}She will be glad to move your file.
      {{else if friend}}She has kept the best one open for you.{{end}}
    options:
      - id: sales
        label: To Sales
        visible: [department != sales]
        effects:
          - relationships.janet.grudge add 15 if department == accounts
          - relationships.tibbs.grudge add 15 if department == premises
          - department set sales
          - sides set 0
          - skills.patter add 5
          - stress add 4
        outcome: They ring a bell when you walk in. They ring it for most things.
        turningPoint: You transferred to Sales.
      - id: accounts
        label: To Accounts
        visible: [department != accounts]
        effects:
          - relationships.maxine.grudge add 15 if department == sales
          - relationships.tibbs.grudge add 15 if department == premises
          - department set accounts
          - sides set 0
          - skills.competence add 5
          - reputation.goodwill add -2
        outcome: You are entered in a book, and the same amount is taken out of another.
        turningPoint: You transferred to Accounts.
      - id: premises
        label: To Premises
        visible: [department != premises]
        effects:
          - relationships.maxine.grudge add 15 if department == sales
          - relationships.janet.grudge add 15 if department == accounts
          - department set premises
          - sides set 0
          - reputation.goodwill add 5
          - money add -wage
        outcome: You are measured for a fleece.
        turningPoint: You transferred to Premises.
      - id: stay
        label: Say that you only wanted to be asked to stay
        effects: [reputation.dread add 3, trouble add 3, money add wage]
        outcome: You are asked, stiffly, and given a small rise. It will work once more, at most.

state:
  department: { initial: none }
  sides: { initial: 0, hidden: true, better: neither }

upkeep:
  - label: Commission
    every: 5
    requires: [department == sales]
    effects: [money add round(wage / 2), stress add 2]
  - label: Month end
    every: 5
    requires: [department == accounts]
    effects: [skills.competence add 2, reputation.goodwill add -1]
  - label: Handy to know
    every: 5
    requires: [department == premises]
    effects: [reputation.goodwill add 2, money add -round(wage / 5)]
