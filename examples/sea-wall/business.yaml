# What comes up in the months between. Several weights are sums, so trouble follows its causes.
events:
  - id: surgery
    stage: leader
    weight: 1
    title: Saturday surgery
    icon: coffee
    description: It is {{month(turn)}}. Two people are waiting, and the hall is wanted for judo at eleven.
    options:
      - {
          id: drains,
          label: See the woman about the drains,
          effects: [quay add 2, treasury add -2],
          outcome: She has brought some.,
        }
      - {
          id: hedge,
          label: See the man about the hedge,
          effects: [hill add 2, quay add -1],
          outcome: It is not his hedge. He just thinks about it.,
        }

  - id: pier
    stage: leader
    weight: 20
    once: true
    title: An offer for the pier
    character: voss
    description: The Colonel knows a man who would give £{{30 + turn * 2}}k for the pier. The man would put a turnstile on it.
    options:
      - id: sell
        label: Sell it
        effects: [treasury add 30 + turn * 2, quay add -8, relationships.voss.faith add 2]
        outcome: Anglers now pay by the hour, and catch the same.
        turningPoint: You sold the pier.
      - {
          id: keep,
          label: The pier is not for sale,
          effects: [quay add 3, relationships.voss.faith add -1],
          outcome: A piece of it falls off during the applause.,
        }

  - id: shingle
    stage: leader
    weight: 20
    once: true
    requires: [turn < 10]
    title: A cousin with a lorry
    character: hake
    description: Bridie Hake's cousin can do two feet of wall for £25k. You are not to ask where he gets the stone.
    options:
      - id: hire
        label: Do not ask
        requires: [treasury >= 25]
        effects: [treasury add -25, wall add 2, relationships.hake.faith add 2]
        outcome: Some of it has writing on.
      - {
          id: tender,
          label: Put it out to tender,
          effects: [hill add 3, relationships.hake.faith add -1],
          outcome: The tender closes in November.,
        }

  - id: abbey
    stage: leader
    weight: 200
    once: true
    requires: [chose.shingle == hire, since.shingle >= 2]
    title: The abbey is smaller
    icon: building
    description: The Historical Society has been up to the ruins and reports that there are fewer of them. One member has found an abbot in the sea wall.
    options:
      - {
          id: return,
          label: Give back a foot of it,
          effects: [wall add -1, hill add 2],
          outcome: The abbot goes home in the lorry.,
        }
      - {
          id: plaque,
          label: Call it a heritage trail,
          effects: [hill add -7, quay add 2],
          outcome: 'He is, as the plaque says, still protecting the parish.',
          turningPoint: You built the sea wall out of an abbey.,
        }

  - id: regatta
    stage: leader
    weight: summer(turn)
    once: true
    title: The regatta
    picture: pictures/harbour.svg
    alt: Sailing boats in the harbour.
    description: The committee wants £10k for fireworks. It says that the trippers will spend it back twice over, weather permitting.
    options:
      - id: fund
        label: Light the blue touchpaper
        requires: [treasury >= 10]
        effects: [treasury add -10, quay add 2, hill add 2]
        chance:
          percent: 60
          success:
            {
              effects: [treasury add 16 + 2d6],
              outcome: The sun shines. The car park alone pays for it.,
            }
          failure: { outcome: Fog. They are said to have been magnificent. }
      - {
          id: cancel,
          label: Offer them some bunting,
          effects: [quay add -2],
          outcome: It is the bunting that they lent you.,
        }

  - id: revolt
    stage: leader
    weight: (rate - 5) * 15
    once: true
    title: Can pay, won't pay
    character: voss
    mood: furious
    description: Forty households on the Hill are withholding the rate. They have a banner, and it has been *ironed*.
    options:
      - {
          id: bailiffs,
          label: Send the bailiffs,
          effects: [treasury add rate * 2, hill add -6, quay add 4],
          outcome: They come back with a harp.,
        }
      - {
          id: penny,
          label: Take a penny off,
          effects: [rate add -1, hill add 6, relationships.voss.faith add 2],
          outcome: '{{books}}',
        }

  - id: auditor
    stage: leader
    weight: debt
    once: true
    title: The district auditor
    icon: scale
    description: She has found the {{debt}}. It was not hidden, but she would have liked it to be, and is disappointed in you either way.
    options:
      - {
          id: library,
          label: Shut the library on weekdays,
          effects: [debt add -20, quay add -4, hill add -2],
          outcome: Demand for it turns out to be enormous.,
        }
      - {
          id: publish,
          label: Let her publish,
          effects: [hill add -interest],
          outcome: The report uses the word “novel”.,
        }

  - id: minister
    stage: leader
    weight: 'wall >= 9 ? 40 : 8'
    once: true
    title: A minister calls
    character: pym
    description: The minister has a fund for towns that help themselves, at £4k for each foot built. He has it until his train goes.
    options:
      - {
          id: show,
          label: Walk him along the wall,
          effects: [treasury add (wall - 6) * 4 + 4],
          outcome: 'He calls it Selby throughout, but he signs.',
        }
      - {
          id: photo,
          label: Get a photograph with him instead,
          effects: [hill add 5, quay add -1],
          outcome: 'He resigns on Thursday, but the Hill takes a weekly paper.',
        }

  - id: mud
    stage: leader
    weight: flood * 500
    once: true
    title: The mud
    character: hake
    mood: tired
    description: '{{plural flood * 40 | # house needs | # houses need}} new floors. The insurers have described the sea as foreseeable.'
    options:
      - {
          id: pay,
          label: Pay for the lot,
          effects: [treasury add -flood * 5, quay add flood * 3, hill add -3],
          outcome: The whole Quay smells of new pine and old herring.,
        }
      - {
          id: appeal,
          label: Launch an appeal,
          effects: [quay add 1, hill add 2],
          outcome: The Hill sends a great many tennis racquets.,
        }
