# Every field and form of the first pack format. Authors' packs look like this: never edit it.
$schema: ./pack.schema.json
id: ferry
title: The Ferry
tagline: There and back.
author: Odd Jobs
intro: Welcome aboard, {{player}}.
startingStage: deck
stages:
  - { id: deck, name: Deckhand, formerly: [crew] }
  - { id: bridge, name: Captain, description: 'You have a hat and {{purse}}.' }
state:
  purse:
    initial: 1.5
    label: Purse
    description: Mostly coppers.
    format: £#
    decimals: 2
    icon: coins
    pinned: true
    formerly: [money]
  skills.knots: { initial: 0, min: 0, max: 10, better: high }
  seasick: { initial: false, hidden: false, better: neither }
  nickname: { initial: nobody }
  locker: { initial: [rope] }
relationshipStats:
  regard: { initial: 10, min: 0, max: 100, feeling: warm }
characters:
  - id: mo
    name: Mo
    role_type: mate
    description: Has never been ashore on the far side.
    initial: { regard: 20 }
    formerly: [maureen]
    portrait:
      hair: bun
      beard: chin
      glasses: eyepatch
      hat: cap
      face: calm
      skin: '#d08b5b'
      clothes: '#345'
      hairColor: '#111111'
events:
  - id: crossing
    stage: '*'
    weight: 10
    icon: rain
    description: Crossing #42 is much like the others.
    options:
      - id: tie
        label: Practise knots
        effects: [{ path: skills.knots, op: add, value: 2 }, seasick set false]
        outcome: That makes {{skills.knots}}.
      - id: busk
        label: Sing for the passengers
        formerly: [sing]
        chance:
          percent: 40
          bonus: { skills.knots: 2.5 }
          success: { effects: [purse add 0.75], outcome: They pay you to stop., mood: grin }
          failure: { effects: [seasick set true], turningPoint: You were ill in the chorus. }
  - id: overboard
    stage: [deck, bridge]
    weight: 20
    cooldown: 3
    title: Overboard
    character: mo
    mood: hectic
    requires: [turn > 1, { not: seasick == true }]
    description: >-
      Mo's lunch is in the water.
    options:
      - id: throw
        label: Throw it a rope
        requires: [{ path: locker, op: includes, value: rope }]
        lockedReason: You have no rope.
        effects: [locker remove rope, locker push wet pie, relationships.mo.regard add 30]
        mood: adoring
      - id: eat
        label: Produce the last one
        secret: true
        requires: [locker includes wet pie, seen.overboard >= 1, lastSeen.overboard != 0]
        effects: [nickname set the Gull]
      - { id: wave, label: Wave, effects: [relationships.mo.regard add -5] }
  - id: ticket
    stage: deck
    weight: 100
    once: true
    formerly: [exam]
    requires:
      - stageTurns >= 3
      - any:
          - skills.knots >= 8
          - all: [chose.overboard in throw | eat, since.overboard <= 2]
    description: The captain has got off.
    options:
      - { id: steer, label: Steer, nextStage: bridge, turningPoint: You took the wheel. }
upkeep:
  - { label: Wages, every: 2, stage: deck, requires: [purse < 9], effects: [purse add 1] }
dangers:
  - { stat: purse, requires: [skills.knots >= 2], text: 'Mind your purse, {{nickname}}.' }

retrospective:
  charts: [purse, skills.knots]
  passages: [{ text: 'They called you {{nickname}}.', requires: [nickname != nobody] }]
  bonds:
    - { character: mo, label: Shipmate, text: For life., requires: [relationships.mo.regard > 60] }
    - { label: A friend, requires: [relationships.@.regard >= 40] }
  epitaphs:
    - { title: Master, text: Went there and came back., requires: [stage == bridge] }
    - { title: Ballast }
theme:
  style: poster
  colors: { desk: '#456', paper: '#fff', ink: '#111', accent: '#900' }
words:
  { turn: Tide, card: Log, stats: Kit, people: Crew, diary: Logbook, retire: Ashore, begin: Cast off }
playstyles:
  - { id: kind, seeks: [relationships.*.regard], avoids: [purse] }
