const mayImport = {
  core: [],
  games: ['core'],
  bots: ['core', 'games'],
  room: ['core', 'games'],
  library: ['core', 'games', 'bots'],
  server: ['core', 'games', 'bots', 'room'],
  web: ['core', 'games', 'bots', 'room'],
  cli: ['core', 'games', 'bots', 'room', 'server'],
};

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([layer, below]) => ({
      name: `${layer}-imports-downwards`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
    })),
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
  ],
  options: {
    exclude: '\\.test\\.tsx?$|/testing/',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
  },
};
