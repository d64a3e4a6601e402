# The fourth way up: on each floor, one person can open the door early. It uses up their help, and
# you arrive with no name of your own.

events:
  - id: patron_dot
    title: Misdelivered
    character: dot
    mood: cheeky
    stage: mailroom
    weight: 300
    once: true
    requires: [relationships.dot.wants_to_help_you >= 35]
    description: >-
      Dot is holding a letter that offers a desk on the fourth floor to somebody’s nephew. The name
      has got wet. “Could be anyone, that,” she says. “Shocking. I’d have to use my judgement.”


      {{if wronged}}It may be a way of being rid of you.
      {{else if enemy}}She would like you six floors further off.
      {{else if friend}}She is not, quite, winking.{{end}}
    options:
      - id: take
        label: Agree that it could be anyone
        nextStage: cubicle
        effects:
          - reputation.goodwill set 5
          - reputation.dread set 5
          - skills.competence set 5
          - conscience add -5
          - relationships.dot.wants_to_help_you add -25
        outcome: >-
          She delivers it to you by hand, from a distance of two feet. The nephew goes into
          politics.
        turningPoint: You left the mailroom on a letter that had got wet.
      - id: dry
        label: Dry it on the radiator, and deliver it
        effects:
          - conscience add 6
          - skills.competence add 3
          - relationships.dot.likes_you add 10
          - stress add 3
        outcome: “Suit yourself,” says Dot, and puts down the sponge.

  - id: patron_gordon
    title: After you
    character: gordon
    mood: afraid
    stage: cubicle
    weight: 300
    once: true
    requires: [relationships.gordon.wants_to_help_you >= 45, chose.gordon_layer != cut]
    description: >-
      They are trying to move Gordon to the ninth floor again, and this time they have sent a crate.
      “I’ve told them there’s someone better,” he says. “I had to say a name. A friend in need is
      worth two in the bush.”


      {{if wronged}}He says it coldly, for Gordon.
      {{else if enemy}}He would say anybody’s name, to be fair.
      {{else if friend}}He has lined the crate with his own cardigan.{{end}}
    options:
      - id: take
        label: Put your things in the crate
        nextStage: manager
        effects:
          - reputation.goodwill set 5
          - reputation.dread set 5
          - skills.competence set 5
          - stress add 10
          - relationships.gordon.wants_to_help_you add -30
          - relationships.gordon.likes_you add 10
        outcome: >-
          Nobody on nine has heard of you. They had been told to expect a moustache, and for some
          weeks they address the place where it would be.
        turningPoint: You became a manager so that Gordon would not have to.
      - id: hide
        label: Help him hide until the crate has gone
        effects: [reputation.goodwill add 5, trouble add 4, relationships.gordon.likes_you add 12]
        outcome: >-
          He spends two days in the stationery cupboard, and comes out with a system for the
          envelopes.

  - id: patron_lorna
    title: An error has been made
    character: lorna
    mood: cheeky
    stage: manager
    weight: 300
    once: true
    requires: [relationships.lorna.wants_to_help_you >= 55]
    description: >-
      “A list of high-potential individuals has been drawn up,” says Lorna. “You were not on it. It
      was then left with me to be alphabetised.” She slides it across. You are between Abara and
      Abbott, which isn’t where you come.


      {{if wronged}}Nothing, it is made clear, is forgiven.
      {{else if enemy}}She would prefer you to be another floor’s problem.
      {{else if friend}}She has gone quite pink.{{end}}
    options:
      - id: take
        label: Admire the alphabetising
        nextStage: director
        effects:
          - reputation.goodwill set 5
          - reputation.dread set 5
          - skills.competence set 5
          - trouble add 10
          - conscience add -4
          - relationships.lorna.wants_to_help_you add -35
        outcome: >-
          They take the first three, as nobody has time to read on. It is how Abara got there too.
        turningPoint: You became a director through an error in alphabetical order.
      - id: fix
        label: Put yourself back where you come
        effects:
          - conscience add 6
          - skills.competence add 4
          - relationships.lorna.likes_you add 6
          - stress add 3
        outcome: “It is respected,” says Lorna. She gives the idea to a poisoner in chapter thirty.

  - id: patron_crake
    title: Two documents
    character: crake
    mood: calm
    stage: director
    weight: 300
    once: true
    requires: [relationships.crake.wants_to_help_you >= 50]
    description: >-
      “I find that I need a vice president,” breathes Crake. “Not to do anything. Merely to have
      been in the room.” He has brought the contract, and a second, shorter document, undated, in
      which you resign.


      {{if wronged}}He has had the short one laminated.
      {{else if enemy}}He would feel safer with it on him.
      {{else if friend}}He has never had a friend without one.{{end}}
    options:
      - id: take
        label: Sign both
        nextStage: executive
        effects:
          - reputation.goodwill set 5
          - reputation.dread set 5
          - skills.competence set 5
          - conscience add -12
          - trouble add 12
          - relationships.crake.wants_to_help_you add -35
          - money add 2 * wage
        outcome: >-
          He keeps the short one in his breast pocket. In meetings, when you seem about to speak, he
          pats it.
        turningPoint: You became a vice president, in Desmond Crake’s breast pocket.
      - id: date
        label: Ask to keep the short one, as a souvenir
        effects:
          - reputation.dread add 6
          - relationships.crake.fears_you add 12
          - relationships.crake.wants_to_help_you add -20
          - trouble add 5
        outcome: >-
          It has his fingerprints on it, and his spelling of “irrevocable”. He asks for it back
          twice, quite audibly.

  - id: patron_harbottle
    title: Somebody to sit next to
    character: harbottle
    mood: cheeky
    stage: executive
    weight: 300
    once: true
    requires: [relationships.harbottle.wants_to_help_you >= 40]
    description: >-
      “I’m allowed one whim a year,” says the Chairman. “It’s in the articles. Last year it was a
      tortoise. I should like somebody at that table who will tell me when I have egg on me, and the
      nominations committee can lump it.”


      {{if wronged}}It is possible that he means it as a punishment.
      {{else if enemy}}He prefers you where he can see you.
      {{else if friend}}He is beaming, eggily.{{end}}
    options:
      - id: take
        label: “You have egg on you.”
        nextStage: board
        effects:
          - reputation.goodwill set 5
          - reputation.dread set 5
          - skills.competence set 5
          - relationships.harbottle.wants_to_help_you add -25
          - relationships.harbottle.likes_you add 15
          - stress add 8
        outcome: >-
          The other directors, who each spent thirty years getting there, move up one. You are
          minuted under the same heading as the tortoise.
        turningPoint: You joined the board as the Chairman’s whim.
      - id: earn
        label: Say you would rather be voted in
        effects:
          - conscience add 5
          - reputation.goodwill add 4
          - skills.competence add 3
          - relationships.harbottle.likes_you add -5
          - stress add 3
        outcome: “How dreary of you,” he says, and gets a second tortoise.
