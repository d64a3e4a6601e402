# What happens when stress, debt, wealth or a name gets out of hand.

events:
  - id: burnout
    title: Your body would like a word
    icon: flame
    stage: '*'
    weight: 10
    priority: 1
    cooldown: 12
    requires: [stress >= 80]
    description: >-
      {{if seen.burnout >= 1}}You are on the floor by the vending machine again. Somebody has put a
      cushion there, since the last time. People say good morning, and reach over you for their
      crisps.{{else}}You have been standing in front of the vending machine for some time. You can’t
      think what it’s for. Someone asks if you are all right, and you tell them you’ll circle back,
      and find that you’re sitting on the floor.{{end}}
    options:
      - id: rest
        label: Be signed off for a month
        effects:
          - stress add -55
          - reputation.goodwill add -4
          - reputation.dread add -8
          - skills.competence add -6
        outcome: >-
          You sleep for nine days, then do a jigsaw. When you get back, nothing has happened. You
          can’t decide whether that’s the good news.
        turningPoint: You sat down on the floor by the vending machine, and took a month off.
      - id: clinic
        label: Go somewhere expensive with a lake
        requires: [money >= 1500]
        effects: [stress add -50, money add -1500]
        outcome: >-
          They take away your phone and give you a pear. Half of your industry is there, in dressing
          gowns, networking in whispers.
      - id: mum
        label: Go home to Mum
        requires: [relationships.mum.wants_to_help_you >= 40]
        effects:
          - stress add -50
          - reputation.dread add -5
          - relationships.mum.wants_to_help_you add -20
          - relationships.mum.likes_you add 10
        outcome: Your room is just the same. She doesn’t ask. At intervals a boiled egg appears.
      - id: push
        label: Get up. You have a four o’clock
        effects: [stress add -12, trouble add 14, reputation.dread add 3]
        outcome: >-
          You get through it, they tell you. You’re said to have called the client “Mummy”, but
          firmly.

  - id: eyelid
    title: A small flutter
    icon: eye
    stage: '*'
    weight: 40
    cooldown: 45
    requires: [stress >= 55]
    description: >-
      {{if seen.eyelid >= 1}}The eyelid is back, and has brought the other one. In this morning’s
      meeting it was thought that you were signalling to a ship.{{else}}Your left eyelid has begun
      to twitch. In this morning’s meeting it was taken for a wink, by someone who has now approved
      your expenses and would like to talk.{{end}}
    options:
      - id: doctor
        label: See a doctor
        requires: [money >= 0]
        effects: [money add -2 * wage, stress add -16]
        outcome: >-
          She asks if you are under any stress. Her own eyelid is going. You sit there, signalling
          to each other.
      - id: swim
        label: Take up swimming before work
        effects: [stress add -14, skills.competence add -3]
        outcome: No one can reach you in there. You do forty lengths, composing replies.
      - id: aim
        label: Learn to aim it
        effects: [reputation.dread add 6, stress add 5]
        outcome: Combined with a pause, it can get almost anything out of Procurement.

  - id: overdrawn
    title: A courtesy call
    icon: phone
    stage: [mailroom, cubicle, manager]
    weight: 120
    cooldown: 25
    requires: [money <= -100]
    description: >-
      A man from the bank is ringing to check that you know about your balance of {{money}}. He’s in
      a call centre, and behind him you can hear someone being told to live the values.
    options:
      - id: mum
        label: Ring Mum
        requires: [relationships.mum.wants_to_help_you >= 20]
        effects: [money add 300, relationships.mum.wants_to_help_you add -20, stress add 3]
        outcome: >-
          It comes in a birthday card, though it’s not your birthday. It’s the money for her good
          coat.
      - id: weekend
        label: Take weekend work, as a mascot
        effects: [money add 260, stress add 12, reputation.goodwill add 1]
        outcome: >-
          You are a carrot, outside a juice bar. On the second Saturday you’re kicked by your line
          manager’s son.
      - id: supplies
        label: Sell some stationery that nobody will miss
        effects: [money add 320, conscience add -7, trouble add 10]
        outcome: There’s a man in a pub who’ll take any amount of toner.
      - id: coach
        label: Ask him how his own day is going
        effects: [skills.patter add 3, reputation.goodwill add 2]
        chance:
          percent: 35
          bonus: { skills.patter: 0.8, reputation.goodwill: 0.4 }
          success:
            effects: [money add 200]
            outcome: >-
              Nobody has ever asked. He finds a button that he’s allowed to press once a year.
          failure:
            effects: [money add -25, stress add 4]
            outcome: He tells you. The call is charged at the premium rate.

  - id: bailiff
    title: Goods to the value of
    icon: home
    stage: [mailroom, cubicle, manager]
    weight: 200
    cooldown: 30
    requires: [money <= -500]
    description: >-
      {{if seen.bailiff >= 1}}The two large, gentle men are back. They ask after your mother, and go
      straight to where you keep things. There is not much left that will take a sticker.{{else}}Two
      large, gentle men have come about your debts, and are going round your home with stickers. One
      of them has stopped at your perspective on life, which is a framed print of a jetty, and says
      it’s not worth the van.{{end}}
    options:
      - id: office
        label: Give up the lease, and live at the office
        effects: [money set 0, stress add 14, skills.competence add 3, trouble add 6]
        outcome: >-
          There’s a shower on six and a sofa in Legal. You are first in and last out, and are spoken
          of as a high flier.
        turningPoint: You lost your home, and were praised for your hours.
      - id: crake
        label: Go to Crake for a quiet loan
        effects:
          - money set 200
          - conscience add -8
          - relationships.crake.wants_to_help_you add 10
          - reputation.dread add -4
        outcome: He doesn’t want interest. He says he just likes to have people.
      - id: hat
        label: Let your colleagues find out
        requires: [reputation.goodwill >= 25]
        effects: [money set 0, reputation.goodwill add -12, stress add -5]
        outcome: >-
          An envelope goes round. It’s the same one that’s used for people who have had babies, and
          you are also given a small knitted hat.

  - id: flat
    title: A place of your own
    icon: home
    stage: [cubicle, manager, director, executive, board]
    weight: 25
    once: true
    requires: [money >= 1500]
    description: >-
      You can afford the deposit on a flat. It’s twelve minutes from the office, and from the
      bathroom, if you stand on something, you can see the office.
    options:
      - id: near
        formerly: [suit]
        label: Buy it
        effects: [money add -1500, skills.competence add 4, stress add -8]
        outcome: You save two hours a day, and give them to the company.
      - id: far
        label: Buy one by the sea, ninety minutes out
        effects:
          - money add -1500
          - stress add -18
          - skills.competence add -2
          - reputation.goodwill add 2
        outcome: >-
          You become one of those people who know about trains. But on Saturdays there’s a smell of
          seaweed, and nobody has heard of Procurement.
      - id: rent
        label: Go on renting, and send the money home
        effects:
          - money add -1200
          - conscience add 6
          - relationships.mum.likes_you add 15
          - relationships.mum.wants_to_help_you add 15
        outcome: >-
          She has the roof done. She tells Maureen that it was the insurance, so as not to show off,
          and then tells her that it was you.

  - id: wealth
    title: Wealth management
    icon: coins
    stage: [director, executive, board]
    weight: 20
    cooldown: 40
    requires: [money >= 12000]
    description: >-
      {{if seen.wealth >= 1}}The man with the signet ring has heard that it is up to {{money}} now,
      and still just lying there. He asks whether you have thought any more about being a
      film.{{else}}A man with a signet ring has noticed that you have {{money}}, just lying there.
      He can arrange for it to live in Jersey, and for you to be, in a technical sense, a
      film.{{end}}
    options:
      - id: film
        label: Become a film
        effects: [money add 7000, conscience add -7, trouble add 7]
        outcome: You make a loss in your opening weekend, and are delighted.
      - id: tax
        label: Just pay the tax
        effects: [money add -4000, conscience add 7, word add 4]
        outcome: >-
          He asks if everything is all right at home. On the way back you pass a school, and look at
          it in a proprietorial way.
      - id: party
        label: Take everyone you ever sat near to the seaside
        effects: [money add -8000, reputation.goodwill add 8, stress add -8]
        outcome: >-
          Four coaches. Janet from Reconciliations goes on the ghost train ten times, and comes out
          each time with the same expression.

  - id: too_liked
    title: Everyone’s friend
    icon: heart
    stage: '*'
    weight: 25
    cooldown: 60
    requires: [reputation.goodwill >= 55]
    description: >-
      {{if seen.too_liked >= 1}}The queue at your desk now has a ticket machine, which somebody
      brought in as a present. You are on number nine, and it’s her ankle again.{{else}}You are now
      godparent to nine children, and hold the spare keys of most of Accounts. Today there are six
      people waiting by your desk, all with the look of having a minute’s worth of something.{{end}}
    options:
      - id: all
        formerly: [pair]
        label: See them all
        effects: [reputation.goodwill add 4, stress add 9]
        outcome: >-
          You start your own work at seven. One of them only wanted to say you look tired and should
          learn to say no.
      - id: no
        label: Try saying no
        effects: [reputation.goodwill add -6, reputation.dread add 3, stress add -10]
        outcome: >-
          You practise on Neil. He says, “Oh, okay,” and goes away. You had no idea that it was like
          that.

  - id: too_feared
    title: A hush
    icon: skull
    stage: '*'
    weight: 25
    cooldown: 60
    requires: [reputation.dread >= 55]
    description: >-
      You said “Morning” to someone in the lift, and he has sent you a two-page explanation. You’ve
      learned that new staff are shown your photograph, and that there is a hand signal.
    options:
      - id: signal
        label: Learn the signal, and use it
        effects: [reputation.dread add 3, reputation.goodwill add 3, stress add -3]
        outcome: >-
          You come round a corner doing it. A woman from Treasury says “Where?” and then has to be
          given a chair.
      - id: dog
        label: Bring in a small, ridiculous dog
        effects: [reputation.dread add -7, reputation.goodwill add 7, stress add -8, money add -300]
        outcome: >-
          He’s called Biscuit and has a bad eye. People reason that there must be something in you,
          if he can stand it.
      - id: enjoy
        label: 'Reply to the explanation: “Noted.”'
        effects: [reputation.dread add 5, conscience add -3, stress add 2]
        outcome: You have lunch alone, at a table for eight, in a full canteen.

  - id: too_good
    title: Ask the one who knows
    icon: wrench
    stage: '*'
    weight: 25
    cooldown: 60
    requires: [skills.competence >= 55]
    description: >-
      It has got out that you can do things. Work now comes to you from departments you’ve never
      heard of, like water finding a drain. This morning’s includes a tax return, a wedding speech
      and somebody’s son’s geography.
    options:
      - id: do
        formerly: [teach]
        label: Do it all. It’s quicker than explaining
        effects: [skills.competence add 4, stress add 10]
        outcome: >-
          The son gets a B. You lie awake, thinking about what you could have said about oxbow
          lakes.
      - id: botch
        label: Get one thing wrong, on purpose
        effects: [skills.competence add -4, stress add -14, conscience add -2]
        outcome: You choose the wedding speech. The flow slackens wonderfully.

  - id: four_am
    title: Four in the morning
    icon: moon
    stage: '*'
    weight: 60
    cooldown: 35
    requires: [conscience <= 22]
    description: >-
      {{if seen.four_am >= 1}}Four o’clock, and here they all are again, round the bed. There are
      some new faces, and the regulars are showing them where to stand.{{else}}You’re awake. Nothing
      is wrong. It’s only that everyone you have ever done something to has come and stood round the
      bed, in lanyards, and they don’t even seem angry. One of them asks if now is a good
      time.{{end}}
    options:
      - id: letters
        label: Get up and write to them
        effects: [conscience add 16, reputation.dread add -7, stress add -5]
        outcome: >-
          Most don’t answer. One sends back your letter with the spelling corrected, and you feel,
          for the first time in months, like someone who might be let off.
      - id: wing
        label: Endow something
        effects: [money add -1000, conscience add 8, reputation.goodwill add 2]
        outcome: It’s a bench. It’s surprising how much you can get on to a bench.
      - id: work
        label: Since you’re up, send some emails
        effects: [reputation.dread add 5, stress add 7]
        outcome: >-
          {{if seen.four_am >= 2}}Somebody answers at 4:12. You had not thought of there being
          others.{{else}}They’re timed at 4:07, 4:09 and 4:10. It does more for your legend than
          anything you have ever done on purpose.{{end}}

  - id: saint
    title: A byword
    icon: scale
    stage: '*'
    weight: 25
    cooldown: 70
    requires: [conscience >= 85]
    description: >-
      You have become known for your honesty, and it’s spoiling things for people. Conversations
      stop. Someone has been seen putting a pen back in the cupboard as you went by. Now Sales wants
      you in a meeting, just to sit there, so that the client will believe them.
    options:
      - id: speak
        formerly: [look]
        label: Go, and answer the client’s questions
        effects: [skills.competence add 4, trouble add 6, conscience add 2]
        outcome: He buys a third of what they had hoped, and goes on buying it for thirty years.
      - id: pen
        label: Steal a pen, where people can see
        effects: [conscience add -6, reputation.goodwill add 6, stress add -4]
        outcome: It’s round the building in an hour. People come up and squeeze your arm.

  - id: dot_warning
    title: Heavier than it looks
    character: dot
    mood: suspicious
    stage: [cubicle, manager, director, executive, board]
    weight: 60
    cooldown: 50
    requires: [relationships.dot.wants_to_help_you >= 30, trouble >= 25]
    description: >-
      Dot has brought up an envelope by hand. It’s addressed to HR, and it’s about you. “Three
      sheets,” she says, weighing it. “Typed angry. Shocking, the things that get sent to Singapore
      by mistake.”


      {{if wronged}}She has thought about just delivering it.
      {{else if enemy}}She is doing this for the sake of the post, not you.
      {{else if friend}}She has steamed it a bit already.{{end}}
    options:
      - id: lose
        label: “Shocking.”
        effects: [trouble add -18, conscience add -3, relationships.dot.wants_to_help_you add -12]
        outcome: It goes by sea.
      - id: read
        label: Ask who it’s from
        effects:
          - reputation.dread add 5
          - trouble add -6
          - conscience add -3
          - relationships.dot.wants_to_help_you add -8
        outcome: She couldn’t possibly say. She looks for some time at a man called Keith.
      - id: deliver
        label: Tell her to deliver it
        effects:
          - conscience add 7
          - trouble add 5
          - relationships.dot.likes_you add 12
          - skills.competence add 2
        outcome: >-
          “Forty-one years,” says Dot, “and that’s the second time.” She doesn’t say who was the
          first, but she glances at Mrs Lal’s pigeonhole.

  - id: private_bank
    title: A word about liquidity
    icon: coins
    stage: [director, executive, board]
    weight: 120
    cooldown: 25
    requires: [money <= -1000]
    description: >-
      {{if seen.private_bank >= 1}}The bank has sent the car again. Your balance is {{money}}, and
      you have been moved up from turbot to a room with its own fire. Your relationship manager
      feels that you are only beginning to find out what you could owe.{{else}}When you owed the
      bank a hundred dollars it sent letters. Now that your balance is {{money}}, it has sent a car.
      There is turbot. Your relationship manager wonders whether you have thought of owing a great
      deal more.{{end}}
    options:
      - id: borrow
        label: Borrow against next year’s bonus
        effects: [money set 2000, stress add 12, trouble add 8]
        outcome: >-
          The bonus depends on the share price, which depends on a forecast, which you find you have
          begun to feel quite strongly about.
      - id: sell
        label: Sell the car, and get the bus
        effects:
          - money set 0
          - reputation.dread add -10
          - reputation.goodwill add 3
          - conscience add 3
        outcome: >-
          {{if seen.private_bank >= 2}}It fetches less than you had hoped. The bus driver, who has
          seen a lot of this, asks no questions.{{else}}Half of Accounts is on it. They had not
          known that you could be rained on.{{end}}
      - id: account
        label: Mention who decides where the company banks
        effects: [money set 0, reputation.dread add 4, conscience add -8, trouble add 10]
        outcome: It turns out to have been the bank’s mistake. He apologises for it over the cheese.
