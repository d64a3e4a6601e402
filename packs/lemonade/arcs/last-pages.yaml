# The last chapter: the diary is running out. Play may go on after it, inside the back cover.

passages:
  how_dad_paid: >-
    {{if chose.dad_bill == jar}}He paid with a twenty and said it’s the funniest thing, he used to find these in his coat.{{else if chose.dad_tie == hire}}He said he used to work here.{{else}}He brought exact change.{{end}}

events:
  - id: pages_left
    title: I counted
    icon: book
    stage: empire
    weight: 200
    once: true
    requires: [since.summer_again >= 2]
    description: >-
      I just noticed this diary is almost out of pages. I thought it would go on as long as I did. Mom
      says they sell more, but it wouldn’t be the same one. Also I made a pitcher today without
      thinking about it once. I was thinking about fourth grade.
    options:
      - id: small
        label: Write smaller
        effects: [fun add -4, famousness add 3]
        outcome: I can fit three lines in a line now. Nobody can read it, which is good for security.
      - id: important
        label: Only put the important things
        effects: [fun add 8, jar add -3]
        outcome: I looked back to see what those were. Hardly any of them are the ones I underlined.
        turningPoint: I found out a diary can run out.

  - id: exit_madison
    title: An offer
    character: madison
    stage: empire
    weight: 200
    once: true
    requires: [since.pages_left >= 2]
    subtitle: >-
      {{if chose.madison_alone == under}}She came under the table to ask, for old times.{{else if
      chose.madison_alone == customers}}She still has the sign I made with the arrow. She brought
      it.{{end}}
    description: >-
      Madison P. can tell I’m losing interest because she has a chart of it. She wants to buy all my
      stands except the driveway. She’d keep everybody on, but they would have to wear aprons and say
      “My pleasure.” She has a check with ponies on it.
    options:
      - id: sell
        label: Take the pony check
        effects:
          [
            jar add 90,
            famousness add -15,
            relationships.madison.friendship add 15,
            relationships.grandma.madness add 12,
          ]
        outcome: We shook hands. Hers is still not sticky. I don’t know how she does it.
        turningPoint: I sold the other stands to Madison P.
      - id: workers
        label: Give each stand to whoever sits at it
        effects:
          [
            famousness add -15,
            fun add 12,
            relationships.grandma.friendship add 20,
            relationships.madison.madness add 12,
          ]
        outcome: >-
          Grandma took off her sunglasses and cleaned them for a long time. She said it’s called a
          co-op and it will never work and she has never been so proud.
        turningPoint: I gave the stands to the kids who sat at them.

  - id: exit_tree
    title: This year’s lemons
    character: ferreira
    stage: empire
    weight: 200
    once: true
    requires: [since.exit_madison >= 2]
    description: >-
      Mr. Ferreira has cut a gate in the fence.
      {{if chose.tree_fence == take}}He says it will be easier on my pool net. So he KNEW.{{else}}He
      says the doorbell is loud and I ring it like a fire.{{end}}
      I said I might not need so many lemons any more. He said, “No. But it is a gate now.”
    options:
      - id: tuesdays
        label: Say I could come Tuesdays, not for lemons
        effects: [relationships.ferreira.friendship add 20, fun add 6, jar add -4]
        outcome: He said Tuesdays are not convenient. On Tuesday there were two chairs out.
        turningPoint: I go to Mr. Ferreira’s on Tuesdays.
      - id: crate
        label: Take a whole crate so he feels needed
        effects: [lemons add 24, relationships.ferreira.friendship add 8, trouble add 5]
        outcome: They’re in my closet. My clothes smell really clean.

  - id: exit_bean
    title: The suit
    character: bean
    mood: serious
    stage: empire
    weight: 200
    once: true
    requires: [since.exit_tree >= 2]
    subtitle: >-
      {{if chose.halloween == bear}}He says I know how it is, because I’ve been the bear.{{else if
      chose.bean_quits == promote}}He put it on my desk, since he’s Senior Vice President.{{end}}
    description: >-
      The bear suit won’t zip. Bean starts kindergarten soon and he’s been walking around with the
      head part on and the rest hanging down. He asked me if there’s a job where you can still be it.
      He has a résumé. It’s a handprint.
    options:
      - id: boss
        label: Show him where the sugar goes
        effects:
          [
            relationships.bean.friendship add 20,
            relationships.bean.madness add -25,
            yumminess add -10,
          ]
        outcome: >-
          He listened with his whole face. Then he asked when he gets a little brother to be mean to. I
          said I wasn’t THAT mean and he patted me.
        turningPoint: I trained my replacement. He is five.
      - id: flag
        label: Put the suit on a broom, as our flag
        effects: [famousness add 8, relationships.bean.friendship add 8, trouble add 6]
        outcome: He salutes it. Mrs. Dunleavy has had two calls about a bear.

  - id: last_pitcher
    title: The driveway
    character: dad
    mood: smile
    stage: empire
    weight: 200
    once: true
    requires: [since.exit_bean >= 2]
    description: >-
      I set up the card table in the old spot and made one pitcher by hand. My cuts stung. Dad came
      and stood in line by himself.
      {{how_dad_paid}}
    options:
      - id: best
        label: Give him the best one I know how to make
        effects: [yumminess add 5, relationships.dad.friendship add 8]
        outcome: >-
          Both his eyes stayed open. He said it was perfect, and then he said he kind of missed the
          point of view.
        next: last_page
      - id: first
        label: Leave out the sugar, on purpose
        effects: [fun add 10, relationships.dad.friendship add 8]
        outcome: His eye closed. Some water came out of it. He said that was the lemon.
        turningPoint: I made Dad the first recipe one more time.
        next: last_page

  - id: last_page
    title: The last page
    icon: book
    stage: '*'
    weight: 0
    description: >-
      This is the last page. I was saving it for when I was a millionaire but I have {{jar}}. It’s
      almost dark and the table is still out. Somebody is ringing a bike bell at the end of the street
      and I think it’s for me. There’s room for one more line.
    options:
      - id: movie
        label: “For the movie, I should be played by someone tall.”
        effects: [famousness add 5]
        outcome: >-
          That’s the end. Anything else will have to go inside the back cover. If you want to know how
          it all came out, I did a report. It’s under Back to school.
      - id: minutes
        label: “BACK IN 5 MINUTS.”
        effects: [fun add 15]
        outcome: >-
          I know how it’s spelled now. I can still write on the back cover if anything happens, but the
          whole story is in my report, under Back to school. Bean, I know you’re reading this. It’s okay.
