# The fields and forms that the second release added. Authors' packs look like this: never edit it.
id: night_ferry
language: en-GB
emphasis: true
picture: pack-v2.svg
alt: A boat.
startingStage: deck
stages:
  - { id: deck, name: Deckhand }
  - { id: bridge, name: Captain, picture: pack-v2.svg, alt: '' }
state:
  luck: { initial: 1d4, min: -purse, max: purse + 4, hidden: true, carry: true }
  purse: { initial: 6, min: 0, format: '# coin|# coins' }
  year: { initial: 1931, grouping: false }
  sea_legs: { initial: 0, min: 0, carry: true }
  weather: { initial: calm }
  locker: { initial: [rope] }
relationshipStats:
  regard: { initial: 10, min: 0, max: 100 }
characters:
  - { id: mo, name: Mo, picture: pack-v2.svg, alt: 'Mo, from a long way off.' }
derived:
  friend: relationships.@.regard >= 30
  fare: max(1, floor(sea_legs / 2))
tables:
  swell: { ..2: 1, 3..9: 4, else: 9 }
passages:
  hail: '{{if friend}}“Shipmate.”{{else}}“You.”{{end}}'
opening:
  - sign_on
  - { event: advance, requires: [chose.sign_on == broke] }
events:
  - id: sign_on
    stage: '*'
    weight: 0
    description: It is {{year}}, and {{plural past.careers | one hand has | some hands have}} sailed before you.
    options:
      - { id: flush, label: Pay your way }
      - { id: broke, label: Work your way, effects: [purse set 0] }
  - id: advance
    stage: '*'
    weight: 0
    effects: [purse add 2]
    description: The purser advances you {{purse}}.
    options: [{ id: thanks, label: Thank him }]
  - id: crossing
    stage: '*'
    weight: 5 + sea_legs
    title: A crossing
    subtitle: The sea is {{weather}}.
    character: mo
    picture: pack-v2.svg
    alt: The boat again.
    description: '{{hail}} {{vary The gulls follow. | *No* gulls today.}}'
    options:
      - id: haul
        label: Haul
        subtitle: It pays {{fare}}.
        requires: [purse < 8]
        effects:
          - purse add fare; sea_legs add 1d2
          - weather set pick(calm, rough)
          - relationships.@.regard add 10 if weather == rough
      - id: stand
        label: Stand a round
        requires: [purse >= 8]
        effects: [purse add -8, relationships.@.regard add 25]
      - id: fish
        label: Fish
        visible: [locker includes any of rope | boot]
        requires: [weather != rough or sea_legs > 4]
        chance: { percent: 30 + sea_legs * 5, success: { next: catch }, failure: {} }
  - id: catch
    stage: '*'
    weight: 0
    description: It is a boot.
    options:
      - id: keep
        label: Keep it
        effects: [locker push boot]
        next: [{ event: ticket, requires: [friend(mo), stage == deck] }]
  - id: ticket
    stage: deck
    weight: swell(sea_legs)
    cooldown: swell(sea_legs)
    requires: ['sea_legs >= 6 and (friend(mo) or count(locker) > 1)']
    description: The wheel is free.
    options: [{ id: steer, label: Steer, nextStage: bridge }]
  - id: bridge_built
    stage: '*'
    weight: 1
    priority: 1
    requires: [turn >= 30]
    end: true
    description: They have built a bridge.
    options: [{ id: ashore, label: Go ashore }]
actions:
  - { id: nap, label: Nap, takesTurn: true, cooldown: 3, cost: { purse: fare }, outcome: You miss Norway. }
achievements:
  - { id: shod, title: Half shod, text: You caught a boot., group: Fishing, requires: [locker includes boot] }
retrospective:
  epitaphs:
    - { id: cobbler, title: The Cobbler, requires: [achievements includes shod] }
    - { title: Ballast }
words: { turn: Tide, turns: '# tide|# tides', actions: Off watch, player: Kit }
messages:
  need.locked: 'Not without {lack}'
playstyles:
  - { id: poor, answers: { sign_on: broke } }
