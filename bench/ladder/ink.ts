import { Compiler } from 'inkjs/full';
import { createRandom, nextFloat, pick } from '../../src/core/random';

const variableOf = (path) => path.replaceAll('.', '_');

/**
 * The same pool in inkjs, at its cheapest: ink only lists the eligible events, as conditional
 * choices, and the weighted draw among them is done outside it.
 */
export function createInkPlayer(pack): (turns: number) => void {
  const random = createRandom('ink');
  const story = new Compiler(writeInk(pack)).Compile();
  const weights = new Map(pack.events.map(({ id, weight }) => [id, weight]));

  return (turns) => {
    for (let turn = 0; turn < turns; turn++) {
      story.ContinueMaximally();
      const eligible = story.currentChoices;
      let point =
        nextFloat(random) * eligible.reduce((sum, { text }) => sum + weights.get(text), 0);
      story.ChooseChoiceIndex(eligible.find(({ text }) => (point -= weights.get(text)) < 0).index);
      story.ContinueMaximally();
      story.ChooseChoiceIndex(pick(random, story.currentChoices).index);
    }
  };
}

function writeInk({ state, events }): string {
  const gate = ({ path, op, value }) => `{${variableOf(path)} ${op} ${value}}`;
  const assign = ({ path, value }) =>
    `  ~ ${variableOf(path)} = MIN(${state[path].max}, MAX(${state[path].min}, ${variableOf(path)} + (${value})))`;
  return [
    ...Object.entries(state).map(([path, { initial }]) => `VAR ${variableOf(path)} = ${initial}`),
    '-> deck',
    '=== deck ===',
    ...events.map(({ id, requires }) => `+ ${requires.map(gate).join(' ')} [${id}] -> ${id}`),
    ...events.flatMap(({ id, description, options }) => [
      `=== ${id} ===`,
      description,
      ...options.flatMap(({ label, effects }) => [`+ [${label}]`, ...effects.map(assign)]),
      '- -> deck',
    ]),
  ].join('\n');
}
