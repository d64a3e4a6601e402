const game = '^src/games/([^/]+)/';
const notTests = '\\.test\\.tsx?$';

function forbid(name, from, to) {
  return { name, severity: 'error', from: { path: from, pathNot: notTests }, to };
}

export default {
  forbidden: [
    // A cycle that passes through an import of types alone is gone at run time.
    forbid('no-cycles', '^src/', {
      circular: true,
      viaOnly: { dependencyTypesNot: ['type-only'] },
    }),
    forbid('core-stands-alone', '^src/core/', { path: '^src/', pathNot: '^src/core/' }),
    forbid('shell-names-no-game', '^src/shell/', { path: '^src/', pathNot: '^src/(core|shell)/' }),
    forbid('library-loads-no-game', '^src/library/', { path: '^src/(games|cli)/' }),
    forbid('games-stay-apart', game, {
      path: '^src/(games|cli|library)/',
      pathNot: '^src/games/$1/',
    }),
    forbid('rules-know-no-text', `${game}(sim|content)/`, {
      path: [`${game}text/`, '^src/core/(format|game-text)'],
    }),
    forbid('rules-know-no-bots', `${game}(sim|content|text|pack)/`, { path: '/harness/' }),
    forbid('rules-know-no-screen', `${game}(sim|content|text|pack|harness)/`, {
      path: [
        '/view/',
        '^src/shell/',
        'node_modules/(react|three|pixi|zustand|@react-three|@dimforge)',
      ],
    }),
    forbid('rules-know-no-pack', `${game}sim/`, { path: '^packs/' }),
    forbid('content-is-data', `${game}content/`, {
      path: `${game}sim/`,
      dependencyTypesNot: ['type-only'],
    }),
    forbid('bots-load-on-demand', `${game}view/`, {
      path: '/harness/harness\\.ts$',
      dependencyTypesNot: ['dynamic-import', 'type-only'],
    }),
    forbid('only-the-cli-uses-node', '^src/(?!cli/)', { dependencyTypes: ['core'] }),
    forbid('the-cli-has-no-screen', '^src/cli/', { path: ['/view/', '^src/(shell|library)/'] }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
