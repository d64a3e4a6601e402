# A short political game, made of sums, scenes and pictures. Open this folder in the workshop, or
# run: oddjobs ladder play examples/sea-wall
id: sea-wall
title: The Sea Wall
tagline: Twelve months, six councillors and the North Sea
intro: >-
  You lead Saltby Borough Council, {{player}}, with six seats out of fifteen. The sea wall is six
  feet high. The great tide of October has been known to reach *fourteen*.


  The election is in December.
picture: pictures/harbour.svg
alt: A small town of red roofs, on a quay behind a low stone wall.
emphasis: true
theme:
  style: memo
  colors: { desk: '#8fb0b5', accent: '#a3321f' }
words:
  {
    turn: Month,
    card: Agenda,
    people: The Chamber,
    diary: Minutes,
    retire: Resign,
    begin: Take office,
    actions: Powers,
  }

startingStage: leader
stages:
  - id: leader
    name: Leader of the Council
    picture: pictures/harbour.svg
    alt: ''

state:
  treasury: { initial: 30, format: '£#k', icon: coins, pinned: true }
  debt: { initial: 0, min: 0, format: '£#k', icon: scale, better: low }
  rate:
    {
      initial: 5,
      min: 1,
      max: 12,
      format: '#p',
      label: The rate,
      icon: chart,
      better: neither,
      description: Each penny raises £4k a month. Above five the Hill minds.,
    }
  wall: { initial: 6, min: 0, max: 15, format: '# ft', icon: shield, pinned: true }
  quay:
    {
      initial: 44,
      min: 0,
      max: 100,
      format: '#%',
      label: The Quay,
      icon: home,
      pinned: true,
      description: Three voters in five. They live at sea level.,
    }
  hill:
    {
      initial: 44,
      min: 0,
      max: 100,
      format: '#%',
      label: The Hill,
      icon: mountain,
      pinned: true,
      description: Two voters in five. They pay most of the rate.,
    }
  surge: { initial: 0, format: '# ft', hidden: true }
  flood: { initial: 0, min: 0, format: '# ft', hidden: true }
  seats: { initial: 6, min: 0, max: 15, hidden: true }
  terms: { initial: 0, label: Elections won, icon: trophy, carry: true }

relationshipStats:
  faith:
    {
      initial: 0,
      min: -10,
      max: 10,
      feeling: warm,
      icon: heart,
      description: At 3 they vote with you.,
    }

characters:
  - id: hake
    name: Bridie Hake
    role_type: Quay Ward, three seats
    description: Keeps a stepladder in the parlour, and the piano on top of it.
    portrait: { hair: hatBeanie, clothes: '#e2b43c', skin: '#e3b28a' }
  - id: voss
    name: Colonel Voss
    role_type: The Ratepayers, three seats
    description: Lives a hundred and ten feet above the problem.
    portrait: { hair: grayShort, beard: moustache3, clothes: '#5f7a55', skin: '#ffdbb4' }
  - id: pym
    name: Mr Pym
    role_type: Town Clerk
    description: Has served nine leaders, and declines to be photographed with any.
    picture: pictures/seal.svg
    alt: The borough seal, a herring under a crown, which Mr Pym sends in his place.

# Sums with names. "@" is whoever is asked about: ally(hake).
derived:
  interest: ceil(debt / 10)
  balance: rate * 4 - 18 - interest
  next_foot: 10 + wall * 2
  ally: relationships.@.faith >= 3
  votes: '6 + (ally(hake) ? 3 : 0) + (ally(voss) ? 3 : 0)'
  poll: round((quay * 3 + hill * 2) / 5)

tables:
  month:
    {
      1: January,
      2: February,
      3: March,
      4: April,
      5: May,
      6: June,
      7: July,
      8: August,
      9: September,
      10: October,
      11: November,
      12..: December,
    }
  in_words:
    {
      0: no,
      1: one,
      2: two,
      3: three,
      4: four,
      5: five,
      6: six,
      7: seven,
      8: eight,
      9: nine,
      10: ten,
      11: eleven,
      12: twelve,
      13: thirteen,
      14: fourteen,
      15: fifteen,
    }
  summer: { 5..8: 30, else: 2 }

passages:
  books: >-
    {{if balance > 0}}The borough clears {{plural balance | £#k}} a month{{else if balance == 0}}The books
    balance to the penny{{else}}The borough loses {{plural -balance | £#k}} a month{{end}}{{if debt > 0}},
    and owes {{debt}}{{end}}.

opening: [manifesto]

actions:
  - id: build
    label: Raise the wall a foot
    subtitle: Each foot costs more than the last.
    icon: shield
    cost: { treasury: next_foot }
    requires: [wall < 15]
    effects: [wall add 1, quay add 2, hill add -1 if wall > 9]
    outcome: >-
      The wall stands at {{wall}}. {{if wall == 10}}The Hill can no longer see the beach, and has
      written in.{{else}}{{vary A gull inspects it. | Somebody has already written on it. | The
      masons call it bracing work.}}{{end}}
  - id: borrow
    label: Borrow £40k
    subtitle: At a tenth a month, from the Colonel's bank.
    icon: scale
    requires: [debt < 80]
    lockedReason: The bank has stopped returning your calls.
    effects: [treasury add 40, debt add 40, hill add -5]
    outcome: The manager counts it twice, and looks at the sea. {{books}}
  - id: repay
    label: Pay some back
    icon: coins
    visible: [debt > 0]
    cost: { treasury: 'min(debt, 20)' }
    effects: [debt add -20, hill add 3]
    outcome: '{{books}}'
  - id: canvass
    label: Knock on doors
    subtitle: Wherever you are liked less.
    icon: speech
    cooldown: 2
    cost: { treasury: 4 }
    effects: [hill add 1d4 if hill < quay, quay add 1d4 if quay <= hill]
    outcome: 'You are given eleven cups of tea and one piece of advice. The poll has you on {{plural poll | # per cent}}.'

upkeep:
  - { label: The monthly accounts, effects: [treasury add balance] }
  - { label: Rate demands go out, requires: [rate != 5], effects: [hill add ceil((5 - rate) / 2)] }
  - {
      label: The overdraft is called in,
      requires: [treasury < 0],
      effects: [debt add 0 - treasury, treasury set 0],
    }

dangers:
  - {
      stat: wall,
      requires: [turn in 8 | 9, wall < 11],
      text: 'The great tide is in October, and the wall is {{wall}}.',
    }

achievements:
  - {
      id: dry,
      title: Not a Drop,
      text: Kept the great tide out of Saltby.,
      icon: shield,
      requires: [seen.morning > 0, flood == 0],
    }
  - {
      id: coalition,
      title: All Things to Both Men,
      text: Passed a budget with Hake and Voss together.,
      icon: users,
      requires: [chose.division == carried, votes == 12],
    }
  - {
      id: brazen,
      title: Unsinkable,
      text: Flooded the town and won anyway.,
      icon: crown,
      secret: true,
      requires: [chose.declaration == won, flood > 0],
    }

retrospective:
  charts: [treasury, wall, quay, hill]
  epitaphs:
    - {
        title: The Shortest Reign,
        text: Lost the budget in March. The portrait was cancelled at the sketch.,
        requires: [seen.fallen > 0],
      }
    - {
        title: The Wall,
        text: 'They call it by your name, usually while complaining about the view.',
        requires: [chose.declaration == won, flood == 0],
      }
    - {
        title: The Cork,
        text: 'Went under with everybody else, and came up first.',
        requires: [chose.declaration == won],
      }
    - {
        title: 'Right, and Out',
        text: 'Saved the town, which thought it over and preferred the other lot.',
        requires: [seen.morning > 0, flood == 0],
      }
    - {
        title: High Water Mark,
        text: 'There is a brass line in the chip shop, {{flood}} up, with the date and your initials.',
        requires: [flood > 0],
      }
    - { title: Apologies for Absence, text: Left before the tide came in. }
