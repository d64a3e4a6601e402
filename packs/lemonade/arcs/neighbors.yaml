# Stories that last all summer: the tree, Madison P., Dad, the raft and the Association.

events:
  - id: tree_fence
    title: The tree
    character: ferreira
    mood: suspicious
    stage: '*'
    weight: 32
    once: true
    requires: [turn >= 3, seen.raft_moving == 0]
    description: >-
      Mr. Ferreira’s tree has about a million lemons and he just lets them fall. One branch is on
      our side. Omar says legally that’s a gray area. I can see Mr. Ferreira’s hat not moving behind
      the curtain.
    options:
      - id: take
        label: Go at night with the pool net
        effects:
          - lemons add 12
          - trouble add 10
          - relationships.ferreira.madness add 20
          - fun add 5
        outcome: >-
          In the morning the one I dropped was sitting on top of the fence post. Just sitting there.
          It’s the scariest thing I ever saw.
      - id: knock
        label: Ring his doorbell
        effects: [lemons add 6, relationships.ferreira.friendship add 20, fun add -2]
        outcome: >-
          It took him a long time, with all the locks. He said, “They are my wife’s.” Then he said,
          “She hated waste,” and shut the door, and then a bag came over the fence.
        turningPoint: I rang Mr. Ferreira’s doorbell, which nobody has ever done.

  - id: tree_cup
    title: He came outside
    subtitle: >-
      {{if chose.tree_fence == take}}He looked at my lemons like he knew them.{{else}}He said he was returning my call.{{end}}
    character: ferreira
    stage: [corner, park, fair, empire]
    weight: 32
    once: true
    requires: [since.tree_fence >= 8]
    description: >-
      Mr. Ferreira came to my stand in a tie. He put down exact change and drank it and said, “No.”
      I said no what? He said, “It is not how she made it.” But he didn’t leave.
    options:
      - id: how
        label: Ask how she made it
        effects: [yumminess add 8, relationships.ferreira.friendship add 25, fun add -2]
        outcome: >-
          He doesn’t know. He was always in the other room. He only knows the sounds, so he did the
          sounds, and I think one of them is a grater.
      - id: chair
        label: Get him the other chair
        effects: [relationships.ferreira.friendship add 20, fun add 5, lemons add 6]
        outcome: >-
          He stayed until four and told everybody who came that it wasn’t how she made it. They
          thought he was part of it. We did really well.
      - id: refund
        label: Give him his money back
        effects: [jar add -0.5, famousness add 2, relationships.ferreira.madness add 10]
        outcome: He looked at the quarters and said that was not what he meant.

  - id: tree_card
    title: The recipe card
    subtitle: >-
      {{if chose.tree_cup == chair}}He has his own chair at my stand now.{{else if chose.tree_cup == refund}}He still has the money I gave back. It’s in an envelope.{{else}}He says it’s because I asked.{{end}}
    character: ferreira
    mood: concerned
    stage: [park, fair, empire]
    weight: 32
    once: true
    requires: [since.tree_cup >= 9]
    description: >-
      Mr. Ferreira found a card behind the flour. It’s in Portuguese in her writing and he can’t
      read it, and it’s not because of the Portuguese. He asked if I would come over and sound it
      out.
    options:
      - id: secret
        label: Make it just for him, and never sell it
        effects:
          - relationships.ferreira.friendship add 40
          - fun add 12
          - lemons add 12
          - shoebox push Eleven balls
        outcome: >-
          It has a little bit of milk in it! He drank it looking out the window. He said, “There you
          are.” Then he went to the shed and gave me back all our balls.
        turningPoint: I made Mrs. Ferreira’s lemonade one time, for one customer.
      - id: sell
        label: Ask if I can sell it, with her name on it
        effects:
          - yumminess add 16
          - famousness add 5
          - relationships.ferreira.friendship add 20
        outcome: It’s called Lurdes. He comes every day to hear people ask for her.
        turningPoint: I put Mrs. Ferreira’s name on the sign, so people would say it.

  - id: madison_opens
    title: Madison P.
    character: madison
    stage: [corner, park, fair, empire]
    weight: 32
    once: true
    description: >-
      Madison P. opened a stand RIGHT ACROSS from me. It’s called Citron. It has an awning and paper
      straws and you can pay with a phone. She came over to say she thinks mine is so brave.
    options:
      - id: war
        label: Cut my price in half
        effects: [jar add -4, famousness add 8, relationships.madison.madness add 20]
        outcome: >-
          She cut hers. I cut mine. By three o’clock we were both paying people a nickel, and Tyler
          went back and forth until he threw up.
      - id: spy
        label: Send Bean over as a spy
        effects: [yumminess add 7, relationships.madison.madness add 10, trouble add 4]
        outcome: >-
          He told her right away that he was a spy. But she gave him a tour, and he came back with
          lavender in his ear, so now I know.
      - id: wave
        label: Say I like her awning
        effects: [relationships.madison.friendship add 20, fun add 3]
        outcome: She didn’t know what to do. She said, “It retracts,” and went back.

  - id: madison_alone
    title: Citron is closed
    subtitle: >-
      {{if chose.madison_opens == spy}}She said if I’m looking for my spy he’s at lunch.{{else if chose.madison_opens == war}}She thought I came to lower my price at her.{{else}}She said I’m the only one who noticed the awning.{{end}}
    character: madison
    mood: tired
    stage: [park, fair, empire]
    weight: 32
    once: true
    requires: [since.madison_opens >= 9]
    description: >-
      I found Madison P. sitting under her table where the cloth hangs down. She has a binder. Her
      mom made her do the stand for getting into college. She said she’s never even tasted it, it
      has sugar.
    options:
      - id: under
        label: Get under there with two cups
        effects:
          - relationships.madison.friendship add 35
          - fun add 8
          - relationships.madison.madness add -15
        outcome: >-
          She drank it and her pupils got big. Then she ran around the whole park twice and climbed
          the statue. She’s actually really fun.
        turningPoint: I gave Madison P. her first sugar.
      - id: customers
        label: Put a sign on her table with an arrow to mine
        effects: [jar add 12, famousness add 6, relationships.madison.madness add 30]
        outcome: >-
          I could see her shoes the whole time. I made twelve dollars and had a stomachache,
          probably from something else.

  - id: madison_end
    title: An offer from Madison
    subtitle: >-
      {{if chose.madison_alone == under}}She has a sugar packet in her sock now.{{else}}There’s a page in it about the arrow.{{end}}
    character: madison
    mood: serious
    stage: [fair, empire]
    weight: 32
    once: true
    requires: [since.madison_alone >= 9]
    description: >-
      Madison P. came to see me with the binder. She has done a chart of my whole business and she
      says I’m losing twelve percent to Bean. She wants to talk about the future.
    options:
      - id: partners
        label: Be partners
        requires: [relationships.madison.friendship >= 30]
        lockedReason: We would have to be friends first
        effects:
          - jar add 15
          - famousness add 8
          - relationships.madison.friendship add 25
          - shoebox push Half an awning
        outcome: >-
          Her name goes first on Mondays, Wednesdays and Fridays. We did a spit handshake and she
          only used a little sanitizer.
        turningPoint: Me and Madison P. went into business. It retracts.
      - id: binder
        label: Buy the binder
        effects: [jar add -10, yumminess add 6, famousness add 6]
        outcome: >-
          It has tabs. There’s a whole tab about me, and under Weaknesses it says “Has fun.” It’s
          crossed out and moved to Strengths and then moved back.
      - id: never
        label: Say I’ll see her next summer
        effects: [fun add 6, relationships.madison.madness add 10, famousness add 3]
        outcome: She said, “I’ll be ten.” I hadn’t thought of that.

  - id: dad_tie
    title: Dad’s interview
    character: dad
    mood: tired
    stage: '*'
    weight: 32
    once: true
    requires: [turn >= 9]
    description: >-
      Dad went out in his tie this morning and came back too soon. He sat in the car in the driveway
      for a while. Then he came and asked if I was hiring. He did it like a joke.
    options:
      - id: hire
        label: Interview him
        effects: [relationships.dad.friendship add 25, jar add -2, yumminess add 5, fun add 4]
        outcome: >-
          I asked where he sees himself in five years and he said, “Oh, boy.” I gave him the job
          anyway. He’s in charge of the knife.
        turningPoint: I hired Dad.
      - id: cup
        label: Say no, but give him one on the house
        effects: [relationships.dad.friendship add 10, fun add 2, jar add 1]
        outcome: >-
          I said we went with somebody who’s a better fit, because that’s what the phone always
          tells him. He laughed so hard he had to put his head on the table, and it stayed there a
          while.

  - id: dad_bill
    title: The envelope with the red on it
    subtitle: >-
      {{if chose.dad_tie == hire}}He had his name tag from my stand on.{{else}}I keep thinking about how I didn’t hire him.{{end}}
    character: dad
    mood: concerned
    stage: [park, fair, empire]
    weight: 32
    once: true
    requires: [since.dad_tie >= 10]
    description: >-
      I came down for water and Mom and Dad were at the table with the calculator, being quiet.
      There’s an envelope with a red stripe. They said everything’s fine, in the same voice, at the
      same time.
    options:
      - id: jar
        label: Put twenty dollars in Dad’s coat
        requires: [jar >= 20]
        effects: [jar add -20, relationships.dad.friendship add 30, fun add -3]
        outcome: >-
          He knew it was me because of the pickle smell. He put it back in my jar and I put it back
          in his coat. It’s been going on for a week. He’s been hugging me kind of hard.
        turningPoint: I kept putting twenty dollars in Dad’s coat.
      - id: ask
        label: Ask them to tell me the real thing
        effects: [relationships.dad.friendship add 20, fun add -6, trouble add -10]
        outcome: >-
          They looked at each other and then they did. It’s not as bad as what I thought, which was
          that we’d have to sell Bean.
      - id: cups
        label: Write DAD IS GOOD AT LOGISTICS on all the cups
        effects: [famousness add 7, trouble add 6, relationships.dad.friendship add 15]
        outcome: >-
          I put our phone number. I don’t know what it is but he always says he’s good at it.
        turningPoint: I advertised Dad on two hundred cups.

  - id: dad_job
    title: Dad got a call
    subtitle: >-
      {{if chose.dad_bill == cups}}They saw it on a CUP.{{else if chose.dad_bill == jar}}He wore the coat to the interview. He says it’s lucky.{{else}}He told me first, because I asked for the real thing.{{end}}
    character: dad
    mood: laugh
    stage: [fair, empire]
    weight: 32
    once: true
    requires: [since.dad_bill >= 9, season == summer]
    description: >-
      Dad got a JOB. He picked up Mom and then he picked up me and then he tried Grandma. It starts
      Monday. That means he won’t be around in the daytime any more, which I didn’t think of until I
      was brushing my teeth.
    options:
      - id: day
        label: Close on Friday and spend it with him
        effects: [fun add 18, relationships.dad.friendship add 25, jar add -8]
        outcome: >-
          We didn’t even do anything. We went to the dump and got hot dogs. He said this was the
          worst summer of his life and also he’s going to miss it so much.
        turningPoint: I closed for a whole Friday to go to the dump with Dad.
      - id: thermos
        label: Get up early and make him a thermos
        effects:
          - yumminess add 6
          - relationships.dad.friendship add 20
          - fun add -2
          - famousness add 3
        outcome: >-
          I put in a note that says he can always have his old job back. Mom says it’s taped to his
          computer.

  - id: raft_plan
    title: The raft
    character: omar
    mood: explaining
    stage: [corner, park, fair, empire]
    weight: 32
    once: true
    requires: [turn >= 13, season == summer]
    description: >-
      Omar brought over the plans for the raft. We’ve been going to build it since February. He has
      38 milk jugs. His family has been drinking extra. He said, “You’re probably busy, though.”
    options:
      - id: build
        label: Build the raft
        effects:
          - fun add 14
          - relationships.omar.friendship add 20
          - jar add -4
          - famousness add -3
        outcome: >-
          It took three days. It’s called the Unsinkable II. There wasn’t a I, Omar just thinks it
          sounds more experienced.
      - id: later
        label: Say definitely next week
        effects: [jar add 5, famousness add 3, relationships.omar.madness add 20]
        outcome: >-
          He said sure. He carried all the jugs home again. It takes him four trips.
      - id: jugs
        label: Ask if I could use the jugs for lemonade
        effects: [jar add 10, lemons add -3, relationships.omar.madness add 35]
        outcome: He said, “I guess that’s more practical.” He even rinsed them.

  - id: raft_moving
    title: Omar’s news
    subtitle: >-
      {{if chose.raft_plan == jugs}}He didn’t say anything about the jugs. I wish he would.{{else if chose.raft_plan == later}}I did say definitely next week.{{else}}At least we built it.{{end}}
    character: omar
    mood: solemn
    stage: [fair, empire]
    weight: 32
    once: true
    requires: [since.raft_plan >= 25, season == summer]
    description: >-
      Omar is moving to Ohio. He’s known since June. That’s why he wanted to do the raft THIS
      summer, but he didn’t want to make it weird. The truck comes Saturday, which is my biggest
      day.
    options:
      - id: sail
        label: Launch the Unsinkable II
        requires: [chose.raft_plan == build]
        lockedReason: We never built it
        effects:
          - fun add 22
          - relationships.omar.friendship add 35
          - jar add -6
          - shoebox push A milk jug cap
        outcome: >-
          It went eleven feet. The pond only comes up to your stomach, it turns out. We stood there
          in it, and he said it was the best voyage he was ever on, and we each kept a cap.
        turningPoint: Me and Omar sailed eleven feet.
      - id: night
        label: Stay up all Friday building one out of my table
        effects:
          - fun add 14
          - relationships.omar.friendship add 25
          - relationships.omar.madness add -35
          - jar add -14
          - trouble add 10
        outcome: >-
          It sank right away, like it had been wanting to. Omar laughed so hard he needed his
          inhaler. I had to buy a new table and I don’t care.
        turningPoint: I sank my own table for Omar.
      - id: work
        label: Give him a free-cup coupon that never expires
        effects:
          - jar add 12
          - famousness add 4
          - fun add -12
          - relationships.omar.madness add 10
        outcome: >-
          The truck went by the stand. I was making change. He had the coupon pressed up on the
          window.
        turningPoint: I was making change when Omar’s truck went by.

  - id: hoa_letter
    title: A violation
    subtitle: >-
      {{if chose.seeds == prize}}She still has the Lucky Seed. It was paper-clipped on.{{else if chose.seeds == strain}}It says at the bottom that the seeds have improved.{{end}}
    character: dunleavy
    mood: serious
    stage: [corner, park, fair, empire]
    weight: 32
    once: true
    requires: [turn >= 16]
    description: >-
      Mrs. Dunleavy gave me a letter. I am an Unapproved Structure. I can appeal at the Association
      meeting on Tuesday, in her living room. She said, “Nobody ever comes,” and then she said,
      “There are usually lemon bars.”
    options:
      - id: go
        label: Go to the meeting
        effects:
          - relationships.dunleavy.friendship add 35
          - fun add -5
          - yumminess add 6
          - trouble add -8
        outcome: >-
          She had put out twenty chairs. I sat in the front and seconded everything. I’m approved
          now and I’m also Treasurer.
        turningPoint: I was the only person who ever came to Mrs. Dunleavy’s meeting.
      - id: wheels
        label: Put the table on roller skates so it’s a vehicle
        effects:
          - famousness add 8
          - fun add 6
          - relationships.dunleavy.madness add 25
          - trouble add 6
        outcome: >-
          She looked through the whole rule book, standing there. She said, “Well played.” Then it
          rolled into the Hendersons’ hedge.
