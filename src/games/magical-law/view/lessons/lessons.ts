import type { LandId } from '../../content/lands';
import { HEAT, SOIL, SOULS } from '../../content/tuning';

export interface Lesson {
  /** The law in a few words. */
  motto: string;
  points: readonly { heading: string; text: string }[];
}

export const LESSONS: Record<LandId, Lesson> = {
  kingdom: {
    motto: 'What is written, works',
    points: [
      {
        heading: 'Build',
        text: 'A well draws sun, moon or star mana, and a pipe gives it to whatever it touches. Take a whole circle from the Circles shelf, belt its ingredients to the focus, and pipe mana to any of its runes.',
      },
      {
        heading: 'Watch',
        text: 'A finished circle draws its figure on the ground, and glows in the colour of the mana that it is drinking. Great circles need two or three frequencies, each in a pipe of its own.',
      },
      {
        heading: 'Mend',
        text: 'Pipes that touch are one pipe, and two frequencies in one pipe stop it. Part them and drain the pipe, or fit a prism. An arch takes one pipe over another.',
      },
    ],
  },
  forest: {
    motto: 'Distance is an ingredient',
    points: [
      {
        heading: 'Build',
        text: 'Belt seeds into a planter. The sprout that comes out ripens on the belt, a second for each tile, so make the belt as long as the fruit needs and no longer.',
      },
      {
        heading: 'Watch',
        text: `A green ring fills as a thing ripens, and a red one as it goes over. The dashed hedges mark plots of ${SOIL.plotTiles} by ${SOIL.plotTiles}: machines on one plot share its soil, which cracks as it tires.`,
      },
      {
        heading: 'Mend',
        text: 'Overripe fruit is compost, which feeds the soil of any machine that it is belted into. A machine on spent soil is overgrown until you prune it, or a warden does.',
      },
    ],
  },
  barrows: {
    motto: 'Only endings give light',
    points: [
      {
        heading: 'Build',
        text: `No mana flows here. Remains wither as they ride, and each change lets go a soul. Set a lantern on the belt just past that point, and it powers machines within ${SOULS.lanternTiles} tiles.`,
      },
      {
        heading: 'Watch',
        text: `A wisp hovers over a thing for the ${SOULS.lingerSeconds} seconds in which its soul can be caught. Put the lantern where you see the wisps, and never let the belt back up.`,
      },
      {
        heading: 'Mend',
        text: 'What waits too long, on a belt or in a buffer, falls to dust. A bone mill kneads dust back into remains.',
      },
    ],
  },
  ember: {
    motto: 'Nothing keeps its shape',
    points: [
      {
        heading: 'Build',
        text: 'Belts carry only solids. A crucible melts them into the duct beside it, and a mould casts them solid again. Give each liquid and vapour a short duct of its own.',
      },
      {
        heading: 'Watch',
        text: `A machine reddens as it works, and the glass on its left side climbs. At ${HEAT.limit} it stops to cool. Two vents against its walls keep it going.`,
      },
      {
        heading: 'Mend',
        text: 'A duct that nothing is poured into sets to slag, and a long one sets sooner. Remelt it from the inspector, or lay a brazier in it.',
      },
    ],
  },
  mirror: {
    motto: 'Everything happens twice',
    points: [
      {
        heading: 'Build',
        text: 'A machine works only while its twin stands across the fold, so your hand sets down both. Feed one of them, and lead a belt away from each.',
      },
      {
        heading: 'Watch',
        text: 'Each batch gives the real thing on one side and a pale echo on the other. Inspect a machine to see the bag that decides. Join both belts, and filter the echoes out.',
      },
      {
        heading: 'Mend',
        text: 'A loose echo shatters when its ring fills. An identity anchor makes it last, and turns shards back into silver.',
      },
    ],
  },
};
