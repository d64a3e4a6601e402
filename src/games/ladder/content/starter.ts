/** The pack that `oddjobs ladder new` writes and the workshop opens with. */
export const STARTER_PACK = `# This is a whole game. Change any words and make it yours.
id: lighthouse
title: The Lighthouse
startingStage: lodger

# Each turn, one of these cards is dealt.
events:
  - id: the_note
    title: A note on the teapot
    stage: lodger
    weight: 10000 # the heavier a card, the likelier
    once: true
    character: vi
    description: Aunt Vi has left you the lighthouse. She is not dead. She has just left, and you can still see her, rowing.
    options:
      - id: lamp
        label: Light the lamp
        effects: [skill add 2]
        outcome: It takes forty matches. Far out, she raises one oar.
      - id: row
        label: Row after her
        effects: [relationships.vi.fondness add 30]
        outcome: She wins easily, but she is touched.
        turningPoint: You rowed after Aunt Vi, and lost.

  # Every stage needs one card like this, which can always be dealt:
  # it has no "requires", "once" or "cooldown".
  - id: stairs
    title: The stairs
    stage: '*' # every stage
    weight: 5
    icon: moon
    description: There are 212 steps, and your tea is at the other end.
    options:
      - id: polish
        label: Polish the lens while you are up here
        effects: [skill add 1]
        outcome: You can see Norway in it, or a thumbprint.
      - id: visitor
        label: Charge a visitor to go and fetch it
        effects: [money add 5]
        outcome: He says it was the best part of his holiday.

  - id: fog
    title: Fog
    stage: '*'
    weight: 20
    cooldown: 4 # it rests for four turns
    icon: rain
    description: The foghorn is broken, and a ferry is due. You have {{money}}.
    options:
      - id: mend
        label: Send for the foghorn man
        requires: [money >= 15] # locked until this is true
        effects: [money add -15, skill add 2]
        outcome: He removes a gull.
      - id: moo
        label: Make the noise yourself
        chance:
          percent: 40
          bonus: { skill: 5 } # 5% more for each point of skill
          success:
            effects: [skill add 2]
            outcome: The ferry answers. You are both a little moved.
          failure:
            effects: [money add -5]
            outcome: The ferry is fine, but a cow has swum out.

  # This card remembers what you did on the first one.
  - id: postcard
    title: A postcard
    stage: '*'
    weight: 100
    once: true
    requires: [chose.the_note == row, since.the_note >= 3]
    character: vi
    mood: cheeky
    description: “Reached Lisbon. You pull to the left. Enclosed, for lessons.”
    options:
      - id: keep
        label: Keep the money
        effects: [money add 20]
        outcome: It smells of sardines.
      - id: scarf
        label: Send it back, with a scarf
        effects: [relationships.vi.fondness add 30]
        outcome: She is seen wearing it off Madeira.

  - id: inspector
    title: The inspector
    stage: lodger
    weight: 100
    requires: [skill >= 6]
    icon: key
    description: An inspector notes that nothing has hit the island lately.
    options:
      - id: accept
        label: Accept the cap
        nextStage: keeper
        outcome: It comes down over your ears.
      - id: refuse
        label: Say you are only minding it
        effects: [skill add -2, relationships.vi.fondness add 10]
        outcome: That, he says, is what your aunt said in 1968.

# The rungs of the ladder, lowest first.
stages:
  - id: lodger
    name: Lodger
  - id: keeper
    name: Keeper
    description: The light is yours. So are the stairs.

# What the game keeps count of.
state:
  money: { initial: 10, format: '$#', icon: coins }
  skill: { initial: 0, min: 0, max: 10, icon: wrench }

# Each character gets one of each of these.
relationshipStats:
  fondness: { initial: 20, min: 0, max: 100, feeling: warm }

characters:
  - id: vi
    name: Aunt Vi
    description: Kept the light for fifty years, and never saw it from outside.
    portrait: { hair: grayBun, hairColor: '#d9d9d9', glasses: glasses3 }

# The last word on a career is the first of these that is true.
retrospective:
  epitaphs:
    - title: The Favourite
      text: Was left the boat as well.
      requires: [relationships.vi.fondness >= 60]
    - title: The Keeper
      text: Left the light on.
      requires: [stage == keeper]
    - title: The Lodger
      text: Only came for the weekend.

theme:
  style: memo # or poster, or crayon
`;

/** A game's saves are kept under its id, so two authors' first packs must not share one. */
export function writeStarterPack(id: string): string {
  return STARTER_PACK.replace(/^id: .*/m, `id: '${id}' # players' saves know the game by this`);
}
