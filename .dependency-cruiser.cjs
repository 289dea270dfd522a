module.exports = {
  forbidden: [
    {
      name: 'no-cycle',
      comment: 'Modules that import each other at run time.',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    {
      name: 'only-core',
      comment: 'A package depends on core alone, and core on no other package.',
      severity: 'error',
      from: { path: '^packages/(?!testing/)([^/]+)/' },
      to: { path: '^(packages|src)/', pathNot: ['^packages/$1/', '^packages/core/'] },
    },
    {
      name: 'testing-on-embedded',
      comment: 'The test kit also runs the embedded broker.',
      severity: 'error',
      from: { path: '^packages/testing/' },
      to: { path: '^(packages|src)/', pathNot: '^packages/(testing|core|embedded)/' },
    },
    {
      name: 'through-the-front-door',
      comment: "Another package's entry points are all that may be imported of it.",
      severity: 'error',
      from: { path: '^packages/([^/]+)/' },
      to: { path: '^packages/', pathNot: ['^packages/$1/', '^packages/[^/]+/src/(transport/)?index\\.ts$'] },
    },
    {
      name: 'declared',
      comment: "Each library must be in its own package's manifest, so that the package installs alone.",
      severity: 'error',
      from: { path: '^packages/' },
      to: { dependencyTypes: ['npm-no-pkg', 'npm-unknown'], dependencyTypesNot: ['npm-peer'] },
    },
    { name: 'resolvable', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
