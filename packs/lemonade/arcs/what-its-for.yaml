# What the money is for, and the day that there is enough of it.

opening:
  - saving_for

events:
  - id: saving_for
    title: The label
    icon: coins
    stage: '*'
    weight: 0
    description: >-
      Mom says a jar should have a label so you remember what it’s for. I soaked off the one that
      said KOSHER DILL. I have a piece of tape and the good marker and I only get one try.
    options:
      - id: trampoline
        label: TRAMPOLINE
        subtitle: Everybody is going to want to know me.
        effects: [famousness add 6, trouble add 8]
        outcome: Mom said we’ll see, and she didn’t know I was writing that down.
        turningPoint: I went into business to get a trampoline.
      - id: telescope
        label: TELESCOPE (ME AND OMAR)
        subtitle: I will have a partner, and he will have opinions.
        effects: [relationships.omar.friendship add 15, fun add 8, jar add -1]
        outcome: Omar put in a dollar and then borrowed two for a book about which one to get.
        turningPoint: Me and Omar were going to get a telescope.
      - id: secret
        label: NONE OF YOUR BUSINESS
        subtitle: It’s for Dad’s guitar that he sold. I’m going to have to be serious.
        effects: [yumminess add 7, fun add -8]
        outcome: There’s still a guitar shape on the wall where the paint is newer. He hung a calendar there.
        turningPoint: I didn’t tell anybody what the jar was for.

  - id: trampoline_day
    title: We’ll see
    character: dunleavy
    stage: [fair, empire]
    weight: 60
    once: true
    requires: [chose.saving_for == trampoline, jar >= 110]
    description: >-
      I have enough for the trampoline. I showed Mom where she said we’ll see, with the date. But
      Mrs. Dunleavy says nothing in a yard can be higher than the fence, and she has looked it up and
      that includes me.
    options:
      - id: hole
        label: Get it anyway, and put it in a hole
        effects: [jar add -100, fun add 25, trouble add 15]
        outcome: >-
          It’s level with the grass so you can’t tell it’s there. The man who reads the meter found out.
        turningPoint: I got the trampoline.
      - id: lemons
        label: Cross it out and put MORE LEMONS
        effects: [lemons add 20, jar add -10, fun add -10, relationships.dunleavy.friendship add 15]
        outcome: I jumped on my bed a little to see if I still cared. I did, but I have responsibilities.

  - id: telescope_day
    title: Saturn
    character: omar
    stage: [fair, empire]
    weight: 60
    once: true
    requires: [chose.saving_for == telescope, jar >= 90]
    description: >-
      There’s enough for the telescope.
      {{if seen.raft_moving >= 1}}Except half of it is Omar’s and he’s in Ohio. I called him and he
      said it’s okay, it’s the same sky, he checked.{{else}}Omar has picked the one. He has been
      carrying the page around so long it feels like a cloth.{{end}}
      It’s eighty dollars, which is a LOT of cups.
    options:
      - id: buy
        label: Buy it, and let Omar keep it at his house
        effects:
          [
            jar add -80,
            relationships.omar.friendship add 20,
            relationships.omar.madness add -20,
            fun add 12,
          ]
        outcome: >-
          He found Saturn and told me about it on the phone for an hour. He says it really has the
          ring. He thought that might just be for drawings.
        turningPoint: I bought the telescope, and Omar saw Saturn.
      - id: dollar
        label: Give him his dollar back, with interest
        effects: [jar add -2, relationships.omar.madness add 20, famousness add 4, fun add -6]
        outcome: He said that’s a very good rate. He said it twice.

  - id: guitar_day
    title: The window on Fifth Street
    character: dad
    stage: [fair, empire]
    weight: 60
    once: true
    requires: [chose.saving_for == secret, jar >= 130]
    description: >-
      Dad’s guitar is still in the pawn shop. I know it’s his because of where Bean bit it. It’s $120.
      We walked by today and Dad looked really hard at the other side of the street, which is a wall.
    options:
      - id: buy
        label: Come back with Grandma and the wagon
        effects: [jar add -120, relationships.dad.friendship add 25, fun add 15]
        outcome: >-
          I hung it back up over the calendar and didn’t say anything. At night I heard it through the
          floor. It turns out he isn’t very good! He played until really late.
        turningPoint: I got Dad’s guitar back.
      - id: ukulele
        label: Get him the ukulele next to it
        effects: [jar add -15, relationships.dad.friendship add 6, trouble add 6]
        outcome: He says he loves it. Mom has asked me what she ever did to me.
