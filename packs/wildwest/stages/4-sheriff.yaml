# Sheriff: the law, such as it is.

events:
  - id: paperwork
    title: Circulars
    icon: mail
    stage: sheriff
    weight: 1
    description: >-
      The mail has brought eight new posters and a letter from the territory, asking why you have
      not returned a form.
    options:
      - id: form
        label: Return the form
        effects: [name.good add 2]
        outcome: They send another, to ask how you found it.
      - id: darts
        label: Put the posters up and throw knives at them
        effects: [aim add 2, name.legend add 2]
        outcome: A visitor from the East sees this, and has to be given water.

  - id: noon_train
    title: Thursday’s stage
    icon: clock
    stage: sheriff
    weight: 20
    cooldown: 25
    description: >-
      Frank Dill, whom you put away, is coming back on Thursday’s stage to kill you. You have been
      up and down the street asking for help. It is remarkable how many people have a bad back.
    options:
      - id: alone
        label: Meet him alone
        effects: [hide add -6]
        chance:
          percent: 30
          bonus: { aim: 1 }
          success:
            effects: [name.legend add 11, name.good add 3]
            outcome: >-
              It is over in a second, and he will have the use of the arm by spring. The whole town
              comes out from under things and says that it was just coming.
          failure:
            effects: [hide add -22, name.legend add 5]
            outcome: >-
              You are both hit, and are put in the same room at Doc’s, where after three weeks you
              are playing checkers.
      - id: mother
        label: Send for his mother
        effects: [name.good add 8, dollars add -12]
        outcome: >-
          She is on the same stage. He gets down from it a changed man, carrying her bags.

  - id: circuit_judge
    title: Court week
    icon: scale
    stage: sheriff
    weight: 20
    cooldown: 25
    description: >-
      The circuit judge has arrived, and is lying under the billiard table. There are fourteen
      cases. His wig, robe and sentences are all in his bag, and the light in the hall is poor.
    options:
      - id: robe
        label: Put on the robe
        effects: [name.legend add 7, bounty add 25, dollars add 15]
        outcome: >-
          You get through the list by two. Your ruling in the matter of the goat is later upheld by
          the Supreme Court.
      - id: coffee
        label: Sober him up
        effects: [name.good add 7, hide add -4, dollars add -4]
        outcome: >-
          It takes two days and the horse trough. Sober, he is a wise and merciful man, and so
          unhappy that you are sorry.

  - id: gold
    title: Color
    icon: mountain
    stage: sheriff
    weight: 20
    once: true
    description: >-
      Old Pruitt has found a nugget in the creek, as big as a tooth, and has told only you. If it
      gets out there will be ten thousand men here by June. On inspection, it is a tooth.
    options:
      - id: quiet
        label: Tell him gently
        effects: [name.good add 6]
        outcome: He had wondered where it had got to.
      - id: rush
        label: Let it get out, and buy shovels
        effects:
          - dollars add 90
          - name.legend add 5
          - name.good add -5
          - town.population add 140
          - bounty add 15
        outcome: >-
          They find nothing, but some of them are too poor to leave, and that is how cities are made.
        turningPoint: You started a gold rush with a tooth.

  - id: treaty
    title: The survey
    subtitle: >-
      {{if chose.rail_survey == hat}}He has done business with you before, and has brought the same hat.{{else if chose.rail_widow == stand}}He has not forgiven you the third husband.{{end}}
    character: thrale
    stage: sheriff
    weight: 20
    once: true
    description: >-
      The Colonel wants some Shoshone families moved off the river meadow. Their spokeswoman has
      brought the treaty, the survey and a lawyer’s letter, all in order. The Colonel has brought a
      box of cigars with no cigars in it.
    options:
      - id: law
        label: Read the treaty aloud, and enforce it
        effects: [name.good add 10, relationships.thrale.grudge add 25, hide add -3]
        outcome: >-
          Washington is astonished, and writes to ask who authorized you to take it literally. The
          meadow is theirs yet.
        turningPoint: You enforced a treaty as written, which had not been tried.
      - id: arrest
        label: Arrest the Colonel for trespass
        effects:
          - name.legend add 8
          - name.good add 3
          - relationships.thrale.grudge add 35
          - bounty add 30
        outcome: >-
          She lends you the rope. He is out by supper, but Miss Wu has had time to make an engraving.
      - id: cigars
        label: Take the box
        effects: [dollars add 120, name.good add -14, relationships.thrale.trust add 25]
        outcome: >-
          She takes down your name, and the date, and asks you to check the spelling. She is
          building a case, and her granddaughter will win it.
        turningPoint: You took the Colonel’s cigar box.

  - id: impostor
    title: The other you
    character: wu
    mood: awe
    stage: sheriff
    weight: 20
    once: true
    description: >-
      Somebody is touring the mining camps as you, at fifty cents a head. Miss Wu has seen the show.
      “He is taller,” she says, “and he does the thing with the rattlesnake. I am sorry, but he is a
      good deal more like you than you are.”
    options:
      - id: cut
        label: Let him carry on, for a third
        effects: [dollars add 40, name.legend add 7, name.good add -2]
        outcome: He is shot at twice in Leadville, and you send a card.
      - id: swap
        label: Have him mind the jail while you take a rest
        effects: [hide add 18, name.legend add 3]
        outcome: You go fishing. Crime falls.
      - id: truth
        label: Go on after him, and tell how it really was
        effects: [name.good add 8, name.legend add -6]
        outcome: >-
          It is a small house by the end. But a woman comes up afterward and says that she is
          frightened most of the time too.

  - id: fever
    title: Quarantine
    subtitle: >-
      {{if seen.well_digging >= 1}}You have been down it, and are inclined to believe her.{{end}}
    character: doc
    mood: serious
    stage: sheriff
    weight: 20
    once: true
    description: >-
      Doc Ruiz says that it is the well, and that there are animals in the water too small to see.
      She wants it shut, and she wants sixty dollars for an instrument to prove it. The town thinks
      that it is night air.
    options:
      - id: scope
        label: Buy her the microscope
        effects:
          - dollars add -60
          - name.good add 9
          - relationships.doc.trust add 35
          - town.population add 10
        outcome: >-
          Everyone has a look, for a penny. Nobody in Nearly drinks water again for a generation.
        turningPoint: You bought Doc Ruiz her microscope.
      - id: wanted
        label: Put out a poster on the animals
        effects: [name.legend add 7, name.good add 2, relationships.doc.trust add 15]
        outcome: >-
          WANTED, DEAD. BOIL ON SIGHT. It is the most successful public health measure in the
          territory.
      - id: air
        label: Ban night air
        effects:
          - hide add 5
          - name.good add -3
          - town.population add -14
          - relationships.doc.grudge add 25
          - relationships.finch.trust add 25
        outcome: It is a popular law. Mr Finch buys a new hat, and cannot enjoy it.

  - id: annie_caught
    title: A guest
    subtitle: >-
      {{if seen.amnesty >= 1}}She has brought your cup.{{else if chose.bank_job == horse}}She has always remembered how nicely you held the horse.{{else if chose.bank_job == draw}}She hopes that there is no feeling about the bank.{{end}}
    character: annie
    mood: tired
    stage: sheriff
    weight: 20
    once: true
    description: >-
      You have Gentle Annie in the cell at last. She walked in. She has hung curtains. “It is the
      stairs at the hideout,” she says, “and I should like, once, to be sent a letter at an
      address.” The territory wants her hanged.
    options:
      - id: post
        label: Have her sentenced to life as postmistress
        effects: [name.good add 7, relationships.annie.trust add 30, town.population add 1]
        outcome: >-
          Nobody knows better where a mail coach is likely to be held up. It is never late again.
        turningPoint: You sentenced Gentle Annie to the post office.
      - id: legend
        label: Shoot her, with blanks, and bury some rocks
        effects:
          - name.legend add 9
          - relationships.annie.trust add 25
          - bounty add 25
          - relationships.finch.grudge add 15
        outcome: >-
          It is a famous death. A Mrs Roan opens a tea room the next week, and wears her hair over
          one eye.
      - id: reward
        label: Send her to Cheyenne, and claim the reward
        effects:
          - dollars add 150
          - name.legend add 4
          - name.good add -4
          - relationships.annie.grudge add 50
        outcome: >-
          She escapes at the first water stop. She does not write to thank you, and it is dreadful.

  - id: elected_mayor
    title: A deputation
    subtitle: >-
      {{if chose.impostor == truth}}She asks that it not be a true one, like last time.{{else if relationships.wu.trust >= 35}}She made you, and would like to see how you come out.{{end}}
    character: wu
    stage: sheriff
    weight: 400
    cooldown: 6
    requires:
      - any: [name.good >= 90, name.legend >= 90]
    description: >-
      It has come out that Nearly has no mayor. The last went for tobacco in 1874. Miss Wu has
      already set the headline, and it would be a trouble to her to change it. She wants only a
      quotation.
    options:
      - id: decent
        label: “I will try to be of use.”
        requires: [name.good >= 90]
        nextStage: mayor
        effects: [name.good add -40, name.legend add -20, relationships.wu.trust add 10]
        outcome: >-
          She prints it as “I shall make the desert bloom.” People who know you can tell what you
          really said.
        turningPoint: The people of Nearly made you mayor, knowing you well.
      - id: famous
        label: “Print whatever I would have said.”
        requires: [name.legend >= 90]
        nextStage: mayor
        effects: [name.legend add -40, name.good add -20, relationships.wu.trust add 20]
        outcome: It runs to three columns, and is still set for recitation in schools.
        turningPoint: You became mayor with a speech that you first saw in the newspaper.
      - id: no
        label: “He may yet come back.”
        effects: [hide add 8]
        outcome: It is allowed that he was particular about his tobacco.
