import { describe, expect, it } from 'vitest';
import { DEMONSTRATIONS } from '../../content/achievements';
import { NODES } from '../../content/research/catalogue';
import { see } from '../../content/research/node';
import { SHORT_CAMPAIGN } from '../../content/tuning';
import { catalogueFaults } from './validator';

function faultsWith(id: string, change: object) {
  return catalogueFaults(NODES.all.map((node) => (node.id === id ? { ...node, ...change } : node)));
}

describe('the catalogue', () => {
  it('has 80 nodes and no faults', () => {
    expect(NODES.all).toHaveLength(80);
    expect(catalogueFaults(NODES.all)).toEqual([]);
  });

  it('puts the five demonstrations on the mainline, and the short campaign waives none', () => {
    for (const { node } of DEMONSTRATIONS) {
      expect([NODES.get(node).mainline, SHORT_CAMPAIGN.proofs.includes(node)]).toEqual([
        true,
        true,
      ]);
    }
  });

  it('is refused with a node missing', () => {
    expect(catalogueFaults(NODES.all.slice(0, -1))).toEqual(['P11 is missing.']);
  });

  it.each([
    ['K02', { requires: ['K14'] }, 'K02 rests on itself.'],
    ['K02', { requires: ['K99'] }, 'K02 requires K99, which does not exist.'],
    ['K10', { id: 'K12' }, 'K12 is one too many.'],
    ['K10', { unlocks: {} }, 'K10 unlocks nothing.'],
    ['K10', { unlocks: { recipes: ['soup'] } }, 'K10 unlocks the unknown soup.'],
    [
      'K03',
      { unlocks: { recipes: ['gear'] } },
      'K04 asks to see “made gear” before that can happen.',
    ],
    [
      'U01',
      { proof: NODES.get('F01').proof, requires: ['K11'] },
      'U01 asks to see “made sprout” before that can happen.',
    ],
    [
      'U05',
      { proof: NODES.get('F02').proof },
      'U05 asks to see “made amber” before that can happen.',
    ],
    ['K03', { proof: NODES.get('K02').proof }, 'K03 asks for nothing new.'],
    [
      'G02',
      { proof: { rounds: 1, stages: [see('made', 'amber'), see('raised', 'root', 3)] } },
      'G02 could miss a segment for good.',
    ],
    [
      'P02',
      { unlocks: { recipes: ['reclaimed-stone'] } },
      'P11 unlocks rift, which can never be used.',
    ],
    ['G01', { requires: ['E11'] }, 'The mainline lacks the verb fold.'],
  ])('is refused when %s is given %j', (id, change, fault) => {
    expect(faultsWith(id, change)).toContain(fault);
  });
});
