# The Empire: five tables, nine employees and the end of August.

events:
  - id: rounds
    title: Checking on things
    icon: bike
    stage: empire
    weight: 1
    description: >-
      I rode around to all five stands. Everybody was fine without me. At one of them they asked if
      I wanted to buy some lemonade.
    options:
      - id: buy
        label: Buy some
        effects: [jar add -1, yumminess add 2, fun add 2]
        outcome: Needed sugar. I left a note.
      - id: clipboard
        label: Write on the clipboard
        effects: [famousness add 1, jar add 1, fun add -2]
        outcome: I drew a horse but they don’t know that.

  - id: strike
    title: On strike
    subtitle: >-
      {{if chose.grandma_cards == call}}She says she’s respected me since the sandal, so she won’t go easy.{{else if chose.big_kids == grandma}}She has the sixth graders with her. They work for her now.{{end}}
    character: grandma
    mood: driven
    stage: empire
    weight: 20
    once: true
    requires: [season == summer]
    description: >-
      My employees are walking in a circle. They want popsicle breaks and to be allowed to pet dogs.
      The signs are spelled right, which is how I knew, and then I saw her lawn chair.
    options:
      - id: give
        label: Give them everything
        effects:
          - jar add -15
          - fun add 8
          - relationships.grandma.friendship add 10
          - yumminess add 4
        outcome: >-
          Grandma was disappointed. She said I was supposed to hold out until Thursday, she made
          sandwiches.
      - id: bargain
        label: Bargain
        effects:
          - jar add -5
          - fun add -4
          - relationships.grandma.friendship add 25
          - famousness add 4
        outcome: >-
          It took six hours. They get one dog a shift. Grandma called me a bloodsucker and then in
          the car she said she’s never been so proud.
        turningPoint: I negotiated against Grandma and she called me a bloodsucker.
      - id: scabs
        label: Hire kindergartners
        effects: [jar add 10, yumminess add -10, relationships.grandma.madness add 30]
        outcome: >-
          They work for stickers but they drink the inventory and one of them got picked up by his
          mom in the middle of a sale.

  - id: buyout
    title: A man in a vest
    icon: briefcase
    stage: empire
    weight: 20
    once: true
    description: >-
      A man from a juice company came to the house. He wants to buy my name and my story for $150.
      They wouldn’t use the recipe. He says they already have a liquid.
    options:
      - id: sell
        label: Sign it in cursive
        effects: [jar add 150, famousness add -25, yumminess add -10, fun add -8]
        outcome: >-
          I saw it at the store. There’s a drawing of a kid on it, with a backwards E. I have never
          made an E backwards in my life.
        turningPoint: I sold my story to a juice company. They gave me a backwards E.
      - id: no
        label: Say it’s not for sale
        effects: [famousness add 6, fun add 8]
        outcome: >-
          He said everybody has a number. I said mine is eight and three quarters.

  - id: embezzle
    title: The numbers are wrong
    subtitle: >-
      {{if chose.iou == cards}}He says we’d be even if I gave back his rock.{{else if chose.iou == mom}}He asked me not to send his mom another bill.{{end}}
    icon: chart
    stage: empire
    weight: 20
    once: true
    requires: [season == summer]
    description: >-
      I did the math twice and the Birch Street stand is short four dollars every day. That’s Tyler’s
      stand. Tyler has a blue tongue and a new yo-yo.
    options:
      - id: trial
        label: Have a trial in the garage
        effects: [fun add 8, famousness add 3, jar add 4, trouble add 7]
        outcome: >-
          Bean was the judge. He found everybody guilty, including Dad, who came in for a rake.
          Tyler’s mom called about the sentence.
      - id: talk
        label: Ask Tyler about it privately
        effects: [jar add -4, fun add 3, yumminess add 3]
        outcome: >-
          The yo-yo was from his uncle. The money is because he can’t make change and he’s been too
          embarrassed, so he just gives people whatever they look like they want. We did flash
          cards.

  - id: little_kid
    title: Competition
    icon: cup
    stage: empire
    weight: 20
    once: true
    requires: [season == summer]
    description: >-
      A really little girl has set up on our dead end with a card table. Her sign says LEMON and
      then ADE down the side. I tried it. She forgot the sugar. My eye closed.
    options:
      - id: wow
        label: Say it has a point of view
        effects: [fun add 12, jar add -1, famousness add -2]
        outcome: >-
          I paid with a dollar and said keep it. I felt about a hundred years old. I told her about
          the sugar.
        turningPoint: I told the new kid about the sugar.
      - id: buy
        label: Acquire her
        effects: [jar add 8, famousness add 4, fun add -6]
        outcome: >-
          She cost a bracelet. She’s stand number six now, and she has to use the regular sign.

  - id: taxes
    title: Taxes
    character: dad
    mood: explaining
    stage: empire
    weight: 20
    once: true
    description: >-
      Dad says at this point I might technically owe taxes. I asked what that is and he showed me by
      eating a third of my sandwich. He says it’s for roads.
    options:
      - id: pay
        label: Mail the government ten dollars
        effects: [jar add -10, famousness add 6, trouble add -12]
        outcome: >-
          I said it was for Alder Street. They sent it back with a letter and a flag pin, but a week
          later somebody fixed the pothole, so.
      - id: hide
        label: Bury the jar
        effects: [fun add 7, trouble add 5, jar add -4]
        outcome: I made a map and then I ate the map for security. I found most of it.

  - id: school_supplies
    title: They have notebooks at the store
    icon: leaf
    stage: empire
    weight: 20
    once: true
    description: >-
      We went to the store and the pool noodles were gone and it was all NOTEBOOKS. Mom held a
      sweater up against me. It got dark tonight before I was done.
    options:
      - id: push
        label: Have a Going Back To School Sale
        effects: [jar add 18, lemons add -5, fun add -8]
        outcome: The parents bought a ton. They seemed really happy about something.
      - id: free
        label: Have one night where it’s all free
        effects: [jar add -12, lemons add -6, fun add 18, famousness add 6]
        outcome: >-
          Everybody came and brought chairs. There were lightning bugs. Nobody went in until the
          streetlights had been on for a long time, and nobody’s mom even called them, because the
          moms were there.
        turningPoint: One night in August I gave it all away for free.

  - id: meeting
    title: I had a meeting
    icon: users
    stage: empire
    weight: 20
    cooldown: 60
    description: >-
      I called a meeting of all my employees in the garage. I had an agenda. Item one was sales.
      Then Priya raised her hand and said her cat had kittens, and they’re at her house right now,
      and their eyes just opened.
    options:
      - id: agenda
        label: Move on to item two
        effects: [jar add 8, fun add -6, yumminess add 3]
        outcome: Item two was Morale.
      - id: kittens
        label: Move the meeting to the kittens
        effects: [fun add 13, jar add -6, trouble add 5]
        outcome: >-
          We got a lot done. One of them is named Item Two and I am not allowed to have her but
          she’s in my closet.

  - id: uniforms
    title: Uniforms
    icon: star
    stage: empire
    weight: 20
    once: true
    description: >-
      Real companies all have the same shirt. I have ten white ones from Dad’s drawer and a box of
      yellow dye. The box says to use a large container that you don’t care about.
    options:
      - id: tub
        label: The bathtub
        effects: [famousness add 8, trouble add 14, fun add 5]
        outcome: >-
          The shirts look great. Bean had his bath after and he looks great too. The doctor says
          it’s not his liver.
      - id: buy
        label: Buy visors like a normal person
        effects: [jar add -14, famousness add 5]
        outcome: They only had ones that say MYRTLE BEACH. People think we’re a chain.

  - id: fire_kevin
    title: I have to fire Kevin
    icon: briefcase
    stage: empire
    weight: 20
    once: true
    requires: [season == summer]
    description: >-
      Kevin runs the Maple Street stand and he is scared of customers. When one comes he goes under
      the table. He has sold zero cups. He’s also the only one who came to my birthday when it was
      the same day as laser tag.
    options:
      - id: box
        label: Give him a box with a slot, and let him stay under
        effects: [famousness add 6, jar add -4, fun add 5]
        outcome: >-
          You put in two quarters and a hand comes out with a cup. It’s our number one location.
          People think it’s a robot.
      - id: fire
        label: Tell him we’re going in a different direction
        effects: [jar add 9, fun add -9]
        outcome: He asked which direction, so he could come.

  - id: bank
    title: The bank
    character: grandma
    mood: suspicious
    stage: empire
    weight: 20
    once: true
    requires: [jar >= 30]
    description: >-
      The jar is too heavy to carry so Mom took me to the bank. The man said if I give him my money,
      in a year he’ll give it back with four more cents. I asked if it would be the same money.
      Grandma said, “Go on, tell the kid.”
    options:
      - id: account
        label: Open an account anyway
        effects: [jar add 0.04, trouble add -10, fun add -4, relationships.grandma.madness add 8]
        outcome: >-
          I got a lollipop and a little book. I go visit on Tuesdays but they won’t bring it out.
      - id: lend
        label: Ask how much HE charges, and go into that
        effects: [jar add 12, trouble add 9, famousness add 3]
        outcome: >-
          Tyler borrowed a dollar on Monday and now I own his bike. Mom says I have to give it back
          and she wants to know who I’ve been talking to.

  - id: copycat
    title: Lemonaid
    icon: eye
    stage: empire
    weight: 20
    once: true
    requires: [season == summer]
    description: >-
      Some fifth graders across town have a stand with MY sign and MY cups and a kid in a bear suit.
      It’s not even a real little brother, they rented him. Their lemonade is warm.
    options:
      - id: sue
        label: Send a scary letter with “hereby” in it
        effects: [famousness add 6, trouble add 6, jar add 4]
        outcome: I used it nine times. They sent back four dollars and the bear.
      - id: teach
        label: Go over there and show them about ice
        effects: [yumminess add 6, fun add 5, jar add -5]
        outcome: >-
          If people are going to think it’s me it has to be good. Explaining it made me figure out
          two things I was doing wrong.

  - id: mayor
    title: Young Entrepreneur
    icon: trophy
    stage: empire
    weight: 20
    once: true
    description: >-
      I’m getting an award from the Chamber of Commerce, which is not a real chamber, it’s the back
      of the pancake house. I have to wear the shoes. They want me to say the secret of my success.
    options:
      - id: grit
        label: Say “Believe in your dreams”
        effects: [famousness add 8, fun add -5, jar add 5]
        outcome: >-
          They stood up and clapped. My actual dreams are mostly that my teeth are Legos.
      - id: rent
        label: Say I don’t pay for rent or sugar or the table
        effects:
          [
            famousness add 3,
            fun add 7,
            relationships.dad.friendship add 12,
            relationships.grandma.friendship add 10,
          ]
        outcome: >-
          It got really quiet. Then a man who owns three car washes said, “Me neither, it was my
          dad’s,” and they all started telling.

  - id: vacation
    title: We’re going to Aunt Jo’s
    character: dad
    mood: smile
    stage: empire
    weight: 20
    once: true
    requires: [season == summer]
    description: >-
      We’re going to Aunt Jo’s for the weekend and I’m not allowed to bring the clipboard. Somebody
      has to be in charge. Dad says a good boss can leave and nobody notices, but I don’t see how
      that’s good.
    options:
      - id: go
        label: Leave Priya in charge and really go
        effects: [fun add 16, jar add -8, relationships.dad.friendship add 10]
        outcome: >-
          There was a rope swing. When I got back everything was fine and she’d thought of lids. I
          was happy for about a minute and then I had to go to my room.
      - id: phone
        label: Call in from Aunt Jo’s bathroom
        effects: [jar add 10, fun add -8, trouble add 6]
        outcome: >-
          I called eleven times. Aunt Jo has given Mom the name of a stomach doctor.

  - id: new_flavor
    title: New Lemonade
    icon: citrus
    stage: empire
    weight: 20
    once: true
    requires: [season == summer]
    description: >-
      Sales are flat, which means the same. I did a survey and people said they want something new.
      So I made a kind with limes and told all five stands to switch. It’s been one day and there’s
      a lady on our lawn with a sign.
    options:
      - id: back
        label: Bring back the old kind and call it Classic
        effects: [jar add 14, famousness add 5, fun add -3]
        outcome: >-
          We sold more than ever. Everybody thinks I planned it. I have been practicing a face like
          I did.
      - id: limes
        label: Stick with the limes. I LIKE the limes
        effects: [yumminess add 7, fun add 8, jar add -9, famousness add -4]
        outcome: Six people love it. We nod at each other.

  - id: teacher
    title: I saw my TEACHER
    icon: book
    stage: empire
    weight: 20
    once: true
    requires: [stageTurns >= 6, seen.last_day == 0]
    description: >-
      Ms. Alvarez came to the stand. She was wearing SHORTS. She has knees and a boyfriend. She’s
      going to be my teacher for third grade and she asked how much for three cups if one is fifty
      cents, and I think it was a trap.
    options:
      - id: right
        label: Say a dollar fifty, and do the tax
        effects: [jar add 1.5, famousness add 3, trouble add -8, fun add -3]
        outcome: >-
          She wrote something on her hand. I think I’m in the hard math group now. I did it to
          myself.
      - id: free
        label: Say it’s free if we can talk about the seating chart
        effects: [fun add 8, trouble add 6, lemons add -1]
        outcome: >-
          She said she can’t be bought. Then she drank it and asked if I was thinking window.

  - id: bean_quits
    title: Bean quit
    subtitle: >-
      {{if chose.storm == jar}}He brought up the blanket.{{else if chose.grounded == bean}}He also knows I said it was him.{{else if chose.ring_toss in play | deal}}The sloth is quitting too.{{end}}
    character: bean
    mood: solemn
    stage: empire
    weight: 20
    once: true
    requires: [stageTurns >= 9, season == summer]
    description: >-
      Bean turned in his badge, which is a sticker. He says he liked it when it was just the table
      and we got to sit. He says I only talk to him now to say “Not now.” I said we could discuss it
      later and he just looked at me.
    options:
      - id: table
        label: Set up the old table, for just us
        effects:
          [
            fun add 14,
            relationships.bean.friendship add 25,
            relationships.bean.madness add -25,
            jar add -7,
          ]
        outcome: Nobody came. An ant came. Bean thinks it’s the same one.
        turningPoint: I closed five stands for a day and sat in the driveway with Bean.
      - id: promote
        label: Make him Senior Vice President
        effects: [jar add 6, relationships.bean.madness add 12, fun add -4]
        outcome: He asked if it comes with sitting. I said I’d look into it.

  - id: last_day
    title: The night before school
    icon: moon
    stage: empire
    weight: 30
    once: true
    requires: [turn >= 80, stageTurns >= 22, seen.school_supplies >= 1]
    description: >-
      My clothes are laid out on the chair like a flat kid. Mom says the stands can be weekends only
      now. I went out to the garage to look at the first sign. It’s really bad. I remember thinking
      it was so good.
    options:
      - id: keep
        label: Put it under my bed
        effects: [fun add 8, famousness add -2, shoebox push The first sign (folded)]
        outcome: There’s still a dead bee on it. I’m keeping him too.
        turningPoint: I kept the first sign.
      - id: cocoa
        label: Turn it over and write HOT CHOCOLATE
        effects: [famousness add 5, jar add -4, fun add 3]
        outcome: I ran out of room. It says HOT CHOCO and then down the side LATE.
        turningPoint: I turned the first sign over and started on winter.
