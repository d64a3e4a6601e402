# Director: far enough from the work to have a vision of it.

events:
  - id: back_to_back
    formerly: [corner_office]
    title: Back to back
    icon: clock
    stage: director
    weight: 1
    description: >-
      {{vary}}Nine meetings. You are in each because someone thought it would show that the matter
      was being taken seriously.{{or}}Your diary is a solid colour from eight until six, like a
      swatch.{{or}}You are in three meetings at once, and have sent your apologies to the one that
      you are sitting in.{{end}}
    options:
      - id: read
        formerly: [night, nap, trade]
        label: Read the papers first
        effects: [skills.competence add 4, stress add 3]
        outcome: You are the only one who has, including their authors.
      - id: thank
        label: Thank everyone for their hard work
        effects: [reputation.goodwill add 4, skills.competence add -1, stress add -1]
        outcome: In one case it’s a man who has come about the blinds, but he is very moved.
      - id: watch
        label: Look at your watch, once, in each
        effects: [reputation.dread add 4, reputation.goodwill add -1]
        outcome: You are finished by eleven.

  - id: idle_remark
    title: As you requested
    icon: leaf
    stage: director
    weight: 20
    once: true
    description: >-
      Last month, waiting for the lift, you said that the lobby could do with a bit of green. Today
      you are shown the business case, the steering group, and a photograph of the forty-foot fig
      tree, which is at sea.
    options:
      - id: stop
        label: Admit that you were only making conversation
        effects: [skills.competence add 3, conscience add 4, reputation.goodwill add -3]
        outcome: >-
          Seventeen people have given up their weekends. You resolve to say nothing in future that
          you don’t mean, and are soon known as rather quiet.
      - id: plant
        label: Love it
        effects: [reputation.goodwill add 5, conscience add -2, stress add -2]
        outcome: >-
          It has to come in through the roof. People eat their lunch under it, and there is a plaque
          about your vision.
      - id: taller
        label: “I had imagined it taller.”
        effects: [reputation.dread add 6, conscience add -3]
        outcome: The ship is turned round.

  - id: reorg
    title: Boxes and lines
    character: brandt
    stage: director
    weight: 20
    once: true
    description: >-
      Every new director reorganises. Brandt has two charts ready: by region, if you are now by
      product, and by product, if you are now by region. He has been selling them to this floor
      alternately since 2006.


      {{if wronged}}For you there is a surcharge.
      {{else if enemy}}He has a third, without you on it.
      {{else if friend}}You can have either at cost.{{end}}
    options:
      - id: neither
        formerly: [titles]
        label: Ask the staff who they need to sit near
        effects:
          - skills.competence add 7
          - stress add 6
          - relationships.brandt.likes_you add -8
          - reputation.dread add -3
        outcome: >-
          It comes to moving four desks. You have nothing to announce, and it is whispered that you
          lack ambition, while everything gets quicker.
      - id: blank
        label: Publish the chart with the names left off
        effects:
          - reputation.dread add 7
          - conscience add -4
          - relationships.brandt.likes_you add 8
          - reputation.goodwill add -3
        outcome: “To follow,” it says. You have never seen the car park so full at seven.

  - id: keynote
    title: Thought leadership
    icon: speech
    stage: director
    weight: 20
    cooldown: 80
    description: >-
      You are to address eight hundred people on The Future of the Sector. You are in the wings,
      wearing a tiny microphone, when you learn that the slides that have been loaded are somebody’s
      holiday in Crete.
    options:
      - id: crete
        formerly: [stare]
        label: Go with Crete
        effects: [skills.patter add 5]
        chance:
          percent: 35
          bonus: { skills.patter: 1 }
          success:
            effects: [reputation.goodwill add 6, reputation.dread add 2, money add 900]
            outcome: >-
              “What do we see here? A goat. But what does the goat see?” You are booked for Davos.
          failure:
            effects: [stress add 9, trouble add 4]
            outcome: It holds up until the ones from the hotel bathroom.
      - id: plain
        label: Turn it off and tell them what you know
        effects: [skills.competence add 5, conscience add 2, stress add 5]
        outcome: >-
          It takes seven minutes. People keep waiting for the rest, and then, one at a time, get out
          pens.

  - id: supplier_box
    title: Corporate hospitality
    icon: trophy
    stage: director
    weight: 20
    cooldown: 80
    description: >-
      A firm that is bidding for your stationery contract has invited you to the tennis, with a
      helicopter. You remember a training film about a man called Chad.
    options:
      - id: go
        formerly: [price]
        label: Go, and have the strawberries
        effects: [stress add -12, conscience add -6, trouble add 9, money add 1500]
        outcome: It’s a heavenly day. Their staples, when they come, bend on contact with paper.
      - id: raffle
        label: Accept, and raffle it among the cleaners
        effects: [reputation.goodwill add 6, trouble add 4, relationships.oyelaran.likes_you add 12]
        outcome: >-
          The sales director spends six hours in a box with Mrs Oyelaran, who does the ninth floor
          and has views on his paper towels.
      - id: refuse
        label: Send it back, and strike them off the list
        effects:
          - conscience add 5
          - skills.competence add 5
          - stress add 4
          - reputation.goodwill add -2
        outcome: >-
          The contract goes to a firm that has never offered anybody anything. Their account manager
          is like a wet weekend, and the staples are superb.

  - id: survey
    title: Your voice matters
    character: lorna
    stage: director
    weight: 20
    once: true
    description: >-
      The anonymous staff survey is back. Your division is 71 per cent engaged, and one respondent
      has written nine hundred words about you, with semicolons. Only one person in your division
      uses semicolons.


      {{if wronged}}She agrees with it, and has had it bound.
      {{else if enemy}}She has kept a copy.
      {{else if friend}}She has underlined the kind bit; there is one.{{end}}
    options:
      - id: hint
        formerly: [read]
        label: Use a semicolon, pointedly, in your next note to him
        effects: [reputation.dread add 7, conscience add -4, trouble add 4]
        outcome: “Good work, Julian; as ever.” Next year’s engagement is 100 per cent.
      - id: act
        label: Do the things he says
        effects: [skills.competence add 6, stress add 7, conscience add 3, reputation.dread add -3]
        outcome: >-
          He’s right about eleven out of twelve. Robbed of his subject, he goes into a decline, and
          has to be found something else to be appalled by.

  - id: ten_percent
    title: Efficiencies
    character: crake
    stage: director
    weight: 20
    once: true
    requires: [not (promises includes No redundancies)]
    description: >-
      “Ten per cent,” breathes Crake, “by Friday. I don’t mind of what.” You have two hundred
      people. He has brought you a ruler, in case you’d like to do it the quick way.


      {{if wronged}}Other divisions have been asked for five.
      {{else if enemy}}He would be happiest if it were of you.
      {{else if friend}}It is his own ruler, from school.{{end}}
    options:
      - id: ruler
        label: Use the ruler
        effects:
          - reputation.dread add 7
          - conscience add -9
          - reputation.goodwill add -4
          - money add 1500
          - relationships.crake.likes_you add 12
        outcome: >-
          Everyone from Patel to Rourke. It’s over by ten, and no one can say it was personal,
          though they’d have preferred that.
        turningPoint: You made twenty people redundant with a ruler.
      - id: lines
        label: Go through every invoice for the past five years
        requires: [stress < 65]
        effects: [skills.competence add 6, stress add 12, conscience add 4]
        outcome: >-
          You find a warehouse of lanyards, two hundred phone lines to a demolished building, and a
          retainer for a falconer. It makes 10.2 per cent. You are sorry about the falconer.
      - id: share
        label: Take a cut yourself, and ask for volunteers
        requires: [money >= 0]
        effects:
          - conscience add 5
          - money add -1500
          - relationships.crake.likes_you add -8
          - reputation.goodwill add 8
        outcome: >-
          Sixty people go down to four days, and come back on Mondays with colour in their faces and
          things they have made.

  - id: mentee
    title: Reverse mentoring
    icon: brain
    stage: director
    weight: 20
    once: true
    description: >-
      You have been assigned a twenty-three-year-old, to keep you in touch. Her name is Precious.
      She has looked at your calendar, and asks, with real curiosity, which part is the job.
    options:
      - id: shadow
        formerly: [show]
        label: Swap with her for a day and find out
        effects: [skills.competence add 7, stress add 4, reputation.dread add -4]
        outcome: You can’t do hers. She does yours by lunchtime, mostly by saying “No, thank you.”
      - id: sponsor
        label: Take her everywhere, and say her name in rooms
        effects:
          - reputation.goodwill add 6
          - conscience add 4
          - skills.competence add -2
          - trouble add 3
        outcome: >-
          She will go a long way, and be decent about you in her book. Three men who had been next
          write to HR about fairness.

  - id: rebrand
    title: A bold new chapter
    character: brandt
    mood: awe
    stage: director
    weight: 20
    once: true
    description: >-
      After nine months and two million dollars, the agency unveils the company’s new name. It is
      Hrbtl. The logo is the old logo, with the corners sucked. Everybody is waiting to see what
      your face does.


      {{if wronged}}He has told the agency that it was your idea.
      {{else if enemy}}He is watching it from behind a pillar.
      {{else if friend}}He did tell them that you’d be the one to ask.{{end}}
    options:
      - id: vowels
        formerly: [search]
        label: Ask what it would cost to buy back the vowels
        effects:
          - reputation.dread add 7
          - relationships.brandt.fears_you add 10
          - relationships.brandt.grudge add 8
        outcome: >-
          The creative director starts to laugh, sees you take out a chequebook, and has to be
          helped to a beanbag.
      - id: kind
        label: Find something nice to say about the blue
        effects:
          - reputation.goodwill add 6
          - skills.patter add 4
          - conscience add -3
          - relationships.brandt.likes_you add 8
        outcome: >-
          The junior who chose the blue bursts into tears. It’s the only part that was anybody’s
          idea.

  - id: pet_project
    title: Project Lazarus
    icon: skull
    stage: director
    weight: 20
    once: true
    description: >-
      You have inherited a project that has run for nine years, cost ten million and produced a
      logo. Thirty people work on it. Two met on it, and their child is starting school.
    options:
      - id: kill
        label: End it this afternoon
        effects: [reputation.dread add 6, skills.competence add 2, reputation.goodwill add -4]
        outcome: >-
          You have the sign unscrewed while they watch. One of them thanks you, in a whisper, like
          something in a cellar.
      - id: victory
        label: Declare it a success, and throw a party
        effects: [reputation.goodwill add 5, skills.patter add 4, conscience add -3, money add -500]
        outcome: >-
          Since no one remembers what it was for, no one can say it hasn’t done it. There’s an ice
          sculpture of the logo.
      - id: finish
        label: Find out what it was for, and finish it
        requires: [stress < 65]
        effects: [skills.competence add 8, stress add 10, reputation.goodwill add -3]
        outcome: >-
          It was to put the phone list online. It takes you a weekend, and on Monday thirty people
          have nothing to come in for.

  - id: golf
    title: A four at Sandy Lodge
    character: harbottle
    stage: director
    weight: 20
    cooldown: 80
    description: >-
      The Chairman has asked you to golf. He is ninety-four and hasn’t lost since 1971. On the last
      green you have a two-foot putt to beat him, and his caddy is shaking his head at you very
      slightly.


      {{if wronged}}He invited you in order to do this.
      {{else if enemy}}He has counted your strokes aloud.
      {{else if friend}}He has been humming since the fifteenth.{{end}}
    options:
      - id: sink
        formerly: [grip]
        label: Sink it
        effects:
          - reputation.dread add 5
          - conscience add 3
          - relationships.harbottle.likes_you add 18
          - relationships.harbottle.wants_to_help_you add 12
          - trouble add 6
        outcome: >-
          “So that’s what it’s like,” says the Chairman. “How perfectly foul. Are you free on
          Thursday?”
      - id: miss
        label: Miss it beautifully
        effects:
          - reputation.goodwill add 6
          - skills.patter add 3
          - conscience add -2
          - relationships.harbottle.likes_you add -5
        outcome: >-
          The other two pat your back: one of us. The Chairman looks at the ball, and then at you,
          like a child given socks again.

  - id: leak
    title: Sources close to
    icon: phone
    stage: director
    weight: 20
    once: true
    description: >-
      A journalist has the memo in which you called the new product “a cry for help”. It went to
      five people. She is running it tomorrow, and wonders if you’d like to add anything.
    options:
      - id: stand
        formerly: [trap]
        label: Say it’s true, and what you’re doing about it
        effects: [skills.competence add 4, conscience add 5, trouble add 8]
        outcome: >-
          Communications has to lie down. Orders go up; customers had thought that nobody at the
          company knew.
      - id: lunch
        label: Take her to lunch and be more interesting than the memo
        effects: [reputation.goodwill add 3, money add -300]
        chance:
          percent: 40
          bonus: { skills.patter: 1 }
          success:
            effects: [reputation.goodwill add 3, skills.patter add 3]
            outcome: >-
              It comes out as a profile, “The Human Face of Harbottle”, with a picture of you
              leaning on something.
          failure:
            effects: [trouble add 12]
            outcome: You are a great deal more interesting than the memo.
      - id: junior
        label: Let her think that Julian wrote it
        effects: [conscience add -8, trouble add -12, word add -4, money add wage]
        outcome: >-
          It has a semicolon in it, so she does. He is moved to the Swindon office, from where he
          writes to you, beautifully.

  - id: ai_initiative
    title: The future, apparently
    character: yusuf
    stage: director
    weight: 20
    once: true
    requires: [chose.gordon_layer != cut, chose.yusuf_leave != grant]
    description: >-
      The board has read something on a plane and wants artificial intelligence in the product by
      June. “I can do you a box that says ‘Great question’ and then gets it wrong,” says Yusuf. “But
      we’ve got Gordon.”


      {{if wronged}}He is working to rule, and it’s a very old rule.
      {{else if enemy}}He wants the request in writing.
      {{else if friend}}He’d do it for you, mind.{{end}}
    options:
      - id: label
        formerly: [rumour]
        label: Put a sticker on what you already have
        effects:
          - skills.patter add 6
          - reputation.goodwill add 5
          - conscience add -4
          - money add 900
          - relationships.yusuf.likes_you add -10
        outcome: >-
          The stock-control system, written in 1994, is now called Aria. The shares go up six per
          cent.
      - id: real
        label: Find the one dull thing it’s good for
        effects:
          - skills.competence add 7
          - stress add 6
          - trouble add 4
          - relationships.yusuf.wants_to_help_you add 10
        outcome: >-
          It reads delivery notes. It saves a fortune, and can’t be mentioned to the board, who were
          hoping for a face.

  - id: assistant
    title: Your own assistant
    character: lal
    stage: director
    weight: 20
    once: true
    description: >-
      You are entitled to an assistant, and Mrs Lal has three on her books. “One is adored. One is
      accurate. The third was with a cardinal for sixteen years, and does not discuss it.”


      {{if wronged}}There was a fourth, who was perfect.
      {{else if enemy}}All three will be reporting to her.
      {{else if friend}}She would take the second, herself.{{end}}
    options:
      - id: adored
        label: The adored one
        effects: [reputation.goodwill add 5, skills.competence add -2, stress add -4]
        outcome: >-
          You miss a number of flights, but it turns out that you have been sending people the most
          thoughtful presents.
      - id: accurate
        label: The accurate one
        effects: [skills.competence add 5, reputation.goodwill add -2, stress add -2]
        outcome: >-
          He tells callers that you’re not in a meeting and don’t want to speak to them. You gain
          seven hours a week.
      - id: cardinal
        label: The cardinal’s
        effects: [reputation.dread add 6, conscience add -2, stress add -2]
        outcome: >-
          People who come to complain are given a hard chair and left for a while. By the time you
          see them they mostly want to confess.

  - id: promotion_to_executive
    title: A word from Finance
    character: crake
    stage: director
    weight: 1200
    cooldown: 8
    requires:
      - not (since.hearing_executive < 8)
      - reputation.goodwill >= 90 or reputation.dread >= 90 or (skills.competence >= 90 and conscience >= 60)
      - word >= 60
    description: >-
      {{if seen.promotion_to_executive >= 1}}“Another vice president has been found in Portugal,”
      whispers Crake. “They seem to nest there. Your name has come round again, and I have opposed
      it again, from my old notes. Why have I lost this time?”{{else}}“A vice president has been
      found to be living in Portugal,” whispers Crake. “There is a gap. I opposed you, naturally; I
      oppose everyone, it saves time. I should be interested to hear why I lost.”{{end}}


      {{if wronged}}He opposed you in writing, with appendices.
      {{else if enemy}}He has come with his back along the wall.
      {{else if friend}}He opposed you, for him, very half-heartedly.{{end}}
    options:
      - id: liked
        label: “I was at all their children’s weddings.”
        requires: [reputation.goodwill >= 90]
        nextStage: executive
        effects: [reputation.goodwill add -85, reputation.dread add -40, skills.competence add -40]
        outcome: >-
          “Friends,” says Crake, as one might say “termites”. “I’ve often wondered how they are
          accounted for.” He hands you a key to a lavatory.
        turningPoint: You reached the thirtieth floor by way of thirteen weddings and a christening.
      - id: feared
        label: Say something too quietly for him to hear
        requires: [reputation.dread >= 90]
        nextStage: executive
        effects:
          - reputation.dread add -85
          - reputation.goodwill add -40
          - skills.competence add -40
          - relationships.crake.fears_you add 15
        outcome: >-
          He leans forward. He realises he has leaned forward. Neither of you ever mentions it.
        turningPoint: You made Desmond Crake lean forward, and were a vice president by lunch.
      - id: good
        label: “Mine is the only division that makes money.”
        requires: [skills.competence >= 90, conscience >= 60]
        nextStage: executive
        effects:
          - skills.competence add -85
          - reputation.goodwill add -40
          - reputation.dread add -40
          - relationships.crake.fears_you add 6
        outcome: >-
          “Yes,” he says. “It has been making the others look odd.” You are being moved, you gather,
          to where you can do less good.
        turningPoint: You were made a vice president to stop your division showing up the others.
      - id: stay
        label: “Give it to someone who wants it.”
        effects:
          - stress add -12
          - conscience add 3
          - relationships.crake.fears_you add 4
          - reputation.dread add -3
          - money add -wage
        outcome: He looks at you with real alarm, and goes off to find out what you’re after.

  - id: hearing_director
    title: An independent review
    character: lorna
    mood: serious
    stage: director
    weight: 10
    priority: 1
    cooldown: 6
    requires: [trouble >= 50]
    description: >-
      {{if seen.hearing_director >= 1}}Another retired judge has been at the lunches. In this report
      you are Director C, so as to suggest that there are several of you.{{else}}At your level it
      isn’t called a hearing. A retired judge has been given lunch for six weeks, and has produced a
      report in which you appear as Director B. There is no Director A.{{end}}


      {{if wronged}}Lorna did the index.
      {{else if enemy}}Lorna passes it over with tongs.
      {{else if friend}}Lorna has flagged the pages that you can skip.{{end}}
    options:
      - id: down
        label: Step back to focus on delivery
        nextStage: manager
        effects: [trouble set 5, stress add -20, conscience add 5, reputation.goodwill add 7]
        outcome: >-
          The ninth floor has made a banner. It says WELCOME BACK on the reverse of the one that
          said GOOD LUCK; they’d had a feeling.
        turningPoint: You were Director B in a judge’s report, and went back to the ninth floor.
      - id: second
        label: Commission a review of the review
        effects: [money add -2500, trouble add -35, skills.patter add 3]
        outcome: >-
          Another judge is found, who was at school with the first and has been waiting sixty years.
      - id: deputy
        label: Be shocked at what your deputy has been doing
        effects:
          - trouble add -35
          - conscience add -12
          - reputation.dread add 3
          - reputation.goodwill add -8
        outcome: >-
          He goes with a good package and a look that you’ll be seeing again, at about four in the
          morning.
      - id: ducts
        label: Visit the only copy, by way of the ducts
        requires: [drawer includes A map of the ducts]
        secret: true
        effects: [trouble add -45, stress add 8, drawer remove A map of the ducts]
        outcome: >-
          You are older than when you drew the map, and wider. But the report that goes to the board
          is forty pages on the ventilation.
