# The County Fair: big crowds, and goats.

events:
  - id: line
    title: The line
    icon: users
    stage: fair
    weight: 1
    description: >-
      There was a line all day. I saw the Ferris wheel go around 212 times, from the side.
    options:
      - id: pour
        label: Keep pouring
        effects: [jar add 2, fun add -3]
        outcome: I poured in my sleep. Mom says I asked her if she wanted ice.
      - id: goats
        label: Go see the goats
        effects: [fun add 5, jar add -1]
        outcome: Their eyes are like coin slots. I didn’t try it.

  - id: goat
    title: A goat got out
    icon: paw
    stage: fair
    weight: 20
    cooldown: 25
    description: >-
      A goat named Mr. Buttons got in my booth and ate five lemons and the part of the sign with the
      price. His face went inside out. A lot of people are filming.
    options:
      - id: star
        label: Put him on the cups
        effects: [famousness add 10, lemons add -5]
        outcome: >-
          He has two million views. People come and make the face at me. I don’t get any money from
          that, I asked.
      - id: owner
        label: Go see his owner about damages
        effects: [jar add 6, lemons add -5, yumminess add 3]
        outcome: >-
          She’s ten and has a belt buckle. We settled out of court for six dollars and she showed me
          how to squeeze properly, which she knows from goats.

  - id: fried
    title: Deep fried
    subtitle: >-
      {{if chose.truck == song}}He got fired from the truck after what I told the little kids.{{else if chose.truck == floats}}He says floats made him realize he’s an inventor.{{end}}
    character: travis
    mood: explaining
    stage: fair
    weight: 20
    cooldown: 25
    requires: [seen.travis_leaving == 0]
    description: >-
      Travis works at the fry booth now. He says nobody at a fair wants anything unless it’s fried,
      and he thinks he has figured out how to do it to a liquid.
    options:
      - id: fry
        label: Let him try
        effects: [trouble add 6, fun add 6, relationships.travis.friendship add 12]
        chance:
          percent: 45
          success:
            effects: [jar add 18, famousness add 7]
            outcome: >-
              It’s like a hot donut that spits at you. We sold out. A doctor bought one and said,
              “This is terrible,” and bought another one.
          failure:
            effects: [jar add -6, famousness add 3]
            outcome: >-
              Everybody is okay. You could see it from the Ferris wheel. Travis didn’t have that
              much mustache to lose.
      - id: pure
        label: Say that I have standards
        effects: [yumminess add 6, relationships.travis.madness add 5]
        outcome: >-
          I put up a sign that says NOT FRIED. Some moms came and just stood near it.

  - id: ribbon
    title: The judging
    subtitle: >-
      {{if chose.hoa_letter == go}}She said she can’t play favorites with the Treasurer.{{else if chose.hoa_letter == wheels}}She asked if I parked legally.{{end}}
    character: dunleavy
    mood: serious
    stage: fair
    weight: 20
    once: true
    description: >-
      The judge for Beverages is Mrs. Dunleavy. She has a special little cup. I’m up against a
      rhubarb cordial that has won every year since before Dad was born.
    options:
      - id: fair
        label: Just do my best
        effects: [fun add -3]
        chance:
          percent: 10
          bonus: { yumminess: 1 }
          success:
            effects: [famousness add 10, shoebox push A blue ribbon, fun add 10]
            outcome: >-
              BLUE RIBBON. The rhubarb lady shook my hand and said, “Thank God, now I can stop.” She
              hates rhubarb.
            turningPoint: I won the blue ribbon for Beverages.
          failure:
            effects: [yumminess add 6]
            outcome: >-
              I got Participant. But Mrs. Dunleavy wrote two pages of notes, and I hate to say it
              but they’re good notes.
      - id: grass
        label: Mention how even her lawn is looking
        effects: [famousness add 5, relationships.dunleavy.friendship add 15, trouble add 3]
        outcome: >-
          She went pink and said it’s two and a quarter inches. I got second. She said she’d have to
          disqualify herself from first because we’re so close.

  - id: big_lemon
    title: The Big Squeeze
    icon: citrus
    stage: fair
    weight: 20
    once: true
    description: >-
      There’s a stand shaped like a giant lemon that charges seven dollars. I went around the back
      and saw them making it. It’s POWDER. They float one real slice on top and it’s the same slice.
    options:
      - id: tell
        label: Tell everybody
        effects: [famousness add 9, trouble add 10]
        outcome: >-
          I used the lost children microphone. I said I was lost and then when they gave it to me I
          said the rest.
      - id: front
        label: Just start squeezing mine out front, loudly
        effects: [yumminess add 5, jar add 7, lemons add -4, fun add -4]
        outcome: I got a man in the eye from six feet and he bought two.
      - id: powder
        label: Ask where they get the powder
        effects: [jar add 16, yumminess add -12, lemons add 10]
        outcome: >-
          It comes in a sack. It’s so easy. I made a lot of money and I didn’t feel like writing any
          more today.

  - id: ring_toss
    title: The giant sloth
    subtitle: >-
      {{if chose.bean_helps == dump}}He says he knows he’s fired so he doesn’t expect anything.{{else if chose.fountain == keep}}He asked if it could come out of his investment.{{end}}
    character: bean
    mood: adoring
    stage: fair
    weight: 20
    once: true
    description: >-
      Bean has fallen in love with a sloth at the ring toss that’s bigger than Dad. He isn’t asking
      for it. He just goes and stands there. He told it about our house.
    options:
      - id: play
        label: Play until I win
        effects: [jar add -9, fun add 6]
        chance:
          percent: 40
          success:
            effects: [relationships.bean.friendship add 30, famousness add 4]
            outcome: I WON IT. It had to ride home in the front and Mom went in the back.
          failure:
            effects: [relationships.bean.friendship add 12]
            outcome: I won a comb. Bean says the sloth would want him to have it.
      - id: deal
        label: Offer the ring toss man free lemonade all week
        effects: [lemons add -8, relationships.bean.friendship add 30, fun add 4]
        outcome: >-
          He said the rings don’t fit on the bottles anyway. He got it down with a hook. Its name is
          Lemon Butt.
      - id: lesson
        label: Explain to Bean about odds
        effects: [jar add 2, relationships.bean.madness add 10, fun add -4]
        outcome: He listened to the whole thing and then went back to tell the sloth.

  - id: ferris
    title: Last night of the rides
    subtitle: >-
      {{if chose.stars == add}}He asked if I was listening, because last time I was adding.{{else if chose.sprinkler == work}}He said it’s okay if it’s like the octopus.{{end}}
    character: omar
    stage: fair
    weight: 20
    once: true
    requires: [seen.raft_moving == 0]
    description: >-
      It’s the only night the Ferris wheel is half price, and Omar has decided he’s ready. He’s been
      reading about the bolts. It’s also Saturday, and my line goes past the hot tubs.
    options:
      - id: ride
        label: Close the booth
        effects: [fun add 16, relationships.omar.friendship add 20, jar add -4]
        outcome: >-
          We got stuck at the top. He opened one eye and said, “Oh, it’s just our town.” You could
          see my driveway. It was so little, I can’t believe I used to work there.
      - id: sell
        label: Tell him to wave when he’s up there
        effects: [jar add 14, lemons add -4, fun add -8, relationships.omar.madness add 15]
        outcome: I forgot to look.

  - id: news
    title: Channel 6
    subtitle: >-
      {{if chose.saving_for == secret}}I’m not telling the TV about the guitar.{{else if seen.saving_for >= 1}}I had to look at the jar to remember.{{end}}
    icon: eye
    stage: fair
    weight: 20
    once: true
    description: >-
      The news is here! The lady has so much hair. She’s going to ask what I’m saving up for, and
      she told me it would be great if it was something sad.
    options:
      - id: 'true'
        label: Say the truth, which is more lemons
        effects: [famousness add 5, yumminess add 3, fun add 3]
        outcome: >-
          She said, “And then what?” and I said more lemonade. They used it on the business part.
      - id: sad
        label: Say that it’s for Bean’s operation
        effects: [jar add 22, famousness add 9, trouble add 25]
        outcome: >-
          I didn’t say what kind. It’s the game Operation, he lost the tweezers. People are leaving
          casseroles and Mom would like to see me in the kitchen.

  - id: franchise
    title: Going big
    character: grandma
    mood: smile
    stage: fair
    weight: 400
    cooldown: 5
    requires:
      - jar >= 80
      - any: [famousness >= 88, yumminess >= 88]
    description: >-
      Kids keep asking if they can work for me. Grandma did it on a napkin, and for sixty dollars I
      could have five card tables all over town. She says, “You’ll be management. I’ll still love
      you but I’ll have to fight you.”
    options:
      - id: famous
        label: Put my face on every table
        requires: [famousness >= 88]
        nextStage: empire
        effects: [jar add -60, famousness add -20, lemons add 15]
        outcome: >-
          We used my school picture, where I’m about to sneeze. It’s on five corners. Babies
          recognize me.
        turningPoint: I got an empire, with my school picture on it.
      - id: yummy
        label: Teach them the recipe, after they swear
        requires: [yumminess >= 88]
        nextStage: empire
        effects: [jar add -60, yumminess add -10, lemons add 15]
        outcome: >-
          They swore on a dog. Each kid only knows one ingredient, and they aren’t allowed to ride
          the same bus.
        turningPoint: I got an empire, and a recipe with its own oath.
      - id: stay
        label: Say I like doing the pouring
        effects: [fun add 8, relationships.grandma.friendship add 10]
        outcome: >-
          Grandma folded up the napkin and said that’s the smartest thing anybody in this family
          ever said.
