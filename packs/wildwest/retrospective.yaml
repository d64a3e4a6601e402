# How the story is told afterward. Among bonds and epitaphs the first that holds is used.

retrospective:
  passages:
    - requires: [chose.oregon_ridge == oregon]
      text: The post office has asked the town several times to stop putting Oregon on its letters.
    - requires: [chose.oregon_ridge == nearly]
      text: The rope lasted the town for thirty years. Nobody has owned a trunk since.
    - requires: [chose.vermont == send]
      text: The top tier of the cake is the cornerstone of the Methodist church.
    - requires: [town.population >= 350]
      text: >-
        Nearly has {{town.population}} people now, and a street that crosses the other one.

    - requires: [town.population <= 200]
      text: >-
        The sign says {{town.population}}. They have stopped repainting it, and use chalk.

    - requires: [bounty >= 40]
      text: >-
        There is still {{bounty}} on your head. Your grandchildren bring it up when the roof needs
        doing.

    - requires: [aim >= 45]
      text: >-
        Toward the end you could hit nearly anything, and had lost the wish to.

    - requires: [saddlebag includes A really good hat]
      text: The hat is in the state museum. You are mentioned on the card.

    - requires: [seen.mule_offer >= 1]
      text: Senator outlived you, as he had always intended.
  bonds:
    - character: tull
      label: Has a plot picked out for you
      requires: [relationships.tull.grudge >= 35]
      text: It is on the north side, where nothing grows.

    - character: tull
      label: Would have made you the fourth
      requires: [relationships.tull.trust >= 40]
      text: She thought too well of you to ask.

    - character: finch
      label: Can wait
      requires: [relationships.finch.trust >= 35]
      text: >-
        He has put by some walnut for you, and finds to his surprise that he is in no hurry.

    - character: finch
      label: Still hopeful
      text: He thought that you looked a little pale, at the last, and waved.

    - character: kid
      label: Sees you clearly
      requires:
        - any: [chose.kid_calls == specs, chose.kid_returns == together]
      text: He has taken up watching birds, and has not shot one.

    - character: annie
      label: Does not write
      requires: [relationships.annie.grudge >= 40]
      text: Everyone else she ever met got a card at Christmas.

    - character: annie
      label: Postmistress
      requires: [chose.annie_caught == post]
      text: Your letters always came on time, and very neatly resealed.
    - character: annie
      label: The late
      requires: [chose.annie_caught == legend]
      text: Mrs Roan never charges you for tea, and you never count your change.
    - character: annie
      label: Partner
      requires: [relationships.annie.trust >= 30, seen.amnesty >= 1]
      text: She kept your cup.

    - character: wu
      label: Your inventor
      requires: [relationships.wu.trust >= 25]
      text: >-
        She wrote your obituary years ago, and thinks that you very nearly lived up to it.

    - character: doc
      label: Knows you inside out
      requires: [relationships.doc.trust >= 30]
      text: She says that you would have made a fair horse.

    - character: lull
      label: Obliged to you
      requires: [relationships.lull.trust >= 25]
      text: He named a tomato for you. It is a late one, and thick in the skin.

    - character: thrale
      label: At the pump
      requires: [chose.colonel_broke == job]
      text: He has put you down for a hundred shares, preferred.
    - character: thrale
      label: Your enemy
      requires: [relationships.thrale.grudge >= 25]
      text: >-
        He had you left off the map. It is the only grudge that is visible in an atlas.

    - character: tull
      label: Has no complaint
      text: >-
        She said that you ate less than some. It was her longest speech that year.

    - character: kid
      label: Speaks well of you
      requires: [relationships.kid.trust >= 30]
      text: He often says so, to a man of about your height.
    - character: kid
      label: Is looking for you
      requires: [relationships.kid.grudge >= 20]
      text: He has twice got as far as shooting your coat.

    - character: kid
      label: Never laid eyes on you
      text: Though he stood quite close.

    - character: annie
      label: Sends her regards
      text: They came with your watch.

    - character: wu
      label: Got your name wrong
      text: It is the wrong one that is on the street sign.

    - character: doc
      label: Has some of you in a jar
      text: She dusts it.

    - character: lull
      label: Slept through you
      text: He is told that it was quite a time.

    - character: thrale
      label: Did business with you
      text: He has named a siding in your honor, and charges for it.
  epitaphs:
    - title: The Pathfinder
      requires: [chose.oregon_ridge == oregon, chose.oregon_stone != mule]
      text: Was only passing through. Got everybody there.
    - title: The Settler
      requires: [chose.oregon_stone == mule]
      text: Here lies {{player}}. The mule stopped.
    - title: The One Who Turned Round
      requires: [chose.oregon_ridge == nearly]
      text: Was only passing through, and took the long way.
    - title: The Dust
      requires: [turn <= 5]
      text: Came Tuesday. Left Tuesday.

    - title: The Considerate Bandit
      requires: [stage == outlaw, name.good >= 25]
      text: Took from the rich, and was very nice about it.

    - title: Wanted
      requires: [stage == outlaw]
      text: Here lies {{player}}, worth {{bounty}}. Do not dig.

    - title: The Stranger, Again
      requires: [chose.sunset == go, stage == drifter]
      text: Rode off into the sunset. Was back for breakfast.

    - title: Friend of the Senator
      requires: [chose.mule_elected == send, stage != mayor]
      text: Held the bridle of a great public servant.

    - title: The One Who Unpacked
      requires: [chose.unpack == here]
      text: Was on the way to somewhere else, like everybody. Stayed.

    - title: The Repeat Customer
      requires: [chose.finch_leaving == advance, stage != mayor]
      text: Here lies {{player}}. This time we checked.

    - title: The Legend
      requires: [stage == mayor, name.legend >= 60, name.good <= 35]
      text: >-
        Six feet nine, and never missed. The grave is short because of the rock.

    - title: The Honorable
      requires: [stage == mayor]
      text: Found Nearly a wide place in the road, and left it slightly wider.

    - title: The Colander
      requires: [hide <= 35]
      text: Here lies most of {{player}}.

    - title: The Good Neighbor
      requires: [name.good >= 40]
      text: Never shot anybody who was not improved by it.

    - title: The Tall Tale
      requires: [name.legend >= 40]
      text: Here lies {{player}}, as usual.

    - title: The Tin Star
      requires: [stage in deputy | sheriff]
      text: Kept the peace. It is around here somewhere.

    - title: The Top Hand
      requires: [stage == hand]
      text: Gone to see about the fence.

    - title: The Stranger
      text: We did not catch the name. The mule was Senator.
