# Accounts: Janet, for whom a number is right or wrong, and Fenn, for whom it has potential.

events:
  - id: accounts_penny
    title: Three cents
    character: janet
    mood: serious
    stage: [cubicle, manager]
    weight: 70
    once: true
    requires: [department == accounts]
    description: >-
      The month is out by three cents, on four hundred million. Nobody goes home until it’s found.
      It is nine at night, and a man has missed his daughter’s play. You have three cents in your
      pocket, and Janet has gone to the lavatory.


      {{if wronged}}She has taken the ledger with her, but not the tin.
      {{else if enemy}}She has counted your pockets.
      {{else if friend}}She has left you in charge.{{end}}
    options:
      - id: coins
        label: Put them in the tin
        effects:
          - reputation.goodwill add 7
          - conscience add -4
          - relationships.janet.likes_you add -8
          - sides add -1
        outcome: >-
          Everybody cheers and gets their coats. Janet comes back, and looks at the coins. One of
          them is Canadian.
      - id: find
        label: Find it
        requires: [stress < 65]
        effects:
          - skills.competence add 7
          - stress add 9
          - reputation.goodwill add -3
          - relationships.janet.wants_to_help_you add 12
          - sides add 1
        outcome: >-
          At two in the morning it turns out to be two errors, of a million dollars each, in
          opposite directions, less three cents. Janet offers you a throat sweet.

  - id: accounts_fenn
    title: A matter of presentation
    character: fenn
    mood: cheeky
    stage: [cubicle, manager]
    weight: 60
    once: true
    requires: [department == accounts]
    description: >-
      Oliver Fenn is twenty-six, and has turned a flooded warehouse into an asset by reclassifying
      it as a reservoir. “It’s not lying,” he says. “It’s more like lighting.” He needs a second
      initial on the journal, and Janet has refused hers.


      {{if wronged}}He is asking you last, and nicely.
      {{else if enemy}}He has a version in which you have already agreed.
      {{else if friend}}He thinks that you and he are the only ones awake here.{{end}}
    options:
      - id: initial
        label: Initial it
        effects:
          - money add 2 * wage
          - skills.patter add 5
          - conscience add -5
          - trouble add 4
          - relationships.fenn.wants_to_help_you add 12
          - sides add -1
        outcome: >-
          The quarter is saved. In April the company is fined for keeping an unlicensed reservoir,
          which he books as marketing.
      - id: janet
        label: Take it to Janet
        effects:
          - skills.competence add 5
          - reputation.dread add 3
          - relationships.fenn.grudge add 20
          - relationships.janet.likes_you add 12
          - sides add 1
        outcome: >-
          She goes through it in green ink. He has to write out “stock, ruined” in the ledger, in
          front of her, like lines.

  - id: accounts_supplier
    title: Ninety days
    icon: phone
    stage: [cubicle, manager, director]
    weight: 50
    once: true
    requires: [department == accounts]
    description: >-
      Policy is to pay small suppliers as late as possible, and you have been given the phone that
      they ring. This one makes the sandwiches. She is owed $900 and has her children in the van.
      You are meant to say that it’s in the system.
    options:
      - id: pay
        label: Move her to the top of the run
        effects:
          - reputation.goodwill add 4
          - conscience add 5
          - trouble add 7
          - relationships.crake.likes_you add -6
        outcome: >-
          She is paid on Friday. So as to keep the total the same, the system stops the payment of a
          man who mends the lifts.
      - id: system
        label: “It’s in the system.”
        effects:
          - reputation.dread add 4
          - skills.competence add 3
          - conscience add -5
          - money add wage
        outcome: >-
          You get rather good at it. There’s a way of saying “system” that makes people apologise.
      - id: own
        label: Send her your own money, until it comes through
        requires: [money >= 0]
        effects: [money add -3 * wage, conscience add 6, word add 4]
        outcome: >-
          It never does come through. But for as long as you work here, yours has the thick ham.

  - id: accounts_expenses
    title: A pattern of taxis
    character: janet
    mood: solemn
    stage: [cubicle, manager]
    weight: 55
    once: true
    requires: [department == accounts, gordon_here]
    description: >-
      Janet has found that Gordon Plimsoll has claimed the same taxi every Friday for six years. It
      comes to $4,100. You happen to know that it goes to a nursing home, where his wife doesn’t
      recognise him. “It’s either allowable or it isn’t,” says Janet.


      {{if wronged}}She has given it to you because it’s horrible.
      {{else if enemy}}She is watching to see if you’ll cheat.
      {{else if friend}}She is hoping that you know a paragraph.{{end}}
    options:
      - id: isnt
        label: It isn’t
        effects:
          - skills.competence add 6
          - reputation.dread add 4
          - conscience add -3
          - relationships.gordon.grudge add 25
          - relationships.janet.wants_to_help_you add 10
          - sides add 1
        outcome: >-
          He pays it back at forty dollars a month. He goes on the bus now, and gets there for the
          last ten minutes.
      - id: client
        label: Recode it as “client visits”
        effects:
          - reputation.goodwill add 4
          - conscience add 3
          - trouble add 8
          - relationships.gordon.wants_to_help_you add 15
          - relationships.janet.likes_you add -10
          - sides add -1
        outcome: >-
          Janet looks at the code for a long time. “She did once buy a raffle ticket,” she says, and
          doesn’t speak to you until Thursday.

  - id: accounts_payroll
    title: Everybody’s salary
    icon: eye
    stage: [cubicle, manager, director]
    weight: 45
    once: true
    requires: [department == accounts]
    description: >-
      Covering for Payroll, you see what everybody earns. It is like seeing them in the bath. The
      women on the fourth floor get, to the dollar, nine tenths of what the men do, and you have
      signed something about confidentiality.
    options:
      - id: printer
        label: Leave it on the printer
        effects: [reputation.goodwill add 8, trouble add 11, conscience add 3, word add -4]
        outcome: >-
          By noon it has been laminated. It costs the company two million, and there is an inquiry
          into the printer.
      - id: self
        label: Use it in your own review
        effects: [money add 4 * wage, reputation.dread add 5, conscience add -5]
        outcome: >-
          You name a figure, and then the man who gets it. Nothing else is ever done about the other
          thing.
      - id: memo
        label: Write a memo, through the proper channel
        effects:
          - skills.competence add 5
          - conscience add 3
          - stress add 5
          - relationships.lorna.wants_to_help_you add 8
        outcome: It is acted on in four years, by which time it is somebody else’s idea.

  - id: accounts_exam
    title: The exam
    character: fenn
    mood: afraid
    stage: [manager, director]
    weight: 55
    once: true
    requires: [department == accounts]
    description: >-
      Fenn, it turns out, has never passed his final paper. He can make a loss sing, but he can’t do
      long division. The resit is online, on Saturday, and if he fails he is out. He wonders whether
      you’d like to come round and sit just off camera.


      {{if wronged}}He must be desperate, to come to you.
      {{else if enemy}}He mentions some things that you have initialled.
      {{else if friend}}You are the only one he has told.{{end}}
    options:
      - id: sit
        label: Sit just off camera
        effects:
          - conscience add -6
          - trouble add 6
          - reputation.dread add 4
          - relationships.fenn.wants_to_help_you add 25
          - relationships.fenn.grudge add -20
          - sides add -1
        outcome: >-
          You get a distinction. He is now qualified to sign anything, and knows what he owes you.
      - id: teach
        label: Give him every evening until Saturday
        requires: [stress < 65]
        effects:
          - stress add 11
          - skills.competence add 5
          - reputation.goodwill add 3
          - relationships.fenn.likes_you add 15
          - relationships.fenn.grudge add -10
        outcome: >-
          He scrapes it by a mark. On the Thursday he understood a remainder, and had to go for a
          walk.
      - id: no
        label: Wish him luck
        effects:
          - skills.competence add 3
          - conscience add 3
          - relationships.fenn.grudge add 20
          - relationships.janet.likes_you add 8
          - sides add 1
        outcome: >-
          He fails, and is kept on as a Strategic Finance Partner, for which no qualifications are
          needed, on more money. He doesn’t forget.

  - id: accounts_error
    title: Green ink
    character: janet
    mood: afraid
    stage: [manager, director]
    weight: 55
    once: true
    requires: [department == accounts]
    description: >-
      Janet has made a mistake. It was in 2011, it has been carried forward ever since, and you are
      the only one who has seen it. It has harmed nobody. She has typed her resignation, and has
      brought it to you to be checked.


      {{if wronged}}She supposes that you’ll be pleased.
      {{else if enemy}}She assumes that you have been looking.
      {{else if friend}}She wanted it to be you who found it.{{end}}
    options:
      - id: hide
        label: Put it right overnight, and say you misread
        effects:
          - conscience add -2
          - trouble add 6
          - stress add 5
          - reputation.goodwill add 3
          - relationships.janet.likes_you add 20
          - relationships.janet.grudge add -25
          - sides add 1
        outcome: >-
          She checks, and it’s correct, and always has been. She knows perfectly well. On your
          birthday there are two kinds of cake.
      - id: restate
        label: Restate the accounts, and refuse the letter
        effects:
          - skills.competence add 7
          - conscience add 4
          - relationships.crake.likes_you add -10
          - relationships.janet.wants_to_help_you add 10
          - relationships.janet.likes_you add -5
        outcome: >-
          It is Note 31, and four lines long. She reads it every morning, like a hair shirt, and
          seems the better for it.
      - id: accept
        label: Find no errors in the letter
        effects:
          - reputation.dread add 8
          - conscience add -6
          - relationships.janet.grudge add 40
          - relationships.fenn.wants_to_help_you add 15
          - sides add -1
        outcome: >-
          She works her notice to the minute, and is then brought back on a contract, as nobody else
          can close the month. Nobody has a birthday again.

  - id: accounts_budget
    title: The budget round
    icon: chart
    stage: [manager, director, executive]
    weight: 45
    once: true
    requires: [department == accounts]
    description: >-
      Every department has asked for a fifth more than it needs, knowing that you will take off a
      fifth. Except the crèche, which is new, and has asked for what it needs. If you make an
      exception, they will all know that there is a fifth.
    options:
      - id: all
        label: Take a fifth off everybody
        effects: [reputation.dread add 6, skills.competence add 3, conscience add -5]
        outcome: The crèche now closes at ten past three. Next year it asks for a heliport.
      - id: spare
        label: Spare the crèche
        effects:
          - reputation.goodwill add 4
          - conscience add 5
          - stress add 7
          - relationships.crake.likes_you add -8
        outcome: >-
          Next year they all ask for exactly what they need, plus a fifth, and enclose a drawing of
          a child.

  - id: accounts_machine
    title: The new system
    character: fenn
    mood: driven
    stage: [director, executive]
    weight: 50
    once: true
    requires: [department == accounts]
    description: >-
      Fenn has found a system that will close the month in four seconds, with nobody in the room. It
      is right 99 times in 100, and doesn’t say which. Janet has asked to be allowed to race it. The
      loser will go in the savings.


      {{if wronged}}He has put your job in phase two.
      {{else if enemy}}He has been to Crake already.
      {{else if friend}}He has named it after you.{{end}}
    options:
      - id: buy
        label: Buy it, and spare her the race
        effects:
          - money add 2 * wage
          - reputation.dread add 5
          - skills.competence add 3
          - relationships.janet.grudge add 20
          - relationships.fenn.wants_to_help_you add 12
          - sides add -1
        outcome: >-
          She is kept on to watch it. She checks it at home, in the evenings, and keeps the errors
          in a biscuit tin for when somebody asks.
      - id: race
        label: Let them race
        effects: [stress add 5, sides add 1]
        chance:
          percent: 35 + relationships.janet.wants_to_help_you
          success:
            effects:
              - reputation.goodwill add 7
              - skills.competence add 5
              - relationships.janet.likes_you add 20
            outcome: >-
              It takes her nine days. But it has the company owning Portugal, and she hasn’t, and
              she’s carried round the floor on a swivel chair.
          failure:
            effects:
              - reputation.goodwill add -4
              - trouble add 5
              - relationships.janet.likes_you add -5
            outcome: >-
              They get the same answer. She stands looking at the little light on the front of it,
              and then asks when its birthday is.

  - id: accounts_choose
    title: True and fair
    character: janet
    mood: solemn
    stage: [director, executive, board]
    weight: 60
    once: true
    requires: [department == accounts, seen.accounts_error + seen.accounts_exam >= 1]
    description: >-
      There are two sets of annual accounts on your desk. Janet’s shows a loss, and is true. Fenn’s
      shows a profit, and is legal. With a loss there is no staff bonus, for nine thousand people.
      {{if sides > 0}}She has not troubled to argue.{{else}}She knows which way you lean.{{end}}


      {{if wronged}}She doesn’t expect it to be hers.
      {{else if enemy}}She has kept a carbon.
      {{else if friend}}She has tied hers with a ribbon.{{end}}
    options:
      - id: loss
        label: Sign Janet’s
        effects:
          - skills.competence add 8
          - conscience add 7
          - reputation.goodwill add -8
          - relationships.janet.wants_to_help_you add 25
          - relationships.janet.grudge add -25
          - relationships.fenn.grudge add 25
        outcome: It is the first loss since the war, or the first that has been mentioned.
        turningPoint: You signed the true accounts, and nobody got a bonus.
        next: accounts_canteen
      - id: profit
        label: Sign Fenn’s
        effects:
          - reputation.goodwill add 8
          - money add 3 * wage
          - conscience add -7
          - trouble add 6
          - relationships.fenn.wants_to_help_you add 25
          - relationships.janet.grudge add 30
        outcome: >-
          It is a lovely piece of work. There’s a passage about goodwill that you could set to
          music.
        turningPoint: You signed the beautiful accounts.
        next: accounts_next_year

  - id: accounts_canteen
    title: Somebody has to tell them
    icon: users
    stage: '*'
    weight: 0
    description: >-
      The staff are in the canteen, and have mostly spent it already. Communications has drafted
      something about headwinds. Fenn points out, from the door, that it would be perfectly accurate
      to say that Janet found it.
    options:
      - id: me
        label: Say that it was your decision
        effects: [word add 8, reputation.dread add 5, reputation.goodwill add -3, stress add 6]
        outcome: Somebody throws a roll. Janet picks it up afterwards, and enters it as waste.
      - id: her
        label: Say that Janet found it
        effects: [reputation.goodwill add 6, conscience add -6, relationships.janet.grudge add 30]
        outcome: >-
          Nobody liked her anyway. She eats at her desk from now on, with the door shut, as she
          always did.

  - id: accounts_next_year
    title: And next year
    character: fenn
    mood: concerned
    stage: '*'
    weight: 0
    description: >-
      Fenn stays behind. “The thing is, that was next year’s profit,” he says. “So next year I’ll
      need the year after’s. It’s fine as long as there keep being years.” He looks very young. “Is
      this how Mr Crake started?”


      {{if wronged}}He has kept a note of who signed it.
      {{else if enemy}}He has heard that you would know.
      {{else if friend}}He will believe whatever you tell him, which is the worst of it.{{end}}
    options:
      - id: stop
        label: “Yes. We put it back, starting now.”
        effects: [stress add 9, money add -2 * wage, conscience add 5, skills.competence add 4]
        outcome: >-
          It takes three lean years, which you call investment. He goes grey at the sides, and is
          proud of it.
      - id: years
        label: “There’ll keep being years.”
        effects:
          - reputation.dread add 5
          - conscience add -5
          - relationships.crake.wants_to_help_you add 15
        outcome: He nods. By the summer he has begun to speak more quietly.

  - id: accounts_line
    title: Sundries
    icon: coins
    stage: [executive, board]
    weight: 45
    once: true
    requires: [department == accounts]
    description: >-
      At your height, anything under a million is rounded to nothing. It occurs to you that you can
      now do a great deal that is, in the accounts, nothing. Three things are on your desk, and
      there is room in the rounding for one.
    options:
      - id: roof
        label: A roof for the night cleaners’ bus stop
        effects:
          - reputation.goodwill add 7
          - conscience add 3
          - trouble add 5
          - relationships.oyelaran.likes_you add 15
        outcome: It is the finest in Europe, with a heater. It appears in the annual report as 0.
      - id: self
        label: A study of the sector, in Antigua
        effects: [money add 3 * wage, stress add -12, conscience add -6, trouble add 5]
        outcome: The sector is holding up well.
      - id: cents
        label: Make them report it to the cent again
        effects:
          - skills.competence add 7
          - reputation.dread add 3
          - reputation.goodwill add -4
          - relationships.janet.likes_you add 15
        outcome: Eleven vice presidents turn out to have been living in the rounding.

  - id: accounts_petty
    title: The petty cash
    character: janet
    mood: suspicious
    stage: cubicle
    weight: 50
    once: true
    requires: [department == accounts]
    description: >-
      You have been given the key of the petty cash, and on your first count it is twenty dollars
      over. It is a crisp one, and has been put on top. Janet is behind her monitor, so still that
      you can hear her not typing.


      {{if wronged}}She has put in two more, in case you missed it.
      {{else if enemy}}She has the serial number written on her cuff.
      {{else if friend}}She does it to everybody, and hopes that you’ll pass.{{end}}
    options:
      - id: report
        label: Report it
        effects:
          - skills.competence add 4
          - conscience add 2
          - reputation.goodwill add -3
          - relationships.janet.likes_you add 12
          - sides add 1
        outcome: >-
          “Yes,” says Janet, and puts it back in her purse. The others had a sweepstake, and you
          have cost Fenn his lunch.
      - id: more
        label: Add a twenty of your own, and report it forty over
        effects:
          - money add -20
          - reputation.dread add 6
          - reputation.goodwill add 2
          - relationships.janet.fears_you add 12
          - sides add -1
        outcome: >-
          She is there until midnight. She knows what you must have done, and that there is no way
          of asking.

  - id: accounts_writeoff
    title: Not worth chasing
    character: fenn
    mood: calm
    stage: [cubicle, manager]
    weight: 45
    once: true
    requires: [department == accounts]
    description: >-
      Fenn shows you the bad debts. Anything under $500 is written off unread, by whoever has this
      chair. “People do their friends,” he says. “It’s a perk.” On the list are a primary school,
      and a man who was once vile to you in a shop.


      {{if wronged}}He leaves you alone with it, pointedly.
      {{else if enemy}}He is noting which you pause at.
      {{else if friend}}He has done one for you already, as a present.{{end}}
    options:
      - id: both
        label: Write off the school, and chase the man
        effects:
          - reputation.dread add 5
          - reputation.goodwill add 2
          - conscience add -4
          - stress add -6
          - sides add -1
        outcome: >-
          You pursue him for $212 across three addresses. It costs the firm four thousand, and you
          have never felt so well.
      - id: rule
        label: Treat them just the same
        effects:
          - skills.competence add 5
          - conscience add 2
          - reputation.goodwill add -3
          - relationships.janet.likes_you add 8
          - sides add 1
        outcome: >-
          You chase both. The man pays by return, with a nice note. The school holds a sponsored
          silence.

  - id: accounts_yearend
    title: Year end
    icon: moon
    stage: [cubicle, manager]
    weight: 45
    once: true
    requires: [department == accounts]
    description: >-
      It is the last night of the financial year, and the department has brought sleeping bags.
      Nobody has missed one since 1994. It is also your oldest friend’s wedding, and you are
      supposed to be doing a reading, about how love is patient.
    options:
      - id: stay
        label: Stay, and send a fish slice
        effects:
          - skills.competence add 8
          - stress add 6
          - conscience add -3
          - relationships.janet.wants_to_help_you add 10
        outcome: >-
          At four the balance comes out, and somebody plays the Last Post on a comb. The reading is
          given by a cousin, who now gets asked to things instead of you.
      - id: go
        label: Go to the wedding
        effects:
          - stress add -10
          - reputation.goodwill add -4
          - skills.competence add -2
          - conscience add 3
        outcome: >-
          You are doing the conga when you realise where the missing accrual is, and have to be
          stopped from ringing in.

characters:
  - id: janet
    name: Janet Prewitt
    role_type: Reconciliations
    description: Has never been wrong, or liked. Has organised everybody’s birthday for twenty-two years.
    initial: { likes_you: 12 }
    portrait:
      {
        hair: mediumBangs,
        hairColor: '#6e5a48',
        glasses: glasses2,
        face: serious,
        skin: '#f0cfb4',
        clothes: '#8a9a5b',
      }
  - id: fenn
    name: Oliver Fenn
    role_type: Management accountant
    description: Wanted to write musicals. Feels that a balance sheet should leave you humming.
    portrait: { hair: short5, face: cheeky, skin: '#c68e63', clothes: '#7b5ea7' }

achievements:
  - id: accounts
    group: Departments
    title: True and Fair
    text: You chose between Janet’s accounts and Fenn’s.
    icon: chart
    requires: [seen.accounts_choose >= 1]

retrospective:
  bonds:
    - character: janet
      label: Unreconciled
      requires: [wronged]
      text: She carries you forward every month, in red.
    - character: janet
      label: Agreed to the cent
      requires: [friend]
      text: A card comes every birthday, on the day, with nothing in it but her name and your age.
    - character: janet
      label: Immaterial
      text: She organised your leaving collection, and can tell you who didn’t give.
    - character: fenn
      label: Written off
      requires: [wronged]
      text: He has restated you as never having been there.
    - character: fenn
      label: Brought forward
      text: The musical is on at last, above a pub. You are a baritone, and come out of it fairly well.
