# Nobody is going; somebody must.

events:
  - id: heads_team
    title: Is it true?
    icon: users
    stage: [manager, director]
    weight: 'promises includes One job for Crake ? 150 : 18'
    once: true
    description: >-
      Your people have heard that there are to be cuts, and have stopped working in order to discuss
      it. Dev is about to exchange on a house. They have sent him in to ask you, straight out,
      whether anybody is going.{{if promises includes One job for Crake}} You have promised Crake
      one.{{end}}
    options:
      - id: yes
        label: “Nobody is going. You have my word.”
        effects: [reputation.goodwill add 8, skills.competence add 2, promises push No redundancies]
        outcome: They go back to work like people let out of a lift. Dev exchanges at four.
      - id: no
        label: “I can’t promise that.”
        effects: [word add 3, conscience add 2, reputation.goodwill add -4]
        outcome: He loses the house. The two best ones start taking calls in the stairwell.

  - id: heads_crake
    title: Just the one
    character: crake
    mood: calm
    stage: [manager, director]
    weight: 'promises includes No redundancies ? 150 : 18'
    once: true
    description: >-
      “I am collecting posts,” whispers Crake. “One from each. Not now; at the quarter. Those who
      promise early are having their projects approved.” He has yours with him, and a
      stamp.{{if promises includes No redundancies}} You have told your people that nobody is
      going.{{end}}


      {{if wronged}}From you he had thought of asking two.
      {{else if enemy}}He has the other stamp as well.
      {{else if friend}}He has inked it already.{{end}}
    options:
      - id: yes
        label: Promise him one
        effects:
          - reputation.dread add 5
          - skills.competence add 4
          - money add wage
          - relationships.crake.likes_you add 8
          - promises push One job for Crake
        outcome: >-
          The stamp comes down without a sound. It is only a number, so far, and hasn’t got a coat
          or a mug.
      - id: no
        label: Say that you have none to spare
        effects:
          - word add 3
          - reputation.goodwill add 2
          - skills.competence add -3
          - relationships.crake.likes_you add -8
        outcome: Your project is referred to a committee that meets in leap years.

  - id: heads_team_due
    title: The quarter
    icon: chart
    stage: '*'
    weight: 250
    once: true
    requires:
      - promises includes No redundancies
      - not (promises includes One job for Crake)
      - since.heads_team >= 9
    description: >-
      The cuts have come after all, and your share is one salary. You did say that nobody was going.
      The only other thing in your budget of about that size is your own bonus, your training, your
      travel and the plant.
    options:
      - id: mine
        label: Give up all of those
        effects:
          - money add -4 * wage
          - skills.competence add -3
          - word add 8 if promises includes No redundancies
          - promises remove No redundancies
        outcome: >-
          Nobody goes. Since nothing has happened, nobody notices, and there is some grumbling about
          the plant.
      - id: one
        label: Say that circumstances have changed
        effects:
          - reputation.dread add 6
          - money add 2 * wage
          - reputation.goodwill add -4
          - word add -15 if promises includes No redundancies
          - promises remove No redundancies
        outcome: >-
          It is a quiet man called Alec. The others don’t say anything, but they have started
          writing down what you tell them.

  - id: heads_crake_due
    title: Collection
    character: crake
    mood: serious
    stage: '*'
    weight: 250
    once: true
    requires:
      - promises includes One job for Crake
      - not (promises includes No redundancies)
      - since.heads_crake >= 9
    description: >-
      Crake has come for his post. It has turned out to have a coat and a mug, and to be called
      Marjorie. She is fifty-eight, and has just been telling you how much she likes having
      somewhere to go.


      {{if wronged}}He would be delighted if you refused.
      {{else if enemy}}He has brought your promise, in a sleeve.
      {{else if friend}}He has brought her a leaflet, which for him is mercy.{{end}}
    options:
      - id: give
        label: Call Marjorie in
        effects:
          - conscience add -5
          - reputation.goodwill add -3
          - reputation.dread add 3
          - relationships.crake.wants_to_help_you add 15
          - word add 8 if promises includes One job for Crake
          - promises remove One job for Crake
        outcome: >-
          She takes the mug. For some months she is seen in the café opposite, at about nine, with
          it.
      - id: refuse
        label: Tell him that you have changed your mind
        effects:
          - reputation.goodwill add 6
          - conscience add 4
          - relationships.crake.grudge add 25
          - word add -15 if promises includes One job for Crake
          - promises remove One job for Crake
        outcome: >-
          “How interesting,” he says. He tells the other managers, one at a time, that you are a
          person who does that.

  - id: heads_both
    title: Both in writing
    character: crake
    mood: suspicious
    stage: '*'
    weight: 10
    priority: 1
    once: true
    requires:
      - promises includes One job for Crake
      - promises includes No redundancies
      - since.heads_crake >= 4
      - since.heads_team >= 4
    description: >-
      Crake has come for his post, and Dev has shown him in, and mentioned on the way how nice it is
      that nobody’s going. Now they are both standing in your office. Through the glass, five people
      have stopped typing.


      {{if wronged}}Crake has sat down, to see it properly.
      {{else if enemy}}Crake is having a wonderful time.
      {{else if friend}}Crake looks at you almost with pity.{{end}}
    options:
      - id: crake
        label: “Dev, would you stay behind?”
        effects:
          - reputation.dread add 7
          - reputation.goodwill add -7
          - conscience add -5
          - relationships.crake.wants_to_help_you add 15
          - word add 8 if promises includes One job for Crake
          - promises remove One job for Crake
          - word add -15 if promises includes No redundancies
          - promises remove No redundancies
        outcome: He had brought in the paint charts, to show you.
        turningPoint: You promised that nobody was going, and then it was Dev.
      - id: team
        label: “I’m afraid that Mr Crake has been misled.”
        effects:
          - reputation.goodwill add 6
          - trouble add 6
          - relationships.crake.grudge add 30
          - word add 8 if promises includes No redundancies
          - promises remove No redundancies
          - word add -15 if promises includes One job for Crake
          - promises remove One job for Crake
        outcome: >-
          He looks round at them all, slowly, learning their faces, and takes back your project.
      - id: self
        label: Give him your assistant’s post, and do it yourself
        requires: [stress < 65]
        effects:
          - stress add 18
          - skills.competence add -4
          - word add 8 if promises includes One job for Crake
          - promises remove One job for Crake
          - word add 8 if promises includes No redundancies
          - promises remove No redundancies
        outcome: >-
          It was vacant. You now do your own diary, at night, and keep double-booking yourself with
          yourself.
