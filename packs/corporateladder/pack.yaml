# The stats, the main cast and the pay scales. Everything else is in a folder of its own kind:
#
#   origins/      the opening card, and each way of having come here
#   stages/       each floor's own days, its promotion and its hearing
#   departments/  Sales, Accounts and Premises, each with two people who want opposite things
#   crises/       the four things that may be happening to the company, one to a career
#   arcs/         the main cast's long stories
#   promises/     promises in pairs, which come due and collide
#   people/       actions, lunches, and what the wronged do about it
#   anywhere/     days for any floor, and what debt, stress or a name brings on
#
# Weights: 1 for a stage's fallback, 10 for what can happen anywhere, 20 for a stage's own days or
# the start of an arc, 60 or so for its next step, and 250 for a promise that is due. What will not
# wait has a priority, and the later cards of a scene have weight 0.
#
# A card with a person ends on a line for whichever they are: `wronged`, `enemy` or `friend`.
# `formerly` names cards and answers that have been cut, so that older saves continue without a fuss.

id: corporateladder
title: Corporate Ladder
tagline: Thirty-one floors, one lift, and nobody can tell you what the company makes.
intro: >-
  Harbottle & Sons Consolidated has nine thousand employees, no sons, and a motto over the door:
  EVERYTHING RESTS ON US. You asked at the interview what the company does, and they laughed and
  wrote down “sense of humour”.


  There are three ways up, officially. People can like you, people can fear you, or you can be good, which has
  been tried less often. All three involve promising things, and people keep count. You may retire whenever you please. You start in the basement, on Monday.
startingStage: mailroom

theme:
  style: memo
words:
  turn: Day
  card: Memorandum
  stats: Your file
  people: Colleagues
  diary: Desk diary
  retire: Retire
  begin: Clock in
  actions: Use your initiative

stages:
  - id: mailroom
    name: The Mailroom
    description: >-
      Level B2. Warm, windowless and smelling of gum. Everything the company knows passes through
      here first, in a sack.
  - id: cubicle
    name: Associate
    description: >-
      The fourth floor. You have three and a half walls, a telephone, and a drawer containing the
      last person’s spoon. Nobody up here has heard of you.
  - id: manager
    name: Manager
    description: >-
      The ninth floor. You were good at something, so you have been stopped from doing it. Six
      people now go quiet when you enter the kitchen.
  - id: director
    name: Director
    description: >-
      The seventeenth floor. A door, a window, and a second chair for people to be told things in.
      Your jokes have become much funnier overnight.
  - id: executive
    name: Vice President
    description: >-
      The thirtieth floor. The carpet is so deep that no news has ever been heard crossing it. There
      are forty vice presidents, and each believes there are about six.
  - id: board
    name: The Board
    description: >-
      The thirty-first floor. One table, twelve chairs, a plate of biscuits. You look round for the
      people who are really in charge, and they are all looking round too.

state:
  money:
    initial: 80
    label: Money
    format: $#
    icon: wallet
    pinned: true
    description: What is left after rent. Below zero, the bank takes an interest.
  stress:
    initial: 15
    min: 0
    max: 100
    label: Stress
    better: low
    icon: flame
    pinned: true
    description: Weekends take a little off. Near 80, your body calls a meeting.
  trouble:
    initial: 0
    min: 0
    max: 100
    label: HR file
    format: '# pp.'
    better: low
    icon: book
    pinned: true
    description: Pages kept on you. At 50 there is a hearing, and perhaps a lower floor.
  promises:
    initial: []
    label: Promised
    icon: clock
    description: Each will come due. Some will come due together.
  reputation.goodwill:
    initial: 5
    min: 0
    max: 100
    label: Goodwill
    icon: heart
    description: How glad people are when the lift opens and it is you.
  reputation.dread:
    initial: 0
    min: 0
    max: 100
    label: Dread
    icon: skull
    description: How quickly your messages are answered.
  skills.competence:
    initial: 5
    min: 0
    max: 100
    label: Competence
    icon: wrench
    description: Being good at the job. Every promotion cures some of it.
  skills.patter:
    initial: 5
    min: 0
    max: 100
    label: Patter
    icon: speech
    description: The art of finishing a sentence that you began with nothing. Improves a bluff.
  conscience:
    initial: 50
    min: 0
    max: 100
    label: Conscience
    icon: scale
    description: Company property while on the premises. To rise on merit you must keep most of it.
  word:
    initial: 50
    min: 0
    max: 100
    label: Your word
    icon: shield
    description: What a promise of yours is worth. Nobody is promoted far without some.
  debt:
    initial: 0
    min: 0
    label: Debt
    format: $#
    better: low
    icon: coins
    description: It takes two per cent a week, and brings you to the notice of the wrong people.
  drawer:
    initial: []
    label: Bottom drawer
    icon: key
    description: Things that may come in useful, or in evidence.

relationshipStats:
  likes_you: { initial: 20, min: 0, max: 100, label: Likes you, feeling: warm, icon: heart }
  fears_you: { initial: 0, min: 0, max: 100, label: Fears you, feeling: afraid, icon: eye }
  wants_to_help_you:
    { initial: 0, min: 0, max: 100, label: Wants to help, feeling: loyal, icon: shield }
  grudge: { initial: 0, min: 0, max: 100, label: Holds against you, feeling: hostile, icon: flame }

derived:
  # What somebody is to you. `@` is the person on the card.
  wronged: relationships.@.grudge >= 20
  enemy: >-
    not wronged and (relationships.@.likes_you <= 0
    or relationships.@.fears_you >= 12 + relationships.@.likes_you / 4)
  friend: >-
    not wronged and not enemy
    and relationships.@.likes_you + relationships.@.wants_to_help_you >= 55
  # For a scene that opens by wronging somebody: what they were to you until then.
  was_enemy: >-
    relationships.@.likes_you <= 0
    or relationships.@.fears_you >= 12 + relationships.@.likes_you / 4
  was_friend: relationships.@.likes_you + relationships.@.wants_to_help_you >= 55
  wronged_count: >-
    (wronged(dot) ? 1 : 0) + (wronged(tamsin) ? 1 : 0) + (wronged(gordon) ? 1 : 0)
    + (wronged(lorna) ? 1 : 0) + (wronged(yusuf) ? 1 : 0) + (wronged(wendell) ? 1 : 0)
  # Whoever has left stays gone.
  gordon_here: chose.gordon_layer != cut and seen.gordon_speech == 0
  tamsin_here: chose.tamsin_offer not in go | escort
  yusuf_here: seen.yusuf_leave == 0
  # A week's pay, less rent. Prices that should hurt on every floor are written in it.
  wage: >-
    stage == mailroom ? 20 : stage == cubicle ? 50 : stage == manager ? 180
    : stage == director ? 800 : stage == executive ? 2500 : 6000
  hard_up: money < 0 or debt > money + 12 * wage

characters:
  - id: dot
    name: Dot Kowalczyk
    role_type: Head of the mailroom
    description: >-
      Forty-one years in the basement. Knows everyone by pigeonhole and can read a letter by its
      weight. Keeps a picture of a canal boat over the franking machine.
    portrait:
      {
        hair: grayBun,
        hairColor: '#d9d9d9',
        glasses: glasses3,
        face: serious,
        skin: '#f2cdb0',
        clothes: '#7fa3b8',
      }
  - id: tamsin
    name: Tamsin Okoro
    role_type: Your rival
    description: >-
      Started the same morning as you, eleven minutes earlier. Speaks in numbered points. Wants to
      win, and wants somebody there who understands what it took.
    portrait: { hair: cornrows2, face: driven, skin: '#8d5a3b', clothes: '#c8463a' }
  - id: gordon
    name: Gordon Plimsoll
    role_type: Middle management
    description: >-
      Nineteen years at the exact centre of the organisation chart. Has never got a proverb right.
      Would like, one day, to be asked to lunch.
    portrait: { hair: noHair3, beard: moustache3, face: smile, skin: '#f5c9a8', clothes: '#d9b44a' }
  - id: kip
    name: Kip Harbottle
    role_type: The great-nephew
    description: >-
      Sweet, useless, and promoted every time he makes a mistake. There is usually flour on him.
    initial: { likes_you: 35 }
    portrait: { hair: pomp, face: grin, skin: '#ffdbb4', clothes: '#f0a6b4', hairColor: '#d6b370' }
  - id: lorna
    name: Lorna Beddoes
    role_type: Human Resources
    description: >-
      Has not been heard to use the active voice since 2009. Types a great deal for someone who
      sends so few emails.
    portrait:
      { hair: mediumBangs2, glasses: glasses4, face: calm, skin: '#edb98a', clothes: '#a58cc4' }
  - id: yusuf
    name: Yusuf Demir
    role_type: The IT department
    description: All of it. Has 214 days of leave saved up, and has been told good things about the sea.
    portrait:
      {
        hair: short4,
        beard: full,
        face: tired,
        skin: '#d6a273',
        clothes: '#5d6f7d',
        hairColor: '#3b2a22',
      }
  - id: wendell
    name: Wendell Pike
    role_type: The intern
    description: In the sixth year of a ten-week placement. Grateful for the opportunity. Hungry.
    portrait: { hair: twists, glasses: glasses, face: smile, skin: '#ae7446', clothes: '#8fc7a5' }
  - id: lal
    name: Mrs Lal
    role_type: Assistant to the Chief Executive
    description: >-
      The Chief Executive is travelling, but she is sure that he would want it done this way. Her
      name has never appeared on anything.
    initial: { likes_you: 10 }
    portrait: { hair: bun2, glasses: glasses2, face: solemn, skin: '#b97f55', clothes: '#2f7f79' }
  - id: crake
    name: Desmond Crake
    role_type: Chief Financial Officer
    description: >-
      Speaks so softly that people agree in order to be allowed to lean back. Would rather you did
      not read Note 14 to the accounts.
    initial: { likes_you: 5 }
    portrait:
      { hair: noHair1, glasses: glasses5, face: suspicious, skin: '#ecd3bf', clothes: '#4a4a55' }
  - id: brandt
    name: Brandt
    role_type: The consultant
    description: >-
      It may be a first name. Has three frameworks for everything and two million air miles, and
      thinks that he may still have a flat in Denver.
    portrait: { hair: short1, face: explaining, skin: '#f7d0ae', clothes: '#3f5f9e' }
  - id: ines
    name: Inés Barragán
    role_type: Manager of the Works
    description: >-
      Runs a factory in Little Dunmow that head office believes to be a line in a spreadsheet. Wants
      a new boiler. Has wanted it since 2011.
    initial: { likes_you: 10 }
    portrait: { hair: longCurly, face: serious, skin: '#c98d5f', clothes: '#e08a3c' }
  - id: harbottle
    name: Old Mr Harbottle
    role_type: The Chairman
    description: Ninety-four. Nobody has disagreed with him since 1971, and he is terribly bored.
    initial: { likes_you: 10 }
    portrait:
      {
        hair: grayShort,
        hairColor: '#e4e4e4',
        beard: moustache7,
        face: old,
        skin: '#f0d2bd',
        clothes: '#7a4b3a',
      }
  - id: mum
    name: Mum
    role_type: Next of kin
    description: Only ringing to see if you’re busy. Would like to be able to tell Maureen what you do.
    initial: { likes_you: 60, wants_to_help_you: 40 }
    portrait:
      { hair: grayMedium, hairColor: '#c9c4bd', face: smile, skin: '#dba97f', clothes: '#e58f9b' }

upkeep:
  - { label: 'Pay, less rent', every: 5, stage: mailroom, effects: [money add 20] }
  - { label: 'Pay, less rent', every: 5, stage: cubicle, effects: [money add 50] }
  - { label: 'Pay, less a nicer rent', every: 5, stage: manager, effects: [money add 180] }
  - { label: 'Pay, less mortgage', every: 5, stage: director, effects: [money add 800] }
  - { label: Compensation, every: 5, stage: executive, effects: [money add 2500] }
  - { label: Emoluments, every: 5, stage: board, effects: [money add 6000] }
  - label: The weekend
    every: 5
    effects:
      - stress add -4
      # What the next career will hear about this one.
      - legacy.word set word
      - legacy.conscience set conscience
      - legacy.name set good
      - legacy.name set liked if reputation.goodwill > skills.competence
      - legacy.name set feared if reputation.dread > max(reputation.goodwill, skills.competence)
  - label: Lost in the filing
    every: 5
    requires: [trouble > 0, trouble < 50]
    effects: [trouble add -2]
  - label: Interest
    every: 5
    requires: [debt > 0]
    effects: [debt add ceil(debt / 50)]
  - label: Old scores
    every: 5
    requires: [wronged_count >= 2]
    effects: [trouble add wronged_count - 1]
  - label: Responsibility
    every: 5
    stage: [manager, director, executive]
    effects: [stress add 3]
  - label: Hard to like, from under a desk
    every: 5
    requires: [reputation.dread >= 35]
    effects: [reputation.goodwill add -3]
  - label: Too nice to be frightening
    every: 5
    requires: [reputation.goodwill >= 35]
    effects: [reputation.dread add -3]
  - label: Overdraft fee
    every: 5
    requires: [money < 0]
    effects: [money add -20, stress add 5]
  - label: Lying awake
    every: 5
    requires: [conscience <= 20]
    effects: [stress add 3]
  # Upstairs a name fades about as fast as dabbling builds it, so the climb needs a way of your own.
  - label: People forget
    every: 5
    stage: [manager, director]
    effects: [reputation.goodwill add -1, reputation.dread add -1, skills.competence add -1]
  - label: People forget
    every: 5
    stage: executive
    effects: [reputation.goodwill add -2, reputation.dread add -2, skills.competence add -2]
  - label: People forget
    every: 5
    stage: board
    effects: [reputation.goodwill add -3, reputation.dread add -3, skills.competence add -3]

dangers:
  - stat: trouble
    requires: [trouble >= 50]
    text: Your HR file now travels on a trolley. It is thick enough for a hearing.
  - stat: stress
    requires: [stress >= 80]
    text: You are past what a body will stand, and yours has noticed.
  - stat: trouble
    requires: [trouble >= 40, trouble < 50]
    text: Your HR file has needed a second folder. At 50 pages there is a hearing.
  - stat: stress
    requires: [stress >= 70, stress < 80]
    text: Your left eyelid has started attending meetings by itself. At 80 stress, something gives.
  - stat: stress
    requires: [stress >= 65, stress < 70]
    text: You are too tired to do anything the long way. Some answers are shut until you rest.
  - stat: word
    requires: [word < 30]
    text: People have stopped believing you, and nobody is promoted like that. Keep a promise.
  - stat: money
    requires: [money < 0]
    text: You are overdrawn. The bank charges for noticing, and generosity is shut to you.

playstyles:
  - { id: liked, seeks: [reputation.goodwill], avoids: [reputation.dread, skills.competence] }
  - { id: feared, seeks: [reputation.dread], avoids: [reputation.goodwill, skills.competence] }
  - {
      id: good,
      seeks: [skills.competence, conscience],
      avoids: [reputation.dread, reputation.goodwill],
    }
