// A layer may import only the layers after it.
const LAYERS = [
  'app',
  'workshop',
  'adventure',
  'modes',
  'launcher',
  'hud',
  'world',
  'saves',
  'browser',
  'ui',
  'art',
  'rules',
  'engine',
];
const PURE = '^src/(engine|rules)/|/model/';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...LAYERS.slice(1).map((layer, index) =>
      rule(
        'imports-point-down',
        { path: `^src/${layer}/` },
        { path: `^src/(${LAYERS.slice(0, index + 1).join('|')})/` },
      ),
    ),
    rule('every-folder-is-a-layer', {}, { path: `^src/(?!(${LAYERS.join('|')})/)[^/]+/` }),
    rule('modes-stand-alone', { path: '^src/modes/([^/]+)/' }, { path: '^src/modes/(?!$1/)' }),
    rule('hud-stands-alone', { path: '^src/hud/' }, { path: '^src/(?!hud/)' }),
    rule('modes-know-no-saves', { path: '^src/(modes|launcher|world)/' }, { path: '^src/saves/' }),
    rule(
      'models-know-no-screen',
      { path: PURE },
      {
        path: '^src/(ui|browser)/|^src/launcher/player|/view/|\\.tsx$|node_modules/(.*react|framer-motion|howler)',
      },
    ),
    rule(
      'models-load-no-art',
      { path: PURE },
      { path: '^src/art/', dependencyTypesNot: ['type-only'] },
    ),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule('no-missing-files', {}, { couldNotResolve: true }),
  ],
  options: {
    exclude: '[./](test|stories)[./]',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
