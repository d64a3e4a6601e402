import type { LandId } from '../../content/lands';
import { HEAT, SOIL, SOULS } from '../../content/tuning';

export interface Lesson {
  /** The law in a few words. */
  motto: string;
  points: readonly { heading: string; text: string }[];
}

/** What a land asks only of a large factory. Each has its picture in `content/great-works.ts`. */
export const GREAT_LESSONS: Record<LandId, { name: string; text: string }> = {
  kingdom: {
    name: 'Ley springs',
    text: 'Some great circles drink only from ley springs, and no well will do. There are three in the far north and three in the far south, one of each frequency. Set a ley tap on each, and lead three trunks past all your circles without letting them touch. An arch can land straight on a rune.',
  },
  forest: {
    name: 'Rotation',
    text: 'A plot bears flax, then barley, then beans, and never out of turn. So it needs three planters, each with its top left tile inside the same hedges, and all three harvests must go somewhere. Beans give back all the soil that the others take. Threshed barley is seed enough for the whole plot.',
  },
  barrows: {
    name: 'Rites',
    text: 'A rite costs up to four souls, all from one lantern. A body gives one soul as a husk and one as bones, and never the same soul twice. So each body that you make into a candle is a soul lost: keep some lines for their light alone.',
  },
  ember: {
    name: 'Shared heat and reflux',
    text: 'A tempering oven has no fire. It takes its heat from the machines that it touches, and needs two busy ones, with no vents to rob it. It cools them in return. If they wait for the oven to take their goods, they go cold and everything stops, so give those goods a second way out. A condenser on reflux turns most of its fume back into melt. That must go round again, by a duct that joins the crucible’s, and the crucible leaves room for it.',
  },
  mirror: {
    name: 'Parted twins',
    text: 'Some recipes are parted between the twins: each takes one ingredient, and they work only in step. Janus glass joins a plate in the north to its loose echo in the south, so sort them across the fold before the echo shatters. Lead any surplus away, or it will block the sorting.',
  },
};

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
        text: `A machine reddens as it works, and the glass on its left side climbs. At ${HEAT.limit} it stops to cool. A vent or two against its walls will keep it going.`,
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
