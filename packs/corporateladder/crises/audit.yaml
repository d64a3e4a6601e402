# The audit: one man, one pencil, and no hurry.

events:
  - id: audit_arrives
    title: A man in the corner
    character: sallow
    mood: blank
    stage: mailroom
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == audit, stageTurns >= 4]
    description: >-
      The Revenue has sent a Mr Sallow to look at one receipt. He has been given a stool in the
      mailroom, to discourage him, and has brought a cushion. Finance has asked that his post be a
      little slow. He asks you, politely, if anything has come.


      {{if wronged}}He knows that it has.
      {{else if enemy}}He notes the time at which you answer.
      {{else if friend}}He has wiped a place for you to sit.{{end}}
    options:
      - id: slow
        label: “Nothing today.”
        effects:
          - reputation.dread add 4
          - money add 50
          - conscience add -4
          - relationships.crake.likes_you add 10
          - crisis.lean add -1
        outcome: >-
          He says not to worry, and that while he’s waiting he may as well look at another receipt.
      - id: give
        label: Give him the sack with his name on
        effects:
          - skills.competence add 5
          - conscience add 4
          - trouble add 5
          - relationships.sallow.likes_you add 12
          - relationships.sallow.wants_to_help_you add 10
          - crisis.lean add 1
        outcome: >-
          He goes through it like a man podding peas. About three o’clock he says “Ah,” and on the
          thirtieth floor a picture falls off the wall.

  - id: audit_tin
    title: The tea tin
    character: dot
    mood: afraid
    stage: [mailroom, cubicle]
    weight: 40
    once: true
    requires: [seen.audit_arrives >= 1]
    description: >-
      Mr Sallow has noticed the tea tin. For forty years Dot has lent out of it, to anyone who was
      short, and never written it down. Technically she is a bank. “He’s asked for my books,” she
      says. “I’ve got a Catherine Cookson.”


      {{if wronged}}She isn’t asking. She is just saying it near you.
      {{else if enemy}}She wonders who drew his attention to it.
      {{else if friend}}She has come to you before anyone.{{end}}
    options:
      - id: books
        label: Sit up and invent forty years of books
        effects:
          - skills.competence add 5
          - stress add 8
          - trouble add 5
          - relationships.dot.wants_to_help_you add 15
          - relationships.dot.grudge add -15
        outcome: >-
          He says that they are the best kept he has ever seen, and all in the same biro. He stamps
          them anyway.
      - id: mine
        label: Say that it’s your tin
        effects:
          - money add -90
          - reputation.goodwill add 6
          - trouble add 6
          - relationships.dot.likes_you add 12
        outcome: You are fined, and struck off a register that you weren’t on.
      - id: own
        label: Tell her that he’s only doing his job
        effects:
          - skills.competence add 3
          - reputation.dread add 3
          - relationships.sallow.likes_you add 10
          - relationships.dot.likes_you add -10
          - crisis.lean add 1
        outcome: The tin is wound up. The next person who is short goes to a man called Len.

  - id: audit_shred
    title: A tidy-desk day
    character: crake
    mood: calm
    stage: cubicle
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == audit, stageTurns >= 5]
    description: >-
      The Revenue’s audit has reached the fourth floor. Crake has declared a Tidy Desk Day, with a
      prize, and a lorry. You have been given nine boxes marked 2009 to tidy. Mr Sallow is due at
      two, and is never early or late.


      {{if wronged}}He will be watching from the lorry.
      {{else if enemy}}He has given you the ones with your fingerprints on.
      {{else if friend}}He has given you the lightest.{{end}}
    options:
      - id: shred
        label: Tidy them
        effects:
          - money add 3 * wage
          - reputation.dread add 4
          - conscience add -7
          - relationships.crake.wants_to_help_you add 15
          - crisis.lean add -1
        outcome: >-
          You win the prize, which is a desk tidy. At two Mr Sallow picks one thin strip off your
          sleeve, and puts it in an envelope.
      - id: keep
        label: Tidy eight
        effects:
          - skills.competence add 4
          - conscience add 3
          - trouble add 6
          - crisis.lean add 1
          - drawer push The ninth box
        outcome: >-
          The ninth goes under your desk, with a cloth on it and a plant. You get used to sitting
          sideways.
      - id: slow
        label: Jam the shredder with a sandwich
        effects:
          - reputation.goodwill add 6
          - trouble add 8
          - relationships.crake.grudge add 15
          - relationships.sallow.wants_to_help_you add 10
          - crisis.lean add 1
        outcome: Everybody has a go at unjamming it, very willingly, until two.

  - id: audit_lunch
    title: He can’t accept it
    character: sallow
    mood: tired
    stage: [cubicle, manager, director]
    weight: 35
    once: true
    requires: [seen.audit_shred >= 1]
    description: >-
      Mr Sallow has been here so long that he has been sent a long-service pen, which he has
      declared. He may not accept so much as a biscuit. Nobody has spoken to him socially for two
      years. Today is his sixtieth birthday; it’s in his own file.


      {{if wronged}}He has stopped saying good morning.
      {{else if enemy}}He would report a card from you.
      {{else if friend}}He has mentioned it, for the record.{{end}}
    options:
      - id: sell
        label: Sell him a slice of cake, at cost, with a receipt
        effects:
          - reputation.goodwill add 3
          - conscience add 4
          - relationships.sallow.likes_you add 20
          - relationships.sallow.grudge add -15
          - relationships.crake.likes_you add -8
          - crisis.lean add 1
        outcome: >-
          It is eleven cents. He has you sing at the market rate as well, and keeps the receipt in
          his breast pocket.
      - id: gift
        label: Leave a hamper on his stool, and take a photograph
        effects:
          - reputation.dread add 8
          - conscience add -7
          - relationships.sallow.grudge add 30
          - relationships.crake.wants_to_help_you add 10
          - crisis.lean add -1
        outcome: >-
          He is suspended for three months, while it’s looked into. He spends them at home, going
          over what he remembers.

  - id: audit_interview
    title: Under caution
    character: sallow
    mood: serious
    stage: manager
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == audit, stageTurns >= 5]
    description: >-
      The Revenue’s Mr Sallow has got to your team. Howard has been signing for a van that doesn’t
      exist, because he was told to in 2012 and didn’t like to ask. “Somebody told him,” says Mr
      Sallow. “I can have the somebody, or I can have Howard.”


      {{if wronged}}He would prefer to have you.
      {{else if enemy}}He has a second tape, for you.
      {{else if friend}}He has switched off the tape, to sharpen his pencil.{{end}}
    options:
      - id: up
        label: Tell him who it was
        effects:
          - conscience add 6
          - reputation.goodwill add 4
          - trouble add 9
          - relationships.crake.grudge add 20
          - relationships.sallow.wants_to_help_you add 12
          - crisis.lean add 1
        outcome: >-
          He writes it down as though he had never heard the name, and underlines it where it is
          already written.
        next: audit_wire
      - id: howard
        label: Let him have Howard
        effects:
          - reputation.dread add 6
          - money add 2 * wage
          - conscience add -8
          - relationships.crake.wants_to_help_you add 12
          - crisis.lean add -1
        outcome: Howard gets a caution and a fine. He apologises to you for the embarrassment.
      - id: van
        label: Go out and buy a van
        requires: [money >= 0]
        effects:
          - money add -5 * wage
          - reputation.goodwill add 5
          - skills.competence add 3
          - conscience add -2
        outcome: >-
          You drive it through a hedge a few times, to age it. Mr Sallow walks all round it, and
          says that it’s warm.

  - id: audit_wire
    title: A small device
    character: sallow
    mood: calm
    stage: '*'
    weight: 0
    description: >-
      He takes out a thing like a lozenge. “It would help if Mr Crake said it himself. You would
      only have to sit close, and he does make people sit close.” It is entirely voluntary. So is
      his overlooking your own expenses.


      {{if wronged}}He has brought those with him, knowing you.
      {{else if enemy}}You wonder who has been sitting close to you.
      {{else if friend}}He has wiped it for you.{{end}}
    options:
      - id: wear
        label: Wear it
        effects: [trouble add -14, reputation.dread add 5, word add -6, crisis.lean add 1]
        outcome: >-
          You get ninety minutes. When it’s played back there is your own voice, and a sort of
          draught.
      - id: no
        label: Say that you’ll tell the truth, but not fish for it
        effects: [word add 6, conscience add 2, trouble add 4]
        outcome: >-
          He puts it back in its tin. He had hoped you would say that, and goes through your
          expenses that night.

  - id: audit_job
    title: A position for Mr Sallow
    character: crake
    mood: smile
    stage: director
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == audit, stageTurns >= 5]
    description: >-
      Crake has thought of a way to end the audit: hire the auditor. Head of Probity, four times the
      pay. Mr Sallow’s wife is ill, and there is a treatment in Boston. “It should come from you,”
      Crake breathes. “It would be a kindness. That is the beauty of it.”


      {{if wronged}}It’s a chance to be forgiven.
      {{else if enemy}}If it goes wrong, it was your idea.
      {{else if friend}}He really does think so.{{end}}
    options:
      - id: offer
        label: Make the offer
        effects:
          - reputation.dread add 5
          - money add 2 * wage
          - conscience add -5
          - relationships.crake.wants_to_help_you add 15
          - relationships.sallow.grudge add 25
          - crisis.lean add -1
        outcome: >-
          He asks for the night to think. In the morning he says no, and you can see what the night
          was like. He does not forgive you for having made it possible.
      - id: boston
        label: Pay for Boston yourself, through a raffle
        requires: [money >= 0]
        effects:
          - money add -5 * wage
          - conscience add 8
          - trouble add 6
          - relationships.sallow.wants_to_help_you add 20
          - crisis.lean add 1
        outcome: >-
          He has never won anything before, and didn’t buy a ticket. He looks into it less
          thoroughly than is usual with him.
      - id: refuse
        label: Refuse to carry it
        effects:
          - skills.competence add 5
          - conscience add 3
          - relationships.crake.grudge add 15
          - crisis.lean add 1
        outcome: It goes by post, and he files it as an exhibit.

  - id: audit_box
    title: The missing year
    character: sallow
    mood: driven
    stage: executive
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == audit, stageTurns >= 5]
    description: >-
      Mr Sallow retires on Friday, and has everything but 2009. Without it, the audit closes with no
      finding. With it, the fine will cost about six hundred jobs, none on this floor. “I don’t ask
      you to like it,” he says. “It’s only that it’s owed.”


      {{if wronged}}He hasn’t sat down.
      {{else if enemy}}He has a warrant, but no idea where to point it.
      {{else if friend}}He has come to you last, to give you time.{{end}}
    options:
      - id: box
        label: Take the plant off the ninth box
        requires: [drawer includes The ninth box]
        lockedReason: You would have had to keep something back
        effects:
          - conscience add 9
          - skills.competence add 8
          - reputation.goodwill add -4
          - relationships.sallow.wants_to_help_you add 25
          - relationships.sallow.grudge add -30
          - drawer remove The ninth box
          - crisis.lean add 2
        outcome: >-
          He doesn’t open it at once. He just rests his hand on the lid, as you might with an old
          dog. Friday is put off.
        turningPoint: You gave Mr Sallow the ninth box.
      - id: memory
        label: Tell him what you remember
        effects:
          - conscience add 6
          - skills.competence add 3
          - trouble add 12
          - reputation.goodwill add -5
          - relationships.sallow.wants_to_help_you add 15
          - crisis.lean add 1
        outcome: It is enough, just. He puts off his retirement, and sends back the clock.
      - id: nothing
        label: “It was a very quiet year.”
        effects:
          - reputation.goodwill add 6
          - reputation.dread add 4
          - conscience add -6
          - relationships.sallow.grudge add 20
          - crisis.lean add -1
        outcome: >-
          He sharpens his pencil, and puts it away sharp. The Revenue asks him to stay on anyway, as
          nobody else can read his writing.

  - id: audit_finding
    title: The finding
    character: sallow
    mood: solemn
    stage: board
    weight: 10
    priority: 1
    once: true
    requires: [crisis.kind == audit, stageTurns >= 4]
    description: >-
      The audit is over. Mr Sallow reads it to the board, standing.
      {{if chose.audit_box == nothing}}He found 2009 by himself, he says; it was not
      quiet.{{else if crisis.lean > 0}}He has had help, he says, and has found nearly
      everything.{{else}}He has been obstructed throughout, he says, and looks at you.{{end}} It
      comes to two hundred million. It can come out of the staff or the shareholders.


      {{if wronged}}He reads your part twice.
      {{else if enemy}}You have an appendix to yourself.
      {{else if friend}}He has put your name in the acknowledgements.{{end}}
    options:
      - id: staff
        label: The staff
        effects:
          - money add 5 * wage
          - reputation.dread add 7
          - conscience add -8
          - reputation.goodwill add -6
        outcome: >-
          It is called a reshaping. The dividend is maintained, and you are thought to have had a
          good audit.
        turningPoint: You paid the Revenue with other people’s jobs.
        next: audit_receipt
      - id: shares
        label: The shareholders
        effects: [money add -4 * wage, reputation.goodwill add 7, conscience add 6, trouble add 10]
        outcome: Some of them are widows, as you are often reminded, by men in the Bahamas.
        turningPoint: You paid the Revenue out of the dividend.
        next: audit_receipt
      - id: terms
        label: Ask him, as a friend, for time to pay
        requires: [crisis.lean >= 3]
        lockedReason: He would have to owe you something
        effects: [skills.competence add 8, reputation.goodwill add 5, word add 6]
        outcome: >-
          He gives you forty years, and says that he’ll pop in. Nobody loses anything but Crake, who
          has to see him every quarter.
        turningPoint: You got forty years to pay, for having been straight with Mr Sallow.
        next: audit_receipt

  - id: audit_receipt
    title: The receipt
    character: sallow
    mood: calm
    stage: '*'
    weight: 0
    description: >-
      He is packing his cushion. You ask what it was, the one receipt that he first came about. He
      shows you: $4.20, for a sandwich. “It was quite in order,” he says. “I knew that on the first
      morning. But nobody would give me a chair.”


      {{if wronged}}You, he seems to recall, had two.
      {{else if enemy}}He has it back before you can fold it.
      {{else if friend}}He lets you hold it, by the edges.{{end}}
    options:
      - id: chair
        label: Have him sent a chair
        effects:
          - money add -wage
          - reputation.goodwill add 4
          - relationships.sallow.likes_you add 15
          - relationships.sallow.grudge add -15
        outcome: >-
          He can accept it now. It is from the boardroom, and Sir Hugh is lowered on to a stool.
      - id: memo
        label: Issue a memo about chairs
        effects: [skills.competence add 5, reputation.dread add 3]
        outcome: >-
          All visitors are now seated within a minute. It is the only lesson that the company draws.

characters:
  - id: sallow
    name: Mr Sallow
    role_type: Inspector of taxes
    description: Came about one receipt. Has never raised his voice or lost his place.
    initial: { likes_you: 15 }
    portrait:
      {
        hair: short2,
        hairColor: '#8b8782',
        glasses: glasses3,
        face: blank,
        skin: '#e6d3b3',
        clothes: '#77786f',
      }

achievements:
  - id: audit
    group: Crises weathered
    title: Quite in Order
    text: You heard Mr Sallow’s finding.
    icon: scale
    requires: [seen.audit_finding >= 1]

retrospective:
  passages:
    - requires: [seen.audit_shred >= 1, seen.audit_finding == 0]
      text: Mr Sallow is still there. He has got as far as the year you joined.
  bonds:
    - character: sallow
      label: Inquiries continue
      requires: [wronged]
      text: Your own tax return is selected at random every year.
    - character: sallow
      label: Nothing further
      text: He sends a Christmas card, and a note of its value.
