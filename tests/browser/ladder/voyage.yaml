# A small pack with an opening, a scene, an action, an ending and memory between careers.
id: voyage
title: The Voyage
emphasis: true
startingStage: deck
stages:
  - { id: deck, name: Deckhand }
  - { id: helm, name: At the Helm, description: The wheel is heavier than it looked. }
state:
  coins: { initial: 5, format: '$#', icon: coins }
  salt: { initial: 0, carry: true, icon: star }
relationshipStats:
  trust: { initial: 0, min: -10, max: 10, feeling: warm }
characters:
  - { id: mate, name: Odile, role_type: First mate }
opening: [berth]
actions:
  - id: rum
    label: Stand Odile a rum
    subtitle: She drinks slowly, and listens.
    character: mate
    cost: { coins: 3 }
    effects: [relationships.mate.trust add 5]
    outcome: She tells you where the *real* charts are.
  - { id: swab, label: Swab the deck, icon: wrench, takesTurn: true, effects: [coins add 1] }
achievements:
  - {
      id: landfall,
      group: Voyages,
      title: Landfall,
      text: Saw the far shore.,
      requires: [salt > 0],
    }
  - { id: mutiny, group: Voyages, title: Mutiny, text: Took the ship., requires: [coins > 90] }
events:
  - id: berth
    stage: deck
    weight: 0
    title: Who comes aboard?
    description: '{{if past.careers > 0}}They still talk of {{past.player}}.{{else}}Nobody knows you.{{end}}'
    options:
      - { id: cook, label: A cook, subtitle: Fed first and blamed first. }
  - id: storm
    stage: '*'
    weight: 1
    title: The storm
    subtitle: Third watch
    character: mate
    effects: [coins add -1]
    description: The glass is falling, and Odile is **not** smiling.
    options:
      - { id: ask, label: Ask what she needs, next: wheel }
  - id: wheel
    stage: '*'
    weight: 0
    character: mate
    description: “Two more hands,” she says, and lets go of the wheel.
    options:
      - { id: take, label: Take it, nextStage: helm, outcome: It nearly takes you., next: shore }
  - id: shore
    stage: '*'
    weight: 0
    title: The far shore
    description: It is smaller than on the chart.
    end: true
    options:
      - {
          id: land,
          label: Go ashore,
          effects: [salt add 1],
          outcome: The ground will not keep still.,
        }
retrospective:
  epitaphs:
    - { title: The Pilot, text: Brought her in., requires: [stage == helm] }
    - { title: The Passenger, text: Was mostly sick. }
